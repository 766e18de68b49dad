//! Beginning a build, going from step to step, and finishing it.

use super::{
    calls::{Begin, Build, Finish, TakeRole, Turn},
    page::{self, Page},
};
use crate::{
    campaign::Character,
    commands::{character::show, prelude::*},
    rules::{Stats, creation::Step, names, skill::Role, stats::AVERAGE},
    view::{Sought, build},
};

fn role<'a>(cx: &Context<'a>, typed: &str) -> Result<&'a Role, Refusal> {
    names::find(typed, &cx.tables.roles).map_err(|miss| view::miss(miss, Sought::Role))
}

impl Command for Build {
    const NAME: &'static str = "character build";
    const WHO: Who = Who::Owner;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let is_own = |it: &Character| it.owner.as_ref() == Some(&cx.caller.user);
        let unfinished = cx
            .campaign
            .ids_where(|it| is_own(it) && it.is_being_built());
        let Some(who) = self.name.map(Actor::id).or(unfinished.last().copied()) else {
            return Ok(page::first(cx.tables).into());
        };
        if !cx.campaign[who].is_being_built() {
            Editable::check(cx, who)?;
            cx.campaign.alive(who)?;
            cx.campaign[who].creation_mut().building = true;
        }
        let step = cx.campaign[who].next_step(&cx.campaign.settings, cx.tables);
        Ok(Page::of(Buildable::check(cx, who)?, step)
            .message(cx)
            .into())
    }
}

impl Command for Begin {
    const NAME: &'static str = "build-begin";
    const WHO: Who = Who::Anyone;
    const BUTTON: bool = true;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let role = role(cx, &self.role)?;
        let Some(name) = &self.name else {
            let example = cx.tables.ready_made_of(role).map(|it| &it.name);
            return Ok(view::character::name_form(&role.name, example).into());
        };
        let average = cx.campaign.settings.stat_scale.factor() * AVERAGE;
        let mut character = Character {
            role: Some(role.name.clone()),
            stats: Stats::from_fn(|_| average),
            ..Character::new(name, Some(cx.caller.user.clone()))
        };
        character.creation_mut().building = true;
        lookup::claim_name(cx, name);
        let who = cx.campaign.add(character)?;
        let news = build::took_role(&cx.campaign[who]);
        Page::of(Buildable(who), Step::Stats).after(Some(news), cx)
    }
}

impl Command for Turn {
    const NAME: &'static str = "build-step";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let page = Page {
            shelf: self.shelf,
            ..Page::of(self.name, self.step)
        };
        page.after(None, cx)
    }
}

impl Command for TakeRole {
    const NAME: &'static str = "build-role";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (role, settings) = (role(cx, &self.role)?, cx.campaign.settings);
        let character = &mut cx.campaign[self.name.id()];
        if character.role.as_ref() != Some(&role.name) {
            character.refund(Step::Career, &settings, cx.tables);
            character.role = Some(role.name.clone());
        }
        let news = build::took_role(character);
        Page::of(self.name, Step::Stats).after(Some(news), cx)
    }
}

impl Command for Finish {
    const NAME: &'static str = "build-finish";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Buildable(who) = self.name;
        cx.campaign[who].creation_mut().building = false;
        let message = view::character::created(who, &cx.campaign, cx.tables);
        Ok(show::with_controls(message, cx, who).into())
    }
}
