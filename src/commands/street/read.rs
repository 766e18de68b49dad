//! Reading the options that several of the street's commands have.

use crate::{
    commands::prelude::*,
    rules::{
        Tables,
        names::{self, BadName},
        street::{
            Class, Classification, Credential, Endorsement, Eurobucks, Gun, GunType, License,
        },
    },
    view::street::gun_type::lacking,
};
use std::ops::RangeInclusive;

pub const TYPES: RangeInclusive<i32> = 1..=6;

/// The one named or else the usual one, where other options decide what the caller must be allowed.
pub fn allowed<A: Access>(cx: &Context<'_>, named: Option<Known>) -> Result<A, Refusal> {
    named.map_or_else(|| A::usual(cx), |Known(id)| A::check(cx, id))
}

pub fn gun_type(number: i32) -> Option<GunType> {
    u8::try_from(number).ok()?.try_into().ok()
}

/// The licence, the endorsement or both that some options name.
pub fn credentials(
    class: Option<Class>,
    number: Option<i32>,
    endorsement: Option<Endorsement>,
) -> Result<Vec<Credential>, Refusal> {
    let license = match (class, number.and_then(gun_type)) {
        (Some(class), Some(gun_type)) => Some(License { class, gun_type }.into()),
        (None, None) if endorsement.is_some() => None,
        _ => refuse!("license-needs-class-and-type"),
    };
    Ok(license
        .into_iter()
        .chain(endorsement.map(Into::into))
        .collect())
}

/// The type of a gun that options describe, or the option that is needed to tell.
pub fn classify<'a>(gun: &Gun<'_>, tables: &'a Tables) -> Result<Classification<'a>, Refusal> {
    let found = tables.street.gun_types.classify(gun);
    found.map_err(|figure| lacking(figure, gun.row()))
}

/// An option that holds a price, which may be nothing but not less.
pub fn price(typed: Option<&str>) -> Result<Option<Eurobucks>, Refusal> {
    match typed.map(str::parse).transpose()? {
        Some(price) if price < Eurobucks::ZERO => refuse!("money-negative-price"),
        price => Ok(price),
    }
}

/// An option that holds a few words to be kept, such as a note.
pub fn phrase(option: &'static str, typed: Option<&str>) -> Result<Option<String>, Refusal> {
    typed.map(names::tidy).transpose().map_err(|error| {
        Refusal::from(match error {
            BadName::Empty => t!("street-needs-words", option = Text::code(option)),
            BadName::TooLong => t!(
                "option-too-long",
                option = Text::code(option),
                most = names::MAX_LENGTH
            ),
        })
    })
}
