//! `rulebench judge FOLDER`: everything that a class has handed in.

mod folder;
mod overview;
mod paper;
mod people;
mod screen;

use std::path::Path;

use anyhow::{Result, bail};
use clap::ArgMatches;
use serde_json::Value;

use super::hearing::{Court, Ruling};
use super::together::hear_all;
use super::{Format, json, table, terminal_window};
use crate::app::lesson::Window;
use crate::notation::kinds::Kind;
use crate::shell::storage::file_type::Product;
use crate::shell::storage::files;
use crate::shell::subcommands::output::{self, print};
use crate::wording::{Words, full_name, say, short_name};
use folder::{Folder, Submission};

/// A folder, once its programs are judged.
struct Class<'a> {
    words: &'a Words,
    folder: &'a Folder,
    /// One ruling for each of `folder.programs`, in the same order.
    rulings: Vec<Ruling>,
    /// Whether `--output` asks for pages to print.
    has_pages: bool,
}

impl Class<'_> {
    fn judged(&self) -> impl Iterator<Item = (&Submission, &Ruling)> {
        self.folder.programs.iter().zip(&self.rulings)
    }

    fn judged_of(&self, person: &str, kind: Kind) -> impl Iterator<Item = (&Submission, &Ruling)> {
        self.judged().filter(move |(program, _)| program.person == person && program.entrant.kind == kind)
    }

    /// The puzzles that somebody has a program for.
    fn kinds(&self) -> Vec<Kind> {
        let occurs = |&kind: &Kind| self.folder.programs.iter().any(|program| program.entrant.kind == kind);
        Kind::ALL.iter().copied().filter(occurs).collect()
    }
}

/// Returns the exit status.
pub fn run(words: &Words, court: &Court, root: &Path, format: Format, flags: &ArgMatches) -> Result<u8> {
    output::ensure_writable(words, flags, Product::Handout)?;
    let has_pages = flags.contains_id("output");
    if has_pages && output::path(flags).is_none() {
        bail!(say!(words, "judge-output-file"));
    }
    let folder = &Folder::read(words, root)?;
    if folder.programs.is_empty() {
        let class = Class { words, folder, rulings: Vec::new(), has_pages };
        let nothing = say!(words, "class-empty", folder = full_name(root));
        bail!([vec![nothing], class.not_judged()].concat().join("\n"));
    }
    let print_line = |index: usize, ruling: &Ruling| {
        let Submission { person, entrant, .. } = &folder.programs[index];
        print_json(words, json::of_ruling(entrant, ruling), Some(person), Some(entrant.kind))
    };
    let announce = (format == Format::Json).then_some(print_line);
    let entrants = Vec::from_iter(folder.programs.iter().map(|program| &program.entrant));
    let Some(rulings) = hear_all(words, court, &entrants, announce)? else {
        return Ok(court.status_after_interrupt());
    };

    let class = Class { words, folder, rulings, has_pages };
    match format {
        Format::Text => print(words, &class.on_screen(terminal_window().unwrap_or(Window::USUAL)))?,
        Format::Json => {
            for unplaced in &folder.unplaced {
                let mut object = json::not_run(&unplaced.reason);
                object["file"] = full_name(folder.root.join(&unplaced.file)).into();
                print_json(words, object, unplaced.person.as_ref(), None)?;
            }
        }
    }
    if has_pages {
        let pages = class.on_paper(court, &short_name(files::resolved(&folder.root)));
        output::deliver(words, flags, Product::Handout, &pages)?;
    }
    Ok((table::failures(&class.rulings) > 0).into())
}

fn print_json(words: &Words, mut object: Value, person: Option<&String>, kind: Option<Kind>) -> Result<()> {
    object["person"] = person.cloned().into();
    object["kind"] = kind.map(Kind::name).into();
    print(words, &format!("{object}\n"))
}
