//! A character's sheet, and the numbers that follow from it.

use super::{
    Addiction, Carried, Chip, Installed, Limit, Note, Stack, Status, UserId, WeakId,
    creation::Creation,
    downtime::{Dealings, Deeds},
    street::{Slot, Street},
    thing::{Seat, Shelter, Thing},
};
use crate::rules::{
    Armor, Body, DamageModel, Harm, Humanity, Label, Limb, Location, SaveKind, Settings, Stat,
    Stats, Term, Weapon, Wound,
    check::{self, Effective},
    condition::State,
    effect::{On, Until},
    ip::Ip,
    lifepath::Lifepath,
    names::{self, Named},
    omit_defaults::is_default,
    recovery::Care,
    shield::Shield,
    stats,
    street::Eurobucks,
    upkeep::{Job, Upkeep},
    wounds,
};
use serde::{Deserialize, Serialize};
use serde_with::rust::maps_duplicate_key_is_error;
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Character {
    #[serde_with(skip_apply)]
    pub name: String,
    /// None for an NPC.
    pub owner: Option<UserId>,
    /// An NPC whom the players have not met.
    pub hidden: bool,
    /// Made for the next fight, which it joins without being named.
    pub spawned: bool,
    /// NPCs with the same one share a turn.
    pub squad: Option<String>,
    pub role: Option<String>,
    #[serde(deserialize_with = "stats::each_once")]
    #[serde_with(skip_apply)]
    pub stats: Stats,
    /// Overrides the table.
    pub btm: Option<i32>,
    #[serde(with = "maps_duplicate_key_is_error")]
    pub skills: BTreeMap<Arc<str>, i32>,
    /// None for an NPC, and for a sheet that was made elsewhere or before there were budgets.
    pub creation: Option<Box<Creation>>,
    pub lifepath: Lifepath,
    pub reputation: i32,
    #[serde_with(skip_apply)]
    pub age: i32,
    pub money: Eurobucks,
    /// A month.
    pub income: Eurobucks,
    /// None until someone decides. Then only an ability that needs no employer earns.
    pub job: Option<Job>,
    pub upkeep: Upkeep,
    pub ip: Ip,
    pub dealings: Dealings,
    pub deeds: Deeds,
    pub humanity_lost: Humanity,
    pub luck_spent: i32,
    /// Added to every initiative roll.
    pub boost: i32,
    pub exoskeleton: bool,
    pub body: Body,
    pub implants: Vec<Installed>,
    pub chips: Vec<Chip>,
    pub addictions: Vec<Addiction>,
    /// Armor that was taken off, with its wear.
    pub stowed: Vec<Armor>,
    pub weapons: Vec<Carried>,
    pub gear: Vec<Stack>,
    /// The GM lets others take what they carry, until they are up again.
    pub lootable: bool,
    pub notes: Vec<Note>,
    pub status: Status,
    pub care: Care,
    /// The medics who have tried to treat them today.
    pub treated_by: BTreeSet<WeakId>,
    pub street: Street,

    pub seat: Option<Seat>,
    pub behind: Option<Shelter>,
    /// Only an object or a vehicle has one.
    pub thing: Option<Box<Thing>>,
}

impl Default for Character {
    fn default() -> Self {
        Self {
            name: String::new(),
            owner: None,
            hidden: false,
            spawned: false,
            squad: None,
            role: None,
            stats: Stats::from_fn(|_| stats::AVERAGE),
            btm: None,
            skills: BTreeMap::new(),
            creation: None,
            lifepath: Lifepath::Unrolled,
            reputation: 0,
            age: 25,
            money: Eurobucks::ZERO,
            income: Eurobucks::ZERO,
            job: None,
            upkeep: Upkeep::default(),
            ip: Ip::default(),
            dealings: Dealings::default(),
            deeds: Deeds::default(),
            humanity_lost: Humanity::ZERO,
            luck_spent: 0,
            boost: 0,
            exoskeleton: false,
            body: Body::default(),
            implants: Vec::new(),
            chips: Vec::new(),
            addictions: Vec::new(),
            stowed: Vec::new(),
            weapons: Vec::new(),
            gear: Vec::new(),
            lootable: false,
            notes: Vec::new(),
            status: Status::default(),
            care: Care::default(),
            treated_by: BTreeSet::new(),
            street: Street::default(),
            seat: None,
            behind: None,
            thing: None,
        }
    }
}

impl Named for Character {
    fn name(&self) -> &str {
        &self.name
    }
}

impl Character {
    /// An average person. Without an owner it is an NPC, hidden until the players meet it.
    pub fn new(name: impl Into<String>, owner: Option<UserId>) -> Self {
        Self {
            name: name.into(),
            hidden: owner.is_none(),
            owner,
            ..Self::default()
        }
    }

    /// The name without a number at its end, unless that is all of it.
    pub fn stem(&self) -> &str {
        let stem = self
            .name
            .trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        if stem.is_empty() { &self.name } else { stem }
    }

    pub fn is_npc(&self) -> bool {
        self.owner.is_none()
    }

    /// Sets a skill under its name on the sheet. Level 0 takes it off.
    pub fn learn(&mut self, name: &str, level: i32) -> Result<(), Limit> {
        self.skills.retain(|known, _| !names::same(known, name));
        if level > 0 {
            self.skills.insert(name.into(), level);
        }
        Limit::Skills.allows(self.skills.len())
    }

    /// A stat after implants, conditions, armor, Humanity and wounds. Only EMP falls below 1.
    pub fn stat(&self, stat: Stat, settings: &Settings) -> Effective {
        let sheet = self.stats[stat];
        let armor = if stat == Stat::Ref {
            self.body.armor.ref_penalty()
        } else {
            0
        };
        let humanity = if stat == Stat::Emp {
            self.humanity_lost.in_emp()
        } else {
            0
        };
        let floor = match stat {
            Stat::Ref => 1,
            Stat::Emp => 0,
            _ => sheet.min(1),
        };
        let mut effects = self.changes(&On::Stat(stat), sheet, 1, settings);
        effects.extend(self.overload(stat, sheet + check::sum(&effects), settings));
        let unhurt = (sheet + check::sum(&effects) - armor - humanity).max(floor);
        let wound = Wound::at(self.body.points());
        let value = match settings.damage {
            DamageModel::Book => wound.weaken(stat, unhurt).max(floor),
            DamageModel::KillBruise => unhurt,
        };
        Effective {
            stat,
            sheet,
            value,
            effects,
            armor,
            humanity,
            wound: (value < unhurt).then_some((wound, unhurt - value)),
        }
    }

    /// A stat as it enters a table.
    pub fn table_stat(&self, stat: Stat, settings: &Settings) -> i32 {
        settings
            .stat_scale
            .for_tables(self.stat(stat, settings).value)
    }

    pub fn btm(&self, settings: &Settings) -> i32 {
        self.btm
            .unwrap_or_else(|| stats::btm(self.table_stat(Stat::Body, settings)))
    }

    pub fn as_shield(&self, settings: &Settings) -> Shield {
        Shield {
            body: self.table_stat(Stat::Body, settings),
            btm: self.btm(settings),
        }
    }

    pub fn luck_left(&self) -> i32 {
        (self.stats[Stat::Luck] - self.luck_spent).max(0)
    }

    pub fn skill_penalty(&self, settings: &Settings) -> i32 {
        wounds::skill_penalty(self.body.points(), settings.damage)
    }

    /// Needs a death save each turn.
    pub fn is_dying(&self, settings: &Settings) -> bool {
        let mortal = SaveKind::Death
            .modifier(self.body.points(), settings.damage)
            .is_some();
        mortal && !self.body.dead && !self.status.stabilized
    }

    /// Dying, or yet to roll the death save for a lost limb.
    pub fn is_in_danger(&self, settings: &Settings) -> bool {
        self.is_dying(settings)
            || self
                .status
                .owed
                .iter()
                .any(|owed| owed.kind == SaveKind::Death)
    }

    /// Dead, stunned or helpless.
    pub fn is_out(&self) -> bool {
        self.body.dead || self.status.stunned || self.status.is(State::Helpless)
    }

    pub fn skill_term(&self, name: &str) -> Term {
        let (shared, natural) = match self.skills.get_key_value(name) {
            Some((name, &level)) => (Arc::clone(name), level),
            None => (name.into(), 0),
        };
        Term {
            label: Label::Skill(shared),
            value: self.chip(name).map_or(natural, Chip::counts_as),
        }
    }

    /// The arms that work, the right one first.
    pub fn arms(&self) -> impl Iterator<Item = (Location, Limb)> {
        let arms = [Location::RightArm, Location::LeftArm].into_iter();
        let working = arms.filter(|&arm| self.works(arm));
        working.map(|arm| (arm, self.body.limbs[arm]))
    }

    /// Adds a loaded weapon and returns its place. A second of a name is numbered.
    pub fn arm_with(&mut self, weapon: Weapon) -> Result<usize, Limit> {
        let (Slot::Carried(at) | Slot::Kept(at)) = self.receive_gun(Carried::new(weapon), None)?;
        Ok(at)
    }

    /// Another like this one, unhurt and with its gear as new.
    pub fn fresh_copy(&self) -> Self {
        let mut copy = Self {
            body: Body {
                armor: self.body.armor.clone(),
                reinforced: self.body.reinforced,
                ..Body::default()
            },
            status: Status::default(),
            care: Care::default(),
            treated_by: BTreeSet::new(),
            street: Street::default(),
            lootable: false,
            seat: None,
            behind: None,
            notes: Vec::new(),
            dealings: Dealings::default(),
            deeds: Deeds::default(),
            luck_spent: 0,
            squad: None,
            creation: None,
            ..self.clone()
        };
        for (location, limb) in self.body.limbs {
            if let Limb::Cyber(_) = limb {
                copy.body.limbs[location] = Limb::Cyber(0);
            }
        }
        for piece in copy.body.armor.pieces_mut() {
            piece.wear.clear();
        }
        for carried in &mut copy.weapons {
            *carried = Carried {
                fittings: carried.fittings.clone(),
                ..Carried::new(carried.weapon.clone())
            };
        }
        copy
    }

    /// No longer stunned, and owing no save against it.
    pub fn wake(&mut self) {
        self.status.stunned = false;
        self.status.owed.retain(|owed| owed.kind != SaveKind::Stun);
    }

    /// Lets days pass, and returns what healed. The dying get no better.
    pub fn rest(&mut self, days: i32, settings: &Settings) -> Harm {
        let before = self.body.wounds;
        self.treated_by.clear();
        self.grow(days);
        self.practise(days);
        if self.body.dead {
            self.status.minutes_dead = Status::LONG_DEAD;
        } else if self.is_in_danger(settings) {
            self.care.tried_today = false;
        } else {
            let rate = self.healing(settings);
            self.body.recover(self.care.rest(days, rate, before));
            self.status.stunned = false;
            self.status.owed.clear();
            self.settle(settings);
        }
        before - self.body.wounds
    }

    /// After healing, drops the conditions that the remaining wounds no longer explain.
    pub fn settle(&mut self, settings: &Settings) {
        if SaveKind::Death
            .modifier(self.body.points(), settings.damage)
            .is_none()
        {
            self.status.stabilized = false;
            self.status
                .owed
                .retain(|owed| owed.kind != SaveKind::Death || owed.limb);
        }
        if self.body.wounds.is_none() {
            self.care = Care::default();
            let conditions = &mut self.status.conditions;
            conditions.retain(|it| !it.row.until.contains(&Until::Healed));
            self.treated_by.clear();
            self.status.stunned = false;
            self.status.owed.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        campaign::{Campaign, Situation},
        rules::{StatScale, Tables, effect::RollKind, testing::realityhack},
    };

    fn hurt(kill: i32) -> Character {
        let mut character = Character::default();
        character.stats[Stat::Ref] = 8;
        character.body.wounds = Harm::new(kill, 0);
        character
    }

    #[test]
    fn armor_comes_off_ref_before_wounds_and_one_remains() {
        let mut character = hurt(9);
        character
            .body
            .armor
            .put_on(Tables::built_in().armor_named("Door Gunner"))
            .unwrap();
        assert_eq!(character.stat(Stat::Ref, &Settings::default()).value, 3);
        character.stats[Stat::Ref] = 2;
        assert_eq!(character.stat(Stat::Ref, &Settings::default()).value, 1);
    }

    #[test]
    fn kill_and_bruise_lowers_skills_instead_of_stats() {
        let mut campaign = Campaign {
            settings: realityhack(),
            ..Campaign::default()
        };
        let who = campaign
            .add(Character {
                name: "Nelly".into(),
                ..hurt(9)
            })
            .unwrap();
        let terms = campaign.terms(
            &Situation::new(who, RollKind::Check, Stat::Ref),
            Tables::built_in(),
        );
        assert_eq!(
            terms.iter().map(|term| term.value).collect::<Vec<_>>(),
            [8, -4]
        );
    }

    #[test]
    fn each_full_ten_of_humanity_takes_one_emp() {
        let character = Character {
            humanity_lost: Humanity::points(29),
            ..Character::default()
        };
        assert_eq!(
            (
                character.stat(Stat::Emp, &Settings::default()).value,
                character.humanity()
            ),
            (4, Humanity::points(31))
        );
    }

    #[test]
    fn tables_take_half_a_stat_on_the_twenty_scale() {
        let mut character = Character::default();
        character.stats[Stat::Body] = 15;
        let settings = Settings {
            stat_scale: StatScale::Twenty,
            ..Settings::default()
        };
        assert_eq!(
            (
                character.btm(&settings),
                character.as_shield(&settings).full_sdp()
            ),
            (3, 32)
        );
    }
}
