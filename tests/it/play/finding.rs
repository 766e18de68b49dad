//! Finding things: ready-made characters, the sheet's controls and autocomplete.

use super::{alley, duel};
use crate::table::Table;

#[test]
fn a_newcomer_is_three_taps_and_a_name_from_a_character() {
    let mut table = Table::new();
    table.as_user("alice").refused("/check Awareness");
    table.run(":press Pick a ready-made character\n:press Gambler");
    let made = table.ok(":submit name:Dex");
    assert!(!made.private && made.data["role"] == "Gambler");
    table.press("Gamble +").says("Dex rolls");
    table.run(":as bob\n/help\n:press Nomad\n:submit name:Rook");
    assert_eq!(table.sheet("Rook")["role"], "Nomad");
}

#[test]
fn every_ready_made_character_is_equipped_and_can_shoot() {
    let mut table = Table::new();
    table.ok("/character create Wall npc:true stats:BTM 20 armor:99");
    let roles = table.complete("/character create name:X template:");
    assert_eq!(roles.len(), 11);
    for role in roles {
        let sheet = table
            .ok(&format!("/character create {role} One template:{role}"))
            .data;
        assert!(
            sheet["sp"]["torso"].as_i64() >= Some(10) && sheet["eb"] != "0.00",
            "{role}"
        );
        table.ok("/shoot Wall roll:2 range:extreme");
    }
    table.ok("/rules set stat_scale value:20");
    let stats = &table
        .ok("/character create Big template:solo stats:INT 3")
        .data["stats"];
    assert_eq!([&stats["body"], &stats["int"]], [18, 3]);
    table.refused("/character create Odd template:Wizard");
}

#[test]
fn a_sheet_rolls_skills_and_leads_to_gear_and_conditions() {
    let mut table = duel();
    table.run("/facedown Nelly character:Rook roll:9 defense:2\n/set Nelly what:damage value:5\n/set Nelly what:ammo value:4 item:Uzi");
    let sheet = table.as_user("alice").ok("/character show");
    assert_eq!(sheet.choices[0], "Submachinegun +13");
    for _ in 0..2 {
        assert!(!table.press("Handgun +12").says("Handgun 5").private);
    }
    table
        .press("Condition")
        .says("REF 7 (9, Serious -2)")
        .says("lost facedown: checks against Rook -3")
        .says("Until Rook goes down");
    assert!(table.press("Gear").says("Uzi Miniauto 9 · 4/30").private);
    table.press("Reload: Uzi").says("30/30");
    table.as_user("bob").refused(":press Handgun +12");

    table.run(":as gm\n/character create Mole npc:true skills:Stealth 3\n/character show Mole");
    assert!(table.press("Stealth +9").private);
    table.as_user("bob").refused("/character show Mole");
    table.as_user("gm").ok("/npc reveal Mole");
    let glance = table.as_user("bob").ok("/character show Mole");
    assert!(glance.choices.is_empty() && glance.buttons.is_empty());
}

#[test]
fn a_number_completes_to_itself() {
    let mut table = alley();
    for (line, typed) in [
        ("/shoot modifier:", "+2"),
        ("/shoot modifier:", "2"),
        ("/shoot modifier:", "ambush, -1"),
        ("/shoot modifier:", "running -2"),
        ("/shoot modifier:", "aiming 2"),
        ("/shoot range:", "12 m"),
        ("/shoot location:", "3"),
        ("/shoot target:", "Thug 1-3"),
        ("/check Athletics difficulty:", "17"),
        ("/check Athletics against:", "1"),
        ("/layer inner:", "skinweave 10"),
        ("/move to:", "-4"),
        ("/cover behind:", "10"),
    ] {
        assert_eq!(
            table.complete(&format!("{line}{typed}"))[0],
            typed,
            "{line}"
        );
    }
}

#[test]
fn autocomplete_leads_with_what_fits_and_says_why() {
    let mut table = alley();
    table.run(
        ":as gm
        /npc spawn Ganger count:2 squad:true
        /npc spawn Booster count:2 squad:true
        /fight join Ganger 1-2
        /fight place Ganger 1-2 at:10
        /set Ganger 2 what:stunned value:true
        /set Rook what:damage value:13
        /set Nelly what:ammo value:4 item:Uzi
        :as alice",
    );
    let targets = table.complete("/shoot target:");
    assert_eq!(
        targets[..6],
        ["Ganger 1", "Thug", "Ganger", "party", "enemies", "all"]
    );
    table
        .ok(":complete /shoot target:")
        .says("Ganger 1 · 10 m")
        .says("enemies · 2 characters")
        .never_says("Booster");
    assert_eq!(table.complete("/shoot attacker:"), ["Nelly"]);
    assert_eq!(table.complete("/stabilize patient:")[0], "Rook");
    table
        .ok(":complete /shoot weapon:")
        .says("Uzi Miniauto 9 · 4/30");
    table
        .ok(":complete /check skill:")
        .says("Athletics · +18 (level 9)");
    assert_eq!(
        table.as_user("gm").complete("/shoot attacker:Thug target:")[..2],
        ["Nelly", "Rook"]
    );
}

#[test]
fn an_option_accepts_the_label_that_it_offered() {
    let mut table = alley();
    let mut label = |line: &str| table.ok(line).text.lines().nth(1).unwrap().to_owned();
    let [target, weapon, skill] = ["/shoot target:Th", "/shoot weapon:Uzi", "/check skill:Athl"]
        .map(|line| label(&format!(":complete {line}")));
    assert!(
        [&target, &weapon, &skill]
            .iter()
            .all(|label| label.contains(" · "))
    );
    assert_eq!(
        table.complete(&format!("/shoot target:{target}, Roo")),
        ["Thug, Rook"]
    );
    table
        .ok(&format!("/check skill:{skill} roll:5"))
        .says("Athletics 9");
    table
        .ok(&format!("/shoot target:{target} weapon:{weapon}"))
        .says("Thug");
}
