//! `/effect remove` and `/effect resist`.

use crate::{
    campaign::{Campaign, Character, CharacterId, Condition, scene::Impossible},
    commands::{Suggestion, prelude::*},
    rules::{Keyword, names},
    view::{Button, Language, Sought, conditions},
};
use itertools::Itertools;

options! {
    pub struct Remove {
        name: String = suggest(suggest_running),
        character: Vec<Editable>,
    }

    pub struct Resist {
        name: Option<String> = suggest(suggest_running),
        character: Actor,
        modifier: Option<String> = suggest(suggest::modifiers),
        luck: Option<i32> = within(input::LUCK),
        roll: Option<i32> = within(input::DIE),
    }
}

/// The names of their effects, and then of the drugs that they are addicted to.
fn running(character: &Character) -> impl Iterator<Item = &str> {
    let effects = character.status.named().map(|(name, _)| name);
    effects.chain(character.addictions.iter().map(|it| &*it.drug))
}

fn suggest_running(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let all = suggest::actor(cx).into_iter().flat_map(running);
    suggest::translated(cx, suggest::named(typed, all))
}

/// A running effect keeps no aliases, so it also goes by what each language calls it.
fn find<'a>(typed: &str, among: impl Iterator<Item = &'a str>) -> Result<String, Refusal> {
    let among = among.unique().collect_vec();
    let is_typed = |name: &&str| {
        Language::ALL
            .iter()
            .any(|it| names::same(&it.name(name), typed))
    };
    let found = among.iter().copied().find(is_typed);
    let found = found.map_or_else(|| names::find(typed, among), Ok);
    found
        .map(str::to_owned)
        .map_err(|miss| view::miss(miss, Sought::RunningEffect))
}

fn escapable(character: &Character) -> impl Iterator<Item = (&str, &Condition)> {
    character
        .status
        .named()
        .filter(|(_, it)| it.row.escape.is_some())
}

/// For the first thing that an action of theirs could end, and that anyone can see.
pub fn resist_button(campaign: &Campaign, who: CharacterId) -> Option<Button> {
    let (name, _) = escapable(&campaign[who]).find(|(_, it)| it.overt)?;
    let resist = Resist {
        name: Some(name.to_owned()),
        character: Actor(who),
        modifier: None,
        luck: None,
        roll: None,
    };
    Some(resist.button(t!("effect-button-resist", what = Text::name(name))))
}

impl Command for Remove {
    const NAME: &'static str = "effect remove";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let mut everyone = ids(&self.character);
        let name = find(
            &self.name,
            everyone.iter().flat_map(|&who| running(&cx.campaign[who])),
        )?;
        everyone.retain(|&who| running(&cx.campaign[who]).contains(&&*name));
        for &who in &everyone {
            let character = &cx.campaign[who];
            let is_running = character.status.named().any(|(it, _)| it == name);
            match character.addictions.iter().position(|it| it.drug == name) {
                Some(habit) if !is_running => cx.scene().cure(who, habit),
                _ => cx.campaign.lift(who, |it| it.name() == Some(&name)),
            }
        }
        Ok(conditions::removed(&name, &everyone, &cx.campaign).into())
    }
}

impl Command for Resist {
    const NAME: &'static str = "effect resist";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = report::able(cx, &[self.character])?[0];
        let character = &cx.campaign[who];
        let name = self
            .name
            .as_ref()
            .map(|it| find(it, running(character)))
            .transpose()?;
        let is_meant = |it: &str| name.as_ref().is_none_or(|name| name == it);
        let condition = escapable(character).find(|(it, _)| is_meant(it));
        let condition = condition.map(|(name, it)| (name.to_owned(), it.clone()));
        let habit = character
            .addictions
            .iter()
            .find_position(|it| is_meant(&it.drug));
        let habit = habit.map(|(index, it)| (it.drug.clone(), index));
        let effort = input::plain_effort(cx.tables, self.modifier.as_deref(), self.luck, false)?;
        let roll = input::die(cx, self.roll)?;
        let (what, (success, events)) = match (&condition, &habit) {
            (Some((name, it)), _) => (
                (&**name, false),
                cx.play(|scene| scene.shake_off(who, it, &effort, roll)),
            ),
            (None, Some((drug, index))) => (
                (&**drug, true),
                cx.play(|scene| scene.quit(who, *index, &effort, roll)),
            ),
            (None, None) => return Err(Impossible::NoEscape(who).into()),
        };
        let message = conditions::resisted(who, what, success?, &events, &cx.campaign);
        report::action(cx, who, message, &events)
    }
}
