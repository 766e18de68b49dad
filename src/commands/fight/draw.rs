//! Drawing the panel: its text, the controls of its present page, and those that everyone shares.

use super::{
    calls::{End, Map},
    controls::{self, end_fight, end_turn, more, moves, turn},
    page::Page,
};
use crate::{
    campaign::Fight,
    commands::{
        history::{Details, Undo},
        prelude::*,
        shared::calls::{PANEL, Save},
    },
    view::{Button, Call, Language},
};
use itertools::Itertools;

/// Marks the controls that are for whoever is up.
pub const OF_THE_TURN: &str = "up";

/// A shared message keeps one language, whoever presses it.
pub fn language(cx: &Context<'_>) -> Language {
    let own = cx
        .campaign
        .panels
        .get(&cx.caller.channel)
        .map(|panel| panel.language);
    cx.caller
        .language
        .under(own.unwrap_or_default())
        .under(cx.campaign.settings.language)
}

/// Makes the next panel the present one, and hands it the Undo and Details of a public reply.
pub fn renew(cx: &mut Context<'_>, message: &Message, changed: bool) {
    let language = language(cx).into();
    let panel = cx.campaign.panels.or_default(cx.caller.channel.clone());
    (panel.number, panel.language) = (cx.seq, language);
    if message.private {
        return;
    }
    let offers = |name| {
        message
            .buttons
            .iter()
            .map(|button| &button.call)
            .find(|call| call.name == name)
    };
    if changed {
        // After an undo, the button goes on to the command before it.
        panel.undo = Some(
            offers(Undo::NAME)
                .cloned()
                .unwrap_or(Call::new(Undo::NAME))
                .encode(),
        );
    }
    // The end of a turn leaves the working of its attack within reach.
    if offers(Details::NAME).is_some() && !(message.redundant && changed && panel.details.is_some())
    {
        panel.details = Some(cx.seq);
    }
}

pub fn panel(cx: &Context<'_>, page: Page) -> Result<Message, Refusal> {
    let fight = cx.fight()?;
    let state = cx
        .campaign
        .panels
        .get(&cx.caller.channel)
        .cloned()
        .unwrap_or_default();
    let mut message = view::panel::message(fight, &cx.campaign, cx.tables);
    let story = view::panel::story(&state.story);
    message.lines.insert(message.lines.len() - 1, story);
    let on_panel = |call: &mut Call| call.values.push((PANEL.into(), state.number.to_string()));
    let (menus, buttons) = match (fight.current, page) {
        (None, _) => (Vec::new(), vec![end_turn(fight).primary(), end_fight()]),
        (Some(who), Page::Turn) => turn(cx, fight, who),
        (Some(who), Page::Move) => match moves(cx, fight, who) {
            Some(menu) => (vec![menu], vec![controls::page(Page::Turn)]),
            None => turn(cx, fight, who),
        },
        (Some(who), Page::More) => more(cx, fight, who),
    };
    (message.menus, message.buttons) = (menus, buttons);
    let menus = message.menus.iter_mut().map(|menu| &mut menu.call);
    for call in menus.chain(message.buttons.iter_mut().map(|button| &mut button.call)) {
        on_panel(call);
        if call.name != End::NAME {
            call.values.push((OF_THE_TURN.into(), "1".into()));
        }
    }
    if page == Page::Turn {
        let undo = state
            .undo
            .as_deref()
            .map(|call| Button::new(t!("button-undo"), Call::decode(call)).spare());
        let mut shared = saves(cx, fight).chain(undo).collect_vec();
        shared
            .iter_mut()
            .for_each(|button| on_panel(&mut button.call));
        let is_placed = fight.members().any(|id| cx.campaign.place_of(id).is_some());
        message = message
            .buttons(is_placed.then(|| Map {}.button(t!("button-map"))))
            .buttons(state.details.map(|seq| Details::of_entry(seq).spare()))
            .buttons(shared);
    }
    Ok(Message {
        language: Some(language(cx)),
        ..message
    })
}

/// The first few saves that are owed, those of whoever is up first.
fn saves<'a>(cx: &'a Context<'_>, fight: &'a Fight) -> impl Iterator<Item = Button> + 'a {
    let owing = fight.ids().sorted_by_key(|&id| !cx.campaign.is_up(id));
    let owed = owing.flat_map(|id| {
        cx.campaign[id]
            .status
            .owed
            .iter()
            .map(move |owed| (id, owed.kind))
    });
    owed.unique().take(4).map(|(who, kind)| {
        let label = Text::join(": ", [view::save_name(kind), Text::from(&cx.campaign[who])]);
        Save::of(who, kind).button(label).primary()
    })
}
