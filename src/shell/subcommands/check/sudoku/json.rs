//! The fields that `check sudoku --json` prints.

use serde::{Serialize, Serializer};

use crate::rules::sudoku::{Board, Candidate, Conflict, Need, PatternKind, Single, SolvingStep, Unit};
use crate::shell::subcommands::check::counted_from_one;

pub struct BoardRows<'a>(pub &'a Board);

impl Serialize for BoardRows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.rows())
    }
}

#[derive(Serialize)]
pub struct BoardFields<'a> {
    #[serde(rename = "box")]
    shape: [usize; 2],
    board: BoardRows<'a>,
    conflicts: Vec<ConflictFields>,
}

impl<'a> BoardFields<'a> {
    pub fn of(board: &'a Board) -> Self {
        Self {
            shape: [board.shape().rows(), board.shape().columns()],
            board: BoardRows(board),
            conflicts: board.conflicts().iter().map(ConflictFields::of).collect(),
        }
    }
}

#[derive(Serialize)]
struct ConflictFields {
    unit: &'static str,
    index: usize,
    value: u8,
    cells: Vec<[usize; 2]>,
}

impl ConflictFields {
    fn of(conflict: &Conflict) -> Self {
        let (unit, index) = match conflict.unit {
            Unit::Row(index) => ("row", index),
            Unit::Column(index) => ("column", index),
            Unit::Box(index) => ("box", index),
        };
        Self { unit, index: index + 1, value: conflict.value, cells: counted_from_one(&conflict.cells) }
    }
}

/// A field is left out if it was not asked for, and null if there is nothing to say.
#[derive(Serialize)]
pub struct SolvedFields<'a> {
    #[serde(flatten)]
    pub board: BoardFields<'a>,
    /// Also present if only the level was asked for, because it explains why a board has no level.
    pub solutions: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Option<BoardRows<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub culprits: Option<Vec<[usize; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub culprits_minimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Option<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chains: Option<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<StepFields>>,
}

/// A row, a column and a value.
type Triple = [usize; 3];

#[derive(Serialize)]
pub struct StepFields {
    technique: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    places: Option<Triple>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    removes: Vec<Triple>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chain: Vec<Triple>,
}

impl StepFields {
    pub fn of(step: &SolvingStep) -> Self {
        let triple = |(cell, value): Candidate| [cell.row + 1, cell.column + 1, value.into()];
        Self {
            technique: technique(step),
            places: step.places().map(triple),
            removes: step.removes().iter().copied().map(triple).collect(),
            chain: if let SolvingStep::Chain(chain) = step {
                chain.placements().map(triple).collect()
            } else {
                Vec::new()
            },
        }
    }
}

fn technique(step: &SolvingStep) -> &'static str {
    match step {
        SolvingStep::Single(Single { need: Need::ValueFor(_), .. }) => "naked_single",
        SolvingStep::Single(Single { need: Need::PlaceFor(..), .. }) => "hidden_single",
        SolvingStep::Pattern(pattern) => match pattern.kind {
            PatternKind::Locked(_) => "locked",
            PatternKind::NakedPair => "naked_pair",
            PatternKind::HiddenPair => "hidden_pair",
        },
        SolvingStep::Chain(_) => "chain",
        SolvingStep::Solution(_) => "solution",
    }
}
