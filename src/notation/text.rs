//! Lines, spaces and words, as every reader understands them.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// A regular expression. It is compiled when it is first used, so a cheap test before it keeps the start quick.
macro_rules! pattern {
    ($source:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| $crate::notation::compiled($source));
        &*PATTERN
    }};
}
pub(crate) use pattern;

/// Compiles a built-in pattern. Panics if it is invalid.
pub fn compiled(source: &str) -> regex::Regex {
    debug_assert!(!needs_unicode_tables(source), "the released program cannot compile {source}");
    regex::Regex::new(source).expect("the patterns are built in")
}

/// Whether a pattern needs the tables for Unicode's cases and classes, which the released program leaves out.
/// A test would not fail on such a pattern, because `proptest` brings the tables in.
fn needs_unicode_tables(source: &str) -> bool {
    let mut flags = source.split("(?").skip(1).filter_map(|group| group.split([':', ')', '<']).next());
    flags.any(|flags| flags.contains(['i', 'u']) && !flags.contains("-u"))
        || source.to_lowercase().contains(r"\p")
}

/// The text of a file.
pub struct Decoded {
    pub text: String,
    /// Invalid bytes were replaced with U+FFFD, so writing the text back would lose them.
    pub has_bad_bytes: bool,
    pub bom: Bom,
}

/// The byte-order mark that a file begins with, if any. A file that is written again keeps it, and its encoding.
#[derive(Clone, Copy, Default)]
pub struct Bom(Option<&'static Encoding>);

impl Bom {
    pub fn encode(self, text: &str) -> Vec<u8> {
        let Some(encoding) = self.0 else { return text.into() };
        let marked = format!("\u{feff}{text}");
        if encoding == UTF_16LE {
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if encoding == UTF_16BE {
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            marked.into()
        }
    }
}

/// Reads UTF-8, or UTF-16 with a byte-order mark.
pub fn decode(bytes: Vec<u8>) -> Decoded {
    let bom = Bom(Encoding::for_bom(&bytes).map(|(encoding, _)| encoding));
    let (text, _, has_bad_bytes) = UTF_8.decode(&bytes);
    let text = match text {
        // A large file is not copied.
        Cow::Borrowed(text) if text.len() == bytes.len() => String::from_utf8(bytes).unwrap_or_default(),
        text => text.into_owned(),
    };
    Decoded { text, has_bad_bytes, bom }
}

pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// White space, and the invisible characters that come along when files are copied or joined.
pub fn is_space(c: char) -> bool {
    !c.is_ascii_graphic() && (c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}'))
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’')
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║' | '¦' | '┆' | '┊' | '╎')
}

pub fn has_bar(text: &str) -> bool {
    if text.is_ascii() { text.as_bytes().contains(&b'|') } else { text.contains(is_bar) }
}

pub fn is_opener(c: char) -> bool {
    matches!(c, '[' | '{' | '(')
}

pub fn is_closer(c: char) -> bool {
    matches!(c, ']' | '}' | ')')
}

#[inline]
pub fn trim(text: &str) -> &str {
    if has_bare_ends(text) { text } else { text.trim_matches(is_space) }
}

#[inline]
pub fn unquote(field: &str) -> &str {
    if has_bare_ends(field) { field } else { field.trim_matches(|c| is_space(c) || is_quote(c)) }
}

/// A quick test of the first and last byte. True if there is surely no space or quote to trim.
#[inline]
fn has_bare_ends(text: &str) -> bool {
    let is_bare = |byte: Option<&u8>| byte.is_none_or(|byte| matches!(byte, b'('..=b'~' | b'#'));
    is_bare(text.as_bytes().first()) && is_bare(text.as_bytes().last())
}

/// A set of bytes that can be searched for in one pass.
pub struct Bytes([bool; 256]);

impl Bytes {
    pub const fn of(members: &[u8]) -> Self {
        let mut is_member = [false; 256];
        let mut nth = 0;
        while nth < members.len() {
            is_member[members[nth] as usize] = true;
            nth += 1;
        }
        Self(is_member)
    }

    #[inline]
    pub fn has(&self, byte: u8) -> bool {
        self.0[usize::from(byte)]
    }

    #[inline]
    pub fn find(&self, text: &str) -> Option<usize> {
        const STRIDE: usize = 8;
        let has_none = |bytes: &&[u8]| !bytes.iter().fold(false, |found, &byte| found | self.has(byte));
        let skipped = STRIDE * text.as_bytes().chunks_exact(STRIDE).take_while(has_none).count();
        text.as_bytes()[skipped..].iter().position(|&byte| self.has(byte)).map(|at| skipped + at)
    }
}

/// The first line, and what follows its end.
pub fn split_line(text: &str) -> (&str, &str) {
    let plain = text.bytes().take_while(|byte| matches!(byte, b' '..=b'~')).count();
    let (line, rest) = text.split_at(text[plain..].find(is_line_end).map_or(text.len(), |at| plain + at));
    (line, rest.strip_prefix("\r\n").or_else(|| rest.strip_prefix(is_line_end)).unwrap_or(rest))
}

/// What follows the LF or CRLF that a text begins with.
#[inline]
pub fn after_line_break(text: &str) -> Option<&str> {
    text.strip_prefix('\n').or_else(|| text.strip_prefix("\r\n"))
}

pub fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (line, rest) = (!text.is_empty()).then(|| split_line(text))?;
        text = rest;
        Some(line)
    })
}

/// Where `part`, which is a slice of `whole`, begins in it.
pub fn offset(whole: &str, part: &str) -> usize {
    (part.as_ptr() as usize).saturating_sub(whole.as_ptr() as usize).min(whole.len())
}

/// Where a slice of the file lies, to be compared with other slices of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn of(slice: &str) -> Self {
        let start = slice.as_ptr() as usize;
        Self { start, end: start + slice.len() }
    }

    pub fn contains(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.start < other.end && other.start < self.end
    }
}

/// All of `file` from the start of one slice to the end of a later one.
pub fn through<'a>(file: &'a str, first: &str, last: &str) -> &'a str {
    file.get(offset(file, first)..offset(file, last) + last.len()).unwrap_or(&file[..0])
}

/// The runs of letters.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The words of a name such as `pencil_marks` or `pencilMarks`.
pub fn words_of_name(name: &str) -> impl Iterator<Item = &str> {
    words(name).flat_map(|word| {
        let parts = word
            .as_bytes()
            .chunk_by(|left, right| !(left.is_ascii_lowercase() && right.is_ascii_uppercase()));
        parts.filter_map(|part| str::from_utf8(part).ok())
    })
}

pub fn has_word(text: &str, letters: usize) -> bool {
    let mut in_a_row = 0;
    text.chars().any(|c| {
        in_a_row = if c.is_alphabetic() { in_a_row + 1 } else { 0 };
        in_a_row == letters
    })
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[inline]
pub fn is_one_of(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| word.len() == name.len() && word.eq_ignore_ascii_case(name))
}

/// `==` for names that are often empty. An empty slice may have a dangling pointer, which makes `memcmp` very
/// slow on some processors.
#[inline]
pub fn is_same(first: &str, second: &str) -> bool {
    first.len() == second.len() && (first.is_empty() || first == second)
}

/// Whether a word is what programs write for a missing value, such as `null` or `None`.
pub fn is_null(word: &str) -> bool {
    is_one_of(word, &["null", "none", "nil", "nan", "na", "undefined", "nothing"])
}

/// `#N/A`, `#NV` or `#DIV/0!`.
pub fn begins_with_spreadsheet_error(text: &[u8]) -> bool {
    let [b'#', name @ ..] = text else { return false };
    let length = name.iter().take_while(|byte| matches!(byte, b'A'..=b'Z' | b'/' | b'0')).count();
    matches!(name.split_at(length), (b"N/A" | b"NV", _) | ([b'A'..=b'Z', ..], [b'!' | b'?', ..]))
}

/// Whether a text is what a spreadsheet or a program writes for a missing value. `None` does not count,
/// because it may be a title.
pub fn is_lost_value(text: &str) -> bool {
    let is_error = begins_with_spreadsheet_error(text.as_bytes()) && !text.contains(' ');
    is_error || matches!(text, "null" | "NULL" | "NaN" | "nan" | "undefined")
}

/// `2024-03-01` or `1.3.2024`.
pub fn is_date(word: &str) -> bool {
    let is_year = |part: &str| part.len() == 4 && is_number(part) && matches!(&part[..2], "19" | "20");
    let is_short = |part: &str| part.len() <= 2 && is_number(part);
    if !(8..=10).contains(&word.len()) || !word.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let mut parts = word.split(['-', '.', '/']);
    match [parts.next(), parts.next(), parts.next(), parts.next()] {
        [Some(first), Some(middle), Some(last), None] if is_short(middle) => {
            (is_year(first) && is_short(last)) || (is_short(first) && is_year(last))
        }
        _ => false,
    }
}

pub fn has_date(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit() && !"-./".contains(c)).any(is_date)
}

/// Reads a range such as `4-12`, or `4` alone.
pub fn number_range(text: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    Some(first.trim().parse().ok()?..=last.trim().parse().ok()?).filter(|range| !range.is_empty())
}

/// Makes text safe for a terminal, by replacing control characters and those that change the direction of
/// writing.
pub fn printable(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.into();
    }
    let shown = |c: char| match c {
        _ if is_space(c) => ' ',
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    };
    text.chars().map(shown).collect()
}
