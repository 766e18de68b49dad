//! A fight's live panel in the channel. Any shot may miss or fumble, and no gun is fired after it
//! may have jammed.

use super::{
    Host,
    fight::{Fight, panels},
    interactions::with_follow_up,
};
use crate::standin::{Callback, Fault, Message};
use std::time::Duration;

#[test]
fn a_fight_is_played_from_start_to_end_by_presses_alone_across_a_restart() {
    let (mut fight, panel) = Fight::started();
    assert_eq!(panel.says("Nelly is up").pings, ["2"]);

    // Choosing changes the panel in place.
    let aimed = fight.alice.pick(&panel, "Thug 2").wait();
    let armed = fight.alice.pick(&aimed, "Uzi Miniauto 9, burst").wait();
    assert_eq!((armed.callback, armed.id), (Callback::Update, panel.id));
    let [target, way] = armed.chosen()[..] else {
        panic!("{:?}", armed.chosen());
    };
    assert!(target.starts_with("Thug 2") && way.contains("burst"));

    let shot = fight.alice.press(&armed, "Fire");
    let result = shot.wait();
    assert_eq!(result.says("burst 3").id, panel.id);
    assert_eq!(result.buttons(), [""; 0]);
    let panel = fight.after(shot);
    assert!(panel.says("Nelly is up").pings.is_empty());

    fight.bot = {
        drop(fight.bot);
        fight.host.serve()
    };
    let before = fight.channel().len();
    let panel = fight.after(fight.alice.press(&panel, "End turn"));
    assert_eq!(panel.says("Rook is up").pings, ["3"]);
    assert_eq!(fight.channel().len(), before);
    let panel = fight.after(fight.bob.press(&panel, "Fire"));
    let panel = fight.after(fight.bob.press(&panel, "End turn"));

    let volley = fight.gm.pick_all(&panel, &["Nelly", "Rook"]);
    let result = volley.wait();
    for name in ["Thug 1", "Thug 2", "Nelly", "Rook"] {
        result.says(name);
    }
    let panel = fight.after(volley);
    let panel = fight.after(fight.gm.press(&panel, "End turn"));
    panel.says("Round 2");

    let more = fight.gm.press(&panel, "More…").wait();
    let ended = fight.gm.press(&more, "End fight").wait();
    fight.stop();
    let channel = fight.channel();
    assert_eq!(
        (channel.last().unwrap().id, panels(&channel)),
        (ended.id, 0)
    );
    assert_eq!(ended.id, panel.id);
    assert!(ended.buttons().contains(&"Undo"));
}

#[test]
fn a_turn_costs_five_requests_pressed_or_typed_and_no_step_more_than_three() {
    let (mut fight, panel) = Fight::started();
    let mut counts = vec![fight.host.discord.requests()];
    let mut step = |interaction| {
        let panel = fight.after(interaction);
        counts.push(fight.host.discord.requests());
        panel
    };
    let panel = step(fight.alice.press(&panel, "Fire"));
    step(fight.alice.press(&panel, "End turn"));
    step(fight.bob.send("/shoot target:Thug 1"));
    step(fight.bob.send("/fight next"));
    let costs: Vec<_> = counts.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!(costs, [2, 3, 3, 2]);
    fight.stop();
    assert_eq!(Some(&fight.host.discord.requests()), counts.last());
}

#[test]
fn a_press_out_of_turn_is_refused_in_private_and_changes_nothing() {
    let (fight, panel) = Fight::started();
    for label in ["Fire", "End turn", "More…"] {
        let refusal = fight.bob.press(&panel, label).wait();
        assert!(refusal.says("Nelly").is_private());
    }
    assert_eq!(fight.channel().pop().unwrap().body, panel.body);
    let panel = fight.after(fight.alice.press(&panel, "End turn"));
    panel.says("Rook is up");
}

#[test]
fn of_two_presses_at_once_one_counts_and_the_other_gets_the_present_panel() {
    let (mut fight, panel) = Fight::started();
    let presses = [
        fight.alice.press(&panel, "End turn"),
        fight.gm.press(&panel, "Fire"),
    ];
    let replies = presses.map(|press| press.wait());
    assert_eq!(replies.iter().filter(|it| it.is_private()).count(), 1);
    fight.stop();
    let channel = fight.channel();
    assert_eq!(panels(&channel), 1);
    let up = if replies[0].is_private() {
        "Nelly is up"
    } else {
        "Rook is up"
    };
    channel.last().unwrap().says(up);
}

#[test]
fn a_panel_that_is_overtaken_on_its_way_goes_and_the_newer_one_stays() {
    let (mut fight, _) = Fight::started();
    fight
        .host
        .discord
        .fail_next([Fault::Delay(Duration::from_millis(1500))]);
    fight.alice.send("/fight next");
    fight.host.discord.await_faults();
    fight.bob.slash("/fight next");
    fight.stop();
    let channel = fight.channel();
    assert_eq!(panels(&channel), 1);
    channel.last().unwrap().says("Thug");
    assert!(!channel.last().unwrap().text().contains("Rook is up"));
}

#[test]
fn the_fight_goes_on_when_its_panel_was_deleted() {
    let (fight, panel) = Fight::started();
    fight.gm.delete(&panel);
    let panel = fight.after(fight.bob.send("/fight show"));

    // These presses were on their way already.
    fight.gm.delete(&panel);
    let shot = fight.alice.press(&panel, "Fire");
    assert!(!shot.wait().says("Uzi").is_private());
    let panel = fight.after(shot);
    fight.gm.delete(&panel);
    fight
        .after(fight.alice.press(&panel, "End turn"))
        .says("Rook is up");
}

#[test]
fn a_panel_whose_token_has_expired_is_deleted_by_its_id() {
    let (fight, _) = Fight::started();
    // The first is a follow-up, and the second a first response.
    for up in ["Rook is up", "Thug"] {
        fight.host.discord.expire_tokens();
        fight.after(fight.gm.send("/fight next")).says(up);
    }
}

#[test]
fn a_press_that_expires_has_its_result_and_its_panel_posted_in_the_channel() {
    let (fight, panel) = Fight::started();
    fight.host.discord.fail_next([Fault::Refuse(404, 10062); 2]);
    fight
        .host
        .discord
        .fail_next([Fault::Delay(Duration::ZERO), Fault::Refuse(404, 10015)]);
    let panel = fight.after(fight.alice.press(&panel, "Fire"));
    fight.host.discord.next_post().says("did go through");
    fight
        .after(fight.alice.press(&panel, "End turn"))
        .says("Rook is up");
}

#[test]
fn a_panel_that_the_bot_may_not_delete_leads_to_a_private_copy_of_the_present_one() {
    let (mut fight, stale) = Fight::started();
    fight.host.discord.expire_tokens();
    fight.host.discord.bar_from_channels();
    let present = fight.after_leaving(1, fight.alice.send("/fight next"));

    let copy = fight.bob.press(&stale, "Fire").wait();
    assert!(copy.says("Rook is up").says("30").is_private());
    let more = fight.bob.press(&copy, "More…").wait();
    assert_eq!((more.id, more.is_private()), (copy.id, true));

    // What is done on the copy is told in public, and takes the place of nothing.
    let dodge = fight.bob.press(&more, "Dodge");
    let result = dodge.wait();
    assert_eq!(
        (result.callback, result.is_private()),
        (Callback::Message, false)
    );
    fight.after_leaving(1, dodge);
    fight.stop();
    assert!(fight.channel().iter().all(|it| it.id != present.id));
    assert!(fight.bot.log().contains("an old panel was not deleted"));
}

#[test]
fn a_typed_end_removes_the_panel() {
    let (fight, _) = Fight::started();
    fight.gm.slash("/fight end");
    fight.gm.sees(|channel| panels(channel) == 0);
}

#[test]
fn a_result_that_was_the_panel_is_reached_by_undo_and_by_the_apps_menu() {
    let (fight, panel) = Fight::started();
    let shot = fight.alice.press(&panel, "Fire");
    let first = shot.wait();
    let panel = fight.after(shot);
    let details = fight.bob.apps(&first, "Details").wait();
    assert!(details.says("Uzi").is_private());

    let more = fight.alice.press(&panel, "More…").wait();
    let dodge = fight.alice.press(&more, "Dodge");
    let second = dodge.wait();
    let panel = fight.after(dodge);
    let is_struck =
        |id| move |all: &[Message]| all.iter().any(|it| it.id == id && it.is_struck_out());
    fight.after(fight.gm.press(&panel, "Undo"));
    fight.gm.sees(is_struck(second.id));
    fight.after(fight.gm.apps(&first, "Undo")).says("30");
    fight.gm.sees(is_struck(first.id));
}

#[test]
fn a_ping_in_an_edit_is_carried_by_the_panel_and_nobody_is_pinged_twice() {
    let (fight, _) = Fight::started();
    fight.after(fight.gm.send("/rules set setting:saves value:ask"));
    fight.after(fight.gm.send("/armor remove item:Shell character:Rook"));
    fight.after(fight.gm.send("/fight place character:Rook at:10"));
    let question = fight.alice.slash("/shoot target:Rook roll:19");
    let form = fight.alice.press(&question, "Enter my dice").wait();
    let dice = [("location", "torso"), ("damage", "7")];
    let panel = fight.after(fight.alice.submit(&form, &dice));
    assert_eq!(panel.pings, ["3"]);

    let hit = fight.gm.send("/damage amount:4 target:Rook location:torso");
    let messages = hit.wait_for(with_follow_up).messages;
    let pings: Vec<_> = messages.iter().flat_map(|it| &it.pings).collect();
    assert_eq!(pings, ["3"]);
}

#[test]
fn without_a_panel_a_ping_in_an_edit_gets_a_follow_up_and_the_message_keeps_its_language() {
    let (
        Fight {
            gm,
            mut alice,
            bot: _bot,
            host: _host,
            ..
        },
        _,
    ) = Fight::prepared();
    gm.slash("/rules set setting:saves value:ask");
    gm.slash("/armor remove item:Shell character:Rook");
    let question = alice.slash("/shoot target:Rook roll:19");
    alice.locale = "de";
    let form = alice.press(&question, "Enter my dice").wait();
    let dice = [("location", "torso"), ("damage", "7")];
    let result = alice.submit(&form, &dice).wait_for(with_follow_up);
    assert_eq!(result.id, question.id);
    assert!(result.buttons().contains(&"Undo"), "{:?}", result.buttons());
    assert_eq!(result.messages[1].pings, ["3"]);
}

#[test]
fn a_panel_of_sixty_with_long_names_fits_in_both_languages() {
    let host = Host::new();
    let bot = host.serve();
    let [gm, alice, bob] = [1, 2, 3].map(|id| host.discord.user(id));
    // Every one of these has to be escaped, which doubles the name's length.
    let name = |initial| format!("{initial}{}", "_".repeat(55));
    gm.slash("/campaign start");
    let nelly = format!(
        "/character create name:{} stats:BOOST 20 REF 15 weapons:Uzi",
        name('N')
    );
    alice.slash(&nelly);
    gm.slash(&format!(
        "/npc spawn template:Ganger count:59 name:{} squad:false",
        name('G')
    ));
    let fight = Fight {
        gm,
        alice,
        bob,
        bot,
        host,
    };
    fight.after(
        fight
            .gm
            .send("/fight start characters:N, G 1-59 distance:20"),
    );
    for language in ["en", "de"] {
        let line = format!("/rules set setting:language value:{language}");
        let panel = fight.after(fight.gm.send(&line));
        assert!(panel.files.is_empty(), "it was cut: {}", panel.text());
        assert_eq!(
            panel.body["components"][0]["components"][0]["options"]
                .as_array()
                .unwrap()
                .len(),
            25
        );
    }
}
