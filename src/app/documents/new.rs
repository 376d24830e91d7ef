//! Where a new random puzzle goes.

use super::editor::{Arrival, Editor};
use crate::app::overlay::{self, Reply, Topic};
use crate::app::{App, Outcome, Scene, puzzles};
use crate::notation::Page;
use crate::wording::{say, short_name};

/// Makes a random puzzle. It is added to a collection, and replaces a single puzzle with no file or title. A
/// puzzle with either may be meant to begin a collection, so the user is asked, unless it is empty.
pub fn new(app: &mut App, wish: &str) -> Outcome {
    let words = &app.words;
    let document = app.tab().document();
    let Page { title, puzzle } = document.on_show();
    let file = document.link().map(|link| short_name(link.path));
    let is_loose = file.is_none() && title.is_empty();
    if document.is_collection() || !is_loose && *puzzle == puzzle.emptied() {
        return make(app, wish, Arrival::Added);
    } else if is_loose {
        return make(app, wish, Arrival::Replacing);
    }
    // Refuses a bad argument to `new` before the question is asked.
    drop(puzzles::maker(app, wish)?);
    let question = match file {
        Some(file) => say!(words, "ask-add-to-file", file = file),
        None => say!(words, "ask-add-after", title = title.as_str()),
    };
    let wish = wish.to_owned();
    overlay::ask(app, Topic::AddPuzzle, question, move |app, reply| match reply {
        Reply::Yes => make(app, &wish, Arrival::Added),
        Reply::No => make(app, &wish, Arrival::Replacing),
        Reply::Back => Ok(()),
    });
    Ok(())
}

fn make(app: &mut App, wish: &str, arrival: Arrival) -> Outcome {
    let asked_in = app.tab().document().clone();
    let take = move |app: &mut App, puzzle| {
        // The user may have gone to another tab, or put something else in this one.
        let is_asking =
            |it: &Editor| it.document().is_same_as(&asked_in) && it.document().page == asked_in.page;
        if app.scene() == Scene::Tab && is_asking(app.tab()) {
            app.tab_mut().take_new(puzzle, arrival);
            app.arrive();
            puzzles::begin_new(app)?;
            let document = app.tab().document();
            if document.is_collection() {
                app.tell(say!(
                    app.words,
                    "new-added",
                    number = (document.page + 1),
                    count = document.pages.len()
                ));
            }
            return Ok(());
        }
        if let Some(editor) = app.tabs.iter_mut().find(|it| is_asking(it)) {
            editor.take_new(puzzle, arrival);
        }
        Ok(())
    };
    puzzles::make_new(app, wish, take)
}
