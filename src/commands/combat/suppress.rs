//! `/suppress`.

use crate::{
    campaign::scene::{Effort, Event, Range, Shot},
    commands::{prelude::*, shared::input::DIE},
    rules::{
        FireMode,
        shooting::{self, MIN_ZONE},
        weapon::MAX_ROUNDS,
    },
};

options! {
    pub struct Suppress {
        rounds: i32 = within(1..=MAX_ROUNDS),
        width: i32 = within(1..=1000),
        targets: Option<String> = suggest(suggest::characters),
        attacker: Option<String> = suggest(suggest::own_character),
        weapon: Option<String> = suggest(suggest::gun),
        roll: Option<i32> = within(DIE),
        damage: Option<String>,
        location: Option<String> = suggest(suggest::location),
        waive: bool = gm_only(),
    }
}

impl Command for Suppress {
    const NAME: &'static str = "suppress";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let width = self.width.max(MIN_ZONE);
        let zone = |rounds: i32, number: i32| {
            t!(
                "suppress-zone",
                rounds = rounds,
                width = width,
                number = number,
                widened = width > self.width
            )
        };
        let has_automatic = cx
            .usual_character()
            .is_some_and(|id| cx.campaign[id].weapons.iter().any(|c| c.weapon.automatic));
        if self.targets.is_none()
            && self.attacker.is_none()
            && self.weapon.is_none()
            && !has_automatic
        {
            let number = cx
                .campaign
                .settings
                .shifted(shooting::save_number(self.rounds, width));
            let message =
                Message::new(t!("suppress-bare", number = number)).line(zone(self.rounds, number));
            return Ok(message.data(json!({ "save_number": number })).into());
        }
        let who = cx.actor(self.attacker.as_deref())?;
        let usual = cx
            .campaign
            .usual_weapon(who, |carried| carried.weapon.automatic)
            .filter(|_| self.weapon.is_none());
        let slot = usual.map_or_else(
            || {
                lookup::carried(&cx.campaign, who, self.weapon.as_deref(), |carried| {
                    carried.weapon.is_ranged()
                })
            },
            Ok,
        )?;
        let targets = self
            .targets
            .as_deref()
            .map(|typed| cx.find_all(typed))
            .transpose()?
            .unwrap_or_default();
        for &target in &targets {
            input::defense(cx, self.roll, target)?;
        }
        let weapon = cx.campaign[who].weapons[slot].weapon.clone();
        let mut typed = input::typed_hits(
            cx,
            self.damage.as_deref(),
            self.location.as_deref(),
            &[weapon.damage],
        )?;
        let shot = Shot {
            mode: FireMode::Auto,
            rounds: Some(self.rounds),
            effort: Effort::new(Vec::new(), None, self.waive),
            ..Shot::new(
                who,
                slot,
                targets
                    .into_iter()
                    .map(|id| (id, Range::default()))
                    .collect(),
            )
        };
        let (result, events) = cx.play(|scene| scene.suppress(&shot, width, self.roll, &mut typed));
        let (number, fired) = result?;
        report::remember(cx, who, Some(slot), false);
        let hit = events
            .iter()
            .filter_map(Event::struck)
            .filter(|struck| struck.attacker.is_some())
            .count();
        let mut message = report::scene(
            cx,
            t!(
                "suppress-title",
                name = &cx.campaign[who],
                number = number,
                hit = hit
            ),
            &events,
        );
        message.lines.insert(
            0,
            Text::join(" · ", [Text::from(weapon.name), zone(fired, number)]),
        );
        Ok(message
            .buttons(report::next_button(cx, who))
            .data(json!({ "save_number": number, "rounds": fired }))
            .into())
    }
}
