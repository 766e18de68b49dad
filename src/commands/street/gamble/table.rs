//! A seat at a showdown: who the caller is there, and each move with its reply.

use super::{Move, Press, USUAL_ANTE};
use crate::{
    campaign::{UserId, journal::Undoer, street::Showdown},
    commands::prelude::*,
    rules::street::{Eurobucks, showdown::Side},
    view::{Menu, street::showdown},
};
use itertools::Itertools;

/// A showdown as it stood when the command began.
pub struct Table {
    pub id: u32,
    pub showdown: Showdown,
}

impl Table {
    pub fn at(cx: &Context<'_>, id: u32) -> Result<Self, Refusal> {
        let showdown = cx
            .campaign
            .showdown(id)
            .map_err(|denial| cx.denied(denial))?;
        Ok(Self {
            id,
            showdown: showdown.clone(),
        })
    }

    /// The named character's showdown; or else the caller's, or the only one that there is.
    pub fn of(cx: &Context<'_>, character: Option<&str>) -> Result<Self, Refusal> {
        let all = || cx.campaign.showdowns.iter();
        let id = match character {
            Some(name) => cx.campaign.showdown_of(cx.find(name)?),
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
        Self::at(
            cx,
            id.ok_or_else(|| {
                t!(
                    "showdown-which",
                    any = character.is_none() && all().count() > 1
                )
            })?,
        )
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

    pub fn side_named(&self, cx: &Context<'_>, character: Option<&str>) -> Result<Side, Refusal> {
        let named = character.map(|name| cx.actor(Some(name))).transpose()?;
        named
            .and_then(|who| self.showdown.side_of(who))
            .map_or_else(|| self.side(cx), Ok)
    }

    /// The one thing that a GM may not do for a player is look.
    pub fn require_own_hand(&self, cx: &Context<'_>, side: Side) -> Result<(), Refusal> {
        let (_, secret) = cx
            .campaign
            .dealt(self.id)
            .map_err(|denial| cx.denied(denial))?;
        let player = &cx.campaign[self.showdown.players[side]];
        if !plays(cx, &self.showdown, side) || secret.dealt_to[side] != player.owner {
            refuse!("showdown-not-your-hand", name = player);
        }
        Ok(())
    }

    pub fn raises(&self) -> i32 {
        self.showdown
            .betting
            .seats
            .values()
            .map(|seat| i32::from(seat.raises))
            .sum()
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

    /// Puts the table and its buttons under some news, and pings whoever is up.
    pub fn post(&self, cx: &Context<'_>, news: Message) -> Message {
        let showdown = &self.showdown;
        let press = |r#move| Press {
            id: self.id.cast_signed(),
            r#move,
            after: self.raises(),
            by: None,
        };
        let button = |r#move: Move| press(r#move).button(r#move);
        if !showdown.accepted {
            let buttons = [button(Move::Accept).primary(), button(Move::Decline)];
            return showdown::challenge(showdown, &cx.campaign)
                .buttons(buttons)
                .ping(self.owner(cx, Side::Opponent));
        }
        let (betting, turn) = (&showdown.betting, showdown.betting.turn);
        let mut message = news
            .line(showdown::table(showdown, &cx.campaign))
            .button(button(Move::Hand).primary())
            .buttons([Move::Raise, Move::Call, Move::Fold, Move::Read, Move::Threaten, Move::Abandon].map(button))
            .data(json!({ "turn": cx.campaign[showdown.players[turn]].name, "stake": betting.stake() }))
            .ping(self.owner(cx, turn));
        if betting.may_raise(turn).is_ok() && self.step() < betting.room() {
            let steps = [1, 2, 3, 5, 10, 20, 50]
                .into_iter()
                .filter_map(|times| self.step().checked_mul(times));
            let amounts = steps
                .filter(|&amount| amount < betting.room())
                .chain([betting.room()]);
            message.menus.push(Menu {
                placeholder: t!("showdown-raise-by"),
                call: press(Move::Raise).call(),
                option: "by",
                choices: amounts
                    .map(|amount| (amount.into(), amount.to_string()))
                    .collect(),
            });
        }
        message
    }

    /// Posts the table as the command has left it.
    fn repost(&self, cx: &Context<'_>, news: Message) -> Handled {
        Ok(Self::at(cx, self.id)?.post(cx, news).into())
    }

    fn name(&self, cx: &Context<'_>, side: Side) -> Text {
        (&cx.campaign[self.showdown.players[side]]).into()
    }

    pub fn accept(&self, cx: &mut Context<'_>) -> Handled {
        let name = self.name(cx, Side::Opponent);
        if !plays(cx, &self.showdown, Side::Opponent) && plays(cx, &self.showdown, Side::Challenger)
        {
            refuse!("showdown-not-yours-to-accept", name = name);
        }
        cx.street(|scene| scene.accept_showdown(self.id))?;
        self.repost(cx, Message::new(t!("showdown-dealt", name = name)))
    }

    pub fn raise(
        &self,
        cx: &mut Context<'_>,
        side: Side,
        amount: Option<&str>,
        stake: Option<String>,
    ) -> Handled {
        let by = amount.map_or(Ok(self.step()), str::parse)?;
        let what = Text::join(
            " + ",
            [
                Text::from((by > Eurobucks::ZERO).then_some(by)),
                stake.as_ref().into(),
            ],
        );
        let news = t!(
            "showdown-raised",
            name = self.name(cx, side),
            what = what,
            named = by > Eurobucks::ZERO || stake.is_some()
        );
        cx.street(|scene| scene.campaign.raise(self.id, side, by, stake))?;
        self.repost(cx, Message::new(news))
    }

    pub fn read(&self, cx: &mut Context<'_>, side: Side) -> Handled {
        self.require_own_hand(cx, side)?;
        let tell = cx.street(|scene| scene.read_opponent(self.id, side))?;
        let other = &cx.campaign[self.showdown.players[side.other()]];
        let act = t!("showdown-reads", name = self.name(cx, side), other = other);
        let message = Message::new(act.clone())
            .lines([showdown::tell(tell, other), t!("showdown-read-may-lie")]);
        Ok(message
            .data(json!({ "tell": tell }))
            .private()
            .log(act)
            .into())
    }

    pub fn threaten(&self, cx: &mut Context<'_>, side: Side, typed: [Option<i32>; 2]) -> Handled {
        let contest = cx.street(|scene| scene.threaten(self.id, side, typed))?;
        self.repost(cx, showdown::threat(&contest, &cx.campaign))
    }

    pub fn end(&self, cx: &mut Context<'_>, side: Side, calls: bool) -> Handled {
        let ending = cx.street(|scene| {
            if calls {
                scene.campaign.call(self.id, side)
            } else {
                scene.campaign.fold(self.id, side)
            }
        })?;
        // No die is rolled here, but a loser must not be able to take the loss back.
        cx.undoer = Undoer::Gm;
        let winner = ending
            .settlement
            .winner
            .map(|side| &cx.campaign[self.showdown.players[side]].name);
        let data = json!({ "winner": winner, "won": ending.settlement.won });
        Ok(showdown::ending(side, &ending, &cx.campaign)
            .data(data)
            .ping(self.owner(cx, side.other()))
            .into())
    }

    pub fn abandon(&self, cx: &mut Context<'_>, side: Side) -> Handled {
        if !cx.campaign.offer_to_leave(self.id, side) && !cx.is_gm() {
            let offer = t!(
                "showdown-offers-to-leave",
                name = self.name(cx, side),
                other = self.name(cx, side.other())
            );
            let message = Self::at(cx, self.id)?.post(cx, Message::new(offer));
            return Ok(message.ping(self.owner(cx, side.other())).into());
        }
        cx.campaign.abandon(self.id);
        cx.undoer = Undoer::Gm;
        Ok(showdown::abandoned(&self.showdown, &cx.campaign).into())
    }
}

/// Whether this side is the caller's own: a character of theirs, or for a GM an NPC.
fn plays(cx: &Context<'_>, showdown: &Showdown, side: Side) -> bool {
    let owner = cx.campaign[showdown.players[side]].owner.as_ref();
    owner.map_or(cx.is_gm(), |owner| *owner == cx.caller.user)
}
