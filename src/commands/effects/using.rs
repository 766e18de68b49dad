//! `/use`: an implant, a drug, an explosive or anything else that is used up.

use crate::{
    campaign::{
        Campaign, Character, CharacterId, Installed,
        scene::{Demolition, Exposure},
    },
    commands::{Suggestion, prelude::*, shared::stand_in::SP},
    rules::{
        Gear,
        condition::ConditionRow,
        gear::Charge,
        movement::LINE,
        names::{self, Named},
    },
    view::{Button, Choice, Menu, Sought, conditions, effect},
};
use itertools::Itertools;

options! {
    pub struct Use {
        item: Option<String> = suggest(suggest_usable),
        character: Actor,
        target: Option<Vec<Known>>,
        roll: Option<i32> = within(input::DIE),
        count: Option<i32> = within(1..=100),
        at: Option<i32> = within(LINE),
        sp: Option<i32> = within(SP),
        damage: Option<String>,
    }
}

#[derive(Clone, Copy)]
enum Thing<'a> {
    Implant(usize, &'a Installed),
    Gear(&'a Gear),
}

impl Named for Thing<'_> {
    fn name(&self) -> &str {
        match self {
            Self::Implant(_, installed) => installed.name(),
            Self::Gear(gear) => gear.name(),
        }
    }

    fn aliases(&self) -> &[String] {
        match self {
            Self::Implant(_, installed) => installed.aliases(),
            Self::Gear(gear) => gear.aliases(),
        }
    }
}

impl<'a> Thing<'a> {
    fn all(character: &'a Character) -> impl Iterator<Item = Self> {
        let implants = character.implants.iter().enumerate();
        let gear = character
            .carried_gear()
            .map(|stack| Self::Gear(&stack.gear));
        implants
            .map(|(index, it)| Self::Implant(index, it))
            .chain(gear)
    }

    fn row(self) -> Option<&'a ConditionRow> {
        match self {
            Self::Implant(_, installed) => installed.implant.on_use.as_deref(),
            Self::Gear(gear) => gear.on_use.as_deref(),
        }
    }

    /// What it does, and how many are left.
    fn note(self, character: &Character) -> Text {
        let count = matches!(self, Self::Gear(_)).then(|| character.count_of(self.name()));
        let count = count.map(|left| t!("use-left", left = left));
        Text::list([count, self.row().map(effect::row)])
    }
}

/// What has an effect leads. Plain gear follows, since it can be used up.
fn suggest_usable(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let Some(character) = suggest::actor(cx) else {
        return Vec::new();
    };
    let things =
        Thing::all(character).filter(|it| it.row().is_some() || matches!(it, Thing::Gear(_)));
    let things = things.sorted_by_key(|it| it.row().is_none());
    let note = |it: &Thing<'_>| it.note(character).plain(cx.language());
    suggest::translated(cx, suggest::noted(typed, things, note))
}

/// None if they have nothing to use. With only one thing, a press uses it.
pub fn use_button(campaign: &Campaign, who: CharacterId) -> Option<Button> {
    let mut usable = campaign[who].usable();
    Some(match (usable.next()?, usable.next()) {
        (only, None) => Use {
            item: Some(only.to_owned()),
            ..Use::by(who)
        }
        .button(t!("use-button-item", item = Text::name(only))),
        _ => Use::by(who).button(t!("use-button")),
    })
}

impl Use {
    /// It asks what to use, in private.
    pub fn by(who: CharacterId) -> Self {
        Self {
            item: None,
            character: Actor(who),
            target: None,
            roll: None,
            count: None,
            at: None,
            sp: None,
            damage: None,
        }
    }

    fn ask(&self, character: &Character) -> Handled {
        let things = character
            .usable()
            .filter_map(|name| Thing::all(character).find(|it| it.name() == name));
        let label = |it: Thing<'_>| Text::join(" · ", [Text::name(it.name()), it.note(character)]);
        let choices = things.map(|it| Choice::new(label(it), it.name()));
        let menu = Menu::new(
            t!("use-button"),
            self.call(),
            "item",
            choices.take(suggest::MOST),
        );
        if menu.choices.is_empty() {
            refuse!("use-nothing", name = character);
        }
        Ok(conditions::what_to_use(character).menu(menu).into())
    }

    fn set(&self, cx: &mut Context<'_>, who: CharacterId, gear: &Gear, charge: &Charge) -> Handled {
        let dice = std::slice::from_ref(&charge.damage);
        let count = self.count.unwrap_or(1);
        let set = Demolition {
            who,
            count,
            at: self.at,
            targets: self.target.as_deref().map(ids).unwrap_or_default(),
            roll: input::die(cx, self.roll)?,
            typed: input::typed_hits(cx, self.damage.as_deref(), None, dice)?,
        };
        let (damage, events) = cx.play(|scene| scene.demolish((gear, charge), set));
        let result = (damage?, self.sp);
        let message =
            conditions::demolished(who, (gear, charge, count), result, &events, &cx.campaign);
        report::action(cx, who, message, &events)
    }
}

impl Command for Use {
    const NAME: &'static str = "use";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = self.character.id();
        let character = cx.campaign[who].clone();
        let Some(typed) = &self.item else {
            return self.ask(&character);
        };
        let thing = names::find(typed, Thing::all(&character));
        let thing = thing.map_err(|miss| view::miss(miss, Sought::Usable))?;
        let item = Text::name(thing.name());
        if let Thing::Gear(gear) = thing {
            report::able(cx, &[self.character])?;
            if let Some(charge) = &gear.charge {
                return self.set(cx, who, gear, charge);
            }
        }
        if self.count.or(self.at).or(self.sp).is_some() || self.damage.is_some() {
            refuse!("use-no-charge", item = item);
        }
        let how = Exposure {
            duration: input::duration(cx, self.roll, thing.row().and_then(|it| it.lasts.as_ref()))?,
            ..Exposure::default()
        };
        let on = self.target.as_deref().map_or(vec![who], ids);
        let (done, events) = match thing {
            Thing::Implant(..) if on != [who] => refuse!("use-own-implant", item = item),
            Thing::Implant(index, _) => cx.play(|scene| scene.switch_on(who, index, &how)),
            Thing::Gear(gear) => cx.play(|scene| scene.consume(who, gear, &on, &how)),
        };
        done?;
        let left = matches!(thing, Thing::Gear(_)).then(|| cx.campaign[who].count_of(thing.name()));
        let message = conditions::used(who, (thing.name(), left), &on, &events, &cx.campaign);
        report::action(cx, who, message, &events)
    }
}
