//! What can go wrong in a request through no mistake of the player's.

use crate::{
    campaign::entity::EntityError,
    store::{self, Trouble},
    view::{Text, t},
};

/// It is logged, and the player gets one plain line.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Entity(#[from] EntityError),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("a command panicked")]
    Panic,
}

impl Fault {
    pub fn words(&self) -> Text {
        let trouble = match self {
            Self::Store(error) => error.trouble(),
            Self::Entity(_) | Self::Json(_) | Self::Panic => None,
        };
        match trouble {
            Some(Trouble::Busy) => t!("fault-busy"),
            Some(Trouble::Unwritable) => t!("fault-unwritable"),
            None => t!("fault"),
        }
    }
}
