//! How much a campaign, its log, a user and a server may store.

use super::{DATABASE, Host, Outsider};
use crate::{standin::User, table::Table};
use itertools::Itertools;

/// An NPC of about 45 KiB.
fn boss() -> String {
    let weapons = ["Uzi"; 197].iter().join(", ");
    format!("/character create name:Boss npc:true weapons:{weapons}")
}

fn number(database: &mut Outsider, sql: &'static str) -> i64 {
    database.query(sql)[0].parse().unwrap()
}

#[test]
fn a_full_campaign_plays_exports_and_imports_again() {
    let mut table = Table::new();
    table.run(&format!("/character create Nelly weapons:Uzi\n{}", boss()));
    for count in [60, 10, 1] {
        while table.send(&format!("/npc spawn Boss count:{count}")).ok {}
    }
    table.refused("/npc spawn Boss").says("12 MiB");
    table.run("/fight start Nelly, Boss 1-40\n/shoot Boss 1 attacker:Nelly");
    let export = table.ok("/campaign export");
    table.switch(":channel elsewhere");
    let imported = table.ok(&format!("/campaign import {}", export.files[0].display()));
    assert_eq!(imported.data, export.data);
}

#[test]
fn a_campaign_that_is_far_over_the_limit_plays_exports_and_shrinks() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table.db");
    Table::open(&path, 1).run(&format!("{}\n/character create Nelly weapons:Uzi", boss()));
    let mut database = Outsider::open(&path);
    database.query(
        "WITH RECURSIVE copy (n) AS (SELECT 100 UNION ALL SELECT n + 1 FROM copy WHERE n < 420)
         INSERT INTO entity SELECT campaign, 'character/' || n, json_set(json, '$.name', 'Copy ' || n)
         FROM copy, entity WHERE key = 'character/1'",
    );
    database.query(
        "UPDATE entity SET json = json_set(json, '$.last_id', 500) WHERE key = 'bookkeeping'",
    );
    database.close();

    let mut table = Table::open(&path, 1);
    table.refused("/character create Rook").says("12 MiB");
    table.run("/fight start Nelly, Boss\n/shoot Boss attacker:Nelly\n/character delete Copy 100");
    assert_eq!(table.ok("/campaign export").files.len(), 1);
}

#[test]
fn the_totals_are_what_is_stored_and_a_full_log_loses_its_oldest_lines() {
    const DRIFT: &str = "SELECT format('%d', abs(log_bytes - (SELECT sum(bytes) FROM log))
        + abs(bytes - log_bytes - (SELECT sum(octet_length(json)) FROM entity)
            - (SELECT total(bytes) FROM journal) - (SELECT total(bytes) FROM buttons))) FROM campaign";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table.db");
    // A first change is measured from the default, which was never stored.
    let unstored = r#"{"last_id":0,"founded":false}"#.len() as i64;
    let mut table = Table::open(&path, 1);
    table.run("/character create Zoë weapons:Uzi\n/npc spawn Ganger\n/shoot Ganger\n/undo");
    let mut database = Outsider::open(&path);
    assert_eq!(number(&mut database, DRIFT), unstored);

    database.query("UPDATE log SET line = json_quote(format('%.*c', 32 << 20, 'x')) WHERE seq = 1");
    database.query("UPDATE campaign SET log_bytes = (SELECT sum(bytes) FROM log)");
    table.run("/money 5\n/money 6");
    assert_eq!(
        number(&mut database, "SELECT format('%d', min(seq)) FROM log"),
        5
    );
    assert_eq!(number(&mut database, DRIFT), unstored);
    table.ok("/undo");
    table.refused("/undo 2");
    database.close();
}

/// Spawns until it is refused, and gives the refusal.
fn fill(gm: &User) -> String {
    gm.slash("/campaign start");
    gm.slash(&boss());
    let mut replies = (0..20).map(|_| gm.slash("/npc spawn template:Boss count:3").text());
    replies
        .find(|text| text.contains("nothing was changed"))
        .unwrap()
}

#[test]
fn a_quota_stops_its_user_or_server_from_adding_but_not_from_playing() {
    for (flag, whose) in [
        ("--user-quota", "each user"),
        ("--server-quota", "each server"),
    ] {
        let host = Host::new();
        let _bot = host
            .discord
            .run(&mut host.program(&format!("serve {flag} 1")));
        let gm = host.discord.user(1);
        assert!(fill(&gm).contains(&format!("1 MiB for {whose}")));
        assert!(!gm.slash("/roll dice:1d6").is_private());

        let mut other = host.discord.user(2);
        (other.server, other.channel) = (Some(200), 20);
        assert!(!other.slash("/character create name:Rook").is_private());

        let asked = gm.slash("/campaign delete");
        gm.press(&asked, "Delete for good").wait();
        assert!(!gm.slash("/character create name:Rook").is_private());
    }
}

#[test]
fn a_large_change_counts_as_many_commands() {
    let host = Host::new();
    let _bot = host
        .discord
        .run(host.program("serve").env("FIREFIGHT_RATE_LIMIT", "8"));
    let gm = host.discord.user(1);
    gm.slash("/campaign start");
    gm.slash(&boss());
    gm.slash("/npc spawn template:Boss count:20");
    gm.slash("/roll dice:1d6").says("count as several");
}

#[test]
fn a_backup_refuses_a_database_that_is_empty_or_has_an_unreadable_campaign() {
    let host = Host::new();
    let backup = || {
        host.finish(&mut host.program("backup copy.db"))
            .unwrap_err()
    };
    std::fs::write(host.path(DATABASE), "").unwrap();
    assert!(backup().contains("no Firefight database"));
    let bot = host.serve();
    assert!(bot.log().contains("file is empty"));
    host.gm();
    let mut database = Outsider::open(&host.path(DATABASE));
    database.query("UPDATE entity SET json = substr(json, 1, 20) WHERE key = 'character/1'");
    database.close();
    assert!(backup().contains("damaged (in campaign 1"));
    assert!(!host.path("copy.db").exists());
}
