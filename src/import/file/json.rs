//! JSON that is not ours: one value, an array, or one value a line.

use crate::import::{Error, MAX_CELLS, MAX_OBJECTS, MAX_RECORDS};
use itertools::Itertools;
use serde_json::{Deserializer, Value};

#[derive(Debug)]
pub struct Record {
    /// In a file with one record a line.
    pub line: Option<u32>,
    /// None where that line is broken.
    pub value: Option<Value>,
}

/// The text without the comments above it, if it is JSON. A stat block may open with a bracket too.
pub fn within(text: &str) -> Option<String> {
    let is_comment =
        |line: &&str| line.trim().is_empty() || line.starts_with("//") || line.starts_with('#');
    let skipped = text.lines().take_while(is_comment).count();
    let json = text.splitn(skipped + 1, '\n').nth(skipped)?.trim();
    let inner = json.strip_prefix('[').unwrap_or(json).trim_start();
    // Empty lines keep the line numbers of errors true.
    inner
        .starts_with(['{', ']'])
        .then(|| "\n".repeat(skipped) + json)
}

/// Parsed, a value takes dozens of bytes and an object hundreds, however short its text is. Serde
/// also reads a struct from `[]`, so an array counts as an object unless a field is named for it.
pub fn check_size(json: &[u8]) -> Result<(), Error> {
    let is_an_object = |&at: &usize| match json[at] {
        b'[' => !matches!(json[..at].trim_ascii_end(), [.., b'a'..=b'z', b'"', b':']),
        other => other == b'{',
    };
    if (0..json.len()).filter(is_an_object).count() > MAX_OBJECTS {
        Err(Error::TooManyObjects)
    } else if json.iter().filter(|&&byte| byte == b',').count() > MAX_CELLS {
        Err(Error::TooManyCells)
    } else {
        Ok(())
    }
}

/// One value, an array of them, or a pack, which has one on each line and can do without some.
pub fn read(text: &str) -> Result<Vec<Record>, Error> {
    let lines = (1..).zip(text.lines().map(str::trim_end));
    let lines = lines.filter(|(_, line)| !line.is_empty());
    let mut opening = lines.clone().map(|(_, line)| line.starts_with('{'));
    let records: Vec<_> = if opening.next_tuple() == Some((true, true)) {
        let record = |(number, line): (u32, &str)| Record {
            line: Some(number),
            value: serde_json::from_str(line.trim_end_matches(','))
                .ok()
                .filter(Value::is_object),
        };
        lines.take(MAX_RECORDS + 1).map(record).collect()
    } else {
        let values = Deserializer::from_str(text)
            .into_iter()
            .map_ok(|value| match value {
                Value::Array(all) => all,
                one => vec![one],
            });
        let unnumbered = |value| Record {
            line: None,
            value: Some(value),
        };
        let records = values.flatten_ok().take(MAX_RECORDS + 1).map_ok(unnumbered);
        records.try_collect().map_err(|cause| Error::BrokenJson {
            line: cause.line(),
            column: cause.column(),
        })?
    };
    if records.len() > MAX_RECORDS {
        Err(Error::TooManyRecords)
    } else {
        Ok(records)
    }
}
