mod solved;

use clap::{Arg, ArgAction, ArgMatches};
use serde_json::{Value, json};

use super::output::Output;
use super::{Check, Stop, from_one};
use crate::app::puzzles::Maker;
use crate::app::puzzles::sudoku::recipe;
use crate::notation::Limits;
use crate::notation::sudoku::{Alphabet, Options, Progress, Sheet, read, read_shape};
use crate::rules::sudoku::{Board, BoxShape, Conflict, Level, Recipe, Solutions, Symmetry, Unit};
use crate::shell::args::one_of;
use crate::wording::{Wording, Words, say};
use solved::Asked;

impl Check for Sheet {
    fn reading_flags(words: &Words) -> Vec<Arg> {
        vec![box_flag(words, Limits::CHECK.sudoku_side)]
    }

    fn read_options(flags: &ArgMatches) -> Options {
        Options { shape: flags.get_one::<BoxShape>("box").map(|shape| [shape.rows(), shape.columns()]) }
    }

    fn checking_flags(words: &Words) -> Vec<Arg> {
        vec![
            switch("solutions", say!(words, "cli-solutions")),
            switch("level", say!(words, "cli-level")),
            switch("steps", say!(words, "cli-steps")),
        ]
    }

    fn judge(output: &mut Output, text: &str) -> Result<(), Stop> {
        let flags = &output.options.flags;
        let (shape, asked) = (Self::read_options(flags).shape(), Asked::by(flags));
        let max_side = if asked.needs_solver() { Solutions::MAX_SIDE } else { Limits::CHECK.sudoku_side };
        for page in read(text, shape, max_side, Progress::Skip) {
            let page = match page {
                Ok(ref page) => page,
                Err(error) => return Err(Stop::unreadable::<Self>(output.words, error)),
            };
            let (sheet, board) = (&page.puzzle, &page.puzzle.board);
            if asked.needs_solver() {
                solved::report(output, page, asked)?;
            } else {
                output.verdict(board.is_valid(), &[], || json(board), |words| sheet.explanation(words))?;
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

    fn maker_for(&self, flags: &ArgMatches, words: &Words) -> Result<Maker, String> {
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

fn rows(board: &Board) -> Value {
    json!(Vec::from_iter(board.rows()))
}

fn json(board: &Board) -> Value {
    let conflict = |Conflict { unit, value, cells }| {
        let (unit, index) = match unit {
            Unit::Row(index) => ("row", index),
            Unit::Column(index) => ("column", index),
            Unit::Box(index) => ("box", index),
        };
        json!({ "unit": unit, "index": index + 1, "value": value, "cells": from_one(&cells) })
    };
    let conflicts: Vec<_> = board.conflicts().into_iter().map(conflict).collect();
    json!({ "box": [board.shape().rows(), board.shape().columns()], "board": rows(board), "conflicts": conflicts })
}
