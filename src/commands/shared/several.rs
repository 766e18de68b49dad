//! Doing one thing for a list of characters.

use crate::{
    campaign::{CharacterId, scene::Impossible},
    commands::{Abort, Context},
};

/// Gives the results, and who was left out because it does not apply to them, as to the dead. If
/// that is everyone, the first one's reason refuses the command.
pub fn each<T>(
    cx: &mut Context<'_>,
    characters: &[CharacterId],
    mut deed: impl FnMut(&mut Context<'_>, CharacterId) -> Result<T, Abort>,
) -> Result<(Vec<T>, Vec<CharacterId>), Abort> {
    use Impossible::{Dead, NoSaveDue, OwnTarget};
    let (mut done, mut left_out, mut reason) = (Vec::new(), Vec::new(), None);
    for &who in characters {
        let before = cx.campaign.clone();
        match deed(cx, who) {
            Ok(result) => done.push(result),
            Err(Abort::Impossible(why @ (Dead(_) | NoSaveDue(_) | OwnTarget))) => {
                cx.campaign = before;
                left_out.push(who);
                reason.get_or_insert(why);
            }
            Err(other) => return Err(other),
        }
    }
    match reason.filter(|_| done.is_empty()) {
        Some(why) => Err(why.into()),
        None => Ok((done, left_out)),
    }
}
