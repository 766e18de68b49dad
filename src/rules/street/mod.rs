//! Life between fights: money, gun licences, the tailor and the Gambler.

mod caliber;
mod money;
mod permit;

pub use caliber::{Caliber, CaliberError};
pub use money::{Eurobucks, MoneyError};
pub use permit::Permit;
