//! `/campaign show`.

use crate::commands::prelude::*;

options! {
    pub struct Show {}
}

impl Command for Show {
    const NAME: &'static str = "campaign show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let here = cx.neighbours()?.iter().filter(|(id, _)| Some(*id) == cx.id);
        let channels: Vec<_> = here.flat_map(|(_, channels)| channels).collect();
        let gms: Vec<_> = cx.gms().collect();
        Ok(view::campaign::overview(&cx.campaign, &gms, &channels).into())
    }
}
