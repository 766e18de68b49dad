use super::{eb, street};
use crate::table::Table;
use serde_json::json;

const JACKET: &str = "/tailor garment:jacket leather:true quality:designer style:edgerunner options:light panels, reactimesh sp:16";

#[test]
fn the_authors_examples_show_both_prices_and_the_working() {
    let mut table = Table::new();
    let jacket = table.ok(JACKET);
    assert_eq!(
        jacket.data,
        json!({ "book": "16800.00", "additive": "3640.00" })
    );
    jacket
        .says("280 × 3 × 5 × 2 × 2 = 16,800 eb")
        .says("280 × (1 + 3 + 5 + 2 + 2) = 3,640 eb");
    let vest = table.switch(":lang de").ok("/tailor garment:WESTE sp:10");
    assert_eq!(
        vest.says("Weste: 37,50 eb").data,
        json!({ "book": "37.50", "additive": "87.50" })
    );
}

#[test]
fn buying_charges_the_campaigns_price_for_armor_that_layers() {
    let mut table = street(Table::new());
    table
        .as_user("alice")
        .refused(&format!("{JACKET} buy:true"))
        .says("16,800 eb");
    table
        .as_user("gm")
        .ok("/rules set setting:pricing value:additive");
    table
        .as_user("alice")
        .ok("/tailor garment:vest sp:10 buy:true");
    table.ok(JACKET);
    table.press("Buy");
    assert_eq!(eb(&mut table, "Nelly"), "1272.50");
    let sheet = table.ok("/character show").data;
    assert_eq!(
        [
            &sheet["sp"]["torso"],
            &sheet["sp"]["left_arm"],
            &sheet["ref_penalty"]
        ],
        [20, 16, 1]
    );
}

#[test]
fn a_fourth_layer_is_put_away_and_can_be_worn_later() {
    let mut table = street(Table::new());
    table
        .as_user("alice")
        .run(&"/tailor garment:vest sp:4 buy:true\n".repeat(3));
    table
        .ok("/tailor garment:vest sp:18 buy:true")
        .says("put away");
    table.run("/armor remove item:Tailored Vest 3\n/armor wear item:Tailored Vest 4");
    let sheet = table.ok("/character show").data;
    assert_eq!([&sheet["sp"]["torso"], &sheet["ref_penalty"]], [21, 6]);
}

#[test]
fn an_impossible_order_is_refused_with_what_would_do() {
    let mut table = street(Table::new());
    table.as_user("alice");
    for (order, fix) in [
        ("vest sp:19", "SP 18 at most"),
        ("hood leather:true", "does not come in leather"),
        ("kilt", "Trenchcoat"),
        ("vest options:reactimesh, wings", "Polylog"),
    ] {
        table
            .refused(&format!("/tailor garment:{order} buy:true"))
            .says(fix);
    }
    assert_eq!(eb(&mut table, "Nelly"), "5000.00");
}
