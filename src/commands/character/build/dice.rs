//! Rolling for stats and for funds, each once.

use super::{calls::Roll, page::Page};
use crate::{
    commands::{prelude::*, street::act::act},
    dice::Source,
    rules::creation::{Funds, StatPoints, StatRoll, Step},
    view::build,
};

impl Roll {
    fn stats(&self, cx: &mut Context<'_>) -> Handled {
        let (Buildable(who), settings) = (self.name, cx.campaign.settings);
        let is_rolled = cx.campaign[who]
            .creation_mut()
            .roll_under(&settings)
            .is_some();
        let (StatPoints::Dice(dice), false) = (settings.stat_points, is_rolled) else {
            refuse!("build-nothing-to-roll");
        };
        let roll = match &self.roll {
            Some(typed) => StatRoll {
                dice,
                faces: input::faces(cx, typed, dice.faces())?,
            },
            None if self.real => return Ok(build::stat_dice_form(dice).into()),
            None => dice.roll(&mut cx.dice),
        };
        let character = &mut cx.campaign[who];
        character.creation_mut().roll = Some(roll);
        character.suggest(Step::Stats, &settings, cx.tables);
        let news = build::rolled_stats(character, roll, self.roll.is_some());
        Page::of(self.name, self.step).after(Some(news), cx)
    }

    fn funds(&self, cx: &mut Context<'_>) -> Handled {
        let (Buildable(who), tables) = (self.name, cx.tables);
        let character = &cx.campaign[who];
        if character.is_funded() {
            refuse!("build-nothing-to-roll");
        }
        let income = tables.income(|ability| character.skill(ability));
        let (_, income) = income.ok_or_else(|| t!("build-needs-ability"))?;
        let [savings, job] = match &self.roll {
            Some(typed) => input::faces(cx, typed, 1..=6)?,
            None if self.real => return Ok(build::funds_form().into()),
            None => [cx.dice.d(6), cx.dice.d(6)],
        };
        let funds = Funds { savings, job };
        let amount = act(cx, |scene| scene.campaign.fund(who, income, funds))?;
        let typed = self.roll.is_some();
        let news = build::rolled_funds(&cx.campaign[who], funds, (income, amount), typed);
        Page::of(self.name, self.step).after(Some(news), cx)
    }
}

impl Command for Roll {
    const NAME: &'static str = "build-roll";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        match self.step {
            Step::Stats => self.stats(cx),
            _ => self.funds(cx),
        }
    }
}
