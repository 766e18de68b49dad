//! Weapons, armor, implants and other gear. Every format is first reduced to a [`Spec`], so that all share one reading.

pub mod armor;
pub mod columns;
pub mod damage;
pub mod implant;
pub mod list;
mod lookup;
pub mod machine;
mod mention;
mod spec;
pub mod stack;
pub mod terms;
pub mod weapon;

pub use lookup::{Index, Lookup};
pub use spec::{Field, Sort, Spec};

/// Sets a field where a description states it.
fn update<T>(field: &mut T, stated: Option<T>) {
    if let Some(stated) = stated {
        *field = stated;
    }
}
