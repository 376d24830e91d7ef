//! `rulebench quiz`: fresh questions, on screen or as a lesson file.

use anyhow::Result;
use clap::{Arg, ArgMatches, Command};

use super::flags::{bounded_flag, one_of, seed_flag};
use super::output;
use crate::app::lesson::quiz::{USUAL_COUNT, lesson_text, random_seed};
use crate::app::settings::Appearance;
use crate::notation::kinds::Kind;
use crate::practice::quiz::{MOST_QUESTIONS, Plan, questions};
use crate::shell::storage::file_type::Product;
use crate::shell::terminal::start::{self, Opening};
use crate::wording::{Words, say};

pub fn command(words: &Words) -> Command {
    let kind = Arg::new("KIND").help(say!(words, "cli-quiz-kind")).help_heading(say!(words, "cli-arguments"));
    Command::new("quiz")
        .about(say!(words, "cli-quiz"))
        .arg(kind.value_parser(one_of(Kind::ALL.into(), Kind::name)))
        .arg(seed_flag(words).help(say!(words, "cli-seed")))
        .arg(bounded_flag(words, "count", MOST_QUESTIONS).help(say!(words, "cli-count", count = USUAL_COUNT)))
        .args(output::flags(words))
}

pub fn run(words: Words, flags: &ArgMatches, appearance: Appearance) -> Result<u8> {
    let plan = Plan {
        kind: flags.get_one("KIND").copied(),
        seed: flags.get_one("seed").copied().unwrap_or_else(random_seed),
        count: flags.get_one("count").copied().unwrap_or(USUAL_COUNT),
        pitfalls: Vec::new(),
    };
    if !flags.contains_id("output") {
        return start::edit(words, Opening::Quiz(plan), appearance);
    }
    output::deliver(&words, flags, Product::Lesson, &lesson_text(&plan, &questions(&plan))).map(|()| 0)
}
