//! A campaign as separately stored entities, and the difference between two states of it.
//!
//! An entity is the unit of storage and of undo conflicts. Its key and JSON are a stored format:
//! a field may be added with a default, but never renamed.

use super::{Campaign, CowMap, cow_map::Key};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::{RawValue, to_raw_value};
use std::{fmt::Display, str::FromStr};

#[derive(Debug, thiserror::Error)]
pub enum EntityError {
    #[error("unknown entity {0}")]
    Unknown(String),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

/// One entity before and after a command. None is an entity that does not exist.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Change {
    pub key: String,
    pub before: Option<Box<RawValue>>,
    pub after: Option<Box<RawValue>>,
}

#[derive(Debug, Default)]
pub struct Difference {
    /// What undo takes back.
    pub journalled: Vec<Change>,
    /// Tallies, last-used defaults and the like, which it leaves alone.
    pub incidental: Vec<Change>,
}

impl Difference {
    pub fn is_empty(&self) -> bool {
        self.journalled.is_empty() && self.incidental.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = &Change> {
        self.journalled.iter().chain(&self.incidental)
    }

    /// How many bytes of JSON it adds to the campaign.
    pub fn growth(&self) -> i64 {
        self.all()
            .map(|it| size(&it.after) - size(&it.before))
            .sum()
    }

    /// All its JSON, before and after.
    pub fn bytes(&self) -> i64 {
        self.all()
            .map(|it| size(&it.after) + size(&it.before))
            .sum()
    }

    fn push(&mut self, kind: Kind, change: Change) {
        match kind {
            Kind::Journalled => self.journalled.push(change),
            Kind::Incidental => self.incidental.push(change),
        }
    }
}

fn size(json: &Option<Box<RawValue>>) -> i64 {
    json.as_ref().map_or(0, |json| json.get().len() as i64)
}

fn change<T: Serialize>(
    key: String,
    before: Option<&T>,
    after: Option<&T>,
) -> Result<Change, EntityError> {
    Ok(Change {
        key,
        before: before.map(to_raw_value).transpose()?,
        after: after.map(to_raw_value).transpose()?,
    })
}

fn put_in_map<K, V>(map: &mut CowMap<K, V>, id: &str, json: Option<&str>) -> Result<(), EntityError>
where
    K: Key + FromStr + Display,
    V: Clone + PartialEq + DeserializeOwned,
{
    let id = id
        .parse()
        .map_err(|_| EntityError::Unknown(id.to_owned()))?;
    match json {
        Some(json) => map.insert(id, serde_json::from_str(json)?),
        None => drop(map.remove(&id)),
    }
    Ok(())
}

/// Which list of a [`Difference`] an entity's changes go to.
#[derive(PartialEq)]
enum Kind {
    Journalled,
    Incidental,
}

/// Lists every field of [`Campaign`] with its key; leaving one out does not compile.
macro_rules! entities {
    (
        singles { $($single:ident: $single_key:literal => $single_kind:ident,)+ }
        maps { $($map:ident: $map_key:literal => $map_kind:ident,)+ }
    ) => {
        impl Campaign {
            /// Whether going to `after` would give undo anything to take back.
            pub fn differs_for_undo(&self, after: &Self) -> bool {
                $(Kind::$single_kind == Kind::Journalled && self.$single != after.$single)||+
                    || $(Kind::$map_kind == Kind::Journalled && self.$map != after.$map)||+
            }

            pub fn difference_to(&self, after: &Self) -> Result<Difference, EntityError> {
                let Self { $($single,)+ $($map,)+ } = self;
                let mut found = Difference::default();
                $(if *$single != after.$single {
                    found.push(Kind::$single_kind, change($single_key.into(), Some($single), Some(&after.$single))?);
                })+
                $(for (id, old, new) in $map.differences(&after.$map) {
                    found.push(Kind::$map_kind, change(format!("{}/{id}", $map_key), old, new)?);
                })+
                Ok(found)
            }

            /// Sets or removes one entity.
            pub fn put(&mut self, key: &str, json: Option<&str>) -> Result<(), EntityError> {
                match key.split_once('/').unwrap_or((key, "")) {
                    $(($single_key, _) => {
                        self.$single = json.map(serde_json::from_str).transpose()?.unwrap_or_default();
                    })+
                    $(($map_key, id) => put_in_map(&mut self.$map, id, json)?,)+
                    _ => return Err(EntityError::Unknown(key.to_owned())),
                }
                Ok(())
            }
        }
    };
}

entities! {
    singles {
        settings: "settings" => Journalled,
        gms: "gms" => Journalled,
        calendar: "calendar" => Journalled,
        notes: "notes" => Journalled,
        lifepath: "lifepath" => Journalled,
        bookkeeping: "bookkeeping" => Incidental,
    }
    maps {
        characters: "character" => Journalled,
        fights: "fight" => Journalled,
        positions: "position" => Journalled,
        prepared: "prepared" => Journalled,
        forts: "fort" => Journalled,
        runs: "run" => Journalled,
        catalog: "item" => Journalled,
        showdowns: "showdown" => Journalled,
        recaps: "recap" => Journalled,
        hands: "hands" => Incidental,
        panels: "panel" => Incidental,
        called: "called" => Incidental,
        players: "player" => Incidental,
        last_used: "habit" => Incidental,
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

impl Campaign {
    /// Takes changes back, or makes them again. Returns false, and changes nothing, unless every
    /// entity still is as that step expects it.
    ///
    /// An NPC whom players have seen stays seen, unless the changes only revealed or hid NPCs.
    /// Older changes then disagree with the present about who is hidden, so that is no misfit.
    pub fn replay(
        &mut self,
        changes: &[Change],
        direction: Direction,
    ) -> Result<bool, EntityError> {
        let (mut before, mut after) = (self.clone(), self.clone());
        for change in changes {
            before.put(&change.key, change.before.as_deref().map(RawValue::get))?;
            after.put(&change.key, change.after.as_deref().map(RawValue::get))?;
        }
        let (expected, mut result) = match direction {
            Direction::Undo => (after, before),
            Direction::Redo => (before, after),
        };
        if !self.same_but_for_hiding(&expected) {
            return Ok(false);
        }
        if !self.same_but_for_hiding(&result) {
            result.reveal_those_seen_in(self);
        }
        *self = result;
        Ok(true)
    }

    /// Whether the two differ in nothing, or only in which NPCs are hidden.
    pub fn same_but_for_hiding(&self, other: &Self) -> bool {
        let (mut ours, mut theirs) = (self.clone(), other.clone());
        ours.reveal_those_seen_in(other);
        theirs.reveal_those_seen_in(self);
        ours == theirs
    }

    pub fn reveal_those_seen_in(&mut self, other: &Self) {
        for (id, _) in other
            .everything()
            .filter(|(_, character)| !character.hidden)
        {
            if self.characters.contains(&id) {
                self.reveal(id);
            }
        }
    }
}
