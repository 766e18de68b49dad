//! `/npc spawn` and `/npc reveal`.

use super::members::{Join, Start, free_to_fight};
use crate::{
    campaign::{Character, Limit},
    commands::{Suggestion, prelude::*},
    rules::names::{self, Miss},
    view::Sought,
};

options! {
    pub struct Spawn {
        template: String = suggest(templates),
        count: Option<i32> = within(1..=Limit::Combatants.most() as i32),
        name: Option<String>,
    }

    pub struct Reveal {
        name: Vec<Known>,
        hide: bool,
    }
}

fn npcs<'a>(cx: &'a Context<'_>) -> impl Iterator<Item = &'a Character> {
    cx.visible()
        .map(|(_, character)| character)
        .filter(|character| character.is_npc())
}

fn templates(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let built_in = suggest::noted(typed, &cx.tables.templates, |template| {
        template.weapons.join(", ")
    });
    [built_in, suggest::named(typed, npcs(cx))].concat()
}

/// A saved NPC of exactly that name comes first, then the templates, then any NPC.
fn model(cx: &Context<'_>, typed: &str) -> Result<Character, Refusal> {
    let saved = match (
        names::exact(typed, npcs(cx)),
        names::find(typed, &cx.tables.templates),
    ) {
        (Some(saved), _) => saved,
        (None, Ok(template)) => {
            return cx
                .campaign
                .equip(template, cx.tables)
                .map_err(|miss| view::miss(miss, Sought::Weapon));
        }
        (None, Err(miss @ Miss::Ambiguous { .. })) => {
            return Err(view::miss(miss, Sought::Template));
        }
        (None, Err(miss)) => names::find(typed, npcs(cx)).map_err(|other| match other {
            Miss::Ambiguous { .. } => view::miss(other, Sought::Template),
            Miss::Unknown { .. } => view::miss(miss, Sought::Template),
        })?,
    };
    Ok(saved.fresh_copy())
}

impl Command for Spawn {
    const NAME: &'static str = "npc spawn";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let model = model(cx, &self.template)?;
        let ids = cx
            .campaign
            .spawn(&model, self.name.as_deref(), self.count.unwrap_or(1))?;
        // The button names them, so that it brings no other hidden NPC to light.
        let next = match cx.fight() {
            Ok(_) => Join {
                character: ids.iter().copied().map(Actor).collect(),
                roll: None,
            }
            .button(t!("button-join-fight")),
            Err(_) => {
                let players = free_to_fight(cx, |character| !character.is_npc());
                Start {
                    characters: Some(players.iter().chain(&ids).copied().map(Known).collect()),
                }
                .button(t!("button-start-fight"))
            }
        };
        Ok(view::fight::spawned(&ids, &cx.campaign)
            .button(next.primary())
            .into())
    }
}

impl Command for Reveal {
    const NAME: &'static str = "npc reveal";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let ids = ids(&self.name);
        for &id in &ids {
            let tied = cx.campaign.fight_of(id).is_some() || cx.campaign.holder_of(id).is_some();
            let character = &mut cx.campaign[id];
            if !character.is_npc() {
                refuse!("not-an-npc", name = &*character);
            } else if self.hide && (tied || character.status.grapple.is_some()) {
                refuse!("npc-cannot-hide", name = &*character);
            }
            character.hidden = self.hide;
        }
        Ok(view::fight::revealed(&ids, self.hide, &cx.campaign).into())
    }
}
