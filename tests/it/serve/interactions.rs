//! Each kind of interaction, from the gateway to the message that users see.

use super::{Host, nellys_money, sheet};
use crate::standin::{Callback, File, Reply};

const MANAGE_SERVER: u64 = 1 << 5;

fn file(name: &str, bytes: impl Into<Vec<u8>>) -> File {
    File {
        name: name.into(),
        bytes: bytes.into(),
    }
}

/// An Undo updates the message that it was on, and then posts another.
pub(super) fn with_follow_up(reply: &Reply) -> bool {
    reply.messages.len() >= 2
}

#[test]
fn a_command_is_answered_in_its_callback_and_a_mistake_in_private() {
    let host = Host::new();
    let _bot = host.serve();
    let mut user = host.discord.user(1);
    let roll = user.slash("/roll dice:1d1+41");
    assert_eq!(
        (roll.callback, roll.is_private()),
        (Callback::Message, false)
    );
    roll.says("42");
    assert!(user.slash("/roll dice:1d1+41 secret:true").is_private());

    let mistake = "/character show name:Nobody";
    assert!(
        user.slash(mistake)
            .says("Nobody here is called")
            .is_private()
    );
    user.locale = "de";
    assert!(
        !user
            .slash(mistake)
            .says("Nobody")
            .text()
            .contains("is called")
    );
}

#[test]
fn names_complete_from_the_callers_campaign_alone() {
    let host = Host::new();
    let _bot = host.serve();
    let mut user = host.gm();
    assert_eq!(user.complete("/character show name:ne"), ["Nelly"]);
    assert!(
        user.complete("/armor wear item:flak")
            .contains(&"Flak Vest".into())
    );
    (user.server, user.channel) = (Some(200), 20);
    assert_eq!(user.complete("/character show name:ne"), [""; 0]);
}

#[test]
fn a_button_outlives_a_crash_and_still_refuses_a_stranger() {
    let host = Host::new();
    let bot = host.serve();
    let gm = host.gm();
    let paid = gm.slash("/money amount:25");
    drop(bot);
    let _bot = host.serve();

    assert!(
        host.discord
            .user(2)
            .press(&paid, "Undo")
            .wait()
            .is_private()
    );
    let mut elsewhere = gm.clone();
    (elsewhere.server, elsewhere.channel) = (Some(200), 20);
    assert!(
        elsewhere
            .press(&paid, "Undo")
            .wait()
            .says("another campaign")
            .is_private()
    );
    assert_eq!(nellys_money(&gm), 125);

    let undone = gm.press(&paid, "Undo").wait_for(with_follow_up);
    let struck = &undone.messages[0];
    assert_eq!(struck.id, paid.id);
    assert!(struck.is_struck_out(), "{struck:?}");
    assert!(!undone.messages[1].says("Undone").is_private());
    assert_eq!(nellys_money(&gm), 100);
}

#[test]
fn a_thread_shares_its_channels_campaign_but_a_category_shares_nothing() {
    let host = Host::new();
    let _bot = host.serve();
    let mut user = host.gm();
    (user.channel, user.parent) = (11, Some(10));
    assert!(!user.slash("/character show name:Nelly").is_private());
    (user.channel, user.parent) = (12, None);
    user.slash("/character show name:Nelly").says("Nobody here");
}

#[test]
fn a_direct_message_is_a_campaign_whose_user_is_gm() {
    let host = Host::new();
    let _bot = host.serve();
    let mut user = host.discord.user(7);
    (user.server, user.channel) = (None, 70);
    user.slash("/character create name:Boss npc:true");
    assert_eq!(sheet(&user, "Boss")["owner"], serde_json::Value::Null);
}

#[test]
fn whoever_manages_the_server_may_name_a_gm() {
    let host = Host::new();
    let _bot = host.serve();
    host.gm();
    let mut user = host.discord.user(2);
    assert!(user.slash("/campaign gm user:3").is_private());
    user.permissions |= MANAGE_SERVER;
    let named = user.slash("/campaign gm user:3");
    assert!(!named.is_private() && named.pings.is_empty());
    assert_eq!(
        host.discord.user(3).slash("/campaign export").files.len(),
        1
    );
}

#[test]
fn a_form_opens_and_is_submitted_even_after_a_restart() {
    let host = Host::new();
    let bot = host.serve();
    let gm = host.gm();
    let form = gm.slash("/character import");
    drop(bot);
    let _bot = host.serve();
    gm.submit(&form, &[("text", "Name: Rook\nREF 9 BODY 7")])
        .wait()
        .says("Rook");
    assert_eq!(sheet(&gm, "Rook")["stats"]["ref"], 9);
}

#[test]
fn a_button_and_a_menu_can_replace_their_message() {
    let host = Host::new();
    let _bot = host.serve();
    let user = host.discord.user(1);
    let help = user.slash("/help");
    let list = user.press(&help, "All commands").wait();
    let page = user.pick(&list, "/armor").wait();
    assert_eq!((list.id, page.id), (help.id, help.id));
    page.says("/armor repair");
}

#[test]
fn a_picture_is_shown_in_its_embed_with_alt_text() {
    let host = Host::new();
    let _bot = host.serve();
    let card = host.gm().slash("/character show");
    let picture = &card.files[0];
    assert!(picture.bytes.starts_with(b"\x89PNG"));
    assert_eq!(
        card.body["embeds"][0]["image"]["url"],
        format!("attachment://{}", picture.name)
    );
    assert!(
        card.body["attachments"][0]["description"]
            .as_str()
            .unwrap()
            .contains("Nelly")
    );
}

#[test]
fn odds_come_back_from_their_own_thread_with_a_chart() {
    let host = Host::new();
    let _bot = host.serve();
    let odds = host.discord.user(1).slash("/odds roll dice:1d4 at_least:4");
    assert!(!odds.says("25").is_private());
    assert!(odds.files[0].bytes.starts_with(b"\x89PNG"));
}

#[test]
fn a_file_is_fetched_unless_it_is_too_large() {
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.gm();
    let huge = gm.upload(file("huge.csv", vec![b'x'; (8 << 20) + 1]));
    assert!(
        gm.slash(&format!("/character import file:{huge}"))
            .says("8 MiB")
            .is_private()
    );
    assert_eq!(host.discord.downloads(), 0);

    let crew = gm.upload(file("crew.csv", "Name;REF\nRook;9\n"));
    gm.slash(&format!("/character import file:{crew}"))
        .says("Rook");
    assert_eq!(host.discord.downloads(), 1);
}

#[test]
fn only_the_turn_pings() {
    let host = Host::new();
    let _bot = host.serve();
    let (gm, player) = (host.discord.user(1), host.discord.user(2));
    let mut replies = vec![
        gm.slash("/campaign start"),
        player.slash("/character create name:@everyone <@1> <@&3>"),
        player.slash("/roll dice:1d6 label:@here <@1>"),
        gm.slash("/log"),
    ];
    for reply in &replies {
        assert!(reply.pings.is_empty(), "{reply:?}");
    }
    replies.extend([gm.slash("/fight start"), gm.slash("/fight next")]);
    assert_eq!(replies.last().unwrap().pings, ["2"]);
    for reply in &replies {
        assert_eq!(
            reply.body["allowed_mentions"]["parse"],
            serde_json::json!([])
        );
    }
}

#[test]
fn a_flood_from_one_user_is_refused_and_holds_up_nobody_else() {
    let host = Host::new();
    let _bot = host
        .discord
        .run(host.program("serve").env("FIREFIGHT_RATE_LIMIT", "2"));
    let flooder = host.gm();
    let refused = flooder.slash("/money amount:5");
    assert!(refused.says("limit of 2 commands a minute").is_private());
    assert_eq!(flooder.complete("/character show name:"), ["Nelly"]);
    assert_eq!(nellys_money(&host.discord.user(2)), 100);
}

#[test]
fn the_default_limit_lets_a_long_setup_through() {
    let host = Host::new();
    let _bot = host
        .discord
        .run(host.program("serve").env_remove("FIREFIGHT_RATE_LIMIT"));
    let user = host.discord.user(1);
    let mut rolls = (0..1000).map(|_| user.slash("/roll dice:1d6"));
    let first_refused = rolls.position(|roll| roll.is_private());
    assert!(
        first_refused.is_some_and(|count| count >= 120),
        "{first_refused:?}"
    );
}
