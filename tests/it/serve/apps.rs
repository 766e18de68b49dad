//! The Apps menu, and what an undo does to the message that it takes back.

use super::{Host, nellys_money};
use crate::standin::{Message, Pending};
use serde_json::json;

fn await_struck_out(command: &Pending) {
    command.wait_for(|reply| reply.is_struck_out());
}

#[test]
fn a_users_sheet_is_shown_in_private_and_is_never_an_npcs() {
    let host = Host::new();
    let _bot = host.serve();
    let (gm, mut player) = (host.gm(), host.discord.user(2));
    gm.slash("/character create name:Boss npc:true");
    gm.slash("/character use name:Boss").says("Boss");
    let sheet = player.apps_on_user(gm.id, "Character sheet").wait();
    assert!(sheet.says("Nelly").is_private());

    // The refusal mentions a command by the id that registration gave it.
    player.locale = "de";
    let commands = host.discord.commands();
    let place = commands.iter().position(|it| it["name"] == "character");
    let mention = format!("</character create:{}>", place.unwrap() + 1);
    let none = player.apps_on_user(player.id, "Character sheet").wait();
    assert!(none.says("keinen Charakter").says(&mention).is_private());
}

#[test]
fn undo_takes_back_the_chosen_message_for_those_who_may_even_after_a_restart() {
    let host = Host::new();
    let bot = host.serve();
    let gm = host.gm();
    let payment = gm.send("/money amount:25");
    let paid = payment.wait();
    gm.slash("/character create name:Zed npc:true");
    drop(bot);
    let _bot = host.serve();

    let stranger = host.discord.user(2).apps(&paid, "Undo").wait();
    assert!(stranger.says("Only a GM").is_private());
    assert_eq!(nellys_money(&gm), 125);
    assert!(!gm.apps(&paid, "Undo").wait().says("Undone").is_private());
    await_struck_out(&payment);
    assert_eq!(nellys_money(&gm), 100);
    gm.apps(&paid, "Undo").wait().says("already");
}

#[test]
fn a_message_that_is_no_result_of_this_campaign_is_refused() {
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.gm();
    let mut elsewhere = gm.clone();
    elsewhere.channel = 11;
    let others: [Message; 3] = [
        gm.old_message(json!({ "content": "Hello" })),
        gm.slash("/character list").messages.remove(0),
        elsewhere.slash("/campaign start").messages.remove(0),
    ];
    for message in others {
        for entry in ["Undo", "Details"] {
            let refusal = gm.apps(&message, entry).wait();
            assert!(refusal.says("not the result").is_private());
        }
    }
}

#[test]
fn details_tell_each_reader_what_they_may_know_and_nothing_of_a_private_reply() {
    let host = Host::new();
    let _bot = host.serve();
    let (gm, player) = (host.gm(), host.discord.user(2));
    gm.slash("/character create name:Boss npc:true stats:BODY 10");
    let hit = gm.slash("/damage amount:9 target:Boss location:torso");
    assert!(gm.apps(&hit, "Details").wait().says("BTM").is_private());
    let seen = player.apps(&hit, "Details").wait();
    assert!(seen.says("Boss").is_private() && !seen.text().contains("BTM"));

    for hidden in ["secret", "blind"] {
        let roll = gm.slash(&format!("/roll dice:20#30d10 {hidden}:true"));
        player.apps(&roll, "Details").wait().says("no details");
    }
}

#[test]
fn a_typed_undo_strikes_out_all_that_it_takes_back_with_or_without_their_tokens() {
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.gm();
    let pay = || {
        let payment = gm.send("/money amount:1");
        payment.wait();
        payment
    };
    let (first, second) = (pay(), pay());
    host.discord.expire_tokens();
    let (third, fourth) = (pay(), pay());
    gm.slash("/undo");
    await_struck_out(&fourth);
    let redone = gm.send("/redo");
    redone.wait().says("Redone");
    gm.slash("/undo entry:4 back:true").says("3 commands");
    [&redone, &third, &second]
        .into_iter()
        .for_each(await_struck_out);
    assert!(!first.wait().is_struck_out());
}
