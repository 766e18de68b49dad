//! Firing a planned shot (Book).

use super::{
    Attack, Effort, Event, Note, Origin, Plan, Recoil, Scene, Shot, Strike, Test, TestKind,
    TypedHits, Volley,
};
use crate::{
    campaign::{CharacterId, FollowUp, Situation},
    dice::Source,
    rules::{
        Band, Blow, Cause, Check, Die, Location, RofShots, Stat, Weapon, check::sum,
        movement::Scatter, shield::NEAR_MISS, skill,
    },
};
use smallvec::SmallVec;

impl Plan {
    /// What a volley comes to with this die. `dice` is for how much of a burst lands.
    pub fn attack(&self, volley: &Volley, die: Die, dice: &mut dyn Source) -> Attack {
        let check = Check {
            terms: volley.terms.clone(),
            die,
        };
        Attack {
            at: self.shot.at.filter(|_| volley.targets.is_empty()),
            attacker: self.shot.shooter,
            targets: volley.targets.clone(),
            weapon: self.shot.weapon,
            band: volley.band,
            rounds: volley.rounds,
            hits: self
                .shot
                .mode
                .hits(&check, volley.difficulty, volley.rounds, dice),
            check,
            difficulty: volley.difficulty,
        }
    }

    /// How a volley's hits arrive at one of its targets.
    pub fn strike(&self, weapon: &Weapon, volley: &Volley, target: CharacterId) -> Strike {
        let called = self.shot.called;
        Strike {
            origin: if volley.band == Band::PointBlank {
                Origin::PointBlank
            } else {
                Origin::Dice
            },
            damage: volley.damage.clone(),
            location: weapon.blast.map(|_| Location::Torso).or(called),
            flank: self.shot.flank || called == Some(Location::Head),
            ..Strike::with(weapon, self.shot.shooter, target)
        }
    }
}

impl Attack {
    /// A called shot at the head of someone behind a shield hits the shield on a near miss.
    pub fn grazes_shield(&self, shot: &Shot) -> bool {
        let aimed_past = shot.called == Some(Location::Head) && !shot.flank;
        aimed_past && self.hits == 0 && self.check.meets(self.difficulty - NEAR_MISS)
    }
}

impl Scene<'_> {
    pub fn shoot(&mut self, plan: &Plan, roll: Option<i32>, typed: &mut TypedHits) {
        let Shot {
            shooter,
            weapon: slot,
            ..
        } = plan.shot;
        self.pull_trigger(&plan.shot, plan.rounds(), plan.recoil);
        // Every roll to hit comes first, so that typing the damage later changes none of them.
        let attacks: SmallVec<[_; 1]> = plan
            .volleys
            .iter()
            .map(|volley| self.roll_to_hit(plan, volley, roll))
            .collect();
        let fumbled = attacks.iter().any(|attack| attack.check.die.fumble);
        for (volley, attack) in plan.volleys.iter().zip(attacks) {
            let (hits, grazes) = (attack.hits, attack.grazes_shield(&plan.shot));
            self.events.push(Event::Attack(attack));
            volley
                .targets
                .iter()
                .for_each(|&target| self.campaign.reveal(target));
            let scatter = volley
                .blast
                .filter(|_| hits == 0)
                .map(|_| Scatter::roll(self.dice));
            if let Some(blast) = volley
                .blast
                .filter(|blast| blast.centre.is_some() || hits == 0)
            {
                self.events.push(Event::Blast(blast, scatter));
            } else if hits == 0 && !grazes {
                continue;
            }
            let caught = self.campaign.caught(shooter, volley, scatter);
            let hazard = self.campaign[shooter].weapons[slot].weapon.hazard.clone();
            let stretch = volley.blast.and_then(|blast| blast.stretch(scatter));
            if let Some((hazard, stretch)) = hazard.zip(stretch) {
                self.leave_cloud(shooter, &hazard, stretch, &caught);
            }
            for target in caught {
                let weapon = &self.campaign[shooter].weapons[slot].weapon;
                let mut strike = match hits > 0 && volley.targets.contains(&target) || grazes {
                    true => plan.strike(weapon, volley, target),
                    false => Strike::with(weapon, shooter, target),
                };
                if let Some(blast) = volley.blast {
                    strike.shelters =
                        Some(self.campaign.shelters(target, None, blast.lands(scatter)));
                }
                if !grazes {
                    self.strike(&strike, hits.max(1), typed);
                } else if let Some(grazing) = strike.grazing(self.campaign) {
                    self.note(target, Note::ShieldInTheWay);
                    self.strike(&grazing, 1, typed);
                }
            }
        }
        if fumbled {
            self.fumble_attack(shooter, Some(slot));
        }
        self.brace(&plan.shot, plan.recoil);
    }

    pub fn test(
        &mut self,
        kind: TestKind,
        who: CharacterId,
        check: Check,
        difficulty: i32,
        about: Option<CharacterId>,
    ) -> bool {
        let success = check.meets(difficulty);
        let difficulty = Some(difficulty);
        self.events.push(Event::Test(Test {
            kind,
            who,
            check,
            difficulty,
            about,
        }));
        success
    }

    pub(super) fn pull_trigger(&mut self, shot: &Shot, rounds: i32, recoil: Option<Recoil>) {
        let (who, settings) = (shot.shooter, self.campaign.settings);
        let open = self.campaign[who].status.follow_up.as_ref();
        let open = open
            .filter(|_| self.campaign.follows_up(shot))
            .map(|open| open.shots);
        let free = shot.effort.free || open.is_some();
        self.spend_attack(
            who,
            Some(shot.weapon),
            &Effort::new(Vec::new(), Some(shot.effort.luck), free),
        );
        let counts = settings.rof_shots == RofShots::Free
            && !shot.effort.free
            && self.campaign.fight_of(who).is_some();
        let shooter = &mut self.campaign[who];
        let carried = &mut shooter.weapons[shot.weapon];
        carried.spend(rounds, &settings);
        if let Some(seat) = &mut shooter.seat {
            seat.leans_out |= shot.is_by_hand(&carried.weapon);
        }
        let shots = open.unwrap_or(carried.weapon.rof) - 1;
        shooter.status.follow_up =
            (counts && !carried.weapon.automatic && shots > 0).then(|| FollowUp {
                weapon: carried.weapon.name.clone(),
                shots,
            });
        self.events
            .extend(recoil.map(|recoil| Event::Recoil(who, recoil)));
    }

    fn roll_to_hit(&mut self, plan: &Plan, volley: &Volley, roll: Option<i32>) -> Attack {
        self.campaign.rolled(plan.shot.shooter, &volley.terms);
        let die = Die::typed_or_rolled(roll, &self.campaign.settings, self.dice);
        plan.attack(volley, die, self.dice)
    }

    /// Holding on to a gun that is too much (Blackhand's Street Weapons).
    pub(super) fn brace(&mut self, shot: &Shot, recoil: Option<Recoil>) {
        let who = shot.shooter;
        let Some(recoil) = recoil.filter(|_| !self.campaign[who].body.dead) else {
            return;
        };
        let settings = self.campaign.settings;
        let shooter = &self.campaign[who];
        let own =
            shooter.stat(Stat::Body, &settings).value + sum(&shooter.extra_strength(&settings));
        let assistance = recoil.assisted.map_or(0, |body| (body - own).max(0));
        let situation = Situation {
            circumstances: &[Cause::Cyberware.term(assistance)],
            ..Situation::check(who, Stat::Body, skill::STRENGTH_FEAT)
        };
        let check = self.check(&situation, None);
        let fumble = check.die.fumble;
        if !self.test(
            TestKind::Recoil,
            who,
            check,
            settings.shifted(2 * recoil.min_body),
            None,
        ) {
            self.injure(who, Blow::bullet(recoil.short, recoil.arm), 0);
        }
        if fumble {
            self.campaign[who].weapons[shot.weapon].dropped = true;
            self.note(who, Note::Dropped);
        }
    }
}
