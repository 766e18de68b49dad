//! Life between fights, played through the console.

mod forgery;
mod guns;
mod licenses;
mod money;
mod showdown;
mod tailor;

use crate::table::{Table, transcript};

/// Alice plays Nelly and Bob plays Dex, each with 5,000 eb. The next line is the GM's.
fn street(mut table: Table) -> Table {
    table.run(
        "/campaign start
        :as alice
        /character create name:Nelly stats:INT 9 EB 5000 skills:Education 6
        :as bob
        /character create name:Dex stats:INT 9 EB 5000 skills:Education 6
        :as gm",
    );
    table
}

/// As `--json` gives it, such as `37.50`.
#[track_caller]
fn eb(table: &mut Table, name: &str) -> String {
    let reply = table.ok(&format!("/money character:{name}"));
    reply.data["eb"].as_str().unwrap().to_owned()
}

/// The transcript of `script`, played after a set-up that is left out of it.
fn played(seed: u64, set_up: &str, script: &str) -> String {
    let skipped = transcript(seed, set_up).len();
    transcript(seed, &[set_up, script].concat()).split_off(skipped)
}
