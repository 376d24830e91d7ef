//! Edit Sudoku, Five Up dominoes and triangle grids in a terminal, and show a room why each is right or wrong.
//!
//! [`rules`] holds the three validators, and `run` is the whole program. With `default-features = false` the crate
//! is the validators alone.
//!
//! ```
//! use rulebench::rules::{dominoes, sudoku, triangles};
//!
//! assert_eq!(sudoku::is_valid(&[["."; 9]; 9]), Ok(true));
//! assert_eq!(dominoes::is_legal(&[(6, 6), (6, 5), (3, 0)]), Ok(false));
//! assert_eq!(triangles::are_aligned(&["#..", ".#."]), Ok(true));
//! ```

pub mod rules;

#[cfg(feature = "program")]
mod app;
#[cfg(feature = "program")]
mod notation;
#[cfg(feature = "program")]
mod practice;
#[cfg(feature = "program")]
mod shell;
#[cfg(feature = "program")]
mod view;
#[cfg(feature = "program")]
mod wording;

#[cfg(feature = "program")]
pub use shell::run;
