//! The limits on owning and trading guns (Realityhack).

use super::{Classification, Day, Endorsement, GunType, Wallet};

/// The private guns that anyone but a collector may own.
pub const PRIVATE_GUNS: usize = 10;
/// There may be one purchase or sale in any this many days.
pub const TRADE_DAYS: Day = 7;
/// The guns that a shop may hold for each licensed gunsmith there.
pub const GUNS_PER_GUNSMITH: usize = 30;

/// One side of a lawful trade.
#[derive(Clone, Copy, Debug)]
pub struct Trader<'a> {
    pub wallet: &'a Wallet,
    /// Whether the gun comes from, or goes to, a dealer's stock.
    pub for_stock: bool,
    pub private_guns: usize,
    pub last_trade: Option<Day>,
}

/// Why the police will not authenticate a trade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Unlicensable,
    Unlicensed(GunType),
    NoDealer,
    TooManyGuns,
    TooSoon { days_left: Day },
}

impl Trader<'_> {
    pub fn may_sell(&self, today: Day) -> Result<(), Objection> {
        if self.for_stock {
            let is_dealer = self.wallet.has(Endorsement::Dealer);
            return is_dealer.then_some(()).ok_or(Objection::NoDealer);
        }
        match days_until_trade(self.last_trade, today) {
            0 => Ok(()),
            days_left => Err(Objection::TooSoon { days_left }),
        }
    }

    pub fn may_buy(&self, gun: Classification, today: Day) -> Result<(), Objection> {
        self.may_keep(gun)?;
        self.may_sell(today)
    }

    /// Whether one more gun of this type may be theirs.
    pub fn may_keep(&self, gun: Classification) -> Result<(), Objection> {
        match gun {
            Classification::Unlicensable => return Err(Objection::Unlicensable),
            Classification::Typed { gun_type, .. } if !self.wallet.may_own(gun_type) => {
                return Err(Objection::Unlicensed(gun_type));
            }
            _ => {}
        }
        let unlimited = self.for_stock || self.wallet.has(Endorsement::Collector);
        let has_room = unlimited || self.private_guns < PRIVATE_GUNS;
        has_room.then_some(()).ok_or(Objection::TooManyGuns)
    }
}

/// A trade lies in the future once the days before it are undone, and does not count then.
pub fn days_until_trade(last_trade: Option<Day>, today: Day) -> Day {
    last_trade.filter(|&day| day <= today).map_or(0, |day| {
        day.saturating_add(TRADE_DAYS).saturating_sub(today)
    })
}

#[cfg(test)]
mod tests {
    use super::{
        super::{Row, license::tests::wallet},
        *,
    };

    /// Buys a gun of type 2, `today` days after the last trade.
    fn buy(held: &str, for_stock: bool, private_guns: usize, today: Day) -> Result<(), Objection> {
        let gun = Classification::Typed {
            gun_type: 2.try_into().unwrap(),
            row: Row::Pistol,
            over: None,
            within: None,
        };
        let trader = Trader {
            wallet: &wallet(held),
            for_stock,
            private_guns,
            last_trade: Some(0),
        };
        trader.may_buy(gun, today)
    }

    #[test]
    fn ten_guns_and_one_trade_a_week() {
        assert_eq!(buy("A2", false, 9, 7), Ok(()));
        assert_eq!(buy("A2", false, 10, 7), Err(Objection::TooManyGuns));
        assert_eq!(
            buy("A2", false, 0, 6),
            Err(Objection::TooSoon { days_left: 1 })
        );
        assert_eq!(
            buy("E1", false, 0, 7),
            Err(Objection::Unlicensed(2.try_into().unwrap()))
        );
    }

    #[test]
    fn a_collector_still_trades_once_a_week() {
        assert_eq!(buy("A2 collector", false, 50, 7), Ok(()));
        assert_eq!(
            buy("A2 collector", false, 50, 0),
            Err(Objection::TooSoon { days_left: 7 })
        );
    }

    #[test]
    fn only_a_dealers_stock_is_free_of_both_limits() {
        assert_eq!(buy("A2 dealer", true, 10, 0), Ok(()));
        assert_eq!(buy("A2 dealer", false, 10, 7), Err(Objection::TooManyGuns));
        assert_eq!(
            buy("A2 dealer", false, 0, 0),
            Err(Objection::TooSoon { days_left: 7 })
        );
        assert_eq!(buy("A2", true, 0, 7), Err(Objection::NoDealer));
    }
}
