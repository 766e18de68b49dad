//! Stabilising, healing and coming back from the dead (Book).

use super::{Harm, keywords, omit_defaults::is_default};
use serde::{Deserialize, Serialize};

/// The death state from which nobody returns.
pub const FINAL_DEATH_STATE: i32 = 10;
/// Bruise heals this many cells a day, treated or not (ours).
const BRUISE_A_DAY: i32 = 4;

keywords! {
    pub enum Facilities("facilities") {
        Street = "street",
        Ambulance = "ambulance",
        Cryotank = "cryotank",
        Hospital = "hospital",
    }

    pub enum Treatment("treatment") {
        FirstAid = "first_aid",
        MedicalTech = "medical_tech",
        /// Medical Tech in a bed that is billed by the day.
        Hospital = "hospital",
    }
}

impl Facilities {
    pub fn bonus(self) -> i32 {
        match self {
            Self::Street => 0,
            Self::Ambulance | Self::Cryotank => 3,
            Self::Hospital => 5,
        }
    }
}

pub fn death_state(minutes: i32) -> i32 {
    minutes.saturating_mul(2).min(FINAL_DEATH_STATE)
}

/// The care that a patient is under.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Care {
    pub treatment: Option<Treatment>,
    pub speedheal: bool,
    pub nanotech: bool,
    /// Half a point has healed and is carried over.
    pub half: bool,
    /// A medic who is not on record has tried, so nobody else may. Only data of 0.1.0 has it.
    pub tried_today: bool,
}

impl Care {
    /// In half points a day: what the treatment itself heals, and what drugs and nanotech add to it.
    pub fn rate(self) -> Option<(i32, i32)> {
        let boosts = 2 * (i32::from(self.speedheal) + i32::from(self.nanotech));
        match self.treatment? {
            Treatment::FirstAid => Some((1, boosts)),
            Treatment::MedicalTech | Treatment::Hospital => Some((2, boosts)),
        }
    }

    /// Lets days pass, at `rate` half points each, and returns what heals of these wounds.
    /// Treatment goes to kill first, since bruise fades by itself.
    pub fn rest(&mut self, days: i32, rate: i32, wounds: Harm) -> Harm {
        let halves = rate * days + i32::from(self.half);
        self.half = halves % 2 == 1;
        self.tried_today = false;
        let kill = wounds.kill.min(halves / 2);
        let bruise = BRUISE_A_DAY * days + 4 * (halves / 2 - kill);
        Harm::new(kill, bruise.min(wounds.bruise))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn first_aid_heals_half_points_that_carry_over() {
        let mut care = Care {
            treatment: Some(Treatment::FirstAid),
            ..Care::default()
        };
        let healed = [1, 1, 3, 1].map(|days| care.rest(days, 1, Harm::new(9, 0)).kill);
        assert_eq!(healed, [0, 1, 1, 1]);
    }

    #[test]
    fn drugs_help_only_the_treated_but_bruises_always_fade() {
        let mut care = Care {
            speedheal: true,
            nanotech: true,
            ..Care::default()
        };
        assert_eq!(care.rate(), None);
        assert_eq!(care.rest(2, 0, Harm::new(9, 20)), Harm::new(0, 8));
        care.treatment = Some(Treatment::MedicalTech);
        assert_eq!(care.rate(), Some((2, 4)));
        assert_eq!(care.rest(2, 6, Harm::new(9, 20)), Harm::new(6, 8));
    }
}
