//! The views that `docs/hosting.md` promises to hosts.

use super::Outsider;
use crate::table::Table;
use serde_json::{Value, json};
use std::path::Path;

fn rows(database: &Path, sql: &'static str) -> Vec<Value> {
    let mut host = Outsider::open(database);
    let rows = host.query(sql);
    host.close();
    rows.iter()
        .map(|row| serde_json::from_str(row).unwrap())
        .collect()
}

#[test]
fn combatant_has_each_fights_order_as_the_tracker_shows_it() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("table.db");
    let mut table = Table::open(&database, 1);
    table.run(
        "/character create Nelly role:Solo stats:REF 9 skills:Combat Sense 4
        /character create Rook
        /character create Bystander
        /fight initiative character:Nelly fast_draw:true bonus:2
        /fight start Nelly, Rook
        :channel docks
        /character create Zed
        /fight start",
    );
    let mut expected = Vec::new();
    for (campaign, channel) in [(1, "table"), (2, "docks")] {
        let tracker = table
            .switch(&format!(":channel {channel}"))
            .ok("/fight show");
        let order = tracker.data["order"].as_array().unwrap().iter();
        expected.extend(order.map(|c| json!([campaign, channel, c["name"], c["initiative"]])));
    }
    let all = "SELECT json_array(campaign, channel, name, initiative) FROM combatant
               ORDER BY campaign, initiative DESC";
    assert_eq!(expected.len(), 3);
    assert_eq!(rows(&database, all), expected);
    table.ok("/fight end");
    assert_eq!(rows(&database, all), expected[..2]);
}

#[test]
fn damage_track_has_every_character_hurt_or_not() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("table.db");
    let mut table = Table::open(&database, 1);
    table.run(
        "/rules preset realityhack
        /rules set saves value:ask
        /character create Nelly
        /character create Rook
        /damage 9 target:Rook location:torso
        /character create Zed npc:true
        /set Zed what:alive value:false",
    );
    let rook = table.ok("/character show Rook").data;
    assert!(rook["kill"] != 0 && rook["bruise"] != 0);
    let all =
        "SELECT json_array(campaign, name, kill, bruise, dead) FROM damage_track ORDER BY name";
    assert_eq!(
        rows(&database, all),
        [
            json!([1, "Nelly", 0, 0, 0]),
            json!([1, "Rook", rook["kill"], rook["bruise"], 0]),
            json!([1, "Zed", 0, 0, 1]),
        ]
    );
}
