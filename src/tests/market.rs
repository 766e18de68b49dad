//! Giving, looting, buying and selling neither make nor lose money or things.

use super::{app, command, member, send};
use crate::{
    app::Status,
    campaign::Campaign,
    rules::{names::Named, testing::seeded},
};
use proptest::{prelude::*, sample::select, test_runner::Config};
use std::collections::BTreeMap;

const SETUP: &str = "/campaign start
    /rules set licenses value:off
    /rules set resale value:40
    /character create Ann stats:EB 900 armor:Kevlar weapons:Avenger, Frag, Knife
    /character create Bo stats:BODY 1 EB 300 armor:Kevlar weapons:Knife
    /character create Cy stats:EB 2000 weapons:Avenger, Frag
    /rules set weight value:enforced";

/// Each with the hundredths that one costs.
const WARES: [(&str, i64); 6] = [
    ("Rope", 2000),
    ("9 mm ammo", 30),
    ("Knife", 1000),
    ("Kevlar T-Shirt", 9000),
    ("Fragmentation Grenade", 3000),
    ("Militech Arms Avenger", 25_000),
];

#[derive(Debug, Clone, Copy, PartialEq)]
enum Deed {
    Buy,
    Sell,
    Give,
    Stash,
    Fetch,
    Loot,
}

#[derive(Debug, Clone)]
struct Step {
    deed: Deed,
    ware: (&'static str, i64),
    count: i64,
    who: &'static str,
    other: &'static str,
}

fn step() -> impl Strategy<Value = Step> {
    use Deed::*;
    let deeds = select(&[Buy, Buy, Sell, Give, Give, Stash, Fetch, Loot][..]);
    let who = || select(&["Ann", "Bo", "Cy"][..]);
    let counts = select(&[1, 1, 1, 2, 3, 45][..]);
    (deeds, select(&WARES[..]), counts, who(), who()).prop_map(|(deed, ware, count, who, other)| {
        Step {
            deed,
            ware,
            count,
            who,
            other,
        }
    })
}

/// How many there are of each ware in the whole campaign, and the money in hundredths.
fn totals(campaign: &Campaign) -> BTreeMap<&'static str, i64> {
    let things = campaign.characters.values().flat_map(|it| it.belongings());
    let mut totals = BTreeMap::from(WARES.map(|(name, _)| (name, 0)));
    for it in things {
        // A second weapon of a name is numbered.
        let (name, _) = WARES
            .iter()
            .find(|(name, _)| it.name().starts_with(name))
            .unwrap();
        *totals.entry(name).or_default() += i64::from(it.count);
    }
    let money = campaign.characters.values().map(|it| it.money.hundredths());
    totals.insert("eb", money.sum());
    totals
}

async fn play(steps: Vec<Step>) -> usize {
    let (app, gm) = (app(1).await, member("gm", "server"));
    let run = async |line: &str| send(&app, &gm, command(line, None)).await;
    let state = async || app.snapshot(&gm).await.unwrap().campaign.clone();
    for line in SETUP.lines() {
        assert!(run(line).await.ok(), "{line}");
    }
    let mut done = 0;
    for Step {
        deed,
        ware: (item, price),
        count,
        who,
        other,
    } in steps
    {
        let mut expected = totals(&state().await);
        let mut change = |count: i64, money: i64| {
            *expected.entry(item).or_default() += count;
            *expected.entry("eb").or_default() += money;
        };
        let options = format!("item:{item} count:{count} character:{who}");
        let input = match deed {
            Deed::Buy => command(&format!("/gear buy {options}"), None),
            Deed::Sell => command(&format!("/gear sell {options} black_market:true"), None),
            Deed::Give => command(
                &format!("/gear give {options} to:{other} black_market:true"),
                None,
            ),
            Deed::Stash => command(&format!("/gear stash {options}"), None),
            Deed::Fetch => command(&format!("/gear stash {options} fetch:true"), None),
            Deed::Loot => {
                run(&format!("/character use {other}")).await;
                run(&format!("/set {who} what:stunned value:true")).await;
                let loot = run(&format!("/loot {who}")).await;
                let all = loot
                    .buttons
                    .iter()
                    .find(|button| button.label == "Take all");
                all.map_or(command("/gear list", None), |button| {
                    crate::app::Input::Press {
                        id: button.id.clone(),
                        picked: None,
                    }
                })
            }
        };
        let before = state().await;
        let reply = send(&app, &gm, input).await;
        let after = state().await;
        match (reply.status, deed) {
            (Status::Failed, _) => panic!("{deed:?} {options}: {}", reply.text()),
            (Status::Refused, _) => assert!(!before.differs_for_undo(&after), "{}", reply.text()),
            (_, Deed::Buy) => change(count, -count * price),
            (_, Deed::Sell) => change(-count, count * price * 40 / 100),
            _ => {}
        }
        assert_eq!(
            totals(&after),
            expected,
            "{deed:?} {options}: {}",
            reply.text()
        );
        after.verify().unwrap();
        done += usize::from(before.differs_for_undo(&after));
        if deed == Deed::Loot {
            run(&format!("/set {who} what:stunned value:false")).await;
        }
    }
    done
}

proptest! {
    #![proptest_config(Config { cases: 12, max_shrink_iters: 60, ..seeded() })]

    #[test]
    fn trade_conserves_money_and_things(steps in prop::collection::vec(step(), 60)) {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let done = runtime.block_on(play(steps));
        prop_assert!(done >= 8, "only {done} steps were accepted");
    }
}
