//! `/catalog gear`. `/catalog add` has all the options that Discord allows a command.

use super::effects::stock;
use crate::{
    campaign::Item,
    commands::{Suggestion, prelude::*, street::read::price},
    rules::{Gear, names},
};
use std::num::NonZeroU16;

options! {
    #[derive(Default)]
    pub struct AddGear {
        item: String = suggest(listed),
        cost: Option<String>,
        weight: Option<String>,
        pack: Option<i32> = within(1..=1000),
    }
}

fn listed(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let listed = suggest::named(typed, cx.campaign.gear(cx.tables));
    suggest::as_typed(typed, suggest::translated(cx, listed))
}

impl Command for AddGear {
    const NAME: &'static str = "catalog gear";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let name = names::tidy(&self.item)?;
        let known = names::exact(&name, cx.campaign.gear(cx.tables));
        let mut gear = known.cloned().unwrap_or_else(|| Gear::unlisted(&name));
        if known.is_none() && names::exact(&name, cx.campaign.wares(cx.tables)).is_some() {
            refuse!("catalog-no-gear", item = name);
        }
        gear.price = price(self.cost.as_deref())?.unwrap_or(gear.price);
        if let Some(typed) = &self.weight {
            gear.weight = typed.parse()?;
        }
        if let Some(pack) = self.pack {
            gear.pack = u16::try_from(pack)
                .ok()
                .filter(|&pack| pack > 1)
                .and_then(NonZeroU16::new);
        }
        stock(cx, Item::Gear(gear))
    }
}
