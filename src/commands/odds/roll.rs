//! `/odds roll`.

use super::job::later;
use crate::{commands::prelude::*, odds::RollOdds};

options! {
    pub struct Roll {
        dice: String,
        at_least: Option<i32>,
    }
}

impl Command for Roll {
    const NAME: &'static str = "odds roll";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let parsed = crate::commands::rolls::parse_dice(cx, &self.dice)?;
        let least = self.at_least.map(i64::from);
        later(cx, false, move |rng, language| {
            let odds = RollOdds::of(&parsed.expr, rng)?;
            Ok(view::odds::roll(&parsed, &odds, least, language))
        })
    }
}
