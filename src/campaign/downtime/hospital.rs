//! Medical care that is bought.

use crate::{
    campaign::Character,
    rules::{
        Settings, Tables, keywords,
        recovery::Treatment,
        street::{Day, Eurobucks},
        upkeep::{Fee, Service},
        wounds::MORTAL,
    },
};

keywords! {
    /// Why a patient cannot have what is asked for. Each message is given `$name`.
    pub enum Unfit("unfit") {
        InFight = "in_fight",
        Unhurt = "unhurt",
        Admitted = "admitted",
        NotAdmitted = "not_admitted",
        TooIll = "too_ill",
        Treated = "treated",
        Untreated = "untreated",
        HasNanotech = "has_nanotech",
        TooWeak = "too_weak",
        NoLimbLost = "no_limb_lost",
    }
}

/// What is left of a stay in hospital, at today's prices.
#[derive(Debug, Clone, Copy, Default)]
pub struct Stay {
    pub days: Day,
    pub intensive: Day,
    pub bill: Eurobucks,
}

fn unless(is_so: bool, why: Unfit) -> Result<(), Unfit> {
    if is_so { Err(why) } else { Ok(()) }
}

impl Character {
    pub fn is_in_hospital(&self) -> bool {
        let is_patient = !self.body.dead && !self.body.wounds.is_none();
        is_patient && self.care.treatment == Some(Treatment::Hospital)
    }

    fn needs_intensive_care(&self) -> bool {
        self.body.points() >= MORTAL
    }

    /// Begins a day in hospital, and returns what it costs them.
    pub(in crate::campaign) fn nurse(&mut self, tables: &Tables) -> Eurobucks {
        self.stabilize();
        match self.needs_intensive_care() {
            _ if self.upkeep.has(Service::HealthPlan) => Eurobucks::ZERO,
            true => tables.prices.fee(Fee::IntensiveDay, 1),
            false => tables.prices.fee(Fee::HospitalDay, 1),
        }
    }

    pub fn stay(&self, settings: &Settings, tables: &Tables) -> Stay {
        let (mut patient, mut stay) = (self.clone(), Stay::default());
        while patient.is_in_hospital() {
            stay.days += 1;
            stay.intensive += Day::from(patient.needs_intensive_care());
            stay.bill = stay.bill.saturating_add(patient.nurse(tables));
            patient.rest(1, settings);
        }
        stay
    }

    /// They stay until they are healed, leave or are wounded again.
    pub fn admit(&mut self, settings: &Settings) -> Result<(), Unfit> {
        unless(self.body.wounds.is_none(), Unfit::Unhurt)?;
        unless(self.is_in_hospital(), Unfit::Admitted)?;
        self.care.treatment = Some(Treatment::Hospital);
        self.stabilize();
        self.settle(settings);
        Ok(())
    }

    pub fn discharge(&mut self) -> Result<(), Unfit> {
        unless(!self.is_in_hospital(), Unfit::NotAdmitted)?;
        unless(self.needs_intensive_care(), Unfit::TooIll)?;
        self.care.treatment = None;
        Ok(())
    }

    /// Treatment to heal on at home, which also ends a stay in hospital.
    pub fn visit_clinic(&mut self, settings: &Settings) -> Result<(), Unfit> {
        let treatment = Some(Treatment::MedicalTech);
        unless(self.body.wounds.is_none(), Unfit::Unhurt)?;
        unless(
            self.needs_intensive_care() || self.is_in_danger(settings),
            Unfit::TooIll,
        )?;
        unless(self.care.treatment == treatment, Unfit::Treated)?;
        self.care.treatment = treatment;
        Ok(())
    }

    pub fn take_nanotech(&mut self) -> Result<(), Unfit> {
        unless(self.body.wounds.is_none(), Unfit::Unhurt)?;
        unless(self.care.treatment.is_none(), Unfit::Untreated)?;
        unless(self.care.nanotech, Unfit::HasNanotech)?;
        self.care.nanotech = true;
        Ok(())
    }
}
