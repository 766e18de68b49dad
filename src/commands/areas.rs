//! The commands of the game, which is all but those that explain them.

use super::{
    Spec, campaign, character, combat, cyberware, effects, fight, files, gear, history, life,
    medicine, net, odds, rolls, rules, street, things,
};
use crate::view::help::Page;
use std::sync::LazyLock;

/// In the order of the manual, each area with the page of `/help` that it is found under.
pub static AREAS: LazyLock<[(Page, Vec<Spec>); 17]> = LazyLock::new(|| {
    [
        (Page::Dice, rolls::specs()),
        (Page::Character, character::specs()),
        (Page::Character, gear::specs()),
        (Page::Character, cyberware::specs()),
        (Page::Character, effects::specs()),
        (Page::Combat, combat::specs()),
        (Page::Combat, fight::specs()),
        (Page::Combat, medicine::specs()),
        (Page::Machines, things::specs()),
        (Page::Machines, net::specs()),
        (Page::Dice, odds::specs()),
        (Page::Street, street::specs()),
        (Page::Street, life::specs()),
        (Page::Gm, rules::specs()),
        (Page::Gm, history::specs()),
        (Page::Gm, campaign::specs()),
        (Page::Gm, files::specs()),
    ]
});
