//! After a typed roll hits, the player may roll the damage for real too. Nothing is saved until
//! they choose; then the attack runs again on the same seed, so that it comes out the same.

use crate::{
    campaign::{
        Campaign,
        scene::{Event, hits_in},
    },
    commands::{Outcome, Via, prelude::*},
    dice::Formula,
    view::{Button, Call, Sealed, Source},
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

/// Tells the rolls to hit alone, and puts the campaign back as it was, but for whom that has shown.
pub fn offer_dice(
    cx: &mut Context<'_>,
    mut before: Campaign,
    events: &[Event],
    dice: &Formula,
    call: &Call,
) -> Outcome {
    let hits = hits_in(events);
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
    let message = view::combat::real_dice(events, dice, &cx.campaign)
        .button(resume(t!("button-enter-dice"), true).primary())
        .button(resume(t!("button-roll-for-me"), false));
    before.reveal_those_seen_in(&cx.campaign);
    cx.campaign = before;
    message.into()
}

/// The form, if its button was just pressed.
pub fn dice_form(cx: &Context<'_>) -> Option<Outcome> {
    let asked =
        matches!(cx.call.sealed, Some(Sealed::Resume { ask: true, .. })) && cx.via == Via::Press;
    asked.then(|| view::combat::real_dice_form(cx.call).into())
}

/// The finished attack takes the place of the question.
pub fn conclude(cx: &Context<'_>, message: Message, events: &[Event]) -> Outcome {
    let Some(Sealed::Resume { hits, .. }) = cx.call.sealed else {
        return message.into();
    };
    let changed = (hits != hits_in(events)).then(|| t!("real-dice-changed"));
    message.line(changed).source(Source::Replace).into()
}
