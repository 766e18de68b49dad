//! What an import guessed and left out, in words.

use crate::{
    import::{
        note::{Guess, Notes, Omission, Origin, Remark, Skip},
        value::{BadValue, Expected, Value},
    },
    rules::{
        armor::LayerError,
        names::{self, Miss},
        stats,
    },
    view::{Language, Message, Text, Tone, gear, t},
};
use serde_json::json;

/// How many remarks, and how many names in one of them, a message shows.
const LINES: usize = 8;
const NAMES: usize = 10;

/// Puts the counts and the notes at the top of a reply, the gravest first. If they are many, the
/// whole report goes with it as a file.
pub fn report(message: Message, taken: &[&str], notes: &Notes, language: Language) -> Message {
    // Notes on the only entry need not name it.
    let alone = taken.len() == 1
        && notes.skipped == 0
        && notes.list.iter().all(|(origin, _)| origin.sheet.is_none());
    let counts = sorts(notes).filter(|(_, sort)| !sort.is_empty());
    let counts = counts.map(|(title, sort)| Text::join(": ", [title, sort.len().into()]));
    let counts = (!alone || notes.list.len() > LINES).then(|| Text::join(" · ", counts));
    let message = message
        .lead(sections(notes, alone, LINES, NAMES))
        .lead(counts)
        .data(data(taken, notes))
        .tone(if notes.skipped > 0 {
            Tone::Warning
        } else {
            Tone::Good
        });
    let is_long = |(_, remark): &(_, Remark)| match remark {
        Remark::Omission(
            Omission::Untracked(names) | Omission::Columns(names) | Omission::Files(names),
        )
        | Remark::Guess(Guess::UnknownImplants(names)) => names.len() > NAMES,
        _ => false,
    };
    if taken.len() <= NAMES && notes.list.len() <= LINES && !notes.list.iter().any(is_long) {
        return message;
    }
    let whole = Text::lines([
        sections(notes, alone, usize::MAX, usize::MAX),
        t!("import-taken"),
        Text::list(taken.iter().copied()),
    ]);
    message.line(t!("import-report-attached")).file(
        "import-report.txt",
        (whole.plain(language) + "\n").into_bytes(),
    )
}

pub fn in_brief(notes: &Notes) -> Text {
    sections(notes, false, LINES, NAMES)
}

/// The first of some names, and how many more there are.
pub fn some_of(names: &[impl AsRef<str>]) -> Text {
    first(names, NAMES)
}

fn first(names: &[impl AsRef<str>], most: usize) -> Text {
    let shown = Text::list(names.iter().take(most).map(AsRef::as_ref));
    Text::join(" ", [shown, more(names.len().saturating_sub(most))])
}

fn more(count: usize) -> Text {
    (count > 0).then(|| t!("import-more", count = count)).into()
}

fn sorts(notes: &Notes) -> impl Iterator<Item = (Text, Vec<&(Origin, Remark)>)> {
    let of = |test: fn(&Remark) -> bool| {
        notes
            .list
            .iter()
            .filter(|(_, remark)| test(remark))
            .collect()
    };
    [
        (
            t!("import-skipped"),
            of(|remark| matches!(remark, Remark::Skip(_))),
        ),
        (
            t!("import-left-out"),
            of(|remark| matches!(remark, Remark::Omission(_))),
        ),
        (
            t!("import-guessed"),
            of(|remark| matches!(remark, Remark::Guess(_))),
        ),
    ]
    .into_iter()
}

fn sections(notes: &Notes, alone: bool, lines: usize, names: usize) -> Text {
    let line = |(origin, remark): &&(Origin, Remark)| {
        Text::join(
            " ",
            [
                Text::raw("•"),
                Text::join(": ", [place(origin, alone), words(remark, names)]),
            ],
        )
    };
    let (mut left, mut sections) = (lines, Vec::new());
    for (title, sort) in sorts(notes).filter(|(_, sort)| !sort.is_empty()) {
        let shown = sort.len().min(left);
        sections.extend((shown > 0).then(|| Text::bold(title)));
        sections.extend(sort[..shown].iter().map(line));
        left -= shown;
    }
    sections.push(more(
        notes.list.len().saturating_sub(lines) + notes.unlisted,
    ));
    Text::lines(sections)
}

fn place(origin: &Origin, alone: bool) -> Text {
    if alone {
        return Text::EMPTY;
    }
    let row = origin.row.map(|row| t!("import-row", row = row));
    Text::list([
        Text::from(origin.sheet.as_ref()),
        row.into(),
        (!origin.name.is_empty()).then_some(&origin.name).into(),
    ])
}

fn words(remark: &Remark, names: usize) -> Text {
    match remark {
        Remark::Guess(what) => guess(what, names),
        Remark::Omission(what) => omission(what, names),
        Remark::Skip(why) => skip(why),
    }
}

fn guess(guess: &Guess, names: usize) -> Text {
    match guess {
        Guess::Matched { typed, name } => t!("guess-matched", typed = typed, name = name),
        Guess::Kind { item, kind } => t!("guess-kind", item = item, kind = *kind),
        Guess::Typical {
            item,
            shots,
            rof,
            range,
        } => {
            let numbers = Text::list([
                shots.map(|shots| t!("catalog-shots", shots = shots)),
                rof.map(|rof| t!("gear-rof", rof = rof)),
                range.map(|metres| t!("gear-range", metres = metres)),
            ]);
            t!("guess-typical", item = item, numbers = numbers)
        }
        Guess::Read { value, taken } => t!(
            "guess-read",
            field = field(value),
            text = &value.text,
            taken = taken
        ),
        Guess::Blast { item, metres } => t!("guess-blast", item = item, metres = *metres),
        Guess::Like {
            item,
            like: Some(like),
        } => t!("guess-like", item = item, like = Text::name(like)),
        Guess::Like { item, like: None } => t!("guess-utility", item = item),
        Guess::Mono { item } => t!("guess-mono", item = item),
        Guess::UnknownImplants(items) => t!("guess-unknown-implants", items = first(items, names)),
        Guess::NoLoss => t!("guess-no-loss"),
        Guess::OnTop(stats) => t!("guess-on-top", stats = Text::list(stats.iter().copied())),
        Guess::Socket => t!("guess-socket"),
        Guess::Coverage { item, covers } => t!(
            "guess-coverage",
            item = item,
            covers = gear::coverage(*covers)
        ),
        Guess::Hard { item } => t!("guess-hard", item = item),
        Guess::ArmorOrder => t!("guess-armor-order"),
        Guess::AverageStats(missing) => t!(
            "guess-average",
            stats = Text::list(missing.iter().copied()),
            value = stats::AVERAGE
        ),
        Guess::ModifiedStats(stats) => {
            t!("guess-modified", stats = Text::list(stats.iter().copied()))
        }
        Guess::Unnamed(name) => t!("guess-unnamed", name = name),
        Guess::OwnInsteadOfNpc => t!("guess-own"),
    }
}

fn omission(omission: &Omission, names: usize) -> Text {
    match omission {
        Omission::Columns(headers) => t!("omitted-columns", headers = first(headers, names)),
        Omission::Sheet => t!("omitted-sheet"),
        Omission::Value(bad) => value(bad),
        Omission::Text(text) => t!("omitted-text", text = text),
        Omission::Part { value, left } if *left == value.text => {
            t!("omitted-value", field = field(value), text = left)
        }
        Omission::Part { value, left } => t!(
            "omitted-part",
            field = field(value),
            text = &value.text,
            left = left
        ),
        Omission::OddDamage { item, text } => t!("omitted-odd-damage", item = item, text = text),
        Omission::Files(files) => t!("omitted-files", files = first(files, names)),
        Omission::Untracked(things) => t!("omitted-untracked", things = first(things, names)),
        Omission::Gear(miss) => unknown(miss, t!("omitted-gear")),
        Omission::Skill(miss) => unknown(miss, t!("omitted-skill")),
        Omission::Item { item, why } => Text::join(": ", [Text::from(item), skip(why)]),
        Omission::NotWorn {
            item,
            why: LayerError::TooMany(at),
        } => t!("omitted-fourth-layer", item = item, location = *at),
        Omission::NotWorn {
            item,
            why: LayerError::SecondHard(at),
        } => t!("omitted-second-hard", item = item, location = *at),
        Omission::NoRoom(item) => t!("omitted-no-room", item = item),
        Omission::Licenses => t!("omitted-licenses"),
    }
}

pub fn unknown(miss: &Miss, message: Text) -> Text {
    match miss {
        Miss::Unknown { typed, similar } => {
            let guess =
                (!similar.is_empty()).then(|| t!("did-you-mean", names = Text::list(similar)));
            Text::join(" ", [message.with("typed", typed), guess.into()])
        }
        Miss::Ambiguous { typed, matches } => {
            t!("ambiguous", typed = typed, names = Text::list(matches))
        }
    }
}

fn skip(why: &Skip) -> Text {
    match why {
        Skip::Value(bad) => value(bad),
        Skip::NoName => t!("skipped-no-name"),
        Skip::Chip => t!("skipped-chip"),
        Skip::NoSp => t!("skipped-no-sp"),
        Skip::NoDamageOrSp => t!("skipped-no-damage-or-sp"),
        Skip::NoNumbers => t!("skipped-no-numbers"),
        Skip::Totals => t!("skipped-totals"),
        Skip::ExtraCells => t!("skipped-extra-cells"),
        Skip::BrokenJson => t!("skipped-broken-json"),
        Skip::StatTwice(stat) => t!("sheet-twice", name = *stat),
        Skip::Flaw(flaw) => t!(
            "skipped-flaw",
            subject = &flaw.subject,
            field = Text::code(flaw.field)
        ),
        Skip::Repeated => t!("skipped-repeated"),
        Skip::Taken => t!("skipped-taken"),
    }
}

/// What the file calls a value, and where it stands.
fn field(value: &Value) -> Text {
    let cell = value
        .cell
        .map(|cell| t!("import-cell", cell = Text::shown(cell)));
    Text::join(" ", [Text::from(&value.label), cell.into()])
}

fn value(bad: &BadValue) -> Text {
    let expected = match &bad.expected {
        Expected::Whole(range) => t!("expected-whole", min = *range.start(), max = *range.end()),
        Expected::Shorter(most) => t!("expected-shorter", most = *most),
        Expected::Name => t!("expected-name", most = names::MAX_LENGTH),
        Expected::Damage => t!("expected-damage"),
        Expected::Money => t!("expected-money"),
        Expected::Caliber => t!("expected-caliber"),
        Expected::Ammo => t!("expected-ammo"),
        Expected::Reliability => t!("expected-reliability"),
        Expected::Conceal => t!("expected-conceal"),
        Expected::Coverage => t!("expected-coverage"),
        Expected::YesOrNo => t!("expected-yes-or-no"),
        Expected::Stats => t!("expected-stats"),
        Expected::Skill => t!("expected-skill"),
        Expected::DamageKind => t!("expected-damage-kind"),
        Expected::Edge => t!("expected-edge"),
        Expected::Faces => t!("expected-faces"),
        Expected::Humanity => t!("expected-humanity"),
        Expected::Surgery => t!("expected-surgery"),
        Expected::Weight => t!("expected-weight"),
        Expected::Role => t!("expected-role"),
    };
    let date = (bad.value.cell.is_some() && bad.value.looks_like_date()).then(|| t!("import-date"));
    Text::join(
        " ",
        [
            t!(
                "import-bad-value",
                field = field(&bad.value),
                text = &bad.value.text,
                expected = expected
            ),
            date.into(),
        ],
    )
}

/// For `--json`.
fn data(taken: &[&str], notes: &Notes) -> serde_json::Value {
    let skipped = notes
        .list
        .iter()
        .filter(|(_, remark)| matches!(remark, Remark::Skip(_)));
    let skipped: Vec<_> = skipped
        .map(|(origin, _)| json!({ "name": origin.name, "row": origin.row }))
        .collect();
    json!({ "imported": taken, "skipped": skipped })
}
