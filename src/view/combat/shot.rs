//! Shots, suppressive fire, and the question of real dice.

use super::headline;
use crate::{
    campaign::{
        Campaign, CharacterId,
        scene::{Event, Plan, Shot, Way, hits_in},
    },
    dice::Formula,
    rules::{Check, FireMode, melee::Move, shooting::MIN_ZONE},
    view::{Call, Field, Form, Message, Text, Tone, events, gear, narrate, report, t},
};
use itertools::Itertools;
use serde_json::{Value, json};

/// The shots of one or several. A single one gets its weapon named.
pub fn shot(plans: &[Plan], events: &[Event], campaign: &Campaign) -> Message {
    let shooters = plans.iter().map(|plan| plan.shot.shooter).collect_vec();
    let weapon = plans.iter().exactly_one().ok().map(|plan| {
        let line = weapon_line(plan, campaign);
        match events.iter().all(Event::is_calculation) {
            true => Text::small(line),
            false => Text::short(Text::EMPTY, line),
        }
    });
    attacks(&shooters, events, campaign).lead(weapon)
}

/// Shots and blows, by one or several.
pub fn attacks(attackers: &[CharacterId], events: &[Event], campaign: &Campaign) -> Message {
    let title = match attackers {
        &[who] => title(who, events, campaign),
        _ => headline::volley(attackers, events, campaign),
    };
    let data = json!({ "attacks": each_attack(events, campaign) });
    report(title, Tone::Neutral, events, campaign).data(data)
}

pub fn each_attack(events: &[Event], campaign: &Campaign) -> Value {
    let name = |id: CharacterId| (!id.is_stand_in()).then_some(&campaign[id].name);
    let shots = events.iter().filter_map(Event::attack).flat_map(|attack| {
        let nobody = attack.targets.is_empty().then_some(None);
        attack
            .targets
            .iter()
            .map(|&id| name(id))
            .chain(nobody)
            .map(move |target| {
                json!({
                    "attacker": name(attack.attacker),
                    "target": target,
                    "total": attack.check.total(),
                    "difficulty": attack.difficulty,
                    "hits": attack.hits,
                    "rounds": attack.rounds,
                })
            })
    });
    let blows = events.iter().filter_map(Event::contest).map(|contest| {
        json!({
            "attacker": name(contest.attacker),
            "target": name(contest.defender),
            "total": contest.attack.total(),
            "defense": contest.defence.as_ref().map(Check::total),
            "hits": i32::from(contest.won()),
        })
    });
    shots.chain(blows).collect()
}

fn title(who: CharacterId, events: &[Event], campaign: &Campaign) -> Text {
    let attacks = events.iter().filter_map(Event::attack).collect_vec();
    let Some(first) = attacks.first() else {
        return match (events.iter().find_map(Event::contest), events.first()) {
            (Some(contest), _) => {
                let action = match campaign.usual_way(who) {
                    Way::Unarmed(action) => action,
                    Way::Shoot(..) | Way::Wield(_) => Move::Weapon,
                };
                headline::blow(
                    [who, contest.defender],
                    action,
                    contest.won(),
                    events,
                    campaign,
                )
            }
            (None, event) => event.map(|event| events::tell(event, campaign)).into(),
        };
    };
    let shooter = &campaign[who];
    let is_blast = shooter.weapons[first.weapon].weapon.blast.is_some();
    let targets = attacks
        .iter()
        .flat_map(|attack| attack.targets.iter().copied())
        .collect_vec();
    let struck = events.iter().filter_map(Event::struck);
    let struck = struck
        .filter(|struck| is_blast || targets.contains(&struck.target))
        .collect_vec();
    let with = match first.rounds {
        _ if is_blast => "blast",
        1 => "shot",
        _ => "burst",
    };
    let hazard = shooter.weapons[first.weapon].weapon.hazard.as_ref();
    let is_exposure = struck.is_empty() && (is_blast || attacks.iter().any(|it| it.hits > 0));
    let toll = |headline| headline::toll(headline, events, campaign);
    match (&targets[..], &struck[..]) {
        _ if attacks.iter().all(|attack| attack.check.die.fumble) => {
            toll(t!("attack-fumbles", name = shooter))
        }
        _ if is_exposure && hazard.is_some() => {
            toll(headline::exposed(who, hazard, events, campaign))
        }
        ([_], [struck, ..]) if !is_blast => headline::landed(who, with, struck, events, campaign),
        (_, [struck]) if is_blast => headline::landed(who, with, struck, events, campaign),
        _ if is_blast => toll(t!("headline-blast", name = shooter, count = struck.len())),
        (&[target], _) => t!("attack-misses", name = shooter, target = &campaign[target]),
        _ => toll(t!(
            "attack-hits-several",
            name = shooter,
            hit = struck.len(),
            targets = targets.len()
        )),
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
        .line(Text::small(zone_line(rounds, width, number)))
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
    let weapon = Text::name(&shooter.weapons[shot.weapon].weapon.name);
    let title = t!(
        "headline-suppresses",
        name = shooter,
        number = number,
        hits = hits_in(events)
    );
    let stretch = shot.at.filter(|_| shot.targets.is_empty());
    let stretch =
        stretch.map(|at| t!("suppress-stretch", from = at, to = at + width.max(MIN_ZONE)));
    report(
        headline::toll(title, events, campaign),
        Tone::Neutral,
        events,
        campaign,
    )
    .lead(Text::small(Text::join(
        " · ",
        [Some(weapon), Some(zone_line(fired, width, number)), stretch],
    )))
    .data(json!({ "save_number": number, "rounds": fired }))
}

/// Tells the rolls to hit alone, and asks who is to roll the damage.
pub fn real_dice(events: &[Event], dice: &Formula, campaign: &Campaign) -> Message {
    let is_roll = |event: &&Event| {
        matches!(
            event,
            Event::Attack(_) | Event::Contest(_) | Event::Blast(..)
        )
    };
    let rolls = events.iter().filter(is_roll).cloned().collect_vec();
    let attacker = events.iter().find_map(|event| event.struck()?.attacker);
    let (name, hits) = (attacker.map(|id| &campaign[id]), hits_in(events));
    Message::new(t!("real-dice-title", name = name, hits = hits))
        .line(Text::small(Text::lines(narrate(&rolls, campaign))))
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
