//! One view of all that someone owns and could part with: weapons, armor and gear.

use super::{
    Campaign, Carried, Character, Limit, Stack,
    street::{Keeping, Slot},
};
use crate::rules::{
    Armor, Gear, Tables, Weapon, Weight, gear::Worth, names::Named, weapon::MAX_ROUNDS,
};
use std::sync::Arc;

/// A kind of thing that can be owned.
#[derive(Debug, Clone, Copy)]
pub enum Ware<'a> {
    Weapon(&'a Weapon),
    Armor(&'a Armor),
    Gear(&'a Gear),
}

impl Named for Ware<'_> {
    fn name(&self) -> &str {
        match self {
            Self::Weapon(weapon) => weapon.name(),
            Self::Armor(armor) => armor.name(),
            Self::Gear(gear) => gear.name(),
        }
    }

    fn aliases(&self) -> &[String] {
        match self {
            Self::Weapon(weapon) => weapon.aliases(),
            Self::Armor(armor) => armor.aliases(),
            Self::Gear(gear) => gear.aliases(),
        }
    }
}

impl Ware<'_> {
    pub fn is_implant(self) -> bool {
        match self {
            Self::Weapon(weapon) => weapon.is_implant(),
            Self::Armor(armor) => armor.implant.is_some(),
            Self::Gear(_) => false,
        }
    }

    /// Whether it takes a licence.
    pub fn is_regulated(self) -> bool {
        matches!(self, Self::Weapon(weapon) if weapon.is_regulated())
    }

    /// How many are meant when nobody says.
    pub fn pack(self) -> i32 {
        match self {
            Self::Gear(gear) => gear.pack(),
            Self::Weapon(_) | Self::Armor(_) => 1,
        }
    }

    pub fn worth(self, count: i32) -> Worth {
        match self {
            Self::Weapon(weapon) => Worth::of(weapon.cost, count),
            Self::Armor(armor) => Worth::of(armor.cost, count),
            Self::Gear(gear) => gear.worth(count),
        }
    }

    pub fn weight(self, count: i32) -> Weight {
        match self {
            Self::Weapon(weapon) => weapon.weight().share(count, 1),
            Self::Armor(armor) => armor.weight().share(count, 1),
            Self::Gear(gear) => gear.weight_of(count),
        }
    }

    /// This many new ones.
    pub fn goods(self, count: i32) -> impl Iterator<Item = Goods> {
        let together = match self {
            Self::Gear(_) => count.max(1),
            Self::Weapon(weapon) if weapon.is_grenade() => MAX_ROUNDS,
            Self::Weapon(_) | Self::Armor(_) => 1,
        };
        (0..count).step_by(together as usize).map(move |made| {
            let count = together.min(count - made);
            match self {
                Self::Weapon(weapon) => {
                    Goods::Weapon(Box::new(Carried::new(weapon.clone()).with_count(count)))
                }
                Self::Armor(armor) => Goods::Armor(armor.clone()),
                Self::Gear(gear) => Goods::Gear(Arc::new(gear.clone()), count),
            }
        })
    }
}

/// Something between two owners, with its wear, rounds and papers.
#[derive(Debug)]
pub enum Goods {
    Weapon(Box<Carried>),
    Armor(Armor),
    Gear(Arc<Gear>, i32),
}

/// Where in a character something is stored, until anything is added or taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Weapon(Slot),
    Worn(usize),
    Stowed(usize),
    Stack(usize),
}

#[derive(Debug, Clone, Copy)]
pub struct Belonging<'a> {
    pub place: Place,
    pub ware: Ware<'a>,
    pub count: i32,
    pub stashed: bool,
}

impl Named for Belonging<'_> {
    fn name(&self) -> &str {
        self.ware.name()
    }

    fn aliases(&self) -> &[String] {
        self.ware.aliases()
    }
}

impl Campaign {
    /// The catalogue's weapons, armor and gear.
    pub fn wares<'a>(&'a self, tables: &'a Tables) -> impl Iterator<Item = Ware<'a>> {
        // A sword is a blade before it is a program.
        let gear = |is_program: bool| {
            self.gear(tables)
                .filter(move |it| it.program.is_some() == is_program)
                .map(Ware::Gear)
        };
        gear(false)
            .chain(self.weapons(tables).map(Ware::Weapon))
            .chain(self.armor(tables).map(Ware::Armor))
            .chain(gear(true))
    }
}

impl Character {
    /// What is carried comes before what is stashed, and spare armor before what is worn. Implants
    /// are left out, and so are guns in a dealer's stock or at a gunsmith's.
    pub fn belongings(&self) -> Vec<Belonging<'_>> {
        let weapons = self.arsenal().filter_map(|(slot, carried)| {
            let stashed = match self.keeping(slot) {
                Some(Keeping::Stock | Keeping::Shop(_)) => return None,
                kept => kept.is_some(),
            };
            let ware = Ware::Weapon(&carried.weapon);
            Some((Place::Weapon(slot), ware, carried.count(), stashed))
        });
        let stowed = self.stowed.iter().enumerate();
        let stowed =
            stowed.map(|(at, piece)| (Place::Stowed(at), Ware::Armor(piece), 1, piece.stashed));
        let worn = self.body.armor.pieces().iter().enumerate();
        let worn = worn.map(|(at, piece)| (Place::Worn(at), Ware::Armor(piece), 1, false));
        let stacks = self.gear.iter().enumerate().map(|(at, stack)| {
            (
                Place::Stack(at),
                Ware::Gear(&stack.gear),
                stack.count,
                stack.stashed,
            )
        });
        let all = weapons.chain(stowed).chain(worn).chain(stacks);
        let mut all: Vec<_> = all
            .map(|(place, ware, count, stashed)| Belonging {
                place,
                ware,
                count,
                stashed,
            })
            .filter(|it| it.count > 0 && !it.ware.is_implant())
            .collect();
        all.sort_by_key(|it| it.stashed);
        all
    }

    /// Their belongings, with those of one name added up: once as carried, and once as stashed.
    pub fn inventory(&self) -> Vec<Belonging<'_>> {
        let mut summed: Vec<Belonging<'_>> = Vec::new();
        for it in self.belongings() {
            let is_alike = |other: &&mut Belonging<'_>| {
                other.stashed == it.stashed && other.name() == it.name()
            };
            match summed.iter_mut().find(is_alike) {
                Some(first) => first.count += it.count,
                None => summed.push(it),
            }
        }
        summed
    }

    /// Removes `count` from a place, which has at least as many.
    pub(super) fn take(&mut self, place: Place, count: i32) -> Goods {
        match place {
            Place::Weapon(slot) if count < self.gun(slot).count() => {
                let all = self.gun(slot).clone();
                *self.gun_mut(slot) = all.clone().with_count(all.count() - count);
                Goods::Weapon(Box::new(all.with_count(count)))
            }
            Place::Weapon(slot) => Goods::Weapon(Box::new(self.take_gun(slot))),
            Place::Worn(at) => Goods::Armor(self.body.armor.take_off(at)),
            Place::Stowed(at) => Goods::Armor(self.stowed.remove(at)),
            Place::Stack(at) => {
                let gear = Arc::clone(&self.gear[at].gear);
                self.gear[at].count -= count;
                self.gear.retain(|stack| stack.count > 0);
                Goods::Gear(gear, count)
            }
        }
    }

    /// Armor is not put on.
    pub fn receive(&mut self, goods: Goods, stashed: bool) -> Result<(), Limit> {
        match goods {
            Goods::Weapon(gun) => self
                .receive_gun(*gun, stashed.then_some(Keeping::Stash))
                .map(drop),
            Goods::Armor(piece) => {
                Limit::Armor.allows(self.wardrobe().count() + 1)?;
                self.stowed.push(Armor { stashed, ..piece });
                Ok(())
            }
            Goods::Gear(gear, count) => self.add_stack(Stack {
                gear,
                count,
                stashed,
            }),
        }
    }
}
