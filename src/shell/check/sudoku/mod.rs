use clap::{Arg, ArgAction, ArgMatches};
use serde_json::{Value, json};

use super::output::Output;
use super::{Check, Stop, from_one};
use crate::app::puzzles::Maker;
use crate::app::puzzles::sudoku::recipe;
use crate::notation::Limits;
use crate::notation::sudoku::{Alphabet, Options, Progress, Sheet, read, read_shape};
use crate::rules::sudoku::{
    Board, BoxShape, Conflict, Culprits, Level, Recipe, Solutions, Solved, Symmetry, Unit,
};
use crate::shell::args::one_of;
use crate::wording::{Wording, Words, say};

impl Check for Sheet {
    fn reading_flags(words: &Words) -> Vec<Arg> {
        vec![box_flag(words, Limits::CHECK.sudoku_side)]
    }

    fn read_options(flags: &ArgMatches) -> Options {
        Options { shape: flags.get_one::<BoxShape>("box").map(|shape| [shape.rows(), shape.columns()]) }
    }

    fn checking_flags(words: &Words) -> Vec<Arg> {
        vec![switch("solutions", say!(words, "cli-solutions"))]
    }

    fn judge(output: &mut Output, text: &str) -> Result<(), Stop> {
        let flags = &output.options.flags;
        let (shape, is_solving) = (Self::read_options(flags).shape(), flags.get_flag("solutions"));
        let max_side = if is_solving { Solutions::MAX_SIDE } else { Limits::CHECK.sudoku_side };
        for page in read(text, shape, max_side, Progress::Skip) {
            let sheet = match page {
                Ok(ref page) => &page.puzzle,
                Err(error) => return Err(Stop::unreadable::<Self>(output.words, error)),
            };
            let solved = is_solving.then(|| solve(output, &sheet.board));
            let (board, solved) = (&sheet.board, solved.as_ref());
            output.verdict(
                board.is_valid(),
                solved.map(word),
                || json(board, solved),
                |words| explain(words, sheet, solved),
            )?;
            if is_solving {
                output.flush_if_watched()?;
            }
        }
        Ok(())
    }

    fn making_flags(words: &Words) -> Vec<Arg> {
        let level = Arg::new("level").long("level").help(say!(words, "cli-new-level"));
        vec![
            level.value_parser(one_of(Recipe::LEVELS.into(), Level::name)),
            switch("symmetric", say!(words, "cli-symmetric")),
            box_flag(words, Solutions::MAX_SIDE),
        ]
    }

    fn maker_for(flags: &ArgMatches, words: &Words) -> Result<Maker, String> {
        let shape = flags.get_one("box").copied().unwrap_or(BoxShape::CLASSIC);
        let symmetry = if flags.get_flag("symmetric") { Symmetry::HalfTurn } else { Symmetry::None };
        let recipe = recipe(shape, flags.get_one("level").copied(), symmetry, words)?;
        Ok(Box::new(move |dice, stop| Some(Self::new(recipe.generate(dice, stop)?, Alphabet::Digits).into())))
    }
}

fn switch(id: &'static str, help: String) -> Arg {
    Arg::new(id).long(id).help(help).action(ArgAction::SetTrue)
}

fn box_flag(words: &Words, limit: usize) -> Arg {
    let refusal = say!(words, "cli-bad-box", limit = limit);
    let shape = move |text: &str| read_shape(text).filter(|it| it.side() <= limit).ok_or(refusal.clone());
    Arg::new("box").long("box").value_name("RxC").help(say!(words, "cli-box")).value_parser(shape)
}

fn solve(output: &Output, board: &Board) -> Solved {
    let give_up = || {
        output.show_progress();
        false
    };
    give_up();
    let mut solved = Solved::count(board, &give_up);
    // The culprits take a search of their own, so they are sought only to be shown.
    if output.options.json || output.options.explain {
        solved.blame(board, &give_up);
    }
    solved
}

fn word(solved: &Solved) -> &'static str {
    match solved.solutions {
        Solutions::None => "none",
        Solutions::One(_) => "one",
        Solutions::Many(..) => "many",
        Solutions::Undecided => "undecided",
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
        fields["solutions"] = word(solved).into();
        fields["solution"] = solved.solutions.example().map(rows).into();
        if let Some(Culprits { cells, minimal }) = &solved.culprits {
            fields["culprits"] = json!(from_one(cells));
            fields["culprits_minimal"] = json!(minimal);
        }
    }
    fields
}

fn explain(words: &Words, sheet: &Sheet, solved: Option<&Solved>) -> String {
    let mut sentences = vec![sheet.explanation(words)];
    if let Some(solved) = solved {
        sentences.push(format!("{} {}.", say!(words, "solutions"), words.solutions(solved)));
        sentences.extend(solved.culprits.iter().map(|culprits| words.culprits(culprits, usize::MAX)));
    }
    sentences.join(" ")
}
