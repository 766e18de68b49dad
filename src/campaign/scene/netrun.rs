//! What happens in the Net, with its working. A runner is told all of it.

use crate::{
    dice::{Formula, Throw},
    rules::{Term, check, keywords, net::LinkKind},
};

#[derive(Debug, Clone)]
pub enum Netrun {
    /// What came of the runner's own action or move, and of how much.
    Deed(Deed, Subject, i32),
    News(News, Subject, i32),
    /// An attack and a defence, or the runner's initiative and the system's.
    Contest(Side, Side),
    Test {
        test: NetTest,
        d10: i32,
        number: i32,
    },
    Dice(Formula, Throw),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Subject {
    Nothing,
    Named(String),
    /// With the number that it has in the runner's room.
    Link(LinkKind, usize),
    Outside,
    System,
}

impl From<&String> for Subject {
    fn from(name: &String) -> Self {
        Self::Named(name.clone())
    }
}

/// One side of a contest. Its d10 neither fumbles nor explodes.
#[derive(Debug, Clone)]
pub struct Side {
    pub terms: Vec<Term>,
    pub d10: i32,
    pub typed: bool,
    /// It has the system's own numbers in it, so players get only the total.
    pub secret: bool,
}

impl Side {
    pub fn total(&self) -> i32 {
        check::sum(&self.terms) + self.d10
    }
}

keywords! {
    pub enum Deed("deed") {
        JackedIn = "jacked_in",
        Entered = "entered",
        Started = "started",
        Failed = "failed",
        Opened = "opened",
        Weakened = "weakened",
        Tunnels = "tunnels",
        Derezzed = "derezzed",
        Struck = "struck",
        Scanned = "scanned",
        Controls = "controls",
        Ordered = "ordered",
        Read = "read",
        Copied = "copied",
        Edited = "edited",
        Erased = "erased",
        Located = "located",
        Linked = "linked",
        Waited = "waited",
        JackedOut = "jacked_out",
        StillIn = "still_in",
    }

    pub enum News("news") {
        Unseen = "unseen",
        Seen = "seen",
        AlarmFirst = "alarm_first",
        AlarmSecond = "alarm_second",
        Arrives = "arrives",
        Attacks = "attacks",
        Misses = "misses",
        Weakened = "weakened",
        Out = "out",
        Traced = "traced",
        Untraced = "untraced",
        Retaken = "retaken",
        Kept = "kept",
        Through = "through",
        Dumped = "dumped",
        Disabled = "disabled",
        Wiped = "wiped",
        Infected = "infected",
        Erased = "erased",
        Absorbed = "absorbed",
        Brainwiped = "brainwiped",
        Stunned = "stunned",
        Glued = "glued",
        Trapped = "trapped",
        CpuKilled = "cpu_killed",
        CpuCrashed = "cpu_crashed",
        FilesWiped = "files_wiped",
        FortInfected = "fort_infected",
        Near = "near",
        Interrupted = "interrupted",
        DoorOpen = "door_open",
        DoorShut = "door_shut",
        DoorLocked = "door_locked",
        Watched = "watched",
        Distracted = "distracted",
        Told = "told",
    }

    /// A d10 against a number.
    pub enum NetTest("net-test") {
        AtMost = "at_most",
        AtLeast = "at_least",
        /// At or under its CPUs, which players are not told.
        System = "system",
    }
}
