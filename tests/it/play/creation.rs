//! Making a character: the guided build, the budgets, and fast NPCs.

use crate::table::{Reply, Table};
use serde_json::{Value, json};

const STATS: &str = "INT 7 REF 9 TECH 5 COOL 8 ATTR 5 LUCK 5 MA 7 BODY 8 EMP 6";

/// Alice has begun the Solo Nelly, and looks at the stats.
fn begun(rules: &str) -> Table {
    let mut table = Table::new();
    table.run(rules);
    table.run(":as alice\n/character build\n:press Solo\n:submit name:Nelly");
    table
}

fn points(reply: &Reply) -> [[&Value; 2]; 3] {
    ["stat_points", "career_points", "pickup_points"]
        .map(|budget| ["spent", "allowed"].map(|field| &reply.data[budget][field]))
}

#[test]
fn the_worked_example_of_a_solo() {
    let mut table = begun("");
    table.press("Type");
    table.ok(&format!(":submit stats:{STATS}"));
    table.run(":press Next\n:press Suggest");
    let pickup = table.press("Next");
    assert_eq!(points(&pickup), [[60, 60], [40, 40], [0, 16]]);
    table.press("Suggest");
    table.press("Next").says("Combat Sense 6 earns 3,000 eb");
    table.press("Real dice");
    table.refused(":submit roll:7 2").says("from 1 to 6");
    table.press("Real dice");
    table.ok(":submit roll:4 2").says("6,000 eb and a job");
    table.ok("/character check").says("within the budgets");
    let sheet = table.ok("/character show");
    assert_eq!(sheet.data["eb"], "6000.00");
    sheet.says("Run 21").says("80 kg").says("320 kg");
}

#[test]
fn suggestions_alone_make_a_character_of_each_role_who_can_play() {
    let mut table = Table::new();
    table.ok("/character create Wall npc:true stats:BTM 20 armor:99");
    for role in table.complete("/character create name:X template:") {
        table.run(&format!(
            ":as alice\n/character build\n:press {role} ·\n:submit name:{role} One"
        ));
        table.run(&":press Suggest\n:press Next\n".repeat(3));
        table.run(":press Real dice\n:submit roll:6 1\n:press Next");
        table.run(":press Sign on\n:press Suggest\n:press Next\n:press Suggest\n:press Next");
        let made = table.press("Finish");
        assert!(!made.private && made.data["sp"]["torso"].as_i64() >= Some(10));
        table.ok("/character check").says("within the budgets");
        table.run(":as gm\n/npc reveal Wall\n:as alice\n/shoot Wall roll:2 range:extreme");
    }
}

#[test]
fn a_build_is_taken_up_where_it_was_left_even_from_an_export() {
    let mut table = begun("");
    table.press("Suggest");
    table.ok("/character build").says("Career skills (3/");
    let file = table.as_user("gm").ok("/campaign export").files.remove(0);
    let mut other = Table::new();
    other.ok(&format!("/campaign import file:{}", file.display()));
    other.ok("/character build Nelly").says("Career skills (3/");
    table.as_user("bob").refused("/character build Nelly");
}

#[test]
fn menus_move_points_and_each_step_can_be_undone() {
    let mut table = begun("");
    let raised = table.press("REF 6 → 7, BODY 6 → 7");
    assert!(raised.says("56 of 60 points").private);
    table.press("EMP 6 → 5").says("55 of 60 points");
    table.press("Undo");
    assert_eq!(table.sheet("Nelly")["stats"]["emp"], 6);
}

#[test]
fn gear_is_paid_for_and_too_little_money_changes_nothing() {
    let mut table = begun("");
    table.run(":press Next\n:press Next\n:press Next");
    table.refused(":press Roll").says("at least 1");
    table.run(":press Back\n:press Back\n:press Combat Sense 0\n:press Next\n:press Next");
    table.press("Real dice");
    table.ok(":submit roll:1 6").says("2,000 eb and no job");
    table.run(":press Next\n:press Next\n:press Armor\n:press MetalGear\n:press MetalGear\n:press MetalGear");
    table.refused(":press MetalGear");
    assert_eq!(table.count("Nelly", "MetalGear"), 3);
    assert_eq!(table.sheet("Nelly")["eb"], "200.00");
}

#[test]
fn stat_dice_are_rolled_once_and_set_the_budget() {
    let mut table = begun("/rules set stat_points value:rolled");
    table.press("Real dice");
    let rolled = table.ok(":submit roll:7 3 9 5 10 6 4 8 1");
    assert_eq!(points(&rolled)[0], [53, 53]);
    assert!(!table.ok("/character build").has_button("Roll"));

    let mut table = begun("/rules set stat_points value:fast");
    table.press("Real dice");
    table.refused(":submit roll:7 3 9 5 10 6 4 8 1");
    table.run(":press Real dice\n:submit roll:7 3 9 5 10 6 4 8 3\n:press Type");
    table
        .ok(&format!(":submit stats:{STATS}"))
        .says("not the rolled 10 9 8 7 6 5 4 3 3");
    let refusal = table
        .as_user("gm")
        .refused("/rules set stat_points value:91");
    refusal.says("18 to 90").says("`rolled`, `fast`");
}

#[test]
fn budgets_advise_until_they_are_met_or_waived() {
    let mut table = Table::new();
    table.run("/campaign start\n:as alice");
    table
        .ok("/character create Nelly template:Solo stats:REF 12 skills:Interface 2")
        .says("3 stat points too many")
        .says("REF is not within 2 to 10")
        .says("Interface is another role's ability");
    table.ok("/character show").says("too many");
    table.refused("/character check waive:true");
    table.as_user("gm").ok("/character check Nelly");
    table.press("Waive");
    table.ok("/character show Nelly").never_says("too many");
    table.ok("/undo");
    table
        .ok("/character edit Nelly stats:REF 9 skills:Interface 0")
        .never_says("/character check");
}

#[test]
fn only_what_was_bought_at_creation_counts() {
    let mut table = Table::new();
    table.run(
        "/campaign start
        :as alice
        /character create Nelly template:Solo
        :as gm
        /ip award amount:60 character:Nelly skill:Handgun
        /ip spend Handgun character:Nelly
        /character edit Nelly stats:COOL +1",
    );
    let check = table.ok("/character check Nelly");
    assert_eq!(points(&check), [[60, 60], [40, 40], [15, 15]]);
    table.run("/character build Nelly\n:press Back");
    table.ok("/character show Nelly").says("Handgun 7");
}

#[test]
fn locked_sheets_allow_a_build_until_the_character_is_played() {
    let mut table = begun("/rules set sheets value:locked");
    table.press("Suggest");
    table.run(":as gm\n/damage 5 target:Nelly location:torso\n:as alice");
    table.refused("/character build");
}

#[test]
fn fast_npcs_are_each_rolled_and_can_wait_in_a_scene() {
    let mut table = Table::new();
    let spawned = table.ok("/npc spawn Veteran Cop count:2");
    assert!(spawned.private);
    assert_eq!(spawned.data["names"], json!(["Cop 1", "Cop 2"]));
    assert_ne!(table.sheet("Cop 1")["stats"], table.sheet("Cop 2")["stats"]);
    table.ok("/character show Cop 1").says("Authority 4");
    table
        .refused("/npc spawn Netrunner")
        .says("Random Netrunner");
    let names = &table.ok("/npc spawn Solo").data["names"];
    assert_eq!(names, &json!(["Corporate Solo 1"]));
    table.run("/fight prepare Raid npcs:3 Random Nomad at 20\n/fight start scene:Raid");
    assert_eq!(table.place_of("Nomad 3"), 20);
}

#[test]
fn a_patron_pays_for_cyberware_first_and_options_follow_their_host() {
    let mut table = begun("");
    table.run(":press Next\n:press Suggest\n:press Next\n:press Next\n:press Real dice");
    table.run(":submit roll:4 2\n:press Next");
    table.press("Sign on").says("10,000 eb");
    let offers_option = |reply: Reply| reply.choices.iter().any(|it| it.starts_with("Low-Lite"));
    assert!(!offers_option(table.press("cyberoptic")));
    assert!(offers_option(table.press("Cyberoptic · 500")));
    table.press("Suggest").says("The patron pays 6,700 eb more");
    let sheet = table.ok("/character show");
    assert_eq!(sheet.says("Sandevistan").data["eb"], "6000.00");
}

#[test]
fn a_ready_made_solo_has_a_booster_that_works() {
    let mut table = Table::new();
    table.ok("/character create Vex template:Solo");
    assert_eq!(table.sheet("Vex")["humanity"], 37.5);
    table.ok("/use Sandevistan");
}

#[test]
fn a_sheet_is_printed_on_one_page_until_it_cannot_be() {
    let mut table = Table::new();
    table.run("/character create Жанна template:Solo\n/life path age:28\n:press Accept");
    let pages = |table: &mut Table| {
        let pdf = table.ok("/character export format:pdf").file("pdf");
        assert!(pdf.starts_with(b"%PDF-"));
        // The letters are listed by their code points, so that the text can be copied.
        let text = String::from_utf8_lossy(&pdf).into_owned();
        assert!(text.contains("<0416>") && !text.contains("inf Tf"));
        text.matches("/MediaBox").count()
    };
    assert_eq!(pages(&mut table), 1);
    for _ in 0..50 {
        table.ok(&format!("/note add {}", "long ".repeat(99)));
    }
    assert_eq!(pages(&mut table), 2);
}

#[test]
fn a_shelf_has_the_groups_own_gear_in_the_place_of_ours() {
    let mut table = begun("/catalog gear item:Rope cost:77");
    table.run(&":press Next\n".repeat(5));
    let shelf = table.press("Gear, from Rope");
    let ropes = shelf.choices.iter().filter(|it| it.starts_with("Rope ·"));
    assert!(matches!(ropes.collect::<Vec<_>>()[..], [rope] if rope.contains("77 eb")));
}
