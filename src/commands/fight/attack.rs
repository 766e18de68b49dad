//! The tracker's Attack button and target menu: an ordinary turn with no typing.

use crate::{
    campaign::CharacterId,
    commands::{
        Options,
        combat::{Melee, Shoot},
        prelude::*,
        suggest::MOST,
    },
    rules::FireMode,
    view::Menu,
};
use itertools::Itertools;

options! {
    pub struct Attack {
        attacker: Actor = required(),
        target: Option<Known>,
        mode: Option<FireMode>,
        melee: bool,
    }
}

/// Everyone else alive in the fight, the other side's standing ones first.
fn targets(cx: &Context<'_>, who: CharacterId) -> Vec<CharacterId> {
    let campaign = &cx.campaign;
    let others = campaign
        .fight_of(who)
        .into_iter()
        .flat_map(|(_, fight)| fight.ids());
    let living = others.filter(|&id| id != who && !campaign[id].body.dead);
    let is_threat =
        |id: CharacterId| campaign[id].is_npc() != campaign[who].is_npc() && !campaign[id].is_out();
    living.sorted_by_key(|&id| (!is_threat(id), id)).collect()
}

impl Attack {
    pub fn by(who: CharacterId) -> Self {
        Self {
            attacker: Actor(who),
            target: None,
            mode: None,
            melee: false,
        }
    }

    /// As many menus as it takes to list every target.
    pub fn menus(&self, cx: &Context<'_>, who: CharacterId, placeholder: Text) -> Vec<Menu> {
        let choice = |&id: &CharacterId| (Text::from(&cx.campaign[id]), reference(id));
        let targets = targets(cx, who);
        let count = targets.len().div_ceil(MOST);
        let menu = |(index, targets): (usize, &[_])| Menu {
            placeholder: Text::join(
                " ",
                [
                    placeholder.clone(),
                    (count > 1)
                        .then(|| format!("({}/{count})", index + 1))
                        .into(),
                ],
            ),
            call: self.call(),
            option: "target",
            choices: targets.iter().map(choice).collect(),
        };
        targets.chunks(MOST).enumerate().map(menu).collect()
    }

    /// A menu for each way in which they can attack.
    fn offer(&self, cx: &Context<'_>, who: CharacterId) -> Message {
        let character = &cx.campaign[who];
        let gun = cx
            .campaign
            .usual_weapon(who, |carried| carried.weapon.is_ranged());
        let modes = match gun {
            Some(slot) if character.weapons[slot].weapon.automatic => {
                &[FireMode::Single, FireMode::Burst, FireMode::Auto][..]
            }
            Some(_) => &[FireMode::Single],
            None => &[],
        };
        let shots = modes.iter().map(|&mode| {
            (
                Self {
                    mode: Some(mode),
                    ..self.clone()
                },
                t!("menu-shoot", mode = mode),
            )
        });
        let ways = shots.chain([(
            Self {
                melee: true,
                ..self.clone()
            },
            t!("menu-melee"),
        )]);
        let menus = ways.filter_map(|(attack, placeholder)| {
            attack.menus(cx, who, placeholder).into_iter().next()
        });
        Message {
            menus: menus.collect(),
            ..view::fight::attack_whom(character, gun, &cx.campaign)
        }
    }
}

impl Command for Attack {
    const NAME: &'static str = "attack";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.attacker;
        if cx.fight()?.current != Some(who) {
            refuse!("turn-is-over");
        }
        match self.target {
            Some(_) => {}
            None if targets(cx, who).is_empty() => refuse!("attack-nobody"),
            None => return Ok(self.offer(cx, who).into()),
        }
        let last_weapon = cx
            .campaign
            .usual_weapon(who, |_| true)
            .map(|slot| &cx.campaign[who].weapons[slot].weapon);
        let was_melee = cx
            .campaign
            .last_used
            .get(&who)
            .is_some_and(|last| last.melee);
        let usually_melee = was_melee || last_weapon.is_none_or(|weapon| !weapon.is_ranged());
        // Both take this button's options under the same names.
        if self.melee || usually_melee && self.mode.is_none() {
            Melee::read(cx.call, cx)?.run(cx)
        } else {
            Shoot::read(cx.call, cx)?.run(cx)
        }
    }
}
