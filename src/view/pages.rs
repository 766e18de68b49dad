//! The pages behind a sheet's buttons. They are private.

use super::{Message, Text, conditions, effect, gear, inventory, sheet, t, track, working};
use crate::{
    campaign::{Campaign, CharacterId},
    rules::{Keyword, Label, Stat, Tables},
};
use itertools::Itertools;
use serde_json::json;

pub fn gear(id: CharacterId, campaign: &Campaign, tables: &Tables) -> Message {
    let (character, settings) = (&campaign.with_vehicles(id), &campaign.settings);
    let weapons = character.weapons.iter().map(|carried| {
        let (weapon, skill) = (&carried.weapon, carried.weapon.skill());
        let total = campaign.skill_total(id, skill, tables).map(Text::signed);
        let rolled_with = Text::join(" ", [Text::name(skill), total.into()]);
        Text::lines([
            Text::join(
                " · ",
                [
                    Text::bold(Text::name(&weapon.name)),
                    gear::state(carried, settings),
                ],
            ),
            Text::small(Text::join(
                " · ",
                [rolled_with, gear::weapon_in_brief(weapon)],
            )),
        ])
    });
    let outfit = &character.body.armor;
    let worn = outfit
        .pieces()
        .iter()
        .map(|piece| gear::armor(piece, settings));
    let stowed = character
        .stowed
        .iter()
        .filter(|piece| !piece.stashed)
        .map(|piece| gear::armor(piece, settings));
    let stowed = stowed.collect_vec();
    let stowed =
        (!stowed.is_empty()).then(|| Text::join(": ", [t!("sheet-stowed"), Text::list(stowed)]));
    let stacks =
        [(t!("sheet-page-gear"), false), (t!("gear-stash"), true)].map(|(heading, stashed)| {
            let things = inventory::in_brief(character, stashed)?;
            Some(Text::join(": ", [Text::bold(heading), things]))
        });
    let add = ["gear buy", "gear add", "gear give", "armor wear"].map(Text::command);
    Message::new(t!("sheet-gear-title", name = character))
        .lines(weapons)
        .line(sheet::protection(character, settings))
        .line(Text::small(Text::lines([
            Text::lines(worn),
            gear::layerings(outfit, settings),
            stowed.into(),
        ])))
        .lines(stacks)
        .line(inventory::load(character, settings))
        .line(t!(
            "money-balance",
            name = character,
            amount = character.money
        ))
        .line(Text::small(t!(
            "sheet-more-gear",
            commands = Text::list(add)
        )))
        .private()
}

/// Their wounds and conditions, each with what it does.
pub fn condition(id: CharacterId, campaign: &Campaign, tables: &Tables) -> Message {
    let (character, settings) = (&campaign[id], &campaign.settings);
    let stats = Stat::ALL.iter().map(|&stat| character.stat(stat, settings));
    let changed = stats
        .filter(|stat| stat.value != stat.sheet)
        .map(|stat| working::stat(&stat));
    let line = |label, does| Text::join(": ", [Text::bold(working::label(label)), does]);
    let declared = campaign.effects_on(id, tables);
    let declared = declared.filter(|(label, ..)| matches!(label, Label::Declared(_)));
    let declared = declared.map(|(label, effects, _)| line(label, effect::effects(effects)));
    let running = character.status.conditions.iter();
    let running = running.map(|it| line(&it.label, effect::running(it, id, campaign)));
    let habits = character.addictions.iter().map(sheet::addiction);
    let effects = declared.chain(running).chain(habits);
    let changes = [Text::join(" · ", changed)]
        .into_iter()
        .chain(effects)
        .collect_vec();
    let is_free =
        changes == [Text::EMPTY] && character.skill_penalty(settings) == 0 && !character.is_out();
    Message::new(t!("sheet-condition-title", name = character))
        .line(track::state(id, campaign, true))
        .lines(changes)
        .line(is_free.then(|| t!("sheet-no-effects")))
        .line(sheet::health(id, campaign, tables))
        .data(json!({ "effects": conditions::names(character) }))
        .private()
}
