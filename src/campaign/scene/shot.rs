//! Firing a planned shot, and suppressive fire (Book).

use super::{
    Attack, Event, Impossible, Note, Origin, Plan, Recoil, Scene, Shot, Strike, Test, TestKind,
    TypedHits, Volley,
};
use crate::{
    campaign::{CharacterId, Limit, Situation},
    dice::Source,
    rules::{
        Band, Blow, Cause, Check, Die, FireMode, Location, Stat, Weapon, WeaponKind,
        fumble::FumbleTable, shield::NEAR_MISS, shooting, skill,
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
            attacker: self.shot.shooter,
            targets: volley.targets.clone(),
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
        let weapon = &self.campaign[shooter].weapons[slot].weapon;
        let scatters = weapon.kind == WeaponKind::Thrown && weapon.blast.is_some();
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
            if hits == 0 && scatters {
                let (metres, direction) = (self.dice.d(10), self.dice.d(10));
                self.events.push(Event::Scatter { metres, direction });
            }
            for &target in &volley.targets {
                self.campaign.reveal(target);
                if hits == 0 && !grazes {
                    continue;
                }
                let weapon = &self.campaign[shooter].weapons[slot].weapon;
                let strike = plan.strike(weapon, volley, target);
                if grazes && let Some(grazing) = strike.grazing(self.campaign) {
                    self.note(target, Note::ShieldInTheWay);
                    self.strike(&grazing, 1, typed);
                } else if hits > 0 {
                    self.strike(&strike, hits, typed);
                }
            }
        }
        if fumbled {
            self.fumble_attack(shooter, Some(slot));
        }
        self.brace(&plan.shot, plan.recoil);
    }

    /// Fills a zone with fire, and returns the number to save against and the rounds fired.
    pub fn suppress(
        &mut self,
        shot: &Shot,
        width: i32,
        roll: Option<i32>,
        typed: &mut TypedHits,
    ) -> Result<(i32, i32), Impossible> {
        debug_assert_eq!(shot.mode, FireMode::Auto);
        let weapon = self
            .campaign
            .ready(shot.shooter, shot.weapon)?
            .weapon
            .clone();
        Limit::Targets
            .allows(shot.targets.len())
            .map_err(Impossible::Limit)?;
        if shot.targets.iter().any(|&(id, _)| id == shot.shooter) {
            return Err(Impossible::OwnTarget);
        }
        let recoil = self.campaign.recoil(shot);
        let fired = self.campaign.rounds_fired(shot, recoil)?;
        let number = self
            .campaign
            .settings
            .shifted(shooting::save_number(fired, width));
        self.pull_trigger(shot, fired, recoil);
        let mut flying = fired;
        for &(who, _) in &shot.targets {
            self.campaign.reveal(who);
            if !self.campaign[who].is_out() {
                let check = self.check(&Situation::check(who, Stat::Ref, skill::ATHLETICS), roll);
                let fumbled = check.die.fumble;
                if self.test(TestKind::Evade, who, check, number, None) {
                    continue;
                } else if fumbled {
                    self.fumble(who, FumbleTable::Athletics);
                }
            }
            let hits = self.dice.d(6).min(flying);
            flying -= hits;
            if hits > 0 {
                self.strike(&Strike::with(&weapon, shot.shooter, who), hits, typed);
            }
        }
        self.brace(shot, recoil);
        Ok((number, fired))
    }

    pub(super) fn test(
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

    fn pull_trigger(&mut self, shot: &Shot, rounds: i32, recoil: Option<Recoil>) {
        self.spend_attack(shot.shooter, Some(shot.weapon), &shot.effort);
        let settings = self.campaign.settings;
        self.campaign[shot.shooter].weapons[shot.weapon].spend(rounds, &settings);
        self.events
            .extend(recoil.map(|recoil| Event::Recoil(shot.shooter, recoil)));
    }

    fn roll_to_hit(&mut self, plan: &Plan, volley: &Volley, roll: Option<i32>) -> Attack {
        self.campaign.rolled(plan.shot.shooter, &volley.terms);
        let die = Die::typed_or_rolled(roll, &self.campaign.settings, self.dice);
        plan.attack(volley, die, self.dice)
    }

    /// Holding on to a gun that is too much (Blackhand's Street Weapons).
    fn brace(&mut self, shot: &Shot, recoil: Option<Recoil>) {
        let who = shot.shooter;
        let Some(recoil) = recoil.filter(|_| !self.campaign[who].body.dead) else {
            return;
        };
        let settings = self.campaign.settings;
        let own = self.campaign[who].stat(Stat::Body, &settings).value;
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
