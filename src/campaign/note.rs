//! Notes and contacts, on a character or on the campaign.

use super::UserId;
use crate::rules::omit_defaults::is_default;
use serde::{Deserialize, Serialize};

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Note {
    /// One line.
    #[serde_with(skip_apply)]
    pub text: String,
    /// The name of a contact, a place or the like.
    pub about: Option<String>,
    /// For GMs, and for the owner of the character who has it.
    pub secret: bool,
    /// A secret that is kept from that owner too.
    pub gm_only: bool,
}

impl Note {
    /// In characters.
    pub const MAX_LENGTH: usize = 500;

    /// Whether a user who is no GM may read it, on a sheet of this owner.
    pub fn is_open_to(&self, user: &UserId, owner: Option<&UserId>) -> bool {
        !self.gm_only && owner.is_some_and(|owner| !self.secret || owner == user)
    }
}
