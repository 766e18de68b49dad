//! Surgery, therapy and skill chips, with what they cost (Book).

use super::{Denial, Reason};
use crate::{
    campaign::{
        Campaign, CharacterId, Effort, Growing, Installed, Situation,
        scene::{Impossible, Scene, TestKind},
    },
    dice::{Formula, Throw},
    rules::{
        Harm, Humanity, Stat, Tables, implant::Surgery, recovery::Treatment, skill::MEDICAL_TECH,
        street::Eurobucks, wounds::TRACK,
    },
};

/// Surgery as it is booked.
#[derive(Debug, Clone)]
pub struct Operation {
    pub patient: CharacterId,
    pub surgery: Surgery,
    /// None for a paid one, who always succeeds (ours).
    pub surgeon: Option<CharacterId>,
    pub roll: Option<i32>,
    pub damage: Formula,
}

#[derive(Debug, Clone)]
pub struct Operated {
    pub success: bool,
    pub damage: Throw,
    pub paid: Eurobucks,
}

impl Operation {
    fn fee(&self, tables: &Tables) -> Eurobucks {
        match self.surgeon {
            Some(_) => Eurobucks::ZERO,
            None => tables.clinic.surgery[self.surgery].fee,
        }
    }

    /// The most damage that it can do, if that would kill.
    pub fn deadly_damage(&self, campaign: &Campaign) -> Option<i32> {
        let points = campaign[self.patient].body.points();
        Some(self.damage.max()).filter(|most| points + most > TRACK)
    }
}

impl Campaign {
    /// Passes if an operation can go ahead, with an implant of this price. Returns the whole bill.
    pub fn allows_operation(
        &self,
        operation: &Operation,
        price: Eurobucks,
        tables: &Tables,
    ) -> Result<Eurobucks, Denial> {
        let who = operation.patient;
        self.alive(who)?;
        if self.fight_of(who).is_some() {
            return Err(Impossible::BusyFighting(who).into());
        } else if self[who].is_in_danger(&self.settings) {
            return Err(Impossible::StillDying(who).into());
        } else if operation.surgeon == Some(who) {
            return Err(Impossible::OwnSurgeon.into());
        }
        operation.surgeon.map(|it| self.able(it)).transpose()?;
        let needed = price.checked_add(operation.fee(tables));
        let (needed, has) = (needed.unwrap_or(Eurobucks::MAX), self[who].money);
        match needed <= has {
            true => Ok(needed),
            false => Err(Denial::TooPoor { who, needed, has }),
        }
    }

    /// Up to this many weeks, for as long as they do any good. Returns those, and what came back.
    pub fn therapy(
        &mut self,
        who: CharacterId,
        weeks: u32,
        tables: &Tables,
    ) -> Result<(u32, Humanity), Denial> {
        self.alive(who)?;
        let therapy = &tables.clinic.therapy;
        let (mut taken, mut cured) = (0, Humanity::ZERO);
        while taken < weeks && self[who].curable() > Humanity::ZERO {
            let week = self[who]
                .curable()
                .min(Humanity::points(therapy.cures.into()));
            cured = cured + self[who].regain_humanity(week);
            taken += 1;
        }
        let price = therapy.price.checked_mul(taken).unwrap_or(Eurobucks::MAX);
        self.book(who, -price, Reason::Therapy, None)?;
        Ok((taken, cured))
    }

    /// In a fight, changing a chip takes a whole turn.
    pub fn swap_chip(&mut self, who: CharacterId) -> Result<(), Impossible> {
        if self.fight_of(who).is_none() {
            return self.alive(who);
        }
        self.able(who)?;
        if self[who].status.actions > 0 {
            return Err(Impossible::SwapTakesTurn(who));
        }
        self.spend_action(who, &Effort::default());
        Ok(())
    }
}

impl Scene<'_> {
    /// Its damage passes armor, BTM and saves, and a failure does nothing else (ours).
    pub fn operate(
        &mut self,
        operation: &Operation,
        (price, reason): (Eurobucks, Reason),
    ) -> Result<Operated, Denial> {
        let (who, settings) = (operation.patient, self.campaign.settings);
        let bill = self
            .campaign
            .allows_operation(operation, price, self.tables)?;
        let success = operation.surgeon.is_none_or(|surgeon| {
            let situation = Situation::check(surgeon, Stat::Tech, MEDICAL_TECH);
            let check = self.check(&situation, operation.roll);
            let difficulty = self.tables.clinic.surgery[operation.surgery].difficulty;
            self.test(
                TestKind::Check,
                surgeon,
                check,
                settings.shifted(difficulty),
                None,
            )
        });
        let paid = if success { bill } else { Eurobucks::ZERO };
        self.campaign.book(who, -paid, reason, None)?;
        let damage = operation.damage.roll(self.dice);
        let patient = &mut self.campaign[who];
        patient.body.mark(Harm::new(damage.total.max(0), 0));
        patient.care.treatment = success.then_some(Treatment::MedicalTech);
        patient.stabilize();
        patient.settle(&settings);
        if patient.body.dead {
            self.die(who);
        }
        Ok(Operated {
            success,
            damage,
            paid,
        })
    }

    /// The days that an implant needs after its surgery.
    pub fn wait_for(&mut self, installed: &Installed) -> Option<Growing> {
        let days_a_step = installed.implant.grows.as_ref()?.days.roll(self.dice).total;
        (days_a_step > 0).then_some(Growing {
            days: 0,
            days_a_step,
        })
    }
}
