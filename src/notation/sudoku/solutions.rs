//! Which boards are only the solutions of others. A name such as `solution` is not enough: a wrong answer
//! counts as a board of its own.

use crate::notation::text::{self, Span, is_one_of};
use crate::notation::unwrap::{Field, Line, Names};
use crate::rules::sudoku::Board;

const NAMES: &[&str] = &[
    "solution",
    "solutions",
    "solved",
    "answer",
    "answers",
    "lösung",
    "lösungen",
    "lÖsung",
    "loesung",
    "gelöst",
    "antwort",
];
const NEGATIONS: &[&str] = &["no", "not", "un", "without", "wrong", "keine", "nicht", "ohne", "falsche"];

/// What becomes of the boards under a name such as `solution`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum NamedBoards {
    /// No board has been read yet.
    #[default]
    Undecided,
    /// They are skipped if they are full and valid.
    AreSolutions,
    /// They are read as puzzles, because the file holds no other boards.
    ArePuzzles,
    /// They are all skipped, to see whether the file holds anything else.
    AreIgnored,
}

/// Where a board stands.
#[derive(Clone, Copy, Default)]
pub struct Home<'a> {
    names: Names<'a>,
    /// The name of the board's column, attribute or label.
    own_name: &'a str,
    /// The line, if the board shares it with others as a record.
    line: Option<Span>,
}

impl<'a> Home<'a> {
    /// `start` is the board, or its first row.
    pub fn of(line: &Line<'a>, start: &str, boards_in_line: usize) -> Self {
        // More boards than this on a line are a list of them, and no record.
        const MOST_IN_RECORD: usize = 3;
        let mut fields = line.fields.iter().copied().chain(line.attributes());
        let field = fields.find(|field: &Field| Span::of(field.text).contains(Span::of(start)));
        Self {
            names: line.names,
            own_name: field.map(|field| field.name).filter(|name| !name.is_empty()).unwrap_or(line.label),
            line: (2..=MOST_IN_RECORD).contains(&boards_in_line).then(|| Span::of(line.whole)),
        }
    }

    pub fn names(&self) -> Names<'a> {
        self.names
    }

    pub fn is_named_solution(&self) -> bool {
        [self.own_name, self.names.inner, self.names.outer].into_iter().any(names_solution)
    }

    pub fn shares_line_with(&self, other: &Self) -> bool {
        self.line.is_some() && self.line == other.line
    }

    /// Whether two boards stand under different keys, as in `{"task": …, "result": …}`. Keys that differ only
    /// in a final number do not count, since they just number the puzzles.
    pub fn has_other_key_than(&self, other: &Self) -> bool {
        let differ = |first: &str, second: &str| !text::is_same(stem(first), stem(second));
        let own = self.names;
        let other = other.names;
        !own.inner.is_empty()
            && !other.inner.is_empty()
            && (differ(own.inner, other.inner) || differ(own.outer, other.outer))
    }
}

fn stem(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit())
}

/// `solution`, `solvedBoard` or `Lösung`, but not `unsolved` or `no_solution`.
pub fn names_solution(name: &str) -> bool {
    let has_any = |wanted| text::words_of_name(name).any(|word| is_one_of(word, wanted));
    !name.is_empty() && has_any(NAMES) && !has_any(NEGATIONS)
}

pub fn is_full(board: &Board) -> bool {
    !board.values().contains(&0)
}

/// Whether no cell has different symbols on the two boards.
pub fn agrees(first: &Board, second: &Board) -> bool {
    let pairs = first.values().iter().zip(second.values());
    let differs = pairs.fold(false, |differs, (&a, &b)| differs | (a != b && a != 0 && b != 0));
    first.side() == second.side() && !differs
}
