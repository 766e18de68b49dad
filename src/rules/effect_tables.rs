//! The effects that rules call on by name.

use super::{
    Fitting,
    condition::{ConditionRow, Escape},
    effect::{Declared, Effect, Inflicted, On, Tag, When},
    skill::{FACEDOWN, Skill},
};
use enum_map::EnumMap;
use serde::Deserialize;
use std::{collections::BTreeMap, sync::Arc};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Habits {
    /// What a mental addict suffers after a failed save.
    pub craving: ConditionRow,
    /// And a physical one.
    pub withdrawal: ConditionRow,
    pub quit: Escape,
    /// The clean days that each try at quitting takes.
    pub clean_days: u32,
}

/// `config/effects.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effects {
    pub conditions: EnumMap<Inflicted, ConditionRow>,
    pub declarations: EnumMap<Declared, Vec<Effect>>,
    pub fittings: EnumMap<Fitting, Vec<Effect>>,
    /// For a roll that names the tag, unless the roller ignores it.
    pub tags: BTreeMap<Tag, Vec<Effect>>,
    pub habits: Habits,
    /// By skill, for each level of it.
    pub abilities: BTreeMap<Arc<str>, Vec<Effect>>,
}

impl Effects {
    /// Takes in what the table of skills says that abilities add to.
    pub fn with_abilities(mut self, skills: &[Skill]) -> Self {
        for skill in skills {
            let always = skill.adds_to.iter().map(|name| (name, vec![]));
            let at_stake = skill.adds_at_stake.iter();
            for (name, when) in always.chain(at_stake.map(|name| (name, vec![When::AtStake]))) {
                let on = match name.as_str() {
                    FACEDOWN => On::Facedowns,
                    name => On::Skill(name.into()),
                };
                let effects = self.abilities.entry(skill.name.as_str().into());
                effects.or_default().push(Effect {
                    when,
                    ..Effect::new(on, 1)
                });
            }
        }
        self
    }
}
