//! `/fight prepare`: a scene that the GM sets up before the game.

use super::cover;
use crate::{
    campaign::{CharacterId, Group, Limit, Prepared},
    commands::{Suggestion, list, parse_boolean, parse_integer, prelude::*, shared::models},
    rules::{Cover, movement::LINE, names},
    view::{Button, Call, Sought},
};

options! {
    pub struct Prepare {
        name: String = suggest(scenes),
        npcs: String = suggest(groups),
        distance: Option<i32> = within(1..=*LINE.end()),
    }
}

pub fn scenes(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::named(typed, cx.campaign.prepared.values().filter(|_| cx.is_gm()))
}

fn groups(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::listed(typed, |last| {
        let (count, name) = counted(last.trim());
        let counted = |text: &str| format!("{} {text}", count.unwrap_or(1));
        let found = models::suggest(cx, name).into_iter();
        found
            .map(|found| Suggestion {
                label: counted(&found.value),
                value: counted(&found.value),
            })
            .collect()
    })
}

/// Splits `4 Ganger` and `4x Ganger`.
fn counted(part: &str) -> (Option<i32>, &str) {
    let split = part
        .split_once(' ')
        .and_then(|(count, name)| Some((parse_integer(count.trim_end_matches(['x', '×']))?, name)));
    split.map_or((None, part), |(count, name)| (Some(count), name.trim()))
}

/// Splits off what follows the last of some words, if `read` makes sense of it.
fn clause<'a, T>(
    part: &'a str,
    words: [&str; 2],
    read: impl Fn(&'a str) -> Option<T>,
) -> Option<(&'a str, T)> {
    let breaks = part
        .rmatch_indices(' ')
        .map(|(at, _)| (&part[..at], &part[at + 1..]));
    breaks
        .filter_map(|(head, tail)| Some((head, tail.split_once(' ')?)))
        .find_map(|(head, (word, rest))| {
            let value = words
                .iter()
                .any(|wanted| word.eq_ignore_ascii_case(wanted))
                .then(|| read(rest.trim()))??;
            Some((head.trim_end(), value))
        })
}

/// Reads `4 Ganger at 30 behind Car door`, with its two clauses in either order.
fn group(cx: &Context<'_>, part: &str, distance: Option<i32>) -> Result<Group, Refusal> {
    let place = |part| {
        clause(part, ["at", "bei"], input::place)
            .map_or((part, None), |(rest, at)| (rest, Some(at)))
    };
    let (part, last) = place(part);
    let (part, behind) = clause(part, ["behind", "hinter"], Some)
        .map_or((part, None), |(rest, kind)| (rest, Some(kind)));
    let (part, first) = place(part);
    let (count, template) = counted(part);
    let sp = behind.map(|kind| cover::sp(cx, kind)).transpose()?;
    let count = count.unwrap_or(1);
    if count < 1 {
        refuse!("prepare-example");
    }
    Ok(Group {
        template: models::find(cx, template)?.name().to_owned(),
        count,
        at: first.or(last).or(distance),
        cover: sp.and_then(|sp| Cover::of(sp, Cover::usual_coverage())),
    })
}

pub fn start_button(prepared: &Prepared) -> Button {
    let call = Call::new("fight start").with("scene", &prepared.name);
    Button::new(t!("button-start-scene", name = &prepared.name), call).primary()
}

/// Uses a scene up, and makes its NPCs. Each comes with their group.
pub fn bring_on(cx: &mut Context<'_>, typed: &str) -> Result<Vec<(CharacterId, Group)>, Refusal> {
    let found = names::find(typed, cx.campaign.prepared.values());
    let prepared = found
        .map_err(|miss| view::miss(miss, Sought::Scene))?
        .clone();
    cx.campaign.prepared.remove(&names::fold(&prepared.name));
    let mut cast = Vec::new();
    for group in prepared.groups {
        let model = models::find(cx, &group.template)?;
        let ids = model.spawn(cx, None, group.count, group.count > 1)?;
        cast.extend(ids.into_iter().map(|id| (id, group.clone())));
    }
    Ok(cast)
}

impl Command for Prepare {
    const NAME: &'static str = "fight prepare";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let name = names::tidy(&self.name)?;
        let key = names::fold(&name);
        if names::same(&self.npcs, "none") || parse_boolean(&self.npcs) == Some(false) {
            let dropped = cx.campaign.prepared.remove(&key);
            let dropped = dropped.ok_or_else(|| Text::from(Sought::Scene).with("typed", &name))?;
            return Ok(view::fight::unprepared(&dropped).into());
        }
        let groups = list(&self.npcs).map(|part| group(cx, part, self.distance));
        let groups = groups.collect::<Result<Vec<_>, _>>()?;
        if groups.is_empty() {
            refuse!("prepare-example");
        }
        Limit::Combatants.allows(groups.iter().map(|group| group.count as usize).sum())?;
        let prepared = Prepared { name, groups };
        let message = view::fight::prepared(&prepared).button(start_button(&prepared));
        cx.campaign.prepared.insert(key, prepared);
        Limit::Prepared.allows(cx.campaign.prepared.len())?;
        Ok(message.into())
    }
}
