//! A fight for the tests of the panel. Nothing in it depends on the dice: Nelly always goes first and
//! the thugs last, and no gun gets through anyone's armor.

use super::Host;
use crate::standin::{Bot, Message, Pending, User};

pub struct Fight {
    pub gm: User,
    /// Nelly's player.
    pub alice: User,
    /// Rook's player.
    pub bob: User,
    pub bot: Bot,
    pub host: Host,
}

pub fn is_panel(message: &Message) -> bool {
    let title = message.body["embeds"][0]["title"].as_str().unwrap_or("");
    let has_controls = !message.buttons().is_empty();
    has_controls && (title.starts_with("Round") || title.starts_with("Runde"))
}

pub fn panels(channel: &[Message]) -> usize {
    channel.iter().filter(|message| is_panel(message)).count()
}

impl Fight {
    /// The GM has prepared a scene, and the reply with its Start button comes back.
    pub fn prepared() -> (Self, Message) {
        let host = Host::new();
        let bot = host.serve();
        let [gm, alice, bob] = [1, 2, 3].map(|id| host.discord.user(id));
        gm.slash("/campaign start");
        for (user, who) in [
            (&alice, "Nelly stats:BOOST 20 REF 15"),
            (&bob, "Rook stats:BOOST 10 REF 14"),
            (&gm, "Thug npc:true stats:REF 2"),
        ] {
            user.slash(&format!("/character create name:{who} weapons:Uzi"));
            let name = who.split(' ').next().unwrap();
            let armor = format!("/armor wear item:Shell sp:200 ev:0 covers:all character:{name}");
            gm.slash(&armor).says("Shell");
        }
        let mut scene = gm.slash("/fight prepare name:Alley npcs:2 Thug distance:20");
        let fight = Self {
            gm,
            alice,
            bob,
            bot,
            host,
        };
        (fight, scene.messages.remove(0))
    }

    /// With the first panel, on which Nelly is up.
    pub fn started() -> (Self, Message) {
        let (fight, scene) = Self::prepared();
        let panel = fight.after(fight.gm.press(&scene, "Start: Alley"));
        (fight, panel)
    }

    /// Waits until the channel ends in a panel that is newer than an interaction, and has no other.
    pub fn after(&self, interaction: Pending) -> Message {
        self.after_leaving(0, interaction)
    }

    pub fn after_leaving(&self, stale: usize, interaction: Pending) -> Message {
        let is_new = |last: &Message| last.id > interaction.id && is_panel(last);
        let settled = |all: &[Message]| all.last().is_some_and(is_new) && panels(all) == 1 + stale;
        self.gm.sees(settled).pop().unwrap()
    }

    pub fn channel(&self) -> Vec<Message> {
        self.gm.sees(|_| true)
    }

    /// Waits for every request that the bot still has to make.
    pub fn stop(&mut self) {
        self.bot.terminate();
        assert!(self.bot.wait().success());
    }
}
