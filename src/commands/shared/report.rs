//! The buttons that the events of a scene call for.

use super::calls::{DURING, Leave, Next, Reload, Save, Show, turn_of};
use crate::{
    campaign::{
        Campaign, CharacterId,
        scene::{Event, Impossible},
    },
    commands::{Via, prelude::*},
    rules::Die,
    view::Button,
};
use itertools::Itertools;

/// Adds the buttons for saves that are owed and for a victim's card, and pings whoever owes.
pub fn offer(cx: &Context<'_>, message: Message, events: &[Event]) -> Message {
    let campaign = &cx.campaign;
    let owed = events.iter().filter_map(|event| match event {
        Event::SaveOwed(who, kind) => Some((*who, *kind)),
        _ => None,
    });
    let owed = owed
        .unique()
        .filter(|(who, _)| !campaign[*who].status.owed.is_empty())
        .collect_vec();
    let one_person = owed.iter().map(|(who, _)| who).all_equal();
    let saves = owed.iter().map(|&(who, kind)| {
        let label = Text::join(
            ": ",
            [
                view::save_name(kind),
                (!one_person).then_some(&campaign[who]).into(),
            ],
        );
        Save::of(who, kind).button(label).primary()
    });
    let victims = events
        .iter()
        .filter_map(Event::struck)
        .map(|struck| struck.target)
        .filter(|&id| !id.is_stand_in() && !campaign[id].is_thing());
    let card = victims.unique().exactly_one().ok().map(|id| {
        Show {
            name: Some(Known(id)),
        }
        .button(t!("button-card"))
    });
    let ping = owed
        .iter()
        .filter_map(|&(who, _)| campaign[who].owner.clone())
        .filter(|owner| *owner != cx.caller.user);
    message
        .buttons(saves.chain(card).map(Button::spare))
        .ping(ping)
}

/// The reply to something that `who` did, with the button that ends their turn.
pub fn action(
    cx: &mut Context<'_>,
    who: CharacterId,
    message: Message,
    events: &[Event],
) -> Handled {
    tally(cx, who, events);
    Ok(offer(cx, message, events)
        .buttons(next_button(cx, who))
        .into())
}

/// Counts the dice that players rolled openly for their own characters. An NPC's would give
/// its numbers away. Notes the skills too, for the next recap.
pub fn tally(cx: &mut Context<'_>, who: CharacterId, events: &[Event]) {
    cx.rolled.extend(events.iter().flat_map(Event::skills));
    let own = !who.is_stand_in() && cx.campaign[who].owner.as_ref() == Some(&cx.caller.user);
    let dice: Vec<&Die> = events
        .iter()
        .filter_map(|event| event.die_of(who))
        .filter(|die| !die.faces.is_empty())
        .collect();
    for die in dice.into_iter().filter(|_| own) {
        cx.campaign
            .players
            .or_default(cx.caller.user.clone())
            .tally
            .count_check(die);
    }
}

/// The button that ends someone's turn, if it is theirs.
pub fn next_button(cx: &Context<'_>, who: CharacterId) -> Option<Button> {
    let fight = cx
        .campaign
        .fights
        .get(&cx.caller.channel)
        .filter(|fight| fight.get(who).is_some() && cx.campaign.is_up(who))?;
    Some(Next::after(fight, false).button(t!("button-next")).spare())
}

/// A button that repeats an attack. In a fight it does so in this turn only.
pub fn again(cx: &Context<'_>, mut button: Button) -> Button {
    let turn = cx.fight().map(turn_of).ok();
    button
        .call
        .values
        .extend(turn.map(|turn| (DURING.into(), turn)));
    button.spare()
}

/// Those of a list who can act. Someone who is named alone is left for the rules to refuse, and
/// no button acts out of turn.
pub fn able(cx: &Context<'_>, actors: &[impl Access]) -> Result<Vec<CharacterId>, Abort> {
    let mut able = ids(actors);
    if able.iter().any(|&id| !cx.campaign[id].is_out()) {
        able.retain(|&id| !cx.campaign[id].is_out());
    }
    let is_early =
        |&id: &CharacterId| cx.campaign.fight_of(id).is_some() && !cx.campaign.may_move(id);
    match able.iter().copied().find(is_early) {
        Some(id) if cx.via == Via::Press && cx.call.sealed.is_none() => {
            refuse!("press-out-of-turn", name = &cx.campaign[id])
        }
        _ => Ok(able),
    }
}

/// Words an impossible action, with a button where one press mends it.
pub fn refusal(why: Impossible, campaign: &Campaign) -> Refusal {
    let remedy = match &why {
        Impossible::Empty { who, weapon } | Impossible::TooFewRounds { who, weapon, .. }
            if !who.is_stand_in() =>
        {
            Some(
                Reload {
                    item: Some(weapon.clone()),
                    character: Actor(*who),
                }
                .button(t!("button-reload")),
            )
        }
        Impossible::InAnotherFight(who) => {
            let leave = Leave {
                character: vec![Unit(*who)],
            };
            Some(leave.button(t!("button-leave-other-fight", name = &campaign[*who])))
        }
        _ => None,
    };
    remedy
        .into_iter()
        .fold(view::impossible(why, campaign), Refusal::button)
}
