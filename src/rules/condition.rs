//! What a drug, a hazard, a booster or a rule does to someone, and for how long, as data.
//! `config/hazards.toml` explains each field.

use super::{
    Stat,
    effect::{Effect, Resistance, Tag, Until},
    host::Host,
    keywords,
    names::Named,
    omit_defaults::is_default,
    time::Span,
};
use crate::dice::Formula;
use serde::{Deserialize, Serialize};

keywords! {
    pub enum State("state") {
        /// Out of the fight, as if stunned, but with no save to come round.
        Helpless = "helpless",
        /// Takes no actions, but still defends.
        Dazed = "dazed",
    }

    /// How a condition's damage gets in.
    #[derive(Default)]
    pub enum Harming("harming") {
        /// Past armor, and taking no limb off.
        #[default]
        Direct = "direct",
        Fire = "fire",
        Acid = "acid",
    }

    pub enum HabitKind("habit") {
        Mental = "mental",
        Physical = "physical",
    }
}

impl HabitKind {
    pub fn stat(self) -> Stat {
        match self {
            Self::Mental => Stat::Cool,
            Self::Physical => Stat::Body,
        }
    }
}

/// A check that keeps a condition off, or ends it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Escape {
    pub stat: Stat,
    #[serde(default, skip_serializing_if = "is_default")]
    pub skill: Option<String>,
    pub difficulty: i32,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ConditionRow {
    pub name: String,
    pub aliases: Vec<String>,

    // Whether it takes hold.
    pub tag: Option<Tag>,
    /// On a d10 of this or less.
    pub chance: Option<i32>,
    pub needs: Option<Host>,
    pub needs_cyberware: bool,
    pub avoid: Option<Escape>,
    pub save: Option<Resistance>,
    /// What a passed save leaves, where that is not half of this.
    pub halved: Option<Box<Self>>,

    // What happens at once.
    /// Forces a stun save that is this much harder.
    pub stun: Option<i32>,
    /// And this much more for each one like it that is still running.
    pub stun_for_each: i32,
    pub with: Vec<Self>,
    pub one_of: Vec<Self>,
    /// The rounds for which its cloud stays.
    pub cloud: i32,

    // What lasts.
    pub effects: Vec<Effect>,
    pub state: Option<State>,
    pub mood: Option<String>,
    pub switches_off: Option<Host>,
    /// For each turn in order; the last one repeats.
    pub damage: Vec<Formula>,
    pub harming: Harming,
    /// The damage is for each this many metres, or part of them.
    pub per_metres: Option<i32>,
    pub each_turn: Option<Box<Self>>,
    /// A second one runs beside the first, instead of prolonging it.
    pub separate: bool,

    // How it ends. With neither `lasts` nor `until` it stays until it is removed.
    pub lasts: Option<Span>,
    pub until: Vec<Until>,
    pub escape: Option<Escape>,
    pub then: Option<Box<Self>>,
    pub habit: Option<HabitKind>,
    /// An addict gets none of the effects.
    pub tolerance: bool,
    /// Failing the habit's save after a dose costs this much EMP, as ten Humanity each.
    pub costs_emp: Option<Formula>,
}

impl Named for ConditionRow {
    fn name(&self) -> &str {
        &self.name
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }
}

impl ConditionRow {
    /// Whether it only sets other things off, and leaves nothing of its own.
    pub fn is_momentary(&self) -> bool {
        let sets_off = self.stun.is_some() || !self.with.is_empty() || !self.one_of.is_empty();
        sets_off && self.lasts.is_none() && self.effects.is_empty()
    }

    /// Whether it is nothing but what it does, as being blind is.
    pub fn is_plain_state(&self) -> bool {
        let endless = self.lasts.is_none() && self.until.is_empty();
        endless && (self.state.is_some() || !self.effects.is_empty())
    }

    /// Whether it is only numbers that need no dice, as an implant's effects are.
    pub fn is_steady(&self) -> bool {
        let is_fixed = self.effects.iter().all(|it| it.dice.is_none());
        is_fixed && self.state.is_none() && self.damage.is_empty()
    }

    /// Whether it works on the one location that it hit.
    pub fn is_local(&self) -> bool {
        self.harming == Harming::Acid
    }

    /// Makes the damage that of a fall from this height.
    pub fn fall(&mut self, metres: i32) {
        let each = self.per_metres.take().unwrap_or(metres).max(1);
        let parts = metres.unsigned_abs().div_ceil(each.unsigned_abs());
        for dice in &mut self.damage {
            *dice = dice.scale_dice(parts, 1);
        }
    }

    /// The rows within it.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let single = [&self.halved, &self.each_turn, &self.then].into_iter();
        let single = single.filter_map(Option::as_deref);
        single.chain(&self.with).chain(&self.one_of)
    }

    /// It and all that is within it, however deep.
    pub fn and_parts(&self) -> Vec<&Self> {
        let within = self.parts().flat_map(Self::and_parts);
        std::iter::once(self).chain(within).collect()
    }

    /// What is needed of it once it has taken hold.
    pub fn lasting(&self) -> Self {
        Self {
            name: self.name.clone(),
            effects: self.effects.clone(),
            state: self.state,
            mood: self.mood.clone(),
            damage: self.damage.clone(),
            harming: self.harming,
            each_turn: self.each_turn.clone(),
            separate: self.separate,
            until: self.until.clone(),
            escape: self.escape.clone(),
            then: self.then.clone(),
            habit: self.habit,
            costs_emp: self.costs_emp.clone(),
            ..Self::default()
        }
    }
}
