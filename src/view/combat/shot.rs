//! Shots, suppressive fire, and the question of real dice.

use crate::{
    campaign::{
        Campaign,
        scene::{Attack, Event, Plan, Shot, hits_in},
    },
    dice::Formula,
    rules::{FireMode, shooting::MIN_ZONE},
    view::{Call, Field, Form, Message, Text, Tone, gear, hits::outcome, narrate, report, t},
};
use itertools::Itertools;
use serde_json::json;

pub fn shot(plan: &Plan, events: &[Event], campaign: &Campaign) -> Message {
    let attacks = events.iter().filter_map(Event::attack).collect_vec();
    let each = attacks.iter().flat_map(|attack| {
        attack.targets.iter().map(move |&id| {
            json!({
                "target": (!id.is_stand_in()).then_some(&campaign[id].name),
                "total": attack.check.total(),
                "difficulty": attack.difficulty,
                "hits": attack.hits,
                "rounds": attack.rounds,
            })
        })
    });
    report(title(&attacks, events, campaign), events, campaign)
        .lead(weapon_line(plan, campaign))
        .tone(Tone::of(attacks.iter().any(|attack| attack.hits > 0)))
        .data(json!({ "attacks": each.collect_vec() }))
}

fn title(attacks: &[&Attack], events: &[Event], campaign: &Campaign) -> Text {
    let shooter = &campaign[attacks[0].attacker];
    let targets = attacks
        .iter()
        .flat_map(|attack| attack.targets.iter().copied())
        .collect_vec();
    let struck = events
        .iter()
        .filter_map(Event::struck)
        .filter(|struck| targets.contains(&struck.target))
        .collect_vec();
    match (&targets[..], &struck[..]) {
        _ if attacks.iter().all(|attack| attack.check.die.fumble) => {
            t!("attack-fumbles", name = shooter)
        }
        (&[target], []) => t!("attack-misses", name = shooter, target = &campaign[target]),
        (&[target], [struck, ..]) => {
            t!(
                "attack-hits",
                name = shooter,
                target = &campaign[target],
                hits = struck.hits.len(),
                outcome = outcome(struck, campaign)
            )
        }
        _ => t!(
            "attack-hits-several",
            name = shooter,
            hit = struck.len(),
            targets = targets.len()
        ),
    }
}

fn weapon_line(plan: &Plan, campaign: &Campaign) -> Text {
    let shooter = &campaign[plan.shot.shooter];
    let carried = &shooter.weapons[plan.shot.weapon];
    let weapon = &carried.weapon;
    let left =
        gear::rounds(carried, &campaign.settings).filter(|_| !plan.shot.shooter.is_stand_in());
    let spread = plan
        .volleys
        .iter()
        .find(|volley| volley.targets.len() > 1 && weapon.blast.is_none());
    Text::join(
        " · ",
        [
            Text::name(&weapon.name),
            weapon
                .ammo
                .as_ref()
                .map(|ammo| Text::name(&ammo.name))
                .into(),
            (plan.shot.mode != FireMode::Single)
                .then(|| t!("shot-mode", mode = plan.shot.mode, rounds = plan.rounds()))
                .into(),
            weapon
                .blast
                .map(|metres| t!("gear-blast", metres = metres))
                .into(),
            spread
                .map(|volley| t!("shot-pattern", metres = volley.band.pattern()))
                .into(),
            left.map(|left| Text::numbers_of(shooter, left, Text::EMPTY))
                .into(),
        ],
    )
}

pub fn zone(rounds: i32, width: i32, number: i32) -> Message {
    Message::new(t!("suppress-bare", number = number))
        .line(zone_line(rounds, width, number))
        .data(json!({ "save_number": number }))
}

fn zone_line(rounds: i32, width: i32, number: i32) -> Text {
    t!(
        "suppress-zone",
        rounds = rounds,
        width = width.max(MIN_ZONE),
        number = number,
        widened = width < MIN_ZONE
    )
}

pub fn suppression(
    shot: &Shot,
    width: i32,
    (number, fired): (i32, i32),
    events: &[Event],
    campaign: &Campaign,
) -> Message {
    let shooter = &campaign[shot.shooter];
    let struck = events.iter().filter_map(Event::struck);
    let hit = struck.filter(|struck| struck.attacker.is_some()).count();
    let weapon = Text::from(&shooter.weapons[shot.weapon].weapon.name);
    report(
        t!("suppress-title", name = shooter, number = number, hit = hit),
        events,
        campaign,
    )
    .lead(Text::join(" · ", [weapon, zone_line(fired, width, number)]))
    .data(json!({ "save_number": number, "rounds": fired }))
}

/// Tells the rolls to hit alone, and asks who is to roll the damage.
pub fn real_dice(events: &[Event], dice: &Formula, campaign: &Campaign) -> Message {
    let is_roll = |event: &&Event| matches!(event, Event::Attack(_) | Event::Contest(_));
    let rolls = events.iter().filter(is_roll).cloned().collect_vec();
    let attacker = events.iter().find_map(|event| event.struck()?.attacker);
    let (name, hits) = (attacker.map(|id| &campaign[id]), hits_in(events));
    Message::new(t!("real-dice-title", name = name, hits = hits))
        .lines(narrate(&rolls, campaign))
        .line(t!("real-dice-ask", hits = hits, dice = Text::dice(dice)))
        .tone(Tone::Good)
}

/// Asks for what `call` leaves open.
pub fn real_dice_form(call: &Call) -> Form {
    let mut fields = vec![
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
    fields.retain(|field| call.get(field.option).is_none());
    Form {
        title: t!("real-dice-form"),
        fields,
    }
}
