//! What a new character can buy, sorted into shelves that each fit a menu.

use crate::{
    campaign::{Campaign, Character, Ware},
    commands::prelude::*,
    rules::{
        Implant, Keyword, Tables, WeaponKind,
        host::Host,
        names::{self, Named},
        street::Eurobucks,
    },
    view::Choice,
};
use itertools::Itertools;

pub struct Shelf {
    pub label: Text,
    pub choices: Vec<Choice>,
}

fn shelves(label: Text, choices: impl Iterator<Item = (String, Text)>) -> Vec<Shelf> {
    let choices = choices.collect_vec();
    let is_split = choices.len() > suggest::MOST;
    let shelf = |part: &[(String, Text)]| {
        let first = is_split.then(|| Text::name(&part[0].0));
        let choices = part.iter().map(|(name, note)| {
            Choice::new(Text::join(" · ", [Text::name(name), note.clone()]), name)
        });
        Shelf {
            label: view::build::shelf(label.clone(), first),
            choices: choices.filter(|it| it.fits("item")).collect(),
        }
    };
    choices.chunks(suggest::MOST).map(shelf).collect()
}

pub fn wares<'a>(campaign: &'a Campaign, tables: &'a Tables) -> impl Iterator<Item = Ware<'a>> {
    let has_price = |ware: &Ware<'_>| ware.worth(1).to_buy() > Eurobucks::ZERO;
    campaign
        .wares(tables)
        .unique_by(|ware| names::fold(ware.name()))
        .filter(move |ware| has_price(ware) && !ware.is_implant())
}

pub fn gear(cx: &Context<'_>) -> Vec<Shelf> {
    let of = |label: Text, belongs: &dyn Fn(Ware<'_>) -> bool| {
        let wares = wares(&cx.campaign, cx.tables).filter(|&ware| belongs(ware));
        let offer = |ware: Ware<'_>| (ware.name().to_owned(), view::inventory::on_offer(ware));
        shelves(label, wares.map(offer))
    };
    let weapons = WeaponKind::ALL.iter().flat_map(|&kind| {
        let label = Text::join(": ", [t!("sheet-weapons"), kind.into()]);
        of(
            label,
            &|ware| matches!(ware, Ware::Weapon(it) if it.kind == kind),
        )
    });
    let armor = of(t!("sheet-armor"), &|ware| matches!(ware, Ware::Armor(_)));
    let gear = of(t!("step-gear"), &|ware| matches!(ware, Ware::Gear(_)));
    let all = armor.into_iter().chain(weapons).chain(gear);
    all.take(suggest::MOST).collect()
}

/// The implants that fit them as they are, by host.
pub fn cyberware(cx: &Context<'_>, character: &Character) -> Vec<Shelf> {
    let all = cx.campaign.implants(cx.tables).unique_by(|it| &it.name);
    let fitting = all
        .filter(|it| character.site_for(it, |_| true).is_ok())
        .collect_vec();
    let place = |it: &Implant| match it.is.or(it.host) {
        Some(Host::Arm | Host::Leg) => Some(Host::Limb),
        other => other,
    };
    let places = Host::ALL.iter().copied().map(Some).chain([None]);
    let all = places.flat_map(|host| {
        let offers = fitting.iter().filter(|it| place(it) == host);
        let offers = offers.map(|it| (it.name.clone(), view::build::implant_on_offer(it)));
        shelves(host.map_or(t!("build-shelf-body"), Text::from), offers)
    });
    all.take(suggest::MOST).collect()
}

/// What the ready-made character of their role has, and they lack.
pub fn usual_gear<'a>(
    character: &Character,
    campaign: &'a Campaign,
    tables: &'a Tables,
) -> Vec<Ware<'a>> {
    let model = character.ready_made(tables);
    let kit = model
        .into_iter()
        .flat_map(|it| it.armor.iter().chain(&it.weapons).chain(it.gear.keys()));
    let owned = character.belongings();
    kit.filter_map(|name| names::find(name, wares(campaign, tables)).ok())
        .filter(|ware| names::exact(ware.name(), &owned).is_none())
        .collect()
}
