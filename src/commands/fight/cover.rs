//! `/cover`.

use crate::{
    commands::{Suggestion, parse_boolean, parse_integer, prelude::*},
    rules::{Cover, StoppingPower, armor::MAX_SP, names},
    view::Sought,
};

options! {
    pub struct TakeCover {
        character: Vec<Known>,
        behind: Option<String> = suggest(materials),
        sp: Option<i32> = within(0..=MAX_SP),
        covers: Option<String>,
    }
}

fn materials(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let found = suggest::noted(typed, &cx.tables.cover, |material| {
        t!("gear-sp", sp = material.sp.0).plain(cx.language())
    });
    suggest::translated(cx, found)
}

impl TakeCover {
    fn sp(&self, cx: &Context<'_>) -> Result<i32, Refusal> {
        match (self.sp, self.behind.as_deref()) {
            (Some(sp), _) => Ok(sp),
            (None, None) => refuse!("cover-example"),
            (None, Some(typed))
                if names::same(typed, "none") || parse_boolean(typed) == Some(false) =>
            {
                Ok(0)
            }
            (None, Some(typed)) => {
                match parse_integer(typed).filter(|sp| (0..=MAX_SP).contains(sp)) {
                    Some(sp) => Ok(sp),
                    None => Ok(names::find(typed, &cx.tables.cover)
                        .map_err(|miss| view::miss(miss, Sought::Cover))?
                        .sp
                        .0),
                }
            }
        }
    }
}

impl Command for TakeCover {
    const NAME: &'static str = "cover";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (ids, sp) = (ids(&self.character), self.sp(cx)?);
        let covers = input::coverage(self.covers.as_deref())?.unwrap_or_else(Cover::usual_coverage);
        let cover = (sp > 0).then_some(Cover {
            sp: StoppingPower(sp),
            covers,
        });
        for &id in &ids {
            cx.campaign[id].body.cover = cover;
        }
        Ok(view::fight::cover(&ids, cover, &cx.campaign).into())
    }
}
