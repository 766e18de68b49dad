//! A ZIP of JSON files, such as a Foundry pack with a file for each item.

use super::{
    json::{self, Record, Records, Size},
    text,
};
use crate::import::{Error, MAX_ARCHIVED, MAX_ENTRIES, MAX_RECORDS, value::excerpt};
use std::io::{Cursor, Read};
use zip::ZipArchive;

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// The directory of a ZIP is parsed whole, so its entries are counted first, by their signature.
pub fn open(bytes: &[u8]) -> Result<Archive<'_>, Error> {
    if bytes.windows(4).filter(|it| it == b"PK\x01\x02").count() > MAX_ENTRIES {
        return Err(Error::TooManyEntries);
    }
    ZipArchive::new(Cursor::new(bytes)).map_err(|_| Error::BrokenWorkbook)
}

pub fn is_office_file(archive: &Archive<'_>) -> bool {
    ["[Content_Types].xml", "mimetype"]
        .iter()
        .any(|it| archive.index_for_name(it).is_some())
}

pub fn read(mut archive: Archive<'_>) -> Result<Records, Error> {
    let (mut found, mut size) = (Records::default(), Size::default());
    let (mut left, mut records) = (MAX_ARCHIVED, 0);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| Error::BrokenArchive)?;
        let path = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
        // What an operating system or git has added is not worth a remark.
        let is_hidden = |part: &str| part.starts_with('.') && part.len() > 2 || part == "__MACOSX";
        if entry.is_dir() || path.split('/').any(is_hidden) {
            continue;
        }
        let extension = path.rsplit('.').next().unwrap_or_default().to_lowercase();
        if !["json", "db", "txt"].contains(&&*extension) {
            found.strays.push(excerpt(&path));
            continue;
        }
        // The size that an entry declares can be false.
        let mut bytes = Vec::new();
        let unpacked = entry.take(left as u64 + 1).read_to_end(&mut bytes);
        left = left
            .checked_sub(unpacked.map_err(|_| Error::BrokenArchive)?)
            .ok_or(Error::ArchiveTooLarge)?;
        let json = text::read(&bytes).ok().and_then(|text| json::within(&text));
        drop(bytes);
        let read = match json {
            Some(json) => json::read(&json, &mut size),
            None if extension == "json" => Err(Error::BrokenJson { line: 1, column: 1 }),
            None => Ok(Vec::new()),
        };
        let read = match read {
            Err(Error::BrokenJson { .. }) => vec![Record {
                line: None,
                value: None,
            }],
            other => other?,
        };
        records += read.len();
        if records > MAX_RECORDS {
            return Err(Error::TooManyRecords);
        }
        found.files.push((Some(path), read));
    }
    let is_level_db = |path: &String| path.ends_with(".ldb") || path.ends_with("CURRENT");
    match records {
        0 if found.strays.iter().any(is_level_db) => Err(Error::LevelDb),
        0 => Err(Error::NoJsonInArchive),
        _ => Ok(found),
    }
}
