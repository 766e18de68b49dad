//! `/character edit`, which opens a form when it is given nothing to change.

use crate::{
    campaign::{CharacterId, sheet::Signs},
    commands::{Suggestion, Via, gear, list, prelude::*},
    rules::names,
    view::Sought,
};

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
        name: Editable,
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

/// Separated by commas, or in a form by lines.
fn entries(typed: Option<&str>) -> impl Iterator<Item = &str> {
    typed.into_iter().flat_map(str::lines).flat_map(list)
}

impl Sheet {
    pub fn apply(&self, cx: &mut Context<'_>, id: CharacterId, signs: Signs) -> Result<(), Abort> {
        let mut character = cx.campaign[id].clone();
        if let Some(typed) = &self.role {
            let role =
                names::find(typed, &cx.tables.roles).map_err(|miss| view::miss(miss, Sought::Role));
            // An import may have brought a role of the group's own.
            if character.role.as_ref() != Some(typed) {
                character.role = Some(role?.name.clone());
            }
        }
        character.set_stats(
            self.stats.as_deref().unwrap_or(""),
            signs,
            &cx.campaign.settings,
        )?;
        character.set_skills(self.skills.as_deref().unwrap_or(""), cx.tables)?;
        for typed in entries(self.armor.as_deref()) {
            character.body.armor.put_on(gear::piece(cx, typed)?)?;
        }
        for typed in entries(self.weapons.as_deref()) {
            character.arm_with(lookup::catalog_weapon(cx, typed)?.clone())?;
        }
        character.verify()?;
        cx.campaign[id] = character;
        Ok(())
    }
}

/// What a GM changes on a player's sheet that is in order does not count against the budgets.
fn is_grant(cx: &Context<'_>, id: CharacterId) -> bool {
    let character = &cx.campaign[id];
    character.owner.as_ref() != Some(&cx.caller.user)
        && character
            .advice(&cx.campaign.settings, cx.tables)
            .is_empty()
}

impl Command for Edit {
    const NAME: &'static str = "character edit";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Editable(id) = self.name;
        if self.sheet == Sheet::default() && self.rename.is_none() && cx.via != Via::Form {
            return Ok(view::character::form(&cx.campaign[id], cx.tables, cx.language()).into());
        }
        let old = cx.campaign[id].name.clone();
        if let Some(name) = &self.rename {
            lookup::claim_name(cx, name);
            cx.campaign[id].name = cx.campaign.free_name(name, Some(id))?;
        }
        let (before, is_grant) = (cx.campaign[id].spread(), is_grant(cx, id));
        self.sheet.apply(cx, id, Signs::Adjust)?;
        if !is_grant {
            cx.campaign[id].count_changes(&before);
        }
        let knows = &|other: &_| cx.knows(other);
        Ok(view::character::edited(id, &old, &cx.campaign, knows, cx.tables).into())
    }
}
