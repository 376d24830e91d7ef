use std::collections::{BTreeMap, BTreeSet};

use super::{Catalogues, Language, Words, say};

/// Each key, with the arguments that its message uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let file = Catalogues::get(&format!("{}/rulebench.ftl", language.code())).unwrap();
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut key = "";
    for line in
        str::from_utf8(&file.data).unwrap().lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        if !line.starts_with(' ') {
            key = line.split(' ').next().unwrap();
        }
        let names = line.split('$').skip(1).map(|after| after.split(' ').next().unwrap().to_owned());
        messages.entry(key.to_owned()).or_default().extend(names);
    }
    messages
}

#[test]
fn both_catalogues_have_the_same_keys_and_arguments() {
    assert_eq!(messages(Language::English), messages(Language::German));
}

/// A message with a syntax error is dropped, and the English one would stand in for it.
#[test]
fn every_message_parses() {
    for language in Language::ALL {
        let catalogue = Words::new(language).catalogue;
        let code = language.code().parse().unwrap();
        let parsed: BTreeSet<_> =
            catalogue.with_message_iter(&code, |all| all.map(|it| it.id.name.to_owned()).collect());
        assert_eq!(parsed, messages(language).into_keys().collect());
    }
}

#[test]
fn plurals_follow_the_count() {
    let words = Words::new(Language::German);
    assert_eq!(say!(words, "summary-game", count = 1), "ein Stein");
    assert_eq!(say!(words, "summary-game", count = 2), "2 Steine");
}

#[test]
fn a_locale_names_its_language() {
    let found = ["de_AT.UTF-8", "de-CH", "en_GB", "C", "da_DK"].map(Language::of);
    assert_eq!(found, [Some(Language::German), Some(Language::German), Some(Language::English), None, None]);
}

#[test]
fn a_reason_names_a_tiles_neighbour_only_if_the_picture_has_no_other() {
    let game =
        crate::notation::kinds::Puzzle::from(crate::notation::dominoes::TypedGame("0-1 1-2 0-2 0-0".into()));
    let reason = game.because(&Words::new(Language::English));
    assert!(reason.ends_with("1-2 on the 1 of 0-1, 0-2 on the 2 of 1-2, 0-0 on an open 0."), "{reason}");
}
