//! Fake licences, whose quality only the GM is told.

use super::parts::among_npcs;
use crate::{
    campaign::{Campaign, Character, CharacterId, street::Inspection},
    rules::{
        Check,
        street::{Credential, forgery::Quality},
    },
    view::{Message, Text, Tone, t, working},
};
use serde_json::json;

pub fn offered(forger: &Character, holder: &Character, fakes: Vec<Credential>) -> Message {
    let title = t!("license-offered", name = forger, what = Text::list(fakes));
    Message::new(title.with("holder", holder))
        .line(t!("license-offer-terms", holder = holder))
        .ping(holder.owner.clone())
}

/// `parties` are the forger and the holder.
pub fn forged(
    parties: [CharacterId; 2],
    fakes: &[Credential],
    check: &Check,
    campaign: &Campaign,
) -> Message {
    let [forger, holder] = parties.map(|id| &campaign[id]);
    let title = t!(
        "license-forged",
        name = forger,
        what = Text::list(fakes.iter().copied()),
        holder = holder,
        own = parties[0] == parties[1]
    );
    let secret = t!(
        "license-forged-working",
        working = working::check(check, forger, &campaign.settings),
        quality = Quality::of(check).0,
        fumble = check.die.fumble
    );
    Message::new(title)
        .line(Text::secret(
            Text::small(secret),
            t!("license-forged-unknown"),
        ))
        .private_if(among_npcs(forger, Some(holder)))
}

/// With no `inspector` it was a patrol officer.
pub fn inspected(
    holder: CharacterId,
    inspector: Option<CharacterId>,
    found: Inspection,
    database: bool,
    campaign: &Campaign,
) -> Message {
    let (holder, inspector) = (&campaign[holder], inspector.map(|id| &campaign[id]));
    let qualities = found.fakes.iter().map(|fake| {
        let (what, quality) = (fake.credential, fake.quality.0);
        t!("license-fake-quality", what = what, quality = quality)
    });
    let secret = t!(
        "license-inspection-working",
        working = working::check(
            &found.check,
            inspector.unwrap_or(holder),
            &campaign.settings
        ),
        fakes = Text::list(qualities),
        any = !found.fakes.is_empty()
    );
    let by = inspector.map_or(t!("license-patrol-officer"), Text::from);
    let shown = t!(
        "license-inspected-by",
        by = by,
        shown = Text::list(found.shown)
    );
    let caught = !found.spotted.is_empty();
    let taken = Text::list(found.spotted.iter().map(|fake| fake.credential));
    Message::new(t!("license-inspected", name = holder, caught = caught))
        .line(shown.with("database", database))
        .line(caught.then(|| t!("license-confiscated", what = taken)))
        .line(Text::secret(Text::small(secret), Text::EMPTY))
        .tone(Tone::of(!caught))
        .data(json!({ "spotted": caught }))
        .logged()
}
