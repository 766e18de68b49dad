//! `/recap`, and the awards that it leads to.

use super::ip::{award, skill, with_offers};
use crate::{
    campaign::{
        CharacterId, downtime,
        sheet::{SheetError, pairs},
    },
    commands::{Via, parse_integer, prelude::*, shared::calls::Luck},
    rules::ip::{self, MAX_IP},
    view::life::recap,
};
use itertools::Itertools;

options! {
    pub struct Recap {}

    /// Each is a line for each character, such as `Nelly: Handgun 3, Stealth 1`.
    pub struct AwardAll {
        awards: Option<String> = long(),
        /// To be changed in a form first.
        draft: Option<String> = long(),
    }
}

/// The IP for steady use of each skill that was rolled and can still be improved.
fn proposal(
    cx: &Context<'_>,
    recaps: &[(CharacterId, downtime::Recap)],
    name: impl Fn(CharacterId) -> String,
) -> Option<String> {
    let mut lines = recaps.iter().filter_map(|(who, recap)| {
        let character = &cx.campaign[*who];
        let awards = (recap.rolls.iter())
            .filter(|(skill, _)| character.next_level(skill, cx.tables).is_ok())
            .filter(|(name, _)| skill(cx, *who, name).is_ok())
            .map(|(skill, rolls)| format!("{} {}", cx.language().name(skill), ip::for_use(*rolls)))
            .join(", ");
        (!awards.is_empty()).then(|| format!("{}: {awards}", name(*who)))
    });
    Some(lines.join("\n")).filter(|text| !text.is_empty())
}

impl Command for Recap {
    const NAME: &'static str = "recap";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let recaps = cx.campaign.recap();
        let mut message = recap::message(&recaps, cx.is_gm(), &cx.campaign);
        if !cx.is_gm() {
            return Ok(message.into());
        }
        if !recaps.is_empty() {
            cx.campaign.close_recap();
        }
        if let Some(awards) = proposal(cx, &recaps, reference) {
            let at_once = AwardAll {
                awards: Some(awards),
                draft: None,
            };
            let by_form = AwardAll {
                awards: None,
                draft: proposal(cx, &recaps, |who| cx.campaign[who].name.clone()),
            };
            message = message
                .line(Text::small(t!("recap-how-much")))
                .button(at_once.button(t!("recap-button-award")).primary())
                .button(by_form.button(t!("recap-button-adjust")));
        }
        let spent = cx
            .campaign
            .ids_where(|it| !it.is_npc() && it.luck_spent > 0);
        let refill = Luck { character: None }.button(t!("recap-button-luck"));
        Ok(message
            .buttons((!spent.is_empty()).then_some(refill))
            .into())
    }
}

/// Splits a line after the character's name, which may hold a colon itself.
fn whose<'a>(cx: &Context<'_>, line: &'a str) -> Result<(CharacterId, &'a str), Refusal> {
    let mut refusal = t!(
        "recap-needs-name",
        line = line.chars().take(60).collect::<String>()
    )
    .into();
    for (at, _) in line.rmatch_indices(':').take(10) {
        match Known::named(cx, line[..at].trim()) {
            Ok(Known(who)) => return Ok((who, &line[at + 1..])),
            Err(why) => refusal = why,
        }
    }
    Err(refusal)
}

impl Command for AwardAll {
    const NAME: &'static str = "recap-award";
    const WHO: Who = Who::Gm;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        if let Some(draft) = self.draft.filter(|_| cx.via != Via::Form) {
            return Ok(recap::form(draft).into());
        }
        let text = self.awards.unwrap_or_default();
        let mut given = Vec::new();
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            let (who, awards) = whose(cx, line)?;
            for (typed, amount) in pairs(awards)? {
                let (name, range) = (skill(cx, who, typed)?, 0..=MAX_IP);
                let Some(points) = parse_integer(amount).filter(|it| range.contains(it)) else {
                    return Err(SheetError::OutOfRange { name, range }.into());
                };
                if points > 0 {
                    award(cx, who, Some(&name), points)?;
                    given.push((who, (name, points)));
                }
            }
        }
        if given.is_empty() {
            refuse!("recap-nothing-awarded");
        }
        let characters = given.iter().map(|&(who, _)| who).unique().collect_vec();
        Ok(with_offers(recap::awarded(given, &cx.campaign), cx, &characters).into())
    }
}
