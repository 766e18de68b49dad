//! What is the matter with a character for the moment.

use super::{CharacterId, Condition};
use crate::rules::{
    DamageKind, Label, SaveKind, Stat,
    condition::{ConditionRow, State},
    effect::{Effect, Inflicted, On, Until, When},
    modifier::MAX_MODIFIER,
    omit_defaults::is_default,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Status {
    pub stunned: bool,
    pub stabilized: bool,
    pub minutes_dead: i32,
    /// Saves that wait for their owner to roll them.
    pub owed: Vec<Owed>,
    pub conditions: Vec<Condition>,
    pub grapple: Option<Grapple>,
    pub stance: Option<Stance>,
    /// Taken in this round.
    pub actions: i32,
    /// Declared for the next initiative roll, and cleared by it.
    pub next_initiative: Haste,
    /// Rounds spent aiming, until they attack or move.
    pub aim: i32,
    /// The shots that their last action still holds, where a weapon's ROF comes free.
    pub follow_up: Option<FollowUp>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FollowUp {
    pub weapon: String,
    pub shots: i32,
}

impl Status {
    /// Minutes after which it no longer matters how many.
    pub const LONG_DEAD: i32 = 60;
    /// Saves that nobody rolls stop piling up here.
    pub const MOST_OWED: usize = 20;

    pub fn has(&self, kind: Inflicted) -> bool {
        self.conditions.iter().any(|condition| condition.is(kind))
    }

    pub fn is(&self, state: State) -> bool {
        self.because(state).is_some()
    }

    /// The condition that puts them in a state.
    pub fn because(&self, state: State) -> Option<&Condition> {
        self.conditions
            .iter()
            .find(|it| it.row.state == Some(state))
    }

    /// The conditions that go by a name, which are the ones that `Limit::Effects` counts.
    pub fn named(&self) -> impl Iterator<Item = (&str, &Condition)> + Clone {
        self.conditions
            .iter()
            .filter_map(|it| Some((it.name()?, it)))
    }

    /// Adds a condition, in place of one with the same label and cause.
    pub fn inflict(&mut self, new: Condition) {
        self.conditions
            .retain(|old| (&old.label, old.other) != (&new.label, new.other));
        self.conditions.push(new);
    }

    pub fn shield(&self) -> Option<CharacterId> {
        let grapple = self.grapple.filter(|grapple| grapple.hold == Hold::Shield);
        grapple.map(|grapple| grapple.victim)
    }
}

/// A save that something has called for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owed {
    pub kind: SaveKind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub penalty: i32,
    /// For a lost limb: rolled at Mortal 0 or worse.
    #[serde(default, skip_serializing_if = "is_default")]
    pub limb: bool,
    /// Rolled even by the unhurt.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forced: bool,
}

impl From<SaveKind> for Owed {
    fn from(kind: SaveKind) -> Self {
        Self {
            kind,
            penalty: 0,
            limb: false,
            forced: false,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grapple {
    pub victim: CharacterId,
    pub hold: Hold,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hold {
    Grabbed,
    Shield,
    /// The victim can do nothing but try to escape.
    Pinned,
    /// Likewise, and takes the choke's die plus `bonus` at each of the holder's turns.
    Choked {
        bonus: i32,
        kind: DamageKind,
    },
}

/// A defence that is declared for the round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    Dodge,
    /// With the damage that the parrying object takes first.
    Parry(i32),
}

/// What speeds up one initiative roll.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Haste {
    pub bonus: i32,
    pub fast_draw: bool,
}

impl Haste {
    /// Declarations for one roll add up.
    pub fn and(self, more: Self) -> Self {
        Self {
            bonus: (self.bonus + more.bonus).clamp(-MAX_MODIFIER, MAX_MODIFIER),
            fast_draw: self.fast_draw || more.fast_draw,
        }
    }
}

/// A [`Status`] as any release has stored it.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Stored {
    stunned: bool,
    stabilized: bool,
    minutes_dead: i32,
    owed: Vec<Owed>,
    conditions: Vec<Condition>,
    grapple: Option<Grapple>,
    stance: Option<Stance>,
    actions: i32,
    next_initiative: Haste,
    aim: i32,
    follow_up: Option<FollowUp>,
    // 0.1.0 had a field for each of its four conditions.
    prone: bool,
    opening: Option<CharacterId>,
    cowed_by: BTreeSet<CharacterId>,
    embarrassed: bool,
}

impl From<Stored> for Status {
    /// The numbers are 0.1.0's, not the tables': an undo compares old journal entries with the
    /// present, so the same JSON must always read the same.
    fn from(stored: Stored) -> Self {
        use Inflicted::*;
        use Until::*;
        let old = |kind, other| {
            let (on, add, when, until) = match kind {
                Prone | Swept | Watched | Distracted | Crashed => {
                    (On::Attacks, -2, vec![], vec![NextAttack, FightEnds])
                }
                Opening => (
                    On::Attacks,
                    2,
                    vec![When::AgainstOther],
                    vec![NextAttack, FightEnds],
                ),
                Cowed => (On::Checks, -3, vec![When::AgainstOther], vec![OtherFalls]),
                Embarrassed => (
                    On::Checks,
                    -4,
                    vec![When::RolledOn(Stat::Emp)],
                    vec![NextRoll],
                ),
            };
            let effects = vec![Effect {
                when,
                ..Effect::new(on, add)
            }];
            let row = ConditionRow {
                effects,
                until,
                ..ConditionRow::default()
            };
            Condition {
                other,
                ..Condition::of(Label::Inflicted(kind), row)
            }
        };
        let mut conditions = stored.conditions;
        conditions.extend(stored.prone.then(|| old(Swept, None)));
        conditions.extend(stored.opening.map(|other| old(Opening, Some(other))));
        conditions.extend(stored.cowed_by.iter().map(|&other| old(Cowed, Some(other))));
        conditions.extend(stored.embarrassed.then(|| old(Embarrassed, None)));
        Self {
            stunned: stored.stunned,
            stabilized: stored.stabilized,
            minutes_dead: stored.minutes_dead,
            owed: stored.owed,
            conditions,
            grapple: stored.grapple,
            stance: stored.stance,
            actions: stored.actions,
            next_initiative: stored.next_initiative,
            aim: stored.aim,
            follow_up: stored.follow_up,
        }
    }
}
