//! The command line: `args` says which subcommand runs, and each has a file or a folder of its name.

pub mod args;
mod check;
mod draw;
mod handout;
mod judge;
mod man;
mod new;
mod notes;
mod quiz;
mod starter;

// What the subcommands share.
mod flags;
mod output;
mod progress_line;
mod usage;
