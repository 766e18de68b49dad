//! `/gun steal`, `report` and `recover`.

use super::{find_firearm, news, suggest_gun};
use crate::{
    campaign::CharacterId,
    commands::{Suggestion, prelude::*},
    rules::names::{self, Miss},
    view::{Sought, street::someone},
};

options! {
    pub struct Steal {
        item: String = suggest(suggest_gun),
        character: Option<String> = suggest(suggest::own_character),
        thief: Option<String> = suggest(suggest::own_character),
    }

    pub struct Report {
        item: Option<String> = suggest(suggest_missing),
        character: Option<String> = suggest(suggest::own_character),
    }

    pub struct Recover {
        item: String = suggest(suggest_missing),
        character: Option<String> = suggest(suggest::character),
    }
}

fn suggest_missing(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::named(
        typed,
        suggest::actor(cx)
            .iter()
            .flat_map(|owner| &owner.street.thefts),
    )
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
        let victim = cx.editable(self.character.as_deref())?;
        let slot = find_firearm(cx, victim, &self.item)?;
        let thief = self
            .thief
            .as_deref()
            .map(|name| cx.editable(Some(name)))
            .transpose()?;
        let item = cx.campaign[victim].gun(slot).weapon.name.clone();
        let on_file = cx.street(|scene| scene.campaign.steal_gun((victim, slot), thief))?;

        // A thief whom the players have not met stays unknown.
        let is_public = !cx.campaign[victim].is_npc() || cx.deal_between(victim, thief);
        let by = thief.map_or_else(
            || t!("street-someone"),
            |thief| someone(thief, &cx.campaign),
        );
        let name = &cx.campaign[victim];
        let report = Report {
            item: None,
            character: Some(reference(victim)),
        };
        let message = Message::new(t!("gun-stolen", name = name, item = item, thief = by))
            .line(t!("gun-stolen-law", name = name, on_file = on_file))
            .buttons(on_file.then(|| report.button(t!("gun-button-report")).primary()));
        Ok(message.tone(Tone::Warning).private_if(!is_public).into())
    }
}

impl Command for Report {
    const NAME: &'static str = "gun report";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.actor(self.character.as_deref())?;
        let only = self
            .item
            .as_deref()
            .map(|typed| find_theft(cx, who, typed))
            .transpose()?;
        let reported = cx.street(|scene| scene.campaign.report_thefts(who, only))?;
        let name = &cx.campaign[who];
        let message = Message::new(t!(
            "gun-reported",
            name = name,
            items = Text::list(reported)
        ));
        cx.about(
            who,
            message
                .line(t!("gun-reported-law", name = name))
                .tone(Tone::Good),
        )
    }
}

impl Command for Recover {
    const NAME: &'static str = "gun recover";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.subject(self.character.as_deref())?;
        let theft = find_theft(cx, who, &self.item)?;
        let slot = cx.street(|scene| scene.campaign.recover_gun(who, theft))?;
        cx.about(
            who,
            news(cx, (who, slot), t!("gun-recovered")).tone(Tone::Good),
        )
    }
}
