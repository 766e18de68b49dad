//! What is stored with each character of their life on the street.

use crate::{
    campaign::{Carried, WeakId},
    rules::{
        omit_defaults::is_default,
        street::{Credential, Day, Eurobucks, Wallet, application::Safeguard, forgery::Quality},
    },
};
use serde::{Deserialize, Serialize};

/// One character's standing with the law, and their books.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Street {
    pub felony: bool,
    pub borg: bool,
    pub safeguard: Option<Safeguard>,
    #[serde(skip_serializing_if = "Wallet::is_empty")]
    #[serde_with(skip_apply)]
    pub wallet: Wallet,
    pub pending: Vec<Pending>,
    pub fakes: Vec<Fake>,
    /// Where they work, if they are a gunsmith.
    pub shop: Option<String>,
    /// As a dealer they sold to someone with no licence, which is grounds to revoke every permit.
    pub sold_to_unlicensed: bool,
    pub last_trade: Option<Day>,
    /// The number in the log of their one offer of fakes that can be accepted.
    pub offer: Option<i32>,
    /// Their guns that are not to hand.
    pub kept: Vec<Kept>,
    /// The registered guns that were stolen from them.
    pub thefts: Vec<Theft>,
    pub ledger: Vec<Entry>,
}

/// An application that was accepted, and has yet to be delivered.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pending {
    pub credential: Credential,
    pub wait: Day,
    /// None until the GM has approved, which starts the wait.
    pub due: Option<Day>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fake {
    pub credential: Credential,
    pub quality: Quality,
    pub forger: Option<WeakId>,
}

/// A gun that is owned, but not to hand.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    pub gun: Carried,
    pub at: Keeping,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Keeping {
    Stock,
    /// Left somewhere safe.
    Stash,
    /// At the gunsmith's shop of this name.
    Shop(String),
}

/// A registered gun that is gone. Until the theft is reported, its owner answers for it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Theft {
    /// As it was when it was taken.
    pub gun: Carried,
    pub day: Day,
    pub reported: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub day: Day,
    pub amount: Eurobucks,
    /// After this entry.
    pub balance: Eurobucks,
    pub reason: Reason,
    /// The other side.
    #[serde(default, skip_serializing_if = "is_default")]
    pub party: Option<WeakId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// The amount on the sheet was set by hand.
    Sheet,
    Cash(Option<String>),
    Income {
        months: u32,
    },
    Bought(String),
    Sold(String),
    Built(String),
    Repaired(String),
    Showdown(u32),
    Upkeep,
    Debt,
    /// Days in a row make one line.
    Hospital,
    Medical,
    Surgery,
    Therapy,
    Chip,
}

/// Where in a character a weapon is stored, until one is added or taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Carried(usize),
    Kept(usize),
}
