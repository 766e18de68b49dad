//! A scene as a phone shows it: a line of small type for each roll and what came of it, and what
//! it all means for the players.

use super::{Message, Text, Tone, events, hits, t, track, working};
use crate::{
    campaign::{
        Campaign, CharacterId, UserId,
        scene::{Attack, Course, Event, Motion, Note},
    },
    rules::{Keyword, SaveKind, condition::State},
};
use itertools::Itertools;

/// The reply to a scene. `tone` holds unless someone came to harm. Calculators leave no trace, but
/// what happens to real people is logged even if it changes nothing.
pub fn report(title: Text, tone: Tone, events: &[Event], campaign: &Campaign) -> Message {
    let is_real = events.iter().any(|event| !event.is_calculation());
    let long = Text::lines(events::narrate(events, campaign));
    let body = match events
        .iter()
        .any(|event| event.attack().is_some() || event.struck().is_some())
    {
        // A calculator saves nothing, so its working cannot go behind Details.
        _ if !is_real => Text::lines([
            Text::small(Text::lines(events::course(events, campaign))),
            Text::lines(events::aftermath(events, campaign)),
        ]),
        true => Text::short(gist(events, campaign), long),
        false => Text::small(long),
    };
    Message {
        log: is_real.then(|| title.clone()),
        ..Message::new(title)
    }
    .line(body)
    .tone(verdict(events, campaign).unwrap_or(tone))
    .ping(bereaved(events, campaign))
}

fn gist(events: &[Event], campaign: &Campaign) -> Text {
    let struck = || events.iter().filter_map(Event::struck);
    let victims = struck().map(|struck| struck.target).unique().collect_vec();
    let attacks = || events.iter().filter_map(Event::attack);
    let several = victims.len() > 1 || attacks().count() > 1;
    let mut lines: Vec<Vec<Text>> = Vec::new();
    // Whom the line is about, so far.
    let mut subject = victims.first().copied().filter(|_| !several);
    for event in events {
        let (begins_line, text) = match event {
            Event::Attack(roll) => {
                subject = roll.targets.iter().copied().exactly_one().ok();
                (true, attack(roll, several, campaign))
            }
            Event::Struck(struck) => {
                let is_new = subject.replace(struck.target) != Some(struck.target);
                let name = is_new.then(|| Text::from(&campaign[struck.target]));
                (
                    is_new,
                    Text::join(": ", [name.into(), hits::gist(struck, campaign)]),
                )
            }
            Event::Save(who, roll) if subject == Some(*who) => {
                let kind = Text::raw(roll.save.kind.code());
                (false, t!("gist-save", kind = kind, passed = roll.passed()))
            }
            Event::Note(who, Note::Died) if subject == Some(*who) => (false, t!("gist-dead")),
            // Whoever a fumble hits is not whom the title speaks of.
            Event::Fumble { .. }
            | Event::Motion(_, Motion::Crash { .. } | Motion::Rollover(..)) => {
                subject = None;
                (true, events::tell(event, campaign))
            }
            other => (true, events::tell(other, campaign)),
        };
        match lines.last_mut().filter(|_| !begins_line) {
            Some(line) => line.push(text),
            None => lines.push(vec![text]),
        }
    }
    let shields = struck().filter_map(|struck| struck.shield).unique();
    let shields = shields.map(|id| track::shield(&campaign[id], &campaign.settings));
    // The title tells how one victim stands.
    let hurt = struck().filter(|struck| several && !struck.marked().is_none());
    let states = hurt
        .map(|struck| struck.target)
        .unique()
        .map(|id| track::state(id, campaign, false));
    let lines = lines.into_iter().map(|parts| Text::join(" · ", parts));
    Text::lines(states.chain([Text::small(Text::lines(lines.chain(shields)))]))
}

fn attack(attack: &Attack, named: bool, campaign: &Campaign) -> Text {
    let attacker = &campaign[attack.attacker];
    let targets = Text::list(attack.targets.iter().map(|&id| &campaign[id]));
    let what = match named {
        true => Text::join(" → ", [attacker.into(), targets]),
        false => Text::name(&attacker.weapons[attack.weapon].weapon.name),
    };
    let roll = t!(
        "gist-attack",
        what = what,
        band = attack.band,
        roll = working::check(&attack.check, attacker, &campaign.settings),
        difficulty = attack.difficulty
    );
    let is_news = named && attack.hits == 0 || attack.hits > 0 && attack.rounds > 1;
    Text::join(" · ", [Some(roll), is_news.then(|| events::result(attack))])
}

/// Those who were stunned, knocked out or killed.
pub fn fallen(events: &[Event]) -> impl Iterator<Item = CharacterId> + Clone {
    events.iter().filter_map(|event| match event {
        Event::Note(who, Note::Died) => Some(*who),
        Event::Save(who, roll) if roll.save.kind == SaveKind::Stun && !roll.passed() => Some(*who),
        Event::Condition {
            who,
            overt: true,
            course: Course::Began(it),
        } if it.row.state == Some(State::Helpless) => Some(*who),
        _ => None,
    })
}

fn harmed(events: &[Event]) -> impl Iterator<Item = CharacterId> + Clone {
    let struck = events.iter().filter_map(Event::struck);
    struck.flat_map(|struck| {
        let target = struck
            .on_target()
            .any(|hit| !hit.steps.marked.is_none() || hit.structure > Some(0));
        let shield = struck.on_shield().any(|hit| !hit.marked.is_none());
        [
            target.then_some(struck.target),
            struck.shield.filter(|_| shield),
        ]
        .into_iter()
        .flatten()
    })
}

/// Harm to a player's character is bad news whatever else happened, and harm to NPCs alone is
/// good news. None if nobody real came to any.
fn verdict(events: &[Event], campaign: &Campaign) -> Option<Tone> {
    let mut victims = harmed(events)
        .chain(fallen(events))
        .filter(|&id| !id.is_stand_in() && campaign[id].takes_turns())
        .peekable();
    victims.peek()?;
    Some(Tone::of(victims.all(|id| campaign[id].is_npc())))
}

/// The owners of those who have dropped, started dying or died.
fn bereaved(events: &[Event], campaign: &Campaign) -> Vec<UserId> {
    let dying = harmed(events).filter(|&id| campaign[id].is_dying(&campaign.settings));
    let dropped = fallen(events).filter(|&id| {
        campaign[id].body.dead || harmed(events).contains(&id) || is_struck(id, events)
    });
    let real = dropped
        .chain(dying)
        .filter(|&id| !id.is_stand_in() && !campaign[id].is_thing());
    real.filter_map(|id| campaign[id].owner.clone())
        .unique()
        .collect()
}

/// Someone who only fails to come round has not dropped just now.
fn is_struck(who: CharacterId, events: &[Event]) -> bool {
    events
        .iter()
        .filter_map(Event::struck)
        .any(|struck| struck.target == who)
}
