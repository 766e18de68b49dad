//! `/character create`.

use super::edit::{Edit, Sheet};
use crate::{
    campaign::{Character, sheet::Signs},
    commands::prelude::*,
};

options! {
    pub struct Create {
        name: String,
        npc: bool = gm_only(),
        ..sheet: Sheet,
    }
}

impl Command for Create {
    const NAME: &'static str = "character create";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let owner = (!self.npc).then(|| cx.caller.user.clone());
        lookup::claim_name(cx, &self.name);
        let id = cx.campaign.add(Character::new(self.name, owner))?;
        self.sheet.apply(cx, id, Signs::Belong)?;
        let fill_in = Edit {
            name: Editable(id),
            rename: None,
            sheet: Sheet::default(),
        };
        let fill_in = fill_in.button(t!("button-fill-in")).primary();
        let message = view::character::created(id, &cx.campaign, cx.tables);
        Ok(message.button(fill_in).into())
    }
}
