//! The pages and forms of the guided build.

use super::{Field, Form, Language, Message, Text, budgets, implant, sheet, t};
use crate::{
    campaign::{
        Campaign, Character, CharacterId,
        creation::{Advice, Budgets},
    },
    rules::{
        Humanity, Implant, Keyword, Settings, Tables,
        creation::{Funds, NATIVE_LEVEL, PATRONAGE, StatDice, StatPoints, StatRoll, Step},
        lifepath::Lifepath,
        names::Named,
        skill::Role,
        street::Eurobucks,
    },
};
use itertools::Itertools;

pub fn first() -> Message {
    Message::new(t!("build-first"))
        .line(t!(
            "build-about",
            command = Text::command("character build")
        ))
        .private()
}

pub fn role_label(role: &Role) -> Text {
    let ability = role.skills.first().map(Text::name);
    Text::join(" · ", [Text::name(&role.name), ability.into()])
}

/// Such as `Handgun 4 → 5`.
pub fn change_label(what: Text, from: i32, to: i32) -> Text {
    Text::join(" ", [what, from.into(), Text::raw("→"), to.into()])
}

/// `first` tells apart the shelves of one kind.
pub fn shelf(kind: Text, first: Option<Text>) -> Text {
    match first {
        Some(first) => t!("build-shelf-from", kind = kind, first = first),
        None => kind,
    }
}

/// Each stat or skill of a step, with what it was bought at.
fn values(step: Step, budgets: &Budgets) -> Vec<Text> {
    let pair = |name: Text, value: i32| Text::join(" ", [name, value.into()]);
    let stats = budgets.bought.stats.iter().filter(|_| step == Step::Stats);
    let skills = budgets.skills(step).into_iter();
    stats
        .map(|(stat, &value)| pair(stat.into(), value))
        .chain(skills.map(|(name, level)| pair(Text::name(name), level)))
        .collect()
}

fn hint(step: Step, character: &Character, settings: &Settings, tables: &Tables) -> Text {
    let (min, max) = settings.stat_scale.range_at_creation().into_inner();
    match step {
        Step::Role => t!("build-hint-role"),
        Step::Stats if settings.stat_points == StatPoints::Dice(StatDice::Fast) => {
            t!("build-hint-fast")
        }
        Step::Stats => t!("build-hint-stats", min = min, max = max),
        Step::Career => {
            let choice = character.listed_role(tables).map(|role| &role.choice);
            let choice = choice.filter(|it| !it.instead_of.is_empty()).map(|it| {
                let any = it.stat.map(|stat| t!("build-any-of-stat", stat = stat));
                let others = Text::list(it.skills.iter().map(Text::name).chain(any));
                let listed = Text::list(it.instead_of.iter().map(Text::name));
                t!("build-hint-choice", listed = listed, others = others)
            });
            Text::join(" ", [Some(t!("build-hint-career")), choice])
        }
        Step::Pickup => t!("build-hint-pickup", level = NATIVE_LEVEL),
        Step::Funds => t!("build-hint-funds"),
        Step::Cyberware => t!("build-hint-cyberware", amount = Eurobucks::whole(PATRONAGE)),
        Step::Lifepath => t!("build-hint-lifepath"),
        Step::Gear => t!("build-hint-gear", buy = Text::command("gear buy")),
    }
}

pub fn page(
    who: CharacterId,
    step: Step,
    budgets: &Budgets,
    campaign: &Campaign,
    tables: &Tables,
) -> Message {
    let (character, settings) = (&campaign[who], &campaign.settings);
    let money = t!("build-money", money = character.money);
    let state = match (step, budgets.of(step)) {
        (_, Some(budget)) if budget.allowed.is_none() => Vec::new(),
        (_, Some(budget)) => vec![
            Text::join(" · ", values(step, budgets)),
            budgets::tally(budget),
        ],
        (Step::Role, _) => vec![character.listed_role(tables).map(role_label).into()],
        (Step::Funds, _) => {
            let income = tables.income(|ability| character.skill(ability));
            let income = income.map(|(ability, amount)| {
                let (level, ability) = (character.skill(ability), Text::name(ability));
                t!(
                    "build-income",
                    ability = ability,
                    level = level,
                    amount = amount
                )
            });
            vec![income.into(), money]
        }
        (Step::Cyberware, _) => {
            let patronage = character.patronage();
            vec![
                Text::list(character.implants.iter().map(implant::name)),
                implant::humanity(character, settings),
                money,
                (patronage.map(|left| t!("build-patronage", amount = left))).into(),
            ]
        }
        (Step::Lifepath, _) => {
            let is_done = character.lifepath == Lifepath::Accepted;
            vec![
                is_done
                    .then(|| t!("lifepath-is-accepted", name = character))
                    .into(),
            ]
        }
        _ => {
            let owned = character.inventory();
            let armored = !character.body.armor.pieces().is_empty();
            vec![
                Text::list(owned.iter().map(|it| {
                    let count = (it.count > 1).then(|| it.count.into());
                    Text::join(" × ", [count, Some(Text::name(it.name()))])
                })),
                armored
                    .then(|| sheet::protection(character, settings))
                    .into(),
                money,
            ]
        }
    };
    // The tally already says what is left to spend.
    let advice = budgets.advice.iter();
    let advice = advice.filter(|it| it.step() == step && !matches!(it, Advice::Unspent(..)));
    let warning = |it| Text::join(" ", [Text::raw("⚠️"), budgets::advice(it, settings)]);
    let number = Step::ALL.iter().filter(|&&earlier| earlier <= step).count();
    let count = Step::ALL.len();
    Message::new(t!(
        "build-title",
        name = character,
        step = step,
        number = number,
        count = count
    ))
    .lines(state)
    .lines(advice.map(warning))
    .line(Text::small(hint(step, character, settings, tables)))
    .private()
    .data(budgets::data(budgets))
}

pub fn form(step: Step, budgets: &Budgets, language: Language) -> Form {
    let field = match step {
        Step::Stats => Field::new("stats", t!("form-stats"), Text::raw("REF 8 BODY 7")),
        _ => Field::new("skills", t!("form-skills"), t!("build-form-skills")),
    };
    let allowed = budgets.of(step).and_then(|budget| budget.allowed);
    let values = values(step, budgets);
    Form {
        title: t!(
            "build-points-form",
            step = step,
            points = allowed.unwrap_or(0)
        ),
        fields: vec![Field {
            value: values.iter().map(|it| it.plain(language)).join("\n"),
            paragraph: true,
            ..field
        }],
    }
}

fn dice_form(field: Field) -> Form {
    Form {
        title: t!("build-button-real-dice"),
        fields: vec![Field {
            required: true,
            ..field
        }],
    }
}

pub fn stat_dice_form(dice: StatDice) -> Form {
    let label = match dice {
        StatDice::Rolled => t!("build-form-rolled"),
        StatDice::Fast => t!("build-form-fast"),
    };
    dice_form(Field::new("roll", label, Text::raw("7 3 9 5 10 6 4 8 6")))
}

pub fn funds_form() -> Form {
    dice_form(Field::new("roll", t!("build-form-funds"), Text::raw("4 2")))
}

pub fn took_role(character: &Character) -> Text {
    t!(
        "build-took-role",
        name = character,
        role = character.role.as_ref().map(Text::name)
    )
}

pub fn rolled_stats(character: &Character, roll: StatRoll, typed: bool) -> Text {
    let faces = Text::join(" ", roll.faces);
    t!(
        "build-rolled-stats",
        name = character,
        faces = faces,
        typed = typed
    )
}

pub fn rolled_funds(
    character: &Character,
    funds: Funds,
    (income, amount): (Eurobucks, Eurobucks),
    typed: bool,
) -> Text {
    t!(
        "build-rolled-funds",
        name = character,
        amount = amount,
        employed = funds.is_employed(),
        savings = funds.savings,
        job = funds.job,
        typed = typed,
        months = funds.months(),
        income = income
    )
}

pub fn purchase(item: &str, price: Eurobucks) -> Text {
    t!("build-purchase", item = Text::name(item), price = price)
}

pub fn bought(character: &Character, purchases: impl IntoIterator<Item = Text>) -> Text {
    t!(
        "build-bought",
        name = character,
        items = Text::list(purchases)
    )
}

pub fn implant_on_offer(it: &Implant) -> Text {
    let costs = t!(
        "build-implant",
        price = it.price,
        loss = Text::dice(&it.loss)
    );
    Text::join(" · ", [costs, implant::does(it)])
}

pub fn implanted(item: &str, price: Eurobucks, loss: Humanity) -> Text {
    let costs = t!("build-implant", price = price, loss = loss);
    t!("build-purchase", item = Text::name(item), price = costs)
}

pub fn signed_on(character: &Character, amount: Eurobucks) -> Text {
    t!("build-signed-on", name = character, amount = amount)
}
