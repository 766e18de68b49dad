//! Amounts and ledgers.

use super::parts::{among_npcs, someone};
use crate::{
    campaign::{
        Campaign, Character, CharacterId,
        street::{Calendar, Entry, Reason},
    },
    rules::{
        Humanity, Tables,
        street::{Eurobucks, MoneyError},
    },
    view::{Message, Refusal, Text, several, t},
};
use itertools::Itertools;
use rust_decimal::Decimal;
use serde_json::json;

/// The entries that a reply shows without Details.
const LATEST: usize = 10;

/// A number with the separators of the reader's language.
pub fn number(number: Decimal) -> Text {
    let written = number.abs().to_string();
    let (whole, fraction) = written
        .split_once('.')
        .map_or((&*written, None), |(w, f)| (w, Some(f)));
    let mut parts = vec![Text::raw(if number < Decimal::ZERO { "-" } else { "" })];
    for (index, group) in whole.as_bytes().rchunks(3).rev().enumerate() {
        parts.extend((index > 0).then(|| t!("money-thousands-mark")));
        parts.push(Text::shown(group.escape_ascii()));
    }
    parts.extend(
        fraction
            .into_iter()
            .flat_map(|digits| [t!("money-decimal-mark"), digits.into()]),
    );
    Text::join("", parts)
}

impl From<Humanity> for Text {
    fn from(amount: Humanity) -> Self {
        number(amount.to_decimal())
    }
}

/// `16,800 eb`, or `37.50 eb`.
impl From<Eurobucks> for Text {
    fn from(amount: Eurobucks) -> Self {
        let exact = amount.to_decimal();
        let whole = exact.is_integer().then(|| exact.trunc());
        t!("money-amount", amount = number(whole.unwrap_or(exact)))
    }
}

impl From<MoneyError> for Refusal {
    fn from(error: MoneyError) -> Self {
        Self::from(match error {
            MoneyError::NotAnAmount => t!("money-not-an-amount"),
            MoneyError::Ambiguous => t!("money-ambiguous"),
            MoneyError::TooPrecise => t!("money-too-precise"),
            MoneyError::TooLarge => t!("money-too-large", most = Eurobucks::MAX),
        })
    }
}

/// What someone has after a payment. Of an NPC, players are not told.
pub fn balance(character: &Character) -> Text {
    let has = t!("money-balance", name = character, amount = character.money);
    Text::numbers_of(character, has, Text::EMPTY)
}

/// What someone owes, and the services that have lapsed for it.
pub fn debt(character: &Character) -> Option<Text> {
    let upkeep = &character.upkeep;
    (upkeep.debt > Eurobucks::ZERO).then(|| {
        t!(
            "money-debt",
            amount = upkeep.debt,
            count = upkeep.lapsed().count(),
            lapsed = Text::list(upkeep.lapsed())
        )
    })
}

/// An amount that was paid to someone, or else gained or spent.
fn booked(
    payer: &Character,
    payee: Option<&Character>,
    amount: Eurobucks,
    note: Option<String>,
) -> Message {
    let (size, gained) = (amount.max(-amount), amount > Eurobucks::ZERO);
    let title = match payee {
        Some(payee) => t!("money-paid", name = payer, other = payee, amount = amount),
        None => t!("money-booked", name = payer, amount = size, gained = gained),
    };
    Message::new(title)
        .lines([
            note.map(Text::from),
            Some(Text::small(Text::lines([
                Some(balance(payer)),
                payee.map(balance),
            ]))),
        ])
        .private_if(among_npcs(payer, payee))
        .data(json!({ "eb": payer.money }))
}

/// The same amount for each payer and payee. One of the two is the same throughout.
pub fn all_booked(
    parties: &[(CharacterId, Option<CharacterId>)],
    amount: Eurobucks,
    note: Option<String>,
    campaign: &Campaign,
) -> Message {
    let one_payer = parties
        .iter()
        .map(|&(payer, _)| payer)
        .all_equal_value()
        .ok();
    let one_payee = parties
        .iter()
        .map(|&(_, payee)| payee)
        .all_equal_value()
        .ok()
        .flatten();
    // A hidden payer or payee has dealt with NPCs alone, and then all of this is private.
    let (title, shared) = match (one_payer, one_payee) {
        (Some(payer), _) => (
            t!("money-paid-to-each", name = &campaign[payer]),
            Some(payer),
        ),
        (_, Some(payee)) => (
            t!("money-paid-by-each", other = &campaign[payee]),
            Some(payee),
        ),
        _ => (
            t!("money-booked-each", gained = amount > Eurobucks::ZERO),
            None,
        ),
    };
    let replies = parties.iter().map(|&(payer, payee)| {
        let listed = payee.filter(|_| one_payer.is_some()).unwrap_or(payer);
        let reply = booked(
            &campaign[payer],
            payee.map(|id| &campaign[id]),
            amount,
            note.clone(),
        );
        (listed, reply)
    });
    let purse = |id| Text::small(balance(&campaign[id]));
    let title = title.with("amount", amount.max(-amount));
    let message = several::gather(title, replies.collect(), purse, campaign);
    if let [_] = parties {
        return message;
    }
    let payers = parties.iter().map(|&(payer, _)| &campaign[payer]).dedup();
    let payers = payers.map(|payer| json!({ "name": payer.name, "eb": payer.money }));
    message
        .lead(Text::short(note, Text::EMPTY))
        .line(Text::short(shared.map(purse), Text::EMPTY))
        .data(json!({ "characters": payers.collect_vec() }))
}

pub fn ledgers(characters: &[CharacterId], campaign: &Campaign, tables: &Tables) -> Message {
    let replies = characters
        .iter()
        .map(|&id| (id, ledger(&campaign[id], campaign, tables)));
    several::gather(
        t!("money-of"),
        replies.collect(),
        |id| balance(&campaign[id]),
        campaign,
    )
}

fn entry(entry: &Entry, campaign: &Campaign) -> Text {
    let gained = entry.amount > Eurobucks::ZERO;
    let reason = match &entry.reason {
        Reason::Sheet => t!("money-for-sheet"),
        Reason::Cash(note) => note.as_ref().into(),
        Reason::Income { months } => t!("money-for-income", months = *months),
        Reason::Bought(item) => t!("money-for-bought", item = item),
        Reason::Sold(item) => t!("money-for-sold", item = item),
        Reason::Repaired(item) => t!("money-for-repair", item = item),
        Reason::Built(item) => t!("money-for-built", item = item),
        Reason::Showdown(_) => t!("money-for-showdown"),
        Reason::Upkeep => t!("money-for-upkeep"),
        Reason::Debt => t!("money-for-debt"),
        Reason::Hospital => t!("money-for-hospital"),
        Reason::Medical => t!("money-for-medical"),
        Reason::Surgery => t!("money-for-surgery"),
        Reason::Chip => t!("money-for-chip"),
        Reason::Therapy => t!("money-for-therapy"),
    };
    // A gun comes from the one whom the money goes to.
    let from = gained != matches!(entry.reason, Reason::Bought(_) | Reason::Sold(_));
    let party = entry.party.map(|id| {
        let name = someone(id.upgrade(&campaign.characters), campaign);
        t!("money-party", name = name, from = from)
    });
    let sign = Text::raw(if gained { "+" } else { "" });
    let amount = Text::join("", [sign, entry.amount.into()]);
    let parts = [
        t!("calendar-day", day = entry.day),
        Text::bold(amount),
        reason,
        party.into(),
    ];
    Text::join(" · ", parts)
}

fn ledger(character: &Character, campaign: &Campaign, tables: &Tables) -> Message {
    let edit = character.unbooked(campaign.calendar.today);
    let entries = character.street.ledger.iter().chain(&edit).rev();
    let mut latest = entries.map(|line| entry(line, campaign)).collect_vec();
    let older = latest.split_off(latest.len().min(LATEST));
    let older = (!older.is_empty())
        .then(|| Text::detail(t!("money-older", count = older.len()), Text::lines(older)));
    let income = character.monthly_income(tables);
    let payday = t!(
        "money-income",
        amount = income,
        days = campaign.calendar.days_left_of(Calendar::MONTH)
    );
    let hint = latest.is_empty().then(|| t!("money-hint"));
    let eb = character.money;
    Message::new(t!("money-balance", name = character, amount = eb))
        .private_if(character.is_npc())
        .data(json!({ "eb": eb, "income": income }))
        .line((income > Eurobucks::ZERO).then_some(payday))
        .line(debt(character))
        .line(Text::small(Text::lines(latest)))
        .lines([older, hint])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Language;

    #[test]
    fn amounts_use_each_languages_separators() {
        for (amount, english, german) in [
            ("0", "0 eb", "0 eb"),
            ("37.5", "37.50 eb", "37,50 eb"),
            ("-16800", "-16,800 eb", "-16.800 eb"),
            ("1002003.04", "1,002,003.04 eb", "1.002.003,04 eb"),
        ] {
            let text = Text::from(amount.parse::<Eurobucks>().unwrap());
            assert_eq!(
                [Language::En, Language::De].map(|language| text.plain(language)),
                [english, german]
            );
        }
    }
}
