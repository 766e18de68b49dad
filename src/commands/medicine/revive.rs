//! `/revive`: the Trauma Team's try.

use crate::{campaign::Status, commands::prelude::*};

options! {
    pub struct Revive {
        patient: Known,
        minutes: Option<i32> = within(0..=Status::LONG_DEAD),
        roll: Option<i32> = within(1..=10),
    }
}

impl Command for Revive {
    const NAME: &'static str = "revive";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Known(who) = self.patient;
        let rolled = cx.scene().revive(who, self.minutes, self.roll)?;
        Ok(view::medicine::revived(who, rolled, self.roll.is_some(), &cx.campaign).into())
    }
}
