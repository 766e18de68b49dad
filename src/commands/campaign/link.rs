//! `/campaign link`: lets this channel share another channel's campaign.

use crate::{
    campaign::{Campaign, ChannelId, Character, Limit, Status},
    commands::{StoreAction, prelude::*},
};

/// One row of buttons.
const CHOICES: usize = 5;

options! {
    pub struct Link {
        channel: Option<ChannelId>,
        bring: bool,
    }
}

impl Link {
    /// The channel named, or else one of the server's only other campaign.
    fn destination(&self, cx: &Context<'_>) -> Result<ChannelId, Abort> {
        if let Some(channel) = &self.channel {
            return Ok(channel.clone());
        }
        let channels: Vec<_> = cx.other_campaigns()?.take(CHOICES).collect();
        match channels[..] {
            [] => refuse!("link-no-other"),
            [only] => Ok(only.clone()),
            _ => refuse!("link-which", channels = Text::list(channels)),
        }
    }
}

impl Command for Link {
    const NAME: &'static str = "campaign link";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        // Anyone could make themselves GM of a campaign that has none.
        if cx.has_gm() {
            cx.require_gm_for(t!("link-needs-both"))?;
        }
        let channel = self.destination(cx)?;
        let Some((id, other)) = cx.campaign_of(&channel)? else {
            refuse!("link-no-campaign", channel = &channel);
        };
        if Some(*id) == cx.id {
            refuse!("link-already", channel = &channel);
        } else if !cx.caller.is_gm_of(other) {
            refuse!("link-needs-both");
        } else if cx.campaign.fights.contains(&cx.caller.channel) {
            refuse!("link-in-fight");
        }
        let shared = cx
            .neighbours()?
            .iter()
            .any(|(id, channels)| Some(*id) == cx.id && channels.len() > 1);
        let left = std::mem::replace(&mut cx.campaign, other.clone());
        let would_orphan = !shared && !left.is_empty();
        if would_orphan {
            if !self.bring {
                let bring = Self {
                    channel: Some(channel),
                    bring: true,
                }
                .button(t!("button-bring"));
                return Err(Refusal::from(t!("link-would-orphan")).button(bring).into());
            }
            bring(&left, &mut cx.campaign)?;
        }
        cx.store_action = Some(StoreAction::Link);
        Ok(view::campaign::linked(&channel, would_orphan).into())
    }
}

fn bring(from: &Campaign, to: &mut Campaign) -> Result<(), Refusal> {
    if !from.showdowns.is_empty() {
        refuse!("link-in-fight");
    }
    let mut cast: Vec<_> = from.cast().map(|(id, _)| from.with_vehicles(id)).collect();
    to.prepare_for(&mut cast);
    for character in cast {
        let Status {
            stunned,
            stabilized,
            minutes_dead,
            ..
        } = character.status;
        let status = Status {
            stunned,
            stabilized,
            minutes_dead,
            ..Status::default()
        };
        to.add(Character {
            status,
            ..character
        })?;
    }
    for (key, fort) in from
        .forts
        .iter()
        .filter(|(key, _)| !to.forts.contains(key))
        .collect::<Vec<_>>()
    {
        to.forts.insert(key.clone(), fort.clone());
    }
    Limit::Forts.allows(to.forts.len())?;
    for item in from.catalog.values() {
        if !to.catalog.contains(&item.key()) {
            to.stock(item.clone())?;
        }
    }
    std::sync::Arc::make_mut(&mut to.notes).extend(from.notes.iter().cloned());
    Ok(to.verify()?)
}
