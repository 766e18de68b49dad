//! Owned vehicles. One is a thing of its own, and turns into gear only to be bought, sold, given
//! away or exported, so that all of that works as it does for any gear.

use super::{
    Campaign, Character, CharacterId, RosterError, Stack,
    thing::{Ride, Thing},
};
use crate::rules::{
    Gear, StoppingPower,
    gear::Worth,
    object::{Kind, Structure},
    street::Eurobucks,
    vehicle::Vehicle,
};
use std::sync::Arc;

impl Character {
    /// None for gear that is no vehicle.
    pub fn vehicle(gear: &Gear) -> Option<Self> {
        let model = gear.vehicle.as_deref()?;
        let ride = Ride {
            model: Vehicle {
                damage: 0,
                ..model.clone()
            },
            price: gear.price,
            ..Ride::default()
        };
        let thing = Thing {
            kind: Kind::Vehicle,
            size: model.size(),
            ride: Some(ride),
            ..Thing::default()
        };
        let mut vehicle = Self::of_thing(
            &gear.name,
            thing,
            Structure {
                sp: StoppingPower(model.sp),
                sdp: model.sdp,
            },
        );
        (vehicle.body.sdp_lost, vehicle.body.dead) = (model.damage, model.damage == model.sdp);
        Some(vehicle)
    }

    fn as_gear(&self) -> Option<Stack> {
        let (ride, Structure { sp, sdp }) = self.ride().zip(self.body.frame)?;
        let model = Vehicle {
            sp: sp.0,
            sdp,
            damage: self.body.sdp_lost,
            ..ride.model.clone()
        };
        let gear = Gear {
            name: self.name.clone(),
            price: ride.price,
            vehicle: Some(model.into()),
            ..Gear::default()
        };
        Some(Stack {
            gear: Arc::new(gear),
            count: 1,
            stashed: false,
        })
    }

    /// Half of what its damage takes off its price (ours).
    pub fn repair_bill(&self) -> Eurobucks {
        let loss = self.as_gear().map(|it| {
            Worth::of(it.gear.price, 1)
                .to_sell(50)
                .above(it.gear.worth(1).to_sell(50))
        });
        loss.unwrap_or_default()
    }
}

impl Campaign {
    pub fn vehicles_of(
        &self,
        owner: CharacterId,
    ) -> impl Iterator<Item = (CharacterId, &Character)> {
        self.things()
            .filter(move |(_, it)| it.ride().is_some_and(|ride| ride.owner == Some(owner)))
    }

    /// A player's vehicle is theirs to command, and its numbers are open.
    pub fn assign(&mut self, vehicle: CharacterId, owner: Option<CharacterId>) {
        self[vehicle].owner = owner.and_then(|id| self[id].owner.clone());
        self[vehicle].hidden =
            owner.is_some_and(|id| self[id].hidden) && self.fight_of(vehicle).is_none();
        if let Some(ride) = self[vehicle].ride_mut() {
            ride.owner = owner;
        }
    }

    /// A copy of a sheet, with its owner's vehicles among the gear.
    pub fn with_vehicles(&self, owner: CharacterId) -> Character {
        let mut sheet = self[owner].clone();
        sheet
            .gear
            .extend(self.vehicles_of(owner).filter_map(|(_, it)| it.as_gear()));
        sheet
    }

    /// Whether it is in a fight, or has anyone aboard.
    pub fn is_in_use(&self, vehicle: CharacterId) -> bool {
        self.fight_of(vehicle).is_some() || !self.occupants(vehicle).is_empty()
    }

    /// Turns a vehicle into gear of its owner's, until the end of the command.
    pub fn pack_vehicle(&mut self, vehicle: CharacterId) {
        let owner = self[vehicle].ride().and_then(|ride| ride.owner);
        if let Some((owner, stack)) = owner.zip(self[vehicle].as_gear()) {
            self[owner].gear.push(stack);
            self.remove(vehicle);
        }
    }

    /// After a command, turns the vehicles among anyone's gear into things, and has each follow
    /// its owner to another player.
    pub fn park_vehicles(&mut self, before: &Self) -> Result<(), RosterError> {
        let now = self.characters.clone();
        for (&id, old, new) in before.characters.differences(&now) {
            let Some(new) = new else { continue };
            if old.is_some_and(|old| old.owner != new.owner) {
                let owned: Vec<_> = self.vehicles_of(id).map(|(vehicle, _)| vehicle).collect();
                owned
                    .into_iter()
                    .for_each(|vehicle| self.assign(vehicle, Some(id)));
            }
            for stack in &new.gear {
                let Some(vehicle) = Character::vehicle(&stack.gear) else {
                    continue;
                };
                self[id].gear.retain(|it| it != stack);
                for _ in 0..stack.count {
                    let parked = self.add_thing(vehicle.clone(), None)?;
                    self.assign(parked, Some(id));
                }
            }
        }
        Ok(())
    }
}
