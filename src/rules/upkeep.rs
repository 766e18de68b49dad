//! A job, and what living and medical care cost (Book).

use super::{keywords, omit_defaults::is_default, street::Eurobucks};
use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub const MAX_ROOMS: u32 = 100;
/// What a month is billed as (ours).
const NIGHTS: u32 = 30;
const WEEKS: u32 = 4;

keywords! {
    pub enum Job("job") {
        Employed = "employed",
        Unemployed = "unemployed",
    }

    #[derive(Default, Enum)]
    pub enum Housing("housing") {
        #[default]
        None = "none",
        Coffin = "coffin",
        Hotel = "hotel",
        Apartment = "apartment",
        House = "house",
    }

    #[derive(Default, Enum)]
    pub enum District("district") {
        Combat = "combat",
        #[default]
        Moderate = "moderate",
        Corporate = "corporate",
        Executive = "executive",
    }

    #[derive(Default, Enum)]
    pub enum Food("food") {
        #[default]
        None = "none",
        Kibble = "kibble",
        Prepack = "prepack",
        GoodPrepack = "good_prepack",
        Fresh = "fresh",
    }

    #[derive(Enum)]
    pub enum Service("service") {
        Utilities = "utilities",
        CellPhone = "cell_phone",
        Landline = "landline",
        TraumaTeam = "trauma_team",
        HealthPlan = "health_plan",
    }
}

impl Housing {
    pub fn has_rooms(self) -> bool {
        matches!(self, Self::Apartment | Self::House)
    }
}

/// How someone lives, and what they owe. The default costs nothing.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Upkeep {
    pub housing: Housing,
    /// 0 where the housing has none.
    pub rooms: u32,
    pub zone: District,
    pub food: Food,
    pub services: BTreeSet<Service>,
    /// Bills that they could not pay.
    pub debt: Eurobucks,
}

impl Upkeep {
    /// Trauma Team and a health plan lapse while there is a debt, and are not billed then (ours).
    pub fn has(&self, service: Service) -> bool {
        let lapses = matches!(service, Service::TraumaTeam | Service::HealthPlan);
        self.services.contains(&service) && !(lapses && self.debt > Eurobucks::ZERO)
    }

    /// Those that were chosen, but that a debt has suspended.
    pub fn lapsed(&self) -> impl Iterator<Item = Service> {
        let chosen = self.services.iter().copied();
        chosen.filter(|&service| !self.has(service))
    }
}

/// `config/prices.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prices {
    housing: EnumMap<Housing, u32>,
    zones: EnumMap<District, u8>,
    food: EnumMap<Food, u32>,
    services: EnumMap<Service, u32>,
    medical: EnumMap<Fee, u32>,
}

#[derive(Debug, Clone, Copy, Enum, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fee {
    Clinic,
    HospitalDay,
    IntensiveDay,
    Nanotech,
    ClonedLimb,
    TraumaTeamMinute,
}

fn times(price: u32, count: u32) -> Eurobucks {
    Eurobucks::whole(i64::from(price).saturating_mul(count.into()))
}

impl Prices {
    pub fn rent(&self, upkeep: &Upkeep) -> Eurobucks {
        let units = match upkeep.housing.has_rooms() {
            true => upkeep.rooms,
            false => NIGHTS,
        };
        let zone = u32::from(self.zones[upkeep.zone]);
        times(self.housing[upkeep.housing], units * zone)
    }

    pub fn food(&self, food: Food) -> Eurobucks {
        times(self.food[food], WEEKS)
    }

    pub fn service(&self, service: Service) -> Eurobucks {
        times(self.services[service], 1)
    }

    pub fn fee(&self, fee: Fee, count: u32) -> Eurobucks {
        times(self.medical[fee], count)
    }

    /// All that the next month costs.
    pub fn monthly(&self, upkeep: &Upkeep) -> Eurobucks {
        let services = upkeep.services.iter().filter(|&&it| upkeep.has(it));
        let services = services.map(|&service| self.service(service));
        let bills = services.chain([self.food(upkeep.food)]);
        bills.fold(self.rent(upkeep), Eurobucks::saturating_add)
    }
}
