//! What a campaign holds of life between fights.

mod arrival;
mod calendar;
mod clinic;
mod clock;
mod days;
mod denial;
mod gamble;
mod guns;
mod ledger;
mod licensing;
mod market;
mod papers;
mod record;
mod showdown;
mod theft;
mod trade;
mod verify;
mod workshop;

pub use calendar::Calendar;
pub use clinic::{Operated, Operation};
pub use days::Passage;
pub use denial::Denial;
pub use gamble::Ending;
pub use guns::OwnedGun;
pub use licensing::Inspection;
pub use market::Lot;
pub use papers::{Papers, Registration};
pub use record::{Entry, Fake, Keeping, Kept, Pending, Reason, Slot, Street, Theft};
pub use showdown::{Hands, Showdown};
pub use trade::{Deal, Sold};
