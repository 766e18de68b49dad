//! `/weapon reload` and `/weapon load`. In a fight each is an action.

use crate::{
    commands::{prelude::*, shared::calls::Reload},
    rules::Ammo,
};

options! {
    pub struct Load {
        ammo: String = suggest(suggest::ammo),
        ..reload: Reload,
    }
}

impl Reload {
    fn fill(&self, cx: &mut Context<'_>, ammo: Option<Ammo>) -> Handled {
        let Actor(who) = self.character;
        let slot = lookup::carried(&cx.campaign, who, self.item.as_deref(), |carried| {
            let takes_more = !carried.is_expendable(&cx.campaign.settings);
            carried.weapon.shots > 0 && takes_more || carried.jam.is_some()
        })?;
        let carried = &cx.campaign[who].weapons[slot];
        if carried.jam.is_none() && !carried.weapon.is_ranged() {
            let weapon = Text::name(&carried.weapon.name);
            refuse!("weapon-takes-no-ammo", weapon = weapon);
        }
        match &ammo {
            Some(ammo) => cx.campaign.load((who, slot), ammo, cx.tables)?,
            None => cx.campaign.reload(who, slot)?,
        }
        let message = view::weapon::reloaded(who, slot, ammo.as_ref(), &cx.campaign);
        Ok(message.buttons(report::next_button(cx, who)).into())
    }
}

impl Command for Reload {
    const NAME: &'static str = "weapon reload";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        self.fill(cx, None)
    }
}

impl Command for Load {
    const NAME: &'static str = "weapon load";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let ammo = lookup::ammo(cx, &self.ammo)?.clone();
        self.reload.fill(cx, Some(ammo))
    }
}
