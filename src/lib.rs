//! Firefight, a Discord dice-and-rules bot for Cyberpunk 2020.

mod campaign;
mod dice;
mod odds;
mod rules;
