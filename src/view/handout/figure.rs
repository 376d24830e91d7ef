//! What every puzzle's picture is made of. Lengths are in tenths of a millimetre.
//!
//! A drawing carries its own colours and lines, and keeps to the part of SVG that office programs read too.

use maud::{Markup, PreEscaped, Render, html};

use crate::app::lesson::Numbering;

pub enum Figure {
    Drawn(Drawing),
    /// Running text, for what cannot be drawn.
    Listed(Markup),
}

impl Figure {
    /// The room in a card that shares its row.
    pub const NARROW: i32 = 840;
    /// The room in a card that has its row alone. A larger picture is scaled down.
    pub const WIDE: i32 = 1780;
    /// The room that `ruler` needs above and to the left of a grid.
    pub const RULER: i32 = 40;

    /// A drawing of the area between two corners, with a margin for the lines on its edge.
    pub fn svg((left, top): (i32, i32), (right, bottom): (i32, i32), shapes: Markup) -> Self {
        Self::Drawn(Drawing {
            shapes,
            left: left - MARGIN,
            top: top - MARGIN,
            width: right - left + 2 * MARGIN,
            height: bottom - top + 2 * MARGIN,
        })
    }

    /// A numbered list.
    pub fn list(items: impl Iterator<Item = (impl Render, Ink)>) -> Self {
        Self::Listed(html! { ol { @for (item, ink) in items { li class=[ink.class()] { (item) } " " } } })
    }

    pub(super) fn drawing(&self) -> Option<&Drawing> {
        if let Self::Drawn(drawing) = self { Some(drawing) } else { None }
    }

    pub(super) fn is_wide(&self) -> bool {
        self.drawing().is_none_or(|drawing| drawing.width > Self::NARROW + 2 * MARGIN)
    }
}

const MARGIN: i32 = 5;

impl Render for Figure {
    fn render_to(&self, buffer: &mut String) {
        match self {
            Self::Drawn(drawing) => drawing.scaled(1.0).render_to(buffer),
            Self::Listed(list) => list.render_to(buffer),
        }
    }
}

pub struct Drawing {
    pub shapes: Markup,
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Drawing {
    /// The figures as one drawing, centred one below the other. `None` if one of them is a list.
    pub(super) fn stacked(figures: &[Figure]) -> Option<Self> {
        const GAP: i32 = 25;
        let drawings = figures.iter().map(Figure::drawing).collect::<Option<Vec<_>>>()?;
        let width = drawings.iter().map(|drawing| drawing.width).max()?;
        let mut shapes = String::new();
        let mut top = 0;
        for drawing in drawings {
            drawing.moved_to((width - drawing.width) / 2, top).render_to(&mut shapes);
            top += drawing.height + GAP;
        }
        Some(Self { shapes: PreEscaped(shapes), left: 0, top: 0, width, height: top - GAP })
    }

    /// The drawing's shapes, moved so that its top left corner is at that point.
    pub(super) fn moved_to(&self, left: i32, top: i32) -> Markup {
        html! { g transform=(format!("translate({} {})", left - self.left, top - self.top)) { (self.shapes) } }
    }

    /// The `svg` element, at so many times its own size.
    pub(super) fn scaled(&self, scale: f64) -> Markup {
        let Self { shapes, left, top, width, height } = self;
        html! {
            svg xmlns="http://www.w3.org/2000/svg"
                viewBox=(format!("{left} {top} {width} {height}"))
                width=(millimetres(f64::from(*width) * scale))
                height=(millimetres(f64::from(*height) * scale))
                preserveAspectRatio="xMinYMin"
            {
                g font-family="Arial, Helvetica, sans-serif" text-anchor="middle" stroke-linejoin="round" { (shapes) }
            }
        }
    }
}

pub(super) fn millimetres(length: f64) -> String {
    format!("{:.1}mm", length / 10.0)
}

/// How a part of a picture stands out in black and white. On `Black`, text and pips are white.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    /// Grey lines and text.
    Faint,
    LightGrey,
    Grey,
    DarkGrey,
    Black,
}

impl Ink {
    /// A list takes its colours from the page's style sheet, by this name.
    fn class(self) -> Option<&'static str> {
        match self {
            Self::Plain => None,
            Self::Faint => Some("faint"),
            Self::LightGrey => Some("light-grey"),
            Self::Grey => Some("grey"),
            Self::DarkGrey => Some("dark-grey"),
            Self::Black => Some("black"),
        }
    }

    /// The colour inside a shape.
    pub fn paper(self) -> &'static str {
        match self {
            Self::Plain | Self::Faint => "none",
            Self::LightGrey => "#e2e2e2",
            Self::Grey => "#b8b8b8",
            Self::DarkGrey => "#858585",
            Self::Black => "#000",
        }
    }

    /// The colour of lines and text on the `paper` colour.
    pub fn pen(self) -> &'static str {
        match self {
            Self::Faint => "#777",
            Self::Black => "#fff",
            Self::Plain | Self::LightGrey | Self::Grey | Self::DarkGrey => "#000",
        }
    }

    /// Groups shapes in this ink. Text, and shapes that name no fill, take the pen's colour.
    pub fn paint(self, shapes: Markup) -> Markup {
        html! { g class=[self.class()] fill=(self.pen()) { (shapes) } }
    }
}

/// The widths of lines.
pub const THIN: f32 = 1.5;
pub const MEDIUM: f32 = 3.0;
pub const THICK: f32 = 5.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

/// One line of text, centred on a point.
pub fn text((x, y): (i32, i32), size: i32, weight: Weight, content: impl Render) -> Markup {
    // LibreOffice knows no `dominant-baseline`. A digit is about seven tenths of the size tall.
    let baseline = y + size * 36 / 100;
    let weight = (weight == Weight::Bold).then_some("bold");
    html! { text x=(x) y=(baseline) font-size=(size) font-weight=[weight] { (content) } }
}

/// Small grey text.
pub fn label(x: i32, y: i32, content: impl Render) -> Markup {
    html! { g.label fill="#555" { (text((x, y), 23, Weight::Regular, content)) } }
}

/// Numbers the columns and rows of a grid that begins at (0, 0), given the middle of each.
pub fn ruler(
    numbering: Numbering,
    columns: impl Iterator<Item = i32>,
    rows: impl Iterator<Item = i32>,
) -> Markup {
    let outside = -Figure::RULER / 2 - 2;
    html! {
        @for (number, x) in (numbering.first()..).zip(columns) { (label(x, outside, number)) }
        @for (number, y) in (numbering.first()..).zip(rows) { (label(outside, y, number)) }
    }
}
