//! Whatever fails around it, the bot goes on serving, the state stays true, and the user is told.

use super::{DATABASE, Host, Outsider, interactions::with_follow_up, nellys_money};
use crate::standin::{Callback, Fault, File, Pending, Reply};
use std::time::Duration;

const PAY: &str = "/money amount:1";

/// Longer than the bot waits before it defers.
const SLOW: Duration = Duration::from_millis(2200);

#[test]
fn commands_sent_while_the_gateway_is_down_are_answered_when_it_resumes() {
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.gm();
    for close_code in [Some(4000), Some(1001), None] {
        host.discord.drop_gateway(close_code);
        gm.slash(PAY);
    }
    assert_eq!(nellys_money(&gm), 103);
    assert_eq!(host.discord.identified().len(), 1);
}

#[test]
fn a_session_that_cannot_resume_is_started_afresh() {
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.gm();
    host.discord.expire_session();
    gm.slash(PAY).says("101");
}

#[test]
fn a_token_that_is_reset_while_serving_ends_the_bot() {
    let host = Host::new();
    let mut bot = host.serve();
    host.gm();
    host.discord.drop_gateway(Some(4004));
    assert_eq!(bot.wait().code(), Some(1));
    assert!(bot.log().contains("refused the bot token"));
}

#[test]
fn a_reply_is_sent_again_after_an_error_and_arrives_once() {
    let host = Host::new();
    let mut bot = host.serve();
    let gm = host.gm();
    host.discord.fail_next([
        Fault::Refuse(500, 0),
        Fault::Refuse(429, 0),
        Fault::LoseResponse,
    ]);
    let paid = gm.send(PAY);
    paid.wait().says("101");
    bot.terminate();
    bot.wait();
    assert_eq!(paid.wait().messages.len(), 1);
    assert!(!bot.log().contains("not delivered"), "{}", bot.log());
}

#[test]
fn when_discord_refuses_a_reply_the_user_hears_whether_it_was_saved() {
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.gm();
    for (line, told) in [
        (PAY, "is saved"),
        ("/character list", "Nothing has changed"),
    ] {
        host.discord.fail_next([Fault::Refuse(400, 50035)]);
        assert!(gm.slash(line).says(told).is_private());
    }
    assert_eq!(nellys_money(&gm), 101);
}

#[test]
fn the_reply_to_an_expired_command_is_posted_in_the_channel_unless_it_is_private() {
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.gm();
    for line in ["/roll dice:1d6 secret:true", PAY] {
        host.discord.fail_next([Fault::Refuse(404, 10062)]);
        gm.send(line);
        host.discord.await_faults();
    }
    let post = host.discord.next_post();
    assert!(
        post.text().contains("did go through") && post.text().contains("101"),
        "{post:?}"
    );
    assert_eq!((post.channel, post.pings.len()), (gm.channel, 0));
    gm.press(&post, "Undo").wait_for(with_follow_up);
    assert_eq!(nellys_money(&gm), 100);
}

#[test]
fn a_reply_that_can_go_nowhere_leaves_the_bot_serving() {
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.gm();
    host.discord.fail_next([Fault::Refuse(503, 0); 8]);
    let lost = gm.send(PAY);
    host.discord.await_faults();
    assert!(lost.reply().is_none());
    assert_eq!(nellys_money(&gm), 101);
}

#[test]
fn a_slow_command_is_deferred_and_still_gets_the_right_audience() {
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.gm();
    let import = |name: &str, npc: bool, download: Fault| -> Pending {
        let bytes = format!("Name,REF\n{name},9").into_bytes();
        let file = gm.upload(File {
            name: "crew.csv".into(),
            bytes,
        });
        host.discord.fail_next([download]);
        gm.send(&format!("/character import file:{file} npc:{npc}"))
    };
    let secret = import("Boss", true, Fault::Delay(SLOW)).wait();
    assert_eq!(
        (secret.callback, secret.is_private()),
        (Callback::Defer, true)
    );
    secret.says("Boss");
    assert!(secret.elapsed >= SLOW);

    // The private loading message goes once the public reply is there.
    let public = |reply: &Reply| !reply.messages[0].is_private();
    let open = import("Rook", false, Fault::Delay(SLOW)).wait_for(public);
    assert_eq!((open.callback, open.messages.len()), (Callback::Defer, 1));
    open.says("Rook");

    import("Gone", false, Fault::Refuse(404, 0))
        .wait()
        .says("Attach it again");
}

#[test]
fn a_locked_database_is_reported_and_can_still_be_read() {
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.gm();
    let earlier = gm.slash(PAY);
    let mut outsider = Outsider::open(&host.path(DATABASE));
    outsider.query("BEGIN IMMEDIATE");
    // They wait in turn, so the later ones have to be deferred.
    let attempts = [
        gm.send(PAY),
        gm.send(PAY),
        gm.press(&earlier, "Undo"),
        gm.send(PAY),
    ];
    assert_eq!(nellys_money(&gm), 101);
    for attempt in attempts {
        let told = attempt.wait().messages.pop().unwrap();
        assert!(told.says("database is busy").is_private());
    }
    outsider.close();
    gm.slash(PAY).says("102");
}

/// A limit on the size of its files fails the bot's writes as a full disk does, and needs no root.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_and_the_bot_carries_on_when_there_is_room() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
    let host = Host::new();
    let bot = host.serve();
    let gm = host.gm();
    let usual = getrlimit(Resource::Fsize);
    // Room for a part of the next transaction.
    let current = Some(host.path("bot.db-wal").metadata().unwrap().len() + 5000);
    prlimit(
        Some(bot.pid()),
        Resource::Fsize,
        Rlimit { current, ..usual },
    )
    .unwrap();
    for _ in 0..3 {
        assert!(gm.slash(PAY).says("disk is full").is_private());
    }
    assert_eq!(nellys_money(&gm), 100);

    prlimit(Some(bot.pid()), Resource::Fsize, usual).unwrap();
    gm.slash(PAY).says("101");
    drop(bot);
    let _bot = host.serve();
    assert_eq!(nellys_money(&gm), 101);
}

/// Only a debug build has the switch that makes a command panic.
#[cfg(debug_assertions)]
#[test]
fn a_panic_halfway_through_a_command_changes_nothing() {
    let host = Host::new();
    let bot = host
        .discord
        .run(host.program("serve").env("FIREFIGHT_TEST_PANIC", "13"));
    let gm = host.gm();
    assert!(
        gm.slash("/money amount:13")
            .says("Something went wrong")
            .is_private()
    );
    assert!(bot.log().contains("a test asked for this panic"));
    gm.slash(PAY).says("101");
}
