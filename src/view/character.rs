//! Replies that show or change one character's sheet.

use super::{
    Field, Form, Language, Message, Text, Tone, gear, narrate, picture, sheet, t, track, working,
};
use crate::{
    campaign::{
        Campaign, Character, CharacterId,
        scene::{Event, Ruling},
    },
    dice::Formula,
    rules::{Keyword, Settings, Stat, Tables, names, skill::Role},
};
use itertools::Itertools;
use serde_json::json;

/// Says whose numbers the reader may have.
type Knows<'a> = &'a dyn Fn(&Character) -> bool;

/// With the sheet as data, in public unless it is an NPC's.
fn about(id: CharacterId, title: Text, campaign: &Campaign, knows: Knows<'_>) -> Message {
    Message::new(title)
        .private_if(campaign[id].is_npc())
        .data(sheet::data(id, campaign, knows))
}

fn summary(id: CharacterId, title: Text, campaign: &Campaign, knows: Knows<'_>) -> Message {
    let (character, settings) = (&campaign[id], &campaign.settings);
    let armored = !character.body.armor.pieces().is_empty();
    let weapons = character.weapons.iter().map(|carried| &carried.weapon.name);
    about(id, title, campaign, knows)
        .line(character.role.as_ref())
        .line(sheet::stats(character, settings))
        .line(sheet::skills(character))
        .line(armored.then(|| sheet::protection(character, settings)))
        .line(Text::list(weapons.map(Text::name)))
}

fn role<'a>(character: &Character, tables: &'a Tables) -> Option<&'a Role> {
    names::exact(character.role.as_ref()?, &tables.roles)
}

pub fn created(id: CharacterId, campaign: &Campaign, tables: &Tables) -> Message {
    let (character, npc) = (&campaign[id], campaign[id].is_npc());
    let role = role(character, tables).filter(|_| character.skills.is_empty());
    let career = role.map(|role| {
        let skills = Text::list(role.skills.iter().map(Text::name));
        t!("career-skills", role = &role.name, skills = skills)
    });
    let unarmed = character.weapons.is_empty();
    let title = t!("character-created", name = character, npc = npc);
    summary(id, title, campaign, &|_| true)
        .line(career)
        .line(unarmed.then(|| t!("character-next-steps", npc = npc)))
        .tone(Tone::Good)
}

pub fn edited(id: CharacterId, old_name: &str, campaign: &Campaign, knows: Knows<'_>) -> Message {
    let title = match &campaign[id] {
        same if same.name == old_name => t!("character-edited", name = same),
        renamed => t!("character-renamed", old = old_name, name = renamed),
    };
    summary(id, title, campaign, knows)
}

/// Filled in with the sheet, and with the role's career skills at 0.
pub fn form(character: &Character, tables: &Tables, language: Language) -> Form {
    let example = |names: [&str; 2]| Text::list(names.map(Text::name));
    let stats = Stat::ALL
        .iter()
        .map(|&stat| {
            format!(
                "{} {}",
                Text::from(stat).plain(language),
                character.stats[stat]
            )
        })
        .join(" ");
    let career = role(character, tables)
        .into_iter()
        .flat_map(|role| &role.skills)
        .map(String::as_str);
    let skills = career
        .chain(character.skills.keys().map(|name| &**name))
        .unique()
        .filter(|name| tables.skill_named(name).is_some());
    let skills = skills
        .map(|name| format!("{} {}", language.name(name), character.skill(name)))
        .join("\n");
    let fields = vec![
        Field {
            value: stats,
            ..Field::new("stats", t!("form-stats"), Text::raw("REF 8 BODY 7"))
        },
        Field {
            value: skills,
            paragraph: true,
            ..Field::new(
                "skills",
                t!("form-skills"),
                Text::raw("Handgun 6, Brawling 4"),
            )
        },
        Field {
            value: character.role.clone().unwrap_or_default(),
            ..Field::new("role", t!("form-role"), Text::raw("Solo"))
        },
        Field::new(
            "armor",
            t!("form-armor"),
            example(["Kevlar T-Shirt", "Light Armor Jacket"]),
        ),
        Field::new(
            "weapons",
            t!("form-weapons"),
            example(["Armalite 44", "Knife"]),
        ),
    ];
    Form {
        title: character.into(),
        fields,
    }
}

pub fn shown(
    id: CharacterId,
    campaign: &Campaign,
    knows: Knows<'_>,
    tables: &Tables,
    language: Language,
) -> Message {
    let character = &campaign[id];
    let message = about(id, character.into(), campaign, knows);
    if !knows(character) {
        return message
            .line(track::state(id, campaign, false))
            .line(t!("npc-numbers-hidden", name = character));
    }
    message
        .lines(sheet::lines(id, campaign, tables))
        .picture(picture::card(character, &campaign.settings, language))
}

/// `points` were lost or restored, by `dice` that showed `faces`.
pub fn humanity(
    character: &Character,
    (points, restore): (u32, bool),
    (dice, faces): (&Formula, &[u8]),
    settings: &Settings,
) -> Message {
    let (emp, humanity) = (character.stat(Stat::Emp, settings), character.humanity());
    let title = t!("humanity-title", name = character, points = points);
    let left = t!("sheet-humanity", humanity = humanity);
    Message::new(title.with("restore", restore))
        .line((!faces.is_empty()).then(|| working::faces(dice, faces)))
        .line(Text::join(" · ", [left, working::stat(&emp)]))
        .line((emp.value == 0).then(|| t!("humanity-gone", name = character)))
        .private_if(character.is_npc())
        .data(json!({ "humanity": humanity, "emp": emp.value }))
}

pub fn luck_refilled(ids: &[CharacterId], campaign: &Campaign) -> Message {
    let players = ids.iter().map(|&id| &campaign[id]).filter(|c| !c.is_npc());
    Message::new(t!("luck-refilled"))
        .lines(players.map(|player| t!("luck-line", name = player, luck = player.luck_left())))
        .tone(Tone::Good)
}

pub fn overruled(
    id: CharacterId,
    (what, typed): (impl Keyword, &str),
    ruling: Ruling,
    events: &[Event],
    campaign: &Campaign,
) -> Message {
    let (character, settings) = (&campaign[id], &campaign.settings);
    let gear = match ruling {
        Ruling::Rounds { slot, .. } | Ruling::Jam { slot, .. } => {
            gear::carried(&character.weapons[slot], settings)
        }
        Ruling::Wear(..) => sheet::protection(character, settings),
        _ => Text::EMPTY,
    };
    let title = t!("set-title", name = character, what = what, value = typed);
    about(id, title, campaign, &|_| true)
        .line(gear)
        .lines(narrate(events, campaign))
        .line(track::state(id, campaign, true))
}
