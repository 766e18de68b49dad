//! `/layer`: how layers add up. It saves nothing.

use super::armor::piece;
use crate::{campaign::Character, commands::prelude::*, rules::Stat};

options! {
    pub struct Layer {
        inner: Option<String> = suggest(suggest::catalog_armor),
        middle: Option<String> = suggest(suggest::catalog_armor),
        outer: Option<String> = suggest(suggest::catalog_armor),
        r#ref: Option<i32> = within(0..=40),
        character: Option<Readable>,
    }
}

impl Command for Layer {
    const NAME: &'static str = "layer";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let mut model = match self.character {
            Some(Readable(id)) => cx.campaign[id].clone(),
            None => Character::new("", Some(cx.caller.user.clone())),
        };
        for typed in [self.inner, self.middle, self.outer].iter().flatten() {
            model.body.armor.put_on(piece(cx, typed)?)?;
        }
        if model.body.armor.pieces().is_empty() {
            refuse!("layer-example");
        }
        model
            .stats
            .extend(self.r#ref.map(|typed| (Stat::Ref, typed)));
        let has_ref = self.r#ref.is_some() || self.character.is_some();
        Ok(view::armor::layered(&model, has_ref, &cx.campaign.settings, cx.language()).into())
    }
}
