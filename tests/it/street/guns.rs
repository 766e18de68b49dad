use super::{eb, street};
use crate::table::Table;

/// Nelly holds C3 and the given endorsement, and it is Alice's line.
fn licensed(endorsement: &str) -> Table {
    let mut table = street(Table::new());
    let endorsement = if endorsement.is_empty() {
        String::new()
    } else {
        format!("endorsement:{endorsement}")
    };
    table.ok(&format!(
        "/license grant character:Nelly class:C type:3 {endorsement}"
    ));
    table.as_user("alice");
    table
}

fn pass_a_week(table: &mut Table) {
    table.run(":as gm\n/calendar advance days:7\n:as alice");
}

/// The codes of what a police stop finds.
#[track_caller]
fn violations(table: &mut Table, options: &str) -> Vec<String> {
    let data = table.ok(&format!("/license check {options}")).data;
    let found = data["violations"].as_array().unwrap();
    assert_eq!(data["legal"], found.is_empty());
    found
        .iter()
        .map(|found| found["violation"].as_str().unwrap().to_owned())
        .collect()
}

const NONE: [&str; 0] = [];

#[test]
fn one_lawful_trade_in_seven_days() {
    let mut table = licensed("");
    table.refused("/gun buy item:Ronin").says("type 4");
    table.ok("/gun buy item:Avenger");
    table.run(":as gm\n/calendar advance days:6\n:as alice");
    table.refused("/gun buy item:Avenger").says("one more day");
    table.refused("/gun sell item:Avenger").says("one more day");
    table.run(":as gm\n/calendar advance days:1\n:as alice\n/gun sell item:Avenger");
    assert_eq!(eb(&mut table, "Nelly"), "4875.00");
}

#[test]
fn ten_guns_unless_a_collector() {
    for (endorsement, allowed) in [("", false), ("dealer", false), ("collector", true)] {
        let mut table = licensed(endorsement);
        table
            .run(&"/weapon add item:Avenger\n".repeat(9))
            .run("/weapon add item:Knife\n/gun buy item:Avenger");
        pass_a_week(&mut table);
        assert_eq!(
            table.send("/gun buy item:Avenger").ok,
            allowed,
            "{endorsement}"
        );
    }
}

#[test]
fn too_little_money_does_not_use_up_the_week() {
    let mut table = licensed("");
    table
        .refused("/gun buy item:Avenger price:5000.01")
        .says("has 5,000 eb");
    table
        .refused("/gun buy item:Avenger price:-1")
        .says("below 0");
    table.refused("/gun buy item:Club").says("no list price");
    table.ok("/gun buy item:Avenger price:5000").says("1 of 10");
}

#[test]
fn a_black_market_gun_is_unregistered_until_it_is_registered() {
    let mut table = licensed("");
    table.run("/gun buy item:Avenger black_market:true\n/gun buy item:Ronin black_market:true");
    assert_eq!(violations(&mut table, "weapon:Avenger"), ["unregistered"]);
    table
        .refused("/gun sell item:Avenger")
        .says("not registered");
    table.refused("/gun register item:Ronin").says("type 4");
    table.ok("/gun register item:Avenger");
    assert_eq!(
        violations(&mut table, "weapon:Avenger carry:concealed"),
        NONE
    );
    assert_eq!(
        violations(&mut table, "carry:cased"),
        ["unlicensed", "unregistered"]
    );
}

#[test]
fn a_stop_finds_serials_devices_ammunition_and_bans() {
    let mut table = licensed("");
    table.ok("/gun buy item:Avenger");
    table
        .refused("/gun tamper item:Avenger what:device")
        .says("gun_device");
    table.run(
        ":as gm
        /rules set setting:gun_device value:camera
        :as alice
        /gun tamper item:Avenger what:device
        /gun tamper item:Avenger what:serial
        /weapon load item:Avenger ammo:ap",
    );
    assert_eq!(
        violations(&mut table, "carry:brandished place:private_ban"),
        [
            "no_serial",
            "tampering",
            "ammunition",
            "brandishing",
            "private_ban"
        ]
    );
    table.refused("/gun register item:Avenger").says("for good");

    table.ok("/gun buy item:Armalite black_market:true");
    assert_eq!(
        violations(&mut table, "weapon:Armalite"),
        ["unregistered", "no_device"]
    );
}

#[test]
fn the_owner_answers_for_a_stolen_gun_until_they_report_it() {
    let mut table = licensed("");
    table.ok("/weapon add item:Avenger");
    table
        .as_user("bob")
        .refused("/gun steal item:Avenger character:Nelly thief:Dex");
    table
        .as_user("gm")
        .ok("/gun steal item:Avenger character:Nelly thief:Dex");
    assert_eq!(
        violations(&mut table, "character:Nelly"),
        ["unreported_theft"]
    );
    table
        .ok("/license check character:Dex")
        .says("Nelly, who has not reported");

    table.as_user("alice").press("Report the theft");
    assert_eq!(violations(&mut table, ""), NONE);
    table
        .as_user("bob")
        .ok("/license check")
        .says("Nelly, who has reported");
    table.refused("/gun register item:Avenger").says("stolen");
    table.ok("/gun tamper item:Avenger what:serial");

    table
        .as_user("gm")
        .ok("/gun recover item:Avenger character:Nelly");
    assert_eq!(violations(&mut table, "character:Nelly"), ["no_serial"]);
    table.ok("/gun list character:Dex").never_says("Avenger");
}

#[test]
fn a_sale_to_another_player_takes_their_consent_and_their_licence() {
    let mut table = licensed("");
    table.ok("/weapon add item:Avenger");
    assert_eq!(
        table
            .ok("/gun sell item:Avenger buyer:Dex price:200")
            .ping
            .as_deref(),
        Some("bob")
    );
    table.refused(":press Accept").says("not yours");
    table
        .as_user("bob")
        .refused(":press Accept")
        .says("no licence");
    table
        .as_user("gm")
        .ok("/license grant character:Dex class:A type:1");
    table.as_user("bob").press("Accept");
    table.refused(":press Accept");
    assert_eq!(
        [eb(&mut table, "Nelly"), eb(&mut table, "Dex")],
        ["5200.00", "4800.00"]
    );
    assert_eq!(violations(&mut table, "weapon:Avenger carry:cased"), NONE);
}

#[test]
fn a_dealers_stock_is_apart_unlimited_and_class_a() {
    let mut table = licensed("dealer");
    table.run(&"/gun buy item:Avenger stock:true\n".repeat(12));
    table
        .ok("/gun list")
        .says("0 of 10 private guns · may trade today");
    assert_eq!(
        table.ok("/character show").data["weapons"]
            .as_array()
            .unwrap()
            .len(),
        0
    );
    assert_eq!(
        violations(&mut table, "weapon:Avenger 2 carry:open"),
        ["class_a_only"]
    );
    table.run("/gun sell item:Avenger 12\n/gun sell item:Avenger 11\n/gun move item:Avenger 10");
    assert_eq!(violations(&mut table, "carry:open"), NONE);
    table
        .refused("/gun move item:Avenger 9")
        .says("7 more days");

    table
        .ok("/gun sell item:Avenger 9 black_market:true")
        .says("grounds to revoke");
    table
        .as_user("gm")
        .press("Revoke all permits (GM)")
        .says("holds no licence");
}

#[test]
fn a_gunsmith_holds_thirty_guns_and_reports_upgrades() {
    let mut table = licensed("");
    table.run(&"/weapon add item:Avenger\n".repeat(32));
    table
        .refused("/gun service item:Avenger 32 gunsmith:Dex")
        .says("no licensed gunsmith");
    table
        .as_user("gm")
        .ok("/license grant character:Dex endorsement:gunsmith shop:Hot Lead");
    table.as_user("alice");
    for number in 2..=31 {
        table.ok(&format!("/gun service item:Militech Arms Avenger {number}"));
    }
    table
        .refused("/gun service item:Avenger 32")
        .says("30 guns");
    table
        .refused("/gun sell item:Avenger 31")
        .says("gunsmith's shop");
    table
        .refused("/gun service item:Avenger 31 upgrade:laser")
        .says("Only a gunsmith");

    table
        .as_user("bob")
        .ok("/gun list")
        .says("0 of 10")
        .says("30 of 30");
    assert_eq!(
        violations(&mut table, "weapon:Avenger 31 carry:cased"),
        NONE
    );
    assert_eq!(
        violations(&mut table, "weapon:Avenger 31 carry:open"),
        ["class_a_only"]
    );
    table
        .refused("/gun service item:Avenger 32 character:Nelly")
        .says("not yours");
    table
        .ok("/gun service item:Avenger 31 character:Nelly upgrade:laser")
        .says("reported upgrades");
    table.as_user("alice").press("Collect");
    table
        .ok("/shoot target:Dex weapon:Avenger 31 roll:2")
        .says("laser");

    table
        .as_user("gm")
        .ok("/license grant character:Nelly endorsement:gunsmith shop:HOT LEAD");
    table.ok("/gun list character:Dex").says("29 of 60");
}

#[test]
fn a_home_built_gun_is_class_a_until_it_is_identified() {
    let build = "/gun build item:Thumper damage:4d6 caliber:12mm price:300";
    licensed("").refused(build).says("experimental");
    let mut table = licensed("experimental");
    table
        .refused("/gun build item:Thumper damage:4d6")
        .says("calibre");
    table.ok(build).says("type 3");
    assert_eq!(violations(&mut table, "carry:cased"), NONE);
    assert_eq!(violations(&mut table, "carry:concealed"), ["class_a_only"]);
    table.ok("/gun register item:Thumper").says("identify");
    assert_eq!(violations(&mut table, "carry:concealed"), NONE);
    assert_eq!(eb(&mut table, "Nelly"), "4700.00");
}

#[test]
fn an_offer_is_for_one_gun_and_can_be_withdrawn() {
    for change in [
        "/undo",
        "/weapon remove item:Avenger\n/weapon add item:Avenger damage:1d6",
    ] {
        let mut table = licensed("");
        table
            .run("/weapon add item:Avenger\n/gun sell item:Avenger buyer:Dex black_market:true")
            .run(change);
        table
            .as_user("bob")
            .refused(":press Accept")
            .says("withdrawn");
    }
}

#[test]
fn a_grenade_is_a_heavy_weapon() {
    let mut table = licensed("");
    assert_eq!(
        table.ok("/license classify weapon:Fragmentation").data["type"],
        6
    );
    table.refused("/gun buy item:Fragmentation").says("type 6");
    table.ok("/gun buy item:Fragmentation black_market:true");
    assert_eq!(table.ok("/license check").data["legal"], false);
    table.ok("/shoot weapon:Fragmentation sp:10 roll:9 damage:20");
    table.ok("/gun list").says("0 of 10");
}

#[test]
fn a_gun_from_another_campaign_keeps_apart_from_those_here() {
    let robbed = |name: &str, gun: &str| {
        let mut table = Table::new();
        table.run(&format!(
            "/character create name:Thief
            /character create name:{name}
            /weapon add item:{gun}
            /gun steal item:{gun} thief:Thief"
        ));
        table
    };
    let mut there = robbed("Ann", "Armalite");
    let export = there.ok("/character export name:Ann").files.remove(0);
    let mut here = robbed("Bob", "Ronin");
    here.write("ann.json", std::fs::read(export).unwrap());
    here.ok("/character import file:ann.json");
    here.ok("/gun recover item:Armalite character:Ann")
        .says("Armalite")
        .never_says("Ronin");
}

#[test]
fn no_offer_outlives_an_export() {
    let mut there = licensed("");
    there.run("/weapon add item:Avenger\n/gun sell item:Avenger buyer:Dex black_market:true");
    let exported = |table: &mut Table| {
        let file = table.as_user("gm").ok("/campaign export").files.remove(0);
        std::fs::read_to_string(file).unwrap()
    };
    let (mut here, before) = (Table::new(), exported(&mut there));
    here.write("there.json", &before)
        .run("/campaign start\n/campaign import file:there.json");
    assert!(before.contains("\"offer\"") && !exported(&mut here).contains("\"offer\""));
}
