//! `/note add`, `list` and `remove`.

use crate::{
    campaign::{Campaign, CharacterId, Limit, Note},
    commands::{Suggestion, framework::suggestion::NOTE, prelude::*, street::read::phrase},
    rules::names,
    view::note::{self, Entry},
};
use itertools::Itertools;
use std::sync::Arc;

/// How much of a note autocomplete hands back, in characters.
const BEGINNING: usize = 50;

options! {
    pub struct Add {
        text: String,
        character: Option<Actor>,
        about: Option<String> = suggest(subjects),
        secret: bool,
        campaign: bool,
    }

    pub struct List {
        character: Option<Readable>,
        about: Option<String> = suggest(subjects),
    }

    pub struct Remove {
        text: String = suggest(beginnings),
        character: Option<Actor>,
    }
}

/// The one named, or else the caller's active one. In a fight too, since notes are no action.
fn bearer(cx: &Context<'_>, named: Option<impl Access>) -> Option<CharacterId> {
    let active = || cx.campaign.active_character(&cx.caller.user, cx.is_gm());
    named.map(Access::id).or_else(active)
}

fn notes_mut(campaign: &mut Campaign, bearer: Option<CharacterId>) -> &mut Vec<Note> {
    match bearer {
        Some(id) => &mut campaign[id].notes,
        None => Arc::make_mut(&mut campaign.notes),
    }
}

/// Those of a character's notes and the campaign's that the caller may read, numbered.
fn readable<'a>(cx: &'a Context<'_>, who: Option<CharacterId>) -> Vec<Entry<'a>> {
    let own = who.map(|id| (who, &cx.campaign[id].notes));
    let shelves = own.into_iter().chain([(None, &*cx.campaign.notes)]);
    let all = shelves.flat_map(|(bearer, notes)| {
        notes
            .iter()
            .enumerate()
            .map(move |(at, note)| (bearer, at, note))
    });
    let open = all.filter(|&(bearer, _, note)| {
        let is_open = match bearer {
            Some(id) => note.is_open_to(&cx.caller.user, cx.campaign[id].owner.as_ref()),
            None => !note.secret && !note.gm_only,
        };
        is_open || cx.is_gm()
    });
    let entry = |(number, (bearer, at, note))| Entry {
        number,
        bearer,
        at,
        note,
    };
    (1..).zip(open).map(entry).collect()
}

fn readable_so_far<'a>(cx: &'a Context<'_>) -> Vec<Entry<'a>> {
    let named = cx
        .call
        .get("character")
        .and_then(|typed| Known::named(cx, typed).ok());
    readable(cx, bearer(cx, named))
}

fn subjects(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let entries = readable_so_far(cx);
    let subjects = entries.iter().filter_map(|entry| entry.note.about.as_ref());
    suggest::as_typed(typed, suggest::named(typed, subjects))
}

fn beginning(note: &Note) -> String {
    note.text
        .chars()
        .take(BEGINNING)
        .collect::<String>()
        .trim_end()
        .to_owned()
}

fn mentions(note: &Note, typed: &str) -> bool {
    let typed = names::one_line(typed).to_lowercase();
    let mut parts = note.about.iter().chain([&note.text]);
    parts.any(|part| part.to_lowercase().contains(&typed))
}

fn beginnings(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let entries = readable_so_far(cx).into_iter();
    let fitting = entries.filter(|entry| mentions(entry.note, typed));
    let suggestion = |entry: Entry<'_>| {
        let value = beginning(entry.note);
        let label = [&value].into_iter().chain(&entry.note.about).join(NOTE);
        Suggestion { label, value }
    };
    fitting.map(suggestion).take(suggest::MOST).collect()
}

pub fn list(cx: &Context<'_>, who: Option<CharacterId>, about: Option<&str>) -> Message {
    let mut entries = readable(cx, who);
    entries.retain(|entry| about.is_none_or(|typed| mentions(entry.note, typed)));
    note::list(&entries, &cx.campaign)
}

impl Command for Add {
    const NAME: &'static str = "note add";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        if self.campaign && self.character.is_some() {
            refuse!("notes-one-place");
        }
        let who = bearer(cx, self.character).filter(|_| !self.campaign);
        if self.secret && who.is_none() {
            cx.require_gm_for(t!("notes-secret-needs-character"))?;
        }
        let text = names::one_line(&self.text);
        if text.is_empty() {
            refuse!("street-needs-words", option = Text::code("text"));
        } else if text.chars().count() > Note::MAX_LENGTH {
            refuse!(
                "option-too-long",
                option = Text::code("text"),
                most = Note::MAX_LENGTH
            );
        }
        let is_anothers =
            who.is_some_and(|id| cx.campaign[id].owner.as_ref() != Some(&cx.caller.user));
        let note = Note {
            text,
            about: phrase("about", self.about.as_deref())?,
            secret: self.secret,
            gm_only: self.secret && is_anothers,
        };
        let message = note::added(&note, who.map(|id| &cx.campaign[id]));
        let notes = notes_mut(&mut cx.campaign, who);
        notes.push(note);
        Limit::Notes.allows(notes.len())?;
        Ok(message.into())
    }
}

impl Command for List {
    const NAME: &'static str = "note list";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        Ok(list(cx, bearer(cx, self.character), self.about.as_deref()).into())
    }
}

impl Remove {
    /// By its number in the list, its beginning, or a part that only it has.
    fn find<'a>(&self, entries: &'a [Entry<'a>]) -> Result<&'a Entry<'a>, Refusal> {
        let typed = self.text.as_str();
        let tests: [&dyn Fn(&Entry<'_>) -> bool; 3] = [
            &|entry| typed.parse() == Ok(entry.number),
            &|entry| beginning(entry.note) == typed,
            &|entry| mentions(entry.note, typed),
        ];
        for test in tests {
            let found = entries.iter().filter(|entry| test(entry));
            match found
                .unique_by(|entry| (entry.bearer, entry.note))
                .at_most_one()
            {
                Ok(None) => {}
                Ok(Some(entry)) => return Ok(entry),
                Err(several) => {
                    let numbers = Text::list(several.take(10).map(|entry| entry.number));
                    refuse!("notes-ambiguous", numbers = numbers)
                }
            }
        }
        refuse!("notes-unknown")
    }
}

impl Command for Remove {
    const NAME: &'static str = "note remove";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let entries = readable(cx, bearer(cx, self.character));
        let &Entry { bearer, at, .. } = self.find(&entries)?;
        if bearer.is_none() {
            cx.require_gm_for(t!("notes-of-the-campaign"))?;
        }
        let gone = notes_mut(&mut cx.campaign, bearer).remove(at);
        Ok(note::removed(&gone, bearer.map(|id| &cx.campaign[id])).into())
    }
}
