//! JSON that is not ours: one value, an array, or one value a line.

use crate::{
    import::{
        Error, MAX_FOREIGN_OBJECTS, MAX_OBJECTS, MAX_RECORDS, MAX_VALUES,
        note::{Notes, Omission, Origin, Skip},
        value::{self, excerpt},
    },
    rules::names,
};
use itertools::Itertools;
use serde_json::{Deserializer, Value};
use std::{collections::HashMap, iter};

#[derive(Debug)]
pub struct Record {
    /// In a file with one record a line.
    pub line: Option<u32>,
    /// None where that line is broken.
    pub value: Option<Value>,
}

/// The JSON of one upload: a single file, or those of a ZIP with their paths.
#[derive(Debug, Default)]
pub struct Records {
    pub files: Vec<(Option<String>, Vec<Record>)>,
    /// The other files of a ZIP.
    pub strays: Vec<String>,
}

/// Where an object stands.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    file: Option<&'a str>,
    line: Option<u32>,
    /// Its own key, unless it is in an array.
    pub key: Option<&'a str>,
    /// The nearest keys above it, or else its file's path.
    above: [Option<&'a str>; 2],
}

impl<'a> Place<'a> {
    /// What has no name goes by its file.
    pub fn origin(&self, object: &Value) -> Origin {
        let name = [
            text(get(object, &["name", "handle"])),
            self.key.unwrap_or("").into(),
        ];
        let name = name.into_iter().find(|it| !it.is_empty());
        Origin {
            sheet: self.file.filter(|_| name.is_none()).map(excerpt),
            row: self.line,
            name: excerpt(&name.unwrap_or_default()),
        }
    }

    /// Texts that may tell the kind of an item, such as `pistols`.
    pub fn captions(&self) -> Vec<String> {
        let folders = self
            .file
            .into_iter()
            .flat_map(|path| path.rsplit(['/', '.']).skip(1).take(2));
        self.above
            .into_iter()
            .flatten()
            .chain(folders)
            .map(excerpt)
            .collect()
    }

    fn within(self, key: Option<&'a str>) -> Self {
        let above = self
            .key
            .map_or(self.above, |own| [Some(own), self.above[0]]);
        Self { key, above, ..self }
    }
}

impl Records {
    /// Offers each object to `take`, from the top down, and looks no deeper in one that is taken.
    /// A pack is a log, in which a later line replaces or deletes an earlier one.
    pub fn search<'a>(
        &'a self,
        notes: &mut Notes,
        mut take: impl FnMut(Place<'a>, &'a Value, &mut Notes) -> bool,
    ) {
        let mut strays = self.strays.clone();
        for (file, records) in &self.files {
            let id = |record: &'a Record| record.value.as_ref()?["_id"].as_str();
            let latest: HashMap<_, _> = records.iter().map(|it| (id(it), it)).collect();
            let is_latest =
                |&it: &&'a Record| id(it).is_none() || std::ptr::eq(latest[&id(it)], it);
            let mut is_used = false;
            for record in records.iter().filter(is_latest) {
                let (file, line) = (file.as_deref(), record.line);
                let place = Place {
                    file,
                    line,
                    key: None,
                    above: [None; 2],
                };
                is_used |= match &record.value {
                    Some(json) => json["$$deleted"] == true || walk(place, json, notes, &mut take),
                    None => {
                        notes.add(&place.origin(&Value::Null), Skip::BrokenJson);
                        true
                    }
                };
            }
            strays.extend(file.as_deref().filter(|_| !is_used).map(excerpt));
        }
        if !strays.is_empty() {
            notes.add(&Origin::default(), Omission::Files(strays));
        }
    }
}

/// Returns whether anything was taken.
fn walk<'a>(
    place: Place<'a>,
    json: &'a Value,
    notes: &mut Notes,
    take: &mut impl FnMut(Place<'a>, &'a Value, &mut Notes) -> bool,
) -> bool {
    if json.is_object() && take(place, json, notes) {
        return true;
    }
    let inner = fields(json).map(|(key, it)| (Some(key), it));
    let inner = inner.chain(iter::repeat(None).zip(elements(json)));
    inner
        .filter(|&(key, it)| walk(place.within(key), it, notes, take))
        .count()
        > 0
}

pub fn fields(json: &Value) -> impl Iterator<Item = (&str, &Value)> + Clone {
    json.as_object()
        .into_iter()
        .flatten()
        .map(|(key, it)| (key.as_str(), it))
}

pub fn elements(json: &Value) -> &[Value] {
    json.as_array().map_or(&[], Vec::as_slice)
}

/// The first of these fields that is filled, whatever the case and punctuation of its key.
pub fn get<'a>(json: &'a Value, keys: &[&str]) -> &'a Value {
    let is_filled = |it: &Value| !it.is_null() && it != "";
    let find = |wanted: &&str| {
        let mut short = fields(json).filter(|(key, _)| key.len() <= wanted.len() + 4);
        short.find(|&(key, it)| is_filled(it) && names::fold(key) == *wanted)
    };
    keys.iter()
        .find_map(find)
        .map_or(&Value::Null, |(_, it)| it)
}

/// Whether it is, or lists, an object.
pub fn is_nested(json: &Value) -> bool {
    json.is_object()
        || elements(json)
            .iter()
            .any(|it| it.is_object() || it.is_array())
}

pub fn whole(json: &Value) -> Option<i32> {
    value::whole(&text(json))
}

/// A value as a cell would have it. Numbers are stored as numbers or as strings, without a rule.
pub fn text(json: &Value) -> String {
    let parts = match json {
        Value::String(text) => return text.trim().chars().take(value::MAX_LENGTH).collect(),
        Value::Number(_) | Value::Bool(_) => return json.to_string(),
        Value::Array(all) => all
            .iter()
            .take(value::MAX_LENGTH)
            .filter(|it| !it.is_array()),
        Value::Null | Value::Object(_) => return String::new(),
    };
    parts
        .map(text)
        .join("/")
        .chars()
        .take(value::MAX_LENGTH)
        .collect()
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
        Err(Error::TooManyObjects(MAX_OBJECTS))
    } else if json.iter().filter(|&&byte| byte == b',').count() > MAX_VALUES {
        Err(Error::TooManyValues)
    } else {
        Ok(())
    }
}

/// Of all the foreign JSON in one upload.
#[derive(Default)]
pub struct Size {
    objects: usize,
    values: usize,
}

impl Size {
    fn add(&mut self, json: &str) -> Result<(), Error> {
        self.objects += json.bytes().filter(|byte| b"{[".contains(byte)).count();
        self.values += json.bytes().filter(|&byte| byte == b',').count();
        if self.objects > MAX_FOREIGN_OBJECTS {
            Err(Error::TooManyObjects(MAX_FOREIGN_OBJECTS))
        } else if self.values > MAX_VALUES {
            Err(Error::TooManyValues)
        } else {
            Ok(())
        }
    }
}

/// One value, an array of them, or a pack, which has one on each line and can do without some.
pub fn read(text: &str, size: &mut Size) -> Result<Vec<Record>, Error> {
    size.add(text)?;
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
