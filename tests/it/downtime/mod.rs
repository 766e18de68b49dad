//! Growth and downtime, played through the console.

mod hospital;
mod ip;
mod living;
mod old_campaign;
mod recap;
mod social;

use crate::table::Table;

/// Alice's Solo Nelly has 10,000 eb, and Bob's Rook has none. Thug is a hidden NPC. Saves wait to
/// be asked for. The GM is at the keyboard, and plays Nelly.
fn party() -> Table {
    let mut table = Table::new();
    table.run(
        "/campaign start
        /rules set saves value:ask
        /character create Thug npc:true stats:EB 7777
        :as alice
        /character create Nelly role:Solo stats:EB 10000 skills:Combat Sense 6, Handgun 6 weapons:Avenger
        :as bob
        /character create Rook
        :as gm
        /character use Nelly",
    );
    table
}

/// What someone has and owes, as `--json` gives it.
#[track_caller]
fn books(table: &mut Table, name: &str) -> [String; 2] {
    let data = table.ok(&format!("/life upkeep {name}")).data;
    ["eb", "debt"].map(|field| data[field].as_str().unwrap().to_owned())
}

/// Each line is refused for its cause, and the campaign is as it was. The GM is at the keyboard.
#[track_caller]
fn all_refused(table: &mut Table, cases: &[(&str, &str)]) {
    let state = |table: &mut Table| std::fs::read(&table.ok("/campaign export").files[0]).unwrap();
    let before = state(table);
    for (line, cause) in cases {
        table.refused(line).says(cause);
    }
    assert!(state(table) == before);
}
