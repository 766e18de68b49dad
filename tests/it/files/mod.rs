//! Import, export and the catalogue, through the console.

mod campaign;
mod catalog;
mod characters;

use crate::table::{Reply, Table};
use std::fs;

/// A table at which `file:NAME` finds every fixture.
fn table() -> Table {
    let mut table = Table::new();
    for entry in fs::read_dir(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/import"
    ))
    .unwrap()
    {
        let entry = entry.unwrap();
        table.write(
            entry.file_name().to_str().unwrap(),
            fs::read(entry.path()).unwrap(),
        );
    }
    table
}

/// The text of a reply's file with this extension.
#[track_caller]
fn attached(reply: &Reply, extension: &str) -> String {
    let path = reply
        .files
        .iter()
        .find(|path| path.extension().is_some_and(|found| found == extension));
    fs::read_to_string(path.unwrap()).unwrap()
}
