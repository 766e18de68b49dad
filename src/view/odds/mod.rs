//! Odds in words, and as charts.

mod chart;
mod compare;
mod fight;
mod figures;
mod roll;
mod shot;

pub use compare::{Column, compare};
pub use fight::fight;
pub use roll::{Against, check, roll};
pub use shot::{Basis, Start, shot};
