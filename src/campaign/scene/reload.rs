//! Reloading, and clearing a jam.

use super::{Effort, Impossible};
use crate::{
    campaign::{Campaign, CharacterId},
    rules::Ammo,
};

impl Campaign {
    /// In a fight this is an action, and a jam has to be waited out. Otherwise it clears one.
    pub fn reload(
        &mut self,
        who: CharacterId,
        slot: usize,
        ammo: Option<&Ammo>,
    ) -> Result<(), Impossible> {
        if self.fight_of(who).is_some() {
            let carried = &self[who].weapons[slot];
            if let Some(turns) = carried.jam {
                let weapon = carried.weapon.name.clone();
                return Err(Impossible::Jammed { who, weapon, turns });
            }
            self.able(who)?;
            self.spend_action(who, &Effort::default());
        }
        let carried = &mut self[who].weapons[slot];
        (carried.rounds, carried.jam) = (carried.weapon.shots, None);
        if let Some(ammo) = ammo {
            carried.weapon.load(ammo);
        }
        Ok(())
    }
}
