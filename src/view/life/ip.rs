//! Improvement points.

use crate::{
    campaign::{
        Campaign, Character, CharacterId,
        downtime::{IpError, Level},
    },
    rules::{
        Tables,
        ip::{LESSON, MAX_IP, STUDY_LEVEL},
    },
    view::{Message, Refusal, Text, Tone, several, t},
};
use serde_json::{Map, json};

/// `60 of 60 IP for level 7`, or else the skill's own IP alone.
pub fn progress(character: &Character, skill: &str, tables: &Tables) -> Text {
    match character.next_level(skill, tables) {
        Ok(Level { level, cost }) => t!(
            "ip-progress",
            has = character.ip.available(skill),
            cost = cost,
            level = level
        ),
        Err(_) => t!("ip-unusable", has = character.ip.held(Some(skill))),
    }
}

fn standing(character: &Character, skill: Option<&str>, tables: &Tables) -> Text {
    match skill {
        Some(skill) => Text::join(
            ": ",
            [Text::name(skill), progress(character, skill, tables)],
        ),
        None => t!("ip-in-pool", points = character.ip.pool),
    }
}

fn about(character: &Character, title: Text) -> Message {
    Message::new(title).private_if(character.is_npc())
}

/// The label of a button that buys a level.
pub fn offer(buyer: Option<&Character>, skill: &str, Level { level, cost }: Level) -> Text {
    let offer = t!(
        "ip-offer",
        skill = Text::name(skill),
        level = level,
        cost = cost
    );
    Text::join(": ", [buyer.into(), offer])
}

pub fn awarded(
    character: &Character,
    skill: Option<&str>,
    points: i32,
    tables: &Tables,
) -> Message {
    let title = t!(
        "ip-awarded",
        name = character,
        gained = points > 0,
        points = points.abs(),
        tied = skill.is_some(),
        skill = skill.map(Text::name)
    );
    about(character, title)
        .line(Text::small(standing(character, skill, tables)))
        .tone(Tone::for_players(character, points > 0))
        .data(json!({ "ip": character.ip.held(skill), "skill": skill }))
}

pub fn all_awarded(
    replies: Vec<(CharacterId, Message)>,
    points: i32,
    campaign: &Campaign,
) -> Message {
    let lines: Vec<_> = replies
        .iter()
        .map(|(who, it)| (*who, it.lines.clone()))
        .collect();
    let brief = |who| {
        let own = lines.iter().filter(|(id, _)| *id == who);
        let own = Text::lines(own.flat_map(|(_, lines)| lines.clone()));
        Text::lines([Text::bold(&campaign[who]), own])
    };
    let title = t!(
        "ip-awarded-each",
        gained = points > 0,
        points = points.abs()
    );
    several::gather(title, replies, brief, campaign)
}

pub fn spent(
    character: &Character,
    skill: &str,
    Level { level, cost }: Level,
    tables: &Tables,
) -> Message {
    let title = t!(
        "ip-spent",
        name = character,
        skill = Text::name(skill),
        level = level
    );
    let working = t!(
        "ip-spent-working",
        base = (level - 1).max(1),
        multiplier = tables.ip.of(skill),
        cost = cost,
        left = character.ip.available(skill)
    );
    about(character, title)
        .line(Text::small(working))
        .tone(Tone::for_players(character, true))
        .data(json!({ "level": level, "cost": cost, "skill": skill, "ip": character.ip.available(skill) }))
}

pub fn studying(character: &Character, skill: &str, days: i32) -> Message {
    about(
        character,
        t!("ip-studies", name = character, skill = Text::name(skill)),
    )
    .line(t!("ip-study-gives", days = days, level = STUDY_LEVEL))
    .data(json!({ "days": days }))
}

pub fn not_studying(character: &Character) -> Message {
    about(character, t!("ip-studies-nothing", name = character))
}

pub fn shown(character: &Character, tables: &Tables) -> Message {
    let ip = &character.ip;
    let total = ip.pool + ip.skills.values().sum::<i32>();
    let tied = ip
        .skills
        .keys()
        .map(|skill| standing(character, Some(skill), tables));
    let studying = ip.studying.as_ref();
    let studying =
        studying.map(|skill| t!("ip-studies", name = character, skill = Text::name(skill)));
    let skills = ip.skills.iter();
    let skills: Map<_, _> = skills
        .map(|(skill, &points)| (skill.to_string(), points.into()))
        .collect();
    about(character, t!("ip-total", name = character, points = total))
        .line((ip.pool > 0).then(|| standing(character, None, tables)))
        .lines(tied)
        .line(studying)
        .line(Text::small(t!("ip-hint")))
        .data(json!({ "total": total, "pool": ip.pool, "skills": skills, "studying": ip.studying }))
}

pub fn refusal(why: IpError, character: &Character, skill: Option<&str>) -> Refusal {
    let text = match why {
        IpError::Limit(limit) => return limit.into(),
        IpError::Dead => t!("ip-dead"),
        IpError::Chipped => t!("ip-chipped"),
        IpError::Mastered => t!("ip-mastered"),
        IpError::AnothersAbility => t!("ip-anothers-ability"),
        IpError::TooFew { needed, has } => t!("ip-too-few", needed = needed, has = has),
        IpError::TooMany => t!("ip-too-many", most = MAX_IP),
        IpError::NothingToStudy => t!("ip-nothing-to-study", level = STUDY_LEVEL),
        IpError::NoLesson => t!("ip-no-lesson", most = LESSON),
        IpError::TeacherNoBetter => t!("ip-teacher-no-better"),
        IpError::BeyondTeacher(most) => t!("ip-beyond-teacher", most = most),
    };
    let text = text.with("name", character);
    text.with("skill", skill.map(Text::name)).into()
}
