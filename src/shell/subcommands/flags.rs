//! The flags and parsers that several subcommands share.

use std::ops::RangeInclusive;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches};

use super::check::Check;
use crate::notation::kinds::{Kind, with_kind};
use crate::notation::{ReadOptions, number_range};
use crate::wording::{Words, say};

pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: Vec<T>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name))
        .map(move |given| all.iter().copied().find(|&it| name(it) == given).unwrap_or(all[0]))
}

pub fn own_reading_flags(words: &Words, kind: Kind) -> Vec<Arg> {
    with_kind!(kind, |P| P::reading_flags(words))
}

/// The flags of all puzzles that say how to read a text.
pub fn reading_flags(words: &Words) -> impl Iterator<Item = Arg> {
    let flags = Kind::ALL.iter().flat_map(|&kind| own_reading_flags(words, kind));
    flags.map(|flag| flag.help_heading(say!(words, "cli-options")))
}

/// What the `reading_flags` say.
pub fn read_options(flags: &ArgMatches) -> ReadOptions {
    let mut options = ReadOptions::default();
    for &kind in Kind::ALL {
        with_kind!(kind, |P, own = [&mut options]| *own = P::read_options(flags));
    }
    options
}

pub fn required<T: Clone + Send + Sync + 'static>(flags: &ArgMatches, id: &str) -> T {
    flags.get_one(id).cloned().expect("clap insists on a required argument")
}

pub fn number_flag(words: &Words, id: &'static str) -> Arg {
    Arg::new(id)
        .long(id)
        .value_name("N")
        .allow_negative_numbers(true)
        .help_heading(say!(words, "cli-options"))
}

/// A flag that takes a number from 1 to `limit`.
pub fn bounded_flag(words: &Words, id: &'static str, limit: usize) -> Arg {
    let refusal = say!(words, "cli-bad-count", limit = limit);
    let count =
        move |text: &str| text.parse().ok().filter(|it| (1..=limit).contains(it)).ok_or(refusal.clone());
    number_flag(words, id).value_parser(count)
}

pub fn steps_flag(words: &Words) -> Arg {
    let refusal = say!(words, "cli-bad-steps");
    number_flag(words, "steps")
        .help(say!(words, "cli-only-steps"))
        .value_name("N-N")
        .value_delimiter(',')
        .value_parser(move |text: &str| number_range(text).ok_or(refusal.clone()))
}

/// What the `steps_flag` says.
pub fn step_ranges(flags: &ArgMatches) -> Vec<RangeInclusive<usize>> {
    flags.get_many("steps").into_iter().flatten().cloned().collect()
}

pub fn seed_flag(words: &Words) -> Arg {
    let refusal = say!(words, "cli-bad-seed", limit = u64::MAX.to_string());
    number_flag(words, "seed")
        .value_parser(move |text: &str| text.parse::<u64>().map_err(|_| refusal.clone()))
}

/// A command offers the flags of all puzzles, but takes only those of the chosen one.
pub fn refuse_foreign_flags(
    words: &Words,
    command: &str,
    flags: &ArgMatches,
    chosen: Option<Kind>,
    flags_of: fn(&Words, Kind) -> Vec<Arg>,
) -> Result<()> {
    for &kind in Kind::ALL.iter().filter(|&&kind| chosen != Some(kind)) {
        for flag in flags_of(words, kind) {
            if flags.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine) {
                let flag = format!("--{}", flag.get_id());
                bail!(say!(words, "cli-wrong-flag", flag = flag, command = command, kind = kind.name()));
            }
        }
    }
    Ok(())
}
