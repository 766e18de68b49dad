//! A lifepath in words.

use crate::{
    campaign::{Character, Note},
    rules::{
        Keyword, Stat,
        lifepath::{self, BadTable, Book, Entry, MAX_ROLLS, Row, Table},
        names,
        street::Eurobucks,
    },
    view::{Language, Message, Refusal, Text, Tone, t},
};
use itertools::Itertools;
use serde_json::json;

/// The tables, as they read in one language. They hold their own translations, since a group
/// writes its own.
pub struct Telling<'a> {
    pub book: &'a Book<'a>,
    pub language: Language,
}

impl Telling<'_> {
    fn own<'a>(&self, text: &'a str, german: &'a Option<String>) -> &'a str {
        let german = german.as_deref().filter(|_| self.language == Language::De);
        german.unwrap_or(text)
    }

    pub fn text<'a>(&self, row: &'a Row) -> &'a str {
        self.own(&row.text, &row.de)
    }

    fn title(&self, entry: &Entry) -> Text {
        let table = self.book.table(&entry.table);
        table.map(|it| self.own(&it.name, &it.de)).into()
    }

    fn words(&self, entry: &Entry) -> String {
        let Some(row) = self.book.row(entry) else {
            return String::new();
        };
        let number = entry
            .rolled
            .map(|it| i64::from(it) * i64::from(row.factor()));
        number.map_or(self.text(row).into(), |it| {
            self.text(row).replace('#', &it.to_string())
        })
    }

    pub fn heading(&self, first: &Entry) -> Text {
        first
            .age
            .map_or_else(|| self.title(first), |age| t!("lifepath-age", age = age))
    }

    pub fn entry_label(&self, entry: &Entry) -> Text {
        let words = Some(self.words(entry)).filter(|it| !it.is_empty());
        Text::join(": ", [self.title(entry), words.into()])
    }

    /// A row that only leads on goes by where it leads.
    pub fn row_label(&self, row: &Row) -> Text {
        let further = row.then.first().and_then(|name| self.book.table(name));
        let text = match self.text(row) {
            "" => further.map_or("…", |it| self.own(&it.name, &it.de)),
            text => text,
        };
        let dice = row
            .dice
            .as_ref()
            .map(|it| Text::dice(it).plain(self.language));
        let text = dice.map_or(text.into(), |dice| match row.factor() {
            1 => text.replace('#', &dice),
            factor => text.replace('#', &format!("{dice} × {factor}")),
        });
        Text::join(" · ", [Text::shown(&row.roll), text.into()])
    }

    /// A part's own words, and then each contact with the words that follow from them.
    fn passages(&self, part: &[Entry]) -> Vec<(Option<String>, Vec<String>)> {
        let (mut passages, mut contact_depth) = (vec![(None, Vec::new())], None);
        for entry in part {
            contact_depth.take_if(|depth| entry.depth <= *depth);
            let words = self.words(entry);
            if self.book.row(entry).is_some_and(|row| row.contact) {
                contact_depth = Some(entry.depth);
                passages.push((Some(words), Vec::new()));
            } else if !words.is_empty() {
                let at = contact_depth.map_or(0, |_| passages.len() - 1);
                passages[at].1.push(words);
            }
        }
        passages.retain(|(contact, words)| contact.is_some() || !words.is_empty());
        passages
    }

    fn line(&self, part: &[Entry]) -> Option<Text> {
        let passages = self.passages(part).into_iter();
        let told = passages.map(|(contact, words)| match contact {
            Some(contact) if words.is_empty() => contact,
            Some(contact) => format!("{contact} ({})", words.join(", ")),
            None => words.join("; "),
        });
        let told = Some(told.format("; ").to_string()).filter(|it| !it.is_empty())?;
        Some(Text::join(
            ": ",
            [Text::bold(self.heading(&part[0])), told.into()],
        ))
    }

    pub fn notes(&self, entries: &[Entry]) -> Vec<Note> {
        let mut notes = Vec::new();
        for part in lifepath::parts(entries) {
            let heading = self.heading(&part[0]).plain(self.language);
            for (contact, words) in self.passages(part) {
                let (about, words) = match contact.and_then(|it| names::tidy(&it).ok()) {
                    Some(contact) => (Some(contact), [vec![heading.clone()], words].concat()),
                    None => (names::tidy(&heading).ok(), words),
                };
                let letters = words.join("; ").chars().collect_vec();
                let texts = letters.chunks(Note::MAX_LENGTH).map(String::from_iter);
                let texts = texts
                    .map(|it| names::one_line(&it))
                    .filter(|it| !it.is_empty());
                notes.extend(texts.map(|text| Note {
                    text,
                    about: about.clone(),
                    ..Note::default()
                }));
            }
        }
        notes
    }

    /// `before` and `after` are the sheet without and with its results.
    pub fn draft(&self, entries: &[Entry], before: &Character, after: &Character) -> Message {
        Message::new(t!("lifepath-draft", name = before, age = after.age))
            .line(results(before, after))
            .lines(lifepath::parts(entries).map(|part| self.line(part)))
            .line(Text::small(t!("lifepath-hint")))
            .private()
            .data(json!({ "age": after.age, "accepted": false }))
    }
}

fn results(before: &Character, after: &Character) -> Text {
    let stats = Stat::ALL
        .iter()
        .filter(|&&it| before.stats[it] != after.stats[it]);
    let stats = stats.map(|&it| [it.into(), Text::signed(after.stats[it] - before.stats[it])]);
    let skills = after.skills.iter();
    let skills = skills.filter(|&(name, &level)| before.natural_skill(name) != level);
    let skills = skills.map(|(name, &level)| [Text::name(name), level.into()]);
    let some = |amount: Eurobucks| Some(amount).filter(|&it| it > Eurobucks::ZERO);
    let money = some(after.money.above(before.money)).map(Text::from);
    let debt = some(after.upkeep.debt.above(before.upkeep.debt));
    let debt = debt.map(|debt| t!("lifepath-debt", amount = debt));
    let changes = stats.chain(skills).map(|pair| Text::join(" ", pair));
    let all = changes.chain(money).chain(debt).collect_vec();
    (!all.is_empty())
        .then(|| t!("lifepath-results", results = Text::list(all)))
        .into()
}

pub fn accepted(before: &Character, after: &Character) -> Message {
    let notes = after.notes.len() - before.notes.len();
    Message::new(t!("lifepath-accepted", name = after, age = after.age))
        .line(results(before, after))
        .line(t!(
            "lifepath-noted",
            count = notes,
            command = Text::command("note list")
        ))
        .tone(Tone::Good)
        .private()
        .data(json!({ "age": after.age, "accepted": true }))
}

pub fn tables(own: &[Table], file: Vec<u8>) -> Message {
    Message::new(t!("lifepath-tables"))
        .line(own_tables(own))
        .line(t!("lifepath-tables-hint"))
        .file("lifepath.csv", file)
        .private()
}

pub fn tables_changed(own: &[Table]) -> Message {
    let names = own.iter().map(|it| &it.name).collect_vec();
    Message::new(t!("lifepath-tables-changed"))
        .line(own_tables(own))
        .tone(Tone::Good)
        .data(json!({ "tables": names }))
}

fn own_tables(own: &[Table]) -> Text {
    let names = Text::list(own.iter().map(|it| &it.name));
    t!("lifepath-own-tables", count = own.len(), names = names)
}

impl From<BadTable> for Refusal {
    fn from(bad: BadTable) -> Self {
        Self::from(match bad {
            BadTable::Gap(table, face) => t!("lifepath-gap", table = table, face = face),
            BadTable::Overlap(table, face) => t!("lifepath-overlap", table = table, face = face),
            BadTable::Unknown(table) => t!("lifepath-unknown", table = table),
            BadTable::Loop(table) => t!("lifepath-loop", table = table),
            BadTable::TooManyRolls(table) => {
                t!("lifepath-too-many-rolls", table = table, most = MAX_ROLLS)
            }
        })
    }
}
