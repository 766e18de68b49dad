//! Showdowns at the table: who plays, their money, and the hands that only they may see.
//!
//! The Gambler is © Karsten, cyberpunk2020.de. The showdown is ours.

use super::{Denial, Hands, Reason, Showdown};
use crate::{
    campaign::{
        Campaign, CharacterId, Situation,
        scene::{Contest, Scene},
    },
    rules::{
        Stat, check,
        street::{
            Eurobucks,
            showdown::{Betting, Foul, Hand, Settlement, Side, Tell},
        },
    },
};
use enum_map::EnumMap;

const GAMBLE: &str = "Gamble";
const HUMAN_PERCEPTION: &str = "Human Perception";
const LUCKY_SENSE: &str = "Lucky Sense";
const PERSUASION: &str = "Persuasion & Fast Talk";

#[derive(Debug)]
pub struct Ending {
    pub showdown: Showdown,
    pub settlement: Settlement,
    /// Shown by a call, and only by that.
    pub hands: Option<EnumMap<Side, Hand>>,
}

impl Showdown {
    pub fn side_of(&self, who: CharacterId) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.players[side] == who)
    }

    pub fn is_for_money(&self) -> bool {
        self.betting.limit > Eurobucks::ZERO
    }

    fn foul(&self, foul: Foul) -> Denial {
        Denial::Foul(self.players[self.betting.turn], foul)
    }
}

impl Campaign {
    pub fn showdown_of(&self, who: CharacterId) -> Option<u32> {
        let mut showdowns = self.showdowns.iter();
        showdowns
            .find(|(_, showdown)| showdown.side_of(who).is_some())
            .map(|(&id, _)| id)
    }

    pub fn showdown(&self, id: u32) -> Result<&Showdown, Denial> {
        self.showdowns.get(&id).ok_or(Denial::ShowdownOver)
    }

    /// A showdown that is being played, and its hands.
    pub fn dealt(&self, id: u32) -> Result<(&Showdown, &Hands), Denial> {
        let showdown = self.showdown(id)?;
        if !showdown.accepted {
            return Err(Denial::NotDealt(showdown.players[Side::Opponent]));
        }
        Ok((showdown, self.hands.get(&id).ok_or(Denial::Void)?))
    }

    pub fn challenge(
        &mut self,
        players: [CharacterId; 2],
        ante: Eurobucks,
        limit: Eurobucks,
        stake: Option<String>,
    ) -> Result<u32, Denial> {
        if players[0] == players[1] {
            return Err(Denial::WithOneself);
        }
        for who in players {
            self.conscious(who)?;
            if self.showdown_of(who).is_some() {
                return Err(Denial::Playing(who));
            }
            // What an NPC can afford is not for a challenger to probe; accepting tests it.
            let has = self[who].money;
            if has < ante && (who == players[0] || !self[who].is_npc()) {
                return Err(Denial::TooPoor {
                    who,
                    needed: ante,
                    has,
                });
            }
            self.reveal(who);
        }
        // Undoing a challenge leaves its hands behind.
        let stale: Vec<u32> = self
            .hands
            .iter()
            .map(|(&id, _)| id)
            .filter(|id| !self.showdowns.contains(id))
            .collect();
        for id in stale {
            self.hands.remove(&id);
        }
        let id = self.next_id();
        let showdown = Showdown {
            players: EnumMap::from_array(players),
            ante,
            stakes: stake.into_iter().collect(),
            accepted: false,
            betting: Betting::open(ante, limit),
            leaving: None,
            language: Default::default(),
        };
        self.showdowns.insert(id, showdown);
        Ok(id)
    }

    pub fn raise(
        &mut self,
        id: u32,
        side: Side,
        by: Eurobucks,
        words: Option<String>,
    ) -> Result<(), Denial> {
        let mut showdown = self.dealt(id)?.0.clone();
        self.conscious(showdown.players[side])?;
        let purse = self[showdown.players[side]].money;
        let cost = showdown
            .betting
            .raise(side, by, purse)
            .map_err(|foul| showdown.foul(foul))?;
        self.settle_with_pot(id, &showdown, side, -cost)?;
        showdown.stakes.extend(words);
        showdown.leaving = None;
        self.showdowns.insert(id, showdown);
        Ok(())
    }

    pub fn call(&mut self, id: u32, side: Side) -> Result<Ending, Denial> {
        let (showdown, secret) = self.dealt(id)?;
        let (mut showdown, hands) = (showdown.clone(), secret.hands);
        let caller = &self[showdown.players[side]];
        // Going all in would tell the table what an NPC has, so they stay at their stake.
        let stays = caller.is_npc() && caller.money < showdown.betting.to_call(side);
        let purse = if stays { Eurobucks::ZERO } else { caller.money };
        let (cost, settlement) = showdown
            .betting
            .call(side, purse, &hands)
            .map_err(|foul| showdown.foul(foul))?;
        self.settle_with_pot(id, &showdown, side, -cost)?;
        self.pay_out(
            id,
            Ending {
                showdown,
                settlement,
                hands: Some(hands),
            },
        )
    }

    pub fn fold(&mut self, id: u32, side: Side) -> Result<Ending, Denial> {
        let showdown = self.dealt(id)?.0.clone();
        let settlement = showdown
            .betting
            .fold(side)
            .map_err(|foul| showdown.foul(foul))?;
        self.pay_out(
            id,
            Ending {
                showdown,
                settlement,
                hands: None,
            },
        )
    }

    /// One side's offer to abandon. Returns whether that suffices: while hands are held it takes
    /// both, since otherwise nobody would ever fold.
    pub fn offer_to_leave(&mut self, id: u32, side: Side) -> bool {
        let in_play = self.dealt(id).is_ok();
        let earlier = self
            .showdowns
            .get_mut(&id)
            .and_then(|showdown| showdown.leaving.replace(side));
        !in_play || earlier == Some(side.other())
    }

    /// Ends a showdown, and returns the stakes.
    pub fn abandon(&mut self, id: u32) -> Option<Showdown> {
        self.hands.remove(&id);
        let showdown = self.showdowns.remove(&id)?;
        for side in Side::BOTH.into_iter().filter(|_| showdown.accepted) {
            let [who, other] = [side, side.other()].map(|side| showdown.players[side]);
            self.credit(
                who,
                showdown.betting.seats[side].staked,
                Reason::Showdown(id),
                Some(other),
            );
        }
        Some(showdown)
    }

    /// For the copy that is exported: hands cannot travel, so the stakes go back.
    pub fn abandon_showdowns(&mut self) {
        for (&id, _) in self.showdowns.clone().iter() {
            self.abandon(id);
        }
        self.hands = Default::default();
    }

    /// Called just before a character is deleted or erased.
    pub(in crate::campaign) fn leave_street(&mut self, who: CharacterId) {
        if let Some(id) = self.showdown_of(who) {
            self.abandon(id);
        }
    }

    fn pay_out(&mut self, id: u32, ending: Ending) -> Result<Ending, Denial> {
        let Settlement { winner, won } = ending.settlement;
        for side in Side::BOTH {
            let staked = ending.showdown.betting.seats[side].staked;
            let share = staked.checked_add(if winner == Some(side) { won } else { -won });
            let share = share.ok_or(Denial::TooRich(ending.showdown.players[side]))?;
            self.settle_with_pot(id, &ending.showdown, side, share)?;
        }
        self.showdowns.remove(&id);
        self.hands.remove(&id);
        Ok(ending)
    }

    fn settle_with_pot(
        &mut self,
        id: u32,
        showdown: &Showdown,
        side: Side,
        amount: Eurobucks,
    ) -> Result<(), Denial> {
        self.book(
            showdown.players[side],
            amount,
            Reason::Showdown(id),
            Some(showdown.players[side.other()]),
        )
    }
}

impl Scene<'_> {
    /// Takes both antes and deals.
    pub fn accept_showdown(&mut self, id: u32) -> Result<(), Denial> {
        let mut showdown = self.campaign.showdown(id)?.clone();
        if std::mem::replace(&mut showdown.accepted, true) {
            return Err(Denial::AlreadyDealt);
        }
        for side in Side::BOTH {
            self.campaign.conscious(showdown.players[side])?;
            self.campaign
                .settle_with_pot(id, &showdown, side, -showdown.ante)?;
        }
        let players = showdown.players.map(|_, who| &self.campaign[who]);
        let hands = Hands {
            hands: players.map(|_, player| Hand::deal(player.skill(LUCKY_SENSE), self.dice)),
            tells: EnumMap::default(),
            dealt_to: players.map(|_, player| player.owner.clone()),
        };
        self.campaign.hands.insert(id, hands);
        self.campaign.showdowns.insert(id, showdown);
        Ok(())
    }

    pub fn read_opponent(&mut self, id: u32, side: Side) -> Result<Tell, Denial> {
        let (showdown, secret) = self.campaign.dealt(id)?;
        let (mut showdown, mut secret) = (showdown.clone(), secret.clone());
        self.campaign.conscious(showdown.players[side])?;
        // What was seen stays seen, so an undo gives no second read.
        showdown.betting.seats[side].has_read |= secret.tells[side].is_some();
        let situation = |side: Side, stat, skill| Situation {
            against: Some(showdown.players[side.other()]),
            ..Situation::street(showdown.players[side], stat, skill)
        };
        let reading = situation(side, Stat::Emp, HUMAN_PERCEPTION);
        let [gamble, persuasion] =
            [GAMBLE, PERSUASION].map(|skill| situation(side.other(), Stat::Cool, skill));
        let worth = |bluff: &Situation<'_>| check::sum(&self.campaign.terms(bluff, self.tables));
        let bluffing = std::cmp::max_by_key(gamble, persuasion, worth);
        let (read, bluff) = (self.check(&reading, None), self.check(&bluffing, None));
        let tell = showdown.betting.read(
            side,
            read.beats(&bluff),
            bluff.total() - read.total(),
            &secret.hands,
        );
        let tell = tell.map_err(|foul| showdown.foul(foul))?;
        secret.tells[side] = Some(tell);
        self.campaign.hands.insert(id, secret);
        self.campaign.showdowns.insert(id, showdown);
        Ok(tell)
    }

    /// `typed` are the two dice of the facedown.
    pub fn threaten(
        &mut self,
        id: u32,
        side: Side,
        typed: [Option<i32>; 2],
    ) -> Result<Contest, Denial> {
        let mut showdown = self.campaign.dealt(id)?.0.clone();
        self.campaign.conscious(showdown.players[side])?;
        let contest = self.stare(
            showdown.players[side],
            showdown.players[side.other()],
            true,
            typed,
        );
        let loser = if contest.won() { side.other() } else { side };
        showdown
            .betting
            .threaten(side, loser)
            .map_err(|foul| showdown.foul(foul))?;
        self.campaign.showdowns.insert(id, showdown);
        Ok(contest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        campaign::Character,
        dice::Rng,
        rules::{Tables, testing::seeded},
    };
    use proptest::prelude::*;

    /// All money, in purses and in pots.
    fn money(campaign: &Campaign) -> i64 {
        let pots = campaign
            .showdowns
            .values()
            .filter(|showdown| showdown.accepted);
        let staked =
            pots.flat_map(|showdown| showdown.betting.seats.values().map(|seat| seat.staked));
        campaign
            .characters
            .values()
            .map(|c| c.money)
            .chain(staked)
            .map(Eurobucks::hundredths)
            .sum()
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn no_play_makes_or_loses_a_eurobuck(
            seed: u64,
            purses in [10..200_i64, 10..200_i64],
            moves in prop::collection::vec((0..10_u8, any::<bool>(), -5..60_i64), 0..20),
        ) {
            let mut campaign = Campaign::default();
            let players = [0, 1].map(|at| {
                let money = Eurobucks::whole(purses[at]);
                campaign.add(Character { money, ..Character::new(format!("P{at}"), None) }).unwrap()
            });
            let (total, mut dice) = (money(&campaign), Rng::seeded(seed));
            let id = campaign.challenge(players, Eurobucks::whole(10), Eurobucks::whole(150), None).unwrap();
            Scene::new(&mut campaign, Tables::built_in(), &mut dice).accept_showdown(id).unwrap();
            for (action, second, by) in moves {
                let (side, mut copy) = (Side::BOTH[usize::from(second)], campaign.clone());
                let mut scene = Scene::new(&mut copy, Tables::built_in(), &mut dice);
                let played = match action {
                    0 => scene.campaign.call(id, side).is_ok(),
                    1 => scene.campaign.fold(id, side).is_ok(),
                    2 => scene.read_opponent(id, side).is_ok(),
                    3 => scene.threaten(id, side, [None; 2]).is_ok(),
                    _ => scene.campaign.raise(id, side, Eurobucks::whole(by), None).is_ok(),
                };
                if played {
                    campaign = copy;
                }
                prop_assert_eq!(money(&campaign), total);
                prop_assert_eq!(campaign.verify(), Ok(()));
            }
            campaign.abandon_showdowns();
            prop_assert_eq!(money(&campaign), total);
            prop_assert!(campaign.hands.is_empty());
        }
    }
}
