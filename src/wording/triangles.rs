use super::{Summary, Wording, Words, say};
use crate::rules::triangles::{Axis, Grid, Verdict};

impl Wording for Grid {
    fn tab(words: &Words) -> String {
        say!(words, "tab-triangles")
    }

    fn short_rule(&self, words: &Words) -> String {
        say!(words, "short-rule-triangles")
    }

    fn rule(&self, words: &Words) -> String {
        say!(words, "rule-triangles")
    }

    fn question(words: &Words) -> String {
        say!(words, "ask-triangles")
    }

    fn full_question(words: &Words) -> String {
        say!(words, "question-triangles")
    }

    fn verdict(words: &Words, holds: bool) -> String {
        if holds { say!(words, "aligned") } else { say!(words, "not-aligned") }
    }

    fn explanation(&self, words: &Words) -> String {
        words.why_triangles(&self.verdict())
    }

    fn because(&self, words: &Words) -> String {
        match self.verdict() {
            aligned @ Verdict::Aligned { .. } => words.why_triangles(&aligned),
            _ => {
                let marks = words.list(self.marks.iter().map(|&mark| words.cell(mark)), 2);
                say!(words, "because-not-aligned", marks = marks)
            }
        }
    }

    fn summary(&self, words: &Words) -> Summary {
        let beginning = words.list(self.marks.iter().map(|&mark| words.cell(mark)), 6);
        Summary { beginning, size: format!("{}×{}", self.rows, self.columns) }
    }
}

impl Words {
    pub fn axis(&self, axis: Axis) -> String {
        say!(self, "axis", axis = axis.name())
    }

    pub fn bands_numbered(&self, axis: Axis) -> String {
        say!(self, "bands-numbered", axis = axis.name())
    }

    /// The reason in one sentence that names no cell. Without two marks there is none.
    pub fn triangles_gist(&self, verdict: &Verdict) -> Option<String> {
        match verdict {
            Verdict::Aligned { axes, .. } => Some(say!(self, "gist-aligned", axis = axis_key(axes))),
            Verdict::NotAligned { .. } => Some(say!(self, "gist-not-aligned")),
            Verdict::NotTwoMarks(_) => None,
        }
    }

    pub fn why_triangles(&self, verdict: &Verdict) -> String {
        match verdict {
            Verdict::Aligned { marks, axes } => {
                let marks = self.list(marks.iter().map(|&mark| self.cell(mark)), 2);
                say!(self, "why-aligned", marks = marks, axis = axis_key(axes))
            }
            Verdict::NotAligned { marks: [first, second], closest } => say!(
                self,
                "why-not-aligned",
                first = self.cell(*first),
                second = self.cell(*second),
                axis = closest.name(),
                gap = (closest.gap(*first, *second) as usize),
            ),
            Verdict::NotTwoMarks(count @ 0..2) => say!(self, "marks-missing", count = (2 - count)),
            Verdict::NotTwoMarks(count) => say!(self, "marks-surplus", count = (count - 2)),
        }
    }
}

/// The selector by which the catalogue picks its words: the name of the only axis, or `several`.
fn axis_key(axes: &[Axis]) -> &'static str {
    match axes {
        [axis] => axis.name(),
        _ => "several",
    }
}
