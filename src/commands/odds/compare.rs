//! `/odds compare`: one shot under two rule sets, with two weapons, or against two armors.

use super::{
    later,
    shoot::{Question, Shoot, shot_data},
};
use crate::{
    commands::{Suggestion, gear::piece, list, parse_keyword, prelude::*},
    rules::{Allowed, DamageModel, Keyword, Outfit, Preset, Setting, Settings},
    view::odds::Column,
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
        let values = match setting.allowed() {
            Allowed::Words(words) => words,
            Allowed::Numbers(_) => Vec::new(),
        };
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

/// A preset's name, or else the settings in which these differ from the others.
fn rules_label(settings: Settings, other: Settings) -> Text {
    let differing = Setting::ALL
        .iter()
        .filter(|&&setting| settings.get(setting) != other.get(setting));
    match settings.preset() {
        Some(preset) if other.preset() != Some(preset) => preset.into(),
        _ => Text::list(
            differing.map(|&setting| format!("{}={}", setting.code(), settings.get(setting))),
        ),
    }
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

    /// The question, and what the target wears in it if that was named.
    fn ask(
        &self,
        variant: &Variant,
        cx: &mut Context<'_>,
    ) -> Result<(Question, Option<Text>), Abort> {
        let mut shoot = self.shoot.clone();
        shoot.shot.weapon.clone_from(&variant.weapon);
        shoot.shot.damage.clone_from(&variant.damage);
        if shoot.shot.target.is_none() && (self.armor_a.is_some() || self.armor_b.is_some()) {
            shoot.shot.sp.get_or_insert(0);
        }
        let before = cx.campaign.clone();
        cx.campaign.settings = variant.settings;
        let question = shoot.question(cx);
        cx.campaign = before;
        let mut question = question?;
        let Ok(target) = question.targets().exactly_one() else {
            refuse!("odds-compare-one-target");
        };
        let Some(typed) = &variant.armor else {
            return Ok((question, None));
        };
        let mut outfit = Outfit::default();
        for typed in list(typed) {
            outfit.put_on(piece(cx, typed)?)?;
        }
        let worn = Text::list(outfit.pieces().iter().map(|piece| Text::name(&piece.name)));
        question.campaign[target].body.armor = outfit;
        Ok((question, Some(worn)))
    }
}

impl Command for Compare {
    const NAME: &'static str = "odds compare";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let [a, b] = self.variants(cx.campaign.settings)?;
        let (first, second) = (self.ask(&a, cx)?, self.ask(&b, cx)?);
        let unchanged = self
            .shoot
            .shot
            .sp
            .map_or(t!("odds-armor-as-worn"), |sp| t!("gear-sp", sp = sp));
        let labelled = [
            (first, a.settings, b.settings),
            (second, b.settings, a.settings),
        ]
        .map(|((question, worn), own, other)| {
            let label = Text::list([
                (own != other).then(|| rules_label(own, other)),
                self.weapon_b.as_ref().map(|_| Text::from(&question.weapon)),
                self.armor_b
                    .as_ref()
                    .map(|_| worn.unwrap_or_else(|| unchanged.clone())),
            ]);
            (question, label)
        });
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
            let [first, second] = columns
                .each_ref()
                .map(|column| shot_data(&column.campaign, &column.odds));
            let data = json!({ "exact": first["exact"] == true && second["exact"] == true, "first": first, "second": second });
            Ok(view::odds::compare(&columns, language).data(data))
        })
    }
}
