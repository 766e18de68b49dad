//! Licences: applying for them, and showing them.

use super::parts::{required, section};
use crate::{
    campaign::{Campaign, Character, CharacterId, street::Pending},
    rules::{
        Keyword, Settings, Stat,
        street::{
            Credential, Day, Endorsement, Footing, License,
            application::{Application, BORDERLINE_PASSES_ON, Sanity, Tests},
        },
    },
    view::{
        Language, Message, Text, Tone,
        picture::{IdCard, Picture},
        t, working,
    },
};
use itertools::Itertools;
use serde_json::json;

/// `C2`, or `Dealer`.
impl From<Credential> for Text {
    fn from(credential: Credential) -> Self {
        match credential {
            Credential::License(license) => Self::shown(license),
            Credential::Endorsement(endorsement) => endorsement.into(),
        }
    }
}

fn caption(license: License) -> Text {
    let class = Text::key(format!("license-class-{}.name", license.class));
    t!(
        "license-caption",
        class = class,
        number = u32::from(u8::from(license.gun_type))
    )
}

/// A credential with what it allows.
fn explained(credential: Credential, holder: &Character) -> Text {
    let meaning = match credential {
        Credential::License(license) => caption(license),
        Credential::Endorsement(endorsement) => {
            let shop = holder
                .street
                .shop
                .as_ref()
                .filter(|_| endorsement == Endorsement::Gunsmith);
            let effect = Text::key(format!("endorsement-{}.effect", endorsement.code()));
            Text::join(" ", [effect, shop.map(working::bracketed).into()])
        }
    };
    Text::join(": ", [Text::bold(credential), meaning])
}

pub fn pending(pending: &Pending, today: Day) -> Text {
    match pending.due {
        Some(due) => t!(
            "license-due",
            what = pending.credential,
            day = due,
            days = due.saturating_sub(today)
        ),
        None => t!(
            "license-awaits-approval",
            what = pending.credential,
            days = pending.wait
        ),
    }
}

/// What someone still holds.
pub fn holdings(character: &Character) -> Text {
    let wallet = &character.street.wallet;
    let held = Text::list(wallet.highest().map(|held| held.credential));
    t!(
        "license-holds",
        name = character,
        held = held,
        any = !wallet.is_empty()
    )
}

/// Every requirement, and how it went.
pub fn application(
    wanted: Credential,
    outcome: &Application,
    who: &Character,
    campaign: &Campaign,
) -> Message {
    let filed = who.street.pending.iter().find(|it| it.credential == wanted);
    let title = t!(
        "license-application",
        name = who,
        what = wanted,
        accepted = filed.is_some()
    );
    let borg = match who.street.safeguard {
        Some(safeguard) => t!("license-borg-accepts", safeguard = safeguard),
        None => t!("license-borg-must-accept"),
    };
    let mut message = Message::new(title).private_if(who.is_npc());
    message.log = (!who.is_npc()).then(|| message.title.clone());
    message
        .data(json!({ "accepted": outcome.wait.is_some(), "wait_days": outcome.wait }))
        .tone(Tone::of(filed.is_some()))
        .line(filed.map(|filed| pending(filed, campaign.calendar.today)))
        .line(required(
            outcome.old_enough,
            t!("license-age", age = who.age, least = outcome.min_age),
        ))
        .line(
            footing(outcome.footing, &campaign.settings)
                .map(|line| required(outcome.footing.is_firm(), line)),
        )
        .line(required(
            outcome.clean_record,
            t!("license-record", clean = outcome.clean_record),
        ))
        .line(who.street.borg.then(|| required(outcome.restrained, borg)))
        .line(outcome.tests.as_ref().map_or_else(
            || t!("license-not-admitted"),
            |sat| tests(sat, who, &campaign.settings),
        ))
}

fn footing(footing: Footing, settings: &Settings) -> Option<Text> {
    let needed = settings.license_step_days;
    Some(match footing {
        Footing::Ground => return None,
        Footing::Held { .. } if needed == 0 => t!("license-has-one"),
        Footing::Missing { .. } if needed == 0 => t!("license-needs-one"),
        Footing::Held { step, days } => t!(
            "license-step-held",
            step = step,
            days = days,
            needed = needed
        ),
        Footing::TooNew { step, days_left } => t!(
            "license-step-too-new",
            step = step,
            days = days_left,
            needed = needed
        ),
        Footing::Missing { next } => t!("license-step-missing", step = next, needed = needed),
    })
}

fn tests(tests: &Tests, who: &Character, settings: &Settings) -> Text {
    let Tests {
        law,
        difficulty,
        sanity,
    } = tests;
    let law_test = t!(
        "license-law-test",
        working = working::check(law, who, settings),
        difficulty = *difficulty,
        fumble = law.die.fumble
    );
    let verdict = match *sanity {
        Sanity::Sound => t!("license-sanity-sound"),
        Sanity::Borderline { d10 } => t!(
            "license-sanity-borderline",
            d10 = d10,
            needed = BORDERLINE_PASSES_ON
        ),
        Sanity::Unsound => t!("license-sanity-unsound"),
    };
    let emp = working::stat(&who.stat(Stat::Emp, settings));
    Text::lines([
        required(true, t!("license-formalities")),
        required(law.meets(*difficulty), law_test),
        required(sanity.passed(), verdict.with("emp", emp)),
    ])
}

pub fn approved(applications: &[Pending], holder: &Character, today: Day) -> Message {
    Message::new(t!("license-approved", name = holder))
        .lines(applications.iter().map(|filed| pending(filed, today)))
        .tone(Tone::Good)
        .private_if(holder.is_npc())
}

pub fn granted(credentials: &[Credential], holder: &Character) -> Message {
    let what = Text::list(credentials.iter().copied());
    Message::new(t!("license-granted", name = holder, what = what))
        .lines(credentials.iter().map(|&one| explained(one, holder)))
        .line(holdings(holder))
        .tone(Tone::Good)
        .private_if(holder.is_npc())
}

pub fn revoked(credentials: Vec<Credential>, holder: &Character) -> Message {
    let what = Text::list(credentials);
    Message::new(t!("license-revoked", name = holder, what = what))
        .line(holdings(holder))
        .tone(Tone::Bad)
        .private_if(holder.is_npc())
}

/// Fakes are listed for a reader who `owns` the holder, and then in private.
pub fn show(id: CharacterId, owns: bool, campaign: &Campaign, language: Language) -> Message {
    let (holder, today) = (&campaign[id], campaign.calendar.today);
    let street = &holder.street;
    let held = street.wallet.highest().map(|held| {
        t!(
            "license-since",
            what = explained(held.credential, holder),
            day = held.since
        )
    });
    let fakes = street.fakes.iter().filter(|_| owns).map(|fake| {
        let quality = Text::secret(t!("license-quality", quality = fake.quality.0), Text::EMPTY);
        Text::join(" ", [fake.credential.into(), quality])
    });
    let is_blank = street.wallet.is_empty() && street.pending.is_empty();
    let record = [
        street.felony.then(|| t!("license-record", clean = false)),
        street
            .safeguard
            .map(|safeguard| t!("license-borg-accepts", safeguard = safeguard)),
        street.sold_to_unlicensed.then(|| t!("gun-grounds")),
    ];
    let codes = street.wallet.iter().map(|held| held.credential.code());
    let filed =
        |filed: &Pending| json!({ "credential": filed.credential.code(), "due": filed.due });
    let filed = street.pending.iter().map(filed).collect_vec();
    Message::new(holdings(holder))
        .private_if(holder.is_npc() || owns && !street.fakes.is_empty())
        .data(json!({ "held": codes.collect_vec(), "pending": filed }))
        .lines(held)
        .line(is_blank.then(|| t!("license-hint")))
        .line(section(
            t!("license-applications"),
            street.pending.iter().map(|filed| pending(filed, today)),
        ))
        .line(section(t!("license-fakes"), fakes))
        .line(section(t!("license-on-file"), record.into_iter().flatten()))
        .line(Text::small(t!(
            "license-age-and-day",
            age = holder.age,
            day = today
        )))
        .picture(card(id, holder, today, language))
}

fn card(id: CharacterId, holder: &Character, today: Day, language: Language) -> Picture {
    let street = &holder.street;
    let plain = |text: Text| text.plain(language);
    let (licences, endorsements) =
        street
            .wallet
            .highest()
            .partition_map(|held| match held.credential {
                Credential::License(license) => {
                    itertools::Either::Left((license.to_string(), plain(caption(license))))
                }
                Credential::Endorsement(endorsement) => {
                    itertools::Either::Right(plain(endorsement.into()))
                }
            });
    let stamp = street
        .wallet
        .is_empty()
        .then(|| t!("license-card-stamp", pending = !street.pending.is_empty()));
    let card = IdCard {
        title: plain(t!("license-card-title")),
        name: holder.name.clone(),
        number: format!("NC-{:06}", id.0),
        facts: vec![
            (plain(t!("license-card-age")), holder.age.to_string()),
            (
                plain(t!("license-card-printed")),
                plain(t!("calendar-day", day = today)),
            ),
        ],
        licences,
        endorsements,
        stamp: stamp.map(plain),
    };
    card.draw(&plain(t!("license-card-alt", holdings = holdings(holder))))
}
