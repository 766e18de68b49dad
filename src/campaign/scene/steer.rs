//! A driver's choices.

use crate::{
    campaign::CharacterId,
    rules::{Keyword, vehicle::Manoeuvre},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Steer {
    Speed(i32),
    Manoeuvre(Manoeuvre),
    Ram(CharacterId),
    /// Winning it back from a netrunner.
    Override,
}

impl Steer {
    /// How it goes into a menu.
    pub fn code(self) -> String {
        match self {
            Self::Speed(mph) => mph.to_string(),
            Self::Manoeuvre(manoeuvre) => manoeuvre.code().into(),
            Self::Ram(target) => format!("ram.{target}"),
            Self::Override => "override".into(),
        }
    }
}
