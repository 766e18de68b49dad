//! Everything about a shot that is settled before any die is rolled.

use super::{Effort, Impossible, Range, Recoil};
use crate::{
    campaign::{Campaign, Carried, Character, CharacterId, Limit, Situation},
    dice::Formula,
    rules::{
        Band, Cause, FireMode, Fitting, Grip, Label, Limb, Location, RecoilRule, Settings, Stat,
        Tables, Term, Weapon, WeaponKind,
        effect::RollKind,
        modifier::CALLED_SHOT,
        movement::{self, Blast, Scatter},
        recoil::{self, CYBERARM_BODY, EXOSKELETON_BODY},
        shooting::{self, BURST_ROUNDS},
        vehicle::MOUNTS,
    },
};
use itertools::Itertools;
use smallvec::SmallVec;

/// A shot as it is declared.
#[derive(Debug, Clone)]
pub struct Shot {
    pub shooter: CharacterId,
    /// Among the shooter's weapons.
    pub weapon: usize,
    pub targets: Vec<CharacterId>,
    /// Instead of the one between the shooter and each target.
    pub range: Option<Range>,
    /// A place on the line to aim at, instead of the first target.
    pub at: Option<i32>,
    pub mode: FireMode,
    pub rounds: Option<i32>,
    pub called: Option<Location>,
    /// Rounds spent aiming.
    pub aim: i32,
    /// Besides those on the weapon.
    pub fittings: Vec<Fitting>,
    pub effort: Effort,
    pub grip: Option<Grip>,
    /// Passes a human shield.
    pub flank: bool,
    /// REF + skill, for a shooter who is only a number.
    pub base: Option<i32>,
}

impl Shot {
    /// A single shot with nothing special about it.
    pub fn new(shooter: CharacterId, weapon: usize, targets: Vec<CharacterId>) -> Self {
        Self {
            shooter,
            weapon,
            targets,
            range: None,
            at: None,
            mode: FireMode::Single,
            rounds: None,
            called: None,
            aim: 0,
            fittings: Vec::new(),
            effort: Effort::default(),
            grip: None,
            flank: false,
            base: None,
        }
    }

    /// Whether it is from no turret or mount.
    pub(super) fn is_by_hand(&self, weapon: &Weapon) -> bool {
        let is_mount =
            |term: &Term| matches!(&term.label, Label::Named(name) if MOUNTS.contains(&&**name));
        !weapon.mounted && !self.effort.modifiers.iter().any(is_mount)
    }
}

/// One roll to hit. Several targets share it in a blast or a shotgun's pattern.
#[derive(Debug, Clone)]
pub struct Volley {
    pub targets: SmallVec<[CharacterId; 2]>,
    pub band: Band,
    pub rounds: i32,
    pub terms: Vec<Term>,
    pub difficulty: i32,
    pub damage: Formula,
    pub blast: Option<Blast>,
}

#[derive(Debug, Clone)]
pub struct Plan {
    pub shot: Shot,
    pub volleys: Vec<Volley>,
    pub recoil: Option<Recoil>,
}

impl Plan {
    pub fn rounds(&self) -> i32 {
        self.volleys.iter().map(|volley| volley.rounds).sum()
    }
}

impl Character {
    /// What a gun does to them, if it is too much. With one arm there is only one grip.
    pub fn recoil(
        &self,
        weapon: &Weapon,
        grip: Option<Grip>,
        mode: FireMode,
        settings: &Settings,
    ) -> Option<Recoil> {
        let (arm, limb) = self.arms().next()?;
        let grip = match self.arms().count() {
            1 => Grip::OneHand,
            _ => grip.unwrap_or(weapon.kind.grip()),
        };
        let own = self.strength(settings);
        let assisted = match limb {
            _ if self.exoskeleton => Some(EXOSKELETON_BODY),
            Limb::Cyber(_) => Some(CYBERARM_BODY),
            Limb::Flesh | Limb::Lost => None,
        };
        let assisted = assisted.filter(|&body| body > own);
        let min_body = recoil::min_body(weapon, grip, mode);
        let short = recoil::shortfall(min_body, assisted.unwrap_or(own), settings.recoil);
        (short > 0).then_some(Recoil {
            min_body,
            short,
            arm,
            assisted,
        })
    }
}

impl Campaign {
    pub fn plan(&self, shot: Shot, tables: &Tables) -> Result<Plan, Impossible> {
        let carried = self.ready(shot.shooter, shot.weapon)?;
        let weapon = &carried.weapon;
        self.affords(shot.shooter, &shot.effort)?;
        Limit::Targets
            .allows(shot.targets.len())
            .map_err(Impossible::Limit)?;
        let spreads = weapon.blast.is_some() || weapon.kind == WeaponKind::Shotgun;
        let shares_one_roll = shot.mode != FireMode::Auto;
        if shot.called.is_some() && (shot.mode != FireMode::Single || weapon.blast.is_some()) {
            return Err(Impossible::CalledShotNeedsSingle);
        } else if shot.aim > 0 && shot.mode == FireMode::Auto {
            return Err(Impossible::AimWithFullAuto);
        } else if shot.targets.len() > 1 && shares_one_roll && !spreads {
            return Err(Impossible::OneTargetOnly);
        } else if weapon.blast.is_none() && shot.targets.contains(&shot.shooter) {
            return Err(Impossible::OwnTarget);
        } else if shot.at.is_some() && weapon.blast.is_none() {
            return Err(Impossible::NoBlast(weapon.name.clone()));
        } else if shot.at.is_some() && self.fight_of(shot.shooter).is_none() {
            return Err(Impossible::NotFighting(shot.shooter));
        }
        let recoil = self.recoil(&shot);
        let rounds = self.rounds_fired(&shot, recoil)?;
        let groups: SmallVec<[_; 1]> = match shares_one_roll || shot.at.is_some() {
            true => [&shot.targets[..]].into(),
            false => shot.targets.chunks(1).collect(),
        };
        let share = rounds / groups.len().max(1) as i32;
        if share == 0 {
            return Err(Impossible::MoreTargetsThanRounds);
        }
        // Luck is spent once, so it helps one roll.
        let unlucky = Effort {
            luck: 0,
            ..shot.effort.clone()
        };
        let efforts = std::iter::once(&shot.effort).chain(std::iter::repeat(&unlucky));
        let volleys = groups
            .into_iter()
            .zip(efforts)
            .map(|(group, effort)| self.volley(&shot, group, share, recoil, effort, tables))
            .try_collect()?;
        Ok(Plan {
            shot,
            volleys,
            recoil,
        })
    }

    /// A weapon that its owner can use now.
    pub fn ready(&self, who: CharacterId, weapon: usize) -> Result<&Carried, Impossible> {
        self.able(who)?;
        let carried = &self[who].weapons[weapon];
        let weapon = || carried.weapon.name.clone();
        if self[who].arms().next().is_none() {
            Err(Impossible::NoArms(who))
        } else if let Some(turns) = carried.jam {
            Err(Impossible::Jammed {
                who,
                weapon: weapon(),
                turns,
            })
        } else if carried.rounds_left(&self.settings) != Some(0) {
            Ok(carried)
        } else if self[who].can_reload(carried, &self.settings) {
            Err(Impossible::Empty {
                who,
                weapon: weapon(),
            })
        } else {
            Err(Impossible::nothing_to_load(who, &carried.weapon))
        }
    }

    pub(super) fn recoil(&self, shot: &Shot) -> Option<Recoil> {
        let shooter = &self[shot.shooter];
        let weapon = &shooter.weapons[shot.weapon].weapon;
        let matters = self.settings.recoil != RecoilRule::Off
            && shot.base.is_none()
            && !shooter.is_thing()
            && weapon.kind.is_gun();
        matters.then(|| shooter.recoil(weapon, shot.grip, shot.mode, &self.settings))?
    }

    pub(super) fn rounds_fired(
        &self,
        shot: &Shot,
        recoil: Option<Recoil>,
    ) -> Result<i32, Impossible> {
        let carried = &self[shot.shooter].weapons[shot.weapon];
        let Weapon {
            name,
            automatic,
            rof,
            ..
        } = &carried.weapon;
        let left = carried.rounds_left(&self.settings).unwrap_or(i32::MAX);
        let wanted = match (shot.mode, shot.rounds) {
            (FireMode::Single, None | Some(1)) => 1,
            _ if !automatic => return Err(Impossible::NotAutomatic(name.clone())),
            (FireMode::Burst, None | Some(BURST_ROUNDS)) if left < BURST_ROUNDS => {
                return Err(Impossible::TooFewRounds {
                    who: shot.shooter,
                    weapon: name.clone(),
                    left,
                });
            }
            (FireMode::Burst, None | Some(BURST_ROUNDS)) => BURST_ROUNDS,
            (FireMode::Auto, Some(rounds)) if rounds > *rof => {
                return Err(Impossible::OverRof {
                    weapon: name.clone(),
                    rof: *rof,
                });
            }
            (FireMode::Auto, rounds) => rounds.unwrap_or(*rof),
            (FireMode::Single | FireMode::Burst, Some(_)) => {
                return Err(Impossible::RoundsNeedAuto);
            }
        };
        let allowed = recoil.map_or(wanted, |_| recoil::rounds_allowed(*rof));
        Ok(wanted.min(allowed).min(left))
    }

    fn volley(
        &self,
        shot: &Shot,
        targets: &[CharacterId],
        rounds: i32,
        recoil: Option<Recoil>,
        effort: &Effort,
        tables: &Tables,
    ) -> Result<Volley, Impossible> {
        let shooter = &self[shot.shooter];
        let carried = &shooter.weapons[shot.weapon];
        let weapon = &carried.weapon;
        let aimed_at = targets.first().copied();
        let from = self.place_of(shot.shooter);
        let to_place = from
            .zip(shot.at)
            .map(|(from, at)| Range::Metres(movement::distance(from, at)));
        let range = shot
            .range
            .or(to_place)
            .or_else(|| Some(self.range(shot.shooter, aimed_at?)));
        let aimed = if shot.mode == FireMode::Auto {
            0
        } else {
            shooter.status.aim
        };
        let weapon_range = match weapon.kind {
            WeaponKind::Thrown if weapon.range == 0 => {
                10 * shooter.table_stat(Stat::Body, &self.settings)
            }
            _ => weapon.range,
        };
        let band = match range.unwrap_or_default() {
            Range::Band(band) => band,
            Range::Metres(metres) => {
                Band::at(metres, weapon_range).ok_or_else(|| Impossible::OutOfRange {
                    weapon: weapon.name.clone(),
                    reach: Band::Extreme.reach(weapon_range),
                })?
            }
        };
        let extra_fittings = shot
            .fittings
            .iter()
            .filter(|fitting| !carried.fittings.contains(fitting));
        let fittings = carried.fittings.iter().chain(extra_fittings);
        let [moving, closing] = self.speed_terms(shot.shooter, aimed_at, shot.is_by_hand(weapon));
        let situation = Situation {
            kind: RollKind::Shot(band),
            base: shot.base,
            against: aimed_at,
            circumstances: &[
                Cause::Accuracy.term(weapon.accuracy),
                Cause::Aim.term(shot.aim.max(aimed)),
                shot.mode.term(band, rounds),
                Cause::CalledShot.term(shot.called.map_or(0, |_| CALLED_SHOT)),
                Cause::Recoil.term(recoil.map_or(0, |recoil| recoil::PENALTY * recoil.short)),
                moving,
                closing,
            ],
            fittings: &fittings.copied().collect::<SmallVec<[_; 4]>>(),
            effort: Some(effort),
            more_actions: i32::from(carried.dropped) - i32::from(self.follows_up(shot)),
            ..Situation::check(shot.shooter, Stat::Ref, weapon.skill())
        };
        Ok(Volley {
            targets: targets.into(),
            band,
            rounds,
            terms: self.terms(&situation, tables),
            difficulty: self.settings.shifted(band.difficulty()),
            damage: shooting::damage_at(weapon, band),
            blast: weapon.blast.map(|radius| {
                let target = aimed_at.filter(|&id| self.share_a_fight(shot.shooter, id));
                let centre = shot.at.or_else(|| self.place_of(target?));
                Blast {
                    centre,
                    radius,
                    from,
                }
            }),
        })
    }

    /// Whether a shot belongs to the action of the one before it.
    pub(super) fn follows_up(&self, shot: &Shot) -> bool {
        let shooter = &self[shot.shooter];
        let open = shooter.status.follow_up.as_ref();
        shot.mode == FireMode::Single
            && open.is_some_and(|open| open.weapon == shooter.weapons[shot.weapon].weapon.name)
    }

    /// Whom a volley reaches, if it hits or after it has scattered.
    pub fn caught(
        &self,
        shooter: CharacterId,
        volley: &Volley,
        scatter: Option<Scatter>,
    ) -> SmallVec<[CharacterId; 2]> {
        let Some(blast) = volley.blast else {
            return volley.targets.clone();
        };
        let stretch = blast.stretch(scatter);
        let is_inside = |at: i32| stretch.as_ref().map(|stretch| stretch.contains(&at));
        let named = volley.targets.iter().copied().filter(|&id| {
            let place = self
                .place_of(id)
                .filter(|_| self.share_a_fight(shooter, id));
            place
                .and_then(is_inside)
                .unwrap_or(blast.reaches_unplaced(scatter))
        });
        let near = self
            .placed_with(shooter)
            .filter(|&(_, at)| is_inside(at) == Some(true));
        let all: SmallVec<[_; 2]> = named.chain(near.map(|(id, _)| id)).unique().collect();
        // A shield takes the blast through its holder.
        let is_shield = |id: &CharacterId| {
            !volley.targets.contains(id)
                && all
                    .iter()
                    .any(|&holder| self[holder].status.shield() == Some(*id))
        };
        let caught: SmallVec<[_; 2]> = all.iter().copied().filter(|id| !is_shield(id)).collect();
        self.with_shelters(&caught, blast.lands(scatter))
    }
}
