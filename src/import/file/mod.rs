//! Opens a file and tells its kind from its content, since names and types are often wrong.

pub mod delimited;
mod grid;
pub mod json;
pub mod repeats;
pub mod table;
mod text;
mod workbook;

use super::{Error, MAX_FILE, catalog::GearTable, export::Export, people};
use grid::Grid;

/// A file, unpacked and split. This is the slow part of an import, and needs no campaign.
#[derive(Debug)]
pub struct Document(pub(super) Contents);

#[derive(Debug)]
pub(super) enum Contents {
    Export(Box<Export>),
    Json(Vec<json::Record>),
    Workbook(Vec<Grid>),
    /// A table or stat blocks.
    Text {
        text: String,
        grid: Result<Grid, Error>,
    },
}

impl Document {
    pub fn open(bytes: &[u8]) -> Result<Self, Error> {
        match bytes {
            _ if bytes.len() > MAX_FILE => Err(Error::TooLarge),
            [b'P', b'K', 3, 4, ..] => Ok(Self(Contents::Workbook(workbook::read(bytes)?))),
            // The container of XLS, and of any workbook with a password.
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Error::OtherOffice),
            _ => Self::of_text(text::decode(bytes)?),
        }
    }

    fn of_text(text: String) -> Result<Self, Error> {
        if text.trim().is_empty() {
            return Err(Error::Empty);
        }
        let Some(json) = json::within(&text) else {
            let is_header = |cell: &str| {
                table::column(&GearTable, cell).is_some()
                    || cell.len() < table::MAX_HEADER && people::plain_column(cell).is_some()
            };
            return Ok(Self(Contents::Text {
                grid: delimited::read(&text, is_header),
                text,
            }));
        };
        Ok(Self(match Export::read(&json)? {
            Some(export) => Contents::Export(Box::new(export)),
            None => Contents::Json(json::read(&json)?),
        }))
    }

    pub(super) fn grids(&self) -> Result<&[Grid], Error> {
        match &self.0 {
            Contents::Workbook(grids) => Ok(grids),
            Contents::Text { grid, .. } => grid
                .as_ref()
                .map(std::slice::from_ref)
                .map_err(Error::clone),
            Contents::Export(_) | Contents::Json(_) => Ok(&[]),
        }
    }
}
