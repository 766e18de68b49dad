//! Whatever is played, nothing fails, the campaign holds together, and undo restores it exactly.

use super::{app, command, member, send};
use crate::{
    app::{App, Status},
    campaign::Campaign,
    rules::testing::seeded,
};
use proptest::{prelude::*, sample::select, test_runner::Config};

const SETUP: &str = "/campaign start
    /character create Ann stats:REF 9 EB 900 skills:Judo 6, Submachinegun 7 armor:Skinweave weapons:Uzi, Frag, Knife
    /character create Bo stats:BODY 3 EB 900 armor:Kevlar weapons:Stakeout, Armalite
    /character create Cy npc:true stats:BODY 10 weapons:Ronin, Monokatana";

/// `@a` and `@b` are any two characters.
const MOVES: &[&str] = &[
    "/shoot @a attacker:@b",
    "/shoot @a attacker:@b roll:1",
    "/shoot @a attacker:@b aim:head roll:8",
    "/shoot @a, Cy attacker:@b mode:auto",
    "/shoot @a, @b attacker:Ann weapon:Frag",
    "/suppress 10 width:2 targets:@a attacker:@b",
    "/melee @a attacker:@b",
    "/melee @a attacker:@b move:grapple roll:19",
    "/melee @a attacker:@b move:choke roll:19",
    "/melee @a attacker:@b move:sweep",
    "/melee @a attacker:@b move:escape",
    "/shield grab @a holder:@b roll:19",
    "/damage 2d6 target:@a",
    "/save stun character:@a",
    "/heal @a",
    "/set @a what:alive value:true",
    "/set @a what:cyberlimb value:right arm",
    "/set @a what:initiative value:30",
    "/stabilize @a medic:@b",
    "/facedown @a character:@b",
    "/defend parry character:@a",
    "/cover @a sp:10",
    "/fight start Ann, Bo, Cy",
    "/fight next",
    "/fight next",
    "/fight wait",
    "/fight leave @a",
    "/fight join @a",
    "/fight end anyway:true",
    "/armor wear Flak Vest character:@a",
    "/weapon reload character:@a",
    "/character delete @a",
    "/npc spawn Ganger count:2",
    "/rules preset realityhack",
    "/rules set saves value:ask",
    "/rules set recoil value:strict",
    "/calendar advance 31 anyway:true",
    "/gun buy Avenger character:@a black_market:true",
    "/money 50 to:@a character:@b",
    "/catalog add Duster sp:12",
];

/// All that undo answers for.
async fn state(app: &App) -> Campaign {
    let snapshot = app.snapshot(&member("gm", "server")).await.unwrap();
    let blank = Campaign::default();
    snapshot.campaign.verify().unwrap();
    Campaign {
        bookkeeping: blank.bookkeeping,
        players: blank.players,
        last_used: blank.last_used,
        ..snapshot.campaign.clone()
    }
}

async fn play_and_undo(seed: u64, lines: Vec<String>) {
    let (app, gm) = (app(seed).await, member("gm", "server"));
    let run = async |line: &str| {
        let reply = send(&app, &gm, command(line, None)).await;
        assert_ne!(reply.status, Status::Failed, "{line}");
        reply.ok()
    };
    for line in SETUP.lines() {
        assert!(run(line).await);
    }
    let mut states = vec![state(&app).await];
    for line in &lines {
        let accepted = run(line).await;
        let now = state(&app).await;
        assert!(
            accepted || states.last() == Some(&now),
            "{line} was refused, yet changed something"
        );
        states.push(now);
    }
    states.dedup();
    for expected in states.iter().rev().skip(1) {
        assert!(run("/undo").await);
        assert_eq!(state(&app).await, *expected);
    }
    for expected in &states[1..] {
        assert!(run("/redo").await);
        assert_eq!(state(&app).await, *expected);
    }
}

fn line() -> impl Strategy<Value = String> {
    let who = || select(&["Ann", "Bo", "Cy"][..]);
    (select(MOVES), who(), who()).prop_map(|(line, a, b)| line.replace("@a", a).replace("@b", b))
}

proptest! {
    #![proptest_config(Config { cases: 24, max_shrink_iters: 60, ..seeded() })]

    #[test]
    fn undo_restores_the_state_exactly(seed: u64, lines in prop::collection::vec(line(), 40)) {
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(play_and_undo(seed, lines));
    }
}
