//! What the command table offers right now: as keys, as hints, as help and as a menu.

use super::command::{Command, Edit, Entry, Scope, TABLE};
use super::key::Key;
use super::overlay::{Item, Pick};
use super::{Answer, App};
use crate::kinds::{Kind, Puzzle};
use crate::notation::sudoku::Header;
use crate::wording::{Language, say};

/// Keys and what they do, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub keys: String,
    pub action: String,
}

/// All that the hints depend on.
#[derive(PartialEq, Eq)]
pub struct HintBasis {
    commands: Vec<(Command, Scope)>,
    symbols: Option<Header>,
    language: Language,
}

impl App {
    pub(super) fn entries(&self) -> impl Iterator<Item = &'static Entry> {
        TABLE.iter().filter(|entry| match entry.scope {
            Scope::Anywhere => true,
            Scope::Tab(kind) => self.kind() == kind,
            Scope::Grids => self.kind() != Kind::Dominoes,
            Scope::Lesson => self.presentation.is_some(),
            Scope::NoLesson => self.presentation.is_none(),
            Scope::Collection => self.presentation.is_none() && self.editor().document().pages.len() > 1,
        })
    }

    /// Whether a key is a symbol of the board on screen, which always comes before a command.
    fn is_symbol(&self, key: Key) -> bool {
        matches!((self.editor().puzzle(), key.text()), (Puzzle::Sudoku(sheet), Some(c)) if sheet.value_of_key(c).is_some())
    }

    /// Clickers send `.` to blank the screen, and it must not change the puzzle.
    fn is_muted(&self, key: Key) -> bool {
        self.presentation.is_some() && key == Key::char('.')
    }

    fn working_keys(&self, entry: &'static Entry) -> impl Iterator<Item = Key> {
        entry.keys.iter().copied().filter(|&key| !self.is_symbol(key) && !self.is_muted(key))
    }

    pub(super) fn command_for(&self, key: Key) -> Option<Command> {
        let typed = key.text().map(|c| Command::Edit(Edit::Type(c)));
        if self.is_muted(key) {
            return None;
        }
        if self.is_symbol(key) {
            return typed;
        }
        // A clicker reveals a hidden answer outside lessons too.
        if self.answer == Answer::Hidden && key == Key::Plain(crossterm::event::KeyCode::PageDown) {
            return Some(Command::Forward);
        }
        let bound = self.entries().find(|entry| entry.keys.contains(&key)).map(|entry| entry.command);
        bound.or(typed.filter(|_| self.kind() == Kind::Dominoes))
    }

    /// What typing does on this tab, which no single command stands for.
    fn typing_hint(&self) -> Option<Hint> {
        match self.editor().puzzle() {
            Puzzle::Sudoku(sheet) => {
                let keys = sheet.alphabet().keys().range(sheet.board.side());
                Some(Hint { keys, action: say!(self.words, "hint-fill") })
            }
            Puzzle::Dominoes(_) => {
                Some(Hint { keys: "6-5".into(), action: say!(self.words, "hint-type-tile") })
            }
            Puzzle::Triangles(_) => None,
        }
    }

    /// The entries with a hint that would have an effect now.
    fn hinted(&self, has_alternative: bool) -> impl Iterator<Item = &'static Entry> {
        self.entries().filter(|entry| entry.hint.is_some()).filter(move |entry| match entry.command {
            Command::Alternative => has_alternative,
            Command::HideAnswer => self.answer == Answer::Hidden && self.presentation.is_none(),
            Command::ResetStep => {
                self.presentation.as_ref().is_some_and(|it| it.original() != *it.editor.puzzle())
            }
            Command::Undo => self.editor().history().can_undo(),
            Command::Redo => self.editor().history().can_redo(),
            _ => true,
        })
    }

    pub fn hint_basis(&self, has_alternative: bool) -> HintBasis {
        HintBasis {
            commands: self.hinted(has_alternative).map(|entry| (entry.command, entry.scope)).collect(),
            symbols: if let Puzzle::Sudoku(sheet) = self.editor().puzzle() {
                Some(Header::of(sheet))
            } else {
                None
            },
            language: self.words.language,
        }
    }

    /// The most useful hints first; then help, menu and quit.
    pub fn hints(&self, has_alternative: bool) -> [Vec<Hint>; 2] {
        let (standing, passing): (Vec<_>, Vec<_>) = self
            .hinted(has_alternative)
            .partition(|entry| matches!(entry.command, Command::Help | Command::Menu | Command::Quit));
        let urgent = passing
            .iter()
            .take_while(|it| matches!(it.scope, Scope::Lesson | Scope::Collection | Scope::Anywhere));
        let (urgent, others) = passing.split_at(urgent.count());
        let hints = |entries| -> Vec<_> {
            let hint = |(action, group): (Option<String>, &[&'static Entry])| {
                let keys = Key::name_all(
                    group.iter().filter_map(|entry| self.working_keys(entry).next()),
                    &self.words,
                );
                Some(Hint { keys, action: action? })
            };
            self.grouped(entries).into_iter().filter_map(hint).collect()
        };
        [[hints(urgent), Vec::from_iter(self.typing_hint()), hints(others)].concat(), hints(&standing)]
    }

    /// Runs of entries that share a hint.
    fn grouped<'a>(&self, entries: &'a [&'static Entry]) -> Vec<(Option<String>, &'a [&'static Entry])> {
        let hints: Vec<_> = entries.iter().map(|entry| entry.hint.map(|hint| hint(&self.words))).collect();
        let mut rest = entries;
        let group =
            |same: &[Option<String>]| (same[0].clone(), rest.split_off(..same.len()).unwrap_or_default());
        hints.chunk_by(|a, b| a.is_some() && a == b).map(group).collect()
    }

    /// Every key that works now.
    pub fn key_help(&self) -> Vec<Hint> {
        let entries: Vec<_> = self.entries().filter(|entry| !entry.keys.is_empty()).collect();
        let line = |(hint, group): (Option<String>, &[&'static Entry])| {
            let keys = (0..5)
                .flat_map(|nth| group.iter().filter_map(move |entry| self.working_keys(entry).nth(nth)));
            let action = hint.filter(|_| group.len() > 1).unwrap_or_else(|| (group[0].name)(&self.words));
            Hint { keys: Key::name_all(keys, &self.words), action }
        };
        let capitalised = |Hint { keys, action }| {
            let mut letters = action.chars();
            Hint {
                keys,
                action: letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect(),
            }
        };
        self.typing_hint()
            .into_iter()
            .chain(self.grouped(&entries).into_iter().map(line))
            .map(capitalised)
            .collect()
    }

    /// Commands with no key come first, because this is the only way to them.
    pub(super) fn menu(&self) -> Vec<Item> {
        let item = |entry: &'static Entry| Item {
            pick: Pick::Command(entry.command),
            name: (entry.name)(&self.words),
            note: Key::name_all(self.working_keys(entry).take(1), &self.words),
        };
        let mut entries: Vec<_> = self.entries().filter(|entry| entry.command != Command::Menu).collect();
        entries.sort_by_key(|entry| match entry.command {
            Command::Workshop | Command::LeaveLesson | Command::Open | Command::Save => 0,
            _ if entry.keys.is_empty() => 1,
            Command::Edit(_) => 3,
            _ => 2,
        });
        entries.into_iter().map(item).collect()
    }
}
