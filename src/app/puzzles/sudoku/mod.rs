//! Setting and solving a Sudoku.

mod hint;
mod making;
mod solving;
mod typing;
mod workings;

use crossterm::event::KeyCode::{self, Backspace, Delete, End, Enter, Home};
use serde::{Deserialize, Serialize};

pub use hint::Advice;
pub use making::maker;
pub use solving::SolverStatus;
pub use workings::Workings;

use super::grid::Direction::{self, Down, Left, Right, Up};
use super::grid::{next_after, typed_size, within};
use super::{Backend, Detail, Edit, Maker, Own, Scope, Sought};
use crate::app::commands::Key::{Ctrl, Plain};
use crate::app::commands::{Argument, CommandTable, KeyHint, commands, ctrl, key};
use crate::app::task::{Job, Stop};
use crate::app::{Answer, App, Outcome};
use crate::notation::Limits;
use crate::notation::kinds::Variant;
use crate::notation::sudoku::{Alphabet, Options, Sheet};
use crate::rules::Cell;
use crate::rules::sudoku::{Board, BoxShape, Conflict, Recipe, Redundant, Solutions, Solved, Symmetry};
use crate::wording::{Words, say};
use solving::Solving;
use typing::Typed;

/// What a symbol becomes when it is typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pen {
    #[default]
    Ink,
    Pencil,
}

/// What a command has put on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aid {
    Solution,
    /// How many solutions there are. Only a slide needs this aid, as the editor always says that.
    Solutions,
    Clues,
    /// A hint, with the sheet that it was given for.
    Hint(Advice, Box<Sheet>),
}

#[derive(Default)]
pub struct State {
    pub pen: Pen,
    /// The symmetry that the setter wants the clues to have.
    pub symmetry: Symmetry,
    pub aid: Option<Aid>,
    pub conflicts: Vec<Conflict>,
    solving: Option<Solving>,
    /// The last key, if it was typed into a cell.
    typed: Option<Typed>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Whether the cursor moves on after each symbol.
    advance: bool,
}

impl Backend for Sheet {
    type Cursor = Cell;
    type State = State;
    type Settings = Settings;
    type Workings = Workings;

    const COMMANDS: CommandTable<Own<Self>> = commands! {
        Own, on Tab | WhatIf => {
            "advance", "do-advancing", [ctrl('a')], advance, hint "hint-advance" if is_empty;
        }
        Own, on Tab => {
            "lock", "do-lock", [ctrl('l')], lock, ranks Vital, hint "hint-lock" if |app| !is_empty(app) && !is_being_solved(app);
        }
        Own, on WhatIf => {
            "lock", "do-lock", [], lock;
        }
        Own, on Tab | WhatIf => {
            "symmetric", "do-symmetric", [], symmetric;
            "partner", "do-partner", [key('%')], partner, ranks Vital, hint "hint-partner" if is_set_symmetrically;
            "restart", "do-restart", [], restart;
            "notes", "do-notes", [key('/')], notes, ranks Vital, hint "hint-notes" if is_being_solved;
            "hint", "do-hint", [key('+')], hint::ask, ranks Vital, hint "hint-hint" if is_being_solved;
        }
        Own, on Tab | PuzzleStep | WhatIf, works if may_tell => {
            "candidates", "do-candidates", [key('*')], candidates, hint "hint-candidates" if |app| app.scene().has_cursor() && is_being_solved(app);
        }
        Cursor, on Tab | WhatIf => {
            "left", "do-left", [Plain(KeyCode::Left), key('h')], |edit| step(edit, Left, 1), hint "hint-move";
            "down", "do-down", [Plain(KeyCode::Down), key('j')], |edit| step(edit, Down, 1), hint "hint-move";
            "up", "do-up", [Plain(KeyCode::Up), key('k')], |edit| step(edit, Up, 1), hint "hint-move";
            "right", "do-right", [Plain(KeyCode::Right), key('l')], |edit| step(edit, Right, 1), hint "hint-move";
            "box-left", "do-box-left", [Ctrl(KeyCode::Left)], |edit| jump(edit, Left), help "hint-box";
            "box-down", "do-box-down", [Ctrl(KeyCode::Down)], |edit| jump(edit, Down), help "hint-box";
            "box-up", "do-box-up", [Ctrl(KeyCode::Up)], |edit| jump(edit, Up), help "hint-box";
            "box-right", "do-box-right", [Ctrl(KeyCode::Right)], |edit| jump(edit, Right), help "hint-box";
            "empty", "do-next-empty", [Plain(Enter)], next_empty;
            "home", "do-start", [Plain(Home)], |edit| step(edit, Left, edit.puzzle.board.side());
            "end", "do-end", [Plain(End)], |edit| step(edit, Right, edit.puzzle.board.side());
        }
        Edit, on Tab | WhatIf => {
            "erase", "do-erase-cell", [Plain(Delete), key('.')], typing::erase;
            "space", "do-space", [key(' ')], typing::space;
            "erase-back", "do-erase-last", [Plain(Backspace)], typing::erase_back;
        }
        Own, on Tab | PuzzleStep | WhatIf, works if may_tell => {
            "solution", "do-show-solution", [ctrl('t')], solving::show_solution, is ShowMore, hint "hint-solution" if |app| app.scene().has_cursor();
            "clues", "do-clues", [], |edit| solving::show(edit, Aid::Clues);
        }
        Own, on PuzzleStep => {
            "solutions", "do-count-solutions", [], |edit| solving::show(edit, Aid::Solutions);
        }
        Own, on Tab | WhatIf => {
            "adopt", "do-adopt", [], solving::adopt;
            "size", "do-board-size", [], size, takes Argument::Value(|words| say!(words, "prompt-board-size"));
        }
    };

    fn is_symbol(&self, key: char) -> bool {
        typing::value_of(self, key).is_some()
    }

    fn type_key(edit: &mut Edit<Self>, key: char) -> Outcome {
        typing::type_key(edit, key)
    }

    fn typing_hint(&self, state: &State, words: &Words) -> Option<KeyHint> {
        let action =
            if state.pen == Pen::Ink { say!(words, "hint-fill") } else { say!(words, "hint-pencil") };
        Some(KeyHint { keys: self.alphabet().range(self.board.side()), action })
    }

    fn go_to_fault(edit: &mut Edit<Self>) -> Outcome {
        let mut cells: Vec<_> = edit.puzzle.board.conflicts().into_iter().flat_map(|it| it.cells).collect();
        if cells.is_empty() && edit.puzzle.givens.is_some() {
            return Err(say!(edit.words, "no-conflict-but", valid = edit.words.no_conflict(&edit.puzzle)));
        } else if cells.is_empty() {
            cells = solving::culprits(edit);
        }
        if cells.is_empty() {
            cells = edit.state.symmetry.unpaired(&edit.puzzle.board);
        }
        if cells.is_empty()
            && edit.state.aid == Some(Aid::Clues)
            && let Some(Redundant::Clues(groups)) = edit.state.redundant()
        {
            cells = groups.concat();
        }
        let fault =
            next_after(edit.cursor, cells.into_iter()).ok_or_else(|| edit.words.no_conflict(&edit.puzzle))?;
        move_to(edit, fault)
    }

    fn is_sound(&self, stop: Stop) -> bool {
        self.board.is_valid() && matches!(Solved::search(self.puzzle(), stop).solutions, Solutions::One(_))
    }

    fn rating(&self, detail: Detail, words: &Words, stop: Stop) -> Option<String> {
        let mut solved = self.puzzle().is_valid().then(|| Solved::rated(self.puzzle(), stop))?;
        if detail == Detail::Full {
            solved.count_chains(self.puzzle(), stop);
        }
        Some(words.rating(&solved))
    }

    fn maker(&self, wish: &str, state: &State, words: &Words) -> Result<Maker, String> {
        let usual = Recipe { symmetry: state.symmetry, ..Recipe::any(self.board.shape()) };
        let recipe = making::wished(wish, usual, words)?;
        let alphabet = self.alphabet();
        maker(recipe, move |board| Self::locked(board, alphabet), words)
    }

    fn begin_new(edit: &mut Edit<Self>) -> Outcome {
        edit.state.pen = Pen::Ink;
        edit.settings.advance = false;
        edit.cursor = edit.puzzle.board.blanks().next().unwrap_or_default();
        edit.notice = Some(say!(edit.words, "made-new-sudoku"));
        Ok(())
    }

    fn reshaped(&self, options: &Options, words: &Words) -> Result<Option<Self>, String> {
        let other_shape = options.shape().filter(|&shape| shape != self.board.shape());
        other_shape.map(|shape| empty_sheet(Some(shape), words)).transpose()
    }

    fn refresh(&self, cursor: Cell, answer: Answer, state: &mut State) -> Option<Job> {
        state.aid.take_if(|aid| matches!(aid, Aid::Hint(_, sheet) if **sheet != *self));
        state.conflicts = self.board.conflicts();
        solving::refresh(self, cursor, answer, state)
    }

    fn work_out(&self, sought: Sought, stop: Stop) -> Workings {
        workings::work_out(self, sought, stop)
    }

    /// A valid board is printed as a puzzle to solve, unless its solution is on show.
    fn shows_answer(&self, state: &State) -> bool {
        !self.board.is_valid() || state.aid == Some(Aid::Solution)
    }

    fn put_away(state: &mut State) -> bool {
        state.typed = None;
        state.aid.take().is_some()
    }
}

fn is_empty(app: &App) -> bool {
    app.puzzle().and_then(Sheet::of).is_some_and(|sheet| sheet.board.filled().next().is_none())
}

fn is_being_solved(app: &App) -> bool {
    app.states.sudoku.pen == Pen::Pencil
        || app.puzzle().and_then(Sheet::of).is_some_and(|it| it.givens.is_some())
}

fn is_set_symmetrically(app: &App) -> bool {
    app.states.sudoku.symmetry != Symmetry::None && !is_being_solved(app)
}

fn move_to(edit: &mut Edit<Sheet>, cell: Cell) -> Outcome {
    let side = edit.puzzle.board.side();
    edit.cursor = within(cell, side, side);
    edit.state.typed = None;
    Ok(())
}

fn step(edit: &mut Edit<Sheet>, direction: Direction, steps: usize) -> Outcome {
    move_to(edit, direction.from(edit.cursor, steps))
}

fn jump(edit: &mut Edit<Sheet>, direction: Direction) -> Outcome {
    let shape = edit.puzzle.board.shape();
    step(edit, direction, if matches!(direction, Left | Right) { shape.columns() } else { shape.rows() })
}

fn next_empty(edit: &mut Edit<Sheet>) -> Outcome {
    let empty =
        next_after(edit.cursor, edit.puzzle.board.blanks()).ok_or_else(|| say!(edit.words, "board-full"))?;
    move_to(edit, empty)
}

fn advance(edit: &mut Edit<Sheet>) -> Outcome {
    let words = edit.words;
    edit.settings.advance = !edit.settings.advance;
    edit.notice = Some(if edit.settings.advance {
        say!(words, "cursor-advances")
    } else {
        say!(words, "cursor-stays")
    });
    Ok(())
}

fn lock(edit: &mut Edit<Sheet>) -> Outcome {
    let words = edit.words;
    let sheet = &mut edit.puzzle;
    let count = sheet.board.filled().count();
    if sheet.givens.take().is_some() {
        edit.notice = Some(say!(words, "unlocked"));
    } else if count == 0 {
        return Err(say!(words, "nothing-to-lock"));
    } else {
        sheet.givens = Some(sheet.board.clone());
        edit.settings.advance = false;
        edit.notice = Some(say!(words, "locked", count = count));
    }
    Ok(())
}

fn symmetric(edit: &mut Edit<Sheet>) -> Outcome {
    let words = edit.words;
    let is_on = edit.state.symmetry == Symmetry::None;
    edit.state.symmetry = if is_on { Symmetry::HalfTurn } else { Symmetry::None };
    edit.notice = Some(match edit.puzzle.givens {
        _ if !is_on => say!(words, "symmetry-off"),
        None => say!(words, "symmetry-on"),
        Some(_) => say!(words, "symmetry-on-locked"),
    });
    Ok(())
}

fn partner(edit: &mut Edit<Sheet>) -> Outcome {
    move_to(edit, Symmetry::HalfTurn.partner(edit.cursor, edit.puzzle.board.side()))
}

fn restart(edit: &mut Edit<Sheet>) -> Outcome {
    edit.puzzle.board = edit.puzzle.givens.clone().ok_or_else(|| say!(edit.words, "lock-first"))?;
    edit.puzzle.marks.clear();
    edit.scope = Scope::Replacement;
    Ok(())
}

fn notes(edit: &mut Edit<Sheet>) -> Outcome {
    edit.state.pen = if edit.state.pen == Pen::Ink { Pen::Pencil } else { Pen::Ink };
    edit.state.typed = None;
    Ok(())
}

/// Whether commands that give the answer away are offered. While editing they always are, as the verdict is
/// hidden there only for a moment.
fn may_tell(app: &App) -> bool {
    app.scene().has_cursor() || !app.answer().is_hidden()
}

fn candidates(edit: &mut Edit<Sheet>) -> Outcome {
    edit.needs_answer()?;
    let all = edit.puzzle.all_candidates();
    let before = std::mem::take(&mut edit.puzzle.marks);
    if before != all {
        edit.notice = (!before.is_empty()).then(|| say!(edit.words, "marks-filled"));
        edit.puzzle.marks = all;
    }
    edit.state.typed = None;
    Ok(())
}

/// Starts an empty board. The argument is its side, as `12` or `12x12`, or the rows and columns of a box.
fn size(edit: &mut Edit<Sheet>) -> Outcome {
    let shape = match typed_size(edit.argument).as_deref() {
        Some(&[side]) => BoxShape::usual(side),
        Some(&[rows, columns]) if rows == columns => BoxShape::usual(rows).or(BoxShape::new(rows, columns)),
        Some(&[rows, columns]) => BoxShape::new(rows, columns),
        _ => None,
    };
    if shape == Some(edit.puzzle.board.shape()) {
        return Err(say!(edit.words, "same-size"));
    }
    edit.puzzle = empty_sheet(shape, edit.words)?;
    edit.scope = Scope::NewPuzzle;
    Ok(())
}

fn empty_sheet(shape: Option<BoxShape>, words: &Words) -> Result<Sheet, String> {
    let limit = Limits::EDITOR.sudoku_side;
    let shape =
        shape.filter(|shape| shape.side() <= limit).ok_or_else(|| say!(words, "bad-side", limit = limit))?;
    Ok(Sheet::new(Board::empty(shape), Alphabet::Digits))
}
