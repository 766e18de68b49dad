//! `/defend`: declares a dodge or a parry.

use crate::{
    campaign::Stance,
    commands::{prelude::*, shared::stand_in::SP},
    rules::keywords,
};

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
        character: Actor,
        sp: Option<i32> = within(SP),
    }
}

impl Command for Defend {
    const NAME: &'static str = "defend";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        let stance = match self.stance {
            Defence::Dodge => Some(Stance::Dodge),
            Defence::Parry => Some(Stance::Parry(
                self.sp.unwrap_or(cx.campaign[who].parry_sp()),
            )),
            Defence::None => None,
        };
        cx.campaign.defend(who, stance)?;
        Ok(view::combat::defence(who, &cx.campaign).into())
    }
}
