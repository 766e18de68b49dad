//! Fire, acid, gas, falls, flashes and explosives.

use super::{alley, duel};
use crate::table::Table;
use serde_json::Value;

/// Nelly is up, with a BTM of 0 and nothing that she has to save against.
fn exposed() -> Table {
    let mut table = alley();
    table.run(
        ":as gm\n/character use Nelly\n/character edit Nelly stats:BTM 0 BOOST 20\n/rules set saves value:ask",
    );
    table
}

fn next_round(table: &mut Table) {
    table.run("/fight next\n/fight next\n/fight next");
}

#[test]
fn acid_eats_the_armor_for_three_turns_and_the_excess_wounds() {
    let mut table = exposed();
    table.run("/armor wear Plate sp:10 covers:torso ev:0");
    table
        .ok("/effect add Acid location:torso damage:4")
        .says("SP 6");
    table.run("/fight next\n/fight next");
    table.ok("/fight next").says("SP 2");
    assert_eq!(table.sheet("Nelly")["points"], 0);
    next_round(&mut table);
    assert_eq!(table.sheet("Nelly")["points"], 2);
    next_round(&mut table);
    assert_eq!(table.sheet("Nelly")["points"], 2);
    assert_eq!(table.effects("Nelly"), [""; 0]);
}

#[test]
fn fire_passes_light_soft_armor_and_burns_until_it_is_put_out() {
    let mut table = exposed();
    table.run("/armor wear Light Armor Jacket\n/effect add Fire damage:2, 1, 1");
    assert_eq!(table.sheet("Nelly")["points"], 2);
    next_round(&mut table);
    assert_eq!(table.sheet("Nelly")["points"], 3);
    table.ok("/effect resist roll:5").says("gets rid of");
    next_round(&mut table);
    assert_eq!(table.sheet("Nelly")["points"], 3);
}

#[test]
fn a_fall_of_ten_metres_is_four_dice_past_armor() {
    let mut table = duel();
    table.run("/armor wear MetalGear");
    table
        .as_user("alice")
        .refused("/effect add Fall distance:10 damage:25")
        .says("4d6");
    table.run("/effect add Fall distance:10 damage:7");
    assert_eq!(table.sheet("Nelly")["points"], 4);
}

#[test]
fn a_save_halves_gas_and_a_mask_stops_it() {
    let mut table = duel();
    table.run("/effect add Nausea Gas roll:8");
    table.ok("/check REF roll:5").says("REF 7");
    table.run("/undo\n/effect add Nausea Gas roll:9");
    table.ok("/check REF roll:5").says("REF 5");
    table.run("/undo\n/gear add Breathing Mask");
    table.ok("/effect add Nausea Gas").says("spared");
    assert_eq!(table.effects("Nelly"), [""; 0]);
}

#[test]
fn sleep_gas_keeps_its_victim_from_acting() {
    let mut table = duel();
    table.run("/effect add Sleep Gas roll:9");
    table.refused("/shoot Rook").says("/effect list");
    table.run("/calendar advance minutes:7\n/shoot Rook roll:2");
}

#[test]
fn a_gas_grenade_leaves_a_cloud_for_two_rounds() {
    let mut table = exposed();
    table.run("/fight place Thug at:10\n/weapon add Tear Gas Grenade character:Nelly");
    let thrown = table.ok("/shoot Thug weapon:Tear Gas Grenade roll:9");
    thrown.says("catches Thug with Tear Gas");
    assert_eq!(table.effects("Thug"), ["Tear Gas"]);
    let clouds = |table: &mut Table| {
        let export: Value =
            serde_json::from_slice(&table.ok("/campaign export").file("json")).unwrap();
        export["campaign"]["fights"]["table"]["clouds"].clone()
    };
    let cloud = &clouds(&mut table)[0];
    assert_eq!([&cloud["from"], &cloud["to"]], [7, 13]);
    (0..3).for_each(|_| next_round(&mut table));
    assert_eq!(clouds(&mut table)[0], Value::Null);
}

#[test]
fn each_taser_hit_makes_the_next_save_harder() {
    let mut table = duel();
    table.run("/rules set saves value:auto\n/character edit Nelly stats:BODY 20");
    table.ok("/effect add Taser").says("BODY 20");
    table.ok("/effect add Taser").says("= 18");
    table.ok("/effect add Taser").says("= 16");
}

#[test]
fn a_flash_blinds_all_but_the_shielded() {
    let mut table = duel();
    table.run("/cyberware add Cyberoptic\n/cyberware add Anti-Dazzle\n/effect add Dazzle character:Nelly, Rook");
    assert_eq!(
        (table.effects("Nelly").len(), table.effects("Rook")),
        (0, vec!["Blind".into()])
    );
    let look = table.ok("/check Awareness character:Rook modifier:sight difficulty:10 roll:9");
    assert_eq!(look.says("fails: Blind").data["success"], false);
}

#[test]
fn a_pulse_that_takes_the_optics_stops_their_options() {
    let mut table = duel();
    table.run("/cyberware add Cyberoptic\n/cyberware add Image Enhancement");
    table.until("/effect add EMP Pulse", "Optics Off");
    let look = "/check Awareness modifier:sight roll:5";
    table.ok(look).never_says("Image Enhancement");
    table.run("/calendar advance minutes:1");
    table.ok(look).says("Image Enhancement");
}

#[test]
fn two_kilos_of_c6_reach_twice_as_far_and_hit_the_wall_twice_as_hard() {
    let mut table = duel();
    table.run("/gear add C6 count:4");
    let blast = table.ok("/use C6 count:2 sp:35 roll:19 damage:40");
    blast
        .says("40 damage within 10 m")
        .says("80 against SP 35: it is breached");
    table.refused_cleanly("/use C6 count:3").says("only 2");
    table.ok("/use C6 roll:2").says("dud");
}
