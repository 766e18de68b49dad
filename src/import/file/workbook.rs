//! XLSX workbooks.

use super::grid::{Allowance, Grid};
use crate::import::{Error, MAX_SHEETS, MAX_UNPACKED, value::Address};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use std::io::{self, Cursor, Read};

const MAX_PARTS: usize = 2000;

/// The visible sheets. Hidden ones hold a workbook's look-up lists.
pub fn read(bytes: &[u8]) -> Result<Vec<Grid>, Error> {
    check_size(bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|_| Error::BrokenWorkbook)?;
    let shown = book.sheets_metadata().iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    let names: Vec<_> = shown.map(|sheet| sheet.name.clone()).collect();
    if names.len() > MAX_SHEETS {
        return Err(Error::TooManyCells);
    }
    let mut left = Allowance::default();
    names
        .into_iter()
        .map(|name| sheet(&mut book, name, &mut left))
        .collect()
}

/// Unpacks everything into nowhere, since the sizes that an archive declares can be false.
fn check_size(bytes: &[u8]) -> Result<(), Error> {
    let mut archive =
        zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| Error::BrokenWorkbook)?;
    if archive.len() > MAX_PARTS {
        return Err(Error::UnpacksTooLarge);
    }
    if archive.index_for_name("[Content_Types].xml").is_none()
        || archive.index_for_name("word/document.xml").is_some()
    {
        return Err(Error::OtherOffice);
    }
    let mut left = MAX_UNPACKED;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| Error::BrokenWorkbook)?;
        if part.size() > left {
            return Err(Error::UnpacksTooLarge);
        }
        let size = io::copy(&mut part.take(left + 1), &mut io::sink());
        let size = size.map_err(|_| Error::BrokenWorkbook)?;
        left = left.checked_sub(size).ok_or(Error::UnpacksTooLarge)?;
    }
    Ok(())
}

/// Reads cell by cell: calamine's ranges would allocate the whole rectangle.
fn sheet(
    book: &mut Xlsx<Cursor<&[u8]>>,
    name: String,
    left: &mut Allowance,
) -> Result<Grid, Error> {
    let mut cells = book
        .worksheet_cells_reader(&name)
        .map_err(|_| Error::BrokenWorkbook)?;
    let mut grid = Grid::named(name);
    while let Some(cell) = cells.next_cell().map_err(|_| Error::BrokenWorkbook)? {
        let (row, column) = cell.get_position();
        grid.put(Address { row, column }, &text(cell.get_value()), left)?;
    }
    Ok(grid)
}

fn text(cell: &DataRef<'_>) -> String {
    match cell {
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::Int(number) => number.to_string(),
        // A formula's result can be a hair off.
        DataRef::Float(number) => ((number * 1e6).round() / 1e6).to_string(),
        DataRef::Bool(flag) => flag.to_string(),
        DataRef::Error(error) => error.to_string(),
        // Excel turns a typed 8/10 into a date. Its serial number must not pass for a value.
        DataRef::DateTime(date) if (0.0..3e6).contains(&date.as_f64()) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        DataRef::DateTime(_) => "#DATE".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
    use std::io::Write;

    #[test]
    fn a_far_off_cell_is_one_more_cell() {
        let mut book = Workbook::new();
        let sheet = book.add_worksheet();
        sheet
            .write(0, 0, 0.1 + 0.2)
            .unwrap()
            .write(1_048_575, 16_383, "far")
            .unwrap();
        let date = ExcelDateTime::from_ymd(2020, 8, 10).unwrap();
        sheet
            .write_with_format(0, 1, &date, &Format::new().set_num_format("d-mmm"))
            .unwrap();
        book.add_worksheet()
            .set_hidden(true)
            .write(0, 0, "lists")
            .unwrap();
        let grids = read(&book.save_to_buffer().unwrap()).unwrap();
        let cells = grids
            .iter()
            .flat_map(|grid| grid.rows.values())
            .flat_map(|row| &row.cells);
        let texts: Vec<_> = cells.map(|(_, text)| text).collect();
        assert_eq!(texts, ["0.3", "2020-08-10", "far"]);
    }

    #[test]
    fn a_workbook_that_unpacks_too_large_is_refused_whatever_it_declares() {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let fast = zip::write::SimpleFileOptions::default().compression_level(Some(1));
        archive.start_file("[Content_Types].xml", fast).unwrap();
        archive
            .write_all(&vec![b' '; MAX_UNPACKED as usize + 1])
            .unwrap();
        let mut bytes = archive.finish().unwrap().into_inner();
        assert_eq!(read(&bytes).unwrap_err(), Error::UnpacksTooLarge);

        let directory = bytes.windows(4).rposition(|w| w == b"PK\x01\x02").unwrap();
        for size in [22, directory + 24] {
            bytes[size..size + 4].copy_from_slice(&100_u32.to_le_bytes());
        }
        assert!(matches!(
            check_size(&bytes),
            Err(Error::UnpacksTooLarge | Error::BrokenWorkbook)
        ));
    }
}
