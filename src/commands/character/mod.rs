//! Characters and their sheets.

mod build;
mod check;
mod create;
mod edit;
mod note;
mod pools;
mod roster;
mod set;
mod show;

use super::{
    Spec,
    shared::calls::{Luck, ReadyMade, Show},
};

pub fn specs() -> Vec<Spec> {
    let making = [Spec::of::<create::Create>(), Spec::of::<ReadyMade>()];
    let others = [
        Spec::of::<check::Check>(),
        Spec::of::<edit::Edit>(),
        Spec::of::<Show>(),
        Spec::of::<show::Turn>(),
        Spec::of::<show::RollSkill>(),
        Spec::of::<roster::List>(),
        Spec::of::<roster::Use>(),
        Spec::of::<roster::Give>(),
        Spec::of::<roster::Delete>(),
        Spec::of::<pools::Humanity>(),
        Spec::of::<Luck>(),
        Spec::of::<set::Set>(),
        Spec::of::<note::Add>(),
        Spec::of::<note::List>(),
        Spec::of::<note::Remove>(),
    ];
    making
        .into_iter()
        .chain(build::specs())
        .chain(others)
        .collect()
}
