//! Help and mistakes in the arguments, in the user's language. Clap's own words are English, and its errors
//! repeat an argument with any escape sequence in it.

use std::error::Error as _;
use std::ffi::OsString;
use std::num::{ParseFloatError, ParseIntError};

use anyhow::{Result, bail};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgMatches, Command, Error};

use crate::notation::printable;
use crate::wording::{Words, say};

/// Parses the arguments of this process. Ends it on `--help` and `--version`.
pub fn matches(words: &Words, command: Command) -> Result<ArgMatches> {
    let arguments: Vec<OsString> = wild::args_os().collect();
    // Otherwise help shows whatever name the program was started by.
    let name = command.get_name().to_owned();
    let command = command.bin_name(name);
    // Translating takes time, so it waits until there is something to print.
    let parsed = command.clone().try_get_matches_from(&arguments);
    let parsed = parsed.or_else(|_| translated(words, command).try_get_matches_from(&arguments));
    match parsed {
        Ok(matches) => Ok(matches),
        Err(error) if error.use_stderr() => bail!(explain(words, &error)),
        Err(help) => help.exit(),
    }
}

pub fn translated(words: &Words, command: Command) -> Command {
    let mut command = translate_arguments(words, command);
    command.build();
    translate_usage(words, command)
}

fn placeholder(words: &Words, name: &str) -> String {
    let translated = name.split('|').map(|name| say!(words, "usage-placeholder", name = name));
    Vec::from_iter(translated).join("|")
}

fn translate_arguments(words: &Words, command: Command) -> Command {
    command
        .mut_args(|argument| translate_argument(words, argument))
        .mut_subcommands(|subcommand| translate_arguments(words, subcommand))
}

fn translate_argument(words: &Words, argument: Arg) -> Arg {
    if !argument.get_action().takes_values() {
        return argument;
    }
    let name = match argument.get_value_names() {
        Some([name, ..]) => name.to_string(),
        _ => argument.get_id().as_str().to_uppercase(),
    };
    let mut help = argument.get_help().map(ToString::to_string).unwrap_or_default();
    let values: Vec<_> =
        argument.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
    if !values.is_empty() && !argument.is_hide_possible_values_set() {
        help = format!("{help} {}", say!(words, "usage-values", values = values.join(", ")));
    }
    if let [value] = argument.get_default_values()
        && !argument.is_hide_default_value_set()
    {
        help = format!("{help} {}", say!(words, "usage-default", value = value.to_string_lossy()));
    }
    argument
        .value_name(placeholder(words, &name))
        .help(help)
        .hide_possible_values(true)
        .hide_default_value(true)
}

/// Clap has no setting for the word `OPTIONS`, so each usage line is rendered and then replaced.
fn translate_usage(words: &Words, mut command: Command) -> Command {
    let mut usage = command.render_usage().to_string().replacen("Usage: ", "", 1);
    for name in ["OPTIONS", "COMMAND"] {
        usage = usage.replace(name, &placeholder(words, name));
    }
    command.override_usage(usage).mut_subcommands(|subcommand| translate_usage(words, subcommand))
}

/// One of the facts that clap has gathered about an error, fit to be shown.
fn fact(error: &Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(|value| printable(&value.to_string())).filter(|text| !text.is_empty())
}

fn explain(words: &Words, error: &Error) -> String {
    let choices = fact(error, ContextKind::ValidValue);
    let similar = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue]
        .into_iter()
        .find_map(|kind| fact(error, kind));
    let mut lines = vec![mistake(words, error)];
    lines.extend(choices.map(|values| say!(words, "usage-choices", values = values)));
    lines.extend(similar.map(|similar| say!(words, "usage-similar", similar = similar)));
    lines.push(say!(words, "usage-more"));
    lines.join("\n")
}

fn mistake(words: &Words, error: &Error) -> String {
    let [command, argument, given, other] = [
        ContextKind::InvalidSubcommand,
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::PriorArg,
    ]
    .map(|kind| fact(error, kind).unwrap_or_default());
    match error.kind() {
        ErrorKind::InvalidSubcommand => say!(words, "usage-unknown-command", given = command),
        ErrorKind::UnknownArgument => say!(words, "usage-unknown-argument", given = argument),
        ErrorKind::MissingRequiredArgument => say!(words, "usage-missing", argument = argument),
        ErrorKind::InvalidValue if given.is_empty() => {
            say!(words, "usage-missing-value", argument = argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => match reason(words, error) {
            Some(reason) => {
                say!(words, "usage-bad-value-because", given = given, argument = argument, reason = reason)
            }
            None => say!(words, "usage-bad-value", given = given, argument = argument),
        },
        ErrorKind::TooManyValues => say!(words, "usage-no-value", argument = argument),
        ErrorKind::ArgumentConflict if argument == other => say!(words, "usage-twice", argument = argument),
        ErrorKind::ArgumentConflict => say!(words, "usage-conflict", argument = argument, other = other),
        ErrorKind::InvalidUtf8 => say!(words, "usage-not-unicode"),
        _ => say!(words, "usage-other"),
    }
}

/// Why an argument's parser has refused a value. Rulebench's own parsers answer in the user's language.
fn reason(words: &Words, error: &Error) -> Option<String> {
    let source = error.source()?;
    Some(if source.is::<ParseIntError>() || source.is::<ParseFloatError>() {
        say!(words, "usage-not-a-number")
    } else {
        printable(&source.to_string())
    })
}
