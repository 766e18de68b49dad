//! Replies about effects: beginning and ending them, using things, and what time has done to them.

use super::{Message, Text, Tone, effect, narrate, report, t, track};
use crate::{
    campaign::{
        Campaign, Character, CharacterId,
        scene::{Event, Note},
    },
    rules::{gear::Charge, names::Named},
};
use itertools::Itertools;
use serde_json::{Value, json};

/// The names of someone's running effects, for `--json`.
pub fn names(character: &Character) -> Value {
    let names = character.status.named().map(|(name, _)| name);
    names.unique().collect()
}

/// `who` is one character or several, and `is_open` says whose part in it the players may know.
fn about(
    title: Text,
    (who, is_open): (&[CharacterId], impl Fn(&Character) -> bool),
    events: &[Event],
    campaign: &Campaign,
) -> Message {
    let all = who.iter().map(|&id| &campaign[id]);
    let private = !all.clone().any(&is_open);
    let named = all.filter(|it| private || is_open(it)).collect_vec();
    let title = title
        .with("count", named.len())
        .with("names", Text::list(named.iter().copied()));
    let data = named.iter().exactly_one().ok();
    let data = data.filter(|it| private || !it.is_npc());
    let message = report(title, Tone::Neutral, events, campaign);
    Message {
        log: None,
        ..message
    }
    .private_if(private)
    .data(json!({ "effects": data.map(|it| names(it)) }))
}

/// Anyone sees a hazard on an NPC, but not a drug or a ruling.
pub fn added(
    (name, overt): (&str, bool),
    who: &[CharacterId],
    events: &[Event],
    campaign: &Campaign,
) -> Message {
    let title = t!("effect-added", what = Text::name(name));
    let is_open = |it: &Character| !it.is_npc() || overt && !it.hidden;
    about(title, (who, is_open), events, campaign)
        .line(events.is_empty().then(|| t!("effect-no-hold")))
}

pub fn removed(name: &str, who: &[CharacterId], campaign: &Campaign) -> Message {
    let title = t!("effect-removed", what = Text::name(name));
    about(title, (who, |it| !it.is_npc()), &[], campaign)
}

/// A check to end a condition, or with `is_habit` an addiction.
pub fn resisted(
    who: CharacterId,
    (name, is_habit): (&str, bool),
    success: bool,
    events: &[Event],
    campaign: &Campaign,
) -> Message {
    let character = &campaign[who];
    let title = match is_habit {
        true => t!("effect-quits"),
        false => t!("effect-shakes-off"),
    };
    let title = title
        .with("name", character)
        .with("what", Text::name(name))
        .with("success", success);
    report(
        title,
        Tone::for_players(character, success),
        events,
        campaign,
    )
    .private_if(is_habit && character.is_npc())
    .data(json!({ "success": success }))
}

/// Goes with a menu of what they can use.
pub fn what_to_use(character: &Character) -> Message {
    Message::new(t!("use-what", name = character)).private()
}

/// `left` is None for an implant.
pub fn used(
    who: CharacterId,
    (item, left): (&str, Option<i32>),
    on: &[CharacterId],
    events: &[Event],
    campaign: &Campaign,
) -> Message {
    let user = &campaign[who];
    let title = match on == [who] {
        true => t!("use-title", name = user, item = Text::name(item)),
        false => t!("use-on", name = user, item = Text::name(item)),
    };
    let is_open = |it: &Character| !it.is_npc() || !user.is_npc();
    let left = left.map(|left| Text::numbers_of(user, t!("use-left", left = left), Text::EMPTY));
    about(title, (on, is_open), events, campaign).line(Text::small(left))
}

/// `damage` is None for a dud, and `sp` that of what the charges were fixed to.
pub fn demolished(
    who: CharacterId,
    (item, charge, count): (&impl Named, &Charge, i32),
    (damage, sp): (Option<i32>, Option<i32>),
    events: &[Event],
    campaign: &Campaign,
) -> Message {
    let breach = damage.zip(sp).map(|(damage, sp)| {
        let breached = Charge::breaches(damage, count, sp);
        (
            breached,
            t!(
                "use-breach",
                damage = damage * count,
                sp = sp,
                breached = breached
            ),
        )
    });
    let title = match damage {
        Some(damage) => t!(
            "use-explodes",
            damage = damage,
            radius = charge.reach(count)
        ),
        None => t!("use-dud"),
    };
    let title = title
        .with("name", &campaign[who])
        .with("item", Text::name(item.name()));
    let data = json!({ "damage": damage, "breached": breach.as_ref().map(|it| it.0) });
    report(title, Tone::Neutral, events, campaign)
        .lead(breach.map(|it| it.1))
        .data(data)
}

/// Asked before time passes that could kill them.
pub fn threatened(question: Option<Message>, who: &[CharacterId], campaign: &Campaign) -> Message {
    let ask = || {
        Message::new(t!("threatened-title"))
            .tone(Tone::Warning)
            .private()
    };
    question
        .unwrap_or_else(ask)
        .lines(who.iter().map(|&id| track::state(id, campaign, false)))
        .line(t!("threatened-ask"))
}

/// What passing time has begun and ended. The rolls are for Details.
pub fn with_news(message: Message, before: &Campaign, events: &[Event], now: &Campaign) -> Message {
    let changed = before.characters.differences(&now.characters);
    let changed = changed
        .into_iter()
        .filter_map(|(&id, old, new)| Some((id, old?, new?)));
    let lines = changed.filter_map(|(id, old, new)| {
        let is_hurt = new.body.points() > old.body.points() || new.body.dead && !old.body.dead;
        let news = news(old, new).collect_vec();
        let news = (!news.is_empty())
            .then(|| Text::join(": ", [Text::bold(new), Text::join(" · ", news)]));
        let lines = [news, is_hurt.then(|| track::state(id, now, false))];
        let has_some = lines.iter().any(Option::is_some);
        has_some.then(|| Text::numbers_of(new, Text::lines(lines), Text::EMPTY))
    });
    let is_of_player = |event: &&Event| event.subject().is_some_and(|id| !now[id].is_npc());
    let rolls = events.iter().filter(is_of_player).cloned().collect_vec();
    let bereaved = events.iter().filter_map(|event| match event {
        Event::Note(who, Note::Died) => now[*who].owner.clone(),
        _ => None,
    });
    let is_rolled = |event: &Event| event.struck().is_some() || event.is_save();
    let rolls = (rolls.iter().any(is_rolled))
        .then(|| Text::detail(Text::EMPTY, Text::lines(narrate(&rolls, now))));
    message.lines(lines).line(rolls).ping(bereaved)
}

fn news<'a>(old: &'a Character, new: &'a Character) -> impl Iterator<Item = Text> {
    let only_in = |one: &'a Character, other: &'a Character| {
        let names = one.status.named().map(|(name, _)| name).unique();
        names.filter(|&name| other.status.named().all(|(it, _)| it != name))
    };
    let ended = only_in(old, new).map(|name| t!("news-ended", what = Text::name(name)));
    let begun = only_in(new, old).map(|name| t!("news-begun", what = Text::name(name)));
    let hooked = new.addictions.iter();
    let hooked = hooked.filter(|it| old.addiction(&it.drug).is_none());
    let hooked = hooked.map(|it| t!("news-hooked", drug = Text::name(&it.drug)));
    let grown = old.implants.iter().zip(&new.implants);
    let grown = grown.filter(|(old, new)| old.growing.is_some() && new.growing.is_none());
    let grown = grown.map(|(_, it)| t!("news-grown", item = Text::name(it.name())));
    let lost = (new.humanity_lost > old.humanity_lost).then(|| {
        t!(
            "news-humanity",
            points = new.humanity_lost - old.humanity_lost
        )
    });
    ended.chain(begun).chain(hooked).chain(grown).chain(lost)
}

/// What is still running on the players' characters after a fight.
pub fn still_running(among: impl Iterator<Item = CharacterId>, campaign: &Campaign) -> Text {
    let players = among.filter(|&id| !campaign[id].is_npc() && !campaign[id].body.dead);
    let timed = players.flat_map(|id| {
        let named = campaign[id].status.named();
        named.filter_map(move |(name, it)| {
            let left = effect::time_left(it.timer?, id, campaign);
            Some(t!(
                "effect-on",
                what = Text::name(name),
                name = &campaign[id],
                left = left
            ))
        })
    });
    let timed = timed.take(10).collect_vec();
    Text::small(
        (!timed.is_empty()).then(|| t!("effect-still-running", effects = Text::list(timed))),
    )
}
