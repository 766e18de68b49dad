//! `/gun list`, `register` and `tamper`.

use super::find::{find_firearm, suggest_gun};
use crate::{
    commands::{prelude::*, street::act::act},
    rules::keywords,
    view::street::guns,
};

keywords! {
    pub enum Part("gun-part") {
        Serial = "serial",
        Device = "device",
    }
}

options! {
    pub struct List {
        character: Readable,
    }

    pub struct Register {
        item: String = suggest(suggest_gun),
        character: Spender,
    }

    pub struct Tamper {
        item: String = suggest(suggest_gun),
        what: Part,
        character: Spender,
    }
}

impl Command for List {
    const NAME: &'static str = "gun list";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        Ok(guns::list(self.character.id(), &cx.campaign, cx.tables).into())
    }
}

impl Command for Register {
    const NAME: &'static str = "gun register";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let gun = find_firearm(cx, self.character, &self.item)?;
        let before = act(cx, |scene| scene.campaign.register_gun(gun, scene.tables))?;
        Ok(guns::registered(gun, before.registration, &cx.campaign, cx.tables).into())
    }
}

impl Command for Tamper {
    const NAME: &'static str = "gun tamper";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let gun = find_firearm(cx, self.character, &self.item)?;
        act(cx, |scene| match self.what {
            Part::Serial => scene.campaign.file_off_serial(gun),
            Part::Device => scene.campaign.tamper_with_device(gun),
        })?;
        let serial = self.what == Part::Serial;
        Ok(guns::tampered(gun, serial, &cx.campaign, cx.tables).into())
    }
}
