//! The keys that work now, in words: for the key line and for the help.

use super::{Command, Group, Key, Rank, applying, working_keys};
use crate::app::{App, puzzles};
use crate::wording::capitalised;

/// Keys and what they do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyHint {
    pub keys: String,
    pub action: String,
}

/// Two lists of hints: those for what is on screen, the most useful first, and those for the whole program.
pub fn hints(app: &App) -> [Vec<(Rank, KeyHint)>; 2] {
    let mut first = Vec::new();
    let mut later = Vec::new();
    let mut program = Vec::new();
    let useful = applying(app).filter(|command| (command.is_hinted)(app));
    for (action, commands) in sharing_a_label(app, useful) {
        let hint = (commands[0].rank, KeyHint { keys: first_keys(app, &commands), action });
        match commands[0].group {
            Group::Slides | Group::Collection | Group::Teaching => first.push(hint),
            Group::Program => program.push(hint),
            _ => later.push(hint),
        }
    }
    first.extend(puzzles::typing_hint(app).map(|hint| (Rank::Ordinary, hint)));
    first.extend(later);
    [first, program]
}

/// Every command that has a key now, under the headings of the groups.
pub fn help(app: &App) -> Vec<(String, Vec<KeyHint>)> {
    let mut commands: Vec<_> =
        applying(app).filter(|command| !command.keys.is_empty() && (command.works)(app)).collect();
    commands.sort_by_key(|command| command.group);
    let mut sections = Vec::new();
    for members in commands.chunk_by(|a, b| a.group == b.group) {
        let group = members[0].group;
        let mut lines = Vec::from_iter(puzzles::typing_hint(app).filter(|_| group == Group::Own));
        for (hint, commands) in sharing_a_label(app, members.iter().copied()) {
            let action = if commands.len() > 1 { hint } else { (commands[0].label)(&app.words) };
            lines.push(KeyHint { keys: first_keys(app, &commands), action });
        }
        lines.iter_mut().for_each(|line| line.action = capitalised(&line.action));
        sections.push((group.heading(&app.words, app.kind()), lines));
    }
    sections
}

/// Groups neighbouring commands by their short label. A command without one is a group of its own.
fn sharing_a_label(
    app: &App,
    commands: impl Iterator<Item = &'static Command>,
) -> Vec<(String, Vec<&'static Command>)> {
    let mut runs: Vec<(String, Vec<_>)> = Vec::new();
    for command in commands {
        let hint = command.short_label.map(|label| label(&app.words)).unwrap_or_default();
        match runs.last_mut() {
            Some((shared, run)) if *shared == hint && !hint.is_empty() => run.push(command),
            _ => runs.push((hint, vec![command])),
        }
    }
    runs
}

/// Names the first working key of each command. The manual has the others.
fn first_keys(app: &App, commands: &[&'static Command]) -> String {
    Key::name_all(commands.iter().filter_map(|command| working_keys(app, command).next()), &app.words)
}
