//! State to screen. It decides no rule.

mod canvas;
mod chrome;
mod dominoes;
mod font;
mod hints;
mod overlay;
mod panel;
mod split;
mod sudoku;
#[cfg(test)]
mod tests;
mod theme;
mod triangles;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

pub use chrome::{CAPTION_LINES, caption_lines};

use crate::app::App;
use crate::kinds::Puzzle;
use crate::notation::dominoes::TypedGame;
use crate::wording::{Words, say};
use canvas::Scroll;
use panel::Panel;
use theme::Theme;

const LEAST_WIDTH: u16 = 40;
const LEAST_HEIGHT: u16 = 12;

/// What one frame leaves for the next, so that pictures stay where they are.
#[derive(Default)]
pub struct Memory {
    sudoku: Scroll,
    triangles: Scroll,
    dominoes: dominoes::Memory,
    hints: hints::HintLine,
}

#[derive(Clone, Copy)]
struct Context<'a> {
    app: &'a App,
    words: &'a Words,
    theme: &'a Theme,
}

/// What a tab tells the frame around it.
struct Drawn {
    /// The part of the wanted zoom that the picture could follow.
    zoom: i8,
    has_alternative: bool,
}

/// Draws the app over the whole buffer, and tells it how far its zoom and its help could go.
pub fn draw(app: &mut App, memory: &mut Memory, buffer: &mut Buffer) {
    let context = &Context { app, words: &app.words, theme: &Theme::named(app.theme) };
    let area = buffer.area;
    if context.theme.text != Style::new() {
        buffer.set_style(area, context.theme.text);
    }
    if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
        let mut panel = Panel::new(area.width);
        panel.say(
            &say!(context.words, "too-small", width = LEAST_WIDTH, height = LEAST_HEIGHT),
            context.theme.strong,
        );
        return panel.draw(buffer, area);
    }
    let notice = chrome::notice(context, inset(area).width);
    let footer_height =
        notice.as_ref().map_or(1, |panel| panel.height().clamp(1, usize::from(area.height / 3)) as u16);
    let footer = inset(Rect { y: area.bottom() - footer_height, height: footer_height, ..area });
    let middle = Rect { y: area.y + 1, height: area.height - 1 - footer_height, ..area };

    chrome::draw_top(context, buffer, area);
    let body = chrome::draw_caption(context, buffer, middle);
    let drawn = match app.editor().puzzle() {
        Puzzle::Sudoku(sheet) => sudoku::draw(context, buffer, body, sheet, &mut memory.sudoku),
        Puzzle::Dominoes(TypedGame(game)) => {
            dominoes::draw(context, buffer, body, game, &mut memory.dominoes)
        }
        Puzzle::Triangles(grid) => triangles::draw(context, buffer, body, grid, &mut memory.triangles),
    };
    match (notice, &app.overlay) {
        (Some(notice), _) => notice.draw(buffer, footer),
        (None, None) => memory.hints.draw(context, buffer, footer, drawn.has_alternative),
        (None, Some(_)) => {}
    }
    let help_scroll =
        app.overlay.as_ref().map_or(0, |overlay| overlay::draw(context, buffer, middle, overlay));
    app.settle(drawn.zoom, help_scroll);
}

/// Keeps text off the window's edges.
fn inset(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

/// A puzzle drawn as plain text, with its highlights.
pub fn picture(puzzle: &Puzzle, _words: &Words) -> String {
    puzzle.text()
}
