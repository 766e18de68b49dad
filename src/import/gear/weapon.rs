//! Makes a weapon of its description.

use super::{
    Lookup,
    damage::{self, Damage},
    spec::{Field, Spec, Trait},
    terms, update,
};
use crate::{
    dice::Formula,
    import::{
        note::{Guess, Omission, Remarks, Skip},
        value::{self, BadValue, Expected, Value, excerpt},
    },
    rules::{
        DamageKind, Edge, Weapon, WeaponKind, names,
        street::Caliber,
        weapon::{MAX_ACCURACY, MAX_RANGE, MAX_ROUNDS, MAX_SEMI_AUTOMATIC_ROF},
    },
};
use itertools::Itertools;

/// In metres. A heavy weapon that reaches further is not thrown by hand.
const FARTHEST_THROW: i32 = 50;
const MAX_BLAST: i32 = 100;
const MAX_MIN_BODY: i32 = 40;

/// A weapon that the description gives in full. What it lacks is typical of its kind.
pub fn read(mut spec: Spec, lookup: &Lookup, remarks: &mut Remarks) -> Result<Weapon, Skip> {
    let name = spec.get(Field::Name).ok_or(Skip::NoName)?.name()?;
    let relative = lookup.weapons.relative(&name);
    let listed = lookup
        .weapons
        .exact(&name)
        .filter(|_| !spec.has(Field::Damage));
    if let Some(mut weapon) = listed.cloned() {
        return amend(&mut weapon, spec, lookup, remarks).map(|()| weapon);
    }
    spec.set_or_blank(Field::Damage);
    // Programs write 0 for a range that nobody has entered.
    if spec.text(Field::Range) == "0" {
        spec.take(Field::Range);
    }
    let damage = damage::read(spec.text(Field::Damage))
        .map(|it| it.dice)
        .unwrap_or_default();
    sort_ammunition(&mut spec, lookup);
    // Lists file hand grenades under heavy weapons.
    let range = spec
        .get(Field::Range)
        .and_then(|it| it.metres(0..=MAX_RANGE).ok());
    let is_hand_grenade = |kind: &WeaponKind| {
        *kind == WeaponKind::Heavy
            && terms::kind_in(&name) == Some(WeaponKind::Thrown)
            && range.is_none_or(|range| range <= FARTHEST_THROW)
    };
    let stated = stated_kind(&spec).filter(|kind| !is_hand_grenade(kind));
    let kind = stated.unwrap_or_else(|| {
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
    let states_blast = spec.has(Field::Blast);
    amend(&mut weapon, spec, lookup, remarks)?;
    let usual = relative
        .filter(|it| it.kind == kind)
        .and_then(|it| it.blast);
    if let Some(metres) = usual.filter(|_| !states_blast && weapon.blast.is_none()) {
        weapon.blast = usual;
        remarks.add(Guess::Blast {
            item: weapon.name.clone(),
            metres,
        });
    }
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
        weapon.odd_damage = None;
        match damage::read(&value.text) {
            Some(damage) => take_damage(weapon, &value, damage, &mut spec, lookup, remarks),
            None if value.looks_like_date() => return Err(value.bad(Expected::Damage).into()),
            // A flash or a gas has only its hazard.
            None if weapon.hazard.is_some() => remarks.leave_part(&value, &value.text),
            None => {
                let (item, text) = (weapon.name.clone(), excerpt(&value.text));
                (weapon.damage, weapon.odd_damage) = (Formula::default(), Some(text.clone()));
                remarks.add(Omission::OddDamage { item, text });
            }
        }
    }
    let field = |field| spec.get(field);
    let accuracy = |value: &Value| value.whole(-MAX_ACCURACY..=MAX_ACCURACY);
    update(
        &mut weapon.accuracy,
        remarks.number(field(Field::Accuracy), accuracy)?,
    );
    if weapon.is_ranged() {
        let shots = remarks.number(field(Field::Shots), |it| it.highest(0..=MAX_ROUNDS))?;
        update(&mut weapon.shots, shots);
        if let Some(rof) = field(Field::Rof)
            .map(|it| rof(it, remarks))
            .transpose()?
            .flatten()
        {
            weapon.set_rof(rof.max(1));
        }
    }
    if weapon.kind.is_gun() || weapon.kind == WeaponKind::Bow {
        update(
            &mut weapon.range,
            field(Field::Range).and_then(|it| range(it, remarks)),
        );
    }
    if weapon.kind.is_gun() {
        let caliber = field(Field::Caliber).and_then(|it| caliber(it, weapon.kind, remarks));
        update(&mut weapon.caliber, caliber.map(Some));
        update(
            &mut weapon.automatic,
            remarks.optional(field(Field::Automatic).map(Value::flag)),
        );
        weapon.automatic |= spec.is(Trait::Automatic);
        update(
            &mut weapon.clip,
            remarks.optional(field(Field::Clip).map(Value::flag)),
        );
    } else if let Some(value) = field(Field::Caliber).filter(|it| !terms::is_missile(&it.text)) {
        remarks.leave_part(value, &value.text);
    }
    if spec.is(Trait::Edged) || spec.is(Trait::Mono) {
        let seems_mono =
            weapon.edge == Some(Edge::Mono) || names::fold(&weapon.name).contains("mono");
        if seems_mono && !spec.is(Trait::Mono) {
            remarks.add(Guess::Mono {
                item: weapon.name.clone(),
            });
        }
        let is_mono = seems_mono || spec.is(Trait::Mono);
        weapon.edge = Some(if is_mono { Edge::Mono } else { Edge::Blade });
        if weapon.damage_kind == DamageKind::Bruise {
            weapon.damage_kind = DamageKind::Kill;
        }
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
    let is_count =
        |value: &Value| value::whole(&value.text).is_some() && !value.text.ends_with(['m', 'M']);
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
    // Foundry keeps other things in the calibre's place too, such as `B6` for a minimum BODY.
    if let Some(caliber) = spec.take(Field::Caliber) {
        let body = caliber.text.strip_prefix(['B', 'b']);
        match body.filter(|it| it.parse::<u8>().is_ok()) {
            Some(body) => spec.set(Field::MinBody, caliber.with(body)),
            None if !spec.has(Field::Ammo) && lookup.ammo.exact(&caliber.text).is_some() => {
                spec.set(Field::Ammo, caliber)
            }
            None => spec.set(Field::Caliber, caliber),
        }
    }
}

fn stated_kind(spec: &Spec) -> Option<WeaponKind> {
    let caption = || {
        spec.captions
            .iter()
            .find_map(|text| terms::kind_of_caption(text))
    };
    let of = |field| terms::kind(spec.text(field));
    let is_thrown = |kind: Option<WeaponKind>| {
        spec.is(Trait::Thrown) && kind.is_none_or(|kind| kind == WeaponKind::Heavy)
    };
    let kind = match of(Field::Kind).or(spec.is(Trait::Melee).then_some(WeaponKind::Melee)) {
        kind if is_thrown(kind) => WeaponKind::Thrown,
        kind => (kind.or_else(|| of(Field::Category)))
            .or_else(|| of(Field::Skill))
            .or_else(caption)?,
    };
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

/// Of several modes, as in `1/3/20` or `1-3-20`, the highest counts.
fn rof(value: &Value, remarks: &mut Remarks) -> Result<Option<i32>, BadValue> {
    let rate = value.text.replace(',', ".").parse::<f64>();
    // A heavy gun that fires every other round is listed as 1/2 or 0.5.
    if value.text == "1/2" || rate.is_ok_and(|rate| 0.0 < rate && rate < 1.0) {
        remarks.read_as(value, 1);
        return Ok(Some(1));
    }
    let mode = |text: &str| {
        text.trim()
            .parse::<u16>()
            .ok()
            .filter(|_| !text.starts_with('0'))
    };
    let modes: Option<Vec<_>> = value.text.split(['-', '–', ',']).map(mode).collect();
    let value = match modes.filter(|it| it.is_sorted() && it[0] <= 3) {
        Some(modes) => &value.with(modes.iter().join("/")),
        None => value,
    };
    remarks.number(Some(value), |it| it.highest(0..=MAX_ROUNDS))
}

fn range(value: &Value, remarks: &mut Remarks) -> Option<i32> {
    if value.metres(MAX_RANGE + 1..=i32::MAX).is_ok() {
        remarks.read_as(value, format!("{MAX_RANGE} m"));
        return Some(MAX_RANGE);
    }
    let range = remarks.number(Some(value), |it| it.metres(1..=MAX_RANGE));
    remarks.optional(range.transpose())
}

fn caliber(value: &Value, kind: WeaponKind, remarks: &mut Remarks) -> Option<Caliber> {
    let caliber = value.read(Expected::Caliber, |text| match kind {
        _ if value::words(&value.label).contains(&"mm".into()) && value::whole(text).is_some() => {
            format!("{text} mm").parse().ok()
        }
        WeaponKind::Shotgun => Caliber::of_shotgun(text).ok(),
        _ => text.parse().ok(),
    });
    let caliber = remarks.optional(Some(caliber))?;
    if !terms::is_one_size(&value.text) {
        remarks.read_as(value, caliber);
    }
    Some(caliber)
}

/// With what lists put after the dice: an edge, a kind of round, a calibre or a blast.
fn take_damage(
    weapon: &mut Weapon,
    value: &Value,
    damage: Damage,
    spec: &mut Spec,
    lookup: &Lookup,
    remarks: &mut Remarks,
) {
    // A shotgun's dice fall with the range by rule, so its list may say nothing new.
    let by_rule = [damage.dice.scale_dice(3, 4), damage.dice.scale_dice(1, 2)];
    let is_by_rule = weapon.kind == WeaponKind::Shotgun && damage.others == by_rule;
    if damage.is_doubtful || !damage.others.is_empty() && !is_by_rule {
        remarks.read_as(value, &damage.dice);
    }
    weapon.damage = damage.dice;
    let yes = || value.with("true");
    match damage.is_blade {
        true if weapon.kind.is_gun() => remarks.leave_part(value, "*"),
        true => spec.set(Field::Is(Trait::Edged), yes()),
        false => {}
    }
    let explodes = matches!(weapon.kind, WeaponKind::Thrown | WeaponKind::Heavy);
    let mut is_other_damage = false;
    for part in &damage.parts {
        // What follows further dice is said of those.
        is_other_damage |= damage::has_dice(part);
        let mut left = Vec::new();
        for word in part.split_whitespace() {
            match names::fold(word).as_str() {
                _ if !word.chars().all(char::is_alphabetic) => left.push(word),
                "ap" => spec.set(Field::Ammo, value.with("ap")),
                "mono" => spec.set(Field::Is(Trait::Mono), yes()),
                "stun" | "betaubung" => weapon.damage_kind = DamageKind::Stun,
                "bruise" | "prellung" | "prellschaden" => weapon.damage_kind = DamageKind::Bruise,
                _ => left.push(word),
            }
        }
        let left = left.join(" ");
        let field = match terms::radius(&left) {
            _ if left.is_empty() => continue,
            _ if is_other_damage => None,
            Some((metres, is_named)) if is_named || explodes => {
                Some((Field::Blast, metres.to_string()))
            }
            _ if left.chars().all(|c| c.is_alphabetic() || c == ' ') => lookup
                .ammo
                .exact(&left)
                .map(|_| (Field::Ammo, left.clone())),
            _ => terms::is_caliber(&left).then(|| (Field::Caliber, left.clone())),
        };
        match field {
            Some((field, text)) if !spec.has(field) => spec.set(field, value.with(text)),
            Some((field, text)) if names::same(spec.text(field), &text) => {}
            _ => remarks.leave_part(value, &left),
        }
    }
}
