//! Shots and fights, against brute force, against sampling and against icepool.

use std::collections::BTreeMap;

use super::{every_roll::every_roll, *};
use crate::{
    campaign::{
        Campaign, Character, CharacterId, Condition, Grapple, Hold,
        scene::{Event, Plan, Scene, Shot, Strike, TypedHits},
    },
    dice::{Rng, Source},
    rules::{
        Armor, Cover, Coverage, DamageKind, FireMode, Harm, Label, Limb, Location, SaveKind, Saves,
        Settings, Stat, StoppingPower, Tables, Wound,
        effect::{Effect, On},
        testing::realityhack,
    },
};

/// A shooter, and a target with BODY 8 and one layer everywhere.
struct Lane {
    campaign: Campaign,
    shooter: CharacterId,
    target: CharacterId,
}

impl Lane {
    fn new(settings: Settings, gun: &str, sp: i32) -> Self {
        let mut campaign = Campaign {
            settings,
            ..Campaign::default()
        };
        let shooter = campaign.add(gunman("Shooter", gun, 6)).unwrap();
        let mut target = Character::new("Target", None);
        target.stats[Stat::Body] = 8;
        target
            .body
            .armor
            .put_on(Armor::soft("Suit", sp, Coverage::ALL))
            .unwrap();
        let target = campaign.add(target).unwrap();
        Self {
            campaign,
            shooter,
            target,
        }
    }

    fn behind_shield(mut self, body: i32) -> Self {
        let mut shield = Character::new("Shield", None);
        shield.stats[Stat::Body] = body;
        shield
            .body
            .armor
            .put_on(Armor::soft("Shirt", 3, Coverage::ALL))
            .unwrap();
        let victim = self.campaign.add(shield).unwrap();
        self.campaign[self.target].status.grapple = Some(Grapple {
            victim,
            hold: Hold::Shield,
        });
        self
    }

    /// Both are under a condition that adds to BODY, shots and stun saves.
    fn doped(mut self) -> Self {
        let effect = |(on, add)| Effect::new(on, add);
        let effects = [
            (On::Stat(Stat::Body), -4),
            (On::Shots, 2),
            (On::Save(SaveKind::Stun), 3),
        ];
        for who in [self.shooter, self.target] {
            let row = crate::rules::condition::ConditionRow {
                effects: effects.clone().map(effect).into(),
                ..Default::default()
            };
            let dope = Condition::of(Label::Named("Dope".into()), row);
            self.campaign[who].status.inflict(dope);
        }
        self
    }

    fn plan(&self, mode: FireMode, called: Option<Location>) -> Plan {
        let shot = Shot::new(self.shooter, 0, vec![self.target]);
        self.campaign
            .plan(
                Shot {
                    mode,
                    called,
                    ..shot
                },
                Tables::built_in(),
            )
            .unwrap()
    }

    fn strike(&self, damage: &str) -> Strike {
        Strike::new(self.target, damage.parse().unwrap())
    }

    fn odds(&self, fires: &[Fire]) -> ShotOdds {
        let (tables, typed) = (Tables::built_in(), TypedHits::default());
        Fire::odds(fires, &self.campaign, tables, &typed, &mut Rng::seeded(1)).remove(0)
    }

    fn shot_odds(&self, plan: &Plan) -> ShotOdds {
        self.odds(&Fire::planned(&self.campaign, plan, None))
    }

    /// Plays `action` on a copy, and names everything that the odds give a chance for.
    fn facts(&self, dice: &mut dyn Source, action: impl FnOnce(&mut Scene<'_>)) -> Vec<String> {
        let mut campaign = self.campaign.clone();
        let mut scene = Scene::new(&mut campaign, Tables::built_in(), dice);
        action(&mut scene);
        let hit = scene
            .events
            .iter()
            .any(|event| matches!(event, Event::Struck(struck) if struck.target == self.target));
        let (before, after) = (&self.campaign[self.target].body, &campaign[self.target]);
        let works =
            |body: &crate::rules::Body| body.limbs.iter().filter(|&(at, _)| body.works(at)).count();
        let flags = [
            ("hit", hit),
            ("wound", after.body.wounds != before.wounds),
            ("stun", after.status.stunned),
            ("maim", works(&after.body) < works(before)),
        ];
        let flags = flags
            .into_iter()
            .filter(|flag| flag.1)
            .map(|flag| flag.0.to_owned());
        let points = after.body.points() - before.points();
        flags
            .chain([format!("{points} points"), after.body.wound().code()])
            .collect()
    }
}

fn gunman(name: &str, gun: &str, skill: i32) -> Character {
    let mut character = Character::new(name, None);
    let weapon = Tables::built_in().weapon_named(gun);
    character.stats[Stat::Ref] = 8;
    character.learn(weapon.skill(), skill).unwrap();
    character.arm_with(weapon).unwrap();
    character
}

/// The largest difference between the odds and the facts, apart from those named in `skip`.
fn gap(
    odds: &ShotOdds,
    seen: impl IntoIterator<Item = (Vec<String>, f64)>,
    skip: &[&str],
) -> (f64, String) {
    let fate = &odds.fate;
    let flags = [
        ("hit", odds.hit),
        ("wound", fate.wound),
        ("stun", fate.stun.unwrap()),
        ("maim", fate.maim),
    ];
    let mut gaps: BTreeMap<_, _> = flags.map(|(name, chance)| (name.to_owned(), chance)).into();
    gaps.extend(
        fate.points
            .outcomes()
            .iter()
            .map(|(points, chance)| (format!("{points} points"), *chance)),
    );
    gaps.extend(
        fate.levels
            .iter()
            .map(|(level, chance)| (level.code(), *chance)),
    );
    for (facts, chance) in seen {
        for fact in facts {
            *gaps.entry(fact).or_insert(0.0) -= chance;
        }
    }
    let gaps = gaps
        .into_iter()
        .filter(|(fact, _)| !skip.contains(&fact.as_str()));
    gaps.map(|(fact, gap)| (gap.abs(), fact))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .unwrap()
}

fn is_exact(odds: &ShotOdds) -> bool {
    matches!(odds.method, Method::Exact { .. })
}

#[test]
fn a_burst_has_the_figures_that_icepool_gives() {
    let lane = Lane::new(Settings::default(), "Uzi", 14);
    let points = |hits| {
        lane.odds(&[Fire::landing(lane.strike("3d6"), hits)])
            .fate
            .points
    };
    assert!((points(3).mean() - 0.296_078_647).abs() < 1e-9);
    let thirty = points(30);
    assert!((thirty.mean() - 3.893_298_502).abs() < 1e-9);
    assert!((thirty.at_least(13) - 0.015_533_250).abs() < 1e-9);
}

#[test]
fn hits_and_saves_agree_with_rolling_every_way() {
    let book = |sp| Lane::new(Settings::default(), "Uzi", sp);
    let mut hurt = book(2);
    let body = &mut hurt.campaign[hurt.target].body;
    body.wounds = Harm::new(5, 3);
    body.limbs[Location::LeftLeg] = Limb::Cyber(8);
    body.cover = Some(Cover {
        sp: StoppingPower(12),
        covers: [Location::Torso].into_iter().collect(),
    });
    let bruising = || Lane::new(realityhack(), "Uzi", 12);
    for (lane, damage, kind, hits) in [
        (book(4), "1d2+14", DamageKind::Kill, 2),
        (book(4), "1d3+3", DamageKind::Stun, 2),
        (hurt, "1d2+11", DamageKind::Kill, 2),
        (book(4).behind_shield(2), "1d2+13", DamageKind::Kill, 2),
        (bruising(), "1d2+7", DamageKind::Bruise, 3),
        (bruising(), "1d3+11", DamageKind::Kill, 1),
    ] {
        let strike = Strike {
            kind,
            ..lane.strike(damage)
        };
        let odds = lane.odds(&[Fire::landing(strike.clone(), hits)]);
        let land =
            |scene: &mut Scene<'_>| scene.strike(&strike, hits as i32, &mut TypedHits::default());
        let (gap, fact) = gap(
            &odds,
            every_roll(usize::MAX, |dice| lane.facts(dice, land)),
            &["hit"],
        );
        assert!(
            is_exact(&odds) && gap < 1e-10,
            "{damage} {kind:?}: {fact} is off by {gap}"
        );
    }
}

#[test]
fn whole_shots_agree_with_sampling() {
    const SHOTS: u32 = 4_000;
    let book = |gun, sp| Lane::new(Settings::default(), gun, sp);
    let bruising = |gun, sp| Lane::new(realityhack(), gun, sp);
    for (lane, mode, called, exact) in [
        (book("Uzi", 8), FireMode::Auto, None, true),
        (
            book("Uzi", 4).behind_shield(2),
            FireMode::Single,
            Some(Location::Head),
            true,
        ),
        (book("Uzi", 8).doped(), FireMode::Burst, None, true),
        (bruising("Ronin", 20), FireMode::Burst, None, true),
        (
            bruising("Ronin", 10).behind_shield(5),
            FireMode::Burst,
            None,
            true,
        ),
        (book("Uzi", 6).behind_shield(2), FireMode::Auto, None, false),
    ] {
        let plan = lane.plan(mode, called);
        let odds = lane.shot_odds(&plan);
        let mut rng = Rng::seeded(2);
        let shoot = |scene: &mut Scene<'_>| scene.shoot(&plan, None, &mut TypedHits::default());
        let seen = (0..SHOTS).map(|_| (lane.facts(&mut rng, shoot), f64::from(SHOTS).recip()));
        let (gap, fact) = gap(&odds, seen, &[]);
        let margin = Method::Simulated { trials: SHOTS }.margin() + odds.method.margin();
        assert!(gap < 1.5 * margin, "{mode:?}: {fact} is off by {gap}");
        assert_eq!(is_exact(&odds), exact, "{mode:?}");
    }
}

#[test]
fn the_promised_bursts_are_exact_with_the_heaviest_rifle() {
    let rifle = |settings| Lane::new(settings, "FN-RAL", 20);
    for (lane, hits) in [
        (rifle(Settings::default()), 30),
        (rifle(realityhack()), 3),
        (rifle(Settings::default()).behind_shield(2), 3),
        (rifle(realityhack()).behind_shield(10), 3),
    ] {
        assert!(
            is_exact(&lane.odds(&[Fire::landing(lane.strike("6d6+2"), hits)])),
            "{hits}"
        );
    }
}

#[test]
fn a_9_mm_hurts_a_torso_in_sp_14_only_under_kill_and_bruise() {
    let wounds = |settings| {
        let lane = Lane::new(settings, "Avenger", 14);
        lane.shot_odds(&lane.plan(FireMode::Single, Some(Location::Torso)))
            .fate
            .wound
    };
    assert_eq!(wounds(Settings::default()), 0.0);
    assert!(wounds(realityhack()) > 0.5);
}

#[test]
fn saves_count_even_where_players_roll_their_own() {
    let lane = Lane::new(
        Settings {
            saves: Saves::Ask,
            ..Settings::default()
        },
        "Uzi",
        1,
    );
    let strike = Strike {
        location: Some(Location::Torso),
        ..lane.strike("17")
    };
    // 13 points are Mortal 0: BODY 8 dies on 9 or 10, and else is stunned on 6 or more.
    let fate = lane.odds(&[Fire::landing(strike, 1)]).fate;
    assert!((fate.kill() - 0.2).abs() < 1e-12);
    assert!((fate.levels[&Wound::Mortal(0)] - 0.8).abs() < 1e-12);
    assert!((fate.stun.unwrap() - 0.4).abs() < 1e-12);
}

fn fight(sides: [Vec<Character>; 2], fights: u32) -> FightOdds {
    let mut campaign = Campaign::default();
    let sides = sides.map(|side| {
        side.into_iter()
            .map(|one| campaign.add(one).unwrap())
            .collect()
    });
    let tactics = Tactics {
        range: Some(Default::default()),
        mode: FireMode::Burst,
    };
    let encounter = Encounter {
        sides,
        unnamed: Vec::new(),
        tactics,
    };
    encounter
        .simulate(&campaign, Tables::built_in(), fights, &mut Rng::seeded(3))
        .unwrap()
}

#[test]
fn equal_sides_win_about_equally_and_the_better_side_more() {
    // Names settle ties in initiative, so each side gets an early one and a late one.
    let pair = |names: [&str; 2], skill| names.map(|name| gunman(name, "Uzi", skill)).to_vec();
    let even = fight([pair(["A", "D"], 4), pair(["B", "C"], 4)], 1_000);
    assert!(
        (even.wins[0] - 0.5).abs()
            < 1.5
                * Method::Simulated {
                    trials: even.trials
                }
                .margin(),
        "{even:?}"
    );
    assert!((even.wins[0] + even.wins[1] + even.draw - 1.0).abs() < 1e-12);

    let unarmed = vec![Character::new("B", None)];
    let rout = fight([pair(["A", "D"], 8), unarmed], 200);
    assert!(rout.wins[0] > 0.98 && rout.rounds.mean() < 1.5, "{rout:?}");
    assert!(
        rout.risks[2].dead > 0.3 && rout.risks[0].dead < 0.02,
        "{rout:?}"
    );
}

#[test]
fn those_who_cannot_hurt_each_other_draw_when_the_rounds_run_out() {
    let tank = |name| {
        let mut character = gunman(name, "C-13", 5);
        character
            .body
            .armor
            .put_on(Armor::soft("Hull", 50, Coverage::ALL))
            .unwrap();
        vec![character]
    };
    let odds = fight([tank("A"), tank("B")], 10);
    assert_eq!(
        (odds.draw, odds.rounds),
        (1.0, Distribution::certain(Encounter::MOST_ROUNDS.into()))
    );
}
