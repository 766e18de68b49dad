//! The options of the build's controls.

use crate::{commands::prelude::*, rules::creation::Step};

options! {
    pub struct Build {
        name: Option<Actor>,
    }

    /// The role comes from a menu, and then the name from a form.
    pub struct Begin {
        role: String,
        name: Option<String>,
    }

    pub struct Turn {
        name: Buildable = required(),
        step: Step,
        shelf: Option<i32>,
    }

    pub struct TakeRole {
        name: Buildable = required(),
        role: String,
    }

    /// By one point each, for lists of stats or skills.
    pub struct Adjust {
        name: Buildable = required(),
        step: Step,
        raise: Option<String>,
        lower: Option<String>,
    }

    /// Opens a form with a step's points, and takes them from it.
    pub struct Enter {
        name: Buildable = required(),
        step: Step,
        stats: Option<String>,
        skills: Option<String> = long(),
    }

    pub struct Suggest {
        name: Buildable = required(),
        step: Step,
    }

    /// With `real`, a form asks what the dice showed.
    pub struct Roll {
        name: Buildable = required(),
        step: Step,
        real: bool,
        roll: Option<String>,
    }

    pub struct Buy {
        name: Buildable = required(),
        step: Step,
        item: String,
        shelf: Option<i32>,
    }

    pub struct SignOn {
        name: Buildable = required(),
    }

    pub struct Finish {
        name: Buildable = required(),
    }
}
