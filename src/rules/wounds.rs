//! The wound track, and what it does to stats and saves.

use super::{DamageModel, Stat, keywords};

/// The track ends here; past it is dead (ours).
pub const TRACK: i32 = 40;
/// The points at which Mortal 0 begins.
pub const MORTAL: i32 = 13;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wound {
    Unhurt,
    Light,
    Serious,
    Critical,
    /// 0 to 6.
    Mortal(u8),
    Dead,
}

impl Wound {
    pub fn at(points: i32) -> Self {
        match points {
            ..=0 => Self::Unhurt,
            1..=4 => Self::Light,
            5..=8 => Self::Serious,
            9..MORTAL => Self::Critical,
            MORTAL..=TRACK => Self::Mortal(((points - MORTAL) / 4) as u8),
            _ => Self::Dead,
        }
    }

    /// As `--json` prints it.
    pub fn code(self) -> String {
        match self {
            Self::Unhurt => "unhurt".into(),
            Self::Light => "light".into(),
            Self::Serious => "serious".into(),
            Self::Critical => "critical".into(),
            Self::Mortal(level) => format!("mortal_{level}"),
            Self::Dead => "dead".into(),
        }
    }

    /// What is left of a stat at this level, by the book.
    pub fn weaken(self, stat: Stat, value: i32) -> i32 {
        match (self, stat) {
            (Self::Serious, Stat::Ref) => value - 2,
            (Self::Critical, Stat::Ref | Stat::Int | Stat::Cool) => (value + 1) / 2,
            (Self::Mortal(_) | Self::Dead, Stat::Ref | Stat::Int | Stat::Cool) => (value + 2) / 3,
            _ => value,
        }
    }
}

/// What wounds take off every check and attack.
pub fn skill_penalty(points: i32, model: DamageModel) -> i32 {
    match model {
        DamageModel::Book => 0,
        DamageModel::KillBruise => (points - 1).max(0) / 2,
    }
}

keywords! {
    pub enum SaveKind("save-kind") {
        Stun = "stun",
        Death = "death",
    }
}

impl SaveKind {
    /// The fewest points that call for one.
    pub fn threshold(self, model: DamageModel) -> i32 {
        self.table(model).0
    }

    /// The save's modifier at these points, if they call for one. By the book it is added to
    /// BODY; under kill and bruise, to the dice.
    pub fn modifier(self, points: i32, model: DamageModel) -> Option<i32> {
        let (from, first, step, span) = self.table(model);
        (points >= from).then(|| first + step * ((points - from) / span))
    }

    /// From how many points, the first modifier, and its step for each span of points.
    fn table(self, model: DamageModel) -> (i32, i32, i32, i32) {
        match (model, self) {
            (DamageModel::Book, Self::Stun) => (1, 0, -1, 4),
            (DamageModel::Book, Self::Death) => (MORTAL, 0, -1, 4),
            (DamageModel::KillBruise, Self::Stun) => (3, -10, 2, 2),
            (DamageModel::KillBruise, Self::Death) => (9, -12, 2, 2),
        }
    }
}

impl DamageModel {
    /// How many d10 a save rolls.
    pub fn save_dice(self) -> i32 {
        match self {
            Self::Book => 1,
            Self::KillBruise => 2,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{DamageModel::*, Wound::*, *};

    #[test]
    fn the_track_by_the_book() {
        let row = |p| {
            (
                Wound::at(p),
                SaveKind::Stun.modifier(p, Book),
                SaveKind::Death.modifier(p, Book),
            )
        };
        assert_eq!(row(0), (Unhurt, None, None));
        assert_eq!(row(4), (Light, Some(0), None));
        assert_eq!(row(5), (Serious, Some(-1), None));
        assert_eq!(row(12), (Critical, Some(-2), None));
        assert_eq!(row(13), (Mortal(0), Some(-3), Some(0)));
        assert_eq!(row(17), (Mortal(1), Some(-4), Some(-1)));
        assert_eq!(row(40), (Mortal(6), Some(-9), Some(-6)));
        assert_eq!(Wound::at(41), Dead);
    }

    #[test]
    fn wounds_weaken_ref() {
        assert_eq!(
            [Serious, Critical, Mortal(0)].map(|w| w.weaken(Stat::Ref, 9)),
            [7, 5, 3]
        );
        assert_eq!([Serious, Critical].map(|w| w.weaken(Stat::Int, 7)), [7, 4]);
        assert_eq!(Mortal(3).weaken(Stat::Body, 7), 7);
    }

    #[test]
    fn the_track_under_kill_and_bruise() {
        let model = KillBruise;
        let row = |p| {
            (
                skill_penalty(p, model),
                SaveKind::Stun.modifier(p, model),
                SaveKind::Death.modifier(p, model),
            )
        };
        assert_eq!(row(2), (0, None, None));
        assert_eq!(row(3), (1, Some(-10), None));
        assert_eq!(row(8), (3, Some(-6), None));
        assert_eq!(row(9), (4, Some(-4), Some(-12)));
        assert_eq!(row(13), (6, Some(0), Some(-8)));
    }
}
