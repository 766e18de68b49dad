//! Running a handler, and adding what every reply gets: Undo, Details, and word of a new campaign.

use super::{
    Abort, Command, Context, Outcome, Query, Spec, StoreAction,
    campaign::Link,
    fight::panel,
    history::{Details, Undo},
    shared::report,
};
use crate::{
    campaign::{
        Campaign, CharacterId, UserId,
        entity::{Difference, EntityError},
        journal::Undoer,
    },
    view::{Message, Refusal, inventory, t},
};

/// How many of a server's other campaigns a new one offers to join.
const OFFERS: usize = 3;

pub struct Finished {
    pub outcome: Outcome,
    /// From the campaign that the context began with, or the one that it linked to.
    pub difference: Difference,
}

/// A [`Abort`] with what the rules forbid put into words.
pub enum Unfinished {
    Refused(Refusal),
    Needs(Query),
    Fault(EntityError),
}

pub fn execute(spec: &Spec, cx: &mut Context<'_>) -> Result<Finished, Unfinished> {
    run(spec, cx).map_err(|stop| match stop {
        Abort::Refused(refusal) => Unfinished::Refused(refusal),
        Abort::Impossible(why) => Unfinished::Refused(report::refusal(why, &cx.campaign)),
        Abort::Needs(query) => Unfinished::Needs(query),
        Abort::Fault(error) => Unfinished::Fault(error),
    })
}

fn run(spec: &Spec, cx: &mut Context<'_>) -> Result<Finished, Abort> {
    let mut before = cx.campaign.clone();
    let was_gm = cx.is_gm();
    let mut outcome = match panel::intercept(cx)? {
        Some(present) => present.into(),
        None => spec.run(cx)?,
    };
    let Outcome::Message(message) = &mut outcome else {
        return Ok(Finished {
            outcome,
            difference: Difference::default(),
        });
    };
    for stand_in in [CharacterId::STAND_IN_ATTACKER, CharacterId::STAND_IN_TARGET] {
        if cx.campaign.characters.contains(&stand_in) {
            cx.campaign.remove(stand_in);
        }
    }
    if let (Some(StoreAction::Link), Some(Some((_, other)))) = (&cx.store_action, &cx.facts.other) {
        before = other.clone();
    }
    if matches!(cx.store_action, None | Some(StoreAction::Link)) {
        cx.campaign.park_vehicles(&before)?;
    }
    if cx.store_action.is_none() {
        let settled = cx.campaign.settle_belongings(&before);
        settled.map_err(|who| inventory::too_heavy(&cx.campaign[who], &cx.campaign.settings))?;
    }
    panel::pass_empty_turns(cx, &before, message);
    if was_gm || cx.dice.rolled {
        cx.undoer = cx.undoer.max(Undoer::Gm);
    }
    offer_details(message);
    let changed = before.differs_for_undo(&cx.campaign);
    if changed && cx.caller.guest {
        return Err(t!("guest-only-rolls").into());
    }
    cx.campaign.count_rolls(&cx.rolled, changed);
    if changed && cx.store_action.is_none() && cx.undoer != Undoer::Nobody {
        let mut undo = Undo::of(cx.seq).button(t!("button-undo"));
        undo.spare = !message.keeps_undo;
        message.buttons.push(undo);
    }
    if changed && !cx.campaign.bookkeeping.founded {
        create_campaign(message, cx)?;
    }
    panel::follow(cx, &before, message)?;
    if (changed || message.log.is_some())
        && !matches!(
            cx.store_action,
            Some(StoreAction::DeleteCampaign | StoreAction::EraseCaller)
        )
    {
        enrol(&mut cx.campaign, &cx.caller.user);
    }
    Ok(Finished {
        outcome,
        difference: before.difference_to(&cx.campaign).map_err(Abort::Fault)?,
    })
}

fn offer_details(message: &mut Message) {
    // A private reply already shows its reader all the secrets that they may see.
    let holds_back = message
        .lines
        .iter()
        .chain([&message.title])
        .any(|text| text.has_details() || !message.private && text.has_secrets());
    if holds_back && !message.detailed {
        let details = Details::of(message);
        message.buttons.push(details);
    }
}

fn create_campaign(message: &mut Message, cx: &mut Context<'_>) -> Result<(), Abort> {
    cx.campaign.bookkeeping.founded = true;
    message.lines.push(t!("campaign-founded"));
    let channels: Vec<_> = cx.other_campaigns()?.take(OFFERS).collect();
    for (index, channel) in channels.iter().copied().enumerate() {
        let (number, several) = (index + 1, channels.len() > 1);
        message.lines.push(t!(
            "campaign-nearby",
            channel = channel,
            number = number,
            several = several
        ));
        let link = Link {
            channel: Some(channel.clone()),
            bring: true,
        };
        message.buttons.push(link.button(t!(
            "button-join-campaign",
            number = number,
            several = several
        )));
    }
    Ok(())
}

/// Erasing a user looks for them among each campaign's players, so everyone it mentions is one.
fn enrol(campaign: &mut Campaign, caller: &UserId) {
    let owners = campaign
        .characters
        .values()
        .filter_map(|character| character.owner.as_ref());
    let users = owners.chain(&campaign.gms).chain([caller]);
    let new: Vec<_> = users
        .filter(|user| !campaign.players.contains(user))
        .cloned()
        .collect();
    for user in new {
        campaign.players.or_default(user);
    }
}
