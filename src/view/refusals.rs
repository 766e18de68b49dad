//! The lower layers' typed errors, put into words.

use super::{Refusal, Text, t};
use crate::{
    campaign::{
        Campaign, CharacterId, Flaw, Limit, RosterError, scene::Impossible, sheet::SheetError,
    },
    rules::{
        armor::LayerError,
        keywords,
        modifier::MAX_AIM,
        movement::{LINE, REACH},
        names::{BadName, MAX_LENGTH, Miss},
    },
};

keywords! {
    /// What a name was meant to be. Each message is the whole refusal, given `$typed`.
    pub enum Sought("unknown") {
        Character = "character",
        Weapon = "weapon",
        CarriedWeapon = "carried_weapon",
        Armor = "armor",
        OwnedArmor = "owned_armor",
        Ammo = "ammo",
        Ware = "ware",
        Belonging = "belonging",
        Skill = "skill",
        Role = "role",
        Modifier = "modifier",
        Cover = "cover",
        Template = "template",
        SavedRoll = "saved_roll",
        Scene = "scene",
        Implant = "implant",
        OwnImplant = "own_implant",
        Hazard = "hazard",
        RunningEffect = "running_effect",
        Usable = "usable",
        Object = "object",
        Vehicle = "vehicle",
        Deck = "deck",
        Program = "program",
        LoadedProgram = "loaded_program",
        Fort = "fort",
        NetTarget = "net_target",
    }
}

pub fn miss(miss: Miss, sought: Sought) -> Refusal {
    let list = |names: Vec<String>| match sought {
        Sought::Character
        | Sought::SavedRoll
        | Sought::Scene
        | Sought::Fort
        | Sought::NetTarget => Text::list(names),
        _ => Text::list(names.into_iter().map(Text::Name)),
    };
    match miss {
        Miss::Unknown { typed, similar } => {
            let guess = (!similar.is_empty()).then(|| t!("did-you-mean", names = list(similar)));
            Text::lines([Text::from(sought).with("typed", typed), guess.into()]).into()
        }
        Miss::Ambiguous { typed, matches } => {
            t!("ambiguous", typed = typed, names = list(matches)).into()
        }
    }
}

impl From<Limit> for Refusal {
    fn from(limit: Limit) -> Self {
        Text::from(limit).with("most", limit.most()).into()
    }
}

impl From<BadName> for Refusal {
    fn from(error: BadName) -> Self {
        Self::from(match error {
            BadName::Empty => t!("name-empty"),
            BadName::TooLong => t!("name-too-long", most = MAX_LENGTH),
        })
    }
}

impl From<RosterError> for Refusal {
    fn from(error: RosterError) -> Self {
        match error {
            RosterError::BadName(error) => error.into(),
            RosterError::Taken(name) => t!("name-taken", name = name).into(),
            RosterError::Limit(limit) => limit.into(),
        }
    }
}

impl From<LayerError> for Refusal {
    fn from(error: LayerError) -> Self {
        Self::from(match error {
            LayerError::TooMany(location) => t!("layers-too-many", location = location),
            LayerError::SecondHard(location) => t!("layers-second-hard", location = location),
        })
    }
}

impl From<Flaw> for Refusal {
    fn from(flaw: Flaw) -> Self {
        t!(
            "flaw",
            subject = flaw.subject,
            field = Text::code(flaw.field)
        )
        .into()
    }
}

impl From<SheetError> for Refusal {
    fn from(error: SheetError) -> Self {
        Self::from(match error {
            SheetError::Unpaired(text) => t!("sheet-unpaired", text = text),
            SheetError::UnknownField(name) => t!("sheet-unknown-field", name = name),
            SheetError::UnknownSkill(error) => return miss(error, Sought::Skill),
            SheetError::Twice(name) => t!("sheet-twice", name = name),
            SheetError::OutOfRange { name, range } => {
                t!(
                    "sheet-out-of-range",
                    name = name,
                    min = *range.start(),
                    max = *range.end()
                )
            }
            SheetError::Money(error) => return error.into(),
            SheetError::Limit(limit) => return limit.into(),
        })
    }
}

pub fn impossible(why: Impossible, campaign: &Campaign) -> Refusal {
    use Impossible::*;
    let name = |id: CharacterId| Text::from(&campaign[id]);
    Refusal::from(match why {
        Dead(who) => t!("impossible-dead", name = name(who)),
        Stunned(who) => t!("impossible-stunned", name = name(who)),
        Pinned(who) => t!("impossible-pinned", name = name(who)),
        NoArms(who) => t!("impossible-no-arms", name = name(who)),
        NotEnoughLuck { who, left } => t!("impossible-luck", name = name(who), left = left),
        OwnTarget => t!("impossible-own-target"),
        Jammed { who, weapon, turns } => match campaign.fight_of(who) {
            Some(_) => t!(
                "impossible-jammed",
                name = name(who),
                weapon = weapon,
                turns = turns
            ),
            None => t!(
                "impossible-jammed-at-rest",
                name = name(who),
                weapon = weapon
            ),
        },
        Empty { who, weapon } => t!("impossible-empty", name = name(who), weapon = weapon),
        UsedUp { who, weapon } => t!(
            "impossible-used-up",
            name = name(who),
            weapon = Text::name(weapon)
        ),
        NoRounds {
            who,
            weapon,
            rounds,
        } => t!(
            "impossible-no-rounds",
            name = name(who),
            weapon = Text::name(weapon),
            rounds = Text::name(rounds)
        ),
        TooFewRounds { who, weapon, left } => {
            t!(
                "impossible-too-few-rounds",
                name = name(who),
                weapon = weapon,
                left = left
            )
        }
        NotAutomatic(weapon) => t!("impossible-not-automatic", weapon = weapon),
        OverRof { weapon, rof } => t!("impossible-over-rof", weapon = weapon, rof = rof),
        RoundsNeedAuto => t!("impossible-rounds-need-auto"),
        OutOfRange { weapon, reach } => {
            t!("impossible-out-of-range", weapon = weapon, reach = reach)
        }
        OneTargetOnly => t!("impossible-one-target"),
        MoreTargetsThanRounds => t!("impossible-more-targets-than-rounds"),
        CalledShotNeedsSingle => t!("impossible-called-shot"),
        AimWithFullAuto => t!("impossible-aim-with-auto"),
        NoGrapple { who, victim } => t!(
            "impossible-no-grapple",
            name = name(who),
            victim = name(victim)
        ),
        NotHeldBy { who, holder } => t!(
            "impossible-not-held",
            name = name(who),
            holder = name(holder)
        ),
        Held { who, holder } => t!("impossible-held", name = name(who), holder = name(holder)),
        NoShield(who) => t!("impossible-no-shield", name = name(who)),
        SpentShield(who) => t!("impossible-spent-shield", name = name(who)),
        NothingToDisarm(who) => t!("impossible-nothing-to-disarm", name = name(who)),
        NoSaveDue(who) => t!("impossible-no-save", name = name(who)),
        NotDying(who) => t!("impossible-not-dying", name = name(who)),
        NotHurt(who) => t!("impossible-not-hurt", name = name(who)),
        NotDead(who) => t!("impossible-not-dead", name = name(who)),
        StillDying(who) => t!("impossible-still-dying", name = name(who)),
        TreatedToday(who) => t!("impossible-treated-today", name = name(who)),
        OwnMedic => t!("impossible-own-medic"),
        BeyondRevival(who) => t!("impossible-beyond-revival", name = name(who)),
        NotFighting(who) => t!("fight-not-in", name = name(who)),
        NotPlaced(who) => t!("impossible-not-placed", name = name(who)),
        OffTheLine => t!("impossible-off-the-line", most = *LINE.end()),
        NoWayToGo(who) => t!("impossible-no-way-to-go", name = name(who)),
        TooFar { who, at, pace } => t!(
            "impossible-too-far",
            name = name(who),
            step = pace.step,
            run = pace.run,
            runs = pace.run > pace.step,
            from = at - pace.run,
            to = at + pace.run
        ),
        OutOfReach {
            who,
            target,
            distance,
            step,
        } => t!(
            "impossible-out-of-reach",
            name = name(who),
            target = name(target),
            distance = distance,
            step = step,
            reach = REACH
        ),
        SamePosture(who, posture) => t!(
            "impossible-same-posture",
            name = name(who),
            posture = posture
        ),
        NoBlast(weapon) => t!("impossible-no-blast", weapon = weapon),
        AimTakesTurn(who) => t!("impossible-aim-takes-turn", name = name(who)),
        AimedEnough(who) => t!("impossible-aimed-enough", name = name(who), most = MAX_AIM),
        InAnotherFight(who) => t!("impossible-another-fight", name = name(who)),
        Incapable(who) => t!("impossible-incapable", name = name(who)),
        NoCyberarm(who) => t!("impossible-no-cyberarm", name = name(who)),
        NoEscape(who) => t!("impossible-no-escape", name = name(who)),
        NotClean { who, days } => t!("impossible-not-clean", name = name(who), days = days),
        Passive(item) => t!("impossible-passive", item = Text::name(item)),
        NotRunning { who, item } => t!(
            "impossible-not-running",
            name = name(who),
            item = Text::name(item)
        ),
        Recharging { who, item } => t!(
            "impossible-recharging",
            name = name(who),
            item = Text::name(item)
        ),
        UsedUpToday { who, item } => t!(
            "impossible-used-up-today",
            name = name(who),
            item = Text::name(item)
        ),
        TooFewCarried { who, item, left } => t!(
            "impossible-too-few-carried",
            name = name(who),
            item = Text::name(item),
            left = left
        ),
        BusyFighting(who) => t!("impossible-busy-fighting", name = name(who)),
        SwapTakesTurn(who) => t!("impossible-swap-takes-turn", name = name(who)),
        Hindered(id, hindrance) => Text::from(hindrance).with("name", name(id)),
        Barred { who, barrier } => t!(
            "impossible-barred",
            name = name(who),
            barrier = name(barrier)
        ),
        Speed {
            vehicle,
            least,
            most,
        } => t!(
            "impossible-speed",
            name = name(vehicle),
            least = least,
            most = most
        ),
        Net(who, lockout) => Text::from(lockout).with("name", name(who)),
        Memory {
            who,
            needed,
            memory,
        } => t!(
            "impossible-memory",
            name = name(who),
            needed = needed,
            memory = memory
        ),
        OwnSurgeon => t!("impossible-own-surgeon"),
        Limit(limit) => return limit.into(),
    })
}
