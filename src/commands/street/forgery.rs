//! `/license forge` and `inspect`. Every number that bears on a fake's quality is the GM's secret.

use super::{
    act::{Offer, act},
    read::{TYPES, credentials},
};
use crate::{
    campaign::{CharacterId, Situation},
    commands::{prelude::*, shared::input::DIE},
    rules::{
        Cause,
        modifier::MAX_MODIFIER,
        street::{Class, Credential, Endorsement, forgery::DATABASE_BONUS},
    },
    view::street::forgery,
};

/// INT + Awareness of an inspector who is not named.
const PATROL_OFFICER: i32 = 10;

options! {
    pub struct Forge {
        class: Option<Class>,
        r#type: Option<i32> = within(TYPES),
        endorsement: Option<Endorsement>,
        character: Actor,
        holder: Option<Known>,
        roll: Option<i32> = within(DIE),
    }

    /// Fakes can get their holder caught, so those for someone else are made once they agree.
    pub struct AcceptFakes {
        holder: Actor = required(),
        character: Known,
        class: Option<Class>,
        r#type: Option<i32> = within(TYPES),
        endorsement: Option<Endorsement>,
        ..offer: Offer,
    }

    pub struct Inspect {
        character: Known,
        inspector: Option<Actor>,
        database: bool,
        base: Option<i32> = within(0..=MAX_MODIFIER),
        roll: Option<i32> = within(DIE),
    }
}

/// Whoever types a die knows it.
fn hidden_die(cx: &Context<'_>, roll: Option<i32>) -> Result<Option<i32>, Refusal> {
    if roll.is_some() {
        cx.require_gm_for(t!("license-die-is-hidden"))?;
    }
    input::die(cx, roll)
}

fn forge(
    cx: &mut Context<'_>,
    [forger, holder]: [CharacterId; 2],
    forged: &[Credential],
    roll: Option<i32>,
) -> Handled {
    let check = act(cx, |scene| scene.forge(forger, holder, forged, roll))?;
    cx.rolled
        .extend(check.skills().map(|skill| (forger, skill)));
    cx.campaign.deal_between(forger, Some(holder));
    Ok(forgery::forged([forger, holder], forged, &check, &cx.campaign).into())
}

impl Command for Forge {
    const NAME: &'static str = "license forge";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(forger) = self.character;
        let holder = self.holder.map_or(forger, Known::id);
        let forged = credentials(self.class, self.r#type, self.endorsement)?;
        let roll = hidden_die(cx, self.roll)?;
        if cx.owns(holder) {
            return forge(cx, [forger, holder], &forged, roll);
        }
        cx.campaign.conscious(forger)?;
        let accept = AcceptFakes {
            holder: Actor(holder),
            character: Known(forger),
            class: self.class,
            r#type: self.r#type,
            endorsement: self.endorsement,
            offer: Offer::new(cx),
        };
        cx.campaign[forger].street.offer = Some(accept.offer.number);
        let accept = accept.button(t!("gun-button-accept")).primary();
        let message = forgery::offered(&cx.campaign[forger], &cx.campaign[holder], forged);
        Ok(message.button(accept).into())
    }
}

impl Command for AcceptFakes {
    const NAME: &'static str = "license-offer";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Known(forger), Actor(holder)) = (self.character, self.holder);
        let kept = cx.campaign[forger].street.offer.take();
        if !self.offer.stands(kept, &cx.campaign) {
            refuse!("license-offer-lapsed", name = &cx.campaign[forger]);
        }
        let forged = credentials(self.class, self.r#type, self.endorsement)?;
        forge(cx, [forger, holder], &forged, None)
    }
}

impl Inspect {
    /// None stands for a patrol officer. Players may not test papers that they own or made.
    fn inspector(&self, cx: &Context<'_>) -> Result<Option<Actor>, Refusal> {
        if cx.is_gm() {
            return Ok(self.inspector);
        }
        let Known(holder) = self.character;
        let fakes = cx.campaign[holder].street.fakes.iter();
        let forgers = fakes.filter_map(|fake| fake.forger?.upgrade(&cx.campaign.characters));
        if forgers.chain([holder]).any(|id| cx.owns(id)) {
            cx.require_gm_for(t!("license-own-papers"))?;
        }
        if self.base.is_some() {
            cx.require_gm_for(t!("license-die-is-hidden"))?;
        }
        self.inspector
            .map_or_else(|| Actor::usual(cx), Ok)
            .map(Some)
    }
}

impl Command for Inspect {
    const NAME: &'static str = "license inspect";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Known(holder), inspector) = (self.character, self.inspector(cx)?.map(Actor::id));
        let roll = hidden_die(cx, self.roll)?;
        if cx.campaign[holder].street.papers_shown().is_empty() {
            refuse!("license-no-papers", name = &cx.campaign[holder]);
        }
        let (who, base) = match (self.base, inspector) {
            (None, Some(id)) => (id, None),
            (base, _) => (stand_in::roller(cx), Some(base.unwrap_or(PATROL_OFFICER))),
        };
        let situation = Situation {
            base,
            circumstances: &[Cause::Modifier.term(if self.database { DATABASE_BONUS } else { 0 })],
            ..Situation::inspection(who)
        };
        let inspection = cx.scene().inspect(holder, &situation, roll);
        for id in inspector.into_iter().chain([holder]) {
            cx.campaign.reveal(id);
        }
        Ok(forgery::inspected(holder, inspector, inspection, self.database, &cx.campaign).into())
    }
}
