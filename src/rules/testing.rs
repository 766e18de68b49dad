//! What the unit tests share.

use super::{Preset, Settings};
use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same cases every time.
pub fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(2020),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn realityhack() -> Settings {
    Settings::default().with_preset(Preset::Realityhack)
}
