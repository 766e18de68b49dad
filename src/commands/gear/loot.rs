//! `/loot`: the GM releases what the fallen carry, and players take it from one message.

use crate::{
    campaign::{Belonging, CharacterId, Limit, street::Lot},
    commands::{Suggestion, prelude::*, street::act::act},
    rules::{
        names::{self, Named},
        street::Eurobucks,
    },
    view::{Button, Choice, Menu, Source, loot},
};
use itertools::Itertools;

/// What else there is comes into the menus as things are taken.
const MENUS: usize = 4;
/// Of one menu at once. Their values have to fit into one option.
const PICKS: usize = 15;

options! {
    pub struct Loot {
        from: Option<Vec<Known>> = suggest(suggest_fallen),
    }

    /// Takes the picks, or else all.
    pub struct Take {
        from: Vec<Known>,
        picks: Option<String>,
    }
}

fn suggest_fallen(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let fallen = cx
        .visible()
        .rev()
        .filter(|&(id, _)| cx.campaign.is_fallen(id));
    suggest::listed(typed, |last| suggest::named(last, fallen))
}

/// What can be taken from someone, each with the value that picks it. None is their money. A value
/// holds a name, so that it means the same after someone else has taken something.
fn takings<'a>(cx: &'a Context<'_>, body: CharacterId) -> Vec<(String, Option<Belonging<'a>>)> {
    let character = &cx.campaign[body];
    let things = character.inventory().into_iter().filter(|it| !it.stashed);
    let things = things.map(|it| (format!("{body}.{:.50}", names::fold(it.name())), Some(it)));
    let money = (character.money > Eurobucks::ZERO).then(|| (body.to_string(), None));
    things
        .chain(money)
        .unique_by(|(value, _)| value.clone())
        .collect()
}

/// The fallen NPCs among these who have anything on them.
fn worth_looting(cx: &Context<'_>, ids: impl Iterator<Item = CharacterId>) -> Vec<CharacterId> {
    let fallen = ids.filter(|&id| cx.campaign[id].is_npc() && cx.campaign.is_fallen(id));
    fallen.filter(|&id| !takings(cx, id).is_empty()).collect()
}

/// For the end of a fight between these.
pub fn loot_button(cx: &Context<'_>, ids: impl Iterator<Item = CharacterId>) -> Option<Button> {
    let from = worth_looting(cx, ids).into_iter().map(Known).collect_vec();
    (!from.is_empty()).then(|| Loot { from: Some(from) }.button(t!("button-loot")))
}

fn with_controls(message: Message, cx: &Context<'_>, bodies: &[CharacterId]) -> Message {
    let choices = bodies.iter().flat_map(|&body| {
        takings(cx, body).into_iter().map(move |(value, thing)| {
            let label = loot::choice(
                &cx.campaign[body],
                thing,
                bodies.len() > 1,
                &cx.campaign.settings,
            );
            Choice::new(label, value)
        })
    });
    let choices = choices.take(MENUS * suggest::MOST).collect_vec();
    let take = Take {
        from: bodies.iter().copied().map(Known).collect(),
        picks: None,
    };
    let menus = choices.chunks(suggest::MOST).map(|choices| Menu {
        most: PICKS,
        ..Menu::new(t!("loot-pick"), take.call(), "picks", choices.to_vec())
    });
    let all = (!choices.is_empty()).then(|| take.button(t!("button-take-all")));
    menus.fold(message, Message::menu).buttons(all)
}

impl Loot {
    /// Those named. Otherwise a GM gets the fallen whom the players know of, and they get what a
    /// GM has released.
    fn bodies(&self, cx: &Context<'_>) -> Result<Vec<CharacterId>, Refusal> {
        if let Some(named) = &self.from {
            cx.require_gm_for(t!("loot-needs-gm"))?;
            return match ids(named)
                .into_iter()
                .find(|&id| !cx.campaign.is_fallen(id))
            {
                Some(id) => refuse!("loot-still-up", name = &cx.campaign[id]),
                None => Ok(ids(named)),
            };
        }
        let mut known = cx.campaign.ids_where(|character| !character.hidden);
        let fresh = worth_looting(cx, known.iter().copied().filter(|_| cx.is_gm()));
        known.retain(|id| {
            fresh.contains(id) || cx.campaign.is_lootable(*id) && !takings(cx, *id).is_empty()
        });
        if known.is_empty() {
            refuse!("loot-nobody", gm = cx.is_gm());
        }
        Ok(known.split_off(known.len().saturating_sub(Limit::Combatants.most())))
    }
}

impl Command for Loot {
    const NAME: &'static str = "loot";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let bodies = self.bodies(cx)?;
        for &body in &bodies {
            let character = &mut cx.campaign[body];
            (character.lootable, character.hidden) = (true, false);
        }
        Ok(with_controls(loot::released(&bodies, &cx.campaign), cx, &bodies).into())
    }
}

impl Command for Take {
    const NAME: &'static str = "loot-take";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;
    // What has been taken cannot be taken again.
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(taker) = Actor::usual(cx)?;
        cx.campaign.able(taker)?;
        let mut bodies = ids(&self.from);
        bodies.retain(|&body| cx.campaign.is_lootable(body));
        let is_picked = |value: &str| {
            let picks = self.picks.as_deref();
            picks.is_none_or(|picks| picks.split(',').any(|pick| pick == value))
        };
        let mut taken = Vec::new();
        for &owner in &bodies {
            let picked = takings(cx, owner)
                .into_iter()
                .filter(|(value, _)| is_picked(value));
            let lots = picked.map(|(_, thing)| {
                thing.map(|it| Lot {
                    owner,
                    name: it.name().to_owned(),
                    count: it.count,
                    stashed: Some(false),
                })
            });
            for lot in lots.collect_vec() {
                let money = cx.campaign[owner].money;
                act(cx, |scene| match &lot {
                    Some(lot) => scene.campaign.loot(lot, taker),
                    None => scene.campaign.pay(owner, taker, money, None),
                })?;
                taken.push(lot.map_or(money.into(), |lot| {
                    view::inventory::counted(&lot.name, lot.count)
                }));
            }
        }
        if taken.is_empty() {
            refuse!("loot-is-gone");
        }
        cx.campaign.reveal(taker);
        let message = loot::taken(&cx.campaign[taker], taken, &bodies, &cx.campaign);
        Ok(with_controls(message, cx, &bodies)
            .source(Source::Replace)
            .into())
    }
}
