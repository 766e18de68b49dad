//! When effects begin and end: by turns, by rounds and by the clock.

use super::{alley, duel};
use crate::table::Table;

/// From Nelly's turn to her next.
fn next_round(table: &mut Table) {
    table.run("/fight next\n/fight next\n/fight next");
}

#[test]
fn a_sandevistan_boosts_rounds_2_to_6_and_then_9_to_13() {
    let mut table = alley();
    table.run(":as gm\n/character use Nelly\n/cyberware add Processor\n/cyberware add Sandevistan");
    let mut boosted = Vec::new();
    for round in 1..=14 {
        if table.effects("Nelly").contains(&"Sandevistan".into()) {
            boosted.push(round);
        }
        let is_ready = [1, 8].contains(&round);
        if round < 14 {
            assert_eq!(
                table.send("/use Sandevistan character:Nelly").ok,
                is_ready,
                "{round}"
            );
        }
        next_round(&mut table);
    }
    assert_eq!(boosted, [2, 3, 4, 5, 6, 9, 10, 11, 12, 13]);
}

#[test]
fn turns_end_with_the_bearers_turn_and_the_panel_says_so() {
    let mut table = alley();
    table.run(":as gm\n/character edit Nelly stats:BOOST 20");
    table.run("/effect add Rage character:Nelly changes:attacks +1 until:1 turn");
    table.ok("/fight show").says("Rage (1 more turn)");
    next_round(&mut table);
    table.ok("/fight show").says("Rage (this turn)");
    table.ok("/fight next").says("Rage ends for Nelly");
    table.run("/undo");
    assert_eq!(table.effects("Nelly"), ["Rage"]);
}

#[test]
fn a_repeat_keeps_the_later_end_and_adds_nothing() {
    let mut table = duel();
    table.run(
        "/effect add Hangover changes:REF -2 until:3 hours
        /effect add Hangover changes:REF -2 until:10 minutes
        /calendar advance hours:2 minutes:59",
    );
    table.ok("/check REF roll:5").says("REF 7");
    table
        .ok("/calendar advance minutes:1")
        .says("Hangover is over");
    table.ok("/check REF roll:5").says("REF 9");
}

#[test]
fn one_until_the_next_roll_is_spent_only_by_a_roll_that_it_changes() {
    let mut table = duel();
    table.run("/effect add Focus changes:Handgun +1 until:next roll\n/check Stealth roll:5");
    table.ok("/check Handgun roll:5").says("Focus 1");
    table.ok("/check Handgun roll:5").never_says("Focus");
}

#[test]
fn a_malformed_effect_is_refused_with_the_fix() {
    let mut table = duel();
    for (options, fix) in [
        ("Odd", "changes:REF -2"),
        ("Odd changes:REF 2", "REF -2, Handgun +1"),
        ("Odd changes:Handgn +1", "Handgun"),
        ("Odd changes:REF +1 until:3", "3 rounds"),
        ("Fall", "distance"),
        ("Blind distance:3", "Leave it out"),
    ] {
        table
            .refused_cleanly(&format!("/effect add {options}"))
            .says(fix);
    }
    for number in 0..50 {
        table.run(&format!("/effect add Odd {number} changes:checks -1"));
    }
    table
        .refused_cleanly("/effect add Blind")
        .says("50 effects");
}

#[test]
fn twenty_four_hours_are_a_day_of_the_calendar() {
    let mut table = duel();
    let today = |table: &mut Table| table.ok("/calendar show").data["day"].as_i64().unwrap();
    let first = today(&mut table);
    table.run("/calendar advance hours:23 minutes:59");
    assert_eq!(today(&mut table), first);
    table.run("/calendar advance minutes:1");
    assert_eq!(today(&mut table), first + 1);
    table.refused("/calendar advance").says("days:7");
}
