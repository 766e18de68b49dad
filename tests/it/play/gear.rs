//! `/gear`, weight, and a group's own gear.

use super::duel;
use crate::table::Table;
use serde_json::{Value, json};

/// Nelly, who is the GM's active character, has 1,000 eb.
fn shop() -> Table {
    let mut table = duel();
    table.run("/money 1000");
    table
}

fn money(table: &mut Table) -> f64 {
    let sheet = table.sheet("Nelly");
    sheet["eb"].as_str().unwrap().parse().unwrap()
}

fn export(table: &mut Table) -> Value {
    let file = table
        .ok("/character export all:true format:json")
        .files
        .remove(0);
    serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap()
}

#[test]
fn buying_pays_the_list_price_and_selling_its_resale_share() {
    let mut table = shop();
    table
        .ok("/gear buy rope count:3")
        .says("3 × Rope for 60 eb");
    table.ok("/gear sell Rope").says("for 10 eb");
    table.run("/rules set resale value:25");
    table.ok("/gear sell Rope count:2").says("for 10 eb");
    assert_eq!(
        (money(&mut table), table.count("Nelly", "Rope")),
        (960.0, 0)
    );
    table.ok("/money").says("Rope");
    table
        .ok("/gun sell Uzi black_market:true")
        .says("118.75 eb");
}

#[test]
fn rounds_are_found_by_calibre_kind_or_gun() {
    let mut table = shop();
    for (typed, bought) in [
        ("9 mm ammo", "50 × 9 mm ammo for 15 eb"),
        ("9MM rounds count:10", "10 × 9 mm ammo for 3 eb"),
        ("9-mm-Munition", "50 × 9 mm ammo for"),
        ("ammo", "50 × 9 mm ammo for"),
        ("Uzi armor piercing ammo", "50 × 9 mm ammo (ap) for 45 eb"),
        (
            "12 ga shells (hollow point)",
            "12 × 12 gauge ammo (hollow point) for 16.88 eb",
        ),
        ("5,56 ammo", "100 × 5.56 mm ammo for 40 eb"),
        ("RPG missile", "Militech RPG-A ammo for 150 eb"),
    ] {
        table.ok(&format!("/gear buy item:{typed}")).says(bought);
    }
    table
        .refused("/gear buy item:20 rounds")
        .says("`9 mm ammo`");
    table.ok("/gear drop item:9mm ap rounds count:5");
    assert_eq!(table.count("Nelly", "9 mm ammo (ap)"), 45);
    assert_eq!(table.count("Nelly", "9 mm ammo"), 160);
    assert_eq!(table.complete("/gear buy item:")[0], "9 mm ammo");
}

#[test]
fn any_name_can_be_added_but_only_whole_words_find_a_listed_one() {
    let mut table = shop();
    table.ok("/gear add Key").says("now has: Key\n");
    table.ok("/gear add mask").says("Breathing Mask");
    table.ok("/gear add Ronin").says("Militech Ronin");
    table.refused("/gear add Helmet").says("Steel Helmet");
    table
        .ok("/gear add Helmet weight:250 g price:80")
        .says("0.25 kg");
    table.ok("/gear add Helmet");
    table.ok("/gear sell Helmet count:2").says("80 eb");
    table.refused("/gear sell Key").says("/gear drop");
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let mut table = shop();
    table.run(
        "/gear add Rope count:2
        /gear add Data Chip count:1000000 character:Rook
        /gear add Data Chip
        /weapon add Rippers",
    );
    let before = export(&mut table);
    for (line, cause) in [
        ("/gear buy Laptop count:2", "That takes 1,800 eb"),
        ("/gear buy Flashlite", "Flashlight"),
        ("/gear buy Rope price:-1", "price"),
        ("/gear buy Club", "no list price"),
        ("/gear buy Skinweave", "implant"),
        ("/gear buy Knife count:500 price:1", "200 weapons"),
        ("/gear buy Kevlar count:51 price:1", "50 pieces"),
        ("/gear add Anvil weight:heavy", "kilograms"),
        ("/gear add Knife weight:2", "Leave out"),
        ("/gear sell Rope count:3", "only 2"),
        ("/gear sell Rippers", "implant"),
        ("/gear drop Tent", "/gear list"),
        ("/gear give Rope to:Nelly", "two characters"),
        ("/gear give Data Chip to:Rook", "A stack holds"),
        ("/gear stash Rope fetch:true", "None of that"),
    ] {
        table.refused(line).says(cause);
    }
    assert_eq!(export(&mut table), before);
}

#[test]
fn a_character_has_250_stacks() {
    let mut table = shop();
    for number in 1..=250 {
        table.ok(&format!("/gear add item:Thing {number}"));
    }
    table.refused("/gear buy Rope").says("250 stacks");
    table.ok("/gear add item:Thing 7");
    assert_eq!(
        (table.count("Nelly", "Thing 7"), money(&mut table)),
        (2, 1000.0)
    );
}

#[test]
fn guns_that_are_bought_given_or_sold_follow_the_licence_rules() {
    let mut table = shop();
    table.refused("/gear buy X-22").says("no licence");
    table
        .refused("/gear give Avenger to:Rook")
        .says("no licence");
    table.run("/license grant character:Rook class:C type:2");
    table.ok("/gear give Avenger to:Rook");
    table
        .refused("/gear sell Avenger character:Rook")
        .says("must wait");
    table.ok("/gear buy X-22 black_market:true");
    table.refused("/gear sell X-22").says("not registered");
    table.ok("/gear sell X-22 black_market:true").says("75 eb");
    table.ok("/gear give Knife to:Rook");
    assert_eq!(table.sheet("Rook")["weapons"].as_array().unwrap().len(), 2);
}

#[test]
fn armor_changes_hands_with_its_wear_and_is_put_on_with_a_button() {
    let mut table = shop();
    table.ok("/gear buy Kevlar");
    assert_eq!(table.sheet("Nelly")["sp"]["torso"], 0);
    table.press("Put it on");
    table.run("/set Nelly what:wear value:3\n/gear give Kevlar to:Rook");
    table.press("Put it on");
    let torso = |table: &mut Table, name| table.sheet(name)["sp"]["torso"].take();
    assert_eq!(
        [torso(&mut table, "Nelly"), torso(&mut table, "Rook")],
        [0, 7]
    );
}

#[test]
fn what_is_stashed_weighs_nothing_and_is_not_to_hand() {
    let mut table = shop();
    table.run("/armor wear Flak Vest\n/gear add item:9 mm ammo count:25\n/gear add Tent count:2");
    let sheet = table.sheet("Nelly");
    assert_eq!(
        (&sheet["weight"], &sheet["carry"]),
        (&json!(13.75), &json!(80))
    );
    table.run("/gear stash Uzi\n/gear stash Flak\n/gear stash Tent count:1");
    assert_eq!(table.sheet("Nelly")["weight"], 4.75);
    table.refused("/shoot Rook weapon:Uzi");
    table.ok("/gun list").says("stashed");
    table
        .press_gear_page()
        .says("Stashed: Uzi Miniauto 9, Flak Vest, Tent");
    table.run("/gear stash Uzi fetch:true\n/armor wear Flak Vest\n/gear drop Tent count:2");
    assert_eq!(table.sheet("Nelly")["weight"], 7.75);
}

impl Table {
    fn press_gear_page(&mut self) -> crate::table::Reply {
        self.run("/character show").press("Gear")
    }
}

#[test]
fn enforced_weight_slows_over_carry_and_refuses_over_lift() {
    let mut table = shop();
    table.run("/character edit Rook stats:MA 7\n/gear add Anvil weight:60 character:Rook");
    let stats = |table: &mut Table| {
        let stats = table.sheet("Rook")["stats"].take();
        [stats["ref"].clone(), stats["ma"].clone()]
    };
    table.run("/gear add Rope character:Rook");
    assert_eq!(stats(&mut table), [6, 7]);
    table.run("/rules set weight value:enforced");
    assert_eq!(stats(&mut table), [4, 4]);
    table
        .ok("/check Handgun character:Rook")
        .says("REF 4 (6, overloaded -2)");
    table
        .ok("/gear add Anvil count:2 character:Rook")
        .says("overloaded");
    table
        .refused("/gear add Anvil character:Rook")
        .says("241 kg")
        .says("240 kg");
    table.run("/gear add Rope count:59 character:Rook");
    table
        .refused("/weapon add Knife character:Rook")
        .says("can lift");
    table.refused("/gear give Knife to:Rook").says("can lift");
    table.run("/gear drop Rope count:60 character:Rook\n/gear stash Anvil count:2 character:Rook");
    assert_eq!(stats(&mut table), [6, 7]);
}

#[test]
fn a_simulated_fight_counts_the_load() {
    let odds = |change: &str| {
        let mut table = shop();
        table.run("/weapon add Uzi character:Rook\n/rules set weight value:enforced");
        table.run(change);
        table
            .ok("/odds fight side_a:Nelly side_b:Rook fights:200")
            .data
    };
    let overloaded = odds("/gear add Anvil weight:100");
    assert_eq!(overloaded, odds("/character edit Nelly stats:REF 7"));
    assert_ne!(overloaded, odds("/gear add Anvil weight:10"));
}

#[test]
fn a_group_lists_its_own_gear_and_all_of_it_survives_an_export() {
    let mut table = shop();
    table.run(
        "/catalog gear Beer cost:12 weight:3 pack:6
        /catalog add Fake ID cost:300
        /gear buy Fake ID
        /gear stash Uzi
        /note add Call Dex secret:true
        /note add Meet at nine campaign:true",
    );
    table.ok("/gear buy Beer").says("6 × Beer for 12 eb");
    table.refused("/catalog gear Knife cost:1").says("weapon");
    table
        .ok("/catalog show section:gear")
        .says("Fake ID: 300 eb, 1 kg");
    let before = export(&mut table);
    let file = table.ok("/campaign export").files.remove(0);
    table.switch(":channel other");
    table.ok(&format!("/campaign import file:{}", file.display()));
    assert_eq!(export(&mut table), before);
    table.ok("/note list").says("Meet at nine");
    table
        .ok("/gear buy Beer count:1 character:Nelly")
        .says("2 eb");
}

#[test]
fn an_import_with_an_impossible_stack_is_refused() {
    let mut table = shop();
    table.run("/gear add Rope");
    for (field, value) in [
        ("/count", json!(0)),
        ("/gear/weight", json!(-1)),
        ("/gear/price", json!(-5)),
    ] {
        let mut file = export(&mut table);
        let all = file["characters"].as_array_mut().unwrap();
        all.retain(|it| it["name"] == "Nelly");
        let stack = &mut all[0]["gear"][0];
        *stack.pointer_mut(field).unwrap() = value;
        table
            .write("bad.json", file.to_string())
            .switch(":channel other");
        let name = field.rsplit('/').next().unwrap();
        table.refused("/character import file:bad.json").says(name);
        table.switch(":channel table");
    }
}

#[test]
fn an_npcs_gear_stays_behind_the_screen() {
    let mut table = shop();
    table.run("/character create Dex npc:true stats:EB 777");
    assert!(table.ok("/gear buy Rope count:2 character:Dex").private);
    let gift = table.ok("/gear give Rope to:Nelly character:Dex");
    assert!(!gift.private);
    table.as_user("alice");
    let back = table.ok("/gear give Rope to:Dex");
    back.never_says("kg");
    assert!(!back.data.to_string().contains("737"));
    table.refused("/gear list Dex");
}

#[test]
fn german_players_name_gear_in_german() {
    let mut table = shop();
    table.run("/rules set language value:de");
    table.ok("/gear buy Taschenlampe").says("Taschenlampe");
    let name = "9 mm Munition (Hohlspitz)";
    table.ok(&format!("/gear buy item:{name}")).says(name);
    table
        .ok(&format!("/gear sell item:{name} count:10"))
        .says(name);
}
