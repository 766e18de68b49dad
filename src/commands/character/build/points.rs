//! Spending the points of stats and skills.

use super::{
    calls::{Adjust, Enter, Suggest},
    page::Page,
    shop,
};
use crate::{
    campaign::{
        Character,
        sheet::{SheetError, Signs},
    },
    commands::{Via, list, prelude::*},
    rules::{Stat, creation::Step, skill::MAX_LEVEL},
    view::build,
};

fn respend(
    cx: &mut Context<'_>,
    page: Page,
    change: impl FnOnce(&mut Character) -> Result<(), SheetError>,
) -> Handled {
    let character = &mut cx.campaign[page.who];
    character.respend(change)?;
    character.verify()?;
    page.after(None, cx)
}

impl Command for Adjust {
    const NAME: &'static str = "build-adjust";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (least, most) = cx.campaign.settings.stat_scale.range().into_inner();
        let tables = cx.tables;
        let lists = [(&self.raise, 1), (&self.lower, -1)];
        let mut changes = lists.into_iter().flat_map(|(picked, by)| {
            list(picked.as_deref().unwrap_or("")).map(move |name| (name, by))
        });
        respend(cx, Page::of(self.name, self.step), |bought| {
            changes.try_for_each(|(name, by)| match Stat::parse(name) {
                Some(stat) => {
                    bought.stats[stat] = (bought.stats[stat] + by).clamp(least, most);
                    Ok(())
                }
                None => {
                    let level = (bought.skill(name) + by).clamp(0, MAX_LEVEL);
                    match bought.skills.contains_key(name) {
                        true => bought.learn(name, level).map_err(SheetError::Limit),
                        false => bought.set_skill(name, &level.to_string(), tables).map(drop),
                    }
                }
            })
        })
    }
}

impl Command for Enter {
    const NAME: &'static str = "build-enter";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (settings, tables) = (cx.campaign.settings, cx.tables);
        let character = &cx.campaign[self.name.id()];
        let budgets = character.budgets(&settings, tables);
        if cx.via != Via::Form {
            return Ok(build::form(self.step, &budgets, cx.language()).into());
        }
        respend(cx, Page::of(self.name, self.step), |bought| {
            // The form lists them all, so one that is missing was struck out.
            for (skill, _) in budgets.skills(self.step) {
                bought.skills.remove(skill);
            }
            bought.set_stats(
                self.stats.as_deref().unwrap_or(""),
                Signs::Adjust,
                &settings,
            )?;
            bought.set_skills(self.skills.as_deref().unwrap_or(""), tables)
        })
    }
}

impl Command for Suggest {
    const NAME: &'static str = "build-suggest";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Buildable(who), settings) = (self.name, cx.campaign.settings);
        if cx.campaign[who].listed_role(cx.tables).is_none() {
            refuse!("build-needs-role");
        }
        let news = match self.step {
            Step::Cyberware => Some(shop::usual_cyberware(cx, who)?),
            Step::Gear => Some(shop::usual_gear(cx, who)?),
            step => {
                cx.campaign[who].suggest(step, &settings, cx.tables);
                cx.campaign[who].verify()?;
                None
            }
        };
        Page::of(self.name, self.step).after(news, cx)
    }
}
