//! `/odds`, through the console.

use crate::table::{Table, transcript};
use serde_json::Value;

#[track_caller]
fn assert_near(value: &Value, expected: f64) {
    let value = value.as_f64().unwrap();
    assert!((value - expected).abs() < 1e-9, "{value} is not {expected}");
}

/// Ann plays Nelly, and the players have met three gangers.
fn street() -> Table {
    let mut table = Table::seeded(6);
    table.run(
        "/npc spawn template:Ganger count:3
         /npc reveal name:Ganger 1-3
         :as ann
         /character create name:Nelly stats:REF 8 BODY 7 skills:Handgun 6, Submachinegun 5
         /weapon add item:Uzi
         /armor wear item:Light Armor Jacket",
    );
    table
}

#[test]
fn a_roll_has_its_distribution_and_a_chart() {
    let mut table = street();
    let reply = table.ok("/odds roll dice:2d6 + REF at_least:18");
    reply.says("16.7% for 18 or more");
    assert_eq!(
        (&reply.data["exact"], reply.files.len(), reply.private),
        (&true.into(), 1, false)
    );
    assert_near(&reply.data["mean"], 15.0);
    assert_near(&reply.data["distribution"]["15"], 1.0 / 6.0);
    table.ok("/odds roll dice:1d10!").says("12 deep");

    let wide = table.ok("/odds roll dice:1d1000000");
    wide.says("Simulated").says("±0.5");
    assert_eq!(wide.data["exact"], false);
    table.refused("/odds roll dice:10001d6").says("10,000");
    table.refused("/odds roll dice:6/(1d2-1)").says("zero");
}

#[test]
fn a_figure_claims_no_more_than_is_known() {
    let mut table = Table::new();
    for (question, answer) in [
        ("dice:1000d6 at_least:6000", "<0.01% for"),
        ("dice:1000d6 at_least:6001", "0% for"),
        ("dice:20d6 at_least:21", ">99.99% for"),
        ("dice:20d6 at_least:20", "100% for"),
        ("dice:100#1d2 at_least:2", "gets there >99.99%"),
        (
            "dice:100#1d1000000 at_least:995000",
            "This is for each of the 100",
        ),
    ] {
        table.ok(&format!("/odds roll {question}")).says(answer);
    }
}

#[test]
fn a_fumble_fails_even_an_easy_check() {
    let mut table = street();
    let success = |table: &mut Table, options: &str| {
        table
            .ok(&format!("/odds check skill:Handgun {options}"))
            .data["success"]
            .clone()
    };
    assert_near(&success(&mut table, "difficulty:easy"), 0.9);
    assert_near(&success(&mut table, "difficulty:20"), 0.5);
    assert_near(&success(&mut table, "difficulty:20 luck:2"), 0.7);
    assert_near(&success(&mut table, "against:20"), 0.4);
    // Nelly's 14 beats a ganger's 10 + 7 with a die of 4 or more.
    assert_near(
        &success(
            table.as_user("gm"),
            "character:Nelly against:Ganger 1 defense:7",
        ),
        0.7,
    );
}

#[test]
fn bare_numbers_give_the_figures_of_icepool() {
    let mut table = Table::new();
    let three = table.ok("/odds shoot damage:3d6 hits:3 sp:14 btm:3").data;
    assert_near(&three["mean"], 0.296_078_647);
    let thirty = table.ok("/odds shoot damage:3d6 hits:30 sp:14 btm:3").data;
    assert_eq!(
        (&thirty["exact"], &thirty["hit"]),
        (&true.into(), &1.0.into())
    );
    assert_near(&thirty["mean"], 3.893_298_502);
    let below_mortal: f64 = (0..13)
        .map(|points| thirty["distribution"][points.to_string()].as_f64().unwrap())
        .sum();
    assert_near(&below_mortal.into(), 1.0 - 0.015_533_250);
}

#[test]
fn shoot_hits_as_often_as_its_odds_say() {
    const SHOTS: u32 = 400;
    let mut table = Table::seeded(1);
    let shot = "shoot weapon:Uzi base:10 mode:auto rounds:10 range:medium sp:10";
    let odds = table.ok(&format!("/odds {shot}")).data;
    let hits = (0..SHOTS).map(|_| table.ok(&format!("/{shot}")).data["attacks"][0]["hits"] != 0);
    let seen = hits.filter(|&hit| hit).count() as f64 / f64::from(SHOTS);
    // 10 + 1 for accuracy - 1 for ten rounds at medium range needs a 10.
    assert_near(&odds["hit"], 0.1);
    assert!((seen - 0.1).abs() < 0.04, "{seen}");
}

#[test]
fn odds_follow_the_target_as_they_stand_now_and_change_nothing() {
    let mut table = street();
    table.as_user("gm");
    let wound = |table: &mut Table| {
        table
            .ok("/odds shoot target:Nelly weapon:Avenger hits:1 location:torso")
            .data["wound"]
            .clone()
    };
    assert_near(&wound(&mut table), 0.0);
    table.run("/damage amount:15 target:Nelly location:torso\n/damage amount:14 target:Nelly location:torso");
    let log = table.ok("/log").text;
    // At SP 12, only double six gets through.
    assert_near(&wound(&mut table), 1.0 / 36.0);
    table.ok("/odds shoot target:Nelly, Ganger 2 attacker:Ganger 1 weapon:Ronin rounds:6");
    table.ok("/odds fight side_a:party side_b:Ganger 1, 2 Booster fights:100");
    assert_eq!(table.ok("/log").text, log);
    table.ok("/character list").never_says("Booster");
    table
        .ok("/character show name:Ganger 1")
        .says("12/12")
        .never_says("Ronin");
}

#[test]
fn players_get_no_odds_that_hold_an_npcs_numbers() {
    let mut table = street();
    for line in [
        "/odds shoot target:Ganger 1",
        "/odds shoot target:Ganger 1 damage:3d6 hits:1",
        "/odds shoot target:Nelly attacker:Ganger 1",
        "/odds compare target:Ganger 1",
        "/odds check skill:Handgun against:Ganger 1",
        "/odds check skill:Handgun character:Ganger 1",
    ] {
        table.as_user("ann").refused(line).says("NPC");
        assert!(table.as_user("gm").ok(&with_nelly(line)).private, "{line}");
    }
    table
        .as_user("ann")
        .refused("/odds fight side_a:Nelly side_b:Ganger 1");

    let at_nelly = "/odds shoot target:Nelly damage:3d6 hits:1";
    table.as_user("bob").ok(at_nelly);
    table
        .as_user("gm")
        .ok("/shield grab shield:Ganger 1 holder:Nelly roll:30 defense:2");
    table.as_user("bob").refused(at_nelly).says("Ganger 1");
}

#[test]
fn a_shield_is_in_the_way_of_everyone_but_itself() {
    let mut table = street();
    table
        .as_user("gm")
        .ok("/shield grab shield:Ganger 2 holder:Ganger 1 roll:30 defense:2");
    let mut leg = |attacker| {
        let shot = "target:Ganger 1 roll:19 damage:12 location:right leg";
        table
            .ok(&format!("/odds shoot {shot} attacker:{attacker}"))
            .data["maim"]
            .take()
    };
    assert_eq!([leg("Ganger 2"), leg("Ganger 3")], [1.0, 0.0]);

    // 10 - 4 needs a 9 for the head, and hits the shield with a 5.
    let aimed = table.ok("/odds shoot target:Ganger 1 weapon:Armalite base:10 aim:head");
    assert_near(&aimed.says("(head)").data["hit"], 0.6);
    let both = "/odds shoot target:Ganger 1-2 weapon:Stakeout base:15";
    table.refused(both).says("one at a time");
    table.ok(&format!("{both} flank:true"));

    table.ok("/damage target:Ganger 3 amount:60 location:head");
    table
        .refused("/odds shoot target:Ganger 3 damage:3d6 hits:1")
        .says("is dead");
}

#[test]
fn fighters_use_what_reaches_and_what_gets_through() {
    let mut table = Table::new();
    table.run(
        "/character create name:Blade stats:REF 10 BODY 8 skills:Fencing 8, Handgun 8
         /weapon add item:Monokatana
         /character create name:Tank npc:true
         /armor wear item:Suit sp:12 character:Tank",
    );
    let wins = |table: &mut Table, range| {
        let fight = format!("/odds fight side_a:Blade side_b:Tank fights:100 range:{range}");
        table.ok(&fight).data["side_a"].as_f64().unwrap()
    };
    // From afar, a blade has to run first.
    assert!(wins(&mut table, "medium") > 0.9);
    // Its 13 points exceed the SP, but hollow points meet twice that.
    table.ok("/weapon add item:Avenger ammo:hollow point character:Blade");
    assert!(wins(&mut table, "close") > 0.9);

    // Stun damage marks nothing, but gets through, so the zapper is not put aside for a knife.
    table.run(
        "/character create name:Zap stats:REF 10 skills:Handgun 10 weapons:Knife
         /weapon add item:Zapper damage:6d6 kind:pistol damage_kind:stun",
    );
    let zapped = table
        .ok("/odds fight side_a:Zap side_b:Tank fights:100")
        .data;
    assert!(zapped["side_a"].as_f64().unwrap() > 0.7, "{zapped}");
}

#[test]
fn a_fight_can_be_sized_up_before_anyone_is_spawned() {
    let mut table = street();
    table.refused("/odds shoot").says("/odds shoot sp:14");
    let suggested = table
        .as_user("gm")
        .complete("/odds fight side_a:party side_b:Ganger 1, 2 bea");
    assert_eq!(suggested, ["Ganger 1, 2 Beat Cop"]);
    table
        .ok("/odds fight side_a:party side_b:Beat Cop fights:100")
        .says("Beat Cop 1");
}

#[test]
fn a_mirror_fight_is_even() {
    let fight = "/odds fight side_a:2 Nomad Raider side_b:2 Nomad Raider fights:2000";
    let data = Table::new().ok(fight).data;
    let [a, b, margin] = ["side_a", "side_b", "margin"].map(|key| data[key].as_f64().unwrap());
    assert!((a - b).abs() < 2.0 * margin, "{a} against {b}");
}

/// The GM has no character of their own to fall back on.
fn with_nelly(line: &str) -> String {
    match line {
        _ if line.contains("attacker:") || line.contains("character:") => line.to_owned(),
        _ if line.contains("check") => format!("{line} character:Nelly"),
        _ => format!("{line} attacker:Nelly"),
    }
}

#[test]
fn one_command_shows_realityhacks_complaint() {
    let data = Table::new()
        .ok("/odds compare weapon:Avenger sp:14 location:torso")
        .data;
    assert_near(&data["first"]["wound"], 0.0);
    // SP 14 is scaled to 9, and 2d6+1 of 5 or more leaves bruise.
    assert_near(&data["second"]["wound"], 33.0 / 36.0);
}

#[test]
fn weapons_armors_and_single_settings_can_be_compared() {
    let mut table = Table::new();
    let means = |table: &mut Table, options: &str| {
        let data = table.ok(&format!("/odds compare {options}")).data;
        ["first", "second"].map(|column| data[column]["mean"].as_f64().unwrap().round())
    };
    assert_eq!(
        means(
            &mut table,
            "damage:20 sp:14 btm:3 location:head rules_b:head_double=after_btm"
        ),
        [9.0, 6.0]
    );
    assert_eq!(
        means(
            &mut table,
            "damage:20 location:torso armor_a:10 armor_b:10, 14"
        ),
        [10.0, 1.0]
    );
    assert_eq!(
        means(&mut table, "weapon:Avenger weapon_b:FN-RAL location:torso"),
        [8.0, 23.0]
    );
    assert_eq!(
        means(&mut table, "damage:3000 weapon_b:FN-RAL location:torso"),
        [3000.0, 23.0]
    );
    assert_eq!(means(&mut table, "damage:3000 location:torso"), [3000.0; 2]);
}

#[test]
fn mistakes_name_their_fix() {
    let mut table = street();
    table.as_user("gm");
    for (line, fix) in [
        ("/odds shoot", "base:14"),
        ("/odds shoot damage:4d6kh3 hits:2", "plain dice"),
        ("/odds shoot weapon:Uzi base:10 damage:1d6!", "plain dice"),
        ("/odds shoot damage:10,12 hits:2", "Name the `weapon`"),
        ("/odds compare damage:3d6 rules_b:harsh", "armor_wear=off"),
        ("/odds compare damage:3d6 rules_b:book", "the same"),
        ("/odds compare damage:3d6 target:Ganger 1-2", "one target"),
        (
            "/odds fight side_a:Ganger 1-2 side_b:Ganger 2-3",
            "Ganger 2 is on both",
        ),
        ("/odds fight side_a:Nelly side_b:0 Ganger", "nobody alive"),
        ("/odds fight side_a:Nelly side_b:60 Ganger", "60"),
    ] {
        table.refused(line).says(fix);
    }
}

#[test]
fn the_answers_read_well() {
    insta::assert_snapshot!(transcript(
        1,
        "/character create name:Nelly stats:REF 8 BODY 7 skills:Submachinegun 5
         /weapon add item:Uzi
         /npc spawn template:Ganger count:2
         /odds roll dice:6#4d6kh3 at_least:15
         /odds check skill:Submachinegun
         /odds shoot target:Ganger 1 mode:burst
         /odds compare weapon:Avenger hits:1 sp:14 location:torso
         /odds fight side_a:Nelly side_b:Ganger 1-2 fights:200"
    ));
}

#[test]
fn balance_grades_the_numbers_and_spawns_the_squad() {
    let mut table = Table::new();
    table.run("/character create Vex template:Solo\n/character create Doc template:Medtech");
    let reply = table.ok("/odds balance Street Punk");
    let rows = reply.data["rows"].as_array().unwrap();
    let graded = |grade: &str| rows.iter().find(|row| row["grade"] == grade).unwrap();
    let [easy, even, deadly] = ["easy", "even", "deadly"].map(graded);
    assert!(easy["win"].as_f64() >= Some(0.9) && deadly["loss"].as_f64() >= Some(0.75));
    assert!(
        [easy, even, deadly]
            .map(|row| row["count"].as_i64())
            .is_sorted()
    );
    assert_eq!(
        (&even["trials"], &rows[0]["trials"]),
        (&2000.into(), &200.into())
    );
    assert!(reply.says("Dead or dying: Vex").private);
    assert_eq!(table.ok("/npc list").data["names"], serde_json::json!([]));
    let spawned = table.press(&format!("Spawn {} (even)", even["count"]));
    assert_eq!(
        even["count"],
        spawned.data["names"].as_array().unwrap().len()
    );
}

#[test]
fn a_blade_crosses_the_distance_and_pays_for_each_metre() {
    let mut table = Table::new();
    table.run(
        "/character create Edge stats:REF 10 BODY 10 skills:Melee 10 weapons:Sword
/character create Gun npc:true stats:REF 8 skills:Rifle 8 weapons:Ronin",
    );
    let wins = |table: &mut Table, range: &str| {
        let odds = table.ok(&format!(
            "/odds fight side_a:Edge side_b:Gun fights:400 {range}"
        ));
        odds.data["side_a"].as_f64().unwrap()
    };
    let [near, far] = ["range:2", "range:40"].map(|range| wins(&mut table, range));
    assert!(0.0 < far && far + 0.3 < near, "{far}, {near}");
    table.run("/fight start Edge, Gun distance:40");
    assert!((wins(&mut table, "") - far).abs() < 0.1);
    table.run("/object add Stone wall at:20 sp:200");
    assert_eq!(wins(&mut table, ""), 0.0);
}

#[test]
fn simulated_fighters_switch_their_boosters_on() {
    let mut table = Table::new();
    for name in ["Ann", "Bea"] {
        table.ok(&format!(
            "/character create {name} stats:REF 10 BODY 2 skills:Rifle 10 weapons:Ronin"
        ));
    }
    let wins = |table: &mut Table| {
        table
            .ok("/odds fight side_a:Bea side_b:Ann fights:600")
            .data["side_a"]
            .as_f64()
            .unwrap()
    };
    let plain = wins(&mut table);
    table.run("/cyberware add Processor character:Bea loss:1\n/cyberware add Sandevistan character:Bea loss:1");
    assert!(wins(&mut table) > plain + 0.15);
}

#[test]
fn a_comparison_that_a_stand_in_cannot_make_is_refused_in_words() {
    Table::new()
        .refused("/odds compare weapon:Avenger base:14 sp:2 luck:40")
        .says("Luck left");
}
