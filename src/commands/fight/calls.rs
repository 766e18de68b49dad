//! The options of the commands that the panel makes controls for.

use super::page::Page;
use crate::{
    campaign::CharacterId,
    commands::{Suggestion, prelude::*},
    rules::{
        FireMode,
        armor::MAX_SP,
        movement::{LINE, Posture},
    },
    view::{Choice, Menu},
};

options! {
    pub struct Move {
        to: Option<String> = suggest(suggest::target),
        by: Option<i32> = within(LINE),
        run: bool,
        character: Vec<Unit>,
        posture: Option<Posture>,
    }

    pub struct TakeCover {
        character: Vec<Actor> = suggest(suggest::characters),
        behind: Option<String> = suggest(materials),
        sp: Option<i32> = within(0..=MAX_SP),
        covers: Option<String>,
    }

    pub struct End {
        anyway: bool,
    }

    pub struct Aim {
        character: Actor,
    }

    pub struct Map {}

    /// An attack as usual by whoever is up, with their squad.
    pub struct Attack {
        attacker: Unit = required(),
        target: Option<Vec<Target>>,
        mode: Option<FireMode>,
        melee: bool,
    }

    /// A target, a way to attack or a page of the panel, for whoever is up.
    #[derive(Default)]
    pub struct Choose {
        target: Option<Target>,
        way: Option<String>,
        page: Option<Page>,
    }
}

pub fn materials(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let found = suggest::noted(typed, &cx.tables.cover, |material| {
        t!("gear-sp", sp = material.sp.0).plain(cx.language())
    });
    let things = cx.in_sight().filter(|&(id, it)| {
        it.is_thing() && !it.body.dead && cx.fight().is_ok_and(|fight| fight.has(id))
    });
    [
        suggest::named(typed, things),
        suggest::translated(cx, found),
    ]
    .concat()
}

impl Move {
    pub fn by(ids: &[CharacterId]) -> Self {
        Self {
            to: None,
            by: None,
            run: false,
            character: ids.iter().copied().map(Unit).collect(),
            posture: None,
        }
    }
}

impl TakeCover {
    pub fn by(ids: &[CharacterId]) -> Self {
        Self {
            character: ids.iter().copied().map(Actor).collect(),
            behind: None,
            sp: None,
            covers: None,
        }
    }
}

impl Attack {
    pub fn by(who: CharacterId) -> Self {
        Self {
            attacker: Unit(who),
            target: None,
            mode: None,
            melee: false,
        }
    }

    /// As many menus as it takes to list every target by name.
    pub fn menus(&self, cx: &Context<'_>, placeholder: Text) -> Vec<Menu> {
        let choice = |&id: &CharacterId| Choice::new(&cx.campaign[id], reference(id));
        let menu = |targets: &[CharacterId]| {
            let choices = targets.iter().map(choice);
            Menu::new(placeholder.clone(), self.call(), "target", choices)
        };
        let targets = cx.campaign.targets(self.attacker.id());
        targets.chunks(suggest::MOST).map(menu).collect()
    }
}
