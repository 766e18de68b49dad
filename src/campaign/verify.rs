//! Whether a campaign holds together. Commands keep it so; an import or an undo has to show it.

mod effects;
mod lifepath;
mod net;
mod things;

use super::{
    Campaign, Carried, Character, CharacterId, Fight, Hold, Item, LastUsed, Limit, Note, Player,
    Prepared, Stance, Status,
    creation::{Creation, Spread},
    scene::Range,
};
use crate::rules::{
    Armor, Gear, Limb, Location, Outfit, Weapon,
    armor::{MAX_EV, MAX_SP},
    creation::StatPoints,
    damage::MAX_DAMAGE,
    gear::MAX_COUNT,
    modifier::{MAX_AIM, MAX_MODIFIER},
    movement::LINE,
    names::{self, Named},
    skill::MAX_LEVEL,
    street::Eurobucks,
    weapon::{MAX_ACCURACY, MAX_RANGE, MAX_ROUNDS},
    wounds::TRACK,
};
use itertools::Itertools;
use std::ops::RangeInclusive;

/// What is wrong: a field as it is stored, and the name of whatever has it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Flaw {
    pub subject: String,
    pub field: &'static str,
}

/// Checks the fields of one thing.
pub struct Inspect<'a>(pub &'a str);

impl Inspect<'_> {
    pub fn that(&self, field: &'static str, holds: bool) -> Result<(), Flaw> {
        holds.then_some(()).ok_or_else(|| Flaw {
            subject: self.0.chars().take(names::MAX_LENGTH).collect(),
            field,
        })
    }

    pub fn within(
        &self,
        field: &'static str,
        range: RangeInclusive<i32>,
        values: impl IntoIterator<Item = i32>,
    ) -> Result<(), Flaw> {
        self.that(
            field,
            values.into_iter().all(|value| range.contains(&value)),
        )
    }

    pub fn names<'a>(
        &self,
        field: &'static str,
        all: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), Flaw> {
        self.that(
            field,
            all.into_iter()
                .all(|name| names::tidy(name).as_deref() == Ok(name)),
        )
    }

    fn named(thing: &impl Named) -> Result<Inspect<'_>, Flaw> {
        let it = Inspect(thing.name());
        it.names("name", [thing.name()])?;
        it.that("aliases", thing.aliases().len() <= 10)?;
        it.names("aliases", thing.aliases().iter().map(String::as_str))?;
        Ok(it)
    }
}

const MODIFIER: RangeInclusive<i32> = -MAX_MODIFIER..=MAX_MODIFIER;

fn verify_weapon(weapon: &Weapon) -> Result<(), Flaw> {
    let it = Inspect::named(weapon)?;
    weapon.ammo.as_ref().map(Inspect::named).transpose()?;
    it.names("skill", weapon.skill.as_deref())?;
    let odd = weapon.odd_damage.as_deref().unwrap_or_default();
    it.that("odd_damage", odd.len() <= 8 * names::MAX_LENGTH)?;
    it.names("hazard", weapon.hazard.as_deref())?;
    it.within("accuracy", -MAX_ACCURACY..=MAX_ACCURACY, [weapon.accuracy])?;
    it.within("damage", 0..=MAX_DAMAGE, [weapon.damage.max()])?;
    it.that("rof", weapon.rof > 0 || !weapon.automatic)?;
    it.within("shots", 0..=MAX_ROUNDS, [weapon.shots])?;
    it.within("rof", 0..=MAX_ROUNDS, [weapon.rof])?;
    it.within("range", 0..=MAX_RANGE, [weapon.range])?;
    it.within("blast", 1..=MAX_RANGE, weapon.blast)?;
    it.within("min_body", 0..=MAX_MODIFIER, weapon.min_body)?;
    it.that("cost", weapon.cost >= Eurobucks::ZERO)
}

fn verify_armor(armor: &Armor) -> Result<(), Flaw> {
    let it = Inspect::named(armor)?;
    it.within("sp", 0..=MAX_SP, armor.sp.into_values())?;
    it.within("wear", 0..=MAX_SP, armor.wear.into_values())?;
    it.within("ev", 0..=MAX_EV, [armor.ev])?;
    it.that("cost", armor.cost >= Eurobucks::ZERO)
}

fn verify_gear(gear: &Gear) -> Result<(), Flaw> {
    let it = Inspect::named(gear)?;
    gear.on_use
        .as_deref()
        .map(|row| it.usable(row))
        .transpose()?;
    it.that("ignores", gear.ignores.iter().all_unique())?;
    if let Some(charge) = &gear.charge {
        it.within(
            "charge",
            1..=MAX_RANGE,
            [charge.radius, charge.damage.max()],
        )?;
    }
    gear.vehicle
        .iter()
        .try_for_each(|vehicle| it.vehicle(vehicle))?;
    gear.deck.iter().try_for_each(|&deck| it.deck(deck))?;
    gear.program
        .iter()
        .try_for_each(|program| it.program(program))?;
    it.within("mu", 0..=MAX_MODIFIER, [gear.mu])?;
    it.that("price", gear.price >= Eurobucks::ZERO)
}

fn verify_notes(notes: &[Note], it: &Inspect<'_>) -> Result<(), Flaw> {
    it.that("notes", Limit::Notes.allows(notes.len()).is_ok())?;
    for Note { text, about, .. } in notes {
        let fits = (1..=Note::MAX_LENGTH).contains(&text.chars().count());
        it.that("notes", fits && names::one_line(text) == *text)?;
        it.names("about", about.as_deref())?;
    }
    Ok(())
}

impl Item {
    pub fn verify(&self) -> Result<(), Flaw> {
        match self {
            Self::Weapon(weapon) => verify_weapon(weapon),
            Self::Armor(armor) => verify_armor(armor),
            Self::Ammo(ammo) => Inspect::named(ammo).map(drop),
            Self::Gear(gear) => verify_gear(gear),
            Self::Implant(implant) => Inspect::named(implant)?.implant(implant),
            Self::Hazard(hazard) => Inspect::named(hazard)?.condition(hazard),
        }
    }
}

impl Carried {
    pub fn verify(&self) -> Result<(), Flaw> {
        verify_weapon(&self.weapon)?;
        let it = Inspect(self.name());
        it.within("rounds", 0..=self.weapon.shots, [self.rounds])?;
        it.within("reloads", 0..=MAX_COUNT, [self.reloads])?;
        it.within("jam", 0..=MAX_MODIFIER, self.jam)
    }
}

impl Character {
    /// Checks all that does not depend on other characters.
    pub fn verify(&self) -> Result<(), Flaw> {
        let it = Inspect::named(self)?;
        it.names("owner", self.owner.as_ref().map(|owner| owner.0.as_str()))?;
        it.that("hidden", self.is_npc() || !self.hidden)?;
        it.names("squad", self.squad.as_deref())?;
        it.that("squad", self.is_npc() || self.squad.is_none())?;
        it.names("role", self.role.as_deref())?;
        self.spread().verify(&it)?;
        if let Some(creation) = &self.creation {
            creation.verify(&it)?;
        }
        it.within("btm", 0..=20, self.btm)?;
        it.within("reputation", MODIFIER, [self.reputation])?;
        it.within("boost", MODIFIER, [self.boost])?;
        it.within("age", 1..=MAX_DAMAGE, [self.age])?;
        it.within("luck_spent", 0..=MAX_MODIFIER, [self.luck_spent])?;
        it.that("money", self.money.min(self.income) >= Eurobucks::ZERO)?;
        it.that("weapons", Limit::Weapons.allows(self.weapons.len()).is_ok())?;
        self.weapons.iter().try_for_each(Carried::verify)?;
        it.that("gear", Limit::Stacks.allows(self.gear.len()).is_ok())?;
        for stack in &self.gear {
            verify_gear(&stack.gear)?;
            Inspect(stack.name()).within("count", 1..=MAX_COUNT, [stack.count])?;
        }
        verify_notes(&self.notes, &it)?;
        it.lifepath(&self.lifepath)?;
        it.that(
            "treated_by",
            Limit::Characters.allows(self.treated_by.len()).is_ok(),
        )?;
        self.verify_downtime(&it)?;
        self.verify_body(&it)?;
        self.verify_chrome(&it)?;
        self.verify_thing(&it)?;
        self.status.verify(&it)
    }

    fn verify_body(&self, it: &Inspect<'_>) -> Result<(), Flaw> {
        let body = &self.body;
        let worn = body.armor.pieces();
        it.that(
            "armor",
            Limit::Armor.allows(worn.len() + self.stowed.len()).is_ok(),
        )?;
        worn.iter().chain(&self.stowed).try_for_each(verify_armor)?;
        let mut outfit = Outfit::default();
        it.that(
            "armor",
            worn.iter()
                .all(|piece| outfit.put_on(piece.clone()).is_ok()),
        )?;
        it.within("cover", 0..=MAX_SP, body.cover.map(|cover| cover.sp.0))?;
        it.within(
            "wounds",
            0..=MAX_DAMAGE,
            [body.wounds.kill, body.wounds.bruise, body.sdp_lost],
        )?;
        it.that("dead", body.dead || body.points() <= TRACK)?;
        let fits = |(location, limb): (Location, Limb)| match limb {
            Limb::Flesh => true,
            Limb::Lost => location.is_limb(),
            Limb::Cyber(lost) => {
                location.is_limb() && (0..=body.structure(location)).contains(&lost)
            }
        };
        it.within("reinforced", 0..=MAX_DAMAGE, body.reinforced.into_values())?;
        it.that("limbs", body.limbs.into_iter().all(fits))
    }
}

impl Spread {
    fn verify(&self, it: &Inspect<'_>) -> Result<(), Flaw> {
        it.within("stats", Self::STAT, self.stats.into_values())?;
        it.that("skills", Limit::Skills.allows(self.skills.len()).is_ok())?;
        it.that("skills", self.skills.keys().all(|name| is_skill_name(name)))?;
        it.within("skills", 0..=MAX_LEVEL, self.skills.values().copied())
    }
}

impl Creation {
    fn verify(&self, it: &Inspect<'_>) -> Result<(), Flaw> {
        self.bought.verify(it)?;
        if let Some(roll) = self.roll {
            it.within("faces", roll.dice.faces(), roll.faces)?;
        }
        it.that(
            "patron",
            self.patron.is_none_or(|left| left >= Eurobucks::ZERO),
        )
    }
}

impl Prepared {
    pub fn verify(&self) -> Result<(), Flaw> {
        let it = Inspect::named(self)?;
        let (groups, most) = (self.groups.iter(), Limit::Combatants.most());
        it.that("groups", (1..=most).contains(&groups.len()))?;
        it.within(
            "count",
            1..=most as i32,
            groups.clone().map(|group| group.count),
        )?;
        it.names(
            "template",
            groups.clone().map(|group| group.template.as_str()),
        )?;
        it.within("at", LINE, groups.clone().filter_map(|group| group.at))?;
        it.within(
            "cover",
            0..=MAX_SP,
            groups.filter_map(|group| Some(group.cover?.sp.0)),
        )
    }
}

impl Player {
    fn verify(&self, it: &Inspect<'_>) -> Result<(), Flaw> {
        it.that(
            "saved_rolls",
            Limit::SavedRolls.allows(self.saved_rolls.len()).is_ok(),
        )?;
        it.names("saved_rolls", self.saved_rolls.keys().map(String::as_str))?;
        it.that(
            "saved_rolls",
            self.saved_rolls
                .values()
                .all(|dice| dice.chars().count() <= crate::dice::MAX_LENGTH),
        )?;
        it.that("tally", self.tally.is_sound())
    }
}

impl LastUsed {
    pub fn verify(&self, it: &Inspect<'_>) -> Result<(), Flaw> {
        self.rolls.verify(it)?;
        it.that("habits", Limit::Weapons.allows(self.weapons.len()).is_ok())?;
        let metres = self.ranges.values().filter_map(|range| match *range {
            Range::Metres(metres) => Some(metres),
            Range::Band(_) => None,
        });
        it.within("ranges", 0..=2 * MAX_RANGE, metres)
    }
}

pub(super) fn is_skill_name(name: &str) -> bool {
    names::one_line(name) == name && name.chars().count() <= 2 * names::MAX_LENGTH
}

impl Status {
    fn verify(&self, it: &Inspect<'_>) -> Result<(), Flaw> {
        it.within("minutes_dead", 0..=Self::LONG_DEAD, [self.minutes_dead])?;
        it.within("aim", 0..=MAX_AIM, [self.aim])?;
        it.within(
            "follow_up",
            1..=MAX_ROUNDS,
            self.follow_up.as_ref().map(|open| open.shots),
        )?;
        it.names(
            "follow_up",
            self.follow_up.as_ref().map(|open| open.weapon.as_str()),
        )?;
        it.within("actions", 0..=MAX_MODIFIER, [self.actions])?;
        it.within("next_initiative", MODIFIER, [self.next_initiative.bonus])?;
        it.that("owed", self.owed.len() <= Self::MOST_OWED)?;
        it.within("owed", MODIFIER, self.owed.iter().map(|owed| owed.penalty))?;
        // Someone may be cowed by every other character.
        it.that(
            "conditions",
            self.conditions.len() <= 2 * Limit::Characters.most(),
        )?;
        it.that(
            "conditions",
            Limit::Effects.allows(self.named().count()).is_ok(),
        )?;
        self.conditions
            .iter()
            .try_for_each(|condition| condition.verify(it))?;
        if let Some(Stance::Parry(sp)) = self.stance {
            it.within("stance", 0..=MAX_SP, [sp])?;
        }
        match self.grapple.map(|grapple| grapple.hold) {
            Some(Hold::Choked { bonus, .. }) => it.within("grapple", MODIFIER, [bonus]),
            _ => Ok(()),
        }
    }
}

impl Campaign {
    pub fn verify(&self) -> Result<(), Flaw> {
        let it = Inspect("campaign");
        let counts = [
            ("characters", Limit::Characters, self.characters.len()),
            ("catalog", Limit::Items, self.catalog.len()),
            ("fights", Limit::Fights, self.fights.len()),
            ("prepared", Limit::Prepared, self.prepared.len()),
            ("gms", Limit::Gms, self.gms.len()),
        ];
        for (field, limit, count) in counts {
            it.that(field, limit.allows(count).is_ok())?;
        }
        it.within(
            "difficulty_shift",
            -10..=10,
            [self.settings.difficulty_shift],
        )?;
        it.within(
            "license_step_days",
            0..=365,
            [self.settings.license_step_days],
        )?;
        if let StatPoints::Fixed(points) = self.settings.stat_points {
            it.within("stat_points", StatPoints::RANGE, [points])?;
        }
        it.within("resale", 0..=100, [self.settings.resale])?;
        verify_notes(&self.notes, &it)?;
        it.lifepath_tables(&self.lifepath)?;
        it.that(
            "bookkeeping",
            self.bookkeeping.last_id < CharacterId::STAND_IN_ATTACKER.0 / 2,
        )?;
        it.that(
            "characters",
            self.everything().count() == self.characters.len(),
        )?;
        for (user, player) in self.players.iter() {
            player.verify(&Inspect(&user.0))?;
        }
        for (key, item) in self.catalog.iter() {
            item.verify()?;
            Inspect(item.name()).that("name", *key == item.key())?;
        }
        if let Some(twin) = self
            .characters
            .values()
            .duplicates_by(|c| names::fold(&c.name))
            .next()
        {
            Inspect(&twin.name).that("name", false)?;
        }
        for (id, character) in self.everything() {
            character.verify()?;
            self.verify_ties(id, character)?;
        }
        it.that(
            "fights",
            self.fights.values().flat_map(Fight::members).all_unique(),
        )?;
        self.fights
            .values()
            .try_for_each(|fight| self.verify_fight(fight))?;
        for (&id, position) in self.positions.iter() {
            // A thing may be placed for the next fight.
            let is_waiting = self.characters.get(&id).is_some_and(Character::is_thing);
            it.that("positions", is_waiting || self.fight_of(id).is_some())?;
            it.within("positions", LINE, [position.at])?;
            it.within("positions", 0..=*LINE.end(), [position.moved])?;
        }
        for (key, prepared) in self.prepared.iter() {
            prepared.verify()?;
            Inspect(&prepared.name).that("name", *key == names::fold(&prepared.name))?;
        }
        self.verify_recaps()?;
        self.verify_net()?;
        self.verify_street()
    }

    fn verify_ties(&self, id: CharacterId, character: &Character) -> Result<(), Flaw> {
        let it = Inspect(&character.name);
        it.that("id", id.0 <= self.bookkeeping.last_id)?;
        self.verify_ties_to_things(character, &it)?;
        let status = &character.status;
        let victim = status.grapple.map(|grapple| grapple.victim);
        let causes = status
            .conditions
            .iter()
            .flat_map(|condition| &condition.other);
        let mut others = victim.iter().chain(causes);
        it.that(
            "status",
            others.all(|other| *other != id && self.characters.contains(other)),
        )?;
        it.that(
            "grapple",
            victim.is_none_or(|victim| {
                self.holder_of(victim)
                    .is_some_and(|(holder, _)| holder == id)
            }),
        )
    }

    fn verify_fight(&self, fight: &Fight) -> Result<(), Flaw> {
        let it = Inspect("fight");
        it.within("round", 0..=i32::MAX, [fight.round])?;
        it.that("order", Limit::Combatants.allows(fight.order.len()).is_ok())?;
        it.that("order", fight.ids().all(|id| self.characters.contains(&id)))?;
        it.that(
            "left",
            fight.left.iter().all(|id| self.characters.contains(id)),
        )?;
        it.that(
            "current",
            fight.current.is_none_or(|id| fight.get(id).is_some()),
        )?;
        let is_thing = |id| self.characters.get(id).is_some_and(Character::is_thing);
        it.that(
            "things",
            Limit::Things.allows(fight.things.len()).is_ok() && fight.things.iter().all(is_thing),
        )?;
        it.that("zones", Limit::Combatants.allows(fight.zones.len()).is_ok())?;
        it.that(
            "clouds",
            Limit::Combatants.allows(fight.clouds.len()).is_ok(),
        )?;
        it.names("clouds", fight.clouds.iter().map(|cloud| &*cloud.hazard))?;
        for zone in &fight.zones {
            verify_weapon(&zone.weapon)?;
            it.that("zones", fight.get(zone.shooter).is_some())?;
            it.within(
                "zones",
                2 * LINE.start()..=2 * LINE.end(),
                [zone.from, zone.to, zone.number],
            )?;
            it.within("zones", 1..=MAX_ROUNDS, [zone.flying])?;
        }
        let numbers = fight
            .order
            .iter()
            .flat_map(|c| [c.die, c.reflexes, c.edge, c.haste.bonus]);
        it.within("order", -2 * MAX_MODIFIER..=2 * MAX_MODIFIER, numbers)
    }
}
