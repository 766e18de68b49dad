//! Time that passes at once ends the same effects as time that passes in steps.

use super::{app, command, member, send};
use crate::{
    campaign::{Campaign, scene::Scene},
    dice::Rng,
    rules::{
        Tables,
        testing::seeded,
        time::{DAY, HOUR, MINUTE, Seconds},
    },
};
use proptest::{prelude::*, sample::select, test_runner::Config};

/// What these leave behind takes no dice, so it cannot depend on the order of the rolls.
const LISTED: &[&str] = &[
    "/effect add Dorph",
    "/effect add Syncomp",
    "/effect add Tear Gas",
    "/effect add Dazzle",
    "/use Sandevistan",
    "/cyberware install Skinweave price:0",
    "/cyberware chip Rifle level:3 free:true",
];

fn cause() -> impl Strategy<Value = String> {
    let units = select(&["turns", "rounds", "minutes", "hours", "days"][..]);
    let ruling = (0..5, 1..40, units).prop_map(|(name, count, unit)| {
        format!("/effect add Ruling {name} changes:REF -1 until:{count} {unit}")
    });
    prop_oneof![ruling, select(LISTED).prop_map(str::to_owned)]
}

fn step() -> impl Strategy<Value = Seconds> {
    (1..30u32, select(&[1, MINUTE, HOUR, DAY][..])).prop_map(|(count, unit)| count * unit)
}

#[tokio::main(flavor = "current_thread")]
async fn after(causes: &[String]) -> Campaign {
    let (app, gm) = (app(1).await, member("gm", "table"));
    for line in [
        "/campaign start",
        "/character create Ann stats:EMP 10",
        "/cyberware add Processor",
        "/cyberware add Sandevistan",
        "/cyberware add Chip Socket",
    ] {
        assert!(send(&app, &gm, command(line, None)).await.ok(), "{line}");
    }
    for line in causes {
        send(&app, &gm, command(line, None)).await;
    }
    app.snapshot(&gm).await.unwrap().campaign.clone()
}

proptest! {
    #![proptest_config(Config { cases: 32, ..seeded() })]

    #[test]
    fn at_once_and_in_steps_come_to_the_same(
        causes in prop::collection::vec(cause(), 1..8),
        steps in prop::collection::vec(step(), 2..6),
    ) {
        let start = after(&causes);
        let pass = |steps: &[Seconds]| {
            let (mut campaign, mut dice) = (start.clone(), Rng::seeded(1));
            let mut scene = Scene::new(&mut campaign, Tables::built_in(), &mut dice);
            steps.iter().for_each(|&seconds| drop(scene.pass_time(seconds).unwrap()));
            campaign
        };
        let (stepwise, at_once) = (pass(&steps), pass(&[steps.iter().sum()]));
        prop_assert_ne!(at_once.calendar, start.calendar);
        prop_assert_eq!(stepwise, at_once);
    }
}
