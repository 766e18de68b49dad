//! `/catalog import`, `/catalog show` and `/catalog remove`.

use crate::{
    campaign::Item,
    commands::{Suggestion, Upload, Via, prelude::*},
    import::{self, Document},
    rules::{keywords, names},
    view::{Source, catalog::item_in_brief, files::catalog},
};
use itertools::Itertools;

const PAGE: usize = 20;

keywords! {
    pub enum Section("catalog-section") {
        Own = "own",
        Weapons = "weapons",
        Armor = "armor",
        Ammo = "ammo",
        Gear = "gear",
        Drugs = "drugs",
        Cyberware = "cyberware",
        Hazards = "hazards",
        Vehicles = "vehicles",
        Net = "net",
    }
}

options! {
    pub struct ImportCatalog {
        file: Upload,
    }

    pub struct ShowCatalog {
        item: Option<String> = suggest(any_item),
        section: Option<Section>,
        page: Option<i32> = within(1..=1000),
    }

    pub struct RemoveFromCatalog {
        item: Option<String> = suggest(own_item),
        all: bool,
    }
}

/// The campaign's own items, then the built-in ones that they do not replace.
fn stock(cx: &Context<'_>) -> Vec<Item> {
    let tables = cx.tables;
    let weapons = tables.weapons.iter().cloned().map(Item::Weapon);
    let armor = tables.armor.iter().cloned().map(Item::Armor);
    let ammo = tables.ammo.iter().cloned().map(Item::Ammo);
    let built_in = weapons
        .chain(armor)
        .chain(ammo)
        .chain(tables.gear.iter().cloned().map(Item::Gear))
        .chain(tables.implants.iter().cloned().map(Item::Implant))
        .chain(tables.hazards.iter().cloned().map(Item::Hazard))
        .filter(|item| !cx.campaign.catalog.contains(&item.key()));
    cx.campaign
        .catalog
        .values()
        .cloned()
        .chain(built_in)
        .collect()
}

fn any_item(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let note = |item: &Item| item_in_brief(item).plain(cx.language());
    suggest::translated(cx, suggest::noted(typed, stock(cx), note))
}

fn own_item(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::noted(typed, cx.campaign.catalog.values(), |item| {
        item_in_brief(item).plain(cx.language())
    })
}

impl Command for ImportCatalog {
    const NAME: &'static str = "catalog import";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let imported = import::items(&Document::open(&self.file.bytes)?, &cx.campaign, cx.tables)?;
        let before = cx.campaign.catalog.len();
        for item in &imported.taken {
            cx.campaign.stock(item.clone())?;
        }
        let replaced = before + imported.taken.len() - cx.campaign.catalog.len();
        Ok(catalog::imported(&imported, replaced, cx.language()).into())
    }
}

impl Command for ShowCatalog {
    const NAME: &'static str = "catalog show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let mut stock = stock(cx);
        let own = |item: &Item| cx.campaign.catalog.contains(&item.key());
        if let Some(typed) = &self.item {
            let item = names::find(typed, &stock).map_err(catalog::unknown)?;
            return Ok(catalog::item(item, own(item)).into());
        }
        stock.retain(|item| match self.section {
            None => true,
            Some(Section::Own) => own(item),
            Some(Section::Weapons) => matches!(item, Item::Weapon(_)),
            Some(Section::Armor) => matches!(item, Item::Armor(_)),
            Some(Section::Ammo) => matches!(item, Item::Ammo(_)),
            Some(Section::Gear) => matches!(item, Item::Gear(it) if it.on_use.is_none() && it.vehicle.is_none() && !it.is_for_the_net()),
            Some(Section::Vehicles) => matches!(item, Item::Gear(it) if it.vehicle.is_some()),
            Some(Section::Net) => matches!(item, Item::Gear(it) if it.is_for_the_net()),
            Some(Section::Drugs) => matches!(item, Item::Gear(it) if it.on_use.is_some()),
            Some(Section::Cyberware) => matches!(item, Item::Implant(_)),
            Some(Section::Hazards) => matches!(item, Item::Hazard(_)),
        });
        let pages = stock.len().div_ceil(PAGE).max(1) as i32;
        let page = self.page.unwrap_or(1).min(pages);
        let shown = stock
            .chunks(PAGE)
            .nth(page as usize - 1)
            .unwrap_or_default();
        let turn = |to, label| {
            (1..=pages).contains(&to).then(|| {
                Self {
                    page: Some(to),
                    ..self.clone()
                }
                .button(label)
            })
        };
        Ok(
            catalog::page(shown, (page, pages), stock.len(), &cx.campaign)
                .buttons(turn(page - 1, t!("catalog-previous")))
                .buttons(turn(page + 1, t!("catalog-next")))
                .source(if cx.via == Via::Press {
                    Source::Replace
                } else {
                    Source::Keep
                })
                .into(),
        )
    }
}

impl Command for RemoveFromCatalog {
    const NAME: &'static str = "catalog remove";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let own = cx.campaign.catalog.values();
        let doomed = match (&self.item, self.all) {
            _ if cx.campaign.catalog.is_empty() => refuse!("catalog-nothing-own"),
            (Some(typed), false) => {
                vec![names::find(typed, own).map_err(catalog::not_own)?]
            }
            (None, true) => own.collect(),
            _ => refuse!("catalog-item-or-all"),
        };
        let doomed = doomed.into_iter().cloned().collect_vec();
        for item in &doomed {
            cx.campaign.catalog.remove(&item.key());
        }
        Ok(catalog::removed(&doomed).into())
    }
}
