//! No sequence of edits, languages, pages and restarts loses anything of a lesson, or changes what was not
//! edited.

use std::fs;

use proptest::prelude::*;
use proptest::sample::select;

use super::{Folder, Run};
use crate::app::overlay::Overlay;
use crate::notation::kinds::Kind;
use crate::notation::lesson::read_lesson;
use crate::rules::testing::seeded;
use crate::wording::Language;

/// What a step should be. Its title and its comment never change.
#[derive(Clone, Debug)]
struct Model {
    title: String,
    /// The caption in each language of `Language::ALL`, once it has been written.
    captions: [Option<String>; 2],
    saved: Vec<String>,
    edited: Vec<String>,
}

/// How a caption that has been typed is closed.
#[derive(Clone, Copy, Debug)]
enum Closing {
    Saved(&'static str),
    Discarded,
    /// Enter, after another program has added a comment to the file.
    SavedLate,
}

#[derive(Clone, Debug)]
enum Deed {
    /// Keys that change nothing in the lesson.
    Look(&'static str),
    Caption(Closing),
    /// Adds a tile after those on show.
    AddTile,
    Save,
    Reset,
    MoveDown,
    Delete,
    Restart {
        saves: bool,
    },
}

fn deed() -> impl Strategy<Value = Deed> {
    let looks = vec![
        "{PageDown}",
        "{PageDown}{PageDown}",
        "{PageUp}",
        ":go 2{Enter}",
        ":de{Enter}",
        ":en{Enter}",
        "{C-l}",
    ];
    let closings = ["{Enter}", "{Esc}y", "{Esc}{Esc}{Enter}"].map(Closing::Saved);
    let closings = [&closings[..], &[Closing::Discarded, Closing::SavedLate]].concat();
    prop_oneof![
        8 => select(looks).prop_map(Deed::Look),
        3 => select(closings).prop_map(Deed::Caption),
        3 => Just(Deed::AddTile),
        4 => select(vec![Deed::Save, Deed::Save, Deed::Reset, Deed::MoveDown, Deed::MoveDown, Deed::Delete]),
        1 => any::<bool>().prop_map(|saves| Deed::Restart { saves }),
    ]
}

const GAME: &str = "6-6 6-5 3-0 5-3";
/// The keys that make each step differ.
const STAGINGS: [&[&str]; 4] = [
    &[],
    &["one_by_one = true", "ask = true"],
    &["then = 'repair'"],
    &["one_by_one = true", "then = 'repair'"],
];

/// A file as Windows saves it, with its steps in a list or under headings.
fn lesson(is_list: bool) -> String {
    let mut text = format!("\u{feff}version = 2\ntitle = 'L'\n{}", if is_list { "step = [\n" } else { "" });
    for (number, staging) in STAGINGS.iter().enumerate() {
        let title = format!("title = 's{number}'");
        let puzzle = format!("puzzle = '{GAME}'");
        let keys = [&[&title, "tab = 'dominoes'", &puzzle], *staging].concat();
        text += &match is_list {
            true => format!("  {{ {} }}, # about s{number}\n", keys.join(", ")),
            false => format!("\n# about s{number}\n[[step]]\n{}\n", keys.join("\n")),
        };
    }
    (text + if is_list { "]\n" } else { "" }).replace('\n', "\r\n")
}

fn tiles(game: &str) -> Vec<String> {
    game.split_whitespace().map(String::from).collect()
}

fn start(folder: &Folder) -> Run<'_> {
    let mut run = folder.start(Kind::Sudoku, None);
    run.press(":lesson @mine{Enter}");
    run
}

fn write_caption(run: &mut Run, step: &mut Model, closing: Closing, caption: String) {
    run.press("e{C-u}").press(&caption);
    match closing {
        Closing::Saved(keys) => _ = run.press(keys),
        Closing::Discarded => {
            run.press("{Esc}n");
            return;
        }
        Closing::SavedLate => {
            fs::write(run.folder.path("mine"), run.folder.read("mine") + "# late\r\n").unwrap();
            run.press("{Enter}{Enter}");
            assert!(run.folder.read("mine").ends_with("# late\r\n"));
        }
    }
    step.captions[run.app.words.language as usize] = Some(caption);
}

fn restart<'a>(mut run: Run<'a>, steps: &mut [Model], saves: bool) -> Run<'a> {
    let is_asked = matches!(run.press("q").app.overlay, Some(Overlay::Confirmation(_)));
    assert_eq!(is_asked, steps.iter().any(|step| step.edited != step.saved));
    if is_asked {
        run.press(if saves { "y" } else { "n" });
    }
    assert!(run.has_quit);
    for step in steps {
        if saves { step.saved = step.edited.clone() } else { step.edited = step.saved.clone() }
    }
    run.autosave();
    start(run.folder)
}

fn assert_file_holds(run: &Run, steps: &[Model]) {
    let file = run.folder.read("mine");
    assert!(file.starts_with('\u{feff}') && !file.replace("\r\n", "").contains(['\r', '\n']), "{file:?}");
    let stored = read_lesson(file.trim_start_matches('\u{feff}')).unwrap().steps;
    assert_eq!(stored.len(), steps.len());
    for (stored, step) in stored.iter().zip(steps) {
        assert_eq!(stored.title.as_ref().unwrap().get("en"), step.title);
        assert_eq!(tiles(&stored.puzzle().unwrap().text()), step.saved, "{file}");
        assert!(file.contains(&format!("# about {}", step.title)), "{file}");
        for (language, caption) in
            Language::ALL.into_iter().zip(&step.captions).filter(|(_, it)| it.is_some())
        {
            assert_eq!(stored.caption.as_ref().map(|it| it.get(language.code())), *caption, "{file}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_lesson_file_follows_its_model(is_list: bool, deeds in prop::collection::vec(deed(), 1..50)) {
        let folder = Folder::with(&[("mine", &lesson(is_list))]);
        let model = |number| Model { title: format!("s{number}"), captions: [None, None], saved: tiles(GAME), edited: tiles(GAME) };
        let mut run = start(&folder);
        let mut steps = Vec::from_iter((0..STAGINGS.len()).map(model));
        for (nth, deed) in deeds.into_iter().chain([Deed::Restart { saves: true }]).enumerate() {
            let at = run.app.presentation.as_ref().unwrap().index;
            match deed {
                Deed::Look(keys) => _ = run.press(keys),
                Deed::Caption(closing) => write_caption(&mut run, &mut steps[at], closing, format!("café {nth}")),
                Deed::AddTile => {
                    let on_show = tiles(&run.press("{Enter}{End}").text());
                    prop_assert!(steps[at].edited.starts_with(&on_show));
                    run.press(&format!(" 5-{nth}{{Esc}}"));
                    steps[at].edited.insert(on_show.len(), format!("5-{nth}"));
                }
                Deed::Save => {
                    run.press("{C-s}");
                    steps[at].saved = steps[at].edited.clone();
                }
                Deed::Reset => {
                    run.press("{C-r}");
                    steps[at].edited = steps[at].saved.clone();
                }
                Deed::MoveDown if at + 1 < steps.len() => {
                    run.press(":step-down{Enter}");
                    steps.swap(at, at + 1);
                }
                Deed::Delete if steps.len() > 2 => {
                    run.press(":delete{Enter}");
                    steps.remove(at);
                }
                Deed::MoveDown | Deed::Delete => {}
                Deed::Restart { saves } => run = restart(run, &mut steps, saves),
            }
            assert_file_holds(&run, &steps);
        }
    }
}
