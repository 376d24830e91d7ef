use serde_json::json;

use super::output::Output;
use super::{Check, Stop, from_one};
use crate::notation::Limits;
use crate::notation::triangles::read_marks;
use crate::rules::triangles::{Axis, Grid, Verdict, shared_axes};

impl Check for Grid {
    fn judge(output: &mut Output, text: &str) -> Result<(), Stop> {
        let name = |axis: &Axis| match axis {
            Axis::Horizontal => "horizontal",
            Axis::Rising => "rising",
            Axis::Falling => "falling",
        };
        for marks in read_marks(text, Limits::CHECK.grid_side) {
            let marks = marks.map_err(|error| Stop::unreadable::<Self>(output.words, error))?;
            let axes = shared_axes(marks[0], marks[1]);
            let json = || json!({ "cells": from_one(&marks), "axes": Vec::from_iter(axes.iter().map(name)) });
            output.verdict(!axes.is_empty(), &[], json, |words| words.why_triangles(&Verdict::of(marks)))?;
        }
        Ok(())
    }
}
