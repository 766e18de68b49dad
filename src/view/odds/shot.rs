//! The odds of a shot.

use super::{
    chart::{Bar, Chart},
    data::data,
    figures::{self, chances, decimal, percent},
    roll::sum_with_die,
};
use crate::{
    campaign::{
        Campaign, CharacterId,
        scene::{Plan, TypedHits},
    },
    dice::Formula,
    odds::{Distribution, Fate, Method, ShotOdds},
    rules::{ArmorScale, Location, Wound},
    view::{Language, Message, Text, picture::canvas::Colour, t, working::bracketed},
};
use itertools::Itertools;
use serde_json::{Map, Value, json};

/// What the odds of a shot take as given.
pub struct Basis {
    pub start: Start,
    pub typed: TypedHits,
}

pub enum Start {
    /// A shot still to be rolled, and the die if it was typed.
    Planned(Box<Plan>, Option<i32>),
    /// Hits that are taken to land.
    Landing { hits: i32, damage: Formula },
}

impl Basis {
    /// The working, a line for each roll to hit.
    pub(super) fn lines(&self, campaign: &Campaign) -> Vec<Text> {
        let damage = |own: &Formula| {
            let dice = if self.typed.damage.is_empty() {
                std::slice::from_ref(own)
            } else {
                &self.typed.damage
            };
            let places = (!self.typed.locations.is_empty())
                .then(|| bracketed(Text::list(self.typed.locations.iter().copied())));
            Text::join(
                " ",
                [Text::list(dice.iter().map(Text::dice)), places.into()],
            )
        };
        match &self.start {
            Start::Landing { hits, damage: own } => {
                vec![t!("odds-landing", hits = *hits, damage = damage(own))]
            }
            Start::Planned(plan, roll) => {
                let weapon = &campaign[plan.shot.shooter].weapons[plan.shot.weapon].weapon;
                let volleys = plan.volleys.iter().map(|volley| {
                    t!(
                        "odds-volley",
                        weapon = Text::name(&weapon.name),
                        rounds = volley.rounds,
                        damage = damage(&volley.damage),
                        band = volley.band,
                        attack = sum_with_die(&volley.terms, *roll, &campaign.settings),
                        difficulty = volley.difficulty,
                    )
                });
                let hazard = weapon
                    .hazard
                    .iter()
                    .map(|it| t!("odds-hazard", hazard = Text::name(it)));
                volleys.dedup().chain(hazard).collect()
            }
        }
    }
}

/// The chances that a shot is judged by, from the least harm to the most.
pub(super) fn events(odds: &ShotOdds) -> Vec<(Text, f64, Colour)> {
    let fate = &odds.fate;
    let events = [
        Some((t!("odds-hit"), odds.hit, Colour::CYAN)),
        Some((t!("odds-wound"), fate.wound, Colour::AMBER)),
        fate.stun.map(|stun| (t!("odds-stun"), stun, Colour::AMBER)),
        Some((t!("odds-maim"), fate.maim, Colour::RED)),
        Some((t!("odds-kill"), fate.kill(), Colour::RED)),
    ];
    events.into_iter().flatten().collect()
}

/// The wound levels afterwards, with all of Mortal as one.
pub(super) fn levels(fate: &Fate) -> Text {
    let label = |level: Wound| match level {
        Wound::Mortal(_) => t!("odds-mortal"),
        other => other.into(),
    };
    let groups = fate.levels.iter().chunk_by(|&(&level, _)| label(level));
    let merged = groups
        .into_iter()
        .map(|(label, levels)| (label, levels.map(|(_, chance)| chance).sum()));
    t!("odds-levels", levels = chances(merged))
}

/// The least certain way in which any of these was found, and what the figures leave out.
pub(super) fn footnotes<'a>(odds: impl Iterator<Item = &'a ShotOdds> + Clone) -> [Text; 2] {
    let doubt = |method: &Method| match *method {
        Method::Exact { depth } => (0, depth),
        Method::Simulated { trials } => (u32::MAX - trials, None),
    };
    let no_body = odds.clone().any(|odds| odds.target.is_stand_in());
    let method = odds.map(|odds| odds.method).max_by_key(doubt);
    [
        no_body.then(|| t!("odds-no-saves")).into(),
        method.map(figures::method).into(),
    ]
}

/// A name, or the bare numbers that stand in for one.
pub(super) fn target(campaign: &Campaign, id: CharacterId) -> Text {
    let character = &campaign[id];
    if !id.is_stand_in() {
        return character.into();
    }
    let sp = character
        .body
        .armor
        .sp(Location::Torso, ArmorScale::Full, None);
    t!(
        "odds-stand-in",
        sp = sp.0,
        btm = character.btm(&campaign.settings)
    )
}

fn headline(target: Text, odds: &ShotOdds) -> Text {
    t!(
        "odds-shot-outcome",
        target = target,
        hit = percent(odds.hit),
        wound = percent(odds.fate.wound),
        kill = percent(odds.fate.kill()),
    )
}

pub fn shot(campaign: &Campaign, basis: &Basis, odds: &[ShotOdds], language: Language) -> Message {
    let name = |odds: &ShotOdds| target(campaign, odds.target);
    let summary = |odds: &ShotOdds| {
        chances(
            events(odds)
                .into_iter()
                .map(|(label, chance, _)| (label, chance)),
        )
    };
    let means = |odds: &ShotOdds| {
        t!(
            "odds-means",
            hits = decimal(odds.mean_hits, 2),
            points = figures::mean(&odds.fate.points, odds.method)
        )
    };
    let (title, lines, chart) = match odds {
        [one] => {
            let spread = Text::lines([levels(&one.fate), means(one)]);
            let (title, lines) = match campaign[one.target].is_thing() {
                true => {
                    let [hit, damaged, destroyed] =
                        [one.hit, one.fate.wound, one.fate.kill()].map(percent);
                    let title = t!(
                        "odds-thing-outcome",
                        target = name(one),
                        hit = hit,
                        damaged = damaged,
                        destroyed = destroyed
                    );
                    (title, vec![Text::small(means(one))])
                }
                false => (
                    headline(name(one), one),
                    vec![summary(one), Text::small(spread)],
                ),
            };
            (title, lines, chart_of_one(&name(one), one, language))
        }
        several => {
            let title = t!("odds-targets", count = several.len());
            let mut chart = Chart::new(&title, &t!("odds-chart-targets"), language);
            chart.legend(
                [
                    (t!("odds-kill"), Colour::RED),
                    (t!("odds-wound"), Colour::AMBER),
                ]
                .into_iter(),
            );
            let bar = |odds: &ShotOdds| {
                let kill = odds.fate.kill();
                let shares = vec![
                    (kill, Colour::RED),
                    ((odds.fate.wound - kill).max(0.0), Colour::AMBER),
                ];
                Bar {
                    label: name(odds),
                    shares,
                }
            };
            chart.bars(several.iter().map(bar), 38.0);
            let lines = several.iter().map(|odds| {
                Text::join(
                    ": ",
                    [
                        Text::bold(name(odds)),
                        Text::join(" · ", [summary(odds), means(odds)]),
                    ],
                )
            });
            (title, lines.collect(), chart)
        }
    };
    let picture = chart.finish(&t!("odds-alt-shot", outcome = title.clone()));
    let each = odds
        .iter()
        .map(|one| shot_data(campaign, one))
        .collect_vec();
    let mut data = each.first().cloned().unwrap_or_default();
    data["targets"] = each.into();
    Message::new(title)
        .data(data)
        .lines(lines)
        .line(Text::small(Text::lines(basis.lines(campaign))))
        .line(Text::small(Text::lines(footnotes(odds.iter()))))
        .picture(picture)
}

pub(super) fn shot_data(campaign: &Campaign, odds: &ShotOdds) -> Value {
    let fate = &odds.fate;
    let levels: Map<_, _> = fate
        .levels
        .iter()
        .map(|(level, &chance)| (level.code(), chance.into()))
        .collect();
    let own = json!({
        "target": (!odds.target.is_stand_in()).then_some(&campaign[odds.target].name),
        "hit": odds.hit,
        "mean_hits": odds.mean_hits,
        "wound": fate.wound,
        "levels": levels,
        "stun": fate.stun,
        "maim": fate.maim,
        "kill": fate.kill(),
    });
    data(&fate.points, odds.method, own)
}

fn chart_of_one(name: &Text, odds: &ShotOdds, language: Language) -> Chart {
    let points = &odds.fate.points;
    let subtitle = t!(
        "odds-chart-points",
        points = figures::mean(points, odds.method)
    );
    let mut chart = Chart::new(name, &subtitle, language);
    let bars = events(odds).into_iter().map(|(label, chance, colour)| Bar {
        label,
        shares: vec![(chance, colour)],
    });
    chart.bars(bars, 42.0);
    // The column for 0 would often dwarf all the others.
    let some: Distribution = points
        .outcomes()
        .iter()
        .copied()
        .filter(|&(points, _)| points > 0)
        .collect();
    if !some.outcomes().is_empty() {
        chart.caption(&t!("odds-chart-if-any"));
        chart.columns(&some, None, 170.0);
    }
    chart
}
