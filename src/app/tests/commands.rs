//! The command table, and the key reference that is written from it.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::app::command::{Command, TABLE};
use crate::app::key::Key;
use crate::app::{App, Effect, Extent};
use crate::kinds::Kind;
use crate::wording::{Language, Words};

/// Each tab alone, with a collection where it can hold one, and in a lesson.
fn situations() -> impl Iterator<Item = App> {
    let setups = [
        ("", ""),
        ("{Tab}", ""),
        ("{S-Tab}", ""),
        ("{S-Tab}", "#.#\n\n##."),
        ("", "1...............\n2..............."),
    ];
    let lessons =
        [":workshop{Enter}", ":workshop{Enter}{Tab}", ":workshop{Enter}{S-Tab}"].map(|keys| (keys, ""));
    setups.into_iter().chain(lessons).map(|(keys, paste)| {
        let mut app = App::fresh(Language::English);
        app.press(keys);
        app.pasted(paste);
        app
    })
}

#[test]
fn no_key_is_bound_twice_and_every_command_is_offered_somewhere() {
    let mut unseen: Vec<_> = TABLE.iter().map(|entry| (entry.scope, entry.command)).collect();
    for app in situations() {
        let keys: Vec<_> = app.entries().flat_map(|entry| entry.keys).collect();
        for (nth, key) in keys.iter().enumerate() {
            assert!(!keys[..nth].contains(key), "{key:?}");
        }
        unseen.retain(|&it| app.entries().all(|entry| (entry.scope, entry.command) != it));
    }
    assert_eq!(unseen, []);
}

#[test]
fn no_bare_letter_changes_a_grid() {
    for mut app in situations().filter(|app| app.kind() != Kind::Dominoes) {
        app.press(&String::from_iter(('a'..='z').chain('A'..='Z')));
        assert!(!app.editor().history().can_redo() && app.editor().document().pages.edited().count() == 0);
    }
}

#[test]
fn the_menu_finds_each_command_by_its_name_in_each_language() {
    for (mut app, language) in Language::ALL.into_iter().flat_map(|it| situations().map(move |app| (app, it)))
    {
        app.words = Words::new(language);
        for entry in Vec::from_iter(app.entries().filter(|entry| entry.command != Command::Menu)) {
            let name = (entry.name)(&app.words);
            app.press(&format!(":{name}"));
            let Some(crate::app::overlay::Overlay::Picker(menu)) = app.overlay.take() else {
                panic!("no menu")
            };
            assert_eq!(menu.matches()[0].name, name);
        }
    }
}

#[test]
fn escape_closes_and_never_quits_and_text_in_a_prompt_is_no_command() {
    let mut app = App::fresh(Language::English);
    assert_eq!(app.press("?{Esc}:q{Esc}{Esc}{C-o}q?{Esc}"), None);
    assert!(app.overlay.is_none());
    assert_eq!(
        app.press("{C-s}q:1{Enter}"),
        Some(Effect::Save { path: "q:1".into(), extent: Extent::Document })
    );
    assert_eq!(app.press(":{C-c}"), Some(Effect::Quit));
}

#[test]
fn terminals_differences_are_evened_out() {
    let of = |c, modifiers| Key::of(KeyEvent::new(KeyCode::Char(c), modifiers));
    assert_eq!(of('[', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::char('[')));
    assert_eq!(of('h', KeyModifiers::CONTROL), Some(Key::Plain(KeyCode::Backspace)));
    assert_eq!(
        Key::of(KeyEvent::new_with_kind(KeyCode::Tab, KeyModifiers::NONE, KeyEventKind::Release)),
        None
    );
}

#[cfg(unix)]
#[test]
fn the_key_reference_is_the_table() {
    use crate::app::command::Scope;

    let words = Words::new(Language::English);
    let mut reference = String::new();
    for (heading, scopes) in [
        ("Everywhere", &[Scope::Anywhere, Scope::NoLesson][..]),
        ("Sudoku and triangles", &[Scope::Grids]),
        ("Sudoku", &[Scope::Tab(Kind::Sudoku)]),
        ("Five Up", &[Scope::Tab(Kind::Dominoes)]),
        ("Triangles", &[Scope::Tab(Kind::Triangles)]),
        ("In a collection", &[Scope::Collection]),
        ("In a lesson", &[Scope::Lesson]),
    ] {
        reference += &format!("\n## {heading}\n\n| Command | Keys |\n|---|---|\n");
        for entry in TABLE.iter().filter(|entry| scopes.contains(&entry.scope)) {
            let keys: Vec<_> =
                entry.keys.iter().map(|&key| format!("`{}`", Key::name_all([key], &words))).collect();
            let keys = if keys.is_empty() { "in the menu".into() } else { keys.join(" ") };
            reference += &format!("| {} | {keys} |\n", (entry.name)(&words));
        }
    }
    assert!(
        include_str!("../../../docs/keys.md").ends_with(&reference),
        "docs/keys.md should end with:\n{reference}"
    );
}
