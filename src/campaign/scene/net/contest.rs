//! The rolls of the Net, and what raises the alarm (Book).

use super::act::NetDice;
use crate::{
    campaign::{
        Alert, CharacterId, Run,
        scene::{Deed, Event, NetTest, Netrun, News, Scene, Side, Subject},
    },
    rules::{
        Cause, Label, Stat, Term,
        net::{FAILURES, Program},
    },
};

/// A program's strength, under its name.
pub(super) fn strength(name: &str, value: i32) -> Term {
    Term {
        label: Label::Named(name.into()),
        value,
    }
}

/// Counts a failure, and returns whether that raises the alarm.
pub(super) fn fail(failures: &mut i32) -> bool {
    *failures = (*failures + 1).min(FAILURES);
    *failures == FAILURES
}

impl Scene<'_> {
    /// For what goes on only while the run does.
    pub(super) fn run(&mut self, who: CharacterId) -> Option<&mut Run> {
        self.campaign.runs.get_mut(&who)
    }

    pub(super) fn tell(&mut self, who: CharacterId, what: Netrun) {
        self.events.push(Event::Net(who, Box::new(what)));
    }

    pub(super) fn deed(
        &mut self,
        who: CharacterId,
        deed: Deed,
        subject: impl Into<Subject>,
        amount: i32,
    ) {
        self.tell(who, Netrun::Deed(deed, subject.into(), amount));
    }

    pub(super) fn news(
        &mut self,
        who: CharacterId,
        news: News,
        subject: impl Into<Subject>,
        amount: i32,
    ) {
        self.tell(who, Netrun::News(news, subject.into(), amount));
    }

    pub(super) fn side(&mut self, terms: Vec<Term>, typed: Option<i32>) -> Side {
        Side {
            terms,
            d10: typed.unwrap_or_else(|| self.dice.d(10)),
            typed: typed.is_some(),
            secret: false,
        }
    }

    /// Returns by how much the attack beat the defence.
    pub(super) fn contest(&mut self, who: CharacterId, attack: Side, defence: Side) -> i32 {
        let margin = attack.total() - defence.total();
        self.tell(who, Netrun::Contest(attack, defence));
        margin
    }

    pub(super) fn net_test(
        &mut self,
        who: CharacterId,
        test: NetTest,
        number: i32,
        typed: Option<i32>,
    ) -> bool {
        let d10 = typed.unwrap_or_else(|| self.dice.d(10));
        self.tell(who, Netrun::Test { test, d10, number });
        if test == NetTest::AtLeast {
            d10 >= number
        } else {
            d10 <= number
        }
    }

    /// A program's dice.
    pub(super) fn amount(&mut self, who: CharacterId, program: &Program, typed: &NetDice) -> i32 {
        let Some(dice) = typed.damage.as_ref().or(program.dice.as_ref()) else {
            return 0;
        };
        let throw = dice.roll(self.dice);
        let total = throw.total;
        self.tell(who, Netrun::Dice(dice.clone(), throw));
        total
    }

    /// Initiative is rolled once, here. A tie goes to the runner.
    pub fn raise_alarm(&mut self, who: CharacterId) {
        let Some(run) = self
            .campaign
            .runs
            .get(&who)
            .filter(|run| run.alarm.is_none())
        else {
            return;
        };
        let (turn, int) = (run.turn, 3 * run.cpus());
        let (runner, settings) = (&self.campaign[who], &self.campaign.settings);
        let deck = runner.deck().unwrap_or_default();
        let more = [
            Cause::DeckSpeed.term(deck.speed),
            Cause::NoPlugs.term(deck.reflexes),
        ];
        let mut terms = vec![runner.stat(Stat::Ref, settings).into()];
        terms.extend(more.into_iter().filter(|it| it.value != 0));
        let own = self.side(terms, None);
        let system = Side {
            secret: true,
            ..self.side(vec![Cause::System.term(int)], None)
        };
        let system_first = system.total() > own.total();
        self.news(
            who,
            if system_first {
                News::AlarmFirst
            } else {
                News::AlarmSecond
            },
            Subject::Nothing,
            0,
        );
        self.contest(who, own, system);
        if let Some(run) = self.run(who) {
            run.alarm = Some(Alert { turn, system_first });
        }
    }

    /// Ends a run against the runner's will, if they are on one.
    pub fn dump(&mut self, who: CharacterId) {
        if self.campaign.runs.remove(&who).is_some() {
            self.news(who, News::Dumped, Subject::Nothing, 0);
        }
    }
}
