//! `/gun`: the register, and each gun's papers.

pub mod theft;
pub mod trade;
pub mod workshop;

use crate::{
    campaign::{
        CharacterId,
        street::{Registration, Slot},
    },
    commands::{Suggestion, prelude::*},
    rules::{GunDevice, keywords, names},
    view::{Sought, street::guns},
};

keywords! {
    pub enum Part("gun-part") {
        Serial = "serial",
        Device = "device",
    }
}

options! {
    pub struct List {
        character: Option<String> = suggest(suggest::character),
    }

    pub struct Register {
        item: String = suggest(suggest_gun),
        character: Option<String> = suggest(suggest::own_character),
    }

    pub struct Tamper {
        item: String = suggest(suggest_gun),
        what: Part,
        character: Option<String> = suggest(suggest::own_character),
    }
}

/// The actor's guns, wherever they are kept.
pub fn suggest_gun(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::named(
        typed,
        suggest::actor(cx).iter().flat_map(|owner| owner.guns()),
    )
}

fn find_gun(cx: &Context<'_>, owner: CharacterId, typed: &str) -> Result<Slot, Refusal> {
    let found = names::find(typed, cx.campaign[owner].arsenal());
    found
        .map(|(slot, _)| slot)
        .map_err(|miss| view::miss(miss, Sought::CarriedWeapon))
}

/// Like [`find_gun`], for what only a firearm has.
fn find_firearm(cx: &Context<'_>, owner: CharacterId, typed: &str) -> Result<Slot, Refusal> {
    let slot = find_gun(cx, owner, typed)?;
    let weapon = &cx.campaign[owner].gun(slot).weapon;
    if !weapon.is_regulated() {
        refuse!("gun-is-none", item = &weapon.name);
    }
    Ok(slot)
}

/// A reply about one gun: `title` gets its `$name` and `$item`, and its papers follow.
fn news(cx: &Context<'_>, (owner, slot): (CharacterId, Slot), title: Text) -> Message {
    let (owner, gun) = (&cx.campaign[owner], cx.campaign[owner].gun(slot));
    Message::new(title.with("name", owner).with("item", &gun.weapon.name)).line(guns::entry(
        gun,
        &cx.campaign,
        cx.tables,
    ))
}

impl Command for List {
    const NAME: &'static str = "gun list";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.readable(self.character.as_deref())?;
        let owner = &cx.campaign[who];
        let listed: Vec<_> = owner
            .guns()
            .map(|(slot, gun)| json!({ "name": gun.weapon.name, "registration": gun.papers.registration, "kept": owner.keeping(slot) }))
            .collect();
        cx.about(
            who,
            guns::list(who, &cx.campaign, cx.tables).data(json!({ "guns": listed })),
        )
    }
}

impl Command for Register {
    const NAME: &'static str = "gun register";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.editable(self.character.as_deref())?;
        let slot = find_firearm(cx, who, &self.item)?;
        let before = cx.street(|scene| scene.campaign.register_gun(who, slot, scene.tables))?;
        let message = match before.registration {
            Registration::Registered => news(
                cx,
                (who, slot),
                t!(
                    "gun-refitted",
                    chip = cx.campaign.settings.gun_device == GunDevice::Chip
                ),
            ),
            Registration::Prototype => {
                news(cx, (who, slot), t!("gun-identified")).line(t!("gun-filed"))
            }
            Registration::Unregistered | Registration::Stolen => {
                news(cx, (who, slot), t!("gun-registered")).line(t!("gun-filed"))
            }
        };
        cx.about(who, message.tone(Tone::Good))
    }
}

impl Command for Tamper {
    const NAME: &'static str = "gun tamper";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.editable(self.character.as_deref())?;
        let slot = find_firearm(cx, who, &self.item)?;
        cx.street(|scene| match self.what {
            Part::Serial => scene.campaign.file_off_serial(who, slot),
            Part::Device => scene.campaign.tamper_with_device(who, slot),
        })?;
        let serial = self.what == Part::Serial;
        let message = news(cx, (who, slot), t!("gun-tampered", serial = serial))
            .line(t!("gun-tampered-law", serial = serial));
        cx.about(who, message.tone(Tone::Warning))
    }
}
