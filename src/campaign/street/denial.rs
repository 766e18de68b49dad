//! Why something cannot be done on the street.

use super::Pending;
use crate::{
    campaign::{CharacterId, Limit, scene::Impossible},
    rules::street::{Credential, Eurobucks, Lacking, register::Objection, showdown::Foul},
};

/// Guns are given by name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Denial {
    Impossible(Impossible),
    TooPoor {
        who: CharacterId,
        needed: Eurobucks,
        has: Eurobucks,
    },
    TooRich(CharacterId),
    TooFew {
        who: CharacterId,
        item: String,
        has: i32,
    },
    WithOneself,
    EndOfCalendar,

    AlreadyHeld(CharacterId, Credential),
    AlreadyPending(CharacterId, Pending),
    NothingToApprove(CharacterId),
    NothingToRevoke(CharacterId),

    Unclassified(String, Lacking),
    Objection(CharacterId, Objection),
    NotRegistered(String),
    Stolen(String),
    NoSerial(String),
    InOrder(String),
    NoDevice(String),
    NoTheft(CharacterId),
    NotExperimental(CharacterId),
    NoGunsmith(CharacterId),
    ShopFull {
        shop: String,
        most: usize,
    },
    AtShop(String),
    NotAtShop(String),
    InStock(String),
    AlreadyFitted(String),

    Playing(CharacterId),
    ShowdownOver,
    NotDealt(CharacterId),
    AlreadyDealt,
    /// The end of the showdown was undone, and its hands are gone.
    Void,
    /// With whose turn it is.
    Foul(CharacterId, Foul),
}

impl From<Impossible> for Denial {
    fn from(cause: Impossible) -> Self {
        Self::Impossible(cause)
    }
}

impl From<Limit> for Denial {
    fn from(limit: Limit) -> Self {
        Impossible::Limit(limit).into()
    }
}
