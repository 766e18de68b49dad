//! `/rules show`, `preset` and `set`.

use super::{Suggestion, parse_integer, parse_keyword, prelude::*};
use crate::{
    rules::{Allowed, CheckDice, Keyword, Preset, Setting, Settings, names},
    view::settings::Change,
};

/// What 2d10 rolls above 1d10, near enough.
const TWO_DICE_SHIFT: i32 = 5;

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<Show>(),
        Spec::of::<UsePreset>(),
        Spec::of::<Set>(),
    ]
}

options! {
    pub struct Show {}

    pub struct UsePreset {
        name: Preset,
    }

    pub struct Set {
        setting: Setting,
        value: String = suggest(values),
    }
}

fn values(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let setting = cx.call.get("setting").and_then(parse_keyword);
    let words = setting.map(|setting: Setting| setting.allowed().words);
    suggest::named(typed, words.unwrap_or_default())
}

/// Changes the rules, and offers to make up for a change of dice.
fn change(cx: &mut Context<'_>, change: Change, new: Settings) -> Handled {
    let old = std::mem::replace(&mut cx.campaign.settings, new);
    let advice = match (new.dice == CheckDice::TwoD10, new.difficulty_shift) {
        _ if old.dice == new.dice => None,
        (true, 0) => Some((t!("button-shift"), TWO_DICE_SHIFT)),
        (false, TWO_DICE_SHIFT) => Some((t!("button-unshift"), 0)),
        _ => None,
    };
    let button = advice.map(|(label, shift)| {
        let (setting, value) = (Setting::DifficultyShift, shift.to_string());
        Set { setting, value }.button(label)
    });
    let message = view::settings::changed(change, &old, &new, button.is_some());
    Ok(message.buttons(button).into())
}

impl Command for Show {
    const NAME: &'static str = "rules show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        Ok(view::settings::shown(&cx.campaign.settings).into())
    }
}

impl Command for UsePreset {
    const NAME: &'static str = "rules preset";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let new = cx.campaign.settings.with_preset(self.name);
        change(cx, Change::Preset(self.name), new)
    }
}

impl Command for Set {
    const NAME: &'static str = "rules set";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let setting = Text::code(self.setting.code());
        let Allowed { words, numbers } = self.setting.allowed();
        let choices = Text::list(words.iter().copied().map(Text::code));
        let wrong = match numbers.map(|range| range.into_inner()) {
            None => t!("option-choice", choices = choices),
            Some((min, max)) if words.is_empty() => t!("option-integer", min = min, max = max),
            Some((min, max)) => t!("option-either", min = min, max = max, choices = choices),
        };
        let word = names::exact(&self.value, words).map(str::to_owned);
        let value = word.or_else(|| Some(parse_integer(&self.value)?.to_string()));
        let new = value.and_then(|value| cx.campaign.settings.with(self.setting, &value));
        let new = new.ok_or_else(|| wrong.with("option", setting).with("typed", &self.value))?;
        change(cx, Change::Setting(self.setting), new)
    }
}
