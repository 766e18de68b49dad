//! `/defend`: declares a dodge or a parry.

use crate::commands::shared::stand_in::SP;
use crate::{campaign::Stance, commands::prelude::*, rules::keywords};

/// What a weapon takes off a hit when it parries, unless `sp` says otherwise (ours).
const WEAPON_SP: i32 = 10;

keywords! {
    pub enum Defence("defence") {
        Dodge = "dodge",
        Parry = "parry",
        None = "none",
    }
}

options! {
    pub struct Defend {
        stance: Defence,
        character: Option<String> = suggest(suggest::own_character),
        sp: Option<i32> = within(SP),
    }
}

impl Command for Defend {
    const NAME: &'static str = "defend";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.actor(self.character.as_deref())?;
        cx.campaign.able(who)?;
        let in_fight = cx.campaign.fight_of(who).is_some();
        let character = &mut cx.campaign[who];
        let has_weapon = character
            .weapons
            .iter()
            .any(|carried| !carried.weapon.is_ranged() && !carried.dropped);
        let sp = self.sp.unwrap_or(if has_weapon { WEAPON_SP } else { 0 });
        let (stance, title, effect) = match self.stance {
            Defence::Dodge => (
                Some(Stance::Dodge),
                t!("defend-dodges"),
                t!("defend-dodge-effect"),
            ),
            Defence::Parry => (
                Some(Stance::Parry(sp)),
                t!("defend-parries"),
                t!("defend-parry-effect", sp = sp),
            ),
            Defence::None => (None, t!("defend-stops"), Text::EMPTY),
        };
        (character.status.stance, character.hidden) = (stance, false);
        let cost = stance.map(|_| t!("defend-cost", in_fight = in_fight));
        Ok(Message::new(title.with("name", &*character))
            .line(effect)
            .line(cost)
            .into())
    }
}
