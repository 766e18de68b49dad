//! The figures of vehicles, decks and programs.

use super::{Text, t};
use crate::rules::{
    Gear,
    net::{Deck, Program},
    vehicle::Vehicle,
};

/// None for any other gear.
pub fn figures(gear: &Gear) -> Option<Text> {
    match (&gear.vehicle, gear.deck, &gear.program) {
        (Some(it), ..) => Some(Text::list([
            t!("rig-structure", sp = it.sp, sdp = it.sdp),
            vehicle(it),
        ])),
        (_, Some(it), _) => Some(deck(it)),
        (.., Some(it)) => Some(Text::list([program(it), t!("rig-mu", mu = gear.mu)])),
        _ => (gear.mu > 0).then(|| t!("rig-mu", mu = gear.mu)),
    }
}

pub fn vehicle(it: &Vehicle) -> Text {
    t!(
        "rig-vehicle",
        top = it.top,
        gain = it.gain,
        brake = it.brake,
        handling = Text::signed(it.handling),
        seats = it.seats
    )
}

pub fn deck(deck: Deck) -> Text {
    let figure = |value: i32| match deck.add_on {
        true => (value != 0).then(|| Text::signed(value)),
        false => Some(value.into()),
    };
    Text::list([
        figure(deck.speed).map(|speed| t!("rig-speed", speed = speed)),
        figure(deck.wall).map(|wall| t!("rig-wall", wall = wall)),
        figure(deck.memory).map(|mu| t!("rig-mu", mu = mu)),
        (deck.reflexes != 0).then(|| t!("rig-reflexes", change = Text::signed(deck.reflexes))),
        deck.immune.then(|| t!("rig-immune")),
        deck.disabled.then(|| t!("rig-disabled")),
    ])
}

pub fn program(it: &Program) -> Text {
    Text::list([
        it.class.into(),
        t!("rig-strength", strength = it.strength),
        Text::join(
            " ",
            [Text::from(it.does), it.dice.as_ref().map(Text::dice).into()],
        ),
        Text::join("/", it.controls.iter().copied()),
    ])
}
