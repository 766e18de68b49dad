//! A gateway that stalls, throws the bot out or will not let it in.

use super::Host;
use crate::standin::{Bot, Trouble};
use itertools::Itertools;
use std::time::Duration;

const RESUMABLE: Option<u16> = Some(4000);

/// With a tenth of its usual patience.
fn hasty(host: &Host, arguments: &str) -> Bot {
    let mut command = host.program(arguments);
    host.discord.run(command.env("FIREFIGHT_TEST_HASTE", "1"))
}

fn answers(host: &Host) {
    host.discord.await_online();
    host.discord.user(1).slash("/roll dice:1d1+41").says("42");
}

#[test]
fn a_first_connection_that_stalls_is_given_up() {
    let host = Host::new();
    host.discord.spoil_next([Trouble::NoUpgrade]);
    let bot = hasty(&host, "serve");
    answers(&host);
    assert!(bot.log().contains("the gateway does not answer"));
}

#[test]
#[cfg(feature = "monitor")]
fn a_reconnect_that_stalls_shows_in_the_health_check_and_is_given_up() {
    let stall = |trouble| {
        let host = Host::new();
        let bot = hasty(&host, "serve --metrics 127.0.0.1:0");
        answers(&host);
        assert!(super::monitored(&bot, "/health").contains("200 OK"));
        host.discord.spoil_next([trouble]);
        host.discord.drop_gateway(RESUMABLE);
        bot.await_log("reconnecting");
        assert!(
            super::monitored(&bot, "/health").contains("503"),
            "{trouble:?}"
        );
        answers(&host);
        assert!(super::monitored(&bot, "/health").contains("200 OK"));
    };
    std::thread::scope(|scope| {
        for trouble in [Trouble::NoUpgrade, Trouble::NoHello, Trouble::NoReady] {
            scope.spawn(move || stall(trouble));
        }
    });
}

/// Left alone, serenity would spin until its next heartbeat, 41 seconds on.
#[test]
fn a_close_code_that_serenity_cannot_handle_leads_to_a_new_session() {
    const NOT_AUTHENTICATED: u16 = 4003;
    let host = Host::new();
    let bot = hasty(&host, "serve");
    answers(&host);
    host.discord.drop_gateway(Some(NOT_AUTHENTICATED));
    answers(&host);
    assert!(!bot.log().contains("heartbeat"), "{}", bot.log());
}

#[test]
fn resumes_that_are_refused_come_ever_more_slowly() {
    const RATE_LIMITED: u16 = 4008;
    let host = Host::new();
    let _bot = host.serve();
    answers(&host);
    host.discord.spoil_next([Trouble::Close(RATE_LIMITED); 2]);
    host.discord.drop_gateway(RESUMABLE);
    let resumes = host.discord.await_online().into_iter().skip(1);
    let pauses = resumes.tuple_windows().map(|(one, next)| next - one);
    for (pause, least) in pauses.zip_eq([500, 1000]) {
        assert!(pause >= Duration::from_millis(least), "{pause:?}");
    }
    assert_eq!(host.discord.identified().len(), 1);
}

#[test]
fn the_bot_waits_for_a_new_day_rather_than_use_its_last_start() {
    let host = Host::new();
    host.discord.allow_starts(3);
    let bot = hasty(&host, "serve");
    answers(&host);
    host.discord.spoil_next([Trouble::InvalidSession; 2]);
    host.discord.drop_gateway(RESUMABLE);
    bot.await_log("connected too often today");
    host.discord.allow_starts(1000);
    assert_eq!(host.discord.await_online().len(), 4);
    answers(&host);
}
