//! What a fumble does (Book).

use super::{Event, Note, Scene, Strike, TypedHits};
use crate::{
    campaign::CharacterId,
    dice::Formula,
    rules::{
        DamageKind, Location,
        effect::Inflicted,
        fumble::{FumbleTable, Mishap},
    },
};

impl Scene<'_> {
    /// `weapon` is None for an unarmed attack.
    pub(super) fn fumble_attack(&mut self, who: CharacterId, weapon: Option<usize>) {
        // An armed object only misses.
        if self.campaign[who].is_thing() {
            return;
        }
        let automatic = weapon.filter(|&slot| self.campaign[who].weapons[slot].weapon.automatic);
        if let Some(slot) = automatic {
            return self.test_reliability(who, slot, |scene| Some(scene.dice.d(6)));
        }
        let mishap = self.fumble(who, FumbleTable::Combat);
        let is_gun =
            |scene: &Self, slot: usize| scene.campaign[who].weapons[slot].weapon.kind.is_gun();
        match (mishap, weapon) {
            (Mishap::Dropped, Some(slot)) => {
                let carried = &mut self.campaign[who].weapons[slot];
                carried.dropped = !carried.weapon.implant;
            }
            (Mishap::Discharge, Some(slot)) if is_gun(self, slot) => {
                self.test_reliability(who, slot, |scene| {
                    let settings = scene.campaign.settings;
                    scene.campaign[who].weapons[slot].spend(1, &settings);
                    None
                })
            }
            (Mishap::Stuck, Some(slot)) if is_gun(self, slot) => {
                self.test_reliability(who, slot, |_| Some(1))
            }
            (Mishap::Stuck, Some(slot)) => self.campaign[who].weapons[slot].jam = Some(1),
            (Mishap::HitsSelf, _) => self.stray_hit(who, weapon, who),
            (Mishap::HitsAlly, _) => match self.random_ally(who) {
                Some(ally) => self.stray_hit(who, weapon, ally),
                None => self.note(who, Note::NoAlly),
            },
            _ => {}
        }
    }

    /// Rolls on a table, and applies what needs no weapon.
    pub(super) fn fumble(&mut self, who: CharacterId, table: FumbleTable) -> Mishap {
        let d10 = self.dice.d(10);
        let mishap = table.mishap(d10);
        self.events.push(Event::Fumble { d10, mishap });
        match mishap {
            Mishap::Stumble => self.tumble(who, Formula::fixed(1), 0),
            Mishap::Fall => self.tumble(who, Formula::dice(1, 6), 1),
            Mishap::Embarrassed => self.inflict(who, Inflicted::Embarrassed, None),
            _ => {}
        }
        mishap
    }

    /// A gun escapes by beating its jam number. Otherwise `fail` runs, and says how long it jams.
    fn test_reliability(
        &mut self,
        who: CharacterId,
        slot: usize,
        fail: impl FnOnce(&mut Self) -> Option<i32>,
    ) {
        let number = self.campaign[who].weapons[slot]
            .weapon
            .reliability
            .jam_number();
        let d10 = self.dice.d(10);
        let turns = if d10 <= number { fail(self) } else { None };
        self.campaign[who].weapons[slot].jam = turns;
        self.events.push(Event::Reliability { d10, number, turns });
    }

    fn tumble(&mut self, who: CharacterId, damage: Formula, penalty: i32) {
        let strike = Strike {
            kind: DamageKind::Bruise,
            location: Some(Location::Torso),
            past_armor: true,
            jolt: Some(penalty),
            ..Strike::new(who, damage)
        };
        self.strike(&strike, 1, &mut TypedHits::default());
    }

    fn stray_hit(&mut self, who: CharacterId, weapon: Option<usize>, victim: CharacterId) {
        if victim.is_stand_in() {
            return;
        }
        let strike = match weapon {
            Some(slot) => Strike::with(&self.campaign[who].weapons[slot].weapon, who, victim),
            None => Strike {
                kind: DamageKind::Bruise,
                ..Strike::new(victim, Formula::dice(1, 3))
            },
        };
        self.strike(
            &Strike {
                flank: victim == who,
                ..strike
            },
            1,
            &mut TypedHits::default(),
        );
    }

    /// In a fight the players are one side and the NPCs the other.
    fn random_ally(&mut self, who: CharacterId) -> Option<CharacterId> {
        let campaign = &*self.campaign;
        let same_side = |&id: &CharacterId| campaign[id].is_npc() == campaign[who].is_npc();
        let (_, fight) = campaign.fight_of(who)?;
        let allies: Vec<_> = fight
            .ids()
            .filter(same_side)
            .filter(|&id| id != who && !campaign[id].body.dead)
            .collect();
        let count = u32::try_from(allies.len())
            .ok()
            .filter(|&count| count > 0)?;
        Some(allies[self.dice.roll(count) as usize - 1])
    }
}
