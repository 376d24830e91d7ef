//! The command tables, the menu, and the key reference that is written from them.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::app::commands::{self, Key, key};
use crate::app::documents::Extent;
use crate::app::lesson::{self, Exhibit};
use crate::app::overlay::Overlay;
use crate::app::{App, Effect};
use crate::notation::kinds::Kind;
use crate::rules::Cell;
use crate::wording::Language;

/// Each tab, each mode of a lesson, and each screen of a quiz.
fn situations(language: Language) -> Vec<App> {
    let mut keys = vec![
        ":workshop{Enter}{End}".to_owned(),
        ":workshop{Enter}:go 5{Enter}:leave{Enter}:workshop{Enter}".into(),
    ];
    keys.extend([
        ":quiz{Enter}{Enter}".into(),
        ":quiz{Enter}{Enter}{End}  ".into(),
        "{Tab}:tray{Enter}".into(),
        "{Tab}:pan{Enter}".into(),
    ]);
    for tabs in (0..Kind::ALL.len()).map(|count| "{Tab}".repeat(count)) {
        keys.extend([
            format!(":workshop{{Enter}}{{Tab}}{tabs}"),
            format!(":workshop{{Enter}}{{Tab}}{tabs}{{Enter}}"),
            tabs,
        ]);
    }
    let mut apps: Vec<_> = keys.iter().map(|_| App::fresh(language)).collect();
    apps.iter_mut().zip(&keys).for_each(|(app, keys)| _ = app.press(keys));

    let mut judging = App::fresh(language);
    let finding = || vec![Exhibit::text(String::new())];
    lesson::show_finding(&mut judging, finding(), std::sync::Arc::new(move |_| finding())).unwrap();
    apps.push(judging);
    apps
}

#[test]
fn no_key_or_name_means_two_things_and_every_command_applies_somewhere() {
    let mut unseen: Vec<_> = commands::all().collect();
    for app in Language::ALL.into_iter().flat_map(situations) {
        let mut keys = Vec::new();
        let mut names = Vec::new();
        for command in commands::applying(&app) {
            assert!(!names.contains(&command.name), "{}", command.name);
            assert!(!command.keys.iter().any(|key| keys.contains(key)), "{}", command.name);
            keys.extend(command.keys);
            names.push(command.name);
            unseen.retain(|other| {
                (other.name, other.keys, other.group) != (command.name, command.keys, command.group)
            });
        }
    }
    assert_eq!(Vec::from_iter(unseen.iter().map(|command| command.name)), [""; 0]);
}

/// Two commands count as meaning the same if they have the same name or the same short label.
#[test]
fn a_key_means_the_same_on_every_tab() {
    let mut app = App::fresh(Language::English);
    // These keys are exempt: what they write or erase depends on the kind of puzzle.
    let typing = [key(' '), Key::Plain(KeyCode::Enter), Key::Plain(KeyCode::Backspace)];
    let mut seen: Vec<(Key, &str, Option<String>)> = Vec::new();
    for _ in Kind::ALL {
        for command in commands::applying(app.press("{Tab}")).collect::<Vec<_>>() {
            let label = command.short_label.map(|label| label(&app.words));
            for &key in command.keys.iter().filter(|key| !typing.contains(key)) {
                for (_, name, other_label) in seen.iter().filter(|(other, ..)| *other == key) {
                    assert!(*name == command.name || label.is_some() && *other_label == label, "{key:?}");
                }
                seen.push((key, command.name, label.clone()));
            }
        }
    }
}

#[test]
fn no_bare_letter_changes_a_grid_or_a_slide() {
    for mut app in situations(Language::English) {
        if app.kind() == Kind::Dominoes && app.scene().has_cursor() {
            continue;
        }
        for letter in ('a'..='z').chain('A'..='Z') {
            app.press(&letter.to_string()).overlay = None;
            assert!(app.tab().history.earlier().is_none(), "{letter}");
            assert!(app.step_puzzle().is_none_or(|it| !it.can_undo()), "{letter}");
        }
    }
}

#[test]
fn a_letter_that_is_no_symbol_runs_its_command_in_either_case() {
    for app in situations(Language::English) {
        let name = |letter| commands::bound_to(&app, key(letter)).map(|it| it.command.name);
        assert!(('a'..='z').all(|letter| name(letter) == name(letter.to_ascii_uppercase())));
    }
    let mut app = App::fresh(Language::English);
    assert_eq!(app.press("LLJ").cursors().sudoku, Cell::new(1, 2));
    app.press(":size 25{Enter}L");
    assert_eq!(app.shown().summary(&app.words).size, "25×25, 1 filled");
}

fn first_in_menu(app: &mut App, typed: &str) -> (String, String) {
    let Some(Overlay::Picker(menu)) = app.press(":").press(typed).overlay.take() else { panic!("no menu") };
    let item = &menu.items[menu.matches[0]];
    (item.name.clone(), item.label.clone())
}

#[test]
fn a_name_typed_in_full_wins_over_the_search() {
    for mut app in situations(Language::German) {
        for command in Vec::from_iter(commands::applying(&app)) {
            assert_eq!(first_in_menu(&mut app, command.name).0, command.name);
        }
    }
    let app = &mut App::fresh(Language::English);
    assert_eq!(first_in_menu(app, "work").0, "workshop");
    assert_eq!(first_in_menu(app, "cleared or").0, "bring-back");
    assert_eq!(first_in_menu(app, "size 12").0, "size");
}

#[test]
fn the_menu_leaves_cursor_moves_out_until_they_are_searched_for() {
    let listed = |keys| match App::fresh(Language::English).press(keys).overlay.take() {
        Some(Overlay::Picker(menu)) => {
            Vec::from_iter(menu.matches.iter().map(|&it| menu.items[it].name.clone()))
        }
        _ => panic!("no menu"),
    };
    let has = |keys, name| listed(keys).iter().any(|it| it == name);
    assert!(has(":", "lock") && has(":", "add"));
    assert!(listed(":").len() < 50);
    assert!(["left", "box-up", "erase", "tab", "failing"].iter().all(|name| !has(":", name)));
    assert!(has(":move", "left") && has(":add{Enter}:", "failing"));
}

#[test]
fn the_help_has_one_key_for_each_command() {
    let help = commands::help(&App::fresh(Language::English));
    let keys: Vec<_> = help.iter().flat_map(|(_, lines)| lines).map(|line| line.keys.as_str()).collect();
    assert!(["←↓↑→", "Del", "!", "Ctrl+E", "?", ":"].iter().all(|it| keys.contains(it)), "{keys:?}");
}

#[test]
fn a_name_that_does_not_apply_says_so_and_runs_nothing_else() {
    let mut app = App::fresh(Language::German);
    assert_eq!(app.press("{S-Tab}:lock{Enter}").said(), ":lock geht hier nicht.");
}

#[test]
fn a_missing_argument_is_asked_for_and_text_in_a_prompt_is_no_command() {
    let mut app = App::fresh(Language::English);
    app.press("?{Esc}:q{Esc}{Esc}{C-o}q?{Esc}");
    assert!(app.overlay.is_none() && app.effects.is_empty());
    app.press(":wq{Enter}q:1{Enter}");
    assert!(
        matches!(app.effects.make_contiguous(), [Effect::Save(path, Extent::Document), Effect::Then(_)] if path.as_os_str() == "q:1")
    );
    app.press(":size{Enter}4{Enter}");
    assert_eq!(app.shown().summary(&app.words).size, "4×4, 0 filled");
}

#[cfg(unix)]
#[test]
fn a_path_may_be_quoted_or_escaped() {
    use crate::app::overlay::typed_path;

    for typed in ["my boards.txt", "'my boards.txt'", "\"my boards.txt\"", "my\\ boards.txt"] {
        assert_eq!(typed_path(typed), std::path::Path::new("my boards.txt"));
    }
    for dropped in [r"'it'\''s #1.txt'", r"it\'s\ \#1.txt", r#""it's #1.txt""#] {
        assert_eq!(typed_path(dropped), std::path::Path::new("it's #1.txt"));
    }
    for plain in [
        "it's.txt",
        "#1.txt",
        "$HOME",
        "Sudoku #12.txt",
        "it's Monday's.txt",
        "'Tis Ada's.txt",
        r#"a"b"c"#,
        r"a\b",
    ] {
        assert_eq!(typed_path(plain), std::path::Path::new(plain));
    }
}

#[test]
fn terminals_differences_are_evened_out() {
    let of = |c, modifiers| Key::of(KeyEvent::new(KeyCode::Char(c), modifiers));
    assert_eq!(of('[', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(key('[')));
    assert_eq!(of('h', KeyModifiers::CONTROL), Some(Key::Plain(KeyCode::Backspace)));
    assert_eq!(
        Key::of(KeyEvent::new_with_kind(KeyCode::Tab, KeyModifiers::NONE, KeyEventKind::Release)),
        None
    );
}

#[cfg(unix)]
#[test]
fn the_key_reference_is_the_table() {
    let mut app = App::fresh(Language::English);
    lesson::present(&mut app, lesson::WORKSHOP.into(), lesson::Origin::Workshop).unwrap();
    let words = &app.words;
    let own = Kind::ALL
        .iter()
        .flat_map(|&kind| commands::own(kind).into_iter().map(move |it| (words.tab(kind), it)));
    let mut shared: Vec<_> = commands::all().skip(own.clone().count()).collect();
    shared.sort_by_key(|command| command.group);
    let shared = shared.into_iter().map(|command| (command.group.heading(words, app.kind()), command));

    let mut reference = String::new();
    let mut listed = Vec::new();
    for (heading, command) in own.chain(shared) {
        if listed.last().is_none_or(|(last, _)| *last != heading) {
            reference += &format!("\n## {heading}\n\n| Name | Command | Keys |\n|---|---|---|\n");
        }
        let label = (command.label)(words);
        let keys = command.keys.iter().map(|&key| Key::name_all([key], words));
        if !listed.contains(&(heading.clone(), label.clone())) {
            let keys: Vec<_> = keys.map(|key| format!("`{key}`")).collect();
            reference += &format!("| `{}` | {label} | {} |\n", command.name, keys.join(" "));
        }
        listed.push((heading, label));
    }
    assert!(
        include_str!("../../../docs/keys.md").ends_with(&reference),
        "docs/keys.md should end with:\n{reference}"
    );
}
