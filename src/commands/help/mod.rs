//! `/help` and `/rules explain`.

mod explain;
mod guide;
mod manual;
#[cfg(test)]
mod reference;
mod topics;

use super::prelude::*;

options! {
    pub struct Help {
        command: Option<String> = suggest(manual::suggest),
    }
}

impl Command for Help {
    const NAME: &'static str = "help";
    const WHO: Who = Who::Anyone;

    fn run(self, _: &mut Context<'_>) -> Handled {
        let page = match self.command {
            Some(command) => manual::page(&command)?,
            None => guide::Page::Start.message(),
        };
        Ok(page.private().into())
    }
}

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<Help>(),
        Spec::of::<guide::Turn>(),
        Spec::of::<explain::Explain>(),
    ]
}
