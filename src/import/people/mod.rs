//! Characters. Every foreign format is first reduced to a [`Sheet`], so that all share one reading.

mod block;
mod columns;
mod kit;
mod sheet;

pub use columns::plain_column;
pub use sheet::{Number, Owned, Part, Sheet};

use super::{
    Content, Document, Error, Imported, MAX_TEXT, catalog,
    export::Export,
    file::Contents,
    foundry,
    gear::Lookup,
    note::{Guess, Notes, Omission, Origin, Remarks, Skip, excerpt},
    value::{self, BadValue, Value},
};
use crate::campaign::{Campaign, Character, CharacterId, Flaw, Limit, UserId, sheet::BONUS};
use crate::rules::{Keyword, Settings, Tables, names};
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

enum Source<'a> {
    Sheet(Sheet),
    Ours(&'a Character),
}

/// The characters of a file, for [`Campaign::prepare_for`]: their names are free and their numbers sound.
pub fn characters(
    document: &Document,
    arrival: Arrival<'_>,
    campaign: &Campaign,
    tables: &Tables,
) -> Result<Imported<Character>, Error> {
    let (lookup, mut notes) = (Lookup::new(campaign, tables), Notes::default());
    let Some(sources) = sources(document, &lookup, &mut notes)? else {
        return Err(match catalog::are_in(document) {
            true => Error::Misplaced(Content::Gear),
            false => Error::Unrecognized(Content::Characters),
        });
    };
    Limit::Characters
        .allows(sources.len())
        .map_err(Error::Limit)?;
    if arrival.name.is_some() && sources.len() > 1 {
        return Err(Error::OneNameForMany);
    }
    let present: HashSet<_> = campaign.cast().map(|(_, c)| names::fold(&c.name)).collect();
    let (mut taken, mut arrived) = (Vec::new(), HashSet::new());
    for (origin, source) in sources {
        taken.extend(notes.entry(&origin, |remarks| {
            let (mut character, npc) = match source {
                Source::Sheet(sheet) => sheet.read(&lookup, &campaign.settings, remarks)?,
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

pub(super) fn are_in(document: &Document, lookup: &Lookup) -> bool {
    matches!(
        sources(document, lookup, &mut Notes::default()),
        Ok(Some(_))
    )
}

fn sources<'a>(
    document: &'a Document,
    lookup: &Lookup,
    notes: &mut Notes,
) -> Result<Option<Vec<(Origin, Source<'a>)>>, Error> {
    let sheets = match &document.0 {
        Contents::Export(export) => {
            let Export::Characters(characters) = export.as_ref() else {
                return Err(Error::Misplaced(export.content()));
            };
            let origin = |character: &Character| Origin {
                name: excerpt(&character.name),
                ..Origin::default()
            };
            return Ok(Some(
                characters
                    .iter()
                    .map(|c| (origin(c), Source::Ours(c)))
                    .collect(),
            ));
        }
        Contents::Json(records) => {
            let actors = foundry::entities(records, notes)
                .into_iter()
                .filter(|(_, entity)| entity.is_actor());
            Some(actors.map(|(origin, actor)| actor.sheet(origin)).collect())
                .filter(|sheets: &Vec<_>| !sheets.is_empty())
        }
        Contents::Workbook(_) => columns::sheets(document, lookup, notes)?,
        Contents::Text { text, .. } => match columns::sheets(document, lookup, notes) {
            Ok(Some(sheets)) => Some(sheets),
            no_table => match blocks(text)? {
                None => no_table?,
                blocks => {
                    *notes = Notes::default();
                    blocks
                }
            },
        },
    };
    Ok(sheets.map(|sheets| {
        sheets
            .into_iter()
            .map(|sheet| (sheet.origin.clone(), Source::Sheet(sheet)))
            .collect()
    }))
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
