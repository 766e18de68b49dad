//! The cells of a spreadsheet. Only filled ones are kept, so a far-off cell costs nothing.

use crate::import::{Error, MAX_CELLS, MAX_COLUMNS, MAX_FILE, MAX_RECORDS, value::Address};
use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub struct Grid {
    /// The sheet's name, in a workbook.
    pub name: Option<String>,
    /// By row, then by column.
    pub rows: BTreeMap<u32, Row>,
    /// Rows and columns have changed places.
    turned: bool,
}

#[derive(Debug, Default)]
pub struct Row {
    pub cells: Vec<(u32, String)>,
    /// How many fields the line had, in a text file.
    pub width: Option<u32>,
}

/// What one file may still hold. A workbook can name one long text in every cell.
pub struct Allowance {
    rows: usize,
    cells: usize,
    bytes: usize,
}

impl Default for Allowance {
    fn default() -> Self {
        Self {
            rows: MAX_RECORDS,
            cells: MAX_CELLS,
            bytes: 3 * MAX_FILE,
        }
    }
}

impl Grid {
    pub fn named(name: String) -> Self {
        Self {
            name: Some(name),
            ..Self::default()
        }
    }

    pub fn put(&mut self, at: Address, text: &str, left: &mut Allowance) -> Result<(), Error> {
        left.bytes = left
            .bytes
            .checked_sub(text.len())
            .ok_or(Error::TooManyCells)?;
        let text = text.trim();
        if !text.is_empty() {
            if at.column >= MAX_COLUMNS {
                return Err(Error::TooManyColumns);
            } else if !self.rows.contains_key(&at.row) {
                left.rows = left.rows.checked_sub(1).ok_or(Error::TooManyRecords)?;
            }
            left.cells = left.cells.checked_sub(1).ok_or(Error::TooManyCells)?;
            self.rows
                .entry(at.row)
                .or_default()
                .cells
                .push((at.column, text.to_owned()));
        }
        Ok(())
    }

    /// The same cells, for a sheet that has a column for each entry.
    pub fn turned(&self) -> Self {
        let mut rows = BTreeMap::<u32, Row>::new();
        for (&index, row) in &self.rows {
            for (column, text) in &row.cells {
                rows.entry(*column)
                    .or_default()
                    .cells
                    .push((index, text.clone()));
            }
        }
        Self {
            name: self.name.clone(),
            rows,
            turned: !self.turned,
        }
    }

    /// Where the user sees a cell.
    pub fn address(&self, row: u32, column: u32) -> Address {
        let (row, column) = if self.turned {
            (column, row)
        } else {
            (row, column)
        };
        Address { row, column }
    }

    /// The number that the user sees beside a row.
    pub fn row_number(&self, row: u32) -> Option<u32> {
        (!self.turned).then(|| row.saturating_add(1))
    }
}
