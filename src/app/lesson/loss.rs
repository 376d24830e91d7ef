//! Tells a change that takes something out of a lesson from one that adds to it or corrects it.

use std::collections::HashSet;

use crate::notation::lesson::{Lesson, Text, TextKey};

/// Whether a step is gone, or most of the words of some text.
pub fn takes_out_work(old: &Lesson, new: &Lesson) -> bool {
    if new.steps.len() != old.steps.len() {
        return new.steps.len() < old.steps.len();
    }
    let old = wordings(old);
    let new = wordings(new);
    let written: HashSet<_> = new.difference(&old).flat_map(|text| text.split_whitespace()).collect();
    old.difference(&new).any(|text| {
        let left = text.split_whitespace().filter(|word| written.contains(word)).count();
        2 * left < text.split_whitespace().count()
    })
}

/// All texts of a lesson, in all their languages.
fn wordings(lesson: &Lesson) -> HashSet<&str> {
    let of_steps =
        lesson.steps.iter().flat_map(|step| TextKey::ALL.map(|text_key| step.text(text_key))).flatten();
    let mut wordings = HashSet::new();
    for text in of_steps.chain([&lesson.title]) {
        match text {
            Text::Once(text) => _ = wordings.insert(text.as_str()),
            Text::ByLanguage(texts) => wordings.extend(texts.values().map(String::as_str)),
        }
    }
    wordings
}
