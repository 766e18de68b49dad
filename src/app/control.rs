//! The ids of buttons, menus and forms: `campaign:action:target`. They outlive restarts and
//! releases, so this format only ever grows.

use crate::{campaign::CampaignId, view::Call};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Discord's limit on a `custom_id`.
const MAX_LENGTH: usize = 100;
/// What the campaign and the action take of it, at most.
const PREFIX_LENGTH: usize = 32;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Control {
    /// None on a reply from before anything was saved.
    pub campaign: Option<CampaignId>,
    /// Spent by the first press that saves something.
    pub action: String,
    pub target: ButtonCall,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ButtonCall {
    Inline(Call),
    /// One of the calls that were saved with a command.
    Stored {
        seq: i64,
        index: usize,
    },
}

pub fn fits_inline(call: &Call) -> bool {
    call.sealed.is_none() && call.encode().len() <= MAX_LENGTH - PREFIX_LENGTH
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:", self.campaign.map_or(0, |id| id.0), self.action)?;
        match &self.target {
            ButtonCall::Inline(call) => f.write_str(&call.encode()),
            ButtonCall::Stored { seq, index } => write!(f, "@{seq}.{index}"),
        }
    }
}

impl Control {
    pub fn parse(id: &str) -> Option<Self> {
        let (campaign, rest) = id.split_once(':')?;
        let (action, target) = rest.split_once(':')?;
        let target = match target
            .strip_prefix('@')
            .and_then(|stored| stored.split_once('.'))
        {
            Some((seq, index)) => ButtonCall::Stored {
                seq: seq.parse().ok()?,
                index: index.parse().ok()?,
            },
            None => ButtonCall::Inline(Call::decode(target)),
        };
        Some(Self {
            campaign: Some(CampaignId(campaign.parse().ok()?)).filter(|id| id.0 != 0),
            action: action.to_owned(),
            target,
        })
    }
}

/// The calls that were saved with a reply. Only an id with its random number finds them, so
/// nobody can guess their way into a private reply's buttons.
#[derive(Debug, Serialize, Deserialize)]
pub struct StoredCalls<C> {
    pub nonce: u64,
    pub calls: Vec<C>,
}

impl StoredCalls<Call> {
    pub fn take(self, action: &str, index: usize) -> Option<Call> {
        let (nonce, _) = action.split_once('-')?;
        self.calls
            .into_iter()
            .nth(index)
            .filter(|_| u64::from_str_radix(nonce, 16) == Ok(self.nonce))
    }
}

/// Gives ids to the controls of one reply.
pub struct Controls {
    pub campaign: Option<CampaignId>,
    /// The command with which long and sealed calls were saved, if any were.
    seq: Option<i64>,
    nonce: u64,
    calls: Vec<Call>,
    stored: usize,
}

impl Controls {
    /// For a reply with which nothing was saved.
    pub fn new(campaign: Option<CampaignId>) -> Self {
        Self {
            campaign,
            seq: None,
            nonce: rand::random(),
            calls: Vec::new(),
            stored: 0,
        }
    }

    pub fn saved(campaign: CampaignId, seq: i64, nonce: u64) -> Self {
        Self {
            seq: Some(seq),
            nonce,
            ..Self::new(Some(campaign))
        }
    }

    /// None for a call that would have had to be saved, and was not. Calls that differ only in
    /// what is sealed share an action, so that pressing either spends both.
    pub fn id(&mut self, call: &Call) -> Option<String> {
        let open = Call {
            name: call.name.clone(),
            values: call.values.clone(),
            sealed: None,
        };
        let twin = self.calls.iter().position(|earlier| *earlier == open);
        let number = twin
            .filter(|_| call.sealed.is_some())
            .unwrap_or(self.calls.len());
        self.calls.push(open);
        let target = if fits_inline(call) {
            ButtonCall::Inline(call.clone())
        } else {
            self.stored += 1;
            ButtonCall::Stored {
                seq: self.seq?,
                index: self.stored - 1,
            }
        };
        let action = format!("{:x}-{number}", self.nonce);
        Some(
            Control {
                campaign: self.campaign,
                action,
                target,
            }
            .to_string(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_ids_still_parse() {
        let inline = Control::parse("7:9f-0:armor wear?item=Flak+Vest&character=%233").unwrap();
        let call = Call::new("armor wear")
            .with("item", "Flak Vest")
            .with("character", "#3");
        assert_eq!(
            (inline.campaign, inline.target),
            (Some(CampaignId(7)), ButtonCall::Inline(call))
        );
        let stored = Control::parse("0:9f-1:@12.3").unwrap();
        assert_eq!(
            (stored.campaign, stored.target),
            (None, ButtonCall::Stored { seq: 12, index: 3 })
        );
        assert_eq!(Control::parse("junk"), None);
    }

    #[test]
    fn the_longest_inline_id_fits() {
        let call = Call::new("x".repeat(MAX_LENGTH - PREFIX_LENGTH - 1));
        let mut controls = Controls {
            nonce: u64::MAX,
            ..Controls::new(Some(CampaignId(99_999_999_999)))
        };
        let longest = (0..25).map(|_| controls.id(&call).unwrap().len()).max();
        assert_eq!(longest, Some(MAX_LENGTH));
        assert_eq!(controls.id(&call.with("a", 1)), None);
    }
}
