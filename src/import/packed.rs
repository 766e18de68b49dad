//! The export of a campaign that is too large for a plain file: the same JSON, in gzip.

use super::{Error, Export, MAX_FILE, file::json};
use crate::campaign::{Campaign, Character, CharacterId, Limit};
use flate2::{Compression, bufread::GzDecoder, write::GzEncoder};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::{
    collections::BTreeMap,
    io::{Read, Write},
};

/// Above the export of any campaign that is within its limit.
const MAX_JSON: usize = 16 << 20;

/// The name and content of a campaign's export.
pub fn campaign_file(campaign: &Campaign) -> Result<(&'static str, Vec<u8>), Error> {
    let export = Export::of_campaign(campaign);
    if let Ok(json) = export.to_json() {
        return Ok(("campaign.json", json));
    }
    let packed = pack(&export.compact());
    match packed.len() {
        ..=MAX_FILE => Ok(("campaign.json.gz", packed)),
        _ => Err(Error::TooLargeToExport),
    }
}

fn pack(json: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    let packed = packer.write_all(json).and_then(|()| packer.finish());
    packed.expect("it is written to memory")
}

pub(super) fn read(bytes: &[u8]) -> Result<Export, Error> {
    let mut json = Vec::new();
    let mut unpacker = GzDecoder::new(bytes).take(MAX_JSON as u64 + 1);
    if unpacker.read_to_end(&mut json).map_err(broken)? > MAX_JSON {
        return Err(Error::CampaignTooLarge);
    }
    let json = str::from_utf8(&json).map_err(broken)?;
    json::check_size(without_sound_sheets(json)?.as_bytes())?;
    Export::read(json, |_| Ok(()))?.ok_or(Error::BrokenGzip)
}

fn broken<E>(_: E) -> Error {
    Error::BrokenGzip
}

/// Together, a large campaign's sheets hold more values than a file may. But a sheet that is within
/// its own limits cannot swell in memory, so those need not count.
fn without_sound_sheets(json: &str) -> Result<String, Error> {
    #[derive(Deserialize)]
    struct File<'a> {
        #[serde(borrow)]
        campaign: Cast<'a>,
    }
    #[derive(Deserialize)]
    struct Cast<'a> {
        #[serde(borrow)]
        characters: BTreeMap<CharacterId, &'a RawValue>,
    }
    let cast = serde_json::from_str::<File>(json).map_err(broken)?;
    let cast = cast.campaign.characters;
    Limit::Characters.allows(cast.len()).map_err(Error::Limit)?;
    let mut sheets: Vec<_> = cast.into_values().map(RawValue::get).collect();
    sheets.sort_by_key(|sheet| sheet.as_ptr());
    let (mut rest, mut from) = (String::new(), 0);
    for sheet in sheets {
        json::check_size(sheet.as_bytes())?;
        if let Ok(character) = serde_json::from_str::<Character>(sheet) {
            character.verify().map_err(Error::Flaw)?;
            let at = sheet.as_ptr().addr() - json.as_ptr().addr();
            rest += &json[from..at];
            from = at + sheet.len();
        }
    }
    Ok(rest + &json[from..])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::MAX_OBJECTS;

    #[test]
    fn what_is_damaged_foreign_or_would_swell_is_refused() {
        let ours = |cast: &str, catalog: &str| {
            let campaign = format!(r#"{{"characters":{{{cast}}},"catalog":[{catalog}]}}"#);
            pack(
                format!(r#"{{"format":"firefight","version":2,"campaign":{campaign}}}"#).as_bytes(),
            )
        };
        let arrays = vec!["[]"; MAX_OBJECTS].join(",");
        let crowd: Vec<_> = (1..=501).map(|id| format!(r#""{id}":[]"#)).collect();
        let stowed = format!(r#""1":{{"stowed":[{arrays}]}}"#);
        for (file, expected) in [
            (ours("", "")[..30].to_vec(), Error::BrokenGzip),
            (pack(b"Name,SP\nVest,10"), Error::BrokenGzip),
            (ours("", &arrays), Error::TooManyObjects(MAX_OBJECTS)),
            (ours(&stowed, ""), Error::TooManyObjects(MAX_OBJECTS)),
            (ours(&crowd.join(","), ""), Error::Limit(Limit::Characters)),
            (ours("", &" ".repeat(MAX_JSON)), Error::CampaignTooLarge),
        ] {
            assert_eq!(read(&file), Err(expected));
        }
    }
}
