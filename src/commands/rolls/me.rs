//! `/me`: saved rolls, the tally of one's dice, and erasing one's data.

use super::saved;
use crate::{
    campaign::Limit,
    commands::{StoreAction, prelude::*},
    dice,
    rules::names,
    view::Sought,
};

options! {
    pub struct Show {}

    pub struct Save {
        name: String,
        dice: String,
    }

    pub struct Forget {
        name: String = suggest(saved::suggest),
    }

    pub struct Erase {}

    pub struct ConfirmErase {}
}

impl Command for Show {
    const NAME: &'static str = "me show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let player = cx
            .campaign
            .players
            .get(&cx.caller.user)
            .cloned()
            .unwrap_or_default();
        let active = cx.campaign.active_character(&cx.caller.user, cx.is_gm());
        Ok(view::rolls::player(&player, active.map(|id| &cx.campaign[id])).into())
    }
}

impl Command for Save {
    const NAME: &'static str = "me save";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let name = names::tidy(&self.name)?;
        if dice::parse(&name, &|_| None).is_ok() {
            refuse!("saved-roll-name-is-dice", name = name);
        }
        saved::parse_dice(cx, &self.dice)?;
        let dice = names::exact(&self.dice, saved::rolls(cx))
            .map_or(names::one_line(&self.dice), |(dice, _)| dice.clone());
        let saved = &mut cx
            .campaign
            .players
            .or_default(cx.caller.user.clone())
            .saved_rolls;
        saved.retain(|known, _| !names::same(known, &name));
        saved.insert(name.clone(), dice.clone());
        Limit::SavedRolls.allows(saved.len())?;
        Ok(view::rolls::saved(&name, &dice).into())
    }
}

impl Command for Forget {
    const NAME: &'static str = "me forget";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (_, name) = names::find(&self.name, saved::rolls(cx))
            .map_err(|miss| view::miss(miss, Sought::SavedRoll))?;
        let name = name.clone();
        cx.campaign
            .players
            .or_default(cx.caller.user.clone())
            .saved_rolls
            .remove(&name);
        Ok(view::rolls::forgotten(&name).into())
    }
}

impl Command for Erase {
    const NAME: &'static str = "me erase";
    const WHO: Who = Who::Anyone;

    fn run(self, _: &mut Context<'_>) -> Handled {
        let confirm = ConfirmErase {}.button(t!("button-erase-for-good")).danger();
        Ok(view::rolls::erase_question().button(confirm).into())
    }
}

impl Command for ConfirmErase {
    const NAME: &'static str = "erase-me";
    const WHO: Who = Who::Anyone;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        cx.store_action = Some(StoreAction::EraseCaller);
        Ok(view::rolls::erased().into())
    }
}
