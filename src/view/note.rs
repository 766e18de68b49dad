//! Notes and contacts. A note's words are never in a title, which is what the log and undo repeat.

use super::{Message, Text, t, working::bracketed};
use crate::campaign::{Campaign, Character, CharacterId, Note};
use itertools::Itertools;
use serde_json::json;

/// A note in one reader's list.
pub struct Entry<'a> {
    pub number: usize,
    /// None for the campaign's.
    pub bearer: Option<CharacterId>,
    /// Among all of its bearer's notes.
    pub at: usize,
    pub note: &'a Note,
}

/// `Dex: owes me 500 (secret)`.
pub fn words(note: &Note) -> Text {
    let about = note.about.as_ref().map(Text::bold);
    let mark = note
        .secret
        .then(|| bracketed(t!("notes-secret", gm_only = note.gm_only)));
    Text::join(
        " ",
        [
            Text::join(": ", [about.into(), Text::from(&note.text)]),
            mark.into(),
        ],
    )
}

fn news(title: Text, note: &Note, bearer: Option<&Character>) -> Message {
    let place = bearer.map_or(t!("notes-the-campaign"), Text::from);
    Message::new(title.with("name", place))
        .line(words(note))
        .private_if(note.secret || bearer.is_some_and(Character::is_npc))
}

pub fn added(note: &Note, bearer: Option<&Character>) -> Message {
    news(t!("notes-added"), note, bearer)
}

pub fn removed(note: &Note, bearer: Option<&Character>) -> Message {
    news(t!("notes-removed"), note, bearer)
}

/// Always private, so that nobody can tell whether it holds a secret.
pub fn list(entries: &[Entry<'_>], campaign: &Campaign) -> Message {
    let mut message = Message::new(t!("sheet-page-notes"));
    for (bearer, entries) in &entries.iter().chunk_by(|entry| entry.bearer) {
        let heading = bearer.map_or(t!("notes-campaign"), |id| Text::from(&campaign[id]));
        let line =
            |entry: &Entry<'_>| Text::join(" ", [Text::code(entry.number), words(entry.note)]);
        message = message.line(Text::bold(heading)).lines(entries.map(line));
    }
    let data = entries.iter().map(|Entry { number, bearer, note, .. }| {
        let character = bearer.map(|id| &campaign[id].name);
        json!({ "number": number, "character": character, "text": note.text, "about": note.about, "secret": note.secret })
    });
    message
        .line(
            entries
                .is_empty()
                .then(|| t!("notes-none", command = Text::command("note add"))),
        )
        .data(json!({ "notes": data.collect_vec() }))
        .private()
}
