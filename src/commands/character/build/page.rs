//! Each step's menus and buttons.

use super::{
    calls::{Adjust, Begin, Buy, Enter, Finish, Roll, SignOn, Suggest, TakeRole, Turn},
    stock::{self, Shelf},
};
use crate::{
    campaign::{CharacterId, creation::Budgets},
    commands::{life::Path, prelude::*},
    rules::{
        Keyword, Tables,
        creation::{StatDice, StatPoints, Step},
        lifepath::Lifepath,
        skill::MAX_LEVEL,
    },
    view::{Button, Call, Choice, Menu, Source, build},
};
use itertools::Itertools;

fn roles(tables: &Tables, call: Call) -> Menu {
    let roles = tables.roles.iter().take(suggest::MOST);
    let choices = roles.map(|role| Choice::new(build::role_label(role), &role.name));
    Menu::new(t!("build-pick-role"), call, "role", choices)
}

/// Before there is a character.
pub fn first(tables: &Tables) -> Message {
    build::first().menu(roles(tables, Call::new(Begin::NAME)))
}

pub struct Page {
    pub who: CharacterId,
    pub step: Step,
    pub shelf: Option<i32>,
}

impl Page {
    pub fn of(Buildable(who): Buildable, step: Step) -> Self {
        let shelf = None;
        Self { who, step, shelf }
    }

    /// Takes the place of the page that was pressed. `news` leads it, and goes into the log.
    pub fn after(&self, news: Option<Text>, cx: &Context<'_>) -> Handled {
        let mut message = self.message(cx).source(Source::Replace);
        if let Some(news) = news {
            message = message.lead(Text::bold(news.clone()));
            message.log = Some(news).filter(|_| !cx.campaign[self.who].is_npc());
        }
        Ok(message.into())
    }

    pub fn message(&self, cx: &Context<'_>) -> Message {
        let (character, name) = (&cx.campaign[self.who], Buildable(self.who));
        let budgets = character.budgets(&cx.campaign.settings, cx.tables);
        let page = build::page(self.who, self.step, &budgets, &cx.campaign, cx.tables);
        let mut page = match self.step {
            Step::Role => page.menu(roles(cx.tables, self.call(TakeRole::NAME))),
            Step::Stats if budgets.stats.allowed.is_none() => page.buttons(self.dice()),
            Step::Stats | Step::Career | Step::Pickup => self.with_points(page, &budgets, cx),
            Step::Funds => page.buttons(self.dice().into_iter().filter(|_| !character.is_funded())),
            Step::Cyberware => {
                let sign_on = SignOn { name }.button(t!("build-button-patron"));
                self.with_shop(page, stock::cyberware(cx, character))
                    .buttons(character.patronage().is_none().then_some(sign_on))
            }
            Step::Gear => self.with_shop(page, stock::gear(cx)),
            Step::Lifepath => {
                let path = Path::of(self.who).button(t!("lifepath-button-roll"));
                page.buttons((character.lifepath != Lifepath::Accepted).then_some(path))
            }
        };
        page.menus.retain(|menu| !menu.choices.is_empty());
        let turn = |step: &Step| Turn {
            name,
            step: *step,
            shelf: None,
        };
        let back = Step::ALL.iter().rfind(|&&step| step < self.step);
        let next = Step::ALL.iter().find(|&&step| step > self.step);
        let onward = match next {
            Some(step) => turn(step).button(t!("build-button-next", step = *step)),
            None => Finish { name }.button(t!("build-button-finish")),
        };
        page.buttons(back.map(|step| turn(step).button(t!("build-button-back"))))
            .button(onward.primary())
    }

    /// A menu's call, which lacks the pick.
    fn call(&self, command: &str) -> Call {
        Call::new(command).with("name", reference(self.who))
    }

    fn step_call(&self, command: &str) -> Call {
        self.call(command).with("step", self.step.code())
    }

    fn suggestion(&self) -> Button {
        Button::new(t!("build-button-suggest"), self.step_call(Suggest::NAME))
    }

    fn dice(&self) -> [Button; 2] {
        let call = self.step_call(Roll::NAME);
        [
            Button::new(t!("button-roll"), call.clone()).primary(),
            Button::new(t!("build-button-real-dice"), call.with("real", true)),
        ]
    }

    fn with_points(&self, page: Message, budgets: &Budgets, cx: &Context<'_>) -> Message {
        let settings = &cx.campaign.settings;
        let (range, values) = match self.step {
            Step::Stats => {
                let stats = budgets.bought.stats.iter();
                let stats = stats.map(|(stat, &value)| (stat.into(), stat.code(), value));
                (settings.stat_scale.range_at_creation(), stats.collect_vec())
            }
            step => {
                let common = common_skills(budgets, cx.tables).filter(|_| step == Step::Pickup);
                let skills = budgets
                    .skills(step)
                    .into_iter()
                    .chain(common.map(|it| (it, 0)));
                let skills = skills.map(|(name, level)| (Text::name(name), name, level));
                (0..=MAX_LEVEL, skills.collect())
            }
        };
        let menu = |placeholder, option, by: i32| {
            let open = values.iter().filter(|&&(.., value)| match by {
                1 => value < *range.end(),
                _ => value > *range.start(),
            });
            let choices = open.map(|(label, name, value)| {
                Choice::new(build::change_label(label.clone(), *value, value + by), name)
            });
            let choices = choices.filter(|it| it.fits(option)).take(suggest::MOST);
            Menu {
                most: suggest::MOST,
                ..Menu::new(placeholder, self.step_call(Adjust::NAME), option, choices)
            }
        };
        let is_placed =
            self.step == Step::Stats && settings.stat_points == StatPoints::Dice(StatDice::Fast);
        let menus = match is_placed {
            true => Vec::new(),
            false => vec![
                menu(t!("build-raise"), "raise", 1),
                menu(t!("build-lower"), "lower", -1),
            ],
        };
        let form = Button::new(t!("build-button-type"), self.step_call(Enter::NAME));
        Message { menus, ..page }.buttons([self.suggestion(), form])
    }

    fn with_shop(&self, page: Message, shelves: Vec<Shelf>) -> Message {
        let labels = (0..).zip(&shelves).map(|(at, shelf)| Choice {
            chosen: self.shelf == Some(at),
            ..Choice::new(shelf.label.clone(), at)
        });
        let browse = Menu::new(
            t!("build-browse"),
            self.step_call(Turn::NAME),
            "shelf",
            labels,
        );
        let open = (0..).zip(shelves).find(|&(at, _)| self.shelf == Some(at));
        let buy = open.map(|(at, shelf)| {
            let call = self.step_call(Buy::NAME).with("shelf", at);
            Menu::new(t!("build-buy"), call, "item", shelf.choices)
        });
        let menus = [browse].into_iter().chain(buy).collect();
        Message { menus, ..page }.button(self.suggestion())
    }
}

/// What they could still pick up, led by what most ready-made characters have.
fn common_skills<'a>(budgets: &'a Budgets, tables: &'a Tables) -> impl Iterator<Item = &'a str> {
    let counts = tables
        .ready_made
        .iter()
        .flat_map(|it| it.skills.keys())
        .counts();
    let ranked = counts
        .into_iter()
        .sorted_by_key(|&(name, count)| (std::cmp::Reverse(count), name));
    ranked
        .map(|(name, _)| name)
        .filter(|&name| {
            let is_taken = budgets.bought.level(name) > 0 || budgets.career_skills.contains(name);
            !is_taken && !tables.is_ability(name)
        })
        .map(String::as_str)
}
