//! Forged licences. Realityhack suggests them; the mechanics are ours.

use serde::{Deserialize, Serialize};

use crate::rules::Check;

/// What a look in the police database adds to an inspection.
pub const DATABASE_BONUS: i32 = 10;

/// How good a fake is. Its owner must not learn this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quality(pub i32);

impl Quality {
    /// From the forger's TECH + Forgery check. A fumble fools only an inspector who fumbles too.
    pub fn of(forging: &Check) -> Self {
        Self(if forging.die.fumble {
            0
        } else {
            forging.total()
        })
    }

    pub fn is_spotted_by(self, inspection: &Check) -> bool {
        inspection.meets(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Cause, Die, Settings};

    fn check(base: i32, die: i32) -> Check {
        Check {
            terms: vec![Cause::Base.term(base)],
            die: Die::typed(die, &Settings::default()),
        }
    }

    #[test]
    fn a_fake_is_spotted_at_or_over_its_quality() {
        let quality = Quality::of(&check(12, 6));
        assert!(quality.is_spotted_by(&check(10, 8)));
        assert!(!quality.is_spotted_by(&check(10, 7)));
    }

    #[test]
    fn a_fumble_fails_on_either_side() {
        assert!(Quality::of(&check(20, 1)).is_spotted_by(&check(2, 2)));
        assert!(!Quality::of(&check(2, 2)).is_spotted_by(&check(20, 1)));
    }
}
