//! Dice notation in words.
