//! `/rules show`, `preset` and `set`.

use super::{Suggestion, parse_integer, prelude::*};
use crate::rules::{Allowed, CheckDice, Keyword, Preset, Setting, Settings, names};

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
    match cx
        .call
        .get("setting")
        .and_then(super::parse_keyword::<Setting>)
        .map(Setting::allowed)
    {
        Some(Allowed::Words(words)) => suggest::named(typed, words),
        Some(Allowed::Numbers(_)) | None => Vec::new(),
    }
}

fn line(settings: &Settings, setting: Setting) -> Text {
    let about = Text::key(format!("setting-{}.about", setting.code()));
    t!(
        "rules-line",
        setting = Text::code(setting.code()),
        value = Text::bold(settings.get(setting)),
        about = about
    )
}

fn data(settings: &Settings) -> serde_json::Value {
    json!({ "preset": settings.preset().map(Keyword::code), "settings": settings })
}

/// Lists what changes, and offers to make up for two dice.
fn change(cx: &mut Context<'_>, title: Text, new: Settings) -> Handled {
    let old = std::mem::replace(&mut cx.campaign.settings, new);
    let changed = Setting::ALL
        .iter()
        .filter(|&&setting| old.get(setting) != new.get(setting));
    let mut message = Message::new(title)
        .lines(changed.map(|&setting| line(&new, setting)))
        .line((old == new).then(|| t!("rules-unchanged")));
    let advice = match (new.dice == CheckDice::TwoD10, new.difficulty_shift) {
        _ if old.dice == new.dice => None,
        (true, 0) => Some((t!("rules-two-dice"), t!("button-shift"), TWO_DICE_SHIFT)),
        (false, TWO_DICE_SHIFT) => Some((t!("rules-one-die"), t!("button-unshift"), 0)),
        _ => None,
    };
    if let Some((why, label, shift)) = advice {
        let set = Set {
            setting: Setting::DifficultyShift,
            value: shift.to_string(),
        };
        message = message.line(why).button(set.button(label));
    }
    Ok(message.data(data(&new)).into())
}

impl Command for Show {
    const NAME: &'static str = "rules show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let settings = &cx.campaign.settings;
        let title = t!(
            "rules-title",
            preset = settings.preset().map_or(t!("preset-mixed"), Text::from)
        );
        let message =
            Message::new(title).lines(Setting::ALL.iter().map(|&setting| line(settings, setting)));
        Ok(message.line(t!("rules-footer")).data(data(settings)).into())
    }
}

impl Command for UsePreset {
    const NAME: &'static str = "rules preset";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let new = cx.campaign.settings.with_preset(self.name);
        change(cx, t!("rules-title", preset = self.name), new)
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
        let new = new.ok_or_else(|| {
            wrong
                .with("option", setting.clone())
                .with("typed", &self.value)
        })?;
        change(
            cx,
            t!(
                "rules-set",
                setting = setting,
                value = new.get(self.setting)
            ),
            new,
        )
    }
}
