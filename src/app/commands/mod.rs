//! Every command has one row in a table. Keys, the hint line, the help and the menu all come from those rows.

mod general;
mod guide;
mod key;
mod menu;

pub use guide::{Hint, help, hints};
pub use key::{Key, ctrl, key};

use super::overlay::{self, Entry};
use super::{App, Outcome, documents, lesson, puzzles};
use crate::kinds::{Kind, with_kind};
use crate::wording::{Words, say};
use puzzles::Backend;

/// In the order of the menu and the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Slides,
    /// What only the puzzle on show can do.
    Own,
    Edit,
    Cursor,
    Files,
    Collection,
    Teaching,
    Writing,
    View,
    Program,
}

impl Group {
    pub fn heading(self, words: &Words, kind: Kind) -> String {
        match self {
            Self::Slides => say!(words, "group-slides"),
            Self::Own => words.tab(kind),
            Self::Edit => say!(words, "group-edit"),
            Self::Cursor => say!(words, "group-cursor"),
            Self::Files => say!(words, "group-files"),
            Self::Collection => say!(words, "group-collection"),
            Self::Teaching => say!(words, "group-teaching"),
            Self::Writing => say!(words, "group-writing"),
            Self::View => say!(words, "group-view"),
            Self::Program => say!(words, "group-program"),
        }
    }
}

pub type Label = fn(&Words) -> String;

/// What may follow a command's name. What is needed and missing is asked for.
#[derive(Clone, Copy)]
pub enum Argument {
    Nothing,
    /// With the title of the prompt.
    Value(Label),
    File,
    OptionalFile,
}

pub struct Command {
    /// The same in every language.
    pub name: &'static str,
    pub label: Label,
    pub keys: &'static [Key],
    pub argument: Argument,
    pub group: Group,
    pub applies: fn(&App) -> bool,
    /// For the hint line. Neighbours with the same hint share one place there and in the help.
    pub hint: Option<Label>,
    pub is_worth_a_hint: fn(&App) -> bool,
}

pub type Table<Run> = &'static [(Command, Run)];

/// What a command that knows no puzzle does, given its argument.
pub type Shared = fn(&mut App, &str) -> Outcome;

/// Builds a table from sections, each with its group and the condition under which its commands apply:
///
/// ```text
/// Own, when App::is_editing => {
///     "name", "label", [keys], function, takes ARGUMENT, hint "hint" if CONDITION;
/// }
/// ```
macro_rules! commands {
    ($($group:ident, when $applies:expr => { $(
        $name:literal, $label:literal, $keys:expr, $run:expr
        $(, takes $argument:expr)? $(, hint $hint:literal $(if $is_worth:expr)?)?;
    )* })*) => {
        &[$($((
            $crate::app::commands::Command {
                name: $name,
                label: |words| $crate::wording::say!(words, $label),
                keys: &$keys,
                argument: commands!(@first $($argument,)? $crate::app::commands::Argument::Nothing),
                group: $crate::app::commands::Group::$group,
                applies: $applies,
                hint: commands!(@first $(Some(|words| $crate::wording::say!(words, $hint)),)? None),
                is_worth_a_hint: commands!(@first $($($is_worth,)?)? |_| true),
            },
            $run,
        ),)*)*]
    };
    (@first $first:expr $(, $default:expr)?) => { $first };
}
pub(crate) use commands;

fn shared() -> impl Iterator<Item = &'static (Command, Shared)> {
    [lesson::COMMANDS, documents::COMMANDS, general::COMMANDS].into_iter().flatten()
}

pub fn own(kind: Kind) -> Vec<&'static Command> {
    with_kind!(kind, |P| P::COMMANDS.iter().map(|(command, _)| command).collect())
}

/// The commands of all puzzles and situations.
pub fn all() -> impl Iterator<Item = &'static Command> {
    Kind::ALL.iter().flat_map(|&kind| own(kind)).chain(shared().map(|(command, _)| command))
}

/// The commands that apply now.
pub fn applying(app: &App) -> impl Iterator<Item = &'static Command> {
    let shared = shared().map(|(command, _)| command);
    own(app.kind()).into_iter().chain(shared).filter(|command| (command.applies)(app))
}

/// A symbol of the puzzle on show is never a command.
fn is_symbol(app: &App, key: Key) -> bool {
    app.is_editing() && key.text().is_some_and(|c| puzzles::is_symbol(app.editor().puzzle(), c))
}

fn working_keys(app: &App, command: &'static Command) -> impl Iterator<Item = Key> {
    command.keys.iter().copied().filter(|&key| !is_symbol(app, key))
}

/// The name of the command that a key runs now.
pub fn bound_to(app: &App, key: Key) -> Option<&'static str> {
    let command = applying(app).find(|command| command.keys.contains(&key))?;
    (!is_symbol(app, key)).then_some(command.name)
}

pub(super) fn press(app: &mut App, key: Key) -> Outcome {
    let name = bound_to(app, key);
    if name != Some("q") && lesson::end_blank_screen(app) {
        return Ok(());
    }
    match (name, key.text()) {
        (Some(name), _) => run(app, name, ""),
        (None, Some(c)) if app.is_editing() => puzzles::type_key(app, c),
        _ => Ok(()),
    }
}

pub fn run(app: &mut App, name: &str, argument: &str) -> Outcome {
    let Some(command) = applying(app).find(|command| command.name == name) else {
        return Err(say!(app.words, "does-not-apply", name = name));
    };
    let argument = match command.argument {
        Argument::Value(title) if argument.is_empty() => return ask(app, command.name, title, Entry::Line),
        Argument::File if argument.is_empty() => return ask(app, command.name, command.label, Entry::Path),
        _ => argument,
    };
    match shared().find(|(row, _)| row.name == name && (row.applies)(app)) {
        Some((_, run)) => run(app, argument),
        None => puzzles::run(app, name, argument),
    }
}

/// Asks for a command's argument, and then runs it.
pub(super) fn ask(app: &mut App, name: &'static str, title: Label, entry: Entry) -> Outcome {
    let title = title(&app.words).trim_end_matches('…').trim_end().into();
    overlay::prompt(app, title, entry, "", move |app, text| run(app, name, text))
}
