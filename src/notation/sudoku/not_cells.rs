//! Borders and words, which a line can have beside its cells or in their place.

use crate::notation::text;

/// `------+------` or `╠═══╬═══╣`.
pub fn is_border(text: &str) -> bool {
    let is_stroke = |c| text::is_dash(c) || (matches!(c, '=' | '~' | '─'..='╿') && !text::is_bar(c));
    !text.contains(char::is_alphanumeric) && text.contains(is_stroke)
}

/// `Grid 01`, but not `None, 5` or `A..Bxx`.
pub fn has_capitalised_word(text: &str) -> bool {
    let is_small = |letter: u8| letter.is_ascii_lowercase() && letter != b'x';
    text.as_bytes()
        .windows(3)
        .any(|start| start[0].is_ascii_uppercase() && is_small(start[1]) && is_small(start[2]))
        && text::words(text).any(|word| word.len() > 2 && !text::is_null(word))
}
