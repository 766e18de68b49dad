//! Tells a file's kind from its content, since names and types are often wrong, and hands it to
//! the reader for that kind.

use super::{
    Content, Error, Imported, MAX_FILE,
    catalog::{self, Specs},
    export::{self, Export, Restored},
    file::{Grid, archive, delimited, json, text, workbook},
    gear::{Lookup, columns},
    lifepath,
    note::Notes,
    packed,
    people::{self, Arrival, Source},
};
use crate::{
    campaign::{Campaign, ChannelId, Character, Item},
    rules::{Tables, lifepath::Table},
};
use std::slice;

/// A file, unpacked and split. This is the slow part of an import, and needs no campaign.
#[derive(Debug)]
pub enum Document {
    Export(Box<Export>),
    Json(json::Records),
    Workbook(Vec<Grid>),
    /// A table or stat blocks, and its cells if it is taken for a table.
    Text(String, Result<Grid, Error>),
}

impl Document {
    pub fn open(bytes: &[u8]) -> Result<Self, Error> {
        match bytes {
            _ if bytes.len() > MAX_FILE => Err(Error::TooLarge),
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => match archive::open(bytes)? {
                office if archive::is_office_file(&office) => {
                    workbook::read(bytes).map(Self::Workbook)
                }
                other => archive::read(other).map(Self::Json),
            },
            [0x1f, 0x8b, ..] => Ok(Self::Export(Box::new(packed::read(bytes)?))),
            // The container of XLS, and of any workbook with a password.
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Error::OtherOffice),
            _ => Self::of_text(text::read(bytes)?),
        }
    }

    fn of_text(text: String) -> Result<Self, Error> {
        if text.trim().is_empty() {
            return Err(Error::Empty);
        }
        let Some(json) = json::within(&text) else {
            let grid = delimited::read(&text, |cell| {
                columns::is_header(cell) || people::is_header(cell) || lifepath::is_header(cell)
            });
            return Ok(Self::Text(text, grid));
        };
        drop(text);
        Ok(match Export::read(&json, json::check_size)? {
            Some(export) => Self::Export(Box::new(export)),
            None => Self::Json(json::Records {
                files: vec![(None, json::read(&json, &mut json::Size::default())?)],
                strays: Vec::new(),
            }),
        })
    }

    fn people(&self, lookup: &Lookup, notes: &mut Notes) -> Result<Option<Vec<Source<'_>>>, Error> {
        let sheets = match self {
            Self::Export(export) => match export.as_ref() {
                Export::Characters(all) => return Ok(Some(all.iter().map(Source::Ours).collect())),
                other => return Err(Error::Misplaced(other.content())),
            },
            Self::Json(records) => people::in_json(records, lookup, notes)?,
            Self::Workbook(grids) => people::in_tables(grids, lookup, notes)?,
            Self::Text(text, grid) => people::in_text(text, alone(grid), lookup, notes)?,
        };
        Ok(sheets.map(|sheets| sheets.into_iter().map(Source::Sheet).collect()))
    }

    fn gear(&self, notes: &mut Notes) -> Result<Option<Specs>, Error> {
        match self {
            Self::Export(export) => Err(Error::Misplaced(export.content())),
            Self::Json(records) => catalog::in_json(records, notes),
            Self::Workbook(grids) => catalog::in_tables(grids, notes),
            Self::Text(_, grid) => catalog::in_tables(alone(grid)?, notes),
        }
    }
}

fn alone(grid: &Result<Grid, Error>) -> Result<&[Grid], Error> {
    grid.as_ref().map(slice::from_ref).map_err(Error::clone)
}

/// The characters of a file, for [`Campaign::prepare_for`].
pub fn characters(
    document: &Document,
    arrival: Arrival<'_>,
    campaign: &Campaign,
    tables: &Tables,
) -> Result<Imported<Character>, Error> {
    let (lookup, mut notes) = (Lookup::new(campaign, tables), Notes::default());
    match document.people(&lookup, &mut notes)? {
        Some(sources) => people::admit(sources, arrival, campaign, &lookup, notes),
        None => Err(match document.gear(&mut notes) {
            Ok(Some(_)) => Error::Misplaced(Content::Gear),
            _ => Error::Unrecognized(Content::Characters),
        }),
    }
}

/// The items of a file, in its order.
pub fn items(
    document: &Document,
    campaign: &Campaign,
    tables: &Tables,
) -> Result<Imported<Item>, Error> {
    let (lookup, mut notes) = (Lookup::new(campaign, tables), Notes::default());
    match document.gear(&mut notes)? {
        Some(specs) => catalog::admit(specs, &lookup, notes),
        None => Err(match document.people(&lookup, &mut notes) {
            Ok(Some(_)) => Error::Misplaced(Content::Characters),
            _ => Error::Unrecognized(Content::Gear),
        }),
    }
}

pub fn lifepath_tables(document: &Document, tables: &Tables) -> Result<Vec<Table>, Error> {
    match document {
        Document::Workbook(grids) => lifepath::in_tables(grids, tables),
        Document::Text(_, grid) => lifepath::in_tables(alone(grid)?, tables),
        Document::Export(_) | Document::Json(_) => Err(Error::NoLifepath),
    }
}

/// The exported campaign as it replaces an empty one, whose GMs it keeps.
pub fn campaign(
    document: &Document,
    empty: &Campaign,
    channel: &ChannelId,
) -> Result<Restored, Error> {
    let Document::Export(export) = document else {
        return Err(Error::Unrecognized(Content::Campaign));
    };
    match export.as_ref() {
        Export::Campaign(saved) => export::restore(saved, empty, channel),
        other => Err(Error::Misplaced(other.content())),
    }
}
