mod json;
mod solved;

use clap::{Arg, ArgAction, ArgMatches};

use super::output::Output;
use super::{Abort, Check};
use crate::app::puzzles::Maker;
use crate::app::puzzles::sudoku::maker;
use crate::notation::sudoku::{Alphabet, Options, Sheet, SolversWork, read, read_shape};
use crate::notation::{Limits, number_range, unreadable_as};
use crate::rules::sudoku::{BoxShape, Level, Recipe, Solutions, Symmetry};
use crate::shell::subcommands::flags::one_of;
use crate::wording::{Wording, Words, say};
use json::BoardFields;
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

    fn judge(output: &mut Output, text: &str) -> Result<(), Abort> {
        let flags = &output.options.flags;
        let shape = Self::read_options(flags).shape();
        let asked = Asked::by(flags);
        let max_side = if asked.needs_solver() { Solutions::MAX_SIDE } else { Limits::CHECK.sudoku_side };
        let pages = read(text, shape, max_side, SolversWork::Skip);
        let pages =
            pages.map(|page| page.map_err(|error| Abort::Puzzles(unreadable_as::<Self>(text, error))));
        if asked.needs_solver() {
            return solved::report_all(output, pages, asked);
        }
        for page in pages {
            let sheet = &page?.puzzle;
            let json = || BoardFields::of(&sheet.board);
            output.verdict(sheet.board.is_valid(), json, |words| sheet.explanation(words))?;
        }
        Ok(())
    }

    fn making_flags(words: &Words) -> Vec<Arg> {
        let level = Arg::new("level").long("level").help(say!(words, "cli-new-level"));
        let chains = Arg::new("chains").long("chains").value_name("N-N").help(say!(words, "cli-chains"));
        let refusal = say!(words, "cli-bad-chains");
        vec![
            level.value_parser(one_of(Recipe::LEVELS.into(), Level::name)),
            chains.value_parser(move |text: &str| number_range(text).ok_or(refusal.clone())),
            switch("symmetric", say!(words, "cli-symmetric")),
            box_flag(words, Solutions::MAX_SIDE),
        ]
    }

    fn maker_for(&self, flags: &ArgMatches, words: &Words) -> Result<Maker, String> {
        let recipe = Recipe {
            shape: flags.get_one("box").copied().unwrap_or(BoxShape::CLASSIC),
            level: flags.get_one("level").copied(),
            symmetry: if flags.get_flag("symmetric") { Symmetry::HalfTurn } else { Symmetry::None },
            chains: flags.get_one("chains").cloned(),
        };
        maker(recipe, |board| Self::new(board, Alphabet::Digits), words)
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
