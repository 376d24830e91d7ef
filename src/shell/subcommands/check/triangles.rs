use serde::Serialize;

use super::output::Output;
use super::{Abort, Check, counted_from_one};
use crate::notation::triangles::read_marks;
use crate::notation::{Limits, unreadable_as};
use crate::rules::triangles::{Grid, Verdict, shared_axes};

#[derive(Serialize)]
struct Fields {
    cells: Vec<[usize; 2]>,
    axes: Vec<&'static str>,
}

impl Check for Grid {
    fn judge(output: &mut Output, text: &str) -> Result<(), Abort> {
        for marks in read_marks(text, Limits::CHECK.grid_side) {
            let marks = marks.map_err(|error| Abort::Puzzles(unreadable_as::<Self>(text, error)))?;
            let axes = shared_axes(marks[0], marks[1]);
            let json = || Fields {
                cells: counted_from_one(&marks),
                axes: axes.iter().map(|axis| axis.name()).collect(),
            };
            output.verdict(!axes.is_empty(), json, |words| words.why_triangles(&Verdict::of(marks)))?;
        }
        Ok(())
    }
}
