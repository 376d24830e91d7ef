//! Puts the editor together: the restored tabs, what the arguments ask for, and the threads around it.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::mpsc;

use anyhow::{Result, anyhow, bail};

use super::autosave::Autosaver;
use super::files::{self, Source};
use super::session::{Event, Session};
use super::solver::Solver;
use super::store::{Found, Store};
use super::terminal::Screen;
use super::{complain, effects, watch};
use crate::app::document::Document;
use crate::app::editor::Editor;
use crate::app::presentation::workshop;
use crate::app::settings::{Settings, ThemeName};
use crate::app::{App, Autosave};
use crate::kinds::{Kind, Puzzle};
use crate::notation::sudoku::{Alphabet, Sheet};
use crate::notation::{Cause, Limits};
use crate::rules::sudoku::Board;
use crate::wording::{Words, say};

pub enum Opening {
    AsLeft,
    Tab { kind: Kind, file: Option<PathBuf>, options: crate::notation::ReadOptions },
    Lesson(Option<PathBuf>),
}

/// Runs the editor, and returns the exit status.
pub fn edit(words: Words, opening: Opening, flags: Settings) -> Result<u8> {
    if !io::stdout().is_terminal() {
        bail!(say!(words, "no-terminal"));
    }
    let mut store = Store::new();
    let mut app = restore(&mut store, words, &opening, flags);
    open(&mut app, opening)?;

    let (sender, events) = mpsc::channel();
    watch::endings(&sender)?;
    let screen = Screen::open(sender.clone()).map_err(|_| anyhow!(say!(app.words, "no-terminal")))?;
    watch::keys(sender.clone());
    let (solver, autosaver) = (Solver::start(sender.clone()), Autosaver::start(store, sender));
    let status = Session { app: &mut app, events: &events, solver, autosaver, screen }.run();

    // The last write comes after the last frame, so its failure has not been shown.
    let failure = events
        .try_iter()
        .find_map(|event| if let Event::AutosaveFailed(error) = event { Some(error) } else { None });
    if let Some(error) = failure.filter(|_| app.autosave == Autosave::Works) {
        complain(&say!(app.words, "autosave-failed", reason = app.words.io_error(&error)));
    }
    Ok(status)
}

fn restore(store: &mut Store, words: Words, opening: &Opening, flags: Settings) -> App {
    let remembered = store.preferences();
    let wants_no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let environment = Settings { theme: wants_no_colour.then_some(ThemeName::Mono), language: None };
    let Settings { theme, language } = flags.or(environment).or(remembered.settings);
    let words = language.filter(|&language| language != words.language).map_or(words, Words::new);

    let mut warnings = Vec::new();
    let tabs = [0, 1, 2].map(|nth| Kind::ALL[nth]).map(|kind| match store.load(kind) {
        Ok(Found::Work(work)) => Editor::restore(work),
        Ok(Found::SetAside(path)) => {
            warnings.push(say!(
                words,
                "autosave-set-aside",
                tab = words.tab(kind),
                file = files::name(&path)
            ));
            Editor::example(kind)
        }
        // If the folder is at fault, the first write will say so.
        Ok(Found::Nothing) | Err(_) => Editor::example(kind),
    });
    let tab =
        if let Opening::Tab { kind, .. } = opening { *kind } else { remembered.tab.unwrap_or(Kind::Sudoku) };
    let mut app = App::new(words, theme.unwrap_or_default(), tabs, tab);
    if !warnings.is_empty() {
        app.warn(warnings.join("\n"));
    }
    app
}

fn open(app: &mut App, opening: Opening) -> Result<()> {
    // A pipe can be read once, and never saved to.
    let read = |path: PathBuf| {
        let source = Source::read(&app.words, &path, Limits::EDITOR);
        source.map(|source| {
            (source, Some(path).filter(|path| path.is_file() && !files::is_standard_input(path)))
        })
    };
    match opening {
        Opening::AsLeft => {}
        Opening::Lesson(None) => app.present(workshop(), None),
        Opening::Lesson(Some(path)) => {
            let (source, path) = read(path)?;
            app.present(effects::read_lesson(&app.words, &source)?, path.as_deref().map(files::resolved));
        }
        Opening::Tab { kind, file: Some(path), options } => {
            let (source, path) = read(path)?;
            let document = effects::document(&app.words, &source, path.as_deref(), kind, &options)?;
            app.editor_mut().load(document);
        }
        Opening::Tab { options, .. } => {
            let Some(shape) = options.sudoku.shape() else { return Ok(()) };
            if shape.side() > Limits::EDITOR.sudoku_side {
                bail!(app.words.cause(&Cause::SideLimit(Limits::EDITOR.sudoku_side)));
            }
            if !matches!(app.editor().puzzle(), Puzzle::Sudoku(sheet) if sheet.board.shape() == shape) {
                app.editor_mut()
                    .load(Document::of(Puzzle::Sudoku(Sheet::new(Board::empty(shape), Alphabet::Digits))));
            }
        }
    }
    Ok(())
}
