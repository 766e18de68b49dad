//! The weapons and armor of a character who is being imported.

use crate::campaign::{Character, Limit};
use crate::import::{
    gear::{
        Field, Index, Lookup, Spec, armor,
        list::{self, List, Mention},
        weapon,
    },
    note::{Guess, Omission, Remarks, Skip},
    sheet::{Owned, Part},
    value::{self, Value, excerpt},
};
use crate::rules::{
    Armor, Fitting, Limb, Location, Weapon, WeaponKind,
    names::{self, Named},
    weapon::MAX_ROUNDS,
};

/// The most things of one sort that a foreign sheet brings.
const MAX_PIECES: usize = 50;

/// Gear as the file has it.
#[derive(Default)]
pub struct Kit {
    owned: Vec<Owned>,
    untracked: Vec<String>,
    layered: bool,
    weapons: String,
    armor: String,
    gear: String,
    details: Vec<(Field, Value)>,
}

/// Gear on its way to the character.
struct Fitter<'a> {
    character: &'a mut Character,
    lookup: &'a Lookup<'a>,
    remarks: &'a mut Remarks,
    to_wear: Vec<Armor>,
}

impl Kit {
    pub fn new(owned: Vec<Owned>, untracked: Vec<String>, layered: bool) -> Self {
        Self {
            owned,
            untracked,
            layered,
            ..Self::default()
        }
    }

    pub fn add(&mut self, part: Part, value: &Value) {
        let list = match part {
            Part::Detail(field) => return self.details.push((field, value.clone())),
            Part::Weapons => &mut self.weapons,
            Part::Armor => &mut self.armor,
            _ => &mut self.gear,
        };
        list.extend([&value.text, "\n"]);
    }

    pub fn hand_to(mut self, character: &mut Character, lookup: &Lookup, remarks: &mut Remarks) {
        let mut weapons = list::read(&self.weapons, List::Weapons, &|name| {
            lookup.weapons.exact(name).is_some()
        });
        let mut armor = list::read(&self.armor, List::Armor, &|name| {
            lookup.armor.exact(name).is_some()
        });
        for (field, value) in self.details {
            let of_armor = field.is_sp() || matches!(field, Field::Covers | Field::Ev);
            let mentions = if of_armor { &mut armor } else { &mut weapons };
            // One SP beside several pieces is their total, and a bare number of damage no weapon's.
            if of_armor && mentions.len() > 1
                || field == Field::Damage && value::whole(&value.text).is_some()
            {
                remarks.leave_out(&format!("{} {}", value.label, value.text));
            } else if let Some(first) = mentions.first_mut() {
                first.spec.set(field, value);
            } else if value::whole(&value.text) != Some(0) {
                mentions.push(Mention {
                    count: 1,
                    ..Mention::default()
                });
                mentions[0].spec.set(field, value);
            }
        }
        let mut fitter = Fitter {
            character,
            lookup,
            remarks,
            to_wear: Vec::new(),
        };
        fitter.each(self.owned, Owned::name, Fitter::owned);
        fitter.each(weapons, |mention| &mention.name, Fitter::weapon);
        fitter.each(armor, |mention| &mention.name, Fitter::armor);
        let other = list::split(&self.gear)
            .into_iter()
            .filter(|text| !fitter.gear(text));
        self.untracked.extend(other.map(excerpt));
        if !self.untracked.is_empty() {
            fitter.remarks.add(Omission::Untracked(self.untracked));
        }
        fitter.dress(self.layered);
    }
}

impl Owned {
    fn name(&self) -> &str {
        let (Self::Weapon { spec, .. } | Self::Armor { spec, .. }) = self;
        spec.text(Field::Name)
    }
}

impl Fitter<'_> {
    fn each<T>(
        &mut self,
        things: Vec<T>,
        name: fn(&T) -> &str,
        take: fn(&mut Self, T) -> Result<(), Skip>,
    ) {
        for (index, thing) in things.into_iter().enumerate() {
            let item = excerpt(name(&thing));
            if index >= MAX_PIECES {
                self.remarks.add(Omission::NoRoom(item));
            } else if let Err(why) = take(self, thing) {
                self.remarks.add(Omission::Item { item, why });
            }
        }
    }

    fn owned(&mut self, owned: Owned) -> Result<(), Skip> {
        match owned {
            Owned::Weapon { spec, loaded } => {
                let weapon = weapon::read(spec, self.lookup, self.remarks)?;
                self.arm(weapon, loaded, &[]);
            }
            Owned::Armor { spec, wear, worn } => {
                let mut piece = armor::read(&spec, self.lookup, self.remarks)?;
                piece.wear = wear.map(|location, wear| wear.clamp(0, piece.sp[location]));
                if worn {
                    &mut self.to_wear
                } else {
                    &mut self.character.stowed
                }
                .push(piece);
            }
        }
        Ok(())
    }

    /// The catalogue's item for a mention. With numbers of its own, a mention is taken for an item
    /// of another name only if `agrees` says that those numbers are that item's.
    fn find<T: Named + Clone>(
        &mut self,
        index: &Index<'_, T>,
        name: &str,
        own: bool,
        agrees: impl Fn(&T) -> bool,
    ) -> Option<T> {
        if let Some(exact) = index.exact(name) {
            return Some(exact.clone());
        }
        match index.find(name) {
            Ok(found) if !own || agrees(found) => {
                self.remarks.add(Guess::Matched {
                    typed: excerpt(name),
                    name: found.name().to_owned(),
                });
                return Some(found.clone());
            }
            Err(miss) if !own => self.remarks.add(Omission::Gear(miss)),
            _ => {}
        }
        None
    }

    fn weapon(&mut self, mention: Mention) -> Result<(), Skip> {
        let Mention {
            name,
            count,
            spec,
            fittings,
            rest,
        } = mention;
        let dice = weapon::split_damage(spec.text(Field::Damage)).map(|(dice, _)| dice);
        let own = spec.has(Field::Damage);
        let mut weapon = match self.find(&self.lookup.weapons, &name, own, |found| {
            Some(&found.damage) == dice.as_ref()
        }) {
            Some(mut known) => {
                weapon::amend(&mut known, spec, self.lookup, self.remarks).map(|()| known)?
            }
            None if own => weapon::read(named(spec, &name, "Weapon"), self.lookup, self.remarks)?,
            None => return Ok(()),
        };
        self.remarks.leave_out(&rest.join(" "));
        // A thrown weapon's shots are how many are carried.
        let thrown = weapon.kind == WeaponKind::Thrown;
        if thrown {
            weapon.shots = (weapon.shots * count as i32).min(MAX_ROUNDS);
        }
        for _ in 0..if thrown { 1 } else { count } {
            self.arm(weapon.clone(), None, &fittings);
        }
        Ok(())
    }

    fn armor(&mut self, mention: Mention) -> Result<(), Skip> {
        let Mention {
            name, spec, rest, ..
        } = mention;
        let sp = value::whole(spec.text(Field::Sp));
        if sp == Some(0) {
            return Ok(());
        }
        let piece = match self.find(&self.lookup.armor, &name, spec.has_sp(), |found| {
            Some(found.rating()) == sp
        }) {
            Some(mut known) => armor::amend(&mut known, &spec, self.remarks).map(|()| known)?,
            None if spec.has_sp() => {
                armor::read(&named(spec, &name, "Armor"), self.lookup, self.remarks)?
            }
            None => return Ok(()),
        };
        self.remarks.leave_out(&rest.join(" "));
        self.to_wear.push(piece);
        Ok(())
    }

    /// Takes what the game knows from a list of cyberware or equipment.
    fn gear(&mut self, text: &str) -> bool {
        if let Some(weapon) = self.lookup.weapons.exact(text) {
            if names::exact(&weapon.name, &self.character.weapons).is_none() {
                self.arm(weapon.clone(), None, &[]);
            }
            return true;
        }
        if let Some(limb) = cyberlimb(text) {
            self.character.body.limbs[limb] = Limb::Cyber(0);
            return true;
        }
        let known = |name: &str| self.lookup.armor.exact(name).is_some();
        let Some(mention) = list::read(text, List::Armor, &known).pop() else {
            return false;
        };
        let Some(piece) = self.lookup.armor.exact(&mention.name) else {
            return false;
        };
        // Skinweave is often listed twice, as cyberware and as armor.
        let listed = |worn: &Armor| {
            worn.name == piece.name || worn.implant.is_some() && worn.implant == piece.implant
        };
        self.to_wear.iter().any(listed) || self.armor(mention).is_ok()
    }

    fn arm(&mut self, weapon: Weapon, loaded: Option<i32>, fittings: &[Fitting]) {
        let name = weapon.name.clone();
        let room = self.character.weapons.len() < MAX_PIECES;
        let Some(place) = room.then(|| self.character.arm_with(weapon).ok()).flatten() else {
            return self.remarks.add(Omission::NoRoom(name));
        };
        let carried = &mut self.character.weapons[place];
        carried.rounds = loaded.map_or(carried.rounds, |loaded| loaded.clamp(0, carried.rounds));
        carried.fittings.extend(fittings);
    }

    fn dress(mut self, layered: bool) {
        if !layered {
            self.to_wear.sort_by_key(Armor::rating);
        }
        let room = Limit::Armor
            .most()
            .saturating_sub(self.character.stowed.len());
        for (index, piece) in self.to_wear.into_iter().enumerate() {
            if index >= room {
                self.remarks.add(Omission::NoRoom(piece.name));
            } else if let Err(why) = self.character.body.armor.put_on(piece.clone()) {
                self.remarks.add(Omission::NotWorn {
                    item: piece.name.clone(),
                    why,
                });
                self.character.stowed.push(piece);
            }
        }
        if !layered && self.character.body.armor.layering_penalty() > 0 {
            self.remarks.add(Guess::ArmorOrder);
        }
    }
}

fn named(mut spec: Spec, name: &str, otherwise: &str) -> Spec {
    spec.set(
        Field::Name,
        Value::new("name", if name.is_empty() { otherwise } else { name }),
    );
    spec
}

/// `Right cyberarm`, `Cyberleg (left)`, `linker Cyberarm`.
fn cyberlimb(text: &str) -> Option<Location> {
    let words = value::words(text);
    let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.as_str()));
    let (arm, leg) = (has(&["cyberarm"]), has(&["cyberleg", "cyberbein"]));
    let right = has(&["right", "r", "rechts", "rechter", "rechtes"]);
    let left = has(&["left", "l", "links", "linker", "linkes"]);
    match (arm, leg, right, left) {
        _ if words.len() != 2 => None,
        (true, _, true, _) => Some(Location::RightArm),
        (true, _, _, true) => Some(Location::LeftArm),
        (_, true, true, _) => Some(Location::RightLeg),
        (_, true, _, true) => Some(Location::LeftLeg),
        _ => None,
    }
}
