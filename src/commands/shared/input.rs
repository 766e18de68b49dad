//! Reading what players type for a roll: real dice, modifiers and ranges.

use crate::{
    campaign::{
        CharacterId,
        scene::{Effort, Range, TypedHits},
    },
    commands::{Abort, Context, list, parse_integer, parse_keyword, refuse},
    dice::{self, Formula, Source},
    rules::{
        Cause, Coverage, Die, Fitting, Humanity, Label, Location, Tables, Term, TypedDice,
        damage::MAX_DAMAGE,
        effect::Tag,
        humanity::Loss,
        modifier::{MAX_AIM, MAX_MODIFIER},
        movement::LINE,
        names,
        time::Span,
        weapon::MAX_RANGE,
    },
    view::{self, Refusal, Sought, Text, t},
};
use itertools::Itertools;
use std::ops::RangeInclusive;

/// What the `roll` and `defense` options take.
pub const DIE: RangeInclusive<i32> = 1..=100;
/// What the `luck` option takes.
pub const LUCK: RangeInclusive<i32> = 0..=40;
const MOST_MODIFIERS: usize = 12;

/// A list of modifiers, sorted by how each applies.
#[derive(Debug, Default)]
pub struct Modifiers {
    pub terms: Vec<Term>,
    pub fittings: Vec<Fitting>,
    /// Rounds spent aiming.
    pub aim: i32,
}

fn may_type_dice(cx: &Context<'_>) -> Result<(), Refusal> {
    match cx.campaign.settings.typed_dice {
        TypedDice::Everyone => Ok(()),
        TypedDice::Gm => cx.require_gm_for(t!("typed-dice-gm-only")),
    }
}

/// The typed total of a check's die.
pub fn die(cx: &Context<'_>, typed: Option<i32>) -> Result<Option<i32>, Refusal> {
    let settings = &cx.campaign.settings;
    if let Some(total) = typed {
        may_type_dice(cx)?;
        if !cx.is_free() && !Die::can_show(total, settings) {
            refuse!(
                "die-impossible",
                total = total,
                dice = settings.dice.count()
            );
        }
    }
    Ok(typed)
}

/// The typed total of some d10 that do not explode.
pub fn plain_d10s(
    cx: &Context<'_>,
    typed: Option<i32>,
    count: i32,
) -> Result<Option<i32>, Refusal> {
    if let Some(total) = typed {
        may_type_dice(cx)?;
        if !cx.is_free() && !(count..=10 * count).contains(&total) {
            refuse!(
                "dice-impossible",
                typed = total,
                dice = Text::dice(Formula::dice(count.unsigned_abs(), 10)),
                min = count,
                max = 10 * count
            );
        }
    }
    Ok(typed)
}

/// The typed dice of how long something lasts, as the count of its unit.
pub fn duration(
    cx: &Context<'_>,
    typed: Option<i32>,
    span: Option<&Span>,
) -> Result<Option<i32>, Refusal> {
    let Some(sum) = typed else {
        return Ok(None);
    };
    may_type_dice(cx)?;
    let Some(span) = span.filter(|it| it.count().as_fixed().is_none()) else {
        refuse!("duration-no-die");
    };
    let dice = span.count();
    let (min, max) = span.pips().into_inner();
    let impossible = || {
        t!(
            "duration-impossible",
            typed = sum,
            dice = Text::dice(dice),
            min = min,
            max = max
        )
    };
    Ok(Some(
        span.with_dice(sum.unsigned_abs()).ok_or_else(impossible)?,
    ))
}

/// A weapon with odd damage takes its dice from `damage`, at each attack. Returns what is left of
/// that option for real dice.
pub fn odd_damage<'a>(
    cx: &mut Context<'_>,
    (who, slot): (CharacterId, usize),
    typed: Option<&'a str>,
) -> Result<Option<&'a str>, Abort> {
    let weapon = &cx.campaign[who].weapons[slot].weapon;
    let Some(odd) = &weapon.odd_damage else {
        return Ok(typed);
    };
    let Some(typed) = typed else {
        let odd = Text::numbers_of(&cx.campaign[who], odd, Text::raw("?"));
        refuse!(
            "damage-is-odd",
            weapon = Text::name(&weapon.name),
            odd = odd
        );
    };
    cx.campaign[who].weapons[slot].weapon.damage = typed.parse()?;
    cx.campaign[who].verify()?;
    Ok(None)
}

pub fn humanity(typed: &str) -> Result<Humanity, Refusal> {
    typed
        .parse()
        .map_err(|_| t!("humanity-malformed", typed = typed).into())
}

/// The Humanity that real dice have cost.
pub fn loss(cx: &Context<'_>, typed: &str, dice: &Loss) -> Result<Humanity, Refusal> {
    may_type_dice(cx)?;
    let (loss, range) = (humanity(typed)?, dice.range());
    if !cx.is_free() && !dice.can_be(loss) {
        refuse!(
            "dice-impossible",
            typed = loss,
            dice = Text::dice(dice),
            min = *range.start(),
            max = *range.end()
        );
    }
    Ok(loss)
}

/// What `N` real dice showed, as in `4 2`.
pub fn faces<const N: usize>(
    cx: &Context<'_>,
    typed: &str,
    range: RangeInclusive<i32>,
) -> Result<[i32; N], Refusal> {
    may_type_dice(cx)?;
    let face = |part| parse_integer(part).filter(|face| range.contains(face));
    let faces: Option<Vec<_>> = list(typed)
        .flat_map(str::split_whitespace)
        .map(face)
        .collect();
    let (min, max) = (*range.start(), *range.end());
    faces
        .and_then(|faces| faces.try_into().ok())
        .ok_or_else(|| t!("faces-impossible", count = N, min = min, max = max).into())
}

/// The defender's typed die, which is theirs or the GM's to give.
pub fn defense(
    cx: &Context<'_>,
    typed: Option<i32>,
    defender: CharacterId,
) -> Result<Option<i32>, Refusal> {
    if typed.is_some() && !cx.owns(defender) {
        cx.require_gm_for(t!("defense-not-yours"))?;
    }
    die(cx, typed)
}

/// For a roll that is no shot.
pub fn plain_effort(
    tables: &Tables,
    modifier: Option<&str>,
    luck: Option<i32>,
    waive: bool,
) -> Result<Effort, Refusal> {
    let modifiers = modifiers(tables, modifier)?;
    if modifiers.aim > 0 || !modifiers.fittings.is_empty() {
        refuse!("modifier-only-for-shots");
    }
    Ok(Effort::new(modifiers.terms, luck, waive))
}

/// Reads `ambush, smartgun, aiming 2, darkness -3, +1`.
pub fn modifiers(tables: &Tables, typed: Option<&str>) -> Result<Modifiers, Refusal> {
    let mut found = Modifiers::default();
    for (index, part) in typed
        .into_iter()
        .flat_map(list)
        .flat_map(signed_series)
        .enumerate()
    {
        let (label, number) = part
            .rsplit_once(' ')
            .map_or((part, None), |(label, last)| (label, parse_integer(last)));
        let term = if let Some(value) = parse_integer(part) {
            Cause::Modifier.term(value)
        } else if let Some(fitting) = parse_keyword(part) {
            found
                .fittings
                .extend(Some(fitting).filter(|fitting| !found.fittings.contains(fitting)));
            continue;
        } else if let Some(tag) = parse_keyword(part).filter(|tag| Tag::of_rolls().contains(tag)) {
            Term {
                label: Label::Tag(tag),
                value: 0,
            }
        } else if ["aim", "aiming", "zielen"]
            .contains(&names::fold(if number.is_some() { label } else { part }).as_str())
        {
            found.aim = aim_rounds(number.unwrap_or(1))?;
            continue;
        } else if let Some((label, value)) = labelled(part) {
            Term {
                label: Label::Named(names::tidy(label)?.into()),
                value,
            }
        } else {
            let known = names::find(part, &tables.modifiers)
                .map_err(|miss| view::miss(miss, Sought::Modifier))?;
            Term {
                label: Label::Named(known.name.as_str().into()),
                value: known.value,
            }
        };
        if term.value.unsigned_abs() > MAX_MODIFIER.unsigned_abs() || index >= MOST_MODIFIERS {
            refuse!(
                "modifier-too-much",
                most = MAX_MODIFIER,
                count = MOST_MODIFIERS
            );
        }
        // A circumstance applies once, however often it is named.
        if matches!(term.label, Label::Cause(_)) || !found.terms.contains(&term) {
            found.terms.push(term);
        }
    }
    Ok(found)
}

/// A number or dice. Notation beyond plain dice is rolled here, once.
pub fn amount(source: &mut dyn Source, typed: &str) -> Result<Formula, Abort> {
    let out_of_range = || t!("amount-out-of-range", most = MAX_DAMAGE).into();
    if let Ok(formula) = typed.parse::<Formula>() {
        return if (0..=MAX_DAMAGE).contains(&formula.max()) {
            Ok(formula)
        } else {
            Err(out_of_range())
        };
    }
    let parsed = dice::parse(typed, &|_| None)?;
    if parsed.label.is_some() || parsed.repeat != 1 {
        refuse!("amount-not-alone", typed = typed);
    }
    let rolls = parsed.roll(source)?;
    let fallen = rolls.first().and_then(Formula::fallen);
    fallen
        .filter(|total| (0..=MAX_DAMAGE).contains(&total.max()))
        .ok_or_else(out_of_range)
}

/// The `damage` and `location` of an attack that would roll `dice`.
pub fn typed_hits(
    cx: &mut Context<'_>,
    damage: Option<&str>,
    location: Option<&str>,
    dice: &[Formula],
) -> Result<TypedHits, Abort> {
    if damage.or(location).is_some() {
        may_type_dice(cx)?;
    }
    let damage: Vec<_> = damage
        .into_iter()
        .flat_map(series)
        .map(|part| amount(&mut cx.dice, part))
        .try_collect()?;
    let possible =
        |typed: &Formula, dice: &Formula| dice.min() <= typed.min() && typed.max() <= dice.max();
    if let Some(first) = dice.first().filter(|_| !cx.is_free())
        && let Some(typed) = damage
            .iter()
            .find(|typed| !dice.iter().any(|dice| possible(typed, dice)))
    {
        refuse!(
            "dice-impossible",
            typed = Text::dice(typed),
            dice = Text::dice(first),
            min = first.min(),
            max = first.max()
        );
    }
    Ok(TypedHits {
        damage,
        locations: locations(location)?,
        used: 0,
    })
}

fn signed(word: &str) -> Option<i32> {
    parse_integer(word).filter(|_| word.starts_with(['+', '-', '−', '–']))
}

/// Splits `+2 -3` into its numbers, and leaves anything else whole.
fn signed_series(part: &str) -> Vec<&str> {
    let words = part.split_whitespace().collect_vec();
    if words.iter().all(|word| signed(word).is_some()) {
        words
    } else {
        vec![part]
    }
}

/// Reads `darkness -2` or `-2 darkness`.
fn labelled(part: &str) -> Option<(&str, i32)> {
    let after = part
        .rsplit_once(' ')
        .and_then(|(label, number)| Some((label, signed(number)?)));
    let before = || {
        part.split_once(' ')
            .and_then(|(number, label)| Some((label, signed(number)?)))
    };
    after
        .or_else(before)
        .filter(|(label, _)| label.contains(char::is_alphabetic))
}

/// Splits on commas, and numbers on spaces too.
fn series(text: &str) -> Vec<&str> {
    if text
        .split_whitespace()
        .all(|word| word.bytes().all(|b| b.is_ascii_digit()))
    {
        text.split_whitespace().collect()
    } else {
        text.lines().flat_map(list).collect()
    }
}

pub fn aim_rounds(rounds: i32) -> Result<i32, Refusal> {
    if !(0..=MAX_AIM).contains(&rounds) {
        refuse!("aim-too-long", most = MAX_AIM);
    }
    Ok(rounds)
}

/// By name, or by the d10 that was rolled for it.
pub fn location(typed: &str) -> Result<Location, Refusal> {
    let rolled = parse_integer(typed)
        .filter(|face| (1..=10).contains(face))
        .map(Location::from_d10);
    let location = rolled
        .or_else(|| Location::parse(typed))
        .or_else(|| parse_keyword(typed));
    location.ok_or_else(|| t!("location-unknown", typed = typed).into())
}

pub fn locations(typed: Option<&str>) -> Result<Vec<Location>, Refusal> {
    typed.into_iter().flat_map(series).map(location).collect()
}

pub fn coverage(typed: Option<&str>) -> Result<Option<Coverage>, Refusal> {
    typed
        .map(Coverage::parse)
        .transpose()
        .map_err(|part| t!("coverage-unknown", typed = part).into())
}

/// Whole metres, from `20`, `12.5 m` or `12,5m`. A part of a metre counts as one.
pub fn metres(typed: &str) -> Option<i32> {
    let unit = typed.trim_start_matches(|c: char| !c.is_alphabetic());
    let number = typed.strip_suffix(unit)?.trim();
    let (whole, part) = number.split_once(['.', ',']).unwrap_or((number, ""));
    // Three digits after the mark are thousands to some and thousandths to others.
    let is_plain = part.len() < 3 && part.bytes().all(|b| b.is_ascii_digit());
    let is_metres =
        ["", "m", "meter", "meters", "metre", "metres"].contains(&names::fold(unit).as_str());
    let metres = i32::from(whole.parse::<u16>().ok()?) + i32::from(part.bytes().any(|b| b != b'0'));
    (is_plain && is_metres && metres <= 2 * MAX_RANGE).then_some(metres)
}

/// A place on the line, from `30`, `-4` or `30 m`.
pub fn place(typed: &str) -> Option<i32> {
    let typed = typed.trim();
    let behind = typed
        .strip_prefix(['-', '−', '–'])
        .map(|rest| metres(rest).map(|metres| -metres));
    parse_integer(typed)
        .or_else(|| behind.unwrap_or_else(|| metres(typed)))
        .filter(|at| LINE.contains(at))
}

pub fn range(typed: &str) -> Result<Range, Refusal> {
    let range = metres(typed)
        .map(Range::Metres)
        .or_else(|| parse_keyword(typed).map(Range::Band));
    range.ok_or_else(|| t!("range-unknown", typed = typed).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn metres_are_read_as_people_type_them() {
        let read = ["20", "20m", "20 Meter", "12.5 m", "12,0", "0"].map(metres);
        assert_eq!(read, [20, 20, 20, 13, 12, 0].map(Some));
        assert_eq!(
            ["20 ft", "1.000", "-3", "close", "99999"].map(metres),
            [None; 5]
        );
    }

    #[test]
    fn locations_go_by_name_or_die() {
        use Location::*;
        assert_eq!(
            locations(Some("Left Arm, kopf, 3")).unwrap(),
            [LeftArm, Head, Torso]
        );
        assert_eq!(locations(Some("1 10")).unwrap(), [Head, LeftLeg]);
        assert!(locations(Some("11")).is_err());
    }
}
