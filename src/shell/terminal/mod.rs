//! The terminal and the editor's loop. `start` puts the editor together, and `session` runs it.

mod clipboard;
pub mod input;
mod keys;
pub mod screen;
pub mod session;
pub mod start;
