//! `/catalog add`.

use super::notes;
use crate::{
    campaign::Item,
    commands::prelude::*,
    import::{
        self, Field, Lookup,
        note::{Notes, Origin, Remark},
        value::Value,
    },
    rules::{
        Ammo, Edge, Factor, Penetration, WeaponKind,
        armor::{MAX_EV, MAX_SP},
        keywords,
        names::{self, Named},
        street::Permit,
        weapon::{MAX_ACCURACY, MAX_ROUNDS, Reliability},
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
        damage: Option<String>,
        kind: Option<WeaponKind>,
        accuracy: Option<i32> = within(-MAX_ACCURACY..=MAX_ACCURACY),
        shots: Option<i32> = within(0..=MAX_ROUNDS),
        rof: Option<i32> = within(1..=MAX_ROUNDS),
        range: Option<String>,
        caliber: Option<String>,
        reliability: Option<Reliability>,
        automatic: Option<bool>,
        clip: Option<bool>,
        mounted: Option<bool>,
        blast: Option<i32>,
        ammo: Option<String> = suggest(suggest::ammo),
        skill: Option<String> = suggest(suggest::skill),
        min_body: Option<i32>,
        cost: Option<String>,
        sp: Option<i32> = within(1..=MAX_SP),
        covers: Option<String>,
        ev: Option<i32> = within(0..=MAX_EV),
        hard: Option<bool>,
        sp_factor: Option<String>,
        damage_factor: Option<String>,
        edge: Option<Edge>,
        permit: Option<Needs>,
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
        let call = self.call();
        let given = || {
            call.values
                .iter()
                .map(|(option, _)| option.as_str())
                .filter(|option| !SHARED.contains(option))
        };
        let ammo = given().any(|option| OF_AMMO.contains(&option));
        let armor = given().any(|option| OF_ARMOR.contains(&option));
        let weapon =
            given().any(|option| !OF_AMMO.contains(&option) && !OF_ARMOR.contains(&option));
        let mut guesses = Notes::default();
        let item = match (weapon, armor, ammo) {
            (false, false, true) => Item::Ammo(self.ammunition(name)?),
            (_, false, false) | (false, _, false) => self.gear(name, &mut guesses, cx)?,
            _ => refuse!("catalog-add-mixed"),
        };
        item.verify()?;
        let replaces = cx.campaign.catalog.contains(&item.key());
        let message = Message::new(t!("catalog-added", name = item.name(), replaces = replaces))
            .lines(view::import::item_in_full(&item))
            .line(notes::in_brief(&guesses))
            .data(view::import::item_data(&item));
        cx.campaign.stock(item)?;
        Ok(message.tone(Tone::Good).into())
    }
}

impl AddToCatalog {
    /// Read as a spreadsheet's row is, except that nothing typed may be left out.
    fn gear(&self, name: String, guesses: &mut Notes, cx: &Context<'_>) -> Result<Item, Refusal> {
        let mut spec = import::Spec::default();
        spec.set(Field::Name, Value::new("item", &name));
        for (option, text) in self.call().values {
            if let Some(field) = Field::parse(&option) {
                spec.set(field, Value::new(option, text));
            }
        }
        let lookup = Lookup::new(&cx.campaign, cx.tables);
        let known = match (lookup.weapons.exact(&name), lookup.armor.exact(&name)) {
            (Some(weapon), _)
                if self.sp.is_none() && self.kind.is_none_or(|kind| kind == weapon.kind) =>
            {
                Some(Item::Weapon(weapon.clone()))
            }
            (_, Some(armor)) if self.damage.is_none() => Some(Item::Armor(armor.clone())),
            _ => None,
        };
        if known.is_none() && self.damage.is_none() && self.sp.is_none() {
            refuse!("catalog-add-example");
        }
        let item = guesses.entry(&Origin::default(), |remarks| {
            import::item(spec, known, &lookup, remarks)
        });
        let faults: Vec<_> = guesses
            .list
            .iter()
            .map(|(_, remark)| remark)
            .filter(|remark| !matches!(remark, Remark::Guess(_)))
            .collect();
        let mut item = item
            .filter(|_| faults.is_empty())
            .ok_or_else(|| Text::lines(faults.into_iter().map(notes::remark)))?;
        if let Item::Weapon(weapon) = &mut item {
            weapon.edge = self.edge.or(weapon.edge);
            weapon.mounted = self.mounted.unwrap_or(weapon.mounted);
        }
        Ok(item)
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
                edge: self.edge,
            },
            permit: self.permit.map(|needs| match needs {
                Needs::Sa1 => Permit::Sa1,
                Needs::Sa2 => Permit::Sa2,
            }),
        })
    }
}
