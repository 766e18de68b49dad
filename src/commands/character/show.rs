//! `/character show` and the Card button, with the controls that lead on from a sheet.

use super::note;
use crate::{
    campaign::CharacterId,
    commands::{
        Via,
        cyberware::ListCyberware,
        effects::ListEffects,
        life::ShowIp,
        prelude::*,
        rolls::{Check, CheckOptions},
        shared::calls::{Reload, Show},
    },
    rules::{Keyword, Stat, keywords},
    view::{Call, Choice, Menu, pages},
};

keywords! {
    pub enum Page("sheet-page") {
        Gear = "gear",
        Cyberware = "cyberware",
        Condition = "condition",
        Notes = "notes",
    }
}

options! {
    /// Opens another page of a sheet.
    pub struct Turn {
        page: Page,
        name: Readable = required(),
    }

    pub struct RollSkill {
        skill: String,
        character: Actor = required(),
    }
}

/// Their skills, best first, and then the bare stats for as long as there is room.
fn skill_menu(cx: &Context<'_>, id: CharacterId) -> Menu {
    let choice = |label: Text, total, value: &str| {
        Choice::new(Text::join(" ", [label, Text::signed(total)]), value)
    };
    let skills = cx.campaign.skill_totals(id, cx.tables).into_iter();
    let skills = skills.map(|(name, total)| choice(Text::name(name), total, name));
    let stats = Stat::ALL.iter().map(|&stat| {
        choice(
            stat.into(),
            cx.campaign.stat_total(id, stat, cx.tables),
            stat.code(),
        )
    });
    let call = Call::new(RollSkill::NAME).with("character", reference(id));
    let choices = skills
        .chain(stats)
        .filter(|it| it.fits("skill"))
        .take(suggest::MOST);
    Menu {
        spare: true,
        ..Menu::new(t!("sheet-roll-a-skill"), call, "skill", choices)
    }
}

/// For a reply that shows a sheet to someone who may know it.
pub fn with_controls(mut message: Message, cx: &Context<'_>, id: CharacterId) -> Message {
    message
        .menus
        .extend((!cx.campaign[id].body.dead).then(|| skill_menu(cx, id)));
    message
        .buttons(Page::ALL.iter().map(|&page| {
            Turn {
                page,
                name: Readable(id),
            }
            .button(page)
        }))
        .button(
            ShowIp {
                character: Readable(id),
            }
            .button(t!("ip-button-show")),
        )
}

impl Command for Show {
    const NAME: &'static str = "character show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Known(id) = self.name.map_or_else(|| Known::usual(cx), Ok)?;
        let knows = &|character: &_| cx.knows(character);
        let mut message = view::character::shown(id, &cx.campaign, knows, cx.tables, cx.language());
        if knows(&cx.campaign[id]) {
            message = with_controls(message, cx, id);
        }
        Ok(message.private_if(cx.via == Via::Press).into())
    }
}

impl Command for Turn {
    const NAME: &'static str = "sheet-page";
    const WHO: Who = Who::Anyone;
    const BUTTON: bool = true;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Readable(id), campaign) = (self.name, &cx.campaign);
        let character = self.name;
        match self.page {
            Page::Cyberware => return ListCyberware { character }.run(cx),
            Page::Condition => return ListEffects { character }.run(cx),
            Page::Notes => return Ok(note::list(cx, Some(id), None).into()),
            Page::Gear => {}
        }
        let low = campaign[id].weapons.iter().filter(|carried| {
            let left = carried.rounds_left(&campaign.settings);
            cx.owns(id)
                && carried.weapon.kind.is_gun()
                && campaign[id].can_reload(carried, &campaign.settings)
                && left.is_some_and(|left| left < carried.weapon.shots)
        });
        let reloads = low.take(3).map(|carried| {
            let name = &carried.weapon.name;
            let reload = Reload {
                item: Some(name.clone()),
                character: Actor(id),
            };
            reload.button(Text::join(": ", [t!("button-reload"), Text::name(name)]))
        });
        Ok(pages::gear(id, campaign, cx.tables).buttons(reloads).into())
    }
}

impl Command for RollSkill {
    const NAME: &'static str = "sheet-roll";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let check = CheckOptions {
            skill: self.skill,
            // An open roll would introduce them to the players.
            secret: cx.campaign[self.character.id()].hidden,
            ..CheckOptions::default()
        };
        Check {
            character: Some(vec![self.character]),
            check,
            ..Check::default()
        }
        .run(cx)
    }
}
