//! The state of the editor, and how a key changes it. It draws nothing, and asks the shell for all I/O.

pub mod command;
pub mod document;
mod dominoes;
pub mod editor;
mod grid;
mod history;
pub mod key;
pub mod offers;
pub mod overlay;
pub mod presentation;
pub mod replay;
mod run;
pub mod settings;
pub mod sudoku;
mod teach;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod triangles;

use std::path::PathBuf;

use crossterm::event::Event;

use crate::kinds::{Kind, Puzzle};

use crate::rules::sudoku::Board;
use crate::wording::Words;
use editor::{Editor, Work};
use key::Key;
use overlay::Overlay;
use presentation::Presentation;
use settings::{Settings, ThemeName};
use sudoku::{Progress, Typing};

/// What the app needs from the world. A path is as the user typed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Open(PathBuf),
    /// Asks first if something would be lost.
    Save {
        path: PathBuf,
        extent: Extent,
    },
    Overwrite {
        path: PathBuf,
        extent: Extent,
    },
    Complete(String),
    Copy(String),
    Present(PathBuf),
    AppendStep {
        path: PathBuf,
        caption: String,
    },
    Remember(Settings),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Document,
    /// Only the puzzle on show, out of a collection.
    Page,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Shown,
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Puzzle,
    /// A solution over the board, or a tile the other way round.
    Alternative,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Autosave {
    Works,
    Failed,
}

/// A message that stays until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Info(String),
    Warning(String),
}

pub struct App {
    pub words: Words,
    pub theme: ThemeName,
    pub presentation: Option<Presentation>,
    pub overlay: Option<Overlay>,
    pub notice: Option<Notice>,
    pub answer: Answer,
    pub showing: Showing,
    pub autosave: Autosave,
    /// The user's own tabs, in the order of `Kind::ALL`. A lesson never touches them.
    tabs: [Editor; 3],
    tab: Kind,
    typing: Typing,
    /// For each tab, how many sizes larger than the one that fits its picture is drawn.
    zoom: [i8; 3],
    solving: Option<(Board, Progress)>,
    /// The lesson file that a step was last added to.
    extended_lesson: String,
}

impl App {
    pub fn new(words: Words, theme: ThemeName, tabs: [Editor; 3], tab: Kind) -> Self {
        Self {
            words,
            theme,
            presentation: None,
            overlay: None,
            notice: None,
            answer: Answer::Shown,
            showing: Showing::Puzzle,
            autosave: Autosave::Works,
            tabs,
            tab,
            typing: Typing::Stays,
            zoom: [0; 3],
            solving: None,
            extended_lesson: String::new(),
        }
    }

    pub fn handle(&mut self, event: Event) -> Option<Effect> {
        match event {
            Event::Key(event) => {
                let key = Key::of(event)?;
                self.notice = None;
                match self.overlay.take() {
                    Some(overlay) => self.press_in(overlay, key, event),
                    None => self.run(self.command_for(key)?),
                }
            }
            Event::Paste(text) => {
                self.notice = None;
                match &mut self.overlay {
                    Some(overlay) => overlay.paste(&text),
                    None => self.paste(&text),
                }
                None
            }
            _ => None,
        }
    }

    /// The editor on screen: a step's during a lesson, else a tab's.
    pub fn editor(&self) -> &Editor {
        self.presentation.as_ref().map_or(&self.tabs[self.tab as usize], |presentation| &presentation.editor)
    }

    pub fn editor_mut(&mut self) -> &mut Editor {
        self.presentation
            .as_mut()
            .map_or(&mut self.tabs[self.tab as usize], |presentation| &mut presentation.editor)
    }

    pub fn kind(&self) -> Kind {
        self.editor().puzzle().kind()
    }

    /// The user's own tab, also while a lesson covers it.
    pub fn own_tab(&self) -> Kind {
        self.tab
    }

    pub fn text_of(&self, extent: Extent) -> String {
        match extent {
            Extent::Document => self.editor().document().pages.text(),
            Extent::Page => self.editor().puzzle().text(),
        }
    }

    /// The work of each of the user's tabs that has changed since the last call.
    pub fn take_changed_work(&mut self) -> impl Iterator<Item = Work> {
        self.tabs.iter_mut().filter_map(Editor::take_changed_work)
    }

    pub fn tell(&mut self, text: String) {
        self.notice = Some(Notice::Info(text));
    }

    pub fn warn(&mut self, text: String) {
        self.notice = Some(Notice::Warning(text));
    }

    pub fn zoom(&self) -> i8 {
        self.zoom[self.kind() as usize]
    }

    /// Takes back what the screen could not follow, so that presses past an end do not pile up.
    pub fn settle(&mut self, zoom: i8, help_scroll: usize) {
        self.zoom[self.kind() as usize] = zoom;
        if let Some(Overlay::Help { scroll }) = &mut self.overlay {
            *scroll = help_scroll;
        }
    }

    /// The board on screen, if it is one that the solver should look at.
    fn solvable_board(&self) -> Option<&Board> {
        match self.editor().puzzle() {
            Puzzle::Sudoku(sheet) if sheet.board.is_valid() => Some(&sheet.board),
            _ => None,
        }
    }

    /// If the solver should now work on something else: the board, or `None` for nothing.
    pub fn take_new_question(&mut self) -> Option<Option<Board>> {
        let board = self.solvable_board();
        if board == self.solving.as_ref().map(|(asked, _)| asked) {
            return None;
        }
        let board = board.cloned();
        self.solving = board.clone().map(|board| (board, Progress::Asked));
        Some(board)
    }

    /// News about any board but the one last asked about is dropped.
    pub fn report(&mut self, board: &Board, news: Progress) {
        if let Some((_, progress)) = self.solving.as_mut().filter(|(asked, _)| asked == board) {
            *progress = news;
        }
    }

    /// What the solver has said about the very board on screen. `None` if that has a conflict.
    pub fn progress(&self) -> Option<&Progress> {
        let board = self.solvable_board()?;
        Some(
            self.solving
                .as_ref()
                .filter(|(asked, _)| asked == board)
                .map_or(&Progress::Asked, |(_, progress)| progress),
        )
    }
}

pub fn read(
    words: &Words,
    kind: Kind,
    text: &str,
    options: &crate::notation::ReadOptions,
) -> Result<Vec<Puzzle>, crate::notation::Error<String>> {
    Ok(words.read(kind, text, options)?.into_iter().map(|page| page.puzzle).collect())
}
