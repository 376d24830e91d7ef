//! The commands for a document of several puzzles.

use std::ops::Range;

use crossterm::event::KeyCode::{Delete, Down, Insert, Up};

use super::Pages;
use crate::app::commands::Key::{Plain, Shift};
use crate::app::commands::ctrl;
use crate::app::overlay::{self, InputKind, Item, ListKey, ListKeys, Overlay, Picker};
use crate::app::puzzles::{self, Detail};
use crate::app::task::{self, Job, Stop, Task};
use crate::app::{Answer, App, Outcome};
use crate::notation::kinds::Puzzle;
use crate::notation::printable;
use crate::wording::{Summary, Words, say};

/// A longer collection is listed around the puzzle on show, so that the list opens at once.
const MOST_LISTED: usize = 5000;

/// Rating starts this many rows above the puzzle on show, so that the rows in sight are rated first.
const ROWS_ABOVE: usize = 30;

static LIST_KEYS: ListKeys = ListKeys {
    list,
    keys: &[
        ListKey { keys: &[ctrl('a'), Plain(Insert)], run: add, hint: Some(|words| say!(words, "hint-add")) },
        ListKey { keys: &[Plain(Delete)], run: delete, hint: Some(|words| say!(words, "hint-delete")) },
        ListKey { keys: &[Shift(Up), ctrl('u')], run: move_up, hint: Some(|words| say!(words, "hint-move")) },
        ListKey {
            keys: &[Shift(Down), ctrl('d')],
            run: move_down,
            hint: Some(|words| say!(words, "hint-move")),
        },
        ListKey { keys: &[ctrl('f')], run: next_failing, hint: Some(|words| say!(words, "hint-failing")) },
        ListKey { keys: &[ctrl('z')], run: super::undo, hint: None },
        ListKey { keys: &[ctrl('y')], run: super::redo, hint: None },
    ],
};

/// The page on show, and how many there are.
fn place(app: &App) -> (usize, usize) {
    let document = app.tab().document();
    (document.page, document.pages.len())
}

fn turn_to(app: &mut App, page: usize) -> Outcome {
    app.tab_mut().turn_to(page);
    app.arrive();
    Ok(())
}

fn page_before(app: &App) -> Result<usize, String> {
    let (page, count) = place(app);
    page.checked_sub(1).ok_or_else(|| say!(app.words, "first-puzzle", count = count))
}

fn page_after(app: &App) -> Result<usize, String> {
    let (page, count) = place(app);
    if page + 1 == count { Err(say!(app.words, "last-puzzle", count = count)) } else { Ok(page + 1) }
}

/// Turns to the next puzzle. A hidden answer is revealed first, so that a clicker works as in a lesson.
pub fn next(app: &mut App, _: &str) -> Outcome {
    if app.answer.is_hidden() {
        app.answer = Answer::Revealed;
        return Ok(());
    }
    turn_to(app, page_after(app)?)
}

pub fn previous(app: &mut App, _: &str) -> Outcome {
    turn_to(app, page_before(app)?)
}

pub fn go(app: &mut App, number: &str) -> Outcome {
    turn_to(app, index_of(&app.words, number, place(app).1)?)
}

/// The index that a typed number from 1 to `count` stands for.
pub fn index_of(words: &Words, number: &str, count: usize) -> Result<usize, String> {
    let number = number.parse::<usize>().ok().filter(|number| (1..=count).contains(number));
    number.map(|number| number - 1).ok_or_else(|| say!(words, "bad-number", count = count))
}

pub fn next_failing(app: &mut App, _: &str) -> Outcome {
    if app.answer.is_hidden() {
        return Err(say!(app.words, "reveal-first"));
    }
    let (page, count) = place(app);
    let asked_in = app.tab().document().clone();
    let pages = asked_in.pages.clone();
    let search = move |stop: Stop| {
        let mut others = (page + 1..count).chain(0..page).take_while(|_| !stop());
        let failing = others.find(|&other| !puzzles::is_sound(&pages.get(other).puzzle, stop));
        (!stop()).then_some(failing)
    };
    let go_there = move |app: &mut App, failing: Option<usize>| {
        let now = app.tab().document();
        // The user has turned the page or edited the collection during the search.
        if now.page != page || now.pages != asked_in.pages {
            return Ok(());
        }
        turn_to(app, failing.ok_or_else(|| say!(app.words, "none-failing"))?)?;
        let is_listed = matches!(&app.overlay, Some(Overlay::Picker(picker)) if picker.has_keys(&LIST_KEYS));
        if is_listed { list(app, "") } else { Ok(()) }
    };
    task::try_at_once(app, task::USUAL_PATIENCE, say!(app.words, "seeking-failing"), search, go_there)
}

pub fn add(app: &mut App, _: &str) -> Outcome {
    app.tab_mut().add_page();
    app.arrive();
    Ok(())
}

pub fn delete(app: &mut App, _: &str) -> Outcome {
    let (page, count) = place(app);
    if count == 1 {
        return Err(say!(app.words, "only-puzzle"));
    }
    app.tab_mut().delete_page();
    app.arrive();
    app.tell(say!(app.words, "puzzle-deleted", number = (page + 1)));
    Ok(())
}

pub fn move_up(app: &mut App, _: &str) -> Outcome {
    page_before(app).map(|to| app.tab_mut().move_page(to))
}

pub fn move_down(app: &mut App, _: &str) -> Outcome {
    page_after(app).map(|to| app.tab_mut().move_page(to))
}

pub fn title(app: &mut App, _: &str) -> Outcome {
    let old = app.tab().document().on_show().title.clone();
    overlay::prompt(app, say!(app.words, "prompt-puzzle-title"), InputKind::Line, &old, set_title)
}

fn set_title(app: &mut App, title: &str) -> Outcome {
    app.tab_mut().set_title(printable(title.trim()));
    Ok(())
}

pub fn list(app: &mut App, _: &str) -> Outcome {
    let (page, count) = place(app);
    let first = page.saturating_sub(MOST_LISTED / 2).min(count.saturating_sub(MOST_LISTED));
    let end = count.min(first + MOST_LISTED);
    let items = (first..end)
        .map(|index| item(&app.words, &app.tab().document().pages, index, app.answer()))
        .collect();
    let title = if end - first == count {
        say!(app.words, "group-collection")
    } else {
        say!(app.words, "list-part", first = (first + 1), last = end, count = count)
    };
    let mut picker = Picker::new(title, items, move |app, index, _| turn_to(app, first + index));
    if app.answer == Answer::Shown {
        let (task, job) = rate(app, first..end);
        picker.late_items = Some(task);
        app.jobs.push(job);
    }
    app.overlay = Some(Overlay::Picker(picker.with_keys(&LIST_KEYS, page - first)));
    Ok(())
}

fn rate(app: &App, listed: Range<usize>) -> (Task<(usize, Item)>, Job) {
    let pages = app.tab().document().pages.clone();
    let language = app.words.language;
    let start = place(app).0.saturating_sub(ROWS_ABOVE).max(listed.start);
    Task::new(move |report, stop| {
        let words = Words::new(language);
        // Quick ratings come first, so that searching the list for a level need not wait for the full ones.
        for detail in [Detail::Quick, Detail::Full] {
            for index in (start..listed.end).chain((listed.start..start).rev()).take_while(|_| !stop()) {
                if let Some(rating) = puzzles::rating(&pages.get(index).puzzle, detail, &words, stop) {
                    let item = item(&words, &pages, index, Answer::Shown);
                    report((index - listed.start, Item { note: format!("{rating}  {}", item.note), ..item }));
                }
            }
        }
    })
}

/// Lets the user pick one of several puzzles, for a lesson's step, which holds only one.
pub fn choose_one(app: &mut App, pages: Pages, take: fn(&mut App, Puzzle) -> Outcome) {
    let count = pages.len().min(MOST_LISTED);
    let title = if count == pages.len() {
        say!(app.words, "choose-one")
    } else {
        say!(app.words, "choose-one-of-first", count = count)
    };
    let items = (0..count).map(|index| item(&app.words, &pages, index, app.answer())).collect();
    let choose = move |app: &mut App, index: usize, _: &str| take(app, pages.get(index).puzzle.clone());
    app.overlay = Some(Overlay::Picker(Picker::new(title, items, choose)));
}

fn item(words: &Words, pages: &Pages, index: usize, answer: Answer) -> Item {
    let page = pages.get(index);
    let label = if page.title.is_empty() {
        let Summary { beginning, size } = page.puzzle.summary(words);
        format!("{size}  {beginning}")
    } else {
        page.title.clone()
    };
    let verdict = if answer == Answer::Shown { page.puzzle.verdict(words) } else { String::new() };
    Item::new((index + 1).to_string(), label, verdict)
}
