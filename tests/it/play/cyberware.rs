//! Implants, surgery, therapy and chips.

use crate::table::Table;
use serde_json::json;

/// Nelly is the active character.
fn clinic() -> Table {
    let mut table = Table::new();
    table.run(
        "/character create Doc stats:TECH 8 skills:Medical Tech 7
        /character create Nelly stats:INT 2 REF 8 BODY 8 EMP 6 EB 20000 skills:Handgun 5, Awareness 3",
    );
    table
}

fn humanity(table: &mut Table) -> (f64, i64) {
    let data = table.ok("/cyberware list").data;
    (
        data["humanity"].as_f64().unwrap(),
        data["emp"].as_i64().unwrap(),
    )
}

#[test]
fn losses_add_up_with_their_halves_and_each_ten_take_a_point_of_emp() {
    let mut table = clinic();
    table.run(
        "/cyberware add Processor loss:4
        /cyberware add Sandevistan loss:2,5
        /cyberware add Cyberoptic loss:9
        /cyberware add Low-Lite
        /cyberware add Rippers loss:13",
    );
    assert_eq!(humanity(&mut table), (31.0, 4));
    table
        .ok("/cyberware add Smartgun Link")
        .says("cold")
        .says("needs Interface Plugs");
    assert_eq!(humanity(&mut table), (29.0, 3));
    table.run("/cyberware add Anti-Dazzle");
    assert_eq!(table.sheet("Nelly")["humanity"], 28.5);
}

#[test]
fn what_does_not_fit_is_refused_with_the_fix() {
    let mut table = clinic();
    table.run(
        "/character edit stats:EMP 10
        /cyberware add Processor loss:1
        /cyberware add Kerenzikov 1 loss:1
        /cyberware add Cyberleg loss:2
        /cyberware add Reinforced Joints
        /cyberware add Pulse Shielding
        /cyberware add Thickened Myomar
        /character edit Nelly stats:EB 100",
    );
    for (line, cause) in [
        ("add Low-Lite", "goes into a cyberoptic"),
        ("add Limb Armor", "All 3 slots"),
        ("add Sandevistan", "does not go with Nelly's Kerenzikov 1"),
        ("add Processor", "has Processor already"),
        ("add Gills", "/catalog implant"),
        ("add Rippers loss:4.3", "whole or a half"),
        ("add Cyberarm location:head", "no place for an implant"),
        ("install Cyberoptic", "2,000 eb"),
        ("install Biomonitor surgeon:Nelly", "themselves"),
        ("remove Wolvers", "/cyberware list"),
        ("therapy", "/cyberware remove"),
        ("chip Handgun level:1", "chip socket"),
    ] {
        table
            .refused_cleanly(&format!("/cyberware {line}"))
            .says(cause);
    }
    table.ok("/cyberware add Low-Lite waive:true");
    table
        .run(":as alice\n/character create Kit")
        .refused("/cyberware add Rippers loss:2")
        .says("3 to 18");
}

#[test]
fn an_implant_is_a_term_under_its_own_name_and_counts_in_the_odds() {
    let mut table = clinic();
    let chance = |table: &mut Table| {
        let odds = table.ok("/odds check Awareness modifier:sight difficulty:10");
        (100.0 * odds.data["success"].as_f64().unwrap()).round()
    };
    let bare = chance(&mut table);
    table.run("/cyberware add Cyberoptic loss:2\n/cyberware add Image Enhancement");
    assert_eq!(chance(&mut table) - bare, 20.0);
    table
        .ok("/check Awareness modifier:sight roll:5")
        .says("Image Enhancement 2");
    table
        .ok("/check Awareness roll:5")
        .never_says("Image Enhancement");

    table
        .ok("/check Awareness modifier:dim roll:5")
        .says("dim 1");
    table.run("/cyberware add Low-Lite");
    table
        .ok("/check Awareness modifier:dim roll:5")
        .never_says("dim 1");
}

#[test]
fn surgery_costs_the_price_the_fee_and_its_damage_and_some_implants_take_days() {
    let mut table = clinic();
    let done = table.ok("/cyberware install Muscle and Bone Lace loss:1");
    assert_eq!(done.data["eb"], "18500.00");
    for (days, body) in [(6, "BODY 8"), (1, "BODY 9"), (7, "BODY 10")] {
        table.run(&format!("/calendar advance {days}"));
        table.ok("/check BODY roll:5").says(body);
    }
    let done = table.ok("/cyberware install Cyberoptic loss:7 damage:9");
    assert_eq!(done.data["eb"], "16500.00");
    assert_eq!(table.sheet("Nelly")["points"], 9);
}

#[test]
fn a_friend_operates_for_free_and_a_failure_only_wounds() {
    let mut table = clinic();
    let failed = table.ok("/cyberware install Cyberarm surgeon:Doc roll:9 damage:4");
    failed.says("fails");
    assert_eq!(
        (&failed.data["eb"], &failed.data["implants"]),
        (&json!("20000.00"), &json!([]))
    );
    assert_eq!(table.sheet("Nelly")["points"], 4);
    let done = table.ok("/cyberware install Cyberoptic surgeon:Doc roll:5 damage:3");
    assert_eq!(done.data["eb"], "19500.00");
}

#[test]
fn removal_takes_the_options_and_leaves_a_loss_that_therapy_cures() {
    let mut table = clinic();
    table.run(
        "/cyberware add Rippers loss:13
        /cyberware add Cyberoptic loss:12
        /cyberware add Infrared",
    );
    table
        .refused_cleanly("/weapon remove Rippers")
        .says("/cyberware remove");
    table
        .ok("/cyberware remove Cyberoptic damage:3")
        .says("Infrared");
    assert_eq!(humanity(&mut table), (34.0, 4));
    let cured = table.ok("/cyberware therapy weeks:5");
    cured.says("regains 13 Humanity in a week");
    assert_eq!(cured.data["eb"], "17500.00");
    table.run("/cyberware remove Rippers free:true");
    table.ok("/character show").never_says("Rippers");
}

#[test]
fn it_asks_before_the_last_humanity_can_go() {
    let mut table = clinic();
    table.run("/humanity 45");
    let before = table.sheets();
    assert!(
        table
            .ok("/cyberware add Rippers loss:18")
            .says("they have 15")
            .private
    );
    assert_eq!(table.sheets(), before);
    table.press("Go ahead").says("cyberpsychosis");
}

#[test]
fn a_reflex_chip_replaces_the_skill_and_grows_with_practice() {
    let mut table = clinic();
    table.run("/cyberware add Processor\n/cyberware add Chip Socket");
    assert_eq!(
        table.ok("/cyberware chip Handgun level:3").data["eb"],
        "19100.00"
    );
    for level in [0, 1, 2, 3, 3] {
        assert_eq!(table.sheet("Nelly")["skills"]["Handgun"], level);
        table.run("/calendar advance 2");
    }
    table
        .refused_cleanly("/ip award 5 skill:Handgun")
        .says("chip");
    table
        .ok("/cyberware chip Chemistry level:2")
        .says("counts as 2");
    table
        .refused_cleanly("/cyberware chip Geology level:1")
        .says("INT of 2");
    table
        .refused_cleanly("/cyberware chip Combat Sense level:1")
        .says("special ability");

    table.run("/cyberware chip Handgun remove:true");
    assert_eq!(table.sheet("Nelly")["skills"]["Handgun"], 5);
    let again = table.ok("/cyberware chip Handgun");
    assert_eq!(again.says("counts as 3").data["eb"], "18800.00");
}

#[test]
fn limbs_and_frames_change_what_a_body_does() {
    let mut table = clinic();
    table.run(
        "/cyberware add Cyberarm location:left loss:2
        /cyberware add Hydraulic Rams
        /cyberware add Frame Sigma loss:2",
    );
    assert_eq!(table.sheet("Nelly")["carry"], 120);
    table.ok("/check REF roll:5").says("Frame Sigma -1");
    table
        .ok("/melee Doc move:strike roll:9 defense:2")
        .says("3d6");
    table.ok("/damage 25 target:Nelly location:left arm");
    assert_eq!(
        table.ok("/cyberware list").data["implants"][1]["running"],
        true
    );
    table.ok("/damage 5 target:Nelly location:left arm");
    assert_eq!(
        table.ok("/cyberware list").data["implants"][1]["running"],
        false
    );
}

#[test]
fn a_groups_own_implant_works_and_survives_an_export() {
    let mut table = clinic();
    table.run(
        "/catalog implant Gills loss:1d6/2 cost:400 changes:Swimming +4
        /cyberware install Gills loss:1.5
        /effect add Hangover changes:REF -2 until:3 hours",
    );
    table.ok("/check Swimming roll:5").says("Gills 4");
    let sheets = table.sheets();
    let mut other = Table::new();
    other
        .write("crew.json", sheets.to_string())
        .run("/character import file:crew.json");
    assert_eq!(other.sheets(), sheets);
}

#[test]
fn an_npcs_implants_and_drugs_stay_with_the_gm() {
    let mut table = clinic();
    table.run("/character create Thug npc:true\n/npc reveal Thug\n/gear add Dorph character:Thug");
    for line in [
        "/cyberware add Adrenal Booster character:Thug",
        "/use Adrenal Booster character:Thug",
        "/use Dorph character:Thug",
    ] {
        assert!(table.ok(line).private, "{line}");
    }
    table.as_user("alice");
    table.refused("/cyberware list Thug");
    table
        .ok("/character show Thug")
        .never_says("Adrenal")
        .never_says("Dorph");
}
