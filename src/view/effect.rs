//! What a condition or an implant does, and how long that lasts, in words.

use super::{
    Text, t,
    working::{bracketed, save_name},
};
use crate::{
    campaign::{Campaign, CharacterId, Condition},
    rules::{
        Factor, Keyword,
        condition::ConditionRow,
        effect::{Effect, On, Until, When},
        time::{Span, Timer, Unit},
    },
};

pub fn subject(on: &On) -> Text {
    match on {
        On::Stat(stat) => (*stat).into(),
        On::Skill(name) => Text::name(name),
        On::Save(kind) => save_name(*kind),
        On::Resist(kind) => (*kind).into(),
        On::Strength => t!("effect-strength"),
        On::Leap => t!("effect-leap"),
        On::Healing => t!("effect-healing"),
        On::Checks => t!("effect-checks"),
        On::Attacks => t!("effect-attacks"),
        On::Shots => t!("effect-shots"),
        On::Melee => t!("effect-melee"),
        On::Facedowns => t!("effect-facedowns"),
        On::Initiative => t!("effect-initiative"),
    }
}

/// `shots against them from close range on -2`. `other` is whoever caused it.
pub fn effect(effect: &Effect, other: &Text) -> Text {
    let when = effect.when.iter().map(|when| match *when {
        When::Action => t!("effect-action"),
        When::AtStake => t!("effect-at-stake"),
        When::AgainstOther => t!("effect-against", name = other.clone()),
        When::Incoming => t!("effect-incoming"),
        When::RolledOn(stat) => t!("effect-rolled-on", stat = stat),
        When::From(band) => t!("effect-from", band = band),
        When::Tag(tag) => bracketed(tag),
        When::Fitting(fitting) => bracketed(fitting),
    });
    let added = match (&effect.dice, effect.add) {
        (_, 0) => Text::EMPTY,
        (None, add) => Text::signed(add),
        (Some(dice), 1) => Text::dice(format!("+{dice}")),
        (Some(dice), -1) => Text::dice(format!("-{dice}")),
        (Some(dice), add) => Text::dice(format!("{add:+} × {dice}")),
    };
    let times = Some(effect.times).filter(|&times| times != Factor::ONE);
    let amount = [
        effect.set.map(|set| Text::shown(format!("= {set}"))),
        times.map(|times| Text::shown(format!("×{times}"))),
        Some(added),
        effect.fails.then(|| t!("effect-fails")),
    ];
    let parts = [subject(&effect.on)].into_iter().chain(when);
    Text::join(" ", parts.chain(amount.into_iter().flatten()))
}

pub fn effects(effects: &[Effect]) -> Text {
    Text::list(effects.iter().map(|one| effect(one, &Text::EMPTY)))
}

/// What a row does while it lasts.
pub fn does(row: &ConditionRow, other: &Text) -> Text {
    let damage = (!row.damage.is_empty()).then(|| {
        let dice = Text::join(" / ", row.damage.iter().map(Text::dice));
        match row.per_metres {
            Some(metres) => t!("effect-damage-by-height", dice = dice, metres = metres),
            None => t!("effect-damage", dice = dice, harming = row.harming),
        }
    });
    let others = [
        row.state.map(Text::from),
        row.mood.as_ref().map(Text::name),
        damage,
        (row.switches_off).map(|host| t!("effect-switches-off", host = host)),
        (row.each_turn.as_ref()).map(|it| t!("effect-each-turn", name = Text::name(&it.name))),
    ];
    let effects = row.effects.iter().map(|one| effect(one, other));
    Text::list(effects.chain(others.into_iter().flatten()))
}

/// All that a catalogue says of a row.
pub fn row(row: &ConditionRow) -> Text {
    let part = |it: &ConditionRow| {
        let chance = it.chance.map(|most| t!("effect-chance", most = most));
        let about = Text::list([chance.into(), self::row(it)]);
        Text::join(" ", [Text::name(&it.name), bracketed(about)])
    };
    let drawn = row.one_of.iter().map(|it| Text::name(&it.name));
    let parts = [
        does(row, &Text::EMPTY),
        row.lasts.as_ref().map(span).into(),
        lasting(&row.until, &Text::EMPTY).into(),
        (row.stun
            .map(|harder| t!("effect-stun", modifier = Text::signed(-harder))))
        .into(),
        (row.save.map(|save| t!("effect-halved", save = save))).into(),
        Text::list(row.with.iter().map(part)),
        ((drawn.len() > 0).then(|| t!("effect-one-of", names = Text::join(" / ", drawn)))).into(),
        (row.then
            .as_deref()
            .map(|it| t!("effect-then", what = part(it))))
        .into(),
        row.habit.into(),
    ];
    Text::list(parts)
}

pub fn lasting(until: &[Until], other: &Text) -> Option<Text> {
    let ends = until.iter().map(|until| match until {
        Until::NextRoll => t!("until-next-roll"),
        Until::NextAttack => t!("until-next-attack"),
        Until::FightEnds => t!("until-fight-ends"),
        Until::OtherFalls => t!("until-other-falls", name = other.clone()),
        Until::OthersTurn => t!("until-others-turn", name = other.clone()),
        Until::Healed => t!("until-healed"),
    });
    (!until.is_empty()).then(|| t!("effect-until", ends = Text::join(" / ", ends)))
}

/// `3 rounds`.
pub fn duration(count: impl Into<Text>, unit: Unit) -> Text {
    Text::key(format!("duration-{}", unit.code())).with("count", count)
}

fn span(span: &Span) -> Text {
    let fixed = span.count().as_fixed();
    duration(
        fixed.map_or(Text::dice(span.count()), Text::from),
        span.unit(),
    )
}

/// In a fight, the round or the turn that it ends with.
pub fn time_left(timer: Timer, who: CharacterId, campaign: &Campaign) -> Text {
    match (timer.left(), campaign.fight_of(who)) {
        ((count, Unit::Rounds), Some((_, fight))) => {
            let round = fight.round.saturating_add_unsigned(count - 1);
            t!("time-to-round", round = round)
        }
        ((count, Unit::Turns), _) if campaign.is_up(who) => {
            t!("time-more-turns", count = count - 1)
        }
        ((count, unit), _) => duration(count, unit),
    }
}

/// What one of someone's conditions does, and for how long.
pub fn running(condition: &Condition, who: CharacterId, campaign: &Campaign) -> Text {
    let other = Text::from(condition.other.map(|id| &campaign[id]));
    let ends = [
        condition.timer.map(|timer| time_left(timer, who, campaign)),
        lasting(&condition.row.until, &other),
    ];
    let off = condition
        .off
        .iter()
        .map(|&site| t!("effect-off", site = site));
    let does = Text::list([does(&condition.row, &other), Text::list(off)]);
    Text::join(" · ", [does, Text::list(ends)])
}
