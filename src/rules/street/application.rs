//! Applying for a licence or an endorsement (Realityhack).

use super::{Credential, Day, Footing, License, Wallet};
use crate::{
    dice::Source,
    rules::{Check, Settings, check::Difficulty, keywords},
};

const ADULT: i32 = 21;
/// The age for the first licence alone.
const YOUTH: i32 = 18;
const SHORTEST_WAIT: Day = 30;
pub const LONGEST_WAIT: Day = 90;
/// The d10 that a borderline applicant needs, which is half the time.
pub const BORDERLINE_PASSES_ON: i32 = 6;

keywords! {
    /// What a full borg must accept, so that the police can find or stop them.
    pub enum Safeguard("safeguard") {
        Tracer = "tracer",
        Explosive = "explosive",
    }
}

/// What the licensing office asks about.
#[derive(Clone, Copy, Debug)]
pub struct Applicant<'a> {
    pub age: i32,
    /// As it stands now, on the sheet's scale.
    pub emp: i32,
    pub felony: bool,
    pub borg: bool,
    pub safeguard: Option<Safeguard>,
    pub wallet: &'a Wallet,
}

/// How each requirement went.
#[derive(Debug)]
pub struct Application {
    pub min_age: i32,
    pub old_enough: bool,
    pub footing: Footing,
    pub clean_record: bool,
    /// False for a full borg with no safeguard.
    pub restrained: bool,
    /// Sat only by those whose papers are in order.
    pub tests: Option<Tests>,
    /// There is a wait exactly when the application is accepted.
    pub wait: Option<Day>,
}

#[derive(Debug)]
pub struct Tests {
    pub law: Check,
    pub difficulty: i32,
    pub sanity: Sanity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sanity {
    Sound,
    Borderline { d10: i32 },
    Unsound,
}

impl Sanity {
    fn test(emp: i32, dice: &mut dyn Source) -> Self {
        match emp {
            ..=2 => Self::Unsound,
            3 => Self::Borderline { d10: dice.d(10) },
            4.. => Self::Sound,
        }
    }

    pub fn passed(self) -> bool {
        match self {
            Self::Sound => true,
            Self::Borderline { d10 } => d10 >= BORDERLINE_PASSES_ON,
            Self::Unsound => false,
        }
    }
}

impl Applicant<'_> {
    /// `law_test` makes the applicant's INT + Education check (ours), if it comes to that.
    pub fn apply(
        &self,
        wanted: Credential,
        today: Day,
        settings: &Settings,
        dice: &mut dyn Source,
        law_test: impl FnOnce(&mut dyn Source) -> Check,
    ) -> Application {
        let min_age = if wanted == License::FIRST.into() {
            YOUTH
        } else {
            ADULT
        };
        let step_days = settings.license_step_days.unsigned_abs();
        let footing = Footing::of(wanted, self.wallet, today, step_days);
        let old_enough = self.age >= min_age;
        let restrained = !self.borg || self.safeguard.is_some();
        let admitted = old_enough && footing.is_firm() && !self.felony && restrained;
        let tests = admitted.then(|| Tests {
            law: law_test(dice),
            difficulty: Difficulty::Average.number() + settings.difficulty_shift,
            sanity: Sanity::test(settings.stat_scale.for_tables(self.emp), dice),
        });
        let passed = |tests: &Tests| tests.law.meets(tests.difficulty) && tests.sanity.passed();
        let accepted = tests.as_ref().is_some_and(passed);
        Application {
            min_age,
            old_enough,
            footing,
            clean_record: !self.felony,
            restrained,
            tests,
            wait: accepted.then(|| SHORTEST_WAIT - 1 + dice.roll(LONGEST_WAIT - SHORTEST_WAIT + 1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::license::tests::credential, *};
    use crate::{
        dice::Scripted,
        rules::{Cause, Die, StatScale},
    };

    fn citizen(wallet: &Wallet) -> Applicant<'_> {
        Applicant {
            age: 21,
            emp: 4,
            felony: false,
            borg: false,
            safeguard: None,
            wallet,
        }
    }

    /// The wait, for someone with a base of 10 in the law test. Every face must get rolled.
    #[track_caller]
    fn wait(who: Applicant, wanted: &str, settings: Settings, faces: &[u32]) -> Option<Day> {
        let mut dice = Scripted::new(faces.iter().copied());
        let law_test = |dice: &mut dyn Source| Check {
            terms: vec![Cause::Base.term(10)],
            die: Die::roll(&settings, dice),
        };
        let application = who.apply(credential(wanted), 0, &settings, &mut dice, law_test);
        assert!(dice.is_spent());
        application.wait
    }

    #[test]
    fn the_law_test_is_against_15_and_the_wait_30_to_90_days() {
        let (wallet, book) = (Wallet::default(), Settings::default());
        assert_eq!(wait(citizen(&wallet), "C2", book, &[5, 1]), Some(30));
        assert_eq!(wait(citizen(&wallet), "C2", book, &[5, 61]), Some(90));
        assert_eq!(wait(citizen(&wallet), "C2", book, &[4]), None);
        let shifted = Settings {
            difficulty_shift: 1,
            ..book
        };
        assert_eq!(wait(citizen(&wallet), "C2", shifted, &[5]), None);
    }

    #[test]
    fn only_a1_is_to_be_had_at_18() {
        let (wallet, book) = (Wallet::default(), Settings::default());
        let aged = |age| Applicant {
            age,
            ..citizen(&wallet)
        };
        assert_eq!(wait(aged(17), "A1", book, &[]), None);
        assert_eq!(wait(aged(18), "A1", book, &[5, 1]), Some(30));
        assert_eq!(wait(aged(20), "A2", book, &[]), None);
        assert_eq!(wait(aged(20), "B1", book, &[]), None);
    }

    #[test]
    fn felons_and_unrestrained_borgs_are_turned_away() {
        let (wallet, book) = (Wallet::default(), Settings::default());
        let mut who = Applicant {
            felony: true,
            ..citizen(&wallet)
        };
        assert_eq!(wait(who, "A1", book, &[]), None);
        (who.felony, who.borg) = (false, true);
        assert_eq!(wait(who, "A1", book, &[]), None);
        who.safeguard = Some(Safeguard::Tracer);
        assert_eq!(wait(who, "A1", book, &[5, 1]), Some(30));
    }

    #[test]
    fn sanity_goes_by_emp_on_either_scale() {
        let wallet = Wallet::default();
        for (stat_scale, unsound, borderline, sound) in [
            (StatScale::Ten, 2, [3, 3], 4),
            (StatScale::Twenty, 4, [5, 6], 7),
        ] {
            let settings = Settings {
                stat_scale,
                ..Settings::default()
            };
            let with = |emp| Applicant {
                emp,
                ..citizen(&wallet)
            };
            assert_eq!(wait(with(unsound), "A1", settings, &[5]), None);
            for emp in borderline {
                assert_eq!(wait(with(emp), "A1", settings, &[5, 5]), None);
                assert_eq!(wait(with(emp), "A1", settings, &[5, 6, 1]), Some(30));
            }
            assert_eq!(wait(with(sound), "A1", settings, &[5, 1]), Some(30));
        }
    }
}
