//! Checks: stat + skill + die + modifiers (Book, and Realityhack's 2d10).

use super::{
    CheckDice, Explode, Fitting, Settings, Stat,
    effect::{Declared, Inflicted, Tag},
    keywords,
};
use crate::dice::Source;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use std::sync::Arc;

/// A chain of tens ends here, which real dice reach once in 10^20 rolls.
const MAX_EXPLOSIONS: i32 = 20;

keywords! {
    pub enum Difficulty("difficulty") {
        Easy = "easy",
        Average = "average",
        Difficult = "difficult",
        VeryDifficult = "very_difficult",
        NearlyImpossible = "nearly_impossible",
    }

    /// Reasons for a modifier that need no more than their name.
    pub enum Cause("cause") {
        Base = "base",
        Accuracy = "accuracy",
        Modifier = "modifier",
        Luck = "luck",
        Wounds = "wounds",
        ExtraActions = "extra_actions",
        Aim = "aim",
        CalledShot = "called_shot",
        Burst = "burst",
        FullAuto = "full_auto",
        Recoil = "recoil",
        Style = "style",
        Reputation = "reputation",
        Retry = "retry",
        Facilities = "facilities",
        Cyberware = "cyberware",
        Overloaded = "overloaded",
        Size = "size",
        Immobile = "immobile",
        MovingVehicle = "moving_vehicle",
        ClosingSpeed = "closing_speed",
        Handling = "handling",
        Speeding = "speeding",
        DeckSpeed = "deck_speed",
        NoPlugs = "no_plugs",
        Gate = "gate",
        Wall = "wall",
        Lock = "lock",
        System = "system",
    }
}

impl Difficulty {
    pub fn number(self) -> i32 {
        10 + 5 * self as i32
    }
}

/// The die of a check, with all that it exploded into.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Die {
    /// Empty when a player typed the total.
    pub faces: SmallVec<[u8; 8]>,
    pub total: i32,
    pub fumble: bool,
}

impl CheckDice {
    pub fn count(self) -> i32 {
        match self {
            Self::D10 => 1,
            Self::TwoD10 => 2,
        }
    }
}

impl Die {
    pub fn roll(settings: &Settings, dice: &mut dyn Source) -> Self {
        let count = settings.dice.count();
        let mut faces: SmallVec<_> = (0..count).map(|_| dice.roll(10) as u8).collect();
        let explosions = match settings.explode {
            Explode::Chain => MAX_EXPLOSIONS,
            Explode::Once => 1,
        };
        for _ in 0..explosions {
            if faces.iter().any(|&face| face != 10) {
                break;
            }
            faces.push(dice.roll(10) as u8);
        }
        let total = faces.iter().copied().map(i32::from).sum();
        Self {
            faces,
            ..Self::typed(total, settings)
        }
    }

    pub fn typed(total: i32, settings: &Settings) -> Self {
        Self {
            faces: SmallVec::new(),
            total,
            fumble: total <= settings.dice.count(),
        }
    }

    /// The total that was typed, or else a roll.
    pub fn typed_or_rolled(typed: Option<i32>, settings: &Settings, dice: &mut dyn Source) -> Self {
        typed.map_or_else(
            || Self::roll(settings, dice),
            |total| Self::typed(total, settings),
        )
    }

    /// Whether real dice can add up to this. A ten never stands, since it explodes.
    pub fn can_show(total: i32, settings: &Settings) -> bool {
        let count = settings.dice.count();
        let exploded = total - 10 * count;
        match settings.explode {
            _ if exploded < 0 => total >= count,
            Explode::Once => (1..=10).contains(&exploded),
            Explode::Chain => exploded % 10 != 0,
        }
    }
}

/// A stat as it stands now, and why that differs from the sheet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Effective {
    pub stat: Stat,
    pub sheet: i32,
    pub value: i32,
    /// What implants and conditions change.
    pub effects: Vec<Term>,
    /// Lost to armor.
    pub armor: i32,
    /// Lost to Humanity.
    pub humanity: i32,
    /// The wound that lowered it, and by how much.
    pub wound: Option<(super::Wound, i32)>,
}

impl Effective {
    /// Before wounds.
    pub fn unhurt(&self) -> i32 {
        self.value + self.wound.map_or(0, |(_, loss)| loss)
    }
}

/// What a term comes from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Label {
    #[serde(skip)]
    Stat(Effective),
    Skill(Arc<str>),
    Named(Arc<str>),
    Cause(Cause),
    Fitting(Fitting),
    Inflicted(Inflicted),
    Declared(Declared),
    Tag(Tag),
    /// What makes the check fail, whatever is rolled.
    #[serde(skip)]
    Fails(Box<Label>),
}

impl From<Cause> for Label {
    fn from(cause: Cause) -> Self {
        Self::Cause(cause)
    }
}

/// One addend of a check.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Term {
    pub label: Label,
    pub value: i32,
}

impl From<Effective> for Term {
    fn from(stat: Effective) -> Self {
        Self {
            value: stat.value,
            label: Label::Stat(stat),
        }
    }
}

impl Cause {
    pub fn term(self, value: i32) -> Term {
        Term {
            label: Label::Cause(self),
            value,
        }
    }
}

pub fn sum(terms: &[Term]) -> i32 {
    terms.iter().map(|term| term.value).sum()
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Check {
    pub terms: Vec<Term>,
    pub die: Die,
}

impl Check {
    pub fn total(&self) -> i32 {
        sum(&self.terms) + self.die.total
    }

    /// Those that went into it, special abilities included.
    pub fn skills(&self) -> impl Iterator<Item = Arc<str>> {
        self.terms.iter().filter_map(|term| match &term.label {
            Label::Skill(skill) => Some(Arc::clone(skill)),
            _ => None,
        })
    }

    /// Whether it has failed, whatever it is held against.
    pub fn is_lost(&self) -> bool {
        let fails = |term: &Term| matches!(term.label, Label::Fails(_));
        self.die.fumble || self.terms.iter().any(fails)
    }

    pub fn meets(&self, difficulty: i32) -> bool {
        !self.is_lost() && self.total() >= difficulty
    }

    /// A tie goes to the defender, unless they fumbled.
    pub fn beats(&self, defence: &Self) -> bool {
        !self.is_lost() && (defence.is_lost() || self.total() > defence.total())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::Scripted, rules::testing::realityhack};

    fn roll<const N: usize>(settings: Settings, faces: [u32; N]) -> (i32, bool) {
        let die = Die::roll(&settings, &mut Scripted::new(faces));
        (die.total, die.fumble)
    }

    #[test]
    fn tens_explode_and_a_first_one_fumbles() {
        let book = Settings::default();
        let once = Settings {
            explode: Explode::Once,
            ..book
        };
        assert_eq!(roll(book, [10, 10, 1]), (21, false));
        assert_eq!(roll(once, [10, 10]), (20, false));
        assert_eq!(roll(book, [1]), (1, true));
    }

    #[test]
    fn two_dice_need_doubles() {
        assert_eq!(roll(realityhack(), [1, 1]), (2, true));
        assert_eq!(roll(realityhack(), [1, 10]), (11, false));
        assert_eq!(roll(realityhack(), [10, 10, 10, 4]), (34, false));
    }

    #[test]
    fn typed_totals_must_be_possible() {
        let impossible = |s: Settings| {
            (0..=31)
                .filter(|&n| !Die::can_show(n, &s))
                .collect::<Vec<_>>()
        };
        assert_eq!(impossible(Settings::default()), [0, 10, 20, 30]);
        assert_eq!(impossible(realityhack()), [0, 1, 20, 30]);
        assert_eq!(
            impossible(Settings {
                explode: Explode::Once,
                ..realityhack()
            }),
            [0, 1, 20, 31]
        );
    }

    #[test]
    fn ties_and_fumbles() {
        let check = |base, die| Check {
            terms: vec![Cause::Base.term(base)],
            die: Die::typed(die, &Settings::default()),
        };
        assert!(check(10, 5).meets(15) && !check(30, 1).meets(10));
        assert!(!check(10, 5).beats(&check(10, 5)));
        assert!(check(2, 2).beats(&check(30, 1)) && !check(30, 1).beats(&check(2, 1)));
    }
}
