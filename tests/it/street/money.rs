use super::{eb, street};
use crate::table::Table;

#[test]
fn the_ledger_shows_every_change() {
    let mut table = street(Table::new());
    table.run(
        ":as alice
        /money amount:-37,50 note:noodles
        /money amount:1,500 to:Dex
        /character edit stats:EB 4000",
    );
    let ledger = table.ok("/money");
    let lines: Vec<_> = ledger.text.lines().collect();
    assert_eq!(
        lines,
        [
            "Nelly has 4,000 eb",
            "Day 0 · +537.50 eb · set on the sheet",
            "Day 0 · -1,500 eb · to Dex",
            "Day 0 · -37.50 eb · noodles",
            "Day 0 · +5,000 eb · set on the sheet",
        ]
    );
    assert_eq!(eb(&mut table, "Dex"), "6500.00");
}

#[test]
fn bad_payments_change_nothing() {
    let mut table = street(Table::new());
    table.as_user("alice");
    for (line, cause) in [
        ("/money amount:-5000.01", "Nelly has 5,000 eb"),
        ("/money amount:-5 to:Dex", "Give an `amount`"),
        ("/money amount:5 to:Nelly", "two characters"),
        ("/money amount:1.234", "thousands or decimals"),
        ("/money amount:999999999999", "largest amount"),
        ("/money amount:5 to:Nelly character:Dex", "not yours"),
    ] {
        table.refused(line).says(cause);
    }
    table
        .as_user("gm")
        .ok("/rules set setting:sheets value:locked");
    table
        .as_user("alice")
        .refused("/money amount:5")
        .says("locked");
    assert_eq!(
        [eb(&mut table, "Nelly"), eb(&mut table, "Dex")],
        ["5000.00"; 2]
    );
}

#[test]
fn an_npcs_money_stays_behind_the_screen() {
    let mut table = street(Table::new());
    table.ok("/character create name:Fixer stats:EB 7777 INCOME 1111 npc:true");
    assert!(table.ok("/money character:Fixer").private);
    let payment = table.ok("/money amount:100 to:Nelly character:Fixer");
    assert!(!payment.says("Nelly has 5,100").never_says("7,677").private);
    table.ok("/calendar advance days:30").never_says("1,111");
    table.press("Details").says("1,111");
    table.as_user("alice").refused("/money character:Fixer");
    let payment = table.ok("/money amount:1 to:Fixer");
    assert_eq!(payment.never_says("8,789").data["eb"], "5099.00");
}

#[test]
fn incomes_come_every_30_days_however_they_pass() {
    let mut table = street(Table::new());
    table.run(
        "/character edit name:Nelly stats:INCOME 100
        /character edit name:Dex role:Gambler stats:INCOME 10 skills:Lucky Sense 7
        /calendar advance days:29",
    );
    assert_eq!(eb(&mut table, "Nelly"), "5000.00");
    table.ok("/calendar advance days:1").says("earns 5,010 eb");
    table.ok("/calendar advance days:75");
    assert_eq!(
        [eb(&mut table, "Nelly"), eb(&mut table, "Dex")],
        ["5300.00", "20030.00"]
    );

    table.ok("/undo");
    assert_eq!(table.ok("/calendar show").data["day"], 30);
    assert_eq!(eb(&mut table, "Nelly"), "5100.00");
}

#[test]
fn days_heal_the_treated_and_ask_about_the_dying() {
    let mut table = street(Table::new());
    table.run(
        "/rules set setting:saves value:ask
        /damage target:Nelly amount:8 location:torso
        /treat patient:Nelly medic:Dex roll:9",
    );
    table.ok("/calendar advance days:4").says("Nelly: heals 2");
    table.ok("/damage target:Dex amount:20 location:torso");
    table.ok("/calendar advance days:1").says("Dex");
    assert_eq!(table.ok("/calendar show").data["day"], 4);
    assert_eq!(
        table.ok("/calendar advance days:1 anyway:true").data["day"],
        5
    );
}

#[test]
fn lucky_sense_adds_to_gamble() {
    let mut table = street(Table::new());
    table
        .as_user("bob")
        .ok("/character edit role:Gambler skills:Lucky Sense 6, Gamble 4");
    assert_eq!(
        table.ok("/check skill:Gamble roll:5").data["total"],
        9 + 4 + 6 + 5
    );
    assert_eq!(
        table.ok("/check skill:Intimidate roll:5").data["total"],
        6 + 5
    );
}

#[test]
fn money_set_on_the_sheet_keeps_its_day() {
    let mut table = street(Table::new());
    table.ok("/calendar advance days:20");
    table.ok("/money character:Nelly").says("Day 0 · +5,000");
}

#[test]
fn whoever_is_deleted_may_still_be_remembered() {
    let mut table = street(Table::new());
    table.run(
        ":as alice
        /weapon add Uzi
        /money amount:5 to:Dex
        /shoot Dex range:long
        :as gm
        /character create Inky
        /license forge A type:1 holder:Nelly character:Inky
        /character use Inky
        /character delete Inky, Dex",
    );
    table.refused("/money").says("You have no character");
    table.as_user("alice").ok("/money").says("to someone");
    table.ok("/shoot sp:10");
    table
        .as_user("carol")
        .run("/character create Cop")
        .ok("/license inspect Nelly");
}
