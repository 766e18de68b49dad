//! `/weapon add`, `remove` and `fit`.

use crate::{
    campaign::Item,
    commands::{list, parse_keyword, prelude::*},
    rules::{
        DamageKind, Edge, Fitting, Keyword, Weapon, WeaponKind, names,
        street::{Caliber, CaliberError},
        weapon::{MAX_ACCURACY, MAX_RANGE, MAX_ROUNDS, MAX_SEMI_AUTOMATIC_ROF, Reliability},
    },
};

options! {
    /// What describes a new weapon, or overrides a listed one.
    pub struct WeaponOptions {
        damage: Option<String>,
        kind: Option<WeaponKind>,
        accuracy: Option<i32> = within(-MAX_ACCURACY..=MAX_ACCURACY),
        shots: Option<i32> = within(0..=MAX_ROUNDS),
        rof: Option<i32> = within(1..=MAX_ROUNDS),
        range: Option<String>,
        caliber: Option<String>,
        skill: Option<String> = suggest(suggest::skill),
        reliability: Option<Reliability>,
        blast: Option<i32> = within(1..=MAX_RANGE),
        edge: Option<Edge>,
        damage_kind: Option<DamageKind>,
        ammo: Option<String> = suggest(suggest::ammo),
    }

    pub struct Add {
        item: String = suggest(suggest::catalog_weapon),
        character: Editable,
        fittings: Option<String> = suggest(suggest::fittings),
        ..weapon: WeaponOptions,
    }

    pub struct Remove {
        item: String = suggest(suggest::carried_weapon),
        character: Spender,
    }

    pub struct Fit {
        fittings: String = suggest(suggest::fittings),
        item: Option<String> = suggest(suggest::carried_weapon),
        character: Spender,
        remove: bool,
    }
}

impl WeaponOptions {
    /// The listed weapon with these overrides, or with `damage` a new one of this name.
    pub fn build(
        &self,
        cx: &Context<'_>,
        name: &str,
        listed: Result<&Weapon, Refusal>,
    ) -> Result<Weapon, Abort> {
        let damage = self.damage.as_deref().map(str::parse).transpose()?;
        // With its own damage, "Katana" is a new weapon and not the Monokatana.
        let begins_a_word = |listed: &Weapon| {
            let mut tails = names::written(listed).flat_map(|name| {
                std::iter::once(name)
                    .chain(name.match_indices([' ', '-']).map(|(at, _)| &name[at..]))
            });
            tails.any(|tail| names::fold(tail).starts_with(&names::fold(name)))
        };
        let mut weapon = match (listed, damage) {
            (Ok(listed), None) => listed.clone(),
            (Ok(listed), Some(damage)) if begins_a_word(listed) => Weapon {
                damage,
                odd_damage: None,
                ..listed.clone()
            },
            (_, Some(damage)) => Weapon::new(
                names::tidy(name)?,
                self.kind.unwrap_or(self.likely_kind()),
                damage,
            ),
            (Err(refusal), None) => return Err(refusal.into()),
        };
        weapon.kind = self.kind.unwrap_or(weapon.kind);
        weapon.accuracy = self.accuracy.unwrap_or(weapon.accuracy);
        weapon.shots = self.shots.unwrap_or(weapon.shots);
        weapon.reliability = self.reliability.unwrap_or(weapon.reliability);
        weapon.blast = self.blast.or(weapon.blast);
        weapon.edge = self.edge.or(weapon.edge);
        weapon.damage_kind = self.damage_kind.unwrap_or(weapon.damage_kind);
        if let Some(rof) = self.rof {
            weapon.set_rof(rof);
        }
        if let Some(typed) = &self.range {
            weapon.range =
                input::metres(typed).ok_or_else(|| t!("metres-unknown", typed = typed))?;
        }
        if let Some(typed) = &self.caliber {
            weapon.caliber = Some(caliber(typed, Some(weapon.kind))?);
        }
        if let Some(typed) = &self.skill {
            weapon.skill = Some(lookup::skill(cx.tables, None, typed)?.name);
        }
        if let Some(typed) = &self.ammo {
            weapon.load(lookup::ammo(cx, typed)?);
        }
        Item::Weapon(weapon.clone()).verify()?;
        Ok(weapon)
    }

    fn likely_kind(&self) -> WeaponKind {
        let is_melee = self.edge.is_some() || self.damage_kind == Some(DamageKind::Bruise);
        match self.rof {
            _ if is_melee => WeaponKind::Melee,
            Some(rof) if rof > MAX_SEMI_AUTOMATIC_ROF => WeaponKind::Smg,
            _ => WeaponKind::Pistol,
        }
    }
}

/// A shotgun's bare number is its gauge.
pub fn caliber(typed: &str, kind: Option<WeaponKind>) -> Result<Caliber, CaliberError> {
    match kind {
        Some(WeaponKind::Shotgun) => Caliber::of_shotgun(typed),
        _ => typed.parse(),
    }
}

fn fittings(typed: Option<&str>) -> Result<Vec<Fitting>, Refusal> {
    let names = || Text::list(Fitting::ALL.iter().copied());
    let unknown = |part| t!("fitting-unknown", typed = part, names = names()).into();
    typed
        .into_iter()
        .flat_map(list)
        .map(|part| parse_keyword(part).ok_or_else(|| unknown(part)))
        .collect()
}

impl Command for Add {
    const NAME: &'static str = "weapon add";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Editable(who) = self.character;
        let weapon = self
            .weapon
            .build(cx, &self.item, lookup::catalog_weapon(cx, &self.item))?;
        let character = &mut cx.campaign[who];
        let slot = character.arm_with(weapon)?;
        character.weapons[slot]
            .fittings
            .extend(fittings(self.fittings.as_deref())?);
        Ok(view::weapon::added(&cx.campaign[who], slot, &cx.campaign.settings).into())
    }
}

impl Command for Remove {
    const NAME: &'static str = "weapon remove";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Spender(who) = self.character;
        let slot = lookup::carried(&cx.campaign, who, Some(&self.item), |_| true)?;
        let character = &mut cx.campaign[who];
        let gone = character.weapons.remove(slot);
        if character.implants.iter().any(|it| it.armed_with(&gone)) {
            refuse!("cyberware-is-implant", item = Text::name(&gone.weapon.name));
        }
        Ok(view::weapon::removed(character, &gone).into())
    }
}

impl Command for Fit {
    const NAME: &'static str = "weapon fit";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Spender(who) = self.character;
        if !self.remove {
            Editable::check(cx, who)?;
        }
        let slot = lookup::carried(&cx.campaign, who, self.item.as_deref(), |carried| {
            carried.weapon.is_ranged()
        })?;
        let named = fittings(Some(&self.fittings))?;
        let fitted = &mut cx.campaign[who].weapons[slot].fittings;
        if self.remove {
            fitted.retain(|fitting| !named.contains(fitting));
        } else {
            fitted.extend(named);
        }
        Ok(view::weapon::refitted(&cx.campaign[who], slot, &cx.campaign.settings).into())
    }
}
