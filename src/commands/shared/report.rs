//! The reply to a scene, with the buttons that its events call for.

use super::calls::{Next, Reload, Save, Show};
use crate::{
    campaign::{
        Campaign, CharacterId,
        scene::{Event, Impossible},
    },
    commands::prelude::*,
    rules::Die,
    view::Button,
};
use itertools::Itertools;

pub fn scene(cx: &Context<'_>, title: Text, events: &[Event]) -> Message {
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
        Save {
            kind,
            character: Some(reference(who)),
            roll: None,
        }
        .button(label)
        .primary()
    });
    let victims = events
        .iter()
        .filter_map(Event::struck)
        .map(|struck| struck.target)
        .filter(|id| !id.is_stand_in());
    let card = victims.unique().exactly_one().ok().map(|id| {
        Show {
            name: Some(reference(id)),
        }
        .button(t!("button-card"))
    });
    let ping = owed
        .iter()
        .find_map(|&(who, _)| campaign[who].owner.clone())
        .filter(|owner| *owner != cx.caller.user);
    // Calculators leave no trace; what happens to real people is logged even if it changes nothing.
    let is_real = events.iter().any(|event| !event.is_calculation());
    let message = Message {
        log: is_real.then(|| title.clone()),
        ..Message::new(title)
    };
    message
        .lines(view::narrate(events, campaign))
        .buttons(saves)
        .buttons(card)
        .ping(ping)
}

/// Counts the dice that players rolled openly for their own characters. An NPC's would give
/// its numbers away.
pub fn tally(cx: &mut Context<'_>, who: CharacterId, events: &[Event]) {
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

/// Remembers an attack, for the defaults of the next. `weapon` is None for bare hands.
pub fn remember(cx: &mut Context<'_>, who: CharacterId, weapon: Option<usize>, melee: bool) {
    let name = weapon.map(|slot| cx.campaign[who].weapons[slot].weapon.name.clone());
    let carried = cx.campaign[who]
        .weapons
        .iter()
        .map(|carried| carried.weapon.name.clone())
        .collect_vec();
    let last = cx.campaign.last_used.or_default(who);
    last.melee = melee;
    last.weapons
        .retain(|used| carried.contains(used) && Some(used) != name.as_ref());
    last.weapons.splice(..0, name);
}

/// The button that ends someone's turn, if it is theirs.
pub fn next_button(cx: &Context<'_>, who: CharacterId) -> Option<Button> {
    let fight = cx
        .campaign
        .fights
        .get(&cx.caller.channel)
        .filter(|fight| fight.current == Some(who))?;
    Some(Next::after(fight, false).button(t!("button-next")))
}

/// Words an impossible action, with a button where one press mends it.
pub fn refusal(why: Impossible, campaign: &Campaign) -> Refusal {
    let reload = match &why {
        Impossible::Empty { who, weapon } | Impossible::TooFewRounds { who, weapon, .. }
            if !who.is_stand_in() =>
        {
            Some(
                Reload {
                    item: Some(weapon.clone()),
                    character: Some(reference(*who)),
                }
                .button(t!("button-reload")),
            )
        }
        _ => None,
    };
    reload
        .into_iter()
        .fold(view::impossible(why, campaign), Refusal::button)
}
