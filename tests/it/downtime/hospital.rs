use super::{all_refused, books, party};
use crate::table::Table;

fn wounded(points: i32) -> Table {
    let mut table = party();
    table.ok(&format!("/set party what:damage value:{points}"));
    table
}

#[test]
fn fifteen_points_cost_6600_and_the_stay_ends_by_itself() {
    let mut table = wounded(15);
    table.run("/heal Rook\n:as alice");
    let quote = table.ok("/life hospital");
    quote.says("15 days (3 in intensive care) and costs 6,600 eb");
    assert_eq!(table.ok("/character show").data["stabilized"], true);
    table
        .as_user("gm")
        .press("GM: pass 15 days")
        .says("leaves hospital")
        .says("15 days in hospital 6,600 eb");
    table.ok("/calendar advance 10").never_says("hospital");
    assert_eq!(books(&mut table, "Nelly"), ["3400.00", "0.00"]);
    assert_eq!(table.ok("/character show").data["points"], 0);
    table.ok("/money").says("Day 15 · -6,600 eb · hospital");
}

#[test]
fn a_health_plan_pays_and_the_poor_run_up_a_debt() {
    let mut table = wounded(4);
    table.run("/life upkeep services:health plan\n/life hospital Rook");
    table.ok("/life hospital").says("the health plan pays");
    table.ok("/calendar advance 9").says("owes 1,200 eb");
    assert_eq!(books(&mut table, "Nelly"), ["10000.00", "0.00"]);
}

#[test]
fn leaving_or_a_new_wound_ends_the_bills_and_the_healing() {
    let mut table = wounded(4);
    table.run(
        "/life hospital
        /life hospital Rook
        /calendar advance 1
        /life hospital service:discharge
        /damage 3 target:Rook location:torso
        /calendar advance 5",
    );
    assert_eq!(table.ok("/character show").data["points"], 3);
    assert_eq!(books(&mut table, "Nelly"), ["9700.00", "0.00"]);
    assert_eq!(books(&mut table, "Rook"), ["0.00", "300.00"]);
}

#[test]
fn a_clinic_treats_for_200_and_nanotech_adds_a_point_for_1500() {
    let mut table = wounded(8);
    table.run("/life hospital service:clinic\n/life hospital service:nanotech");
    table.ok("/calendar advance 3").says("Nelly: heals 6");
    assert_eq!(books(&mut table, "Nelly")[0], "8300.00");
}

#[test]
fn trauma_team_bills_100_a_minute_without_an_account() {
    let mut table = wounded(20);
    table.ok("/life upkeep services:Trauma Team");
    table
        .ok("/life hospital service:trauma_team roll:6")
        .says("in 7 minutes")
        .says("is in hospital");
    assert_eq!(books(&mut table, "Nelly"), ["10000.00", "0.00"]);

    table.ok("/set Rook what:alive value:false");
    let late = table.ok("/life hospital Rook service:trauma_team roll:4");
    assert!(!late.says("too late").has_button("GM: try to revive"));
    table.run("/undo\n/life hospital Rook service:trauma_team roll:2");
    table.press("GM: try to revive").says("6");
    assert_eq!(books(&mut table, "Rook"), ["0.00", "300.00"]);
}

#[test]
fn care_that_would_do_nothing_is_refused() {
    let mut table = wounded(4);
    table.run("/set Nelly what:damage value:13\n/life hospital");
    all_refused(
        &mut table,
        &[
            ("/life hospital Thug", "no wounds"),
            ("/life hospital service:discharge", "needs a bed"),
            ("/life hospital service:clinic", "needs a bed"),
            ("/life hospital service:trauma_team", "in hospital already"),
            ("/life hospital Rook service:clinic", "takes 200 eb"),
            ("/life hospital Rook service:nanotech", "only the treated"),
            ("/life hospital Rook service:discharge", "not in hospital"),
            ("/life hospital Rook roll:3", "Leave it out"),
        ],
    );
    table.ok("/fight start Rook, Thug");
    table
        .refused("/life hospital Rook")
        .says("still in a fight");
}
