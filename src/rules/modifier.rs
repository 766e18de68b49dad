//! Attack modifiers and weapon fittings (Book).

use super::{keywords, names::Named};
use serde::Deserialize;

/// Aiming gives +1 a round, for this many rounds.
pub const MAX_AIM: i32 = 3;
/// The largest modifier, either way.
pub const MAX_MODIFIER: i32 = 100;
pub const CALLED_SHOT: i32 = -4;
pub const EXTRA_ACTION: i32 = -3;
/// What a fast draw adds to initiative.
pub const FAST_DRAW: i32 = 3;

/// A circumstance that players name, such as `ambush`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    pub value: i32,
}

impl Named for Modifier {
    fn name(&self) -> &str {
        &self.name
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }
}

keywords! {
    #[derive(enum_map::Enum)]
    pub enum Fitting("fitting") {
        Smartgun = "smartgun",
        Smartgoggles = "smartgoggles",
        Laser = "laser",
        Scope = "scope",
    }
}
