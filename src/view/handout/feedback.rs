//! A judged class on paper: the overview for the teacher, and then a page to hand to each person.

use maud::{Markup, html};

use super::{Illustration, Print, document};
use crate::app::lesson::Numbering;
use crate::app::puzzles::Workings;
use crate::notation::kinds::{Kind, Puzzle, with_kind, with_puzzle};
use crate::wording::{Words, say};

pub struct Overview {
    pub conclusion: String,
    /// The table of people. Its first row holds the column headings.
    pub table: Vec<Vec<String>>,
    pub mistakes_heading: String,
    /// The letter, the count and the text of each mistake.
    pub mistakes: Vec<[String; 3]>,
    pub remarks: Vec<String>,
}

pub struct Feedback<'a> {
    pub person: &'a str,
    pub programs: Vec<Review<'a>>,
    /// Remarks on programs that were missing or were not judged.
    pub remarks: Vec<String>,
}

/// What one program did.
pub struct Review<'a> {
    pub kind: Kind,
    pub file: String,
    pub conclusion: String,
    pub sentences: Vec<String>,
    /// The puzzle that the program fails on.
    pub puzzle: Option<&'a Puzzle>,
    /// The workings for that puzzle's picture.
    pub workings: Workings,
    /// Code to paste, such as that puzzle.
    pub code: Vec<String>,
    pub printed: Vec<String>,
}

pub fn class_pages(title: &str, overview: &Overview, people: &[Feedback], words: &Words) -> String {
    let body = html! {
        (overview_page(title, overview, words))
        @for feedback in people {
            "\n"
            section {
                header { h1 { (feedback.person) } p.aside { (title) } }
                @for program in &feedback.programs { (card(program, words)) }
                @for remark in &feedback.remarks { p { (remark) } }
            }
        }
    };
    document(title, include_str!("feedback.css"), body, words)
}

fn overview_page(title: &str, overview: &Overview, words: &Words) -> Markup {
    html! {
        section {
            header { h1 { (title) } p.aside { (say!(words, "feedback-overview")) } }
            p { (overview.conclusion) }
            table.people {
                thead { tr { @for head in &overview.table[0] { th { (head) } } } }
                @for row in &overview.table[1..] { tr { @for cell in row { td { (cell) } } } }
            }
            @if !overview.mistakes.is_empty() {
                h2 { (overview.mistakes_heading) }
                table.mistakes { @for row in &overview.mistakes { tr { @for cell in row { td { (cell) } } } } }
            }
            @for remark in &overview.remarks { p { (remark) } }
        }
    }
}

fn card(program: &Review, words: &Words) -> Markup {
    let explained =
        program.puzzle.map(|puzzle| with_puzzle!(puzzle, |it, workings = [&program.workings]| it.explained(workings, words, Numbering::FromOne, None)));
    html! {
        article {
            h2 { (words.tab(program.kind)) " " span.aside { (program.file) } " " span.verdict { (program.conclusion) } }
            div.body {
                @if let Some(Illustration { pictures, .. }) = &explained { figure { @for picture in pictures { (picture) } } }
                div.response {
                    @for sentence in &program.sentences { p { (sentence) } }
                    @if program.puzzle.and_then(Puzzle::holds) == Some(false) { p.reason { (with_kind!(program.kind, |P| P::legend(words))) } }
                    @if !program.code.is_empty() { pre { (program.code.join("\n")) } }
                    @if !program.printed.is_empty() {
                        p { (say!(words, "judge-errors")) }
                        pre { (program.printed.join("\n")) }
                    }
                }
            }
        }
    }
}
