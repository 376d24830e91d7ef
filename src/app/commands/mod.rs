//! Every command is defined in a table. Keys, the key line, the help and the menu all come from those tables.

mod general;
mod guide;
mod key;
mod menu;

pub use general::QUIT;
pub use guide::{KeyHint, help, hints};
pub use key::{Key, ctrl, key};

use super::overlay::{self, InputKind, Overlay};
use super::typed::Call;
use super::{App, Outcome, documents, lesson, puzzles};
use crate::notation::kinds::{Kind, with_kind};
use crate::wording::{Words, say};
use puzzles::Backend;

/// The sections of the menu and the help, in their order.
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

/// What may follow a command's name. If a required argument is missing, a prompt asks for it.
#[derive(Clone, Copy)]
pub enum Argument {
    Nothing,
    /// A required value. The label is the title of the prompt that asks for it.
    Value(Label),
    File,
    OptionalFile,
    OptionalText,
    /// The user's own words. The command opens a prompt, and submits any words after its name.
    Writing,
}

/// Marks the commands that other code treats specially.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Ordinary,
    Close,
    Help,
    Menu,
    Quit,
    /// The command shows more about a puzzle, such as its solution. An answer key prints that too.
    ShowMore,
    /// The command labels the parts of a picture. A handout prints the labels wherever it prints the verdict.
    Labels,
}

/// Which hints stay when the key line is too short for all. The most important rank comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// The user needs the key now, and would not guess it.
    Vital,
    /// The hint belongs in the key line on every screen.
    Standing,
    Ordinary,
}

pub struct Command {
    /// What the user types in the menu. It is the same in every language.
    pub name: &'static str,
    pub label: Label,
    pub keys: &'static [Key],
    pub argument: Argument,
    pub group: Group,
    pub role: Role,
    pub applies: fn(&App) -> bool,
    /// Whether the command can do its job now. If it would only refuse, the help leaves it out, and the menu
    /// lists it only in a search.
    pub works: fn(&App) -> bool,
    /// Neighbouring commands with the same short label share one entry in the key line and in the help.
    pub short_label: Option<Label>,
    /// Whether the key line names the command now.
    pub is_hinted: fn(&App) -> bool,
    pub rank: Rank,
}

pub type CommandTable<Run> = &'static [(Command, Run)];

/// The function of a command that belongs to no single kind of puzzle. It takes the command's argument.
pub type Shared = fn(&mut App, &str) -> Outcome;

/// Builds a table from sections, each with its group and the [scenes](super::Scene) in which its commands apply:
///
/// ```text
/// Own, on Tab | WhatIf if CONDITION, works if CONDITION => {
///     "name", "label", [keys], function, is ROLE, takes ARGUMENT, ranks RANK, hint "short label" if CONDITION;
/// }
/// ```
///
/// The conditions and all after the function are optional.
/// `help "short label"` in place of `hint` keeps a command out of the key line.
macro_rules! commands {
    ($($group:ident, on $scenes:pat $(if $condition:expr)? $(, works if $works:expr)? => $commands:tt)*) => {
        commands!(@table $($group, commands!(@applies $scenes $(, $condition)?), commands!(@first $($works,)? |_| true), $commands)*)
    };
    (@table $($group:ident, $applies:expr, $works:expr, { $(
        $name:literal, $label:literal, $keys:expr, $run:expr
        $(, is $role:ident)? $(, takes $argument:expr)? $(, ranks $rank:ident)?
        $(, hint $hint:literal $(if $is_hinted:expr)?)? $(, help $help:literal)?;
    )* })*) => {
        &[$($((
            $crate::app::commands::Command {
                name: $name,
                label: |words| $crate::wording::say!(words, $label),
                keys: &$keys,
                argument: commands!(@first $($argument,)? $crate::app::commands::Argument::Nothing),
                group: $crate::app::commands::Group::$group,
                role: commands!(@first $($crate::app::commands::Role::$role,)? $crate::app::commands::Role::Ordinary),
                applies: $applies,
                works: $works,
                short_label: commands!(@first
                    $(Some(|words| $crate::wording::say!(words, $hint)),)?
                    $(Some(|words| $crate::wording::say!(words, $help)),)?
                    None
                ),
                is_hinted: commands!(@first $(commands!(@first $($is_hinted,)? |_| true),)? |_| false),
                rank: commands!(@first $($crate::app::commands::Rank::$rank,)? $crate::app::commands::Rank::Ordinary),
            },
            $run,
        ),)*)*]
    };
    (@applies $scenes:pat $(, $condition:expr)?) => {
        |app| {
            let condition: fn(&$crate::app::App) -> bool = commands!(@first $($condition,)? |_| true);
            let is_its_scene = {
                #[allow(unused_imports, reason = "`_` names no scene")]
                use $crate::app::Scene::*;
                matches!(app.scene(), $scenes)
            };
            is_its_scene && condition(app)
        }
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

/// Finds a command by name in a puzzle's own table, as a lesson's `then` needs to.
pub fn own_named(kind: Kind, name: &str) -> Option<Runnable> {
    own_runnables(kind).find(|runnable| runnable.command.name == name)
}

fn own_runnables(kind: Kind) -> impl Iterator<Item = Runnable> {
    own(kind).into_iter().enumerate().map(|(index, command)| Runnable { command, action: Action::Own(index) })
}

/// The commands that apply now.
fn runnables(app: &App) -> impl Iterator<Item = Runnable> {
    let shared = shared().map(|(command, run)| Runnable { command, action: Action::Shared(*run) });
    own_runnables(app.kind()).chain(shared).filter(|runnable| (runnable.command.applies)(app))
}

/// The commands that apply now.
pub fn applying(app: &App) -> impl Iterator<Item = &'static Command> {
    runnables(app).map(|runnable| runnable.command)
}

/// Whether a key types a symbol of the puzzle on show. Such a key never runs a command.
fn is_symbol(app: &App, key: Key) -> bool {
    app.scene().has_cursor()
        && app.puzzle().zip(key.text()).is_some_and(|(puzzle, c)| puzzles::is_symbol(puzzle, c))
}

fn working_keys(app: &App, command: &'static Command) -> impl Iterator<Item = Key> {
    command.keys.iter().copied().filter(|&key| !is_symbol(app, key))
}

/// The command that a key runs now.
pub fn bound_to(app: &App, key: Key) -> Option<Runnable> {
    runnables(app)
        .find(|runnable| runnable.command.keys.contains(&key.in_lower_case()))
        .filter(|_| !is_symbol(app, key))
}

pub(super) fn press(app: &mut App, key: Key) -> Outcome {
    match (bound_to(app, key), key.text()) {
        (Some(runnable), _) => runnable.run(app, ""),
        (None, Some(c)) if app.scene().has_cursor() => puzzles::type_key(app, c),
        _ => Ok(()),
    }
}

/// Runs a command by name. It is looked up only now, as a task may have changed the screen since the menu or
/// prompt opened.
pub(super) fn run_named(app: &mut App, name: &str, argument: &str) -> Outcome {
    let runnable = runnables(app).find(|runnable| runnable.command.name == name);
    runnable.ok_or_else(|| say!(app.words, "does-not-apply", name = name))?.run(app, argument)
}

/// A command together with what it does.
#[derive(Clone, Copy)]
pub struct Runnable {
    pub command: &'static Command,
    action: Action,
}

#[derive(Clone, Copy)]
enum Action {
    Shared(Shared),
    /// An index into the command table of the puzzle on show.
    Own(usize),
}

impl Runnable {
    /// Asks for the argument first, if one is needed and missing.
    pub fn run(self, app: &mut App, argument: &str) -> Outcome {
        let again = move |app: &mut App, argument: &str| run_named(app, self.command.name, argument);
        match (self.command.argument, self.action) {
            (Argument::Value(title), _) if argument.is_empty() => ask(app, title, InputKind::Value, again),
            (Argument::File, _) if argument.is_empty() => {
                ask(app, self.command.label, InputKind::Path, again)
            }
            (Argument::Writing, _) if !argument.is_empty() => {
                self.run(app, "")?;
                overlay::submit(app, argument)
            }
            (_, Action::Shared(run)) => {
                run(app, argument)?;
                if let Some(Overlay::Prompt(prompt)) = &mut app.overlay {
                    prompt.opened_by =
                        Some(Call { name: self.command.name.into(), argument: argument.into() });
                }
                Ok(())
            }
            (_, Action::Own(index)) => puzzles::run(app, index, argument),
        }
    }
}

/// Asks for a command's argument.
pub(super) fn ask(
    app: &mut App,
    title: Label,
    input_kind: InputKind,
    run: impl Fn(&mut App, &str) -> Outcome + 'static,
) -> Outcome {
    let title = title(&app.words).trim_end_matches('…').trim_end().into();
    overlay::prompt(app, title, input_kind, "", run)
}
