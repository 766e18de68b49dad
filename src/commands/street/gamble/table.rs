//! A seat at a showdown: who the caller is there, and each move with its reply.

use crate::{
    campaign::{
        CharacterId, UserId,
        journal::Undoer,
        street::{Hands, Showdown},
    },
    commands::{prelude::*, street::act::act},
    rules::{
        keywords,
        street::{Eurobucks, showdown::Side},
    },
    view::{
        Choice, Menu,
        street::{
            denial,
            showdown::{self, News},
        },
    },
};
use itertools::Itertools;

pub const USUAL_ANTE: i64 = 10;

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
    /// `after` is the number of raises that the button's message showed.
    pub struct Press {
        id: i32,
        r#move: Move,
        after: i32,
        by: Option<String>,
    }
}

/// A showdown as it stood when the command began.
pub struct Table {
    id: u32,
    pub showdown: Showdown,
}

impl Table {
    pub fn at(cx: &Context<'_>, id: u32) -> Result<Self, Refusal> {
        let found = cx.campaign.showdown(id);
        let showdown = found.map_err(|why| denial(why, &cx.campaign))?.clone();
        Ok(Self { id, showdown })
    }

    /// The named character's showdown; or else the caller's, or the only one that there is.
    pub fn of(cx: &Context<'_>, character: Option<CharacterId>) -> Result<Self, Refusal> {
        let all = || cx.campaign.showdowns.iter();
        let id = match character {
            Some(who) => cx.campaign.showdown_of(who),
            None => {
                let own = all().filter(|(_, showdown)| {
                    Side::BOTH.iter().any(|&side| plays(cx, showdown, side))
                });
                own.exactly_one()
                    .ok()
                    .or_else(|| all().exactly_one().ok())
                    .map(|(&id, _)| id)
            }
        };
        let several = character.is_none() && all().count() > 1;
        Self::at(cx, id.ok_or_else(|| t!("showdown-which", any = several))?)
    }

    /// The caller's side. One who plays both has the side to move, as does a GM who plays neither.
    pub fn side(&self, cx: &Context<'_>) -> Result<Side, Refusal> {
        let turn = self.showdown.betting.turn;
        let own = [turn, turn.other()]
            .into_iter()
            .find(|&side| plays(cx, &self.showdown, side));
        own.or(cx.is_gm().then_some(turn))
            .ok_or_else(|| t!("showdown-not-playing").into())
    }

    /// The showdown and the side of the named character, or else of the caller.
    pub fn seat(cx: &Context<'_>, character: Option<Actor>) -> Result<(Self, Side), Refusal> {
        let table = Self::of(cx, character.map(Actor::id))?;
        let named = character.and_then(|Actor(who)| table.showdown.side_of(who));
        let side = named.map_or_else(|| table.side(cx), Ok)?;
        Ok((table, side))
    }

    /// The one thing that a GM may not do for a player is look.
    fn own_hand<'a>(&self, cx: &'a Context<'_>, side: Side) -> Result<&'a Hands, Refusal> {
        let dealt = cx.campaign.dealt(self.id);
        let (_, secret) = dealt.map_err(|why| denial(why, &cx.campaign))?;
        let player = &cx.campaign[self.showdown.players[side]];
        if !plays(cx, &self.showdown, side) || secret.dealt_to[side] != player.owner {
            refuse!("showdown-not-your-hand", name = player);
        }
        Ok(secret)
    }

    pub fn raises(&self) -> i32 {
        let seats = self.showdown.betting.seats.values();
        seats.map(|seat| i32::from(seat.raises)).sum()
    }

    /// What the Raise button adds.
    fn step(&self) -> Eurobucks {
        let ante = Some(self.showdown.ante).filter(|&ante| ante > Eurobucks::ZERO);
        ante.unwrap_or(Eurobucks::whole(USUAL_ANTE))
            .min(self.showdown.betting.room())
    }

    fn owner(&self, cx: &Context<'_>, side: Side) -> Option<UserId> {
        cx.campaign[self.showdown.players[side]]
            .owner
            .clone()
            .filter(|owner| *owner != cx.caller.user)
    }

    /// A shared message keeps one language, whoever presses it.
    fn shared(&self, cx: &Context<'_>, message: Message) -> Message {
        let own = cx.caller.language.under(self.showdown.language);
        Message {
            language: Some(own.under(cx.campaign.settings.language)),
            ..message
        }
    }

    /// Puts the table and its buttons under some news, and pings whoever is up.
    pub fn post(&self, cx: &Context<'_>, news: &News<'_>) -> Message {
        let showdown = &self.showdown;
        let press = |r#move| Press {
            id: self.id.cast_signed(),
            r#move,
            after: self.raises(),
            by: None,
        };
        let button = |r#move: Move| press(r#move).button(r#move);
        let message = self.shared(cx, showdown::table(news, showdown, &cx.campaign));
        if !showdown.accepted {
            let buttons = [button(Move::Accept).primary(), button(Move::Decline)];
            return message
                .buttons(buttons)
                .ping(self.owner(cx, Side::Opponent));
        }
        let (betting, turn) = (&showdown.betting, showdown.betting.turn);
        let mut message = message
            .button(button(Move::Hand).primary())
            .buttons(
                [
                    Move::Raise,
                    Move::Call,
                    Move::Fold,
                    Move::Read,
                    Move::Threaten,
                    Move::Abandon,
                ]
                .map(button),
            )
            .ping(self.owner(cx, turn));
        if betting.may_raise(turn).is_ok() && self.step() < betting.room() {
            let steps = [1, 2, 3, 5, 10, 20, 50]
                .into_iter()
                .filter_map(|times| self.step().checked_mul(times));
            let amounts = steps
                .filter(|&amount| amount < betting.room())
                .chain([betting.room()]);
            let choices = amounts.map(|amount| Choice::new(amount, amount));
            message.menus.push(Menu::new(
                t!("showdown-raise-by"),
                press(Move::Raise).call(),
                "by",
                choices,
            ));
        }
        message
    }

    /// Posts the table as the command has left it.
    fn repost(&self, cx: &Context<'_>, news: &News<'_>) -> Handled {
        Ok(Self::at(cx, self.id)?.post(cx, news).into())
    }

    pub fn accept(&self, cx: &mut Context<'_>) -> Handled {
        if !plays(cx, &self.showdown, Side::Opponent) && plays(cx, &self.showdown, Side::Challenger)
        {
            let opponent = &cx.campaign[self.showdown.players[Side::Opponent]];
            refuse!("showdown-not-yours-to-accept", name = opponent);
        }
        act(cx, |scene| scene.accept_showdown(self.id))?;
        self.repost(cx, &News::Dealt)
    }

    pub fn raise(
        &self,
        cx: &mut Context<'_>,
        side: Side,
        amount: Option<&str>,
        stake: Option<String>,
    ) -> Handled {
        let by = amount.map_or(Ok(self.step()), str::parse)?;
        let news = News::Raised(side, by, stake.clone());
        act(cx, |scene| scene.campaign.raise(self.id, side, by, stake))?;
        self.repost(cx, &news)
    }

    pub fn show_hand(&self, cx: &Context<'_>, side: Side) -> Handled {
        let secret = self.own_hand(cx, side)?;
        Ok(showdown::hand(side, &self.showdown, secret, &cx.campaign).into())
    }

    pub fn read(&self, cx: &mut Context<'_>, side: Side) -> Handled {
        self.own_hand(cx, side)?;
        let tell = act(cx, |scene| scene.read_opponent(self.id, side))?;
        Ok(showdown::read(side, tell, &self.showdown, &cx.campaign).into())
    }

    pub fn threaten(&self, cx: &mut Context<'_>, side: Side, typed: [Option<i32>; 2]) -> Handled {
        let contest = act(cx, |scene| scene.threaten(self.id, side, typed))?;
        self.repost(cx, &News::Threat(&contest))
    }

    pub fn end(&self, cx: &mut Context<'_>, side: Side, calls: bool) -> Handled {
        let ending = act(cx, |scene| {
            if calls {
                scene.campaign.call(self.id, side)
            } else {
                scene.campaign.fold(self.id, side)
            }
        })?;
        // No die is rolled here, but a loser must not be able to take the loss back.
        cx.undoer = Undoer::Gm;
        Ok(self
            .shared(cx, showdown::ending(side, &ending, &cx.campaign))
            .ping(self.owner(cx, side.other()))
            .into())
    }

    pub fn abandon(&self, cx: &mut Context<'_>, side: Side) -> Handled {
        if !cx.campaign.offer_to_leave(self.id, side) && !cx.is_gm() {
            let message = Self::at(cx, self.id)?.post(cx, &News::OffersToLeave(side));
            return Ok(message.ping(self.owner(cx, side.other())).into());
        }
        cx.campaign.abandon(self.id);
        cx.undoer = Undoer::Gm;
        Ok(self
            .shared(cx, showdown::abandoned(&self.showdown, &cx.campaign))
            .into())
    }
}

/// Whether this side is the caller's own: a character of theirs, or for a GM an NPC.
fn plays(cx: &Context<'_>, showdown: &Showdown, side: Side) -> bool {
    let owner = cx.campaign[showdown.players[side]].owner.as_ref();
    owner.map_or(cx.is_gm(), |owner| *owner == cx.caller.user)
}
