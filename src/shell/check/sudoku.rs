use std::time::Instant;

use serde_json::{Value, json};

use super::output::Output;
use super::{Stop, from_one};
use crate::notation::Limits;
use crate::notation::sudoku::{Sheet, read};
use crate::rules::sudoku::{Board, Conflict, Culprits, Solutions, Unit, culprits, solutions};
use crate::shell::solver::TIME_LIMIT;
use crate::wording::{Words, say};

/// What `--solutions` adds.
struct Solved {
    solutions: Solutions,
    culprits: Option<Culprits>,
}

pub(super) fn judge(output: &mut Output, text: &str) -> Result<(), Stop> {
    let options = output.options;
    let max_side = if options.solutions { Solutions::MAX_SIDE } else { Limits::CHECK.sudoku_side };
    for sheet in read(text, options.shape, max_side) {
        let sheet = sheet?;
        let solved = options.solutions.then(|| solve(output, &sheet.board));
        let (board, solved) = (&sheet.board, solved.as_ref());
        output.verdict(
            board.is_valid(),
            solved.map(Solved::word),
            || json(board, solved),
            |words| explain(words, &sheet, solved),
        )?;
    }
    Ok(())
}

fn solve(output: &Output, board: &Board) -> Solved {
    let in_time = || {
        let due = Instant::now() + TIME_LIMIT;
        move || {
            let now = Instant::now();
            output.show_progress(now);
            now > due
        }
    };
    output.show_progress(Instant::now());
    let solutions = solutions(board, &in_time());
    let are_shown = output.options.json || output.options.explain;
    let culprits =
        (are_shown && solutions == Solutions::None && board.is_valid()).then(|| culprits(board, &in_time()));
    Solved { solutions, culprits }
}

impl Solved {
    fn word(&self) -> &'static str {
        match self.solutions {
            Solutions::None => "none",
            Solutions::One(_) => "one",
            Solutions::Many(..) => "many",
            Solutions::Undecided => "undecided",
        }
    }
}

fn json(board: &Board, solved: Option<&Solved>) -> Value {
    let rows = |board: &Board| json!(Vec::from_iter(board.rows()));
    let conflict = |Conflict { unit, value, cells }| {
        let (unit, index) = match unit {
            Unit::Row(index) => ("row", index),
            Unit::Column(index) => ("column", index),
            Unit::Box(index) => ("box", index),
        };
        json!({ "unit": unit, "index": index + 1, "value": value, "cells": from_one(&cells) })
    };
    let conflicts: Vec<_> = board.conflicts().into_iter().map(conflict).collect();
    let mut fields = json!({ "box": [board.shape().rows(), board.shape().columns()], "board": rows(board), "conflicts": conflicts });
    if let Some(solved) = solved {
        fields["solutions"] = solved.word().into();
        fields["solution"] = solved.solutions.example().map(rows).into();
        if let Some(Culprits { cells, minimal }) = &solved.culprits {
            fields["culprits"] = json!(from_one(cells));
            fields["culprits_minimal"] = json!(minimal);
        }
    }
    fields
}

fn explain(words: &Words, sheet: &Sheet, solved: Option<&Solved>) -> String {
    let conflicts: Vec<_> =
        sheet.board.conflicts().iter().map(|conflict| words.conflict(sheet, conflict)).collect();
    let mut sentences =
        vec![if conflicts.is_empty() { say!(words, "no-conflict") } else { conflicts.join("; ") + "." }];
    if let Some(Solved { solutions, culprits }) = solved {
        sentences.push(format!("{} {}.", say!(words, "solutions"), words.solutions(solutions)));
        sentences.extend(culprits.iter().map(|culprits| words.culprits(culprits, usize::MAX)));
    }
    sentences.join(" ")
}
