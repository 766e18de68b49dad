//! A showdown: two hidden hands, and the betting on them.
//!
//! The Gambler is © Karsten, cyberpunk2020.de. The showdown is ours.

use std::cmp::Ordering;

use enum_map::{Enum, EnumMap, enum_map};
use serde::{Deserialize, Serialize};

use super::Eurobucks;
use crate::{dice::Source, rules::keywords};

/// How often each side may raise.
pub const RAISES: u8 = 3;
/// What a lost facedown takes off a hand.
pub const THREAT: i32 = 3;
/// A read that is lost by this much tells the opposite of the truth.
const FOOLED_BY: i32 = 5;

/// One of the two who play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Challenger,
    Opponent,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Challenger, Self::Opponent];

    pub fn other(self) -> Self {
        match self {
            Self::Challenger => Self::Opponent,
            Self::Opponent => Self::Challenger,
        }
    }
}

/// 3d10 and half the player's Lucky Sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    pub dice: [u8; 3],
    pub lucky_sense: i32,
}

impl Hand {
    pub fn deal(lucky_sense: i32, dice: &mut dyn Source) -> Self {
        Self {
            dice: [(); 3].map(|()| dice.roll(10) as u8),
            lucky_sense,
        }
    }

    pub fn bonus(self) -> i32 {
        self.lucky_sense / 2
    }
}

keywords! {
    /// What a read says of the other hand, truly or not.
    pub enum Tell("showdown-tell") {
        Higher = "higher",
        NotHigher = "not_higher",
        Nothing = "nothing",
    }
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    OutOfTurn,
    NoRaisesLeft,
    AtLimit,
    /// A raise must be above nothing, and at most `room`.
    RaiseSize {
        room: Eurobucks,
    },
    TooPoor {
        needed: Eurobucks,
    },
    AlreadyRead,
    AlreadyThreatened,
}

/// What everyone can see of one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seat {
    /// Their money in the pot.
    pub staked: Eurobucks,
    pub raises: u8,
    pub has_read: bool,
    pub has_threatened: bool,
    pub facedowns_lost: u8,
}

/// The open part of a showdown. It holds no hand, so it can be shown and logged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Betting {
    /// The most that either side may put in.
    pub limit: Eurobucks,
    pub turn: Side,
    pub seats: EnumMap<Side, Seat>,
}

/// How a showdown ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settlement {
    pub winner: Option<Side>,
    /// What the loser pays the winner. All other money in the pot goes back.
    pub won: Eurobucks,
}

impl Betting {
    pub fn open(ante: Eurobucks, limit: Eurobucks) -> Self {
        let seat = Seat {
            staked: ante,
            ..Seat::default()
        };
        Self {
            limit,
            turn: Side::Challenger,
            seats: enum_map! { _ => seat },
        }
    }

    /// The stake that a call has to match.
    pub fn stake(&self) -> Eurobucks {
        let [first, second] = Side::BOTH.map(|side| self.seats[side].staked);
        first.max(second)
    }

    pub fn to_call(&self, side: Side) -> Eurobucks {
        self.stake().above(self.seats[side].staked)
    }

    /// How far the stake can still rise.
    pub fn room(&self) -> Eurobucks {
        self.limit.above(self.stake())
    }

    pub fn may_raise(&self, side: Side) -> Result<(), Foul> {
        self.on_turn(side)?;
        if self.seats[side].raises >= RAISES {
            Err(Foul::NoRaisesLeft)
        } else if self.limit > Eurobucks::ZERO && self.room() == Eurobucks::ZERO {
            Err(Foul::AtLimit)
        } else {
            Ok(())
        }
    }

    /// Matches the stake and adds `by`, which is nothing in a game that is not for money.
    /// Returns what that costs.
    pub fn raise(
        &mut self,
        side: Side,
        by: Eurobucks,
        purse: Eurobucks,
    ) -> Result<Eurobucks, Foul> {
        self.may_raise(side)?;
        let room = self.room();
        if by > room || by < Eurobucks::ZERO || by == Eurobucks::ZERO && room > by {
            return Err(Foul::RaiseSize { room });
        }
        let stake = self.limit.above(room.above(by));
        let needed = stake.above(self.seats[side].staked);
        if needed > purse.max(Eurobucks::ZERO) {
            return Err(Foul::TooPoor { needed });
        }
        self.seats[side].staked = stake;
        self.seats[side].raises += 1;
        self.turn = side.other();
        Ok(needed)
    }

    /// Matches the stake as far as `purse` goes, so that nobody can simply buy the pot.
    /// Returns what that costs, and the result.
    pub fn call(
        &mut self,
        side: Side,
        purse: Eurobucks,
        hands: &EnumMap<Side, Hand>,
    ) -> Result<(Eurobucks, Settlement), Foul> {
        self.on_turn(side)?;
        let short = self.to_call(side).above(purse.max(Eurobucks::ZERO));
        let paid = self.to_call(side).above(short);
        self.seats[side].staked = self.stake().above(short);
        let winner = match self
            .worth(side, hands)
            .cmp(&self.worth(side.other(), hands))
        {
            Ordering::Greater => Some(side),
            Ordering::Less => Some(side.other()),
            Ordering::Equal => None,
        };
        let won = winner.map_or(Eurobucks::ZERO, |_| self.seats[side].staked);
        Ok((paid, Settlement { winner, won }))
    }

    pub fn fold(&self, side: Side) -> Result<Settlement, Foul> {
        self.on_turn(side)?;
        Ok(Settlement {
            winner: Some(side.other()),
            won: self.seats[side].staked,
        })
    }

    /// Spends the side's one read, which was `won`, or else lost by `lost_by`.
    pub fn read(
        &mut self,
        side: Side,
        won: bool,
        lost_by: i32,
        hands: &EnumMap<Side, Hand>,
    ) -> Result<Tell, Foul> {
        self.on_turn(side)?;
        if std::mem::replace(&mut self.seats[side].has_read, true) {
            return Err(Foul::AlreadyRead);
        }
        let higher = self.worth(side.other(), hands) > self.worth(side, hands);
        Ok(if !won && lost_by < FOOLED_BY {
            Tell::Nothing
        } else if higher == won {
            Tell::Higher
        } else {
            Tell::NotHigher
        })
    }

    /// Spends the side's one threat, on a facedown that `loser` lost.
    pub fn threaten(&mut self, side: Side, loser: Side) -> Result<(), Foul> {
        self.on_turn(side)?;
        if std::mem::replace(&mut self.seats[side].has_threatened, true) {
            return Err(Foul::AlreadyThreatened);
        }
        let lost = &mut self.seats[loser].facedowns_lost;
        *lost = lost.saturating_add(1);
        Ok(())
    }

    pub fn penalty(&self, side: Side) -> i32 {
        THREAT * i32::from(self.seats[side].facedowns_lost)
    }

    /// What a hand counts for, after threats.
    pub fn worth(&self, side: Side, hands: &EnumMap<Side, Hand>) -> i32 {
        hands[side].dice.map(i32::from).iter().sum::<i32>() + hands[side].bonus()
            - self.penalty(side)
    }

    fn on_turn(&self, side: Side) -> Result<(), Foul> {
        (side == self.turn).then_some(()).ok_or(Foul::OutOfTurn)
    }
}

#[cfg(test)]
mod tests {
    use Side::{Challenger, Opponent};

    use super::*;
    use crate::dice::Scripted;

    const RICH: Eurobucks = Eurobucks::MAX;

    fn eb(amount: i64) -> Eurobucks {
        Eurobucks::whole(amount)
    }

    fn table() -> Betting {
        Betting::open(eb(10), eb(100))
    }

    /// Hands worth 10 more than the given faces.
    fn hands(challenger: u32, opponent: u32) -> EnumMap<Side, Hand> {
        let deal = |face| Hand::deal(0, &mut Scripted::new([5, 5, face]));
        enum_map! { Challenger => deal(challenger), Opponent => deal(opponent) }
    }

    fn settled(winner: Option<Side>, won: i64) -> Settlement {
        let won = eb(won);
        Settlement { winner, won }
    }

    #[test]
    fn a_hand_is_3d10_and_half_of_lucky_sense() {
        let hand = Hand::deal(7, &mut Scripted::new([10, 1, 4]));
        assert_eq!(table().worth(Opponent, &enum_map! { _ => hand }), 18);
    }

    #[test]
    fn a_call_matches_the_stake_and_the_higher_hand_wins() {
        for (hands, result) in [
            (hands(6, 5), settled(Some(Challenger), 60)),
            (hands(5, 6), settled(Some(Opponent), 60)),
            (hands(5, 5), settled(None, 0)),
        ] {
            let mut table = table();
            assert_eq!(table.raise(Challenger, eb(20), RICH), Ok(eb(20)));
            assert_eq!(table.raise(Opponent, eb(30), RICH), Ok(eb(50)));
            assert_eq!(table.call(Challenger, RICH, &hands), Ok((eb(30), result)));
        }
    }

    #[test]
    fn a_fold_loses_only_what_was_put_in() {
        let mut table = table();
        table.raise(Challenger, eb(90), RICH).unwrap();
        assert_eq!(table.fold(Opponent), Ok(settled(Some(Challenger), 10)));
    }

    #[test]
    fn a_short_call_plays_for_what_it_covers() {
        let mut table = table();
        table.raise(Challenger, eb(90), RICH).unwrap();
        let result = settled(Some(Opponent), 25);
        assert_eq!(
            table.call(Opponent, eb(15), &hands(1, 9)),
            Ok((eb(15), result))
        );
    }

    #[test]
    fn raises_are_bounded_by_number_limit_and_purse() {
        let mut table = table();
        for by in [0, -5, 91] {
            let foul = Foul::RaiseSize { room: eb(90) };
            assert_eq!(table.raise(Challenger, eb(by), RICH), Err(foul));
        }
        let foul = Foul::TooPoor { needed: eb(20) };
        assert_eq!(table.raise(Challenger, eb(20), eb(19)), Err(foul));
        table.raise(Challenger, eb(90), eb(90)).unwrap();
        assert_eq!(table.raise(Opponent, eb(1), RICH), Err(Foul::AtLimit));

        let mut for_honor = Betting::open(eb(0), eb(0));
        for side in Side::BOTH.repeat(3) {
            assert_eq!(for_honor.raise(side, eb(0), eb(-50)), Ok(eb(0)));
        }
        assert_eq!(
            for_honor.raise(Challenger, eb(0), RICH),
            Err(Foul::NoRaisesLeft)
        );
    }

    #[test]
    fn nothing_is_done_out_of_turn() {
        let (mut played, hands) = (table(), hands(1, 2));
        assert_eq!(played.raise(Opponent, eb(1), RICH), Err(Foul::OutOfTurn));
        assert_eq!(played.call(Opponent, RICH, &hands), Err(Foul::OutOfTurn));
        assert_eq!(played.fold(Opponent), Err(Foul::OutOfTurn));
        assert_eq!(played.read(Opponent, true, 0, &hands), Err(Foul::OutOfTurn));
        assert_eq!(played.threaten(Opponent, Challenger), Err(Foul::OutOfTurn));
        assert_eq!(played, table());
    }

    #[test]
    fn a_read_lost_by_five_tells_the_opposite() {
        for (other, won, lost_by, tell) in [
            (6, true, -1, Tell::Higher),
            (5, true, -1, Tell::NotHigher),
            (6, false, 0, Tell::Nothing),
            (6, false, 4, Tell::Nothing),
            (6, false, 5, Tell::NotHigher),
            (4, false, 5, Tell::Higher),
        ] {
            let (mut table, hands) = (table(), hands(5, other));
            assert_eq!(table.read(Challenger, won, lost_by, &hands), Ok(tell));
            assert_eq!(
                table.read(Challenger, won, lost_by, &hands),
                Err(Foul::AlreadyRead)
            );
        }
    }

    #[test]
    fn a_threat_takes_three_off_the_losers_hand_once() {
        let mut table = table();
        table.threaten(Challenger, Opponent).unwrap();
        assert_eq!(
            table.threaten(Challenger, Opponent),
            Err(Foul::AlreadyThreatened)
        );
        let (_, result) = table.call(Challenger, RICH, &hands(4, 6)).unwrap();
        assert_eq!(result, settled(Some(Challenger), 10));
    }
}
