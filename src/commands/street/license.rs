//! `/license apply`, `endorse` and `show`, and the GM's `approve`, `grant` and `revoke`.

use super::{
    act::act,
    read::{TYPES, credentials, gun_type, phrase},
};
use crate::{
    campaign::CharacterId,
    commands::{prelude::*, shared::input::DIE},
    rules::street::{Class, Credential, Endorsement, application::Safeguard},
    view::street::license,
};

options! {
    pub struct Apply {
        class: Class,
        r#type: i32 = within(TYPES),
        character: Actor,
        roll: Option<i32> = within(DIE),
        implant: Option<Safeguard>,
    }

    pub struct Endorse {
        endorsement: Endorsement,
        character: Actor,
        roll: Option<i32> = within(DIE),
        shop: Option<String>,
        implant: Option<Safeguard>,
    }

    pub struct Show {
        character: Readable,
    }

    pub struct Approve {
        character: Known,
        endorsement: Option<Endorsement>,
    }

    pub struct Grant {
        character: Known,
        class: Option<Class>,
        r#type: Option<i32> = within(TYPES),
        endorsement: Option<Endorsement>,
        shop: Option<String>,
    }

    pub struct Revoke {
        character: Known,
        class: Option<Class>,
        r#type: Option<i32> = within(TYPES),
        endorsement: Option<Endorsement>,
    }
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
            Editable::check(cx, who)?;
        }
        let street = &mut cx.campaign[who].street;
        (street.borg, street.safeguard) = (true, implant);
    }
    let outcome = act(cx, |scene| scene.apply(who, wanted, roll))?;
    let awaited = match wanted {
        Credential::Endorsement(it) if wanted.needs_approval() => outcome.wait.and(Some(it)),
        _ => None,
    };
    let mut buttons = Vec::new();
    if awaited.is_some() && cx.is_gm() {
        act(cx, |scene| scene.campaign.approve(who, awaited))?;
    } else if awaited.is_some() {
        let approve = Approve {
            character: Known(who),
            endorsement: awaited,
        };
        let reject = Revoke {
            endorsement: awaited,
            ..Revoke::everything(who)
        };
        buttons.push(approve.button(t!("license-button-approve")).primary());
        buttons.push(reject.button(t!("license-button-reject")));
    }
    let message = license::application(wanted, &outcome, &cx.campaign[who], &cx.campaign);
    Ok(message.buttons(buttons).into())
}

impl Command for Apply {
    const NAME: &'static str = "license apply";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        let wanted = credentials(Some(self.class), Some(self.r#type), None)?;
        apply(cx, who, wanted[0], self.roll, self.implant)
    }
}

impl Command for Endorse {
    const NAME: &'static str = "license endorse";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        open_shop(cx, who, Some(self.endorsement), self.shop.as_deref())?;
        apply(cx, who, self.endorsement.into(), self.roll, self.implant)
    }
}

impl Command for Show {
    const NAME: &'static str = "license show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Readable(who) = self.character;
        Ok(license::show(who, cx.owns(who), &cx.campaign, cx.language()).into())
    }
}

impl Command for Approve {
    const NAME: &'static str = "license approve";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Known(who) = self.character;
        let approved = act(cx, |scene| scene.campaign.approve(who, self.endorsement))?;
        Ok(license::approved(&approved, &cx.campaign[who], cx.campaign.calendar.today).into())
    }
}

impl Command for Grant {
    const NAME: &'static str = "license grant";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Known(who) = self.character;
        let granted = credentials(self.class, self.r#type, self.endorsement)?;
        let moves_shop = self.shop.is_some() && cx.campaign[who].street.licensed_shop().is_some();
        open_shop(cx, who, self.endorsement, self.shop.as_deref())?;
        for &credential in granted
            .iter()
            .filter(|&&credential| !(moves_shop && credential == Endorsement::Gunsmith.into()))
        {
            act(cx, |scene| scene.campaign.grant(who, credential))?;
        }
        Ok(license::granted(&granted, &cx.campaign[who]).into())
    }
}

impl Revoke {
    pub fn everything(who: CharacterId) -> Self {
        Self {
            character: Known(who),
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
        let Known(who) = self.character;
        let named = |credential| self.covers(credential);
        let revoked = act(cx, |scene| scene.campaign.revoke(who, named))?;
        Ok(license::revoked(revoked, &cx.campaign[who]).into())
    }
}
