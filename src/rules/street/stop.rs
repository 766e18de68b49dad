//! The police stop: every law that a carried gun breaks (Realityhack).

use super::{Carry, Class, Classification, Endorsement, License, Permit, Place, Wallet};
use crate::rules::keywords;

/// What the police find out about one gun.
#[derive(Clone, Copy, Debug)]
pub struct Found<'a> {
    pub classification: Classification<'a>,
    /// What its ammunition takes.
    pub permit: Option<Permit>,
    pub title: Title,
    pub restriction: Option<Restriction>,
    pub serial_filed: bool,
    /// What is wrong with the chip or camera, where the jurisdiction requires one.
    pub device: Option<DeviceFault>,
}

/// By what right a gun is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Title {
    Lawful,
    Unregistered,
    Stolen,
}

keywords! {
    /// Why a gun is class A, whatever its holder's licence.
    pub enum Restriction("restriction") {
        Stock = "stock",
        Shop = "shop",
        /// Home-built, and not yet identified by the police.
        Prototype = "prototype",
    }

    pub enum DeviceFault("device-fault") {
        Missing = "missing",
        Tampered = "tampered",
    }
}

/// A law that is being broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Violation {
    Unlicensable,
    /// No class is held for the gun's type.
    Unlicensed {
        needed: License,
    },
    /// A class is held for the type, but not one that allows this.
    WrongClass {
        needed: License,
    },
    ClassAOnly(Restriction),
    Brandishing,
    PrivateBan,
    Ammunition(Permit),
    Unregistered,
    Stolen,
    NoSerial,
    Device(DeviceFault),
    /// By the gun's owner, who no longer has it.
    UnreportedTheft,
}

keywords! {
    pub enum Gravity("gravity") {
        Infraction = "infraction",
        Misdemeanor = "misdemeanor",
        Felony = "felony",
        SeriousFelony = "serious_felony",
    }
}

impl Violation {
    /// Its name in JSON and in the language files.
    pub fn code(self) -> &'static str {
        match self {
            Self::Unlicensable => "unlicensable",
            Self::Unlicensed { .. } => "unlicensed",
            Self::WrongClass { .. } => "wrong_class",
            Self::ClassAOnly(_) => "class_a_only",
            Self::Brandishing => "brandishing",
            Self::PrivateBan => "private_ban",
            Self::Ammunition(_) => "ammunition",
            Self::Unregistered => "unregistered",
            Self::Stolen => "stolen",
            Self::NoSerial => "no_serial",
            Self::Device(DeviceFault::Missing) => "no_device",
            Self::Device(DeviceFault::Tampered) => "tampering",
            Self::UnreportedTheft => "unreported_theft",
        }
    }

    /// Whether it is a breach only where guns take a licence.
    pub fn is_of_licensing(self) -> bool {
        matches!(
            self,
            Self::Unlicensable
                | Self::Unlicensed { .. }
                | Self::WrongClass { .. }
                | Self::ClassAOnly(_)
                | Self::Ammunition(_)
        )
    }

    /// The author grades a missing serial number and tampering. The other grades are ours.
    pub fn gravity(self, place: Place) -> Gravity {
        match self {
            Self::NoSerial | Self::Unlicensable => Gravity::SeriousFelony,
            Self::Unlicensed { .. }
            | Self::Stolen
            | Self::Device(DeviceFault::Tampered)
            | Self::Ammunition(Permit::Sa2) => Gravity::Felony,
            Self::WrongClass { .. } | Self::ClassAOnly(_) | Self::Brandishing
                if place == Place::Secure =>
            {
                Gravity::Felony
            }
            Self::WrongClass { .. }
            | Self::ClassAOnly(_)
            | Self::Brandishing
            | Self::Unregistered
            | Self::UnreportedTheft
            | Self::Ammunition(Permit::Sa1) => Gravity::Misdemeanor,
            Self::PrivateBan | Self::Device(DeviceFault::Missing) => Gravity::Infraction,
        }
    }
}

/// Every violation, the gravest first.
pub fn stop(gun: &Found, wallet: &Wallet, carry: Carry, place: Place) -> Vec<Violation> {
    let licensing = match gun.classification {
        Classification::Exempt => return Vec::new(),
        Classification::Unlicensable => Some(Violation::Unlicensable),
        // The endorsement is a gunsmith's licence for whatever is left at the shop.
        Classification::Typed { .. }
            if gun.restriction == Some(Restriction::Shop) && wallet.has(Endorsement::Gunsmith) =>
        {
            None
        }
        Classification::Typed { gun_type, .. } => {
            let class = Class::needed(carry, place);
            let needed = License { class, gun_type };
            if !wallet.may_own(gun_type) {
                Some(Violation::Unlicensed { needed })
            } else if !wallet.may_carry(gun_type, carry, place) {
                Some(Violation::WrongClass { needed })
            } else {
                None
            }
        }
    };
    let title = match gun.title {
        Title::Lawful => None,
        Title::Unregistered => Some(Violation::Unregistered),
        Title::Stolen => Some(Violation::Stolen),
    };
    let restricted = gun.restriction.filter(|_| !Class::A.allows(carry, place));
    let lacking_permit = gun
        .permit
        .filter(|&permit| !wallet.has(Endorsement::from(permit)));
    let mut violations: Vec<Violation> = [
        licensing,
        lacking_permit.map(Violation::Ammunition),
        title,
        restricted.map(Violation::ClassAOnly),
        gun.serial_filed.then_some(Violation::NoSerial),
        gun.device.map(Violation::Device),
        (carry == Carry::Brandished).then_some(Violation::Brandishing),
        (place == Place::PrivateBan).then_some(Violation::PrivateBan),
    ]
    .into_iter()
    .flatten()
    .collect();
    violations.sort_by_key(|violation| std::cmp::Reverse(violation.gravity(place)));
    violations
}

#[cfg(test)]
mod tests {
    use super::{
        super::{Row, license::tests::wallet},
        *,
    };

    fn pistol() -> Found<'static> {
        Found {
            classification: Classification::Typed {
                gun_type: 2.try_into().unwrap(),
                row: Row::Pistol,
                over: None,
                within: None,
            },
            permit: None,
            title: Title::Lawful,
            restriction: None,
            serial_filed: false,
            device: None,
        }
    }

    fn license(class: Class) -> License {
        let gun_type = 2.try_into().unwrap();
        License { class, gun_type }
    }

    #[test]
    fn class_and_type_must_both_fit() {
        let concealed = |held| stop(&pistol(), &wallet(held), Carry::Concealed, Place::City);
        let needed = license(Class::C);
        assert_eq!(concealed("C2"), []);
        assert_eq!(concealed("E6"), []);
        assert_eq!(concealed("D6"), [Violation::WrongClass { needed }]);
        assert_eq!(concealed("C1 A2"), [Violation::WrongClass { needed }]);
        assert_eq!(concealed("E1"), [Violation::Unlicensed { needed }]);
    }

    #[test]
    fn no_licence_allows_brandishing_or_beats_a_private_ban() {
        assert_eq!(
            stop(
                &pistol(),
                &wallet("E6"),
                Carry::Brandished,
                Place::PrivateBan
            ),
            [Violation::Brandishing, Violation::PrivateBan]
        );
    }

    #[test]
    fn special_ammunition_needs_its_permit() {
        for (permit, held, legal) in [
            (Permit::Sa1, "A2", false),
            (Permit::Sa1, "A2 sa1", true),
            (Permit::Sa1, "A2 sa2", true),
            (Permit::Sa2, "A2 sa1", false),
            (Permit::Sa2, "A2 sa2", true),
        ] {
            let permit = Some(permit);
            let found = stop(
                &Found { permit, ..pistol() },
                &wallet(held),
                Carry::Cased,
                Place::City,
            );
            assert_eq!(found.is_empty(), legal, "{permit:?} with {held}");
        }
    }

    #[test]
    fn stock_is_class_a_under_any_licence() {
        let restriction = Some(Restriction::Stock);
        let carried = |carry| {
            stop(
                &Found {
                    restriction,
                    ..pistol()
                },
                &wallet("E6"),
                carry,
                Place::City,
            )
        };
        assert_eq!(carried(Carry::Cased), []);
        assert_eq!(
            carried(Carry::Open),
            [Violation::ClassAOnly(Restriction::Stock)]
        );
    }

    #[test]
    fn lists_everything_with_the_gravest_first() {
        let gun = Found {
            permit: Some(Permit::Sa1),
            title: Title::Stolen,
            serial_filed: true,
            device: Some(DeviceFault::Tampered),
            ..pistol()
        };
        let needed = license(Class::D);
        assert_eq!(
            stop(&gun, &wallet(""), Carry::Cased, Place::Secure),
            [
                Violation::NoSerial,
                Violation::Unlicensed { needed },
                Violation::Stolen,
                Violation::Device(DeviceFault::Tampered),
                Violation::Ammunition(Permit::Sa1),
            ]
        );
    }
}
