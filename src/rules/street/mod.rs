//! Life between fights.
