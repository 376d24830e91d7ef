//! Writing lessons from within the program.

use std::fs;

use super::{Folder, Run};
use crate::app::Scene;
use crate::app::lesson::WORKSHOP;
use crate::app::overlay::Overlay;
use crate::notation::kinds::Kind;
use crate::notation::lesson::{Lesson, TextKey, read_lesson};
use crate::shell::terminal::start::Opening;

const LESSON: &str = r##"# My lesson
version = 1
title = "Mine"

# The first
[[step]]
tab = "triangles"
puzzle = "#.#"
caption = "One" # short

# The second
[[step]]
tab = "triangles"
caption = "Two"
puzzle = ".#.#"
"##;

fn presenting(folder: &Folder) -> Run<'_> {
    let mut run = folder.start(Kind::Dominoes, None);
    run.press(":lesson @mine{Enter}");
    run
}

fn stored(run: &Run) -> Lesson {
    read_lesson(&run.folder.read("mine")).unwrap()
}

fn texts(run: &Run, field: TextKey) -> Vec<String> {
    stored(run)
        .steps
        .iter()
        .map(|step| step.text(field).map(|it| it.indented("en")).unwrap_or_default())
        .collect()
}

#[test]
fn each_change_reaches_the_file_with_its_comments_and_can_be_undone() {
    let folder = Folder::with(&[("mine", LESSON)]);
    let mut run = presenting(&folder);
    run.press(
        "e more{Enter}:title{Enter}Top{Enter}:answer{Enter}Yes{Enter}:ask{Enter}:rename{Enter}!{Enter}",
    );
    assert!(run.app.answer().is_hidden());
    run.press("{Enter}]{S-Down}{C-s}");
    let text = folder.read("mine");
    let first = stored(&run).steps.remove(0);
    assert!(text.contains("caption = \"One more\" # short") && text.contains("\"Mine!\""), "{text}");
    assert!(first.ask && first.puzzle().unwrap().text() == "..#\n#..\n" && first.expect.is_none());
    assert_eq!([texts(&run, TextKey::Title), texts(&run, TextKey::Answer)], [["Top", ""], ["Yes", ""]]);

    run.press("{Esc}").press(&"{C-z}".repeat(6));
    assert_eq!(folder.read("mine"), LESSON);
    run.press(&"{C-y}".repeat(6));
    assert_eq!(folder.read("mine"), text);
}

#[test]
fn each_text_can_be_typed_after_its_command() {
    let folder = Folder::with(&[("mine", "version = 2\ntitle = 'L'\n[[step]]\ntext = 'Old'")]);
    let mut run = presenting(&folder);
    for (command, field) in [
        ("title", TextKey::Title),
        ("caption", TextKey::Caption),
        ("edit-notes", TextKey::Notes),
        ("text", TextKey::Text),
    ] {
        assert_eq!(texts(run.press(&format!(":{command} Good morning{{Enter}}")), field), ["Good morning"]);
    }
    assert_eq!(stored(run.press(":minutes 5{Enter}:minutes soon{Enter}")).steps[0].minutes, Some(5));
    assert_eq!(stored(run.press(":rename Day 1{Enter}")).title.get("en"), "Day 1");
    assert_eq!(texts(run.press(":add{Enter}2{Enter}:answer No.{Enter}"), TextKey::Answer), ["", "No."]);
}

#[test]
fn steps_are_added_moved_and_deleted_in_the_list() {
    let folder = Folder::with(&[("mine", LESSON)]);
    let mut run = presenting(&folder);
    assert_eq!(texts(run.press("g{S-Down}"), TextKey::Caption), ["Two", "One"]);
    assert!(folder.read("mine").contains("# The first\n[[step]]\ntab = \"triangles\"\npuzzle = \"#.#\""));
    assert_eq!(texts(run.press("{Up}{Delete}"), TextKey::Caption), ["One"]);
    assert!(run.press("{Delete}").app.said().contains("at least one step"));
    run.press("{C-a}text{Enter}if a:{Enter}{Tab}b{Up}{End} # so{C-s}:add{Enter}five up{Enter}");
    assert_eq!(texts(&run, TextKey::Text), ["", "if a: # so\n    b", ""]);
    assert_eq!(run.app.kind(), Kind::Dominoes);
    // A text and a puzzle have the same choices under the same numbers.
    for step in [2, 3] {
        assert_eq!(
            run.press(&format!(":go {step}{{Enter}}:add{{Enter}}2{{Enter}}")).app.kind(),
            Kind::Sudoku
        );
    }
    assert_eq!(texts(run.press(":go 2{Enter}:add{Enter}1{Enter}"), TextKey::Text)[2], "if a: # so\n    b");
}

#[test]
fn while_a_search_is_typed_editing_keys_edit_it() {
    for (keys, search) in [
        ("two{Delete}", "two"),
        ("two{C-a}{Delete}", "wo"),
        ("o{Down}{Delete}{C-d}{S-Up}", "o"),
        ("two{Home}{Delete}{Delete}{Delete}{Delete}", ""),
        ("two{C-u}{C-u}{C-d}", ""),
    ] {
        let folder = Folder::with(&[("mine", LESSON)]);
        let mut run = presenting(&folder);
        let overlay = &run.press("g").press(keys).app.overlay;
        assert!(matches!(overlay, Some(Overlay::Picker(list)) if list.input.value() == search), "{keys}");
        assert_eq!(folder.read("mine"), LESSON, "{keys}");
        assert_eq!(texts(run.press("{C-u}{Down}{Delete}"), TextKey::Caption), ["One"], "{keys}");
    }
}

#[test]
fn nothing_on_the_recap_changes_the_last_step() {
    let lesson = format!("{LESSON}recap = 'Remember'\n");
    let folder = Folder::with(&[("mine", &lesson)]);
    for keys in [":delete{Enter}", "eX{Enter}", ":title X{Enter}", ":step-up{Enter}", "{C-s}", "{C-r}"] {
        let mut run = presenting(&folder);
        run.press("{End}{Enter}{Home} {PageDown}").press(keys);
        assert_eq!(run.app.scene(), Scene::Recap { page: 0 }, "{keys}");
        assert_eq!(folder.read("mine"), lesson, "{keys}");
        assert_eq!(run.press("{PageUp}").text(), "##.#\n", "{keys}");
    }
}

#[test]
fn saving_to_the_lessons_own_file_or_to_a_toml_file_saves_the_lesson() {
    let edited = LESSON.replace("\"#.#\"", "\".##\"");
    for (keys, name) in [
        (":w @mine{Enter}", "mine"),
        (":save-as @./mine{Enter}", "mine"),
        (":w @new.toml{Enter}", "new.toml"),
        (":w @older{Enter}y", "older"),
        (":wq @taken.TOML{Enter}y", "taken.TOML"),
    ] {
        let folder = Folder::with(&[("mine", LESSON), ("older", WORKSHOP), ("taken.TOML", "precious")]);
        let mut run = presenting(&folder);
        run.press("{Enter} l {Esc}").press(keys);
        assert_eq!(folder.read(name), edited, "{keys}");
        assert!(run.app.overlay.is_none() && run.has_quit == keys.starts_with(":wq"), "{keys}");
        assert_eq!(folder.read("mine") == LESSON, name != "mine", "{keys}");
    }
    let folder = Folder::with(&[("mine", LESSON)]);
    assert!(
        presenting(&folder).press(":w @grid.txt{Enter}").app.said().starts_with("Saved only this puzzle")
    );
    assert_eq!(folder.read("grid.txt"), "#.#\n");
    assert!(presenting(&folder).press(":w @grid.txt{Enter}").question().contains("only the puzzle on show"));
    folder.start(Kind::Sudoku, None).press(":workshop{Enter}{C-s}@all.toml{Enter}");
    assert_eq!(folder.read("all.toml"), WORKSHOP);
}

#[test]
fn the_workshop_is_copied_before_it_is_changed() {
    let folder = Folder::with(&[("taken", "precious")]);
    let mut run = folder.start(Kind::Sudoku, None);
    assert!(run.press(":workshop{Enter}:go 3{Enter}e").app.said().contains(":copy-lesson"));
    assert!(run.press(":copy-lesson @taken{Enter}").app.said().contains("already exists"));
    run.press(":copy-lesson @mine{Enter}");
    assert_eq!(folder.read("mine"), WORKSHOP);
    let step = stored(run.press(":de{Enter}:title{Enter}!{Enter}")).steps.remove(2).title.unwrap();
    assert!(step.get("de").ends_with('!') && !step.get("en").ends_with('!'));
    let step = stored(run.press(":title Neu{Enter}")).steps.remove(2).title.unwrap();
    assert!(step.get("de") == "Neu" && step.get("en") != "Neu");
}

fn game_step(keys: &str) -> String {
    format!("version = 2\ntitle = 'L'\n[[step]]\ntab = 'dominoes'\npuzzle = \"6-6 6-5 3-0 5-3\"\n{keys}\n")
}

#[test]
fn an_edit_of_the_tiles_on_show_keeps_those_not_yet_laid() {
    for (keys, game) in [
        ("{Enter}{Backspace}2", "6-2 6-5 3-0 5-3"),
        ("{PageDown}{Enter} 5-1 ", "6-6 6-5 5-1 3-0 5-3"),
        ("{Enter} 6-1{PageDown}{Backspace}4{PageUp}{PageUp}", "6-6 6-1 6-4 3-0 5-3"),
        ("{PageDown}{Enter}{C-n}", "3-0 5-3"),
        ("{PageDown}{PageDown}{C-z}", "6-6 6-5 3-0 5-3"),
        ("{Enter} 6-1{PageDown}{C-r}{C-z}", "6-6 6-5 3-0 5-3"),
    ] {
        let lesson = game_step("one_by_one = true");
        let folder = Folder::with(&[("mine", &lesson)]);
        presenting(&folder).press(keys).press("{C-s}");
        assert_eq!(folder.read("mine"), lesson.replace("6-6 6-5 3-0 5-3", game), "{keys}");
    }
}

#[test]
fn a_verdict_that_the_file_does_not_expect_is_pointed_out_on_loading() {
    for (expect, is_told) in [("expect = true", true), ("expect = false", false), ("", false)] {
        let folder = Folder::with(&[("mine", &game_step(expect))]);
        assert_eq!(presenting(&folder).app.said().contains("step 1 does not have"), is_told);
    }
}

#[test]
fn a_command_lays_the_tiles_one_by_one_or_all_at_once() {
    let folder = Folder::with(&[("mine", &game_step(""))]);
    let mut run = presenting(&folder);
    assert_eq!(run.press(":one-by-one{Enter}").text(), "6-6\n");
    assert!(stored(&run).steps[0].one_by_one);
    assert_eq!(run.press(":one_by_one{Enter}").text(), "6-6 6-5 3-0 5-3\n");
}

#[test]
fn a_step_that_goes_one_by_one_asks_at_its_illegal_tile_however_it_came_to_be() {
    for (staging, keys) in [
        ("", ":ask{Enter}:one-by-one{Enter}"),
        ("", ":one-by-one{Enter}:ask{Enter}"),
        ("one_by_one = true\nask = true", ":one-by-one{Enter}{C-z}"),
    ] {
        let folder = Folder::with(&[("mine", &game_step(staging))]);
        let mut run = presenting(&folder);
        let mut is_asked = |keys| run.press(keys).app.answer().is_hidden();
        assert_eq!([keys, " ", " "].map(&mut is_asked), [false, false, true], "{keys}");
        assert_eq!(run.text(), "6-6 6-5 3-0\n");
    }
}

#[test]
fn what_a_steps_command_does_to_the_puzzle_is_never_saved() {
    for (keys, game) in
        [("{PageDown}", "6-6 6-5 3-0 5-3"), ("{PageDown}{Enter}{Backspace}4", "6-6 6-5 3-0 5-4")]
    {
        let lesson = game_step("then = 'repair'");
        let folder = Folder::with(&[("mine", &lesson)]);
        assert_eq!(presenting(&folder).press("{PageDown}").text(), "6-6 6-5 5-3 3-0\n");
        assert!(presenting(&folder).press(keys).press(":wq{Enter}").has_quit);
        assert_eq!(folder.read("mine"), lesson.replace("6-6 6-5 3-0 5-3", game), "{keys}");
    }
}

#[test]
fn an_edit_goes_into_the_steps_own_puzzle_also_from_a_later_page_of_its_text() {
    let lesson = game_step(&format!("then = 'repair'\ntext = \"{}\"", "line\\n".repeat(20)));
    let folder = Folder::with(&[("mine", &lesson)]);
    presenting(&folder).press("{PageDown}{PageDown}{Enter}{Backspace}4{C-s}");
    assert_eq!(folder.read("mine"), lesson.replace("3-0 5-3", "3-0 5-4"));
}

#[test]
fn an_edited_puzzle_follows_its_step_or_can_be_brought_back() {
    let folder = Folder::with(&[("mine", LESSON)]);
    let mut run = presenting(&folder);
    assert_eq!(run.press("{Enter} {Esc}:step-down{Enter}:ask{Enter}e!{Enter}").text(), "..#\n");
    fs::write(
        folder.path("mine"),
        folder.read("mine").replacen("[[step]]", "[[step]]\ntext = 'New'\n[[step]]", 1),
    )
    .unwrap();
    assert_eq!(run.press("{C-l}").text(), "..#\n");
    assert!(run.press(":delete{Enter}").app.said().contains(":bring-back has the puzzle"));
    assert_eq!(run.press(":leave{Enter}{Tab}:bring-back{Enter}{Enter}").text(), "..#\n");
}

#[test]
fn a_what_if_in_the_workshop_goes_into_its_copy() {
    let folder = Folder::with(&[]);
    let mut run = folder.start(Kind::Sudoku, None);
    run.press(":workshop{Enter}:go 11{Enter}{Enter}{Backspace}2:copy-lesson @mine{Enter}{C-s}");
    assert_eq!(stored(&run).steps[10].puzzle().unwrap().text(), "1-2 6-5 5-3 2-1\n");
}

#[test]
fn a_typed_text_is_dropped_only_on_request() {
    for (keys, caption, has_quit) in [
        ("{Esc}y", "One more", false),
        ("{Esc}n", "One", false),
        ("{Esc}{Esc}!{C-s}", "One more!", false),
        ("{C-c}{C-c}y", "One more", true),
        ("{C-c}n", "One", true),
    ] {
        let folder = Folder::with(&[("mine", LESSON)]);
        let mut run = presenting(&folder);
        assert_eq!(texts(run.press("e more").press(keys), TextKey::Caption), [caption, "Two"], "{keys}");
        assert!(run.has_quit == has_quit && run.app.overlay.is_none(), "{keys}");
    }
    let folder = Folder::with(&[("mine", LESSON)]);
    assert!(
        presenting(&folder).press("e{Esc}e{Enter}").app.overlay.is_none() && folder.read("mine") == LESSON
    );
}

#[test]
fn typing_goes_on_in_its_place_after_any_end() {
    for (keys, finish, field, expected) in [
        ("e more", "!{Enter}", TextKey::Caption, &["One", "Two more!"][..]),
        ("e more{Esc}", "{Enter}", TextKey::Caption, &["One", "Two more"]),
        (":edit-notes Speak up", "{Enter}", TextKey::Notes, &["", "Speak up"]),
        (":add{Enter}text{Enter}a{Enter}b", "{C-s}", TextKey::Text, &["", "", "a\nb"]),
        (":leave{Enter}:add-step @mine{Enter}Three", "{Enter}", TextKey::Caption, &["One", "Two", "Three"]),
    ] {
        for start in ["", ":workshop{Enter}", ":lesson @mine{Enter}"] {
            let folder = Folder::with(&[("mine", LESSON)]);
            presenting(&folder).press("{End}").press(keys);
            let mut run = folder.start(Kind::Sudoku, None);
            run.press(start).press(":bring-back{Enter}{Enter}").press(finish);
            assert_eq!(texts(&run, field), expected, "{keys} {start}");
        }
    }
}

#[test]
fn an_unfinished_text_finds_its_step_or_warns() {
    for (change, step, is_warned) in [(":step-down{Enter}", 1, false), (":delete{Enter}", 0, true)] {
        let folder = Folder::with(&[("mine", LESSON)]);
        presenting(&folder).press("e more");
        let mut run = presenting(&folder);
        run.press(change).press("{Home}:bring-back{Enter}unfinished{Enter}");
        assert_eq!(run.app.presentation.as_ref().unwrap().index, step);
        assert_eq!(run.app.said().contains("Is this the right step?"), is_warned);
    }
}

#[test]
fn a_text_is_offered_until_it_is_saved() {
    let folder = Folder::with(&[("mine", LESSON)]);
    for (keys, count) in [
        ("e first{Enter}", 0),
        ("e second{C-c}n", 1),
        (":bring-back{Enter}unfinished{Enter}!", 1),
        (":bring-back{Enter}unfinished{Enter}{Esc}n", 1),
        (":bring-back{Enter}unfinished{Enter}{Enter}", 0),
    ] {
        presenting(&folder).press(keys);
        assert_eq!(presenting(&folder).press(":bring-back{Enter}unfinished").listed().len(), count, "{keys}");
    }
    assert!(folder.read("mine").contains("One first second!"));
}

#[test]
fn a_text_whose_lesson_is_gone_goes_to_the_step_on_show() {
    let folder = Folder::with(&[("mine", LESSON), ("other", LESSON)]);
    presenting(&folder).press(":lesson @other{Enter}e more");
    fs::remove_file(folder.path("other")).unwrap();
    let mut run = presenting(&folder);
    assert_eq!(texts(run.press(":bring-back{Enter}{Enter}{Enter}"), TextKey::Caption), ["One more", "Two"]);
}

#[test]
fn a_typed_text_waits_while_the_file_is_broken_and_then_finds_its_step() {
    let folder = Folder::with(&[("mine", LESSON)]);
    let mut run = presenting(&folder);
    run.press("e more");
    fs::write(folder.path("mine"), "broken").unwrap();
    assert!(run.press("{Enter}").app.said().contains("not TOML"));
    fs::write(folder.path("mine"), LESSON.replace("# The first", "[[step]]\ntext = 'New'")).unwrap();
    assert!(run.press("{Enter}").app.said().contains("changed on disk"));
    assert_eq!(texts(run.press("{Enter}"), TextKey::Caption), ["", "One more", "Two"]);
}

#[test]
fn a_text_typed_after_its_command_waits_too() {
    let folder = Folder::with(&[("mine", LESSON)]);
    let mut run = presenting(&folder);
    fs::write(folder.path("mine"), "broken").unwrap();
    assert!(run.press(":caption Good morning{Enter}").app.said().contains("not TOML"));
    fs::write(folder.path("mine"), LESSON).unwrap();
    assert_eq!(texts(run.press("{Enter}"), TextKey::Caption), ["Good morning", "Two"]);
}

#[test]
fn a_paste_that_is_too_long_for_a_text_is_refused_whole() {
    let folder = Folder::with(&[("mine", LESSON)]);
    let mut run = presenting(&folder);
    run.press("e").paste(&"é".repeat(4094));
    assert!(run.app.said().contains("limit of 4096"));
    assert_eq!(texts(run.press("!{Enter}"), TextKey::Caption), ["One!", "Two"]);
}

#[test]
fn whatever_ends_the_lesson_asks_about_its_edited_puzzles() {
    for ending in [
        "q",
        "bq",
        ":wq{Enter}",
        ":leave{Enter}",
        ":workshop{Enter}",
        ":quiz{Enter}",
        ":lesson @other{Enter}",
    ] {
        for (reply, saved) in [("y", "..#"), ("n", "#.#"), ("{Esc}", "#.#")] {
            let folder = Folder::with(&[("mine", LESSON), ("other", LESSON)]);
            let mut run = presenting(&folder);
            let overlay = &run.press("{Enter} {PageDown}").press(ending).app.overlay;
            assert!(
                matches!(overlay, Some(Overlay::Confirmation(it)) if it.text.contains("step 1.")),
                "{ending}"
            );
            run.press(reply);
            assert!(folder.read("mine").contains(&format!("\"{saved}\"")), "{ending} {reply}");
            let is_as_before =
                !run.has_quit && run.press("{PageUp}").text() == "..#\n" && run.app.overlay.is_none();
            assert_eq!(is_as_before, reply == "{Esc}", "{ending} {reply}");
        }
    }
}

#[test]
fn a_reset_can_be_undone_after_a_save_and_lets_go_of_a_file_opened_in_the_step() {
    let folder = Folder::with(&[("mine", LESSON), ("grid", "##.\n")]);
    let mut run = presenting(&folder);
    assert_eq!(run.press("{Enter} {C-s}l {C-r}{C-z}").text(), ".##\n");
    assert!(folder.read("mine").contains("\"..#\""));

    let mut run = folder.start(Kind::Sudoku, None);
    run.press(":workshop{Enter}:go 25{Enter}{Enter}:open @grid{Enter}{C-r}{C-s}");
    assert!(matches!(run.app.overlay, Some(Overlay::Prompt(_))) && folder.read("grid") == "##.\n");
}

#[test]
fn a_step_takes_one_puzzle_of_a_file_or_a_paste_that_has_several() {
    let games = "# title: Short\n1-1 1-2\n# title: Long\n2-2 2-3 3-4\n";
    for staging in ["", "one_by_one = true", "then = 'repair'"] {
        let folder = Folder::with(&[("mine", &game_step(staging)), ("games", games)]);
        let saved = |run: &mut Run| stored(run.press("{C-s}")).steps[0].puzzle().unwrap().text();
        let mut run = presenting(&folder);
        assert_eq!(saved(run.press("{PageDown}{Enter}{C-o}@games{Enter}long{Enter}")), "2-2 2-3 3-4\n");
        run.paste(games);
        assert_eq!(saved(run.press("{Esc}")), "2-2 2-3 3-4\n");
        run.paste(games);
        assert_eq!(saved(run.press("{Enter}")), "1-1 1-2\n");
        assert_eq!(folder.read("games"), games);
    }
}

#[test]
fn what_another_program_has_written_is_not_undone_or_replaced_unawares() {
    let folder = Folder::with(&[("mine", LESSON)]);
    let mut run = presenting(&folder);
    run.press("e!{Enter}");
    fs::write(folder.path("mine"), folder.read("mine").replace("Two", "Outside")).unwrap();
    assert_eq!(texts(run.press("{C-z}{C-z}"), TextKey::Caption), ["One!", "Outside"]);

    run.press("e?");
    fs::write(folder.path("mine"), folder.read("mine").replace("One!", "First")).unwrap();
    assert!(run.press("{Enter}").app.said().contains("different or gone"));

    run.press("{Esc}n{Enter} ");
    fs::write(folder.path("mine"), folder.read("mine").replace("\"#.#\"", "\".##\"")).unwrap();
    assert!(run.press("{C-l}").app.said().contains("changed on disk too"));
    assert_eq!([run.text(), run.press("{C-r}").text()], ["..#\n", ".##\n"]);
}

#[test]
fn edited_puzzles_stay_if_the_other_lesson_cannot_be_opened() {
    let folder = Folder::with(&[("mine", LESSON)]);
    assert_eq!(presenting(&folder).press("{Enter} :lesson @typo{Enter}n").text(), "..#\n");
}

#[test]
fn a_save_says_when_it_has_changed_the_verdict_and_the_list_shows_what_is_unsaved() {
    let folder = Folder::with(&[("mine", &game_step("one_by_one = true").replace("3-0 5-3", "5-3"))]);
    let mut run = presenting(&folder);
    let overlay = &run.press("{PageDown}{Enter}{Backspace}4{C-g}").app.overlay;
    assert!(matches!(overlay, Some(Overlay::Picker(list)) if list.items[0].note == "unsaved"));
    assert!(run.press("{Esc}{C-s}").app.said().contains("step 1 has changed to “✗ Illegal”"));
    assert!(run.press("{Backspace}2{C-s}").app.said().ends_with("step 1. Esc and then Ctrl+Z undoes that."));
    assert!(run.press("{Esc}{C-z}").app.said().contains("Undone"));
}

#[test]
fn a_change_its_undo_and_its_redo_say_what_they_did() {
    for (keys, change) in [
        (":caption New{Enter}", "editing the caption of step 1"),
        (":rename New{Enter}", "renaming the lesson"),
        (":add{Enter}{Enter}", "adding step 2"),
        ("{PageDown}:delete{Enter}", "deleting step 2"),
        (":step-down{Enter}", "moving step 1"),
        ("g{Delete}", "deleting step 1"),
        (":ask{Enter}", "setting ask = true in step 1"),
        ("{Enter} {Esc}{C-s}", "saving the puzzle of step 1"),
    ] {
        let folder = Folder::with(&[("mine", LESSON)]);
        let mut run = presenting(&folder);
        run.press(":title First{Enter}").press(keys);
        assert!(run.app.said().starts_with(&format!("Changed mine by {change}. Ctrl+Z undoes that.")));
        assert_eq!(run.press("{C-z}").app.said(), format!("Undone, in the file too: {change}."));
        assert_eq!(run.press("{C-y}").app.said(), format!("Redone, in the file too: {change}."));
    }
}

#[test]
fn a_translation_keeps_the_text_that_it_was_made_from() {
    for (first, keys) in [
        (":en{Enter}", "e{C-u}Hello{Enter}:de{Enter}e{C-u}Hallo{Enter}"),
        (":de{Enter}", "e{C-u}Hallo{Enter}:en{Enter}e{C-u}Hello{Enter}"),
    ] {
        let folder = Folder::with(&[]);
        let mut run = folder.start(Kind::Sudoku, None);
        let caption =
            stored(run.press(first).press(":new-lesson @mine{Enter}").press(keys)).steps.remove(0).caption;
        assert_eq!(["en", "de"].map(|language| caption.as_ref().unwrap().get(language)), ["Hello", "Hallo"]);
    }
    let folder = Folder::with(&[("mine", &LESSON.replace("One", "Eins"))]);
    folder.start(Kind::Sudoku, None).press(":de{Enter}:lesson @mine{Enter}:en{Enter}e{C-u}One{Enter}");
    assert!(folder.read("mine").contains("caption.de = \"Eins\" # short\ncaption.en = \"One\""));
}

#[test]
fn a_lesson_starts_from_the_puzzle_on_show_and_grows_from_the_tabs() {
    let folder = Folder::with(&[]);
    let mut run = folder.start(Kind::Sudoku, None);
    run.press(":new-lesson @mine{Enter}eA board{Enter}:leave{Enter}{Tab}:add-step @mine{Enter}A game{Enter}");
    assert_eq!(texts(&run, TextKey::Caption), ["A board", "A game"]);
}

#[test]
fn a_file_that_has_changed_or_has_bad_bytes_is_left_alone() {
    let folder = Folder::with(&[("mine", LESSON)]);
    let mut run = presenting(&folder);
    fs::write(folder.path("mine"), LESSON.replace("Two", "Outside")).unwrap();
    assert!(run.press(":ask{Enter}").app.said().contains("changed on disk"));
    assert!(stored(run.press(":ask{Enter}")).steps[0].ask && folder.read("mine").contains("Outside"));

    let latin = [b"# R\xe4tsel\n", LESSON.as_bytes()].concat();
    fs::write(folder.path("mine"), &latin).unwrap();
    for keys in ["{C-l}:ask{Enter}", ":leave{Enter}:add-step @mine{Enter}{Enter}"] {
        assert!(run.press(keys).app.said().contains("not UTF-8"));
        assert_eq!(fs::read(folder.path("mine")).unwrap(), latin);
    }
}

#[test]
fn every_key_of_a_step_has_a_command_and_a_new_key_raises_the_version() {
    let lesson = LESSON.replace("version = 1", "version = 3 # kept");
    let folder = Folder::with(&[("mine", &lesson)]);
    let mut run = presenting(&folder);
    for (keys, reason) in
        [(":correct yes", ":question"), (":from-zero", ":text"), (":then turn", "no command")]
    {
        assert!(run.press(keys).press("{Enter}").app.said().contains(reason), "{}", run.app.said());
    }
    run.press(":text code{Enter}:from-zero{Enter}:is-solution{Enter}:then{Enter}{Enter}");
    let step = stored(&run).steps.remove(0);
    assert!(
        step.from_zero && step.solution && step.then.as_deref() == Some("bands") && stored(&run).version == 3
    );

    assert!(run.press(":question Near?{Enter}").app.said().contains(":correct"));
    assert!(folder.read("mine").contains("version = 4 # kept"));
    for (keys, correct) in
        [(" Yes", Some(true)), (" none", None), ("{Enter}{Down}", Some(false)), (" maybe", Some(false))]
    {
        run.press(&format!(":correct{keys}{{Enter}}"));
        assert_eq!(stored(&run).steps[0].correct, correct, "{keys}");
    }
    run.press(":then none{Enter}:question{Enter}{C-u}{Enter}:countdown{Enter}5{Enter}:screen-only{Enter}");
    let step = stored(&run).steps.remove(0);
    assert!(
        step.question.is_none()
            && step.correct.is_none()
            && step.then.is_none()
            && step.countdown
            && step.screen_only
    );
    run.press(&"{C-z}".repeat(12));
    assert_eq!(folder.read("mine"), lesson);
}

#[test]
fn a_change_to_some_steps_leaves_the_others_in_the_file_and_out_of_sight() {
    let steps = String::from_iter(["a", "b", "c", "d"].map(|text| format!("[[step]]\ntext = '{text}'\n")));
    let folder = Folder::with(&[("mine", &format!("version = 3\ntitle = 'L'\n{steps}"))]);
    let file = Some(folder.path("mine"));
    let mut run = folder.start_with(Opening::Lesson { file, step: None, steps: vec![1..=1, 3..=3] });
    for (keys, in_file, chosen) in [
        (":step-down{Enter}", "bcad", "ca"),
        (":add-text e{Enter}", "bcaed", "cae"),
        (":delete{Enter}", "bcad", "ca"),
        ("{C-z}{C-z}{C-z}", "abcd", "ac"),
        (":delete{Enter}", "bcd", "c"),
    ] {
        let presentation = run.press(keys).app.presentation.as_ref().unwrap();
        let shown =
            presentation.chosen.of(&presentation.lesson).map(|(_, step)| step.prose(TextKey::Text, "en"));
        assert_eq!(
            [String::from_iter(shown), texts(&run, TextKey::Text).concat()],
            [chosen, in_file],
            "{keys}"
        );
    }
}

#[test]
fn a_prompt_says_that_the_other_language_is_kept() {
    let folder = Folder::with(&[("mine", LESSON)]);
    let mut run = presenting(&folder);
    for (keys, note) in [
        ("e", None),
        ("{Esc}:de{Enter}e", Some("Englisch bleibt)")),
        ("!{Enter}:en{Enter}e", Some("German is kept)")),
    ] {
        let Some(Overlay::Prompt(prompt)) = &run.press(keys).app.overlay else { panic!("no prompt") };
        assert!(prompt.title.ends_with(note.unwrap_or("caption")), "{}", prompt.title);
    }
}
