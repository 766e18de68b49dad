//! The game, played through the console.

mod after;
mod authors;
mod campaigns;
mod close_combat;
mod damage;
mod effects;
mod evening;
mod german;
mod guns;
mod rolls;
mod rounds;
mod secrets;
mod sheets;
mod undo;

use crate::table::{Reply, Table};
use serde_json::Value;

/// The GM, Alice's Nelly and Bob's Rook, neither armored. Saves wait to be asked for, so that no
/// die decides a test. The GM is at the keyboard.
fn duel() -> Table {
    let mut table = Table::new();
    table.run(
        "/rules set saves value:ask
        :as alice
        /character create Nelly stats:REF 9 BODY 8 skills:Submachinegun 6, Handgun 5, Brawling 4 weapons:Uzi, Avenger, Knife
        :as bob
        /character create Rook stats:REF 6 BODY 6 skills:First Aid 4
        :as gm
        /character use Nelly",
    );
    table
}

impl Table {
    fn sheet(&mut self, name: &str) -> Value {
        self.ok(&format!("/character show {name}")).data
    }

    /// Sends a line again and again, undoing each try, until the dice give a wanted reply.
    #[track_caller]
    fn until(&mut self, line: &str, wanted: &str) -> Reply {
        for _ in 0..200 {
            let reply = self.ok(line);
            if reply.text.contains(wanted) {
                return reply;
            } else if reply.has_button("Undo") {
                self.press("Undo");
            }
        }
        panic!("{line} never said {wanted:?}");
    }
}

fn attack(reply: &Reply) -> &Value {
    &reply.data["attacks"][0]
}
