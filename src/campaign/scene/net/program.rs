//! A runner's programs at work (Book, with our own exact effects).

use super::{
    act::{Mark, NetDice, Order},
    contest::{fail, strength},
};
use crate::{
    campaign::{
        CharacterId, Run,
        scene::{Deed, NetTest, News, Scene, Subject},
    },
    rules::{
        Cause, Term,
        net::{Alarm, LinkKind, Payload, Program},
    },
};
use itertools::Itertools;

impl Scene<'_> {
    /// Returns whether it worked.
    pub(super) fn run_program(
        &mut self,
        who: CharacterId,
        name: &String,
        (mark, order): (Option<&Mark>, Option<Order>),
        typed: &NetDice,
    ) -> bool {
        let Some(program) = self.run(who).and_then(|run| run.program(name).cloned()) else {
            return false;
        };
        let mut terms = vec![strength(
            name,
            program.strength_against(matches!(mark, Some(Mark::Link(_)))),
        )];
        terms.extend((typed.luck > 0).then(|| Cause::Luck.term(typed.luck)));
        let (success, is_noticed) = match mark {
            None if program.does == Some(Payload::Scan) => self.scan(who, name, &program, typed),
            None => self.start(who, name, &program),
            Some(&Mark::Link(link)) => self.breach(who, link, (terms, &program), typed),
            Some(&Mark::Ice(ice)) => self.kill(who, ice, (terms, &program), typed),
            Some(Mark::File(file)) => self.unlock(who, file, terms, typed),
            Some(Mark::System) => self.attack_system(who, (terms, &program), typed),
            Some(Mark::Remote(remote)) => {
                self.take_over(who, remote, (program.strength, order), typed)
            }
        }
        .unwrap_or_default();
        if program
            .alarm
            .map_or(is_noticed, |alarm| alarm == Alarm::Always)
        {
            self.raise_alarm(who);
        }
        success
    }

    // Each of these gives whether it worked and whether the system noticed, or None once the run is over.

    fn start(
        &mut self,
        who: CharacterId,
        name: &String,
        program: &Program,
    ) -> Option<(bool, bool)> {
        let rivals = self
            .run(who)?
            .programs
            .iter_mut()
            .filter(|it| it.program.class == program.class);
        rivals.for_each(|it| it.running = it.name == *name && program.stays_on());
        self.deed(who, Deed::Started, name, 0);
        Some((true, false))
    }

    fn scan(
        &mut self,
        who: CharacterId,
        name: &String,
        program: &Program,
        typed: &NetDice,
    ) -> Option<(bool, bool)> {
        let number = self.lucky(who, program.strength, typed);
        if !self.net_test(who, NetTest::AtMost, number, typed.roll) {
            self.deed(who, Deed::Failed, name, 0);
            return Some((false, false));
        }
        let run = self.run(who)?;
        let exits = run.fort.exits(run.room).unique_by(|&(.., room)| room);
        let near = exits
            .flat_map(|(link, _, room)| run.fort.ice_in(room).map(move |(_, ice)| (link, ice)));
        let near = near
            .map(|(link, ice)| (run.number_of(link) as i32, ice.name.clone()))
            .collect_vec();
        self.deed(who, Deed::Scanned, name, near.len() as i32);
        near.iter()
            .for_each(|(link, ice)| self.news(who, News::Near, ice, *link));
        Some((true, false))
    }

    /// The runner's attack on something that defends with one number. A tie goes to the defence.
    fn beats(
        &mut self,
        who: CharacterId,
        attack: Vec<Term>,
        defence: Term,
        typed: &NetDice,
    ) -> bool {
        self.campaign[who].luck_spent += typed.luck;
        let (attack, defence) = (
            self.side(attack, typed.roll),
            self.side(vec![defence], typed.defense),
        );
        self.contest(who, attack, defence) > 0
    }

    fn breach(
        &mut self,
        who: CharacterId,
        index: usize,
        (terms, program): (Vec<Term>, &Program),
        typed: &NetDice,
    ) -> Option<(bool, bool)> {
        let run = self.run(who)?;
        let (link, turn) = (run.fort.links[index].clone(), run.turn);
        let subject = Subject::Link(link.kind, run.number_of(index));
        let is_gate = link.kind == LinkKind::Gate;
        let won = self.beats(
            who,
            terms,
            if is_gate { Cause::Gate } else { Cause::Wall }.term(link.strength),
            typed,
        );
        let damage =
            (won && !is_gate && program.dice.is_some()).then(|| self.amount(who, program, typed));
        let link = &mut self.run(who)?.fort.links[index];
        link.tried = true;
        let is_noticed = !won && fail(&mut link.failures);
        match damage {
            Some(damage) => link.strength = (link.strength - damage).max(0),
            None if won && is_gate => link.strength = 0,
            None => link.opens = won.then_some(turn + 1),
        }
        let (deed, left) = match link.strength {
            0 => (Deed::Opened, 0),
            left if link.opens.is_some() => (Deed::Tunnels, left),
            left => (if won { Deed::Weakened } else { Deed::Failed }, left),
        };
        self.deed(who, deed, subject, left);
        Some((won, is_noticed))
    }

    fn unlock(
        &mut self,
        who: CharacterId,
        name: &String,
        terms: Vec<Term>,
        typed: &NetDice,
    ) -> Option<(bool, bool)> {
        let files = &self.run(who)?.fort.files;
        let (index, lock) = files
            .iter()
            .find_position(|it| it.name == *name)
            .map(|(at, it)| (at, it.lock))?;
        let won = self.beats(who, terms, Cause::Lock.term(lock), typed);
        self.deed(who, if won { Deed::Opened } else { Deed::Failed }, name, 0);
        let file = &mut self.run(who)?.fort.files[index];
        file.lock = if won { 0 } else { lock };
        Some((won, !won && fail(&mut file.failures)))
    }

    fn kill(
        &mut self,
        who: CharacterId,
        index: usize,
        (terms, program): (Vec<Term>, &Program),
        typed: &NetDice,
    ) -> Option<(bool, bool)> {
        let ice = self.run(who)?.fort.ice[index].clone();
        let won = self.beats(who, terms, strength(&ice.name, ice.program.strength), typed);
        let damage = if won {
            self.amount(who, program, typed)
        } else {
            0
        };
        let left = (ice.program.strength - damage).max(0);
        self.run(who)?.fort.ice[index].program.strength = left;
        let deed = match left {
            0 => Deed::Derezzed,
            _ if won => Deed::Weakened,
            _ => Deed::Failed,
        };
        self.deed(who, deed, &ice.name, left);
        Some((won, true))
    }

    fn attack_system(
        &mut self,
        who: CharacterId,
        (terms, program): (Vec<Term>, &Program),
        typed: &NetDice,
    ) -> Option<(bool, bool)> {
        let fort = &self.run(who)?.fort;
        let (name, wall) = (fort.name.clone(), fort.wall);
        let won = self.beats(who, terms, Cause::Wall.term(wall), typed);
        self.deed(
            who,
            if won { Deed::Struck } else { Deed::Failed },
            Subject::System,
            0,
        );
        let turns = if won {
            self.amount(who, program, typed)
        } else {
            0
        };
        let news = match program.does.filter(|_| won) {
            Some(Payload::Flatline) => {
                self.run(who)?.take_cpu_down(Run::LAST_TURN);
                News::CpuKilled
            }
            Some(Payload::CrashCpu) => {
                self.run(who)?.take_cpu_down(turns);
                News::CpuCrashed
            }
            Some(Payload::Virus) => {
                self.run(who)?.virus_in_fort = true;
                News::FortInfected
            }
            Some(Payload::Wipe) => {
                self.campaign.erase_files(&name, |_| true);
                News::FilesWiped
            }
            _ => return Some((won, true)),
        };
        self.news(who, news, Subject::Nothing, turns);
        Some((true, true))
    }

    /// Spends Luck on a number that is to be rolled under.
    pub(super) fn lucky(&mut self, who: CharacterId, number: i32, typed: &NetDice) -> i32 {
        self.campaign[who].luck_spent += typed.luck;
        number + typed.luck
    }
}
