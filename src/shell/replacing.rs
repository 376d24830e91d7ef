//! The question before a file is replaced.

use std::path::Path;

use super::contents::Contents;
use crate::app::overlay::Topic;
use crate::app::{App, Effect};

/// Gives the reason for asking, and says what is in the file. `effect` replaces it.
pub fn ask(app: &mut App, path: &Path, reason: &str, effect: Effect) {
    let contents = Contents::of(&app.words, path, app.kind()).sentence(&app.words);
    app.ask_before(Topic::ReplaceFile, format!("{reason}\n{contents}"), effect);
}
