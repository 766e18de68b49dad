//! Conditions running their course as turns, rounds and longer times pass (ours).

use super::{Course, Exposure, Impossible, Scene, Timing};
use crate::{
    campaign::{Character, CharacterId, Condition, Effort},
    rules::time::{DAY, ROUND, Seconds, Timer},
};
use itertools::Itertools;

/// Damage that nothing ends falls no more often than this while time passes outside a fight.
const MOST_TURNS: u32 = 100;

impl Character {
    /// Whether anything of theirs goes by the clock.
    pub fn is_timed(&self) -> bool {
        let runs = |it: &Condition| it.timer.is_some() || !it.row.damage.is_empty();
        let has_some = !self.addictions.is_empty() || self.status.conditions.iter().any(runs);
        has_some && !self.body.dead
    }

    /// Whether damage falls on them with each turn.
    pub fn is_being_harmed(&self) -> bool {
        self.status
            .conditions
            .iter()
            .any(|it| !it.row.damage.is_empty())
    }

    fn next_due(&self) -> Option<Seconds> {
        let timers = self.status.conditions.iter().filter_map(|it| it.timer);
        let saves = self.addictions.iter().map(|it| DAY - it.clean % DAY);
        timers.map(|timer| timer.seconds).chain(saves).min()
    }
}

impl Scene<'_> {
    /// What their conditions do as a turn of theirs starts.
    pub(super) fn start_turn(&mut self, who: CharacterId) {
        self.take_damage(who);
        let conditions = self.campaign[who].status.conditions.iter();
        let due = conditions.filter_map(|it| Some((it.row.each_turn.clone()?, it.overt)));
        for (row, overt) in due.collect_vec() {
            let how = Exposure {
                overt,
                timing: Timing::TurnStarts,
                ..Exposure::default()
            };
            self.afflict(who, &row, &how);
        }
    }

    fn take_damage(&mut self, who: CharacterId) {
        if !self.campaign[who].is_being_harmed() {
            return;
        }
        let conditions = self.campaign[who].status.conditions.iter_mut();
        let due = conditions.filter_map(|it| Some((it.next_damage()?, it.clone())));
        for (dice, condition) in due.collect_vec() {
            if !self.campaign[who].body.dead {
                self.harm(who, &condition, dice, false);
            }
        }
    }

    pub(super) fn end_turn(&mut self, who: CharacterId) {
        self.run_timers(who, ROUND, |timer| timer.by_turns);
    }

    pub(super) fn end_round(&mut self, who: CharacterId) {
        self.run_timers(who, ROUND, |timer| !timer.by_turns);
    }

    /// Lets time pass for one person, with all that falls due in its order.
    pub fn live(&mut self, who: CharacterId, mut seconds: Seconds) {
        let mut turns = 0..MOST_TURNS;
        while seconds > 0 && self.campaign[who].is_timed() {
            let is_a_turn = self.campaign[who].is_being_harmed() && turns.next().is_some();
            if is_a_turn {
                self.take_damage(who);
            }
            let due = self.campaign[who].next_due().into_iter();
            let step = due
                .chain(is_a_turn.then_some(ROUND))
                .fold(seconds, Seconds::min);
            let needing = self.abstain(who, step);
            self.run_timers(who, step, |_| true);
            needing
                .into_iter()
                .for_each(|kind| self.go_without(who, kind));
            seconds -= step;
        }
    }

    fn run_timers(&mut self, who: CharacterId, seconds: Seconds, runs: impl Fn(Timer) -> bool) {
        // Writing to a character copies them.
        let mut timers = self.campaign[who].status.conditions.iter();
        if !timers.any(|it| it.timer.is_some_and(&runs)) {
            return;
        }
        let conditions = &mut self.campaign[who].status.conditions;
        let run_out = conditions.extract_if(.., |it| match &mut it.timer {
            Some(timer) if runs(*timer) => {
                timer.seconds = timer.seconds.saturating_sub(seconds);
                timer.seconds == 0
            }
            _ => false,
        });
        for condition in run_out.collect_vec() {
            self.run_out(who, &condition);
        }
    }

    fn run_out(&mut self, who: CharacterId, condition: &Condition) {
        self.record(who, condition.overt, Course::Ended(condition.label.clone()));
        self.come_down(who, &condition.row);
        if let Some(next) = &condition.row.then {
            let how = Exposure {
                overt: condition.overt,
                timing: Timing::Follows,
                ..Exposure::default()
            };
            self.afflict(who, next, &how);
        }
    }

    /// Spends an action on the check that ends a condition, such as putting a fire out.
    pub fn shake_off(
        &mut self,
        who: CharacterId,
        condition: &Condition,
        effort: &Effort,
        roll: Option<i32>,
    ) -> Result<bool, Impossible> {
        let escape = condition.row.escape.as_ref();
        let escape = escape.ok_or(Impossible::NoEscape(who))?;
        self.campaign.able(who)?;
        self.campaign.affords(who, effort)?;
        let success = self.escape(who, escape, Some(effort), roll);
        self.campaign.spend_action(who, effort);
        if success {
            self.campaign.lift(who, |it| it.label == condition.label);
        }
        Ok(success)
    }
}
