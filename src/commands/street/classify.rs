//! `/license classify`.

use super::read::classify;
use crate::{
    commands::{gear::caliber, parse_keyword, prelude::*},
    dice::Formula,
    rules::{
        WeaponKind, names,
        street::{Caliber, Gun},
    },
    view::street::gun_type,
};

options! {
    pub struct Classify {
        weapon: Option<String> = suggest(suggest::catalog_weapon),
        kind: Option<WeaponKind>,
        caliber: Option<String>,
        damage: Option<String>,
        automatic: Option<bool>,
        clip: Option<bool>,
        mounted: Option<bool>,
    }
}

impl Classify {
    /// Reads a `weapon` such as `automatic 5.56 rifle 5d6` into the other options, unless it is a name.
    fn described(&self) -> Option<Self> {
        let mut read = Self {
            weapon: None,
            ..self.clone()
        };
        let mut rest = Vec::new();
        for word in self.weapon.as_deref()?.split_whitespace() {
            let word = word.trim_end_matches(',');
            let is_dice = word
                .parse()
                .is_ok_and(|dice: Formula| dice.sides().is_some());
            match names::fold(word).as_str() {
                "automatic" | "automatisch" | "automatische" | "automatisches" => {
                    read.automatic = Some(true)
                }
                "semiautomatic" | "halbautomatisch" => read.automatic = Some(false),
                "revolver" => read.kind = Some(WeaponKind::Pistol),
                _ if is_dice => read.damage = Some(word.to_owned()),
                _ => match parse_keyword(word) {
                    Some(kind) => read.kind = Some(kind),
                    None => rest.push(word),
                },
            }
        }
        let rest = rest.join(" ");
        if !rest.is_empty() {
            caliber(&rest, read.kind).ok()?;
            read.caliber = Some(rest);
        }
        Some(read)
    }
}

impl Command for Classify {
    const NAME: &'static str = "license classify";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let is_listed = |name: &str| names::exact(name, cx.campaign.weapons(cx.tables)).is_some();
        let is_name = self.weapon.as_deref().is_some_and(is_listed);
        let asked = self.described().filter(|_| !is_name).unwrap_or(self);
        let weapon = asked.weapon.map(|name| lookup::any_weapon(cx, &name));
        let weapon = weapon.transpose()?;
        let known = weapon.map(Gun::from);
        let stated_kind = asked.kind.or(known.map(|gun| gun.kind));
        let caliber = asked.caliber.map(|typed| caliber(&typed, stated_kind));
        let caliber = caliber.transpose()?;
        let damage = asked.damage.as_deref().map(str::parse).transpose()?;
        let kind = match (stated_kind, caliber.map(Caliber::hundredths_mm)) {
            (Some(kind), _) => kind,
            (None, Some(Some(_))) => WeaponKind::Pistol,
            (None, Some(None)) => WeaponKind::Shotgun,
            (None, None) => refuse!("license-classify-example"),
        };
        let gun = Gun {
            kind,
            caliber: caliber.or(known.and_then(|gun| gun.caliber)),
            damage: damage.as_ref().or(known.and_then(|gun| gun.damage)),
            automatic: asked
                .automatic
                .unwrap_or(known.is_some_and(|gun| gun.automatic)),
            clip: asked
                .clip
                .or(known.map(|gun| gun.clip))
                .unwrap_or(kind != WeaponKind::Shotgun),
            mounted: asked
                .mounted
                .unwrap_or(known.is_some_and(|gun| gun.mounted)),
        };
        let found = classify(&gun, cx.tables)?;
        let name = weapon.map(|weapon| weapon.name.as_str());
        Ok(gun_type::classified(name, &gun, found, stated_kind.is_none()).into())
    }
}
