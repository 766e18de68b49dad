//! `/recoil`: a gun's minimum BODY.

use crate::{
    commands::prelude::*,
    rules::{
        FireMode, Grip, RecoilRule, Weapon, WeaponKind,
        recoil::{self, Factors},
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
        let factors = Factors::of(&gun, grip, mode);
        let working = gun.min_body.map_or_else(
            || {
                let [base, divisor, grip_factor, rate, special, product] = [
                    factors.base.0,
                    factors.base.1,
                    factors.grip,
                    factors.rate,
                    factors.special,
                    factors.product(),
                ]
                .map(|number| view::street::money::number(number.round_dp(2).normalize()));
                t!(
                    "recoil-working",
                    base = base,
                    divisor = divisor,
                    grip = grip,
                    grip_factor = grip_factor,
                    mode = mode,
                    rate = rate,
                    special = special,
                    product = product
                )
            },
            |_| t!("recoil-stated"),
        );
        // The calculator answers what the rule would do, even where it is switched off.
        let rule = settings.recoil.max(RecoilRule::On);
        let short = self
            .body
            .map(|body| recoil::shortfall(min_body, settings.stat_scale.for_tables(body), rule));
        let effect = short.map(|short| match short {
            0 => t!("recoil-fine"),
            _ => t!(
                "recoil-short",
                short = short,
                penalty = recoil::PENALTY * short,
                rounds = recoil::rounds_allowed(gun.rof),
                difficulty = settings.shifted(2 * min_body)
            ),
        });
        let message = Message::new(t!("recoil-title", min = min_body))
            .line(Text::list([Text::from(&gun.name), Text::dice(&gun.damage)]))
            .line(working)
            .line(effect)
            .line((settings.recoil == RecoilRule::Off).then(|| t!("recoil-is-off")));
        Ok(message
            .data(json!({ "min_body": min_body, "short": short }))
            .into())
    }
}
