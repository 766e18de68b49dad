//! What Discord may send that is not the usual, and what it shows otherwise than one would think.

use super::{Host, sheet};
use crate::standin::Callback;
use serde_json::json;

#[test]
fn an_application_that_serenity_cannot_read_still_starts() {
    let host = Host::new();
    host.discord.configure("guild", json!({ "id": "100" }));
    host.discord
        .configure("team", json!({ "id": "7", "members": [{}] }));
    let _bot = host.serve();
    host.gm();
}

#[test]
fn an_interaction_that_cannot_be_read_is_answered_and_logged() {
    let host = Host::new();
    let bot = host.serve();
    let mut user = host.discord.user(1);
    let garble = || {
        host.discord
            .garble("attachment_size_limit", json!(1_u64 << 32))
    };
    garble();
    assert!(user.complete("/armor wear item:flak").is_empty());
    user.locale = "de";
    garble();
    assert!(
        user.slash("/roll dice:1d6")
            .says("nicht lesen")
            .is_private()
    );
    assert!(bot.log().contains("an interaction could not be read"));
}

#[test]
fn a_form_whose_fields_are_lost_changes_nothing() {
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.gm();
    let form = gm.slash("/character edit");
    assert!(
        gm.submit_labelled(&form)
            .wait()
            .says("cannot read")
            .is_private()
    );
}

#[test]
fn a_label_works_as_its_value() {
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.gm();
    gm.slash("/damage amount:5 target:Nelly location:torso");
    gm.slash("/weapon add item:Knife · 1d6 character:Nelly · Light");
    assert_eq!(sheet(&gm, "Nelly")["weapons"][0]["weapon"]["name"], "Knife");
    assert_eq!(
        gm.complete("/weapon remove character:Nelly · Light item:"),
        ["Knife"]
    );
}

#[test]
fn a_file_that_would_miss_the_deadline_follows_a_deferral() {
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.gm();
    let export = || gm.slash("/campaign export");
    let size = export().files[0].bytes.len();
    host.discord
        .slow_uploads((size * 10 / 31).try_into().unwrap());
    let slow = export();
    assert_eq!((slow.callback, slow.files.len()), (Callback::Defer, 1));
    assert!(slow.is_private());
}

#[test]
fn no_title_holds_a_mention() {
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.gm();
    gm.slash("/character give user:2");
    for line in ["/undo", "/redo"] {
        let embed = &gm.slash(line).says("<@2>").body["embeds"][0].clone();
        assert!(!embed["title"].to_string().contains("<@"), "{embed}");
    }
}

#[test]
fn whoever_owes_a_save_after_real_dice_is_notified() {
    let host = Host::new();
    let _bot = host.serve();
    let (gm, player) = (host.gm(), host.discord.user(2));
    gm.slash("/rules set setting:saves value:ask");
    gm.slash("/weapon add item:Uzi");
    player.slash("/character create name:Rook");
    let asked = gm.slash("/shoot target:Rook roll:30");
    let form = gm.press(&asked, "Enter my dice").wait();
    gm.submit(&form, &[("damage", "9"), ("location", "torso")]);
    gm.sees(|messages| messages.iter().any(|message| message.pings == ["2"]));
}

#[test]
fn a_hidden_npc_whom_the_question_for_real_dice_names_stays_seen() {
    let host = Host::new();
    let _bot = host.serve();
    let (gm, player) = (host.gm(), host.discord.user(2));
    gm.slash("/character create name:Mole npc:true weapons:Uzi");
    gm.slash("/shoot attacker:Mole target:Nelly roll:30")
        .says("Mole");
    player.slash("/character list").says("Mole");
}
