//! A list that typing narrows.

use crossterm::event::KeyEvent;
use tui_input::Input;

use super::{ENTER, Overlay, insert, scrolled, type_into};
use crate::app::commands::{Argument, Key, Label, Shared};
use crate::app::task::Task;
use crate::app::typed::Call;
use crate::app::{App, Outcome};
use crate::notation::printable;
use crate::wording::Words;

pub struct Item {
    /// A command's name, or a number. Typing it in full puts this item first.
    pub name: String,
    pub label: String,
    pub note: String,
    pub heading: String,
    pub argument: Argument,
    pub listing: Listing,
}

/// When an item is in the list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    Always,
    WhenSearched,
    WhenNamed,
}

impl Item {
    pub fn new(name: String, label: String, note: String) -> Self {
        Self {
            name,
            label,
            note,
            heading: String::new(),
            argument: Argument::Nothing,
            listing: Listing::Always,
        }
    }
}

/// Keys that pick an item, run a command on it, and come back to the list.
pub struct ListKeys {
    pub keys: &'static [ListKey],
    /// Opens the list again.
    pub list: Shared,
}

pub struct ListKey {
    pub keys: &'static [Key],
    pub run: Shared,
    pub hint: Option<Label>,
}

/// What keys such as Delete act on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    List,
    /// The search keeps the focus until it is empty and the selection moves, so that a held Delete does not
    /// go on to delete items.
    Search,
}

/// Takes the index of the item and the argument typed after its name.
type Choose = Box<dyn FnOnce(&mut App, usize, &str) -> Outcome>;

pub struct Picker {
    pub title: String,
    pub input: Input,
    pub items: Vec<Item>,
    /// The indexes of the items that fit the input, the best first.
    pub matches: Vec<usize>,
    /// An index into `matches`.
    pub selected: usize,
    /// How many rows are shown at most. A longer list scrolls.
    pub most_rows: usize,
    list_keys: &'static ListKeys,
    focus: Focus,
    /// Fuller items that a task works out after the list has opened, each with the index of the item that it
    /// replaces.
    pub late_items: Option<Task<(usize, Item)>>,
    choose: Choose,
}

impl Picker {
    pub fn new(
        title: String,
        items: Vec<Item>,
        choose: impl FnOnce(&mut App, usize, &str) -> Outcome + 'static,
    ) -> Self {
        let input = Input::default();
        let choose = Box::new(choose);
        let list_keys = &ListKeys { keys: &[], list: |_, _| Ok(()) };
        let mut picker = Self {
            title,
            input,
            items,
            matches: Vec::new(),
            selected: 0,
            most_rows: 30,
            list_keys,
            focus: Focus::List,
            late_items: None,
            choose,
        };
        picker.search();
        picker
    }

    pub fn with_keys(self, list_keys: &'static ListKeys, selected: usize) -> Self {
        Self { list_keys, selected, ..self }
    }

    pub fn has_keys(&self, list_keys: &ListKeys) -> bool {
        std::ptr::eq(self.list_keys, list_keys)
    }

    /// The list's own keys, unless a search is being typed.
    pub fn working_keys(&self) -> &'static [ListKey] {
        if self.focus == Focus::List { self.list_keys.keys } else { &[] }
    }

    /// Takes the late items that have come. A search may now find more, but the selection stays on its item.
    pub fn take_late_items(&mut self) {
        let mut has_news = false;
        for (index, item) in self.late_items.iter().flat_map(Task::all) {
            self.items[index] = item;
            has_news = true;
        }
        if has_news && !self.input.value().is_empty() {
            let selected = self.matches.get(self.selected).copied();
            self.search();
            self.selected = self.matches.iter().position(|&index| Some(index) == selected).unwrap_or(0);
        }
    }

    /// The argument that follows, if the input begins with the item's name.
    fn after_name_of(&self, item: &Item) -> Option<&str> {
        let typed = self.input.value().trim();
        let (name, rest) = typed.split_once(' ').unwrap_or((typed, ""));
        let is_named = !name.is_empty() && name.eq_ignore_ascii_case(&item.name);
        (is_named && (rest.is_empty() || !matches!(item.argument, Argument::Nothing))).then_some(rest.trim())
    }

    /// The user's own words after a command's name, and that command.
    pub fn writing(&self) -> Option<(Call, &str)> {
        let item = &self.items[*self.matches.first()?];
        let text = self.after_name_of(item).filter(|text| !text.is_empty())?;
        let call = Call { name: item.name.clone(), argument: String::new() };
        matches!(item.argument, Argument::Writing).then_some((call, text))
    }

    /// How well an item fits the input: the lower the better.
    fn rank(&self, item: &Item, query: &str) -> Option<u8> {
        if self.after_name_of(item).is_some() {
            return Some(0);
        }
        let label = plain(&item.label);
        let all = [&item.name, &label, &plain(&item.note)].map(String::as_str).join(" ");
        let is_listed = match item.listing {
            Listing::Always => true,
            Listing::WhenSearched => !query.is_empty(),
            Listing::WhenNamed => false,
        };
        if !is_listed || !query.split(' ').all(|word| all.contains(word)) {
            return None;
        }
        let starts =
            [item.name.starts_with(query), label.starts_with(query), all.contains(&format!(" {query}"))];
        Some(1 + starts.iter().take_while(|starts| !**starts).count() as u8)
    }

    fn search(&mut self) {
        let query = plain(self.input.value().trim());
        let ranked =
            self.items.iter().zip(0..).filter_map(|(item, index)| Some((self.rank(item, &query)?, index)));
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort();
        self.matches = ranked.into_iter().map(|(_, index)| index).collect();
        self.selected = 0;
    }

    pub(super) fn paste(&mut self, text: &str, words: &Words) -> Outcome {
        insert(&mut self.input, &printable(text.trim()), words)?;
        self.focus = Focus::Search;
        self.search();
        Ok(())
    }

    pub(super) fn press(mut self, app: &mut App, key: Key, event: KeyEvent) -> Outcome {
        let list = self.list_keys.list;
        let list_key = self.working_keys().iter().find(|it| it.keys.contains(&key));
        if let Some(&index) = self.matches.get(self.selected)
            && (key == ENTER || list_key.is_some())
        {
            let argument = self.after_name_of(&self.items[index]).unwrap_or_default().to_owned();
            (self.choose)(app, index, &argument)?;
            let Some(ListKey { run, .. }) = list_key else { return Ok(()) };
            if let Err(reason) = run(app, "") {
                return list(app, "").and(Err(reason));
            }
            return app.afterwards(move |app| if app.overlay.is_none() { list(app, "") } else { Ok(()) });
        }
        let outcome = self.move_or_type(key, event, &app.words);
        app.overlay = Some(Overlay::Picker(self));
        outcome
    }

    fn move_or_type(&mut self, key: Key, event: KeyEvent, words: &Words) -> Outcome {
        if let Some(place) = scrolled(self.selected, key) {
            self.selected = place.min(self.matches.len().saturating_sub(1));
            if self.input.value().is_empty() {
                self.focus = Focus::List;
            }
            return Ok(());
        }
        let before = self.input.value().to_owned();
        type_into(&mut self.input, key, event, words)?;
        if self.input.value() != before {
            self.focus = Focus::Search;
            self.search();
        }
        Ok(())
    }
}

fn plain(text: &str) -> String {
    text.to_lowercase().replace('×', "x").replace('_', "-")
}
