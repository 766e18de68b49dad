//! What a handler has to work with.

use crate::{
    campaign::{
        Campaign, CampaignId, ChannelId, Character, CharacterId, Fight, ServerId, UserId,
        entity::Change,
        journal::{Entry, LogLine, Undoer},
        scene::{Event, Scene},
    },
    dice::{Rng, Source},
    rules::Tables,
    view::{Button, Call, Language, Refusal, Sealed, Text, t},
};
use std::{collections::BTreeMap, sync::Arc};

/// The command that makes its caller GM, which a refusal offers while there is none.
pub const START_AS_GM: &str = "campaign start";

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
    /// The bot is here only because a user has it on their account, so nothing may be changed.
    pub guest: bool,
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

/// A file that came with a command.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Upload {
    pub name: String,
    pub bytes: Arc<[u8]>,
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
    /// What the journal's entries of these numbers changed.
    Changes(Vec<i64>),
    /// The latest lines before a `seq`.
    Log {
        before: i64,
        count: i64,
        gm: bool,
    },
    Neighbours,
    /// What the Details of a public reply show.
    Details(i64),
    CampaignOf(ChannelId),
}

/// The answers to a handler's queries.
#[derive(Debug, Clone, Default)]
pub struct Facts {
    /// From the last that was done or redone.
    pub journal: Option<Vec<Entry>>,
    /// None for an entry that has just left the journal.
    pub changes: BTreeMap<i64, Option<Vec<Change>>>,
    pub log: Option<Vec<LogLine>>,
    pub details: Option<Option<Sealed>>,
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
    /// Nothing will come of this command, so it is read with a GM's freedom.
    pub supposing: bool,
    /// The skills that were rolled in the open, for the next recap.
    pub rolled: Vec<(CharacterId, Arc<str>)>,
}

impl<'a> Context<'a> {
    pub fn language(&self) -> Language {
        self.caller.language.under(self.campaign.settings.language)
    }

    pub fn is_gm(&self) -> bool {
        self.caller.is_gm_of(&self.campaign)
    }

    /// Whether the caller may ask for what only a GM may do.
    pub fn is_free(&self) -> bool {
        self.supposing || self.is_gm()
    }

    /// Whether the caller may know this character's numbers.
    pub fn knows(&self, character: &Character) -> bool {
        !character.is_npc() || self.is_gm()
    }

    pub fn gms(&self) -> impl Iterator<Item = &UserId> {
        let default = self
            .caller
            .default_gm
            .iter()
            .filter(|_| self.campaign.gms.is_empty());
        self.campaign.gms.iter().chain(default)
    }

    pub fn has_gm(&self) -> bool {
        self.gms().next().is_some()
    }

    pub fn require_gm(&self) -> Result<(), Refusal> {
        self.require_gm_for(t!("only-gm"))
    }

    /// With no GM yet, the refusal offers to become one.
    pub fn require_gm_for(&self, reason: Text) -> Result<(), Refusal> {
        if self.is_free() {
            Ok(())
        } else if self.caller.guest {
            Err(t!("guest-only-rolls").into())
        } else if self.has_gm() {
            Err(reason.into())
        } else {
            let refusal = Refusal::from(Text::lines([reason, t!("no-gm-yet")]));
            let start = Button::new(t!("button-start-as-gm"), Call::new(START_AS_GM));
            Err(refusal.button(start.primary()))
        }
    }

    /// The people of whom the caller knows.
    pub fn visible(&self) -> impl DoubleEndedIterator<Item = (CharacterId, &Character)> + Clone {
        self.in_sight()
            .filter(|(_, character)| !character.is_thing())
    }

    /// Likewise, with the objects and vehicles.
    pub fn in_sight(&self) -> impl DoubleEndedIterator<Item = (CharacterId, &Character)> + Clone {
        let gm = self.is_gm();
        self.campaign
            .everything()
            .filter(move |(_, character)| gm || !character.hidden)
    }

    pub fn owns(&self, id: CharacterId) -> bool {
        self.campaign[id].owner.as_ref() == Some(&self.caller.user) || self.is_gm()
    }

    /// The NPC whose turn it is, for a GM in a fight; or else the caller's active character.
    pub fn usual_character(&self) -> Option<CharacterId> {
        let current = self
            .campaign
            .fights
            .get(&self.caller.channel)
            .and_then(|fight| fight.current);
        let npc_up = current.filter(|&id| self.is_gm() && self.campaign[id].is_npc());
        npc_up.or_else(|| {
            self.campaign
                .active_character(&self.caller.user, self.is_gm())
        })
    }

    /// This channel's fight.
    pub fn fight(&self) -> Result<&Fight, Refusal> {
        let fight = self.campaign.fights.get(&self.caller.channel);
        fight.ok_or_else(|| t!("no-fight").into())
    }

    pub fn scene(&mut self) -> Scene<'_> {
        Scene::new(&mut self.campaign, self.tables, &mut self.dice)
    }

    /// Plays a scene, and returns its result with what happened.
    pub fn play<T>(&mut self, action: impl FnOnce(&mut Scene<'_>) -> T) -> (T, Vec<Event>) {
        let mut scene = self.scene();
        let result = action(&mut scene);
        scene.campaign.count_casualties(&scene.events);
        (result, scene.events)
    }

    pub fn journal(&self) -> Result<&'a [Entry], Query> {
        self.facts.journal.as_deref().ok_or(Query::Journal)
    }

    pub fn changes(&self, entries: &[&Entry]) -> Result<Vec<Option<&'a [Change]>>, Query> {
        let read = &self.facts.changes;
        let seqs = entries.iter().map(|entry| entry.line.seq);
        let unread: Vec<_> = seqs.clone().filter(|seq| !read.contains_key(seq)).collect();
        if !unread.is_empty() {
            return Err(Query::Changes(unread));
        }
        Ok(seqs.map(|seq| read[&seq].as_deref()).collect())
    }

    pub fn log(&self, before: i64, count: i64) -> Result<&'a [LogLine], Query> {
        self.facts.log.as_deref().ok_or(Query::Log {
            before,
            count,
            gm: self.is_gm(),
        })
    }

    pub fn neighbours(&self) -> Result<&'a [(CampaignId, Vec<ChannelId>)], Query> {
        self.facts.neighbours.as_deref().ok_or(Query::Neighbours)
    }

    /// A channel of each other campaign on this server.
    pub fn other_campaigns(&self) -> Result<impl Iterator<Item = &'a ChannelId>, Query> {
        let others = self.neighbours()?.iter();
        let others = others.filter(|(id, _)| Some(*id) != self.id);
        Ok(others.filter_map(|(_, channels)| channels.first()))
    }

    /// The campaign of another channel on this server.
    pub fn campaign_of(
        &self,
        channel: &ChannelId,
    ) -> Result<Option<&'a (CampaignId, Campaign)>, Query> {
        let found = self.facts.other.as_ref().map(Option::as_ref);
        found.ok_or_else(|| Query::CampaignOf(channel.clone()))
    }
}
