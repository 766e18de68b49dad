//! A user's saved rolls, and dice that name what is on their sheet.

use crate::{
    campaign::Character,
    commands::{Suggestion, prelude::*},
    dice::{self, Parsed},
    rules::{Stat, names, skill},
};

pub fn rolls<'a>(cx: &'a Context<'_>) -> impl Iterator<Item = (&'a String, &'a String)> {
    let player = cx.campaign.players.get(&cx.caller.user);
    player
        .into_iter()
        .flat_map(|player| player.saved_rolls.iter().map(|(name, dice)| (dice, name)))
}

/// Reads dice notation or the name of a saved roll, with names from the caller's sheet.
pub fn parse_dice(cx: &Context<'_>, typed: &str) -> Result<Parsed, dice::Error> {
    let sheet = cx.usual_character().map(|id| &cx.campaign[id]);
    let names = |name: &str| value_on(cx, sheet?, name);
    let saved = names::exact(typed, rolls(cx)).filter(|_| dice::parse(typed, &|_| None).is_err());
    let mut parsed = dice::parse(saved.map_or(typed, |(dice, _)| dice), &names)?;
    parsed.label = parsed.label.or(saved.map(|(_, name)| name.clone()));
    Ok(parsed)
}

/// Only a whole name counts here, or a label could be taken for a skill.
fn value_on(cx: &Context<'_>, sheet: &Character, name: &str) -> Option<i32> {
    let settings = &cx.campaign.settings;
    if let Some(stat) = Stat::parse(name) {
        return Some(sheet.stat(stat, settings).value);
    } else if names::same(name, "btm") {
        return Some(sheet.btm(settings));
    }
    let own = sheet.skills.iter().find(|(skill, _)| {
        names::same(skill, name)
            || skill::split_subject(skill)
                .1
                .is_some_and(|subject| names::same(subject, name))
    });
    own.map(|(_, &level)| level)
        .or_else(|| names::exact(name, &cx.tables.skills).map(|skill| sheet.skill(&skill.name)))
}

pub fn suggest(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::noted(typed, rolls(cx), |(dice, _)| (*dice).clone())
}
