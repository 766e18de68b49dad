//! Firefight on a user's account, in places that have not added the bot.

use super::Host;
use crate::standin::{Bot, Fault, User};
use serde_json::json;

fn with_user_installs() -> (Host, Bot) {
    let host = Host::new();
    let both = json!({ "0": {}, "1": {} });
    host.discord.configure("integration_types_config", both);
    let bot = host.serve();
    (host, bot)
}

fn visitor(host: &Host, id: u64, server: Option<u64>) -> User {
    let mut user = host.discord.user(id);
    (user.visiting, user.server, user.channel) = (true, server, 20 + server.unwrap_or(0));
    user
}

#[test]
fn dice_and_calculators_go_anywhere_but_campaigns_do_not() {
    let (host, bot) = with_user_installs();
    assert!(bot.log().contains("integration_type=1"));
    for server in [Some(200), None] {
        let user = visitor(&host, 1, server);
        for line in [
            "/roll dice:2d6",
            "/again",
            "/layer inner:10 middle:14",
            "/shoot weapon:Uzi base:14 sp:14 btm:2",
            "/damage amount:17 sp:14 btm:2",
            "/shield calc body:8 armor:10 damage:17",
            "/license classify weapon:Militech Ronin",
            "/tailor garment:vest sp:10",
            "/odds roll dice:3d6",
        ] {
            assert!(
                user.is_offered(line[1..].split(' ').next().unwrap()),
                "{line}"
            );
            let reply = user.slash(line);
            assert!(!reply.is_private(), "{line}: {}", reply.text());
        }
        assert!(!user.is_offered("campaign") && !user.is_offered("fight"));

        let refusal = user.slash("/rules preset name:realityhack");
        assert!(refusal.says("keeps no campaign").buttons().is_empty());
        // As a button that leads there would.
        user.slash("/character create name:Nelly")
            .says("keeps no campaign");
        user.slash("/campaign start").says("keeps no campaign");
    }
}

#[test]
fn with_user_installs_off_nothing_is_offered_to_a_visitor() {
    let host = Host::new();
    let _bot = host.serve();
    assert!(host.discord.user(1).is_offered("roll"));
    assert!(!visitor(&host, 1, Some(200)).is_offered("roll"));
}

#[test]
fn a_late_reply_is_not_posted_where_the_bot_is_not() {
    let (host, mut bot) = with_user_installs();
    let user = visitor(&host, 1, None);
    user.slash("/roll dice:1d6");
    let requests = host.discord.requests();
    host.discord.fail_next([Fault::Refuse(404, 10062)]);
    user.send("/roll dice:1d6");
    host.discord.await_faults();
    bot.terminate();
    bot.wait();
    assert_eq!(host.discord.requests(), requests + 1);
}

#[test]
fn erasing_one_member_of_a_group_dm_leaves_the_others_their_rolls() {
    let (host, _bot) = with_user_installs();
    let [one, other] = [1, 2].map(|id| visitor(&host, id, None));
    for user in [&one, &other] {
        user.slash("/me save name:punch dice:1d1+41");
    }
    let asked = one.slash("/me erase");
    one.press(&asked, "Erase for good").wait();
    assert!(one.slash("/roll dice:punch").is_private());
    other.slash("/roll dice:punch").says("42");
}
