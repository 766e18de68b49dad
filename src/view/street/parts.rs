//! What several of the street's replies are made of.

use crate::{
    campaign::{Campaign, Character, CharacterId},
    view::{Text, t},
};

/// Such a deal stays behind the GM's screen.
pub fn among_npcs(one: &Character, other: Option<&Character>) -> bool {
    one.is_npc() && other.is_none_or(Character::is_npc)
}

/// The name of a third party, who may be nobody in particular, or unknown to the players.
pub fn someone(id: Option<CharacterId>, campaign: &Campaign) -> Text {
    match id.map(|id| &campaign[id]) {
        Some(character) if character.hidden => Text::secret(character, t!("street-someone")),
        Some(character) => character.into(),
        None => t!("street-someone"),
    }
}

/// A line of a checklist.
pub fn ticked(passed: bool, text: Text) -> Text {
    Text::join(" ", [Text::raw(if passed { "✓" } else { "✗" }), text])
}

/// A line of a checklist in which only what failed needs to stand out.
pub fn required(passed: bool, text: Text) -> Text {
    let line = ticked(passed, text);
    if passed { Text::small(line) } else { line }
}

/// A heading with its lines, or nothing if there are none.
pub fn section(heading: Text, lines: impl IntoIterator<Item = Text>) -> Text {
    let lines: Vec<_> = lines.into_iter().collect();
    (!lines.is_empty())
        .then(|| Text::lines([Text::bold(heading), Text::lines(lines)]))
        .into()
}
