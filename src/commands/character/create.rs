//! `/character create`.

use super::edit::{Edit, Sheet, summary};
use crate::{campaign::Character, commands::prelude::*, rules::names};

options! {
    pub struct Create {
        name: String,
        npc: bool,
        ..sheet: Sheet,
    }
}

impl Command for Create {
    const NAME: &'static str = "character create";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        if self.npc {
            cx.require_gm_for(t!("option-gm-only", option = Text::code("npc")))?;
        }
        let id = cx.campaign.add(Character::new(
            self.name,
            (!self.npc).then(|| cx.caller.user.clone()),
        ))?;
        self.sheet.apply(cx, id)?;
        let character = &cx.campaign[id];
        let role = character
            .role
            .as_ref()
            .and_then(|role| names::exact(role, &cx.tables.roles));
        let career = role.filter(|_| character.skills.is_empty()).map(|role| {
            t!(
                "career-skills",
                role = &role.name,
                skills = Text::list(role.skills.iter().map(Text::name))
            )
        });
        let fill_in = Edit {
            name: Some(reference(id)),
            rename: None,
            sheet: Sheet::default(),
        }
        .button(t!("button-fill-in"));
        let message = summary(
            cx,
            t!("character-created", name = character, npc = self.npc),
            id,
        )
        .line(career);
        let next = character
            .weapons
            .is_empty()
            .then(|| t!("character-next-steps", npc = self.npc));
        Ok(message
            .line(next)
            .button(fill_in.primary())
            .tone(Tone::Good)
            .into())
    }
}
