//! Some of one kind of gear.

use crate::rules::{Gear, names::Named, omit_defaults::is_default};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack {
    /// A copy, so that changing the catalogue changes nobody's gear.
    pub gear: Arc<Gear>,
    pub count: i32,
    /// Left somewhere safe, where it weighs nothing and is of no use.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stashed: bool,
}

impl Named for Stack {
    fn name(&self) -> &str {
        &self.gear.name
    }

    fn aliases(&self) -> &[String] {
        &self.gear.aliases
    }
}
