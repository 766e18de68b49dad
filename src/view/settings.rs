//! The rules that a campaign plays by.

use super::{Message, Text, t};
use crate::rules::{CheckDice, Keyword, Preset, Setting, Settings};
use serde_json::json;

/// What the GM asked for.
pub enum Change {
    Preset(Preset),
    Setting(Setting),
}

fn listed(title: Text, settings: &Settings, wanted: impl Fn(Setting) -> bool) -> Message {
    let line = |setting: Setting| {
        t!(
            "rules-line",
            setting = Text::code(setting.code()),
            value = Text::bold(settings.get(setting)),
            about = Text::key(format!("setting-{}.about", setting.code()))
        )
    };
    let all = Setting::ALL.iter().copied();
    Message::new(title)
        .lines(all.filter(|&setting| wanted(setting)).map(line))
        .data(json!({ "preset": settings.preset().map(Keyword::code), "settings": settings }))
}

pub fn shown(settings: &Settings) -> Message {
    let preset = settings.preset().map_or(t!("preset-mixed"), Text::from);
    listed(t!("rules-title", preset = preset), settings, |_| true)
        .line(Text::small(t!("rules-footer")))
}

/// Lists what differs. With `advise`, it says why the new dice call for other difficulties.
pub fn changed(change: Change, old: &Settings, new: &Settings, advise: bool) -> Message {
    let title = match change {
        Change::Preset(preset) => t!("rules-title", preset = preset),
        Change::Setting(setting) => t!(
            "rules-set",
            setting = Text::code(setting.code()),
            value = new.get(setting)
        ),
    };
    let advice = match new.dice {
        CheckDice::TwoD10 => t!("rules-two-dice"),
        CheckDice::D10 => t!("rules-one-die"),
    };
    listed(title, new, |setting| old.get(setting) != new.get(setting))
        .line((old == new).then(|| t!("rules-unchanged")))
        .line(advise.then_some(advice))
}
