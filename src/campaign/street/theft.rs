//! Stolen guns, and who answers for them (Realityhack).

use super::{Denial, OwnedGun, Registration, Slot, Theft};
use crate::{
    campaign::{Campaign, Carried, Character, CharacterId, Limit},
    rules::names::Named,
};

impl Theft {
    fn is_of(&self, gun: &Carried) -> bool {
        gun.papers.registration == Registration::Stolen
            && gun.papers.serial == self.gun.papers.serial
    }
}

impl Named for Theft {
    fn name(&self) -> &str {
        self.gun.name()
    }

    fn aliases(&self) -> &[String] {
        self.gun.aliases()
    }
}

impl Character {
    /// If this gun was stolen from them, it is theirs again.
    pub(super) fn reclaim(&mut self, gun: &mut Carried) {
        if let Some(at) = self.street.thefts.iter().position(|theft| theft.is_of(gun)) {
            gun.papers.registration = self.street.thefts.remove(at).gun.papers.registration;
        }
    }
}

impl Campaign {
    /// The registered owner of a stolen gun, and their record of the theft.
    pub fn theft_of(&self, gun: &Carried) -> Option<(CharacterId, &Theft)> {
        self.cast().find_map(|(id, owner)| {
            let mut thefts = owner.street.thefts.iter();
            Some((id, thefts.find(|theft| theft.is_of(gun))?))
        })
    }

    /// The character who has a stolen gun now.
    pub fn holder_of_stolen(&self, theft: &Theft) -> Option<OwnedGun> {
        self.cast().find_map(|(id, holder)| {
            Some((id, holder.arsenal().find(|(_, gun)| theft.is_of(gun))?.0))
        })
    }

    /// Takes a gun from its holder. Returns whether they are its registered owner.
    pub fn steal_gun(
        &mut self,
        (victim, slot): OwnedGun,
        thief: Option<CharacterId>,
    ) -> Result<bool, Denial> {
        if thief == Some(victim) {
            return Err(Denial::WithOneself);
        }
        let mut gun = self[victim].take_gun(slot);
        let on_file = matches!(
            gun.papers.registration,
            Registration::Registered | Registration::Prototype
        );
        if on_file {
            gun.papers.serial = gun.papers.serial.or_else(|| Some(self.next_id()));
            let theft = Theft {
                gun: gun.clone(),
                day: self.calendar.today,
                reported: false,
            };
            self[victim].street.thefts.push(theft);
            Limit::Weapons.allows(self[victim].street.thefts.len())?;
            gun.papers.registration = Registration::Stolen;
        }
        if let Some(thief) = thief {
            self[thief].reclaim(&mut gun);
            self[thief].receive_gun(gun, None)?;
        }
        Ok(on_file)
    }

    /// Reports one theft, or else all. Returns the guns' names.
    pub fn report_thefts(
        &mut self,
        who: CharacterId,
        only: Option<usize>,
    ) -> Result<Vec<String>, Denial> {
        let mut names = Vec::new();
        for (at, theft) in self[who].street.thefts.iter_mut().enumerate() {
            if !theft.reported && only.is_none_or(|only| only == at) {
                theft.reported = true;
                names.push(theft.name().to_owned());
            }
        }
        if names.is_empty() {
            Err(Denial::NoTheft(who))
        } else {
            Ok(names)
        }
    }

    /// Gives a stolen gun back to its owner, in whatever state it is now.
    pub fn recover_gun(&mut self, who: CharacterId, theft: usize) -> Result<Slot, Denial> {
        let theft = self[who].street.thefts.remove(theft);
        let registration = theft.gun.papers.registration;
        let mut gun = match self.holder_of_stolen(&theft) {
            Some((holder, slot)) => self[holder].take_gun(slot),
            None => theft.gun,
        };
        gun.papers.registration = registration;
        Ok(self[who].receive_gun(gun, None)?)
    }
}
