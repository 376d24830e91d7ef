//! Puts the editor together: the restored tabs, what the arguments ask for, and the threads around it.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use anyhow::{Error, Result, anyhow};

use super::input;
use super::screen::{self, Screen};
use super::session::Session;
use crate::app::lesson::{self, Finding, Origin, Retry, WORKSHOP, quiz};
use crate::app::settings::{Appearance, Preferences, ThemeName};
use crate::app::{App, puzzles};
use crate::notation::kinds::{Kind, PerKind};
use crate::notation::{Limits, ReadOptions};
use crate::practice::quiz::Plan;
use crate::shell::effects::{self, lessons};
use crate::shell::events::{Event, Inbox};
use crate::shell::storage::files::{self, Source};
use crate::shell::storage::state_folder::StateFolder;
use crate::shell::{TROUBLE, complain};
use crate::wording::{Words, full_name, say};

pub enum Opening {
    AsLeft,
    Tab { kind: Kind, file: Option<PathBuf>, options: ReadOptions },
    Lesson { file: Option<PathBuf>, step: Option<usize>, steps: Vec<RangeInclusive<usize>> },
    Quiz(Plan),
    Finding(Finding, Retry),
}

/// Runs the editor, and returns the exit status.
pub fn edit(words: Words, opening: Opening, flags: Appearance) -> Result<u8> {
    screen::require(&words)?;
    let mut state_folder = StateFolder::of_user();
    let app = prepare(&mut state_folder, words, opening, flags)?;

    let (inbox, events, screen) = open_screen(&app.words)?;
    let mut session = Session::new(app, state_folder, inbox, events, screen);
    let mut status = session.run();
    let Session { app, jobs, mut autosaver, screen, .. } = session;
    let saved = autosaver.finish();
    drop(screen);
    if let Err(error) = saved {
        complain(&say!(app.words, "last-autosave-failed", reason = app.words.io_error(&error)));
        status = status.max(TROUBLE);
    }
    // Dropping the app cancels its jobs. One may be running a program, which it has to end first.
    drop(app);
    jobs.into_iter().for_each(|job| _ = job.join());
    Ok(status)
}

/// Takes over the terminal. Its keys and every way of ending then arrive as events.
pub fn open_screen(words: &Words) -> Result<(Inbox, Receiver<Event>, Screen)> {
    let (inbox, events) = mpsc::channel();
    input::endings(&inbox)?;
    let screen = Screen::open(inbox.clone()).map_err(|_| anyhow!(say!(words, "no-terminal")))?;
    input::keys(inbox.clone());
    Ok((inbox, events, screen))
}

/// Picks the language and the theme. Flags win over the environment, and that wins over the saved settings.
pub fn look(words: Words, flags: Appearance, preferences: &Preferences) -> (Words, ThemeName) {
    let wants_no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let environment = Appearance { theme: wants_no_colour.then_some(ThemeName::Mono), language: None };
    let Appearance { theme, language } = flags.or(environment).or(preferences.look);
    let words = language.filter(|&language| language != words.language).map_or(words, Words::new);
    (words, theme.unwrap_or_default())
}

pub fn prepare(
    state_folder: &mut StateFolder,
    words: Words,
    opening: Opening,
    flags: Appearance,
) -> Result<App> {
    let mut app = restore(state_folder, words, flags);
    let warning = app.notice.take();
    open(&mut app, opening)?;
    app.notice = warning.or(app.notice);
    if state_folder.take_unfinished() {
        app.warn_too(say!(app.words, "left-unfinished"));
    }
    Ok(app)
}

fn restore(state_folder: &mut StateFolder, words: Words, flags: Appearance) -> App {
    let stored = state_folder.preferences();
    let is_damaged = stored.is_none();
    let preferences = stored.unwrap_or_default();
    let (words, theme) = look(words, flags, &preferences);
    let mut warnings = Vec::new();
    if is_damaged && let Ok(path) = state_folder.set_aside_settings() {
        warnings.push(say!(words, "settings-set-aside", file = full_name(&path)));
    }
    let tabs = PerKind::new(|kind| state_folder.load(&words, kind, &mut warnings));
    let mut app = App::new(words, theme, preferences, tabs);
    app.has_block_elements = std::env::var_os("TERM").is_none_or(|name| name != "linux");
    if !warnings.is_empty() {
        app.warn(warnings.join("\n"));
    }
    app
}

fn open(app: &mut App, opening: Opening) -> Result<()> {
    match opening {
        Opening::AsLeft => Ok(()),
        Opening::Quiz(plan) => quiz::start(app, plan).map_err(Error::msg),
        Opening::Finding(finding, retry) => lesson::show_finding(app, finding, retry).map_err(Error::msg),
        Opening::Lesson { file, step, steps } => {
            match file {
                Some(path) => {
                    lessons::present(app, Source::read(&app.words, &path, Limits::EDITOR)?, ordinary(&path))?
                }
                None => lesson::present(app, WORKSHOP.into(), Origin::Workshop).map_err(Error::msg)?,
            }
            if let Some(presentation) = app.presentation.as_ref().filter(|_| !steps.is_empty()) {
                let numbers = lessons::step_numbers(&app.words, &presentation.lesson, steps)?;
                lesson::present_only(app, &numbers);
            }
            step.map_or(Ok(()), |step| lesson::start_at(app, step)).map_err(Error::msg)
        }
        Opening::Tab { kind, file, options } => {
            app.preferences.tab = kind;
            let Some(path) = file else { return puzzles::reshape(app, &options).map_err(Error::msg) };
            effects::open(app, &Source::read(&app.words, &path, Limits::EDITOR)?, ordinary(&path), &options)
        }
    }
}

/// The path, if it names an ordinary file. A pipe can be read only once, and never saved to.
fn ordinary(path: &Path) -> Option<&Path> {
    Some(path).filter(|path| path.is_file() && !files::is_standard_input(path))
}
