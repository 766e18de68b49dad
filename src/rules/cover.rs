//! Walls and other things to hide behind (Book).

use super::{Coverage, Location, StoppingPower, names::Named};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Material {
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    pub sp: StoppingPower,
}

impl Named for Material {
    fn name(&self) -> &str {
        &self.name
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }
}

/// An outermost layer that is neither scaled nor worn down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cover {
    pub sp: StoppingPower,
    pub covers: Coverage,
}

impl Cover {
    /// None at SP 0.
    pub fn of(sp: i32, covers: Coverage) -> Option<Self> {
        (sp > 0).then_some(Self {
            sp: StoppingPower(sp),
            covers,
        })
    }

    /// Someone who shoots from behind cover shows their head and arms.
    pub fn usual_coverage() -> Coverage {
        Coverage::from_iter([Location::Torso, Location::RightLeg, Location::LeftLeg])
    }

    pub fn at(self, location: Location) -> Option<StoppingPower> {
        self.covers.contains(location).then_some(self.sp)
    }
}
