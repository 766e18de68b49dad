//! A campaign of the first release plays as it did, until its GM chooses otherwise.

use super::books;
use crate::table::Table;
use serde_json::{Value, json};
use std::fs;

const EXPORT: &[u8] = include_bytes!("../../fixtures/releases/0.1.0/export.json");

/// Its Solo Nelly has 19,775 eb and an `INCOME` of 2,000. The fight is over.
fn imported() -> Table {
    let mut table = Table::new();
    table.write("old.json", EXPORT).run(
        "/campaign import file:old.json
        /fight end
        /character use Nelly",
    );
    table
}

#[test]
fn its_sheets_stay_as_they_are_through_a_month() {
    let mut table = imported();
    table.ok("/calendar advance days:30");
    let file = fs::read(&table.ok("/campaign export").files[0]).unwrap();
    let [old, new] = [EXPORT, &file].map(|file| serde_json::from_slice::<Value>(file).unwrap());
    for (id, old) in old["campaign"]["characters"].as_object().unwrap() {
        let new = &new["campaign"]["characters"][id];
        for field in ["stats", "skills", "age", "income", "humanity_lost"] {
            assert_eq!(old[field], new[field], "{id} {field}");
        }
        for field in ["gear", "job", "upkeep", "ip", "notes", "lifepath"] {
            assert_eq!(new[field], Value::Null, "{id} {field}");
        }
    }
    let sheet = table.ok("/character show").data;
    table.ok("/gear add Anvil weight:400");
    assert_eq!(table.ok("/character show").data["stats"], sheet["stats"]);
}

#[test]
fn a_month_pays_its_income_and_no_wage_until_the_gm_hires() {
    let mut table = imported();
    table.run("/character edit skills:Combat Sense 6\n/calendar advance days:30");
    assert_eq!(books(&mut table, "Nelly"), ["21775.00", "0.00"]);
    table.run("/life job status:employed\n/calendar advance days:30");
    assert_eq!(books(&mut table, "Nelly"), ["26775.00", "0.00"]);
}

#[test]
fn its_guns_and_grenades_reload_from_nothing_until_the_gm_wants_a_stock() {
    let mut table = imported();
    let rounds = |table: &mut Table| {
        let sheet = table.ok("/character show").data;
        json!([0, 1, 2].map(|slot| &sheet["weapons"][slot]["ammo"]))
    };
    table.ok("/weapon add Frag");
    assert_eq!(rounds(&mut table), json!([32, 10, 1]));
    table.ok("/shoot Ganger 2 weapon:Frag roll:12 damage:7");
    assert_eq!(rounds(&mut table), json!([32, 10, 0]));
    table.run("/weapon reload Ronin\n/weapon reload Frag");
    assert_eq!(rounds(&mut table), json!([35, 10, 1]));
    table.run("/rules set ammo value:stock\n/set Nelly what:ammo value:3 item:Ronin");
    table.refused("/weapon reload Ronin");
}
