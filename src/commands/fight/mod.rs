//! Rounds, and the GM's side of a fight.

mod attack;
mod cover;
mod end;
mod initiative;
mod members;
mod npc;
mod tracker;
mod turn;

use super::{Spec, shared::calls::Next};

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<members::Start>(),
        Spec::of::<members::Join>(),
        Spec::of::<members::Leave>(),
        Spec::of::<initiative::Initiative>(),
        Spec::of::<turn::FightNext>(),
        Spec::of::<turn::Wait>(),
        Spec::of::<tracker::Show>(),
        Spec::of::<end::End>(),
        Spec::of::<npc::Spawn>(),
        Spec::of::<npc::Reveal>(),
        Spec::of::<cover::TakeCover>(),
        Spec::of::<Next>(),
        Spec::of::<attack::Attack>(),
    ]
}
