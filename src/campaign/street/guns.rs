//! Where a character's guns are, and what the police make of them.

use super::{Denial, Keeping, Kept, Registration, Slot};
use crate::{
    campaign::{Campaign, Carried, Character, CharacterId, Limit},
    rules::{
        GunDevice, Tables, Weapon,
        names::{self, Named},
        street::{
            Carry, Classification, Place,
            stop::{self, DeviceFault, Found, Restriction, Title, Violation},
        },
    },
};
use std::collections::HashSet;

/// A gun, by its owner and its place with them.
pub type OwnedGun = (CharacterId, Slot);

impl Character {
    /// Every weapon that they have, to hand or not.
    pub fn arsenal(&self) -> impl Iterator<Item = (Slot, &Carried)> + Clone {
        let carried = (0..self.weapons.len()).map(Slot::Carried);
        let kept = (0..self.street.kept.len()).map(Slot::Kept);
        carried.chain(kept).map(|slot| (slot, self.gun(slot)))
    }

    /// Those that the law cares about. Nothing is left of grenades that have all been thrown.
    pub fn guns(&self) -> impl Iterator<Item = (Slot, &Carried)> + Clone {
        let is_gone =
            |gun: &Carried| !gun.weapon.kind.is_gun() && gun.weapon.shots > 0 && gun.rounds == 0;
        self.arsenal()
            .filter(move |(_, gun)| gun.weapon.is_regulated() && !is_gone(gun))
    }

    /// The guns that count towards the limit.
    pub fn private_guns(&self) -> usize {
        self.guns()
            .filter(|&(slot, _)| !self.in_stock(slot))
            .count()
    }

    pub fn gun(&self, slot: Slot) -> &Carried {
        match slot {
            Slot::Carried(at) => &self.weapons[at],
            Slot::Kept(at) => &self.street.kept[at].gun,
        }
    }

    pub fn gun_mut(&mut self, slot: Slot) -> &mut Carried {
        match slot {
            Slot::Carried(at) => &mut self.weapons[at],
            Slot::Kept(at) => &mut self.street.kept[at].gun,
        }
    }

    pub fn keeping(&self, slot: Slot) -> Option<&Keeping> {
        match slot {
            Slot::Carried(_) => None,
            Slot::Kept(at) => Some(&self.street.kept[at].at),
        }
    }

    pub fn in_stock(&self, slot: Slot) -> bool {
        self.keeping(slot) == Some(&Keeping::Stock)
    }

    /// A gun that its owner can get at.
    pub(super) fn reach(&self, slot: Slot) -> Result<&Carried, Denial> {
        match self.keeping(slot) {
            Some(Keeping::Shop(_)) => Err(Denial::AtShop(self.gun(slot).name().to_owned())),
            Some(Keeping::Stock | Keeping::Stash) | None => Ok(self.gun(slot)),
        }
    }

    pub(in crate::campaign) fn take_gun(&mut self, slot: Slot) -> Carried {
        match slot {
            Slot::Carried(at) => self.weapons.remove(at),
            Slot::Kept(at) => self.street.kept.remove(at).gun,
        }
    }

    /// Adds a gun, to hand unless it is kept somewhere. A second of a name is numbered, but
    /// grenades join their like.
    pub fn receive_gun(&mut self, mut gun: Carried, at: Option<Keeping>) -> Result<Slot, Limit> {
        let alike = self
            .arsenal()
            .find(|&(slot, own)| self.keeping(slot) == at.as_ref() && own.stacks_with(&gun));
        if let Some((slot, own)) = alike {
            *self.gun_mut(slot) = own.clone().with_count(own.rounds + gun.rounds);
            return Ok(slot);
        }
        Limit::Weapons.allows(self.arsenal().count() + 1)?;
        let others = self.arsenal().filter(|(_, own)| !own.stacks_with(&gun));
        let spellings: HashSet<_> = others.flat_map(|(_, own)| names::spellings(own)).collect();
        let taken = |name: &str| spellings.contains(&names::fold(name));
        if taken(gun.name()) {
            gun.weapon.name = names::numbered(gun.name(), 2, taken);
            gun.weapon.aliases.clear();
        }
        (gun.dropped, gun.reloads, gun.papers.offer) = (false, 0, None);
        Ok(match at {
            Some(at) => {
                self.street.kept.push(Kept { gun, at });
                Slot::Kept(self.street.kept.len() - 1)
            }
            None => {
                self.weapons.push(gun);
                Slot::Carried(self.weapons.len() - 1)
            }
        })
    }
}

impl Weapon {
    pub fn classify<'a>(&self, tables: &'a Tables) -> Result<Classification<'a>, Denial> {
        let classification = tables.street.gun_types.classify(&self.into());
        classification.map_err(|lacking| Denial::Unclassified(self.name.clone(), lacking))
    }
}

impl Campaign {
    /// What the police would hold against `who` for carrying this gun.
    pub fn stop(
        &self,
        who: CharacterId,
        (gun, kept): (&Carried, Option<&Keeping>),
        (carry, place): (Carry, Place),
        tables: &Tables,
    ) -> Result<Vec<Violation>, Denial> {
        let papers = &gun.papers;
        let found = Found {
            classification: gun.weapon.classify(tables)?,
            permit: gun.weapon.ammo.as_ref().and_then(|ammo| ammo.permit),
            title: match papers.registration {
                Registration::Registered | Registration::Prototype => Title::Lawful,
                Registration::Unregistered => Title::Unregistered,
                Registration::Stolen => Title::Stolen,
            },
            restriction: match kept {
                Some(Keeping::Stock) => Some(Restriction::Stock),
                Some(Keeping::Shop(_)) => Some(Restriction::Shop),
                Some(Keeping::Stash) | None => (papers.registration == Registration::Prototype)
                    .then_some(Restriction::Prototype),
            },
            serial_filed: papers.serial_filed,
            device: papers.device.filter(|_| {
                self.settings.gun_device != GunDevice::None && gun.weapon.kind.is_gun()
            }),
        };
        let mut violations = stop::stop(&found, &self[who].street.wallet, carry, place);
        violations.retain(|violation| self.has_licenses() || !violation.is_of_licensing());
        Ok(violations)
    }

    pub fn file_off_serial(&mut self, (who, slot): OwnedGun) -> Result<(), Denial> {
        let gun = self[who].reach(slot)?;
        if gun.papers.serial_filed {
            return Err(Denial::NoSerial(gun.name().to_owned()));
        }
        self[who].gun_mut(slot).papers.serial_filed = true;
        Ok(())
    }

    pub fn tamper_with_device(&mut self, (who, slot): OwnedGun) -> Result<(), Denial> {
        let gun = self[who].reach(slot)?;
        if self.settings.gun_device == GunDevice::None || gun.papers.device.is_some() {
            return Err(Denial::NoDevice(gun.name().to_owned()));
        }
        self[who].gun_mut(slot).papers.device = Some(DeviceFault::Tampered);
        Ok(())
    }
}
