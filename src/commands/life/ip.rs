//! `/ip`.

use crate::{
    campaign::{CharacterId, downtime::IpError},
    commands::{Suggestion, Via, prelude::*},
    rules::{IpRule, Stat, ip::MAX_IP, names},
    view::{Button, life::ip},
};
use itertools::Itertools;

/// How many levels a reply offers for one character: after an award, and when asked.
const OFFERS: usize = 3;
const ALL_OFFERS: usize = 10;

options! {
    pub struct Award {
        amount: i32 = within(-MAX_IP..=MAX_IP),
        character: Vec<Actor>,
        skill: Option<String> = suggest(skills),
        teacher: Option<Known>,
    }

    pub struct Spend {
        skill: String = suggest(skills),
        character: Spender,
    }

    /// A [`Spend`] that is good for the level on its button alone.
    pub struct Buy {
        level: i32,
        ..spend: Spend,
    }

    pub struct Study {
        skill: Option<String> = suggest(skills),
        character: Spender,
        stop: bool,
    }

    pub struct Show {
        character: Readable,
    }
}

/// Those with IP first, then those on the sheet, each with how near its next level is.
fn skills(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let actor = suggest::actor(cx);
    let own = actor.into_iter();
    let own = own.flat_map(|it| it.ip.skills.keys().chain(it.skills.keys()));
    let all = cx.tables.skills.iter();
    let note = |skill: &str| {
        let progress = actor.map(|actor| ip::progress(actor, skill, cx.tables));
        Text::from(progress).plain(cx.language())
    };
    let own = suggest::noted(typed, own.map(|name| &**name), |name| note(name));
    let all = suggest::noted(typed, all, |skill| note(&skill.name));
    let found = own.into_iter().chain(all).unique_by(|it| it.value.clone());
    suggest::translated(cx, found.collect())
}

/// A skill as this character's sheet or IP name it, or else as the tables do.
pub fn skill(cx: &Context<'_>, who: CharacterId, typed: &str) -> Result<String, Refusal> {
    if Stat::parse(typed).is_some() {
        refuse!("ip-not-for-stats");
    }
    let character = &cx.campaign[who];
    let learned = lookup::skill(cx.tables, Some(character), typed)?;
    let known = character.skills.keys().chain(character.ip.skills.keys());
    match names::exact(&learned.name, known.map(|name| &**name)) {
        Some(name) => Ok(name.to_owned()),
        None if learned.skill.subjects && learned.name == learned.skill.name => {
            refuse!("ip-needs-subject", skill = Text::name(learned.name))
        }
        None => Ok(learned.name),
    }
}

fn refusal(cx: &Context<'_>, who: CharacterId, skill: Option<&str>, why: IpError) -> Refusal {
    ip::refusal(why, &cx.campaign[who], skill)
}

/// Gives IP for a skill, or for the pool where the campaign plays so. Returns which it went to.
pub fn award<'a>(
    cx: &mut Context<'_>,
    who: CharacterId,
    skill: Option<&'a str>,
    points: i32,
) -> Result<Option<&'a str>, Refusal> {
    let is_tied = cx.campaign.settings.ip == IpRule::Skill || points < 0;
    let skill = skill.filter(|_| is_tied);
    let given = cx.campaign[who].award(skill, points, cx.tables);
    given.map_err(|why| refusal(cx, who, skill, why))?;
    Ok(skill)
}

fn offers(cx: &Context<'_>, who: CharacterId, most: usize, named: bool) -> Vec<Button> {
    let character = &cx.campaign[who];
    let levels = character.affordable(cx.tables).into_iter().take(most);
    let button = |(skill, next): (&str, _)| {
        let label = ip::offer(named.then_some(character), skill, next);
        let spend = Spend {
            skill: skill.to_owned(),
            character: Spender(who),
        };
        let level = next.level;
        Buy { level, spend }.button(label).primary()
    };
    levels.map(button).collect()
}

/// Adds a button for each level that these characters can now buy. An NPC's would tell their skills.
pub fn with_offers(message: Message, cx: &Context<'_>, characters: &[CharacterId]) -> Message {
    let (named, private) = (characters.len() > 1, message.private);
    let open = characters
        .iter()
        .filter(|&&who| private || !cx.campaign[who].is_npc());
    message.buttons(open.flat_map(|&who| offers(cx, who, OFFERS, named)))
}

impl Award {
    fn give(&self, cx: &mut Context<'_>, who: CharacterId) -> Result<Message, Abort> {
        cx.campaign.alive(who)?;
        let named = self.skill.as_deref().map(|typed| skill(cx, who, typed));
        let named = named.transpose()?;
        let is_free = cx.campaign.settings.ip == IpRule::Pool || self.amount < 0;
        let skill = match (named.as_deref(), self.teacher) {
            (None, Some(_)) => refuse!("ip-lesson-needs-skill"),
            (None, None) if !is_free => refuse!("ip-needs-skill"),
            (skill, None) => award(cx, who, skill, self.amount)?,
            (Some(skill), Some(Known(teacher))) => {
                cx.campaign.alive(teacher)?;
                let lesson =
                    cx.campaign[who].can_learn_from(&cx.campaign[teacher], skill, self.amount);
                let given = lesson
                    .and_then(|()| cx.campaign[who].award(Some(skill), self.amount, cx.tables));
                given.map_err(|why| refusal(cx, who, Some(skill), why))?;
                Some(skill)
            }
        };
        Ok(ip::awarded(
            &cx.campaign[who],
            skill,
            self.amount,
            cx.tables,
        ))
    }
}

impl Command for Award {
    const NAME: &'static str = "ip award";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        if self.amount == 0 {
            refuse!("ip-needs-amount");
        }
        let characters = ids(&self.character);
        let replies = characters.iter().map(|&who| Ok((who, self.give(cx, who)?)));
        let replies = replies.collect::<Result<_, Abort>>()?;
        let message = ip::all_awarded(replies, self.amount, &cx.campaign);
        Ok(with_offers(message, cx, &characters).into())
    }
}

impl Command for Spend {
    const NAME: &'static str = "ip spend";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Spender(who) = self.character;
        let skill = skill(cx, who, &self.skill)?;
        let bought = cx.campaign[who].improve(&skill, cx.tables);
        let bought = bought.map_err(|why| refusal(cx, who, Some(&skill), why))?;
        let message = ip::spent(&cx.campaign[who], &skill, bought, cx.tables);
        Ok(with_offers(message, cx, &[who]).into())
    }
}

impl Command for Buy {
    const NAME: &'static str = "ip-buy";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (character, skill) = (&cx.campaign[self.spend.character.id()], &self.spend.skill);
        let next = character.next_level(skill, cx.tables);
        if next.is_ok_and(|next| next.level != self.level) {
            refuse!("ip-offer-is-old", skill = Text::name(skill));
        }
        self.spend.run(cx)
    }
}

impl Command for Study {
    const NAME: &'static str = "ip study";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Spender(who) = self.character;
        match (&self.skill, self.stop) {
            (Some(typed), false) => {
                let skill = skill(cx, who, typed)?;
                let days = cx.campaign[who].begin_study(&skill, cx.tables);
                let days = days.map_err(|why| refusal(cx, who, Some(&skill), why))?;
                Ok(ip::studying(&cx.campaign[who], &skill, days).into())
            }
            (None, true) => {
                cx.campaign[who].ip.studying = None;
                Ok(ip::not_studying(&cx.campaign[who]).into())
            }
            _ => refuse!("ip-study-or-stop"),
        }
    }
}

impl Command for Show {
    const NAME: &'static str = "ip show";
    const WHO: Who = Who::Anyone;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Readable(who) = self.character;
        let message = ip::shown(&cx.campaign[who], cx.tables).private_if(cx.via == Via::Press);
        Ok(message.buttons(offers(cx, who, ALL_OFFERS, false)).into())
    }
}
