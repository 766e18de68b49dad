//! `/odds compare`: one shot under two rule sets, with two weapons, or against two armors.

use super::{
    job::later,
    shoot::{Question, Shoot},
};
use crate::{
    commands::{Suggestion, gear::piece, list, parse_keyword, prelude::*},
    rules::{DamageModel, Keyword, Outfit, Preset, Setting, Settings},
    view::odds::{Column, label, worn},
};
use itertools::Itertools;

options! {
    pub struct Compare {
        rules_a: Option<String> = suggest(rule_changes),
        armor_a: Option<String> = suggest(armors),
        rules_b: Option<String> = suggest(rule_changes),
        weapon_b: Option<String> = suggest(suggest::catalog_weapon),
        armor_b: Option<String> = suggest(armors),
        ..shoot: Shoot,
    }
}

/// One of the two ways.
struct Variant {
    settings: Settings,
    weapon: Option<String>,
    damage: Option<String>,
    armor: Option<String>,
}

fn armors(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::listed(typed, |last| suggest::catalog_armor(cx, last))
}

fn rule_changes(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let changes = Setting::ALL.iter().flat_map(|&setting| {
        let values = setting.allowed().words;
        let others = values
            .into_iter()
            .filter(move |&value| cx.campaign.settings.get(setting) != value);
        others.map(move |value| format!("{}={value}", setting.code()))
    });
    let all = Preset::ALL
        .iter()
        .map(|preset| preset.code().to_owned())
        .chain(changes)
        .collect_vec();
    suggest::listed(typed, |last| suggest::named(last, &all))
}

/// Applies a list such as `realityhack, armor_scale=full`.
fn changed(settings: Settings, typed: Option<&str>) -> Result<Settings, Refusal> {
    typed
        .into_iter()
        .flat_map(list)
        .try_fold(settings, |settings, part| {
            let one_setting = || {
                let (setting, value) = part.split_once(['=', ':', ' '])?;
                let value = value.trim_start_matches(['=', ' ']).to_lowercase();
                settings.with(parse_keyword(setting)?, &value)
            };
            let changed = parse_keyword(part)
                .map(|preset| settings.with_preset(preset))
                .or_else(one_setting);
            changed.ok_or_else(|| t!("odds-rules-unknown", typed = part).into())
        })
}

impl Compare {
    /// With nothing to tell them apart, the second is the preset of the other damage model.
    fn variants(&self, own: Settings) -> Result<[Variant; 2], Refusal> {
        let first = Variant {
            settings: changed(own, self.rules_a.as_deref())?,
            weapon: self.shoot.shot.weapon.clone(),
            damage: self.shoot.shot.damage.clone(),
            armor: self.armor_a.clone(),
        };
        let differs = self.rules_b.is_some() || self.weapon_b.is_some() || self.armor_b.is_some();
        let settings = match first.settings.damage {
            _ if differs => changed(first.settings, self.rules_b.as_deref())?,
            DamageModel::Book => first.settings.with_preset(Preset::Realityhack),
            DamageModel::KillBruise => first.settings.with_preset(Preset::Book),
        };
        let second = Variant {
            settings,
            weapon: self.weapon_b.clone().or_else(|| first.weapon.clone()),
            damage: first.damage.clone().filter(|_| self.weapon_b.is_none()),
            armor: self.armor_b.clone().or_else(|| first.armor.clone()),
        };
        Ok([first, second])
    }

    /// The question, and what sets it apart from the `other`.
    fn ask(
        &self,
        [variant, other]: [&Variant; 2],
        cx: &mut Context<'_>,
    ) -> Result<(Question, Text), Abort> {
        let mut shoot = self.shoot.clone();
        shoot.shot.weapon.clone_from(&variant.weapon);
        shoot.shot.damage.clone_from(&variant.damage);
        if shoot.shot.target.is_none() && (self.armor_a.is_some() || self.armor_b.is_some()) {
            shoot.shot.sp.get_or_insert(0);
        }
        let before = cx.campaign.clone();
        cx.campaign.settings = variant.settings;
        // A refusal may name a stand-in, who has to be there until it is worded.
        let mut question = shoot.question(cx)?;
        cx.campaign = before;
        let Ok(target) = question.targets().exactly_one() else {
            refuse!("odds-compare-one-target");
        };
        if let Some(typed) = &variant.armor {
            let outfit = &mut question.campaign[target].body.armor;
            *outfit = Outfit::default();
            for typed in list(typed) {
                outfit.put_on(piece(cx, typed)?)?;
            }
        }
        let named = variant
            .armor
            .as_ref()
            .map(|_| &question.campaign[target].body.armor);
        let weapon = self.weapon_b.as_ref().map(|_| question.weapon.as_str());
        let armor = self
            .armor_b
            .as_ref()
            .map(|_| worn(named, self.shoot.shot.sp));
        let label = label(variant.settings, other.settings, weapon, armor);
        Ok((question, label))
    }
}

impl Command for Compare {
    const NAME: &'static str = "odds compare";
    const WHO: Who = Who::Anyone;
    const SUPPOSES: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let [a, b] = self.variants(cx.campaign.settings)?;
        let labelled = [self.ask([&a, &b], cx)?, self.ask([&b, &a], cx)?];
        if labelled[0].1 == labelled[1].1 && a.armor == b.armor {
            refuse!("odds-compare-same");
        }
        let tables = cx.tables.clone();
        later(cx, false, move |rng, language| {
            let columns = labelled.map(|(question, label)| {
                let odds = question.odds(&tables, rng).remove(0);
                Column {
                    label,
                    campaign: question.campaign,
                    basis: question.basis,
                    odds,
                }
            });
            Ok(view::odds::compare(&columns, language))
        })
    }
}
