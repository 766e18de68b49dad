//! `/cover`.

use super::calls::TakeCover;
use crate::{
    commands::{Via, parse_boolean, parse_integer, prelude::*},
    rules::{Cover, armor::MAX_SP, names},
    view::Sought,
};

/// Reads a kind of cover, an SP, or `none`. Only a GM may make up an SP.
pub fn sp(cx: &Context<'_>, typed: &str) -> Result<i32, Refusal> {
    if names::same(typed, "none") || parse_boolean(typed) == Some(false) {
        return Ok(0);
    } else if let Some(sp) = parse_integer(typed).filter(|sp| (0..=MAX_SP).contains(sp)) {
        return cx.require_gm_for(t!("cover-by-kind")).map(|()| sp);
    }
    let found = names::find(typed, &cx.tables.cover);
    Ok(found.map_err(|miss| view::miss(miss, Sought::Cover))?.sp.0)
}

impl Command for TakeCover {
    const NAME: &'static str = "cover";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        if self.sp > Some(0) || self.covers.is_some() {
            cx.require_gm_for(t!("cover-by-kind"))?;
        }
        let sp = match (self.sp, self.behind.as_deref()) {
            (Some(sp), _) => sp,
            (None, Some(typed)) => sp(cx, typed)?,
            (None, None) => refuse!("cover-example"),
        };
        let covers = input::coverage(self.covers.as_deref())?.unwrap_or_else(Cover::usual_coverage);
        let (ids, cover) = (ids(&self.character), Cover::of(sp, covers));
        // What the GM types is a ruling. Anything else is the character's own action.
        let is_action = !cx.is_gm() || cx.via == Via::Press;
        for &id in &ids {
            match cover.filter(|_| is_action) {
                Some(cover) => cx.scene().take_cover(id, cover)?,
                None => cx.campaign[id].body.cover = cover,
            }
        }
        Ok(view::fight::cover(&ids, cover, &cx.campaign).into())
    }
}
