//! `/character create`, and the menu and form that lead to a ready-made character.

use super::{
    edit::{Edit, Sheet},
    show,
};
use crate::{
    campaign::{Character, sheet::Signs},
    commands::{READY_MADE, Suggestion, prelude::*, shared::calls::ReadyMade},
    rules::{StatScale, names, template::Template},
    view::Sought,
};

options! {
    pub struct Create {
        name: String,
        npc: bool = gm_only(),
        template: Option<String> = suggest(templates),
        ..sheet: Sheet,
    }
}

fn templates(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::noted(typed, cx.tables.ready_made_roles(), |(template, _)| {
        view::character::strengths(template).plain(cx.language())
    })
}

fn template<'a>(cx: &'a Context<'_>, typed: &str) -> Result<&'a Template, Refusal> {
    let found = names::find(typed, cx.tables.ready_made_roles());
    found
        .map(|(template, _)| template)
        .map_err(|miss| view::miss(miss, Sought::Role))
}

impl Create {
    fn blank_or_ready_made(&self, cx: &Context<'_>) -> Result<Character, Refusal> {
        let Some(typed) = &self.template else {
            return Ok(Character::default());
        };
        let equipped = cx.campaign.equip(template(cx, typed)?, cx.tables);
        let mut character = equipped.map_err(|miss| view::miss(miss, Sought::Weapon))?;
        if cx.campaign.settings.stat_scale == StatScale::Twenty {
            character.stats = character.stats.map(|_, value| 2 * value);
        }
        Ok(character)
    }
}

impl Command for Create {
    const NAME: &'static str = "character create";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let character = Character {
            name: self.name.clone(),
            owner: (!self.npc).then(|| cx.caller.user.clone()),
            hidden: self.npc,
            ..self.blank_or_ready_made(cx)?
        };
        lookup::claim_name(cx, &self.name);
        let id = cx.campaign.add(character)?;
        self.sheet.apply(cx, id, Signs::Belong)?;
        let edit = Edit {
            name: Editable(id),
            rename: None,
            sheet: Sheet::default(),
        };
        let message = view::character::created(id, &cx.campaign, cx.tables);
        Ok(match self.template {
            Some(_) => {
                show::with_controls(message, cx, id).button(edit.button(t!("button-change-sheet")))
            }
            None => message.button(edit.button(t!("button-fill-in")).primary()),
        }
        .into())
    }
}

impl Command for ReadyMade {
    const NAME: &'static str = READY_MADE;
    const WHO: Who = Who::Anyone;
    const BUTTON: bool = true;
    // Its menu serves again, and a second character of the same name is refused anyway.
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        match (self.template, self.name) {
            (None, _) => Ok(view::character::ready_made()
                .menu(Self::menu(cx.tables))
                .into()),
            (Some(typed), None) => Ok(view::character::name_form(template(cx, &typed)?).into()),
            (template, Some(name)) => Create {
                name,
                npc: false,
                template,
                sheet: Sheet::default(),
            }
            .run(cx),
        }
    }
}
