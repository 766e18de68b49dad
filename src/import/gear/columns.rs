//! Tables with an item in each row, as spreadsheets and plain JSON lists have them.

use super::{Field, Sort, Spec, damage, terms};
use crate::{
    import::{
        file::{
            json,
            table::{self, Heading, Layout, MAX_HEADINGS},
        },
        value::{Value, excerpt},
    },
    rules::{Keyword, Location, Stat, names},
};
use itertools::Itertools;
use serde_json::Value as Json;
use std::collections::BTreeSet;

/// Headers that give way to a more exact one for the same thing, whichever comes first.
const VAGUE: [&str; 15] = [
    "item",
    "model",
    "modell",
    "gegenstand",
    "type",
    "kind",
    "typ",
    "art",
    "eb",
    "rounds",
    "capacity",
    "mm",
    "location",
    "area",
    "burst",
];

pub fn is_header(cell: &str) -> bool {
    table::column(&GearTable, cell).is_some()
}

pub struct GearTable;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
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
        for vague in 0..headings.len() {
            let is_vague = |it: &Heading<Column>| VAGUE.contains(&&*names::fold(&it.text));
            let is_rival =
                |it: &Heading<Column>| it.column == headings[vague].column && !is_vague(it);
            if headings[vague].column.is_some()
                && is_vague(&headings[vague])
                && headings.iter().any(is_rival)
            {
                let is_kind = headings[vague].column == Some(Column::Field(Field::Kind));
                headings[vague].column = is_kind.then_some(Column::Field(Field::Category));
            }
        }
        table::drop_repeats(headings, |it| matches!(it, Column::Field(Field::Is(_))));
        let stats = headings
            .iter()
            .filter(|heading| Stat::parse(&heading.text).is_some())
            .count();
        let columns = headings.iter().filter_map(|it| it.column).collect_vec();
        let is_vital = |field: Field| {
            matches!(
                field,
                Field::Damage | Field::Loss | Field::Lost | Field::Surgery
            ) || field.is_sp()
                || field == Field::Ammo && has(headings, Field::Rof)
        };
        stats < 2 && (fields(&columns).any(is_vital) || is_plain_gear(&columns))
    }
}

fn fields(columns: &[Column]) -> impl Iterator<Item = Field> + Clone {
    columns.iter().filter_map(|&column| match column {
        Column::Field(field) => Some(field),
        Column::Weapon | Column::Armor => None,
    })
}

/// A price or a weight, and nothing that only a weapon or armor has.
fn is_plain_gear(columns: &[Column]) -> bool {
    use Field::*;
    let mut fields = fields(columns);
    fields.clone().any(|it| matches!(it, Cost | Weight))
        && fields.all(|it| matches!(it, Name | Kind | Category | Cost | Weight | Count))
}

/// Its numbers tell an entry's sort, or else the columns of its table do.
pub fn spec(values: impl IntoIterator<Item = (Column, Value)>, columns: &[Column]) -> Spec {
    let mut spec = Spec::default();
    for (column, value) in values {
        if let Column::Field(field) = column {
            spec.set(field, value);
        }
    }
    // Some lists give the only damage with the round: `9mm (2d6+1)`.
    if !spec.has(Field::Damage) && damage::has_dice(spec.text(Field::Ammo)) {
        spec.take(Field::Ammo)
            .into_iter()
            .for_each(|it| spec.set(Field::Damage, it));
    }
    let is_chrome = |field| matches!(field, Field::Loss | Field::Lost | Field::Surgery);
    spec.sort = match () {
        _ if fields(columns).any(|it| is_chrome(it) && spec.has(it)) => Some(Sort::Implant),
        _ if spec.has(Field::Damage) => Some(Sort::Weapon),
        _ if spec.has_sp() => Some(Sort::Armor),
        _ if fields(columns).any(is_chrome) => Some(Sort::Implant),
        _ => is_plain_gear(columns).then_some(Sort::Gear),
    };
    spec
}

/// The values of a JSON object, read as one row under its keys. Keys that mean nothing are added
/// to `unknown`. The flag says whether such a row makes a table of items.
pub fn of_object(object: &Json, unknown: &mut Unknown) -> (Spec, bool) {
    let mut cells = Vec::new();
    for (key, json) in json::fields(object).take(MAX_HEADINGS) {
        match table::column(&GearTable, key) {
            Some(Column::Field(Field::Covers | Field::Sp)) if json.is_object() => {
                cells.extend(json::fields(json).take(Location::ALL.len() * 2))
            }
            _ if json::is_nested(json) => unknown.add(key),
            _ => cells.push((key, json)),
        }
    }
    let heading = |(index, &(key, _)): (u32, &(&str, &Json))| Heading {
        index,
        text: excerpt(key),
        column: table::column(&GearTable, key),
    };
    let mut headings = (0..).zip(&cells).map(heading).collect_vec();
    let is_table = GearTable.settle(&mut headings);
    let (columns, mut values) = (
        headings.iter().filter_map(|it| it.column).collect_vec(),
        Vec::new(),
    );
    for (heading, (_, json)) in headings.into_iter().zip(cells) {
        match heading.column {
            Some(column) => values.push((column, Value::new(heading.text, json::text(json)))),
            None => unknown.add(&heading.text),
        }
    }
    (spec(values, &columns), is_table)
}

/// The first keys of a file that mean nothing here, each once.
#[derive(Debug, Default)]
pub struct Unknown(pub BTreeSet<String>);

impl Unknown {
    pub fn add(&mut self, key: &str) {
        if self.0.len() < MAX_HEADINGS {
            self.0.insert(excerpt(key));
        }
    }
}
