//! What a simulated fighter does with a turn. It is kept simple enough to state in a reply.

use crate::{
    campaign::{
        Campaign, Carried, CharacterId,
        scene::{Exposure, Impossible, Melee, Range, Scene, Shot, TypedHits},
    },
    rules::{
        Band, Blow, FireMode, Location, WeaponKind, condition::ConditionRow, melee::Move,
        shooting::BURST_ROUNDS,
    },
};
use smallvec::SmallVec;
use std::cmp::Reverse;

/// The range of the weapon by which a band stands for metres, for those who have to cross it.
const PISTOL: i32 = 50;

/// Everyone attacks once a turn, and keeps to one enemy, picked at random, until that one is down.
/// Against a torso that their usual weapon cannot pierce, they take the one that harms it most,
/// and they run at an enemy whom that does not reach.
#[derive(Clone, Copy, Debug)]
pub struct Tactics {
    /// How far apart the sides begin; with None, they are where they stand. Guns hold a band, and
    /// step up to close range from any number of metres.
    pub range: Option<Range>,
    /// For automatic weapons.
    pub mode: FireMode,
}

/// Whom a fighter is after, and their weapons in the order in which they are tried on that one.
#[derive(Clone, Debug)]
pub(super) struct Mark {
    target: CharacterId,
    weapons: SmallVec<[usize; 3]>,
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

    /// Where the second side begins, if the first is at 0 and anyone could be out of reach.
    pub(super) fn distance(self) -> Option<i32> {
        match self.range? {
            Range::Metres(metres) => Some(metres),
            Range::Band(band) => (band > Band::Close).then(|| band.reach(PISTOL)),
        }
    }

    pub(super) fn take_turn(
        self,
        scene: &mut Scene<'_>,
        who: CharacterId,
        enemies: &[CharacterId],
        mark: &mut Option<Mark>,
    ) {
        let campaign = &*scene.campaign;
        if mark
            .as_ref()
            .is_none_or(|mark| campaign[mark.target].is_out())
        {
            let mut standing = enemies.iter().copied().filter(|&id| !campaign[id].is_out());
            let count = standing.clone().count().max(1) as u32;
            let target = standing.nth(scene.dice.roll(count) as usize - 1);
            *mark = target.map(|target| Mark {
                target,
                weapons: Self::choices(campaign, who, target),
            });
        }
        let Some(Mark { target, weapons }) = mark else {
            return;
        };
        Self::boost(scene, who);
        for &slot in weapons.iter() {
            if self.attack_with(scene, who, slot, *target).is_ok() {
                return;
            }
        }
        let escape = scene
            .campaign
            .holder_of(who)
            .map(|(holder, _)| (holder, Move::Escape));
        for (target, action) in escape.into_iter().chain([(*target, Move::Kick)]) {
            if scene.melee_or_run(&Melee::new(who, target, action)).is_ok() {
                return;
            }
        }
    }

    /// Switches on the implants that are ready, which takes no action.
    pub(super) fn boost(scene: &mut Scene<'_>, who: CharacterId) {
        for index in 0..scene.campaign[who].implants.len() {
            let fighter = &scene.campaign[who];
            let implant = &fighter.implants[index];
            let is_on =
                |row: &ConditionRow| fighter.status.named().any(|(name, _)| name == row.name);
            if implant
                .implant
                .on_use
                .as_deref()
                .is_some_and(|row| !is_on(row))
            {
                // One that is recharging, or switched off, is tried again next turn.
                scene.switch_on(who, index, &Exposure::default()).ok();
            }
        }
    }

    fn choices(campaign: &Campaign, who: CharacterId, target: CharacterId) -> SmallVec<[usize; 3]> {
        let weapons = &campaign[who].weapons;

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
        let mut slots: SmallVec<_> = (0..weapons.len()).collect();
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
            return scene.melee_or_run(&melee);
        }
        let left = carried.rounds_left(&scene.campaign.settings);
        let mode = match self.mode {
            FireMode::Burst if left.is_some_and(|left| left < BURST_ROUNDS) => FireMode::Single,
            mode if carried.weapon.automatic => mode,
            _ => FireMode::Single,
        };
        let range = match self.range {
            Some(Range::Band(band))
                if band <= Band::Close
                    || scene.campaign.distance(who, target) >= self.distance() =>
            {
                self.range
            }
            Some(Range::Band(_)) => None,
            _ => {
                Self::step_up(scene, who, slot, target);
                None
            }
        };
        let shot = Shot {
            mode,
            range,
            ..Shot::new(who, slot, vec![target])
        };
        match scene.campaign.plan(shot, scene.tables) {
            Ok(plan) => scene.shoot(&plan, None, &mut TypedHits::default()),
            Err(Impossible::Empty { .. }) => scene.campaign.reload(who, slot)?,
            Err(Impossible::OutOfRange { .. }) => scene.run_at(who, target)?,
            Err(impossible) => return Err(impossible),
        }
        Ok(())
    }

    /// The free step of someone who is beyond close range, and has no cover to lose.
    fn step_up(scene: &mut Scene<'_>, who: CharacterId, slot: usize, target: CharacterId) {
        let (campaign, close) = (
            &*scene.campaign,
            Band::Close.reach(scene.campaign[who].weapons[slot].weapon.range),
        );
        if campaign.distance(who, target) > Some(close) && !campaign[who].is_in_cover() {
            // Whoever cannot move shoots from where they are.
            campaign
                .towards(who, target, false)
                .and_then(|to| scene.move_to(who, to))
                .ok();
        }
    }
}
