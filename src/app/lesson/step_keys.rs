//! The commands that set a step's keys in the lesson file, other than its texts and its puzzle.

use super::running;
use super::writing::{revise, writable_step};
use crate::app::commands::{self, Command, Group};
use crate::app::overlay::{InputKind, Item, Listing, Overlay, Picker};
use crate::app::{App, Outcome};
use crate::notation::lesson::{Change, Switch};
use crate::wording::say;

/// The word that removes a key from the step when it is typed in place of a value.
const NONE: &str = "none";

pub fn switch(app: &mut App, switch: Switch) -> Outcome {
    let step = writable_step(app)?;
    let is_on = !running(app).step().is_on(switch);
    match switch {
        Switch::Countdown if running(app).step().minutes.is_none() => {
            return commands::ask(app, |words| say!(words, "prompt-countdown"), InputKind::Value, count_down);
        }
        Switch::FromZero if running(app).step().text.is_none() => return Err(say!(app.words, "text-first")),
        _ => {}
    }
    revise(app, &[Change::Switch { step, switch, is_on }], step)
}

fn minutes(app: &App, typed: &str) -> Result<u16, String> {
    typed.parse().map_err(|_| say!(app.words, "bad-minutes"))
}

pub fn plan_minutes(app: &mut App, typed: &str) -> Outcome {
    let step = writable_step(app)?;
    let minutes = minutes(app, typed)?;
    revise(app, &[Change::Minutes { step, minutes }], step)
}

/// Turns the countdown on and sets its minutes, for a step that has none yet.
fn count_down(app: &mut App, typed: &str) -> Outcome {
    let step = writable_step(app)?;
    let minutes = minutes(app, typed)?;
    let switch = Change::Switch { step, switch: Switch::Countdown, is_on: true };
    revise(app, &[switch, Change::Minutes { step, minutes }], step)
}

pub fn correct(app: &mut App, typed: &str) -> Outcome {
    let step = writable_step(app)?;
    if running(app).step().question.is_none() {
        return Err(say!(app.words, "question-first"));
    }
    let answer = match typed.to_lowercase().as_str() {
        "yes" | "y" | "true" | "ja" | "j" => Some(true),
        "no" | "n" | "false" | "nein" => Some(false),
        NONE | "open" | "offen" => None,
        "" => {
            let words = &app.words;
            let choices = [
                ("yes", words.yes_or_no(true)),
                ("no", words.yes_or_no(false)),
                (NONE, say!(words, "answer-open")),
            ];
            let items = choices.map(|(name, label)| Item::new(name.into(), label, String::new()));
            return offer(app, say!(app.words, "choose-correct"), items.into(), correct);
        }
        _ => return Err(say!(app.words, "bad-correct")),
    };
    revise(app, &[Change::Correct { step, answer }], step)
}

pub fn then(app: &mut App, typed: &str) -> Outcome {
    let step = writable_step(app)?;
    let command = match typed {
        "" => return offer(app, say!(app.words, "choose-then"), commands_for_then(app), then),
        NONE => None,
        name if commands::own_named(app.kind(), name).is_some() => Some(name),
        name => return Err(say!(app.words, "bad-then", name = name)),
    };
    revise(app, &[Change::Then { step, command }], step)
}

/// The puzzle's own commands, as choices for `then`. Only a search finds those that do not apply now.
fn commands_for_then(app: &App) -> Vec<Item> {
    let mut own = commands::own(app.kind());
    own.retain(|command| command.group == Group::Own);
    own.sort_by_key(|command| (command.name, !(command.applies)(app)));
    own.dedup_by_key(|command| command.name);
    let item = |command: &Command| Item {
        listing: if (command.applies)(app) { Listing::Always } else { Listing::WhenSearched },
        ..Item::new(command.name.into(), (command.label)(&app.words), String::new())
    };
    let nothing = Item::new(NONE.into(), say!(app.words, "then-nothing"), String::new());
    own.into_iter().map(item).chain([nothing]).collect()
}

/// Opens a list, and runs `command` with the name of the chosen item as its argument.
fn offer(app: &mut App, title: String, items: Vec<Item>, command: commands::Shared) -> Outcome {
    let names = Vec::from_iter(items.iter().map(|item| item.name.clone()));
    let choose = move |app: &mut App, index: usize, _: &str| command(app, &names[index]);
    app.overlay = Some(Overlay::Picker(Picker::new(title, items, choose)));
    Ok(())
}
