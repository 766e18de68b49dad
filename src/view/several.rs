//! One reply for what was done to each of a list of characters.

use super::{Message, Text, t};
use crate::campaign::{Campaign, CharacterId};
use itertools::Itertools;
use serde_json::{Value, json};

/// Joins the replies that each character would have got, under a `title` that is given their
/// `$names`. A phone shows a `brief` line for each. What would have been private is the GM's secret
/// in a reply that is public for the sake of the others.
pub fn gather(
    title: Text,
    mut replies: Vec<(CharacterId, Message)>,
    brief: impl Fn(CharacterId) -> Text,
    campaign: &Campaign,
) -> Message {
    if let [(_, only)] = &mut replies[..] {
        return std::mem::take(only);
    }
    let private = replies.iter().all(|(_, reply)| reply.private);
    let open = replies.iter().filter(|(_, reply)| reply.private == private);
    let names = Text::list(open.map(|&(id, _)| &campaign[id]));
    let lines = replies.iter().map(|(id, reply)| {
        let whole = Text::lines([
            Text::bold(reply.title.clone()),
            Text::lines(reply.lines.clone()),
        ]);
        let line = Text::short(brief(*id), whole);
        match reply.private == private {
            true => line,
            false => Text::secret(line, Text::EMPTY),
        }
    });
    let data = replies.iter().map(|(id, reply)| {
        let mut data = reply.data.as_object().cloned().unwrap_or_default();
        data.insert("name".into(), campaign[*id].name.clone().into());
        Value::from(data)
    });
    let tone = replies
        .iter()
        .map(|(_, reply)| reply.tone)
        .all_equal_value();
    Message::new(title.with("names", names))
        .lines(lines)
        .tone(tone.unwrap_or_default())
        .private_if(private)
        .data(json!({ "characters": data.collect_vec() }))
}

/// Names those of a list to whom a command did not apply.
pub fn left_out(characters: &[CharacterId], campaign: &Campaign) -> Text {
    let line = |hidden| {
        let those = characters.iter().map(|&id| &campaign[id]);
        let those = those
            .filter(|character| character.hidden == hidden)
            .collect_vec();
        (!those.is_empty()).then(|| Text::small(t!("list-left-out", names = Text::list(those))))
    };
    Text::lines([
        line(false),
        line(true).map(|line| Text::secret(line, Text::EMPTY)),
    ])
}
