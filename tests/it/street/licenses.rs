use super::{played, street};
use crate::table::Table;
use serde_json::{Value, json};

#[test]
fn from_a_first_application_at_18_to_a_concealed_carry_stop() {
    let set_up = "/campaign start
/rules set setting:license_step_days value:90
:as alice
/character create name:Nelly stats:INT 8 AGE 18 EB 1000 skills:Education 4
";
    let script = "/license apply class:C type:1
/license apply class:A type:1 roll:2
/license apply class:A type:1 roll:6
/gun buy item:Avenger
:as gm
/calendar advance days:90
:as alice
/gun buy item:Avenger
/license check carry:concealed
/license apply class:B type:1
:as gm
/calendar advance days:1005
:as alice
/license apply class:B type:1 roll:7
:as gm
/calendar advance days:90
:as alice
/license apply class:C type:1
:as gm
/calendar advance days:90
:as alice
/license apply class:C type:1 roll:5
:as gm
/calendar advance days:90
:as alice
/license show
/license check carry:concealed
/license check carry:concealed place:secure
";
    insta::assert_snapshot!(played(1, set_up, script));
}

#[test]
fn classifies_catalogue_guns_and_descriptions() {
    let mut table = Table::new();
    for (options, expected) in [
        ("weapon:Militech Arms Avenger", json!(1)),
        ("weapon:Militech Ronin", json!(4)),
        ("weapon:Uzi", json!(5)),
        ("weapon:Stakeout", json!(2)),
        ("weapon:Rapid Assault", json!(4)),
        ("weapon:Scorpion", json!(6)),
        ("weapon:Scorpion mounted:true", Value::Null),
        ("weapon:Knife", Value::Null),
        ("kind:pistol caliber:9mm", json!(1)),
        ("kind:pistol caliber:9 MM automatic:true", json!(4)),
        ("kind:smg caliber:10mm", json!(2)),
        ("caliber:.45 ACP", json!(3)),
        (
            "kind:rifle caliber:5,56 damage:5W6 automatic:true",
            json!(4),
        ),
        ("kind:rifle damage:4d6", json!(2)),
        ("kind:rifle damage:4d6 clip:false", json!(1)),
        ("caliber:12 gauge", json!(2)),
        ("kind:shotgun caliber:12 clip:true", json!(3)),
        ("12ga", json!(2)),
        (".357 Magnum revolver", json!(2)),
        ("automatic 7.62 rifle 6d6+2", json!(5)),
    ] {
        assert_eq!(
            table.ok(&format!("/license classify {options}")).data["type"],
            expected,
            "{options}"
        );
    }
    let reason = table.ok("/license classify kind:pistol caliber:.45");
    reason
        .says("11.43 mm")
        .says("Too much for type 2 (up to 11 mm)");
}

#[test]
fn a_gun_that_cannot_be_classified_is_refused_with_the_fix() {
    let mut table = Table::new();
    for (options, fix) in [
        ("", "weapon:Militech Ronin"),
        ("kind:pistol caliber:banana", "12 gauge"),
        ("kind:pistol caliber:40", "40mm"),
        ("kind:pistol", "caliber:9mm"),
        ("kind:rifle caliber:7.62", "damage:5d6"),
    ] {
        table
            .refused(&format!("/license classify {options}"))
            .says(fix);
    }
}

#[test]
fn a_licence_arrives_on_its_day_and_its_owner_is_pinged() {
    let mut table = street(Table::new());
    let filed = table
        .as_user("alice")
        .ok("/license apply class:C type:2 roll:5");
    let wait = filed.data["wait_days"].as_u64().unwrap();
    table
        .refused("/license apply class:C type:2")
        .says("applied already");
    table
        .as_user("gm")
        .ok(&format!("/calendar advance days:{}", wait - 1))
        .never_says("C2");
    let arrival = table.ok("/calendar advance days:1");
    assert_eq!(
        arrival.says("C2 has arrived").ping.as_deref(),
        Some("alice")
    );
    assert!(!arrival.private);
    let card = table.as_user("alice").ok("/license show");
    assert_eq!((&card.data["held"], card.files.len()), (&json!(["C2"]), 1));
    table
        .refused("/license apply class:B type:1")
        .says("holds C2 already");
}

#[test]
fn felons_borgs_and_the_unsound_are_told_what_stands_in_the_way() {
    let mut table = street(Table::new());
    let apply = |table: &mut Table, options: &str, accepted: bool| {
        let reply = table.ok(&format!("/license apply class:A type:1 roll:9 {options}"));
        assert_eq!(reply.data["accepted"], accepted, "{}", reply.text);
        reply
    };
    table.ok("/set character:Nelly what:borg value:true");
    apply(&mut table, "character:Nelly", false).says("implant:tracer");
    apply(&mut table, "character:Nelly implant:explosive", true);
    table.ok("/character edit name:Dex stats:EMP 2");
    apply(&mut table, "character:Dex", false).says("EMP 2 is too low");

    table.ok("/set character:Nelly what:felony value:true");
    table.ok("/calendar advance days:90").says("A1 is refused");
    apply(&mut table, "character:Nelly", false).says("felony");
}

#[test]
fn a_dealers_wait_starts_with_the_gms_approval() {
    let mut table = street(Table::new());
    table
        .as_user("alice")
        .ok("/license endorse endorsement:dealer")
        .says("no licence to endorse");
    table
        .as_user("gm")
        .ok("/license grant character:Nelly class:A type:1");
    table
        .as_user("alice")
        .ok("/license endorse endorsement:dealer roll:9")
        .says("GM's approval");
    table.refused(":press Approve (GM)");
    table
        .as_user("gm")
        .ok("/calendar advance days:100")
        .never_says("Dealer");
    table.press("Approve (GM)");
    table
        .ok("/calendar advance days:90")
        .says("Dealer has arrived");
}

#[test]
fn the_gm_revokes_one_licence_or_all() {
    let mut table = street(Table::new());
    table.run("/license grant character:Dex class:A type:3\n/license grant character:Dex class:C type:1 endorsement:sa1");
    table
        .refused("/license grant character:Dex class:E")
        .says("both");
    table.ok("/license revoke character:Dex class:C");
    assert_eq!(
        table.ok("/license show character:Dex").data["held"],
        json!(["A3", "sa1"])
    );
    table
        .ok("/license revoke character:Dex")
        .says("holds no licence");
    table.refused("/license revoke character:Dex");
}

#[test]
fn a_locked_sheet_does_not_become_a_borgs() {
    let mut table = street(Table::new());
    table.ok("/rules set setting:sheets value:locked");
    let apply = "/license apply class:A type:1 implant:tracer";
    table.as_user("alice").refused(apply).says("locked");
    table
        .as_user("gm")
        .ok("/set character:Nelly what:borg value:true");
    table.as_user("alice").ok(apply);
}
