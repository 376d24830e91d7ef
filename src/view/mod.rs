//! Draws the app's state on a screen or on paper. It decides no rule and changes no state.

mod banner;
mod canvas;
mod chrome;
mod dominoes;
mod font;
pub mod handout;
mod overlay;
mod panel;
mod prompter;
mod region;
mod remarks;
mod slide;
mod split;
mod sudoku;
#[cfg(test)]
mod tests;
mod text_slide;
mod theme;
mod triangles;
mod verdict_label;

pub use panel::clipped;
pub use prompter::draw_prompter;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Style};

pub use slide::{CAPTION_LINES, caption_lines};

use crate::app::lesson::{Numbering, Presentation, StandIn, Window};
use crate::app::overlay::Overlay;
use crate::app::puzzles::Backend;
use crate::app::settings::ThemeName;
use crate::app::{Answer, App};
use crate::notation::kinds::{Kind, Puzzle, Variant, own_types, with_puzzle};
use crate::wording::{Words, say};
use panel::Panel;
use theme::Theme;

const LEAST_WIDTH: u16 = 40;
const LEAST_HEIGHT: u16 = 12;
/// The background of a blanked screen, in the themes that set a background.
const BLACK: Color = Color::Indexed(16);

/// How a puzzle draws itself and its verdict.
pub trait Draw: Backend {
    /// What one frame leaves for the next, so that the picture stays where it is.
    type Memory: Default;

    fn draw(
        context: &Context,
        shown: &Shown<Self>,
        buffer: &mut Buffer,
        area: Rect,
        memory: &mut Self::Memory,
    ) -> Drawn;
}

pub struct Drawn {
    /// The zoom that was applied: the wanted zoom, limited to the sizes that the picture has.
    zoom: i8,
    cursor: Option<Position>,
    /// Whether part of the picture is out of sight, so that the user can pan to it.
    is_cut: bool,
}

own_types! {
    #[derive(Default)]
    pub struct Memory(Draw::Memory);
}

pub struct Shown<'a, P: Backend> {
    puzzle: &'a P,
    cursor: P::Cursor,
    state: &'a P::State,
    /// The whole sequence, if a lesson shows it piece by piece. `puzzle` is then the part shown so far.
    whole: Option<&'a P>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Audience {
    /// Someone who edits the puzzle, and so gets a cursor and help with editing.
    Editor,
    /// People who watch a slide.
    Room,
    /// People who watch a slide that has a text beside the picture, in place of all remarks.
    Readers,
    /// The reader of a report, who gets only the picture, as plain text.
    Report,
}

#[derive(Clone, Copy)]
pub struct Context<'a> {
    words: &'a Words,
    theme: &'a Theme,
    kind: Kind,
    answer: Answer,
    audience: Audience,
    zoom: i8,
    /// Whether block characters such as `▄` can be shown. Large type needs them.
    has_block_elements: bool,
    numbering: Numbering,
    /// The slide's answer, once it is on show. The picture marks the cells or tiles that it names.
    explanation: &'a str,
    /// The question and caption on show. The picture labels the boxes that they name, but marks nothing.
    caption: &'a str,
    stand_in: Option<&'a StandIn>,
}

impl<'a> Context<'a> {
    /// A context for drawing without an `App`.
    fn plain(words: &'a Words, theme: &'a Theme) -> Self {
        Self {
            words,
            theme,
            kind: Kind::ALL[0],
            answer: Answer::Shown,
            audience: Audience::Report,
            zoom: 0,
            has_block_elements: false,
            numbering: Numbering::FromOne,
            explanation: "",
            caption: "",
            stand_in: None,
        }
    }

    /// Whether to say why the rule holds or not. An author's own question is about something else.
    fn tells_reason(&self) -> bool {
        matches!(self.stand_in, None | Some(StandIn::Failure(_)))
    }

    fn has_coordinates(&self) -> bool {
        self.numbering != Numbering::Off
    }
}

/// What a frame reports back: the zoom and scrolling that were possible, and where the cursor is.
pub struct Reach {
    pub zoom: i8,
    pub help_scroll: usize,
    pub is_picture_cut: bool,
    /// Where to put the terminal's own cursor, which screen readers follow.
    pub cursor: Position,
}

/// Draws the app over the whole buffer.
pub fn draw(app: &App, memory: &mut Memory, buffer: &mut Buffer) -> Reach {
    let slide = app.presentation.as_ref().map(|presentation| (presentation, presentation.slide(&app.words)));
    let (audience, numbering, explanation) = match &slide {
        Some((_, slide)) if !app.scene().has_cursor() => {
            let audience = if slide.text.is_some() { Audience::Readers } else { Audience::Room };
            (audience, slide.numbering, slide.answer.as_str())
        }
        _ => (Audience::Editor, Numbering::FromOne, ""),
    };
    let presented = slide.as_ref().map(|(_, slide)| slide).filter(|_| audience != Audience::Editor);
    let caption = presented.map(|slide| format!("{} {}", slide.question, slide.caption.1));
    // The editor gives the puzzle's own verdict. While that is hidden it keeps the stand-in, so that it asks
    // no question that the author has not asked.
    let stand_in = slide.as_ref().and_then(|(_, slide)| slide.stand_in.as_ref());
    let is_for_editor = |it: &StandIn| app.answer().is_hidden() && !matches!(it, StandIn::Failure(_));
    let stand_in = stand_in.filter(|it| audience != Audience::Editor || is_for_editor(it));
    let context = &Context {
        words: &app.words,
        theme: &Theme::named(app.theme),
        kind: app.kind(),
        answer: app.answer(),
        audience,
        zoom: app.zoom[app.kind()],
        has_block_elements: app.has_block_elements,
        numbering,
        explanation,
        caption: caption.as_deref().map_or("", str::trim),
        stand_in,
    };
    let area = buffer.area;
    let mut reach =
        Reach { zoom: context.zoom, help_scroll: 0, is_picture_cut: false, cursor: area.as_position() };
    if let Some(Overlay::Blank) = app.overlay {
        let text = context.theme.text;
        buffer.set_style(area, Style { bg: text.bg.and(Some(BLACK)), ..text });
        return reach;
    }
    if !prepare(context, buffer) {
        return reach;
    }
    let above_footer = Rect { height: area.height - 1, ..area };
    let middle = Rect { y: area.y + 1, height: area.height - 2, ..area };
    let body = match &slide {
        Some((presentation, slide)) => slide::draw(context, buffer, above_footer, presentation, slide),
        None => {
            chrome::draw_tabs(context, app, buffer, area);
            middle
        }
    };
    if let Some(puzzle) = app.puzzle() {
        let drawn = draw_puzzle(context, app, puzzle, buffer, body, memory);
        reach.zoom = drawn.zoom;
        reach.is_picture_cut = drawn.is_cut;
        reach.cursor = drawn.cursor.unwrap_or(reach.cursor);
    }
    chrome::draw_footer(context, app, buffer, area);
    if let Some((Presentation { notes_page: Some(page), .. }, slide)) = &slide {
        reach.cursor = overlay::draw_notes(context, buffer, middle, slide, *page);
    }
    if let Some(overlay) = &app.overlay {
        overlay::draw(context, app, buffer, middle, overlay, &mut reach);
    }
    reach
}

/// Paints the background, and says whether the window is large enough to go on.
fn prepare(&Context { words, theme, .. }: &Context, buffer: &mut Buffer) -> bool {
    let area = buffer.area;
    if theme.text != Style::new() {
        buffer.set_style(area, theme.text);
    }
    let has_room = area.width >= LEAST_WIDTH && area.height >= LEAST_HEIGHT;
    if !has_room {
        let mut panel = Panel::new(area.width);
        panel.say(&say!(words, "too-small", width = LEAST_WIDTH, height = LEAST_HEIGHT), theme.strong);
        panel.draw(buffer, area);
    }
    has_room
}

fn draw_puzzle(
    context: &Context,
    app: &App,
    puzzle: &Puzzle,
    buffer: &mut Buffer,
    area: Rect,
    memories: &mut Memory,
) -> Drawn {
    let whole = app.presentation.as_ref().and_then(|presentation| presentation.visit.whole_sequence());
    with_puzzle!(puzzle, |puzzle, cursor = [app.cursors()], state = [&app.states], memory = [&mut memories]| {
        let shown = Shown { puzzle, cursor, state, whole: whole.and_then(Variant::of) };
        Draw::draw(context, &shown, buffer, area, memory)
    })
}

pub fn window(area: Rect) -> Window {
    Window { width: area.width, height: area.height }
}

/// A rectangle of that size in the middle of an area, cut down to fit.
/// `Rect::centered` runs a layout solver, which would slow down every keystroke.
fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height).div_ceil(2), width, height)
}

/// Cuts rows off the top of an area, and returns them.
fn take_rows(area: &mut Rect, height: u16) -> Rect {
    let taken = Rect { height: height.min(area.height), ..*area };
    area.y = taken.bottom();
    area.height -= taken.height;
    taken
}

/// The columns that a number takes.
fn digits(number: impl ToString) -> i32 {
    number.to_string().len() as i32
}

/// Keeps text off the window's edges.
fn inset(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

/// A puzzle drawn as plain text, with its highlights.
pub fn picture(puzzle: &Puzzle, words: &Words) -> String {
    let theme = Theme::named(ThemeName::Mono);
    let context = &Context { kind: puzzle.kind(), ..Context::plain(words, &theme) };
    let mut buffer = Buffer::empty(Rect::new(0, 0, 160, 100));
    with_puzzle!(puzzle, |it| draw_alone(context, it, &mut buffer));

    let rows = buffer.content.chunks(buffer.area.width.into());
    let rows: Vec<String> = rows.map(|row| row.iter().map(Cell::symbol).collect()).collect();
    let rows: Vec<_> = rows.iter().map(|row| row.trim_end()).collect();
    textwrap::dedent(rows.join("\n").trim_matches('\n')) + "\n"
}

fn draw_alone<P: Draw>(context: &Context, puzzle: &P, buffer: &mut Buffer) {
    let cursor = puzzle.first_cursor();
    let mut state = P::State::default();
    let area = buffer.area;
    puzzle.refresh(cursor, context.answer, &mut state);
    P::draw(
        context,
        &Shown { puzzle, cursor, state: &state, whole: None },
        buffer,
        area,
        &mut P::Memory::default(),
    );
}
