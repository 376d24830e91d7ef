//! What a file held before it was written can be brought back.

use std::fs;

use super::{Folder, Run};
use crate::notation::kinds::Kind;

const LESSON: &str = "version = 3\ntitle = 'L'\n[[step]]\ntext = 'One'\n[[step]]\ntext = 'Two'\n";

fn backups(run: &mut Run) -> usize {
    let count = run.press(":bring-back{Enter}old version").listed().len();
    run.press("{Esc}");
    count
}

#[test]
fn a_replaced_file_comes_back_byte_for_byte_after_a_restart_and_so_does_what_that_replaces() {
    let folder = Folder::with(&[]);
    let picture = b"\x89PNG\r\n\0\xff";
    fs::write(folder.path("there"), picture).unwrap();
    let game = folder.start(Kind::Dominoes, None).press(":w @there{Enter}y").text();

    let mut run = folder.start(Kind::Sudoku, None);
    assert!(run.press(":bring-back{Enter}{Enter}{Enter}").question().contains("one Five Up puzzle"));
    assert_eq!(run.press("y").app.said(), "there now holds the old version.");
    assert_eq!(fs::read(folder.path("there")).unwrap(), picture);
    run.press(":bring-back{Enter}{Enter}.game{Enter}");
    assert_eq!(folder.read("there.game"), game);
}

#[test]
fn saving_keeps_one_backup_a_run_and_one_of_what_another_program_has_written() {
    let folder = Folder::with(&[("game", "1-1\n")]);
    let mut run = folder.start(Kind::Dominoes, Some("game"));
    assert_eq!(backups(run.press(" 1-2{C-s} 2-3{C-s}")), 1);
    fs::write(folder.path("game"), "9-9\n").unwrap();
    assert_eq!(backups(run.press(" 3-4{C-s}y")), 2);
    assert_eq!(run.press(":bring-back{Enter}old version{Down}{Enter}{Enter}y").text(), "1-1\n");
    assert!(!run.app.tab().document().has_unsaved_changes());
}

#[test]
fn the_same_old_contents_are_kept_once() {
    let folder = Folder::with(&[]);
    let mut run = folder.start(Kind::Dominoes, None);
    for _ in 0..3 {
        fs::write(folder.path("there"), "precious").unwrap();
        run.press(":save-one @there{Enter}y");
    }
    run.finish_jobs();
    assert_eq!(fs::read_dir(folder.path("state/backups")).unwrap().count(), 2);
}

#[test]
fn a_lesson_comes_back_while_it_is_on_show() {
    let folder = Folder::with(&[("mine", LESSON)]);
    folder.start(Kind::Sudoku, None).press(":lesson @mine{Enter}:delete{Enter}");
    let mut run = folder.start(Kind::Sudoku, None);
    assert_eq!(run.press(":lesson @mine{Enter}:bring-back{Enter}").listed(), ["mine before deleting step 1"]);
    let question = run.press("{Enter}{Enter}").question();
    assert!(
        question.contains("version holds the lesson “L”, with 2 steps.")
            && question.contains("with one step")
    );
    run.press("y");
    assert_eq!(folder.read("mine"), LESSON);
    assert_eq!(run.app.presentation.as_ref().unwrap().lesson.steps.len(), 2);
}

#[test]
fn a_lesson_that_a_tab_has_replaced_comes_back_as_a_lesson() {
    let folder = Folder::with(&[("mine", LESSON)]);
    let mut run = folder.start(Kind::Dominoes, None);
    run.press(":w @mine{Enter}y:bring-back{Enter}{Enter}{Enter}y");
    assert_eq!(run.app.presentation.as_ref().unwrap().text(), LESSON);
}

#[test]
fn a_lesson_gets_another_backup_only_before_something_is_taken_out() {
    for (keys, count) in [
        (":text{Enter}{Backspace}ds{C-s}:ask{Enter}:step-down{Enter}:add{Enter}{Enter}", 1),
        (":text Other words{Enter}", 2),
        (":delete{Enter}", 2),
        ("{C-z}", 2),
        (":ask{Enter}{C-z}", 2),
    ] {
        let folder = Folder::with(&[("mine", LESSON)]);
        let mut run = folder.start(Kind::Sudoku, None);
        run.press(":lesson @mine{Enter}:text Written in this run{Enter}").press(keys);
        assert_eq!(backups(&mut run), count, "{keys}");
    }
}

#[test]
fn without_a_backup_a_file_is_replaced_only_on_request_and_a_typed_text_stays() {
    let folder = Folder::with(&[("mine", LESSON), ("state", "A file in the folder's place")]);
    let mut run = folder.start(Kind::Sudoku, None);
    assert!(run.press(":lesson @mine{Enter}eNew{Enter}").question().contains("lost for good"));
    run.press("n");
    assert_eq!(folder.read("mine"), LESSON);
    run.press("er{Enter}y:ask{Enter}");
    assert!(folder.read("mine").contains("Newer") && folder.read("mine").contains("ask = true"));
}

#[cfg(unix)]
#[test]
fn the_backup_of_a_private_file_is_private() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::with(&[("secret", "1-1\n")]);
    fs::set_permissions(folder.path("secret"), fs::Permissions::from_mode(0o600)).unwrap();
    folder.start(Kind::Dominoes, None).press(":w @secret{Enter}y");
    let mut kept = fs::read_dir(folder.path("state/backups")).unwrap().map(|entry| entry.unwrap().path());
    let copy = kept.find(|path| path.extension().unwrap() == "old").unwrap();
    assert_eq!(copy.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}
