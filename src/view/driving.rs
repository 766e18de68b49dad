//! A driver's choices, and what came of them.

use super::{Message, Text, Tone, events::contest_data, gist::report, odds::percent, t};
use crate::{
    campaign::{
        Campaign, CharacterId, Effort, Ride,
        scene::{Event, Steer},
    },
    odds,
    rules::{Tables, check::sum, vehicle},
};
use serde_json::json;

/// For a panel: where the round's move will leave whoever is at the wheel.
pub fn outlook(who: CharacterId, campaign: &Campaign) -> Text {
    let Ok((id, ride)) = campaign.wheel(who) else {
        return Text::EMPTY;
    };
    let next = |id, ride: &Ride| {
        Some(campaign.place_of(id)? + ride.heading() * vehicle::metres(ride.speed))
    };
    let nearest = campaign
        .rivals(id)
        .filter_map(|it| Some((campaign.distance(id, it.0)?, it)))
        .min_by_key(|&(gap, _)| gap);
    let gap = nearest.and_then(|(gap, (other, theirs))| {
        let then = (next(id, ride)? - next(other, theirs)?).abs();
        Some(t!(
            "drive-gap",
            gap = gap,
            then = then,
            name = &campaign[other]
        ))
    });
    let ahead = campaign
        .place_of(id)
        .zip(next(id, ride))
        .filter(|_| ride.height == 0);
    let barrier = ahead.and_then(|(from, to)| campaign.barriers(id, from, to).first().copied());
    let challenge = ride.to_follow.map(|number| {
        t!(
            "drive-challenge",
            difficulty = campaign.settings.shifted(number)
        )
    });
    Text::lines([
        gap,
        barrier.map(|(it, _)| t!("drive-barrier", name = &campaign[it])),
        challenge.map(Text::bold),
    ])
}

/// `Tight turn · 70%`. An NPC's chance would give their numbers away, and so would one against them.
pub fn label(
    who: CharacterId,
    ride: &Ride,
    steer: Steer,
    campaign: &Campaign,
    tables: &Tables,
) -> Text {
    let what = what(ride, steer, campaign);
    let is_free = steer == Steer::Manoeuvre(vehicle::Manoeuvre::Follow);
    let terms = campaign.control_terms(
        who,
        ride,
        Some(&Effort::new(Vec::new(), None, is_free)),
        tables,
    );
    let chance = match campaign.steering_difficulty(ride, steer) {
        _ if campaign[who].is_npc() => None,
        Some(difficulty) => Some(percent(odds::chance(terms, difficulty, &campaign.settings))),
        None => matches!(steer, Steer::Ram(_))
            .then(|| t!("drive-opposed", bonus = Text::signed(sum(&terms)))),
    };
    Text::join(" · ", [Some(what), chance])
}

pub fn what(ride: &Ride, steer: Steer, campaign: &Campaign) -> Text {
    match steer {
        Steer::Speed(mph) => t!(
            "drive-speed",
            mph = mph,
            faster = mph > ride.speed,
            metres = vehicle::metres(mph)
        ),
        Steer::Manoeuvre(manoeuvre) => manoeuvre.into(),
        Steer::Ram(target) => t!("drive-ram", name = &campaign[target]),
        Steer::Override => t!("drive-override"),
    }
}

/// `success` is that of the last roll, if there was one.
pub fn steered(
    [who, id]: [CharacterId; 2],
    steer: Steer,
    success: Option<bool>,
    events: &[Event],
    campaign: &Campaign,
) -> Message {
    let speed = campaign[id].ride().map_or(0, |ride| ride.speed);
    let (title, rest) = match (steer, success) {
        (Steer::Manoeuvre(manoeuvre), Some(success)) => (
            t!("drive-manoeuvre", what = manoeuvre, success = success),
            events,
        ),
        (Steer::Override, Some(success)) => (t!("drive-overrides", success = success), events),
        (Steer::Speed(_), _) => (
            t!("drive-title", mph = speed, metres = vehicle::metres(speed)),
            &[][..],
        ),
        _ => (t!("drive-turns"), &[][..]),
    };
    let title = title
        .with("name", &campaign[who])
        .with("vehicle", &campaign[id]);
    let tone = success.map_or(Tone::Neutral, |it| Tone::for_players(&campaign[who], it));
    report(title, tone, rest, campaign)
        .data(json!({ "speed": speed, "success": success, "position": campaign.place_of(id) }))
}

pub fn rammed(
    [who, target]: [CharacterId; 2],
    hit: bool,
    events: &[Event],
    campaign: &Campaign,
) -> Message {
    let title = t!(
        "drive-rams",
        name = &campaign[who],
        target = &campaign[target],
        hit = hit
    );
    report(title, Tone::Neutral, events, campaign).data(contest_data(hit, events))
}

/// For those who have just got in, or out.
pub fn seated(ids: &[CharacterId], vehicle: CharacterId, campaign: &Campaign) -> Message {
    let people = ids.iter().map(|&id| &campaign[id]);
    let title = match campaign[ids[0]].seat {
        Some(seat) if seat.drives && ids.len() == 1 => t!("seat-drives"),
        Some(_) => t!("seat-boards", count = ids.len()),
        None => t!("seat-leaves", count = ids.len()),
    };
    let driver = campaign
        .driver(vehicle)
        .filter(|id| ids.len() > 1 && ids.contains(id));
    Message::new(
        title
            .with("names", Text::list(people.clone()))
            .with("vehicle", &campaign[vehicle]),
    )
    .line(driver.map(|id| t!("thing-driver", name = &campaign[id])))
    .private_if(people.chain([&campaign[vehicle]]).any(|it| it.hidden))
}
