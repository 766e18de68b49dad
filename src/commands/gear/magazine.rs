//! `/weapon reload` and `/weapon load`. In a fight each is an action.

use crate::commands::shared::calls::Reload;
use crate::{
    campaign::scene::{Effort, Impossible},
    commands::prelude::*,
    rules::Ammo,
    view::gear,
};

options! {
    pub struct Load {
        ammo: String = suggest(suggest::ammo),
        ..reload: Reload,
    }
}

impl Reload {
    fn fill(&self, cx: &mut Context<'_>, ammo: Option<Ammo>) -> Handled {
        let who = cx.actor(self.character.as_deref())?;
        let slot = lookup::carried(&cx.campaign, who, self.item.as_deref(), |carried| {
            carried.weapon.shots > 0 || carried.jam.is_some()
        })?;
        let in_fight = cx.campaign.fight_of(who).is_some();
        let carried = &cx.campaign[who].weapons[slot];
        let weapon = carried.weapon.name.clone();
        match carried.jam {
            Some(turns) if in_fight => return Err(Impossible::Jammed { who, weapon, turns }.into()),
            None if !carried.weapon.is_ranged() => {
                refuse!("weapon-takes-no-ammo", weapon = Text::name(weapon))
            }
            _ if in_fight => {
                cx.campaign.able(who)?;
                cx.campaign.spend_action(who, &Effort::default());
            }
            _ => {}
        }
        let carried = &mut cx.campaign[who].weapons[slot];
        (carried.rounds, carried.jam) = (carried.weapon.shots, None);
        if let Some(ammo) = &ammo {
            carried.weapon.load(ammo);
        }
        let character = &cx.campaign[who];
        let state = Text::lines([
            gear::carried(&character.weapons[slot], &cx.campaign.settings),
            ammo.map(|ammo| gear::penetration(ammo.penetration)).into(),
        ]);
        let message = Message::new(t!(
            "weapon-reloaded",
            name = character,
            item = Text::name(weapon)
        ))
        .line(Text::numbers_of(character, state, Text::EMPTY));
        Ok(message
            .buttons(report::next_button(cx, who))
            .private_if(character.is_npc() && !in_fight)
            .into())
    }
}

impl Command for Reload {
    const NAME: &'static str = "weapon reload";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        self.fill(cx, None)
    }
}

impl Command for Load {
    const NAME: &'static str = "weapon load";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let ammo = lookup::ammo(cx, &self.ammo)?.clone();
        self.reload.fill(cx, Some(ammo))
    }
}
