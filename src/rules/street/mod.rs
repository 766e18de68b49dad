//! Life between fights: money, gun licences, the tailor and the Gambler.

mod caliber;
mod money;
mod permit;

pub use caliber::{Caliber, CaliberError};
pub use money::{Eurobucks, MoneyError};
pub use permit::Permit;

#[derive(Debug)]
pub struct Tables;

impl Tables {
    pub fn load(
        _read: &dyn Fn(&str, &'static str) -> String,
    ) -> Result<Self, (String, toml::de::Error)> {
        Ok(Self)
    }
}
