//! Life between fights, in words.

pub mod calendar;
mod denial;
pub mod forgery;
pub mod gun_type;
pub mod guns;
pub mod license;
pub mod money;
pub(super) mod parts;
pub mod showdown;
pub mod stop;
pub mod tailor;
pub mod theft;
pub mod trade;

pub use denial::denial;
