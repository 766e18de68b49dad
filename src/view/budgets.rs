//! How a character stands with the budgets of creation.

use super::{Message, Text, Tone, several, t};
use crate::{
    campaign::{
        Campaign, Character, CharacterId,
        creation::{Advice, Budget, Budgets},
    },
    rules::{Keyword, Settings, Tables, creation::Step},
};
use serde_json::json;

pub fn advice(advice: &Advice, settings: &Settings) -> Text {
    let points = |step: Step, points| {
        t!(
            "budgets-points",
            step = Text::raw(step.code()),
            points = points
        )
    };
    match advice {
        Advice::NoRole => t!("budgets-no-role"),
        Advice::Unrolled => t!("budgets-unrolled"),
        &Advice::Unspent(step, left) => t!("budgets-unspent", points = points(step, left)),
        &Advice::Overspent(step, over) => t!("budgets-overspent", points = points(step, over)),
        &Advice::OutOfRange(stat) => {
            let (min, max) = settings.stat_scale.range_at_creation().into_inner();
            t!("budgets-out-of-range", stat = stat, min = min, max = max)
        }
        Advice::Misplaced(rolled) => {
            t!(
                "budgets-misplaced",
                rolled = Text::join(" ", rolled.iter().copied())
            )
        }
        Advice::NoAbility(skill) => t!("budgets-no-ability", skill = Text::name(skill)),
        Advice::AnothersAbility(skill) => t!("budgets-anothers", skill = Text::name(skill)),
    }
}

fn in_brief(all: &[Advice], settings: &Settings) -> Text {
    Text::list(all.iter().map(|it| advice(it, settings)))
}

/// The line on a sheet that is not in order.
pub fn reminder(character: &Character, settings: &Settings, tables: &Tables) -> Text {
    let all = character.advice(settings, tables);
    let line = || {
        let check = Text::command("character check");
        t!(
            "budgets-reminder",
            advice = in_brief(&all, settings),
            check = check
        )
    };
    Text::small((!all.is_empty()).then(line))
}

/// Such as `54 of 60 points`.
pub fn tally(Budget { spent, allowed }: Budget) -> Text {
    match allowed {
        Some(allowed) => t!("budgets-tally", spent = spent, allowed = allowed),
        None => t!("budgets-tally-unrolled", spent = spent),
    }
}

pub fn data(budgets: &Budgets) -> serde_json::Value {
    json!({
        "stat_points": budgets.stats,
        "career_points": budgets.career,
        "pickup_points": budgets.pickup,
    })
}

fn title(character: &Character, budgets: &Budgets) -> Text {
    match &character.creation {
        _ if budgets.advice.is_empty() => t!("budgets-kept", name = character),
        Some(creation) if creation.waived => t!("budgets-waived", name = character),
        Some(_) => t!("budgets-not-kept", name = character),
        None => t!("budgets-as-it-stands", name = character),
    }
}

fn one(character: &Character, settings: &Settings, tables: &Tables) -> Message {
    let budgets = character.budgets(settings, tables);
    let tallies = Step::ALL.iter().filter_map(|&step| {
        Some(Text::join(
            ": ",
            [Text::bold(step), tally(budgets.of(step)?)],
        ))
    });
    let bullet = |it| Text::join(" ", [Text::raw("•"), advice(it, settings)]);
    let basis = match character.creation {
        Some(_) => t!("budgets-basis"),
        None => t!("budgets-no-record"),
    };
    let tone = match character.advice(settings, tables).is_empty() {
        true => Tone::Neutral,
        false => Tone::Warning,
    };
    Message::new(title(character, &budgets))
        .lines(tallies)
        .lines(budgets.advice.iter().map(bullet))
        .line(Text::small(basis))
        .tone(tone)
        .private_if(character.is_npc())
        .data(data(&budgets))
}

pub fn checked(ids: &[CharacterId], campaign: &Campaign, tables: &Tables) -> Message {
    let settings = &campaign.settings;
    let replies = ids
        .iter()
        .map(|&id| (id, one(&campaign[id], settings, tables)));
    let brief = |id: CharacterId| {
        let character = &campaign[id];
        let advice = Text::small(in_brief(&character.advice(settings, tables), settings));
        Text::lines([
            title(character, &character.budgets(settings, tables)),
            advice,
        ])
    };
    several::gather(t!("budgets-several"), replies.collect(), brief, campaign)
}
