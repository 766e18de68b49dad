//! Characters, from a table, from stat blocks, from JSON or from an export.

mod block;
mod chrome;
mod columns;
mod fitter;
mod json;
mod kit;
mod reader;

pub use columns::{in_tables, is_header};
pub use json::is_person;

use super::{
    Error, Imported, MAX_TEXT,
    file::{Grid, json::Records},
    foundry::Entity,
    gear::Lookup,
    note::{Guess, Notes, Omission, Origin, Remarks, Skip},
    sheet::Sheet,
    value::{self, BadValue, Value, excerpt},
};
use crate::{
    campaign::{Campaign, Character, CharacterId, Flaw, Limit, UserId, sheet::BONUS},
    rules::{Keyword, Settings, names},
};
use std::collections::HashSet;

/// Who brings the characters, and what they asked for.
#[derive(Debug, Clone, Copy)]
pub struct Arrival<'a> {
    pub user: &'a UserId,
    /// Only a GM makes NPCs, or brings licences along.
    pub is_gm: bool,
    /// Overrides what the file says of each.
    pub npc: Option<bool>,
    /// Replaces the name of a single character.
    pub name: Option<&'a str>,
}

pub enum Source<'a> {
    Sheet(Sheet),
    Ours(&'a Character),
}

impl Source<'_> {
    fn origin(&self) -> Origin {
        match self {
            Self::Sheet(sheet) => sheet.origin.clone(),
            Self::Ours(character) => Origin {
                name: excerpt(&character.name),
                ..Origin::default()
            },
        }
    }
}

/// The characters whose names are free and whose numbers are sound.
pub fn admit(
    sources: Vec<Source<'_>>,
    arrival: Arrival<'_>,
    campaign: &Campaign,
    lookup: &Lookup,
    mut notes: Notes,
) -> Result<Imported<Character>, Error> {
    Limit::Characters
        .allows(sources.len())
        .map_err(Error::Limit)?;
    if arrival.name.is_some() && sources.len() > 1 {
        return Err(Error::OneNameForMany);
    }
    let present: HashSet<_> = campaign
        .cast()
        .filter(|(_, c)| arrival.is_gm || !c.hidden)
        .map(|(_, c)| names::fold(&c.name))
        .collect();
    let (mut taken, mut arrived) = (Vec::new(), HashSet::new());
    for source in sources {
        taken.extend(notes.entry(&source.origin(), |remarks| {
            let (mut character, npc) = match source {
                Source::Sheet(sheet) => sheet.read(lookup, &campaign.settings, remarks)?,
                Source::Ours(character) => (character.clone(), character.is_npc()),
            };
            arrival.receive(&mut character, npc, remarks)?;
            if !arrival.is_gm {
                check_ranges(&character, &campaign.settings)?;
            }
            if character.name.is_empty() {
                let taken = |name: &str| {
                    [&present, &arrived]
                        .iter()
                        .any(|set| set.contains(&names::fold(name)))
                };
                character.name = names::numbered("Nobody", 1, taken);
                remarks.add(Guess::Unnamed(character.name.clone()));
            }
            verify(&character).map_err(Skip::Flaw)?;
            match names::fold(&character.name) {
                key if present.contains(&key) => Err(Skip::Taken),
                key => arrived
                    .insert(key)
                    .then_some(character)
                    .ok_or(Skip::Repeated),
            }
        }));
    }
    Imported::new(taken, notes)
}

/// Only a campaign can check all of a character, licences and ledger included.
fn verify(character: &Character) -> Result<(), Flaw> {
    let mut alone = Campaign::default();
    let id = CharacterId(alone.next_id());
    alone.characters.insert(id, character.clone());
    alone.verify()
}

/// A player's file may hold only what the player could have typed.
fn check_ranges(character: &Character, settings: &Settings) -> Result<(), BadValue> {
    let stats = character.stats.iter();
    let stats = stats.map(|(stat, &value)| (stat.code(), value, settings.stat_scale.range()));
    let others = [
        ("rep", character.reputation, BONUS),
        ("boost", character.boost, BONUS),
    ];
    stats.chain(others).try_for_each(|(label, number, range)| {
        Value::new(label.to_uppercase(), number.to_string())
            .whole(range)
            .map(drop)
    })
}

impl Arrival<'_> {
    fn receive(
        self,
        character: &mut Character,
        npc: bool,
        remarks: &mut Remarks,
    ) -> Result<(), Skip> {
        if let Some(name) = self.name {
            character.name = Value::new("name", name).name()?;
        }
        let npc = self.npc.unwrap_or(npc);
        if npc && !self.is_gm {
            remarks.add(Guess::OwnInsteadOfNpc);
        }
        character.owner = (!npc || !self.is_gm).then(|| self.user.clone());
        (character.hidden, character.spawned) = (character.is_npc(), false);
        character.squad = None;
        // Ids mean other people here.
        let status = &mut character.status;
        status.grapple = None;
        status
            .conditions
            .retain(|condition| condition.other.is_none());
        let street = &mut character.street;
        let licensed =
            !street.wallet.is_empty() || !street.pending.is_empty() || !street.fakes.is_empty();
        if licensed && !self.is_gm {
            (street.wallet, street.pending, street.fakes) = Default::default();
            remarks.add(Omission::Licenses);
        }
        Ok(())
    }
}

/// None if there is no character.
pub fn in_json(
    records: &Records,
    lookup: &Lookup,
    notes: &mut Notes,
) -> Result<Option<Vec<Sheet>>, Error> {
    let (mut sheets, mut found) = (Vec::new(), 0);
    records.search(notes, |place, object, notes| {
        let entity = Entity(object);
        if !entity.is_actor() && !is_person(object) {
            return entity.is_item();
        }
        found += 1;
        match place.origin(object) {
            _ if Limit::Characters.allows(sheets.len()).is_err() => {}
            origin if entity.is_actor() => sheets.push(entity.sheet(origin)),
            origin if json::is_blank(object) => notes.add(&origin, Skip::NoNumbers),
            origin => sheets.push(json::sheet(object, origin, place.key, lookup)),
        }
        true
    });
    Limit::Characters
        .allows(sheets.len())
        .map_err(Error::Limit)?;
    Ok((found > 0).then_some(sheets))
}

/// From the text's table, or else from its stat blocks. None if it has neither.
pub fn in_text(
    text: &str,
    grids: Result<&[Grid], Error>,
    lookup: &Lookup,
    notes: &mut Notes,
) -> Result<Option<Vec<Sheet>>, Error> {
    match grids.and_then(|grids| in_tables(grids, lookup, notes)) {
        Ok(Some(sheets)) => Ok(Some(sheets)),
        Err(error) if text.len() > MAX_TEXT => Err(error),
        no_table => match blocks(text)? {
            None => no_table,
            blocks => {
                *notes = Notes::default();
                Ok(blocks)
            }
        },
    }
}

fn blocks(text: &str) -> Result<Option<Vec<Sheet>>, Error> {
    if text.len() > MAX_TEXT
        || text
            .lines()
            .any(|line| line.chars().count() > 2 * value::MAX_LENGTH)
    {
        return Err(Error::TextTooLong);
    }
    Ok(Some(block::read(text)).filter(|sheets| !sheets.is_empty()))
}
