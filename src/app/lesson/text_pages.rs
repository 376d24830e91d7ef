//! A text or notes that are too long for the window go on over further pages.

use super::{Presentation, Slide};
use crate::app::Scene;
use crate::wording::{Words, wrap, wrap_indented};

/// The lines of each page. There is at least one page.
type TextPages = Vec<Vec<String>>;

#[derive(Clone, Copy)]
pub struct Window {
    pub width: u16,
    pub height: u16,
}

impl Window {
    /// The smallest window in which a lesson should work.
    pub const USUAL: Self = Self { width: 80, height: 24 };

    /// The rows between the top line and the key line.
    fn rows(self) -> usize {
        usize::from(self.height).saturating_sub(2)
    }

    /// The width inside a box that lies over the screen. A caption above a text keeps to it too, so that it
    /// is easy to read.
    pub fn column(self) -> u16 {
        self.width.min(80).saturating_sub(4)
    }

    /// The width of a caption above a picture. The cap keeps it near the picture in a wide window.
    pub fn caption_width(self) -> u16 {
        self.width.min(106).saturating_sub(2).max(1)
    }

    /// Whether the window has rows to spare, as on a projector.
    pub fn is_tall(self) -> bool {
        self.rows() >= 26
    }

    /// The rows for the author's own question above a picture, with its margins.
    pub fn question_rows(self, slide: &Slide) -> usize {
        let lines = wrap(&slide.question, self.caption_width()).len();
        let rows = match self.is_tall() {
            _ if slide.question.is_empty() => 0,
            // A gap, and a line of large type.
            true => (lines + 2).max(5),
            // A picture beside a text is mostly limited by its width, so there are rows to spare for margins.
            false if slide.text.is_some() => lines + 2,
            // The question and the caption can take three rows together without shrinking the picture in a
            // usual window.
            false => lines.max(3_usize.saturating_sub(slide.caption_lines(self.caption_width()))),
        };
        rows.min(self.rows() / 4)
    }

    /// The rows for a caption above a picture, with its margins. The answer gets the same rows.
    pub fn caption_rows(self, slide: &Slide) -> usize {
        let needed = slide.caption_lines(self.caption_width());
        // Most captions fit in 150 characters. Room for that many keeps the picture still between steps.
        let usual = 150_usize.div_ceil(self.caption_width().into());
        let rows = match self.is_tall() {
            _ if !slide.question.is_empty() => needed + usize::from(self.is_tall()),
            true => needed.max(1) + 2,
            false => needed.max(usual),
        };
        rows.min(self.rows() / 3)
    }

    /// Cuts a slide's text into pages, each with room for the caption. If there are several, each keeps a
    /// line free to say so.
    pub fn text_pages(self, slide: &Slide) -> TextPages {
        let (width, other_rows) = if slide.has_puzzle {
            // The verdict and a gap take two rows above the text.
            (self.width / 5 * 3, self.question_rows(slide) + self.caption_rows(slide) + 2)
        } else {
            (self.width.saturating_sub(2), self.rows_around_text(slide))
        };
        let lines = slide.text.iter().flat_map(|text| text.lines());
        let lines = lines.flat_map(|line| wrap_indented(line, width)).collect();
        let room = self.rows().saturating_sub(other_rows).max(2);
        pages(lines, room, room - 1)
    }

    /// The fewest rows that the question, the caption and the yes or no need, each with a gap.
    pub fn rows_around_text(self, slide: &Slide) -> usize {
        let question = if slide.question.is_empty() { 0 } else { wrap(&slide.question, self.column()).len() };
        let parts = [question, slide.caption_lines(self.column()), slide.has_choice.into()];
        parts.into_iter().filter(|&lines| lines > 0).map(|lines| lines + 1).sum()
    }

    /// Cuts the presenter's notes into pages. The edges of their box take two lines.
    pub fn note_pages(self, notes: &str) -> TextPages {
        let room = self.rows().saturating_sub(2);
        pages(wrap(notes, self.column()), room, room)
    }
}

fn pages(lines: Vec<String>, room: usize, on_each_of_several: usize) -> TextPages {
    if lines.len() <= room {
        vec![lines]
    } else {
        lines.chunks(on_each_of_several.max(1)).map(Vec::from).collect()
    }
}

impl Presentation {
    /// Turns to the next or the previous page of the notes or the text on show. False if there is none.
    pub(super) fn turn_page(&mut self, by: isize, words: &Words, window: Window) -> bool {
        let slide = self.slide(words);
        let turn = |page: &mut usize, pages: TextPages| {
            // The window may have grown, and the pages have become fewer.
            let next = (*page).min(pages.len() - 1).checked_add_signed(by).filter(|&it| it < pages.len());
            *page = next.unwrap_or(*page);
            next.is_some()
        };
        if let Some(page) = &mut self.notes_page {
            if turn(page, window.note_pages(&slide.notes)) {
                return true;
            }
            // A click past the last page only closes the notes, and does not reveal the answer by accident.
            if *page > 0 {
                self.notes_page = None;
                return true;
            }
        }
        match &mut self.scene {
            Scene::Recap { page } => turn(page, window.text_pages(&slide)),
            Scene::PuzzleStep | Scene::TextStep => turn(&mut self.visit.page, window.text_pages(&slide)),
            Scene::Tab | Scene::WhatIf => false,
        }
    }
}
