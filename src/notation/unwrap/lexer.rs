//! Where a string, a comment, a key or a bracket ends, in JSON and in any program.

use crate::notation::error::{Fault, Syntax};
use crate::notation::text::{self, is_opener};

/// The bracket that a text begins with, up to the one that closes it.
pub fn closed(text: &str) -> Result<&str, Fault<'_, Syntax>> {
    let bytes = text.as_bytes();
    let mut is_brace = [false; Syntax::MAX_DEPTH];
    let mut depth = 0;
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        at += match byte {
            b'[' | b'{' | b'(' => {
                let Some(innermost) = is_brace.get_mut(depth) else {
                    return Err(Syntax::TooDeep.at(&text[at..]));
                };
                *innermost = byte == b'{';
                depth += 1;
                1
            }
            b']' | b'}' | b')' => {
                // Only braces must match, because `[0, 9)` is a range.
                if depth == 0 || is_brace[depth - 1] != (byte == b'}') {
                    break;
                }
                depth -= 1;
                if depth == 0 {
                    return Ok(&text[..=at]);
                }
                1
            }
            b'"' | b'\'' | b'`' => string_length(&bytes[at..]).unwrap_or(1),
            b'/' | b'#' => comment_length(&bytes[at..]).unwrap_or(1),
            // An escaped character, the slashes of an address, and the start of a colour code mean nothing.
            b'\\' => 2,
            b':' if bytes[at..].starts_with(b"://") => 3,
            b'\x1b' if bytes[at..].starts_with(b"\x1b[") => 2,
            _ => 1,
        };
    }
    Err(Syntax::Unclosed.at(text))
}

/// The length of the string that `bytes` begins with, including its quotes. An apostrophe with no partner in
/// its line begins no string.
#[inline]
fn string_length(bytes: &[u8]) -> Option<usize> {
    let quote = *bytes.first().filter(|first| matches!(first, b'"' | b'\'' | b'`'))?;
    // A string of one character, such as a board's cell, is too short to be worth a search.
    if matches!(bytes, [_, b' '..=b'[', second, ..] if *second == quote) && bytes[1] != quote {
        return Some(3);
    }
    let mut at = 1;
    loop {
        let line_end = if quote == b'\'' { b'\n' } else { quote };
        at += memchr::memchr3(quote, b'\\', line_end, bytes.get(at..)?)?;
        match bytes[at] {
            b'\\' => at += if quote == b'`' { 1 } else { 2 },
            byte => return (byte == quote).then_some(at + 1),
        }
    }
}

/// The length of the comment that `bytes` begins with. The `#` signs in `[#.., ..#]` begin no comment.
fn comment_length(bytes: &[u8]) -> Option<usize> {
    let line_length = || memchr::memchr2(b'\r', b'\n', bytes).unwrap_or(bytes.len());
    match bytes {
        [b'/', b'/', ..] => Some(line_length()),
        [b'/', b'*', inside @ ..] => {
            Some(memchr::memmem::find(inside, b"*/").map_or(bytes.len(), |at| at + 4))
        }
        [b'#', ..] if !text::begins_with_spreadsheet_error(bytes) => {
            let after_hashes = bytes.iter().take(4).find(|&&byte| byte != b'#')?;
            (!b".,;])\r\n".contains(after_hashes)).then(line_length)
        }
        _ => None,
    }
}

/// Skips spaces, line breaks and comments.
pub fn after_space(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let Some(length) = comment_length(text.as_bytes()) else { return text };
        text = &text[length..];
    }
}

/// The bracket, string or bare value that a text begins with, and what follows it.
pub fn split_value(text: &str) -> (&str, &str) {
    let length = match text.starts_with(is_opener) {
        true => closed(text).map_or(text.len(), str::len),
        false => string_length(text.as_bytes()).unwrap_or_else(|| bare_length(text.as_bytes())),
    };
    text.split_at(length)
}

/// A value without quotes goes up to a comma, the end of its line, a bracket, a string or a comment.
fn bare_length(bytes: &[u8]) -> usize {
    let mut at = 0;
    loop {
        at += match bytes[at..] {
            [] | [b',' | b';', ..] => return at,
            [b'\\', b'"' | b'\'' | b'`', ..] => 2,
            _ if at == 0 => 1,
            [b'#' | b'/', b'0'..=b'9' | b'.' | b'#', ..] => 2,
            [b'\r' | b'\n' | b'[' | b'{' | b'(' | b'"' | b'\'' | b'`' | b'#' | b'/', ..] => return at,
            _ => 1,
        };
    }
}

/// The name in the `"name":`, `name:` or `name =>` that a text begins with, and what follows the sign.
pub fn split_key(text: &str) -> Option<(&str, &str)> {
    let length = string_length(text.as_bytes()).or_else(|| name_length(text, b"_"))?;
    let (key, after) = text.split_at(length);
    let after = after.trim_start_matches(' ');
    let after = after.strip_prefix(':').or_else(|| after.strip_prefix("=>"))?;
    (!after.starts_with(':')).then(|| (text::unquote(key), after))
}

/// Skips the `vec!`, `new Tile` or `new int[]` before a bracket.
pub fn after_constructor(text: &str) -> &str {
    let name = text.strip_prefix("new ").unwrap_or(text);
    let Some(length) = name_length(name, b"_.!:<>").or(name.starts_with('&').then_some(1)) else {
        return text;
    };
    let mut rest = &name[length..];
    while let Some(after) = rest.strip_prefix("[] ").or_else(|| rest.strip_prefix("[]"))
        && after.starts_with(is_opener)
    {
        rest = after;
    }
    if rest.starts_with(is_opener) { rest } else { text }
}

/// A name begins with a letter, and goes on with letters, digits and these `signs`.
fn name_length(text: &str, signs: &[u8]) -> Option<usize> {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || signs.contains(byte);
    text.starts_with(|c: char| c.is_ascii_alphabetic()).then(|| text.bytes().take_while(is_in_name).count())
}
