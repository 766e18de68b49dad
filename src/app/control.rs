//! The ids of buttons, menus and forms: `seq.stamp:action:target`. They outlive restarts and
//! releases, so every format that was released is still read.
//!
//! A call names commands, characters and the like by numbers, which a restored database gives out
//! again. So an id holds its reply's revision, and works only in a campaign that has been at it.

use crate::{
    commands::DETAILS,
    rules::Keyword,
    store::Revision,
    view::{Call, Language, Sealed},
};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Discord's limit on a `custom_id`.
const MAX_LENGTH: usize = 100;
/// What the revision and the action take of it, at most.
const PREFIX_LENGTH: usize = 32;
const MAX_NONCE: u64 = (1 << 40) - 1;

/// The random number of one reply.
pub fn nonce() -> u64 {
    rand::random_range(..=MAX_NONCE)
}

/// An action is its reply's random number, this letter, and the control's place on the reply.
/// 0.1.0 wrote a dash for every language.
fn letter(language: Language) -> char {
    match language {
        Language::En => 'E',
        Language::De => 'D',
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Control {
    /// None on a reply from before anything was saved.
    pub revision: Option<Revision>,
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
        match self.revision {
            Some(Revision { seq, stamp }) => write!(f, "{seq:x}.{stamp:x}:{}:", self.action)?,
            None => write!(f, "0:{}:", self.action)?,
        }
        match &self.target {
            ButtonCall::Inline(call) => f.write_str(&call.encode()),
            ButtonCall::Stored { seq, index } => write!(f, "@{seq}.{index}"),
        }
    }
}

impl Control {
    /// The one that its message is in.
    pub fn language(&self) -> Option<Language> {
        let mut all = Language::ALL.iter().copied();
        all.find(|&language| self.action.contains(letter(language)))
    }

    pub fn parse(id: &str) -> Option<Self> {
        let (origin, rest) = id.split_once(':')?;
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
        let revision = match origin.split_once('.') {
            Some((seq, stamp)) => Some(Revision {
                seq: i64::from_str_radix(seq, 16).ok()?,
                stamp: u32::from_str_radix(stamp, 16).ok()?,
            }),
            None if origin == "0" => None,
            // 0.1.0 wrote the campaign's id here, which is the stamp of every row that it logged.
            None => Some(Revision {
                seq: target.command().unwrap_or(1),
                stamp: origin.parse().ok()?,
            }),
        };
        Some(Self {
            revision,
            action: action.to_owned(),
            target,
        })
    }
}

impl ButtonCall {
    /// The `seq` that an Undo, a Redo or a Next from 0.1.0 refers to.
    fn command(&self) -> Option<i64> {
        let Self::Inline(call) = self else {
            return None;
        };
        let value = ["entry", "undo", "turn"]
            .into_iter()
            .find_map(|option| call.get(option))?;
        value.split('.').next()?.parse().ok()
    }
}

/// The calls that were saved with a reply. Only an id with its random number finds them, so
/// nobody can guess their way into a private reply's buttons.
#[derive(Debug, Serialize, Deserialize)]
pub struct StoredCalls<C> {
    pub nonce: u64,
    /// Whether everyone saw the reply, so that anyone may ask for its Details.
    #[serde(default)]
    pub public: bool,
    pub calls: Vec<C>,
}

impl StoredCalls<Call> {
    pub fn details(self) -> Option<Sealed> {
        let details = self.calls.into_iter().find(|call| call.name == DETAILS);
        details.filter(|_| self.public)?.sealed
    }

    pub fn take(self, action: &str, index: usize) -> Option<Call> {
        let (nonce, _) = action.split_once(|c: char| c == '-' || c.is_ascii_uppercase())?;
        self.calls
            .into_iter()
            .nth(index)
            .filter(|_| u64::from_str_radix(nonce, 16) == Ok(self.nonce))
    }
}

/// Gives ids to the controls of one reply.
pub struct Controls {
    pub revision: Option<Revision>,
    /// The command with which long and sealed calls were saved, if any were.
    seq: Option<i64>,
    nonce: u64,
    calls: Vec<Call>,
    stored: usize,
}

impl Controls {
    /// For a reply with which nothing was saved.
    pub fn new(revision: Option<Revision>) -> Self {
        Self {
            revision,
            seq: None,
            nonce: nonce(),
            calls: Vec::new(),
            stored: 0,
        }
    }

    pub fn saved(revision: Revision, nonce: u64) -> Self {
        Self {
            seq: Some(revision.seq),
            nonce,
            ..Self::new(Some(revision))
        }
    }

    /// None for a call that would have had to be saved, and was not. Calls that differ only in
    /// what is sealed share an action, so that pressing either spends both.
    pub fn id(&mut self, call: &Call, language: Language) -> Option<String> {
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
        let action = format!("{:x}{}{number}", self.nonce, letter(language));
        Some(
            Control {
                revision: self.revision,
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
        let at = |seq| Some(Revision { seq, stamp: 7 });
        assert_eq!(
            (inline.revision, inline.target),
            (at(1), ButtonCall::Inline(call))
        );
        let stored = Control::parse("0:9f-1:@12.3").unwrap();
        assert_eq!(
            (stored.revision, stored.target),
            (None, ButtonCall::Stored { seq: 12, index: 3 })
        );
        for call in [
            "undo?entry=24&back=true",
            "redo?undo=24",
            "next?turn=24.1.3",
        ] {
            let control = Control::parse(&format!("7:9f-0:{call}")).unwrap();
            assert_eq!(control.revision, at(24), "{call}");
        }
        assert_eq!(Control::parse("junk"), None);
    }

    #[test]
    fn an_id_knows_the_language_of_its_message() {
        let language_of = |id: &str| Control::parse(id).unwrap().language();
        for &language in Language::ALL {
            let id = Controls::new(None).id(&Call::new("ED"), language).unwrap();
            assert_eq!(language_of(&id), Some(language));
        }
        assert_eq!(language_of("7:de-0:roll?label=ED"), None);
    }

    #[test]
    fn the_longest_inline_id_fits() {
        let call = Call::new("x".repeat(MAX_LENGTH - PREFIX_LENGTH - 1));
        let mut controls = Controls {
            nonce: MAX_NONCE,
            ..Controls::new(Some(Revision {
                seq: u32::MAX.into(),
                stamp: u32::MAX,
            }))
        };
        let longest = (0..25)
            .map(|_| controls.id(&call, Language::En).unwrap().len())
            .max();
        assert_eq!(longest, Some(MAX_LENGTH));
        assert_eq!(controls.id(&call.with("a", 1), Language::En), None);
    }
}
