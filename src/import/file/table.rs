//! Finds the tables in a grid: their headers, and the entries under each.

use super::grid::{Grid, Row};
use crate::{
    import::{
        Error, MAX_RECORDS,
        note::{Notes, Omission, Origin, Skip},
        value::{self, Expected, Value, excerpt},
    },
    rules::names,
};
use itertools::Itertools;
use std::{collections::BTreeMap, rc::Rc};

/// How far down a sheet its first header may be.
const MAX_TITLE_ROWS: usize = 50;
pub const MAX_HEADINGS: usize = 300;
/// The longest header that is matched, in bytes.
pub const MAX_HEADER: usize = 100;

/// What the columns of one kind of table mean.
pub trait Layout {
    type Column: Clone + PartialEq;
    const NAME: Self::Column;

    fn column(&self, header: &str) -> Option<Self::Column>;

    /// Whether these columns head such a table. A header that can mean two things is settled here.
    fn settle(&self, columns: &mut [Heading<Self::Column>]) -> bool;

    /// Whether a row of only this text heads the rows below, and is no entry that lacks its numbers.
    fn is_caption(&self, _text: &str) -> bool {
        false
    }
}

pub struct Heading<C> {
    pub index: u32,
    pub text: String,
    pub column: Option<C>,
}

pub struct Entry<C> {
    pub origin: Origin,
    /// The sheet's name and the last row that held a single text, such as `Pistols`.
    pub captions: Vec<String>,
    /// Without the blank ones.
    pub values: Vec<(C, Value)>,
    /// All that its table has.
    pub columns: Rc<[C]>,
}

struct Header<C> {
    headings: BTreeMap<u32, Heading<C>>,
    columns: Rc<[C]>,
    width: Option<u32>,
}

/// Matches a header as it is, and else without its unit: `Range (m)`.
pub fn column<L: Layout>(layout: &L, header: &str) -> Option<L::Column> {
    if header.len() > MAX_HEADER {
        return None;
    }
    let without_unit = || layout.column(header.split_once(['(', '['])?.0);
    layout.column(header).or_else(without_unit)
}

fn header<L: Layout>(layout: &L, grid: &Grid, row: &Row) -> Option<Header<L::Column>> {
    let mut texts = row.cells.iter().map(|(_, text)| text);
    if !(2..=MAX_HEADINGS).contains(&row.cells.len())
        || texts.any(|text| value::whole(text).is_some())
    {
        return None;
    }
    let heading = |(index, text): &(u32, String)| Heading {
        index: *index,
        text: excerpt(text),
        column: column(layout, text),
    };
    let mut headings: Vec<_> = row.cells.iter().map(heading).collect();
    if !layout.settle(&mut headings) {
        return None;
    }
    if !headings
        .iter()
        .any(|heading| heading.column == Some(L::NAME))
    {
        // People leave the corner above the names empty.
        let index = headings.first()?.index.checked_sub(1)?;
        grid.rows
            .values()
            .take(MAX_TITLE_ROWS)
            .find(|row| matches!(row.cells[..], [(first, _), _, ..] if first == index))?;
        headings.push(Heading {
            index,
            text: "Name".into(),
            column: Some(L::NAME),
        });
    }
    let columns = headings.iter().filter_map(|it| it.column.clone()).collect();
    let headings = headings
        .into_iter()
        .map(|heading| (heading.index, heading))
        .collect();
    Some(Header {
        headings,
        columns,
        width: row.width,
    })
}

/// Keeps the first of the columns that mean the same, unless `many` allows more.
pub fn drop_repeats<C: PartialEq>(headings: &mut [Heading<C>], many: fn(&C) -> bool) {
    for at in 1..headings.len() {
        let (earlier, later) = headings.split_at_mut(at);
        later[0].column.take_if(|column| {
            !many(column) && earlier.iter().any(|h| h.column.as_ref() == Some(column))
        });
    }
}

fn has_table<L: Layout>(layout: &L, grid: &Grid) -> bool {
    grid.rows
        .values()
        .take(MAX_TITLE_ROWS)
        .any(|row| header(layout, grid, row).is_some())
}

/// The entries of every table in these sheets, or `None` if there is no table.
pub fn entries<L: Layout>(
    layout: &L,
    grids: &[Grid],
    notes: &mut Notes,
) -> Result<Option<Vec<Entry<L::Column>>>, Error> {
    let mut found: Option<Vec<_>> = None;
    for grid in grids.iter().filter(|grid| !grid.rows.is_empty()) {
        let sheet = grid
            .name
            .as_deref()
            .filter(|_| grids.len() > 1)
            .map(excerpt);
        let origin = Origin {
            sheet,
            ..Origin::default()
        };
        let turned = (!has_table(layout, grid)).then(|| grid.turned());
        match &turned {
            Some(turned) if !has_table(layout, turned) => notes.add(&origin, Omission::Sheet),
            _ => {
                let grid = turned.as_ref().unwrap_or(grid);
                read(layout, grid, &origin, found.get_or_insert_default(), notes)?;
            }
        }
    }
    Ok(found)
}

fn read<L: Layout>(
    layout: &L,
    grid: &Grid,
    sheet: &Origin,
    entries: &mut Vec<Entry<L::Column>>,
    notes: &mut Notes,
) -> Result<(), Error> {
    let (mut current, mut caption, mut unknown) = (None, None, Vec::new());
    let (mut entries_above_caption, mut is_in_other_table) = (entries.len(), false);
    if entries.len() + grid.rows.len() > MAX_RECORDS {
        return Err(Error::TooManyRecords);
    }
    for (&index, row) in &grid.rows {
        if let Some(header) = header(layout, grid, row) {
            let unused = header
                .headings
                .values()
                .filter(|heading| heading.column.is_none());
            unknown.extend(unused.map(|heading| heading.text.clone()));
            (current, is_in_other_table) = (Some(header), false);
            // A caption ends with its table.
            caption.take_if(|_| entries.len() > entries_above_caption);
            continue;
        }
        is_in_other_table |= current.is_some() && heads_something_else(layout, row);
        if is_in_other_table && row.cells.len() > 1 {
            let origin = Origin {
                row: grid.row_number(index),
                ..sheet.clone()
            };
            let text = row
                .cells
                .iter()
                .map(|(_, text)| excerpt(text))
                .take(5)
                .join(", ");
            notes.add(&origin, Omission::Text(excerpt(&text)));
            continue;
        }
        if let [(_, text)] = row.cells.as_slice() {
            entries_above_caption = entries.len();
            let text = caption.insert(excerpt(text));
            if layout.is_caption(text) {
                continue;
            }
        }
        let Some(header) = current.as_ref().filter(|_| !is_decoration(row)) else {
            continue;
        };
        let cells = row.cells.iter().filter_map(|(at, text)| {
            let heading = header.headings.get(at)?;
            let column = heading.column.clone()?;
            let cell = Some(grid.address(index, *at));
            let value = || Value {
                label: heading.text.clone(),
                text: text.clone(),
                cell,
            };
            (column == L::NAME || !value::is_blank(text)).then(|| (column, value()))
        });
        let values: Vec<_> = cells.collect();
        let name = values.iter().find(|(column, _)| *column == L::NAME);
        let name = name
            .map(|(_, name)| excerpt(&name.text))
            .unwrap_or_default();
        let origin = Origin {
            row: grid.row_number(index),
            name,
            ..sheet.clone()
        };
        let last = row.cells.last().map(|(at, _)| *at);
        if header.width.is_some() && last >= header.width {
            notes.add(&origin, Skip::ExtraCells);
        } else if let Some((_, long)) = values
            .iter()
            .find(|(_, v)| v.text.len() > value::MAX_LENGTH)
        {
            notes.add(
                &origin,
                Skip::Value(long.bad(Expected::Shorter(value::MAX_LENGTH))),
            );
        } else if is_totals(&origin.name, row) {
            notes.add(&origin, Skip::Totals);
        } else if row.cells.len() == 1 {
            notes.add(
                &Origin {
                    name: caption.clone().unwrap_or_default(),
                    ..origin
                },
                Skip::NoNumbers,
            );
        } else if !values.is_empty() {
            let captions = caption
                .iter()
                .chain(&grid.name)
                .map(|text| excerpt(text))
                .collect();
            entries.push(Entry {
                origin,
                captions,
                values,
                columns: Rc::clone(&header.columns),
            });
        }
    }
    if !unknown.is_empty() {
        unknown.truncate(MAX_HEADINGS);
        notes.add(
            sheet,
            Omission::Columns(unknown.into_iter().unique().collect()),
        );
    }
    Ok(())
}

/// The header of a table of another kind, such as `Name, Cost, Weight` below some weapons.
fn heads_something_else<L: Layout>(layout: &L, row: &Row) -> bool {
    let mut texts = row.cells.iter().map(|(_, text)| text);
    row.cells.len() > 1
        && !texts
            .clone()
            .any(|text| text.contains(|c: char| c.is_ascii_digit()))
        && texts.next().and_then(|first| column(layout, first)) == Some(L::NAME)
}

/// A rule of dashes, or a comment. `#1 Special` is a name.
fn is_decoration(row: &Row) -> bool {
    let mut texts = row.cells.iter().map(|(_, text)| text.as_str());
    let comment = texts
        .clone()
        .next()
        .and_then(|first| first.strip_prefix('#'))
        .is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
    texts.all(|text| value::is_blank(text) || comment && value::whole(text).is_none())
}

fn is_totals(name: &str, row: &Row) -> bool {
    const TOTALS: [&str; 7] = [
        "total",
        "totals",
        "sum",
        "summe",
        "gesamt",
        "average",
        "durchschnitt",
    ];
    let words = row
        .cells
        .iter()
        .filter(|(_, text)| text.starts_with(char::is_alphabetic));
    TOTALS.contains(&names::fold(name).as_str()) && words.count() == 1
}
