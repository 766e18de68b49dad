//! Options that name characters. The option's type says what the caller must be allowed, and
//! reading it checks that, so a handler is never given a character that it may not use.

use super::{
    Context, OptionValue, Read, Suggest,
    naming::{find, find_all, reference},
    refuse,
    viewpoint::{
        suggest_known, suggest_list, suggest_own, suggest_target, suggest_thing, suggest_unit,
    },
};
use crate::{
    campaign::CharacterId,
    rules::{Sheets, omit_defaults::is_default},
    view::{Button, Call, Refusal, t},
};
use itertools::Itertools;

/// What the caller is allowed to do with a character.
pub trait Access: OptionValue + Copy {
    /// Lets a character through, if the caller is allowed.
    fn check(cx: &Context<'_>, id: CharacterId) -> Result<Self, Refusal>;

    fn id(self) -> CharacterId;

    /// By name, or as a button names them.
    fn named(cx: &Context<'_>, typed: &str) -> Result<Self, Refusal> {
        Self::check(cx, find(cx, typed)?)
    }

    /// A list such as `Nelly, Ganger 1-5`, each character once.
    fn listed(cx: &Context<'_>, typed: &str) -> Result<Vec<Self>, Refusal> {
        let ids = find_all(cx, typed)?.into_iter();
        ids.map(|id| Self::check(cx, id)).collect()
    }

    fn usual(cx: &Context<'_>) -> Result<Self, Refusal> {
        let usual = cx.usual_character();
        Self::check(cx, usual.ok_or_else(|| no_character(cx.is_gm()))?)
    }
}

/// The command that offers ready-made characters.
pub const READY_MADE: &str = "ready-made";

pub fn no_character(gm: bool) -> Refusal {
    let offer = Button::new(t!("button-ready-made"), Call::new(READY_MADE));
    Refusal::from(t!("no-character", gm = gm)).button(offer.primary())
}

macro_rules! accesses {
    ($($(#[$meta:meta])* $name:ident: $check:expr, optional $optional:literal, $suggest:ident;)+) => {$(
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub struct $name(pub CharacterId);

        impl Access for $name {
            fn check(cx: &Context<'_>, id: CharacterId) -> Result<Self, Refusal> {
                $check(cx, id).map(|()| Self(id))
            }

            fn id(self) -> CharacterId {
                self.0
            }
        }

        impl OptionValue for $name {
            const OPTIONAL: bool = $optional;
            const SUGGEST: Option<Suggest> = Some($suggest);

            fn parse(text: &str, cx: &Context<'_>) -> Read<Self> {
                Self::named(cx, text).map(Some)
            }

            fn write(&self) -> Option<String> {
                (!self.0.is_stand_in()).then(|| reference(self.0))
            }

            fn absent(cx: &Context<'_>) -> Read<Self> {
                Self::usual(cx).map(Some)
            }
        }
    )+};
}

accesses! {
    /// Any person of whom the caller knows.
    Known: is_person, optional false, suggest_known;
    /// Anyone or anything of which the caller knows.
    Target: |_, _| Ok(()), optional false, suggest_target;
    /// An object or a vehicle of which the caller knows.
    Thing: is_thing, optional false, suggest_thing;
    /// An [`Actor`], or a thing that the caller commands, such as the GM's turret.
    Unit: may_command, optional true, suggest_unit;
    /// Someone whose numbers the caller may see, by default their usual character. A reply that
    /// shows an NPC's must be private.
    Readable: may_read, optional true, suggest_known;
    /// Someone as whom the caller may act, by default their usual character.
    Actor: may_act, optional true, suggest_own;
    /// An [`Actor`] for whom the caller may buy, pay, and use or part with what they have.
    Spender: may_spend, optional true, suggest_own;
    /// A [`Spender`] whose sheet, gear, money and wounds the caller may change at will.
    Editable: may_edit, optional true, suggest_own;
    /// An [`Actor`] whose guided build is under way. Where sheets are not open, a player may go on
    /// with it only until the character has been played.
    Buildable: may_build, optional true, suggest_own;
}

fn is_person(cx: &Context<'_>, id: CharacterId) -> Result<(), Refusal> {
    if cx.campaign[id].is_thing() {
        refuse!("hindrance-is_thing", name = &cx.campaign[id]);
    }
    Ok(())
}

fn is_thing(cx: &Context<'_>, id: CharacterId) -> Result<(), Refusal> {
    if !cx.campaign[id].is_thing() {
        refuse!("thing-is-a-person", name = &cx.campaign[id]);
    }
    Ok(())
}

fn may_read(cx: &Context<'_>, id: CharacterId) -> Result<(), Refusal> {
    is_person(cx, id).and_then(|()| may_know(cx, id))
}

fn may_know(cx: &Context<'_>, id: CharacterId) -> Result<(), Refusal> {
    if !cx.knows(&cx.campaign[id]) {
        refuse!("npc-numbers-hidden", name = &cx.campaign[id]);
    }
    Ok(())
}

fn may_act(cx: &Context<'_>, id: CharacterId) -> Result<(), Refusal> {
    is_person(cx, id).and_then(|()| may_command(cx, id))
}

fn may_command(cx: &Context<'_>, id: CharacterId) -> Result<(), Refusal> {
    match &cx.campaign[id] {
        _ if cx.supposing => may_know(cx, id),
        _ if cx.owns(id) => Ok(()),
        npc if npc.is_npc() => cx.require_gm_for(t!("not-yours-npc", name = npc)),
        other => cx.require_gm_for(t!("not-yours", name = other)),
    }
}

fn may_spend(cx: &Context<'_>, id: CharacterId) -> Result<(), Refusal> {
    may_act(cx, id)?;
    if cx.campaign.settings.sheets == Sheets::Locked {
        cx.require_gm_for(t!("sheets-are-locked"))?;
    }
    Ok(())
}

fn may_edit(cx: &Context<'_>, id: CharacterId) -> Result<(), Refusal> {
    may_spend(cx, id)?;
    if cx.campaign.settings.sheets == Sheets::Earned {
        cx.require_gm_for(t!("sheets-are-earned"))?;
    }
    Ok(())
}

fn may_build(cx: &Context<'_>, id: CharacterId) -> Result<(), Refusal> {
    may_act(cx, id)?;
    match &cx.campaign[id] {
        done if !done.is_being_built() => refuse!("build-is-finished", name = done),
        new if is_default(&new.deeds) => Ok(()),
        _ => may_edit(cx, id),
    }
}

/// A list of characters, which is never empty.
impl<A: Access> OptionValue for Vec<A> {
    const OPTIONAL: bool = A::OPTIONAL;
    const SUGGEST: Option<Suggest> =
        Some(|cx, typed| suggest_list(cx, typed, A::SUGGEST, |id| A::check(cx, id).is_ok()));

    fn parse(text: &str, cx: &Context<'_>) -> Read<Self> {
        A::listed(cx, text).map(Some)
    }

    fn write(&self) -> Option<String> {
        Some(self.iter().filter_map(A::write).join(","))
    }

    fn absent(cx: &Context<'_>) -> Read<Self> {
        Ok(Some(vec![A::usual(cx)?]))
    }
}

pub fn ids<A: Access>(characters: &[A]) -> Vec<CharacterId> {
    characters.iter().map(|character| character.id()).collect()
}
