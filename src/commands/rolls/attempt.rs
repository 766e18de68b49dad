//! What a check is made of, for `/check` and `/odds check`.

use crate::{
    campaign::{
        CharacterId,
        scene::{Attempt, Effort, Event, Impossible, Opposition},
    },
    commands::{
        parse_integer, parse_keyword,
        prelude::*,
        shared::input::{DIE, LUCK},
    },
    rules::{Keyword, Stat, check::Difficulty, modifier::MAX_MODIFIER, social::Request},
};

options! {
    #[derive(Default)]
    pub struct CheckOptions {
        skill: String = suggest(suggest::skill),
        difficulty: Option<String> = suggest(suggest::difficulty),
        modifier: Option<String> = suggest(suggest::modifiers),
        luck: Option<i32> = within(LUCK),
        against: Option<String> = suggest(suggest::character),
        roll: Option<i32> = within(DIE),
        secret: bool,
        blind: bool,
        against_skill: Option<String> = suggest(suggest::skill),
        defense: Option<i32> = within(DIE),
        at_stake: bool,
        waive: bool = gm_only(),
    }
}

/// A roll on a skill or on a bare stat, with nothing added.
pub fn attempt(cx: &Context<'_>, who: CharacterId, typed: &str) -> Result<Attempt, Abort> {
    let (stat, skill) = match Stat::parse(typed) {
        Some(stat) => (stat, None),
        None => {
            let learned = lookup::skill(cx.tables, Some(&cx.campaign[who]), typed)?;
            let Some(stat) = learned.skill.stat else {
                refuse!(
                    "skill-is-a-bonus",
                    skill = Text::name(learned.name),
                    others = Text::list(learned.skill.adds_to.iter().map(Text::name))
                );
            };
            (stat, Some(learned.name))
        }
    };
    Ok(Attempt {
        who,
        stat,
        skill,
        at_stake: false,
        effort: Effort::default(),
        roll: None,
    })
}

fn social_skill<'a>(cx: &Context<'_>, attempt: &'a Attempt) -> Option<&'a str> {
    let skill = attempt.skill.as_deref();
    skill.filter(|&skill| cx.tables.social.resisted.contains_key(skill))
}

/// A check's total and whether it succeeded, with what happened.
type Played = (Result<(i32, Option<bool>), Impossible>, Vec<Event>);

/// Only a check in the open can make a retry harder, since the penalty would give a hidden one away.
pub fn roll_openly(cx: &mut Context<'_>, attempt: &Attempt, opposition: &Opposition) -> Played {
    let (result, events) = cx.play(|scene| scene.attempt(attempt, opposition));
    report::tally(cx, attempt.who, &events);
    if let (Opposition::Rival(rival), Ok((_, Some(success)))) = (opposition, &result) {
        cx.campaign.reveal(rival.who);
        if let Some(skill) = social_skill(cx, attempt) {
            cx.campaign
                .tried(attempt.who, skill, Some(rival.who), *success);
        }
    }
    (result, events)
}

fn number(typed: &str) -> Option<i32> {
    parse_integer(typed).filter(|number| (0..=MAX_MODIFIER).contains(number))
}

impl CheckOptions {
    pub fn declare(
        &self,
        cx: &Context<'_>,
        who: CharacterId,
    ) -> Result<(Attempt, Opposition), Abort> {
        let mut own = Attempt {
            at_stake: self.at_stake,
            effort: input::plain_effort(
                cx.tables,
                self.modifier.as_deref(),
                self.luck,
                self.waive,
            )?,
            roll: input::die(cx, self.roll)?,
            ..attempt(cx, who, &self.skill)?
        };
        let opposition = match (self.difficulty.as_deref(), self.against.as_deref()) {
            (Some(_), Some(_)) => refuse!("difficulty-and-against"),
            (None, None) => Opposition::None,
            (Some(typed), None) => {
                let named = || parse_keyword(typed).map(Difficulty::number);
                let asked = || parse_keyword(typed).map(Request::difficulty);
                match number(typed).or_else(named).or_else(asked) {
                    Some(difficulty) => {
                        Opposition::Difficulty(cx.campaign.settings.shifted(difficulty))
                    }
                    None => refuse!(
                        "difficulty-unknown",
                        typed = typed,
                        names = Text::list(Difficulty::ALL.iter().copied())
                    ),
                }
            }
            // A total that was rolled elsewhere, and that wins a tie.
            (None, Some(typed)) if let Some(total) = number(typed) => {
                Opposition::Difficulty(total + 1)
            }
            (None, Some(typed)) => {
                let rival = Known::named(cx, typed)?.id();
                let social = social_skill(cx, &own);
                let resisting = social.and_then(|it| cx.campaign.resistance(rival, it, cx.tables));
                let retry = social.filter(|_| !self.waive);
                let retry = retry.map(|skill| cx.campaign.retry(who, skill, Some(rival)));
                own.effort.modifiers.extend(retry);
                let skill = self
                    .against_skill
                    .as_deref()
                    .or(resisting)
                    .unwrap_or(&self.skill);
                Opposition::Rival(Attempt {
                    roll: input::defense(cx, self.defense, rival)?,
                    ..attempt(cx, rival, skill)?
                })
            }
        };
        Ok((own, opposition))
    }
}
