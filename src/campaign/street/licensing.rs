//! Getting, losing and faking licences.

use super::{Denial, Fake, Pending, Street};
use crate::{
    campaign::{Campaign, CharacterId, Situation, scene::Scene},
    dice::Source,
    rules::{
        Check, Die, Stat,
        street::{
            Credential, Day, Endorsement,
            application::{Applicant, Application},
            forgery::Quality,
        },
    },
};
use itertools::Itertools;
use std::collections::BTreeSet;

const AWARENESS: &str = "Awareness/Notice";
const EDUCATION: &str = "Education & General Knowledge";
const FORGERY: &str = "Forgery";

pub struct Inspection {
    pub check: Check,
    pub shown: BTreeSet<Credential>,
    /// All that were among them.
    pub fakes: Vec<Fake>,
    pub spotted: Vec<Fake>,
}

impl Street {
    /// Ends the waits that are over. Returns what was issued, and what a felony voided.
    pub(super) fn deliver(&mut self, today: Day) -> (Vec<Credential>, Vec<Credential>) {
        let (mut issued, mut voided) = (Vec::new(), Vec::new());
        for pending in self
            .pending
            .extract_if(.., |pending| pending.due.is_some_and(|due| due <= today))
            .sorted_by_key(|pending| pending.due)
        {
            if self.felony {
                voided.push(pending.credential);
            } else {
                self.wallet
                    .issue(pending.credential, pending.due.unwrap_or(today));
                issued.push(pending.credential);
            }
        }
        (issued, voided)
    }

    /// What they show an inspector, in an order that does not tell the real from the forged.
    pub fn papers_shown(&self) -> BTreeSet<Credential> {
        let real = self.wallet.highest().map(|held| held.credential);
        real.chain(self.fakes.iter().map(|fake| fake.credential))
            .collect()
    }

    /// The shop at which they are a licensed gunsmith.
    pub fn licensed_shop(&self) -> Option<&str> {
        self.shop
            .as_deref()
            .filter(|_| self.wallet.has(Endorsement::Gunsmith))
    }
}

impl<'a> Situation<'a> {
    /// On the street something is always at stake.
    pub fn street(who: CharacterId, stat: Stat, skill: &'a str) -> Self {
        Self {
            at_stake: true,
            ..Self::check(who, stat, skill)
        }
    }

    /// The inspection of someone's papers.
    pub fn inspection(who: CharacterId) -> Self {
        Self::street(who, Stat::Int, AWARENESS)
    }
}

impl Campaign {
    /// Starts the wait of each application that needs the GM's approval, and returns them.
    pub fn approve(
        &mut self,
        who: CharacterId,
        only: Option<Endorsement>,
    ) -> Result<Vec<Pending>, Denial> {
        let today = self.calendar.today;
        let mut approved = Vec::new();
        for pending in &mut self[who].street.pending {
            if pending.due.is_none() && only.is_none_or(|only| pending.credential == only.into()) {
                pending.due = Some(today + pending.wait);
                approved.push(*pending);
            }
        }
        if approved.is_empty() {
            Err(Denial::NothingToApprove(who))
        } else {
            Ok(approved)
        }
    }

    pub fn grant(&mut self, who: CharacterId, credential: Credential) -> Result<(), Denial> {
        let today = self.calendar.today;
        let street = &mut self[who].street;
        if !street.wallet.issue(credential, today) {
            return Err(Denial::AlreadyHeld(who, credential));
        }
        street
            .pending
            .retain(|pending| !credential.includes(pending.credential));
        Ok(())
    }

    /// Takes away the credentials and applications that match, and returns them.
    pub fn revoke(
        &mut self,
        who: CharacterId,
        matches: impl Fn(Credential) -> bool,
    ) -> Result<Vec<Credential>, Denial> {
        let street = &mut self[who].street;
        let mut revoked = street.wallet.revoke(&matches);
        let withdrawn = street
            .pending
            .extract_if(.., |pending| matches(pending.credential));
        revoked.extend(withdrawn.map(|pending| pending.credential));
        street.sold_to_unlicensed &= street.wallet.has(Endorsement::Dealer);
        if revoked.is_empty() {
            Err(Denial::NothingToRevoke(who))
        } else {
            Ok(revoked)
        }
    }
}

impl Scene<'_> {
    /// `roll` is the law test's die, if it was typed.
    pub fn apply(
        &mut self,
        who: CharacterId,
        wanted: Credential,
        roll: Option<i32>,
    ) -> Result<Application, Denial> {
        self.campaign.conscious(who)?;
        let (settings, today) = (self.campaign.settings, self.campaign.calendar.today);
        let character = &self.campaign[who];
        let street = &character.street;
        if let Some(held) = street
            .wallet
            .highest()
            .find(|held| held.credential.includes(wanted))
        {
            return Err(Denial::AlreadyHeld(who, held.credential));
        }
        if let Some(pending) = street
            .pending
            .iter()
            .find(|pending| pending.credential == wanted)
        {
            return Err(Denial::AlreadyPending(who, *pending));
        }
        let applicant = Applicant {
            age: character.age,
            emp: character.stat(Stat::Emp, &settings).value,
            felony: street.felony,
            borg: street.borg,
            safeguard: street.safeguard,
            wallet: &street.wallet,
        };
        let terms = self
            .campaign
            .terms(&Situation::street(who, Stat::Int, EDUCATION), self.tables);
        let law_test = |dice: &mut dyn Source| Check {
            terms,
            die: Die::typed_or_rolled(roll, &settings, dice),
        };
        let application = applicant.apply(wanted, today, &settings, self.dice, law_test);
        if let Some(tests) = &application.tests {
            self.campaign.rolled(who, &tests.law.terms);
        }
        if let Some(wait) = application.wait {
            let due = (!wanted.needs_approval()).then_some(today + wait);
            self.campaign[who].street.pending.push(Pending {
                credential: wanted,
                wait,
                due,
            });
        }
        Ok(application)
    }

    /// Confiscates the fakes that the inspector's roll spots.
    pub fn inspect(
        &mut self,
        holder: CharacterId,
        inspector: &Situation<'_>,
        roll: Option<i32>,
    ) -> Inspection {
        let check = self.check(inspector, roll);
        let street = &mut self.campaign[holder].street;
        let (shown, fakes) = (street.papers_shown(), street.fakes.clone());
        let is_spotted = |fake: &mut Fake| fake.quality.is_spotted_by(&check);
        let spotted = street.fakes.extract_if(.., is_spotted).collect();
        Inspection {
            check,
            shown,
            fakes,
            spotted,
        }
    }

    /// Makes fakes on one roll. Each replaces an earlier one of the same credential.
    pub fn forge(
        &mut self,
        forger: CharacterId,
        holder: CharacterId,
        credentials: &[Credential],
        roll: Option<i32>,
    ) -> Result<Check, Denial> {
        self.campaign.conscious(forger)?;
        let check = self.check(&Situation::street(forger, Stat::Tech, FORGERY), roll);
        let (quality, forger) = (Quality::of(&check), Some(forger.into()));
        let fakes = &mut self.campaign[holder].street.fakes;
        fakes.retain(|fake| !credentials.contains(&fake.credential));
        fakes.extend(credentials.iter().map(|&credential| Fake {
            credential,
            quality,
            forger,
        }));
        Ok(check)
    }
}
