//! How much the database keeps for undo and for buttons.

use super::Outsider;
use crate::table::Table;
use itertools::Itertools;

#[test]
fn the_journal_drops_its_oldest_entries_to_stay_within_8_mib() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("table.db");
    let mut table = Table::open(&database, 1);
    let weapons = ["Uzi"; 150].iter().join(", ");
    table.run(&format!(
        "/character create Boss npc:true stats:INCOME 2000 weapons:{weapons}
        /npc spawn Boss count:24"
    ));
    table.run(&"/calendar advance 30\n".repeat(7));

    let mut host = Outsider::open(&database);
    let kept =
        host.query("SELECT json_array(seq, octet_length(changes)) FROM journal ORDER BY seq DESC");
    host.close();
    let (seqs, sizes): (Vec<i64>, Vec<i64>) = kept
        .iter()
        .map(|row| serde_json::from_str::<(i64, i64)>(row).unwrap())
        .unzip();
    let total: i64 = sizes.iter().sum();
    assert!(total <= 8 << 20 && total + sizes[0] > 8 << 20, "{sizes:?}");
    assert_eq!(seqs, (1..=9).rev().take(seqs.len()).collect_vec());
    table.refused("/undo 2").says("8 MiB");
    table.ok("/undo");
}

#[test]
fn undo_and_redo_read_no_changes_but_those_that_they_replay() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("table.db");
    let mut table = Table::open(&database, 1);
    table.run("/character create Ann\n/character create Bo\n/character create Cy");
    let mut host = Outsider::open(&database);
    host.query("UPDATE journal SET changes = 'unreadable' WHERE seq != 2");
    host.close();
    table.refused("/redo").says("nothing");
    table.ok("/undo 2").says("Bo");
    table.ok("/redo").says("Bo");
    assert_eq!(table.send("/undo 3").data["fault"], true);
}
