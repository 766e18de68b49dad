//! What a campaign holds of life between fights.

use super::{Campaign, CharacterId, Flaw};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Street {
    pub felony: bool,
    pub borg: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Papers {}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar {}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Showdown {}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hands {}

impl Campaign {
    pub(super) fn verify_street(&self) -> Result<(), Flaw> {
        Ok(())
    }

    /// Called just before a character is deleted or erased.
    pub(super) fn leave_street(&mut self, _id: CharacterId) {}
}
