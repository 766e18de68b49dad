//! Firefight, a Discord dice-and-rules bot for Cyberpunk 2020.

mod dice;
mod rules;
