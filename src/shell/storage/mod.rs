//! What is on disk: the user's own files, and the state folder in which Rulebench keeps their work.

pub mod file_type;
pub mod file_watch;
pub mod files;
pub mod state_folder;
