//! Each hit from the dice to the wound: `torso · 3d6 [5, 6, 6] = 17 · SP 14 → 3 · BTM 2 → 1 damage`.

use super::{
    Text, t,
    track::{self, harm},
    working::{self, bracketed},
};
use crate::{
    campaign::{
        Campaign, Character,
        scene::{Landed, Origin, Rolled, Struck},
    },
    rules::{DamageModel, Factor, Harm, Hit, Keyword, Location, Settings, shield::ShieldHit},
};

/// More hits than this are summed up by location.
const LISTED: usize = 3;
const STEP: &str = " · ";

pub fn struck(struck: &Struck, campaign: &Campaign) -> Text {
    let each = Text::lines(
        struck
            .hits
            .iter()
            .map(|(rolled, landed)| line(struck, rolled, landed, campaign)),
    );
    if struck.hits.len() > LISTED && campaign[struck.target].is_thing() {
        Text::detail(gist(struck, campaign), each)
    } else if struck.hits.len() > LISTED {
        Text::detail(summary(struck, campaign), each)
    } else {
        each
    }
}

/// On one line: the steps of a single hit, or else what came through at each location.
pub fn gist(struck: &Struck, campaign: &Campaign) -> Text {
    if let [(rolled, landed)] = &struck.hits[..] {
        return line(struck, rolled, landed, campaign);
    }
    let target = &campaign[struck.target];
    if target.is_thing() {
        return Text::numbers_of(
            target,
            total(struck.on_target(), &campaign.settings),
            in_words(struck.on_target()),
        );
    }
    let times = |place: Text, count: usize| match count {
        1 => place,
        _ => t!("hits-at", place = place, count = count),
    };
    let shield = struck
        .shield
        .map(|id| times(Text::from(&campaign[id]), struck.on_shield().count()));
    let locations = by_location(struck).map(|(location, here)| {
        let words = in_words(here.clone());
        let result = Text::numbers_of(
            &campaign[struck.target],
            total(here.clone(), &campaign.settings),
            words,
        );
        let trauma = here
            .clone()
            .filter_map(|hit| hit.trauma)
            .last()
            .map(Text::bold);
        Text::join(
            " ",
            [
                times(location.into(), here.count()),
                trauma.unwrap_or(result),
            ],
        )
    });
    Text::list(shield.into_iter().chain(locations))
}

/// The locations that were hit, each with its hits.
fn by_location(
    struck: &Struck,
) -> impl Iterator<Item = (Location, impl Iterator<Item = &Hit> + Clone)> {
    let at = |&location| {
        (
            location,
            struck
                .on_target()
                .filter(move |hit| hit.blow.location == location),
        )
    };
    Location::ALL
        .iter()
        .map(at)
        .filter(|(_, here)| here.clone().next().is_some())
}

fn total<'a>(hits: impl Iterator<Item = &'a Hit> + Clone, settings: &Settings) -> Text {
    let structure = hits
        .clone()
        .filter_map(|hit| hit.structure)
        .reduce(|a, b| a + b);
    match (structure, hits.clone().map(|hit| hit.steps.marked).sum()) {
        (Some(structure), _) => t!("hit-structure", points = structure),
        (None, Harm::NONE) => in_words(hits),
        (None, marked) => harm(marked, settings),
    }
}

/// How an attack ended for its target, for a title.
pub fn outcome(struck: &Struck, campaign: &Campaign) -> Text {
    let target = &campaign[struck.target];
    let stunned = target.status.stunned.then(|| t!("condition-stunned"));
    let marked = struck.marked();
    match struck
        .shield
        .filter(|_| struck.on_target().next().is_none())
    {
        Some(shield) => t!("outcome-shielded", shield = &campaign[shield]),
        None if target.is_thing() && struck.structure() > 0 => track::wound(target),
        None if marked.is_none() && struck.on_target().any(|hit| hit.structure > Some(0)) => {
            t!("outcome-cyberlimb")
        }
        None if marked.is_none() && struck.on_target().all(Hit::stopped_by_cover) => {
            t!("hit-stopped-by-cover")
        }
        None if marked.is_none() => Text::list([t!("outcome-unhurt"), stunned.into()]),
        None => {
            let numbers = Text::numbers_of(target, harm(marked, &campaign.settings), Text::EMPTY);
            Text::list([numbers, track::wound(target), stunned.into()])
        }
    }
}

fn line(struck: &Struck, rolled: &Rolled, landed: &Landed, campaign: &Campaign) -> Text {
    let (target, settings) = (&campaign[struck.target], &campaign.settings);
    let place = Text::join(
        " ",
        [
            Text::bold(landed.location),
            struck.locations_typed.then(|| t!("typed")).into(),
        ],
    );
    let damage = match struck.attacker {
        _ if rolled.origin == Origin::Injury => {
            Text::numbers_of(target, rolled.total(), Text::EMPTY)
        }
        Some(attacker) if rolled.bonus != 0 => {
            Text::numbers_of(&campaign[attacker], damage(rolled), rolled.total())
        }
        _ => damage(rolled),
    };
    let shield = struck
        .shield
        .zip(landed.shield)
        .map(|(id, hit)| on_shield(&hit, &campaign[id]));
    let hit = landed.hit.as_ref().map(|hit| {
        let steps = Text::numbers_of(target, steps(hit, settings), in_words([hit].into_iter()));
        Text::join(STEP, [steps, hit.trauma.map(Text::bold).into()])
    });
    Text::join(
        STEP,
        [
            landed
                .hit
                .as_ref()
                .filter(|hit| !hit.on_thing)
                .map(|_| place)
                .into(),
            damage,
            shield.into(),
            hit.into(),
        ],
    )
}

fn damage(rolled: &Rolled) -> Text {
    let Rolled { formula, throw, .. } = rolled;
    let dice = match rolled.origin {
        _ if let Some(working) = formula.working() => {
            Text::dice(format!("{working} = {}", throw.total))
        }
        Origin::Typed => t!("damage-typed", damage = throw.total),
        Origin::PointBlank => t!("damage-maximum", damage = throw.total),
        Origin::Dice | Origin::Injury if throw.faces.is_empty() => throw.total.into(),
        Origin::Dice | Origin::Injury => working::faces(formula, &throw.faces),
    };
    let bonus = (rolled.bonus != 0).then(|| {
        (
            rolled.bonus < 0,
            t!("damage-bonus", bonus = rolled.bonus.abs()),
        )
    });
    let parried = (rolled.parried > 0).then(|| (true, t!("damage-parried", sp = rolled.parried)));
    let is_a_sum = !throw.faces.is_empty() || bonus.is_some() || parried.is_some();
    let sum = working::sum([Some((false, dice)), bonus, parried].into_iter().flatten());
    let halved = rolled.halved.then(|| t!("damage-halved"));
    let total = (is_a_sum || rolled.halved).then(|| rolled.total());
    Text::join(" = ", [Text::list([Some(sum), halved]), total.into()])
}

fn on_shield(hit: &ShieldHit, victim: &Character) -> Text {
    let numbers = t!(
        "hit-shield",
        name = victim,
        sp = hit.sp.0,
        lost = hit.sdp_lost,
        left = hit.sdp_left
    );
    let numbers = Text::join(
        STEP,
        [
            numbers,
            wear(hit.wear),
            (hit.through > 0)
                .then(|| t!("hit-through", damage = hit.through))
                .into(),
        ],
    );
    Text::numbers_of(
        victim,
        numbers,
        t!("hit-shield-words", name = victim, through = hit.through > 0),
    )
}

fn wear(wear: i32) -> Text {
    (wear > 0).then(|| t!("hit-wear", wear = wear)).into()
}

/// `SP 9 (10, 14, cover 5 → 22, ×1/2)`, or just `SP 14`.
fn protection(hit: &Hit) -> Text {
    let Hit {
        layers,
        cover,
        blow,
        ..
    } = hit;
    let factor =
        Some(blow.penetration.sp).filter(|&factor| factor != Factor::ONE && hit.layered.0 > 0);
    let edge = blow.penetration.edge.filter(|_| !layers.is_empty());
    let several = layers.len() + usize::from(cover.is_some()) > 1;
    let parts = layers
        .iter()
        .map(|layer| layer.0.into())
        .chain(cover.map(|cover| t!("hit-cover", sp = cover.0)));
    let why: [Text; 3] = [
        edge.into(),
        (several || cover.is_some())
            .then(|| Text::join(" & ", parts))
            .into(),
        factor
            .map(|factor| {
                t!(
                    "hit-factor",
                    sp = hit.layered.0,
                    factor = Text::shown(factor)
                )
            })
            .into(),
    ];
    let explained = several || cover.is_some() || edge.is_some() || factor.is_some();
    Text::join(
        " ",
        [
            t!("gear-sp", sp = hit.sp.0),
            explained.then(|| bracketed(Text::list(why))).into(),
        ],
    )
}

fn steps(hit: &Hit, settings: &Settings) -> Text {
    let steps = &hit.steps;
    let armor = protection(hit);
    let step = |label: Text, result: Text| Text::join(" → ", [label, result]);
    if hit.stopped_by_cover() {
        return step(armor, t!("hit-stopped-by-cover"));
    } else if steps.past_armor.is_none() {
        return step(
            armor,
            if steps.shock {
                t!("hit-shock")
            } else {
                t!("hit-stopped")
            },
        );
    }
    let mut stages = vec![(armor, steps.past_armor)];
    let mut stage = |label: Text, before: Harm, after: Harm| {
        stages.extend((before != after).then_some((label, after)))
    };
    stage(
        t!(
            "hit-ammo",
            factor = Text::shown(hit.blow.penetration.through)
        ),
        steps.past_armor,
        steps.with_ammo,
    );
    if hit.structure.is_none() {
        stage(t!("hit-head"), steps.with_ammo, steps.before_btm);
        stage(t!("hit-btm", btm = hit.btm), Harm::NONE, steps.past_btm);
        stage(t!("hit-head"), steps.past_btm, steps.marked);
    }
    let last = stages.len() - 1;
    let told = stages
        .into_iter()
        .enumerate()
        .map(|(index, (label, amount))| match hit.structure {
            Some(structure) if index == last => {
                step(label, Text::bold(t!("hit-structure", points = structure)))
            }
            None if index == last => step(label, Text::bold(harm(amount, settings))),
            _ if settings.damage == DamageModel::Book => step(label, amount.kill.into()),
            _ => step(label, harm(amount, settings)),
        });
    Text::join(STEP, told.chain([wear(steps.wear)]))
}

/// What anyone can see of hits on an NPC.
fn in_words<'a>(hits: impl Iterator<Item = &'a Hit> + Clone) -> Text {
    let any = |test: fn(&Hit) -> bool| hits.clone().any(test);
    if any(|hit| hit.steps.marked.kill > 0) {
        t!("hit-wounds")
    } else if any(|hit| hit.steps.marked.bruise > 0) {
        t!("hit-bruises")
    } else if any(|hit| hit.on_thing && hit.structure > Some(0)) {
        t!("hit-damages")
    } else if any(|hit| hit.structure > Some(0)) {
        t!("outcome-cyberlimb")
    } else if any(|hit| hit.steps.shock) {
        t!("hit-shock")
    } else {
        t!("hit-stopped")
    }
}

fn summary(struck: &Struck, campaign: &Campaign) -> Text {
    let target = &campaign[struck.target];
    let shield = struck.shield.map(|id| {
        let (victim, lost) = (
            &campaign[id],
            struck.on_shield().map(|hit| hit.sdp_lost).sum::<i32>(),
        );
        let place = t!(
            "hits-at",
            place = Text::bold(victim),
            count = struck.on_shield().count()
        );
        Text::join(
            STEP,
            [
                place,
                Text::numbers_of(victim, t!("hits-sdp", lost = lost), Text::EMPTY),
            ],
        )
    });
    let locations = by_location(struck).filter_map(|(location, here)| {
        let first = here.clone().next()?;
        let result = total(here.clone(), &campaign.settings);
        let worn = wear(here.clone().map(|hit| hit.steps.wear).sum());
        let numbers = Text::join(
            STEP,
            [t!("gear-sp", sp = first.sp.0), Text::bold(result), worn],
        );
        Some(Text::join(
            STEP,
            [
                t!(
                    "hits-at",
                    place = Text::bold(location),
                    count = here.clone().count()
                ),
                Text::numbers_of(target, numbers, in_words(here.clone())),
                here.filter_map(|hit| hit.trauma)
                    .last()
                    .map(Text::bold)
                    .into(),
            ],
        ))
    });
    Text::lines(shield.into_iter().chain(locations))
}
