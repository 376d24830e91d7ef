//! `rulebench new`: fresh puzzles, in a form that `check` reads.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use clap::{Arg, ArgMatches, Command};

use super::check::Check;
use super::flags::{bounded_flag, one_of, refuse_foreign_flags, required, seed_flag};
use super::output;
use super::progress_line::{ProgressLine, meanwhile};
use crate::notation::kinds::{Kind, Puzzle, with_kind, with_puzzle};
use crate::notation::{self, Extra, Form, Page};
use crate::rules::dice::Dice;
use crate::shell::storage::file_type::Product;
use crate::wording::{Words, say, short_name};

const MOST_PUZZLES: usize = 100_000;

pub fn command(words: &Words) -> Command {
    let kind = Arg::new("KIND").help(say!(words, "cli-new-kind")).help_heading(say!(words, "cli-arguments"));
    let own_flags = Kind::ALL.iter().flat_map(|&kind| own_flags(words, kind));
    Command::new("new")
        .about(say!(words, "cli-new"))
        .arg(kind.required(true).value_parser(one_of(Kind::ALL.into(), Kind::name)))
        .arg(bounded_flag(words, "count", MOST_PUZZLES).help(say!(words, "cli-new-count")))
        .arg(seed_flag(words).help(say!(words, "cli-new-seed")))
        .args(own_flags.map(|flag| flag.help_heading(say!(words, "cli-options"))))
        .args(output::flags(words))
}

fn own_flags(words: &Words, kind: Kind) -> Vec<Arg> {
    with_kind!(kind, |P| P::making_flags(words))
}

pub fn run(words: &Words, flags: &ArgMatches) -> Result<()> {
    let kind: Kind = required(flags, "KIND");
    refuse_foreign_flags(words, "new", flags, Some(kind), own_flags)?;
    let example = Puzzle::example(kind);
    let maker = with_puzzle!(example, |it| it.maker_for(flags, words)).map_err(|reason| anyhow!(reason))?;
    let count = flags.get_one("count").copied().unwrap_or(1);
    let product = Product::Puzzles { kind, count };
    output::ensure_writable(words, flags, product)?;

    let mut dice = Dice::new(flags.get_one("seed").copied().unwrap_or_else(|| fastrand::u64(..)));
    let progress = ProgressLine::on_a_terminal();
    let make = |number: usize| {
        let text =
            |seconds: u64| say!(words, "progress-new", number = number, count = count, seconds = seconds);
        maker(&mut dice, &meanwhile(progress.as_ref(), text)).map(|made| made.map(Page::untitled))
    };
    let pages =
        (1..=count).filter_map(make).collect::<Result<Vec<_>, _>>().map_err(|reason| anyhow!(reason))?;
    drop(progress);
    output::deliver(words, flags, product, &written(words, kind, &pages, output::path(flags))?)
}

/// The puzzles as text, in the form that the file's ending asks for. If it asks for none, each puzzle gets
/// one line, or Rulebench's own form where a line would be misread.
fn written(words: &Words, kind: Kind, pages: &[Page], path: Option<&Path>) -> Result<String> {
    let promising = path.filter(|path| Form::of(path) != Form::Own);
    let written = notation::write_in(kind, promising.map_or(Form::Lines, Form::of), pages.iter());
    match (written.filter(|written| !written.left_out.contains(&Extra::UnusualBoxes)), promising) {
        (Some(written), _) => Ok(written.text),
        (None, None) => Ok(notation::write(kind, pages.iter())),
        (None, Some(path)) => bail!(say!(words, "wrong-ending", file = short_name(path))),
    }
}
