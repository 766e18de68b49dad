//! Initiative, turns and the chores at the start of each (Book).

use super::{Event, Impossible, Note, Scene, TypedHits};
use crate::{
    campaign::{
        Campaign, ChannelId, CharacterId, Combatant, Fight, Haste, Limit, Progress, Seat, Situation,
    },
    rules::{
        SaveKind, Stat, check,
        condition::State,
        effect::{RollKind, Until},
        modifier::MAX_MODIFIER,
    },
};
use std::cmp::Reverse;

impl Campaign {
    /// Highest first; ties go to the higher REF, then the name, a squad's first (ours).
    fn sort(&self, fight: &mut Fight) {
        fight.order.sort_by(|a, b| {
            let rank = |c: &Combatant| Reverse((c.initiative(), c.reflexes));
            let name = |c: &Combatant| {
                let character = &self[c.id];
                let squad = character
                    .squad
                    .iter()
                    .flat_map(|squad| squad.chars().chain(['\0']));
                squad
                    .chain(character.name.chars())
                    .flat_map(char::to_lowercase)
            };
            rank(a).cmp(&rank(b)).then_with(|| name(a).cmp(name(b)))
        });
    }

    /// Clears what lasts one round.
    fn end_round_for(&mut self, id: CharacterId) {
        let status = &self[id].status;
        if status.actions != 0 || status.stance.is_some() {
            let status = &mut self[id].status;
            (status.actions, status.stance, status.follow_up) = (0, None, None);
        }
    }

    /// Takes someone out of a fight, with all that only matters in one.
    pub fn leave_fight(&mut self, channel: &ChannelId, id: CharacterId) {
        if let Some(fight) = self.fights.get_mut(channel) {
            fight.remove(id);
            fight.left.insert(id);
        }
        self.end_round_for(id);
        self.expire(id, Until::FightEnds);
        if self[id].is_thing() {
            self.occupants(id)
                .into_iter()
                .for_each(|who| self.unseat(who));
            self.uncover(id);
        }
        self.positions.remove(&id);
        self.rest_runner(id);
        let character = &mut self[id];
        character.leave_cover();
        (character.seat, character.status.aim) = (None, 0);
        if let Some(ride) = character.ride_mut() {
            (
                ride.speed,
                ride.height,
                ride.backwards,
                ride.steered,
                ride.to_follow,
            ) = (0, 0, false, false, None);
        }
        for carried in &mut character.weapons {
            (carried.jam, carried.dropped, carried.reloads) = (None, false, 0);
        }
    }

    pub fn end_fight(&mut self, channel: &ChannelId) {
        for id in self.fights.remove(channel).iter().flat_map(Fight::members) {
            self.leave_fight(channel, id);
        }
    }
}

impl Scene<'_> {
    /// Adds characters to a channel's fight, and starts it if there is none. `die` is a typed d10.
    pub fn join_fight(
        &mut self,
        channel: &ChannelId,
        ids: &[CharacterId],
        die: Option<i32>,
    ) -> Result<(), Impossible> {
        let running = self.campaign.fights.get(channel).cloned();
        let mut fight = running.unwrap_or_else(Fight::opening);
        let present: Vec<_> = fight.ids().collect();
        let vehicles: Vec<_> = ids
            .iter()
            .filter_map(|&id| Some(self.campaign[id].seat?.vehicle))
            .collect();
        for &id in ids.iter().chain(&vehicles) {
            if !self.campaign[id].is_thing() {
                self.campaign.alive(id)?;
            }
            if fight.has(id) {
                continue;
            } else if self.campaign.fight_of(id).is_some() {
                return Err(Impossible::InAnotherFight(id));
            }
            let character = &mut self.campaign[id];
            (
                character.hidden,
                character.spawned,
                character.status.actions,
            ) = (false, false, 0);
            fight.things.extend(character.is_thing().then_some(id));
            if character.takes_turns() {
                fight.order.push(self.roll_initiative(id, die));
            }
        }
        Limit::Things
            .allows(fight.things.len())
            .map_err(Impossible::Limit)?;
        Limit::Combatants
            .allows(fight.order.len())
            .map_err(Impossible::Limit)?;
        self.campaign.close_ranks(&mut fight, &present);
        self.campaign.close_ranks(&mut fight, ids);
        self.reorder(channel, fight);
        Limit::Fights
            .allows(self.campaign.fights.len())
            .map_err(Impossible::Limit)
    }

    /// Changes this round's initiative for someone whose turn is still to come, and returns
    /// true. For anyone else the haste is kept for their next roll.
    pub fn hurry(
        &mut self,
        who: CharacterId,
        haste: Haste,
        die: Option<i32>,
        next_round: bool,
    ) -> bool {
        let in_time = |c: &Combatant| {
            !next_round && c.progress != Progress::Done && self.campaign[who].status.actions == 0
        };
        let fight = self
            .campaign
            .fight_of(who)
            .filter(|(_, fight)| fight.get(who).is_some_and(in_time));
        let Some((channel, mut fight)) =
            fight.map(|(channel, fight)| (channel.clone(), fight.clone()))
        else {
            let declared = &mut self.campaign[who].status.next_initiative;
            *declared = declared.and(haste);
            return false;
        };
        if let Some(combatant) = fight.get_mut(who) {
            combatant.die = die.unwrap_or(combatant.die);
            combatant.haste = combatant.haste.and(haste);
        }
        self.campaign.follow(&mut fight, who);
        self.reorder(&channel, fight);
        true
    }

    /// Makes these NPCs a squad, or with no name takes them out of theirs. In a fight it takes
    /// the turn that is under way if that is one of theirs, and else that of the oldest.
    pub fn form_squad(&mut self, ids: &[CharacterId], name: Option<&str>) {
        let earlier = self
            .campaign
            .ids_where(|c| name.is_some() && c.squad.as_deref() == name);
        for &id in ids {
            self.campaign[id].squad = name.map(str::to_owned);
        }
        let fights = self.campaign.fights.clone();
        for (channel, fight) in fights
            .iter()
            .filter(|(_, fight)| fight.ids().any(|id| ids.contains(&id)))
        {
            let mut fight = fight.clone();
            let current = fight.current;
            for leaders in [current.as_slice(), &earlier, ids] {
                self.campaign.close_ranks(&mut fight, leaders);
            }
            self.reorder(channel, fight);
        }
    }

    /// Stores a fight whose order has changed. Until someone has acted, whoever is now first is up.
    pub fn reorder(&mut self, channel: &ChannelId, mut fight: Fight) {
        self.campaign.sort(&mut fight);
        let untouched =
            |c: &Combatant| c.progress != Progress::Done && self.campaign[c.id].status.actions == 0;
        if fight.order.iter().all(untouched) {
            fight.current = None;
        }
        self.resume(channel, fight);
    }

    /// Ends the present turn, or puts it off to the end of the round, and begins the next.
    pub fn next_turn(&mut self, channel: &ChannelId, wait: bool) {
        let Some(mut fight) = self.campaign.fights.get(channel).cloned() else {
            return;
        };
        if let Some(combatant) = fight.current.take().and_then(|id| fight.get_mut(id)) {
            let waits = wait && combatant.progress != Progress::Waiting;
            combatant.progress = if waits {
                Progress::Waiting
            } else {
                Progress::Done
            };
            let id = combatant.id;
            self.campaign.follow(&mut fight, id);
            if !waits {
                self.end_turns(&fight, id);
            }
        }
        self.resume(channel, fight);
    }

    /// Of someone, and the rest of their squad.
    fn end_turns(&mut self, fight: &Fight, who: CharacterId) {
        for member in self.campaign.squad_of(fight, who) {
            self.follow_or_fall_back(member);
            self.finish_net_turns(member);
            self.end_turn(member);
        }
    }

    /// Finds someone to be up, passing over those who cannot act. If nobody can, it stops after
    /// one new round, so that each press is one round of saves.
    fn resume(&mut self, channel: &ChannelId, mut fight: Fight) {
        let mut began_round = false;
        while fight.current.is_none() {
            let Some(&Combatant { id, progress, .. }) = fight.next_up() else {
                if began_round || fight.order.is_empty() {
                    break;
                }
                began_round = true;
                self.new_round(&mut fight);
                continue;
            };
            let squad = self.campaign.squad_of(&fight, id);
            if progress == Progress::Ahead {
                fight.zones.retain(|zone| !squad.contains(&zone.shooter));
                self.campaign.lift_from_all(|it| {
                    it.other == Some(id) && it.row.until.contains(&Until::OthersTurn)
                });
                squad.iter().for_each(|&member| self.chores(member));
            }
            fight.current = squad.into_iter().find(|&member| {
                let character = &self.campaign[member];
                let stepped_in = progress == Progress::Waiting && character.status.actions > 0;
                let is_idle = character.is_out()
                    || self.campaign.controller(member).is_some()
                    || character.status.is(State::Dazed);
                !(stepped_in || is_idle && character.status.owed.is_empty())
            });
            if fight.current.is_none() {
                self.end_turns(&fight, id);
            }
            let progress = match progress {
                _ if fight.current.is_none() => Progress::Done,
                Progress::Waiting => Progress::Waiting,
                _ => Progress::Begun,
            };
            if let Some(combatant) = fight.get_mut(id) {
                combatant.progress = progress;
            }
            self.campaign.follow(&mut fight, id);
        }
        self.campaign.fights.insert(channel.clone(), fight);
    }

    fn new_round(&mut self, fight: &mut Fight) {
        self.move_vehicles(fight);
        fight.ids().for_each(|id| self.end_round(id));
        fight.clouds.retain(|cloud| cloud.last_round > fight.round);
        fight.round = fight.round.saturating_add(1);
        fight.left.clear();
        self.events.push(Event::Round(fight.round));
        for combatant in &mut fight.order {
            self.campaign.end_round_for(combatant.id);
            *combatant = self.roll_initiative(combatant.id, None);
        }
        let everyone: Vec<_> = fight.ids().collect();
        self.campaign.close_ranks(fight, &everyone);
        self.campaign.sort(fight);
    }

    /// The die does not explode (ours).
    fn roll_initiative(&mut self, id: CharacterId, die: Option<i32>) -> Combatant {
        let haste = self.campaign[id].status.next_initiative;
        if haste != Haste::default() {
            self.campaign[id].status.next_initiative = Haste::default();
        }
        let situation = Situation::new(id, RollKind::Initiative, Stat::Ref);
        let terms = self.campaign.terms(&situation, self.tables);
        self.campaign.rolled(id, &terms);
        let most = 2 * MAX_MODIFIER;
        Combatant {
            id,
            die: die.unwrap_or_else(|| self.dice.d(10)),
            reflexes: terms[0].value.min(most),
            edge: check::sum(&terms[1..]).clamp(-most, most),
            haste,
            progress: Progress::Ahead,
        }
    }

    fn chores(&mut self, who: CharacterId) {
        let settings = self.campaign.settings;
        if let Some(seat) = self.campaign[who].seat.filter(|seat| seat.leans_out) {
            self.campaign[who].seat = Some(Seat {
                leans_out: false,
                ..seat
            });
        }

        if self.campaign[who].is_dying(&settings) {
            self.recurring_save(who, SaveKind::Death);
        }
        if self.campaign[who].status.stunned {
            match self.campaign.save(who, SaveKind::Stun.into(), self.tables) {
                Some(_) => self.recurring_save(who, SaveKind::Stun),
                None => self.come_round(who),
            }
        }
        self.start_turn(who);
        if self.campaign[who].body.dead {
            return;
        }
        if self.campaign[who].status.grapple.is_some() {
            // Holding no shield is the only way for this to fail, and then there is nothing to do.
            self.keep_shield(who, None, None).ok();
            self.choke(who, &mut TypedHits::default());
        }
        let weapons = &self.campaign[who].weapons;
        if weapons.iter().any(|carried| carried.jam.is_some()) {
            for carried in &mut self.campaign[who].weapons {
                if carried.jam.take_if(|turns| *turns == 0).is_some() {
                    self.events.push(Event::Note(who, Note::Unjammed));
                }
                carried.jam = carried.jam.map(|turns| turns - 1);
            }
        }
    }

    /// A save that is still owed from an earlier turn is asked for again, not twice.
    fn recurring_save(&mut self, who: CharacterId, kind: SaveKind) {
        self.campaign[who]
            .status
            .owed
            .retain(|owed| *owed != kind.into());
        self.call_for(who, kind.into());
    }
}
