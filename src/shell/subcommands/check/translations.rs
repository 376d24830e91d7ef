//! Which texts of a lesson lack a language that others have.

use std::collections::BTreeSet;

use crate::notation::lesson::{Lesson, Text, TextKey};
use crate::wording::Language;

/// A text, and the key that it has in its step. The key is `None` for the lesson's own title.
pub type KeyedText<'a> = (Option<TextKey>, &'a Text);

/// The texts of the step with this number. The lesson's title counts as a text of the first step.
pub fn texts_at(lesson: &Lesson, number: usize) -> Vec<KeyedText<'_>> {
    let step = &lesson.steps[number - 1];
    let own = TextKey::ALL.into_iter().filter_map(|text_key| Some((Some(text_key), step.text(text_key)?)));
    own.chain((number == 1).then_some((None, &lesson.title))).collect()
}

#[derive(Default)]
pub struct Translations {
    languages: BTreeSet<&'static str>,
    /// The keys that some step has in several languages.
    keys: BTreeSet<&'static str>,
}

impl Translations {
    pub fn of(lesson: &Lesson) -> Self {
        let mut found = Self::default();
        for (text_key, text) in (1..=lesson.steps.len()).flat_map(|number| texts_at(lesson, number)) {
            let languages = named_languages(text);
            found.keys.extend(text_key.filter(|_| languages.len() > 1).map(TextKey::key));
            found.languages.extend(languages);
        }
        found
    }

    /// The lesson's languages that a text lacks. A text that is given once may be meant for all languages, as
    /// code is. But if other steps translate the same key, and that key is not `text`, it counts as English
    /// whose translation was overlooked.
    pub fn missing_from(&self, text_key: Option<TextKey>, text: &Text) -> Vec<&'static str> {
        let mut written = named_languages(text);
        let is_translated_elsewhere =
            text_key.is_some_and(|it| it != TextKey::Text && self.keys.contains(it.key()));
        if is_translated_elsewhere && matches!(text, Text::Once(words) if !words.trim().is_empty()) {
            written.insert(Language::English.code());
        }
        if written.is_empty() { Vec::new() } else { self.languages.difference(&written).copied().collect() }
    }
}

/// The known languages in which a text has any words. One that is given once names none.
fn named_languages(text: &Text) -> BTreeSet<&'static str> {
    let is_written = |code: &&str| text.languages().contains(code) && !text.get(code).is_empty();
    Language::ALL.map(Language::code).into_iter().filter(is_written).collect()
}
