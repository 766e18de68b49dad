//! Doses, their drawbacks, and habits.

use super::{alley, duel};

#[test]
fn a_dose_is_used_up_and_lasts_as_long_as_its_die_says() {
    let mut table = duel();
    table.run("/gear add Stim count:2");
    table
        .ok("/use Stim roll:4")
        .says("5 minutes")
        .says("1 left");
    table.ok("/check Endurance roll:5").says("Stim 3");
    table.refused_cleanly("/use Stim roll:7").says("1 to 6");
    table.run("/calendar advance minutes:5");
    table.ok("/check Endurance roll:5").never_says("Stim");
    table.run("/use Stim target:Rook");
    assert_eq!(table.effects("Rook"), ["Stim"]);
    table.refused_cleanly("/use Stim").says("/gear list");
}

#[test]
fn a_second_dose_adds_only_what_goes_by_the_dose() {
    let mut table = duel();
    table.run("/gear add Syncomp count:2\n/use Syncomp\n/use Syncomp");
    table.ok("/check REF roll:5").says("REF 7");
    table
        .ok("/effect add Poison roll:9 damage:4")
        .says("Syncomp 3 = 11");
}

#[test]
fn the_panel_offers_a_drug_and_taking_it_is_an_action() {
    let mut table = alley();
    table.run("/gear add Stim\n/fight show");
    table.press("Use Stim").says("Nelly uses Stim");
    table.ok("/shoot Thug roll:5").says("extra action");
}

#[test]
fn a_habit_begins_as_a_dose_ends_and_can_be_quit_after_seven_clean_days() {
    let mut table = duel();
    table.run("/character edit Nelly stats:COOL 2\n/character edit Nelly stats:BODY 10\n/effect add Boost");
    table.ok("/check INT roll:5").says("Boost +1");
    table.until("/calendar advance hours:7", "addicted to Boost");
    table.run("/effect add Boost");
    table.ok("/check INT roll:5").never_says("Boost +1");

    table.until("/calendar advance 1", "Craving");
    table.ok("/check INT roll:5").says("Craving 3");
    table.refused_cleanly("/effect resist").says("6 more days");
    table.run("/calendar advance 6");
    table.ok("/effect resist roll:19").says("is off Boost");
    table
        .ok("/effect list")
        .never_says("Craving")
        .never_says("Addicted");
}

#[test]
fn time_asks_first_about_withdrawal_that_could_kill() {
    let mut table = duel();
    table.run("/character edit Nelly stats:BODY 2\n/effect add Black Lace");
    table.until("/calendar advance hours:7", "addicted to Black Lace");
    assert!(table.sheet("Nelly")["humanity"].as_f64() <= Some(50.0));
    let before = table.sheets();
    table.ok("/calendar advance 30").says("could die");
    assert_eq!(table.sheets(), before);
}
