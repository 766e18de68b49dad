//! `/catalog implant`, `/catalog drug` and `/catalog hazard`: a group's own things with effects.

use crate::{
    campaign::Item,
    commands::{effects::changes, prelude::*, street::read::price},
    rules::{
        Gear, Implant, Weight,
        condition::{ConditionRow, HabitKind},
        effect::{Resistance, Tag},
        host::Host,
        implant::Surgery,
        names::{self, Named},
    },
};
use std::mem::discriminant;

options! {
    pub struct AddImplant {
        item: String,
        changes: Option<String>,
        until: Option<String> = suggest(changes::suggest_end),
        cost: Option<String>,
        loss: Option<String>,
        surgery: Option<Surgery>,
        host: Option<Host>,
    }

    pub struct AddDrug {
        item: String,
        changes: String,
        until: String = suggest(changes::suggest_end),
        cost: Option<String>,
        habit: Option<HabitKind>,
    }

    pub struct AddHazard {
        item: String,
        changes: String,
        until: Option<String> = suggest(changes::suggest_end),
        save: Option<Resistance>,
    }
}

fn condition(
    cx: &Context<'_>,
    name: &str,
    changes: &str,
    until: Option<&str>,
) -> Result<ConditionRow, Refusal> {
    let mut row = changes::read(cx.tables, name, changes)?;
    until
        .map(|until| changes::end(&mut row, until))
        .transpose()?;
    Ok(row)
}

/// A catalogue has one thing of a name, so another kind of thing is not replaced unasked.
pub fn stock(cx: &mut Context<'_>, item: Item) -> Handled {
    item.verify()?;
    let old = cx.campaign.catalog.get(&item.key());
    if old.is_some_and(|old| discriminant(old) != discriminant(&item)) {
        refuse!("catalog-other-kind", item = item.name());
    }
    let replaces = old.is_some();
    cx.campaign.stock(item.clone())?;
    Ok(view::files::catalog::added(&item, replaces).into())
}

impl Command for AddImplant {
    const NAME: &'static str = "catalog implant";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let name = names::tidy(&self.item)?;
        let known = names::exact(&name, cx.campaign.implants(cx.tables));
        let mut implant = known.cloned().unwrap_or_else(|| Implant::unknown(name));
        match (&self.changes, self.until.as_deref()) {
            (Some(changes), until) => {
                let row = condition(cx, &implant.name, changes, until)?;
                (implant.effects, implant.on_use) = match until {
                    Some(_) => (Vec::new(), Some(row.into())),
                    None if row.is_steady() => (row.effects, None),
                    None => refuse!("catalog-implant-unsteady"),
                };
            }
            (None, Some(_)) => refuse!("catalog-implant-until-alone"),
            (None, None) => {}
        }
        if let Some(typed) = &self.loss {
            implant.loss = typed
                .parse()
                .map_err(|_| t!("catalog-implant-loss", typed = typed))?;
        }
        implant.price = price(self.cost.as_deref())?.unwrap_or(implant.price);
        implant.surgery = self.surgery.unwrap_or(implant.surgery);
        implant.host = self.host.or(implant.host);
        stock(cx, Item::Implant(implant))
    }
}

impl Command for AddDrug {
    const NAME: &'static str = "catalog drug";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let name = names::tidy(&self.item)?;
        let known = names::exact(&name, cx.campaign.gear(cx.tables));
        let mut gear = known.cloned().unwrap_or_else(|| Gear {
            weight: Weight::default(),
            ..Gear::unlisted(name)
        });
        let row = ConditionRow {
            habit: self.habit,
            ..condition(cx, &gear.name, &self.changes, Some(&self.until))?
        };
        gear.on_use = Some(row.into());
        gear.price = price(self.cost.as_deref())?.unwrap_or(gear.price);
        stock(cx, Item::Gear(gear))
    }
}

impl Command for AddHazard {
    const NAME: &'static str = "catalog hazard";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let row = ConditionRow {
            save: self.save,
            tag: (self.save == Some(Resistance::Gas)).then_some(Tag::Gas),
            ..condition(cx, &self.item, &self.changes, self.until.as_deref())?
        };
        stock(cx, Item::Hazard(row))
    }
}
