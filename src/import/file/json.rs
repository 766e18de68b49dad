//! JSON that is not ours: one value, an array, or one value a line.

use crate::import::{Error, MAX_CELLS, MAX_RECORDS};
use serde_json::Value;

#[derive(Debug)]
pub struct Record {
    /// In a file with one record a line.
    pub line: Option<u32>,
    /// None where that line is broken.
    pub value: Option<Value>,
}

/// The text without a code fence or comments above it, if it is JSON. A stat block may open with
/// a bracket too.
pub fn within(text: &str) -> Option<String> {
    let is_wrapping = |line: &str| {
        line.trim().is_empty() || ["```", "//", "#"].iter().any(|mark| line.starts_with(mark))
    };
    let skipped = text.lines().take_while(|line| is_wrapping(line)).count();
    let json = text.splitn(skipped + 1, '\n').nth(skipped)?.trim();
    let inner = json.strip_prefix('[').unwrap_or(json).trim_start();
    // Empty lines keep the line numbers of errors true.
    inner
        .starts_with(['{', ']'])
        .then(|| "\n".repeat(skipped) + json.trim_end_matches('`'))
}

pub fn read(text: &str) -> Result<Vec<Record>, Error> {
    // A parsed value takes many times the room of its text.
    if text.bytes().filter(|byte| b",{[".contains(byte)).count() > MAX_CELLS {
        return Err(Error::TooManyCells);
    }
    let unnumbered = |value| Record {
        line: None,
        value: Some(value),
    };
    let records: Vec<_> = match serde_json::from_str(text) {
        Ok(Value::Array(values)) => values.into_iter().map(unnumbered).collect(),
        Ok(value) => vec![unnumbered(value)],
        Err(cause) => lines(text).ok_or(Error::from(&cause))?,
    };
    if records.len() > MAX_RECORDS {
        Err(Error::TooManyRecords)
    } else {
        Ok(records)
    }
}

/// The lines as records, if at least half of them are objects.
fn lines(text: &str) -> Option<Vec<Record>> {
    let filled = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty());
    let record = |(number, line): (u32, &str)| Record {
        line: Some(number),
        value: serde_json::from_str(line.trim().trim_end_matches(','))
            .ok()
            .filter(Value::is_object),
    };
    let records: Vec<_> = filled.take(MAX_RECORDS + 1).map(record).collect();
    let whole = records
        .iter()
        .filter(|record| record.value.is_some())
        .count();
    (2 * whole >= records.len()).then_some(records)
}

impl From<&serde_json::Error> for Error {
    fn from(cause: &serde_json::Error) -> Self {
        Self::BrokenJson {
            line: cause.line(),
            column: cause.column(),
        }
    }
}
