//! What `check sudoku` says beyond the verdict: the solutions, the level and the steps.

use std::io;

use clap::ArgMatches;
use serde_json::{Value, json};

use super::rows;
use crate::notation::Page;
use crate::notation::sudoku::Sheet;
use crate::rules::sudoku::{
    Board, Candidate, Level, Need, PatternKind, Single, Solutions, Solved, Step, steps,
};
use crate::shell::check::from_one;
use crate::shell::check::output::Output;
use crate::wording::{Links, Wording, Words, capitalised, say};

#[derive(Clone, Copy)]
pub struct Asked {
    solutions: bool,
    level: bool,
    steps: bool,
}

impl Asked {
    pub fn by(flags: &ArgMatches) -> Self {
        let steps = flags.get_flag("steps");
        Self { solutions: flags.get_flag("solutions"), level: flags.get_flag("level") || steps, steps }
    }

    pub fn needs_solver(self) -> bool {
        self.solutions || self.level
    }
}

pub fn report(output: &mut Output, page: &Page<Sheet>, asked: Asked) -> io::Result<()> {
    let (words, sheet, board) = (output.words, &page.puzzle, &page.puzzle.board);
    let (solved, steps) = solve(output, board, asked);
    let notes = [
        asked.solutions.then(|| word(&solved).to_owned()),
        asked.level.then(|| solved.level.map_or_else(|| words.no_level(&solved), |it| it.name().into())),
    ];
    output.verdict(
        board.is_valid(),
        &Vec::from_iter(notes.into_iter().flatten()),
        || json(board, &solved, &steps, asked),
        |words| explain(words, sheet, &solved),
    )?;
    if asked.steps && !output.options.json && matches!(solved.solutions, Solutions::One(_)) {
        if !page.title.is_empty() {
            output.line(&format!("      {}", page.title))?;
        }
        for (number, step) in (1..).zip(&steps) {
            output.line(&format!("{number:4}. {}", capitalised(&words.step(sheet, step, Links::Named))))?;
        }
        if steps.iter().filter_map(Step::places).count() < board.blanks().count() {
            output.line(&format!("      {}", say!(words, "steps-unfinished")))?;
        }
    }
    output.flush_if_watched()
}

/// Each detail takes a search of its own, so it is sought only to be shown.
fn solve(output: &Output, board: &Board, asked: Asked) -> (Solved, Vec<Step>) {
    let give_up = &output.showing_progress();
    // A quick search never asks.
    give_up();
    let mut solved = Solved::count(board, give_up);
    if output.options.json || output.options.explain {
        solved.blame(board, give_up);
    }
    if asked.level {
        solved.rate(board, give_up);
    }
    let steps = match &solved.solutions {
        Solutions::One(solution) if asked.steps => steps(board, solution, give_up),
        _ => Vec::new(),
    };
    (solved, steps)
}

fn word(solved: &Solved) -> &'static str {
    match solved.solutions {
        Solutions::None => "none",
        Solutions::One(_) => "one",
        Solutions::Many(..) => "many",
        Solutions::Undecided => "undecided",
    }
}

/// `solutions` comes with a level too, as it says why there is none.
fn json(board: &Board, solved: &Solved, steps: &[Step], asked: Asked) -> Value {
    let mut fields = super::json(board);
    fields["solutions"] = word(solved).into();
    if asked.solutions {
        fields["solution"] = solved.solutions.example().map(rows).into();
    }
    if let Some(culprits) = &solved.culprits {
        fields["culprits"] = json!(from_one(&culprits.cells));
        fields["culprits_minimal"] = json!(culprits.minimal);
    }
    if asked.level {
        fields["level"] = solved.level.map(Level::name).into();
    }
    if asked.steps {
        fields["steps"] = steps.iter().map(step_json).collect();
    }
    fields
}

fn step_json(step: &Step) -> Value {
    let triple = |(cell, value): Candidate| json!([cell.row + 1, cell.column + 1, value]);
    let mut fields = json!({ "technique": technique(step) });
    match step.places() {
        Some(placed) => fields["places"] = triple(placed),
        None => fields["removes"] = step.removes().iter().copied().map(triple).collect(),
    }
    if let Step::Chain(chain) = step {
        fields["chain"] = chain.placements().map(triple).collect();
    }
    fields
}

fn technique(step: &Step) -> &'static str {
    match step {
        Step::Single(Single { need: Need::ValueFor(_), .. }) => "naked_single",
        Step::Single(Single { need: Need::PlaceFor(..), .. }) => "hidden_single",
        Step::Pattern(pattern) => match pattern.kind {
            PatternKind::Locked(_) => "locked",
            PatternKind::NakedPair => "naked_pair",
            PatternKind::HiddenPair => "hidden_pair",
        },
        Step::Chain(_) => "chain",
        Step::Solution(_) => "solution",
    }
}

fn explain(words: &Words, sheet: &Sheet, solved: &Solved) -> String {
    let solutions = format!("{} {}.", say!(words, "solutions"), words.solutions(solved));
    let mut sentences = vec![sheet.explanation(words), solutions];
    sentences.extend(solved.culprits.iter().map(|culprits| words.culprits(culprits, usize::MAX)));
    sentences.join(" ")
}
