//! `/gamble`, and the buttons of a showdown.

pub mod table;

use super::{act::act, read::phrase};
use crate::{
    commands::{prelude::*, shared::input::DIE},
    rules::street::Eurobucks,
    view::street::showdown::News,
};
use table::{Move, Press, Table, USUAL_ANTE};

/// The limit, unless one is named.
const ANTES: u32 = 10;
const MOST: i32 = 1_000_000_000;

options! {
    pub struct Challenge {
        opponent: Known,
        character: Actor,
        ante: Option<i32> = within(0..=MOST),
        limit: Option<i32> = within(0..=MOST),
        stake: Option<String>,
    }

    pub struct Show {
        character: Option<Known>,
    }

    pub struct Raise {
        amount: Option<String>,
        stake: Option<String>,
        character: Option<Actor>,
    }

    pub struct Threaten {
        roll: Option<i32> = within(DIE),
        defense: Option<i32> = within(DIE),
        character: Option<Actor>,
    }
}

impl Command for Challenge {
    const NAME: &'static str = "gamble showdown";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let players = [self.character.id(), self.opponent.id()];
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
        let id = act(cx, |scene| {
            scene.campaign.challenge(players, ante, limit, stake)
        })?;
        let language = cx.language().into();
        if let Some(showdown) = cx.campaign.showdowns.get_mut(&id) {
            showdown.language = language;
        }
        Ok(Table::at(cx, id)?.post(cx, &News::Nothing).into())
    }
}

impl Command for Show {
    const NAME: &'static str = "gamble show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let table = Table::of(cx, self.character.map(Known::id))?;
        Ok(table.post(cx, &News::Nothing).ping(None).into())
    }
}

impl Command for Raise {
    const NAME: &'static str = "gamble raise";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (table, side) = Table::seat(cx, self.character)?;
        let stake = phrase("stake", self.stake.as_deref())?;
        table.raise(cx, side, self.amount.as_deref(), stake)
    }
}

impl Command for Threaten {
    const NAME: &'static str = "gamble threaten";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (table, side) = Table::seat(cx, self.character)?;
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
        let side = table.side(cx)?;
        let bets = matches!(self.r#move, Move::Raise | Move::Call | Move::Fold);
        if bets && side == table.showdown.betting.turn && self.after != table.raises() {
            refuse!("showdown-moved-on");
        }
        match self.r#move {
            Move::Accept => table.accept(cx),
            Move::Decline | Move::Abandon => table.abandon(cx, side),
            Move::Hand => table.show_hand(cx, side),
            Move::Raise => table.raise(cx, side, self.by.as_deref(), None),
            Move::Call | Move::Fold => table.end(cx, side, self.r#move == Move::Call),
            Move::Read => table.read(cx, side),
            Move::Threaten => table.threaten(cx, side, [None; 2]),
        }
    }
}
