use super::party;
use crate::table::Table;
use serde_json::{Value, json};

/// Just after a recap.
fn evening() -> Table {
    let mut table = party();
    table.ok("/recap").says("up 10,000 eb");
    table
}

/// Nelly's, as her player sees it.
fn nelly(table: &mut Table) -> Value {
    let all = table.as_user("alice").ok("/recap").data["characters"].take();
    table.as_user("gm");
    let mut all = all.as_array().unwrap().iter();
    all.find(|it| it["name"] == "Nelly")
        .cloned()
        .unwrap_or_default()
}

#[test]
fn it_tells_what_has_happened_since_the_gms_last_one() {
    let mut table = evening();
    table.run(
        "/check Awareness roll:5
        /shoot Thug roll:9 damage:12 location:head
        /damage 7 target:Nelly location:torso
        /heal
        /money amount:-250
        /weapon add Knife
        /weapon remove Avenger
        /humanity 4",
    );
    let expected = json!({
        "name": "Nelly", "wounds": 5, "kills": 1, "eb": "-250.00", "humanity": -4,
        "gained": { "Knife": 1 }, "lost": { "Militech Arms Avenger": 1 },
        "skills": { "Awareness/Notice": 1, "Combat Sense": 1, "Handgun": 1 },
    });
    assert_eq!(nelly(&mut table), expected);
    assert!(
        !table
            .ok("/recap")
            .says("1 kill")
            .never_says("Thug")
            .never_says("Rook")
            .private
    );
    table.ok("/recap").says("Nothing has happened");
    table.ok("/undo");
    assert_eq!(nelly(&mut table), expected);

    let file = std::fs::read(&table.ok("/campaign export").files[0]).unwrap();
    table
        .write("saved.json", file)
        .run(":channel new\n/campaign import file:saved.json");
    assert_eq!(nelly(&mut table), expected);
}

#[test]
fn gear_is_counted_wherever_it_is_kept() {
    let mut table = evening();
    table.run(
        "/gear add Frag count:3
        /gear add Rope count:5
        /recap
        /gear stash Rope count:2
        /gear drop Rope
        /gear buy item:9 mm ammo
        /shoot Thug weapon:Frag roll:9 damage:7",
    );
    let recap = nelly(&mut table);
    assert_eq!(recap["gained"], json!({ "9 mm ammo": 50 }));
    assert_eq!(
        recap["lost"],
        json!({ "Fragmentation Grenade": 1, "Rope": 1 })
    );
}

#[test]
fn hidden_rolls_and_undone_commands_do_not_count() {
    let mut table = evening();
    table.run(
        "/check Stealth secret:true roll:5
        /check Awareness blind:true roll:5
        /check Stealth character:Thug against:Nelly secret:true roll:5
        /odds check Handgun
        /shoot Thug roll:9 damage:12 location:head
        /undo
        /check Rifle character:Thug roll:5",
    );
    assert_eq!(nelly(&mut table), Value::Null);
}

#[test]
fn counting_a_check_leaves_undo_for_what_came_before_it() {
    let mut table = evening();
    table.ok("/money 5");
    assert!(!table.ok("/check Stealth roll:5").has_button("Undo"));
    table.ok("/undo");
    let recap = nelly(&mut table);
    assert_eq!(
        (&recap["eb"], &recap["skills"]),
        (&json!("0.00"), &json!({ "Stealth": 1 }))
    );
}

#[test]
fn a_defence_counts_and_so_does_a_death_from_ones_wounds() {
    let mut table = evening();
    table.run(
        "/character edit Nelly skills:Dodge 5
        /melee Nelly attacker:Thug roll:2 defense:9
        /set Thug what:damage value:10
        /shoot Thug roll:9 damage:9 location:torso
        /save death character:Thug roll:10
        /npc clear",
    );
    let recap = nelly(&mut table);
    assert_eq!(
        [&recap["kills"], &recap["skills"]["Dodge & Escape"]],
        [1, 1]
    );
}

#[test]
fn the_gm_awards_ip_for_the_skills_rolled_and_refills_luck() {
    let mut table = evening();
    table.run(&"/check Handgun roll:5\n".repeat(3));
    table.run("/check Stealth character:party roll:5 luck:2\n/recap");
    table
        .press("Award IP")
        .says("Nelly: Handgun +2, Stealth +1\nRook: Stealth +1");
    table.refused(":press Award IP");
    table.press("Refill Luck");
    assert_eq!(table.ok("/character show").data["luck"], 6);

    table.press("Other amounts…");
    table
        .refused(":submit awards:Handgun 3")
        .says("names no character");
    table.press("Other amounts…");
    let given = table.ok(r#":submit awards:"nelly: handgun 58, Stealth: 0""#);
    assert!(given.has_button("Handgun 7 for 60 IP"));
    assert_eq!(
        table.ok("/ip show").data["skills"],
        json!({ "Handgun": 60, "Stealth": 1 })
    );
}
