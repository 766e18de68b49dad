//! What several areas of commands need. It imports none of them.

pub mod calls;
pub mod input;
pub mod lookup;
pub mod models;
pub mod report;
pub mod several;
pub mod stand_in;
pub mod suggest;
