//! Life between fights: money, gun licences, the tailor and the Gambler.

pub mod application;
mod caliber;
pub mod clothing;
pub mod forgery;
mod gun_type;
mod income;
mod ladder;
mod license;
mod money;
pub mod register;
pub mod showdown;
pub mod stop;

pub use super::ammo::Permit;
pub use caliber::{Caliber, CaliberError};
pub use gun_type::{Classification, Gun, GunType, Lacking, Row, Step};
pub use income::Incomes;
pub use ladder::Footing;
pub use license::{Carry, Class, Credential, Day, Endorsement, License, Place, Wallet};
pub use money::{Eurobucks, MoneyError};

/// The numbers in `config/street/`.
#[derive(Debug)]
pub struct Tables {
    pub clothing: clothing::Clothing,
    pub gun_types: gun_type::GunTypes,
    pub incomes: Incomes,
}

impl Tables {
    /// `read` is given each file's name and built-in text. An error comes with the file's name.
    pub fn load(
        read: &dyn Fn(&str, &'static str) -> String,
    ) -> Result<Self, (String, toml::de::Error)> {
        macro_rules! table {
            ($file:literal) => {
                toml::from_str(&read(
                    $file,
                    include_str!(concat!("../../../config/", $file)),
                ))
                .map_err(|cause| ($file.to_owned(), cause))?
            };
        }
        Ok(Self {
            clothing: table!("street/clothing.toml"),
            gun_types: table!("street/gun_types.toml"),
            incomes: table!("street/income.toml"),
        })
    }

    #[cfg(test)]
    pub fn embedded() -> &'static Self {
        static TABLES: std::sync::LazyLock<Tables> =
            std::sync::LazyLock::new(|| Tables::load(&|_, text| text.to_owned()).unwrap());
        &TABLES
    }
}
