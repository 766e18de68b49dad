//! Files in and out. Bytes become game values, with typed notes on what was guessed or left out.
//!
//! [`Document::open`] tells a file's kind and splits it. [`characters`], [`items`] and
//! [`campaign`] then read it against a campaign's catalogue and rules, and change nothing.

mod catalog;
mod document;
mod error;
mod export;
mod file;
mod foundry;
mod gear;
mod lifepath;
pub mod note;
mod packed;
mod people;
mod sheet;
mod spreadsheet;
#[cfg(test)]
mod tests;
pub mod value;

pub use document::{Document, campaign, characters, items, lifepath_tables};
pub use error::{Content, Error};
pub use export::Export;
pub use file::text::decode;
pub use gear::Lookup;
pub use lifepath::as_csv as lifepath_as_csv;
pub use packed::campaign_file;
pub use people::Arrival;
pub use spreadsheet::characters_as_csv;

use note::Notes;

pub const MAX_FILE: usize = 8 << 20;
/// What a workbook may unpack to.
pub const MAX_UNPACKED: u64 = 24 << 20;
/// What the JSON files of a ZIP may unpack to.
pub const MAX_ARCHIVED: usize = 12 << 20;
/// Files and folders in a ZIP.
pub const MAX_ENTRIES: usize = 5000;
pub const MAX_SHEETS: usize = 50;
/// Filled ones.
pub const MAX_CELLS: usize = 250_000;
/// In JSON.
pub const MAX_VALUES: usize = 500_000;
/// Filled rows, or records in JSON.
pub const MAX_RECORDS: usize = 10_000;
/// As many as a sheet has in Excel.
pub const MAX_COLUMNS: u32 = 16_384;
/// In an export of ours.
pub const MAX_OBJECTS: usize = 100_000;
/// Objects and arrays in other JSON, which takes more memory for each.
pub const MAX_FOREIGN_OBJECTS: usize = 60_000;
/// Stat blocks, in bytes.
pub const MAX_TEXT: usize = 256 << 10;

#[derive(Debug)]
pub struct Imported<T> {
    /// Never empty.
    pub taken: Vec<T>,
    pub notes: Notes,
}

impl<T> Imported<T> {
    fn new(taken: Vec<T>, notes: Notes) -> Result<Self, Error> {
        if taken.is_empty() {
            Err(Error::NothingUsable(notes))
        } else {
            Ok(Self { taken, notes })
        }
    }
}
