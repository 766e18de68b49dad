//! An implant, a chip and someone's Humanity, in words.

use super::{Text, effect, gear, t, working};
use crate::{
    campaign::{Character, Chip, Installed},
    rules::{Implant, Settings, Stat, names::Named},
};
use itertools::Itertools;

/// What it does.
pub fn does(implant: &Implant) -> Text {
    let some = |has: bool, text: Text| has.then_some(text);
    let in_both_legs = effect::effects(&implant.in_both_legs);
    let ignored = Text::join(" / ", implant.ignores.iter().copied());
    let parts = [
        Some(effect::effects(&implant.effects)),
        some(
            !implant.in_both_legs.is_empty(),
            t!("cyberware-in-both-legs", does = in_both_legs),
        ),
        some(
            !implant.ignores.is_empty(),
            t!("cyberware-ignores", tags = ignored),
        ),
        some(
            implant.chips > 0,
            t!("cyberware-sockets", count = implant.chips),
        ),
        (implant.links).map(|fitting| t!("cyberware-links", fitting = fitting)),
        (implant.armor.as_ref()).map(|armor| t!("gear-sp", sp = armor.rating())),
        implant.weapon.as_deref().map(gear::weapon_in_brief),
        some(
            implant.structure > 0,
            t!("cyberware-structure", points = implant.structure),
        ),
        (implant.dice).map(|by| t!("cyberware-dice", by = u32::from(by))),
        (implant.on_use.as_deref()).map(|row| t!("cyberware-on-use", does = effect::row(row))),
        (implant.uses_a_day).map(|uses| t!("cyberware-uses", uses = uses)),
        (implant.is.and_then(|host| host.slots()))
            .map(|slots| t!("cyberware-slots", slots = slots)),
    ];
    Text::list(parts)
}

/// What it costs and where it goes.
pub fn costs(implant: &Implant) -> Text {
    Text::list([
        implant.price.into(),
        t!("cyberware-loss", loss = Text::dice(&implant.loss)),
        Text::from(implant.host.map(|host| t!("cyberware-in", host = host))),
    ])
}

pub fn in_brief(implant: &Implant) -> Text {
    Text::list([costs(implant), does(implant)])
}

/// With its side, if it is one of a pair of hosts.
pub fn name(installed: &Installed) -> Text {
    let site = installed
        .site
        .filter(|it| installed.is_host() && it.host.comes_in_pairs());
    let side = site.map(|site| working::bracketed(site.side));
    Text::join(" ", [Text::name(installed.name()), side.into()])
}

/// Why it does not do all that it should.
pub fn state(installed: &Installed, character: &Character) -> Option<Text> {
    match (
        installed.days_left(),
        character.lacks_for(&installed.implant),
    ) {
        (Some(days), _) => Some(t!("cyberware-growing", days = days)),
        (None, Some(other)) => Some(t!("cyberware-needs", other = Text::name(other))),
        (None, None) => (!character.runs(installed)).then(|| t!("cyberware-off")),
    }
}

/// The names of all that someone has, each once.
pub fn names(character: &Character) -> impl Iterator<Item = Text> {
    let names = character.implants.iter().map(Named::name);
    names.unique().map(Text::name)
}

pub fn chip(chip: &Chip) -> Text {
    let state = match chip.counts_as() {
        _ if !chip.slotted => Some(t!("chip-spare")),
        level if level < chip.level => Some(t!("chip-practising", level = level)),
        _ => None,
    };
    let state = state.map(working::bracketed);
    Text::join(
        " ",
        [Text::name(&chip.skill), chip.level.into(), state.into()],
    )
}

/// `Humanity 31 · EMP 4 (6, Humanity -2)`, and what that has made of them.
pub fn humanity(character: &Character, settings: &Settings) -> Text {
    let parts = [
        t!("sheet-humanity", humanity = character.humanity()),
        working::stat(&character.stat(Stat::Emp, settings)),
        character.temper(settings).map(Text::bold).into(),
    ];
    Text::join(" · ", parts)
}
