//! `/license apply`, `endorse` and `show`, and the GM's `approve`, `grant` and `revoke`.

use super::phrase;
use crate::{
    campaign::CharacterId,
    commands::{prelude::*, shared::input::DIE},
    rules::street::{Class, Credential, Endorsement, GunType, License, application::Safeguard},
    view::street::license,
};
use std::ops::RangeInclusive;

pub const TYPES: RangeInclusive<i32> = 1..=6;

options! {
    pub struct Apply {
        class: Class,
        r#type: i32 = within(TYPES),
        character: Option<String> = suggest(suggest::own_character),
        roll: Option<i32> = within(DIE),
        implant: Option<Safeguard>,
    }

    pub struct Endorse {
        endorsement: Endorsement,
        character: Option<String> = suggest(suggest::own_character),
        roll: Option<i32> = within(DIE),
        shop: Option<String>,
        implant: Option<Safeguard>,
    }

    pub struct Show {
        character: Option<String> = suggest(suggest::character),
    }

    pub struct Approve {
        character: String = suggest(suggest::character),
        endorsement: Option<Endorsement>,
    }

    pub struct Grant {
        character: String = suggest(suggest::character),
        class: Option<Class>,
        r#type: Option<i32> = within(TYPES),
        endorsement: Option<Endorsement>,
        shop: Option<String>,
    }

    pub struct Revoke {
        character: String = suggest(suggest::character),
        class: Option<Class>,
        r#type: Option<i32> = within(TYPES),
        endorsement: Option<Endorsement>,
    }
}

fn gun_type(number: i32) -> Option<GunType> {
    u8::try_from(number).ok()?.try_into().ok()
}

/// The licence, the endorsement or both that some options name.
pub fn credentials(
    class: Option<Class>,
    number: Option<i32>,
    endorsement: Option<Endorsement>,
) -> Result<Vec<Credential>, Refusal> {
    let license = match (class, number.and_then(gun_type)) {
        (Some(class), Some(gun_type)) => Some(License { class, gun_type }.into()),
        (None, None) if endorsement.is_some() => None,
        _ => refuse!("license-needs-class-and-type"),
    };
    Ok(license
        .into_iter()
        .chain(endorsement.map(Into::into))
        .collect())
}

/// A gunsmith works at one named shop, which is called after them unless they name another.
fn open_shop(
    cx: &mut Context<'_>,
    who: CharacterId,
    endorsement: Option<Endorsement>,
    shop: Option<&str>,
) -> Result<(), Refusal> {
    let named = phrase("shop", shop)?;
    let character = &mut cx.campaign[who];
    if endorsement == Some(Endorsement::Gunsmith) {
        let earlier = character.street.shop.take();
        character.street.shop = named.or(earlier).or_else(|| Some(character.name.clone()));
    } else if named.is_some() {
        refuse!("license-shop-needs-gunsmith");
    }
    Ok(())
}

fn apply(
    cx: &mut Context<'_>,
    who: CharacterId,
    wanted: Credential,
    roll: Option<i32>,
    implant: Option<Safeguard>,
) -> Handled {
    let roll = input::die(cx, roll)?;
    if implant.is_some() {
        if !cx.campaign[who].street.borg {
            cx.editable(Some(&reference(who)))?;
        }
        let street = &mut cx.campaign[who].street;
        (street.borg, street.safeguard) = (true, implant);
    }
    let outcome = cx.street(|scene| scene.apply(who, wanted, roll))?;
    let mut approval = None;
    if let (Some(_), Credential::Endorsement(endorsement), true) =
        (outcome.wait, wanted, wanted.needs_approval())
    {
        let (character, endorsement) = (reference(who), Some(endorsement));
        if cx.is_gm() {
            cx.street(|scene| scene.campaign.approve(who, endorsement))?;
        } else {
            let reject = Revoke {
                character: character.clone(),
                class: None,
                r#type: None,
                endorsement,
            };
            let approve = Approve {
                character,
                endorsement,
            }
            .button(t!("license-button-approve"));
            approval = Some([
                approve.primary(),
                reject.button(t!("license-button-reject")),
            ]);
        }
    }
    let applicant = &cx.campaign[who];
    let filed = applicant
        .street
        .pending
        .iter()
        .find(|pending| pending.credential == wanted);
    let message = license::application(wanted, &outcome, filed, applicant, &cx.campaign)
        .buttons(approval.into_iter().flatten())
        .data(json!({ "accepted": outcome.wait.is_some(), "wait_days": outcome.wait }));
    cx.about(
        who,
        if applicant.is_npc() {
            message
        } else {
            message.logged()
        },
    )
}

impl Command for Apply {
    const NAME: &'static str = "license apply";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.actor(self.character.as_deref())?;
        let gun_type = gun_type(self.r#type).ok_or_else(|| t!("license-needs-class-and-type"))?;
        apply(
            cx,
            who,
            License {
                class: self.class,
                gun_type,
            }
            .into(),
            self.roll,
            self.implant,
        )
    }
}

impl Command for Endorse {
    const NAME: &'static str = "license endorse";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.actor(self.character.as_deref())?;
        open_shop(cx, who, Some(self.endorsement), self.shop.as_deref())?;
        apply(cx, who, self.endorsement.into(), self.roll, self.implant)
    }
}

impl Command for Show {
    const NAME: &'static str = "license show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.readable(self.character.as_deref())?;
        let street = &cx.campaign[who].street;
        let pending: Vec<_> = street
            .pending
            .iter()
            .map(|filed| json!({ "credential": filed.credential.code(), "due": filed.due }))
            .collect();
        let held: Vec<_> = street
            .wallet
            .iter()
            .map(|held| held.credential.code())
            .collect();
        let data = json!({ "held": held, "pending": pending });
        cx.about(
            who,
            license::show(who, &cx.campaign, cx.language()).data(data),
        )
    }
}

impl Command for Approve {
    const NAME: &'static str = "license approve";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.find(&self.character)?;
        let approved = cx.street(|scene| scene.campaign.approve(who, self.endorsement))?;
        let lines = approved
            .iter()
            .map(|filed| license::pending(filed, cx.campaign.calendar.today));
        let message = Message::new(t!("license-approved", name = &cx.campaign[who])).lines(lines);
        cx.about(who, message.tone(Tone::Good))
    }
}

impl Command for Grant {
    const NAME: &'static str = "license grant";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.find(&self.character)?;
        let granted = credentials(self.class, self.r#type, self.endorsement)?;
        let moves_shop = self.shop.is_some() && cx.campaign[who].street.licensed_shop().is_some();
        open_shop(cx, who, self.endorsement, self.shop.as_deref())?;
        for &credential in granted
            .iter()
            .filter(|&&credential| !(moves_shop && credential == Endorsement::Gunsmith.into()))
        {
            cx.street(|scene| scene.campaign.grant(who, credential))?;
        }
        let holder = &cx.campaign[who];
        let message = Message::new(t!(
            "license-granted",
            name = holder,
            what = Text::list(granted.iter().copied())
        ))
        .lines(
            granted
                .iter()
                .map(|&credential| license::explained(credential, holder)),
        )
        .line(license::holdings(holder));
        cx.about(who, message.tone(Tone::Good))
    }
}

impl Revoke {
    pub fn everything(who: CharacterId) -> Self {
        Self {
            character: reference(who),
            class: None,
            r#type: None,
            endorsement: None,
        }
    }

    /// A class alone stands for each of its types, and a type alone for each of its classes.
    fn covers(&self, credential: Credential) -> bool {
        let names_license = self.class.is_some() || self.r#type.is_some();
        match credential {
            _ if !names_license && self.endorsement.is_none() => true,
            Credential::Endorsement(endorsement) => self.endorsement == Some(endorsement),
            Credential::License(license) => {
                names_license
                    && self.class.is_none_or(|class| class == license.class)
                    && self
                        .r#type
                        .is_none_or(|number| gun_type(number) == Some(license.gun_type))
            }
        }
    }
}

impl Command for Revoke {
    const NAME: &'static str = "license revoke";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.find(&self.character)?;
        let revoked = cx.street(|scene| {
            scene
                .campaign
                .revoke(who, |credential| self.covers(credential))
        })?;
        let holder = &cx.campaign[who];
        let message = Message::new(t!(
            "license-revoked",
            name = holder,
            what = Text::list(revoked)
        ));
        cx.about(who, message.line(license::holdings(holder)).tone(Tone::Bad))
    }
}
