//! The one table of commands. Keys, the hint line, the help and the menu all come from it.

use crossterm::event::KeyCode::{
    self, Backspace, Delete, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Up,
};

use super::key::Key::{self, Ctrl, Plain, Shift};
use super::settings::ThemeName;
use crate::kinds::Kind;
use crate::wording::{Language, Words, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// What each tab's editor does to its puzzle and cursor in a way of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Move(Direction),
    /// Takes the tile or the mark along.
    Carry(Direction),
    /// Moves the grid's right or lower edge.
    Stretch(Direction),
    Start,
    End,
    Type(char),
    Erase,
    EraseBack,
    ToggleMark,
    Side(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Edit(Edit),
    Advancing,
    /// A Sudoku's solution, or a tile the other way round.
    Alternative,
    Forward,
    Back,
    HideAnswer,
    NextTab,
    PreviousTab,
    Undo,
    Redo,
    Clear,
    Open,
    Save,
    SaveAs,
    SavePage,
    Copy,
    BringBack,
    Zoom(i8),
    FitWindow,
    Theme(ThemeName),
    Language(Language),
    Workshop,
    OpenLesson,
    AppendStep,
    Steps,
    ResetStep,
    ReloadLesson,
    LeaveLesson,
    Close,
    Help,
    Menu,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Anywhere,
    Tab(Kind),
    /// Sudoku and triangles.
    Grids,
    Lesson,
    NoLesson,
    Collection,
}

type Label = fn(&Words) -> String;

pub struct Entry {
    pub scope: Scope,
    pub command: Command,
    pub keys: &'static [Key],
    pub name: Label,
    /// For the hint line. Neighbours with the same hint share one place there and in the help.
    pub hint: Option<Label>,
}

macro_rules! table {
    ($($scope:expr, $command:expr, $keys:expr, $name:literal $(($arg:ident = $value:expr))? $(, $hint:literal)?;)*) => {
        &[$(Entry {
            scope: $scope,
            command: $command,
            keys: &$keys,
            name: |words| say!(words, $name $(, $arg = $value)?),
            hint: table!(@hint $($hint)?),
        }),*]
    };
    (@hint) => { None };
    (@hint $hint:literal) => { Some(|words| say!(words, $hint)) };
}

use Command as C;
use Direction as To;
use Scope::{Anywhere, Collection, Grids, Lesson, NoLesson};

const SUDOKU: Scope = Scope::Tab(Kind::Sudoku);
const DOMINOES: Scope = Scope::Tab(Kind::Dominoes);
const TRIANGLES: Scope = Scope::Tab(Kind::Triangles);

// Windows delivers a paste as keystrokes, and a `q` in it must not quit.
#[cfg(windows)]
const QUIT: [Key; 2] = [Key::ctrl('q'), Key::ctrl('c')];
#[cfg(not(windows))]
const QUIT: [Key; 3] = [Key::char('q'), Key::ctrl('q'), Key::ctrl('c')];

/// In the order in which hints get a place on the line.
pub static TABLE: &[Entry] = table! {
    Lesson, C::Forward, [Plain(PageDown)], "do-next-step", "hint-next";
    Lesson, C::Back, [Plain(PageUp)], "do-previous-step", "hint-back";
    Lesson, C::ResetStep, [Key::ctrl('r')], "do-reset-step", "hint-reset";
    Lesson, C::Steps, [Key::ctrl('g')], "do-steps", "hint-steps";
    Collection, C::Forward, [Plain(PageDown)], "do-next-puzzle", "hint-page";
    Collection, C::Back, [Plain(PageUp)], "do-previous-puzzle", "hint-page";
    Anywhere, C::HideAnswer, [Key::ctrl('e')], "do-hide-answer", "hint-reveal";
    TRIANGLES, C::Edit(Edit::ToggleMark), [Key::char(' '), Key::char('#')], "do-toggle-mark", "hint-mark";
    NoLesson, C::NextTab, [Plain(KeyCode::Tab)], "do-next-tab", "hint-tab";
    NoLesson, C::PreviousTab, [Shift(KeyCode::Tab)], "do-previous-tab";
    DOMINOES, C::Alternative, [Key::ctrl('t')], "do-turn-tile", "hint-turn";
    Grids, C::Edit(Edit::Move(To::Left)), [Plain(Left), Key::char('h')], "do-left", "hint-move";
    Grids, C::Edit(Edit::Move(To::Down)), [Plain(Down), Key::char('j')], "do-down", "hint-move";
    Grids, C::Edit(Edit::Move(To::Up)), [Plain(Up), Key::char('k')], "do-up", "hint-move";
    Grids, C::Edit(Edit::Move(To::Right)), [Plain(Right), Key::char('l')], "do-right", "hint-move";
    SUDOKU, C::Edit(Edit::Erase), [Plain(Delete), Plain(Backspace), Key::char(' '), Key::char('0'), Key::char('.')], "do-erase-cell", "hint-erase";
    SUDOKU, C::Alternative, [Key::ctrl('t')], "do-show-solution", "hint-solution";
    DOMINOES, C::Edit(Edit::Move(To::Up)), [Plain(Up)], "do-previous-tile", "hint-replay";
    DOMINOES, C::Edit(Edit::Move(To::Down)), [Plain(Down)], "do-next-tile", "hint-replay";
    DOMINOES, C::Edit(Edit::Carry(To::Left)), [Shift(Left)], "do-tile-earlier", "hint-reorder";
    DOMINOES, C::Edit(Edit::Carry(To::Right)), [Shift(Right)], "do-tile-later", "hint-reorder";
    DOMINOES, C::Edit(Edit::Move(To::Left)), [Plain(Left)], "do-left";
    DOMINOES, C::Edit(Edit::Move(To::Right)), [Plain(Right)], "do-right";
    DOMINOES, C::Edit(Edit::Type(' ')), [Plain(Enter)], "do-end-tile";
    DOMINOES, C::Edit(Edit::EraseBack), [Plain(Backspace)], "do-erase-back";
    DOMINOES, C::Edit(Edit::Erase), [Plain(Delete)], "do-erase-here";
    TRIANGLES, C::Edit(Edit::Carry(To::Left)), [Shift(Left)], "do-carry-left", "hint-carry";
    TRIANGLES, C::Edit(Edit::Carry(To::Down)), [Shift(Down)], "do-carry-down", "hint-carry";
    TRIANGLES, C::Edit(Edit::Carry(To::Up)), [Shift(Up)], "do-carry-up", "hint-carry";
    TRIANGLES, C::Edit(Edit::Carry(To::Right)), [Shift(Right)], "do-carry-right", "hint-carry";
    TRIANGLES, C::Edit(Edit::Stretch(To::Left)), [Ctrl(Left)], "do-remove-column", "hint-size";
    TRIANGLES, C::Edit(Edit::Stretch(To::Down)), [Ctrl(Down)], "do-add-row", "hint-size";
    TRIANGLES, C::Edit(Edit::Stretch(To::Up)), [Ctrl(Up)], "do-remove-row", "hint-size";
    TRIANGLES, C::Edit(Edit::Stretch(To::Right)), [Ctrl(Right)], "do-add-column", "hint-size";
    TRIANGLES, C::Edit(Edit::Erase), [Plain(Delete), Plain(Backspace)], "do-erase-mark";
    Anywhere, C::Edit(Edit::Start), [Plain(Home)], "do-start";
    Anywhere, C::Edit(Edit::End), [Plain(End)], "do-end";
    Anywhere, C::Undo, [Key::ctrl('z')], "do-undo", "hint-undo";
    Anywhere, C::Redo, [Key::ctrl('y')], "do-redo", "hint-redo";
    Anywhere, C::Clear, [Key::ctrl('n')], "do-clear", "hint-clear";
    Anywhere, C::Open, [Key::ctrl('o')], "do-open", "hint-open";
    Anywhere, C::Save, [Key::ctrl('s')], "do-save", "hint-save";
    Anywhere, C::SaveAs, [], "do-save-as";
    Collection, C::SavePage, [], "do-save-page";
    Anywhere, C::Copy, [], "do-copy";
    NoLesson, C::BringBack, [], "do-bring-back";
    SUDOKU, C::Advancing, [], "do-advancing";
    SUDOKU, C::Edit(Edit::Side(4)), [], "do-side"(side = 4);
    SUDOKU, C::Edit(Edit::Side(6)), [], "do-side"(side = 6);
    SUDOKU, C::Edit(Edit::Side(8)), [], "do-side"(side = 8);
    SUDOKU, C::Edit(Edit::Side(9)), [], "do-side"(side = 9);
    SUDOKU, C::Edit(Edit::Side(10)), [], "do-side"(side = 10);
    SUDOKU, C::Edit(Edit::Side(12)), [], "do-side"(side = 12);
    SUDOKU, C::Edit(Edit::Side(16)), [], "do-side"(side = 16);
    SUDOKU, C::Edit(Edit::Side(25)), [], "do-side"(side = 25);
    NoLesson, C::Workshop, [], "do-workshop";
    Anywhere, C::OpenLesson, [], "do-open-lesson";
    Anywhere, C::AppendStep, [], "do-append-step";
    Lesson, C::NextTab, [Plain(KeyCode::Tab)], "do-next-part";
    Lesson, C::PreviousTab, [Shift(KeyCode::Tab)], "do-previous-part";
    Lesson, C::ReloadLesson, [Key::ctrl('l')], "do-reload-lesson";
    Lesson, C::LeaveLesson, [], "do-leave-lesson";
    Anywhere, C::Zoom(1), [Key::char('>')], "do-larger";
    Anywhere, C::Zoom(-1), [Key::char('<')], "do-smaller";
    Anywhere, C::FitWindow, [Key::char('=')], "do-fit-window";
    Anywhere, C::Theme(ThemeName::Default), [], "do-theme-default";
    Anywhere, C::Theme(ThemeName::Light), [], "do-theme-light";
    Anywhere, C::Theme(ThemeName::Dark), [], "do-theme-dark";
    Anywhere, C::Theme(ThemeName::Mono), [], "do-theme-mono";
    Anywhere, C::Language(Language::English), [], "do-english";
    Anywhere, C::Language(Language::German), [], "do-german";
    Anywhere, C::Close, [Plain(Esc)], "do-close";
    Anywhere, C::Help, [Key::char('?'), Plain(KeyCode::F(1))], "do-help", "hint-help";
    Anywhere, C::Menu, [Key::char(':'), Key::ctrl('p')], "do-menu", "hint-menu";
    Anywhere, C::Quit, QUIT, "do-quit", "hint-quit";
};
