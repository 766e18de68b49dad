//! The log, what was undone or redone, and messages that are shown again.

use super::{Language, Message, Text, t};
use crate::{
    campaign::{
        UserId,
        entity::Direction,
        journal::{Entry, LogLine},
    },
    rules::Keyword,
};
use serde_json::json;

/// A log line in the reader's language. What the GM did in private stays the GM's.
pub fn words(line: &LogLine, language: Language) -> Text {
    let stored = line.text.get(language.code()).or(line.text.values().next());
    let text = Text::Logged(stored.cloned().unwrap_or_default(), line.about.clone());
    if line.gm_only {
        Text::secret(text, t!("log-gm-only"))
    } else {
        text
    }
}

/// `page` has the newest line first.
pub fn log(page: &[LogLine], language: Language) -> Message {
    let line = |line: &LogLine| {
        let text = t!(
            "log-line",
            number = Text::code(line.seq),
            user = &line.user,
            what = words(line, language),
            undone = line.undone.is_some()
        );
        Text::join(" ", [text, Text::Time(line.at)])
    };
    let entry = |line: &LogLine| json!({ "entry": line.seq, "user": line.user, "undone": line.undone.is_some() });
    let title = if page.is_empty() {
        t!("log-empty")
    } else {
        t!("log-title")
    };
    Message::new(title)
        .lines(page.iter().rev().map(line))
        .private()
        .data(json!({ "entries": page.iter().map(entry).collect::<Vec<_>>() }))
}

/// Says which commands were undone or redone.
pub fn replayed(entries: &[&Entry], direction: Direction, language: Language) -> Message {
    // The title goes into the log, so it must not depend on who reads it.
    let public = |entry: &&Entry| match entry.line.gm_only {
        true => t!("log-gm-only"),
        false => words(&entry.line, language),
    };
    let (one, alone, several) = match direction {
        Direction::Undo => (t!("undone"), t!("undone-below"), t!("undone-several")),
        Direction::Redo => (t!("redone"), t!("redone-below"), t!("redone-several")),
    };
    // Discord shows a mention in a title as its raw id.
    let has_mention = |entry| {
        let line = public(entry).plain(language);
        line.contains("<@") || line.contains("<#")
    };
    match entries {
        [entry] if has_mention(entry) => Message::new(alone)
            .line(public(entry))
            .log(one.with("what", public(entry))),
        [entry] => Message::new(one.with("what", public(entry))),
        _ => Message::new(several.with("count", entries.len())).lines(entries.iter().map(public)),
    }
}

/// Why an undo has to wait for that of a later command.
pub fn in_the_way(later: &LogLine, gm: bool, language: Language) -> Text {
    let what = words(later, language);
    t!("undo-in-the-way", what = what, number = later.seq, gm = gm)
}

/// Why an undo has to reach back to an earlier command.
pub fn not_alone(earlier: &LogLine, gm: bool, language: Language) -> Text {
    let what = words(earlier, language);
    t!("undo-not-alone", what = what, number = earlier.seq, gm = gm)
}

/// A message again, with all its details and for one reader.
pub fn in_full(message: Message) -> Message {
    Message {
        detailed: true,
        ..message.private()
    }
}

pub fn details(message: Message, is_gm: bool) -> Message {
    let withheld = !is_gm && message.lines.iter().any(Text::has_secrets);
    in_full(message).line(withheld.then(|| t!("details-gm-only")))
}

pub fn secret_roll(roll: Message) -> Message {
    roll.private().log(t!("log-secret-roll"))
}

pub fn revealed(roll: Message) -> Message {
    roll.logged().line(t!("revealed"))
}

pub fn blind_roll(by: &UserId) -> Message {
    Message::new(t!("blind-roll"))
        .line(t!("blind-roll-by", user = by))
        .logged()
}
