//! The built program, used as people use it: through arguments, files and a terminal.

mod binary;
mod check;
mod deadline;
mod draw;
#[cfg(unix)]
mod editor;
#[cfg(unix)]
mod endings;
#[cfg(unix)]
mod files;
mod handout;
#[cfg(unix)]
mod home;
mod judge;
#[cfg(unix)]
mod lessons;
mod new;
#[cfg(unix)]
mod notes;
#[cfg(unix)]
mod picture;
#[cfg(unix)]
mod stored;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod terminals;
