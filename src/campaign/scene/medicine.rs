//! Stabilising, treating and reviving (Book).

use super::{Effort, Impossible, Scene, TestKind};
use crate::{
    campaign::{Character, CharacterId, Situation, Status},
    rules::{
        Cause, Harm, SaveKind, Settings, Stat,
        fumble::FumbleTable,
        recovery::{self, FINAL_DEATH_STATE, Facilities, Treatment},
        skill,
        wounds::TRACK,
    },
};

/// A medic at work.
#[derive(Debug, Clone)]
pub struct Aid {
    pub medic: CharacterId,
    pub patient: CharacterId,
    pub facilities: Facilities,
    pub effort: Effort,
    pub roll: Option<i32>,
}

impl Character {
    /// Medical Tech heals twice as fast, so it treats whenever it is known; stabilising takes the
    /// higher skill.
    fn medicine(&self, kind: TestKind) -> (Treatment, &'static str) {
        match self.skill(skill::MEDICAL_TECH) {
            level
                if level > 0
                    && (kind == TestKind::Treat || level >= self.skill(skill::FIRST_AID)) =>
            {
                (Treatment::MedicalTech, skill::MEDICAL_TECH)
            }
            _ => (Treatment::FirstAid, skill::FIRST_AID),
        }
    }

    pub fn stabilize(&mut self) {
        self.status.stabilized = true;
        self.status.owed.retain(|owed| owed.kind != SaveKind::Death);
    }

    /// Alive and stable, at the end of the track at worst.
    pub fn resurrect(&mut self, settings: &Settings) {
        let kill = self.body.wounds.kill.min(TRACK);
        self.body.wounds = Harm::new(kill, self.body.wounds.bruise.min(4 * (TRACK - kill)));
        self.body.dead = false;
        self.status.minutes_dead = 0;
        self.body.sdp_lost = self
            .body
            .sdp_lost
            .min(self.as_shield(settings).full_sdp() - 1)
            .max(0);
        self.stabilize();
        self.settle(settings);
    }
}

impl Scene<'_> {
    pub fn stabilize(&mut self, aid: &Aid) -> Result<bool, Impossible> {
        self.campaign.alive(aid.patient)?;
        if aid.medic == aid.patient {
            return Err(Impossible::OwnMedic);
        } else if !self.campaign[aid.patient].is_dying(&self.campaign.settings) {
            return Err(Impossible::NotDying(aid.patient));
        }
        let success = self.give_aid(aid, TestKind::Stabilize, 0)?;
        if success {
            self.campaign[aid.patient].stabilize();
        }
        Ok(success)
    }

    pub fn treat(&mut self, aid: &Aid) -> Result<bool, Impossible> {
        self.campaign.alive(aid.patient)?;
        let patient = &self.campaign[aid.patient];
        if patient.body.wounds.is_none() {
            return Err(Impossible::NotHurt(aid.patient));
        } else if patient.is_dying(&self.campaign.settings) {
            return Err(Impossible::StillDying(aid.patient));
        } else if patient.care.tried_today || patient.treated_by.contains(&aid.medic.into()) {
            return Err(Impossible::TreatedToday(aid.patient));
        }
        // Treatment has to beat the points of damage; stabilising only has to reach them.
        let success = self.give_aid(aid, TestKind::Treat, 1)?;
        let (treatment, _) = self.campaign[aid.medic].medicine(TestKind::Treat);
        let mut medics = self.campaign[aid.patient].treated_by.clone();
        medics.retain(|medic| medic.upgrade(&self.campaign.characters).is_some());
        medics.insert(aid.medic.into());
        let Character {
            care, treated_by, ..
        } = &mut self.campaign[aid.patient];
        *treated_by = medics;
        care.treatment = care.treatment.max(success.then_some(treatment));
        Ok(success)
    }

    fn give_aid(&mut self, aid: &Aid, kind: TestKind, margin: i32) -> Result<bool, Impossible> {
        self.campaign.able(aid.medic)?;
        self.campaign.affords(aid.medic, &aid.effort)?;
        let settings = self.campaign.settings;
        let situation = Situation {
            circumstances: &[Cause::Facilities.term(aid.facilities.bonus())],
            effort: Some(&aid.effort),
            ..Situation::check(
                aid.medic,
                Stat::Tech,
                self.campaign[aid.medic].medicine(kind).1,
            )
        };
        let check = self.check(&situation, aid.roll);
        self.campaign.spend_action(aid.medic, &aid.effort);
        self.campaign.reveal(aid.patient);
        let difficulty = settings.shifted(self.campaign[aid.patient].body.points() + margin);
        let fumbled = check.die.fumble;
        let success = self.test(kind, aid.medic, check, difficulty, Some(aid.patient));
        if fumbled {
            self.fumble(aid.medic, FumbleTable::Tech);
        }
        Ok(success)
    }

    /// A Trauma Team's try, which takes a minute. Returns its d10 and the death state to beat.
    pub fn revive(
        &mut self,
        who: CharacterId,
        minutes: Option<i32>,
        roll: Option<i32>,
    ) -> Result<(i32, i32), Impossible> {
        let settings = self.campaign.settings;
        let patient = &mut self.campaign[who];
        let minutes = minutes.unwrap_or(patient.status.minutes_dead);
        let state = recovery::death_state(minutes);
        if !patient.body.dead {
            return Err(Impossible::NotDead(who));
        } else if state >= FINAL_DEATH_STATE {
            return Err(Impossible::BeyondRevival(who));
        }
        let d10 = roll.unwrap_or_else(|| self.dice.d(10));
        patient.status.minutes_dead = (minutes + 1).min(Status::LONG_DEAD);
        if d10 > state {
            patient.resurrect(&settings);
            patient.status.stunned = true;
        }
        Ok((d10, state))
    }
}
