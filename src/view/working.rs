//! Checks and saves, term by term, so that a player can follow every number.

use super::{Text, t};
use crate::{
    campaign::Character,
    rules::{
        Check, CheckDice, DamageModel, Die, Keyword, Label, SaveKind, Settings, Term, Wound,
        check::{self, Effective},
        host::Site,
        save::SaveRoll,
    },
};

impl From<Wound> for Text {
    fn from(wound: Wound) -> Self {
        match wound {
            Wound::Mortal(level) => t!("wound-mortal", level = i32::from(level)),
            other => Self::key(format!("wound-{}", other.code())),
        }
    }
}

impl From<Site> for Text {
    fn from(site: Site) -> Self {
        match site.location() {
            Some(limb) => limb.into(),
            None if site.host.comes_in_pairs() => {
                Self::join(" ", [site.host.into(), bracketed(site.side)])
            }
            None => site.host.into(),
        }
    }
}

/// `REF 6 (8, Serious -2)`, or just `REF 8`.
pub fn stat(stat: &Effective) -> Text {
    let loss = |label: Text, amount: i32| {
        (amount != 0).then(|| Text::join(" ", [label, Text::signed(-amount)]))
    };
    let effects = stat
        .effects
        .iter()
        .map(|effect| loss(label(&effect.label), -effect.value));
    let reasons = [
        loss(t!("reason-armor"), stat.armor),
        loss(t!("reason-humanity"), stat.humanity),
        stat.wound
            .and_then(|(wound, amount)| loss(wound.into(), amount)),
    ];
    let why = (stat.value != stat.sheet || !stat.effects.is_empty()).then(|| {
        bracketed(Text::list([
            stat.sheet.into(),
            Text::list(effects.chain(reasons)),
        ]))
    });
    Text::join(" ", [stat.stat.into(), stat.value.into(), Text::from(why)])
}

pub fn bracketed(text: impl Into<Text>) -> Text {
    Text::join("", [Text::raw("("), text.into(), Text::raw(")")])
}

/// `3d6 [4, 5, 2]`.
pub fn faces(dice: impl std::fmt::Display, faces: &[u8]) -> Text {
    Text::Dice(format!("{dice} {faces:?}"))
}

fn d10s(count: i32, shown: &[u8], total: i32) -> Text {
    let dice = if count == CheckDice::D10.count() {
        "d10"
    } else {
        "2d10"
    };
    match shown {
        [] => t!("die-typed", dice = Text::dice(dice), total = total),
        _ => faces(dice, shown),
    }
}

pub fn die(die: &Die, settings: &Settings) -> Text {
    d10s(settings.dice.count(), &die.faces, die.total)
}

pub fn label(label: &Label) -> Text {
    match label {
        Label::Stat(effective) => effective.stat.into(),
        Label::Skill(name) | Label::Named(name) => Text::name(name),
        Label::Cause(cause) => (*cause).into(),
        Label::Fitting(fitting) => (*fitting).into(),
        Label::Inflicted(kind) => (*kind).into(),
        Label::Declared(kind) => (*kind).into(),
        Label::Tag(tag) => (*tag).into(),
        Label::Fails(cause) => t!("check-fails", cause = self::label(cause)),
    }
}

/// A term without its sign, after whether it is taken off.
fn term(term: &Term) -> (bool, Text) {
    let text = match &term.label {
        Label::Stat(effective) => stat(effective),
        fails @ Label::Fails(_) => label(fails),
        other => Text::join(" ", [label(other), term.value.abs().into()]),
    };
    (term.value < 0, text)
}

/// Adds up parts, each with whether it is taken off.
pub fn sum(parts: impl IntoIterator<Item = (bool, Text)>) -> Text {
    let signed = parts.into_iter().enumerate().flat_map(|(index, part)| {
        let sign = match part.0 {
            true => Some(Text::raw("-")),
            false => (index > 0).then_some(Text::raw("+")),
        };
        sign.into_iter().chain([part.1])
    });
    Text::join(" ", signed)
}

pub fn terms(terms: &[Term]) -> Text {
    sum(terms.iter().map(term))
}

/// `REF 8 + Handgun 6 + d10 [7] + smartgun 2 = 23`. Of an NPC, players get the total alone.
pub fn check(check: &Check, roller: &Character, settings: &Settings) -> Text {
    let own = check
        .terms
        .iter()
        .take_while(|t| matches!(t.label, Label::Stat(_) | Label::Skill(_)))
        .count();
    let mut parts: Vec<_> = check.terms.iter().map(term).collect();
    parts.insert(
        own.max(1).min(parts.len()),
        (false, die(&check.die, settings)),
    );
    let total = Text::bold(check.total());
    let full = Text::join(" = ", [sum(parts), total.clone()]);
    Text::numbers_of(
        roller,
        full,
        t!(
            "total-only",
            total = total,
            typed = check.die.faces.is_empty()
        ),
    )
}

/// `d10 [4] against 7 (BODY 8, wounds -1)`.
pub fn save(roll: &SaveRoll) -> Text {
    let save = &roll.save;
    let dice = d10s(save.model.save_dice(), &roll.faces, roll.total);
    let body = save.terms.iter().map(term);
    let part = |value: i32, label: Text| {
        (value != 0).then(|| (value < 0, Text::join(" ", [label, value.abs().into()])))
    };
    let modifiers = |penalty| {
        [
            part(save.modifier, t!("cause-wounds")),
            part(penalty, t!("reason-jolt")),
        ]
        .into_iter()
        .flatten()
    };
    let (rolled, limit) = match save.model {
        DamageModel::Book => (
            dice,
            total(body.chain(modifiers(-save.penalty)), save.number()),
        ),
        DamageModel::KillBruise => {
            let rolled = std::iter::once((false, dice)).chain(modifiers(save.penalty));
            (
                total(rolled, roll.total + save.modifier + save.penalty),
                total(body, check::sum(&save.terms)),
            )
        }
    };
    t!("save-working", rolled = rolled, limit = limit)
}

/// `d10 [4] against BODY 8 + Nasal Filters 4 = 12`.
pub fn resistance(terms: &[Term], number: i32, d10: i32) -> Text {
    let (rolled, limit) = (
        Text::Dice(format!("d10 [{d10}]")),
        total(terms.iter().map(term), number),
    );
    t!("save-working", rolled = rolled, limit = limit)
}

/// `Stun save`.
pub fn save_name(kind: SaveKind) -> Text {
    Text::key(format!("save-name-{}", kind.code()))
}

/// The whole line of a save.
pub fn saved(who: &Character, save: Text, working: Text, passed: bool) -> Text {
    let result = Text::bold(match passed {
        true => t!("save-passed"),
        false => t!("save-failed"),
    });
    t!(
        "event-save",
        name = who,
        save = save,
        result = Text::join(" · ", [working, result])
    )
}

/// A sum with its result, unless it has only one part.
fn total(parts: impl Iterator<Item = (bool, Text)>, result: i32) -> Text {
    let parts: Vec<_> = parts.collect();
    let result = (parts.len() > 1).then_some(result);
    Text::join(" = ", [sum(parts), result.into()])
}
