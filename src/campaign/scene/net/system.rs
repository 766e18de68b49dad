//! The system's part of a net turn (ours), and what its programs do to a runner (Book).

use super::{act::NetDice, contest::strength};
use crate::{
    campaign::{
        CharacterId, Condition, Run, Situation,
        scene::{Exposure, NetTest, News, Scene, Side, Subject},
    },
    dice::Formula,
    rules::{
        Cause, Stat, Term,
        condition::{ConditionRow, State},
        effect::Inflicted,
        names::Named,
        net::{Class, Ice, Payload},
        skill::INTERFACE,
        time::{ROUND, Span, Timer, Unit},
    },
};
use itertools::Itertools;

impl Scene<'_> {
    /// Each detection program in the room that a runner has entered rolls, until the alarm.
    pub(super) fn detect(&mut self, who: CharacterId) -> Option<()> {
        let run = self
            .run(who)
            .filter(|run| run.alarm.is_none() && run.cpus() > 0)?;
        let stealth = run
            .running(Class::Stealth)
            .map(|it| strength(&it.name, it.program.strength));
        let watchers = run
            .fort
            .ice_in(run.room)
            .filter(|(_, it)| it.program.class == Class::Detection);
        for ice in watchers.map(|(_, ice)| ice.clone()).collect_vec() {
            let sides = stealth.clone().map(|stealth| {
                (
                    self.side(vec![strength(&ice.name, ice.program.strength)], None),
                    self.side(vec![stealth], None),
                )
            });
            let is_seen = sides
                .as_ref()
                .is_none_or(|(attack, defence)| attack.total() > defence.total());
            self.news(
                who,
                if is_seen { News::Seen } else { News::Unseen },
                &ice.name,
                0,
            );
            if let Some((attack, defence)) = sides {
                self.contest(who, attack, defence);
            }
            if is_seen {
                self.raise_alarm(who);
                break;
            }
        }
        Some(())
    }

    /// Does nothing unless `first` is its place in the turn. None once there is no run.
    pub(super) fn system_turn(&mut self, who: CharacterId, first: bool) -> Option<()> {
        let run = self.run(who)?;
        run.alarm.filter(|it| {
            it.system_first == first && it.turn < run.turn && !run.paused && run.cpus() > 0
        })?;
        let mut arrivals = Vec::new();
        for index in 0..run.fort.ice.len() {
            let Ice { room, program, .. } = &run.fort.ice[index];
            if program.moves && program.strength > 0 && *room != run.room {
                let next = run.fort.step_towards(*room, run.room);
                run.fort.ice[index].room = next;
                arrivals.extend((next == run.room).then(|| run.fort.ice[index].name.clone()));
            }
        }
        let mut actions = 1 + (run.cpus() - 1) / 2;
        let here = run
            .fort
            .ice_in(run.room)
            .map(|(_, ice)| ice.clone())
            .collect_vec();
        arrivals
            .iter()
            .for_each(|name| self.news(who, News::Arrives, name, 0));
        for ice in here {
            if actions > 0 && self.ice_attack(who, &ice, &NetDice::default()).is_some() {
                actions -= 1;
            }
        }
        let run = self.run(who).filter(|_| actions > 0)?;
        let (cpus, lost) = (
            run.cpus(),
            run.held.iter().find(|it| it.in_fort)?.name.clone(),
        );
        let is_back = self.net_test(who, NetTest::System, cpus, None);
        self.run(who)?.held.retain(|it| !is_back || it.name != lost);
        self.news(
            who,
            if is_back { News::Retaken } else { News::Kept },
            &lost,
            0,
        );
        Some(())
    }

    /// Gives whether it won, or None for a program that has nothing to do.
    pub fn ice_attack(&mut self, who: CharacterId, ice: &Ice, typed: &NetDice) -> Option<bool> {
        let (run, deck) = (
            self.campaign.runs.get(&who)?,
            self.campaign[who].deck().unwrap_or_default(),
        );
        let (program, protection) = (&ice.program, run.running(Class::Protection).cloned());
        let mut attack = vec![strength(&ice.name, program.strength)];
        let defence = match program.class {
            Class::Detection if program.does.is_some() && !run.traced => {
                return self.trace(who, ice, typed);
            }
            Class::AntiIc => vec![strength(
                &protection.as_ref()?.name,
                protection.as_ref()?.program.strength,
            )],
            Class::AntiSystem if !(run.virus_in_deck && program.does == Some(Payload::Virus)) => {
                vec![Cause::Wall.term(deck.wall)]
            }
            Class::AntiPersonnel if !deck.immune => {
                attack.push(Cause::System.term(3 * run.cpus() + run.fort.interface));
                let shield = protection
                    .as_ref()
                    .map(|it| strength(&it.name, it.program.protects_from(&ice.name)));
                self.mind(who, shield)
            }
            _ => return None,
        };
        let is_personal = program.class == Class::AntiPersonnel;
        let attack = Side {
            secret: is_personal,
            ..self.side(attack, typed.roll)
        };
        let defence = self.side(defence, typed.defense);
        let won = attack.total() + i32::from(is_personal) > defence.total();
        self.news(
            who,
            if won { News::Attacks } else { News::Misses },
            &ice.name,
            0,
        );
        self.contest(who, attack, defence);
        if won {
            let amount = self.amount(who, program, typed);
            match (program.does, protection) {
                (None, Some(protection)) if program.class == Class::AntiIc => {
                    self.weaken(who, &protection.name, amount)
                }
                (payload, protection) => self.deliver(
                    who,
                    (&ice.name, payload?),
                    amount,
                    protection.map_or(0, |it| it.program.absorbs),
                ),
            };
        }
        Some(won)
    }

    /// INT + Interface, with all that changes a check of it.
    fn mind(&mut self, who: CharacterId, protection: Option<Term>) -> Vec<Term> {
        let situation = Situation {
            circumstances: protection.as_slice(),
            ..Situation::check(who, Stat::Int, INTERFACE)
        };
        let terms = self.campaign.terms(&situation, self.tables);
        self.campaign.rolled(who, &terms);
        terms
    }

    fn trace(&mut self, who: CharacterId, ice: &Ice, typed: &NetDice) -> Option<bool> {
        let needed = self.run(who)?.trace - ice.program.strength;
        let found = needed <= 1 || self.net_test(who, NetTest::AtLeast, needed, typed.roll);
        self.run(who)?.traced = found;
        self.news(
            who,
            if found { News::Traced } else { News::Untraced },
            &ice.name,
            0,
        );
        if found && ice.program.does == Some(Payload::TraceAndDump) {
            self.dump(who);
        }
        Some(found)
    }

    fn weaken(&mut self, who: CharacterId, name: &String, damage: i32) -> Option<()> {
        let loaded = self
            .run(who)?
            .programs
            .iter_mut()
            .find(|it| it.name == *name)?;
        let left = (loaded.program.strength - damage).max(0);
        (loaded.program.strength, loaded.running) = (left, left > 0);
        self.news(
            who,
            if left > 0 { News::Weakened } else { News::Out },
            name,
            left,
        );
        Some(())
    }

    /// `absorbs` comes off damage and lost INT. Durations do not add up.
    fn deliver(
        &mut self,
        who: CharacterId,
        (name, payload): (&String, Payload),
        amount: i32,
        absorbs: i32,
    ) -> Option<()> {
        let harm = (amount - absorbs).max(0);
        if absorbs > 0 && matches!(payload, Payload::Damage | Payload::Brainwipe) {
            self.news(who, News::Absorbed, Subject::Nothing, amount - harm);
        }
        let run = self.run(who)?;
        let last = run.after(amount);
        let mut hold = |field: fn(&mut Run) -> &mut i32, news| {
            *field(run) = last.max(*field(run));
            Some(news)
        };
        let news = match payload {
            Payload::Stun => hold(|run| &mut run.stunned, News::Stunned),
            Payload::Glue => hold(|run| &mut run.glued, News::Glued),
            Payload::Trap => hold(|run| &mut run.trapped, News::Trapped),
            Payload::Virus => {
                run.virus_in_deck = true;
                Some(News::Infected)
            }
            Payload::Flatline => {
                self.campaign[who].alter_deck(|deck| deck.disabled = true);
                Some(News::Disabled)
            }
            Payload::Wipe => {
                let runner = &mut self.campaign[who];
                let held = runner
                    .in_memory()
                    .map(|it| it.name().to_owned())
                    .collect_vec();
                held.iter().for_each(|name| _ = runner.use_up(name, 1));
                Some(News::Wiped)
            }
            _ => None,
        };
        news.into_iter()
            .for_each(|news| self.news(who, news, Subject::Nothing, amount));
        match payload {
            Payload::Flatline | Payload::Wipe => self.dump(who),
            Payload::CrashDeck => self.crash_deck(who, amount),
            Payload::Damage if harm > 0 => _ = self.batter(who, harm),
            Payload::Brainwipe if harm > 0 => self.brainwipe(who, harm),
            Payload::Knockout => {
                let row = ConditionRow {
                    name: name.clone(),
                    state: Some(State::Helpless),
                    lasts: Span::new(Formula::fixed(amount), Unit::Hours).ok(),
                    ..ConditionRow::default()
                };
                self.afflict(who, &row, &Exposure::overt());
                self.dump(who);
            }
            _ => {}
        }
        Some(())
    }

    /// Outside a fight those few seconds pass unnoticed.
    fn crash_deck(&mut self, who: CharacterId, net_turns: i32) {
        self.dump(who);
        if self.campaign.fight_of(who).is_some() {
            let turns = 1 + (net_turns / self.campaign.settings.net_turns.count()).unsigned_abs();
            let timer = Some(Timer {
                seconds: turns * ROUND,
                by_turns: true,
            });
            let crashed = Condition {
                timer,
                ..Condition::new(Inflicted::Crashed, None, self.tables)
            };
            self.campaign[who].status.inflict(crashed);
        }
    }

    fn brainwipe(&mut self, who: CharacterId, points: i32) {
        let lost = points * self.campaign.settings.stat_scale.factor();
        let left = self.campaign[who].stats[Stat::Int] - lost;
        self.campaign[who].stats[Stat::Int] = left.max(1);
        self.news(who, News::Brainwiped, Subject::Nothing, lost);
        if left <= 0 {
            self.die(who);
        }
    }

    /// Each erases one file or program. The runner learns only of what they have seen.
    pub(super) fn spread_viruses(&mut self, who: CharacterId) -> Option<()> {
        let in_deck = self.campaign[who]
            .in_memory()
            .map(|it| it.name().to_owned())
            .collect_vec();
        if self.run(who)?.virus_in_deck && !in_deck.is_empty() {
            let name = self.pick(&in_deck);
            self.campaign[who].use_up(name, 1);
            self.run(who)?.programs.retain(|it| it.name != *name);
            self.news(who, News::Erased, name, 0);
        }
        let fort = &self.run(who).filter(|run| run.virus_in_fort)?.fort;
        let files = fort.files.iter().map(|it| (None, it.room, it.name.clone()));
        let ice = fort
            .ice
            .iter()
            .enumerate()
            .filter(|(_, it)| it.program.strength > 0);
        let all = files
            .chain(ice.map(|(index, it)| (Some(index), it.room, it.name.clone())))
            .collect_vec();
        let fort = Some(fort.name.clone()).filter(|_| !all.is_empty())?;
        let (ice, room, name) = self.pick(&all);
        match *ice {
            Some(index) => self.run(who)?.fort.ice[index].program.strength = 0,
            None => self.campaign.erase_files(&fort, |it| it == name),
        }
        if self.run(who)?.room == *room {
            self.news(who, News::Erased, name, 0);
        }
        Some(())
    }
}
