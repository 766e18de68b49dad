//! Conditions: effects that someone is under until something ends them.

use super::CharacterId;
use crate::{
    dice::Formula,
    rules::{
        Label, Location, Tables, Term,
        condition::{ConditionRow, HabitKind},
        effect::{Effect, Inflicted},
        host::Site,
        modifier::MAX_MODIFIER,
        omit_defaults::is_default,
        time::{Seconds, Timer},
    },
};
use serde::{Deserialize, Serialize};

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    #[serde_with(skip_apply)]
    pub label: Label,
    /// A copy, with its dice rolled, so that changing the tables changes nobody's conditions.
    pub row: ConditionRow,
    /// Whoever caused it.
    pub other: Option<CharacterId>,
    pub timer: Option<Timer>,
    /// Anyone can see it, even on an NPC.
    pub overt: bool,
    /// The hosts that it has switched off.
    pub off: Vec<Site>,
    /// Where acid is eating.
    pub location: Option<Location>,
}

impl Condition {
    pub fn of(label: Label, row: ConditionRow) -> Self {
        Self {
            label,
            row,
            other: None,
            timer: None,
            overt: false,
            off: Vec::new(),
            location: None,
        }
    }

    pub fn new(kind: Inflicted, other: Option<CharacterId>, tables: &Tables) -> Self {
        let row = tables.effects.conditions[kind].clone();
        Self {
            other,
            ..Self::of(Label::Inflicted(kind), row)
        }
    }

    pub fn is(&self, kind: Inflicted) -> bool {
        self.label == Label::Inflicted(kind)
    }

    /// None for those that the rules of a fight inflict.
    pub fn name(&self) -> Option<&str> {
        match &self.label {
            Label::Named(name) => Some(name),
            _ => None,
        }
    }

    /// A change to the body that nothing ends, not even dying and being revived.
    pub fn is_for_good(&self) -> bool {
        let effects = &self.row.effects;
        let on_stats = !effects.is_empty() && effects.iter().all(|it| it.on.is_quantity());
        on_stats && self.timer.is_none() && self.row.until.is_empty() && self.other.is_none()
    }

    /// The same again keeps the later end and adds nothing, apart from what each dose does.
    pub fn repeat(&mut self, mut new: Self) {
        for effect in new.row.effects.iter_mut().filter(|effect| effect.dose) {
            let is_same = |old: &&Effect| old.dose && old.on == effect.on;
            let before = self.row.effects.iter().find(is_same);
            let sum = effect.add + before.map_or(0, |old| old.add);
            effect.add = sum.clamp(-MAX_MODIFIER, MAX_MODIFIER);
        }
        new.timer = self.timer.zip(new.timer).map(|(old, new)| old.max(new));
        self.off.retain(|site| !new.off.contains(site));
        new.off.append(&mut self.off);
        *self = new;
    }

    /// The dice for this turn, after which the next are due.
    pub fn next_damage(&mut self) -> Option<Formula> {
        match &self.row.damage[..] {
            [] => None,
            [last] => Some(last.clone()),
            _ => Some(self.row.damage.remove(0)),
        }
    }

    /// Whether it shows among a roll's terms, or in their stat.
    pub fn changed(&self, terms: &[Term]) -> bool {
        terms.iter().any(|term| match &term.label {
            Label::Stat(stat) => self.changed(&stat.effects),
            Label::Fails(label) => **label == self.label,
            label => *label == self.label,
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Addiction {
    pub drug: String,
    pub kind: HabitKind,
    /// Since the last dose, or the last try at quitting.
    pub clean: Seconds,
}
