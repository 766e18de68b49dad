//! The game, played through the console.

mod after;
mod ammunition;
mod authors;
mod campaigns;
mod close_combat;
mod creation;
mod cyberware;
mod damage;
mod drugs;
mod effects;
mod evening;
mod finding;
mod gear;
mod german;
mod groups;
mod guns;
mod hazards;
mod house_rules;
mod lifepath;
mod loot;
mod net;
mod notes;
mod objects;
mod panel;
mod positions;
mod rolls;
mod rounds;
mod secrets;
mod sheets;
mod squads;
mod timers;
mod undo;
mod vehicles;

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

/// Alice's Nelly, with MA 6, is up at 0, and Bob's Rook follows. The NPC Thug, who comes last,
/// stands at 30. Nobody drops, and Alice is at the keyboard.
fn alley() -> Table {
    let mut table = Table::new();
    table.run(
        "/character create Thug npc:true stats:BODY 20 BTM 20 weapons:Uzi, Knife
        :as bob
        /character create Rook stats:BODY 20 BTM 20 skills:First Aid 4
        :as alice
        /character create Nelly stats:REF 9 MA 6 BODY 20 BTM 20 skills:Submachinegun 6, Handgun 5, Athletics 9 weapons:Avenger, Uzi, Knife, Frag
        :as gm
        /fight start party, Thug distance:30
        /set Nelly what:initiative value:40
        /set Rook what:initiative value:30
        /set Thug what:initiative value:20
        :as alice",
    );
    table
}

impl Table {
    fn place_of(&mut self, name: &str) -> Value {
        let order = self.ok("/fight show").data["order"].take();
        let mut entries = order.as_array().unwrap().iter();
        entries.find(|entry| entry["name"] == name).unwrap()["position"].clone()
    }

    /// How many of something a character has, carried and stashed.
    fn count(&mut self, name: &str, item: &str) -> i64 {
        let items = self.ok(&format!("/gear list {name}")).data["items"].take();
        let items = items.as_array().unwrap().iter();
        let items = items.filter(|it| it["name"] == item);
        items.map(|it| it["count"].as_i64().unwrap()).sum()
    }

    fn sheet(&mut self, name: &str) -> Value {
        self.ok(&format!("/character show {name}")).data
    }

    /// The names of what is running on a character.
    fn effects(&mut self, name: &str) -> Vec<String> {
        let names = self.ok(&format!("/effect list {name}")).data["effects"].take();
        serde_json::from_value(names).unwrap()
    }

    /// Everything that is stored about the characters.
    fn sheets(&mut self) -> Value {
        let files = self.ok("/character export all:true format:json").files;
        serde_json::from_slice(&std::fs::read(&files[0]).unwrap()).unwrap()
    }

    /// A refusal that must leave every sheet as it was.
    #[track_caller]
    fn refused_cleanly(&mut self, line: &str) -> Reply {
        let before = self.sheets();
        let reply = self.refused(line);
        assert_eq!(self.sheets(), before, "{line}");
        reply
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
