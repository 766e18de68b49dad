//! `/check`.

use super::{
    attempt::{CheckOptions, roll_openly},
    called,
};
use crate::{
    campaign::{
        CharacterId,
        scene::{Attempt, Event},
    },
    commands::{history::Concealment, prelude::*, shared::several},
    view::checks,
};
use itertools::Itertools;

options! {
    #[derive(Default)]
    pub struct Check {
        character: Option<Vec<Actor>>,
        label: Option<String>,
        call: bool = gm_only(),
        ..check: CheckOptions,
    }
}

/// One character's check as it was rolled.
struct Rolled {
    attempt: Attempt,
    result: (i32, Option<bool>),
    events: Vec<Event>,
}

impl Check {
    fn roll(&self, cx: &mut Context<'_>, who: CharacterId, open: bool) -> Result<Rolled, Abort> {
        let (attempt, opposition) = self.check.declare(cx, who)?;
        let was_hidden = cx.campaign[who].hidden;
        let (result, events) = if open {
            roll_openly(cx, &attempt, &opposition)
        } else {
            let played = cx.play(|scene| scene.attempt(&attempt, &opposition));
            cx.campaign[who].hidden = was_hidden;
            played
        };
        Ok(Rolled {
            attempt,
            result: result?,
            events,
        })
    }

    /// Keeps it for `/again`, without what held for this roll alone.
    fn remember(self, cx: &mut Context<'_>, actors: Vec<Actor>) {
        let check = CheckOptions {
            roll: None,
            defense: None,
            luck: None,
            waive: false,
            ..self.check
        };
        let again = Self {
            character: Some(actors),
            check,
            ..self
        };
        let player = cx.campaign.players.or_default(cx.caller.user.clone());
        player.last_roll = Some(again.call().encode());
    }
}

impl Command for Check {
    const NAME: &'static str = "check";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        if self.call {
            return called::call(cx, self.character, self.check, self.label);
        }
        let concealment = Concealment::of(self.check.secret, self.check.blind)?;
        let actors = match &self.character {
            Some(named) => named.clone(),
            None => vec![Actor::usual(cx)?],
        };
        let open = concealment == Concealment::Open;
        let (rolled, left_out) =
            several::each(cx, &ids(&actors), |cx, who| self.roll(cx, who, open))?;
        let (campaign, label) = (&cx.campaign, self.label.as_deref());
        let events = rolled
            .iter()
            .flat_map(|one| one.events.clone())
            .collect_vec();
        let message = match &rolled[..] {
            [one] => checks::one(label, &one.attempt, one.result, &events, campaign),
            all => {
                let answer = |one: &Rolled| {
                    let who = one.attempt.who;
                    (who, checks::answer(who, one.result, &one.events, campaign))
                };
                let answers = all.iter().map(answer).collect_vec();
                checks::several(label, &all[0].attempt, &answers, &events, campaign)
            }
        };
        let message = message.line(view::several::left_out(&left_out, campaign));
        self.remember(cx, actors);
        Ok(concealment
            .apply(report::offer(cx, message, &events), cx)
            .into())
    }
}
