//! The gun register.

use super::{
    gun_type,
    parts::{section, someone},
};
use crate::{
    campaign::{
        Campaign, Carried, Character, CharacterId,
        street::{Keeping, OwnedGun, Registration, Slot, Theft},
    },
    rules::{
        GunDevice, Tables,
        street::{
            Endorsement,
            register::{PRIVATE_GUNS, days_until_trade},
        },
    },
    view::{Message, Text, Tone, t},
};
use itertools::Itertools;
use serde_json::json;

/// Whose a stolen gun is, and whether they still answer for it.
pub fn stolen_from(gun: &Carried, campaign: &Campaign) -> Option<Text> {
    let (owner, theft) = campaign.theft_of(gun)?;
    Some(t!(
        "gun-stolen-from",
        owner = someone(Some(owner), campaign),
        reported = theft.reported
    ))
}

/// A gun with its type and its papers.
fn entry(gun: &Carried, campaign: &Campaign, tables: &Tables) -> Text {
    let papers = &gun.papers;
    if !gun.weapon.is_regulated() {
        return Text::join(" · ", [Text::bold(&gun.weapon.name), t!("gun-exempt")]);
    }
    let serial = match papers.serial {
        _ if papers.serial_filed => Some(t!("gun-serial-filed")),
        serial => serial.map(|serial| t!("gun-serial", serial = format!("{serial:06}"))),
    };
    let device = campaign.settings.gun_device;
    let fault = papers.device.filter(|_| device != GunDevice::None);
    let upgrades = Text::list(papers.upgrades.iter().copied());
    let parts = [
        Some(Text::bold(&gun.weapon.name)),
        Some(
            gun.weapon
                .classify(tables)
                .map_or_else(|_| t!("gun-type-unknown"), gun_type::brief),
        ),
        Some(papers.registration.into()),
        serial,
        fault.map(|fault| Text::from(fault).with("chip", device == GunDevice::Chip)),
        (!papers.upgrades.is_empty()).then(|| t!("gun-upgrades", upgrades = upgrades)),
        stolen_from(gun, campaign).filter(|_| papers.registration == Registration::Stolen),
    ];
    Text::join(" · ", parts)
}

/// A reply about one gun: `title` gets its `$name` and `$item`, and its papers follow.
pub(super) fn news(title: Text, gun: OwnedGun, campaign: &Campaign, tables: &Tables) -> Message {
    let (owner, gun) = (&campaign[gun.0], campaign[gun.0].gun(gun.1));
    Message::new(title.with("name", owner).with("item", &gun.weapon.name))
        .line(Text::small(entry(gun, campaign, tables)))
        .private_if(owner.is_npc())
}

pub fn registered(
    gun: OwnedGun,
    was: Registration,
    campaign: &Campaign,
    tables: &Tables,
) -> Message {
    let chip = campaign.settings.gun_device == GunDevice::Chip;
    let title = match was {
        Registration::Registered => t!("gun-refitted", chip = chip),
        Registration::Prototype => t!("gun-identified"),
        Registration::Unregistered | Registration::Stolen => t!("gun-registered"),
    };
    news(title, gun, campaign, tables)
        .lines((was != Registration::Registered).then(|| t!("gun-filed")))
        .tone(Tone::Good)
}

/// With its `serial` number, or else with its chip or camera.
pub fn tampered(gun: OwnedGun, serial: bool, campaign: &Campaign, tables: &Tables) -> Message {
    news(t!("gun-tampered", serial = serial), gun, campaign, tables)
        .line(t!("gun-tampered-law", serial = serial))
        .tone(Tone::Warning)
}

/// How many private guns someone has of those allowed, and when they may trade again.
pub fn limits(owner: &Character, campaign: &Campaign) -> Text {
    if !campaign.has_licenses() {
        return Text::EMPTY;
    }
    let count = owner.private_guns();
    let collection = match owner.street.wallet.has(Endorsement::Collector) {
        true => t!("gun-count-collector", count = count),
        false => t!(
            "gun-count",
            count = count,
            most = PRIVATE_GUNS,
            over = count > PRIVATE_GUNS
        ),
    };
    let days = days_until_trade(owner.street.last_trade, campaign.calendar.today);
    Text::small(Text::join(
        " · ",
        [collection, t!("gun-next-trade", days = days)],
    ))
}

fn theft(theft: &Theft) -> Text {
    t!(
        "gun-theft",
        gun = Text::bold(&theft.gun.weapon.name),
        day = theft.day,
        reported = theft.reported
    )
}

/// How full a shop is.
pub fn shop(shop: &str, campaign: &Campaign) -> Text {
    t!(
        "gun-shop",
        shop = shop,
        count = campaign.guns_at(shop).count(),
        most = campaign.shop_capacity(shop)
    )
}

pub fn list(who: CharacterId, campaign: &Campaign, tables: &Tables) -> Message {
    let owner = &campaign[who];
    let line = |(slot, gun): (Slot, &Carried)| match owner.keeping(slot) {
        Some(Keeping::Shop(shop)) => Text::join(
            " · ",
            [entry(gun, campaign, tables), t!("gun-at-shop", shop = shop)],
        ),
        Some(Keeping::Stash) => {
            Text::join(" · ", [entry(gun, campaign, tables), t!("gear-is-stashed")])
        }
        Some(Keeping::Stock) | None => entry(gun, campaign, tables),
    };
    let kept = |in_stock: bool| {
        owner
            .guns()
            .filter(move |&(slot, _)| owner.in_stock(slot) == in_stock)
            .map(line)
    };
    let workshop = owner.street.licensed_shop().map(|name| {
        let customers = campaign.guns_at(name).map(|(customer, slot)| {
            let gun = Text::bold(&campaign[customer].gun(slot).weapon.name);
            t!(
                "gun-for-customer",
                gun = gun,
                owner = someone(Some(customer), campaign)
            )
        });
        Text::lines(std::iter::once(Text::bold(shop(name, campaign))).chain(customers))
    });
    let data = owner.guns().map(|(slot, gun)| {
        json!({ "name": gun.weapon.name, "registration": gun.papers.registration, "kept": owner.keeping(slot) })
    });
    Message::new(t!("gun-list", name = owner))
        .private_if(owner.is_npc())
        .data(json!({ "guns": data.collect_vec() }))
        .line(limits(owner, campaign))
        .lines(kept(false))
        .line((owner.guns().count() == 0).then(|| t!("gun-hint")))
        .line(section(t!("gun-stock"), kept(true)))
        .line(workshop)
        .line(section(
            t!("gun-thefts"),
            owner.street.thefts.iter().map(theft),
        ))
        .line(owner.street.sold_to_unlicensed.then(|| t!("gun-grounds")))
}
