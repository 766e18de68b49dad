//! The buttons and menus of earlier replies, so that they can be pressed by their labels.

use super::line::brief;
use crate::{
    app::{Input, Menu, Reply},
    commands::Caller,
    rules::names,
    view::{Refusal, Source, Text, t},
};
use itertools::Itertools;
use std::collections::VecDeque;

/// How many replies with buttons are remembered.
const REMEMBERED: usize = 1000;

#[derive(Debug)]
struct Posted {
    caller: Caller,
    private: bool,
    controls: Vec<(String, Input)>,
    /// Those that take several picks.
    menus: Vec<Menu>,
}

impl Posted {
    fn is_seen_by(&self, reader: &Caller) -> bool {
        let open = !self.private && self.caller.server.is_some();
        self.caller.server == reader.server && (open || self.caller.user == reader.user)
    }

    /// As in Discord, a press happens in the channel of the button's message.
    fn presser(&self, reader: Caller) -> Caller {
        Caller {
            channel: self.caller.channel.clone(),
            parent: self.caller.parent.clone(),
            ..reader
        }
    }
}

/// Picks from a menu by a list of labels, or of parts that only one label has.
fn pick_several(menu: &Menu, labels: &str) -> Option<Input> {
    let value = |label| {
        let wanted = names::fold(label);
        let choices = || menu.choices.iter().map(|it| (names::fold(&it.label), it));
        let exact = choices().find(|(label, _)| *label == wanted);
        let partial = choices().filter(|(label, _)| label.contains(&wanted));
        let (_, choice) = exact.or_else(|| partial.exactly_one().ok())?;
        Some(choice.value.clone())
    };
    let values: Vec<_> = labels.split(',').map(value).collect::<Option<_>>()?;
    (values.len() <= menu.most && values.iter().all_unique())
        .then(|| Input::pick(menu.id.clone(), &values))
}

/// Where on the board a pressed button is.
#[derive(Debug, Clone, Copy)]
pub struct Place(usize);

/// Newest first.
#[derive(Debug, Default)]
pub struct Board(VecDeque<Posted>);

impl Board {
    pub fn post(&mut self, reply: &Reply, caller: Caller, pressed: Option<Place>) {
        let press = |id: &String, picked: Option<&String>| Input::Press {
            id: id.clone(),
            picked: picked.cloned(),
        };
        let buttons = reply
            .buttons
            .iter()
            .map(|button| (button.label.clone(), press(&button.id, None)));
        let choices = reply.menus.iter().flat_map(|menu| {
            menu.choices
                .iter()
                .map(|choice| (choice.label.clone(), press(&menu.id, Some(&choice.value))))
        });
        let controls = buttons.chain(choices).collect_vec();
        let replaced = pressed
            .filter(|_| reply.source == Source::Replace)
            .and_then(|Place(at)| self.0.remove(at));
        let private = replaced.map_or(reply.private, |old| old.private);
        if !controls.is_empty() {
            self.0.push_front(Posted {
                caller,
                private,
                controls,
                menus: reply
                    .menus
                    .iter()
                    .filter(|menu| menu.most > 1)
                    .cloned()
                    .collect(),
            });
            self.0.truncate(REMEMBERED);
        }
    }

    /// What the reader can see: their own channel first, and there the newest.
    fn seen_by(&self, reader: &Caller) -> impl Iterator<Item = (usize, &Posted)> {
        let seen = self
            .0
            .iter()
            .enumerate()
            .filter(|(_, posted)| posted.is_seen_by(reader));
        seen.sorted_by_key(|(_, posted)| posted.caller.channel != reader.channel)
    }

    /// The labels on the newest reply that has any.
    pub fn labels(&self, reader: &Caller) -> Vec<&str> {
        let controls = self
            .seen_by(reader)
            .take(1)
            .flat_map(|(_, posted)| &posted.controls);
        controls.map(|(label, _)| label.as_str()).collect()
    }

    /// Finds a button by its label, or failing that by a part of it. Several of a menu's
    /// choices are picked with commas between them.
    pub fn press(&self, label: &str, reader: Caller) -> Result<(Input, Caller, Place), Refusal> {
        let wanted = names::fold(label);
        let newest = |matches: &dyn Fn(&str) -> bool| {
            self.seen_by(&reader).find_map(|(at, posted)| {
                let found = posted
                    .controls
                    .iter()
                    .filter(|(label, _)| matches(&names::fold(label)));
                let found = found.unique_by(|(label, _)| label).collect_vec();
                (!found.is_empty()).then_some((at, posted, found))
            })
        };
        let found = newest(&|label| label == wanted)
            .or_else(|| newest(&|label| !wanted.is_empty() && label.contains(&wanted)));
        let Some((at, posted, found)) = found else {
            for (at, posted) in self.seen_by(&reader) {
                if let Some(input) = posted
                    .menus
                    .iter()
                    .find_map(|menu| pick_several(menu, label))
                {
                    return Ok((input, posted.presser(reader.clone()), Place(at)));
                }
            }
            let labels = self.labels(&reader);
            let offer = (!labels.is_empty())
                .then(|| t!("console-newest-buttons", labels = Text::list(labels)));
            return Err(Text::join(
                " ",
                [t!("console-no-button", label = brief(label)), offer.into()],
            )
            .into());
        };
        let Some((_, input)) = found
            .iter()
            .find(|(exact, _)| found.len() == 1 || exact == label)
        else {
            let labels = Text::list(found.iter().map(|(label, _)| label));
            return Err(t!("ambiguous", typed = brief(label), names = labels).into());
        };
        Ok((input.clone(), posted.presser(reader.clone()), Place(at)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::{Call, Choice};

    #[test]
    fn several_picks_become_one_option_unless_one_is_unclear_or_they_are_too_many() {
        let choice = |label: &str| Choice {
            label: label.to_owned(),
            value: Call::default().with("target", &label[..4]).encode(),
            chosen: false,
        };
        let menu = Menu {
            id: String::new(),
            placeholder: String::new(),
            choices: ["Nell · 5 m", "Rook · 5 m", "Zedd"].map(choice).into(),
            most: 2,
            spare: false,
        };
        let picked = |labels| match pick_several(&menu, labels)? {
            Input::Press { picked, .. } => Call::decode(&picked?).values.pop(),
            _ => None,
        };
        let both = ("target".into(), "Rook,Nell".into());
        assert_eq!(picked("rook, Nell"), Some(both));
        for refused in ["Zedd, 5 m", "Zedd, Zedd", "Zedd,", "Nell, Rook, Zedd"] {
            assert_eq!(picked(refused), None, "{refused}");
        }
    }
}
