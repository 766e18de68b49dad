//! The buttons and menus of an ordinary turn: choosing, aiming, and attacking as usual.

use super::{
    calls::{Aim, Attack, Choose},
    controls::{self, code},
    draw,
    page::Page,
};
use crate::{
    campaign::{CharacterId, scene::Way},
    commands::{
        prelude::*,
        shared::calls::{DURING, PANEL, turn_of},
    },
    rules::{FireMode, Keyword, melee::Move},
    view::Source,
};

impl Attack {
    /// The way that a menu of 0.1.0 asks for.
    fn way(&self, cx: &Context<'_>, who: CharacterId) -> Result<Option<Way>, Refusal> {
        let campaign = &cx.campaign;
        Ok(match self.mode {
            Some(mode) => Some(Way::Shoot(
                lookup::carried(campaign, who, None, |c| c.weapon.is_ranged())?,
                mode,
            )),
            None if self.melee => {
                let blade = campaign.usual_weapon(who, |carried| !carried.weapon.is_ranged());
                Some(blade.map_or(Way::Unarmed(Move::Strike), Way::Wield))
            }
            None => None,
        })
    }

    /// A menu of targets for each mode of their gun, and one for close combat.
    fn offer(&self, cx: &Context<'_>, who: CharacterId) -> Handled {
        let campaign = &cx.campaign;
        let gun = campaign.usual_weapon(who, |carried| carried.weapon.is_ranged());
        let modes = FireMode::ALL.iter().copied().filter(|&mode| {
            gun.is_some_and(|slot| campaign.ways(who).any(|way| way == Way::Shoot(slot, mode)))
        });
        let menus = modes.map(Some).chain([None]).filter_map(|mode| {
            let attack = Self {
                mode,
                melee: mode.is_none(),
                ..self.clone()
            };
            let placeholder = mode.map_or(t!("menu-melee"), |mode| t!("menu-shoot", mode = mode));
            attack.menus(cx, placeholder).into_iter().next()
        });
        let question = view::panel::whom(who, gun, campaign);
        let message = menus.fold(question, Message::menu);
        if message.menus.is_empty() {
            refuse!("attack-nobody");
        }
        Ok(message.into())
    }
}

impl Command for Attack {
    const NAME: &'static str = "attack";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Unit(who), fight) = (self.attacker, cx.fight()?);
        if fight.get(who).is_none() || !cx.campaign.is_up(who) {
            refuse!("turn-is-over");
        }
        let Some(targets) = self.target.as_deref().map(ids) else {
            return self.offer(cx, who);
        };
        let attackers = controls::able(cx, fight, who);
        cx.campaign.conscious(*attackers.first().unwrap_or(&who))?;
        if let Some(way) = self.way(cx, who)? {
            cx.campaign.choose(who, way, None);
        }
        let (done, events) = cx.play(|scene| scene.attack_as_usual(&attackers, &targets));
        done?;
        let again = (attackers.len() == 1).then(|| self.button(t!("button-again")));
        let message = view::combat::attacks(&attackers, &events, &cx.campaign)
            .buttons(again.map(|again| report::again(cx, again)));
        report::action(cx, who, message, &events)
    }
}

impl Command for Choose {
    const NAME: &'static str = "choose";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let fight = cx.fight()?;
        let able = fight
            .current
            .map(|up| controls::able(cx, fight, up))
            .unwrap_or_default();
        let Unit(who) = Unit::check(cx, *able.first().ok_or_else(|| t!("turn-is-over"))?)?;
        for &member in &able {
            let picked = |way: &Way| Some(code(*way)) == self.way;
            let way = cx.campaign.ways(member).find(picked);
            if way.is_some() || self.target.is_some() {
                let way = way.unwrap_or(cx.campaign.usual_way(member));
                cx.campaign.choose(member, way, self.target.map(Target::id));
            }
        }
        // What an NPC carries, and how far they get, is chosen in private.
        let (fight, is_npc) = (cx.fight()?, cx.campaign[who].is_npc());
        let message = match self.page {
            None if is_npc => {
                let mut menu = controls::ways(cx, who);
                menu.call = menu.call.with(DURING, turn_of(fight));
                let source = if self.way.is_some() {
                    Source::Replace
                } else {
                    Source::Keep
                };
                view::panel::armed(who, &cx.campaign, cx.tables)
                    .menu(menu)
                    .source(source)
            }
            Some(Page::Move) if is_npc && let Some(mut menu) = controls::moves(cx, fight, who) => {
                // Its metres count from where they stand now, so it goes stale with the panel.
                menu.call = menu
                    .call
                    .with(PANEL, cx.call.get(PANEL).unwrap_or_default());
                view::panel::where_to(who, &cx.campaign).menu(menu)
            }
            page => draw::panel(cx, page.unwrap_or_default())?.source(Source::Replace),
        };
        Ok(message.into())
    }
}

impl Command for Aim {
    const NAME: &'static str = "aim";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        cx.campaign.aim(who)?;
        report::action(cx, who, view::fight::aimed(&cx.campaign[who]), &[])
    }
}
