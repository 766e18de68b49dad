//! `/character edit`, which opens a form when it is given nothing to change.

use crate::{
    campaign::CharacterId,
    commands::{Outcome, Suggestion, Via, gear, list, prelude::*},
    rules::{Keyword, Stat, names},
    view::{Field, Form, Sought, sheet},
};
use itertools::Itertools;

options! {
    #[derive(Default)]
    pub struct Sheet {
        role: Option<String> = suggest(suggest::role),
        stats: Option<String>,
        skills: Option<String> = long(),
        armor: Option<String> = suggest(armor_list),
        weapons: Option<String> = suggest(weapon_list),
    }

    pub struct Edit {
        name: Option<String> = suggest(suggest::own_character),
        rename: Option<String>,
        ..sheet: Sheet,
    }
}

fn armor_list(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::listed(typed, |last| {
        suggest::named(last, cx.campaign.armor(cx.tables))
    })
}

fn weapon_list(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::listed(typed, |last| suggest::catalog_weapon(cx, last))
}

impl Sheet {
    pub fn apply(&self, cx: &mut Context<'_>, id: CharacterId) -> Result<(), Abort> {
        let mut character = cx.campaign[id].clone();
        if let Some(typed) = &self.role {
            let role =
                names::find(typed, &cx.tables.roles).map_err(|miss| view::miss(miss, Sought::Role));
            // An import may have brought a role of the group's own.
            if character.role.as_ref() != Some(typed) {
                character.role = Some(role?.name.clone());
            }
        }
        character.set_stats(self.stats.as_deref().unwrap_or(""), &cx.campaign.settings)?;
        character.set_skills(self.skills.as_deref().unwrap_or(""), cx.tables)?;
        for typed in self
            .armor
            .iter()
            .flat_map(|typed| typed.lines())
            .flat_map(list)
        {
            character.body.armor.put_on(gear::piece(cx, typed)?)?;
        }
        for typed in self
            .weapons
            .iter()
            .flat_map(|typed| typed.lines())
            .flat_map(list)
        {
            character.arm_with(lookup::catalog_weapon(cx, typed)?.clone())?;
        }
        character.verify()?;
        cx.campaign[id] = character;
        Ok(())
    }
}

/// The sheet in brief, in public unless it is an NPC's.
pub fn summary(cx: &Context<'_>, title: Text, id: CharacterId) -> Message {
    let (character, settings) = (&cx.campaign[id], &cx.campaign.settings);
    Message::new(title)
        .line(character.role.as_ref())
        .line(sheet::stats(character, settings))
        .line(sheet::skills(character))
        .line(
            (!character.body.armor.pieces().is_empty())
                .then(|| sheet::protection(character, settings)),
        )
        .line(Text::list(
            character
                .weapons
                .iter()
                .map(|carried| Text::name(&carried.weapon.name)),
        ))
        .private_if(character.is_npc())
        .data(sheet::data(id, &cx.campaign, |character| {
            cx.knows(character)
        }))
}

/// Filled in with the sheet, and with the role's career skills at 0.
fn form(cx: &Context<'_>, id: CharacterId) -> Outcome {
    let (character, language) = (&cx.campaign[id], cx.language());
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
    let role = character
        .role
        .as_ref()
        .and_then(|role| names::exact(role, &cx.tables.roles));
    let career = role
        .into_iter()
        .flat_map(|role| &role.skills)
        .map(String::as_str);
    let skills = career
        .chain(character.skills.keys().map(|name| &**name))
        .unique()
        .filter(|name| cx.tables.skill_named(name).is_some());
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
    .into()
}

impl Command for Edit {
    const NAME: &'static str = "character edit";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let id = cx.editable(self.name.as_deref())?;
        if self.sheet == Sheet::default() && self.rename.is_none() && cx.via != Via::Form {
            return Ok(form(cx, id));
        }
        let old = cx.campaign[id].name.clone();
        if let Some(name) = &self.rename {
            cx.campaign[id].name = cx.campaign.free_name(name, Some(id))?;
        }
        self.sheet.apply(cx, id)?;
        let title = match &cx.campaign[id] {
            same if same.name == old => t!("character-edited", name = same),
            renamed => t!("character-renamed", old = old, name = renamed),
        };
        Ok(summary(cx, title, id).into())
    }
}
