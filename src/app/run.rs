//! What each command does.

use super::command::{Command, Edit};
use super::document::{Document, Pages};
use super::overlay::{Item, Overlay, Pick, Picker, Purpose};
use super::presentation::workshop;
use super::replay::Replay;
use super::settings::Settings;
use super::sudoku::{Progress, Typing};
use super::{Answer, App, Effect, Extent, Showing, dominoes, sudoku, triangles};
use crate::kinds::{Kind, Puzzle};
use crate::notation::dominoes::TypedGame;
use crate::notation::{self, Cause, Limits};
use crate::rules::sudoku::Solutions;
use crate::wording::{Words, say};

impl App {
    pub(super) fn run(&mut self, command: Command) -> Option<Effect> {
        let moves_on_board = self.kind() == Kind::Sudoku && matches!(command, Command::Edit(_));
        let keeps_picture =
            matches!(command, Command::Alternative | Command::Menu | Command::Help | Command::Zoom(_));
        if !moves_on_board && !keeps_picture {
            self.showing = Showing::Puzzle;
        }
        match command {
            Command::Edit(edit) => self.edit(edit),
            Command::Advancing => self.toggle_advancing(),
            Command::Alternative => self.toggle_alternative(),
            Command::Forward => self.forward(),
            Command::Back => self.back(),
            Command::HideAnswer => {
                self.set_answer(if self.answer == Answer::Shown { Answer::Hidden } else { Answer::Shown })
            }
            Command::NextTab => self.switch_tab(1),
            Command::PreviousTab => self.switch_tab(-1),
            Command::Undo => self.editor_mut().undo(),
            Command::Redo => self.editor_mut().redo(),
            Command::Clear => self.editor_mut().clear(),
            Command::Open => self.overlay = Some(Overlay::prompt(Purpose::Open, "")),
            Command::Save => return self.save(),
            Command::SaveAs => self.overlay = Some(Overlay::prompt(Purpose::Save(Extent::Document), "")),
            Command::SavePage => self.overlay = Some(Overlay::prompt(Purpose::Save(Extent::Page), "")),
            Command::Copy => return Some(Effect::Copy(self.text_of(Extent::Page))),
            Command::BringBack => self.list_shelf(),
            Command::Zoom(by) => self.zoom[self.kind() as usize] = self.zoom().saturating_add(by),
            Command::FitWindow => self.zoom[self.kind() as usize] = 0,
            Command::Theme(theme) => {
                self.theme = theme;
                return Some(Effect::Remember(Settings { theme: Some(theme), language: None }));
            }
            Command::Language(language) => {
                self.words = Words::new(language);
                return Some(Effect::Remember(Settings { theme: None, language: Some(language) }));
            }
            Command::Workshop => self.present(workshop(), None),
            Command::OpenLesson => self.overlay = Some(Overlay::prompt(Purpose::OpenLesson, "")),
            Command::AppendStep => {
                self.overlay = Some(Overlay::prompt(Purpose::LessonToExtend, &self.extended_lesson))
            }
            Command::Steps => self.list_steps(),
            Command::ResetStep => self.reset_step(),
            Command::ReloadLesson => return self.reload_lesson(),
            Command::LeaveLesson => (self.presentation, self.answer) = (None, Answer::Shown),
            Command::Close => {}
            Command::Help => self.overlay = Some(Overlay::Help { scroll: 0 }),
            Command::Menu => {
                self.overlay = Some(Overlay::Picker(Picker::new(say!(self.words, "menu"), self.menu(), 0)))
            }
            Command::Quit => return Some(Effect::Quit),
        }
        None
    }

    /// Works on a copy, so that a refusal changes nothing.
    fn change(&mut self, change: impl FnOnce(&mut Puzzle, &mut usize) -> Result<(), Cause>) {
        let (mut puzzle, mut cursor) = (self.editor().puzzle().clone(), self.editor().document().cursor);
        match change(&mut puzzle, &mut cursor) {
            Ok(()) => self.editor_mut().set(puzzle, cursor),
            Err(cause) => self.warn(say!(self.words, "refused", cause = self.words.cause(&cause))),
        }
    }

    fn edit(&mut self, edit: Edit) {
        let typing = self.typing;
        if matches!((edit, self.editor().puzzle()), (Edit::Side(side), Puzzle::Sudoku(it)) if side != it.board.side())
        {
            self.editor_mut().shelve();
        }
        self.change(|puzzle, cursor| match puzzle {
            Puzzle::Sudoku(sheet) => {
                sudoku::edit(sheet, cursor, edit, typing);
                Ok(())
            }
            Puzzle::Dominoes(TypedGame(game)) => dominoes::edit(game, cursor, edit),
            Puzzle::Triangles(grid) => triangles::edit(grid, cursor, edit),
        });
    }

    pub(super) fn paste(&mut self, text: &str) {
        let source = say!(self.words, "source-paste");
        if text.len() > Limits::EDITOR.bytes() {
            return self.warn(say!(
                self.words,
                "error-too-large",
                source = source,
                limit = Limits::EDITOR.mebibytes
            ));
        }
        self.showing = Showing::Puzzle;
        let pasted = match self.kind() {
            Kind::Dominoes => notation::dominoes::read_paste(text)
                .map(|tiles| vec![Puzzle::Dominoes(TypedGame(tiles))])
                .map_err(|error| error.map(|cause| self.words.cause(&cause))),
            kind => super::read(&self.words, kind, text, &Default::default()),
        };
        match pasted.as_deref() {
            Err(error) => self.warn(self.words.error(&source, error)),
            Ok([Puzzle::Dominoes(TypedGame(tiles))]) => self.change(|puzzle, cursor| match puzzle {
                Puzzle::Dominoes(TypedGame(game)) => dominoes::paste(game, cursor, tiles),
                _ => Ok(()),
            }),
            Ok([puzzle]) => self.editor_mut().replace(puzzle.clone()),
            Ok(puzzles) => self.editor_mut().load(Document::new(Pages::new(puzzles.to_vec()), None)),
        }
    }

    fn toggle_advancing(&mut self) {
        let (typing, notice) = match self.typing {
            Typing::Stays => (Typing::Advances, say!(self.words, "cursor-advances")),
            Typing::Advances => (Typing::Stays, say!(self.words, "cursor-stays")),
        };
        self.typing = typing;
        self.tell(notice);
    }

    fn toggle_alternative(&mut self) {
        let obstacle = match self.editor().puzzle() {
            _ if self.showing == Showing::Alternative => return self.showing = Showing::Puzzle,
            _ if self.answer == Answer::Hidden => Some(say!(self.words, "reveal-first")),
            Puzzle::Dominoes(TypedGame(game)) => {
                let replay = Replay::new(game, self.editor().document().cursor, self.answer, self.showing);
                replay.turnable.is_empty().then(|| say!(self.words, "nothing-to-turn"))
            }
            _ => match self.progress() {
                None
                | Some(Progress::Blamed(_) | Progress::Counted(Solutions::None | Solutions::Undecided)) => {
                    Some(say!(self.words, "no-solution-to-show"))
                }
                Some(_) => None,
            },
        };
        match obstacle {
            Some(obstacle) => self.tell(obstacle),
            None => self.showing = Showing::Alternative,
        }
    }

    fn switch_tab(&mut self, by: isize) {
        match &self.presentation {
            Some(presentation) => self.jump_to_step(presentation.neighbouring_part(by)),
            None => {
                self.tab = Kind::ALL[(self.tab as usize + 3).saturating_add_signed(by) % 3];
                self.set_answer(self.answer);
            }
        }
    }

    fn save(&mut self) -> Option<Effect> {
        let path = self.editor().document().file.borrow().as_ref().map(|file| file.path.clone());
        path.map(|path| Effect::Save { path, extent: Extent::Document }).or_else(|| self.run(Command::SaveAs))
    }

    fn list_shelf(&mut self) {
        let item = |(index, puzzle): (usize, &std::sync::Arc<Puzzle>)| {
            let crate::wording::Summary { beginning: name, size: note } = puzzle.summary(&self.words);
            Item { pick: Pick::Shelved(index), name, note }
        };
        let items: Vec<_> = self.editor().shelf().0.iter().enumerate().map(item).collect();
        if items.is_empty() {
            return self.tell(say!(self.words, "shelf-empty"));
        }
        self.overlay = Some(Overlay::Picker(Picker::new(say!(self.words, "shelf"), items, 0)));
    }

    pub(super) fn bring_back(&mut self, index: usize) {
        if let Some(puzzle) = self.editor().shelf().0.get(index).cloned() {
            self.editor_mut().load(Document::of(Puzzle::clone(&puzzle)));
        }
    }
}
