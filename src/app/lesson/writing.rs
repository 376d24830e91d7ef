//! Changing a lesson while it is on show. Each change goes to the file at once, and can be undone.

use std::collections::BTreeMap;
use std::path::Path;

use crossterm::event::KeyCode::{Delete, Down, Insert, Up};

use super::loss::takes_out_work;
use super::{Presentation, StepPuzzle, WORKSHOP, has_file, running, show_stage, unsaved};
use crate::app::commands::Key::{Plain, Shift};
use crate::app::commands::{self, ctrl};
use crate::app::documents::Weigh;
use crate::app::overlay::{self, InputKind, Item, ListKey, ListKeys, Overlay, Picker, typed_path};
use crate::app::{App, Effect, OldContents, Outcome};
use crate::notation::kinds::{Kind, Puzzle};
use crate::notation::lesson::{self, Change, Lesson, Reorder, Text, TextKey, Writing, read_lesson};
use crate::wording::{Language, Words, say, stem};

pub const LIST_KEYS: &ListKeys = &ListKeys {
    list: super::list,
    keys: &[
        ListKey {
            keys: &[ctrl('a'), Plain(Insert)],
            run: add_step,
            hint: Some(|words| say!(words, "hint-add")),
        },
        ListKey { keys: &[Plain(Delete)], run: delete_step, hint: Some(|words| say!(words, "hint-delete")) },
        ListKey {
            keys: &[Shift(Up), ctrl('u')],
            run: |app, _| move_step(app, -1),
            hint: Some(|words| say!(words, "hint-move")),
        },
        ListKey {
            keys: &[Shift(Down), ctrl('d')],
            run: |app, _| move_step(app, 1),
            hint: Some(|words| say!(words, "hint-move")),
        },
        ListKey { keys: &[ctrl('z')], run: undo, hint: None },
        ListKey { keys: &[ctrl('y')], run: redo, hint: None },
    ],
};

/// A lesson's text, and the step to show with it.
#[derive(Clone, Debug)]
pub struct Draft {
    pub text: String,
    pub index: usize,
    /// The change that led to this draft, in words.
    change: String,
}

impl Draft {
    pub fn as_loaded(text: String, index: usize) -> Self {
        Self { text, index, change: String::new() }
    }
}

impl Weigh for Draft {
    fn weight_beside(&self, _: &Self) -> usize {
        self.text.len()
    }
}

#[derive(Clone, Copy, Debug)]
enum RevisionKind {
    Edit,
    Undo,
    Redo,
}

/// A change that waits for the shell to write it.
#[derive(Debug)]
pub struct Revision {
    draft: Draft,
    lesson: Lesson,
    revision_kind: RevisionKind,
    pub old: OldContents,
}

impl Revision {
    pub fn text(&self) -> &str {
        &self.draft.text
    }

    /// The change in words, such as `deleting step 3`.
    pub fn change(&self, words: &Words) -> String {
        match self.revision_kind {
            RevisionKind::Undo => say!(words, "change-undo"),
            RevisionKind::Edit | RevisionKind::Redo => self.draft.change.clone(),
        }
    }
}

fn request(app: &mut App, draft: Draft, revision_kind: RevisionKind) -> Outcome {
    let lesson = read_lesson(&draft.text).map_err(|error| app.words.cause(&error.cause))?;
    // The undo history ends with the program, so a change that removes work needs a backup even if this run
    // wrote that work.
    let needs_backup =
        matches!(revision_kind, RevisionKind::Undo) || takes_out_work(&running(app).lesson, &lesson);
    let old = if needs_backup { OldContents::BackUp } else { OldContents::BackUpUnlessOwn };
    app.request(Effect::ReviseLesson(Revision { draft, lesson, revision_kind, old }))
}

/// Applies a change that the shell has written. `file` is the file's name, for the notice.
pub fn revised(app: &mut App, Revision { draft, lesson, revision_kind, .. }: Revision, file: &str) {
    let presentation = running(app);
    let index = draft.index;
    let history = &mut presentation.history;
    let present = &mut presentation.draft;
    let change = match revision_kind {
        RevisionKind::Undo => present.change.clone(),
        RevisionKind::Edit | RevisionKind::Redo => draft.change.clone(),
    };
    match revision_kind {
        RevisionKind::Edit => {
            present.index = presentation.index;
            history.advance(present, draft);
        }
        RevisionKind::Undo => history.undo(present),
        RevisionKind::Redo => history.redo(present),
    }
    let stranded = presentation.change_to(lesson, index);
    match revision_kind {
        RevisionKind::Edit if undoes_puzzle_first(app) => {
            app.tell(say!(app.words, "lesson-edited-in-what-if", file = file, change = change))
        }
        RevisionKind::Edit => app.tell(say!(app.words, "lesson-edited", file = file, change = change)),
        RevisionKind::Undo => app.tell(say!(app.words, "lesson-undone", change = change)),
        RevisionKind::Redo => app.tell(say!(app.words, "lesson-redone", change = change)),
    }
    unsaved::shelve_stranded(app, stranded);
    show_stage(app);
}

/// Changes the lesson, and then shows the step at `index`.
pub(super) fn revise(app: &mut App, changes: &[Change], index: usize) -> Outcome {
    let text = lesson::changed(running(app).text(), changes).unwrap_or_default();
    let change = changes.first().map(|change| app.words.lesson_change(change)).unwrap_or_default();
    request(app, Draft { text, index, change }, RevisionKind::Edit)
}

/// The index of the step on show, if the lesson has a file to write to.
pub(super) fn writable_step(app: &mut App) -> Result<usize, String> {
    if has_file(app) { Ok(running(app).index) } else { Err(say!(app.words, "copy-first")) }
}

/// The language being written in, and the one assumed for a text that names none. That is English, to which
/// others fall back. Only after a switch to English during the lesson is it the language that the lesson
/// began in: the author is then taken to be translating.
fn writing(app: &App) -> Writing {
    let language = app.words.language;
    let unnamed = match (&app.presentation, language) {
        (Some(presentation), Language::English) => presentation.first_language,
        _ => Language::English,
    };
    Writing { language: language.code(), unnamed: unnamed.code() }
}

/// Offers a text for editing. `save` gets the result, unless nothing has changed.
fn edit_text(
    app: &mut App,
    title: String,
    input_kind: InputKind,
    old: Option<Text>,
    save: impl Fn(&mut App, &str) -> Outcome + 'static,
) -> Outcome {
    let Writing { language, unnamed } = writing(app);
    let has_others = old.as_ref().is_some_and(|old| match old {
        Text::Once(_) => language != unnamed,
        Text::ByLanguage(texts) => texts.keys().any(|other| other != language),
    });
    let title = if has_others { say!(app.words, "prompt-in-language", title = title) } else { title };
    let old = old.unwrap_or(Text::Once(String::new()));
    overlay::prompt(app, title, input_kind, &old.indented(language), move |app, typed| {
        if typed == old.indented(language) { Ok(()) } else { save(app, &old.edited(language, typed)) }
    })
}

pub fn edit(app: &mut App, text_key: TextKey) -> Outcome {
    writable_step(app)?;
    let old = running(app).step().text(text_key).cloned();
    let (title, input_kind) = match text_key {
        TextKey::Title => (say!(app.words, "prompt-title"), InputKind::Line),
        TextKey::Caption => (say!(app.words, "prompt-caption"), InputKind::Caption),
        TextKey::Question => (say!(app.words, "prompt-question"), InputKind::Caption),
        TextKey::Answer => (say!(app.words, "prompt-answer"), InputKind::Caption),
        TextKey::Notes => (say!(app.words, "prompt-notes"), InputKind::Line),
        TextKey::Recap => (say!(app.words, "prompt-recap"), InputKind::Line),
        TextKey::Text => (say!(app.words, "prompt-text"), InputKind::Lines),
    };
    edit_text(app, title, input_kind, old, move |app, text| write(app, text_key, text))
}

fn write(app: &mut App, text_key: TextKey, text: &str) -> Outcome {
    let step = writable_step(app)?;
    let is_new_question = text_key == TextKey::Question && running(app).step().question.is_none();
    revise(app, &[Change::Write { step, text_key, writing: writing(app), text }], step)?;
    if !is_new_question {
        return Ok(());
    }
    app.afterwards(|app| {
        app.tell_too(say!(app.words, "question-is-open"));
        Ok(())
    })
}

pub fn rename(app: &mut App, _: &str) -> Outcome {
    writable_step(app)?;
    let save = |app: &mut App, title: &str| {
        let step = running(app).index;
        revise(app, &[Change::Rename { writing: writing(app), title }], step)
    };
    let old = running(app).lesson.title.clone();
    edit_text(app, say!(app.words, "prompt-rename"), InputKind::Line, Some(old), save)
}

pub fn keep_puzzle(app: &mut App, _: &str) -> Outcome {
    let step = writable_step(app)?;
    let Some(puzzle) = running(app).edited_puzzle() else {
        let is_step = app.scene().is_step();
        app.tell(if is_step {
            say!(app.words, "lesson-is-saved")
        } else {
            say!(app.words, "recap-is-saved")
        });
        return Ok(());
    };
    keep_puzzles(app, &BTreeMap::from([(step, puzzle)]))
}

/// Saves puzzles into the steps with these indexes.
pub fn keep_puzzles(app: &mut App, puzzles: &BTreeMap<usize, Puzzle>) -> Outcome {
    let changes: Vec<_> = puzzles.iter().map(|(&step, puzzle)| Change::Puzzle { step, puzzle }).collect();
    let index = running(app).index;
    let steps = &running(app).lesson.steps;
    let has_new_verdict =
        |&(&at, puzzle): &(&usize, &Puzzle)| steps[at].puzzle().map(Puzzle::holds) != Some(puzzle.holds());
    let changed = puzzles.iter().find(has_new_verdict);
    revise(app, &changes, index)?;
    // Warn of a new verdict: its cause may be a tile out of sight, and the step's words may now be untrue.
    let Some((at, puzzle)) = changed else { return Ok(()) };
    let warning = say!(app.words, "saved-new-verdict", step = (at + 1), verdict = puzzle.verdict(&app.words));
    app.afterwards(|app| {
        app.warn_too(warning);
        Ok(())
    })
}

/// What a new step can start with.
enum Start {
    Puzzle(Puzzle),
    Copy(Text),
    NewText,
}

/// Offers a copy of what is on show, the puzzles of the user's own tabs, and a new text.
pub fn add_step(app: &mut App, _: &str) -> Outcome {
    let step = writable_step(app)? + 1;
    let text = running(app).step().text.clone();
    let copy = match app.puzzle() {
        Some(puzzle) => Some((say!(app.words, "add-copy"), Start::Puzzle(puzzle.clone()))),
        None => text.map(|text| (say!(app.words, "add-copy-text"), Start::Copy(text))),
    };
    let mut choices = Vec::from_iter(copy);
    let words = &app.words;
    for &kind in Kind::ALL {
        let label = say!(words, "add-from-tab", tab = words.tab(kind));
        choices.push((label, Start::Puzzle(app.tabs[kind].puzzle().clone())));
    }
    choices.push((say!(words, "add-text"), Start::NewText));
    let item = |(number, (label, _)): (usize, &(String, _))| {
        Item::new(number.to_string(), label.clone(), String::new())
    };
    let items = (1..).zip(&choices).map(item).collect();
    let choose = move |app: &mut App, index: usize, _: &str| match &choices[index].1 {
        Start::Puzzle(puzzle) => revise(app, &[Change::insert(step), Change::Puzzle { step, puzzle }], step),
        Start::Copy(text) => revise(
            app,
            &[Change::insert(step), Change::Replace { step, text_key: TextKey::Text, text }],
            step,
        ),
        Start::NewText => commands::run_named(app, "add-text", ""),
    };
    app.overlay = Some(Overlay::Picker(Picker::new(say!(words, "add-step"), items, choose)));
    Ok(())
}

pub fn add_text(app: &mut App, _: &str) -> Outcome {
    writable_step(app)?;
    edit_text(app, say!(app.words, "prompt-text"), InputKind::Lines, None, |app, text| {
        let step = running(app).index + 1;
        let write = Change::Write { step, text_key: TextKey::Text, writing: writing(app), text };
        revise(app, &[Change::insert(step), write], step)
    })
}

pub fn delete_step(app: &mut App, _: &str) -> Outcome {
    let step = writable_step(app)?;
    if running(app).lesson.steps.len() == 1 {
        return Err(say!(app.words, "only-step"));
    }
    let Presentation { chosen, lesson, .. } = running(app);
    let next = chosen.after(step, lesson).map(|later| later - 1).or(chosen.before(step)).unwrap_or(step);
    revise(app, &[Change::Reorder(Reorder::Remove(step))], next)
}

pub fn move_step(app: &mut App, by: isize) -> Outcome {
    let from = writable_step(app)?;
    let Presentation { chosen, lesson, .. } = running(app);
    let neighbour = if by < 0 { chosen.before(from) } else { chosen.after(from, lesson) };
    let to = neighbour.ok_or_else(|| say!(app.words, "step-at-end"))?;
    revise(app, &[Change::Reorder(Reorder::Move { from, to })], to)
}

/// During a "what if", undo takes back the changes to the puzzle before those to the lesson.
pub fn undoes_puzzle_first(app: &App) -> bool {
    app.scene().has_cursor() && app.step_puzzle().is_some_and(StepPuzzle::can_undo)
}

pub fn undo(app: &mut App, _: &str) -> Outcome {
    let in_puzzle = app.step_puzzle().is_some_and(StepPuzzle::can_undo);
    let puzzle_is_first = undoes_puzzle_first(app);
    match running(app).history.earlier().cloned() {
        Some(draft) if !puzzle_is_first => return request(app, draft, RevisionKind::Undo),
        _ if in_puzzle => running(app).visit.shown.iter_mut().for_each(StepPuzzle::undo),
        _ => return Err(say!(app.words, "nothing-to-undo")),
    }
    Ok(())
}

pub fn redo(app: &mut App, _: &str) -> Outcome {
    let in_puzzle = app.step_puzzle().is_some_and(StepPuzzle::can_redo);
    let puzzle_is_first = in_puzzle && app.scene().has_cursor();
    match running(app).history.later().cloned() {
        Some(draft) if !puzzle_is_first => return request(app, draft, RevisionKind::Redo),
        _ if in_puzzle => running(app).visit.shown.iter_mut().for_each(StepPuzzle::redo),
        _ => return Err(say!(app.words, "nothing-to-redo")),
    }
    Ok(())
}

/// Copies the lesson on show, or else the workshop.
pub fn copy(app: &mut App, path: &str) -> Outcome {
    let text = app.presentation.as_ref().map_or(WORKSHOP, Presentation::text).into();
    app.request(Effect::CreateLesson { path: typed_path(path), text })
}

/// Starts a lesson whose one step is the puzzle on show.
pub fn start(app: &mut App, path: &str) -> Outcome {
    let path = typed_path(path);
    let text = with_step(app, "", &path, "").unwrap_or_default();
    app.request(Effect::CreateLesson { path, text })
}

pub fn append_step(app: &mut App, path: &str) -> Outcome {
    let path = typed_path(path);
    overlay::prompt(app, say!(app.words, "prompt-caption"), InputKind::Caption, "", move |app, caption| {
        app.request(Effect::AppendStep { path: path.clone(), caption: caption.into() })
    })
}

/// A lesson's text with the puzzle on show as its last step. An empty text becomes a lesson named after its file.
pub fn with_step(app: &App, text: &str, path: &Path, caption: &str) -> Option<String> {
    let puzzle = app.tab().puzzle();
    let title = Text::Once(stem(path));
    let start = if text.trim().is_empty() { lesson::without_steps(&title) } else { text.into() };
    let step = read_lesson(&start).map_or(0, |lesson| lesson.steps.len());
    let mut changes = vec![Change::insert(step)];
    if !caption.is_empty() {
        changes.push(Change::Write {
            step,
            text_key: TextKey::Caption,
            writing: writing(app),
            text: caption,
        });
    }
    changes.push(Change::Puzzle { step, puzzle });
    lesson::changed(&start, &changes)
}
