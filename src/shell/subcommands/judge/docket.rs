//! What the arguments ask to have judged.

use std::ffi::OsStr;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgMatches, Command};

use super::entrant::{Entrant, Target};
use crate::notation::kinds::Kind;
use crate::practice::starter::{CodeLanguage, quoted};
use crate::shell::subcommands::flags::required;
use crate::wording::{Words, full_name, say};

pub enum Docket {
    One(Entrant),
    Several(Vec<Entrant>),
    Class(PathBuf),
}

impl Docket {
    pub fn of(words: &Words, flags: &ArgMatches) -> Result<Self> {
        let first: PathBuf = required(flags, "SUBJECT");
        let has_programs = flags.contains_id("FILE") || flags.contains_id("COMMAND");
        match first.to_str().and_then(Kind::named) {
            Some(kind) if has_programs => Self::of_programs(words, kind, flags),
            _ if first.is_dir() && has_programs => bail!(say!(words, "judge-one-folder")),
            _ if first.is_dir() => Ok(Self::Class(first)),
            Some(kind) => {
                bail!("{}\n    rulebench judge {} mine.py", say!(words, "judge-no-file"), kind.name())
            }
            None => {
                let given = full_name(&first);
                let file =
                    if CodeLanguage::of_file(&first).is_some() { quoted(&given) } else { "mine.py".into() };
                let kinds = Vec::from_iter(Kind::ALL.iter().map(|kind| kind.name()));
                let refusal = say!(words, "judge-no-subject", given = given, kinds = kinds.join(", "));
                bail!("{refusal}\n    rulebench judge {} {file}", kinds[0])
            }
        }
    }

    fn of_programs(words: &Words, kind: Kind, flags: &ArgMatches) -> Result<Self> {
        if let Some(command) = flags.get_many("COMMAND") {
            return Ok(Self::One(Entrant { kind, target: Target::Command(command.cloned().collect()) }));
        }
        let files = flags.get_many("FILE").into_iter().flatten().cloned().collect();
        Ok(match <[Entrant; 1]>::try_from(Entrant::of_files(words, kind, files)?) {
            Ok([only]) => Self::One(only),
            Err(several) => Self::Several(several),
        })
    }
}

/// A parser that accepts any path, but lists the kinds of puzzle in the help and in a shell's completion.
#[derive(Clone)]
pub struct KindOrFolder;

impl TypedValueParser for KindOrFolder {
    type Value = PathBuf;

    fn parse_ref(&self, _: &Command, _: Option<&Arg>, value: &OsStr) -> Result<PathBuf, clap::Error> {
        Ok(value.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Kind::ALL.iter().map(|kind| PossibleValue::new(kind.name()))))
    }
}
