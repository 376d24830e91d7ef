//! The command line. It is built at run time, because its help is in the user's language.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use clap_complete::Shell;

use super::check::{self, Check, CheckOrder, Subject};
use super::flags::{
    number_flag, one_of, own_reading_flags, refuse_foreign_flags, required, step_ranges, steps_flag,
};
use super::{draw, handout, judge, man, new, notes, quiz, starter, usage};
use crate::app::settings::{Appearance, ThemeName};
use crate::notation::ReadOptions;
use crate::notation::kinds::{Kind, with_kind};
use crate::shell::finish_output;
use crate::shell::terminal::start::{self, Opening};
use crate::wording::{Language, Words, say};

/// The language of `--lang` or else the locale. It is needed before the other arguments can be described.
pub fn language() -> Language {
    let arguments: Vec<_> = std::env::args_os()
        .take_while(|argument| argument != "--")
        .map(|argument| argument.to_string_lossy().into_owned())
        .collect();
    let value = |pair: &[String]| match (pair[0].as_str(), pair[1].strip_prefix("--lang=")) {
        ("--lang", _) => Language::of(&pair[1]),
        (_, joined) => Language::of(joined?),
    };
    let flag = arguments.windows(2).rev().find_map(value);
    flag.or_else(|| Language::of(&sys_locale::get_locale()?)).unwrap_or(Language::English)
}

fn command(words: &Words) -> Command {
    let arguments = say!(words, "cli-arguments");
    let options = say!(words, "cli-options");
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
    let headed = |flag: Arg| flag.help_heading(&options);
    let tab = |&kind: &Kind| {
        named(kind.name(), say!(words, "cli-tab", tab = words.tab(kind)))
            .arg(file(say!(words, "cli-file")))
            .args(own_reading_flags(words, kind).into_iter().map(headed))
    };
    let check = named("check", say!(words, "cli-check"))
        .after_help(say!(words, "cli-check-more"))
        .args([
            positional("KIND", say!(words, "cli-kind"))
                .display_order(0)
                .required(true)
                .value_parser(one_of(Subject::all(), Subject::name)),
            file(say!(words, "cli-files")).num_args(0..).action(ArgAction::Append),
            switch("explain", say!(words, "cli-explain")),
            switch("json", say!(words, "cli-json")),
        ])
        .args(Kind::ALL.iter().flat_map(|&kind| own_flags(words, kind)).map(headed));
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
            global("lang", say!(words, "cli-lang"))
                .value_parser(one_of(Language::ALL.into(), Language::code)),
            global("theme", say!(words, "cli-theme"))
                .value_parser(one_of(ThemeName::ALL.into(), ThemeName::name)),
            global("help", say!(words, "cli-help")).short('h').action(ArgAction::Help),
            option("version", say!(words, "cli-version"))
                .short('V')
                .display_order(100)
                .action(ArgAction::Version),
        ])
        .subcommands(Kind::ALL.iter().map(tab))
        .subcommand(named("lesson", say!(words, "cli-lesson")).args([
            file(say!(words, "cli-lesson-file")),
            number_flag(words, "step").help(say!(words, "cli-step")).value_parser(value_parser!(usize)),
            steps_flag(words),
        ]))
        .subcommand(named("notes", say!(words, "cli-notes-window")).arg(file(say!(words, "cli-notes-file"))))
        .subcommands(
            [
                new::command(words),
                quiz::command(words),
                draw::command(words),
                handout::command(words),
                starter::command(words),
                judge::command(words),
            ]
            .map(|it| it.help_template(&template)),
        )
        .subcommands([check, named("completions", say!(words, "cli-completions")).arg(shell)])
        .subcommand(named("man", say!(words, "cli-man")))
}

/// The flags of `check` that belong to one kind of puzzle.
fn own_flags(words: &Words, kind: Kind) -> Vec<Arg> {
    with_kind!(kind, |P| [P::reading_flags(words), P::checking_flags(words)].concat())
}

/// Does what the arguments ask for, and returns the exit status.
/// It ends the process on `--help` and `--version`.
pub fn run(words: Words) -> Result<u8> {
    // Without arguments, skip building the parser, which takes a tenth of the start-up time.
    if std::env::args_os().len() == 1 {
        return start::edit(words, Opening::AsLeft, Appearance::default());
    }
    let all = usage::matches(&words, command(&words))?;
    let appearance =
        Appearance { theme: all.get_one("theme").copied(), language: all.get_one("lang").copied() };
    let Some((name, flags)) = all.subcommand() else {
        return start::edit(words, Opening::AsLeft, appearance);
    };
    let file = || flags.get_one::<PathBuf>("FILE").cloned();
    match name {
        "check" => check::run(&words, &check_options(&words, flags)?),
        "lesson" => {
            let step = flags.get_one("step").copied();
            start::edit(words, Opening::Lesson { file: file(), step, steps: step_ranges(flags) }, appearance)
        }
        "notes" => notes::run(words, file(), appearance),
        "new" => new::run(&words, flags).map(|()| 0),
        "quiz" => quiz::run(words, flags, appearance),
        "draw" => draw::run(&words, flags).map(|()| 0),
        "handout" => handout::run(&words, flags).map(|()| 0),
        "judge" => judge::run(&words, appearance, flags),
        "starter" => starter::run(&words, flags).map(|()| 0),
        "man" => man::run(&words, command(&words)).map(|()| 0),
        "completions" => {
            let mut script = Vec::new();
            clap_complete::generate(
                required::<Shell>(flags, "SHELL"),
                &mut command(&words),
                "rulebench",
                &mut script,
            );
            finish_output(io::stdout().write_all(&script)).map(|()| 0)
        }
        tab => {
            let kind = Kind::named(tab).expect("every other subcommand is a tab");
            let mut options = ReadOptions::default();
            with_kind!(kind, |P, own = [&mut options]| *own = P::read_options(flags));
            start::edit(words, Opening::Tab { kind, file: file(), options }, appearance)
        }
    }
}

fn check_options(words: &Words, flags: &ArgMatches) -> Result<CheckOrder> {
    let subject: Subject = required(flags, "KIND");
    refuse_foreign_flags(words, "check", flags, Kind::named(subject.name()), own_flags)?;
    Ok(CheckOrder {
        subject,
        files: flags.get_many("FILE").map_or_else(|| vec!["-".into()], |files| files.cloned().collect()),
        explain: flags.get_flag("explain"),
        json: flags.get_flag("json"),
        flags: flags.clone(),
    })
}
