//! Which build of Rulebench is tested. The benchmarks use this file too.

/// The one that Cargo has built, unless `RULEBENCH_PROGRAM` has the absolute path of another.
pub const RULEBENCH: &str = match option_env!("RULEBENCH_PROGRAM") {
    Some(path) => path,
    None => env!("CARGO_BIN_EXE_rulebench"),
};
