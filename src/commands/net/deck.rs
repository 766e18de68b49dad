//! `/net deck` and `/net load`.

use crate::{
    campaign::{
        CharacterId,
        scene::{Impossible, Lockout},
    },
    commands::{Suggestion, list, prelude::*},
    rules::{
        Gear,
        names::{self, Named},
        net::Deck,
    },
    view::{Sought, gear::gear_in_brief},
};

options! {
    pub struct SetDeck {
        kind: Option<String> = suggest(kinds),
        character: Actor,
        speed: Option<i32> = within(0..=Deck::MAX_SPEED),
        wall: Option<i32> = within(1..=Deck::MAX_WALL),
        memory: Option<i32> = within(1..=Deck::MAX_MEMORY),
        repair: bool = gm_only(),
    }

    pub struct Load {
        programs: String = suggest(programs),
        character: Actor,
        remove: bool,
    }
}

fn decks<'a>(cx: &'a Context<'_>) -> impl Iterator<Item = &'a Gear> {
    cx.campaign.gear(cx.tables).filter(|it| it.deck.is_some())
}

fn kinds(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::translated(
        cx,
        suggest::noted(typed, decks(cx), |it| {
            gear_in_brief(it).plain(cx.language())
        }),
    )
}

/// Their own, and then the catalogue's.
fn known<'a>(cx: &'a Context<'_>, who: Option<CharacterId>) -> impl Iterator<Item = &'a Gear> {
    let own = who
        .into_iter()
        .flat_map(|id| &cx.campaign[id].gear)
        .map(|it| &*it.gear)
        .filter(|it| it.mu > 0);
    own.chain(
        cx.campaign
            .gear(cx.tables)
            .filter(|it| it.program.is_some()),
    )
}

fn programs(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::listed(typed, |last| {
        suggest::noted(last, known(cx, suggest::actor_id(cx)), |it| {
            gear_in_brief(it).plain(cx.language())
        })
    })
}

fn between_runs(cx: &Context<'_>, who: CharacterId) -> Result<(), Impossible> {
    match cx.campaign.runs.contains(&who) {
        true => Err(Impossible::Net(who, Lockout::JackedIn)),
        false => Ok(()),
    }
}

impl Command for SetDeck {
    const NAME: &'static str = "net deck";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        let has_figures = self.speed.or(self.wall).or(self.memory).is_some() || self.repair;
        let named = self
            .kind
            .as_deref()
            .map(|typed| names::find(typed, decks(cx)))
            .transpose();
        let named = named
            .map_err(|miss| view::miss(miss, Sought::Deck))?
            .cloned();
        let is_add_on = |it: &Gear| it.deck.is_some_and(|it| it.add_on);
        let (old, is_a_deck) = (
            cx.campaign[who].deck_place(),
            named.as_ref().is_some_and(|it| !is_add_on(it)),
        );
        let standard = cx
            .tables
            .gear
            .iter()
            .find(|it| it.deck.is_some() && !is_add_on(it));
        let standard = standard.filter(|_| old.is_none() && !is_a_deck).cloned();
        if named.is_some() || standard.is_some() || has_figures {
            Editable::check(cx, who)?;
            between_runs(cx, who)?;
        }
        let runner = &mut cx.campaign[who];
        if let Some(old) = old.filter(|_| is_a_deck) {
            runner.use_up(&runner.gear[old].gear.name.clone(), 1);
        }
        standard
            .into_iter()
            .chain(named)
            .try_for_each(|it| runner.stock_up(it, 1))?;
        if has_figures {
            runner.alter_deck(|deck| {
                deck.speed = self.speed.unwrap_or(deck.speed);
                deck.wall = self.wall.unwrap_or(deck.wall);
                deck.memory = self.memory.unwrap_or(deck.memory);
                deck.disabled &= !self.repair;
            });
        }
        Ok(view::net::deck(runner).into())
    }
}

impl Command for Load {
    const NAME: &'static str = "net load";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        between_runs(cx, who)?;
        let deck = cx.campaign[who]
            .deck()
            .ok_or(Impossible::Net(who, Lockout::NoDeck))?;
        for typed in list(&self.programs) {
            let found = names::find(typed, known(cx, Some(who)));
            let program = found
                .map_err(|miss| view::miss(miss, Sought::Program))?
                .clone();
            let is_it = |name: &str| name == program.name;
            if !cx.campaign[who].gear.iter().any(|it| is_it(it.name())) {
                if self.remove {
                    return Err(Text::from(Sought::LoadedProgram)
                        .with("typed", typed)
                        .into());
                }
                Editable::check(cx, who)?;
                cx.campaign[who].stock_up(program.clone(), 1)?;
            }
            let own = cx.campaign[who]
                .gear
                .iter_mut()
                .filter(|it| is_it(it.name()));
            own.for_each(|it| it.stashed = self.remove);
        }
        match cx.campaign[who].memory_used() {
            needed if needed > deck.memory && !self.remove => Err(Impossible::Memory {
                who,
                needed,
                memory: deck.memory,
            }
            .into()),
            _ => Ok(view::net::deck(&cx.campaign[who]).into()),
        }
    }
}
