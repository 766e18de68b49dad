//! Gives weapons, armor and gear to a character who is being imported.

use crate::{
    campaign::{Character, Limit},
    import::{
        gear::{
            Field, Index, Lookup, Sort, Spec, armor, damage,
            list::{self, List, Mention},
            machine, stack, weapon,
        },
        note::{Guess, Omission, Remarks, Skip},
        sheet::Owned,
        value::{self, Value, excerpt},
    },
    rules::{
        Armor, Fitting, Weapon, WeaponKind,
        gear::MAX_COUNT,
        names::{self, Named},
        skill::INTERFACE,
        weapon::MAX_ROUNDS,
    },
};

/// The most weapons that a foreign sheet brings.
const MAX_PIECES: usize = 50;
/// The most entries that are read of one list.
const MAX_ENTRIES: usize = 300;

pub struct Fitter<'a> {
    pub character: &'a mut Character,
    pub lookup: &'a Lookup<'a>,
    pub remarks: &'a mut Remarks,
    /// It is put on last, over what implants bring.
    pub to_wear: Vec<Armor>,
    /// The implants that no catalogue lists.
    pub unknown: Vec<String>,
    /// Some implant's loss was not stated.
    pub lacks_loss: bool,
}

impl Fitter<'_> {
    pub fn each<T>(
        &mut self,
        things: Vec<T>,
        name: fn(&T) -> &str,
        mut take: impl FnMut(&mut Self, T) -> Result<(), Skip>,
    ) {
        for (index, thing) in things.into_iter().enumerate() {
            let item = excerpt(name(&thing));
            if index >= MAX_ENTRIES {
                self.remarks.add(Omission::NoRoom(item));
            } else if let Err(why) = take(self, thing) {
                self.remarks.add(Omission::Item { item, why });
            }
        }
    }

    pub fn owned(&mut self, owned: Owned) -> Result<(), Skip> {
        let Owned {
            mut spec,
            loaded,
            wear,
            stowed,
            ..
        } = owned;
        let name = spec.text(Field::Name).to_owned();
        match spec.sort {
            Some(Sort::Weapon) if spec.has(Field::Damage) => {
                let count = self.count(&spec).min(MAX_PIECES as i32) as usize;
                let weapon = weapon::read(spec, self.lookup, self.remarks)?;
                self.arm_times(weapon, count, loaded, &[]);
            }
            Some(Sort::Weapon) => self.weapon(Mention {
                name,
                spec,
                count: 1,
                ..Mention::default()
            })?,
            Some(Sort::Armor) if armor::states_sp(&spec) => {
                let mut piece = armor::read(&spec, self.lookup, self.remarks)?;
                piece.wear = wear.map(|location, wear| wear.clamp(0, piece.sp[location]));
                match stowed {
                    true => self.character.stowed.push(piece),
                    false => self.to_wear.push(piece),
                }
            }
            Some(Sort::Armor) if !spec.has_sp() => self.armor(Mention {
                name,
                spec,
                ..Mention::default()
            })?,
            // Clothing with no SP is gear like any other.
            _ => {
                spec.fill_from(stack::described(&name));
                self.stack(&spec)?
            }
        }
        Ok(())
    }

    fn count(&mut self, spec: &Spec) -> i32 {
        let count = spec.get(Field::Count).map(|it| it.whole(0..=MAX_COUNT));
        self.remarks.optional(count).unwrap_or(1).max(1)
    }

    fn stack(&mut self, spec: &Spec) -> Result<(), Skip> {
        let gear = match spec.sort {
            Some(Sort::Vehicle) => machine::vehicle(spec, self.lookup, self.remarks)?,
            Some(Sort::Program) => machine::program(spec, self.lookup, self.remarks)?,
            _ => stack::read(
                spec,
                self.lookup,
                self.character.skill(INTERFACE) > 0,
                self.remarks,
            )?,
        };
        let count = self.count(spec);
        let name = gear.name.clone();
        if self.character.stock_up(gear, count).is_err() {
            self.remarks.add(Omission::NoRoom(name));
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

    pub fn weapon(&mut self, mention: Mention) -> Result<(), Skip> {
        let Mention {
            name,
            count,
            mut spec,
            fittings,
            mut rest,
        } = mention;
        let dice = damage::read(spec.text(Field::Damage)).map(|it| it.dice);
        // A weapon code whose damage is no dice has it among the words that were left.
        let is_odd = spec.has(Field::Kind) && self.lookup.weapons.find(&name).is_err();
        if is_odd && !spec.has(Field::Damage) {
            spec.set(
                Field::Damage,
                Value::new("damage", std::mem::take(&mut rest).join(" ")),
            );
        }
        let own = spec.has(Field::Damage) || is_odd;
        let weapon = match self.find(&self.lookup.weapons, &name, own, |found| {
            Some(&found.damage) == dice.as_ref()
        }) {
            Some(mut known) => {
                weapon::amend(&mut known, spec, self.lookup, self.remarks).map(|()| known)?
            }
            None if own => weapon::read(named(spec, &name, "Weapon"), self.lookup, self.remarks)?,
            None => return Ok(()),
        };
        self.remarks.leave_out(&rest.join(" "));
        self.arm_times(weapon, count, None, &fittings);
        Ok(())
    }

    pub fn armor(&mut self, mention: Mention) -> Result<(), Skip> {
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

    /// Takes an entry of a list of equipment if it is a weapon or armor, by its name or, with
    /// `by_numbers`, by its dice or SP. Each may be in its own list too.
    pub fn arms(&mut self, text: &str, by_numbers: bool) -> Result<bool, Skip> {
        let (weapons, armor) = (&self.lookup.weapons, &self.lookup.armor);
        let is_listed = |name: &str| {
            [name, name.trim_end_matches('s')]
                .iter()
                .any(|it| weapons.exact(it).is_some())
        };
        let weapon = list::read(text, List::Weapons, &is_listed);
        let piece = list::read(text, List::Armor, &|name| armor.exact(name).is_some());
        let is_weapon =
            |it: &Mention| is_listed(&it.name) || by_numbers && it.spec.has(Field::Damage);
        let is_armor = |it: &Mention| {
            let says_sp = value::words(text)
                .iter()
                .any(|word| word.trim_end_matches(|c: char| c.is_ascii_digit()) == "sp");
            armor.exact(&it.name).is_some() || by_numbers && says_sp && it.spec.has_sp()
        };
        if weapon.first().is_some_and(is_weapon) {
            for mention in weapon {
                if names::exact(&mention.name, &self.character.weapons).is_none() {
                    self.weapon(mention)?;
                }
            }
        } else if piece.first().is_some_and(is_armor) {
            for mention in piece {
                if names::exact(&mention.name, &self.to_wear).is_none() {
                    self.armor(mention)?;
                }
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Any other entry is cash, or a stack.
    pub fn gear(&mut self, text: &str) -> Result<(), Skip> {
        let is_cash = text.to_lowercase().ends_with("eb") || text.contains(['$', '€']);
        match Value::new("", text).money().ok().filter(|_| is_cash) {
            Some(cash) => self.character.money = self.character.money.saturating_add(cash),
            None => self.stack(&stack::described(text))?,
        }
        Ok(())
    }

    /// A thrown weapon's shots are how many are carried.
    fn arm_times(
        &mut self,
        mut weapon: Weapon,
        count: usize,
        loaded: Option<i32>,
        fittings: &[Fitting],
    ) {
        let thrown = weapon.kind == WeaponKind::Thrown;
        if thrown {
            weapon.shots = (weapon.shots * count as i32).min(MAX_ROUNDS);
        }
        for _ in 0..if thrown { 1 } else { count } {
            self.arm(weapon.clone(), loaded, fittings);
        }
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

    pub fn dress(mut self, layered: bool) {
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
