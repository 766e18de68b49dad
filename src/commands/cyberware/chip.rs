//! `/cyberware chip`.

use crate::{
    campaign::{Chip, street::Reason},
    commands::{prelude::*, street::act::act},
    rules::{implant::MAX_CHIP, street::Eurobucks},
    view::cyberware,
};

options! {
    pub struct Slot {
        skill: String = suggest(suggest::skill),
        level: Option<i32> = within(1..=MAX_CHIP),
        character: Spender,
        remove: bool,
        free: bool,
    }
}

impl Command for Slot {
    const NAME: &'static str = "cyberware chip";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Spender(who), tables, settings) = (self.character, cx.tables, cx.campaign.settings);
        let learned = lookup::skill(tables, Some(&cx.campaign[who]), &self.skill)?;
        let (character, skill) = (&cx.campaign[who], Text::name(&learned.name));
        let owned = character
            .chips
            .iter()
            .position(|it| *it.skill == learned.name);
        let had = owned.map(|index| character.chips[index].clone());
        if self.remove {
            let Some(index) = owned.filter(|&index| character.chips[index].slotted) else {
                refuse!("chip-not-slotted", name = character, skill = skill);
            };
            cx.campaign.swap_chip(who)?;
            cx.campaign[who].chips[index].slotted = false;
            return Ok(cyberware::ejected(who, &learned.name, &cx.campaign).into());
        }
        if tables
            .roles
            .iter()
            .any(|role| role.has_ability(&learned.name))
        {
            refuse!("chip-no-ability", skill = skill);
        }
        let Some(level) = self.level.or(had.as_ref().map(|chip| chip.level)) else {
            refuse!("chip-which-level", most = MAX_CHIP);
        };
        let price = match had.filter(|chip| chip.level == level) {
            Some(chip) if chip.slotted => {
                refuse!("chip-slotted-already", name = character, skill = skill)
            }
            Some(_) => Eurobucks::ZERO,
            None if self.free => Editable::check(cx, who).map(|_| Eurobucks::ZERO)?,
            None => tables.clinic.chips.price(learned.skill, level),
        };
        let slotted = cx.campaign[who].slot(Chip::new(&learned, level), &settings);
        let chip = slotted.map_err(|why| cyberware::no_slot(why, &cx.campaign[who]))?;
        cx.campaign.swap_chip(who)?;
        act(cx, |scene| {
            scene.campaign.book(who, -price, Reason::Chip, None)
        })?;
        Ok(cyberware::slotted(who, &chip, price, &cx.campaign).into())
    }
}
