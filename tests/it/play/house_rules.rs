//! Who may change a sheet, playing without licences, and what stays hidden meanwhile.

use super::duel;
use crate::table::Table;

#[test]
fn each_medic_has_one_try_a_day() {
    let mut table = duel();
    table.run("/character create Patient\n/set Patient what:damage value:12");
    table.ok("/treat Patient medic:Nelly roll:2");
    table
        .refused("/treat Patient medic:Nelly roll:9")
        .says("this medic");
    assert_eq!(
        table.ok("/treat Patient medic:Rook roll:9").data["success"],
        true
    );
    table.refused("/treat Patient medic:Rook");
    table.run("/calendar advance 1\n/treat Patient medic:Nelly");
}

#[test]
fn with_earned_sheets_players_spend_and_only_the_gm_grants() {
    let mut table = duel();
    table.run("/money 5000\n/armor wear Kevlar\n/damage 1 past_armor:true\n/rules set sheets value:earned\n:as alice");
    for grant in [
        "/heal",
        "/money 5",
        "/character edit stats:REF +1",
        "/weapon add Axe",
        "/weapon fit scope",
        "/armor wear Flak Vest",
        "/armor repair",
        "/humanity 5 restore:true",
        "/gun buy Ronin black_market:true price:1",
        "/gun sell Uzi black_market:true price:9000",
        "/gun build Thumper damage:9d6 caliber:12mm black_market:true",
    ] {
        table.refused(grant).says("only a GM grants");
    }
    table.run(
        "/money -5
        /money 5 to:Rook
        /gun buy Ronin black_market:true
        /gun sell Uzi black_market:true
        /tailor vest buy:true
        /weapon remove Knife
        /humanity 5
        /armor remove Kevlar",
    );
    table.refused("/armor wear Kevlar ev:0 covers:all");
    table.run("/armor wear Kevlar\n:as gm\n/heal Nelly\n/rules set sheets value:locked");
    table.as_user("alice").refused("/money -5").says("locked");
}

#[test]
fn a_refused_purchase_offers_the_gm_to_play_without_licences() {
    let mut table = duel();
    table.ok("/money 9000");
    let refused = table.as_user("alice").refused("/gun buy Ronin");
    assert!(refused.says("setting:licenses").buttons.is_empty());
    assert_eq!(table.ok("/license check").data["legal"], false);
    table.as_user("gm").refused("/gun buy Ronin");
    table.press("Play without licences");
    table.ok("/rules preset realityhack");
    table.run(":as alice\n/gun buy Ronin\n/gun buy Armalite\n/gun sell Ronin\n/gun build Thumper damage:4d6 caliber:12mm");
    assert_eq!(
        table.ok("/license check carry:concealed").data["legal"],
        true
    );
    table.ok("/gun tamper Uzi what:serial");
    assert_eq!(table.ok("/license check").data["legal"], false);
    table.ok("/rules explain licenses").says("licenses: off");
    table.ok("/rules explain rof_shots").says("With `free`");
}

#[test]
fn a_sign_adjusts_a_stat_when_editing_and_not_when_creating() {
    let mut table = Table::new();
    table.ok("/character create Nelly stats:REF +8 EB 100");
    let sheet = table
        .ok("/character edit stats:REF +2 BODY - 1 COOL 3 EB -37.50 BTM -3 skills:Handgun +4")
        .data;
    assert_eq!(
        ["ref", "body", "cool"].map(|stat| &sheet["stats"][stat]),
        [10, 5, 3]
    );
    assert!(sheet["eb"] == "62.50" && sheet["btm"] == 3 && sheet["skills"]["Handgun"] == 4);
    for past_a_limit in ["REF +11", "BODY -5", "EB -63"] {
        table.refused(&format!("/character edit stats:{past_a_limit}"));
    }
}

#[test]
fn a_hidden_npcs_name_is_as_free_to_a_player_as_any_other() {
    for line in [
        "/character create Mole",
        "/character edit rename:Mole",
        "/character import text:Mole REF 8 BODY 7",
    ] {
        let [with, without] = ["Mole", "Vole"].map(|npc| {
            let mut table = duel();
            table.ok(&format!("/character create {npc} npc:true"));
            let reply = table.as_user("alice").ok(line);
            table.as_user("gm").ok("/npc list").says(npc);
            table.refused("/character create Mole");
            (reply.text, reply.buttons)
        });
        assert_eq!(with, without, "{line}");
    }
}

#[test]
fn a_short_call_tells_nothing_of_an_npcs_purse() {
    let [poor, poorer] = [137, 61].map(|purse| {
        let mut table = duel();
        table.run(&format!(
            "/money 1000
            /character create Shark npc:true stats:EB {purse}
            /gamble showdown Shark ante:50 limit:500
            :press Accept
            /gamble raise 300 character:Nelly"
        ));
        table.press("Call").says("did not match").text.clone()
    });
    assert_eq!(poor, poorer);
}

#[test]
fn fakes_are_shown_to_their_holder_alone() {
    let mut table = duel();
    let looks = ["/license show Nelly", "/license check Nelly"];
    let seen = |table: &mut Table| {
        looks
            .map(|look| table.as_user("bob").ok(look))
            .map(|reply| (reply.text, reply.buttons))
    };
    let honest = seen(&mut table);
    table.as_user("alice").ok("/license forge E type:6");
    assert!(table.ok(looks[0]).says("Forged papers").private);
    assert!(table.ok(looks[1]).private);
    assert_eq!(seen(&mut table), honest);
}
