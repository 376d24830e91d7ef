//! Writes puzzles in a form, and reads them back to see what that has lost.

use std::collections::BTreeSet;

use super::{Extra, Form, Notation, Titled, text};

pub struct Written {
    pub text: String,
    pub left_out: BTreeSet<Extra>,
}

/// Why a file cannot keep its form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// The file holds more than its puzzles, or has a form that Rulebench does not write.
    File,
    /// The file's form has no room for these extras. An empty set means that the puzzles would read back
    /// differently.
    Puzzles(BTreeSet<Extra>),
}

/// The pages in a form, or in our own if the puzzle has no such form. `None` if they would not read back the same.
pub fn write_in<P: Notation>(form: Form, pages: &[Titled<&P>]) -> Option<Written> {
    let Some(text) = P::write_in(form, pages) else {
        return Some(Written { text: P::write(pages), left_out: BTreeSet::new() });
    };
    let copies = read::<P>(&text, &P::Options::default())?;
    if P::write_in(form, &borrowed(&copies))? != text {
        return None;
    }
    let mut left_out = extras(pages);
    if pages.iter().zip(&copies).all(|(page, copy)| page.title.is_empty() || page.title == copy.title) {
        left_out.remove(&Extra::Titles);
    }
    Some(Written { text, left_out })
}

/// The pages in the form that `original` has, with its line ends. Nothing of the file or of the pages is lost.
pub fn write_like<P: Notation>(
    original: &str,
    options: &P::Options,
    pages: &[Titled<&P>],
) -> Result<String, Misfit> {
    let has_form = |write: &Writer<P>| is_written_by(original, options, write);
    let is_plain = has_form(&|pages| P::write_plain(original, options, pages));
    let text = if is_plain && let Some(text) = write_plain(original, options, pages) {
        text
    } else if has_form(&|pages| Some(P::write(pages))) {
        P::write(pages)
    } else {
        let form = [Form::Csv, Form::Json]
            .into_iter()
            .find(|&form| has_form(&move |pages| P::write_in(form, pages)));
        match form.and_then(|form| write_in(form, pages)) {
            Some(written) if written.left_out.is_empty() => written.text,
            _ if is_plain || form.is_some() => return Err(Misfit::Puzzles(extras(pages))),
            _ => return Err(Misfit::File),
        }
    };
    let line_end = ["\r\n", "\r"].into_iter().find(|end| original.contains(end));
    Ok(line_end.map(|end| text.replace('\n', end)).unwrap_or(text))
}

type Writer<'a, P> = dyn Fn(&[Titled<&P>]) -> Option<String> + 'a;

/// Whether `write` reproduces the file from its puzzles. The first few puzzles rule most forms out, which
/// saves reading the rest.
fn is_written_by<P: Notation>(file: &str, options: &P::Options, write: &Writer<P>) -> bool {
    const FEW_PAGES: usize = 3;
    /// How many lines may close a list or a file. They change if more pages follow, so they are not compared.
    const LAST_LINES: usize = 2;
    let mut pages = P::read(file, options).map(Result::ok);
    let Some(mut read) = pages.by_ref().take(FEW_PAGES).collect::<Option<Vec<_>>>() else { return false };
    let begins_alike = |start: String| {
        let lasting = bare_lines(&start).count().saturating_sub(LAST_LINES);
        bare_lines(&start).take(lasting).eq(bare_lines(file).take(lasting))
    };
    if !write(&borrowed(&read)).is_some_and(begins_alike) {
        return false;
    }
    let Some(rest) = pages.collect::<Option<Vec<_>>>() else { return false };
    read.extend(rest);
    let Some(written) = write(&borrowed(&read)) else { return false };
    // The file may lack the closing comment that our own form adds.
    let without_last_comment = written.rsplit_once("\n#").map_or(&*written, |(above, _)| above);
    [&written, without_last_comment].into_iter().any(|text| bare_lines(text).eq(bare_lines(file)))
}

/// `None` if the pages would not read back the same.
fn write_plain<P: Notation>(original: &str, options: &P::Options, pages: &[Titled<&P>]) -> Option<String> {
    let text = P::write_plain(original, options, pages)?;
    (borrowed(&read::<P>(&text, options)?) == pages).then_some(text)
}

fn extras<P: Notation>(pages: &[Titled<&P>]) -> BTreeSet<Extra> {
    let titles = pages.iter().any(|page| !page.title.is_empty()).then_some(Extra::Titles);
    pages.iter().flat_map(|page| page.puzzle.extras()).chain(titles).collect()
}

fn read<P: Notation>(text: &str, options: &P::Options) -> Option<Vec<Titled<P>>> {
    P::read(text, options).map(Result::ok).collect()
}

fn borrowed<P>(pages: &[Titled<P>]) -> Vec<Titled<&P>> {
    pages.iter().map(Titled::borrowed).collect()
}

/// The lines of a text, without trailing spaces and without the white space around the whole text.
fn bare_lines(text: &str) -> impl Iterator<Item = &str> {
    text::lines(text::trim(text)).map(str::trim_end)
}
