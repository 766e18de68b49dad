//! For the fuzzers. Each function panics where the program breaks a promise.

use crate::{
    campaign::{Campaign, ChannelId, Character, UserId, journal::Undoer},
    commands::{self, Caller, Context, Dice, Facts, Via},
    console, dice,
    import::{self, Arrival, Document, Export, Lookup},
    rules::{
        Keyword, Stat, Tables,
        lifepath::{AGE, Book, MAX_ENTRIES},
        net::Fort,
    },
    view::{Call, Language},
};
use std::{
    io::{Cursor, Write},
    sync::{Arc, LazyLock},
};

static TABLES: LazyLock<Arc<Tables>> = LazyLock::new(|| {
    Tables::load(&|_, text| text.to_owned())
        .expect("the built-in tables")
        .into()
});

pub fn fort(bytes: &[u8]) {
    let gear: Vec<_> = TABLES.gear.iter().collect();
    if let Ok(fort) = Fort::parse(&String::from_utf8_lossy(bytes), &gear) {
        assert!(fort.is_sound());
        assert_eq!(Fort::parse(&fort.to_string(), &gear), Ok(fort));
    }
}

/// What parses can be rolled, and prints as text that means the same.
pub fn dice(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let names = |name: &str| Stat::parse(name).map(|_| 8);
    if let Ok(parsed) = dice::parse(&text, &names) {
        for rolled in parsed.roll(&mut dice::Rng::seeded(1)).unwrap_or_default() {
            assert!(!rolled.to_string().is_empty());
            let (low, high) = parsed.expr.bounds().unwrap_or((i64::MIN, i64::MAX));
            assert!((low..=high).contains(&rolled.total()));
        }
        // Printing adds spaces, which may take a text past the limit.
        let printed = parsed.expr.to_string();
        if printed.chars().count() <= dice::MAX_LENGTH {
            let again = dice::parse(&printed, &names).map(|again| again.expr.to_string());
            assert_eq!(again, Ok(printed));
        }
    }
    if let Ok(formula) = text.parse::<dice::Formula>() {
        assert_eq!(formula.to_string().parse().as_ref(), Ok(&formula));
        let total = formula.roll(&mut dice::Rng::seeded(1)).total;
        assert!((formula.min()..=formula.max()).contains(&total));
    }
}

/// A line is a call that survives being stored, or a refusal that can be put into words.
pub fn console_line(bytes: &[u8]) {
    options(bytes);
    match console::line::parse(&String::from_utf8_lossy(bytes)) {
        Ok(console::line::Line::Command(call)) => assert_eq!(Call::decode(&call.encode()), call),
        Ok(_) => {}
        Err(refusal) => {
            for &language in Language::ALL {
                assert!(!refusal.text.plain(language).is_empty());
            }
        }
    }
}

/// Imported characters make a sound campaign, and come back from their export.
pub fn characters(bytes: &[u8]) {
    let Some(cast) = read_characters(bytes) else {
        return;
    };
    let mut campaign = Campaign::default();
    for character in &cast {
        campaign.add(character.clone()).expect("a free name");
    }
    campaign.verify().expect("a sound campaign");
    let csv = import::characters_as_csv(&cast, &Lookup::new(&campaign, &TABLES), b',');
    // A spreadsheet holds less than a sheet, but must not break.
    read_characters(&csv);
    let json = Export::Characters(cast.clone())
        .to_json()
        .expect("a small export");
    assert_eq!(read_characters(&json), Some(cast));
}

fn read_characters(bytes: &[u8]) -> Option<Vec<Character>> {
    let arrival = Arrival {
        user: &UserId("gm".into()),
        is_gm: true,
        npc: None,
        name: None,
    };
    let imported = import::characters(
        &Document::open(bytes).ok()?,
        arrival,
        &Campaign::default(),
        &TABLES,
    );
    Some(imported.ok()?.taken)
}

/// Imported items make a sound catalogue, which comes back from an export. Lifepath tables that
/// pass their check can be rolled on.
pub fn catalog(bytes: &[u8]) {
    let packed = match bytes {
        [b'<', ..] => Some(zipped(&WORKBOOK, bytes)),
        [0, rest @ ..] => Some(zipped(&["guns/a.json", "b.db", "c.txt"], rest)),
        _ => None,
    };
    let mut campaign = Campaign::default();
    let document = Document::open(packed.as_deref().unwrap_or(bytes));
    if let Ok(Ok(own)) = document
        .as_ref()
        .map(|it| import::lifepath_tables(it, &TABLES))
    {
        let book = Book::new(own.iter().chain(&TABLES.lifepath));
        if book.check().is_ok() {
            assert!(book.roll(*AGE.end(), &mut dice::Rng::seeded(1)).len() <= MAX_ENTRIES);
        }
    }
    let Ok(imported) = document.and_then(|file| import::items(&file, &campaign, &TABLES)) else {
        return;
    };
    for item in imported.taken {
        campaign.stock(item).expect("room for it");
    }
    comes_back(&campaign);
}

/// What is typed as an effect or as a thing is refused, or leaves a sound campaign.
fn options(bytes: &[u8]) {
    const LINES: [&str; 6] = [
        "/effect add name:Odd changes:",
        "/effect add name:Blind until:",
        "/catalog implant item:Odd changes:",
        "/gear add item:",
        "/character edit stats:",
        "/character edit skills:",
    ];
    static KIT: LazyLock<Campaign> = LazyLock::new(|| {
        let mut campaign = Campaign::default();
        campaign.bookkeeping.founded = true;
        play("/character create name:Kit", &campaign).expect("a character")
    });
    let Some((&first, rest)) = bytes.split_first() else {
        return;
    };
    let line = LINES[usize::from(first) % LINES.len()].to_owned() + &String::from_utf8_lossy(rest);
    if let Some(campaign) = play(&line, &KIT) {
        campaign.verify().expect("a sound campaign");
    }
}

/// Whatever campaign is let in comes back from its own export, and can be played.
pub fn campaign(bytes: &[u8]) {
    const LINES: [&str; 16] = [
        "/character show name:#2",
        "/shoot attacker:#1 target:#2",
        "/shoot attacker:#2 target:#1 mode:auto",
        "/melee attacker:#1 target:#2",
        "/check skill:Awareness character:#1",
        "/fight next",
        "/fight show",
        "/treat patient:#2 medic:#1",
        "/license show character:#1",
        "/license check character:#1",
        "/gun list character:#1",
        "/money character:#1",
        "/me show",
        "/calendar advance days:400",
        "/heal character:#1",
        "/character delete name:#2",
    ];
    let Ok(mut campaign) = read_campaign(bytes) else {
        return;
    };
    comes_back(&campaign);
    campaign.bookkeeping.founded = true;
    for line in LINES {
        campaign = play(line, &campaign).unwrap_or(campaign);
    }
}

/// The campaign after the GM's command, unless that is refused.
fn play(line: &str, campaign: &Campaign) -> Option<Campaign> {
    let Ok(console::line::Line::Command(call)) = console::line::parse(line) else {
        return None;
    };
    let user = UserId("gm".into());
    let caller = Caller {
        default_gm: Some(user.clone()),
        user,
        server: None,
        channel: ChannelId("here".into()),
        parent: None,
        manages_server: false,
        guest: false,
        language: Language::En,
        scripted: true,
    };
    let mut cx = Context {
        campaign: campaign.clone(),
        id: None,
        seq: 1,
        tables: &TABLES,
        caller: &caller,
        call: &call,
        via: Via::Command,
        upload: None,
        facts: &Facts::default(),
        dice: Dice::seeded(1),
        undoer: Undoer::Caller,
        store_action: None,
        supposing: false,
        rolled: Vec::new(),
    };
    commands::execute(commands::spec(&call.name)?, &mut cx).ok()?;
    Some(cx.campaign)
}

fn read_campaign(bytes: &[u8]) -> Result<Campaign, import::Error> {
    let restored = import::campaign(
        &Document::open(bytes)?,
        &Campaign::default(),
        &ChannelId("here".into()),
    )?;
    Ok(restored.campaign)
}

fn comes_back(campaign: &Campaign) {
    let json = Export::of_campaign(campaign)
        .to_json()
        .expect("a small export");
    assert_eq!(read_campaign(&json).as_ref(), Ok(campaign));
}

const WORKBOOK: [&str; 7] = [
    "xl/worksheets/sheet1.xml",
    "xl/sharedStrings.xml",
    "xl/styles.xml",
    "xl/workbook.xml",
    "xl/_rels/workbook.xml.rels",
    "_rels/.rels",
    "[Content_Types].xml",
];

/// Packs these files, whose contents are divided by NUL. Mutating a whole archive would only
/// ever break its checksums.
fn zipped(paths: &[&str], bytes: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let contents = bytes
        .split(|&byte| byte == 0)
        .chain(std::iter::repeat(&[][..]));
    for (name, content) in paths.iter().zip(contents) {
        archive.start_file(name, stored).expect("a new part");
        archive.write_all(content).expect("room in memory");
    }
    archive.finish().expect("room in memory").into_inner()
}
