//! `/gamble`, and the buttons of a showdown.

mod table;

use super::phrase;
use crate::{
    commands::{prelude::*, shared::input::DIE},
    rules::{keywords, street::Eurobucks},
    view::street::showdown,
};
use table::Table;

const USUAL_ANTE: i64 = 10;
/// The limit, unless one is named.
const ANTES: u32 = 10;
const MOST: i32 = 1_000_000_000;

keywords! {
    pub enum Move("showdown-button") {
        Accept = "accept",
        Decline = "decline",
        Hand = "hand",
        Raise = "raise",
        Call = "call",
        Fold = "fold",
        Read = "read",
        Threaten = "threaten",
        Abandon = "abandon",
    }
}

options! {
    pub struct Challenge {
        opponent: String = suggest(suggest::character),
        character: Option<String> = suggest(suggest::own_character),
        ante: Option<i32> = within(0..=MOST),
        limit: Option<i32> = within(0..=MOST),
        stake: Option<String>,
    }

    pub struct Show {
        character: Option<String> = suggest(suggest::character),
    }

    pub struct Raise {
        amount: Option<String>,
        stake: Option<String>,
        character: Option<String> = suggest(suggest::own_character),
    }

    pub struct Threaten {
        roll: Option<i32> = within(DIE),
        defense: Option<i32> = within(DIE),
        character: Option<String> = suggest(suggest::own_character),
    }

    /// `after` is the number of raises that the button's message showed.
    pub struct Press {
        id: i32,
        r#move: Move,
        after: i32,
        by: Option<String>,
    }
}

impl Command for Challenge {
    const NAME: &'static str = "gamble showdown";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let players = [
            cx.actor(self.character.as_deref())?,
            cx.find(&self.opponent)?,
        ];
        let stake = phrase("stake", self.stake.as_deref())?;
        let [ante, limit] =
            [self.ante, self.limit].map(|eb| eb.map(|eb| Eurobucks::whole(eb.into())));
        let usual = Eurobucks::whole(USUAL_ANTE);
        let ante = ante.unwrap_or(match limit {
            Some(limit) => usual.min(limit),
            None if stake.is_some() => Eurobucks::ZERO,
            None => usual,
        });
        let limit = limit.or(ante.checked_mul(ANTES)).unwrap_or(ante);
        if limit < ante {
            refuse!("showdown-limit-below-ante", ante = ante);
        } else if limit == Eurobucks::ZERO && stake.is_none() {
            refuse!("showdown-nothing-at-stake");
        }
        let id = cx.street(|scene| scene.campaign.challenge(players, ante, limit, stake))?;
        Ok(Table::at(cx, id)?.post(cx, Message::default()).into())
    }
}

impl Command for Show {
    const NAME: &'static str = "gamble show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let table = Table::of(cx, self.character.as_deref())?;
        Ok(table
            .post(cx, Message::new(t!("showdown-title")))
            .ping(None)
            .into())
    }
}

impl Command for Raise {
    const NAME: &'static str = "gamble raise";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let table = Table::of(cx, self.character.as_deref())?;
        let side = table.side_named(cx, self.character.as_deref())?;
        table.raise(
            cx,
            side,
            self.amount.as_deref(),
            phrase("stake", self.stake.as_deref())?,
        )
    }
}

impl Command for Threaten {
    const NAME: &'static str = "gamble threaten";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let table = Table::of(cx, self.character.as_deref())?;
        let side = table.side_named(cx, self.character.as_deref())?;
        let typed = [
            input::die(cx, self.roll)?,
            input::defense(cx, self.defense, table.showdown.players[side.other()])?,
        ];
        table.threaten(cx, side, typed)
    }
}

impl Command for Press {
    const NAME: &'static str = "showdown";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;
    // Both players share the buttons, and the showdown's own state refuses a second press.
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let table = Table::at(cx, self.id.unsigned_abs())?;
        let (id, side) = (table.id, table.side(cx)?);
        let bets = matches!(self.r#move, Move::Raise | Move::Call | Move::Fold);
        if bets && side == table.showdown.betting.turn && self.after != table.raises() {
            refuse!("showdown-moved-on");
        }
        match self.r#move {
            Move::Accept => table.accept(cx),
            Move::Decline | Move::Abandon => table.abandon(cx, side),
            Move::Hand => {
                table.require_own_hand(cx, side)?;
                let (open, secret) = cx.campaign.dealt(id).map_err(|denial| cx.denied(denial))?;
                let data = json!({ "hand": open.betting.worth(side, &secret.hands) });
                Ok(showdown::hand(side, open, secret, &cx.campaign)
                    .data(data)
                    .into())
            }
            Move::Raise => table.raise(cx, side, self.by.as_deref(), None),
            Move::Call | Move::Fold => table.end(cx, side, self.r#move == Move::Call),
            Move::Read => table.read(cx, side),
            Move::Threaten => table.threaten(cx, side, [None; 2]),
        }
    }
}
