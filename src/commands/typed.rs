//! Real dice.
