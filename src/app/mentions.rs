//! Whom a log line is about, so that erasing any of them blanks it.

use crate::{
    campaign::{Campaign, UserId},
    view::Text,
};
use std::collections::BTreeSet;

/// The users whom a line names, or whose characters it does, before or after its command.
pub fn mentioned<'a>(line: &'a Text, campaigns: [&'a Campaign; 2]) -> BTreeSet<&'a UserId> {
    let owners = campaigns
        .into_iter()
        .flat_map(|campaign| campaign.characters.values())
        .filter_map(|character| Some((&character.name, character.owner.as_ref()?)));
    let players = campaigns
        .into_iter()
        .flat_map(|campaign| campaign.players.iter())
        .map(|(user, _)| (&user.0, user));
    let known: Vec<_> = owners.chain(players).collect();
    let called = |fits: &dyn Fn(&str) -> bool| -> Vec<_> {
        let found = known.iter().filter(|(name, _)| fits(name));
        found.map(|&(_, user)| user).collect()
    };
    let users = line.parts().flat_map(|part| match part {
        Text::User(user) => vec![user],
        Text::Logged(_, about) => about.iter().collect(),
        // The command may have taken the character from another owner.
        Text::Character(name, owner) => {
            [owner.iter().collect(), called(&|known| known == name)].concat()
        }
        // What users typed may hold a name, as a roll's label or a gun's name does.
        Text::Quoted(typed) | Text::Name(typed) | Text::Dice(typed) => {
            called(&|known| has_word(typed, known))
        }
        _ => Vec::new(),
    });
    users.collect()
}

/// Otherwise a character called "e" would take every label along when erased.
fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(at, _)| {
        !text[..at].ends_with(char::is_alphanumeric)
            && !text[at + word.len()..].starts_with(char::is_alphanumeric)
    })
}
