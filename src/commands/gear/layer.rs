//! `/layer`: how layers add up. It saves nothing.

use super::piece;
use crate::{
    commands::prelude::*,
    rules::{Location, Outfit, Stat},
    view::{gear, picture},
};

options! {
    pub struct Layer {
        inner: Option<String> = suggest(suggest::catalog_armor),
        middle: Option<String> = suggest(suggest::catalog_armor),
        outer: Option<String> = suggest(suggest::catalog_armor),
        r#ref: Option<i32> = within(0..=40),
        character: Option<String> = suggest(suggest::character),
    }
}

impl Command for Layer {
    const NAME: &'static str = "layer";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let settings = &cx.campaign.settings;
        let wearer = self
            .character
            .as_deref()
            .map(|typed| cx.readable(Some(typed)))
            .transpose()?
            .map(|id| &cx.campaign[id]);
        let mut outfit = wearer.map_or_else(Outfit::default, |wearer| wearer.body.armor.clone());
        for typed in [&self.inner, &self.middle, &self.outer]
            .into_iter()
            .flatten()
        {
            outfit.put_on(piece(cx, typed)?)?;
        }
        if outfit.pieces().is_empty() {
            refuse!("layer-example");
        }
        let (sp, penalty) = (
            outfit.sp_by_location(settings.armor_scale),
            outfit.ref_penalty(),
        );
        let best = sp
            .iter()
            .rev()
            .max_by_key(|&(location, sp)| (sp, location == Location::Torso));
        let (location, best) = best.map_or((Location::Torso, 0), |(location, sp)| (location, sp.0));
        let reflexes = self.r#ref.or(wearer.map(|wearer| wearer.stats[Stat::Ref]));
        let effective = reflexes.map(|reflexes| (reflexes - penalty).max(1));
        let message = Message::new(t!(
            "layer-title",
            sp = best,
            location = location,
            penalty = penalty
        ))
        .line(t!("sheet-sp", sp = gear::sp_by_location(&sp)))
        .line(gear::layerings(&outfit, settings))
        .line((penalty > 0).then(|| {
            t!(
                "layer-penalty",
                penalty = penalty,
                ev = outfit.encumbrance(),
                layers = outfit.layering_penalty()
            )
        }))
        .line(reflexes.map(|before| {
            t!(
                "layer-ref",
                before = before,
                after = effective,
                changed = effective != Some(before)
            )
        }))
        .line(t!(
            "armor-worn",
            pieces = Text::list(
                outfit
                    .pieces()
                    .iter()
                    .map(|piece| gear::armor(piece, settings))
            )
        ))
        .picture(picture::layers(&outfit, settings, cx.language()))
        .private_if(wearer.is_some_and(|wearer| wearer.is_npc()));
        Ok(message
            .data(json!({ "sp": sp, "ref_penalty": penalty, "ref": effective }))
            .into())
    }
}
