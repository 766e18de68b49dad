//! What the rules forbid.

use crate::{
    campaign::{CharacterId, Limit},
    rules::{
        Weapon, keywords,
        movement::{Pace, Posture},
    },
};

/// Why an action cannot be taken. Weapons, implants and gear are given by name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Impossible {
    Dead(CharacterId),
    Stunned(CharacterId),
    /// Helpless or dazed.
    Incapable(CharacterId),
    Pinned(CharacterId),
    NoArms(CharacterId),
    NotEnoughLuck {
        who: CharacterId,
        left: i32,
    },
    OwnTarget,
    Jammed {
        who: CharacterId,
        weapon: String,
        turns: i32,
    },
    Empty {
        who: CharacterId,
        weapon: String,
    },
    /// A grenade, which no reload brings back.
    UsedUp {
        who: CharacterId,
        weapon: String,
    },
    NoRounds {
        who: CharacterId,
        weapon: String,
        rounds: String,
    },
    TooFewRounds {
        who: CharacterId,
        weapon: String,
        left: i32,
    },
    NotAutomatic(String),
    OverRof {
        weapon: String,
        rof: i32,
    },
    RoundsNeedAuto,
    OutOfRange {
        weapon: String,
        reach: i32,
    },
    OneTargetOnly,
    MoreTargetsThanRounds,
    CalledShotNeedsSingle,
    AimWithFullAuto,
    NoGrapple {
        who: CharacterId,
        victim: CharacterId,
    },
    NotHeldBy {
        who: CharacterId,
        holder: CharacterId,
    },
    Held {
        who: CharacterId,
        holder: CharacterId,
    },
    NoShield(CharacterId),
    SpentShield(CharacterId),
    NothingToDisarm(CharacterId),
    NoSaveDue(CharacterId),
    NotDying(CharacterId),
    NotHurt(CharacterId),
    NotDead(CharacterId),
    StillDying(CharacterId),
    TreatedToday(CharacterId),
    OwnMedic,
    BeyondRevival(CharacterId),
    InAnotherFight(CharacterId),
    NotFighting(CharacterId),
    NotPlaced(CharacterId),
    OffTheLine,
    NoWayToGo(CharacterId),
    TooFar {
        who: CharacterId,
        at: i32,
        pace: Pace,
    },
    OutOfReach {
        who: CharacterId,
        target: CharacterId,
        distance: i32,
        step: i32,
    },
    SamePosture(CharacterId, Posture),
    NoBlast(String),
    AimTakesTurn(CharacterId),
    AimedEnough(CharacterId),
    NoCyberarm(CharacterId),
    NoEscape(CharacterId),
    NotClean {
        who: CharacterId,
        days: u32,
    },
    Passive(String),
    NotRunning {
        who: CharacterId,
        item: String,
    },
    Recharging {
        who: CharacterId,
        item: String,
    },
    UsedUpToday {
        who: CharacterId,
        item: String,
    },
    TooFewCarried {
        who: CharacterId,
        item: String,
        left: i32,
    },
    BusyFighting(CharacterId),
    SwapTakesTurn(CharacterId),
    OwnSurgeon,
    Hindered(CharacterId, Hindrance),
    Barred {
        who: CharacterId,
        barrier: CharacterId,
    },
    Speed {
        vehicle: CharacterId,
        least: i32,
        most: i32,
    },
    Net(CharacterId, Lockout),
    Memory {
        who: CharacterId,
        needed: i32,
        memory: i32,
    },
    Limit(Limit),
}

keywords! {
    /// What objects and vehicles rule out. Each message is given the `$name` that it is about.
    pub enum Hindrance("hindrance") {
        IsThing = "is_thing",
        Destroyed = "destroyed",
        Fixed = "fixed",
        Aboard = "aboard",
        NotAboard = "not_aboard",
        NotDriving = "not_driving",
        NoSeat = "no_seat",
        WheelTaken = "wheel_taken",
        TooFast = "too_fast",
        Airborne = "airborne",
        Grounded = "grounded",
        TooFar = "too_far",
        Steered = "steered",
        NoTurn = "no_turn",
        Standing = "standing",
        NothingToFollow = "nothing_to_follow",
        MustFollow = "must_follow",
        NoRam = "no_ram",
        Overridden = "overridden",
        Locked = "locked",
        NoDoor = "no_door",
        InUse = "in_use",
    }

    /// Likewise for the Net.
    pub enum Lockout("lockout") {
        JackedIn = "jacked_in",
        NotJackedIn = "not_jacked_in",
        NoInterface = "no_interface",
        NoDeck = "no_deck",
        DeckDisabled = "deck_disabled",
        Crashed = "crashed",
        TurnsSpent = "turns_spent",
        Stunned = "stunned",
        Glued = "glued",
        Trapped = "trapped",
        NoWay = "no_way",
        ProgramOut = "program_out",
        NoTarget = "no_target",
        Running = "running",
        NoFile = "no_file",
        Copied = "copied",
        NotOutside = "not_outside",
        NotHeld = "not_held",
        Busy = "busy",
        BadOrder = "bad_order",
    }
}

impl Impossible {
    pub(super) fn nothing_to_load(who: CharacterId, weapon: &Weapon) -> Self {
        match weapon.is_grenade() {
            true => Self::UsedUp {
                who,
                weapon: weapon.name.clone(),
            },
            false => Self::NoRounds {
                who,
                weapon: weapon.name.clone(),
                rounds: weapon.rounds_name(),
            },
        }
    }
}
