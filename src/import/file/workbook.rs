//! XLSX workbooks.

use super::grid::{Allowance, Grid};
use crate::import::{Error, MAX_CELLS, MAX_SHEETS, MAX_UNPACKED, value::Address};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use std::{
    borrow::Cow,
    io::{self, Cursor, Read, Seek, SeekFrom, Write},
};

const MAX_PARTS: usize = 2000;
/// A parsed style takes a hundred times the room of its tag.
const MAX_STYLE_TAGS: usize = 200_000;
/// The same for the other parts that calamine keeps in memory: texts, names and relations.
const MAX_TAGS: usize = 4 * MAX_CELLS;

/// The visible sheets. Hidden ones hold a workbook's look-up lists.
pub fn read(bytes: &[u8]) -> Result<Vec<Grid>, Error> {
    check_size(bytes)?;
    let mut book = Xlsx::new(Metered::new(bytes)).map_err(|_| Error::BrokenWorkbook)?;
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
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        let mut tags = Tags(0);
        let size = io::copy(&mut part.take(left + 1), &mut tags);
        let size = size.map_err(|_| Error::BrokenWorkbook)?;
        left = left.checked_sub(size).ok_or(Error::UnpacksTooLarge)?;
        let kept = ["sharedstrings.xml", "workbook.xml", "theme1.xml", ".rels"]
            .iter()
            .any(|end| name.ends_with(end));
        if kept && tags.0 > MAX_TAGS || name.ends_with("styles.xml") && tags.0 > MAX_STYLE_TAGS {
            return Err(Error::TooManyCells);
        }
    }
    Ok(())
}

/// Counts the XML tags that are written to it.
struct Tags(usize);

impl Write for Tags {
    fn write(&mut self, xml: &[u8]) -> io::Result<usize> {
        self.0 += xml.iter().filter(|&&byte| byte == b'<').count();
        Ok(xml.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// An archive that can be read only a few times over. Sheets can all name one large part, which
/// was measured once but would be unpacked for each.
struct Metered<'a> {
    archive: Cursor<&'a [u8]>,
    left: usize,
}

impl<'a> Metered<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        Self {
            archive: Cursor::new(bytes),
            left: 3 * bytes.len() + (32 << 10),
        }
    }
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.archive.read(buffer)?;
        self.left = self
            .left
            .checked_sub(read)
            .ok_or(io::ErrorKind::QuotaExceeded)?;
        Ok(read)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.archive.seek(to)
    }
}

/// Reads cell by cell: calamine's ranges would allocate the whole rectangle.
fn sheet(book: &mut Xlsx<Metered<'_>>, name: String, left: &mut Allowance) -> Result<Grid, Error> {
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

fn text<'a>(cell: &'a DataRef<'_>) -> Cow<'a, str> {
    Cow::Owned(match cell {
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => return Cow::Borrowed(text),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            return text.into();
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
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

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

    /// Sheets that all have one content, stored as it is.
    fn of_parts(sheets: usize, sheet: &str, styles: &str) -> Vec<u8> {
        let sheets: String = (0..sheets)
            .map(|n| format!(r#"<sheet name="S{n}" sheetId="{n}" r:id="a"/>"#))
            .collect();
        let relation = |kind: &str, target: &str| {
            format!(
                r#"<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
            )
        };
        let parts = [
            ("[Content_Types].xml", String::new()),
            ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
            (
                "xl/_rels/workbook.xml.rels",
                relation("worksheet", "worksheets/one.xml"),
            ),
            (
                "xl/workbook.xml",
                format!("<workbook><sheets>{sheets}</sheets></workbook>"),
            ),
            (
                "xl/styles.xml",
                format!("<styleSheet><cellXfs>{styles}</cellXfs></styleSheet>"),
            ),
            (
                "xl/worksheets/one.xml",
                format!("<worksheet><sheetData>{sheet}</sheetData></worksheet>"),
            ),
        ];
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let stored = zip::write::SimpleFileOptions::default()
            .compression_method(zip::CompressionMethod::Stored);
        for (name, xml) in parts {
            archive.start_file(name, stored).unwrap();
            archive.write_all(xml.as_bytes()).unwrap();
        }
        archive.finish().unwrap().into_inner()
    }

    #[test]
    fn small_parts_cannot_multiply() {
        let padding = " ".repeat(100_000);
        assert_eq!(read(&of_parts(1, &padding, "")).unwrap().len(), 1);
        assert_eq!(
            read(&of_parts(MAX_SHEETS, &padding, "")).unwrap_err(),
            Error::BrokenWorkbook
        );
        assert_eq!(
            read(&of_parts(1, "", &"<xf/>".repeat(MAX_STYLE_TAGS))).unwrap_err(),
            Error::TooManyCells
        );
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
