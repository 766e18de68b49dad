//! How a character's points stand with the budgets. They advise, and never block (ours).

use super::record::{Creation, Spread};
use crate::{
    campaign::Character,
    rules::{
        Keyword, Settings, Stat, Tables,
        creation::{CAREER_POINTS, NATIVE_LEVEL, StatPoints, StatRoll, Step},
        names,
        skill::{self, LANGUAGE, Role},
    },
};
use itertools::Itertools;
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Budget {
    pub spent: i32,
    /// None until it has been rolled.
    pub allowed: Option<i32>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Advice {
    NoRole,
    Unrolled,
    Unspent(Step, i32),
    Overspent(Step, i32),
    OutOfRange(Stat),
    /// With the stats that were rolled.
    Misplaced(Vec<i32>),
    NoAbility(String),
    AnothersAbility(String),
}

impl Advice {
    /// Where it is put right.
    pub fn step(&self) -> Step {
        match self {
            Self::NoRole => Step::Role,
            Self::Unrolled | Self::OutOfRange(_) | Self::Misplaced(_) => Step::Stats,
            Self::Unspent(step, _) | Self::Overspent(step, _) => *step,
            Self::NoAbility(_) => Step::Career,
            Self::AnothersAbility(_) => Step::Pickup,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Budgets {
    pub bought: Spread,
    pub stats: Budget,
    pub career: Budget,
    pub pickup: Budget,
    /// Those that count as such, learned or not. Empty without a role of the tables.
    pub career_skills: Vec<String>,
    pub native_language: Option<String>,
    /// In the order of the steps.
    pub advice: Vec<Advice>,
}

impl Budgets {
    pub fn of(&self, step: Step) -> Option<Budget> {
        match step {
            Step::Stats => Some(self.stats),
            Step::Career => Some(self.career),
            Step::Pickup => Some(self.pickup),
            _ => None,
        }
    }

    /// The skills that a step has, each with its level.
    pub fn skills(&self, step: Step) -> Vec<(&str, i32)> {
        let career = self.career_skills.iter().map(String::as_str);
        let learned = self.bought.skills.keys().map(|name| &**name);
        let names = match step {
            Step::Career => career.collect_vec(),
            Step::Pickup => learned.filter(|it| !career.clone().contains(it)).collect(),
            _ => Vec::new(),
        };
        let with_level = |name| (name, self.bought.level(name));
        names.into_iter().map(with_level).collect()
    }
}

impl Creation {
    /// The stat dice, if they are of the kind that the campaign plays with.
    pub fn roll_under(&self, settings: &Settings) -> Option<StatRoll> {
        let is_wanted = |roll: &StatRoll| settings.stat_points == StatPoints::Dice(roll.dice);
        self.roll.filter(is_wanted)
    }
}

/// Where the role leaves a choice, it is the one that comes nearest to the budget.
fn career_skills(role: &Role, bought: &Spread, tables: &Tables) -> Vec<String> {
    let listed = role.skills.iter().map(String::as_str);
    let is_open = |skill: &&str| role.choice.instead_of.iter().any(|it| it == skill);
    let (open, fixed): (Vec<_>, Vec<_>) = listed.clone().partition(is_open);
    let others = bought.skills.keys().map(|name| &**name).filter(|name| {
        let is_allowed = tables
            .skill_named(name)
            .is_some_and(|it| role.choice.allows(it));
        is_allowed && !listed.clone().contains(name) && !tables.is_ability(name)
    });
    let points = |skills: &[&str]| skills.iter().map(|it| bought.level(it)).sum::<i32>();
    let left = CAREER_POINTS - points(&fixed);
    let choices = open.iter().copied().chain(others).combinations(open.len());
    let best = choices.min_by_key(|chosen| (left - points(chosen)).abs());
    let best = best.unwrap_or_default();
    let kept = listed.filter(|it| fixed.contains(it) || best.contains(it));
    let all = kept.chain(best.iter().copied()).unique();
    all.map(str::to_owned).collect()
}

impl Character {
    /// None for a role that the tables do not have, too.
    pub fn listed_role<'a>(&self, tables: &'a Tables) -> Option<&'a Role> {
        names::exact(self.role.as_ref()?, &tables.roles)
    }

    pub fn spread(&self) -> Spread {
        Spread {
            stats: self.stats,
            skills: self.skills.clone(),
        }
    }

    /// A sheet with no record of its creation is counted as it stands.
    pub fn budgets(&self, settings: &Settings, tables: &Tables) -> Budgets {
        let (creation, scale) = (self.creation.as_deref(), settings.stat_scale);
        let bought = creation.map_or_else(|| self.spread(), |it| it.bought.clone());
        let (role, roll) = (
            self.listed_role(tables),
            creation.and_then(|it| it.roll_under(settings)),
        );
        let points = match settings.stat_points {
            StatPoints::Fixed(points) => Some(points),
            StatPoints::Dice(_) => roll.map(|roll| roll.points()),
        };
        let native = bought.skills.iter().find(|&(name, &level)| {
            skill::split_subject(name).0 == LANGUAGE && level >= NATIVE_LEVEL
        });
        let levels = bought.skills.values().sum::<i32>() - native.map_or(0, |_| NATIVE_LEVEL);
        let career_skills = role.map(|role| career_skills(role, &bought, tables));
        let career = match &career_skills {
            Some(skills) => skills.iter().map(|skill| bought.level(skill)).sum(),
            None => levels.min(CAREER_POINTS),
        };
        let wits = [Stat::Int, Stat::Ref].map(|stat| scale.for_tables(bought.stats[stat]));
        let mut budgets = Budgets {
            stats: Budget {
                spent: bought.stats.values().sum(),
                allowed: points.map(|points| scale.factor() * points),
            },
            career: Budget {
                spent: career,
                allowed: Some(CAREER_POINTS),
            },
            pickup: Budget {
                spent: levels - career,
                allowed: Some(wits.iter().sum()),
            },
            career_skills: career_skills.unwrap_or_default(),
            native_language: native.map(|(name, _)| name.to_string()),
            advice: Vec::new(),
            bought,
        };
        let placed = roll.and_then(|roll| roll.to_place(scale));
        budgets.advice = self.advise(&budgets, placed, settings, tables);
        budgets
    }

    fn advise(
        &self,
        budgets: &Budgets,
        to_place: Option<Vec<i32>>,
        settings: &Settings,
        tables: &Tables,
    ) -> Vec<Advice> {
        let Spread { stats, skills } = &budgets.bought;
        let mut advice = Vec::from_iter(self.role.is_none().then_some(Advice::NoRole));
        advice.extend(Step::ALL.iter().filter_map(|&step| {
            let Budget { spent, allowed } = budgets.of(step)?;
            match allowed.map(|allowed| allowed - spent) {
                None => Some(Advice::Unrolled),
                Some(0) => None,
                Some(left @ 1..) => Some(Advice::Unspent(step, left)),
                Some(left) => Some(Advice::Overspent(step, -left)),
            }
        }));
        let range = settings.stat_scale.range_at_creation();
        let beyond = stats.iter().filter(|(_, value)| !range.contains(value));
        advice.extend(beyond.map(|(stat, _)| Advice::OutOfRange(stat)));
        let is_misplaced = |rolled: &Vec<i32>| !stats.values().sorted().rev().eq(rolled);
        advice.extend(to_place.filter(is_misplaced).map(Advice::Misplaced));
        if let Some(own) = self
            .listed_role(tables)
            .and_then(|role| role.skills.first())
        {
            let is_missing = budgets.bought.level(own) == 0;
            advice.extend(is_missing.then(|| Advice::NoAbility(own.clone())));
            let others = skills
                .keys()
                .filter(|it| ***it != **own && tables.is_ability(it));
            advice.extend(others.map(|it| Advice::AnothersAbility(it.to_string())));
        }
        advice.sort_by_key(Advice::step);
        advice
    }

    /// What their sheet lists: nothing once it is waived, or with no record of their creation.
    pub fn advice(&self, settings: &Settings, tables: &Tables) -> Vec<Advice> {
        match &self.creation {
            Some(creation) if !creation.waived => self.budgets(settings, tables).advice,
            _ => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn budgets(role: &str, skills: &str) -> Budgets {
        let mut character = Character {
            role: Some(role.into()),
            ..Character::default()
        };
        character.set_skills(skills, Tables::built_in()).unwrap();
        character.budgets(&Settings::default(), Tables::built_in())
    }

    fn spent(role: &str, skills: &str) -> (i32, i32) {
        let budgets = budgets(role, skills);
        (budgets.career.spent, budgets.pickup.spent)
    }

    #[test]
    fn a_solo_takes_one_martial_art_for_brawling() {
        let core = "Combat Sense 10, Handgun 10, Rifle 10, Melee 5";
        assert_eq!(spent("Solo", &format!("{core}, Karate 5, Judo 3")), (40, 3));
        assert_eq!(
            spent("Solo", &format!("{core}, Brawling 5, Judo 6")),
            (40, 6)
        );
        assert_eq!(spent("Cop", "Karate 5"), (0, 5));
    }

    #[test]
    fn a_techie_picks_three_tech_skills_but_no_ability() {
        let skills =
            "Jury Rig 10, Demolitions 5, Forgery 5, Pick Lock 5, Disguise 2, Medical Tech 9";
        assert_eq!(spent("Techie", skills), (25, 11));
        let wrong = Advice::AnothersAbility("Medical Tech".into());
        assert!(budgets("Techie", skills).advice.contains(&wrong));
    }

    #[test]
    fn one_language_is_free_to_level_eight() {
        let languages = "Language German 9, Language Thai 8, Language Zulu 2";
        assert_eq!(spent("Solo", languages), (0, 11));
        assert_eq!(spent("Solo", "Language Zulu 2"), (0, 2));
    }
}
