//! Medical care that is bought.

use crate::{
    campaign::Character,
    rules::{
        Tables,
        recovery::Treatment,
        street::Eurobucks,
        upkeep::{Fee, Service},
        wounds::MORTAL,
    },
};

impl Character {
    pub fn is_in_hospital(&self) -> bool {
        let is_patient = !self.body.dead && !self.body.wounds.is_none();
        is_patient && self.care.treatment == Some(Treatment::Hospital)
    }

    /// Begins a day in hospital, and returns what it costs them.
    pub(in crate::campaign) fn nurse(&mut self, tables: &Tables) -> Eurobucks {
        self.stabilize();
        match self.body.points() {
            _ if self.upkeep.has(Service::HealthPlan) => Eurobucks::ZERO,
            MORTAL.. => tables.prices.fee(Fee::IntensiveDay, 1),
            _ => tables.prices.fee(Fee::HospitalDay, 1),
        }
    }
}
