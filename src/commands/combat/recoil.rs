//! `/recoil`: a gun's minimum BODY.

use crate::{
    commands::prelude::*,
    rules::{
        FireMode, Grip, RecoilRule, Weapon, WeaponKind, recoil,
        street::Caliber,
        weapon::{MAX_ROUNDS, Mechanism},
    },
};

options! {
    pub struct Recoil {
        weapon: Option<String> = suggest(suggest::catalog_weapon),
        damage: Option<String>,
        kind: Option<WeaponKind>,
        grip: Option<Grip>,
        rof: Option<i32> = within(1..=MAX_ROUNDS),
        body: Option<i32> = within(0..=40),
        mode: Option<FireMode>,
        mechanism: Option<Mechanism>,
        caliber: Option<String>,
    }
}

impl Recoil {
    fn gun(&self, cx: &Context<'_>) -> Result<Weapon, Abort> {
        let damage = self.damage.as_deref().map(str::parse).transpose()?;
        let mut gun = match (&self.weapon, damage) {
            (Some(name), None) => lookup::any_weapon(cx, name)?.clone(),
            (Some(name), Some(damage)) => Weapon {
                damage,
                min_body: None,
                ..lookup::any_weapon(cx, name)?.clone()
            },
            (None, Some(damage)) => {
                let mut gun = Weapon::new("", self.kind.unwrap_or(WeaponKind::Pistol), damage);
                gun.set_rof(1);
                gun
            }
            (None, None) => refuse!("recoil-example"),
        };
        gun.kind = self.kind.unwrap_or(gun.kind);
        gun.mechanism = self.mechanism.or(gun.mechanism);
        gun.caliber = self
            .caliber
            .as_deref()
            .map(str::parse::<Caliber>)
            .transpose()?
            .or(gun.caliber);
        if let Some(rof) = self.rof {
            gun.set_rof(rof);
        }
        if !gun.kind.is_gun() {
            refuse!("recoil-no-gun");
        } else if matches!(
            gun.mechanism,
            Some(Mechanism::GrenadeLauncher | Mechanism::HighPressure)
        ) && gun.caliber.is_none()
        {
            refuse!("recoil-needs-bore");
        }
        Ok(gun)
    }
}

impl Command for Recoil {
    const NAME: &'static str = "recoil";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let gun = self.gun(cx)?;
        let settings = &cx.campaign.settings;
        let grip = self.grip.unwrap_or(gun.kind.grip());
        let mode = self.mode.unwrap_or(if gun.automatic {
            FireMode::Auto
        } else {
            FireMode::Single
        });
        let min_body = recoil::min_body(&gun, grip, mode);
        // The calculator answers what the rule would do, even where it is switched off.
        let rule = settings.recoil.max(RecoilRule::On);
        let short = self
            .body
            .map(|body| recoil::shortfall(min_body, settings.stat_scale.for_tables(body), rule));
        Ok(view::combat::recoil(&gun, grip, mode, short, settings).into())
    }
}
