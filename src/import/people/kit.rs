//! The belongings of a character who is being imported.

use super::{chrome, fitter::Fitter};
use crate::{
    campaign::Character,
    import::{
        gear::{
            Field, Lookup, Sort,
            list::{self, List, Mention},
        },
        note::{Guess, Omission, Remarks},
        sheet::{Owned, Part},
        value::{self, Value},
    },
};

/// Gear as the file has it.
#[derive(Default)]
pub struct Kit {
    owned: Vec<Owned>,
    untracked: Vec<String>,
    layered: bool,
    weapons: String,
    armor: String,
    gear: String,
    cyberware: String,
    /// Each with whether it is slotted.
    chips: Vec<(Value, bool)>,
    details: Vec<(Field, Value)>,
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
            Part::Chip { slotted } => return self.chips.push((value.clone(), slotted)),
            Part::Chips => {
                let entries = list::split(&value.text).into_iter();
                return entries.for_each(|it| self.cyberware.extend([it, " chip\n"]));
            }
            Part::Cyberware => &mut self.cyberware,
            Part::Weapons => &mut self.weapons,
            Part::Armor => &mut self.armor,
            _ => &mut self.gear,
        };
        list.extend([&value.text, "\n"]);
    }

    /// Returns whether every implant came with its loss.
    pub fn hand_to(
        self,
        character: &mut Character,
        lookup: &Lookup,
        remarks: &mut Remarks,
    ) -> bool {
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
            unknown: Vec::new(),
            lacks_loss: false,
        };
        fn name(owned: &Owned) -> &str {
            owned.spec.text(Field::Name)
        }
        let is_implant = |it: &Owned| it.spec.sort == Some(Sort::Implant);
        let (mut implants, others): (Vec<_>, Vec<_>) = self.owned.into_iter().partition(is_implant);
        fitter.each(others, name, Fitter::owned);
        fitter.each(weapons, |mention| &mention.name, Fitter::weapon);
        fitter.each(armor, |mention| &mention.name, Fitter::armor);
        let mut chips = self.chips;
        for (text, is_cyberware) in [(&self.cyberware, true), (&self.gear, false)] {
            fitter.each(
                list::split(text),
                |text| text,
                |fitter, text| {
                    if let Some(chip) = chrome::chip(text, lookup) {
                        chips.push((chip, true));
                    } else if chrome::is_listed(text, lookup)
                        || !fitter.arms(text, !is_cyberware)?
                    {
                        match is_cyberware || chrome::is_listed(text, lookup) {
                            true => implants.push(chrome::named(text)),
                            false => fitter.gear(text)?,
                        }
                    }
                    Ok(())
                },
            );
        }
        // Options go into their hosts, whichever the list has first.
        implants.sort_by_cached_key(|it| chrome::rank(name(it), lookup));
        fitter.each(implants, name, Fitter::implant);
        fitter.chips(chips);
        if !fitter.unknown.is_empty() {
            let unknown = std::mem::take(&mut fitter.unknown);
            fitter.remarks.add(Guess::UnknownImplants(unknown));
        }
        if !self.untracked.is_empty() {
            fitter.remarks.add(Omission::Untracked(self.untracked));
        }
        let has_losses = !fitter.lacks_loss;
        fitter.dress(self.layered);
        has_losses
    }
}
