//! The lifepath, and a group's own tables for it.

use crate::table::Table;

const OWN: &str = "Table;Roll;Text;Dice;Money;Stat;Skill;Contact;Then
Year;1;won # eb;2;100;;Handgun;;Price
Price;1;a loan shark;;-50;ATTR -5;Rifle;yes;Mood
Mood;1 to 6;is patient";

fn nelly() -> Table {
    let mut table = Table::new();
    table.run("/campaign start\n/character create Nelly stats:ATTR 9 skills:Handgun 9");
    table
}

#[test]
fn results_apply_once_on_acceptance_within_their_bounds_and_outside_the_budgets() {
    let mut table = nelly();
    table.write("own.csv", OWN).ok("/life tables file:own.csv");
    let (before, budgets) = (table.sheet("Nelly"), table.ok("/character check").data);
    table
        .ok("/life path age:19")
        .says("Age 19: won 200 eb")
        .says("a debt of 150 eb");
    assert_eq!(table.sheet("Nelly"), before);
    table.run("/life path\n:press Accept");
    let sheet = table.sheet("Nelly");
    assert_eq!(sheet["eb"], "600.00");
    assert_eq!(sheet["stats"]["attr"], 2);
    assert_eq!(
        [&sheet["skills"]["Handgun"], &sheet["skills"]["Rifle"]],
        [10, 4]
    );
    assert_eq!(table.ok("/character check").data, budgets);
    table
        .ok("/note list about:shark")
        .says("a loan shark: Age 17; is patient");
    table.refused("/life path").says("already has a past");
    table.ok("/undo");
    assert_eq!(table.sheet("Nelly"), before);
}

#[test]
fn a_result_can_be_chosen() {
    let mut table = nelly();
    table.run("/life path\n:press Style\n:press Origin");
    table.press("4 · from Osaka").says("Language (Japanese) 8");
    table.press("Accept");
    assert_eq!(table.sheet("Nelly")["skills"]["Language (Japanese)"], 8);
}

#[test]
fn tables_that_cannot_be_rolled_on_are_refused_whole() {
    let mut table = nelly();
    for (rows, cause) in [
        ("Hair,1,a\nHair,3,b", "no row for a 2"),
        ("Hair,1-3,a\nHair,3,b", "two rows for a 3"),
        ("Hair,1,a,Wigs", "no such table"),
        ("Hair,1,a,Style", "leads back to itself"),
        ("Hair,03-Jan,a", "made a date of it"),
        ("Hair,1,a,\"Family,Family\"", "more than 25 rolls"),
    ] {
        table.write("own.csv", format!("Table,Roll,Text,Then\n{rows}"));
        table.refused("/life tables file:own.csv").says(cause);
    }
    table.ok("/life tables").says("All of them are built in");
}

#[test]
fn the_tables_come_back_from_their_own_file_and_from_an_export() {
    let mut table = nelly();
    let file = table.ok("/life tables").file("csv");
    table
        .write("all.csv", &file)
        .ok("/life tables file:all.csv");
    table.write("own.csv", OWN).ok("/life tables file:own.csv");
    let changed = table.ok("/life tables").file("csv");
    let export = table.ok("/campaign export").file("json");
    let mut other = Table::new();
    other
        .write("campaign.json", export)
        .ok("/campaign import file:campaign.json");
    assert_eq!(other.ok("/life tables").file("csv"), changed);
    other.ok("/life tables reset:true");
    assert_eq!(other.ok("/life tables").file("csv"), file);
}
