use super::{attached, table};

#[test]
fn imported_gear_completes_shoots_classifies_and_recoils() {
    let mut t = table();
    t.run("/catalog import file:weapons.xlsx\n/catalog import file:armor-de.csv\n/character create name:Kit");
    assert_eq!(t.complete("/weapon add item:gutt"), ["Gutter Hornet"]);
    let shot = t.ok("/shoot weapon:Kestrel base:10 sp:0 btm:0 roll:5");
    assert_eq!(shot.data["attacks"][0]["total"], 10 + 2 + 5);
    assert_eq!(t.ok("/license classify weapon:Türöffner").data["type"], 2);
    assert_eq!(
        t.ok("/recoil weapon:Türöffner grip:one_hand").data["min_body"],
        12
    );
    assert_eq!(
        t.ok("/layer inner:Kurierjacke middle:Schwerer Mantel").data["sp"]["torso"],
        22
    );
}

#[test]
fn two_thousand_items_fit_and_one_more_changes_nothing() {
    let mut t = table();
    let rows: String = (0..2000).map(|n| format!("Gun {n},2d6\n")).collect();
    let reply = t
        .write("many.csv", format!("Name,Damage\n{rows}"))
        .ok("/catalog import file:many.csv");
    assert!(reply.text.len() < 4000 && attached(&reply, "txt").contains("row 2001, Gun 1999"));
    t.refused("/catalog import file:weapons.csv")
        .says("/catalog remove");
    assert_eq!(t.ok("/catalog show section:own").data["count"], 2000);
    assert_eq!(
        t.press("Next page").data["items"].as_array().unwrap().len(),
        20
    );
    t.ok("/undo");
    assert_eq!(t.ok("/catalog show section:own").data["count"], 0);
}

#[test]
fn one_item_of_each_sort_is_added() {
    let mut t = table();
    t.ok("/catalog add item:Hornet kind:smg damage:2W6+3 rof:20 caliber:10mm");
    t.ok("/catalog add item:Duster sp:12 covers:torso, arms ev:1");
    t.ok("/catalog add item:Sabot sp_factor:1/3 damage_factor:0,5");
    assert_eq!(
        t.ok("/catalog show item:horn").data["weapon"]["automatic"],
        true
    );
    assert_eq!(t.ok("/layer inner:Duster").data["ref_penalty"], 1);
    t.ok("/character create name:Kit stats:BTM 0");
    t.run("/armor wear item:Duster\n/damage amount:14 target:Kit location:torso ammo:Sabot");
    assert_eq!(t.ok("/character show").data["kill"], (14 - 12 / 3) / 2);
}

#[test]
fn a_known_item_keeps_the_numbers_that_are_not_given() {
    let mut t = table();
    let changed = t.ok("/catalog add item:Armalite 44 shots:12").data["weapon"].clone();
    assert_eq!(
        (changed["shots"].as_i64(), changed["damage"].as_str()),
        (Some(12), Some("4d6+1"))
    );
    t.ok("/catalog remove item:Armalite");
    assert_eq!(
        t.ok("/catalog show item:Armalite").data["weapon"]["shots"],
        8
    );
}

#[test]
fn bad_options_add_nothing() {
    let mut t = table();
    t.refused("/catalog add item:Thing").says("damage:2d6+3");
    t.refused("/catalog add item:Thing damage:2d6 sp:10")
        .says("different things");
    t.refused("/catalog add item:Thing damage:lots").says("2d6");
    t.refused("/catalog add item:Thing damage:2d6 caliber:huge")
        .says("no calibre");
    t.refused("/catalog add item:Thing sp:10 covers:tail")
        .says("tail");
    t.refused("/catalog remove item:Uzi").says("built-in");
    t.as_user("alice")
        .refused("/catalog import file:weapons.csv")
        .says("Only a GM");
    assert_eq!(t.ok("/catalog show section:own").data["count"], 0);
}

#[test]
fn a_weapon_with_odd_damage_is_kept_and_asks_for_dice_at_each_attack() {
    let mut t = table();
    t.write("odd.csv", "Name,Type,Damage\nSpit,P,Venom");
    t.ok("/catalog import file:odd.csv")
        .says("asks for `damage`");
    t.run("/character create name:Kit stats:REF 10 skills:Handgun 10 weapons:Spit");
    t.refused("/shoot sp:0 btm:0 roll:5")
        .says("Venom")
        .says("damage:2d6");
    t.ok("/shoot sp:0 btm:0 roll:5 damage:3d6").says("3d6");
    t.refused("/shoot sp:0 btm:0 roll:5").says("Venom");
}

#[test]
fn a_report_leads_with_its_counts_and_the_gravest_remarks() {
    let mut t = table();
    let rows: String = (0..30).map(|n| format!("Gun {n},2d6,2\n")).collect();
    t.write("list.csv", format!("Name,Damage,ROF\n{rows}Bad,2d6,30-Mar"));
    let reply = t.ok("/catalog import file:list.csv");
    let lines: Vec<_> = reply.text.lines().collect();
    assert_eq!(
        lines[..3],
        ["Imported: 30 items", "Skipped: 1 · Guessed: 60", "Skipped"]
    );
    assert!(lines.len() < 18 && attached(&reply, "txt").contains("Gun 29 gets"));
}
