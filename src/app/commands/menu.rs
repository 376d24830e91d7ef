//! The menu of all commands.

use super::{Command, Group, Key, all, applying, run_named, working_keys};
use crate::app::overlay::{Item, Listing, Overlay, Picker};
use crate::app::{App, Outcome};
use crate::wording::say;

pub fn open(app: &mut App, _: &str) -> Outcome {
    let mut listed: Vec<_> = applying(app).collect();
    listed.sort_by_key(|command| command.group);
    let mut items: Vec<_> = listed.iter().map(|command| item(app, command)).collect();

    // Commands that do not apply here get hidden items. Otherwise typing such a name would be a search, and
    // could run some other command.
    for command in all() {
        if items.iter().all(|item| item.name != command.name) {
            let note = say!(app.words, "not-here");
            items.push(Item { note, listing: Listing::WhenNamed, ..item(app, command) });
        }
    }
    let names: Vec<_> = items.iter().map(|item| item.name.clone()).collect();
    let choose = move |app: &mut App, index: usize, argument: &str| run_named(app, &names[index], argument);
    app.overlay = Some(Overlay::Picker(Picker::new(say!(app.words, "menu"), items, choose)));
    Ok(())
}

fn item(app: &App, command: &'static Command) -> Item {
    let keys = Key::name_all(working_keys(app, command).take(1), &app.words);
    Item {
        heading: command.group.heading(&app.words, app.kind()),
        argument: command.argument,
        listing: if is_worth_listing(app, command) { Listing::Always } else { Listing::WhenSearched },
        ..Item::new(command.name.into(), (command.label)(&app.words), keys)
    }
}

/// Nobody opens a menu to move the cursor, to erase, or to do what the key line always names.
fn is_worth_listing(app: &App, command: &Command) -> bool {
    match command.group {
        _ if !(command.works)(app) => false,
        Group::Cursor | Group::Program => false,
        Group::Collection => app.tab().document().is_collection(),
        _ => !command.keys.first().is_some_and(|key| key.moves_or_erases()),
    }
}
