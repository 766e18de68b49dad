//! Whatever is played, nothing fails, the campaign holds together, and undo restores all but
//! what players have seen.

use super::{app, call, command, member, send};
use crate::{
    app::{App, Input, Reply, Status},
    campaign::{Campaign, ChannelId, UserId},
    commands::{Caller, Upload},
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
    "/npc reveal Cy",
    "/npc reveal Cy hide:true",
    "/rules preset realityhack",
    "/rules set saves value:ask",
    "/rules set recoil value:strict",
    "/calendar advance 31 anyway:true",
    "/gun buy Avenger character:@a black_market:true",
    "/money 50 to:@a character:@b",
    "/catalog add Duster sp:12",
    "/check Intimidate character:@a against:@b",
    "/life hospital @a",
    "/rules set ammo value:stock",
    "/rules set weight value:enforced",
    "/gear add Frag count:3 character:@a",
    "/gear give Frag to:@a character:@b black_market:true",
    "/gear stash Uzi character:@a",
    "/loot @a",
    "/cyberware add Cyberarm character:@a anyway:true",
    "/cyberware install Adrenal Booster character:@a price:0 anyway:true",
    "/cyberware remove Cyberarm character:@a free:true",
    "/use Adrenal Booster character:@a",
    "/effect add Black Lace character:@a",
    "/effect add Fire character:@a",
    "/effect add EMP Pulse character:@a",
    "/effect add Sleep Gas character:@a",
    "/effect resist character:@a",
    "/calendar advance hours:9 anyway:true",
];

/// The manual has an example of every command, so a new one is played here without being listed.
pub const EXAMPLES: &str = include_str!("../commands/help/examples.txt");

/// Commands that go back by themselves, leave the campaign, or take long and change nothing.
fn stands_apart(line: &str) -> bool {
    let names = ["/undo", "/redo", "/campaign link", "/odds"];
    names.iter().any(|name| line.starts_with(name))
}

/// The files that the examples attach.
pub fn attachment(line: &str) -> Option<Upload> {
    let name = call(line).get("file")?.to_owned();
    let text = match name.as_str() {
        "gang.csv" => "Name,REF,BODY,Handgun\nRazor,8,7,5\n",
        "guns.csv" => "Name,Type,Damage,Shots,ROF,Range\nZip Gun,pistol,1d6,1,1,20\n",
        "campaign.json" => include_str!("../../tests/fixtures/import/campaign.json"),
        _ => panic!("no file for {line}"),
    };
    Some(Upload {
        name,
        bytes: text.as_bytes().into(),
    })
}

pub async fn state(app: &App, caller: &Caller) -> Campaign {
    let snapshot = app.snapshot(caller).await.unwrap();
    snapshot.campaign.verify().unwrap();
    undoable(&snapshot.campaign)
}

/// All that undo answers for.
pub fn undoable(campaign: &Campaign) -> Campaign {
    let blank = Campaign::default();
    Campaign {
        bookkeeping: blank.bookkeeping,
        hands: blank.hands,
        players: blank.players,
        last_used: blank.last_used,
        panels: blank.panels,
        called: blank.called,
        ..campaign.clone()
    }
}

/// Undoes or redoes the command between the states `from` and `to`. An NPC who was seen stays seen,
/// unless being seen is all that differs between those.
async fn replay(app: &App, gm: &Caller, step: &str, from: &Campaign, to: &Campaign) {
    let (before, mut expected) = (state(app, gm).await, to.clone());
    let is_seen = |campaign: &Campaign, id| campaign.characters.get(&id).is_some_and(|c| !c.hidden);
    let only_hiding = from.same_but_for_hiding(to);
    let reply = send(app, gm, command(step, None)).await;
    assert!(reply.ok(), "{step}: {}", reply.text());
    let now = state(app, gm).await;
    for (id, _) in to.cast() {
        let is_touched = from.characters.get(&id) != to.characters.get(&id);
        match (is_touched, only_hiding) {
            (false, _) => expected[id].hidden = before[id].hidden,
            (true, false) => expected[id].hidden &= !is_seen(&before, id),
            (true, true) => {}
        }
    }
    let wrong = expected.difference_to(&now).unwrap();
    assert!(wrong.is_empty(), "{}: {wrong:?}", reply.text());
}

async fn play_and_undo(seed: u64, lines: Vec<String>) {
    let (app, gm) = (app(seed).await, member("gm", "server"));
    let run = async |line: &str| {
        let reply = send(&app, &gm, command(line, attachment(line))).await;
        assert_ne!(reply.status, Status::Failed, "{line}");
        reply.ok()
    };
    for line in SETUP.lines() {
        assert!(run(line).await);
    }
    let mut states = vec![state(&app, &gm).await];
    for line in &lines {
        let accepted = run(line).await;
        let now = state(&app, &gm).await;
        assert!(
            accepted || states.last() == Some(&now),
            "{line} was refused, yet changed something"
        );
        states.push(now);
    }
    states.dedup();
    for pair in states.windows(2).rev() {
        replay(&app, &gm, "/undo", &pair[1], &pair[0]).await;
    }
    for pair in states.windows(2) {
        replay(&app, &gm, "/redo", &pair[0], &pair[1]).await;
    }
}

/// In their order, which sets the scene for licences, showdowns and the like.
#[tokio::test]
async fn each_example_can_be_undone_and_redone() {
    let (app, mut gm) = (app(1).await, member("gm", "table"));
    (gm.default_gm, gm.scripted) = (Some(gm.user.clone()), true);
    let (mut user, mut last) = (gm.user.clone(), Reply::default());
    for line in EXAMPLES.lines().map(str::trim) {
        let input = match line.split_once(' ').unwrap_or((line, "")) {
            (":channel", name) => {
                gm.channel = ChannelId(name.into());
                continue;
            }
            (":as", name) => {
                user = UserId(name.into());
                continue;
            }
            (":press", label) => {
                let button = last.buttons.iter().find(|button| button.label == label);
                let id = button.expect(line).id.clone();
                Input::Press { id, picked: None }
            }
            ("" | "#" | "/odds", _) => continue,
            _ => command(line, attachment(line)),
        };
        let before = state(&app, &gm).await;
        let caller = Caller {
            user: user.clone(),
            ..gm.clone()
        };
        last = send(&app, &caller, input).await;
        assert!(last.ok(), "{line}: {}", last.text());
        let after = state(&app, &gm).await;
        if before != after && !stands_apart(line) {
            replay(&app, &gm, "/undo", &after, &before).await;
            replay(&app, &gm, "/redo", &before, &after).await;
        }
    }
}

/// One of the moves, or one of the examples with our cast in place of the manual's.
fn line() -> impl Strategy<Value = String> {
    let examples = EXAMPLES
        .lines()
        .filter(|line| line.starts_with('/') && !stands_apart(line))
        .map(|line| {
            line.replace("Nelly", "@a")
                .replace("Rogue", "@b")
                .replace("Doc", "@b")
                .replace("Boss", "Cy")
        });
    let moves = prop_oneof![
        select(MOVES).prop_map(str::to_owned),
        select(examples.collect::<Vec<_>>())
    ];
    let who = || select(&["Ann", "Bo", "Cy"][..]);
    (moves, who(), who()).prop_map(|(line, a, b)| line.replace("@a", a).replace("@b", b))
}

proptest! {
    #![proptest_config(Config { cases: 24, max_shrink_iters: 60, ..seeded() })]

    #[test]
    fn undo_restores_the_state(seed: u64, lines in prop::collection::vec(line(), 60)) {
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(play_and_undo(seed, lines));
    }
}
