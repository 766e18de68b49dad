//! Owning and driving vehicles.

use super::{alley, attack, duel};
use crate::table::Table;
use serde_json::{Value, json};

/// Nelly drives a Sedan at 0 with Rook, at 80 mph, and Thug a Van at 40, at 60. The GM is at the keyboard.
fn chase() -> Table {
    let mut table = alley();
    table.run(
        ":as gm
/character edit Nelly skills:Driving 10 stats:BOOST 20
/vehicle add Sedan owner:Nelly at:0 speed:80
/vehicle add Van at:40 speed:60
/vehicle board Sedan character:Nelly, Rook
/vehicle board Van character:Thug",
    );
    table
}

impl Table {
    fn vehicle(&mut self, name: &str) -> Value {
        self.ok(&format!("/vehicle show {name}")).data
    }

    fn end_round(&mut self) -> String {
        (0..3).map(|_| self.ok("/fight next").text).collect()
    }
}

#[test]
fn all_move_as_the_round_ends_with_those_aboard() {
    let mut table = chase();
    table.end_round();
    assert_eq!(
        ["Nelly", "Rook", "Thug"].map(|name| table.place_of(name)),
        [106, 106, 120]
    );
    assert_eq!(
        table.vehicle("Sedan")["occupants"],
        json!(["Nelly", "Rook"])
    );
    table
        .refused_cleanly("/move 5 character:Nelly")
        .says("in a vehicle");
}

#[test]
fn a_driver_changes_speed_once_a_round_and_within_the_table() {
    let mut table = chase();
    table
        .as_user("alice")
        .refused("/vehicle drive speed:91")
        .says("between 40 and 90");
    assert_eq!(table.ok("/vehicle drive speed:40").data["speed"], 40);
    table.refused("/vehicle drive speed:50").says("already");
    table
        .refused("/vehicle drive manoeuvre:turn_about")
        .says("20 mph");
    table.refused("/vehicle leave").says("too fast");
    assert_eq!(
        table
            .ok("/vehicle drive manoeuvre:emergency_stop roll:9")
            .data["speed"],
        0
    );
    table.ok("/vehicle leave");
    table
        .as_user("bob")
        .refused("/vehicle drive speed:5")
        .says("not at a wheel");
    table.ok("/vehicle board Sedan").says("takes the wheel");
}

#[test]
fn shots_take_speed_and_a_closed_vehicle_covers_all_but_who_leans_out() {
    let mut table = chase();
    table.run("/vehicle set Van speed:50\n/fight place Van at:10");
    let driver = table.ok("/shoot Van attacker:Nelly weapon:Avenger roll:2 damage:3");
    assert_eq!(attack(&driver)["total"], 9 + 5 + 2 - 6 - 3 + 4);
    table
        .ok("/damage 10 target:Rook location:head")
        .says("cover");
    table
        .ok("/damage 1 target:Nelly location:head")
        .never_says("cover");
    let inside =
        table.ok("/shoot Rook attacker:Nelly weapon:Avenger roll:9 location:torso damage:3");
    inside.never_says("moving vehicle").never_says("cover");
}

#[test]
fn a_pursuer_follows_the_quarrys_manoeuvre_or_brakes() {
    let mut table = chase();
    table
        .ok("/vehicle drive manoeuvre:tight_turn character:Thug roll:30")
        .says("Sedan has to follow, at 20");
    table
        .refused("/vehicle drive speed:85 character:Nelly")
        .says("follow");
    assert_eq!(
        table
            .ok("/vehicle drive manoeuvre:follow character:Nelly roll:5")
            .data["speed"],
        80
    );
    table.run("/undo\n/vehicle drive speed:40 character:Nelly");
    table.refused("/vehicle drive manoeuvre:follow character:Nelly");
}

#[test]
fn a_gap_of_over_400_metres_is_an_escape_once() {
    let mut table = chase();
    table.run("/vehicle set Sedan speed:0\n/fight place Van at:330");
    assert!(table.end_round().contains("Van gets away"));
    assert!(!table.end_round().contains("gets away"));
}

#[test]
fn a_wall_that_holds_stops_a_vehicle_short_of_it() {
    let mut table = chase();
    table.run("/vehicle set Sedan sp:200\n/object add Stone wall at:30 sdp:5000");
    assert!(
        table
            .end_round()
            .contains("Sedan hits Stone wall at 80 mph: 4d6")
    );
    let sedan = table.vehicle("Sedan");
    assert_eq!(
        (&sedan["position"], &sedan["speed"]),
        (&json!(29), &json!(0))
    );
}

#[test]
fn an_owned_vehicle_keeps_its_damage_through_a_gift_an_export_a_repair_and_a_sale() {
    let mut table = duel();
    table.run("/money 12000 character:Nelly\n/gear buy Sedan\n/fight start Nelly, Sedan\n/damage 20 target:Sedan");
    table.refused("/gear sell Sedan").says("in a fight");
    table.run("/fight end\n/gear give Sedan to:Rook\n/money 1000 character:Rook");
    assert_eq!(
        (table.count("Nelly", "Sedan"), table.count("Rook", "Sedan")),
        (0, 1)
    );
    assert_eq!(table.vehicle("Sedan")["sdp"], 40);

    let export = table.ok("/character export Rook format:json").file("json");
    let mut elsewhere = Table::new();
    elsewhere
        .write("rook.json", export)
        .ok("/character import file:rook.json");
    assert_eq!(elsewhere.vehicle("Sedan")["sdp"], 40);
    elsewhere
        .ok("/gear sell Sedan character:Rook")
        .says("4,000 eb");
    elsewhere.refused("/vehicle show Sedan");

    table
        .as_user("bob")
        .ok("/vehicle repair Sedan")
        .says("1,000 eb");
    assert_eq!(table.vehicle("Sedan")["sdp"], 50);
}

#[test]
fn foundrys_vehicles_and_programs_arrive_with_what_they_state() {
    let items = json!([
        { "name": "Dust Runner", "type": "vehicle", "system": {
            "cost": 9000, "sp": 12, "sdp": { "value": 30, "max": 44 }, "passengers": 1, "speed": { "max": 120 } } },
        { "name": "Sledge", "type": "program", "system": { "power": 5, "mu": 3, "programType": "Intrusion" } },
        { "name": "Doodle", "type": "program", "system": { "power": 2, "mu": 1, "programType": "" } },
    ]);
    let mut table = duel();
    let report = table
        .write("pack.json", items.to_string())
        .ok("/catalog import file:pack.json");
    report
        .says("as for Sedan")
        .says("as for Hammer")
        .says("Doodle: its class is not stated");
    table
        .ok("/catalog show Dust Runner")
        .says("SP 12, SDP 44, top 120 mph")
        .says("seats 2");
    table.ok("/vehicle add Dust Runner");
    assert_eq!(table.vehicle("Dust Runner")["sdp"], 30);
    table
        .run("/net deck")
        .ok("/net load Sledge")
        .says("intrusion, strength 5, 2d6, 3 MU");
}
