//! Weapons and armor. Every format is first reduced to a [`Spec`], so that all share one reading.

pub mod armor;
pub mod list;
mod lookup;
mod spec;
pub mod terms;
pub mod weapon;

pub use lookup::{Index, Lookup};
pub use spec::{Field, Spec};

/// Sets a field where a description states it.
fn update<T>(field: &mut T, stated: Option<T>) {
    if let Some(stated) = stated {
        *field = stated;
    }
}
