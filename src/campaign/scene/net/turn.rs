//! Net turns, each of an action and a move, from jacking in to jacking out (ours).
//!
//! A net turn ends when the runner has nothing left of it, or goes on to the next. A system that
//! is first has its part when the runner begins theirs, so one press plays both.

use super::act::{Act, FileAction, NetDice};
use crate::{
    campaign::{
        Campaign, CharacterId, Effort, Run,
        scene::{Deed, Impossible, Lockout, NetTest, News, Scene, Subject},
    },
    rules::{
        Gear,
        effect::Inflicted,
        names,
        net::{self, Fort, OUTSIDE},
        skill::INTERFACE,
    },
};
use itertools::Itertools;

impl Campaign {
    pub fn may_jack_in(&self, who: CharacterId) -> Result<(), Impossible> {
        self.able(who)?;
        let (runner, needed) = (&self[who], self[who].memory_used());
        let lockout = match runner.deck() {
            _ if runner.skill(INTERFACE) < 1 => Lockout::NoInterface,
            _ if runner.status.has(Inflicted::Crashed) => Lockout::Crashed,
            None => Lockout::NoDeck,
            Some(deck) if deck.disabled => Lockout::DeckDisabled,
            Some(deck) if needed > deck.memory => {
                return Err(Impossible::Memory {
                    who,
                    needed,
                    memory: deck.memory,
                });
            }
            Some(_) => return Ok(()),
        };
        Err(Impossible::Net(who, lockout))
    }

    /// Gives a runner, and their remotes, a fresh turn of the fight.
    pub(crate) fn rest_runner(&mut self, who: CharacterId) {
        if let Some(run) = self.runs.get_mut(&who) {
            run.spent = 0;
            run.held.iter_mut().for_each(|it| it.busy = false);
        }
    }

    /// Takes files out of a fort, for every runner who is in it.
    pub(super) fn erase_files(&mut self, fort: &str, is_meant: impl Fn(&str) -> bool) {
        let copies = self.runs.values_mut().map(|run| &mut run.fort);
        let stored = self.forts.get_mut(&names::fold(fort));
        for it in copies.chain(stored).filter(|it| it.name == fort) {
            it.files.retain(|file| !is_meant(&file.name));
        }
    }
}

impl Scene<'_> {
    /// With no fort, there are only remotes to locate.
    pub fn jack_in(&mut self, who: CharacterId, fort: Option<Fort>) -> Result<(), Impossible> {
        self.campaign.may_jack_in(who)?;
        self.campaign.spend_action(who, &Effort::default());
        self.campaign[who].status.stance = None;
        self.release(who);
        let subject = fort
            .as_ref()
            .map_or(Subject::Nothing, |it| (&it.name).into());
        let fort = fort.unwrap_or_else(|| Fort::new(String::new(), 0, 0));
        let run = Run::new(fort, self.campaign[who].loaded());
        self.campaign.runs.insert(who, run);
        self.deed(who, Deed::JackedIn, subject, 0);
        self.end_spent_turn(who);
        Ok(())
    }

    /// Anyone's action, within reach of the body.
    pub fn pull_plug(&mut self, who: CharacterId, runner: CharacterId) -> Result<(), Impossible> {
        self.campaign.run_of(runner)?;
        self.campaign.able(who)?;
        self.campaign.within_reach(who, runner)?;
        self.campaign.spend_action(who, &Effort::default());
        self.dump(runner);
        Ok(())
    }

    pub fn go(&mut self, who: CharacterId, room: usize) -> Result<(), Impossible> {
        self.campaign.may_go(who, room)?;
        self.make_way(who, true);
        if self.campaign.may_go(who, room).is_err() {
            self.interrupted(who);
        } else if let Some(run) = self.run(who) {
            (run.room, run.moved) = (room, true);
            run.seen.insert(room);
            let subject = if room == OUTSIDE {
                Subject::Outside
            } else {
                (&run.fort.rooms[room]).into()
            };
            self.deed(who, Deed::Entered, subject, 0);
            self.detect(who);
            self.end_spent_turn(who);
        }
        Ok(())
    }

    /// Returns whether it succeeded.
    pub fn act(
        &mut self,
        who: CharacterId,
        act: &Act,
        typed: &NetDice,
    ) -> Result<bool, Impossible> {
        self.campaign.allows_act(who, act)?;
        self.campaign
            .affords(who, &Effort::new(Vec::new(), Some(typed.luck), true))?;
        let run = self.campaign.run_of(who)?;
        let (is_free, last_lost) = (self.campaign.is_free(run, act), run.stunned);
        if !is_free {
            self.make_way(who, false);
            if self.campaign.allows_act(who, act).is_err() {
                self.interrupted(who);
                return Ok(false);
            }
            self.run(who).into_iter().for_each(|run| run.acted = true);
        }
        let success = match act {
            Act::Run {
                program,
                mark,
                order,
            } => self.run_program(who, program, (mark.as_ref(), *order), typed),
            Act::File(action, name) => self.use_file(who, *action, name)?,
            Act::Locate => self.locate(who),
            Act::Order(remote, order) => {
                self.deed(who, Deed::Ordered, remote, 0);
                self.order(who, remote, *order)?;
                true
            }
            Act::Link { security, trace } => self.link(who, *security, *trace, typed.roll),
            Act::Wait => self.wait(who, last_lost),
            Act::JackOut => self.jack_out(who, typed.roll),
        };
        self.end_spent_turn(who);
        Ok(success)
    }

    fn interrupted(&mut self, who: CharacterId) {
        if self.campaign.runs.contains(&who) {
            self.news(who, News::Interrupted, Subject::Nothing, 0);
        }
    }

    fn use_file(
        &mut self,
        who: CharacterId,
        action: FileAction,
        name: &String,
    ) -> Result<bool, Impossible> {
        let fort = &self.campaign.run_of(who)?.fort;
        let (mu, fort) = (
            names::exact(name, &fort.files).map_or(1, |it| it.mu),
            fort.name.clone(),
        );
        let deed = match action {
            FileAction::Read => Deed::Read,
            FileAction::Edit => Deed::Edited,
            FileAction::Copy => {
                let copy = Gear {
                    name: name.clone(),
                    mu,
                    ..Gear::default()
                };
                self.campaign[who]
                    .stock_up(copy, 1)
                    .map_err(Impossible::Limit)?;
                Deed::Copied
            }
            FileAction::Erase => {
                self.campaign.erase_files(&fort, |it| it == name);
                Deed::Erased
            }
        };
        self.deed(who, deed, name, mu);
        Ok(true)
    }

    fn link(&mut self, who: CharacterId, security: i32, trace: i32, roll: Option<i32>) -> bool {
        let success = self.net_test(who, NetTest::AtLeast, security, roll);
        match self.run(who).filter(|_| success) {
            Some(run) => {
                run.trace = (run.trace + trace).min(Run::LAST_TURN);
                let total = run.trace;
                self.deed(who, Deed::Linked, Subject::Nothing, total);
            }
            None => self.dump(who),
        }
        success
    }

    fn wait(&mut self, who: CharacterId, last_lost: i32) -> bool {
        self.deed(who, Deed::Waited, Subject::Nothing, 0);
        self.end_net_turn(who);
        let is_lost = |campaign: &Campaign| {
            campaign
                .run_of(who)
                .is_ok_and(|run| run.turn <= last_lost.min(Run::LAST_TURN - 1))
        };
        while is_lost(self.campaign) && self.campaign.has_net_turn(who, false).is_ok() {
            self.end_net_turn(who);
        }
        true
    }

    fn jack_out(&mut self, who: CharacterId, roll: Option<i32>) -> bool {
        let success = self.net_test(who, NetTest::AtMost, net::JACK_OUT, roll);
        if success {
            self.campaign.runs.remove(&who);
        }
        self.deed(
            who,
            if success {
                Deed::JackedOut
            } else {
                Deed::StillIn
            },
            Subject::Nothing,
            0,
        );
        success
    }

    /// Goes on to a net turn that still has its action, or its move, and begins it.
    fn make_way(&mut self, who: CharacterId, is_move: bool) {
        if self
            .run(who)
            .is_some_and(|run| run.turn_of(is_move) > run.turn)
        {
            self.end_net_turn(who);
        }
        self.begin_net_turn(who);
    }

    fn begin_net_turn(&mut self, who: CharacterId) {
        if self
            .run(who)
            .is_some_and(|run| !std::mem::replace(&mut run.begun, true))
        {
            self.system_turn(who, true);
        }
    }

    fn end_spent_turn(&mut self, who: CharacterId) {
        let is_spent = |run: &mut Run| {
            run.acted && (run.moved || run.turn <= run.glued || run.ways().next().is_none())
        };
        if self.run(who).is_some_and(is_spent) {
            self.end_net_turn(who);
        }
    }

    fn end_net_turn(&mut self, who: CharacterId) {
        self.begin_net_turn(who);
        self.run(who).into_iter().for_each(|run| run.acted = true);
        self.system_turn(who, false);
        self.spread_viruses(who);
        let in_fight = self.campaign.fight_of(who).is_some();
        let Some(run) = self.run(who) else { return };
        let due = run
            .fort
            .links
            .iter()
            .positions(|it| it.opens.is_some_and(|turn| turn <= run.turn))
            .collect_vec();
        for &link in &due {
            (run.fort.links[link].strength, run.fort.links[link].opens) = (0, None);
        }
        run.turn = (run.turn + 1).min(Run::LAST_TURN);
        run.spent += i32::from(in_fight);
        (run.begun, run.acted, run.moved) = (false, false, false);
        if !due.is_empty() {
            self.news(who, News::Through, Subject::Nothing, 0);
        }
    }

    /// As their turn of a fight ends, the net turns that a runner has not used pass too.
    pub(crate) fn finish_net_turns(&mut self, who: CharacterId) {
        let all = self.campaign.settings.net_turns.count();
        for _ in self.campaign.runs.get(&who).map_or(all, |run| run.spent)..all {
            self.end_net_turn(who);
        }
        self.campaign.rest_runner(who);
    }

    /// A cellular deck in a moving vehicle drops the link one round in four.
    pub(crate) fn strain_link(&mut self, who: CharacterId) {
        let is_exposed = self.campaign.runs.contains(&who)
            && self.campaign[who].deck().is_some_and(|it| it.cellular);
        if is_exposed && self.dice.d(4) == 1 {
            self.dump(who);
        }
    }
}
