//! Odds in words, and as charts.

mod balance;
mod chart;
mod compare;
mod data;
mod fight;
mod figures;
mod roll;
mod shot;

pub use balance::balance;
pub use compare::{Column, compare, label, worn};
pub use fight::fight;
pub use figures::percent;
pub use roll::{Against, check, roll};
pub use shot::{Basis, Start, shot};
