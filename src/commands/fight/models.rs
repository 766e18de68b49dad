//! What NPCs are made from: the templates, and the GM's own.

use crate::{
    campaign::Character,
    commands::{Suggestion, prelude::*},
    rules::names::{self, Miss},
    view::Sought,
};

fn npcs<'a>(cx: &'a Context<'_>) -> impl Iterator<Item = &'a Character> {
    cx.visible()
        .map(|(_, character)| character)
        .filter(|character| character.is_npc())
}

pub fn suggest(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let built_in = suggest::noted(typed, &cx.tables.templates, |template| {
        template.weapons.join(", ")
    });
    [built_in, suggest::named(typed, npcs(cx))].concat()
}

/// A saved NPC of exactly that name comes first, then the templates, then any NPC.
pub fn find(cx: &Context<'_>, typed: &str) -> Result<Character, Refusal> {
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
