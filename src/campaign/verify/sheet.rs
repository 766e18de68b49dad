//! The bounds of a character's sheet.

use super::{Flaw, Inspect, MODIFIER, verify_notes};
use crate::{
    campaign::{
        Carried, Character, Hold, Limit, Stance, Status,
        creation::{Creation, Spread},
    },
    rules::{
        Limb, Location, Outfit,
        armor::MAX_SP,
        damage::MAX_DAMAGE,
        gear::MAX_COUNT,
        modifier::{MAX_AIM, MAX_MODIFIER},
        names::Named,
        skill::MAX_LEVEL,
        street::Eurobucks,
        weapon::MAX_ROUNDS,
        wounds::TRACK,
    },
};

use super::{
    gear::{verify_armor, verify_gear},
    is_skill_name,
};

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
