//! Character options that are still text.

use crate::{campaign::CharacterId, commands::prelude::*};

impl Context<'_> {
    pub fn find(&self, typed: &str) -> Result<CharacterId, Refusal> {
        Known::named(self, typed).map(Access::id)
    }
    pub fn find_all(&self, typed: &str) -> Result<Vec<CharacterId>, Refusal> {
        Ok(ids(&Known::listed(self, typed)?))
    }
    pub fn subject(&self, typed: Option<&str>) -> Result<CharacterId, Refusal> {
        Known::named_or_usual(self, typed).map(Access::id)
    }
    pub fn actor(&self, typed: Option<&str>) -> Result<CharacterId, Refusal> {
        Actor::named_or_usual(self, typed).map(Access::id)
    }
    pub fn readable(&self, typed: Option<&str>) -> Result<CharacterId, Refusal> {
        Readable::named_or_usual(self, typed).map(Access::id)
    }
    pub fn require_owner(&self, id: CharacterId) -> Result<(), Refusal> {
        Actor::check(self, id).map(drop)
    }
}
