//! What the pages to print say about each person's programs.

use super::Class;
use super::folder::Submission;
use super::overview::{LETTERS, SharedMistake, not_judged};
use crate::app::lesson::Window;
use crate::app::puzzles::{Sought, Workings};
use crate::practice::judge::{Blame, Flaw, Report, Shortcoming};
use crate::practice::starter::test_line;
use crate::shell::storage::files;
use crate::shell::subcommands::judge::errors;
use crate::shell::subcommands::judge::hearing::{Court, Ruling};
use crate::view::clipped;
use crate::view::handout::feedback::{Feedback, Overview, Review, class_pages};
use crate::wording::{say, short_name};

/// The largest puzzle that is drawn, and the largest that is printed as code, in bytes of its input line.
const LARGEST_DRAWN: usize = 3000;
const LARGEST_AS_CODE: usize = 400;
/// Only the last lines of a program's standard error are shown, so that they fit a third of a page.
const MOST_PRINTED_LINES: usize = 7;
const LONGEST_PRINTED_LINE: usize = 120;

impl Class<'_> {
    pub(super) fn on_paper(&self, court: &Court, title: &str) -> String {
        let mistakes = self.mistakes();
        let row = |(letter, it): (char, &SharedMistake)| {
            [letter.into(), format!("{}×", it.people.len()), self.sentence(it)]
        };
        let listed = Vec::from_iter(LETTERS.zip(&mistakes).map(row));
        let overview = Overview {
            mistakes_heading: self.mistakes_heading(listed.len(), mistakes.len()),
            table: self.table(&mistakes),
            mistakes: listed,
            conclusion: self.last_line(),
            remarks: self.not_judged(),
        };
        let people = Vec::from_iter(self.folder.people.iter().map(|person| self.feedback(court, person)));
        class_pages(title, &overview, &people, self.words)
    }

    fn feedback<'a>(&'a self, court: &Court, person: &'a str) -> Feedback<'a> {
        let words = self.words;
        let mut feedback = Feedback { person, programs: Vec::new(), remarks: Vec::new() };
        for kind in self.kinds() {
            if self.judged_of(person, kind).next().is_none() {
                feedback.remarks.push(say!(words, "feedback-missing", tab = words.tab(kind)));
            }
            for (program, ruling) in self.judged_of(person, kind) {
                match ruling {
                    Ruling::Judged(report) => feedback.programs.push(self.review(court, program, report)),
                    Ruling::NotRun(reason) => {
                        feedback.remarks.push(not_judged(words, &[&program.file], reason))
                    }
                }
            }
        }
        let unplaced = self.folder.unplaced.iter().filter(|it| it.person.as_deref() == Some(person));
        feedback.remarks.extend(unplaced.map(|it| not_judged(words, &[&it.file], &it.reason)));
        feedback
    }

    fn review<'a>(&self, court: &Court, program: &Submission, report: &'a Report) -> Review<'a> {
        let words = self.words;
        let entrant = &program.entrant;
        let mut review = Review {
            kind: entrant.kind,
            file: program.own_name(),
            conclusion: report.last_line(words),
            sentences: report.sentences(words, court.timeout),
            puzzle: None,
            workings: Workings::default(),
            code: Vec::new(),
            printed: Vec::new(),
        };
        let Some(flaw) = &report.flaw else { return review };
        review.sentences.extend(flaw.pitfall().map(|pitfall| pitfall.sentence(words)));
        let page = court.page(words, entrant, report, Window::USUAL);
        review.code = page.code_for(flaw);
        review.sentences.extend(page.doubt);
        review.printed = self.printed(program, flaw);
        if flaw.blame == Blame::NoPuzzle {
            return review;
        }

        if flaw.shortcoming != Shortcoming::Wrong {
            let right = flaw.expected.to_string();
            let reason = flaw.puzzle.because(words);
            review.sentences.push(say!(words, "feedback-right-answer", right = right, reason = reason));
        }
        if flaw.line.len() <= LARGEST_DRAWN {
            review.puzzle = Some(&flaw.puzzle);
            review.workings = Workings::of(&flaw.puzzle, Sought::Reasons, &|| false);
        } else {
            review.sentences.push(say!(words, "feedback-too-large", size = flaw.puzzle.summary(words).size));
        }
        if flaw.line.len() <= LARGEST_AS_CODE {
            let line = test_line(entrant.kind, &flaw.line, entrant.language());
            // Spaces after the commas let the line wrap between its strings.
            review.code.push(line.replace(r#"",""#, r#"", ""#));
        }
        review
    }

    /// The end of the program's standard error. Its path is cut down to the file's name, so that a stack
    /// trace does not show the teacher's folders.
    fn printed(&self, program: &Submission, flaw: &Flaw) -> Vec<String> {
        let path = self.folder.root.join(&program.file);
        let mut printed = flaw.errors.clone();
        for full in [files::resolved(&path), std::env::current_dir().unwrap_or_default().join(&path), path] {
            printed =
                printed.replace(&*dunce::simplified(&full).to_string_lossy(), &short_name(&program.file));
        }
        let mut lines = errors::telling_lines(&printed);
        if lines.len() > MOST_PRINTED_LINES {
            lines.splice(..=lines.len() - MOST_PRINTED_LINES, ["…".into()]);
        }
        lines.iter().map(|line| clipped(line, LONGEST_PRINTED_LINE)).collect()
    }
}
