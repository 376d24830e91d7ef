//! What `check sudoku` says beyond the verdict: the solutions, the level and the steps.

use std::io;

use clap::ArgMatches;

use super::json::{BoardFields, BoardRows, SolvedFields, StepFields};
use crate::notation::Titled;
use crate::notation::sudoku::Sheet;
use crate::rules::sudoku::{Board, BoxShape, Level, Solutions, Solved, SolvingStep, steps};
use crate::shell::parallel::in_order;
use crate::shell::subcommands::check::output::{Output, Verdicts};
use crate::shell::subcommands::check::{Abort, CheckOrder, counted_from_one};
use crate::wording::{Links, Wording, Words, capitalised, say};

/// A small board is solved in less time than it takes to hand it to another thread, so up to this many go
/// together.
const LARGEST_BATCH: usize = 64;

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

/// Reports the boards up to the first that cannot be read.
pub fn report_all(
    output: &mut Output,
    pages: impl Iterator<Item = Result<Titled<Sheet>, Abort>>,
    asked: Asked,
) -> Result<(), Abort> {
    let words = output.words;
    let options = output.options;
    let mut unreadable = None;
    let pages = pages.map_while(|page| page.map_err(|stop| unreadable = Some(stop)).ok());
    let report_batch = |pages: Vec<Titled<Sheet>>, give_up: &dyn Fn() -> bool| {
        let mut verdicts = Verdicts::new(words, options);
        pages.iter().try_for_each(|page| report(&mut verdicts, page, asked, give_up)).map(|()| verdicts)
    };
    in_order(batches(pages), report_batch, |done| {
        done.map_or(Ok(()), |verdicts| output.append(verdicts?)).inspect(|()| output.show_progress())
    })?;
    unreadable.map_or(Ok(()), Err)
}

/// Groups the boards into batches. The first batches are small, so that even a few hard boards keep all cores
/// busy. A large board ends its batch.
fn batches(pages: impl Iterator<Item = Titled<Sheet>>) -> impl Iterator<Item = Vec<Titled<Sheet>>> {
    let mut pages = pages.fuse();
    (1..).map_while(move |nth: usize| {
        let mut batch = Vec::new();
        for page in pages.by_ref().take(nth.div_ceil(4).min(LARGEST_BATCH)) {
            let is_large = page.puzzle.board.side() > BoxShape::CLASSIC.side();
            batch.push(page);
            if is_large {
                break;
            }
        }
        (!batch.is_empty()).then_some(batch)
    })
}

fn report(
    verdicts: &mut Verdicts,
    page: &Titled<Sheet>,
    asked: Asked,
    give_up: &dyn Fn() -> bool,
) -> io::Result<()> {
    let words = verdicts.words;
    let sheet = &page.puzzle;
    let board = &sheet.board;
    let (solved, steps) = solve(board, asked, verdicts.options, give_up);
    let notes = [
        asked.solutions.then(|| word(&solved).to_owned()),
        asked.level.then(|| solved.level.map_or_else(|| words.no_level(&solved), |it| it.name().into())),
    ];
    verdicts.add(
        board.is_valid(),
        &Vec::from_iter(notes.into_iter().flatten()),
        || json(board, &solved, &steps, asked),
        |words| explain(words, sheet, &solved),
    )?;
    if asked.steps && !verdicts.options.json && matches!(solved.solutions, Solutions::One(_)) {
        if !page.title.is_empty() {
            verdicts.line(&format!("      {}", page.title));
        }
        for (number, step) in (1..).zip(&steps) {
            verdicts.line(&format!("{number:4}. {}", capitalised(&words.step(sheet, step, Links::Named))));
        }
        if !are_complete(&steps, board) {
            verdicts.line(&format!("      {}", say!(words, "steps-unfinished")));
        }
    }
    Ok(())
}

fn are_complete(steps: &[SolvingStep], board: &Board) -> bool {
    steps.iter().filter_map(SolvingStep::places).count() == board.blanks().count()
}

/// Counts the solutions. Culprits, level and steps each take another search, so they are sought only if they
/// are going to be shown.
fn solve(
    board: &Board,
    asked: Asked,
    options: &CheckOrder,
    give_up: &dyn Fn() -> bool,
) -> (Solved, Vec<SolvingStep>) {
    let mut solved = Solved::search(board, give_up);
    if options.json || options.explain {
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

fn json<'a>(board: &'a Board, solved: &'a Solved, steps: &[SolvingStep], asked: Asked) -> SolvedFields<'a> {
    let chains = || steps.iter().filter(|step| matches!(step, SolvingStep::Chain(_))).count();
    let is_solved = matches!(solved.solutions, Solutions::One(_)) && are_complete(steps, board);
    SolvedFields {
        board: BoardFields::of(board),
        solutions: word(solved),
        solution: asked.solutions.then(|| solved.solutions.example().map(BoardRows)),
        culprits: solved.culprits.as_ref().map(|culprits| counted_from_one(&culprits.cells)),
        culprits_minimal: solved.culprits.as_ref().map(|culprits| culprits.minimal),
        level: asked.level.then(|| solved.level.map(Level::name)),
        chains: asked.steps.then(|| is_solved.then(chains)),
        steps: asked.steps.then(|| steps.iter().map(StepFields::of).collect()),
    }
}

fn explain(words: &Words, sheet: &Sheet, solved: &Solved) -> String {
    let solutions = format!("{} {}.", say!(words, "solutions"), words.solutions(solved));
    let mut sentences = vec![sheet.explanation(words), solutions];
    sentences.extend(solved.culprits.iter().map(|culprits| words.culprits(culprits, usize::MAX)));
    sentences.join(" ")
}
