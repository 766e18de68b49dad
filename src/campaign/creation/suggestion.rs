//! Spending points as a role's ready-made character does, fitted to the campaign's budgets.

use crate::{
    campaign::Character,
    dice::Source,
    rules::{
        Keyword, Settings, Stat, Tables,
        creation::{CAREER_POINTS, StatPoints, Step, share_out},
        skill::MAX_LEVEL,
        stats::AVERAGE,
        template::Template,
        upkeep::Job,
    },
};
use itertools::Itertools;
use std::cmp::Reverse;

impl Character {
    /// The ready-made character of their role.
    pub fn ready_made<'a>(&self, tables: &'a Tables) -> Option<&'a Template> {
        tables.ready_made_of(self.listed_role(tables)?)
    }

    /// Replaces what a step's points are spent on. Stats that are still to be rolled stay.
    pub fn suggest(&mut self, step: Step, settings: &Settings, tables: &Tables) {
        match step {
            Step::Stats => self.suggest_stats(settings, tables),
            Step::Career | Step::Pickup => self.suggest_skills(step, settings, tables),
            _ => {}
        }
    }

    fn suggest_stats(&mut self, settings: &Settings, tables: &Tables) {
        let Some(points) = self.budgets(settings, tables).stats.allowed else {
            return;
        };
        let scale = settings.stat_scale;
        let model = self.ready_made(tables);
        let usual = |stat| *model.and_then(|it| it.stats.get(stat)).unwrap_or(&AVERAGE);
        let ranked = Stat::ALL.iter().sorted_by_key(|&stat| Reverse(usual(stat)));
        let roll = self.creation_mut().roll_under(settings);
        let values = roll
            .and_then(|roll| roll.to_place(scale))
            .unwrap_or_else(|| {
                let mut values = ranked
                    .clone()
                    .map(|it| scale.factor() * usual(it))
                    .collect_vec();
                share_out(&mut values, points, scale.range_at_creation());
                values
            });
        self.respend(|bought| bought.stats.extend(ranked.copied().zip(values)));
    }

    fn suggest_skills(&mut self, step: Step, settings: &Settings, tables: &Tables) {
        let Some(role) = self.listed_role(tables) else {
            return;
        };
        self.refund(step, settings, tables);
        let model = tables.ready_made_of(role).map(|it| &it.skills);
        let pickup = self.budgets(settings, tables).pickup;
        let (skills, points, least) = match step {
            Step::Career => (role.skills.iter().collect_vec(), CAREER_POINTS, 1),
            _ => {
                let all = model.into_iter().flat_map(|skills| skills.keys());
                let others = all.filter(|skill| !role.skills.contains(skill));
                (
                    others.collect(),
                    pickup.allowed.unwrap_or(0) - pickup.spent,
                    0,
                )
            }
        };
        let usual = |skill: &&String| *model.and_then(|it| it.get(*skill)).unwrap_or(&0);
        let mut levels = skills.iter().map(usual).collect_vec();
        share_out(&mut levels, points, least..=MAX_LEVEL);
        let learned = skills.iter().map(|skill| skill.as_str().into()).zip(levels);
        self.respend(|bought| {
            bought.skills.extend(learned);
            bought.skills.retain(|_, level| *level > 0);
        });
    }

    /// Brings a ready-made character within the campaign's budgets, and rolls for those that take it.
    pub fn fit_budgets(&mut self, settings: &Settings, tables: &Tables, dice: &mut dyn Source) {
        let creation = self.creation_mut();
        creation.funded = true;
        if let StatPoints::Dice(kind) = settings.stat_points {
            creation.roll = Some(kind.roll(dice));
        }
        self.job = Some(Job::Employed);
        self.suggest(Step::Stats, settings, tables);
        self.suggest(Step::Pickup, settings, tables);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{campaign::Campaign, dice::Rng, rules::Setting};
    use itertools::iproduct;

    #[test]
    fn each_role_has_a_ready_made_character_within_the_budgets() {
        let (campaign, tables) = (Campaign::default(), Tables::built_in());
        for role in &tables.roles {
            let template = tables.ready_made_of(role).expect(&role.name);
            let character = campaign.equip(template, tables).unwrap();
            let advice = character.budgets(&campaign.settings, tables).advice;
            assert_eq!(advice, [], "{}", role.name);
            assert!(
                character
                    .skills
                    .keys()
                    .all(|it| tables.skill_named(it).is_some())
            );
            for weapon in template.weapons.iter().filter(|&name| name != "Knife") {
                let skill = character.skill(tables.weapon_named(weapon).skill());
                assert!(skill > 0, "{}: {weapon}", role.name);
            }
        }
    }

    #[test]
    fn a_ready_made_character_is_fitted_to_any_budget() {
        let (tables, mut dice) = (Tables::built_in(), Rng::seeded(1));
        let budgets = ["18", "50", "60", "75", "90", "rolled", "fast"];
        for (template, points, scale) in iproduct!(&tables.ready_made, budgets, ["10", "20"]) {
            let settings = Settings::default()
                .with(Setting::StatPoints, points)
                .unwrap();
            let settings = settings.with(Setting::StatScale, scale).unwrap();
            let mut character = Campaign::default().equip(template, tables).unwrap();
            let usual = character.spread();
            character.fit_budgets(&settings, tables, &mut dice);
            let case = (&template.role, points, scale);
            assert_eq!(character.advice(&settings, tables), [], "{case:?}");
            assert_eq!(character.spread() == usual, (points, scale) == ("60", "10"));
        }
    }
}
