//! Makes a piece of armor of its description.

use super::{
    Lookup,
    spec::{Field, Spec, Trait},
    terms, update,
};
use crate::{
    import::{
        note::{Guess, Remarks, Skip},
        value::{self, Expected, Value},
    },
    rules::{
        Armor, Coverage, Keyword, Location,
        armor::{ArmorImplant, MAX_EV, MAX_SP},
        names,
    },
};

/// A piece that the description gives in full. What it lacks is guessed from its name.
pub fn read(spec: &Spec, lookup: &Lookup, remarks: &mut Remarks) -> Result<Armor, Skip> {
    let name = spec.get(Field::Name).ok_or(Skip::NoName)?.name()?;
    let listed = lookup.armor.exact(&name).filter(|_| !spec.has_sp());
    if !spec.has_sp() && listed.is_none() {
        return Err(Skip::NoSp);
    }
    let mut armor = match listed.or_else(|| lookup.armor.relative(&name)) {
        Some(known) if names::exact(&name, [known]).is_some() => Armor {
            name,
            ..known.clone()
        },
        relative => typical(name, relative, spec, remarks),
    };
    armor.aliases.clear();
    amend(&mut armor, spec, remarks)?;
    Ok(armor)
}

fn typical(name: String, relative: Option<&Armor>, spec: &Spec, remarks: &mut Remarks) -> Armor {
    let covers = relative
        .map(Armor::coverage)
        .or_else(|| terms::coverage_in(&name));
    let covers = covers.unwrap_or(Coverage::ALL);
    if spec.has(Field::Sp) && !spec.has(Field::Covers) && located(spec).next().is_none() {
        remarks.add(Guess::Coverage {
            item: name.clone(),
            covers,
        });
    }
    let mut armor = Armor::soft(name, 1, covers);
    armor.hard = relative.map_or_else(|| terms::is_hard(&armor.name), |relative| relative.hard);
    armor.halved_by_blades = relative.map_or(!armor.hard, |relative| relative.halved_by_blades);
    armor.implant = relative.and_then(|relative| relative.implant);
    if armor.hard && !spec.has(Field::Hard) && kind_of(spec).is_none() {
        remarks.add(Guess::Hard {
            item: armor.name.clone(),
        });
    }
    armor
}

/// Changes whatever the description states.
pub fn amend(armor: &mut Armor, spec: &Spec, remarks: &mut Remarks) -> Result<(), Skip> {
    let sp = spec
        .get(Field::Sp)
        .map(|value| value.whole(1..=MAX_SP))
        .transpose()?;
    let covers = spec
        .get(Field::Covers)
        .map(|value| value.read(Expected::Coverage, |text| Coverage::parse(text).ok()));
    let covers = covers.transpose()?;
    let rating = sp.unwrap_or(armor.rating());
    if located(spec).next().is_some() {
        armor.reshape(rating, covers.unwrap_or_default());
    } else if sp.is_some() || covers.is_some() {
        armor.reshape(rating, covers.unwrap_or(armor.coverage()));
    }
    for (location, value) in located(spec) {
        // Beside an SP column, those of the locations may hold only ticks.
        armor.sp[location] = match value::flag(&value.text).zip(sp) {
            Some((ticked, sp)) => sp * i32::from(ticked),
            None => value.whole(0..=MAX_SP)?,
        };
    }
    if armor.rating() == 0 {
        return Err(Skip::NoSp);
    }
    update(
        &mut armor.ev,
        spec.get(Field::Ev)
            .map(|value| value.magnitude(MAX_EV))
            .transpose()?,
    );
    let hard = spec.get(Field::Hard).map(|value| {
        value.read(Expected::YesOrNo, |text| {
            value::flag(text).or(hardness(text))
        })
    });
    let hard = remarks.optional(hard).or(kind_of(spec));
    if let Some(hard) = hard.filter(|&hard| hard != armor.hard) {
        (armor.hard, armor.halved_by_blades) = (hard, !hard);
    }
    if spec.is(Trait::Skinweave) {
        armor.implant = Some(ArmorImplant::Skinweave);
    }
    update(
        &mut armor.cost,
        remarks.optional(spec.get(Field::Cost).map(Value::money)),
    );
    Ok(())
}

/// Foundry gives everything a coverage, with zeros.
pub fn states_sp(spec: &Spec) -> bool {
    let mut values = located(spec)
        .map(|(_, value)| value)
        .chain(spec.get(Field::Sp));
    values.any(|it| value::whole(&it.text) != Some(0))
}

fn kind_of(spec: &Spec) -> Option<bool> {
    hardness(spec.text(Field::Kind)).or_else(|| hardness(spec.text(Field::Category)))
}

fn located(spec: &Spec) -> impl Iterator<Item = (Location, &Value)> {
    Location::ALL
        .iter()
        .filter_map(|&location| Some((location, spec.get(Field::SpAt(location))?)))
}

pub fn hardness(text: &str) -> Option<bool> {
    value::words(text)
        .iter()
        .find_map(|word| match word.as_str() {
            "hard" | "hart" => Some(true),
            "soft" | "weich" => Some(false),
            _ => None,
        })
}
