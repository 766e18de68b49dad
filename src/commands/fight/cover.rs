//! `/cover`.

use super::calls::TakeCover;
use crate::{
    campaign::{CharacterId, Shelter},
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
        let object = self.behind.as_deref().and_then(|typed| object(cx, typed));
        let sp = match (self.sp, self.behind.as_deref()) {
            _ if object.is_some() => 0,
            (Some(sp), _) => sp,
            (None, Some(typed)) => sp(cx, typed)?,
            (None, None) => refuse!("cover-example"),
        };
        let covers = input::coverage(self.covers.as_deref())?.unwrap_or_else(Cover::usual_coverage);
        let (ids, cover) = (ids(&self.character), Cover::of(sp, covers));
        object.map(|id| cx.campaign.alive(id)).transpose()?;
        // What the GM types is a ruling. Anything else is the character's own action.
        let is_action =
            (!cx.is_gm() || cx.via == Via::Press) && (cover.is_some() || object.is_some());
        for &id in &ids {
            if is_action {
                cx.scene().dive(id, object)?;
            }
            cx.campaign[id].body.cover = cover;
            cx.campaign[id].behind = object.map(|object| Shelter { object, covers });
        }
        Ok(match object {
            Some(object) => view::things::behind(&ids, object, &cx.campaign),
            None => view::fight::cover(&ids, cover, &cx.campaign),
        }
        .into())
    }
}

/// The thing that is meant, unless a kind of cover is. Of the two, a thing's whole name wins.
fn object(cx: &Context<'_>, typed: &str) -> Option<CharacterId> {
    let Thing(id) = Thing::named(cx, typed).ok()?;
    let is_here = cx.fight().is_ok_and(|fight| fight.has(id)) || cx.campaign[id].spawned;
    let is_exact = names::same(&cx.campaign[id].name, typed) && is_here;
    let is_a_kind = names::find(typed, &cx.tables.cover).is_ok() || sp(cx, typed).is_ok();
    (is_exact || typed == reference(id) || !is_a_kind).then_some(id)
}
