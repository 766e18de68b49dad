//! Spending a new character's money.

use super::{
    calls::{Buy, SignOn},
    page::Page,
    stock,
};
use crate::{
    campaign::{Character, CharacterId},
    commands::{prelude::*, street::act::act},
    rules::{
        Humanity, Implant,
        creation::{PATRONAGE, Step},
        names::{self, Named},
        street::Eurobucks,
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

/// Buys the implants that are usual for their role, as far as their money goes.
pub fn usual_cyberware(cx: &mut Context<'_>, who: CharacterId) -> Result<Text, Refusal> {
    let (before, tables) = (cx.campaign.clone(), cx.tables);
    let model = before[who].ready_made(tables);
    let usual = model.into_iter().flat_map(|it| &it.cyberware);
    let mut bought = Vec::new();
    for implant in usual.filter_map(|(name, _)| names::exact(name, before.implants(tables))) {
        let character = &cx.campaign[who];
        let patronage = character.patronage().unwrap_or_default();
        if implant.price <= character.money.saturating_add(patronage)
            && names::exact(&implant.name, &character.implants).is_none()
            && check(character, implant).is_ok()
        {
            bought.push(buy_implant(cx, who, implant)?);
        }
    }
    if bought.is_empty() {
        refuse!("build-nothing-to-suggest", money = cx.campaign[who].money);
    }
    Ok(build::bought(&cx.campaign[who], bought))
}

fn check(character: &Character, implant: &Implant) -> Result<(), Refusal> {
    let site = character.site_for(implant, |_| true);
    site.map_err(|why| view::cyberware::misfit(why, implant, character))?;
    let worst = *implant.loss.range().end();
    if worst > Humanity::ZERO && worst >= character.humanity() {
        refuse!("build-last-humanity", item = Text::name(&implant.name));
    }
    Ok(())
}

fn buy_implant(cx: &mut Context<'_>, who: CharacterId, implant: &Implant) -> Result<Text, Refusal> {
    check(&cx.campaign[who], implant)?;
    let price = act(cx, |scene| scene.campaign.pay_for(who, implant))?;
    let (loss, _) = implant.loss.roll(&mut cx.dice);
    cx.campaign[who].fit(implant.clone(), loss)?;
    Ok(build::implanted(&implant.name, price, loss))
}

impl Command for Buy {
    const NAME: &'static str = "build-buy";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Buildable(who), before) = (self.name, cx.campaign.clone());
        let purchase = if self.step == Step::Cyberware {
            let implant = names::find(&self.item, before.implants(cx.tables));
            let implant = implant.map_err(|miss| view::miss(miss, Sought::Implant))?;
            buy_implant(cx, who, implant)?
        } else {
            let ware = names::find(&self.item, stock::wares(&before, cx.tables));
            let ware = ware.map_err(|miss| view::miss(miss, Sought::Ware))?;
            let price = act(cx, |scene| scene.campaign.outfit(who, ware))?;
            build::purchase(ware.name(), price)
        };
        let page = Page {
            shelf: self.shelf,
            ..Page::of(self.name, self.step)
        };
        page.after(Some(build::bought(&cx.campaign[who], [purchase])), cx)
    }
}

impl Command for SignOn {
    const NAME: &'static str = "build-patron";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (character, amount) = (
            &mut cx.campaign[self.name.id()],
            Eurobucks::whole(PATRONAGE),
        );
        character.creation_mut().patron.get_or_insert(amount);
        let news = build::signed_on(character, amount);
        Page::of(self.name, Step::Cyberware).after(Some(news), cx)
    }
}
