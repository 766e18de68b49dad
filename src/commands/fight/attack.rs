//! The buttons and menus of an ordinary turn: choosing, aiming, and attacking as usual.

use super::{
    calls::{Aim, Attack, Choose},
    controls::{self, code},
    tracker,
};
use crate::{
    campaign::{CharacterId, scene::Way},
    commands::prelude::*,
    rules::melee::Move,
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
}

impl Command for Attack {
    const NAME: &'static str = "attack";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Actor(who), fight) = (self.attacker, cx.fight()?);
        if fight.get(who).is_none() || !cx.campaign.is_up(who) {
            refuse!("turn-is-over");
        }
        let Some(targets) = self.target.as_deref().map(ids) else {
            let message = view::tracker::message(fight, &[], &cx.campaign);
            return tracker::controls(
                cx,
                Message {
                    pings: Vec::new(),
                    ..message
                },
                &[],
            );
        };
        let attackers = controls::able(cx, fight, who);
        cx.campaign.conscious(*attackers.first().unwrap_or(&who))?;
        if let Some(way) = self.way(cx, who)? {
            cx.campaign.choose(who, way, None);
        }
        let (done, events) = cx.play(|scene| scene.attack_as_usual(&attackers, &targets));
        done?;
        let message = view::combat::attacks(&attackers, &events, &cx.campaign);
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
        let Actor(who) = Actor::check(cx, *able.first().ok_or_else(|| t!("turn-is-over"))?)?;
        for &member in &able {
            let picked = |way: &Way| Some(code(*way)) == self.way;
            let way = cx.campaign.ways(member).find(picked);
            if way.is_some() || self.target.is_some() {
                let way = way.unwrap_or(cx.campaign.usual_way(member));
                cx.campaign.choose(member, way, self.target.map(Known::id));
            }
        }
        // What an NPC carries is chosen in private.
        let message = match self.page {
            None if cx.campaign[who].is_npc() => {
                let menu = controls::ways(cx, who);
                let source = if self.way.is_some() {
                    Source::Replace
                } else {
                    Source::Keep
                };
                view::panel::armed(who, &cx.campaign, cx.tables)
                    .menu(menu)
                    .source(source)
            }
            page => controls::panel(cx, page.unwrap_or_default())?.source(Source::Replace),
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
