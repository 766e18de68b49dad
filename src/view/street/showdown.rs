//! A showdown as the table sees it, and a hand as only its player does.

use super::money::balance;
use crate::{
    campaign::{
        Campaign, Character,
        scene::Contest,
        street::{Ending, Hands, Showdown},
    },
    rules::street::{
        Eurobucks,
        showdown::{Hand, RAISES, Side, THREAT, Tell},
    },
    view::{Message, Text, t, working},
};
use enum_map::EnumMap;
use serde_json::json;

/// What the table is shown for.
pub enum News<'a> {
    Nothing,
    Dealt,
    /// By an amount, and by something besides money.
    Raised(Side, Eurobucks, Option<String>),
    Threat(&'a Contest),
    OffersToLeave(Side),
}

fn players<'a>(showdown: &Showdown, campaign: &'a Campaign) -> EnumMap<Side, &'a Character> {
    showdown.players.map(|_, who| &campaign[who])
}

fn stakes(showdown: &Showdown) -> Option<Text> {
    let stakes = Text::join(" + ", &showdown.stakes);
    (!showdown.stakes.is_empty()).then(|| t!("showdown-stakes", stakes = stakes))
}

fn challenge(showdown: &Showdown, campaign: &Campaign) -> Message {
    let [challenger, opponent] = players(showdown, campaign).into_array();
    let money = t!(
        "showdown-terms",
        ante = showdown.ante,
        limit = showdown.betting.limit
    );
    let title = t!("showdown-challenge", name = challenger, other = opponent);
    Message::new(title)
        .line(showdown.is_for_money().then_some(money))
        .line(stakes(showdown))
        .lines([t!("showdown-how"), t!("showdown-credit")].map(Text::small))
}

/// The news with both seats under it, or the challenge while that is still open.
pub fn table(news: &News<'_>, showdown: &Showdown, campaign: &Campaign) -> Message {
    let (players, betting) = (players(showdown, campaign), &showdown.betting);
    let message = match *news {
        _ if !showdown.accepted => return challenge(showdown, campaign),
        News::Nothing => Message::new(t!("showdown-title")),
        News::Dealt => Message::new(t!("showdown-dealt", name = players[Side::Opponent])),
        News::Raised(side, by, ref stake) => {
            let money = (by > Eurobucks::ZERO).then_some(by);
            let what = Text::join(" + ", [Text::from(money), stake.as_ref().into()]);
            let title = t!("showdown-raised", name = players[side], what = what);
            Message::new(title.with("named", money.is_some() || stake.is_some()))
        }
        News::Threat(contest) => threat(contest, campaign),
        News::OffersToLeave(side) => {
            let (name, other) = (players[side], players[side.other()]);
            Message::new(t!("showdown-offers-to-leave", name = name, other = other))
        }
    };
    message
        .line(seats(showdown, campaign))
        .data(json!({ "turn": players[betting.turn].name, "stake": betting.stake() }))
}

/// Both seats, and whose turn it is.
fn seats(showdown: &Showdown, campaign: &Campaign) -> Text {
    let (players, betting) = (players(showdown, campaign), &showdown.betting);
    let seat = |side: Side| {
        let (seat, penalty) = (betting.seats[side], betting.penalty(side));
        let facts = [
            Some(Text::bold(players[side])),
            showdown
                .is_for_money()
                .then(|| t!("showdown-staked", amount = seat.staked)),
            Some(t!(
                "showdown-raises-left",
                count = u32::from(RAISES.saturating_sub(seat.raises))
            )),
            (penalty > 0).then(|| t!("showdown-shaken", penalty = penalty)),
            seat.has_read.then(|| t!("showdown-has-read")),
            seat.has_threatened.then(|| t!("showdown-has-threatened")),
        ];
        Text::join(" · ", facts)
    };
    let turn = t!("showdown-turn", name = Text::bold(players[betting.turn]));
    let cost = t!(
        "showdown-to-call",
        amount = betting.to_call(betting.turn),
        limit = betting.limit
    );
    let turn = Text::join(" ", [turn, showdown.is_for_money().then_some(cost).into()]);
    Text::lines([
        seat(Side::Challenger),
        seat(Side::Opponent),
        stakes(showdown).into(),
        turn,
    ])
}

/// `3d10 [4, 9, 2] + half Lucky Sense 3 = 18`. Of an NPC, players get the total alone.
fn worth(side: Side, showdown: &Showdown, hands: &EnumMap<Side, Hand>, player: &Character) -> Text {
    let (hand, penalty) = (hands[side], showdown.betting.penalty(side));
    let parts = [
        Some((false, working::faces("3d10", &hand.dice))),
        (hand.bonus() > 0).then(|| (false, t!("showdown-lucky-sense", bonus = hand.bonus()))),
        (penalty > 0).then(|| (true, t!("showdown-threat", penalty = penalty))),
    ];
    let total = Text::bold(showdown.betting.worth(side, hands));
    let sum = working::sum(parts.into_iter().flatten());
    Text::numbers_of(player, Text::join(" = ", [sum, total.clone()]), total)
}

/// A true tell and a false one come in the same words.
fn tell(tell: Tell, other: &Character) -> Text {
    Text::from(tell).with("name", other)
}

pub fn hand(side: Side, showdown: &Showdown, secret: &Hands, campaign: &Campaign) -> Message {
    let players = players(showdown, campaign);
    let total = showdown.betting.worth(side, &secret.hands);
    Message::new(t!("showdown-hand", name = players[side], worth = total))
        .line(Text::small(worth(
            side,
            showdown,
            &secret.hands,
            players[side],
        )))
        .line(secret.tells[side].map(|told| {
            t!(
                "showdown-your-read",
                tell = tell(told, players[side.other()])
            )
        }))
        .line(Text::small(t!("showdown-scale")))
        .data(json!({ "hand": total }))
        .private()
}

/// Everyone may know that they looked, but not what they saw.
pub fn read(side: Side, told: Tell, showdown: &Showdown, campaign: &Campaign) -> Message {
    let players = players(showdown, campaign);
    let other = players[side.other()];
    Message::new(t!("showdown-reads", name = players[side], other = other))
        .lines([tell(told, other), t!("showdown-read-may-lie")])
        .data(json!({ "tell": told }))
        .private()
        .logged()
}

fn threat(contest: &Contest, campaign: &Campaign) -> Message {
    let (attacker, defender) = (&campaign[contest.attacker], &campaign[contest.defender]);
    let rolls = [
        (attacker, Some(&contest.attack)),
        (defender, contest.defence.as_ref()),
    ]
    .map(|(roller, check)| {
        check.map(|check| {
            t!(
                "showdown-roll",
                name = roller,
                working = working::check(check, roller, &campaign.settings),
                // With the total, that would give an NPC's COOL away.
                fumble = check.die.fumble && !roller.is_npc()
            )
        })
    });
    Message::new(t!(
        "showdown-threatened",
        name = attacker,
        other = defender,
        won = contest.won(),
        penalty = THREAT
    ))
    .lines(rolls.map(Text::small))
}

/// `by` called or folded.
pub fn ending(by: Side, ending: &Ending, campaign: &Campaign) -> Message {
    let Ending {
        showdown,
        settlement,
        hands,
    } = ending;
    let players = players(showdown, campaign);
    let result = match settlement.winner {
        Some(winner) => t!(
            "showdown-wins",
            name = players[winner],
            other = winner != by,
            amount = settlement.won,
            money = settlement.won > Eurobucks::ZERO
        ),
        None => t!("showdown-tie"),
    };
    let shown = hands.iter().flat_map(|hands| {
        Side::BOTH.map(|side| {
            let worth = worth(side, showdown, hands, players[side]);
            Text::join(": ", [players[side].into(), worth])
        })
    });
    let winner = settlement.winner.map(|side| &players[side].name);
    let short = hands.is_some() && showdown.betting.to_call(by) > Eurobucks::ZERO;
    Message::new(t!(
        "showdown-ended",
        name = players[by],
        called = hands.is_some(),
        result = result
    ))
    .lines(shown)
    .line(hands.is_none().then(|| t!("showdown-hands-stay-hidden")))
    .line(short.then(|| match players[by] {
        npc if npc.is_npc() => t!("showdown-stays", name = npc),
        player => t!("showdown-short-call", name = player),
    }))
    .line(stakes(showdown))
    .lines(balances(showdown, campaign))
    .data(json!({ "winner": winner, "won": settlement.won }))
}

pub fn abandoned(showdown: &Showdown, campaign: &Campaign) -> Message {
    let [challenger, opponent] = players(showdown, campaign).into_array();
    let message = Message::new(t!(
        "showdown-abandoned",
        name = challenger,
        other = opponent,
        dealt = showdown.accepted
    ));
    message.lines(balances(showdown, campaign).filter(|_| showdown.accepted))
}

fn balances(showdown: &Showdown, campaign: &Campaign) -> impl Iterator<Item = Text> {
    players(showdown, campaign)
        .into_values()
        .filter(|_| showdown.is_for_money())
        .map(|player| Text::small(balance(player)))
}
