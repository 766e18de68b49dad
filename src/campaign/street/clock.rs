//! Time passing for everyone, from seconds to years (ours).

use super::{Calendar, Denial, Passage};
use crate::{
    campaign::{Campaign, ChannelId, Character, CharacterId, Status, scene::Scene},
    rules::{
        condition::HabitKind,
        street::Day,
        time::{DAY, MINUTE, ROUND, Seconds},
    },
};
use std::collections::BTreeMap;

/// Of a long time, only the first events are kept. The sheets say how it all came out.
const MOST_EVENTS: usize = 60;
const MOST_SAVES: usize = 200_000;

impl Character {
    /// Whether this much time could kill them, wounds aside.
    pub fn is_threatened_within(&self, seconds: Seconds) -> bool {
        let mut habits = self.addictions.iter();
        let withdraws =
            habits.any(|it| it.kind == HabitKind::Physical && it.clean % DAY + seconds >= DAY);
        !self.body.dead && (withdraws || self.is_being_harmed())
    }
}

impl Campaign {
    /// Each addict rolls for each day, so with very many of them time passes in several commands.
    pub fn most_days_at_once(&self) -> u32 {
        let living = self.characters.values().filter(|it| !it.body.dead);
        let habits: usize = living.map(|it| it.addictions.len()).sum();
        (MOST_SAVES / habits.max(1)) as u32
    }
}

impl Scene<'_> {
    /// Returns what whole days did for whom. Nobody who is hidden is revealed by it.
    pub fn pass_time(&mut self, seconds: Seconds) -> Result<Vec<(CharacterId, Passage)>, Denial> {
        let calendar = self.campaign.calendar;
        if calendar.today + (calendar.time + seconds) / DAY > Calendar::LAST_DAY {
            return Err(Denial::EndOfCalendar);
        }
        let hidden = self.campaign.ids_where(|character| character.hidden);
        let mut passages = BTreeMap::<_, Passage>::new();
        let mut left = seconds;
        while left > 0 {
            // What falls due in a day comes before that day's healing and bills.
            let timed = self.campaign.ids_where(Character::is_timed);
            let time = self.campaign.calendar.time;
            let stretch = if timed.is_empty() {
                left
            } else {
                left.min(DAY - time)
            };
            for who in timed {
                self.live(who, stretch);
                self.events.truncate(MOST_EVENTS);
            }
            let days: Day = (time + stretch) / DAY;
            self.campaign.calendar.time = (time + stretch) % DAY;
            if let Ok(days @ 1..) = days.try_into() {
                for (who, passage) in self.campaign.advance(days, self.tables)? {
                    let sum = passages.entry(who).or_default();
                    *sum = std::mem::take(sum).and(passage);
                }
            }
            left -= stretch;
        }
        self.pass_minutes(seconds / MINUTE);
        if seconds >= DAY {
            self.campaign.runs = Default::default();
        }
        hidden
            .into_iter()
            .for_each(|who| self.campaign[who].hidden = true);
        Ok(passages.into_iter().collect())
    }

    /// The dead get harder to revive, and the stunned come round unless they are dying.
    fn pass_minutes(&mut self, minutes: u32) {
        let settings = self.campaign.settings;
        let minutes = minutes.min(Status::LONG_DEAD.unsigned_abs()).cast_signed();
        for who in self.campaign.ids_where(|it| minutes > 0 && it.is_out()) {
            let character = &mut self.campaign[who];
            if character.body.dead {
                let dead = &mut character.status.minutes_dead;
                *dead = (*dead + minutes).min(Status::LONG_DEAD);
            } else if !character.is_in_danger(&settings) {
                character.wake();
            }
        }
    }

    /// A fight counts its own rounds, and moves the clock only as it ends; otherwise each round
    /// would block undo in every other fight. Only a GM begins a new day.
    pub fn end_fight(&mut self, channel: &ChannelId) {
        let rounds = self
            .campaign
            .fights
            .get(channel)
            .map_or(0, |it| it.round - 1);
        let seconds = rounds.max(0).unsigned_abs().saturating_mul(ROUND);
        let seconds = seconds.min((DAY - ROUND).saturating_sub(self.campaign.calendar.time));
        for who in self.campaign.ids_where(|it| it.is_timed() && !it.hidden) {
            if self.campaign.fight_of(who).is_none() {
                self.live(who, seconds);
            }
        }
        self.campaign.calendar.time += seconds;
        self.campaign.end_fight(channel);
    }
}
