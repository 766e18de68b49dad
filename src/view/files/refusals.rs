//! Why a file is refused, in words.

use super::notes;
use crate::{
    import::{self, Content, Error},
    view::{Refusal, Text, t},
};

const MIB: usize = 1 << 20;

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::from(match error {
            Error::TooLarge => t!("file-too-large", mib = import::MAX_FILE / MIB),
            Error::CampaignTooLarge => t!("file-campaign-too-large"),
            Error::BrokenGzip => t!("file-broken-gzip"),
            Error::TooLargeToExport => t!("file-too-large-to-export", mib = import::MAX_FILE / MIB),
            Error::UnpacksTooLarge => t!(
                "file-unpacks-too-large",
                mib = import::MAX_UNPACKED as usize / MIB
            ),
            Error::TooManyCells => t!(
                "file-too-many-cells",
                cells = import::MAX_CELLS,
                sheets = import::MAX_SHEETS
            ),
            Error::TooManyRecords => t!("file-too-many-records", most = import::MAX_RECORDS),
            Error::TextTooLong => t!("file-text-too-long", kib = import::MAX_TEXT >> 10),
            Error::Limit(limit) => return limit.into(),
            Error::Empty => t!("file-empty"),
            Error::Binary => t!("file-binary"),
            Error::OtherOffice => t!("file-other-office"),
            Error::BrokenWorkbook => t!("file-broken-workbook"),
            Error::BrokenArchive => t!("file-broken-archive"),
            Error::TooManyEntries => t!("file-too-many-entries", most = import::MAX_ENTRIES),
            Error::ArchiveTooLarge => {
                t!("file-archive-too-large", mib = import::MAX_ARCHIVED / MIB)
            }
            Error::NoJsonInArchive => t!("file-no-json-in-archive"),
            Error::LevelDb => t!("file-level-db"),
            Error::OpenQuote { row } => t!("file-open-quote", row = row),
            Error::BrokenJson { line, column } => {
                t!("file-broken-json", line = line, column = column)
            }
            Error::BrokenExport {
                line,
                field,
                detail,
            } => {
                t!(
                    "file-broken-export",
                    line = line,
                    field = Text::code(field),
                    detail = detail
                )
            }
            Error::UnknownKey(key) => t!("file-unknown-key", key = Text::code(key)),
            Error::TooManyColumns => t!("file-too-many-columns", most = import::MAX_COLUMNS),
            Error::TooManyObjects(most) => t!("file-too-many-objects", most = most),
            Error::TooManyValues => t!("file-too-many-values", most = import::MAX_VALUES),
            Error::Flaw(flaw) => return flaw.into(),
            Error::NewerExport { version } => {
                t!("file-newer-export", version = Text::shown(version))
            }
            Error::Misplaced(Content::Characters) => t!("file-holds-characters"),
            Error::Misplaced(Content::Gear) => t!("file-holds-gear"),
            Error::Misplaced(Content::Campaign) => t!("file-holds-campaign"),
            Error::Unrecognized(Content::Characters) => t!("file-no-characters"),
            Error::Unrecognized(Content::Gear) => t!("file-no-gear"),
            Error::Unrecognized(Content::Campaign) => t!("file-no-campaign"),
            Error::NoLifepath => t!("file-no-lifepath"),
            Error::OneNameForMany => t!("file-one-name"),
            Error::NothingUsable(found) if found.list.is_empty() => t!("file-only-header"),
            Error::NothingUsable(found) => {
                Text::lines([t!("file-nothing-usable"), notes::in_brief(&found)])
            }
        })
    }
}
