//! `/net fort`.

use crate::{
    campaign::Limit,
    commands::{Suggestion, prelude::*},
    rules::{names, net::Fort},
    view::Sought,
};

options! {
    pub struct SetFort {
        text: Option<String> = long(),
        cpus: Option<i32> = within(Fort::CPUS),
        name: Option<String> = suggest(forts),
        remove: bool,
    }
}

pub fn forts(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::named(typed, cx.campaign.forts.values())
}

pub fn find(cx: &Context<'_>, typed: &str) -> Result<Fort, Refusal> {
    let found = names::find(typed, cx.campaign.forts.values());
    found
        .cloned()
        .map_err(|miss| view::miss(miss, Sought::Fort))
}

impl Command for SetFort {
    const NAME: &'static str = "net fort";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let name = self
            .name
            .as_deref()
            .map(Fort::tidy_name)
            .transpose()
            .map_err(Text::from)?;
        let gear = || cx.campaign.gear(cx.tables);
        let fort = match (&self.text, self.cpus, name) {
            (Some(_), Some(_), _) => refuse!("fort-text-or-cpus"),
            (None, None, Some(name)) if self.remove => {
                let fort = find(cx, &name)?;
                cx.campaign.forts.remove(&names::fold(&fort.name));
                return Ok(view::net::fort_removed(&fort).into());
            }
            _ if self.remove => refuse!("fort-text-or-cpus"),
            (None, None, Some(name)) => {
                return Ok(view::net::fort(&find(cx, &name)?, cx.language()).into());
            }
            (None, None, None) => return Ok(view::net::fort_form().into()),
            (Some(text), None, name) => {
                let fort = Fort::parse(text, &gear().collect::<Vec<_>>())?;
                Fort {
                    name: name.unwrap_or(fort.name),
                    ..fort
                }
            }
            (None, Some(cpus), name) => {
                let is_taken = |name: &str| cx.campaign.forts.contains(&names::fold(name));
                let name = name.unwrap_or_else(|| names::numbered("Fort", 1, is_taken));
                Fort::generate(name, cpus, cx.campaign.gear(cx.tables), &mut cx.dice)
            }
        };
        let message = view::net::fort(&fort, cx.language());
        cx.campaign.forts.insert(names::fold(&fort.name), fort);
        Limit::Forts.allows(cx.campaign.forts.len())?;
        Ok(message.into())
    }
}
