//! Our own JSON. Every later version must read what this one writes.

use super::{Content, Error, MAX_FILE, file::json, value::excerpt};
use crate::{
    campaign::{
        Bookkeeping, Campaign, ChannelId, Character, CharacterId, CowMap, Fight, Inspect, Item,
        LastUsed, Limit, Note, Player, Position, Prepared, Run, UserId, downtime::Baseline,
        street::Calendar,
    },
    rules::{Settings, lifepath, names::Named, net::Fort},
};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::value::RawValue;
use std::{collections::BTreeMap, sync::Arc};

const FORMAT: &str = "firefight";
/// Rises when a file can hold something that an older program would misread.
const VERSION: u64 = 2;
/// Far above any real campaign's, and far enough below the end of the ids to play on.
const MAX_ID: u32 = 100_000_000;

#[derive(Debug, Clone, PartialEq)]
pub enum Export {
    Characters(Vec<Character>),
    Campaign(Saved),
}

/// A campaign without what belongs to its server: GMs, the log, and showdowns under way.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    settings: Settings,
    calendar: Calendar,
    last_id: u32,
    characters: CowMap<CharacterId, Character>,
    catalog: Vec<Item>,
    fights: CowMap<ChannelId, Fight>,
    #[serde(default)]
    positions: CowMap<CharacterId, Position>,
    #[serde(default)]
    prepared: CowMap<String, Prepared>,
    #[serde(default)]
    forts: CowMap<String, Fort>,
    #[serde(default)]
    runs: CowMap<CharacterId, Run>,
    #[serde(default)]
    notes: Arc<Vec<Note>>,
    #[serde(default)]
    lifepath: Arc<Vec<lifepath::Table>>,
    #[serde(default)]
    recaps: CowMap<CharacterId, Baseline>,
    players: CowMap<UserId, Player>,
    #[serde(rename = "habits")]
    last_used: CowMap<CharacterId, LastUsed>,
}

#[derive(Serialize, Deserialize)]
struct File<Characters, Campaign> {
    format: String,
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    characters: Option<Characters>,
    #[serde(skip_serializing_if = "Option::is_none")]
    campaign: Option<Campaign>,
}

#[derive(Deserialize)]
struct Cast {
    characters: BTreeMap<CharacterId, IgnoredAny>,
}

/// What every version has, so that a newer file is refused for being newer.
#[derive(Deserialize)]
struct Head<'a> {
    format: String,
    #[serde(borrow)]
    version: Option<&'a RawValue>,
}

impl Export {
    /// Hands are never exported, so open showdowns are saved as abandoned, with the stakes returned.
    pub fn of_campaign(campaign: &Campaign) -> Self {
        let mut campaign = campaign.clone();
        campaign.abandon_showdowns();
        // An undo can take a character away, and leaves what they last used.
        let gone = campaign
            .last_used
            .keys()
            .filter(|id| !campaign.characters.contains(*id));
        for id in gone.copied().collect::<Vec<_>>() {
            campaign.last_used.remove(&id);
        }
        let Campaign {
            settings,
            calendar,
            characters,
            fights,
            catalog,
            bookkeeping:
                Bookkeeping {
                    last_id,
                    founded: _,
                },
            players,
            last_used,
            positions,
            prepared,
            forts,
            runs,
            notes,
            lifepath,
            recaps,
            panels: _,
            called: _,
            gms: _,
            showdowns: _,
            hands: _,
        } = campaign;
        let (catalog, players) = (catalog.values().cloned().collect(), without_calls(players));
        Self::Campaign(Saved {
            settings,
            calendar,
            last_id,
            characters,
            catalog,
            fights,
            positions,
            prepared,
            forts,
            runs,
            notes,
            lifepath,
            recaps,
            players,
            last_used,
        })
    }

    pub(super) fn content(&self) -> Content {
        match self {
            Self::Characters(_) => Content::Characters,
            Self::Campaign(_) => Content::Campaign,
        }
    }

    /// Indented where that still fits into a file that can be imported.
    pub fn to_json(&self) -> Result<Vec<u8>, Error> {
        let fits = |json: &Vec<u8>| json.len() <= MAX_FILE && json::check_size(json).is_ok();
        let compact = Some(self.compact()).filter(fits);
        let compact = compact.ok_or(Error::TooLargeToExport)?;
        let indented = serde_json::to_vec_pretty(&self.file()).ok();
        Ok(indented.filter(fits).unwrap_or(compact))
    }

    pub(super) fn compact(&self) -> Vec<u8> {
        serde_json::to_vec(&self.file()).expect("it is stored as JSON")
    }

    fn file(&self) -> File<&Vec<Character>, &Saved> {
        let (characters, campaign) = match self {
            Self::Characters(characters) => (Some(characters), None),
            Self::Campaign(saved) => (None, Some(saved)),
        };
        File {
            format: FORMAT.into(),
            version: VERSION,
            characters,
            campaign,
        }
    }

    /// None for JSON that is not ours. `check_size` comes before it is parsed.
    pub(super) fn read(
        text: &str,
        check_size: fn(&[u8]) -> Result<(), Error>,
    ) -> Result<Option<Self>, Error> {
        match serde_json::from_str::<Head>(text) {
            Ok(Head { format, version }) if format == FORMAT => {
                match version.and_then(|version| version.get().parse().ok()) {
                    Some(version) if version > VERSION => Err(Error::NewerExport { version }),
                    _ => check_size(text.as_bytes())
                        .and_then(|()| Self::parse(text))
                        .map(Some),
                }
            }
            _ => Ok(None),
        }
    }

    fn parse(text: &str) -> Result<Self, Error> {
        // An empty sheet takes a kilobyte, so they are counted first.
        if let Ok(file) = serde_json::from_str::<File<Vec<IgnoredAny>, Cast>>(text) {
            let cast = file.campaign.map(|it| it.characters.len());
            let count = cast.max(file.characters.map(|it| it.len()));
            Limit::Characters
                .allows(count.unwrap_or(0))
                .map_err(Error::Limit)?;
        }
        // A misspelt key would otherwise leave its field at the default without a word.
        let mut unknown = None;
        let mut note = |path: serde_ignored::Path<'_>| {
            unknown.get_or_insert_with(|| excerpt(&path.to_string().replace(".?", "")));
        };
        let json = &mut serde_json::Deserializer::from_str(text);
        let file =
            serde_path_to_error::deserialize(serde_ignored::Deserializer::new(json, &mut note));
        let file: File<Vec<Character>, Saved> = file.map_err(|error| {
            let message = error.inner().to_string();
            let detail = message
                .rsplit_once(" at line")
                .map_or(&*message, |(detail, _)| detail);
            Error::BrokenExport {
                line: error.inner().line(),
                field: excerpt(&error.path().to_string()),
                detail: excerpt(detail),
            }
        })?;
        if let Some(key) = unknown {
            return Err(Error::UnknownKey(key));
        }
        file.campaign
            .map(Self::Campaign)
            .or(file.characters.map(Self::Characters))
            .ok_or(Error::Empty)
    }
}

/// A last roll is a stored command. From a file, it would be one that its user never typed.
fn without_calls(mut players: CowMap<UserId, Player>) -> CowMap<UserId, Player> {
    let users: Vec<_> = players.keys().cloned().collect();
    for user in users {
        players.or_default(user).last_roll = None;
    }
    players
}

#[derive(Debug)]
pub struct Restored {
    pub campaign: Campaign,
    pub ended_fights: usize,
}

/// The file's channels may not exist here, so one fight goes on in `channel` and any others end.
pub fn restore(saved: &Saved, empty: &Campaign, channel: &ChannelId) -> Result<Restored, Error> {
    let Saved {
        settings,
        calendar,
        last_id,
        characters,
        catalog,
        fights,
        positions,
        prepared,
        forts,
        runs,
        notes,
        lifepath,
        recaps,
        players,
        last_used,
    } = saved.clone();
    Inspect("campaign")
        .that("last_id", last_id <= MAX_ID)
        .map_err(Error::Flaw)?;
    let mut campaign = Campaign {
        settings,
        calendar,
        characters,
        prepared,
        forts,
        runs,
        notes,
        lifepath,
        recaps,
        players: without_calls(players),
        gms: empty.gms.clone(),
        bookkeeping: Bookkeeping {
            last_id: last_id.max(empty.bookkeeping.last_id),
            ..empty.bookkeeping
        },
        ..Campaign::default()
    };
    for item in catalog {
        Inspect(item.name())
            .that("name", !campaign.catalog.contains(&item.key()))
            .map_err(Error::Flaw)?;
        campaign.stock(item).map_err(Error::Limit)?;
    }
    if let Some(fight) = fights.get(channel).or(fights.values().next()) {
        campaign.fights.insert(channel.clone(), fight.clone());
    }
    for (&id, &position) in positions.iter() {
        let awaits_a_fight = campaign
            .characters
            .get(&id)
            .is_some_and(|it| it.is_thing() && it.spawned);
        if awaits_a_fight || campaign.fight_of(id).is_some() {
            campaign.positions.insert(id, position);
        }
    }
    campaign.verify().map_err(Error::Flaw)?;
    for id in campaign.characters.keys().copied().collect::<Vec<_>>() {
        campaign[id].arrive(calendar.today);
        if let Some(last) = last_used.get(&id) {
            last.verify(&Inspect(&campaign[id].name))
                .map_err(Error::Flaw)?;
            campaign.last_used.insert(id, last.clone());
        }
    }
    // Those who were here before keep their saved rolls, which undo would not bring back.
    for (user, before) in empty.players.iter() {
        let is_in_file = campaign.players.contains(user);
        let player = campaign.players.or_default(user.clone());
        let from_file = std::mem::replace(&mut player.saved_rolls, before.saved_rolls.clone());
        for (name, dice) in from_file {
            if Limit::SavedRolls
                .allows(player.saved_rolls.len() + 1)
                .is_ok()
            {
                player.saved_rolls.entry(name).or_insert(dice);
            }
        }
        if !is_in_file {
            player.tally.clone_from(&before.tally);
        }
    }
    Ok(Restored {
        campaign,
        ended_fights: fights.len().saturating_sub(1),
    })
}
