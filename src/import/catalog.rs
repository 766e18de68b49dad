//! A group's own items, from a spreadsheet, a JSON list or Foundry.

use super::{
    Error, Imported,
    file::{
        Grid,
        json::{self, Records},
        table,
    },
    foundry::Entity,
    gear::{
        Field, Lookup, Sort, Spec, armor,
        columns::{self, GearTable, Unknown},
        implant, machine, stack, weapon,
    },
    note::{Notes, Omission, Origin, Remarks, Skip},
    people,
    value::{Value, excerpt},
};
use crate::campaign::{Item, Limit};
use std::collections::HashSet;

/// Items in JSON, with room for those that will be skipped.
const MAX_LISTED: usize = 2 * Limit::Items.most();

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

/// A price list may name weapons and armor too.
fn item(spec: Spec, lookup: &Lookup, remarks: &mut Remarks) -> Result<Item, Skip> {
    let name = spec.text(Field::Name);
    let item = match spec.sort.ok_or(Skip::NoDamageOrSp)? {
        Sort::Gear if lookup.weapons.exact(name).is_some() => {
            Item::Weapon(weapon::read(spec, lookup, remarks)?)
        }
        Sort::Gear if lookup.armor.exact(name).is_some() => {
            Item::Armor(armor::read(&spec, lookup, remarks)?)
        }
        Sort::Weapon => Item::Weapon(weapon::read(spec, lookup, remarks)?),
        Sort::Armor => Item::Armor(armor::read(&spec, lookup, remarks)?),
        Sort::Implant => Item::Implant(implant::read(spec, lookup, remarks)?),
        Sort::Gear => Item::Gear(stack::read(&spec, lookup, false, remarks)?),
        Sort::Vehicle => Item::Gear(machine::vehicle(&spec, lookup, remarks)?),
        Sort::Program => Item::Gear(machine::program(&spec, lookup, remarks)?),
    };
    item.verify().map_err(Skip::Flaw)?;
    Ok(item)
}

/// None if there is no table of items.
pub fn in_tables(grids: &[Grid], notes: &mut Notes) -> Result<Option<Specs>, Error> {
    let from_row = |entry: table::Entry<_>| {
        let mut spec = columns::spec(entry.values, &entry.columns);
        spec.captions = entry.captions;
        (entry.origin, spec)
    };
    let entries = table::entries(&GearTable, grids, notes)?;
    Ok(entries.map(|entries| entries.into_iter().map(from_row).collect()))
}

/// None if there is no item.
pub fn in_json(records: &Records, notes: &mut Notes) -> Result<Option<Specs>, Error> {
    let (mut specs, mut others, mut unknown) = (Vec::new(), Vec::new(), Unknown::default());
    let (mut found, mut is_list) = (0, false);
    records.search(notes, |place, object, notes| {
        let (entity, mut origin) = (Entity(object), place.origin(object));
        if entity.is_actor() || people::is_person(object) || found > MAX_LISTED {
            return true;
        }
        if entity.is_item() {
            match entity.owned() {
                _ if entity.chips().next().is_some() => notes.add(&origin, Skip::Chip),
                Some(owned) => specs.push((origin, owned.spec)),
                None => others.push(entity.name_and_type()),
            }
            is_list = true;
        } else {
            let mut keys = Unknown::default();
            let (mut spec, is_table) = columns::of_object(object, &mut keys);
            let holds_more = json::fields(object).any(|(_, it)| json::is_nested(it));
            if !is_table && (holds_more || !spec.has(Field::Name)) {
                return false;
            }
            if let Some(key) = place.key.filter(|_| !spec.has(Field::Name)) {
                spec.set(Field::Name, Value::new("name", key));
            }
            keys.0.iter().for_each(|key| unknown.add(key));
            (origin.name, spec.captions) = (excerpt(spec.text(Field::Name)), place.captions());
            specs.push((origin, spec));
            is_list |= is_table;
        }
        found += 1;
        true
    });
    if found > MAX_LISTED {
        return Err(Error::Limit(Limit::Items));
    }
    if !others.is_empty() {
        notes.add(&Origin::default(), Omission::Untracked(others));
    }
    if !unknown.0.is_empty() {
        notes.add(
            &Origin::default(),
            Omission::Columns(Vec::from_iter(unknown.0)),
        );
    }
    Ok(is_list.then_some(specs))
}
