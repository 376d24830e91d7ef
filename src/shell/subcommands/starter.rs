//! `rulebench starter`: a program for the judge, with one function left to write.

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command};

use super::flags::{one_of, required};
use super::output;
use crate::notation::kinds::Kind;
use crate::practice::starter::{Body, CodeLanguage, Starter, Tester};
use crate::shell::storage::file_type::Product;
use crate::wording::{Words, say, short_name};

pub fn command(words: &Words) -> Command {
    let positional = |id: &'static str, help| {
        Arg::new(id).help(help).help_heading(say!(words, "cli-arguments")).required(true)
    };
    let switch = |id: &'static str, help| {
        Arg::new(id).long(id).help(help).help_heading(say!(words, "cli-options")).action(ArgAction::SetTrue)
    };
    Command::new("starter")
        .about(say!(words, "cli-starter"))
        .after_help(say!(words, "cli-starter-more"))
        .arg(positional("KIND", say!(words, "cli-task")).value_parser(one_of(Kind::ALL.into(), Kind::name)))
        .arg(positional("LANGUAGE", say!(words, "cli-script")).value_parser(any_language()).ignore_case(true))
        .arg(switch("standalone", say!(words, "cli-standalone")))
        .arg(switch("solved", say!(words, "cli-solved")))
        .args(output::flags(words))
}

fn any_language() -> impl TypedValueParser<Value = &'static CodeLanguage> {
    let value = |language: &CodeLanguage| PossibleValue::new(language.names[0]).aliases(&language.names[1..]);
    PossibleValuesParser::new(CodeLanguage::ALL.map(value)).map(move |given| {
        let named = CodeLanguage::ALL.into_iter().find(|language| value(language).matches(&given, true));
        named.expect("clap insists on one of the names")
    })
}

pub fn run(words: &Words, flags: &ArgMatches) -> Result<()> {
    let language: &CodeLanguage = required(flags, "LANGUAGE");
    let file = output::path(flags).map_or_else(|| format!("mine.{}", language.endings[0]), short_name);
    let tester = if flags.get_flag("standalone") { Tester::Itself } else { Tester::Judge };
    let body = if flags.get_flag("solved") { Body::Solved } else { Body::Blank };
    let text = Starter { kind: required(flags, "KIND"), language, tester, body, file: &file }.text(words);
    output::deliver(
        words,
        flags,
        Product::Program(language),
        &text.ok_or_else(|| anyhow!(say!(words, "standalone-languages")))?,
    )
}
