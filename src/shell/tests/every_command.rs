//! No command loses work: each runs in each state, with files that exist, and the program is then killed and
//! restarted.
//!
//! Everything that a person has made bears a mark of its own. Afterwards each mark must be in a file, on a
//! tab or behind `:bring-back`.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;

use fastrand::Rng;

use self::Start::{Finding, Lesson, Tab};
use super::{Folder, Run};
use crate::app::commands::{self, Argument, Command, Role};
use crate::app::lesson::{Evidence, Exhibit};
use crate::app::overlay::{InputKind, Overlay};
use crate::app::testing::puzzle;
use crate::app::{App, Scene};
use crate::notation::kinds::Kind::{self, Dominoes, Sudoku, Triangles};
use crate::shell::storage::state_folder::StateFolder;
use crate::shell::terminal::start::Opening;

const LESSON: &str = "version = 3
title = 'markLesson'
[[step]]
tab = 'dominoes'
caption = 'markCaption'
notes = 'markNotes'
puzzle = '71-71 71-72'
[[step]]
text = 'markText'
[[step]]
tab = 'dominoes'
one_by_one = true
ask = true
recap = 'markRecap'
puzzle = '73-73 73-74'
[[step]]
tab = 'sudoku'
puzzle = '4.3.............'
[[step]]
tab = 'triangles'
puzzle = '#.....#'
";

const FILES: [(&str, &str); 7] = [
    ("lesson.toml", LESSON),
    ("other.toml", "version = 3\ntitle = 'markOther'\n[[step]]\ntext = 'markOtherText'\n"),
    ("games", "# title: markMonday\n61-61 61-62\n# title: markTuesday\n63-63 63-64\n"),
    ("game", "65-65 65-66 // markComment\n"),
    ("board", "3.4.............\n"),
    ("grid", "#....#\n"),
    ("letter", "Dear markLetter\n"),
];

#[derive(Clone, Copy)]
enum Start {
    Tab(Kind, Option<&'static str>),
    Lesson,
    Finding,
}

struct State {
    start: Start,
    keys: &'static str,
    /// The marks that the work made by `keys` bears.
    marks: &'static [&'static str],
}

const fn state(start: Start, keys: &'static str, marks: &'static [&'static str]) -> State {
    State { start, keys, marks }
}

const ON_TABS: &[State] = &[
    state(Tab(Dominoes, None), "{C-n}1-2 2-4:title markTitle{Enter}:tray{Enter}", &["1-22-4", "markTitle"]),
    state(Tab(Dominoes, Some("game")), " 81-82", &["81-82"]),
    state(Tab(Dominoes, Some("games")), " 81-82{PageDown} 83-84", &["81-82", "83-84"]),
    state(Tab(Dominoes, Some("games")), " 81-82{C-s}", &["81-82"]),
    state(Tab(Dominoes, Some("games")), " 81-82:open @game{Enter}:pan{Enter}", &["81-82"]),
    state(Tab(Sudoku, Some("board")), "l2{C-l}j1", &["324.............", "r2c2=1"]),
    state(Tab(Triangles, Some("grid")), "l ", &["##...#"]),
];

const IN_OWN_LESSON: &[State] = &[
    state(Lesson, "{Enter} 81-82{Esc}:answer markNew{Enter}", &["81-82", "markNew"]),
    state(Lesson, "{Enter} 81-82", &["81-82"]),
    state(Lesson, "{Enter} 81-82{PageDown}:add-text markNew{Enter}", &["81-82", "markNew"]),
    state(Lesson, ":go 3{Enter}{Enter} 73-82{PageDown}{Esc}", &["73-82"]),
    state(Lesson, ":go 4{Enter}{Enter}l2", &["423............."]),
    state(Lesson, ":go 4{Enter}{Enter}l2{Esc}", &["423............."]),
    state(Lesson, "{End}{Enter}l {Esc}", &["##....#"]),
    state(Lesson, "{End}{Enter}l {PageDown}", &["##....#"]),
];

const IN_OTHER_LESSONS: &[State] = &[
    state(Lesson, ":workshop{Enter}:go 11{Enter}{Enter} 81-82", &["81-82"]),
    state(Lesson, "{End}:leave{Enter}:lesson @lesson.toml{Enter}", &[]),
    state(Lesson, ":quiz{Enter}dominoes{Enter}{Enter} 81-82{Esc}  ", &["81-82"]),
    state(Lesson, ":quiz{Enter}dominoes{Enter}{Enter} 81-82{Esc}{End}  ", &["81-82"]),
    state(Finding, "{Enter} 81-82{Esc}", &["81-82"]),
];

fn all_states() -> impl Iterator<Item = &'static State> + Clone {
    [ON_TABS, IN_OWN_LESSON, IN_OTHER_LESSONS].into_iter().flatten()
}

impl State {
    fn reach<'a>(&self, folder: &'a Folder) -> Run<'a> {
        // A fixed seed makes quizzes and new puzzles repeatable.
        fastrand::seed(1);
        let finding = || {
            vec![Exhibit {
                headline: String::new(),
                caption: String::new(),
                evidence: Evidence::Puzzle(puzzle(Dominoes, "1-1")),
            }]
        };
        let mut run = match self.start {
            Tab(kind, file) => folder.start(kind, file),
            Lesson => folder.start_with(Opening::Lesson {
                file: Some(folder.path("lesson.toml")),
                step: None,
                steps: Vec::new(),
            }),
            Finding => folder.start_with(Opening::Finding(finding(), Arc::new(move |_| finding()))),
        };
        assert!(run.press(self.keys).app.overlay.is_none(), "{}", self.keys);
        run
    }

    fn commands(&self) -> Vec<&'static Command> {
        commands::applying(&self.reach(&Folder::with(&FILES)).app).collect()
    }
}

/// Whether a command changes a part of the puzzle on show, so that the user agrees to lose just what stood
/// there.
fn is_edit(name: &str, app: &App) -> bool {
    const EDITS: &str = "erase erase-back space mark carry-left carry-right carry-up carry-down narrower shorter \
        earlier later repair play hint adopt lock undo";
    match name {
        "title" => app.scene() == Scene::Tab,
        "size" => app.kind() == Triangles,
        _ => EDITS.split_whitespace().any(|edit| edit == name),
    }
}

/// A text without its layout, so that a board is the same in every form.
fn squeezed(text: &str) -> String {
    text.replace("----+----", "").replace([' ', '\n', '|'], "")
}

/// Each text that a new run can get at.
fn all_texts(folder: &Folder) -> Vec<String> {
    let files = fs::read_dir(folder.path("")).unwrap();
    let mut texts = Vec::from_iter(files.filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok()));
    let state_folder = StateFolder::new(Some(folder.path("state")));
    let backups = state_folder.backups();
    texts.extend(
        backups.all().into_iter().map(|(time, _)| fs::read_to_string(backups.path(time).unwrap()).unwrap()),
    );
    texts.extend(state_folder.typed_texts.all().into_iter().map(|(_, typed)| typed.text));
    let mut run = folder.start(Kind::ALL[0], None);
    for &kind in Kind::ALL {
        run.app.preferences.tab = kind;
        texts.push(run.text());
        texts.extend(run.app.tab().shelf.pieces().iter().map(|piece| piece.identity().to_owned()));
    }
    texts
}

#[track_caller]
fn assert_kept(folder: &Folder, marks: &BTreeSet<&str>, deeds: &str) {
    let texts = all_texts(folder);
    for (name, text) in FILES {
        assert!(texts.iter().any(|it| it == text), "{name} is lost after {deeds}");
    }
    let texts = Vec::from_iter(texts.iter().map(|text| squeezed(text)));
    for mark in marks {
        assert!(texts.iter().any(|text| text.contains(mark)), "{mark} is lost after {deeds}");
    }
}

fn arguments(command: &Command) -> Vec<String> {
    let files = FILES.map(|(name, _)| format!("@{name}"));
    match command.argument {
        Argument::Nothing | Argument::OptionalText => vec![String::new()],
        Argument::Value(_) => vec!["1".into(), "6".into()],
        Argument::Writing => vec![String::new(), "markTyped".into()],
        Argument::File => files.into(),
        Argument::OptionalFile => [&files[..], &[String::new()]].concat(),
    }
}

/// Runs a command, says yes to what it asks, takes the first of what it offers, and leaves a text half typed.
fn run_command(run: &mut Run, name: &str, argument: &str, marks: &mut BTreeSet<&str>) {
    let before = squeezed(&run.text());
    let is_edit = is_edit(name, &run.app);
    run.press(&format!(":{name} {argument}{{Enter}}"));
    for _ in 0..4 {
        match &run.app.overlay {
            Some(Overlay::Confirmation(_)) => run.press("y"),
            Some(Overlay::Picker(_)) if name != "menu" => run.press("{Enter}"),
            Some(Overlay::Prompt(prompt)) if prompt.input_kind == InputKind::Path => {
                run.press("{C-u}@letter{Enter}")
            }
            _ => break,
        };
    }
    run.finish_jobs();
    if is_edit {
        let after = squeezed(&run.text());
        marks.retain(|mark| !before.contains(mark) || after.contains(mark));
    }
    if let Some(Overlay::Prompt(prompt)) = &run.app.overlay
        && !matches!(prompt.input_kind, InputKind::Path | InputKind::Value)
    {
        run.press(" markUnfinished");
        marks.insert("markUnfinished");
    }
}

fn run_every_command(states: &[State]) {
    for state in states {
        for command in state.commands() {
            for argument in arguments(command) {
                let folder = Folder::with(&FILES);
                let mut marks = BTreeSet::from_iter(state.marks.iter().copied());
                run_command(&mut state.reach(&folder), command.name, &argument, &mut marks);
                assert_kept(&folder, &marks, &format!("{} :{} {argument}", state.keys, command.name));
            }
        }
    }
}

#[test]
fn on_a_tab() {
    run_every_command(ON_TABS);
}

#[test]
fn in_a_lesson_of_ones_own() {
    run_every_command(IN_OWN_LESSON);
}

#[test]
fn in_other_lessons() {
    run_every_command(IN_OTHER_LESSONS);
}

#[test]
fn the_states_reach_every_command() {
    let reached = BTreeSet::from_iter(all_states().flat_map(State::commands).map(|command| command.name));
    let missed = commands::all().map(|command| command.name).filter(|name| !reached.contains(name));
    assert_eq!(Vec::from_iter(missed), [""; 0]);
}

#[test]
fn random_commands_one_after_another() {
    let rng = &mut Rng::with_seed(1);
    for state in all_states().cycle().take(60) {
        let folder = Folder::with(&FILES);
        let mut run = state.reach(&folder);
        let mut marks = BTreeSet::from_iter(state.marks.iter().copied());
        let mut deeds = state.keys.to_owned();
        for nth in 0..25 {
            let goes_on = |command: &&Command| command.role != Role::Quit && command.name != "wq";
            let command = rng.choice(Vec::from_iter(commands::applying(&run.app).filter(goes_on))).unwrap();
            let argument = rng.choice(arguments(command)).unwrap();
            deeds += &format!(" :{} {argument}", command.name);
            run_command(&mut run, command.name, &argument, &mut marks);
            if run.app.overlay.is_some() || nth % 10 == 9 {
                drop(run);
                run = folder.start(*rng.choice(Kind::ALL).unwrap(), None);
                run.press(["", ":lesson @lesson.toml{Enter}"][rng.usize(..2)]);
            }
        }
        drop(run);
        assert_kept(&folder, &marks, &deeds);
    }
}
