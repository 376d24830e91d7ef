//! Edit Sudoku, Five Up dominoes and triangle grids in a terminal, and show a room why each is right or wrong.
//!
//! [`rules`] holds the three validators, and [`run`] is the whole program.

mod app;
mod notation;
pub mod rules;
mod shell;
mod view;
mod wording;

pub use shell::run;
