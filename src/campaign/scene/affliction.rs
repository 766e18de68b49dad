//! A drug, a hazard or a ruling taking hold of someone (ours).

use super::{Course, Event, Exposure, Scene, Strike, TestKind, Timing, TypedHits};
use crate::{
    campaign::{CharacterId, Condition, Effort, Limit, Owed, Situation},
    dice::Formula,
    rules::{
        Blow, Edge, Label, Location, Penetration, SaveKind, Stat, check,
        condition::{ConditionRow, Escape, Harming},
        effect::{Effect, Resistance, RollKind},
        host::{Host, Site},
        modifier::MAX_MODIFIER,
        time::{ROUND, Span, Timer, Unit},
    },
};
use itertools::Itertools;

impl Scene<'_> {
    pub fn afflict(&mut self, who: CharacterId, row: &ConditionRow, how: &Exposure) {
        let Some(off) = self.takes_hold(who, row, how) else {
            return;
        };
        let halved = row
            .save
            .is_some_and(|kind| self.resist(who, kind, Stat::Body, how.save, how.overt));
        if let Some(instead) = row.halved.as_ref().filter(|_| halved) {
            return self.afflict(who, instead, &how.passed_on());
        }
        if let Some(penalty) = row.stun.filter(|_| !self.campaign[who].status.stunned) {
            let running = self.campaign[who].status.named();
            let earlier = running.filter(|&(name, _)| name == row.name).count() as i32;
            let owed = Owed {
                penalty: (penalty + earlier * row.stun_for_each).min(MAX_MODIFIER),
                forced: true,
                ..SaveKind::Stun.into()
            };
            self.call_for(who, owed);
        }
        if !row.is_momentary() {
            let condition = self.condition(who, row, halved, how);
            self.begin(who, Condition { off, ..condition }, halved, how);
        }
        let drawn = (!row.one_of.is_empty()).then(|| self.pick(&row.one_of));
        for part in drawn.into_iter().chain(&row.with) {
            self.afflict(who, part, &how.passed_on());
        }
    }

    pub(super) fn pick<'r, T>(&mut self, among: &'r [T]) -> &'r T {
        &among[self.dice.roll(among.len() as u32) as usize - 1]
    }

    /// If it does, the hosts that it switches off.
    fn takes_hold(
        &mut self,
        who: CharacterId,
        row: &ConditionRow,
        how: &Exposure,
    ) -> Option<Vec<Site>> {
        let character = &self.campaign[who];
        let present = |host: Host| host.sites().filter(|&site| character.has_host(site));
        let mut off = row.switches_off.into_iter().flat_map(present).collect_vec();
        if character.body.dead
            || character.is_thing()
            || who.is_stand_in()
            || row.needs_cyberware && !character.has_cyberware()
            || row.needs.is_some_and(|host| present(host).next().is_none())
            || row.switches_off.is_some() && off.is_empty()
            || row.chance.is_some_and(|chance| self.dice.d(10) > chance)
        {
            return None;
        }
        if row.switches_off == Some(Host::Limb) {
            off = vec![*self.pick(&off)];
        }
        let character = &self.campaign[who];
        let spared = row.tag.and_then(|tag| {
            let shielded = || off.iter().find_map(|&site| character.shielding(site, tag));
            character.ignores(tag).or_else(shielded)
        });
        if let Some(by) = spared.map(str::to_owned) {
            let from = row.name.clone();
            self.record(who, how.overt, Course::Spared { from, by });
            return None;
        }
        let avoid = row.avoid.as_ref();
        let avoids = avoid.is_some_and(|check| self.escape(who, check, None, None));
        (!avoids).then_some(off)
    }

    /// A check against a condition. Without an effort it is a reaction.
    pub(super) fn escape(
        &mut self,
        who: CharacterId,
        escape: &Escape,
        effort: Option<&Effort>,
        roll: Option<i32>,
    ) -> bool {
        let situation = Situation {
            skill: escape.skill.as_deref(),
            effort,
            ..Situation::new(who, RollKind::Check, escape.stat)
        };
        let check = self.check(&situation, roll);
        let difficulty = self.campaign.settings.shifted(escape.difficulty);
        self.test(TestKind::Resist, who, check, difficulty, None)
    }

    /// A plain d10 at or under a stat, in either damage model.
    pub(super) fn resist(
        &mut self,
        who: CharacterId,
        kind: Resistance,
        stat: Stat,
        typed: Option<i32>,
        overt: bool,
    ) -> bool {
        let situation = Situation::new(who, RollKind::Resist(kind), stat);
        let terms = self.campaign.terms(&situation, self.tables);
        self.campaign.rolled(who, &terms);
        let scale = self.campaign.settings.stat_scale;
        let number = scale.for_tables(terms[0].value) + check::sum(&terms[1..]);
        let d10 = typed.unwrap_or_else(|| self.dice.d(10));
        let course = Course::Saved {
            kind,
            terms,
            number,
            d10,
        };
        self.record(who, overt, course);
        d10 <= number
    }

    pub(super) fn record(&mut self, who: CharacterId, overt: bool, course: Course) {
        self.events.push(Event::Condition { who, overt, course });
    }

    /// The row with its dice rolled.
    fn condition(
        &mut self,
        who: CharacterId,
        row: &ConditionRow,
        halved: bool,
        how: &Exposure,
    ) -> Condition {
        let mut lasting = row.lasting();
        if row.tolerance && self.campaign[who].addiction(&row.name).is_some() {
            lasting.effects.clear();
        }
        let scale = self.campaign.settings.stat_scale.factor();
        for effect in &mut lasting.effects {
            let dice = effect.dice.take();
            let times = dice.map_or(1, |dice| dice.roll(self.dice).total);
            let rolled = Effect {
                add: effect.add * times / if halved { 2 } else { 1 },
                ..effect.clone()
            };
            let is_scaled = effect.on.is_on_stat_scale() && !how.to_scale;
            *effect = rolled.scaled(if is_scaled { scale } else { 1 });
        }
        let is_acid = row.is_local();
        for dice in lasting.damage.iter_mut().filter(|_| is_acid) {
            *dice = Formula::fixed(dice.roll(self.dice).total);
        }
        Condition {
            timer: row.lasts.as_ref().map(|span| self.timer(who, span, how)),
            overt: how.overt,
            location: is_acid.then(|| how.location.unwrap_or_else(|| Location::roll(self.dice))),
            ..Condition::of(Label::Named(row.name.as_str().into()), lasting)
        }
    }

    /// Turns and rounds count from the one after the present.
    fn timer(&mut self, who: CharacterId, span: &Span, how: &Exposure) -> Timer {
        let count = how.duration;
        let count = count.unwrap_or_else(|| span.count().roll(self.dice).total);
        let is_under_way = match (span.unit(), how.timing) {
            (Unit::Turns | Unit::Rounds, Timing::TurnStarts) => true,
            (Unit::Turns, Timing::Now) => self.campaign.is_up(who),
            (Unit::Rounds, Timing::Now) => self.campaign.fight_of(who).is_some(),
            _ => false,
        };
        Timer {
            seconds: (count.unsigned_abs() + u32::from(is_under_way)) * span.unit().seconds(),
            by_turns: span.unit() == Unit::Turns,
        }
    }

    /// Damage falls at once, which is the first of its turns.
    fn begin(&mut self, who: CharacterId, mut new: Condition, halved: bool, how: &Exposure) {
        let mut is_over = new.timer.is_some_and(|timer| timer.seconds == 0);
        if let Some(dice) = new.next_damage() {
            if !how.has_hit {
                self.harm(who, &new, dice, halved);
            }
            if let Some(timer) = new.timer.as_mut().filter(|timer| timer.by_turns) {
                timer.seconds = timer.seconds.saturating_sub(ROUND);
                let present = ROUND * u32::from(self.campaign.is_up(who));
                is_over = timer.seconds <= present && new.row.effects.is_empty();
            }
        }
        let character = &mut self.campaign[who];
        if is_over || character.body.dead {
            return;
        }
        let has_room = Limit::Effects.allows(character.status.named().count() + 1);
        let conditions = &mut character.status.conditions;
        let is_same = |old: &&mut Condition| old.label == new.label && !new.row.separate;
        let began = match conditions.iter_mut().find(is_same) {
            Some(old) => {
                old.repeat(new);
                old.clone()
            }
            None if has_room.is_ok() => {
                conditions.push(new.clone());
                new
            }
            None => return,
        };
        self.record(who, how.overt, Course::Began(began.into()));
        if self.campaign[who].is_out() {
            self.go_down(who);
        }
    }

    /// One turn's damage of a condition.
    pub(super) fn harm(&mut self, who: CharacterId, from: &Condition, dice: Formula, halved: bool) {
        self.record(who, from.overt, Course::Harms(from.label.clone()));
        let strike = Strike {
            location: Some(from.location.unwrap_or(Location::Torso)),
            blast: true,
            flank: true,
            past_armor: from.row.harming != Harming::Fire,
            halved,
            shelters: Some(Default::default()),
            penetration: Penetration {
                edge: (from.row.harming == Harming::Fire).then_some(Edge::Fire),
                ..Penetration::default()
            },
            ..Strike::new(who, dice)
        };
        let (Some(location), Some(acid)) = (from.location, strike.damage.as_fixed()) else {
            return self.strike(&strike, 1, &mut TypedHits::default());
        };
        let settings = self.campaign.settings;
        let character = &mut self.campaign[who];
        let (armor, scale) = (&mut character.body.armor, settings.armor_scale);
        let left = armor.corrode(location, acid.max(0), scale);
        let (sp, btm) = (armor.sp(location, scale, None), character.btm(&settings));
        if left < acid {
            self.record(who, from.overt, Course::Corroded(location, sp));
        }
        if left > 0 {
            let blow = Blow {
                blast: true,
                ..Blow::bullet(left, location)
            };
            self.injure(who, blow, btm);
        }
    }
}
