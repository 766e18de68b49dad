//! `/life path`, and `/life tables` for a group's own.

use crate::{
    campaign::{CharacterId, Inspect, Limit},
    commands::{Upload, Via, prelude::*, street::act::act},
    dice::Source as _,
    import::{self, Document},
    rules::{
        lifepath::{self, AGE, Entry, Lifepath},
        names,
    },
    view::{
        Call, Choice, Menu, Source,
        life::path::{self, Telling},
    },
};
use itertools::Itertools;
use std::sync::Arc;

options! {
    pub struct Path {
        character: Actor,
        age: Option<i32> = within(AGE),
        again: bool,
    }

    /// One menu after the other: a part of the draft, one of its rolls, and a face for that.
    pub struct Choose {
        character: Actor = required(),
        part: i32 = within(0..=99),
        entry: Option<i32> = within(0..=99),
        face: Option<i32>,
    }

    pub struct Accept {
        character: Actor = required(),
    }

    pub struct ReplaceTables {
        file: Option<Upload>,
        reset: bool = gm_only(),
    }
}

impl Path {
    pub fn of(who: CharacterId) -> Self {
        Self {
            character: Actor(who),
            age: None,
            again: false,
        }
    }
}

/// A lifepath changes the sheet, so it takes what building or editing it does.
fn may_change(cx: &Context<'_>, who: CharacterId) -> Result<(), Abort> {
    cx.campaign.alive(who)?;
    if Buildable::check(cx, who).is_err() {
        Editable::check(cx, who)?;
    }
    if cx.campaign[who].lifepath == Lifepath::Accepted {
        refuse!("lifepath-only-once", name = &cx.campaign[who]);
    }
    Ok(())
}

fn draft(cx: &Context<'_>, who: CharacterId) -> Result<(i32, Vec<Entry>), Abort> {
    may_change(cx, who)?;
    match &cx.campaign[who].lifepath {
        Lifepath::Draft { age, entries } => Ok((*age, entries.clone())),
        _ => refuse!("lifepath-stale"),
    }
}

fn apply(cx: &mut Context<'_>, who: CharacterId) -> Result<(), Abort> {
    let ((age, entries), before) = (draft(cx, who)?, cx.campaign.clone());
    let (book, language) = (&before.lifepath_book(cx.tables), cx.language());
    act(cx, |scene| scene.campaign.live(who, &entries, book))?;
    let character = &mut cx.campaign[who];
    (character.age, character.lifepath) = (age, Lifepath::Accepted);
    character
        .notes
        .extend(Telling { book, language }.notes(&entries));
    Ok(Limit::Notes.allows(character.notes.len())?)
}

/// The draft, with a menu for each thing that has been picked and one more.
fn show(
    cx: &mut Context<'_>,
    who: CharacterId,
    part: Option<usize>,
    entry: Option<usize>,
) -> Handled {
    let ((age, entries), campaign) = (draft(cx, who)?, cx.campaign.clone());
    apply(cx, who)?;
    let supposed = std::mem::replace(&mut cx.campaign, campaign.clone());
    let (book, language) = (&campaign.lifepath_book(cx.tables), cx.language());
    let telling = Telling { book, language };
    let menu = |placeholder, call, option, picked, choices: Vec<(usize, Text)>| {
        let choices = choices.into_iter().map(|(at, label)| Choice {
            chosen: picked == Some(at),
            ..Choice::new(label, at)
        });
        Menu::new(placeholder, call, option, choices.take(suggest::MOST))
    };
    let call = Call::new(Choose::NAME).with("character", reference(who));
    let parts = lifepath::parts(&entries).collect_vec();
    let headings = parts.iter().map(|it| telling.heading(&it[0])).enumerate();
    let mut menus = vec![menu(
        t!("lifepath-pick-part"),
        call.clone(),
        "part",
        part,
        headings.collect(),
    )];
    if let Some((at, rolls)) = part.and_then(|at| Some((at, parts.get(at)?))) {
        let call = call.with("part", at);
        let rows = |it: &Entry| book.table(&it.table).map_or(&[][..], |table| &table.rows);
        let open = rolls
            .iter()
            .enumerate()
            .filter(|(_, it)| rows(it).len() > 1);
        let open = open.map(|(at, it)| (at, telling.entry_label(it))).collect();
        menus.push(menu(
            t!("lifepath-pick-entry"),
            call.clone(),
            "entry",
            entry,
            open,
        ));
        if let Some((at, roll)) = entry.and_then(|at| Some((at, rolls.get(at)?))) {
            let faces = rows(roll).iter();
            let faces = faces.map(|row| (row.roll.first as usize, telling.row_label(row)));
            let call = call.with("entry", at);
            menus.push(menu(
                t!("lifepath-pick-row"),
                call,
                "face",
                None,
                faces.collect(),
            ));
        }
    }
    menus.retain(|menu| !menu.choices.is_empty());
    let (character, age, again) = (Actor(who), Some(age), true);
    let message = telling.draft(&entries, &campaign[who], &supposed[who]);
    let is_own_control = cx.via == Via::Press && (part.is_some() || cx.call.get("again").is_some());
    Ok(Message { menus, ..message }
        .button(
            Accept { character }
                .button(t!("lifepath-button-accept"))
                .primary(),
        )
        .button(
            Path {
                character,
                age,
                again,
            }
            .button(t!("lifepath-button-again")),
        )
        .source(if is_own_control {
            Source::Replace
        } else {
            Source::Keep
        })
        .into())
}

impl Command for Path {
    const NAME: &'static str = "life path";
    const WHO: Who = Who::Owner;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        may_change(cx, who)?;
        if self.again || self.age.is_some() || cx.campaign[who].lifepath == Lifepath::Unrolled {
            let age = self
                .age
                .unwrap_or_else(|| AGE.start() + cx.dice.d(6) + cx.dice.d(6));
            let entries = cx.campaign.lifepath_book(cx.tables).roll(age, &mut cx.dice);
            cx.campaign[who].lifepath = Lifepath::Draft { age, entries };
        }
        show(cx, who, None, None)
    }
}

impl Command for Choose {
    const NAME: &'static str = "lifepath-choose";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        let (part, entry) = (self.part as usize, self.entry.map(|it| it as usize));
        let Some((entry, face)) = entry.zip(self.face) else {
            return show(cx, who, Some(part), entry);
        };
        let (age, mut entries) = draft(cx, who)?;
        let book = cx.campaign.lifepath_book(cx.tables);
        let earlier = lifepath::parts(&entries).take(part).flatten().count();
        let chosen = lifepath::parts(&entries)
            .nth(part)
            .and_then(|it| it.get(entry));
        let chosen = chosen.map(|it| Entry { face, ..it.clone() });
        if chosen.is_none_or(|it| book.row(&it).is_none()) {
            refuse!("lifepath-stale");
        }
        book.choose(&mut entries, earlier + entry, face, &mut cx.dice);
        let lifepath = Lifepath::Draft { age, entries };
        cx.campaign[who].lifepath = lifepath;
        show(cx, who, Some(part), None)
    }
}

impl Command for Accept {
    const NAME: &'static str = "lifepath-accept";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        let before = cx.campaign[who].clone();
        apply(cx, who)?;
        Ok(path::accepted(&before, &cx.campaign[who])
            .source(Source::Replace)
            .into())
    }
}

impl Command for ReplaceTables {
    const NAME: &'static str = "life tables";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        if self.file.is_none() && !self.reset {
            let (book, language) = (&cx.campaign.lifepath_book(cx.tables), cx.language());
            let telling = Telling { book, language };
            let text = |row: &lifepath::Row| telling.text(row).to_owned();
            let file = import::lifepath_as_csv(book.tables(), text, language.separator());
            return Ok(path::tables(&cx.campaign.lifepath, file).into());
        }
        cx.require_gm_for(t!("lifepath-tables-need-gm"))?;
        let mut own = match &self.file {
            Some(file) => import::lifepath_tables(&Document::open(&file.bytes)?, cx.tables)?,
            None => Vec::new(),
        };
        let kept = cx.campaign.lifepath.iter().filter(|_| !self.reset);
        own.extend(kept.cloned());
        let own = own
            .into_iter()
            .unique_by(|it| names::fold(&it.name))
            .collect_vec();
        Inspect("lifepath").lifepath_tables(&own)?;
        cx.campaign.lifepath = Arc::new(own);
        cx.campaign
            .lifepath_book(cx.tables)
            .check()
            .map_err(Refusal::from)?;
        Ok(path::tables_changed(&cx.campaign.lifepath).into())
    }
}
