//! Lines, spaces and words, as every reader understands them.

pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Includes what is invisible and comes along with copied or joined files.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’')
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub fn is_opener(c: char) -> bool {
    matches!(c, '[' | '{' | '(')
}

pub fn is_closer(c: char) -> bool {
    matches!(c, ']' | '}' | ')')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

pub fn unquote(field: &str) -> &str {
    field.trim_matches(|c| is_space(c) || is_quote(c))
}

/// The first line, and what follows its end.
pub fn split_line(text: &str) -> (&str, &str) {
    let (line, rest) = text.split_at(text.find(is_line_end).unwrap_or(text.len()));
    (line, rest.strip_prefix("\r\n").or_else(|| rest.strip_prefix(is_line_end)).unwrap_or(rest))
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

/// Each character as a slice, which keeps its place for an error.
pub fn characters(text: &str) -> impl Iterator<Item = (char, &str)> + Clone {
    text.char_indices().map(|(at, c)| (c, &text[at..at + c.len_utf8()]))
}

/// The runs of letters.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

pub fn has_word(text: &str, letters: usize) -> bool {
    words(text).any(|word| word.chars().nth(letters - 1).is_some())
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn has_date(text: &str) -> bool {
    let is_year = |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    text.split(|c: char| !c.is_ascii_digit() && !"-./".contains(c)).any(|token| {
        match token.splitn(4, ['-', '.', '/']).collect::<Vec<_>>()[..] {
            [year, month, day] | [day, month, year] if is_year(year) => {
                [day, month].iter().all(|part| part.len() <= 2 && is_number(part))
            }
            _ => false,
        }
    })
}

/// `#N/A`, `#DIV/0!` and their like stand where a value was, and are no comment.
fn starts_with_cell_error(text: &str) -> bool {
    let field = text.split([',', ';', '\t', '"']).next().unwrap_or_default();
    let is_shouted = field.ends_with(['!', '?']) && !field.contains(|c: char| c.is_lowercase() || c == ' ');
    is_shouted || ["#N/A", "#NV"].contains(&field)
}

/// The line up to a `#` or `//` that begins it or follows a separator.
pub fn without_comment(line: &str) -> &str {
    let begins = |&at: &usize| {
        (line[at..].starts_with('#') || line[at..].starts_with("//"))
            && line[..at].chars().next_back().is_none_or(|c| is_space(c) || matches!(c, ',' | ';' | '"'))
            && !starts_with_cell_error(&line[at..])
    };
    &line[..line.match_indices(['#', '/']).map(|(at, _)| at).find(begins).unwrap_or(line.len())]
}

/// Text that a terminal can only show: no escape sequence, and nothing that reorders what follows.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        _ if is_space(c) => ' ',
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    };
    text.chars().map(shown).collect()
}
