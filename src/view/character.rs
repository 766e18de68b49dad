//! Replies that show or change one character's sheet.

use super::{
    Field, Form, Language, Message, Text, Tone, budgets, gear, implant, narrate, picture, several,
    sheet, t, track, working,
};
use crate::{
    campaign::{
        Campaign, Character, CharacterId,
        scene::{Event, Ruling},
    },
    rules::{Humanity, Keyword, Settings, Stat, Tables, humanity::Loss, template::Template},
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
        .line(character.role.as_ref().map(Text::name))
        .line(sheet::stats(character, settings))
        .line(Text::small(sheet::skills(character)))
        .line(armored.then(|| sheet::protection(character, settings)))
        .line(Text::list(weapons.map(Text::name)))
        .line(Text::small(Text::list(implant::names(character))))
}

pub fn created(id: CharacterId, campaign: &Campaign, tables: &Tables) -> Message {
    let (character, npc) = (&campaign[id], campaign[id].is_npc());
    let role = character
        .listed_role(tables)
        .filter(|_| character.skills.is_empty());
    let career = role.map(|role| {
        let skills = Text::list(role.skills.iter().map(Text::name));
        t!(
            "career-skills",
            role = Text::name(&role.name),
            skills = skills
        )
    });
    let unarmed = character.weapons.is_empty();
    let title = t!("character-created", name = character, npc = npc);
    summary(id, title, campaign, &|_| true)
        .line(Text::small(career))
        .line(budgets::reminder(character, &campaign.settings, tables))
        .line(Text::small(
            unarmed.then(|| t!("character-next-steps", npc = npc)),
        ))
        .tone(Tone::Good)
}

/// What a ready-made character is best at.
pub fn strengths(template: &Template) -> Text {
    let ranked = template.skills.iter().sorted_by_key(|&(_, level)| -level);
    Text::list(ranked.take(2).map(|(name, _)| Text::name(name)))
}

pub fn ready_made() -> Message {
    Message::new(t!("ready-made-title"))
        .line(t!("ready-made-about"))
        .private()
}

pub fn name_form(role: &str, example: Option<&String>) -> Form {
    let name = Field::new("name", t!("form-name"), example);
    Form {
        title: t!("ready-made-form", role = role),
        fields: vec![Field {
            required: true,
            ..name
        }],
    }
}

pub fn edited(
    id: CharacterId,
    old_name: &str,
    campaign: &Campaign,
    knows: Knows<'_>,
    tables: &Tables,
) -> Message {
    let title = match &campaign[id] {
        same if same.name == old_name => t!("character-edited", name = same),
        renamed => t!("character-renamed", old = old_name, name = renamed),
    };
    let reminder = budgets::reminder(&campaign[id], &campaign.settings, tables);
    summary(id, title, campaign, knows).line(reminder)
}

/// Filled in with the sheet, and with the role's career skills at 0.
pub fn form(character: &Character, tables: &Tables, language: Language) -> Form {
    let stats = character.stats.iter();
    let mut stats =
        stats.map(|(stat, value)| format!("{} {value}", Text::from(stat).plain(language)));
    let career = character
        .listed_role(tables)
        .map_or(&[][..], |role| &role.skills);
    let mut skills = (career.iter().map(String::as_str))
        .chain(character.skills.keys().map(|name| &**name))
        .unique()
        .filter(|name| tables.skill_named(name).is_some())
        .map(|name| format!("{} {}", language.name(name), character.natural_skill(name)));
    let filled = |option, label, example, value| Field {
        value,
        paragraph: option == "skills",
        ..Field::new(option, label, Text::raw(example))
    };
    let (stats, skills) = (stats.join(" "), skills.join("\n"));
    let role = character.role.clone().unwrap_or_default();
    let armor = Text::list(["Kevlar T-Shirt", "Light Armor Jacket"].map(Text::name));
    let weapons = Text::list(["Armalite 44", "Knife"].map(Text::name));
    Form {
        title: character.into(),
        fields: vec![
            filled("stats", t!("form-stats"), "REF 8 BODY 7", stats),
            filled("skills", t!("form-skills"), "Handgun 6, Brawling 4", skills),
            filled("role", t!("form-role"), "Solo", role),
            Field::new("armor", t!("form-armor"), armor),
            Field::new("weapons", t!("form-weapons"), weapons),
        ],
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
        .line(budgets::reminder(character, &campaign.settings, tables))
        .picture(picture::card(character, &campaign.settings, language))
}

/// `points` were lost or restored, by `dice` that showed `faces`.
pub fn humanity(
    character: &Character,
    (points, restore): (Humanity, bool),
    (dice, faces): (&Loss, &[u8]),
    settings: &Settings,
) -> Message {
    let (emp, humanity) = (character.stat(Stat::Emp, settings), character.humanity());
    let title = t!("humanity-title", name = character, points = points);
    Message::new(title.with("restore", restore))
        .line(Text::small(
            (!faces.is_empty()).then(|| working::faces(dice, faces)),
        ))
        .line(implant::humanity(character, settings))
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

pub fn all_overruled(
    (what, typed): (impl Keyword, &str),
    replies: Vec<(CharacterId, Message)>,
    campaign: &Campaign,
) -> Message {
    let title = t!("set-title-several", what = what, value = typed);
    several::gather(
        title,
        replies,
        |who| track::state(who, campaign, false),
        campaign,
    )
}
