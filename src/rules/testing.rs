//! Settings for property tests.

use proptest::test_runner::{Config, RngSeed};

/// The same cases in every run, and no file of past failures.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
