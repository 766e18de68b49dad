//! `/character create`, and the menu and form that lead to a ready-made character.

use super::{
    build::Build,
    edit::{Edit, Sheet},
    show,
};
use crate::{
    campaign::{Character, sheet::Signs},
    commands::{READY_MADE, Suggestion, prelude::*, shared::calls::ReadyMade},
    rules::{names, template::Template},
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
    fn blank_or_ready_made(&self, cx: &mut Context<'_>) -> Result<Character, Refusal> {
        let Some(typed) = &self.template else {
            return Ok(Character::default());
        };
        let equipped = cx.campaign.equip(template(cx, typed)?, cx.tables);
        let mut character = equipped.map_err(|miss| view::miss(miss, Sought::Weapon))?;
        character.fit_budgets(&cx.campaign.settings, cx.tables, &mut cx.dice);
        Ok(character)
    }
}

impl Command for Create {
    const NAME: &'static str = "character create";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let mut character = Character {
            name: self.name.clone(),
            owner: (!self.npc).then(|| cx.caller.user.clone()),
            hidden: self.npc,
            ..self.blank_or_ready_made(cx)?
        };
        match self.npc {
            true => character.creation = None,
            false => _ = character.creation_mut(),
        }
        lookup::claim_name(cx, &self.name);
        let id = cx.campaign.add(character)?;
        let before = cx.campaign[id].spread();
        self.sheet.apply(cx, id, Signs::Belong)?;
        cx.campaign[id].count_changes(&before);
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
            None => {
                let build = Build {
                    name: Some(Actor(id)),
                }
                .button(t!("build-button-begin"));
                message
                    .button(edit.button(t!("button-fill-in")).primary())
                    .buttons((!self.npc).then_some(build))
            }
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
                .button(Build { name: None }.button(t!("build-button-begin")))
                .into()),
            (Some(typed), None) => {
                let template = template(cx, &typed)?;
                Ok(view::character::name_form(&typed, Some(&template.name)).into())
            }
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
