//! What a handler has to work with.

use super::{Abort, Upload};
use crate::{
    campaign::{
        Campaign, CampaignId, ChannelId, Character, ServerId, UserId,
        journal::{Entry, LogLine, Undoer},
        scene::{Event, Scene},
    },
    dice::{Rng, Source},
    rules::Tables,
    view::{Call, Language},
};
use std::sync::Arc;

/// Who asks, and where.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Caller {
    pub user: UserId,
    /// None in a direct message.
    pub server: Option<ServerId>,
    /// The channel or thread, which has its own fight.
    pub channel: ChannelId,
    /// A thread's parent, whose campaign it shares.
    pub parent: Option<ChannelId>,
    pub manages_server: bool,
    /// Who is GM while the campaign names none: a direct message's user, or the console's first.
    pub default_gm: Option<UserId>,
    pub language: Language,
    /// Nobody is there to fill in a form, so dice that were not typed are simply rolled.
    pub scripted: bool,
}

impl Caller {
    /// The channel that has the campaign.
    pub fn home(&self) -> &ChannelId {
        self.parent.as_ref().unwrap_or(&self.channel)
    }

    pub fn is_gm_of(&self, campaign: &Campaign) -> bool {
        match campaign.gms.is_empty() {
            true => self.default_gm.as_ref() == Some(&self.user),
            false => campaign.gms.contains(&self.user),
        }
    }
}

/// How a call arrived.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Via {
    Command,
    Press,
    Form,
}

/// The dice of one command. Whether any were rolled decides who may undo it.
#[derive(Debug, Clone)]
pub struct Dice {
    pub seed: u64,
    pub rolled: bool,
    rng: Rng,
}

impl Dice {
    pub fn seeded(seed: u64) -> Self {
        Self {
            seed,
            rolled: false,
            rng: Rng::seeded(seed),
        }
    }
}

impl Source for Dice {
    fn roll(&mut self, sides: u32) -> u32 {
        self.rolled = true;
        self.rng.roll(sides)
    }
}

/// Something beyond the campaign's present state, which few commands need.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Query {
    Journal,
    /// The latest lines before a `seq`.
    Log {
        before: i64,
        count: i64,
        gm: bool,
    },
    Neighbours,
    CampaignOf(ChannelId),
}

/// The answers to a handler's queries.
#[derive(Debug, Clone, Default)]
pub struct Facts {
    /// Newest first.
    pub journal: Option<Vec<Entry>>,
    pub log: Option<Vec<LogLine>>,
    /// The server's campaigns, this one included, each with its channels.
    pub neighbours: Option<Vec<(CampaignId, Vec<ChannelId>)>>,
    pub other: Option<Option<(CampaignId, Campaign)>>,
}

/// A change to more than the campaign's entities.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum StoreAction {
    /// The changes take back these journal entries, and get none of their own.
    Undo(Vec<i64>),
    Redo(Vec<i64>),
    /// The channel moves to the campaign in [`Facts::other`], and the changes are to that one.
    Link,
    DeleteCampaign,
    /// In every campaign.
    EraseCaller,
}

pub struct Context<'a> {
    pub campaign: Campaign,
    /// None until something is saved here.
    pub id: Option<CampaignId>,
    /// The number that this command gets in the log.
    pub seq: i64,
    pub tables: &'a Arc<Tables>,
    pub caller: &'a Caller,
    pub call: &'a Call,
    pub via: Via,
    pub upload: Option<&'a Upload>,
    pub facts: &'a Facts,
    pub dice: Dice,
    /// Narrowed further for a GM's command, and for one that rolled dice.
    pub undoer: Undoer,
    pub store_action: Option<StoreAction>,
}

impl<'a> Context<'a> {
    pub fn language(&self) -> Language {
        self.caller.language.under(self.campaign.settings.language)
    }

    pub fn is_gm(&self) -> bool {
        self.caller.is_gm_of(&self.campaign)
    }

    /// Whether the caller may know this character's numbers.
    pub fn knows(&self, character: &Character) -> bool {
        !character.is_npc() || self.is_gm()
    }

    pub fn scene(&mut self) -> Scene<'_> {
        Scene::new(&mut self.campaign, self.tables, &mut self.dice)
    }

    /// Plays a scene, and returns its result with what happened.
    pub fn play<T>(&mut self, action: impl FnOnce(&mut Scene<'_>) -> T) -> (T, Vec<Event>) {
        let mut scene = self.scene();
        (action(&mut scene), scene.events)
    }

    pub fn journal(&self) -> Result<&'a [Entry], Abort> {
        self.facts
            .journal
            .as_deref()
            .ok_or(Abort::Needs(Query::Journal))
    }

    pub fn log(&self, before: i64, count: i64) -> Result<&'a [LogLine], Abort> {
        self.facts.log.as_deref().ok_or(Abort::Needs(Query::Log {
            before,
            count,
            gm: self.is_gm(),
        }))
    }

    pub fn neighbours(&self) -> Result<&'a [(CampaignId, Vec<ChannelId>)], Abort> {
        self.facts
            .neighbours
            .as_deref()
            .ok_or(Abort::Needs(Query::Neighbours))
    }

    /// A channel of each other campaign on this server.
    pub fn other_campaigns(&self) -> Result<impl Iterator<Item = &'a ChannelId>, Abort> {
        let others = self.neighbours()?.iter();
        let others = others.filter(|(id, _)| Some(*id) != self.id);
        Ok(others.filter_map(|(_, channels)| channels.first()))
    }

    /// The campaign of another channel on this server.
    pub fn campaign_of(
        &self,
        channel: &ChannelId,
    ) -> Result<Option<&'a (CampaignId, Campaign)>, Abort> {
        let found = self.facts.other.as_ref().map(Option::as_ref);
        found.ok_or_else(|| Abort::Needs(Query::CampaignOf(channel.clone())))
    }
}
