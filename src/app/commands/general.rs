//! The commands that belong to no puzzle, document or lesson.

use crossterm::event::KeyCode::{Esc, F, Tab};

use super::Key::{self, Plain, Shift};
use super::{CommandTable, Shared, commands, ctrl, key, menu};
use crate::app::overlay::Overlay;
use crate::app::settings::ThemeName;
use crate::app::{Answer, App, Outcome, Scene, lesson, puzzles};
use crate::notation::kinds::Kind;
use crate::wording::{Language, Words, say};

// Windows delivers a paste as keystrokes, and a `q` in it must not quit.
#[cfg(windows)]
pub const QUIT: [Key; 2] = [ctrl('q'), ctrl('c')];
#[cfg(not(windows))]
pub const QUIT: [Key; 3] = [key('q'), ctrl('q'), ctrl('c')];

pub const COMMANDS: CommandTable<Shared> = commands! {
    Teaching, on Tab | PuzzleStep | WhatIf => {
        "hide", "do-hide-answer", [ctrl('e'), ctrl('x')], hide,
            ranks Vital, hint "hint-reveal" if |app| app.scene() == Scene::Tab && app.answer.is_hidden();
    }
    View, on Tab | PuzzleStep | WhatIf => {
        "larger", "do-larger", [key('>')], |app, _| zoom(app, |now| now.saturating_add(1));
        "smaller", "do-smaller", [key('<')], |app, _| zoom(app, |now| now.saturating_sub(1));
        "fit", "do-fit-window", [key('=')], |app, _| zoom(app, |_| 0);
    }
    View, on _ => {
        "default", "do-theme-default", [], |app, _| set_theme(app, ThemeName::Default);
        "light", "do-theme-light", [], |app, _| set_theme(app, ThemeName::Light);
        "dark", "do-theme-dark", [], |app, _| set_theme(app, ThemeName::Dark);
        "mono", "do-theme-mono", [], |app, _| set_theme(app, ThemeName::Mono);
        "en", "do-english", [], |app, _| set_language(app, Language::English);
        "de", "do-german", [], |app, _| set_language(app, Language::German);
    }
    Program, on Tab => {
        "tab", "do-next-tab", [Plain(Tab)], |app, _| switch_tab(app, Kind::next), ranks Standing, hint "hint-tab";
        "tab-back", "do-previous-tab", [Shift(Tab)], |app, _| switch_tab(app, Kind::previous);
    }
    Program, on _ => {
        "close", "do-close", [Plain(Esc)], close, is Close;
        "help", "do-help", [key('?'), Plain(F(1))], help, is Help, ranks Vital, hint "hint-help";
        "menu", "do-menu", [key(':'), ctrl('p')], menu::open, is Menu, ranks Standing, hint "hint-menu";
        "q", "do-quit", QUIT, |app, _| app.quit(), is Quit, ranks Standing, hint "hint-quit";
    }
};

fn hide(app: &mut App, _: &str) -> Outcome {
    puzzles::put_away(app);
    app.set_answer(if app.answer().is_hidden() { Answer::Shown } else { Answer::Hidden });
    Ok(())
}

fn zoom(app: &mut App, change: fn(i8) -> i8) -> Outcome {
    let kind = app.kind();
    app.zoom[kind] = change(app.zoom[kind]);
    Ok(())
}

fn set_theme(app: &mut App, theme: ThemeName) -> Outcome {
    app.theme = theme;
    app.preferences.look.theme = Some(theme);
    Ok(())
}

fn set_language(app: &mut App, language: Language) -> Outcome {
    app.words = Words::new(language);
    app.preferences.look.language = Some(language);
    Ok(())
}

fn switch_tab(app: &mut App, neighbour: fn(Kind) -> Kind) -> Outcome {
    app.preferences.tab = neighbour(app.preferences.tab);
    app.arrive();
    Ok(())
}

/// Closes one thing at a time. On a slide it leaves the picture alone, because clickers send Esc.
fn close(app: &mut App, _: &str) -> Outcome {
    if app.waiting.take().is_some() {
        app.tell(say!(app.words, "cancelled"));
    } else if !(app.scene().has_cursor() && puzzles::put_away(app)) {
        lesson::return_to_slide(app);
    }
    Ok(())
}

fn help(app: &mut App, _: &str) -> Outcome {
    app.overlay = Some(Overlay::Help { scroll: 0 });
    Ok(())
}
