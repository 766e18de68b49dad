//! Stabilising, treatment, healing and revival.

use super::duel;

#[test]
fn stabilising_stops_death_saves_until_the_next_wound() {
    let mut table = duel();
    table.ok("/set Nelly what:damage value:16");
    table.refused("/stabilize Nelly").says("themselves");
    table.refused("/treat Nelly medic:Rook").says("/stabilize");
    assert_eq!(
        table.ok("/stabilize Nelly medic:Rook roll:5").data["success"],
        false
    );
    assert_eq!(
        table
            .ok("/stabilize Nelly medic:Rook roll:3 place:ambulance")
            .data["success"],
        true
    );
    table.refused("/save death");
    assert!(
        table
            .ok("/damage 1 location:torso")
            .has_button("Death save")
    );
}

#[test]
fn treatment_is_tried_once_a_day_and_heals_as_days_pass() {
    let mut table = duel();
    table.ok("/set Nelly what:damage value:12");
    assert_eq!(
        table.ok("/treat Nelly medic:Rook roll:2").data["success"],
        false,
        "12 does not beat 12"
    );
    table
        .refused("/treat Nelly medic:Rook roll:9")
        .says("today");
    table.run("/calendar advance 1\n/treat Nelly medic:Rook roll:3\n/calendar advance 3");
    assert_eq!(table.sheet("Nelly")["kill"], 11);
    table.run("/treat Nelly medic:Rook roll:9 speedheal:true\n/calendar advance 1");
    assert_eq!(table.sheet("Nelly")["kill"], 9);
}

#[test]
fn ending_a_fight_asks_about_the_dying() {
    let mut table = duel();
    table.run("/fight start\n/set Rook what:damage value:13");
    table.ok("/fight end").says("still dying").says("Rook");
    table.ok("/fight show");
    table.press("They pull through");
    table.ok("/fight end").says("over");
}

#[test]
fn revival_gets_harder_by_the_minute() {
    let mut table = duel();
    table.ok("/damage 60 location:torso");
    table.refused("/heal").says("/revive");
    assert_eq!(
        table.ok("/revive Nelly minutes:3 roll:6").data["success"],
        false
    );
    assert_eq!(
        table.ok("/revive Nelly roll:9").says("death state 8").data["success"],
        true
    );
    assert_eq!(table.sheet("Nelly")["wound"], "mortal_6");
    table.run("/undo\n/revive Nelly roll:8");
    table.refused("/revive Nelly roll:10").says("final");
}

#[test]
fn luck_is_spent_and_refilled_and_humanity_takes_emp() {
    let mut table = duel();
    table.ok("/check Handgun luck:5");
    table.refused("/check Handgun luck:2");
    table.run("/luck\n/check Handgun luck:6");
    assert_eq!(table.ok("/humanity 19").data["emp"], 5);
}

#[test]
fn days_do_not_pass_over_the_death_save_for_a_limb() {
    let mut table = duel();
    table.ok("/damage 11 target:Rook location:left arm");
    table.ok("/calendar advance 1").says("still dying");
}

#[test]
fn medical_tech_treats_even_where_first_aid_is_higher() {
    let mut table = duel();
    table.run("/character edit Rook skills:Medical Tech 1\n/set Nelly what:damage value:3");
    table
        .ok("/treat Nelly medic:Rook roll:5")
        .says("Medical Tech 1");
    table.ok("/set Nelly what:damage value:13");
    table
        .ok("/stabilize Nelly medic:Rook roll:1")
        .says("First Aid 4")
        .says("Fumble table");
}
