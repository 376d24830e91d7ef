//! `rulebench notes`: a second window, which follows a lesson through the state folder.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use crossterm::event::Event::Key as KeyEvent;

use super::events::{Event, Inbox};
use super::file_watch::FileWatch;
use super::files::{self, Source};
use super::stage::Stage;
use super::store::Store;
use super::{lessons, start, terminal, watch};
use crate::app::commands::{Key, QUIT};
use crate::app::lesson::Prompter;
use crate::app::lesson::progress::{WORKSHOP_NAME, now};
use crate::app::settings::Settings;
use crate::notation::lesson::Lesson;
use crate::view::draw_prompter;
use crate::wording::{Words, say};

/// Which lesson to follow.
enum Choice {
    WhicheverRuns,
    OnlyThisOne,
}

struct Follower {
    stage: Stage,
    words: Words,
    flags: Settings,
    choice: Choice,
    /// Of the prompter's lesson.
    name: String,
    lesson_watch: FileWatch,
    prompter: Prompter,
}

/// Returns the exit status.
pub fn run(words: Words, file: Option<PathBuf>, flags: Settings) -> Result<u8> {
    terminal::require(&words)?;
    let mut store = Store::of_user();
    let preferences = store.preferences();
    let (words, theme) = start::look(words, flags, &preferences);
    let (choice, name) = match &file {
        Some(path) => (Choice::OnlyThisOne, files::resolved(path).to_string_lossy().into_owned()),
        None => (Choice::WhicheverRuns, WORKSHOP_NAME.into()),
    };
    let step = preferences.places.get(&name).copied().unwrap_or(1);
    let prompter = Prompter::new(read(&words, file.as_deref())?, step);
    let progress_file = store.stage.file().with_context(|| say!(words, "no-state-folder"))?;

    let (inbox, events, mut screen) = start::open_screen(&words)?;
    let mut progress_watch = FileWatch::default();
    progress_watch.follow(&words, Some(&progress_file), &inbox)?;
    let mut follower = Follower {
        stage: store.stage,
        words,
        flags,
        choice,
        name,
        lesson_watch: FileWatch::default(),
        prompter,
    };
    follower.catch_up(&inbox);
    loop {
        let Follower { words, prompter, .. } = &mut follower;
        if screen
            .draw(|buffer| prompter.scroll = draw_prompter(prompter, words, theme, now(), buffer))
            .is_err()
        {
            return Ok(watch::HUNG_UP);
        }
        let patience = prompter.next_tick(now()).map_or(Duration::MAX, Duration::from_secs);
        match events.recv_timeout(patience) {
            Ok(Event::Terminal(KeyEvent(event))) => match Key::of(event) {
                Some(key) if QUIT.contains(&key) => return Ok(0),
                Some(key) => prompter.press(key, words),
                None => {}
            },
            Ok(Event::FileChanged) => follower.catch_up(&inbox),
            #[cfg(unix)]
            Ok(Event::Redraw) => _ = screen.clear(),
            Ok(Event::End(status)) => return Ok(status),
            _ => {}
        }
    }
}

/// Without a path it is the workshop.
fn read(words: &Words, path: Option<&Path>) -> Result<Lesson> {
    let source = path.map_or_else(|| Ok(lessons::workshop()), |path| Source::read_file(words, path))?;
    lessons::read(words, &source)
}

fn path_of(name: &str) -> Option<&Path> {
    (name != WORKSHOP_NAME).then(|| Path::new(name))
}

impl Follower {
    /// On an error, the last good version stays.
    fn catch_up(&mut self, inbox: &Inbox) {
        self.prompter.warning = self.read_news(inbox).err().map(|error| error.to_string());
    }

    fn read_news(&mut self, inbox: &Inbox) -> Result<()> {
        self.prompter.progress = None;
        if let Some(progress) = self.stage.follow(inbox) {
            if matches!(self.choice, Choice::WhicheverRuns) && progress.lesson != self.name {
                self.prompter = Prompter::new(read(&self.words, path_of(&progress.lesson))?, progress.step);
                self.name = progress.lesson.clone();
            }
            if progress.lesson == self.name {
                if self.flags.language.is_none() && self.words.language != progress.language {
                    self.words = Words::new(progress.language);
                }
                self.prompter.follow(progress);
            }
        }
        self.lesson_watch.follow(&self.words, path_of(&self.name), inbox)?;
        self.prompter.lesson = read(&self.words, path_of(&self.name))?;
        Ok(())
    }
}
