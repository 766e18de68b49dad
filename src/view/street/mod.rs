//! Life between fights, in words.

pub mod calendar;
mod denial;
pub mod gun_type;
pub mod guns;
pub mod license;
pub mod money;
pub mod showdown;
pub mod stop;
pub mod tailor;

pub use denial::denial;

use super::{Text, t};
use crate::campaign::{Campaign, CharacterId};

/// The name of a third party, who may have been deleted, or be unknown to the players.
pub fn someone(id: CharacterId, campaign: &Campaign) -> Text {
    match campaign.characters.get(&id) {
        Some(character) if character.hidden => Text::secret(character, t!("street-someone")),
        Some(character) => character.into(),
        None => t!("street-someone"),
    }
}

/// A line of a checklist.
fn ticked(passed: bool, text: Text) -> Text {
    Text::join(" ", [Text::raw(if passed { "✓" } else { "✗" }), text])
}

/// A heading with its lines, or nothing if there are none.
fn section(heading: Text, lines: impl IntoIterator<Item = Text>) -> Text {
    let lines: Vec<_> = lines.into_iter().collect();
    (!lines.is_empty())
        .then(|| Text::lines([Text::bold(heading), Text::lines(lines)]))
        .into()
}
