//! What happened in a scene, with its working.

use super::netrun::Netrun;
use crate::{
    campaign::{CharacterId, Condition},
    dice::{Formula, Throw},
    rules::{
        Band, Check, Die, Harm, Hit, Humanity, Label, Location, SaveKind, StoppingPower, Term,
        effect::Resistance,
        fumble::Mishap,
        keywords,
        movement::{Blast, Scatter},
        save::SaveRoll,
        shield::ShieldHit,
    },
};
use smallvec::SmallVec;

#[derive(Debug, Clone)]
pub enum Event {
    Attack(Attack),
    Contest(Contest),
    Test(Test),
    Struck(Struck),
    Save(CharacterId, SaveRoll),
    SaveOwed(CharacterId, SaveKind),
    Recoil(CharacterId, Recoil),
    Fumble {
        d10: i32,
        mishap: Mishap,
    },
    /// A gun's d10 against its jam number, and the turns lost if it jammed.
    Reliability {
        d10: i32,
        number: i32,
        turns: Option<i32>,
    },
    /// One that covers a stretch of the line, or that missed.
    Blast(Blast, Option<Scatter>),
    /// `ran` says that this began a run.
    Moved {
        who: CharacterId,
        from: i32,
        to: i32,
        ran: bool,
    },
    Round(i32),
    /// Of an object or a vehicle.
    Motion(CharacterId, Motion),
    Net(CharacterId, Box<Netrun>),
    Note(CharacterId, Note),
    /// `overt` says that anyone can see it, even on an NPC.
    Condition {
        who: CharacterId,
        overt: bool,
        course: Course,
    },
}

#[derive(Debug, Clone)]
pub enum Motion {
    /// The SDP that it lost as someone's cover.
    Absorbed(i32),
    Speed(i32),
    Drove {
        from: i32,
        to: i32,
    },
    /// How far it slid or dropped, if the d6 says that it did.
    LostControl {
        d6: i32,
        metres: Option<i32>,
    },
    /// Into a person or a thing, or else the ground. The dice are before weight.
    Crash {
        into: Option<CharacterId>,
        mph: i32,
        dice: Formula,
        throw: Throw,
    },
    Rollover(Formula, Throw),
    /// It has to do what its quarry did, at this difficulty, or brake.
    Challenged(i32),
}

/// How a condition comes, works and goes. Drugs and gear are given by name.
#[derive(Debug, Clone)]
pub enum Course {
    Spared {
        from: String,
        by: String,
    },
    Saved {
        kind: Resistance,
        terms: Vec<Term>,
        number: i32,
        d10: i32,
    },
    Began(Box<Condition>),
    Harms(Label),
    /// With the SP that is left there.
    Corroded(Location, StoppingPower),
    Ended(Label),
    Hooked(String),
    LostHumanity(Humanity),
}

impl Event {
    pub fn attack(&self) -> Option<&Attack> {
        if let Self::Attack(attack) = self {
            Some(attack)
        } else {
            None
        }
    }

    pub fn contest(&self) -> Option<&Contest> {
        if let Self::Contest(contest) = self {
            Some(contest)
        } else {
            None
        }
    }

    pub fn struck(&self) -> Option<&Struck> {
        if let Self::Struck(struck) = self {
            Some(struck)
        } else {
            None
        }
    }

    pub fn is_save(&self) -> bool {
        matches!(
            self,
            Self::Save(..)
                | Self::Condition {
                    course: Course::Saved { .. },
                    ..
                }
        )
    }

    /// Whom it befalls, if that is one person.
    pub fn subject(&self) -> Option<CharacterId> {
        match *self {
            Self::Struck(Struck { target: who, .. })
            | Self::Test(Test { who, .. })
            | Self::Save(who, _)
            | Self::SaveOwed(who, _)
            | Self::Note(who, _)
            | Self::Condition { who, .. } => Some(who),
            _ => None,
        }
    }

    /// Whether it concerns no real character.
    pub fn is_calculation(&self) -> bool {
        match self {
            Self::Attack(attack) => {
                attack.attacker.is_stand_in() && attack.targets.iter().all(|id| id.is_stand_in())
            }
            Self::Struck(Struck { target: who, .. }) | Self::Note(who, _) => who.is_stand_in(),
            Self::Fumble { .. } | Self::Reliability { .. } | Self::Blast(..) => true,
            Self::Contest(_)
            | Self::Test(_)
            | Self::Save(..)
            | Self::SaveOwed(..)
            | Self::Recoil(..)
            | Self::Moved { .. }
            | Self::Condition { .. }
            | Self::Motion(..)
            | Self::Net(..)
            | Self::Round(_) => false,
        }
    }

    pub fn is_fumble_of(&self, who: CharacterId) -> bool {
        self.die_of(who).is_some_and(|die| die.fumble)
    }

    /// The die of a check that `who` set out to make.
    pub fn die_of(&self, who: CharacterId) -> Option<&Die> {
        let (roller, check) = match self {
            Self::Attack(attack) => (attack.attacker, &attack.check),
            Self::Contest(contest) => (contest.attacker, &contest.attack),
            Self::Test(test) => (test.who, &test.check),
            _ => return None,
        };
        (roller == who).then_some(&check.die)
    }
}

/// How many hits attackers landed.
pub fn hits_in(events: &[Event]) -> usize {
    let struck = events.iter().filter_map(Event::struck);
    struck
        .filter(|struck| struck.attacker.is_some())
        .map(|struck| struck.hits.len())
        .sum()
}

keywords! {
    /// Something that happened to one character and has no numbers.
    pub enum Note("note") {
        Died = "died",
        Recovered = "recovered",
        PickedUp = "picked_up",
        Dropped = "dropped",
        Unjammed = "unjammed",
        Prone = "prone",
        Freed = "freed",
        ShieldGone = "shield_gone",
        Down = "down",
        Up = "up",
        LeftCover = "left_cover",
        Reloaded = "reloaded",
        Idle = "idle",
        NoAlly = "no_ally",
        Choking = "choking",
        ShieldInTheWay = "shield_in_the_way",
        Destroyed = "destroyed",
        InTheWay = "in_the_way",
        TurnedAbout = "turned_about",
        Landed = "landed",
        Driverless = "driverless",
        Escaped = "escaped",
    }

    pub enum TestKind("test") {
        Check = "check",
        Evade = "evade",
        Recoil = "recoil",
        Stabilize = "stabilize",
        Treat = "treat",
        Resist = "resist",
        Control = "control",
    }
}

/// A gun that is too much for its shooter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Recoil {
    pub min_body: i32,
    pub short: i32,
    pub arm: Location,
    /// What a cyberarm or an exoskeleton counts as, where that beats the shooter's own BODY.
    pub assisted: Option<i32>,
}

/// One roll to hit.
#[derive(Debug, Clone)]
pub struct Attack {
    pub attacker: CharacterId,
    pub targets: SmallVec<[CharacterId; 2]>,
    /// The place that a blast is aimed at, instead of a target.
    pub at: Option<i32>,
    /// Among the attacker's.
    pub weapon: usize,
    pub band: Band,
    pub rounds: i32,
    pub check: Check,
    pub difficulty: i32,
    pub hits: i32,
}

/// An opposed roll.
#[derive(Debug, Clone)]
pub struct Contest {
    pub attacker: CharacterId,
    pub defender: CharacterId,
    pub attack: Check,
    /// None for the helpless.
    pub defence: Option<Check>,
    /// What the attack has to reach instead, against an object.
    pub difficulty: Option<i32>,
}

impl Contest {
    pub fn won(&self) -> bool {
        match &self.defence {
            Some(defence) => self.attack.beats(defence),
            None => self.attack.meets(self.difficulty.unwrap_or(i32::MIN)),
        }
    }
}

/// A roll against a number.
#[derive(Debug, Clone)]
pub struct Test {
    pub kind: TestKind,
    pub who: CharacterId,
    pub check: Check,
    pub difficulty: Option<i32>,
    /// Whose numbers the difficulty gives away.
    pub about: Option<CharacterId>,
}

impl Test {
    /// None where there was nothing to succeed against.
    pub fn success(&self) -> Option<bool> {
        match self.difficulty {
            Some(difficulty) => Some(self.check.meets(difficulty)),
            None => self.check.is_lost().then_some(false),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Dice,
    Typed,
    PointBlank,
    /// It follows from the victim's own numbers.
    Injury,
}

/// The damage of one hit.
#[derive(Debug, Clone)]
pub struct Rolled {
    pub formula: Formula,
    pub throw: Throw,
    pub origin: Origin,
    /// From BODY and a martial art.
    pub bonus: i32,
    /// What a parrying object took first.
    pub parried: i32,
    /// By a save.
    pub halved: bool,
}

impl Rolled {
    pub fn total(&self) -> i32 {
        (self.throw.total + self.bonus - self.parried).max(0) / if self.halved { 2 } else { 1 }
    }
}

/// Where one hit ended: in a shield, in the target, or in both.
#[derive(Debug, Clone)]
pub struct Landed {
    pub location: Location,
    pub shield: Option<ShieldHit>,
    /// The object that was in the way, with the SDP that it lost.
    pub shelter: Option<(CharacterId, i32)>,
    pub hit: Option<Hit>,
}

/// All the hits of one attack on one target.
#[derive(Debug, Clone)]
pub struct Struck {
    pub attacker: Option<CharacterId>,
    pub target: CharacterId,
    pub shield: Option<CharacterId>,
    pub locations_typed: bool,
    pub hits: Vec<(Rolled, Landed)>,
}

impl Struck {
    pub fn on_target(&self) -> impl Iterator<Item = &Hit> + Clone {
        self.hits
            .iter()
            .filter_map(|(_, landed)| landed.hit.as_ref())
    }

    pub fn on_shield(&self) -> impl Iterator<Item = &ShieldHit> + Clone {
        self.hits
            .iter()
            .filter_map(|(_, landed)| landed.shield.as_ref())
    }

    /// What cyberlimbs, or an object, lost.
    pub fn structure(&self) -> i32 {
        self.on_target().filter_map(|hit| hit.structure).sum()
    }

    pub fn marked(&self) -> Harm {
        self.on_target().map(|hit| hit.steps.marked).sum()
    }
}
