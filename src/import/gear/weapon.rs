//! Makes a weapon of its description.

use super::{
    Lookup,
    spec::{Field, Spec},
    terms, update,
};
use crate::dice::Formula;
use crate::import::{
    note::{Guess, Remarks, Skip},
    value::{self, BadValue, Expected, Value, excerpt},
};
use crate::rules::{
    DamageKind, Edge, Weapon, WeaponKind, names,
    street::Caliber,
    weapon::{MAX_ACCURACY, MAX_RANGE, MAX_ROUNDS, MAX_SEMI_AUTOMATIC_ROF},
};

const MAX_BLAST: i32 = 100;
const MAX_MIN_BODY: i32 = 40;

/// A weapon that the description gives in full. What it lacks is typical of its kind.
pub fn read(mut spec: Spec, lookup: &Lookup, remarks: &mut Remarks) -> Result<Weapon, Skip> {
    let name = spec.get(Field::Name).ok_or(Skip::NoName)?.name()?;
    let damage = damage(spec.get(Field::Damage).ok_or(Skip::NoDamage)?)?.0;
    sort_ammunition(&mut spec, lookup);
    let relative = lookup.weapons.relative(&name);
    let kind = stated_kind(&spec).unwrap_or_else(|| {
        let kind = relative
            .map(|weapon| weapon.kind)
            .or_else(|| terms::kind_in(&name));
        let kind = kind.unwrap_or_else(|| kind_by_numbers(&spec, &damage));
        remarks.add(Guess::Kind {
            item: name.clone(),
            kind,
        });
        kind
    });
    let mut weapon = match relative.filter(|relative| relative.kind == kind) {
        Some(known) if names::exact(&name, [known]).is_some() => Weapon {
            name,
            aliases: Vec::new(),
            ..known.clone()
        },
        relative => typical(name, kind, damage, relative, &spec, remarks),
    };
    amend(&mut weapon, spec, lookup, remarks)?;
    Ok(weapon)
}

fn typical(
    name: String,
    kind: WeaponKind,
    damage: Formula,
    relative: Option<&Weapon>,
    spec: &Spec,
    remarks: &mut Remarks,
) -> Weapon {
    let mut weapon = Weapon::new(name, kind, damage);
    // No list says whether a weapon cuts or bruises, but a known one in its name does.
    if let Some(relative) = relative {
        (weapon.damage_kind, weapon.edge) = (relative.damage_kind, relative.edge);
        weapon.blast = relative.blast;
    } else if kind == WeaponKind::Melee && terms::is_blade(&weapon.name) {
        let mono = names::fold(&weapon.name).contains("mono");
        weapon.edge = Some(if mono { Edge::Mono } else { Edge::Blade });
    } else if kind == WeaponKind::Melee && terms::kind_in(&weapon.name) == Some(kind) {
        weapon.damage_kind = DamageKind::Bruise;
    }
    let missing = |field, typical| (kind.is_gun() && !spec.has(field)).then_some(typical);
    let shots = missing(Field::Shots, weapon.shots);
    let (rof, range) = (
        missing(Field::Rof, weapon.rof),
        missing(Field::Range, weapon.range),
    );
    if shots.or(rof).or(range).is_some() {
        remarks.add(Guess::Typical {
            item: weapon.name.clone(),
            shots,
            rof,
            range,
        });
    }
    weapon
}

/// Changes whatever the description states. A bad number that a fight needs is an error; any
/// other bad value is left out with a remark.
pub fn amend(
    weapon: &mut Weapon,
    mut spec: Spec,
    lookup: &Lookup,
    remarks: &mut Remarks,
) -> Result<(), Skip> {
    sort_ammunition(&mut spec, lookup);
    if let Some(value) = spec.get(Field::Damage).cloned() {
        let (formula, rest) = damage(&value)?;
        weapon.damage = formula;
        after_damage(weapon, &value, rest, &mut spec, lookup, remarks);
    }
    if let Some(value) = spec.get(Field::Accuracy) {
        weapon.accuracy = value.whole(-MAX_ACCURACY..=MAX_ACCURACY)?;
    }
    if weapon.is_ranged() {
        if let Some(value) = spec.get(Field::Shots) {
            weapon.shots = value.highest(0..=MAX_ROUNDS)?;
        }
        if let Some(value) = spec.get(Field::Rof) {
            // A heavy gun that fires every other round is listed as 1/2.
            let rof = if value.text == "1/2" {
                1
            } else {
                value.highest(0..=MAX_ROUNDS)?
            };
            weapon.set_rof(rof.max(1));
        }
    }
    let field = |field| spec.get(field);
    if weapon.kind.is_gun() || weapon.kind == WeaponKind::Bow {
        let range = field(Field::Range).map(|value| value.metres(1..=MAX_RANGE));
        update(&mut weapon.range, remarks.optional(range));
    }
    if weapon.kind.is_gun() {
        let caliber = field(Field::Caliber).map(|value| caliber(value, weapon.kind));
        update(&mut weapon.caliber, remarks.optional(caliber).map(Some));
        update(
            &mut weapon.automatic,
            remarks.optional(field(Field::Automatic).map(Value::flag)),
        );
        update(
            &mut weapon.clip,
            remarks.optional(field(Field::Clip).map(Value::flag)),
        );
    }
    let piercing = remarks.optional(field(Field::ArmorPiercing).map(Value::flag)) == Some(true);
    let ammo =
        field(Field::Ammo).map(|value| value.read(Expected::Ammo, |text| lookup.ammo.exact(text)));
    let ammo = remarks
        .optional(ammo)
        .or_else(|| lookup.ammo.exact("ap").filter(|_| piercing));
    if let Some(ammo) = ammo {
        weapon.load(ammo);
    }

    let reliability =
        field(Field::Reliability).map(|v| v.read(Expected::Reliability, terms::reliability));
    update(&mut weapon.reliability, remarks.optional(reliability));
    let conceal = field(Field::Conceal).map(|value| value.read(Expected::Conceal, terms::conceal));
    update(&mut weapon.conceal, remarks.optional(conceal));
    let harm = field(Field::DamageKind).map(|v| v.read(Expected::DamageKind, terms::damage_kind));
    update(&mut weapon.damage_kind, remarks.optional(harm));
    let edge = field(Field::Edge).map(|value| value.read(Expected::Edge, terms::edge));
    update(&mut weapon.edge, remarks.optional(edge));
    let above_zero = |number: i32| (number > 0).then_some(number);
    let blast = field(Field::Blast).map(|value| value.whole(0..=MAX_BLAST));
    update(&mut weapon.blast, remarks.optional(blast).map(above_zero));
    let min_body = field(Field::MinBody).map(|value| value.whole(0..=MAX_MIN_BODY));
    update(
        &mut weapon.min_body,
        remarks.optional(min_body).map(above_zero),
    );
    update(
        &mut weapon.cost,
        remarks.optional(field(Field::Cost).map(Value::money)),
    );
    let skill =
        field(Field::Skill).map(|v| v.read(Expected::Skill, |text| lookup.skill(text).ok()));
    if let Some(skill) = remarks
        .optional(skill)
        .filter(|skill| skill != weapon.skill())
    {
        weapon.skill = Some(skill);
    }
    Ok(())
}

/// Moves the values of `Ammo` and `Clip` to the fields that they turn out to mean.
fn sort_ammunition(spec: &mut Spec, lookup: &Lookup) {
    let is_count = |value: &Value| value::whole(&value.text).is_some();
    if let Some(clip) = spec.take(Field::Clip) {
        let counts = is_count(&clip) && !spec.has(Field::Shots);
        spec.set(if counts { Field::Shots } else { Field::Clip }, clip);
    }
    if let Some(ammo) = spec.take(Field::Ammo) {
        let field = match lookup.ammo.exact(&ammo.text) {
            Some(_) => Field::Ammo,
            None if is_count(&ammo) && !spec.has(Field::Shots) => Field::Shots,
            None if spec.has(Field::Caliber) => Field::Ammo,
            None => Field::Caliber,
        };
        spec.set(field, ammo);
    }
}

fn stated_kind(spec: &Spec) -> Option<WeaponKind> {
    let caption = || {
        spec.captions
            .iter()
            .find_map(|text| terms::kind_of_caption(text))
    };
    let kind = terms::kind(spec.text(Field::Kind));
    let kind = kind
        .or_else(|| terms::kind(spec.text(Field::Skill)))
        .or_else(caption)?;
    // Lists file shotguns under rifles, whose skill they use.
    Some(if kind == WeaponKind::Rifle && has_gauge(spec) {
        WeaponKind::Shotgun
    } else {
        kind
    })
}

fn has_gauge(spec: &Spec) -> bool {
    let caliber = spec.text(Field::Caliber).parse::<Caliber>();
    caliber.is_ok_and(|caliber| caliber.hundredths_mm().is_none())
}

fn kind_by_numbers(spec: &Spec, damage: &Formula) -> WeaponKind {
    let range = spec
        .get(Field::Range)
        .and_then(|range| range.metres(0..=MAX_RANGE).ok());
    let rof = spec
        .get(Field::Rof)
        .and_then(|rof| rof.highest(0..=MAX_ROUNDS).ok());
    match (range, rof) {
        _ if has_gauge(spec) => WeaponKind::Shotgun,
        (Some(..=3), _) => WeaponKind::Melee,
        _ if damage.sides() == Some(10) => WeaponKind::Heavy,
        (Some(300..), _) => WeaponKind::Rifle,
        (None, _) if damage.min() >= 5 && damage.max() >= 30 => WeaponKind::Rifle,
        (_, Some(rof)) if rof > MAX_SEMI_AUTOMATIC_ROF => WeaponKind::Smg,
        _ => WeaponKind::Pistol,
    }
}

fn caliber(value: &Value, kind: WeaponKind) -> Result<Caliber, BadValue> {
    value.read(Expected::Caliber, |text| match kind {
        _ if value::words(&value.label).contains(&"mm".into()) && value::whole(text).is_some() => {
            format!("{text} mm").parse().ok()
        }
        WeaponKind::Shotgun => Caliber::of_shotgun(text).ok(),
        _ => text.parse().ok(),
    })
}

/// Splits `3D6 AP (11mm)` into the dice and what follows them.
pub fn split_damage(text: &str) -> Option<(Formula, &str)> {
    let dicey = |c: char| c.is_ascii_digit() || c.is_whitespace() || "dDwW+-−–/".contains(c);
    let start = text.char_indices().take(80).take_while(|&(_, c)| dicey(c));
    let ends: Vec<_> = start
        .filter(|(_, c)| c.is_ascii_digit())
        .map(|(at, _)| at + 1)
        .collect();
    ends.into_iter().rev().find_map(|end| {
        let (dice, rest) = text.split_at(end);
        let joined =
            rest.starts_with(char::is_alphanumeric) && !rest.to_lowercase().starts_with("ap");
        let unfinished = rest
            .trim_start()
            .starts_with(['+', '-', '−', '*', '×', '!'])
            || rest
                .strip_prefix(['.', ','])
                .is_some_and(|r| r.starts_with(|c: char| c.is_ascii_digit()));
        Some((dice.parse().ok().filter(|_| !joined && !unfinished)?, rest))
    })
}

fn damage(value: &Value) -> Result<(Formula, &str), BadValue> {
    // A bare number after a slash is a divisor or part of a date, and no second damage.
    let divided = |rest: &str| {
        rest.strip_prefix('/').is_some_and(|r| {
            r.starts_with(|c: char| c.is_ascii_digit()) && !r.contains(char::is_alphabetic)
        })
    };
    let split = split_damage(&value.text).filter(|(dice, rest)| {
        dice.max() > 0 && !divided(rest) && (dice.sides().is_some() || !value.text.contains('-'))
    });
    split.ok_or_else(|| value.bad(Expected::Damage))
}

/// Reads what lists put after the dice: a kind of round, a calibre, a blast or other dice.
fn after_damage(
    weapon: &mut Weapon,
    value: &Value,
    rest: &str,
    spec: &mut Spec,
    lookup: &Lookup,
    remarks: &mut Remarks,
) {
    let mut alternatives = false;
    let rest = rest.replace(", ", ";");
    for part in rest.split(['(', ')', '[', ']', ';', '/']).map(str::trim) {
        let words = value::words(part);
        let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.as_str()));
        if split_damage(part).is_some_and(|(dice, _)| dice.sides().is_some()) {
            alternatives = true;
        } else if lookup.ammo.exact(part).is_some() {
            spec.set(Field::Ammo, value.with(part));
        } else if has(&["blast", "radius"]) {
            spec.set(
                Field::Blast,
                value.with(part.replace(|c: char| c.is_alphabetic(), "")),
            );
        } else if has(&["stun", "betaubung"]) {
            weapon.damage_kind = DamageKind::Stun;
        } else if has(&["bruise", "prellung", "prellschaden"]) {
            weapon.damage_kind = DamageKind::Bruise;
        } else if part.parse::<Caliber>().is_ok() {
            spec.set(Field::Caliber, value.with(part));
            if has(&["ap"]) {
                spec.set(Field::Ammo, value.with("ap"));
            }
        } else {
            remarks.leave_out(part);
        }
    }
    // A shotgun's dice fall with the range by rule, which is all that its list says.
    if alternatives && weapon.kind != WeaponKind::Shotgun {
        remarks.add(Guess::FirstDamage {
            typed: excerpt(&value.text),
            taken: weapon.damage.to_string(),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damage_is_split_from_what_follows_it() {
        let cases = [
            ("2D6+1D3+1", "2d6+1d3+1", ""),
            ("3D6 AP", "3d6", " AP"),
            ("4d10AP", "4d10", "AP"),
            ("2W6 + 1 (9mm)", "2d6+1", " (9mm)"),
            ("2d6+1 9mm", "2d6+1", " 9mm"),
            ("4d6/3d6/2d6", "4d6", "/3d6/2d6"),
            ("1d6/2", "1d3", ""),
        ];
        for (text, dice, rest) in cases {
            let value = Value::new("", text);
            assert_eq!(damage(&value), Ok((dice.parse().unwrap(), rest)), "{text}");
        }
    }

    #[test]
    fn damage_is_never_cut_short() {
        for text in [
            "2d6+",
            "1d6x10",
            "200d6",
            "2d6+1,5",
            "3d6/2",
            "2d6*2",
            "2020-08-10",
            "0",
            "varies",
        ] {
            assert!(damage(&Value::new("", text)).is_err(), "{text}");
        }
    }
}
