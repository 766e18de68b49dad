//! What a simulated fighter does with a turn. It is kept simple enough to state in a reply.

use crate::campaign::scene::{Impossible, Melee, Range, Scene, Shot, TypedHits};
use crate::campaign::{Campaign, Carried, CharacterId};
use crate::rules::melee::Move;
use crate::rules::shooting::BURST_ROUNDS;
use crate::rules::{Band, Blow, FireMode, Location, WeaponKind};
use smallvec::SmallVec;
use std::cmp::Reverse;

/// Everyone attacks once a turn, and keeps to one enemy, picked at random, until that one is down.
/// Against a torso that their usual weapon cannot pierce, they take the one that harms it most.
/// Beyond close range, only guns count.
#[derive(Clone, Copy, Debug)]
pub struct Tactics {
    pub band: Band,
    /// For automatic weapons.
    pub mode: FireMode,
}

impl Tactics {
    /// The weapons that someone fights with, in the order that they reach for them: their usual
    /// gun, another in case it jams, and their usual melee weapon. Explosives need a map.
    pub(super) fn arsenal(campaign: &Campaign, who: CharacterId) -> Vec<Carried> {
        let weapons = &campaign[who].weapons;
        let shoots = |carried: &Carried| {
            !matches!(carried.weapon.kind, WeaponKind::Melee | WeaponKind::Thrown)
                && carried.weapon.blast.is_none()
        };
        let gun = campaign.usual_weapon(who, shoots);
        let spare = gun.and_then(|gun| {
            campaign.usual_weapon(who, |other| shoots(other) && *other != weapons[gun])
        });
        let blade = campaign.usual_weapon(who, |carried| carried.weapon.kind == WeaponKind::Melee);
        let mut arsenal: Vec<_> = [gun, spare, blade]
            .into_iter()
            .flatten()
            .map(|slot| weapons[slot].clone())
            .collect();
        for carried in &mut arsenal {
            carried.weapon.aliases.clear();
        }
        arsenal
    }

    /// `mark` is the enemy whom `who` attacked last.
    pub(super) fn take_turn(
        self,
        scene: &mut Scene<'_>,
        who: CharacterId,
        enemies: &[CharacterId],
        mark: &mut Option<CharacterId>,
    ) {
        let campaign = &*scene.campaign;
        *mark = mark.filter(|&id| !campaign[id].is_out()).or_else(|| {
            let mut standing = enemies.iter().copied().filter(|&id| !campaign[id].is_out());
            let count = standing.clone().count().max(1) as u32;
            standing.nth(scene.dice.roll(count) as usize - 1)
        });
        let Some(target) = *mark else { return };
        for slot in self.choices(campaign, who, target) {
            if self.attack_with(scene, who, slot, target).is_ok() {
                return;
            }
        }
        let escape = scene
            .campaign
            .holder_of(who)
            .map(|(holder, _)| (holder, Move::Escape));
        let kick = self.is_within_reach().then_some((target, Move::Kick));
        for (target, action) in escape.into_iter().chain(kick) {
            if scene
                .melee(&Melee::new(who, target, action), &mut TypedHits::default())
                .is_ok()
            {
                return;
            }
        }
    }

    fn is_within_reach(self) -> bool {
        matches!(self.band, Band::PointBlank | Band::Close)
    }

    /// The weapons of `who` that reach `target`, in the order in which they are tried.
    fn choices(
        self,
        campaign: &Campaign,
        who: CharacterId,
        target: CharacterId,
    ) -> SmallVec<[usize; 3]> {
        let weapons = &campaign[who].weapons;
        let reaches = |&slot: &usize| {
            self.is_within_reach() || weapons[slot].weapon.kind != WeaponKind::Melee
        };
        // Whether it gets through, how much does, and what would reach a bare location.
        let at_best = |slot: usize| {
            let weapon = &weapons[slot].weapon;
            let blow = Blow {
                kind: weapon.damage_kind,
                penetration: weapon.penetration(),
                ..Blow::bullet(weapon.damage.max(), Location::Torso)
            };
            let hit = campaign[target]
                .body
                .meet(blow, None, 0, &campaign.settings);
            let through = if hit.steps.shock {
                (blow.damage - hit.sp.0).max(0)
            } else {
                0
            };
            (
                through > 0,
                blow.penetration.through.of(through),
                blow.damage,
            )
        };
        let mut slots: SmallVec<_> = (0..weapons.len()).filter(reaches).collect();
        if slots.len() > 1 && !at_best(slots[0]).0 {
            slots.sort_by_key(|&slot| Reverse(at_best(slot)));
        }
        slots
    }

    /// An empty gun is reloaded instead, which takes the turn.
    fn attack_with(
        self,
        scene: &mut Scene<'_>,
        who: CharacterId,
        slot: usize,
        target: CharacterId,
    ) -> Result<(), Impossible> {
        let carried = &scene.campaign[who].weapons[slot];
        if carried.weapon.kind == WeaponKind::Melee {
            let melee = Melee {
                weapon: Some(slot),
                ..Melee::new(who, target, Move::Weapon)
            };
            return scene.melee(&melee, &mut TypedHits::default()).map(drop);
        }
        let left = carried.rounds_left(&scene.campaign.settings);
        let mode = match self.mode {
            FireMode::Burst if left.is_some_and(|left| left < BURST_ROUNDS) => FireMode::Single,
            mode if carried.weapon.automatic => mode,
            _ => FireMode::Single,
        };
        let shot = Shot {
            mode,
            range: Some(Range::Band(self.band)),
            ..Shot::new(who, slot, vec![target])
        };
        match scene.campaign.plan(shot, scene.tables) {
            Ok(plan) => scene.shoot(&plan, None, &mut TypedHits::default()),
            Err(Impossible::Empty { .. }) => scene.campaign.reload(who, slot)?,
            Err(impossible) => return Err(impossible),
        }
        Ok(())
    }
}
