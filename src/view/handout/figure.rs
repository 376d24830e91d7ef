//! What every puzzle's picture is made of. Lengths are in tenths of a millimetre.
//!
//! A shape's class gives its line: `thin`, `medium`, `thick`, or `dots` for the points of a path.

use maud::{Markup, Render, html};

use crate::app::lesson::Numbering;

pub struct Figure {
    markup: Markup,
    width: i32,
}

impl Figure {
    /// The room in a card that shares its row.
    pub const NARROW: i32 = 840;
    /// The room in a card that has its row alone. A larger picture is scaled down.
    pub const WIDE: i32 = 1780;
    /// The room that `ruler` needs above and to the left of a grid.
    pub const RULER: i32 = 40;

    /// The part of a drawing between two corners, with a margin for the lines on its edge.
    pub fn svg((left, top): (i32, i32), (right, bottom): (i32, i32), drawing: Markup) -> Self {
        const MARGIN: i32 = 5;
        let (width, height) = (right - left + 2 * MARGIN, bottom - top + 2 * MARGIN);
        let view = format!("{} {} {width} {height}", left - MARGIN, top - MARGIN);
        let markup = html! { svg viewBox=(view) width={ (f64::from(width) / 10.0) "mm" } { (drawing) } };
        Self { markup, width: right - left }
    }

    /// Numbered items in running text, for what cannot be drawn.
    pub fn list(items: impl Iterator<Item = (impl Render, Ink)>) -> Self {
        let markup = html! { ol { @for (item, ink) in items { li class=[ink.class()] { (item) } " " } } };
        Self { markup, width: Self::WIDE }
    }

    pub(super) fn is_wide(&self) -> bool {
        self.width > Self::NARROW
    }
}

impl Render for Figure {
    fn render_to(&self, buffer: &mut String) {
        self.markup.render_to(buffer);
    }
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
    pub fn class(self) -> Option<&'static str> {
        match self {
            Self::Plain => None,
            Self::Faint => Some("faint"),
            Self::LightGrey => Some("light-grey"),
            Self::Grey => Some("grey"),
            Self::DarkGrey => Some("dark-grey"),
            Self::Black => Some("black"),
        }
    }

    pub fn paint(self, drawing: Markup) -> Markup {
        html! { g class=[self.class()] { (drawing) } }
    }
}

/// Small text, centred on a point.
pub fn label(x: i32, y: i32, text: impl Render) -> Markup {
    html! { text.label x=(x) y=(y) { (text) } }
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
