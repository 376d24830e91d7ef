//! Presenting, writing and generating lessons.

mod bookmark;
mod chosen;
pub mod clock;
mod finding;
mod loss;
mod moving;
mod places;
mod presentation;
pub mod progress;
mod prompter;
pub mod quiz;
mod score;
mod slide;
mod step_keys;
mod step_names;
mod step_puzzle;
mod text_pages;
mod unsaved;
mod visit;
pub(super) mod what_if;
mod writing;

use std::path::PathBuf;

use crossterm::event::KeyCode::{Down, End, Enter, Home, Left, PageDown, PageUp, Right, Tab, Up};

pub use bookmark::note_leaving;
pub use chosen::ChosenSteps;
pub use finding::{Evidence, Exhibit, Finding, Retry, show_finding, shows_finding};
pub use moving::{present_only, presents, return_to, start_at};
pub use presentation::{LessonFile, Origin, Presentation};
pub use prompter::{Prompter, Time};
pub use score::Guess;
pub use slide::{Numbering, Slide, StandIn, Tone, is_marked};
pub use step_puzzle::StepPuzzle;
pub use text_pages::Window;
pub use unsaved::{end_lesson_then, hand_to_tabs, has_unsaved_puzzles};
pub use writing::{Revision, keep_puzzle, revised, with_step};

use moving::{go, go_to_first, go_to_last, go_to_part, list, next, previous, travel};

use super::commands::Argument::{self, Writing};
use super::commands::Key::{Plain, Shift};
use super::commands::{self, CommandTable, Shared, commands, ctrl, key};
use super::overlay::{Overlay, typed_path};
use super::{App, Effect, Outcome, Scene};
use crate::notation::Notation;
use crate::notation::kinds::with_kind;
use crate::notation::lesson::{Lesson, Switch, TextKey, read_lesson};
use crate::wording::{Language, say};

pub const WORKSHOP: &str = include_str!("../../../assets/workshop.toml");

pub const COMMANDS: CommandTable<Shared> = commands! {
    Slides, on PuzzleStep | TextStep if |app| score::is_asking(app) && app.words.language != Language::German => {
        "yes", "do-yes", [key('y'), key('j')], |app, _| score::guess(app, true), hint "hint-yes";
    }
    Slides, on PuzzleStep | TextStep if |app| score::is_asking(app) && app.words.language == Language::German => {
        "yes", "do-yes", [key('j'), key('y')], |app, _| score::guess(app, true), hint "hint-yes";
    }
    Slides, on PuzzleStep | TextStep if score::is_asking => {
        "no", "do-no", [key('n')], |app, _| score::guess(app, false), hint "hint-no";
    }
    Slides, on Recap { .. } if quiz::is_quiz => {
        "again", "do-again", [Plain(Enter), key('r')], quiz::again, hint "hint-again";
    }
    Slides, on PuzzleStep | TextStep if shows_finding => {
        "rerun", "do-rerun", [key('r'), ctrl('l')], finding::rerun, hint "hint-rerun";
    }
    Slides, on PuzzleStep | TextStep if bookmark::is_on_offer => {
        "resume", "do-resume", [key('r')], bookmark::resume, hint "hint-resume";
    }
    Slides, on PuzzleStep | TextStep | Recap { .. } => {
        "next", "do-next-step", [Plain(PageDown), Plain(Right), Plain(Down), key(' ')], next, hint "hint-next" if has_steps;
        "previous", "do-previous-step", [Plain(PageUp), Plain(Left), Plain(Up)], previous;
        "first", "do-first-step", [Plain(Home)], go_to_first;
        "last", "do-last-step", [Plain(End)], go_to_last;
        "blank", "do-blank", [key('b'), key('.')], blank;
    }
    Slides, on PuzzleStep | TextStep, works if has_notes => {
        "show-notes", "do-show-notes", [key('p')], show_notes, hint "hint-show-notes" if has_notes;
    }
    Slides, on PuzzleStep | TextStep | Recap { .. } => {
        "list", "do-steps", [key('g'), ctrl('g'), ctrl('w')], list, hint "hint-steps" if has_steps;
    }
    Slides, on PuzzleStep => {
        "what-if", "do-what-if", [Plain(Enter)], what_if::begin, hint "hint-what-if";
    }
    Slides, on WhatIf => {
        "next", "do-next-step", [Plain(PageDown)], next, hint "hint-next" if has_steps;
        "previous", "do-previous-step", [Plain(PageUp)], previous;
        "list", "do-steps", [ctrl('g'), ctrl('w')], list;
    }
    Slides, on PuzzleStep | WhatIf, works if is_changed => {
        "reset", "do-reset-step", [ctrl('r')], what_if::reset, ranks Vital, hint "hint-reset" if is_changed;
    }
    Slides, on PuzzleStep | TextStep | WhatIf | Recap { .. } => {
        "go", "do-go-step", [], go, takes Argument::Value(|words| say!(words, "prompt-go"));
        "part", "do-next-part", [Plain(Tab)], |app, _| go_to_part(app, 1);
        "part-back", "do-previous-part", [Shift(Tab)], |app, _| go_to_part(app, -1);
        "leave", "do-leave-lesson", [], |app, _| end_lesson_then(app, leave);
    }
    Slides, on PuzzleStep | TextStep | WhatIf | Recap { .. } if |app| !shows_finding(app), works if has_file => {
        "reload", "do-reload-lesson", [ctrl('l')], reload;
    }
    Teaching, on _ => {
        "workshop", "do-workshop", [], present_workshop;
        "quiz", "do-quiz", [], |app, _| end_lesson_then(app, quiz::choose);
        "lesson", "do-open-lesson", [], present_file, takes Argument::File;
    }
    Writing, on PuzzleStep | TextStep, works if has_file => {
        "caption", "do-caption", [key('e')], |app, _| writing::edit(app, TextKey::Caption), takes Writing;
    }
    Writing, on WhatIf, works if has_file => {
        "caption", "do-caption", [], |app, _| writing::edit(app, TextKey::Caption), takes Writing;
    }
    Writing, on PuzzleStep | TextStep | WhatIf, works if has_file => {
        "title", "do-title", [], |app, _| writing::edit(app, TextKey::Title), takes Writing;
        "text", "do-text", [], |app, _| writing::edit(app, TextKey::Text), takes Writing;
        "question", "do-question", [], |app, _| writing::edit(app, TextKey::Question), takes Writing;
        "correct", "do-correct", [], step_keys::correct, takes Argument::OptionalText;
        "answer", "do-answer", [], |app, _| writing::edit(app, TextKey::Answer), takes Writing;
        "recap", "do-recap", [], |app, _| writing::edit(app, TextKey::Recap), takes Writing;
        "ask", "do-ask", [], |app, _| step_keys::switch(app, Switch::Ask);
        "minutes", "do-minutes", [], step_keys::plan_minutes, takes Argument::Value(|words| say!(words, "do-minutes"));
        "countdown", "do-countdown", [], |app, _| step_keys::switch(app, Switch::Countdown);
        "is-solution", "do-is-solution", [], |app, _| step_keys::switch(app, Switch::Solution);
        "screen-only", "do-screen-only", [], |app, _| step_keys::switch(app, Switch::ScreenOnly);
        "edit-notes", "do-edit-notes", [], |app, _| writing::edit(app, TextKey::Notes), takes Writing;
    }
    Writing, on PuzzleStep | WhatIf, works if has_file => {
        "keep", "do-keep", [], keep_puzzle;
        "then", "do-then", [], step_keys::then, takes Argument::OptionalText;
        "from-zero", "do-from-zero", [], |app, _| step_keys::switch(app, Switch::FromZero);
    }
    Writing, on PuzzleStep | WhatIf if |app| with_kind!(app.kind(), |P| P::IS_A_SEQUENCE), works if has_file => {
        "one-by-one", "do-one-by-one", [], |app, _| step_keys::switch(app, Switch::OneByOne);
    }
    Writing, on PuzzleStep | TextStep | WhatIf, works if has_file => {
        "add", "do-add-step", [], writing::add_step;
        "add-text", "do-add-text", [], writing::add_text, takes Writing;
        "delete", "do-delete-step", [], writing::delete_step;
        "step-up", "do-step-earlier", [], |app, _| writing::move_step(app, -1);
        "step-down", "do-step-later", [], |app, _| writing::move_step(app, 1);
    }
    Writing, on PuzzleStep | TextStep | WhatIf | Recap { .. }, works if has_file => {
        "rename", "do-rename", [], writing::rename, takes Writing;
    }
    Writing, on PuzzleStep | TextStep | WhatIf | Recap { .. }, works if can_change => {
        "undo", "do-undo", [ctrl('z')], writing::undo, ranks Vital, hint "hint-undo" if writing::undoes_puzzle_first;
        "redo", "do-redo", [ctrl('y')], writing::redo;
    }
    Writing, on PuzzleStep | TextStep | WhatIf | Recap { .. } => {
        "copy-lesson", "do-copy-lesson", [], writing::copy, takes Argument::File;
    }
    Writing, on Tab => {
        "new-lesson", "do-new-lesson", [], writing::start, takes Argument::File;
        "copy-lesson", "do-copy-workshop", [], writing::copy, takes Argument::File;
        "add-step", "do-append-step", [], writing::append_step, takes Argument::File;
    }
};

fn presenting(app: &App) -> Option<&Presentation> {
    app.presentation.as_ref()
}

fn is_changed(app: &App) -> bool {
    presenting(app).is_some_and(Presentation::is_changed)
}

fn has_steps(app: &App) -> bool {
    presenting(app).is_some_and(|presentation| presentation.chosen.of(&presentation.lesson).nth(1).is_some())
}

fn has_notes(app: &App) -> bool {
    let step = presenting(app).map(Presentation::step);
    step.is_some_and(|step| !step.prose(TextKey::Notes, app.words.language.code()).is_empty())
}

/// Whether the puzzle on show has changes that could go into the lesson's file.
pub(super) fn is_unsaved(app: &App) -> bool {
    has_file(app) && is_changed(app)
}

pub(super) fn has_file(app: &App) -> bool {
    presenting(app).and_then(Presentation::path).is_some()
}

/// Whether saving and undo have anything to work on: a lesson's file, a puzzle being edited, or its history.
pub(super) fn can_change(app: &App) -> bool {
    has_file(app)
        || app.scene().has_cursor()
        || app.step_puzzle().is_some_and(|it| it.can_undo() || it.can_redo())
}

/// The running lesson. Panics if there is none, so only commands that apply during a lesson call this.
fn running(app: &mut App) -> &mut Presentation {
    app.presentation.as_mut().expect("a lesson is running")
}

fn present_workshop(app: &mut App, _: &str) -> Outcome {
    end_lesson_then(app, |app| present(app, WORKSHOP.into(), Origin::Workshop))
}

fn present_file(app: &mut App, path: &str) -> Outcome {
    let path = typed_path(path);
    end_lesson_then(app, |app| app.request(Effect::Present(path)))
}

/// Starts a lesson or, if its file is being presented, takes its new text at the same step.
pub fn present(app: &mut App, text: String, origin: Origin) -> Outcome {
    let lesson = read_lesson(&text).map_err(|error| app.words.cause(&error.cause))?;
    present_read(app, lesson, text, origin);
    Ok(())
}

pub fn present_read(app: &mut App, lesson: Lesson, text: String, origin: Origin) {
    match (&mut app.presentation, &origin) {
        (Some(running), Origin::File(file)) if running.is_from(file) => {
            running.origin = origin;
            let old = running.step().puzzle().cloned();
            let stranded = running.reload(lesson, text);
            if running.is_changed() && running.step().puzzle() != old.as_ref() {
                app.warn(say!(app.words, "puzzle-changed-too"));
            }
            unsaved::shelve_stranded(app, stranded);
        }
        _ => {
            let presentation = Presentation::new(lesson, text, origin, app.words.language);
            unsaved::replace_lesson(app, Some(presentation));
            bookmark::offer(app);
        }
    }
    app.waiting = None;
    show_stage(app);
}

/// Puts away what was on show, and runs the step's `then` if its turn has come.
fn show_stage(app: &mut App) {
    app.arrive();
    let presentation = running(app);
    let Some(name) = presentation.visit.due_command().map(String::from) else { return };
    presentation.visit.prepare_for_command();
    if presentation.scene() == Scene::WhatIf {
        presentation.show_slide();
    }
    // The command's notice is dropped: it speaks of keys, and is not meant for the audience.
    let notice = app.notice.take();
    let outcome = match commands::own_named(app.kind(), &name) {
        Some(runnable) => runnable.run(app, ""),
        None => Err(say!(app.words, "does-not-apply", name = name)),
    };
    app.notice = notice;
    if let Err(reason) = outcome {
        app.warn(reason);
    }
}

fn show_notes(app: &mut App, _: &str) -> Outcome {
    if !has_notes(app) {
        return Err(say!(app.words, "no-notes"));
    }
    let page = &mut running(app).notes_page;
    *page = if page.is_some() { None } else { Some(0) };
    Ok(())
}

pub(super) fn return_to_slide(app: &mut App) {
    if let Some(presentation) = app.presentation.as_mut().filter(|it| it.scene().is_step()) {
        presentation.show_slide();
    }
}

fn blank(app: &mut App, _: &str) -> Outcome {
    return_to_slide(app);
    app.overlay = Some(Overlay::Blank);
    Ok(())
}

fn reload(app: &mut App, _: &str) -> Outcome {
    let path: Option<PathBuf> = running(app).path().cloned();
    app.request(Effect::Present(path.ok_or_else(|| say!(app.words, "lesson-has-no-file"))?))
}

pub(super) fn leave(app: &mut App) -> Outcome {
    unsaved::replace_lesson(app, None);
    app.waiting = None;
    app.arrive();
    Ok(())
}
