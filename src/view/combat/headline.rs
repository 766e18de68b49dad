//! What came of an attack, in a sentence that a GM can read aloud.

use crate::{
    campaign::{
        Campaign, CharacterId,
        scene::{Event, Note, Struck},
    },
    rules::{Keyword, melee::Move},
    view::{Text, gist::fallen, hits::outcome, t},
};
use itertools::Itertools;

/// Hits on one target. `with` is a `shot`, a `burst`, a `blast` or a `blow`.
pub fn landed(
    who: CharacterId,
    with: &'static str,
    struck: &Struck,
    events: &[Event],
    campaign: &Campaign,
) -> Text {
    let target = struck.target;
    let died = events
        .iter()
        .any(|event| matches!(event, Event::Note(id, Note::Died) if *id == target));
    let mut hits = struck.on_target();
    let harmless = struck.marked().is_none()
        && !hits
            .clone()
            .any(|hit| hit.structure > Some(0) || hit.steps.shock);
    let headline = match struck.shield {
        _ if campaign[target].is_thing() && campaign[target].body.dead => t!("headline-destroys"),
        _ if died => t!("headline-kills"),
        _ if fallen(events).contains(&target) => {
            t!("headline-drops", outcome = outcome(struck, campaign))
        }
        Some(shield) if harmless => t!(
            "headline-shielded",
            shield = &campaign[shield],
            dead = campaign[shield].body.dead
        ),
        _ if harmless && hits.clone().all(|hit| hit.stopped_by_cover()) => t!("headline-cover"),
        _ if harmless && campaign[target].is_thing() => t!("headline-unharmed"),
        _ if harmless && hits.all(|hit| hit.sp.0 > 0) => t!("headline-armor"),
        _ => t!(
            "headline-hits",
            wounds = !struck.marked().is_none(),
            outcome = outcome(struck, campaign)
        ),
    };
    headline
        .with("name", &campaign[who])
        .with("target", &campaign[target])
        .with("with", Text::raw(with))
}

/// Hits that do nothing but expose to a hazard.
pub fn exposed(
    who: CharacterId,
    hazard: Option<&String>,
    events: &[Event],
    campaign: &Campaign,
) -> Text {
    let caught = events.iter().filter_map(Event::subject).unique();
    let caught = caught.map(|id| &campaign[id]).collect_vec();
    t!(
        "headline-exposes",
        name = &campaign[who],
        hazard = hazard.map(Text::name),
        count = caught.len(),
        names = Text::list(caught)
    )
}

/// A count of hits, and who went down.
pub fn toll(headline: Text, events: &[Event], campaign: &Campaign) -> Text {
    let down = fallen(events)
        .unique()
        .map(|id| &campaign[id])
        .collect_vec();
    let names = match down.len() {
        0 => None,
        count @ ..=3 => Some(t!("headline-down", names = Text::list(down), count = count)),
        count => Some(t!("headline-many-down", count = count)),
    };
    Text::join(". ", [Some(headline), names])
}

/// The attacks of several.
pub fn volley(attackers: &[CharacterId], events: &[Event], campaign: &Campaign) -> Text {
    let landed = events.iter().filter_map(|event| match event {
        Event::Attack(attack) => Some(attack.hits > 0),
        Event::Contest(contest) => Some(contest.won()),
        _ => None,
    });
    let squad = attackers
        .iter()
        .map(|&id| &campaign[id].squad)
        .all_equal_value();
    let names = match (squad, attackers) {
        (Ok(Some(squad)), [_, _, ..]) => squad.into(),
        (_, [first, _, _, _, ..]) => t!(
            "and-others",
            name = &campaign[*first],
            count = attackers.len() - 1
        ),
        _ => Text::list(attackers.iter().map(|&id| &campaign[id])),
    };
    let (count, hits) = (landed.clone().count(), landed.filter(|&hit| hit).count());
    toll(
        t!("headline-volley", names = names, count = count, hits = hits),
        events,
        campaign,
    )
}

/// One move in close combat.
pub fn blow(
    [who, target]: [CharacterId; 2],
    action: Move,
    won: bool,
    events: &[Event],
    campaign: &Campaign,
) -> Text {
    let struck = events
        .iter()
        .filter_map(Event::struck)
        .find(|struck| won && struck.target == target);
    let title = match (won, struck) {
        _ if events.iter().any(|event| event.is_fumble_of(who)) => t!("attack-fumbles"),
        (_, Some(struck)) if !action.needs_grapple() => {
            return landed(who, "blow", struck, events, campaign);
        }
        (true, _) => t!("melee-won"),
        (false, _) => t!("melee-lost"),
    };
    let title = title
        .with("action", Text::raw(action.code()))
        .with("name", &campaign[who])
        .with("target", &campaign[target]);
    Text::join(
        ": ",
        [Some(title), struck.map(|struck| outcome(struck, campaign))],
    )
}
