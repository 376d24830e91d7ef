//! The command line. It is built at run time, because its help is in the user's language.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use clap_complete::Shell;

use super::check::{Options, Subject};
use super::start::Opening;
use crate::app::settings::{Settings, ThemeName};
use crate::notation::Kind;
use crate::notation::sudoku::read_shape;
use crate::rules::sudoku::BoxShape;
use crate::wording::{Language, Words, say};

pub enum Request {
    Edit(Opening, Settings),
    Check(Options),
    Completions(Vec<u8>),
}

/// The language of `--lang` or else the locale. It is needed before the other arguments can be described.
pub fn language() -> Language {
    let arguments: Vec<_> =
        std::env::args_os().map(|argument| argument.to_string_lossy().into_owned()).collect();
    let value = |pair: &[String]| match (pair[0].as_str(), pair[1].strip_prefix("--lang=")) {
        ("--lang", _) => Language::of(&pair[1]),
        (_, joined) => Language::of(joined?),
    };
    let flag = arguments.windows(2).rev().find_map(value);
    flag.or_else(|| Language::of(&sys_locale::get_locale()?)).unwrap_or(Language::English)
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.map(name))
        .map(move |given| all.into_iter().find(|&it| name(it) == given).unwrap_or(all[0]))
}

fn command(words: &Words) -> Command {
    let (arguments, options) = (say!(words, "cli-arguments"), say!(words, "cli-options"));
    let template =
        format!("{{about}}\n\n{}: {{usage}}\n\n{{all-args}}{{after-help}}", say!(words, "cli-usage"));
    let named = |name: &'static str, about| Command::new(name).about(about).help_template(&template);
    let positional = |id: &'static str, help| Arg::new(id).help(help).help_heading(&arguments);
    let option = |id: &'static str, help| Arg::new(id).long(id).help(help).help_heading(&options);
    let global = |id, help| option(id, help).global(true).display_order(99);
    let switch = |id, help| option(id, help).action(ArgAction::SetTrue);
    let file = |help| {
        positional("FILE", help)
            .display_order(1)
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::FilePath)
    };
    let bad_shape = say!(words, "cli-bad-box");
    let shape = option("box", say!(words, "cli-box"))
        .value_name("RxC")
        .value_parser(move |text: &str| read_shape(text).ok_or(bad_shape.clone()));
    let tab = |kind: Kind| {
        let tab = named(kind.name(), say!(words, "cli-tab", tab = words.tab(kind)))
            .arg(file(say!(words, "cli-file")));
        tab.args((kind == Kind::Sudoku).then_some(&shape))
    };
    let check = named("check", say!(words, "cli-check")).after_help(say!(words, "cli-check-more")).args([
        positional("KIND", say!(words, "cli-kind"))
            .display_order(0)
            .required(true)
            .value_parser(one_of(Subject::ALL, Subject::name)),
        file(say!(words, "cli-files")).num_args(0..).action(ArgAction::Append),
        switch("explain", say!(words, "cli-explain")),
        switch("json", say!(words, "cli-json")),
        shape.clone(),
        switch("solutions", say!(words, "cli-solutions")),
        switch("lines", say!(words, "cli-lines")),
    ]);
    let shell =
        positional("SHELL", say!(words, "cli-shell")).required(true).value_parser(value_parser!(Shell));
    named("rulebench", say!(words, "cli-about"))
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(say!(words, "cli-examples"))
        .subcommand_help_heading(say!(words, "cli-commands"))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .args([
            global("lang", say!(words, "cli-lang")).value_parser(one_of(Language::ALL, Language::code)),
            global("theme", say!(words, "cli-theme")).value_parser(one_of(ThemeName::ALL, ThemeName::name)),
            global("help", say!(words, "cli-help")).short('h').action(ArgAction::Help),
            option("version", say!(words, "cli-version"))
                .short('V')
                .display_order(100)
                .action(ArgAction::Version),
        ])
        .subcommands(Kind::ALL.map(tab))
        .subcommand(named("lesson", say!(words, "cli-lesson")).arg(file(say!(words, "cli-lesson-file"))))
        .subcommands([check, named("completions", say!(words, "cli-completions")).arg(shell)])
}

/// A value that this subcommand may not have at all.
fn value<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, id: &str) -> Option<T> {
    matches.try_get_one(id).ok().flatten().cloned()
}

/// Ends the process on `--help`, `--version` and arguments that make no sense.
pub fn parse(words: &Words) -> Result<Request> {
    let all = command(words).get_matches();
    let flags = Settings { theme: value(&all, "theme"), language: value(&all, "lang") };
    let Some((name, matches)) = all.subcommand() else { return Ok(Request::Edit(Opening::AsLeft, flags)) };
    let shape: Option<BoxShape> = value(matches, "box");
    if let Some(subject) = value(matches, "KIND") {
        return check_options(words, subject, shape, matches).map(Request::Check);
    }
    if let Some(shell) = value::<Shell>(matches, "SHELL") {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command(words), "rulebench", &mut script);
        return Ok(Request::Completions(script));
    }
    let (kind, file) = (Kind::ALL.into_iter().find(|kind| kind.name() == name), value(matches, "FILE"));
    Ok(Request::Edit(
        match kind {
            Some(kind) => Opening::Tab { kind, file, shape },
            None => Opening::Lesson(file),
        },
        flags,
    ))
}

fn check_options(
    words: &Words,
    subject: Subject,
    shape: Option<BoxShape>,
    matches: &ArgMatches,
) -> Result<Options> {
    let options = Options {
        subject,
        files: matches.get_many("FILE").map_or_else(|| vec!["-".into()], |files| files.cloned().collect()),
        shape,
        explain: matches.get_flag("explain"),
        json: matches.get_flag("json"),
        solutions: matches.get_flag("solutions"),
        lines: matches.get_flag("lines"),
    };
    for (flag, is_given, kind) in [
        ("--box", shape.is_some(), Kind::Sudoku),
        ("--solutions", options.solutions, Kind::Sudoku),
        ("--lines", options.lines, Kind::Dominoes),
    ] {
        if is_given && subject != Subject::Puzzles(kind) {
            bail!(say!(words, "cli-wrong-flag", flag = flag, kind = kind.name()));
        }
    }
    Ok(options)
}
