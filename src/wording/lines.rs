//! Breaks text into lines between its words.

use textwrap::{Options, WordSplitter};

fn wrapping(width: u16) -> Options<'static> {
    Options::new(usize::from(width).max(1)).word_splitter(WordSplitter::NoHyphenation)
}

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    textwrap::wrap(text, wrapping(width)).into_iter().map(Into::into).collect()
}

/// Wraps one line and keeps its indentation. The continuation lines are indented further.
pub fn wrap_indented(line: &str, width: u16) -> Vec<String> {
    let indent = " ".repeat((line.len() - line.trim_start().len() + 2).min(usize::from(width / 2)));
    textwrap::wrap(line, wrapping(width).subsequent_indent(&indent)).into_iter().map(Into::into).collect()
}

/// The least width at which a text takes no more lines than it does at `width`. Its lines are then about
/// equally long.
pub fn even_width(text: &str, width: u16) -> u16 {
    let count = wrap(text, width).len();
    let longest_word = text.split_whitespace().map(textwrap::core::display_width).max().unwrap_or(0);
    let narrower = Vec::from_iter(0..width);
    narrower.partition_point(|&it| usize::from(it) < longest_word || wrap(text, it).len() > count) as u16
}
