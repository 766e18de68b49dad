//! Steps, runs, posture and cover (ours, with the book's run).

use super::{Event, Hindrance, Impossible, Lockout, Note, Scene};
use crate::{
    campaign::{Campaign, CharacterId, Effort, Position},
    rules::{
        Location, Stat,
        effect::Inflicted,
        movement::{self, CRAWL, LINE, Pace, Posture, REACH, RUN},
        object::{DRONE_STEP, Kind},
    },
};

impl Campaign {
    fn stride(&self, who: CharacterId) -> i32 {
        self[who].table_stat(Stat::Ma, &self.settings)
    }

    fn has_a_leg_out(&self, who: CharacterId) -> bool {
        let legs = [Location::RightLeg, Location::LeftLeg];
        legs.iter().any(|&leg| !self[who].works(leg))
    }

    /// Fails for someone who cannot move at all.
    pub fn pace(&self, who: CharacterId) -> Result<(Position, Pace), Impossible> {
        self.conscious(who)?;
        if let Some((holder, _)) = self.holder_of(who) {
            return Err(Impossible::Held { who, holder });
        }
        if self.runs.contains(&who) {
            return Err(Impossible::Net(who, Lockout::JackedIn));
        } else if self[who].seat.is_some() {
            return Err(Impossible::Hindered(who, Hindrance::Aboard));
        } else if self[who].is_thing() && !self[who].is(Kind::Drone) {
            return Err(Impossible::Hindered(who, Hindrance::Fixed));
        }
        let position = self.position(who).ok_or(Impossible::NotPlaced(who))?;
        let (character, stride) = (&self[who], self.stride(who));
        let (step, run) = if character.is_thing() {
            (DRONE_STEP, DRONE_STEP)
        } else if character.status.has(Inflicted::Prone) || self.has_a_leg_out(who) {
            (CRAWL, CRAWL)
        } else if character.status.shield().is_some() {
            (stride, stride)
        } else {
            (
                if position.ran { RUN * stride } else { stride },
                RUN * stride,
            )
        };
        let [step, run] = [step, run].map(|metres| (metres - position.moved).max(0));
        Ok((position, Pace { step, run }))
    }

    /// Where a step towards someone ends, or a run.
    pub fn towards(
        &self,
        who: CharacterId,
        them: CharacterId,
        run: bool,
    ) -> Result<i32, Impossible> {
        let (position, pace) = self.pace(who)?;
        let place = self.distance(who, them).and(self.place_of(them));
        let place = place.ok_or(Impossible::NotPlaced(them))?;
        Ok(movement::towards(
            position.at,
            place,
            if run { pace.run } else { pace.step },
        ))
    }

    /// Where `who` has to step to get at `target`, unless they are near enough already.
    pub fn approach(
        &self,
        who: CharacterId,
        target: CharacterId,
    ) -> Result<Option<i32>, Impossible> {
        let Some(distance) = self.distance(who, target).filter(|&metres| metres > REACH) else {
            return Ok(None);
        };
        let step = match self.pace(who) {
            Ok((_, pace)) if self.may_move(who) => pace.step,
            _ => 0,
        };
        if distance - step > REACH {
            return Err(Impossible::OutOfReach {
                who,
                target,
                distance,
                step,
            });
        }
        self.towards(who, target, false).map(Some)
    }

    /// It is their turn, or they have put it off.
    pub fn may_move(&self, who: CharacterId) -> bool {
        self.is_up(who)
            || self
                .fight_of(who)
                .is_some_and(|(_, fight)| fight.is_waiting(who))
    }
}

impl Scene<'_> {
    /// A step, or a run if it is further. Whoever crosses a zone of fire has to save.
    pub fn move_to(&mut self, who: CharacterId, to: i32) -> Result<(), Impossible> {
        let from = self.campaign.pace(who)?.0.at;
        if !LINE.contains(&to) {
            return Err(Impossible::OffTheLine);
        } else if to == from {
            return Err(Impossible::NoWayToGo(who));
        }
        let barrier = self.campaign.barriers(who, from, to).first().copied();
        let to = barrier.map_or(to, |(_, at)| movement::towards(from, at, i32::MAX));
        if let Some((barrier, _)) = barrier.filter(|_| to == from) {
            return Err(Impossible::Barred { who, barrier });
        }
        let ran = self.use_metres(who, (to - from).abs())?;
        if self.campaign[who].status.shield().is_none() {
            self.release(who);
        }
        self.campaign.place(who, to);
        self.events.push(Event::Moved { who, from, to, ran });
        if let Some((barrier, _)) = barrier {
            self.note(barrier, Note::InTheWay);
        }
        if self.campaign[who].is_in_cover() {
            self.campaign[who].leave_cover();
            self.note(who, Note::LeftCover);
        }
        self.campaign[who].status.aim = 0;
        self.cross_zones(who, from, to);
        self.cross_clouds(who, from, to);
        Ok(())
    }

    /// Returns whether that began a run.
    fn use_metres(&mut self, who: CharacterId, metres: i32) -> Result<bool, Impossible> {
        let (position, pace) = self.campaign.pace(who)?;
        if metres > pace.run {
            return Err(Impossible::TooFar {
                who,
                at: position.at,
                pace,
            });
        }
        let runs = metres > pace.step;
        if runs {
            self.campaign.spend_action(who, &Effort::default());
        }
        let (moved, ran) = (position.moved + metres, position.ran || runs);
        self.campaign.positions.insert(
            who,
            Position {
                moved,
                ran,
                ..position
            },
        );
        Ok(runs)
    }

    /// Dropping is free, and rising uses up a step's metres.
    pub fn assume(&mut self, who: CharacterId, posture: Posture) -> Result<(), Impossible> {
        self.campaign.able(who)?;
        self.campaign.reveal(who);
        match (posture, self.campaign[who].status.has(Inflicted::Prone)) {
            (Posture::Prone, false) => {
                self.inflict(who, Inflicted::Prone, None);
                self.note(who, Note::Down);
            }
            (Posture::Standing, true) => {
                self.campaign
                    .lift(who, |condition| condition.is(Inflicted::Prone));
                if let Ok((_, pace)) = self.campaign.pace(who) {
                    // Someone who can only crawl uses all of that.
                    let metres = match self.campaign.has_a_leg_out(who) {
                        true => pace.run.max(1),
                        false => self.campaign.stride(who),
                    };
                    self.use_metres(who, metres)?;
                }
                self.note(who, Note::Up);
            }
            _ => return Err(Impossible::SamePosture(who, posture)),
        }
        Ok(())
    }

    /// The action of someone's own dive for cover. An object has to be within reach.
    pub fn dive(
        &mut self,
        who: CharacterId,
        object: Option<CharacterId>,
    ) -> Result<(), Impossible> {
        self.campaign.able(who)?;
        object.map(|it| self.campaign.beside(who, it)).transpose()?;
        self.campaign.spend_action(who, &Effort::default());
        Ok(())
    }
}
