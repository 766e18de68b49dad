//! Rounds, the live panel, and the GM's side of a fight.

mod attack;
mod calls;
mod controls;
mod cover;
mod draw;
mod end;
mod initiative;
mod members;
mod npc;
mod page;
pub mod panel;
mod position;
mod prepare;
mod start;
mod tracker;
mod turn;

use super::{
    Spec,
    shared::calls::{Leave, Next},
};

pub use npc::Spawn;

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<start::Start>(),
        Spec::of::<prepare::Prepare>(),
        Spec::of::<members::Join>(),
        Spec::of::<Leave>(),
        Spec::of::<members::Squad>(),
        Spec::of::<position::Place>(),
        Spec::of::<initiative::Initiative>(),
        Spec::of::<turn::FightNext>(),
        Spec::of::<turn::Wait>(),
        Spec::of::<tracker::Show>(),
        Spec::of::<calls::End>(),
        Spec::of::<calls::Move>(),
        Spec::of::<calls::TakeCover>(),
        Spec::of::<npc::Spawn>(),
        Spec::of::<npc::List>(),
        Spec::of::<npc::Reveal>(),
        Spec::of::<npc::Clear>(),
        Spec::of::<Next>(),
        Spec::of::<calls::Attack>(),
        Spec::of::<calls::Choose>(),
        Spec::of::<calls::Aim>(),
        Spec::of::<calls::Map>(),
    ]
}
