//! `/gun steal`, `report` and `recover`.

use super::find::{find_firearm, suggest_gun};
use crate::{
    campaign::CharacterId,
    commands::{Suggestion, prelude::*, street::act::act},
    rules::names::{self, Miss},
    view::{Sought, street::theft},
};

options! {
    pub struct Steal {
        item: String = suggest(suggest_gun),
        character: Spender,
        thief: Option<Spender>,
    }

    pub struct Report {
        item: Option<String> = suggest(suggest_missing),
        character: Actor,
    }

    pub struct Recover {
        item: String = suggest(suggest_missing),
        character: Spender,
    }
}

fn suggest_missing(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let thefts = suggest::actor(cx).map(|owner| &owner.street.thefts);
    suggest::named(typed, thefts.into_iter().flatten())
}

fn find_theft(cx: &Context<'_>, owner: CharacterId, typed: &str) -> Result<usize, Refusal> {
    match names::find(typed, cx.campaign[owner].street.thefts.iter().enumerate()) {
        Ok((at, _)) => Ok(at),
        Err(Miss::Unknown { typed, .. }) => {
            refuse!("gun-not-missing", name = &cx.campaign[owner], typed = typed)
        }
        Err(miss) => Err(view::miss(miss, Sought::CarriedWeapon)),
    }
}

impl Command for Steal {
    const NAME: &'static str = "gun steal";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (victim, slot) = find_firearm(cx, self.character, &self.item)?;
        let thief = self.thief.map(Spender::id);
        let item = cx.campaign[victim].gun(slot).weapon.name.clone();
        let on_file = act(cx, |scene| scene.campaign.steal_gun((victim, slot), thief))?;

        // A thief whom the players have not met stays unknown.
        if cx.campaign[victim].is_npc() {
            cx.campaign.deal_between(victim, thief);
        }
        let report = Report {
            item: None,
            character: Actor(victim),
        };
        let report = on_file.then(|| report.button(t!("gun-button-report")).primary());
        let message = theft::stolen(&item, victim, thief, on_file, &cx.campaign);
        Ok(message.buttons(report).into())
    }
}

impl Command for Report {
    const NAME: &'static str = "gun report";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        let only = self.item.map(|typed| find_theft(cx, who, &typed));
        let only = only.transpose()?;
        let reported = act(cx, |scene| scene.campaign.report_thefts(who, only))?;
        Ok(theft::reported(reported, &cx.campaign[who]).into())
    }
}

impl Command for Recover {
    const NAME: &'static str = "gun recover";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Spender(who) = self.character;
        let theft = find_theft(cx, who, &self.item)?;
        let slot = act(cx, |scene| scene.campaign.recover_gun(who, theft))?;
        Ok(theft::recovered((who, slot), &cx.campaign, cx.tables).into())
    }
}
