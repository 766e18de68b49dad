//! A group's lifepath tables, as a spreadsheet with a line for each row.

use super::{
    Error,
    file::{
        Grid,
        delimited::{self, guarded},
        table::{self, Heading, Layout},
    },
    note::{Notes, Skip},
    value::{BadValue, Expected, Value},
};
use crate::{
    campaign::sheet,
    rules::{
        Keyword, Stat, Tables,
        lifepath::{Faces, Row, Table},
        names,
    },
};
use itertools::Itertools;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Column {
    Table,
    Roll,
    Text,
    Dice,
    Money,
    Stat,
    Skill,
    Contact,
    Then,
}

/// With the headers in English and German.
const COLUMNS: [(Column, [&str; 2]); 9] = [
    (Column::Table, ["Table", "Tabelle"]),
    (Column::Roll, ["Roll", "Wurf"]),
    (Column::Text, ["Text", "Ergebnis"]),
    (Column::Dice, ["Dice", "Würfel"]),
    (Column::Money, ["Money", "Geld"]),
    (Column::Stat, ["Stat", "Attribut"]),
    (Column::Skill, ["Skill", "Fertigkeit"]),
    (Column::Contact, ["Contact", "Kontakt"]),
    (Column::Then, ["Then", "Danach"]),
];

struct Columns;

impl Layout for Columns {
    type Column = Column;
    const NAME: Column = Column::Table;

    fn column(&self, header: &str) -> Option<Column> {
        let is_it = |spellings: &[&str; 2]| spellings.iter().any(|it| names::same(it, header));
        Some(COLUMNS.iter().find(|(_, spellings)| is_it(spellings))?.0)
    }

    fn settle(&self, headings: &mut [Heading<Column>]) -> bool {
        table::drop_repeats(headings, |_| false);
        let has = |&column| headings.iter().any(|it| it.column == Some(column));
        [Column::Table, Column::Roll].iter().all(has)
    }
}

pub fn is_header(cell: &str) -> bool {
    table::column(&Columns, cell).is_some()
}

/// A table with a row missing would be another table, so any remark refuses the whole file.
pub fn in_tables(grids: &[Grid], tables: &Tables) -> Result<Vec<Table>, Error> {
    let mut notes = Notes::default();
    let entries = table::entries(&Columns, grids, &mut notes)?.ok_or(Error::NoLifepath)?;
    let mut rows = Vec::new();
    for entry in &entries {
        rows.extend(notes.entry(&entry.origin, |_| row(&entry.values, tables)));
    }
    if rows.is_empty() || !notes.list.is_empty() {
        return Err(Error::NothingUsable(notes));
    }
    rows.sort_by_cached_key(|(name, row)| (names::fold(name), row.roll.first));
    let table = |rows: &[(String, Row)]| {
        let name = rows[0].0.clone();
        Table {
            de: names::exact(&name, &tables.lifepath).and_then(|it| it.de.clone()),
            rows: rows.iter().map(|(_, row)| row.clone()).collect(),
            name,
        }
    };
    Ok(rows
        .chunk_by(|a, b| names::same(&a.0, &b.0))
        .map(table)
        .collect())
}

fn row(values: &[(Column, Value)], tables: &Tables) -> Result<(String, Row), Skip> {
    let (mut name, mut row) = (None, Row::default());
    for (column, value) in values {
        match column {
            Column::Table => name = Some(value.name()?),
            Column::Roll => row.roll = value.read(Expected::Faces, faces)?,
            Column::Text => {
                let fits = |text: &String| text.chars().count() <= Row::MAX_TEXT;
                let text = |text: &str| Some(names::one_line(text)).filter(fits);
                row.text = value.read(Expected::Shorter(Row::MAX_TEXT + 1), text)?;
            }
            Column::Dice => row.dice = Some(value.read(Expected::Damage, |it| it.parse().ok())?),
            Column::Money => row.money = value.whole(Row::MONEY)?,
            Column::Stat => row.stat = Some(change(value)?),
            Column::Skill => {
                row.skill = Some(
                    value
                        .read(Expected::Skill, |it| tables.skill(it).ok())?
                        .name,
                )
            }
            Column::Contact => row.contact = value.flag()?,
            Column::Then => {
                let further = value
                    .text
                    .split([',', ';'])
                    .filter(|it| !it.trim().is_empty());
                row.then = further.map(|it| value.with(it).name()).try_collect()?;
            }
        }
    }
    match name {
        None => Err(Skip::NoName),
        Some(_) if row.roll.first == 0 => Err(Value::new("Roll", "").bad(Expected::Faces).into()),
        Some(name) => Ok((name, row)),
    }
}

/// Excel makes a date of `1-3`, so the file that we write has `1 to 3`.
fn faces(text: &str) -> Option<Faces> {
    text.to_lowercase()
        .replace("to", "-")
        .replace("bis", "-")
        .parse()
        .ok()
}

fn change(value: &Value) -> Result<(Stat, i32), BadValue> {
    let (stat, by) = value.read(Expected::Stats, |text| {
        let (name, by) = sheet::pairs(text).ok()?.into_iter().exactly_one().ok()?;
        Some((Stat::parse(name)?, by.to_owned()))
    })?;
    Ok((stat, value.with(by).whole(Row::CHANGE)?))
}

/// `text` gives a row's words in the reader's language.
pub fn as_csv(tables: &[&Table], text: impl Fn(&Row) -> String, separator: u8) -> Vec<u8> {
    let line = |name: &str, row: &Row| {
        let stat = row
            .stat
            .map(|(stat, by)| format!("{} {by:+}", stat.code().to_uppercase()));
        vec![
            guarded(name),
            row.roll.to_string().replace('-', " to "),
            guarded(&text(row)),
            row.dice.iter().join(""),
            Some(row.money).filter(|&it| it != 0).iter().join(""),
            stat.unwrap_or_default(),
            guarded(row.skill.as_deref().unwrap_or_default()),
            if row.contact { "yes" } else { "" }.into(),
            guarded(&row.then.join(", ")),
        ]
    };
    let header = COLUMNS.map(|(_, [header, _])| header.to_owned()).to_vec();
    let lines = tables
        .iter()
        .flat_map(|it| it.rows.iter().map(|row| line(&it.name, row)));
    delimited::write([header].into_iter().chain(lines), separator)
}
