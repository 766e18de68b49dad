//! Makes everyday gear of its description.

use super::{Field, Lookup, Spec, list, terms, update};
use crate::{
    import::{
        note::{Remarks, Skip},
        value::{self, Expected, Value},
    },
    rules::{Gear, rounds::is_ammo_word},
};

/// The catalogue's gear of its name, or else something new, with the stated price and weight.
/// A hammer is a tool, unless `programs` are to be expected.
pub fn read(
    spec: &Spec,
    lookup: &Lookup,
    programs: bool,
    remarks: &mut Remarks,
) -> Result<Gear, Skip> {
    let name = spec.get(Field::Name).ok_or(Skip::NoName)?.name()?;
    let listed = [&*name, name.trim_end_matches('s')]
        .into_iter()
        .find_map(|it| lookup.gear.exact(it));
    let listed = listed
        .filter(|it| programs || it.program.is_none())
        .cloned()
        .or_else(|| rounds(&name, lookup));
    let mut gear = listed.unwrap_or_else(|| Gear::unlisted(name));
    update(
        &mut gear.price,
        remarks.optional(spec.get(Field::Cost).map(Value::money)),
    );
    let weight = spec
        .get(Field::Weight)
        .map(|it| it.read(Expected::Weight, |text| text.parse().ok()));
    update(&mut gear.weight, remarks.optional(weight));
    Ok(gear)
}

/// Reads `9 mm ammo` or `9mm rounds (ap)`.
fn rounds(name: &str, lookup: &Lookup) -> Option<Gear> {
    let (name, kind) = name.split_once('(').unwrap_or((name, ""));
    let (caliber, word) = name.trim().rsplit_once(' ')?;
    let ammo = Some(kind)
        .filter(|it| !it.is_empty())
        .map(|it| lookup.ammo.exact(it));
    if !is_ammo_word(word) || !terms::is_caliber(caliber) || ammo == Some(None) {
        return None;
    }
    Some(
        lookup
            .tables
            .boxes
            .of_caliber(caliber.parse().ok()?, ammo.flatten()),
    )
}

/// An entry of a list, such as `3x Rope` or `Rope (x3, 2 kg, 20 eb)`. Brackets that hold anything
/// else are part of its name.
pub fn described(text: &str) -> Spec {
    let (mut spec, (count, text)) = (Spec::default(), list::counted(text));
    let field = |detail: &str| match detail.to_lowercase() {
        it if it.ends_with("kg") => Some((Field::Weight, it)),
        it if it.ends_with("eb") => Some((Field::Cost, it)),
        it => {
            value::whole(it.trim_start_matches(['x', '×'])).map(|it| (Field::Count, it.to_string()))
        }
    };
    let bracketed = list::quoted(text).or_else(|| text.rfind('(').map(|at| text.split_at(at)));
    let read = bracketed.and_then(|(name, details)| {
        let details = list::split(details.trim().strip_prefix('(')?.strip_suffix(')')?);
        Some((
            name,
            details.into_iter().map(field).collect::<Option<Vec<_>>>()?,
        ))
    });
    let (name, details) = read.unwrap_or((text, Vec::new()));
    let others = [
        (Field::Name, name.to_owned()),
        (Field::Count, count.to_string()),
    ];
    for (field, text) in details.into_iter().chain(others) {
        spec.set(field, Value::new("gear", text));
    }
    spec
}
