use super::{all_refused, books, party};

const FLAT: &str =
    "housing:apartment rooms:2 food:prepack services:Utilities, cell phone, trauma team";

#[test]
fn a_solo_6_with_two_moderate_rooms_keeps_900() {
    let mut table = party();
    assert_eq!(
        table.ok(&format!("/life upkeep {FLAT}")).data["upkeep"],
        "2100.00"
    );
    table.ok("/life job").says("would pay 3,000 eb");
    table.press("Hire").says("works for 3,000 eb");
    table
        .ok("/calendar advance 30")
        .says("Nelly: has 10,900 eb\nincome 3,000 eb · upkeep 2,100 eb");
    table.ok("/money").says("Day 30 · -2,100 eb · upkeep");
    table.ok("/undo");
    assert_eq!(books(&mut table, "Nelly"), ["10000.00", "0.00"]);
}

#[test]
fn nights_weeks_and_zones_are_priced() {
    let mut table = party();
    for (choice, eb) in [
        ("housing:coffin zone:combat", "600.00"),
        ("housing:hotel zone:executive", "18000.00"),
        ("housing:house zone:corporate", "600.00"),
        ("housing:none food:fresh", "1200.00"),
        ("food:none services:Festnetz; health_plan", "1030.00"),
        ("services:none", "0.00"),
    ] {
        assert_eq!(
            table.ok(&format!("/life upkeep {choice}")).data["upkeep"],
            eb,
            "{choice}"
        );
    }
}

#[test]
fn each_role_earns_by_its_ability_and_level_0_earns_nothing() {
    let mut table = party();
    table
        .ok("/life job Rook status:employed")
        .says("works for 0 eb");
    for (ability, level, eb) in [
        ("Combat Sense", 7, "4500.00"),
        ("Charismatic Leadership", 8, "5000.00"),
        ("Interface", 10, "10000.00"),
        ("Jury Rig", 9, "5000.00"),
        ("Medical Tech", 5, "1600.00"),
        ("Credibility", 6, "1200.00"),
        ("Authority", 10, "9000.00"),
        ("Resources", 1, "1500.00"),
        ("Streetdeal", 9, "8000.00"),
        ("Family", 8, "3000.00"),
        ("Lucky Sense", 7, "5000.00"),
    ] {
        table.ok(&format!("/character edit Rook skills:{ability} {level}"));
        assert_eq!(table.ok("/life job Rook").data["income"], eb, "{ability}");
        table.ok(&format!("/character edit Rook skills:{ability} 0"));
    }
}

#[test]
fn until_a_gm_decides_only_a_gambler_earns() {
    let mut table = party();
    table.run("/character edit Rook skills:Lucky Sense 6\n/calendar advance 30");
    assert_eq!(books(&mut table, "Nelly")[0], "10000.00");
    table.run("/life job Rook status:unemployed\n/calendar advance 30");
    assert_eq!(books(&mut table, "Rook")[0], "3000.00");
}

#[test]
fn a_shortfall_is_a_debt_that_suspends_trauma_team_until_it_is_repaid() {
    let mut table = party();
    table.run(&format!(
        "/life upkeep Rook {FLAT}\n/money 100 character:Rook"
    ));
    table
        .ok("/calendar advance 30")
        .says("owes 2,000 eb (lapsed: Trauma Team)");
    table.ok("/calendar advance 30").says("upkeep 1,600 eb");
    assert_eq!(books(&mut table, "Rook"), ["0.00", "3600.00"]);

    table.run("/money 600 character:Rook\n/life upkeep Rook");
    table
        .as_user("bob")
        .press("Repay now")
        .says("repays 600 eb");
    table
        .as_user("gm")
        .ok("/character edit Rook stats:INCOME 6000");
    table
        .ok("/calendar advance 30")
        .says("debt repaid 3,000 eb")
        .never_says("lapsed");
    assert_eq!(books(&mut table, "Rook"), ["900.00", "0.00"]);
}

#[test]
fn an_npcs_accounts_are_the_gms_alone() {
    let mut table = party();
    assert!(table.ok("/life upkeep Thug food:kibble").private);
    table.ok("/life upkeep party, Thug").never_says("Thug");
    table
        .ok("/calendar advance 30")
        .never_says("Thug")
        .never_says("7,577");
    table.press("Details").says("Thug: has 7,577 eb");
}

#[test]
fn bad_choices_change_nothing() {
    all_refused(
        &mut party(),
        &[
            (
                "/life upkeep housing:hotel rooms:2",
                "Only an apartment or a house",
            ),
            ("/life upkeep housing:house rooms:101", "100"),
            (
                "/life upkeep food:kibble services:utilities, cable",
                "\"cable\" is no service",
            ),
            ("/life upkeep debt:-5", "below 0"),
            ("/life upkeep repay:true", "no debt"),
        ],
    );
}
