//! `/object`.

use super::set::{self, Figures};
use crate::{
    campaign::Character,
    commands::{Suggestion, Via, prelude::*},
    rules::{
        names,
        object::{Door, Kind},
    },
    view::Sought,
};

options! {
    pub struct Add {
        kind: String = suggest(kinds),
        name: Option<String>,
        door: Option<Door>,
        ..figures: Figures,
    }

    pub struct Set {
        name: Thing,
        door: Option<Door>,
        ..figures: Figures,
    }

    pub struct Open {
        name: Thing,
        shut: bool,
        character: Option<Actor>,
    }

    pub struct Show {
        name: Option<Thing>,
    }

    pub struct Remove {
        name: Vec<Thing>,
    }
}

fn kinds(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let found = suggest::noted(typed, &cx.tables.objects, |it| {
        t!("rig-structure", sp = it.sp.0, sdp = it.sdp).plain(cx.language())
    });
    suggest::translated(cx, found)
}

fn set_door(cx: &mut Context<'_>, Thing(id): Thing, state: Option<Door>) -> Result<(), Refusal> {
    match state {
        Some(_) if !cx.campaign[id].is(Kind::Door) => {
            refuse!("hindrance-no_door", name = &cx.campaign[id])
        }
        Some(state) => cx.campaign.set_door(id, state),
        None => {}
    }
    Ok(())
}

impl Command for Add {
    const NAME: &'static str = "object add";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let row = names::find(&self.kind, &cx.tables.objects)
            .map_err(|miss| view::miss(miss, Sought::Object))?;
        let weapon = row
            .weapon
            .as_deref()
            .map(|name| lookup::catalog_weapon(cx, name))
            .transpose()?;
        let object = Character {
            name: cx.language().name(&row.name).into(),
            ..Character::object(row, weapon)
        };
        let id = cx.campaign.add_thing(object, self.name.as_deref())?;
        self.figures.apply(cx, id, true)?;
        set_door(cx, Thing(id), self.door)?;
        let events = set::bring_on(cx, id)?;
        let message = view::things::added(id, true, &cx.campaign);
        Ok(view::tracker::announce(message, &events, &cx.campaign).into())
    }
}

impl Command for Set {
    const NAME: &'static str = "object set";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Thing(id) = self.name;
        if self.door.is_none() && self.figures == Figures::default() {
            refuse!("thing-set-example");
        }
        self.figures.apply(cx, id, false)?;
        set_door(cx, self.name, self.door)?;
        let events = self.figures.at.map(|_| set::bring_on(cx, id)).transpose()?;
        let message = view::things::changed(id, &cx.campaign);
        Ok(view::tracker::announce(message, &events.unwrap_or_default(), &cx.campaign).into())
    }
}

impl Command for Open {
    const NAME: &'static str = "object open";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        // What the GM types with no character is a ruling.
        if self.character.is_some() || !cx.is_gm() || cx.via == Via::Press {
            let Actor(who) = self.character.map_or_else(|| Actor::usual(cx), Ok)?;
            cx.campaign.may_open(who, self.name.id())?;
        }
        let state = if self.shut { Door::Shut } else { Door::Open };
        set_door(cx, self.name, Some(state))?;
        Ok(view::things::door(&cx.campaign[self.name.id()], state).into())
    }
}

impl Command for Show {
    const NAME: &'static str = "object show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        set::show(cx, self.name, |id| cx.campaign[id].ride().is_none())
    }
}

impl Command for Remove {
    const NAME: &'static str = "object remove";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        set::remove(cx, &self.name)
    }
}
