//! Reputation, and what special abilities bring.

use crate::{
    campaign::{
        Campaign, Character, CharacterId,
        downtime::{Bargain, Granted, Mended},
    },
    rules::{
        social::{Ability, Grant, RETRY, is_recognised},
        street::Eurobucks,
    },
    view::{Message, Text, street::money::number, t},
};
use serde_json::json;

/// How far a Reputation reaches, and which way it cuts.
fn reach(reputation: i32) -> Text {
    let reach = match reputation.abs() {
        0 => return t!("reputation-unknown"),
        1..=3 => t!("reputation-witnesses"),
        4..=6 => t!("reputation-district"),
        7..=9 => t!("reputation-news"),
        _ => t!("reputation-world"),
    };
    Text::join(
        " ",
        [
            Some(reach),
            (reputation < 0).then(|| t!("reputation-coward")),
        ],
    )
}

pub fn reputation(character: &Character) -> Message {
    let level = character.reputation;
    Message::new(t!("reputation-set", name = character, level = level))
        .line(reach(level))
        .private_if(character.is_npc())
        .data(json!({ "reputation": level }))
}

pub fn recognition(character: &Character, d10: i32, typed: bool) -> Message {
    let level = character.reputation;
    let known = is_recognised(level, d10);
    let working = t!(
        "reputation-working",
        d10 = d10,
        typed = typed,
        level = level
    );
    let message = Message::new(t!("reputation-recognised", name = character, known = known))
        .line(Text::small(Text::lines([working, reach(level)])))
        .data(json!({ "reputation": level, "success": known }));
    match character.is_npc() {
        true => message.private(),
        false => message.logged(),
    }
}

/// What came of an ability's roll. An amount would tell an NPC's level.
pub fn granted(
    granted: Option<Granted>,
    ability: Ability,
    [who, owner]: [CharacterId; 2],
    campaign: &Campaign,
) -> Text {
    let Some(Granted {
        grant,
        amount,
        mended,
    }) = granted
    else {
        return t!("ability-retry", penalty = RETRY);
    };
    let (character, owner) = (&campaign[who], &campaign[owner]);
    let amount = match grant {
        Grant::Goods => Eurobucks::whole(amount.into()).into(),
        _ => number(amount.into()),
    };
    let amount = Text::numbers_of(character, amount, Text::raw("?"));
    let outcome = match mended {
        Some(Mended::Jam(weapon)) => t!(
            "ability-unjammed",
            name = owner,
            weapon = Text::name(weapon)
        ),
        None => Text::from(grant)
            .with("name", character)
            .with("amount", amount),
    };
    let wait = (ability.wait > 0).then(|| t!("ability-again", days = i32::from(ability.wait)));
    Text::join(" ", [Some(outcome), wait])
}

/// The lines under a purchase that an ability went into.
pub fn bargain(buyer: &Character, bargain: Bargain) -> Text {
    let Bargain {
        asked,
        discount,
        borrowed,
        ..
    } = bargain;
    let left = buyer.dealings.credit;
    let lines = Text::lines([
        (discount > 0).then(|| t!("ability-discount", percent = discount, listed = asked)),
        (borrowed > Eurobucks::ZERO).then(|| t!("ability-loan", amount = borrowed, left = left)),
    ]);
    Text::numbers_of(buyer, Text::small(lines), Text::EMPTY)
}

/// What a borrower's notes say of a loan.
pub fn loan(goods: Text, amount: Eurobucks) -> Text {
    t!("ability-loan-note", goods = goods, amount = amount)
}
