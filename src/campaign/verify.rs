//! Whether a campaign holds together. Commands keep it so; an import or an undo has to show it.

mod effects;
mod gear;
mod inspect;
mod lifepath;
mod net;
mod sheet;
mod things;

use super::{
    Campaign, Character, CharacterId, Fight, LastUsed, Limit, Player, Prepared, scene::Range,
};
use crate::rules::{
    armor::MAX_SP,
    creation::StatPoints,
    modifier::MAX_MODIFIER,
    movement::LINE,
    names::{self, Named},
    weapon::{MAX_RANGE, MAX_ROUNDS},
};
use itertools::Itertools;

use inspect::{MODIFIER, verify_notes};

pub(super) use inspect::is_skill_name;
pub use inspect::{Flaw, Inspect};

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
            gear::verify_weapon(&zone.weapon)?;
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
