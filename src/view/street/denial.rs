//! The street's refusals.

use super::license::{holdings, pending};
use crate::{
    campaign::{Campaign, CharacterId, street::Denial},
    rules::street::{
        Eurobucks, Lacking,
        register::{Objection, PRIVATE_GUNS},
        showdown::{Foul, RAISES},
    },
    view::{Refusal, Text, impossible, t},
};

pub fn denial(denial: Denial, campaign: &Campaign) -> Refusal {
    use Denial::*;
    let name = |id: CharacterId| Text::from(&campaign[id]);
    Refusal::from(match denial {
        Impossible(why) => return impossible(why, campaign),
        TooPoor { who, needed, has } => {
            let exact = t!(
                "denial-too-poor",
                name = name(who),
                needed = needed,
                has = has
            );
            Text::numbers_of(
                &campaign[who],
                exact,
                t!("denial-cannot-pay", name = name(who)),
            )
        }
        TooRich(who) => t!("denial-too-rich", name = name(who)),
        TooFew { who, item, has } => t!(
            "denial-too-few",
            name = name(who),
            item = Text::name(item),
            has = has
        ),
        WithOneself => t!("denial-with-oneself"),
        EndOfCalendar => t!("denial-end-of-calendar"),
        AlreadyHeld(who, held) => t!("denial-already-held", name = name(who), held = held),
        AlreadyPending(who, filed) => {
            t!(
                "denial-already-pending",
                name = name(who),
                state = pending(&filed, campaign.calendar.today)
            )
        }
        NothingToApprove(who) => t!("denial-nothing-to-approve", name = name(who)),
        NothingToRevoke(who) => t!(
            "denial-nothing-to-revoke",
            holdings = holdings(&campaign[who])
        ),
        Unclassified(gun, lacking) => t!(
            "denial-unclassified",
            gun = gun,
            caliber = lacking == Lacking::Caliber
        ),
        Objection(who, why) => objection(why).with("name", name(who)),
        NotRegistered(gun) => t!("denial-not-registered", gun = gun),
        Stolen(gun) => t!("denial-stolen", gun = gun),
        NoSerial(gun) => t!("denial-no-serial", gun = gun),
        InOrder(gun) => t!("denial-in-order", gun = gun),
        NoDevice(gun) => t!("denial-no-device", gun = gun),
        NoTheft(who) => t!("denial-no-theft", name = name(who)),
        NotExperimental(who) => t!("denial-not-experimental", name = name(who)),
        NoGunsmith(who) => t!("denial-no-gunsmith", name = name(who)),
        ShopFull { shop, most } => t!("denial-shop-full", shop = shop, most = most),
        AtShop(gun) => t!("denial-at-shop", gun = gun),
        NotAtShop(gun) => t!("denial-not-at-shop", gun = gun),
        InStock(gun) => t!("denial-in-stock", gun = gun),
        AlreadyFitted(gun) => t!("denial-already-fitted", gun = gun),
        Playing(who) => t!("denial-playing", name = name(who)),
        ShowdownOver => t!("denial-showdown-over"),
        NotDealt(who) => t!("denial-not-dealt", name = name(who)),
        AlreadyDealt => t!("denial-already-dealt"),
        Void => t!("denial-void"),
        Foul(who, why) => foul(why).with("name", name(who)),
    })
}

fn objection(objection: Objection) -> Text {
    match objection {
        Objection::Unlicensable => t!("denial-unlicensable"),
        Objection::Unlicensed(gun_type) => t!("denial-unlicensed", number = Text::shown(gun_type)),
        Objection::NoDealer => t!("denial-no-dealer"),
        Objection::TooManyGuns => t!("denial-too-many-guns", most = PRIVATE_GUNS),
        Objection::TooSoon { days_left } => t!("denial-too-soon", days = days_left),
    }
}

fn foul(foul: Foul) -> Text {
    match foul {
        Foul::OutOfTurn => t!("denial-out-of-turn"),
        Foul::NoRaisesLeft => t!("denial-no-raises-left", most = u32::from(RAISES)),
        Foul::AtLimit => t!("denial-at-limit"),
        Foul::RaiseSize { room } => t!(
            "denial-raise-size",
            room = room,
            money = room != Eurobucks::ZERO
        ),
        Foul::TooPoor { needed } => t!("denial-raise-too-dear", needed = needed),
        Foul::AlreadyRead => t!("denial-already-read"),
        Foul::AlreadyThreatened => t!("denial-already-threatened"),
    }
}
