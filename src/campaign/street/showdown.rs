//! What is stored of a showdown.

use crate::{
    campaign::{CharacterId, UserId},
    rules::{
        LanguageRule,
        omit_defaults::is_default,
        street::{
            Eurobucks,
            showdown::{Betting, Hand, Side, Tell},
        },
    },
};
use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

/// All of a showdown that everyone may know.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Showdown {
    pub players: EnumMap<Side, CharacterId>,
    pub ante: Eurobucks,
    /// What is played for besides money: the first stake, then each raise in words.
    pub stakes: Vec<String>,
    /// The antes are paid, and the hands dealt, only once the opponent accepts.
    pub accepted: bool,
    pub betting: Betting,
    /// Who has offered to abandon it.
    pub leaving: Option<Side>,
    /// That of the challenge, which its messages keep whoever moves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: LanguageRule,
}

/// The secret part. It is never journalled or exported, and is destroyed when the showdown ends.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hands {
    pub hands: EnumMap<Side, Hand>,
    pub tells: EnumMap<Side, Option<Tell>>,
    /// The owners at the deal, so that taking a character over does not show its hand.
    pub dealt_to: EnumMap<Side, Option<UserId>>,
}
