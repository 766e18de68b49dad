//! Reading an effect as people type it: `REF -2, Handgun +1` until `3 rounds`.

use crate::{
    campaign::Condition,
    commands::{Suggestion, list, parse_integer, parse_keyword, prelude::*},
    dice::Formula,
    rules::{
        Keyword, SaveKind, Stat, Tables,
        condition::ConditionRow,
        damage::MAX_DAMAGE,
        effect::{Effect, On, Resistance, Tag, Until, When},
        keywords,
        modifier::MAX_MODIFIER,
        names,
        time::{MOST_DAYS, Span, Unit},
    },
    view::{Language, effect},
};
use itertools::{Itertools, iproduct};

const SIGNS: [char; 7] = ['+', '-', '−', '–', '=', '×', '*'];

keywords! {
    pub enum End("end") {
        NextRoll = "next_roll",
        NextAttack = "next_attack",
        FightEnds = "fight_ends",
        Healed = "healed",
        Removed = "removed",
    }

    /// The words of a change that name no number on the sheet.
    pub enum Word("change") {
        Nothing = "none",
        Damage = "damage",
        Armor = "sp",
        All = "all",
    }
}

/// What can be changed, other than stats and skills.
fn subjects() -> impl Iterator<Item = On> {
    use On::*;
    let saves = SaveKind::ALL.iter().copied().map(Save);
    let resistances = Resistance::ALL.iter().copied().map(Resist);
    let others = [
        Checks, Attacks, Shots, Melee, Facedowns, Initiative, Strength, Leap, Healing,
    ];
    others.into_iter().chain(saves).chain(resistances)
}

/// The same for the singular and the plural, in English and German.
fn stem(words: &str) -> String {
    names::fold(words)
        .trim_end_matches(['e', 'n', 's'])
        .to_owned()
}

fn subject(tables: &Tables, typed: &str) -> Result<On, Refusal> {
    let typed = match typed.split_once(' ') {
        Some((first, rest)) if parse_keyword(first) == Some(Word::All) => rest,
        _ => typed,
    };
    let is_typed = |(on, language): &(On, &Language)| {
        stem(&effect::subject(on).plain(**language)) == stem(typed)
    };
    if let Some(stat) = Stat::parse(typed).or_else(|| parse_keyword(typed)) {
        return Ok(On::Stat(stat));
    } else if let Some((on, _)) = iproduct!(subjects(), Language::ALL).find(is_typed) {
        return Ok(on);
    }
    match parse_keyword(typed) {
        Some(Word::Armor) => refuse!("changes-no-armor"),
        Some(Word::Damage) => refuse!("changes-damage"),
        _ => {}
    }
    let skill = lookup::skill(tables, None, typed).map_err(|miss| {
        let others = Text::list(subjects().map(|on| effect::subject(&on)));
        Text::lines([miss.text, t!("changes-subjects", others = others)])
    })?;
    Ok(On::Skill(skill.name.into()))
}

/// Splits `Awareness + 2 sight` into what is changed, the sign, the amount and the rest.
fn split(part: &str) -> Option<(&str, char, &str, &str)> {
    let is_sign = |at: usize, c| SIGNS.contains(&c) || c == 'x' && part[..at].ends_with(' ');
    let signs = part.char_indices().filter(|&(at, c)| is_sign(at, c));
    let mut cuts = signs.map(|(at, c)| (part[..at].trim(), c, part[at + c.len_utf8()..].trim()));
    let (before, sign, after) = cuts.find(|it| it.2.starts_with(|c: char| c.is_ascii_digit()))?;
    let (amount, rest) = after.split_once(' ').unwrap_or((after, ""));
    Some(match before {
        "" => (rest.trim(), sign, amount, ""),
        _ => (before, sign, amount, rest.trim()),
    })
}

fn change(tables: &Tables, part: &str) -> Result<Effect, Refusal> {
    let malformed = || Refusal::from(t!("changes-malformed", typed = part, most = MAX_MODIFIER));
    let (what, sign, amount, tag) = split(part)
        .filter(|it| !it.0.is_empty())
        .ok_or_else(malformed)?;
    let mut effect = Effect::new(subject(tables, what)?, 0);
    let most = match sign {
        '=' | '×' | '*' | 'x' if !effect.on.is_quantity() => {
            refuse!("changes-only-added", typed = part)
        }
        '=' => {
            effect.set = Some(amount.parse().map_err(|_| malformed())?);
            parse_integer(amount)
        }
        '×' | '*' | 'x' => {
            effect.times = amount.parse().map_err(|_| malformed())?;
            Some(0)
        }
        _ => {
            let dice: Formula = amount.parse().map_err(|_| malformed())?;
            let most = dice.max().max(-dice.min());
            effect.add = dice.as_fixed().unwrap_or(1) * if sign == '+' { 1 } else { -1 };
            effect.dice = dice.as_fixed().is_none().then(|| dice.into());
            // Whether the sign of `-1d6+1` holds for all of it is anyone's guess.
            Some(most).filter(|_| sign == '+' || !amount.contains(SIGNS))
        }
    };
    most.filter(|&most| most <= MAX_MODIFIER)
        .ok_or_else(malformed)?;
    if !tag.is_empty() {
        let known = parse_keyword(tag).filter(|&tag| Tag::of_rolls().contains(&tag));
        let Some(tag) = known.filter(|_| !effect.on.is_quantity()) else {
            refuse!(
                "changes-no-tag",
                typed = part,
                tags = Text::list(Tag::of_rolls())
            );
        };
        effect.when.push(When::Tag(tag));
    }
    Ok(effect)
}

/// The dice of `damage 1d6` or `1d6 damage`.
fn damage(part: &str) -> Option<Formula> {
    let (first, second) = part.split_whitespace().collect_tuple()?;
    let dice = [(first, second), (second, first)].into_iter();
    let mut dice = dice.filter(|(word, dice)| {
        parse_keyword(word) == Some(Word::Damage) && !dice.starts_with(SIGNS)
    });
    let dice: Formula = dice.next()?.1.parse().ok()?;
    (1..=MAX_DAMAGE).contains(&dice.max()).then_some(dice)
}

/// A condition that lasts until it is removed. A state such as `blind` brings its own effects.
pub fn read(tables: &Tables, name: &str, changes: &str) -> Result<ConditionRow, Refusal> {
    let mut row = ConditionRow {
        name: names::tidy(name)?,
        ..ConditionRow::default()
    };
    if list(changes).next().is_none() {
        refuse!("changes-malformed", typed = changes, most = MAX_MODIFIER);
    }
    for part in list(changes).filter(|&it| parse_keyword(it) != Some(Word::Nothing)) {
        let states = tables.hazards.iter().filter(|it| it.is_plain_state());
        match (names::exact(part, states), damage(part)) {
            (Some(state), _) => {
                row.effects.extend(state.effects.iter().cloned());
                row.state = row.state.or(state.state);
            }
            (None, Some(dice)) => row.damage.push(dice),
            (None, None) => row.effects.push(change(tables, part)?),
        }
    }
    if row.effects.len().max(row.damage.len()) > Condition::MOST_EFFECTS {
        refuse!("changes-too-many", most = Condition::MOST_EFFECTS);
    }
    Ok(row)
}

/// `3 rounds`, `1d6 Züge` or `10min`.
fn span(typed: &str) -> Option<Span> {
    let count = typed.trim_end_matches(|c: char| c.is_alphabetic() || c == '.');
    let word = names::fold(&typed[count.len()..]);
    let word = word.trim_end_matches('s');
    let is_begun = |&unit: &Unit| {
        let mut labels = Language::ALL.iter().map(|&it| Text::from(unit).plain(it));
        !word.is_empty() && labels.any(|label| names::fold(&label).starts_with(word))
    };
    let unit = Unit::ALL
        .iter()
        .copied()
        .filter(is_begun)
        .exactly_one()
        .ok()?;
    let count: Formula = count.trim().parse().ok()?;
    Span::new(count, unit)
        .ok()
        .filter(|it| it.count().min() > 0)
}

/// Has a condition end as `until` says, instead of as it would.
pub fn end(row: &mut ConditionRow, until: &str) -> Result<(), Refusal> {
    (row.lasts, row.until) = (None, Vec::new());
    match parse_keyword(until) {
        Some(End::NextRoll) => row.until.push(Until::NextRoll),
        Some(End::NextAttack) => row.until.push(Until::NextAttack),
        Some(End::FightEnds) => row.until.push(Until::FightEnds),
        Some(End::Healed) => row.until.push(Until::Healed),
        Some(End::Removed) => {}
        None => match span(until.trim()) {
            Some(span) => row.lasts = Some(span),
            None => refuse!("until-malformed", typed = until, most = MOST_DAYS),
        },
    }
    Ok(())
}

/// A number is completed with each unit.
pub fn suggest_end(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let count = typed.split(' ').next().and_then(parse_integer);
    let times = Unit::ALL
        .iter()
        .map(|&unit| effect::duration(count.unwrap_or(3), unit));
    let ends = times.chain(End::ALL.iter().map(|&end| end.into()));
    let found = suggest::named(typed, ends.map(|it| it.plain(cx.language())));
    match found.is_empty() {
        true => suggest::as_typed(typed, found),
        false => found,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::seeded;
    use proptest::{prelude::*, sample::select};

    fn worded(changes: &str) -> Result<String, String> {
        let row = read(Tables::built_in(), "Test", changes);
        let told = row.map(|row| effect::row(&row).plain(Language::En));
        told.map_err(|why| why.text.plain(Language::En))
    }

    #[test]
    fn changes_are_read_as_people_type_them() {
        for (typed, meant) in [
            ("REF -2, Handgun +1", "REF -2, Handgun +1"),
            ("ref-2;  pistole + 1 ,", "REF -2, Handgun +1"),
            ("−2 KPB", "BODY -2"),
            (
                "stun saves +2, Todeswürfe -1",
                "Stun save +2, Death save -1",
            ),
            (
                "all checks -1, Angriffe -1, initiative +3",
                "checks -1, attacks -1, initiative +3",
            ),
            ("Awareness +2 (sight)", "Awareness/Notice (sight) +2"),
            (
                "strength =12, healing x2, REF -1d6",
                "strength = 12, healing ×2, REF -1d6",
            ),
            ("helpless, 1d6 damage", "helpless, 1d6 direct damage a turn"),
            ("none", ""),
        ] {
            assert_eq!(worded(typed).as_deref(), Ok(meant), "{typed}");
        }
    }

    #[test]
    fn what_could_mean_two_things_is_refused() {
        for typed in [
            "REF 2",
            "REF",
            "+2",
            ",",
            "REF +2 +1",
            "REF -1d6+1",
            "REF +999",
            "REF +2 sight",
            "attacks x2",
            "damage +2",
            "SP +5",
            "Hndgn +1",
            "checks +1 tuesdays",
            "REF +1.5",
        ] {
            assert!(worded(typed).is_err(), "{typed}: {:?}", worded(typed));
        }
    }

    #[test]
    fn times_are_read_in_both_languages() {
        let read = |typed| span(typed).map(|span| span.to_string());
        for (typed, meant) in [
            ("1 Round", "1 rounds"),
            ("10min", "10 minutes"),
            ("2 h", "2 hours"),
            ("1W6+1 Züge", "1d6+1 turns"),
            ("5 Tage", "5 days"),
        ] {
            assert_eq!(read(typed).as_deref(), Some(meant));
        }
        for typed in [
            "3",
            "rounds",
            "0 rounds",
            "-1 days",
            "2 t",
            "3651 days",
            "30 s",
            "2 weeks",
        ] {
            assert_eq!(read(typed), None, "{typed}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn an_effect_reads_back_from_its_own_words(
            on in select(subjects().chain(Stat::ALL.iter().copied().map(On::Stat)).collect_vec()),
            add in (-MAX_MODIFIER..=MAX_MODIFIER).prop_filter("a change", |&add| add != 0),
            language in select(Language::ALL),
        ) {
            let meant = vec![Effect::new(on, add)];
            let row = read(Tables::built_in(), "Test", &effect::effects(&meant).plain(language));
            prop_assert_eq!(row.ok().map(|row| row.effects), Some(meant));
        }
    }
}
