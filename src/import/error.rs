//! Why a whole file is refused.

use super::note::Notes;
use crate::campaign::{Flaw, Limit};

#[derive(Debug, Clone, PartialEq)]
pub enum Error {
    TooLarge,
    TooLargeToExport,
    CampaignTooLarge,
    /// Or one that holds something other than a campaign.
    BrokenGzip,
    UnpacksTooLarge,
    TooManyCells,
    TooManyRecords,
    TooManyColumns,
    /// With the limit.
    TooManyObjects(usize),
    TooManyValues,
    TextTooLong,
    Limit(Limit),
    Empty,
    /// A picture, a PDF or anything else that is neither text nor a workbook.
    Binary,
    /// An office file other than XLSX, or one with a password.
    OtherOffice,
    BrokenWorkbook,
    /// Or one with a password.
    BrokenArchive,
    TooManyEntries,
    ArchiveTooLarge,
    NoJsonInArchive,
    /// The folder in which Foundry 11 and later keep a pack.
    LevelDb,
    OpenQuote {
        row: u32,
    },
    BrokenJson {
        line: usize,
        column: usize,
    },
    /// An export of ours with a field that is missing, wrong or there twice.
    BrokenExport {
        line: usize,
        field: String,
        detail: String,
    },
    /// An export of ours with a key that means nothing, given as its path.
    UnknownKey(String),
    Flaw(Flaw),
    NewerExport {
        version: u64,
    },
    /// The file is fine, but another command reads it.
    Misplaced(Content),
    /// Nothing in the file looks like what the command reads.
    Unrecognized(Content),
    NoLifepath,
    OneNameForMany,
    /// The format was understood, but every entry was skipped.
    NothingUsable(Notes),
}

/// What a file holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Characters,
    Gear,
    Campaign,
}
