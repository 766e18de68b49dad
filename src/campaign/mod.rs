//! What a table holds, and how it changes. A [`Campaign`] is a plain value that is cheap to clone:
//! a command changes a copy, and the difference is what gets saved.

mod belongings;
mod called;
mod carried;
mod catalog;
mod character;
mod chip;
mod condition;
mod cow_map;
pub mod creation;
mod deck;
pub mod downtime;
pub mod entity;
mod fight;
mod garage;
mod humanity;
mod id;
mod implants;
mod installed;
mod item;
pub mod journal;
mod lifepath;
mod limits;
mod line;
mod load;
mod note;
mod panel;
mod player;
mod position;
mod prepared;
mod quantities;
mod roster;
mod run;
pub mod scene;
pub mod sheet;
mod sockets;
mod squad;
mod stack;
mod status;
pub mod street;
mod supplies;
mod terms;
mod thing;
mod things;
mod verify;
mod wardrobe;

pub use crate::rules::Range;
pub use belongings::{Belonging, Goods, Place, Ware};
pub use called::{Answer, CalledCheck};
pub use carried::Carried;
pub use character::Character;
pub use chip::Chip;
pub use condition::{Addiction, Condition};
pub use cow_map::CowMap;
pub use fight::{Cloud, Combatant, Fight, Progress, Zone};
pub use id::{CampaignId, ChannelId, CharacterId, ServerId, UserId, WeakId};
pub use implants::Misfit;
pub use installed::{Growing, Installed};
pub use item::Item;
pub use limits::Limit;
pub use note::Note;
pub use panel::Panel;
pub use player::{LastUsed, Player, Tally};
pub use position::Position;
pub use prepared::{Group, Prepared};
pub use roster::RosterError;
pub use run::{Alert, Controlled, Run};
pub use sockets::NoSlot;
pub use stack::Stack;
pub use status::{FollowUp, Grapple, Haste, Hold, Owed, Stance, Status};
pub use terms::{Effort, Situation};
pub use thing::{Ride, Seat, Shelter};
pub use things::Shelters;
pub use verify::{Flaw, Inspect};

use crate::rules::{Settings, lifepath::Table, net::Fort};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, sync::Arc};
use street::{Calendar, Hands, Showdown};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Campaign {
    pub settings: Settings,
    pub gms: BTreeSet<UserId>,
    pub calendar: Calendar,
    pub characters: CowMap<CharacterId, Character>,
    /// Each channel has its own.
    pub fights: CowMap<ChannelId, Fight>,
    /// Of those in fights.
    pub positions: CowMap<CharacterId, Position>,
    /// By folded name.
    pub prepared: CowMap<String, Prepared>,
    /// Likewise.
    pub forts: CowMap<String, Fort>,
    /// By netrunner.
    pub runs: CowMap<CharacterId, Run>,
    /// By [`Item::key`].
    pub catalog: CowMap<String, Item>,
    pub showdowns: CowMap<u32, Showdown>,
    /// Those that are on no character.
    pub notes: Arc<Vec<Note>>,
    /// The group's own, which replace built-in tables of the same name.
    pub lifepath: Arc<Vec<Table>>,
    /// Apart from the sheets, so that a recap is in the way of no undo. One can outlast its sheet.
    pub recaps: CowMap<CharacterId, downtime::Baseline>,

    // The rest is saved, but undo leaves it alone.
    pub bookkeeping: Bookkeeping,
    /// By showdown. Kept out of the journal, so that no undo brings a folded hand back.
    pub hands: CowMap<u32, Hands>,
    pub panels: CowMap<ChannelId, Panel>,
    /// By the number in the log of the command that called for each.
    pub called: CowMap<i32, CalledCheck>,
    pub players: CowMap<UserId, Player>,
    pub last_used: CowMap<CharacterId, LastUsed>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookkeeping {
    /// The highest id given to a character or a showdown.
    pub last_id: u32,
    /// The channel has been told that it has a campaign. Rolls alone do not found one.
    pub founded: bool,
}

impl Campaign {
    pub fn next_id(&mut self) -> u32 {
        self.bookkeeping.last_id += 1;
        self.bookkeeping.last_id
    }

    /// Holds nothing that anyone would miss.
    pub fn is_empty(&self) -> bool {
        self.characters.is_empty()
            && self.catalog.is_empty()
            && self.forts.is_empty()
            && self.notes.is_empty()
            && self.lifepath.is_empty()
    }
}
