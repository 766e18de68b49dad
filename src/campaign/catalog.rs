//! A campaign's own gear, looked up together with the built-in tables.

use super::{Campaign, Item, Limit};
use crate::rules::{Ammo, Armor, Gear, Implant, Tables, Weapon, condition::ConditionRow};

/// The campaign's own items come first, so that one of them replaces a built-in of its name.
macro_rules! listings {
    ($($method:ident: $kind:ident($row:ty)),+) => {
        impl Campaign {$(
            pub fn $method<'a>(&'a self, tables: &'a Tables) -> impl Iterator<Item = &'a $row> {
                let own = self.catalog.values().filter_map(|item| match item {
                    Item::$kind(item) => Some(item),
                    _ => None,
                });
                own.chain(&tables.$method)
            }
        )+}
    };
}

listings!(
    weapons: Weapon(Weapon),
    armor: Armor(Armor),
    ammo: Ammo(Ammo),
    gear: Gear(Gear),
    implants: Implant(Implant),
    hazards: Hazard(ConditionRow)
);

impl Campaign {
    /// Adds an item, or replaces the one of its name.
    pub fn stock(&mut self, item: Item) -> Result<(), Limit> {
        let key = item.key();
        Limit::Items.allows(self.catalog.len() + usize::from(!self.catalog.contains(&key)))?;
        self.catalog.insert(key, item);
        Ok(())
    }
}
