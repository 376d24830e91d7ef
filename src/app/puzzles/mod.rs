//! The seam between the app and a puzzle. Each puzzle brings its own cursor, state, settings and commands.

pub mod dominoes;
mod grid;
pub mod sudoku;
pub mod triangles;
mod workings;

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use workings::{Sought, Workings, role_of_then};

use super::commands::{CommandTable, KeyHint};
use super::effect::Deferred;
use super::task::{self, Job, Stop};
use super::{Answer, App, Outcome};
use crate::notation::ReadOptions;
use crate::notation::kinds::{Puzzle, own_types, with_kind, with_puzzle};
use crate::rules::dice::Dice;
use crate::wording::{Wording, Words, say};

/// What a puzzle's own command does.
pub type Own<P> = fn(&mut Edit<P>) -> Outcome;

/// Makes a random puzzle, or says why it has found none. It gives `None` only if it was stopped.
pub type Maker = Box<dyn Fn(&mut Dice, Stop) -> Option<Result<Puzzle, String>> + Send>;

/// How much a rating says, and so how long it may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Quick,
    Full,
}

pub trait Backend: Wording {
    /// The user's place in the puzzle. Undo restores it together with the puzzle.
    type Cursor: Copy + Debug + Default;
    /// Modes, and what has been worked out about the puzzle on show. It is neither undone nor stored.
    type State: Default;
    /// What is remembered from one start to the next.
    type Settings: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned;
    /// What a printed picture needs that the view cannot read off the puzzle or its verdict.
    type Workings: Default;

    const COMMANDS: CommandTable<Own<Self>>;

    fn first_cursor(&self) -> Self::Cursor {
        Self::Cursor::default()
    }

    /// Whether a key types a symbol. Such a key types even if a command is bound to it.
    fn is_symbol(&self, _key: char) -> bool {
        false
    }

    /// Handles a symbol, or any other text key that no command is bound to.
    fn type_key(_edit: &mut Edit<Self>, _key: char) -> Outcome {
        Ok(())
    }

    fn typing_hint(&self, _state: &Self::State, _words: &Words) -> Option<KeyHint> {
        None
    }

    /// Refuses a pasted text that a file could hold as unfinished work, but that was hardly meant as a puzzle.
    fn check_paste(_text: &str, _words: &Words) -> Outcome {
        Ok(())
    }

    /// Takes the one puzzle that a pasted text holds.
    fn paste(edit: &mut Edit<Self>, pasted: Self, _text: &str) -> Outcome {
        edit.puzzle = pasted;
        edit.scope = Scope::Replacement;
        Ok(())
    }

    /// Moves the cursor to the next thing that is wrong.
    fn go_to_fault(edit: &mut Edit<Self>) -> Outcome;

    /// Whether the `failing` command skips this puzzle. Like `rating`, it may be slow, and its result means
    /// nothing if it was stopped.
    fn is_sound(&self, _stop: Stop) -> bool {
        self.holds() == Some(true)
    }

    /// What a collection's list says beside the verdict.
    fn rating(&self, _detail: Detail, _words: &Words, _stop: Stop) -> Option<String> {
        None
    }

    /// A maker of random puzzles of this one's size. `wish` is what was typed after `new`.
    fn maker(&self, wish: &str, state: &Self::State, words: &Words) -> Result<Maker, String>;

    /// Gets ready for a puzzle that the maker has just made.
    fn begin_new(edit: &mut Edit<Self>) -> Outcome {
        edit.notice = Some(say!(edit.words, "made-new"));
        Ok(())
    }

    /// An empty puzzle to start with, if the command line asks for another shape than this one has.
    fn reshaped(&self, _options: &Self::Options, _words: &Words) -> Result<Option<Self>, String> {
        Ok(None)
    }

    /// Brings the state up to date before a frame. Slow work goes into the job.
    fn refresh(&self, _cursor: Self::Cursor, _answer: Answer, _state: &mut Self::State) -> Option<Job> {
        None
    }

    fn work_out(&self, _sought: Sought, _stop: Stop) -> Self::Workings {
        Self::Workings::default()
    }

    /// Closes what a command has put on show, and returns whether there was anything to close.
    fn put_away(_state: &mut Self::State) -> bool {
        false
    }

    /// Whether a picture of the puzzle on show should include its answer, unless answers are hidden.
    fn shows_answer(&self, _state: &Self::State) -> bool {
        true
    }

    /// How many pieces a sequence has, which a lesson can show one by one.
    fn pieces(&self) -> usize {
        1
    }

    fn first_pieces(&self, _count: usize) -> Self {
        self.clone()
    }

    /// This sequence with `start` in place of its first `count` pieces.
    fn with_first_pieces(&self, _count: usize, start: &Self) -> Self {
        start.clone()
    }
}

/// Refuses any argument to `new`, for a puzzle that is made in only one way.
fn refuse_wish(wish: &str, words: &Words) -> Outcome {
    if wish.is_empty() { Ok(()) } else { Err(say!(words, "new-takes-nothing")) }
}

/// The settings of a puzzle that has none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NoSettings {}

own_types! {
    #[derive(Clone, Copy, Debug, Default)]
    pub struct Cursors(Backend::Cursor);
}

own_types! {
    #[derive(Default)]
    pub struct States(Backend::State);
}

own_types! {
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default)]
    pub struct OwnSettings(Backend::Settings);
}

impl Cursors {
    pub fn at_start_of(puzzle: &Puzzle) -> Self {
        let mut cursors = Self::default();
        with_puzzle!(puzzle, |it, cursor = [&mut cursors]| *cursor = it.first_cursor());
        cursors
    }
}

/// How much of the old puzzle an edit leaves.
#[derive(Clone, Copy)]
pub enum Scope {
    Small,
    /// The old puzzle goes on the shelf.
    Replacement,
    /// The old puzzle goes on the shelf, and the next save does not go to its file, unless that is a
    /// collection.
    NewPuzzle,
}

/// What a puzzle's command works on. The puzzle and the cursor are copies, so a refusal changes neither.
pub struct Edit<'a, P: Backend> {
    pub puzzle: P,
    pub cursor: P::Cursor,
    pub state: &'a mut P::State,
    pub settings: &'a mut P::Settings,
    pub words: &'a Words,
    pub answer: Answer,
    pub argument: &'a str,
    pub scope: Scope,
    pub notice: Option<String>,
    /// What the command still has to do in the app after the edit, such as opening a list to choose from.
    pub afterwards: Option<Deferred>,
}

impl<P: Backend> Edit<'_, P> {
    /// Refuses while the answer is hidden. Commands that would give it away call this first.
    pub fn needs_answer(&self) -> Outcome {
        if self.answer.is_hidden() { Err(say!(self.words, "reveal-first")) } else { Ok(()) }
    }
}

enum EditRequest<'a> {
    /// A command, by its index in the puzzle's table.
    Command {
        index: usize,
        argument: &'a str,
    },
    Type(char),
    Paste(Puzzle, &'a str),
    GoToFault,
    BeginNew,
}

fn act<P: Backend>(edit: &mut Edit<P>, action: &EditRequest) -> Outcome {
    match action {
        EditRequest::Command { index, .. } => {
            let (_, run) = &P::COMMANDS[*index];
            run(edit)
        }
        EditRequest::Type(key) => P::type_key(edit, *key),
        EditRequest::Paste(pasted, text) => {
            P::of(pasted).map_or(Ok(()), |it| P::paste(edit, it.clone(), text))
        }
        EditRequest::GoToFault => edit.needs_answer().and_then(|()| P::go_to_fault(edit)),
        EditRequest::BeginNew => P::begin_new(edit),
    }
}

/// Runs a request on a copy of the puzzle on show, and takes the result as one undo step.
fn edit(app: &mut App, action: EditRequest) -> Outcome {
    let puzzle = app.needed_puzzle()?.clone();
    let answer = app.answer();
    let mut cursors = app.cursors();
    let argument = if let EditRequest::Command { argument, .. } = action { argument } else { "" };
    let words = &app.words;
    let states = &mut app.states;
    let own_settings = &mut app.preferences.puzzles;
    let (puzzle, scope, notice, afterwards) = with_puzzle!(
        puzzle,
        |puzzle, cursor = [&mut cursors], state = [&mut states], settings = [&mut own_settings]| {
            let mut edit = Edit {
                puzzle,
                cursor: *cursor,
                state,
                settings,
                words,
                answer,
                argument,
                scope: Scope::Small,
                notice: None,
                afterwards: None,
            };
            act(&mut edit, &action)?;
            *cursor = edit.cursor;
            (Puzzle::from(edit.puzzle), edit.scope, edit.notice, edit.afterwards)
        }
    );
    app.change_puzzle(puzzle, cursors, scope);
    if let Some(notice) = notice {
        app.tell(notice);
    }
    afterwards.map_or(Ok(()), |go_on| go_on(app))
}

pub(super) fn run(app: &mut App, index: usize, argument: &str) -> Outcome {
    edit(app, EditRequest::Command { index, argument })
}

pub(super) fn type_key(app: &mut App, key: char) -> Outcome {
    edit(app, EditRequest::Type(key))
}

pub(super) fn paste(app: &mut App, pasted: Puzzle, text: &str) -> Outcome {
    edit(app, EditRequest::Paste(pasted, text))
}

pub(super) fn check_paste(app: &App, text: &str) -> Outcome {
    with_kind!(app.kind(), |P| P::check_paste(text, &app.words))
}

pub(super) fn go_to_fault(app: &mut App) -> Outcome {
    edit(app, EditRequest::GoToFault)
}

pub(super) fn is_symbol(puzzle: &Puzzle, key: char) -> bool {
    with_puzzle!(puzzle, |it| it.is_symbol(key))
}

pub(super) fn typing_hint(app: &App) -> Option<KeyHint> {
    let hint = with_puzzle!(app.puzzle()?, |it, state = [&app.states]| it.typing_hint(state, &app.words));
    hint.filter(|_| app.scene().has_cursor())
}

pub(super) fn is_sound(puzzle: &Puzzle, stop: Stop) -> bool {
    with_puzzle!(puzzle, |it| it.is_sound(stop))
}

pub(super) fn rating(puzzle: &Puzzle, detail: Detail, words: &Words, stop: Stop) -> Option<String> {
    with_puzzle!(puzzle, |it| it.rating(detail, words, stop))
}

pub(super) fn maker(app: &App, wish: &str) -> Result<Maker, String> {
    with_puzzle!(app.needed_puzzle()?, |it, state = [&app.states]| it.maker(wish, state, &app.words))
}

/// Makes a random puzzle like the one on show. If that is slow, `take` is called long after this returns.
pub(super) fn make_new(
    app: &mut App,
    wish: &str,
    take: impl Fn(&mut App, Puzzle) -> Outcome + 'static,
) -> Outcome {
    let maker = maker(app, wish)?;
    let make = move |stop: Stop| maker(&mut Dice::new(fastrand::u64(..)), stop);
    let take = move |app: &mut App, made: Result<Puzzle, String>| take(app, made?);
    task::try_at_once(app, task::USUAL_PATIENCE, say!(app.words, "making-new"), make, take)
}

pub(super) fn begin_new(app: &mut App) -> Outcome {
    edit(app, EditRequest::BeginNew)
}

pub fn reshape(app: &mut App, options: &ReadOptions) -> Outcome {
    let reshaped = with_puzzle!(app.tab().puzzle(), |it, options = [&options]| {
        it.reshaped(options, &app.words)?.map(Puzzle::from)
    });
    if let Some(puzzle) = reshaped {
        app.tab_mut().load(super::documents::Document::of(puzzle));
    }
    Ok(())
}

pub(super) fn refresh(app: &mut App) {
    let mut states = std::mem::take(&mut app.states);
    let job = app.puzzle().and_then(|puzzle| {
        with_puzzle!(puzzle, |it, cursor = [app.cursors()], state = [&mut states]| {
            it.refresh(cursor, app.answer(), state)
        })
    });
    app.states = states;
    app.jobs.extend(job);
}

/// Whether a picture of the puzzle on show should include its answer.
pub fn shows_answer(app: &App) -> bool {
    let shows = |puzzle: &Puzzle| with_puzzle!(puzzle, |it, state = [&app.states]| it.shows_answer(state));
    !app.answer().is_hidden() && app.puzzle().is_some_and(shows)
}

pub(super) fn put_away(app: &mut App) -> bool {
    with_kind!(app.kind(), |P, state = [&mut app.states]| P::put_away(state))
}
