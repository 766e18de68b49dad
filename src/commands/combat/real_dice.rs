//! After a typed roll hits, the player may roll the damage for real too. Nothing is saved until
//! they choose; then the attack runs again on the same seed, so that it comes out the same.

use crate::{
    campaign::{Campaign, scene::Event},
    commands::{Outcome, Via, prelude::*},
    dice::Formula,
    view::{Button, Call, Field, Form, Sealed, Source},
};

fn resumed(cx: &Context<'_>) -> bool {
    matches!(cx.call.sealed, Some(Sealed::Resume { .. }))
}

/// Whether to stop at the hit and ask.
pub fn should_offer_dice(
    cx: &Context<'_>,
    roll: Option<i32>,
    damage: Option<&str>,
    events: &[Event],
) -> bool {
    let fumbled = events
        .iter()
        .any(|event| matches!(event, Event::Fumble { .. }));
    roll.is_some()
        && damage.is_none()
        && hits_in(events) > 0
        && !fumbled
        && !cx.caller.scripted
        && !resumed(cx)
}

/// Tells the rolls to hit alone, and puts the campaign back as it was.
pub fn offer_dice(
    cx: &mut Context<'_>,
    before: Campaign,
    events: &[Event],
    dice: &Formula,
    call: &Call,
) -> Outcome {
    let rolls: Vec<_> = events
        .iter()
        .filter(|event| matches!(event, Event::Attack(_) | Event::Contest(_)))
        .cloned()
        .collect();
    let hits = hits_in(events);
    let attacker = events.iter().find_map(|event| event.struck()?.attacker);
    let resume = |label, ask| {
        Button::new(
            label,
            call.clone().seal(Sealed::Resume {
                seed: cx.dice.seed,
                ask,
                hits,
            }),
        )
    };
    let message = Message::new(t!(
        "real-dice-title",
        name = attacker.map(|id| &cx.campaign[id]),
        hits = hits
    ))
    .lines(view::narrate(&rolls, &cx.campaign))
    .line(t!("real-dice-ask", hits = hits, dice = Text::dice(dice)))
    .button(resume(t!("button-enter-dice"), true).primary())
    .button(resume(t!("button-roll-for-me"), false));
    cx.campaign = before;
    message.tone(Tone::Good).into()
}

/// The form, if its button was just pressed.
pub fn dice_form(cx: &Context<'_>) -> Option<Outcome> {
    let asked =
        matches!(cx.call.sealed, Some(Sealed::Resume { ask: true, .. })) && cx.via == Via::Press;
    let fields = [
        Field::new(
            "location",
            t!("real-dice-locations"),
            t!("real-dice-locations-hint"),
        ),
        Field::new(
            "damage",
            t!("real-dice-damage"),
            t!("real-dice-damage-hint"),
        ),
    ];
    let open = fields
        .into_iter()
        .filter(|field| cx.call.get(field.option).is_none());
    asked.then(|| {
        Form {
            title: t!("real-dice-form"),
            fields: open.collect(),
        }
        .into()
    })
}

/// The finished attack takes the place of the question.
pub fn conclude(cx: &Context<'_>, message: Message, events: &[Event]) -> Outcome {
    let Some(Sealed::Resume { hits, .. }) = cx.call.sealed else {
        return message.into();
    };
    let changed = (hits != hits_in(events)).then(|| t!("real-dice-changed"));
    message.line(changed).source(Source::Replace).into()
}

fn hits_in(events: &[Event]) -> usize {
    let struck = events.iter().filter_map(Event::struck);
    struck
        .filter(|struck| struck.attacker.is_some())
        .map(|struck| struck.hits.len())
        .sum()
}
