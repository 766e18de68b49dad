//! `/license forge` and `inspect`. Every number that bears on a fake's quality is the GM's secret.

use super::license::{TYPES, credentials};
use crate::{
    campaign::CharacterId,
    campaign::Situation,
    commands::{prelude::*, shared::input::DIE},
    rules::{
        Cause,
        modifier::MAX_MODIFIER,
        street::{
            Class, Endorsement,
            forgery::{DATABASE_BONUS, Quality},
        },
    },
    view::working,
};

/// INT + Awareness of an inspector who is not named.
const PATROL_OFFICER: i32 = 10;

options! {
    pub struct Forge {
        class: Option<Class>,
        r#type: Option<i32> = within(TYPES),
        endorsement: Option<Endorsement>,
        character: Option<String> = suggest(suggest::own_character),
        holder: Option<String> = suggest(suggest::character),
        roll: Option<i32> = within(DIE),
    }

    /// Fakes can get their holder caught, so those for someone else are made once they agree.
    pub struct AcceptFakes {
        number: i32,
        day: i32,
        ..order: Forge,
    }

    pub struct Inspect {
        character: String = suggest(suggest::character),
        inspector: Option<String> = suggest(suggest::own_character),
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

impl Command for Forge {
    const NAME: &'static str = "license forge";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let forger = cx.actor(self.character.as_deref())?;
        let holder = self
            .holder
            .as_deref()
            .map_or(Ok(forger), |name| cx.find(name))?;
        match cx.require_owner(holder) {
            Ok(()) => self.make(cx, forger, holder),
            Err(_) => self.offer(cx, forger, holder),
        }
    }
}

impl Command for AcceptFakes {
    const NAME: &'static str = "license-offer";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let holder = cx.actor(self.order.holder.as_deref())?;
        let forger = cx.subject(self.order.character.as_deref())?;
        let kept = cx.campaign[forger].street.offer.take();
        if !cx.offer_stands((self.number, self.day), kept) {
            refuse!("license-offer-lapsed", name = &cx.campaign[forger]);
        }
        self.order.make(cx, forger, holder)
    }
}

impl Forge {
    fn offer(self, cx: &mut Context<'_>, forger: CharacterId, holder: CharacterId) -> Handled {
        let forged = credentials(self.class, self.r#type, self.endorsement)?;
        hidden_die(cx, self.roll)?;
        cx.campaign.conscious(forger)?;
        let order = Self {
            character: Some(reference(forger)),
            holder: Some(reference(holder)),
            ..self
        };
        let (number, day) = cx.new_offer();
        cx.campaign[forger].street.offer = Some(number);
        let holder = &cx.campaign[holder];
        let title = t!(
            "license-offered",
            name = &cx.campaign[forger],
            what = Text::list(forged),
            holder = holder
        );
        let accept = AcceptFakes { number, day, order }.button(t!("gun-button-accept"));
        Ok(Message::new(title)
            .line(t!("license-offer-terms", holder = holder))
            .button(accept.primary())
            .ping(holder.owner.clone())
            .into())
    }

    fn make(self, cx: &mut Context<'_>, forger: CharacterId, holder: CharacterId) -> Handled {
        let forged = credentials(self.class, self.r#type, self.endorsement)?;
        let roll = hidden_die(cx, self.roll)?;
        let check = cx.street(|scene| scene.forge(forger, holder, &forged, roll))?;

        let is_public = cx.deal_between(forger, Some(holder));
        let (campaign, quality) = (&cx.campaign, Quality::of(&check).0);
        let working = working::check(&check, &campaign[forger], &campaign.settings);
        let title = t!(
            "license-forged",
            name = &campaign[forger],
            what = Text::list(forged),
            holder = &campaign[holder],
            own = forger == holder
        );
        let secret = t!(
            "license-forged-working",
            working = working,
            quality = quality,
            fumble = check.die.fumble
        );
        Ok(Message::new(title)
            .line(Text::secret(secret, t!("license-forged-unknown")))
            .private_if(!is_public)
            .into())
    }
}

impl Inspect {
    /// None stands for a patrol officer. Players may not test papers that they own or made.
    fn inspector(
        &self,
        cx: &Context<'_>,
        holder: CharacterId,
    ) -> Result<Option<CharacterId>, Refusal> {
        if cx.is_gm() {
            return self
                .inspector
                .as_deref()
                .map(|name| cx.find(name))
                .transpose();
        }
        let is_own = |id: CharacterId| cx.campaign.characters.contains(&id) && cx.owns(id);
        if is_own(holder)
            || cx.campaign[holder]
                .street
                .fakes
                .iter()
                .any(|fake| fake.forger.is_some_and(is_own))
        {
            cx.require_gm_for(t!("license-own-papers"))?;
        }
        if self.base.is_some() {
            cx.require_gm_for(t!("license-die-is-hidden"))?;
        }
        cx.actor(self.inspector.as_deref()).map(Some)
    }
}

impl Command for Inspect {
    const NAME: &'static str = "license inspect";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let holder = cx.find(&self.character)?;
        let inspector = self.inspector(cx, holder)?;
        let roll = hidden_die(cx, self.roll)?;
        let shown = cx.campaign[holder].street.papers_shown();
        if shown.is_empty() {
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
        let check = cx.scene().check(&situation, roll);
        let fakes = cx.campaign[holder].street.fakes.clone();
        let spotted = cx.campaign.inspect(holder, &check);
        inspector
            .into_iter()
            .chain([holder])
            .for_each(|id| cx.campaign.reveal(id));

        let (campaign, caught) = (&cx.campaign, !spotted.is_empty());
        let working = working::check(
            &check,
            &campaign[inspector.unwrap_or(holder)],
            &campaign.settings,
        );
        let qualities = fakes.iter().map(|fake| {
            t!(
                "license-fake-quality",
                what = fake.credential,
                quality = fake.quality.0
            )
        });
        let secret = t!(
            "license-inspection-working",
            working = working,
            fakes = Text::list(qualities),
            any = !fakes.is_empty()
        );
        let by = inspector.map_or_else(
            || t!("license-patrol-officer"),
            |id| Text::from(&campaign[id]),
        );
        let message = Message::new(t!(
            "license-inspected",
            name = &campaign[holder],
            caught = caught
        ))
        .line(t!(
            "license-inspected-by",
            by = by,
            shown = Text::list(shown),
            database = self.database
        ))
        .line(caught.then(|| {
            t!(
                "license-confiscated",
                what = Text::list(spotted.iter().map(|fake| fake.credential))
            )
        }))
        .line(Text::secret(secret, Text::EMPTY));
        Ok(message
            .tone(Tone::of(!caught))
            .data(json!({ "spotted": caught }))
            .logged()
            .into())
    }
}
