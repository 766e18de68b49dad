//! Doors, cameras, turrets and vehicles in a runner's hands (ours).

use super::{
    act::{NetDice, Order},
    contest::fail,
};
use crate::{
    campaign::{
        Campaign, CharacterId, Controlled, Effort, Situation,
        scene::{Deed, Impossible, NetTest, News, Ram, Scene, Subject, TestKind},
    },
    rules::{
        Stat,
        effect::Inflicted,
        net::SPEAKER,
        object::{Door, Kind},
        skill::AWARENESS,
    },
};
use itertools::Itertools;

impl Campaign {
    /// Takes an object or a vehicle from whichever runner has it.
    pub fn release_thing(&mut self, thing: CharacterId) {
        self.release_remote(|it| it.thing == Some(thing.into()));
    }

    /// Takes remotes from whichever runner has them.
    fn release_remote(&mut self, is_meant: impl Fn(&Controlled) -> bool) {
        let holders = self
            .runs
            .iter()
            .filter(|(_, run)| run.held.iter().any(&is_meant));
        for who in holders.map(|(&who, _)| who).collect_vec() {
            self.runs
                .get_mut(&who)
                .into_iter()
                .for_each(|run| run.held.retain(|it| !is_meant(it)));
        }
    }
}

impl Scene<'_> {
    pub(super) fn locate(&mut self, who: CharacterId) -> bool {
        let found = self.campaign.locatable(who).collect_vec();
        found.iter().for_each(|&id| self.campaign.reveal(id));
        if let Some(run) = self.run(who) {
            run.located = found.iter().map(|&id| id.into()).collect();
        }
        self.deed(who, Deed::Located, Subject::Nothing, found.len() as i32);
        true
    }

    /// Gives whether it worked and whether the system noticed. A remote obeys its latest winner.
    pub(super) fn take_over(
        &mut self,
        who: CharacterId,
        name: &String,
        (strength, order): (i32, Option<Order>),
        typed: &NetDice,
    ) -> Option<(bool, bool)> {
        let remotes = self.campaign.remotes(self.campaign.runs.get(&who)?);
        let remote = remotes.into_iter().find(|it| it.name == *name)?;
        let number = self.lucky(who, strength, typed);
        if !self.net_test(who, NetTest::AtMost, number, typed.roll) {
            self.deed(who, Deed::Failed, name, 0);
            let guarded = self
                .run(who)?
                .fort
                .remotes
                .iter_mut()
                .find(|it| it.name == *name);
            return Some((false, guarded.is_some_and(|it| fail(&mut it.failures))));
        }
        self.campaign.release_remote(|it| it.name == *name);
        self.campaign
            .thing_of(&remote)
            .into_iter()
            .for_each(|id| self.campaign.reveal(id));
        self.run(who)?.held.push(remote);
        self.deed(who, Deed::Controls, name, 0);
        // An order that turns out to be impossible is still theirs to give.
        if let Some(order) = order {
            self.order(who, name, order).ok();
        }
        Some((true, false))
    }

    pub(super) fn order(
        &mut self,
        who: CharacterId,
        name: &String,
        order: Order,
    ) -> Result<(), Impossible> {
        let Some(remote) = self.campaign.run_of(who)?.holds(name).cloned() else {
            return Ok(());
        };
        let thing = self.campaign.thing_of(&remote);
        let free = Effort::new(Vec::new(), None, true);
        match (order, remote.kind, thing) {
            (Order::Door(state), ..) => {
                thing
                    .into_iter()
                    .for_each(|door| self.campaign.set_door(door, state));
                let news = match state {
                    Door::Open => News::DoorOpen,
                    Door::Shut => News::DoorShut,
                    Door::Locked => News::DoorLocked,
                };
                self.news(who, news, name, 0);
            }
            (Order::At(Some(target)), Kind::Camera, _) => self.watch(who, target),
            (Order::At(Some(target)), Kind::Speaker, _) => self.distract(who, target),
            (Order::At(Some(target)), Kind::Vehicle, Some(vehicle)) => {
                self.ram(
                    who,
                    vehicle,
                    &Ram {
                        effort: free,
                        ..Ram::new(target)
                    },
                )?;
            }
            (Order::Steer(steer), _, Some(vehicle)) => {
                self.steer(who, vehicle, steer, &free, None)?;
            }
            (Order::At(Some(target)), _, Some(gun)) if self.campaign[gun].takes_turns() => {
                self.usual_attack(gun, target)?
            }
            (Order::At(Some(target)), Kind::Drone, Some(_)) => self.watch(who, target),
            _ => self.news(who, News::Told, name, 0),
        }
        let in_fight = self.campaign.fight_of(who).is_some();
        if let Some(held) = self
            .run(who)
            .and_then(|run| run.held.iter_mut().find(|it| it.name == *name))
        {
            (held.ordered, held.busy) = (true, in_fight);
        }
        Ok(())
    }

    fn watch(&mut self, who: CharacterId, target: CharacterId) {
        self.campaign.reveal(target);
        if target != who {
            self.campaign.lift(target, |it| it.is(Inflicted::Watched));
            self.inflict(target, Inflicted::Watched, Some(who));
        }
        self.news(who, News::Watched, &self.campaign[target].name.clone(), 0);
    }

    fn distract(&mut self, who: CharacterId, target: CharacterId) {
        self.campaign.reveal(target);
        let check = self.check(&Situation::check(target, Stat::Int, AWARENESS), None);
        let difficulty = self.campaign.settings.shifted(SPEAKER);
        if !self.test(TestKind::Resist, target, check, difficulty, None) {
            self.inflict(target, Inflicted::Distracted, None);
            self.news(
                who,
                News::Distracted,
                &self.campaign[target].name.clone(),
                0,
            );
        }
    }
}
