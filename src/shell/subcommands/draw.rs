//! `rulebench draw`: one puzzle as an SVG file.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use super::flags::{
    number_flag, one_of, own_reading_flags, read_options, reading_flags, refuse_foreign_flags, required,
};
use super::output;
use crate::app::documents::index_of;
use crate::notation::kinds::Kind;
use crate::notation::{self, Limits};
use crate::shell::storage::file_type::Product;
use crate::shell::storage::files::{self, Source};
use crate::shell::{complain, printing};
use crate::view::handout::Edition;
use crate::wording::{Words, say};

pub fn command(words: &Words) -> Command {
    let positional =
        |id: &'static str, help| Arg::new(id).help(help).help_heading(say!(words, "cli-arguments"));
    let kind = positional("KIND", say!(words, "cli-draw-kind")).display_order(0).required(true);
    let file =
        positional("FILE", say!(words, "cli-draw-file")).display_order(1).value_hint(ValueHint::FilePath);
    let answers = Arg::new("answers").long("answers").help(say!(words, "cli-draw-answers"));
    Command::new("draw")
        .about(say!(words, "cli-draw"))
        .arg(kind.value_parser(one_of(Kind::ALL.into(), Kind::name)))
        .arg(file.value_parser(value_parser!(PathBuf)))
        .arg(answers.action(ArgAction::SetTrue).help_heading(say!(words, "cli-options")))
        .arg(number_flag(words, "puzzle").help(say!(words, "cli-draw-puzzle")))
        .args(reading_flags(words))
        .args(output::flags(words))
}

pub fn run(words: &Words, flags: &ArgMatches) -> Result<()> {
    let kind: Kind = required(flags, "KIND");
    refuse_foreign_flags(words, "draw", flags, Some(kind), own_reading_flags)?;
    output::ensure_writable(words, flags, Product::Picture)?;
    let path = flags.get_one::<PathBuf>("FILE").map_or(Path::new("-"), PathBuf::as_path);
    if files::is_standard_input(path) && io::stdin().is_terminal() {
        complain(&say!(words, "reading-keyboard"));
    }
    let source = Source::read(words, path, Limits::EDITOR)?;
    let options = read_options(flags);
    let pages = source.document(words, kind, None, &options)?.pages;
    notation::doubt(kind, &source.text, &options).iter().for_each(|doubt| complain(&words.cause(doubt)));

    let holds = say!(words, "draw-holds", source = source.name.as_str(), count = pages.len());
    let index = match flags.get_one::<String>("puzzle") {
        Some(number) => {
            index_of(words, number, pages.len()).map_err(|reason| Error::msg(format!("{holds} {reason}")))?
        }
        None => 0,
    };
    let edition = if flags.get_flag("answers") { Edition::Key } else { Edition::Worksheet };
    let svg = printing::picture_of(pages.get(index), edition, words, &|| false)?;
    if pages.len() > 1 && !flags.contains_id("puzzle") {
        complain(&format!("{holds} {}", say!(words, "draw-took-first")));
    }
    output::deliver(words, flags, Product::Picture, &svg)
}
