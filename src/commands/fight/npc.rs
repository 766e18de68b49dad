//! `/npc spawn` and `/npc reveal`.

use super::members::{Join, Start, free_to_fight};
use crate::{
    campaign::{Character, CharacterId, Limit},
    commands::{Suggestion, prelude::*},
    rules::names::{self, Miss},
    view::{Sought, gear, sheet},
};
use itertools::Itertools;

options! {
    pub struct Spawn {
        template: String = suggest(templates),
        count: Option<i32> = within(1..=Limit::Combatants.most() as i32),
        name: Option<String>,
    }

    pub struct Reveal {
        name: String = suggest(suggest::characters),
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
        let unnumbered = model
            .name
            .trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let stem = names::tidy(self.name.as_deref().unwrap_or(if unnumbered.is_empty() {
            &model.name
        } else {
            unnumbered
        }))?;
        let mut taken: std::collections::HashSet<_> = cx
            .campaign
            .cast()
            .map(|(_, c)| names::fold(&c.name))
            .collect();
        let mut ids: Vec<CharacterId> = Vec::new();
        let count = self.count.unwrap_or(1);
        for _ in 0..count {
            let is_taken = |name: &str| taken.contains(&names::fold(name));
            let is_one_of_a_kind = count == 1 && self.name.is_some() && !is_taken(&stem);
            let name = if is_one_of_a_kind {
                stem.clone()
            } else {
                names::numbered(&stem, 1, is_taken)
            };
            taken.insert(names::fold(&name));
            ids.push(cx.campaign.add(Character {
                name,
                hidden: true,
                spawned: true,
                ..model.clone()
            })?);
        }
        let (settings, names) = (
            &cx.campaign.settings,
            ids.iter().map(|&id| &cx.campaign[id].name).collect_vec(),
        );
        // The button names them, so that it brings no other hidden NPC to light.
        let listed = |ids: &[CharacterId]| Some(ids.iter().map(|&id| reference(id)).join(","));
        let next = match cx.fight() {
            Ok(_) => Join {
                character: listed(&ids),
                roll: None,
            }
            .button(t!("button-join-fight")),
            Err(_) => {
                let players = free_to_fight(cx, |character| !character.is_npc());
                Start {
                    characters: listed(&[players, ids.clone()].concat()),
                }
                .button(t!("button-start-fight"))
            }
        };
        let message = Message::new(t!(
            "spawned",
            count = ids.len(),
            first = names[0],
            last = names[names.len() - 1]
        ))
        .line(sheet::stats(&model, settings))
        .line(sheet::skills(&model))
        .line(sheet::protection(&model, settings))
        .line(Text::list(
            model
                .weapons
                .iter()
                .map(|carried| gear::carried(carried, settings)),
        ))
        .line(t!("spawned-hidden"));
        Ok(message
            .button(next.primary())
            .private()
            .data(json!({ "names": names }))
            .into())
    }
}

impl Command for Reveal {
    const NAME: &'static str = "npc reveal";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let ids = cx.find_all(&self.name)?;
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
        let names = Text::list(ids.iter().map(|&id| &cx.campaign[id]));
        Ok(
            Message::new(t!("npc-revealed", names = names, hidden = self.hide))
                .private_if(self.hide)
                .into(),
        )
    }
}
