//! The look of each role in each theme. A colour has one meaning, and no role rests on colour alone.
//!
//! Nothing is in italics, which GNU screen shows in reverse, like a cursor.

use ratatui::style::{Color, Modifier, Style};

use crate::app::settings::ThemeName;

/// A grey that shows on dark and light terminals alike. Their own grey, colour 8, is nearly white on some.
const MIDDLE_GREY: Color = Color::Indexed(244);

pub struct Theme {
    pub text: Style,
    pub strong: Style,
    pub faint: Style,
    /// What is the user's own: the keys, the cursor, an entry.
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    pub cursor: Style,
    pub conflict: Style,
    /// The opposite of a conflict. It is a fill, because a terminal's own cyan can be pale on white.
    pub agreement: Style,
    /// What leads to a fault without being one.
    pub cause: Style,
    /// What the program adds to a puzzle to explain it: a hint, a solution.
    pub aid: Style,
    /// `None` where there is no colour.
    pub areas: Option<Areas>,
}

/// Backgrounds for whole areas of a picture, and the colours that show on all of them.
#[derive(Clone, Copy)]
pub struct Areas {
    /// Three hues, each with a second shade for an area that lies next to the first.
    pub hues: [[Color; 2]; 3],
    /// Where two hues overlap.
    pub overlap: Color,
    /// The colour of lines that are drawn on an area.
    pub line: Color,
    pub text: Color,
}

impl Areas {
    fn new(second_shades: [u8; 3]) -> Self {
        let hues = [0, 1, 2].map(|nth| [[179, 72, 140][nth], second_shades[nth]].map(Color::Indexed));
        Self { hues, overlap: Color::Indexed(243), line: Color::Indexed(238), text: Color::Indexed(16) }
    }
}

impl Theme {
    pub fn named(name: ThemeName) -> Self {
        let at = Color::Indexed;
        match name {
            ThemeName::Default => {
                let colours =
                    [Color::Reset, MIDDLE_GREY, Color::LightBlue, Color::Cyan, Color::Red, Color::Magenta];
                let theme = Self::coloured(Color::Reset, Color::White, colours, Color::Green);
                Self { text: Style::new(), agreement: theme.agreement.fg(Color::Black), ..theme }
            }
            ThemeName::Light => {
                let theme = Self::coloured(at(231), at(231), [16, 242, 20, 24, 160, 90].map(at), at(130));
                Self { areas: Some(Areas::new([223, 151, 183])), ..theme }
            }
            ThemeName::Dark => Self::coloured(at(16), at(16), [231, 246, 117, 87, 209, 219].map(at), at(227)),
            ThemeName::Mono => {
                let with = |modifier| Style::new().add_modifier(modifier);
                let bold = with(Modifier::BOLD);
                Self {
                    text: Style::new(),
                    strong: bold,
                    faint: with(Modifier::DIM),
                    accent: Style::new(),
                    good: bold,
                    bad: bold,
                    cursor: with(Modifier::REVERSED),
                    conflict: with(Modifier::REVERSED | Modifier::BOLD | Modifier::UNDERLINED),
                    agreement: with(Modifier::REVERSED | Modifier::BOLD),
                    cause: with(Modifier::BOLD | Modifier::UNDERLINED),
                    aid: Style::new(),
                    areas: None,
                }
            }
        }
    }

    /// The style of what draws the eye without being a verdict: a key, a question, the current tile.
    pub fn pointer(&self) -> Style {
        self.strong.patch(self.accent)
    }

    /// The style of a hidden copy of words in large type, which screen readers and searches could not read.
    pub fn unseen(&self) -> Style {
        Style { fg: self.text.bg.or(self.faint.fg), ..self.text }.add_modifier(Modifier::HIDDEN)
    }

    /// The style of a row's or a column's number.
    pub fn ruler(&self, has_cursor: bool) -> Style {
        if has_cursor { self.pointer() } else { self.faint }
    }

    fn coloured(
        paper: Color,
        on_fill: Color,
        [ink, faint, accent, good, bad, cause]: [Color; 6],
        aid: Color,
    ) -> Self {
        let plain = Style::new();
        let bold = Style::new().add_modifier(Modifier::BOLD);
        Self {
            text: plain.fg(ink).bg(paper),
            strong: bold,
            faint: plain.fg(faint),
            accent: plain.fg(accent),
            good: bold.fg(good),
            bad: bold.fg(bad),
            cursor: bold.fg(on_fill).bg(accent),
            conflict: bold.fg(on_fill).bg(bad),
            agreement: bold.fg(on_fill).bg(good),
            cause: bold.fg(cause),
            aid: plain.fg(aid),
            areas: Some(Areas::new([137, 65, 97])),
        }
    }
}
