//! .
pub fn narrate() {}
