//! Plain rolls and facedowns, and what is kept for each user.

use super::{Message, Text, Tone, events::contest_data, report, t, tally};
use crate::{
    campaign::{Campaign, Character, CharacterId, Player, scene::Event},
    dice::{Parsed, Rolled},
};
use itertools::Itertools;
use serde_json::json;

/// Past this much working, repeats show their totals alone.
const WORKING: usize = 1500;
/// The most totals that a title lists.
const TITLED: usize = 12;
const LABEL: usize = 100;

/// What someone says that a roll is for.
pub fn label(typed: &str) -> Text {
    typed.chars().take(LABEL).collect::<String>().into()
}

/// `as_npc` is for dice that took numbers from an NPC's sheet.
pub fn roll(parsed: &Parsed, rolls: &[Rolled], as_npc: bool) -> Message {
    let totals = rolls.iter().map(Rolled::total).collect_vec();
    let label = parsed.label.as_deref().map(label);
    let dice = || Text::dice(&parsed.expr);
    let result = match totals.len() {
        ..=TITLED => Text::list(totals.iter().copied()),
        count => t!("roll-repeats", count = count, dice = dice()),
    };
    let workings = rolls.iter().map(Rolled::to_string).collect_vec();
    let bold = totals.iter().copied().map(Text::bold);
    let working = if totals.len() > 1 && workings.iter().map(String::len).sum::<usize>() > WORKING {
        Text::join(": ", [dice(), Text::list(bold)])
    } else {
        let line = |(working, total)| Text::join(" = ", [Text::Dice(working), total]);
        Text::lines(workings.into_iter().zip(bold).map(line))
    };
    // With many repeats, the working is the only place for their totals.
    let working = if totals.len() <= TITLED {
        Text::small(working)
    } else {
        working
    };
    let total = totals.iter().copied().fold(0, i64::saturating_add);
    Message::new(Text::join(": ", [label.into(), result]))
        .line(if as_npc {
            Text::secret(working, Text::EMPTY)
        } else {
            working
        })
        .data(json!({ "total": total, "totals": totals }))
}

/// `won` is for whoever began it.
pub fn facedown(
    [winner, loser]: [CharacterId; 2],
    won: bool,
    events: &[Event],
    campaign: &Campaign,
) -> Message {
    let named = |text: Text| {
        text.with("winner", &campaign[winner])
            .with("loser", &campaign[loser])
    };
    report(
        named(t!("facedown-title")),
        Tone::of(!campaign[winner].is_npc()),
        events,
        campaign,
    )
    .line(named(t!("facedown-effect")))
    .data(contest_data(won, events))
}

pub fn player(player: &Player, active: Option<&Character>) -> Message {
    let saved = player.saved_rolls.iter();
    let rolls = saved.map(|(name, dice)| Text::join(" ", [name.into(), Text::code(dice)]));
    Message::new(t!("me-title"))
        .line(active.map(|character| t!("me-playing", name = character)))
        .line(match rolls.len() {
            0 => t!("me-no-rolls"),
            _ => t!("me-rolls", rolls = Text::list(rolls)),
        })
        .line(tally::lines(&player.tally))
        .private()
        .data(json!({ "rolls": player.saved_rolls, "tally": player.tally }))
}

pub fn saved(name: &str, dice: &str) -> Message {
    let call = Text::code(format!("/roll {name}"));
    Message::new(t!("roll-saved", name = name))
        .line(t!("roll-saved-use", dice = Text::code(dice), call = call))
        .private()
}

pub fn forgotten(name: &str) -> Message {
    Message::new(t!("roll-forgotten", name = name)).private()
}

pub fn erase_question() -> Message {
    Message::new(t!("erase-ask"))
        .line(t!("erase-warning"))
        .tone(Tone::Warning)
        .private()
}

pub fn erased() -> Message {
    Message::new(t!("erased"))
        .line(t!("erased-backups"))
        .private()
}
