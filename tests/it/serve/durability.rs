//! Nothing is lost and nothing applies twice: under kills, crowds, repeats and SIGTERM.

use super::{DATABASE, Host, Outsider, money, nellys_money, sheet, sheets};
use crate::standin::{Fault, User};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use std::{collections::HashSet, thread, time::Duration};

/// Players 100 and up, each with a character `Punk N` who has `PURSE` eb.
fn crowd(host: &Host, count: u64) -> Vec<User> {
    let join = |id| {
        let player = host.discord.user(id);
        player.slash(&format!(
            "/character create name:Punk {id} stats:REF 10 EB {PURSE}"
        ));
        player
    };
    (100..100 + count).map(join).collect()
}

const PURSE: u64 = 100_000;

#[test]
fn kills_under_load_lose_nothing() {
    survive_kills(8);
}

#[test]
#[ignore = "takes minutes; docs/hosting.md has the command"]
fn two_hundred_kills_under_load_lose_nothing() {
    survive_kills(200);
}

/// Players keep paying Nelly 1 eb. A payment changes two sheets and adds to the log, so half of
/// one would show as a wrong sum.
fn survive_kills(kills: u32) {
    const QUEUED: usize = 16;
    let host = Host::new();
    let mut bot = host.serve();
    let (gm, players) = (host.gm(), crowd(&host, 8));
    let mut rng = ChaCha8Rng::seed_from_u64(2020);
    let (mut answered, mut cut_short, mut unanswered_but_saved) = (0, 0, 0);

    for _ in 0..kills {
        let mut payments = Vec::new();
        for _ in 0..QUEUED + rng.random_range(1..40) {
            let payer = &players[rng.random_range(0..players.len())];
            payments.push(payer.send("/money amount:1 to:Nelly"));
            if let Some(oldest) = payments.iter().rev().nth(QUEUED) {
                oldest.wait();
            }
        }
        thread::sleep(Duration::from_micros(rng.random_range(0..5000)));
        drop(bot);

        // The bot itself has to recover the file, so it is the first to open it.
        bot = host.serve();
        let mut database = Outsider::open(&host.path(DATABASE));
        assert_eq!(database.query("PRAGMA integrity_check"), ["ok"]);
        let saved = database.query("SELECT CAST(request AS TEXT) FROM log");
        let saved: HashSet<u64> = saved.iter().map(|id| id.parse().unwrap()).collect();
        database.close();

        for payment in payments {
            match (payment.reply(), saved.contains(&payment.id)) {
                (Some(_), true) => answered += 1,
                (Some(reply), false) => panic!("answered but not saved: {}", reply.text()),
                (None, true) => unanswered_but_saved += 1,
                (None, false) => cut_short += 1,
            }
        }
        let sheets = sheets(&gm);
        assert_eq!(money(&sheets[0]), 100 + answered + unanswered_but_saved);
        assert_eq!(sheets.iter().map(money).sum::<u64>(), 100 + 8 * PURSE);
    }
    println!(
        "{kills} kills: {answered} answered and saved, {unanswered_but_saved} saved before their \
         reply, {cut_short} cut short and not applied"
    );
    assert!(cut_short > 0, "no kill came while the bot was busy");
}

#[test]
fn fifty_users_on_one_character_add_up_exactly() {
    let host = Host::new();
    let _bot = host.serve();
    let (gm, players) = (host.gm(), crowd(&host, 50));
    let all_at_once = |line: &dyn Fn(&User) -> String| {
        let sent: Vec<_> = players
            .iter()
            .map(|player| player.send(&line(player)))
            .collect();
        for command in sent {
            command.wait_for(|reply| !reply.is_private());
        }
    };
    all_at_once(&|player| format!("/money amount:{} to:Nelly", player.id));
    assert_eq!(nellys_money(&gm), 100 + (100..150).sum::<u64>());

    gm.slash("/rules set setting:saves value:ask");
    gm.slash("/character edit name:Nelly stats:BODY 2");
    all_at_once(&|_| "/weapon add item:Zip Gun damage:1d6".into());
    all_at_once(&|_| "/shoot target:Nelly roll:9 damage:1 location:torso".into());
    assert_eq!(sheet(&gm, "Nelly")["body"]["wounds"]["kill"], 50);
}

#[test]
fn a_redelivered_interaction_applies_once_even_after_a_restart() {
    let host = Host::new();
    let mut bot = host.serve();
    let gm = host.gm();
    let payment = gm.send("/money amount:5");
    for _ in 0..2 {
        payment.redeliver();
        payment.wait();
        payment.redeliver();
        // The repeat has begun by the time that a later command is answered, and stopping waits
        // for it.
        gm.slash("/character list");
        bot.terminate();
        bot.wait();
        bot = host.serve();
    }
    assert_eq!(nellys_money(&gm), 105);
    assert_eq!(payment.wait().messages.len(), 1);
}

#[test]
fn a_broken_constraint_is_a_fault_and_never_passes_for_a_repeat() {
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.gm();
    gm.slash("/money amount:5");
    for constraint in [
        "CREATE UNIQUE INDEX no_line_twice ON log (line)",
        "DROP INDEX no_line_twice;
         CREATE TRIGGER null_key AFTER INSERT ON journal BEGIN UPDATE entity SET key = NULL; END",
    ] {
        let mut database = Outsider::open(&host.path(DATABASE));
        database.query(constraint);
        database.close();
        gm.slash("/money amount:5").says("Something went wrong");
        assert_eq!(nellys_money(&gm), 105);
    }
}

#[test]
fn a_double_click_applies_once() {
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.gm();
    gm.slash("/character create name:Target npc:true");
    gm.slash("/weapon add item:Zip Gun damage:1d6 character:Nelly");
    let shot = gm.slash("/shoot attacker:Nelly target:Target roll:2");
    let rounds = || {
        sheet(&gm, "Nelly")["weapons"][0]["rounds"]
            .as_i64()
            .unwrap()
    };
    let before = rounds();

    let clicks = [(); 5].map(|()| gm.press(&shot, "Again"));
    let replies = clicks.map(|click| click.wait());
    let spent = replies
        .iter()
        .filter(|reply| reply.text().contains("used already"));
    assert_eq!(spent.count(), 4);
    // A fumble can fire one more round.
    assert!((1..=2).contains(&(before - rounds())));
}

#[test]
fn sigterm_finishes_what_is_in_flight_and_leaves_one_file() {
    let host = Host::new();
    let mut bot = host.serve();
    let gm = host.gm();
    // A download that outlasts the closing of the gateway, with all the command's work to come.
    let bytes = b"Name,REF\nRook,9".to_vec();
    let file = gm.upload(crate::standin::File {
        name: "crew.csv".into(),
        bytes,
    });
    host.discord
        .fail_next([Fault::Delay(Duration::from_millis(1200))]);
    let import = gm.send(&format!("/character import file:{file}"));
    host.discord.await_faults();
    bot.terminate();
    assert!(bot.wait().success());

    import.reply().unwrap().says("Rook");
    assert!(!host.path("bot.db-wal").exists());
    let _bot = host.serve();
    assert_eq!(sheet(&gm, "Rook")["stats"]["ref"], 9);
}
