//! What a triangle is filled with, and how the edge between two of them looks.

use ratatui::style::{Color, Modifier, Style};

use super::shading::{Shade, Shading, Stripe};
use crate::rules::triangles::Axis;
use crate::view::Context;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fill {
    Clear,
    /// A pattern of one character, where there are no colours, or no block characters for the edges.
    Texture(char, Style),
    Solid(Color, Stripe),
    Mark(Style),
}

/// The way in which an edge leans.
#[derive(Clone, Copy)]
pub enum Slant {
    Rising,
    Falling,
}

fn texture(shading: &Shading, shade: Shade) -> char {
    match shade {
        // Two textures in stripes would bury the numbers.
        Shade::Band(axis, Stripe::Second) if *shading == Shading::Numbered(axis) => ' ',
        Shade::Band(_, Stripe::Second) => '·',
        Shade::Band(Axis::Horizontal, _) => '═',
        Shade::Band(Axis::Rising, _) => '▒',
        Shade::Band(Axis::Falling, _) => '░',
        Shade::Crossing => '+',
    }
}

impl Fill {
    pub fn shaded(context: &Context, shading: &Shading, shade: Shade) -> Self {
        match (context.theme.areas.filter(|_| context.has_block_elements), shade) {
            (None, _) => Self::Texture(texture(shading, shade), context.theme.aid),
            (Some(areas), Shade::Band(axis, stripe)) => {
                Self::Solid(areas.hues[axis as usize][stripe as usize], stripe)
            }
            (Some(areas), Shade::Crossing) => Self::Solid(areas.overlap, Stripe::First),
        }
    }

    pub fn mark(context: &Context, ink: Style) -> Self {
        if context.has_block_elements { Self::Mark(ink) } else { Self::Texture('#', ink) }
    }

    /// A character between the triangle's edges.
    pub fn inside(self, context: &Context, is_base: bool) -> (char, Style) {
        match self {
            Self::Clear | Self::Solid(..) => (if is_base { '_' } else { ' ' }, self.line(context)),
            Self::Texture(symbol, style) => (symbol, style),
            Self::Mark(ink) => ('█', ink),
        }
    }

    /// The style of text on this fill.
    pub fn text(self, context: &Context) -> Style {
        let strong = context.theme.strong;
        match self {
            Self::Clear | Self::Texture(..) => strong,
            Self::Solid(colour, _) => {
                Style { fg: context.theme.areas.map(|it| it.text), bg: Some(colour), ..strong }
            }
            Self::Mark(ink) => ink.add_modifier(Modifier::REVERSED),
        }
    }

    /// The style of the grid's lines on this fill.
    fn line(self, context: &Context) -> Style {
        match self {
            Self::Clear => context.theme.faint,
            Self::Texture(..) => context.theme.aid,
            Self::Solid(colour, _) => {
                Style { fg: context.theme.areas.map(|it| it.line), bg: Some(colour), ..Style::new() }
            }
            Self::Mark(ink) => ink,
        }
    }

    /// Where two fills meet at an edge, the one with the higher layer lies in front.
    fn layer(self) -> u8 {
        match self {
            Self::Clear => 0,
            Self::Texture(..) => 1,
            Self::Solid(_, Stripe::Second) => 2,
            Self::Solid(_, Stripe::First) => 3,
            Self::Mark(_) => 4,
        }
    }
}

/// The edge between two fills: a line or, where two colours meet, a block character that shows both.
pub fn edge(context: &Context, left: Fill, slant: Slant, right: Fill) -> (char, Style) {
    let (line, left_block, right_block) = match slant {
        Slant::Rising => ('╱', '▛', '▟'),
        Slant::Falling => ('╲', '▙', '▜'),
    };
    let (front, block, behind) =
        if left.layer() > right.layer() { (left, left_block, right) } else { (right, right_block, left) };
    let ink = match front {
        Fill::Solid(colour, _) if left != right => Style::new().fg(colour),
        Fill::Mark(ink) => ink,
        _ => return (line, front.line(context)),
    };
    (block, if let Fill::Solid(colour, _) = behind { ink.bg(colour) } else { ink })
}
