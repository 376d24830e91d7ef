//! What is on screen. Each command's row names the scenes in which it applies.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    /// One of the user's own tabs. All other scenes belong to a lesson.
    Tab,
    /// The slide of a step that has a puzzle.
    PuzzleStep,
    /// The slide of a step that has only words.
    TextStep,
    /// A step whose puzzle has the cursor.
    WhatIf,
    /// The slide that follows the last step. It is no step itself.
    Recap { page: usize },
}

impl Scene {
    pub fn has_puzzle(self) -> bool {
        matches!(self, Self::Tab | Self::PuzzleStep | Self::WhatIf)
    }

    pub fn has_cursor(self) -> bool {
        matches!(self, Self::Tab | Self::WhatIf)
    }

    pub fn is_step(self) -> bool {
        matches!(self, Self::PuzzleStep | Self::TextStep | Self::WhatIf)
    }
}
