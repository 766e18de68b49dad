//! The ladder of lower licences, for campaigns that set `license_step_days` (Realityhack).
//!
//! Ours: a step is one class or one type, and the classes go from A to E.

use super::{Credential, Day, Endorsement, License, Wallet};

/// Where an applicant stands on the step below the one that they want.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// Nothing lower is needed.
    Ground,
    Held {
        step: Credential,
        days: Day,
    },
    TooNew {
        step: Credential,
        days_left: Day,
    },
    /// No step below is held. `next` is the lowest one on the way that is still to be had.
    Missing {
        next: Credential,
    },
}

impl Footing {
    pub fn of(wanted: Credential, wallet: &Wallet, today: Day, step_days: Day) -> Self {
        let below = steps_below(wanted, step_days);
        let held = below
            .iter()
            .filter_map(|&step| Some((wallet.since(step)?, step)));
        match (held.min(), below.first()) {
            (Some((since, step)), _) => match today.saturating_sub(since) {
                days if days >= step_days => Self::Held { step, days },
                days => Self::TooNew {
                    step,
                    days_left: step_days - days,
                },
            },
            (None, Some(&step)) => match Self::of(step, wallet, today, step_days) {
                lower @ Self::Missing { .. } => lower,
                _ => Self::Missing { next: step },
            },
            (None, None) => Self::Ground,
        }
    }

    pub fn is_firm(self) -> bool {
        matches!(self, Self::Ground | Self::Held { .. })
    }
}

/// Any one of these will do. Ours: even with no ladder, an endorsement needs a licence to go on.
fn steps_below(wanted: Credential, step_days: Day) -> Vec<Credential> {
    match wanted {
        Credential::Endorsement(Endorsement::Sa2) if step_days > 0 => vec![Endorsement::Sa1.into()],
        Credential::Endorsement(_) => vec![License::FIRST.into()],
        Credential::License(_) if step_days == 0 => Vec::new(),
        Credential::License(License { class, gun_type }) => {
            let lower_class = class.below().map(|class| License { class, gun_type });
            let lower_type = gun_type.below().map(|gun_type| License { class, gun_type });
            lower_class
                .into_iter()
                .chain(lower_type)
                .map(Into::into)
                .collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::license::tests::{credential, wallet},
        *,
    };

    fn footing(held: &str, wanted: &str, today: Day, step_days: Day) -> Footing {
        Footing::of(credential(wanted), &wallet(held), today, step_days)
    }

    fn missing(next: &str) -> Footing {
        let next = credential(next);
        Footing::Missing { next }
    }

    #[test]
    fn the_first_licence_is_a1() {
        assert_eq!(footing("", "A1", 0, 90), Footing::Ground);
        for wanted in ["A2", "B1", "E6", "collector", "sa2"] {
            assert_eq!(footing("", wanted, 999, 90), missing("A1"), "{wanted}");
        }
    }

    #[test]
    fn a_step_must_have_been_held_long_enough() {
        let step = credential("A1");
        for wanted in ["A2", "B1", "gunsmith", "sa1"] {
            assert_eq!(
                footing("A1", wanted, 89, 90),
                Footing::TooNew { step, days_left: 1 }
            );
            assert_eq!(
                footing("A1", wanted, 90, 90),
                Footing::Held { step, days: 90 }
            );
        }
    }

    #[test]
    fn no_step_can_be_skipped() {
        assert_eq!(footing("A1", "C1", 999, 90), missing("B1"));
        assert_eq!(footing("A1", "B2", 999, 90), missing("A2"));
        assert_eq!(footing("B1", "D1", 999, 90), missing("C1"));
        assert_eq!(footing("A1", "sa2", 999, 90), missing("sa1"));
    }

    #[test]
    fn either_step_below_will_do_and_so_will_one_that_includes_it() {
        for (held, wanted) in [("A2", "B2"), ("B1", "B2"), ("C1", "A2"), ("D3", "C1")] {
            assert!(
                footing(held, wanted, 90, 90).is_firm(),
                "{held} to {wanted}"
            );
        }
    }

    #[test]
    fn with_no_ladder_only_an_endorsement_needs_a_licence() {
        assert_eq!(footing("", "E6", 0, 0), Footing::Ground);
        assert_eq!(footing("", "sa2", 0, 0), missing("A1"));
        assert!(footing("B2", "sa2", 0, 0).is_firm());
    }
}
