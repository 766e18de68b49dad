//! The one live panel of a fight: when a new one is posted, and what becomes of a press on an old
//! one. Its controls are ordinary calls that also carry the panel's number.

use super::{
    draw::{self, OF_THE_TURN},
    page::Page,
};
use crate::{
    campaign::Campaign,
    commands::{
        prelude::*,
        shared::calls::{DURING, PANEL, turn_of},
    },
    view::{Language, Panel, Source},
};

/// Looks at a press before its handler does. On a stale panel, the answer is the present one.
pub fn intercept(cx: &Context<'_>) -> Result<Option<Message>, Abort> {
    if let Some(turn) = cx.call.get(DURING)
        && cx.fight().map(turn_of).ok().as_deref() != Some(turn)
    {
        refuse!("turn-is-over");
    }
    let Some(pressed) = cx.call.get(PANEL) else {
        return Ok(None);
    };
    let fight = cx.fight().map_err(|_| t!("panel-fight-over"))?;
    let present = cx.campaign.panels.get(&cx.caller.channel);
    if present.is_none_or(|panel| pressed.parse() != Ok(panel.number)) {
        let panel = draw::panel(cx, Page::Turn)?;
        return Ok(Some(Message {
            language: None,
            ..panel.lead(t!("panel-stale")).private()
        }));
    }
    match fight.current.filter(|_| cx.call.get(OF_THE_TURN).is_some()) {
        Some(up) if !cx.owns(up) => refuse!(
            "panel-not-your-turn",
            name = view::panel::name(up, &cx.campaign)
        ),
        _ => Ok(None),
    }
}

/// Ends the turn of anyone who was taken out of a fight in the middle of it. An undo or a redo has
/// to restore what was, and a private reply cannot tell another channel what that sets off.
pub fn pass_empty_turns(cx: &mut Context<'_>, before: &Campaign, message: &mut Message) {
    if cx.store_action.is_some() {
        return;
    }
    let mut events = Vec::new();
    for (channel, fight) in cx.campaign.fights.clone().iter() {
        let was_up = before.fights.get(channel).and_then(|old| old.current);
        let is_empty = fight.current.is_none() && was_up.is_some_and(|id| fight.get(id).is_none());
        if is_empty && (!message.private || *channel == cx.caller.channel) {
            events.extend(cx.play(|scene| scene.next_turn(channel, false)).1);
        }
    }
    *message = view::tracker::announce(std::mem::take(message), &events, &cx.campaign);
}

/// Keeps a turn of several parts to one message. Each part is told within the panel, which this
/// returns true for, and the reply that ends the turn has them all.
fn tell_within(
    cx: &mut Context<'_>,
    before: &Campaign,
    message: &mut Message,
) -> Result<bool, Refusal> {
    let channel = &cx.caller.channel;
    let [old, new] = [before, &cx.campaign].map(|it| it.fights.get(channel).map(turn_of));
    if message.part_of_turn && cx.call.get(PANEL).is_some() && old == new {
        let number = cx.campaign.panels.or_default(channel.clone()).number;
        draw::renew(cx, message, true);
        // It stays the message that it was, which is known by its number.
        let panel = cx.campaign.panels.or_default(channel.clone());
        panel.number = number;
        panel.story.push(view::panel::part(message));
        let Message {
            data, log, pings, ..
        } = std::mem::take(message);
        *message = Message {
            data,
            log,
            pings,
            ..draw::panel(cx, Page::Turn)?.source(Source::Replace)
        };
        return Ok(true);
    } else if cx
        .campaign
        .panels
        .get(channel)
        .is_none_or(|panel| panel.story.is_empty())
    {
        return Ok(false);
    }
    let story = &mut cx.campaign.panels.or_default(channel.clone()).story;
    if old != new {
        let (parts, up) = (
            std::mem::take(story),
            before.fights.get(channel).and_then(|fight| fight.current),
        );
        if let Some(who) = up.filter(|_| cx.store_action.is_none() && !message.private) {
            *message = view::panel::whole_turn(&before[who], &parts, std::mem::take(message));
        }
    } else if cx.store_action.is_some() && before.runs != cx.campaign.runs {
        story.pop();
    }
    Ok(false)
}

/// Has a new panel follow a reply that would bury the old one, or that makes it untrue.
pub fn follow(cx: &mut Context<'_>, before: &Campaign, message: &mut Message) -> Result<(), Abort> {
    let channel = &cx.caller.channel;
    let pressed = cx.call.get(PANEL).is_some();
    if tell_within(cx, before, message)? {
        return Ok(());
    }
    if pressed && !message.private {
        if message.source == Source::Replace {
            return Ok(());
        }
        (message.source, message.language) = (Source::Panel, Some(draw::language(cx)));
    }
    // The panels of other channels cannot be reached from here, so they go stale.
    for (other, ..) in before.fights.differences(&cx.campaign.fights.clone()) {
        if let Some(panel) = cx
            .campaign
            .panels
            .get_mut(other)
            .filter(|_| other != channel)
        {
            panel.number = cx.seq;
        }
    }
    let Some(fight) = cx.campaign.fights.get(channel) else {
        if cx.campaign.panels.remove(channel).is_some() {
            message.panel = Panel::Ends;
        }
        return Ok(());
    };
    let old = before.fights.get(channel);
    let changed = before.differs_for_undo(&cx.campaign);
    let is_news = message.source != Source::Replace
        && (changed || message.log.is_some() || message.redundant);
    let words = |fight, campaign| {
        let Message { title, lines, .. } = view::panel::message(fight, campaign, cx.tables);
        Text::lines([title, Text::lines(lines)]).plain(Language::En)
    };
    let is_untrue = || {
        *before != cx.campaign
            && old.is_none_or(|old| words(old, before) != words(fight, &cx.campaign))
    };
    if !(is_news && !message.private || message.announcement.is_some() || is_untrue()) {
        return Ok(());
    }
    let begins_turn = old.map(turn_of) != Some(turn_of(fight));
    let up = fight
        .current
        .filter(|_| begins_turn)
        .and_then(|id| cx.campaign[id].owner.clone());
    draw::renew(cx, message, changed);
    let mut panel = draw::panel(cx, Page::Turn)?.ping(up);
    if let Some(news) = message.announcement.take() {
        panel = panel.lead(Text::lines(news.lines)).ping(news.pings);
    }
    message.panel = Panel::Follows(Box::new(panel));
    Ok(())
}
