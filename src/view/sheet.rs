//! A character's sheet, in text and as `--json` data.

use super::{Text, conditions, gear, implant, inventory, street::money::number, t, track, working};
use crate::{
    campaign::{Addiction, Campaign, Character, CharacterId},
    rules::{Keyword, SaveKind, Settings, Stat, Tables, street::Eurobucks, time::DAY},
};
use itertools::Itertools;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

/// `Handgun 6, Brawling 4`, best first.
pub fn skills(character: &Character) -> Text {
    let ranked = character.skill_levels().sorted_by_key(|&(_, level)| -level);
    Text::list(ranked.map(|(name, level)| Text::join(" ", [Text::name(name), level.into()])))
}

pub fn stats(character: &Character, settings: &Settings) -> Text {
    let stats = Stat::ALL
        .iter()
        .map(|&stat| working::stat(&character.stat(stat, settings)));
    Text::join(
        " · ",
        stats.chain([t!("hit-btm", btm = character.btm(settings))]),
    )
}

/// The SP by location, and what wearing it all costs.
pub fn protection(character: &Character, settings: &Settings) -> Text {
    let armor = &character.body.armor;
    let penalty = (armor.ref_penalty() > 0).then(|| {
        let reflexes = character.stat(Stat::Ref, settings).unhurt();
        t!(
            "sheet-ref-penalty",
            penalty = armor.ref_penalty(),
            ev = armor.encumbrance(),
            layers = armor.layering_penalty(),
            reflexes = reflexes
        )
    });
    Text::lines([
        t!(
            "sheet-sp",
            sp = gear::sp_by_location(&armor.sp_by_location(settings.armor_scale))
        ),
        Text::small(penalty),
    ])
}

/// One item follows its heading; several get a line each.
fn bullets(items: impl ExactSizeIterator<Item = Text>) -> Text {
    if items.len() <= 1 {
        return Text::lines(items);
    }
    let bulleted = items.map(|item| Text::join(" ", [Text::raw("•"), item]));
    Text::join("", [Text::raw("\n"), Text::small(Text::lines(bulleted))])
}

fn save_modifier(character: &Character, kind: SaveKind, settings: &Settings) -> Option<i32> {
    kind.modifier(character.body.points(), settings.damage)
}

/// The saves that they would roll, what their wounds cost, and their treatment.
pub fn health(id: CharacterId, campaign: &Campaign, tables: &Tables) -> Text {
    let (character, settings) = (&campaign[id], &campaign.settings);
    let saves = SaveKind::ALL.iter().filter_map(|&kind| {
        let modifier = save_modifier(character, kind, settings).filter(|_| !character.body.dead)?;
        let save = campaign.save(id, kind.into(), tables)?;
        Some(t!(
            "sheet-save",
            save = super::save_name(kind),
            modifier = Text::signed(modifier),
            number = save.number(),
            dice = settings.damage.save_dice()
        ))
    });
    let penalty = Some(character.skill_penalty(settings))
        .filter(|&penalty| penalty > 0 && !character.body.dead);
    Text::lines([
        Text::join(
            " · ",
            saves.chain(penalty.map(|penalty| t!("sheet-skill-penalty", penalty = penalty))),
        ),
        character
            .care
            .treatment
            .map(|treatment| t!("sheet-treated", treatment = treatment))
            .into(),
    ])
}

/// The numbers that are neither stats nor skills.
pub fn facts(character: &Character, settings: &Settings) -> Text {
    let facts = [
        Some(t!(
            "sheet-luck",
            left = character.luck_left(),
            most = character.stats[Stat::Luck]
        )),
        Some(t!("sheet-humanity", humanity = character.humanity())),
        character.temper(settings).map(Text::from),
        (character.reputation != 0)
            .then(|| t!("sheet-reputation", reputation = character.reputation)),
        (character.boost != 0).then(|| t!("sheet-boost", boost = Text::signed(character.boost))),
        Some(t!(
            "sheet-moves",
            run = character.run(settings),
            leap = number(character.leap(settings)),
            carry = character.carry(settings),
            lift = character.lift(settings)
        )),
        Some(t!("sheet-age", age = character.age)),
        (character.money != Eurobucks::ZERO).then(|| t!("sheet-money", money = character.money)),
    ];
    Text::join(" · ", facts)
}

pub fn addiction(it: &Addiction) -> Text {
    let (drug, days) = (Text::bold(Text::name(&it.drug)), it.clean / DAY);
    t!("sheet-addiction", drug = drug, kind = it.kind, days = days)
}

/// The whole sheet. The caller sees to it that an NPC's stays private.
pub fn lines(id: CharacterId, campaign: &Campaign, tables: &Tables) -> Vec<Text> {
    let (character, settings) = (&campaign[id], &campaign.settings);
    let section = |heading: Text, filled: bool, content: Text| {
        filled
            .then(|| Text::join(": ", [Text::bold(heading), content]))
            .into()
    };
    let worn = character.body.armor.pieces();
    let stowed = character.stowed.iter().filter(|piece| !piece.stashed);
    let stacks = inventory::in_brief(character, false);
    vec![
        Text::join(
            " · ",
            [
                Text::from(character.role.as_ref().map(Text::name)),
                character
                    .owner
                    .as_ref()
                    .map_or(t!("sheet-npc", hidden = character.hidden), Text::from),
            ],
        ),
        stats(character, settings),
        Text::small(section(
            t!("sheet-skills"),
            character.skill_levels().next().is_some(),
            skills(character),
        )),
        section(
            t!("sheet-page-cyberware"),
            !character.implants.is_empty(),
            Text::list(implant::names(character)),
        ),
        section(
            t!("sheet-armor"),
            !worn.is_empty(),
            bullets(worn.iter().map(|piece| gear::armor(piece, settings))),
        ),
        (!worn.is_empty())
            .then(|| protection(character, settings))
            .into(),
        section(
            t!("sheet-stowed"),
            stowed.clone().next().is_some(),
            Text::list(stowed.map(|piece| Text::name(&piece.name))),
        ),
        section(
            t!("sheet-weapons"),
            !character.weapons.is_empty(),
            bullets(character.weapons.iter().map(|c| gear::carried(c, settings))),
        ),
        Text::small(section(
            t!("sheet-page-gear"),
            stacks.is_some(),
            stacks.into(),
        )),
        character
            .status
            .shield()
            .map(|victim| track::shield(&campaign[victim], settings))
            .into(),
        track::state(id, campaign, true),
        Text::small(health(id, campaign, tables)),
        Text::small(facts(character, settings)),
    ]
}

/// `knows` says whose numbers the caller may have.
pub fn data(id: CharacterId, campaign: &Campaign, knows: impl Fn(&Character) -> bool) -> Value {
    let (character, settings) = (&campaign[id], &campaign.settings);
    let body = &character.body;
    if !knows(character) {
        let wound = body.wound().code();
        return json!({ "name": character.name, "wound": wound.split('_').next(), "dead": body.dead });
    }
    let stats: Map<_, _> = Stat::ALL
        .iter()
        .map(|&stat| {
            (
                stat.code().into(),
                character.stat(stat, settings).value.into(),
            )
        })
        .collect();
    let shield = character.status.shield().map(|victim| {
        let victim = &campaign[victim];
        let shield = Some(victim.as_shield(settings)).filter(|_| knows(victim));
        json!({
            "name": victim.name,
            "sp": shield.map(|shield| shield.sp(&victim.body, Default::default(), settings)),
            "sdp": shield.map(|shield| shield.sdp(&victim.body)),
        })
    });
    let weapons = character.weapons.iter().map(|carried| {
        json!({ "name": carried.weapon.name, "ammo": (carried.weapon.shots > 0).then_some(carried.rounds), "jammed": carried.jam.is_some() })
    });
    json!({
        "name": character.name,
        "role": character.role,
        "stats": stats,
        "skills": character.skill_levels().collect::<BTreeMap<_, _>>(),
        "btm": character.btm(settings),
        "sp": body.armor.sp_by_location(settings.armor_scale),
        "ref_penalty": body.armor.ref_penalty(),
        "kill": body.wounds.kill,
        "bruise": body.wounds.bruise,
        "points": body.points(),
        "wound": body.wound().code(),
        "skill_penalty": character.skill_penalty(settings),
        "stun_modifier": save_modifier(character, SaveKind::Stun, settings),
        "death_modifier": save_modifier(character, SaveKind::Death, settings),
        "stunned": character.status.stunned,
        "stabilized": character.status.stabilized,
        "dead": body.dead,
        "limbs": body.limbs,
        "luck": character.luck_left(),
        "humanity": character.humanity(),
        "shield": shield,
        "weapons": weapons.collect_vec(),
        "eb": character.money,
        "effects": conditions::names(character),
        "run": character.run(settings),
        "carry": character.carry(settings),
        "weight": character.weight(),
    })
}
