//! The campaign's date and time.

use crate::rules::{omit_defaults::is_default, street::Day, time::Seconds};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Calendar {
    pub today: Day,
    /// How much of today has passed.
    #[serde(skip_serializing_if = "is_default")]
    pub time: Seconds,
}

impl Calendar {
    /// Ours: incomes are paid on every 30th day, and everyone ages on every 365th.
    pub const MONTH: Day = 30;
    pub const YEAR: Day = 365;
    pub const LAST_DAY: Day = 500 * Self::YEAR;

    /// The days until the present month or year is over.
    pub fn days_left_of(self, period: Day) -> Day {
        period - self.today % period
    }
}
