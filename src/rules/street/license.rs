//! Licence classes and endorsements, and what each allows (Realityhack).

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::Display;

use super::{GunType, Permit};
use crate::rules::{Keyword, keywords};

/// Days since the campaign began.
pub type Day = u32;

keywords! {
    /// How a gun may be carried in the city.
    #[derive(Display)]
    pub enum Class("license-class") { A = "A", B = "B", C = "C", D = "D", E = "E", }

    /// How a gun is being carried.
    pub enum Carry("carry") {
        Cased = "cased",
        Open = "open",
        Concealed = "concealed",
        Brandished = "brandished",
    }

    /// Where a gun is being carried.
    pub enum Place("place") {
        City = "city",
        /// An airport, a government building or the like.
        Secure = "secure",
        /// At home, or on a range.
        Home = "home",
        Outside = "outside",
        /// In the city, on the property of someone who bans guns.
        PrivateBan = "private_ban",
    }

    /// A right added to a licence.
    pub enum Endorsement("endorsement") {
        Collector = "collector",
        Dealer = "dealer",
        Gunsmith = "gunsmith",
        Experimental = "experimental",
        Sa1 = "sa1",
        Sa2 = "sa2",
    }


}

impl Class {
    fn iter() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::ALL.iter().copied()
    }

    /// Brandishing and private bans are beyond any class, and so not asked about here.
    pub fn allows(self, carry: Carry, place: Place) -> bool {
        match (place, carry) {
            (Place::Home | Place::Outside, _) => true,
            (Place::Secure, Carry::Concealed) => self == Self::E,
            // Ours: that goes for a cased gun too.
            (Place::Secure, _) => self >= Self::D,
            (_, Carry::Cased) => true,
            (_, Carry::Open | Carry::Brandished) => self >= Self::B,
            (_, Carry::Concealed) => matches!(self, Self::C | Self::E),
        }
    }

    /// The lowest class that allows this.
    pub fn needed(carry: Carry, place: Place) -> Self {
        Self::iter()
            .find(|class| class.allows(carry, place))
            .unwrap_or(Self::E)
    }

    fn includes(self, other: Self) -> bool {
        self >= other && (self, other) != (Self::D, Self::C)
    }

    pub fn below(self) -> Option<Self> {
        Self::iter().rfind(|&class| class < self)
    }
}

/// A class for a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct License {
    pub class: Class,
    #[serde(rename = "type")]
    pub gun_type: GunType,
}

impl License {
    pub const FIRST: Self = Self {
        class: Class::A,
        gun_type: GunType::LOWEST,
    };

    /// Whether this allows all that `other` does.
    pub fn includes(self, other: Self) -> bool {
        self.class.includes(other.class) && self.gun_type >= other.gun_type
    }
}

impl fmt::Display for License {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.class, self.gun_type)
    }
}

impl From<Permit> for Endorsement {
    fn from(permit: Permit) -> Self {
        match permit {
            Permit::Sa1 => Self::Sa1,
            Permit::Sa2 => Self::Sa2,
        }
    }
}

/// Whatever can be applied for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Credential {
    License(License),
    Endorsement(Endorsement),
}

impl Credential {
    /// Such as `C2` or `dealer`.
    pub fn code(self) -> String {
        match self {
            Self::License(license) => license.to_string(),
            Self::Endorsement(endorsement) => endorsement.code().to_owned(),
        }
    }

    /// Whether this allows all that `other` does. Ours: SA2 includes SA1.
    pub fn includes(self, other: Self) -> bool {
        match (self, other) {
            (Self::License(this), Self::License(other)) => this.includes(other),
            (Self::Endorsement(Endorsement::Sa2), Self::Endorsement(Endorsement::Sa1)) => true,
            _ => self == other,
        }
    }

    /// The author calls these two hard to get. Ours: the GM has to approve.
    pub fn needs_approval(self) -> bool {
        matches!(
            self,
            Self::Endorsement(Endorsement::Dealer | Endorsement::Experimental)
        )
    }
}

impl From<License> for Credential {
    fn from(license: License) -> Self {
        Self::License(license)
    }
}

impl From<Endorsement> for Credential {
    fn from(endorsement: Endorsement) -> Self {
        Self::Endorsement(endorsement)
    }
}

/// A credential, and the day on which it was issued.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Issued {
    pub credential: Credential,
    pub since: Day,
}

/// The credentials that one person holds. Ours: a new one does not end an earlier one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Wallet(Vec<Issued>);

impl Wallet {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Issued> {
        self.0.iter().copied()
    }

    /// Since when this, or something that includes it, has been held.
    pub fn since(&self, wanted: impl Into<Credential>) -> Option<Day> {
        let wanted = wanted.into();
        let including = self.iter().filter(|held| held.credential.includes(wanted));
        including.map(|held| held.since).min()
    }

    pub fn has(&self, wanted: impl Into<Credential>) -> bool {
        self.since(wanted).is_some()
    }

    /// Whether any class is held for this type.
    pub fn may_own(&self, gun_type: GunType) -> bool {
        self.has(License {
            class: Class::A,
            gun_type,
        })
    }

    pub fn may_carry(&self, gun_type: GunType, carry: Carry, place: Place) -> bool {
        Class::iter()
            .any(|class| class.allows(carry, place) && self.has(License { class, gun_type }))
    }

    /// The credentials that no other one here includes.
    pub fn highest(&self) -> impl Iterator<Item = Issued> {
        self.iter().filter(|this| {
            !self.iter().any(|other| {
                other.credential != this.credential && other.credential.includes(this.credential)
            })
        })
    }

    /// Adds a credential. Returns false, and keeps the earlier day, if it is there already.
    pub fn issue(&mut self, credential: Credential, since: Day) -> bool {
        let new = self.iter().all(|held| held.credential != credential);
        if new {
            self.0.push(Issued { credential, since });
            self.0.sort_by_key(|held| held.credential);
        }
        new
    }

    /// Moves any day of issue that lies in the future to `today`.
    pub fn backdate(&mut self, today: Day) {
        for held in &mut self.0 {
            held.since = held.since.min(today);
        }
    }

    /// Takes away the credentials that match, and returns them.
    pub fn revoke(&mut self, matches: impl Fn(Credential) -> bool) -> Vec<Credential> {
        let revoked = self.0.extract_if(.., |held| matches(held.credential));
        revoked.map(|held| held.credential).collect()
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// From `C2` or `dealer`.
    pub fn credential(code: &str) -> Credential {
        let class = Class::iter().find(|class| code.starts_with(&class.to_string()));
        match class {
            Some(class) => Credential::License(License {
                class,
                gun_type: code[1..].parse::<u8>().unwrap().try_into().unwrap(),
            }),
            None => Credential::Endorsement(Keyword::from_code(code).unwrap()),
        }
    }

    /// From `A1 C2 dealer`, all issued on day 0.
    pub fn wallet(codes: &str) -> Wallet {
        let mut wallet = Wallet::default();
        for code in codes.split_whitespace() {
            wallet.issue(credential(code), 0);
        }
        wallet
    }

    #[test]
    fn every_cell_of_the_class_table() {
        for (place, cased, open, concealed) in [
            (Place::City, "ABCDE", "BCDE", "CE"),
            (Place::PrivateBan, "ABCDE", "BCDE", "CE"),
            (Place::Secure, "DE", "DE", "E"),
            (Place::Home, "ABCDE", "ABCDE", "ABCDE"),
            (Place::Outside, "ABCDE", "ABCDE", "ABCDE"),
        ] {
            for (carry, classes) in [
                (Carry::Cased, cased),
                (Carry::Open, open),
                (Carry::Brandished, open),
                (Carry::Concealed, concealed),
            ] {
                let allowed = Class::iter().filter(|class| class.allows(carry, place));
                let allowed: String = allowed.map(|class| class.to_string()).collect();
                assert_eq!(allowed, classes, "{carry:?} in {place:?}");
                assert_eq!(Class::needed(carry, place).to_string(), classes[..1]);
            }
        }
    }

    #[test]
    fn a_class_includes_another_exactly_when_it_allows_as_much() {
        for (this, other) in itertools::iproduct!(Class::iter(), Class::iter()) {
            let allows_as_much = itertools::iproduct!(Carry::ALL, Place::ALL)
                .all(|(&carry, &place)| this.allows(carry, place) || !other.allows(carry, place));
            assert_eq!(this.includes(other), allows_as_much, "{this} and {other}");
        }
    }

    #[test]
    fn classes_are_held_type_by_type() {
        let wallet = wallet("C1 A3");
        let [one, two, three, four] = [1, 2, 3, 4].map(GunType::try_from).map(Result::unwrap);
        assert!(wallet.may_carry(one, Carry::Concealed, Place::City));
        assert!(!wallet.may_carry(two, Carry::Concealed, Place::City));
        assert!(wallet.may_own(two) && wallet.may_own(three) && !wallet.may_own(four));
    }

    #[test]
    fn the_highest_credentials_leave_out_what_they_include() {
        let held = wallet("A1 B1 C1 D2 sa1 sa2");
        let highest: Vec<_> = held.highest().map(|held| held.credential).collect();
        assert_eq!(highest, ["C1", "D2", "sa2"].map(credential));
    }

    #[test]
    fn issuing_again_keeps_the_first_day() {
        let mut wallet = wallet("B2");
        assert!(!wallet.issue(credential("B2"), 50));
        assert!(wallet.issue(credential("A1"), 50));
        assert_eq!(wallet.since(credential("A1")), Some(0));
    }
}
