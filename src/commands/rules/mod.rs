//! `/rules show`, `preset` and `set`.

use super::{Suggestion, parse_integer, parse_keyword, prelude::*};
use crate::rules::{Allowed, CheckDice, Keyword, Preset, Setting, Settings, names};
use crate::view::settings::Change;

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
    match setting.map(Setting::allowed) {
        Some(Allowed::Words(words)) => suggest::named(typed, words),
        Some(Allowed::Numbers(_)) | None => Vec::new(),
    }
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
        let (value, wrong) = match self.setting.allowed() {
            Allowed::Words(words) => {
                let choices = Text::list(words.iter().copied().map(Text::code));
                (
                    names::exact(&self.value, words).map(str::to_owned),
                    t!("option-choice", choices = choices),
                )
            }
            Allowed::Numbers(range) => {
                let number = parse_integer(&self.value).map(|number| number.to_string());
                (
                    number,
                    t!("option-integer", min = *range.start(), max = *range.end()),
                )
            }
        };
        let new = value.and_then(|value| cx.campaign.settings.with(self.setting, &value));
        let new = new.ok_or_else(|| wrong.with("option", setting).with("typed", &self.value))?;
        change(cx, Change::Setting(self.setting), new)
    }
}
