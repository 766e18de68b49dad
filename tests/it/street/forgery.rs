use super::street;
use crate::table::Table;
use serde_json::json;

/// Dex has a forged C3 of quality 9 + 9 + 9.
fn forged() -> Table {
    let mut table = street(Table::new());
    table.ok("/character edit name:Dex stats:TECH 9 skills:Forgery 9");
    table
        .ok("/license forge class:C type:3 character:Dex roll:9")
        .never_says("27");
    table
}

#[test]
fn only_the_gm_learns_a_fakes_quality() {
    let mut table = forged();
    table.press("Details").says("quality 27");
    table.as_user("bob");
    for line in [
        ":press Details",
        "/license show",
        ":press Details",
        "/log",
        "/character show",
        "/undo",
    ] {
        let reply = table.send(line);
        reply.never_says("27").never_says("quality");
        assert!(!reply.data.to_string().contains("27"), "{line}");
    }
    let export = table.ok("/character export");
    assert!(!export.files.is_empty());
    for file in export.files {
        assert!(!std::fs::read_to_string(file).unwrap().contains("quality"));
    }
    table
        .refused("/license forge class:C type:3 roll:9")
        .says("hidden");
    table
        .refused("/license inspect character:Dex")
        .says("your own");
    table
        .as_user("alice")
        .refused("/license inspect character:Dex roll:9")
        .says("hidden");
}

#[test]
fn a_fake_is_spotted_at_its_quality_and_confiscated() {
    let mut table = forged();
    let missed = table.ok("/license inspect character:Dex database:true roll:6");
    assert_eq!(missed.never_says("26").data["spotted"], false);
    let spotted = table.ok("/license inspect character:Dex database:true roll:7");
    assert_eq!(spotted.never_says("27").data["spotted"], true);
    table
        .refused("/license inspect character:Dex")
        .says("no licence to show");
}

#[test]
fn an_unspotted_fake_and_real_papers_get_the_same_reply() {
    let inspect = |mut table: Table| {
        let reply = table.ok("/license inspect character:Dex roll:5");
        (reply.text, reply.buttons, reply.data)
    };
    let mut honest = street(Table::new());
    honest.ok("/license grant character:Dex class:C type:3");
    assert_eq!(inspect(forged()), inspect(honest));
}

#[test]
fn a_fake_makes_nothing_legal() {
    let stop = forged().ok("/license check character:Dex weapon:Armalite carry:concealed");
    assert_eq!(
        stop.says("a fake that would pass for C3").data["legal"],
        json!(false)
    );
}

#[test]
fn a_fake_for_someone_else_takes_their_consent() {
    let mut table = forged();
    let offer = table
        .as_user("bob")
        .ok("/license forge class:A type:1 holder:Nelly");
    assert_eq!(offer.ping.as_deref(), Some("alice"));
    table.refused(":press Accept").says("not yours");
    table.ok("/license show character:Nelly").never_says("A1");
    table.as_user("alice").press("Accept");
    table.ok("/license show").says("A1");
}

#[test]
fn an_offer_of_fakes_lapses_and_can_be_withdrawn() {
    for change in ["/undo", ":as gm\n/calendar advance days:1"] {
        let mut table = forged();
        table
            .run(":as bob\n/license forge class:A type:1 holder:Nelly")
            .run(change);
        table
            .as_user("alice")
            .refused(":press Accept")
            .says("lapsed");
    }
}
