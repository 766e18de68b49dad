//! What someone attacks with unless they are told otherwise, and a squad's whole turn (ours).

use super::{Impossible, Melee, Note, Scene, Shot, TypedHits};
use crate::{
    campaign::{Campaign, Carried, CharacterId},
    rules::{FireMode, Keyword, melee::Move, shooting::BURST_ROUNDS},
};
use itertools::Itertools;

/// A way to attack. Weapons go by their place among the attacker's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Shoot(usize, FireMode),
    Wield(usize),
    Unarmed(Move),
}

impl Way {
    pub fn weapon(self) -> Option<usize> {
        match self {
            Self::Shoot(slot, _) | Self::Wield(slot) => Some(slot),
            Self::Unarmed(_) => None,
        }
    }

    /// An attack with nothing special about it.
    pub fn at(self, who: CharacterId, target: CharacterId) -> Intent {
        match self {
            Self::Shoot(slot, mode) => Intent::Shot(Shot {
                mode,
                ..Shot::new(who, slot, vec![target])
            }),
            Self::Wield(slot) => Intent::Melee(Melee {
                weapon: Some(slot),
                ..Melee::new(who, target, Move::Weapon)
            }),
            Self::Unarmed(action) => Intent::Melee(Melee::new(who, target, action)),
        }
    }
}

pub enum Intent {
    Shot(Shot),
    Melee(Melee),
}

impl Campaign {
    /// Every way that is open to someone, weapons first.
    pub fn ways(&self, who: CharacterId) -> impl Iterator<Item = Way> {
        let armed = self[who]
            .weapons
            .iter()
            .enumerate()
            .flat_map(|(slot, carried)| {
                let modes = match &carried.weapon {
                    weapon if weapon.automatic => FireMode::ALL,
                    weapon if weapon.is_ranged() => &[FireMode::Single],
                    _ => &[],
                };
                let wielded = modes.is_empty().then_some(Way::Wield(slot));
                modes
                    .iter()
                    .map(move |&mode| Way::Shoot(slot, mode))
                    .chain(wielded)
            });
        let is_open = move |action: &Move| match action {
            _ if self[who].is_thing() => false,
            Move::Weapon => false,
            Move::Crush if self[who].unarmed_damage(Move::Crush).is_none() => false,
            Move::Escape => self.holder_of(who).is_some(),
            action => !action.needs_grapple() || self[who].status.grapple.is_some(),
        };
        armed.chain(Move::ALL.iter().copied().filter(is_open).map(Way::Unarmed))
    }

    /// The way that they last used or chose. At first that is a gun, or else any weapon.
    pub fn usual_way(&self, who: CharacterId) -> Way {
        let last = self.last_used.get(&who).cloned().unwrap_or_default();
        let is_gun =
            |carried: &Carried| carried.weapon.is_ranged() && carried.weapon.blast.is_none();
        let slot = match last.weapons.is_empty() {
            true => self.usual_weapon(who, is_gun),
            false => None,
        };
        let slot = slot.or_else(|| self.usual_weapon(who, |_| true));
        let wanted = match (
            last.unarmed,
            slot.map(|slot| (slot, &self[who].weapons[slot].weapon)),
        ) {
            _ if self.able(who) == Err(Impossible::Pinned(who)) => Way::Unarmed(Move::Escape),
            (Some(action), _) => Way::Unarmed(action),
            (_, Some((slot, weapon))) if !weapon.is_ranged() => Way::Wield(slot),
            (_, Some((slot, weapon))) if !last.melee => Way::Shoot(
                slot,
                if weapon.automatic {
                    last.mode
                } else {
                    FireMode::Single
                },
            ),
            _ => Way::Unarmed(Move::Strike),
        };
        self.ways(who)
            .find(|&way| way == wanted)
            .unwrap_or(Way::Unarmed(Move::Strike))
    }

    /// The usual way, unless it needs rounds that they no longer have. Then it is their last few
    /// one by one, or else the next weapon that does not explode.
    fn way_with_rounds(&self, who: CharacterId) -> Way {
        let (character, settings) = (&self[who], &self.settings);
        let last_rounds = |slot: usize| {
            let carried = &character.weapons[slot];
            let left = carried.rounds_left(settings);
            left.filter(|_| !character.can_reload(carried, settings))
        };
        let is_open = |way: &Way| {
            way.weapon().is_none_or(|slot| {
                last_rounds(slot) != Some(0) && character.weapons[slot].weapon.blast.is_none()
            })
        };
        match self.usual_way(who) {
            usual @ Way::Shoot(slot, mode) => match (last_rounds(slot), mode) {
                (Some(0), _) => self.ways(who).find(is_open).unwrap_or(usual),
                (Some(..BURST_ROUNDS), FireMode::Burst) => Way::Shoot(slot, FireMode::Single),
                _ => usual,
            },
            usual => usual,
        }
    }

    /// Makes a way, and perhaps a target, the usual ones.
    pub fn choose(&mut self, who: CharacterId, way: Way, target: Option<CharacterId>) {
        let weapons = &self[who].weapons;
        let carried = weapons
            .iter()
            .map(|carried| carried.weapon.name.clone())
            .collect_vec();
        let name = way.weapon().map(|slot| carried[slot].clone());
        let automatic = way
            .weapon()
            .is_some_and(|slot| weapons[slot].weapon.automatic);
        let last = self.last_used.or_default(who);
        (last.melee, last.unarmed) = match way {
            Way::Shoot(..) => (false, None),
            Way::Wield(_) => (true, None),
            Way::Unarmed(action) => (true, Some(action)),
        };
        if let (Way::Shoot(_, mode), true) = (way, automatic) {
            last.mode = mode;
        }
        last.target = target.map(Into::into).or(last.target);
        last.weapons
            .retain(|used| carried.contains(used) && Some(used) != name.as_ref());
        last.weapons.splice(..0, name);
    }

    /// Whether `other` is on the other side, and still up.
    pub fn threatens(&self, who: CharacterId, other: CharacterId) -> bool {
        let is_hostile =
            self[who].is_npc() != self[other].is_npc() && self.controller(other).is_none();
        is_hostile && !self[other].is_out() && self[other].takes_turns()
    }

    /// Everyone and everything else alive in their fight: threats first, and of those the nearest.
    pub fn targets(&self, who: CharacterId) -> Vec<CharacterId> {
        let everyone = self
            .fight_of(who)
            .into_iter()
            .flat_map(|(_, fight)| fight.members());
        let own = self[who].seat.map(|seat| seat.vehicle);
        let others = everyone.filter(|&id| id != who && Some(id) != own && !self[id].body.dead);
        let is_ally = |id: CharacterId| self[id].is_npc() == self[who].is_npc();
        others
            .sorted_by_key(|&id| {
                (
                    !self.threatens(who, id),
                    is_ally(id),
                    self.distance(who, id),
                    id,
                )
            })
            .collect()
    }

    /// Whoever they are in a grapple with, for a move that needs one; else the one that they last
    /// chose, while that one is up; else the nearest threat.
    pub fn usual_target(&self, who: CharacterId) -> Option<CharacterId> {
        let last = self.last_used.get(&who).and_then(|last| last.target);
        let targets = self.targets(who);
        let chosen = targets
            .iter()
            .copied()
            .find(|&id| Some(id.into()) == last && !self[id].is_out());
        match self.usual_way(who) {
            Way::Unarmed(Move::Escape) => self.holder_of(who).map(|(holder, _)| holder),
            Way::Unarmed(action) if action.needs_grapple() => {
                self[who].status.grapple.map(|grapple| grapple.victim)
            }
            _ => chosen.or(targets
                .first()
                .copied()
                .filter(|&id| self.threatens(who, id))),
        }
    }
}

impl Scene<'_> {
    /// Deals attackers to the targets in turn, passing over targets who go down meanwhile. One
    /// who can do nothing is left out, unless that goes for all.
    pub fn attack_as_usual(
        &mut self,
        attackers: &[CharacterId],
        targets: &[CharacterId],
    ) -> Result<(), Impossible> {
        let mut results = Vec::new();
        for (index, &who) in attackers.iter().enumerate() {
            let mut in_turn = targets
                .iter()
                .copied()
                .cycle()
                .skip(index)
                .take(targets.len());
            let first = in_turn.clone().next().ok_or(Impossible::OwnTarget)?;
            let target = in_turn.find(|&id| !self.campaign[id].is_out());
            // Those who were down from the start are meant, and the others have had enough.
            let is_meant = self
                .events
                .iter()
                .all(|event| event.struck().is_none_or(|struck| struck.target != first));
            let Some(target) = target.or(is_meant.then_some(first)) else {
                break;
            };
            let result = self.usual_attack(who, target);
            if result.is_err() {
                self.note(who, Note::Idle);
            }
            results.push(result);
        }
        results.into_iter().reduce(Result::or).unwrap_or(Ok(()))
    }

    /// An empty gun is reloaded instead.
    pub(super) fn usual_attack(
        &mut self,
        who: CharacterId,
        target: CharacterId,
    ) -> Result<(), Impossible> {
        let typed = &mut TypedHits::default();
        let way = self.campaign.way_with_rounds(who);
        let holder = self
            .campaign
            .holder_of(who)
            .filter(|_| way == Way::Unarmed(Move::Escape));
        match way.at(who, holder.map_or(target, |(holder, _)| holder)) {
            Intent::Shot(shot) => {
                let slot = shot.weapon;
                match self.campaign.plan(shot, self.tables) {
                    Ok(plan) => self.shoot(&plan, None, typed),
                    Err(Impossible::Empty { .. } | Impossible::TooFewRounds { .. }) => {
                        self.campaign.reload(who, slot)?;
                        self.note(who, Note::Reloaded);
                    }
                    Err(why) => return Err(why),
                }
                Ok(())
            }
            Intent::Melee(melee) => self.melee_or_run(&melee),
        }
    }

    /// Someone who is too far off for a blow runs closer instead.
    pub fn melee_or_run(&mut self, melee: &Melee) -> Result<(), Impossible> {
        match self.melee(melee, &mut TypedHits::default()) {
            Err(far @ Impossible::OutOfReach { .. }) => {
                self.run_at(melee.attacker, melee.target).map_err(|_| far)
            }
            result => result.map(drop),
        }
    }

    pub fn run_at(&mut self, who: CharacterId, target: CharacterId) -> Result<(), Impossible> {
        self.move_to(who, self.campaign.towards(who, target, true)?)
    }
}
