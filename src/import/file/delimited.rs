//! CSV and its relatives.

use super::grid::{Allowance, Grid};
use crate::import::{Error, MAX_COLUMNS, value::Address};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// How far down a header is looked for, and how far along its line.
const SAMPLE_LINES: usize = 60;
const SAMPLE_CELLS: usize = 200;

/// Splits text at the separator of its header. The shape of the rows cannot tell it: under a title,
/// `Vest;12,50` has as good a claim to the comma.
pub fn read(text: &str, is_header: impl Fn(&str) -> bool) -> Result<Grid, Error> {
    let lines = text
        .lines()
        .filter(|line| line.contains(char::is_alphabetic));
    let sample: Vec<_> = lines.take(SAMPLE_LINES).collect();
    let headers = |separator: &u8| {
        let in_line = |line: &&str| {
            let cells = line.split(char::from(*separator)).take(SAMPLE_CELLS);
            cells.filter(|cell| is_header(cell)).count()
        };
        sample.iter().map(in_line).max()
    };
    let separator = SEPARATORS.into_iter().rev().max_by_key(headers);
    split(text, separator.unwrap_or(b','))
}

fn split(text: &str, separator: u8) -> Result<Grid, Error> {
    let regular = regularize(text, separator.into())?;
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(regular.as_bytes());
    let (mut grid, mut left) = (Grid::default(), Allowance::default());
    let (mut record, mut row) = (csv::StringRecord::new(), 0);
    while reader.read_record(&mut record).map_err(|_| Error::Binary)? {
        for (column, field) in (0..).zip(&record) {
            grid.put(Address { row, column }, &unguarded(field), &mut left)?;
        }
        if let Some(filled) = grid.rows.get_mut(&row) {
            filled.width = record.len().try_into().ok();
        }
        row += 1;
    }
    Ok(grid)
}

/// Mends what the CSV reader would get wrong without a word: it takes a quote after a space for
/// text, does not count empty lines, reads an unclosed quote to the end of the file, and keeps a
/// row of any length in memory.
fn regularize(text: &str, separator: char) -> Result<String, Error> {
    #[derive(PartialEq)]
    enum In {
        Start,
        Plain,
        Quotes,
        AfterQuote,
    }
    let (mut regular, mut state, mut row) = (String::with_capacity(text.len()), In::Start, 1);
    let mut column = 1;
    for c in text.chars() {
        state = match (state, c) {
            (In::Quotes, '"') => In::AfterQuote,
            (In::Quotes, _) | (In::Start | In::AfterQuote, '"') => In::Quotes,
            (_, '\n') => {
                if regular.is_empty() || regular.ends_with('\n') {
                    regular.push(' ');
                }
                (row, column) = (row + 1, 1);
                In::Start
            }
            _ if c == separator && column == MAX_COLUMNS => return Err(Error::TooManyColumns),
            _ if c == separator => {
                column += 1;
                In::Start
            }
            (In::Start, _) if c.is_whitespace() => {
                state = In::Start;
                continue;
            }
            _ => In::Plain,
        };
        regular.push(c);
    }
    if state == In::Quotes {
        Err(Error::OpenQuote { row })
    } else {
        Ok(regular)
    }
}

/// What a spreadsheet takes for the start of a formula, and the apostrophe that prevents it.
const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', '\''];

/// A text's parts, each of which is a cell of its own to a spreadsheet that expects another
/// separator. That does not see the quotes around the whole either.
fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|c| matches!(c, '\n' | '\r') || SEPARATORS.map(char::from).contains(&c))
}

fn needs_guard(part: &str) -> bool {
    part.trim_start_matches('"').starts_with(FORMULA_STARTS)
}

/// Text as a cell that no spreadsheet runs as a formula.
pub fn guarded(text: &str) -> String {
    let guard = |part| if needs_guard(part) { "'" } else { "" };
    parts(text).flat_map(|part| [guard(part), part]).collect()
}

/// Undoes [`guarded`], and the `="3/30"` with which people keep Excel from seeing a date.
fn unguarded(field: &str) -> String {
    let quoted = || field.strip_prefix("=\"")?.strip_suffix('"');
    let parts = parts(quoted().unwrap_or(field));
    parts
        .map(|part| match part.strip_prefix('\'') {
            Some(rest) if needs_guard(rest) => rest,
            _ => part,
        })
        .collect()
}

/// The rows must be of one length.
pub fn write(rows: impl Iterator<Item = Vec<String>>, separator: u8) -> Vec<u8> {
    // Without a byte-order mark, Excel takes UTF-8 for its local code page.
    let mut bytes = "\u{feff}".as_bytes().to_vec();
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut bytes);
    for row in rows {
        writer
            .write_record(row)
            .expect("rows of one length, written to memory");
    }
    drop(writer);
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(text: &str) -> Vec<String> {
        let grid = read(text, |cell| ["Name", "SP"].contains(&cell.trim())).unwrap();
        let rows = grid.rows.iter();
        let cells = rows.flat_map(|(&row, r)| r.cells.iter().map(move |cell| (row, cell)));
        cells
            .map(|(row, (column, text))| format!("{}={text}", grid.address(row, *column)))
            .collect()
    }

    #[test]
    fn the_header_decides_the_separator() {
        let found = cells("Vests, coats, and, more\nName;SP\nVest, old;1,5");
        assert_eq!(found[1..], ["A2=Name", "B2=SP", "A3=Vest, old", "B3=1,5"]);
    }

    #[test]
    fn rows_are_counted_as_a_spreadsheet_does() {
        let found = cells("\nName, SP\n\n\"a\n\nb\", \"1, 2\"\n5\" gun,\"say \"\"hi\"\"\"");
        assert_eq!(
            found[2..],
            ["A4=a\n\nb", "B4=1, 2", "A5=5\" gun", "B5=say \"hi\""]
        );
    }

    #[test]
    fn an_unclosed_quote_is_named() {
        let error = read("Name,SP\n\"Vest,10\nCoat,12\n", |_| true).unwrap_err();
        assert_eq!(error, Error::OpenQuote { row: 2 });
    }

    #[test]
    fn guarded_text_comes_back_as_it_was() {
        for text in [
            "=SUM(A1)",
            "+1",
            "@home",
            "'=x",
            "'Nam vet",
            "=\"x\"",
            "plain",
            "a;=1+2",
            "a,\"=2+2",
            "a\n@b\t'-c",
        ] {
            for cell in guarded(text).split([',', ';', '\t', '\n']) {
                assert!(!cell.trim_matches('"').starts_with(['=', '+', '-', '@']));
            }
            assert_eq!(unguarded(&guarded(text)), text);
        }
    }
}
