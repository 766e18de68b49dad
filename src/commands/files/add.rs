//! `/catalog add`.

use super::gear::AddGear;
use crate::{
    campaign::Item,
    commands::{gear::WeaponOptions, prelude::*},
    rules::{
        Ammo, Armor, Coverage, Factor, Penetration, Weapon,
        armor::{MAX_EV, MAX_SP},
        keywords, names,
        street::{Eurobucks, Permit},
    },
};

keywords! {
    pub enum Needs("catalog-permit") {
        Sa1 = "sa1",
        Sa2 = "sa2",
    }
}

options! {
    pub struct AddToCatalog {
        item: String,
        cost: Option<String>,
        sp: Option<i32> = within(1..=MAX_SP),
        covers: Option<String>,
        ev: Option<i32> = within(0..=MAX_EV),
        hard: Option<bool>,
        sp_factor: Option<String>,
        damage_factor: Option<String>,
        permit: Option<Needs>,
        clip: Option<bool>,
        mounted: Option<bool>,
        min_body: Option<i32> = within(1..=40),
        ..weapon: WeaponOptions,
    }
}

const OF_ARMOR: [&str; 4] = ["sp", "covers", "ev", "hard"];
const OF_AMMO: [&str; 3] = ["sp_factor", "damage_factor", "permit"];
/// Every other option is a weapon's.
const SHARED: [&str; 3] = ["item", "cost", "edge"];

impl Command for AddToCatalog {
    const NAME: &'static str = "catalog add";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let name = names::tidy(&self.item)?;
        let values = self.call().values;
        let given = || {
            values
                .iter()
                .map(|(option, _)| option.as_str())
                .filter(|option| !SHARED.contains(option))
        };
        let ammo = given().any(|option| OF_AMMO.contains(&option));
        let armor = given().any(|option| OF_ARMOR.contains(&option));
        let weapon =
            given().any(|option| !OF_AMMO.contains(&option) && !OF_ARMOR.contains(&option));
        let known_armor = names::exact(&name, cx.campaign.armor(cx.tables));
        let is_gear = self.cost.is_some()
            && self.weapon.edge.is_none()
            && names::exact(&name, cx.campaign.weapons(cx.tables)).is_none();
        let item = match (weapon, armor, ammo) {
            (false, false, true) => Item::Ammo(self.ammunition(name)?),
            (false, _, false) if armor || known_armor.is_some() => {
                Item::Armor(self.armor(name, known_armor)?)
            }
            (false, false, false) if is_gear => {
                let gear = AddGear {
                    item: name,
                    cost: self.cost,
                    ..AddGear::default()
                };
                return gear.run(cx);
            }
            (_, false, false) => Item::Weapon(self.weapon(&name, cx)?),
            _ => refuse!("catalog-add-mixed"),
        };
        item.verify()?;
        let replaces = cx.campaign.catalog.contains(&item.key());
        cx.campaign.stock(item.clone())?;
        Ok(view::files::catalog::added(&item, replaces).into())
    }
}

impl AddToCatalog {
    fn weapon(&self, name: &str, cx: &Context<'_>) -> Result<Weapon, Abort> {
        let known = names::exact(name, cx.campaign.weapons(cx.tables));
        let mut weapon = self.weapon.build(
            cx,
            name,
            known.ok_or_else(|| t!("catalog-add-example").into()),
        )?;
        weapon.clip = self.clip.unwrap_or(weapon.clip);
        weapon.mounted = self.mounted.unwrap_or(weapon.mounted);
        weapon.min_body = self.min_body.or(weapon.min_body);
        weapon.cost = self.cost()?.unwrap_or(weapon.cost);
        Ok(weapon)
    }

    fn armor(&self, name: String, known: Option<&Armor>) -> Result<Armor, Refusal> {
        let mut armor = match (known, self.sp) {
            (Some(known), _) => known.clone(),
            (None, Some(sp)) => Armor::soft(name, sp, Coverage::ALL),
            (None, None) => refuse!("catalog-add-example"),
        };
        armor.alter(
            self.sp,
            input::coverage(self.covers.as_deref())?,
            self.ev,
            self.hard,
        );
        armor.cost = self.cost()?.unwrap_or(armor.cost);
        Ok(armor)
    }

    fn cost(&self) -> Result<Option<Eurobucks>, Refusal> {
        Ok(self.cost.as_deref().map(str::parse).transpose()?)
    }

    fn ammunition(&self, name: String) -> Result<Ammo, Refusal> {
        let factor = |typed: &Option<String>| match typed {
            Some(typed) => typed
                .parse()
                .map_err(|_| t!("catalog-bad-factor", typed = typed)),
            None => Ok(Factor::ONE),
        };
        Ok(Ammo {
            name,
            aliases: Vec::new(),
            penetration: Penetration {
                sp: factor(&self.sp_factor)?,
                through: factor(&self.damage_factor)?,
                edge: self.weapon.edge,
            },
            permit: self.permit.map(|needs| match needs {
                Needs::Sa1 => Permit::Sa1,
                Needs::Sa2 => Permit::Sa2,
            }),
        })
    }
}
