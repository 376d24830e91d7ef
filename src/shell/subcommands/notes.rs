//! `rulebench notes`: a second window, which follows a lesson through the state folder.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use crossterm::event::Event::Key as KeyEvent;

use crate::app::commands::{Key, QUIT};
use crate::app::lesson::Prompter;
use crate::app::lesson::clock::now;
use crate::app::lesson::progress::Address;
use crate::app::settings::Appearance;
use crate::notation::lesson::Lesson;
use crate::shell::effects::lessons;
use crate::shell::events::{Event, Inbox};
use crate::shell::storage::file_watch::FileWatch;
use crate::shell::storage::files::{self, Source};
use crate::shell::storage::state_folder::StateFolder;
use crate::shell::storage::state_folder::presenters::Presenters;
use crate::shell::terminal::screen::{self, Surface};
use crate::shell::terminal::{input, start};
use crate::view::draw_prompter;
use crate::wording::{Words, say};

/// Which lesson to follow.
enum Choice {
    WhicheverRuns,
    /// The path as the user has named it. Its links are not resolved, as they may later lead to another file.
    OnlyThisOne(PathBuf),
}

struct Follower {
    presenters: Presenters,
    words: Words,
    flags: Appearance,
    choice: Choice,
    /// The address of the lesson that the prompter shows.
    address: Address,
    /// The lesson and the step to show while no lesson is running: the last one that can be started again,
    /// which a quiz cannot.
    resting: (Address, usize),
    progress_watch: FileWatch,
    lesson_watch: FileWatch,
    prompter: Prompter,
}

/// Returns the exit status.
pub fn run(words: Words, file: Option<PathBuf>, flags: Appearance) -> Result<u8> {
    screen::require(&words)?;
    let mut state_folder = StateFolder::of_user();
    let preferences = state_folder.preferences().unwrap_or_default();
    let (words, theme) = start::look(words, flags, &preferences);
    let (choice, address) = match &file {
        Some(path) => (Choice::OnlyThisOne(files::absolute(path)), Address::File(files::resolved(path))),
        None => (Choice::WhicheverRuns, Address::Workshop),
    };
    let step = address.name().and_then(|name| preferences.places.get(&name).copied()).unwrap_or(1);
    let prompter = Prompter::new(read(&words, &address)?, step);
    let progress_file = state_folder.presenters.file().with_context(|| say!(words, "no-state-folder"))?;

    let (inbox, events, mut screen) = start::open_screen(&words)?;
    let mut progress_watch = FileWatch::default();
    progress_watch.follow(&words, Some(&progress_file), &inbox)?;
    let mut follower = Follower {
        presenters: state_folder.presenters,
        words,
        flags,
        choice,
        resting: (address.clone(), step),
        address,
        progress_watch,
        lesson_watch: FileWatch::default(),
        prompter,
    };
    follower.catch_up(&inbox);
    loop {
        let Follower { words, prompter, .. } = &mut follower;
        let drawn = screen.draw(|buffer| {
            prompter.scroll = draw_prompter(prompter, words, theme, now(), buffer);
            buffer.area.as_position()
        });
        if drawn.is_err() {
            return Ok(input::HUNG_UP);
        }
        let patience = prompter.next_tick(now()).map_or(Duration::MAX, Duration::from_secs);
        match events.recv_timeout(patience) {
            Ok(Event::Terminal(KeyEvent(event))) => match Key::of(event) {
                Some(key) if QUIT.contains(&key.in_lower_case()) => return Ok(0),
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

fn read(words: &Words, address: &Address) -> Result<Lesson> {
    let source = match address {
        Address::Workshop => lessons::workshop(),
        Address::File(path) => Source::read_file(words, path)?,
        Address::Text(text) => Source { text: text.clone(), ..Source::default() },
    };
    lessons::read(words, &source)
}

impl Follower {
    /// Reads the progress and the lesson again. On an error, the last good version stays, with a warning.
    fn catch_up(&mut self, inbox: &Inbox) {
        self.prompter.warning = self.read_news(inbox).err().map(|error| error.to_string());
    }

    fn read_news(&mut self, inbox: &Inbox) -> Result<()> {
        self.prompter.progress = None;
        self.progress_watch.renew(&self.words, inbox)?;
        self.lesson_watch.renew(&self.words, inbox)?;
        let running = self.presenters.follow(inbox);
        let (wanted, path) = match &self.choice {
            Choice::OnlyThisOne(path) => (Address::File(files::resolved(path)), Some(path.clone())),
            Choice::WhicheverRuns => {
                let wanted = running.first().map_or(&self.resting.0, |progress| &progress.lesson);
                (wanted.clone(), wanted.path().map(PathBuf::from))
            }
        };
        // A file that cannot be read now is watched too.
        self.lesson_watch.follow(&self.words, path.as_deref(), inbox)?;
        if wanted != self.address {
            self.prompter = Prompter::new(read(&self.words, &wanted)?, self.resting.1);
            self.address = wanted;
        }
        if let Some(progress) = running.into_iter().find(|progress| progress.lesson == self.address) {
            if self.flags.language.is_none() && self.words.language != progress.language {
                self.words = Words::new(progress.language);
            }
            if progress.lesson.name().is_some() {
                self.resting = (progress.lesson.clone(), progress.step);
            }
            self.prompter.follow(progress);
        }
        // Only a file can change under the same address.
        if self.address.path().is_some() {
            self.prompter.lesson = read(&self.words, &self.address)?;
        }
        Ok(())
    }
}
