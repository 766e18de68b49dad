//! Telling what happens in the Net, line by line.

use super::{Text, motion, t, working};
use crate::campaign::{
    Campaign, Character, CharacterId,
    scene::{NetTest, Netrun, Side, Subject},
};

impl From<&Subject> for Text {
    fn from(subject: &Subject) -> Self {
        match subject {
            Subject::Nothing => t!("net-the-net"),
            Subject::Named(name) => name.into(),
            Subject::Link(kind, number) => t!("net-link", kind = *kind, number = *number),
            Subject::Outside => t!("net-outside"),
            Subject::System => t!("net-the-system"),
        }
    }
}

/// `Hammer 4 + d10 [6] = 10`.
fn side(side: &Side, runner: &Character) -> Text {
    let die = match side.typed {
        true => t!("die-typed", dice = Text::dice("d10"), total = side.d10),
        false => Text::Dice(format!("d10 [{}]", side.d10)),
    };
    let total = Text::bold(side.total());
    let full = Text::join(
        " = ",
        [
            Text::join(" + ", [working::terms(&side.terms), die]),
            total.clone(),
        ],
    );
    match side.secret {
        true => Text::secret(full, total),
        false => Text::numbers_of(runner, full, total),
    }
}

pub fn tell(who: CharacterId, what: &Netrun, campaign: &Campaign) -> Text {
    let runner = &campaign[who];
    let said = |text: Text, subject: &Subject, amount: i32| {
        text.with("name", runner)
            .with("subject", subject)
            .with("amount", amount)
    };
    match what {
        Netrun::Deed(deed, subject, amount) => said((*deed).into(), subject, *amount),
        Netrun::News(news, subject, amount) => said((*news).into(), subject, *amount),
        Netrun::Contest(attack, defence) => t!(
            "net-contest",
            attack = side(attack, runner),
            defence = side(defence, runner)
        ),
        Netrun::Test { test, d10, number } => {
            let told = Text::from(*test)
                .with("d10", Text::Dice(format!("d10 [{d10}]")))
                .with("number", *number);
            if *test == NetTest::System {
                Text::secret(told, Text::EMPTY)
            } else {
                told
            }
        }
        Netrun::Dice(dice, throw) => motion::dice(dice, throw),
    }
}
