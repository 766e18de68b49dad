//! Spending a new character's money.

use super::{calls::Buy, page::Page, stock};
use crate::{
    campaign::CharacterId,
    commands::{prelude::*, street::act::act},
    rules::{
        creation::Step,
        names::{self, Named},
    },
    view::{Sought, build},
};

/// Buys what is usual for their role, as far as their money goes.
pub fn usual_gear(cx: &mut Context<'_>, who: CharacterId) -> Result<Text, Refusal> {
    let before = cx.campaign.clone();
    let mut bought = Vec::new();
    for ware in stock::usual_gear(&before[who], &before, cx.tables) {
        if ware.worth(ware.pack()).to_buy() <= cx.campaign[who].money {
            let price = act(cx, |scene| scene.campaign.outfit(who, ware))?;
            bought.push(build::purchase(ware.name(), price));
        }
    }
    if bought.is_empty() {
        refuse!("build-nothing-to-suggest", money = cx.campaign[who].money);
    }
    Ok(build::bought(&cx.campaign[who], bought))
}

impl Command for Buy {
    const NAME: &'static str = "build-buy";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Buildable(who), before) = (self.name, cx.campaign.clone());
        let ware = names::find(&self.item, stock::wares(&before, cx.tables));
        let ware = ware.map_err(|miss| view::miss(miss, Sought::Ware))?;
        let price = act(cx, |scene| scene.campaign.outfit(who, ware))?;
        let news = build::bought(&cx.campaign[who], [build::purchase(ware.name(), price)]);
        let page = Page {
            shelf: self.shelf,
            ..Page::of(self.name, Step::Gear)
        };
        page.after(Some(news), cx)
    }
}
