//! `rulebench man`: the help of every subcommand as one manual page, in roff.

use std::io;

use anyhow::Result;
use clap::{Arg, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::{output, usage};
use crate::wording::{Words, say};

pub fn run(words: &Words, command: Command) -> Result<()> {
    let page = page(words, usage::translated(words, command))?;
    output::print(words, &page)
}

/// Builds the page by hand: `Man::render` refers to a page for each subcommand, and has English headings.
fn page(words: &Words, command: Command) -> io::Result<String> {
    let source = format!("{} {}", command.get_name(), command.get_version().unwrap_or_default());
    let mut head = Roff::new();
    head.control("TH", ["RULEBENCH", "1", "\"\"", &source]);
    // Flags and file names must not be hyphenated.
    head.control("nh", []).control("ad", ["l"]);
    head.control("SH", ["NAME"]);
    head.text([roman(format!("rulebench - {}", say!(words, "cli-about")))]);
    head.control("SH", [say!(words, "cli-usage").to_uppercase().as_str()]);
    head.text([bold(synopsis(&command))]);
    let mut page = head.render();
    page += &heading("SH", &say!(words, "cli-options").to_uppercase());
    page += &arguments(command.get_arguments())?;

    page += &heading("SH", &say!(words, "cli-commands").to_uppercase());
    for subcommand in command.get_subcommands() {
        page += &heading("SS", &synopsis(subcommand));
        page += &Roff::new().text([roman(subcommand.get_about().unwrap_or_default().to_string())]).to_roff();
        page += &arguments(subcommand.get_arguments().filter(|argument| !argument.is_global_set()))?;
        page += &after_help(subcommand);
    }
    page += &section(&say!(words, "man-files"), &say!(words, "man-state-folder"));
    page += &section(&say!(words, "man-environment"), &say!(words, "man-variables"));
    page += &section(&say!(words, "man-more"), &say!(words, "man-manual"));
    Ok(page + &after_help(&command))
}

fn section(title: &str, text: &str) -> String {
    heading("SH", &title.to_uppercase()) + &Roff::new().text([roman(text)]).to_roff()
}

fn heading(request: &str, text: &str) -> String {
    Roff::new().control(request, [text]).to_roff()
}

fn synopsis(command: &Command) -> String {
    command.get_overridden_usage().unwrap_or_default().to_string()
}

/// The arguments as a roff list, without the heading that `Man` puts above it.
fn arguments<'a>(arguments: impl Iterator<Item = &'a Arg>) -> io::Result<String> {
    let under_one_heading = arguments.map(|argument| argument.clone().help_heading(None));
    let command = Command::new("")
        .version("")
        .disable_version_flag(true)
        .disable_help_flag(true)
        .args(under_one_heading);
    let mut rendered = Vec::new();
    Man::new(command).render_options_section(&mut rendered)?;
    let rendered = String::from_utf8_lossy(&rendered);
    Ok(rendered.split_once(".SH OPTIONS\n").map_or("", |(_, list)| list).into())
}

/// The text that follows a command's help. Its line breaks are kept, for the sake of examples.
fn after_help(command: &Command) -> String {
    let Some(text) = command.get_after_help().map(ToString::to_string) else { return String::new() };
    let mut roff = Roff::new();
    roff.control("PP", []);
    if text.contains('\n') {
        roff.control("nf", []).text([roman(text)]).control("fi", []);
    } else {
        roff.text([roman(text)]);
    }
    roff.to_roff()
}
