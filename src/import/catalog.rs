//! A group's own weapons and armor, from a spreadsheet or from Foundry.

use super::{
    Error, Imported,
    file::{
        Grid,
        json::Record,
        table::{self, Entry, Heading, Layout},
    },
    foundry,
    gear::{Field, Lookup, Spec, armor, terms, weapon},
    note::{Notes, Omission, Origin, Remarks, Skip},
    sheet::Owned,
};
use crate::campaign::{Item, Limit};
use crate::rules::{Stat, names};
use itertools::Itertools;
use std::collections::HashSet;

/// What a file says of each item, in its order.
pub type Specs = Vec<(Origin, Spec)>;

pub fn admit(specs: Specs, lookup: &Lookup, mut notes: Notes) -> Result<Imported<Item>, Error> {
    let (mut taken, mut keys) = (Vec::new(), HashSet::new());
    for (origin, spec) in specs {
        taken.extend(notes.entry(&origin, |remarks| {
            let item = item(spec, lookup, remarks)?;
            if keys.insert(item.key()) {
                Ok(item)
            } else {
                Err(Skip::Repeated)
            }
        }));
        Limit::Items.allows(taken.len()).map_err(Error::Limit)?;
    }
    Imported::new(taken, notes)
}

/// Its numbers tell whether it is a weapon or armor.
fn item(spec: Spec, lookup: &Lookup, remarks: &mut Remarks) -> Result<Item, Skip> {
    let item = match (spec.has(Field::Damage), spec.has_sp()) {
        (true, _) => Item::Weapon(weapon::read(spec, lookup, remarks)?),
        (false, true) => Item::Armor(armor::read(&spec, lookup, remarks)?),
        (false, false) => return Err(Skip::NoDamageOrSp),
    };
    item.verify().map_err(Skip::Flaw)?;
    Ok(item)
}

/// None if there is no table of gear.
pub fn in_tables(grids: &[Grid], notes: &mut Notes) -> Result<Option<Specs>, Error> {
    let entries = table::entries(&GearTable, grids, notes)?;
    Ok(entries.map(|entries| entries.into_iter().map(from_row).collect()))
}

/// None if there is no Foundry item.
pub fn in_json(records: &[Record], notes: &mut Notes) -> Option<Specs> {
    let entities = foundry::entities(records, notes);
    let (mut specs, mut others) = (Vec::new(), Vec::new());
    for (origin, entity) in &entities {
        match entity.gear() {
            Some(Owned::Weapon { spec, .. } | Owned::Armor { spec, .. }) => {
                specs.push((origin.clone(), spec))
            }
            None => others.push(origin.name.clone()),
        }
    }
    others.retain(|name| !name.is_empty());
    if !others.is_empty() {
        notes.add(&Origin::default(), Omission::Untracked(others));
    }
    entities
        .iter()
        .any(|(_, entity)| entity.is_item())
        .then_some(specs)
}

fn from_row(entry: Entry<Column>) -> (Origin, Spec) {
    let mut spec = Spec::default();
    spec.captions = entry.captions;
    for (column, value) in entry.values {
        if let Column::Field(field) = column {
            spec.set(field, value);
        }
    }
    (entry.origin, spec)
}

pub fn is_header(cell: &str) -> bool {
    table::column(&GearTable, cell).is_some()
}

struct GearTable;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Column {
    Field(Field),
    /// `Weapon` heads the names, or the kinds beside a column of names.
    Weapon,
    /// `Armor` heads the names, or the SP beside a column of names.
    Armor,
}

impl Layout for GearTable {
    type Column = Column;
    const NAME: Column = Column::Field(Field::Name);

    fn column(&self, header: &str) -> Option<Column> {
        match names::fold(header).as_str() {
            "weapon" | "weapons" | "gun" | "waffe" | "waffen" => Some(Column::Weapon),
            "armor" | "armour" | "rustung" | "panzerung" => Some(Column::Armor),
            _ => Field::parse(header).map(Column::Field),
        }
    }

    fn is_caption(&self, text: &str) -> bool {
        terms::kind_of_caption(text).is_some() || self.column(text).is_some()
    }

    fn settle(&self, headings: &mut [Heading<Column>]) -> bool {
        let has = |headings: &[Heading<Column>], field| {
            headings
                .iter()
                .any(|h| h.column == Some(Column::Field(field)))
        };
        // Beside `Rüstung`, which is only ever the piece, `Panzerung` is its SP.
        let order = (0..headings.len())
            .sorted_by_cached_key(|&at| names::same(&headings[at].text, "Panzerung"));
        for at in order {
            let beside_names = match headings[at].column {
                Some(Column::Weapon) => Field::Kind,
                Some(Column::Armor) => Field::Sp,
                _ => continue,
            };
            let meaning = [Field::Name, beside_names]
                .into_iter()
                .find(|&field| !has(headings, field));
            headings[at].column = meaning.map(Column::Field);
        }
        table::drop_repeats(headings, |_| false);
        let stats = headings
            .iter()
            .filter(|heading| Stat::parse(&heading.text).is_some())
            .count();
        let vital = |column| matches!(column, Column::Field(field) if field == Field::Damage || field.is_sp());
        stats < 2
            && headings
                .iter()
                .filter_map(|heading| heading.column)
                .any(vital)
    }
}
