//! All that passing days sets off. They come to the same in steps as at once.

use super::{Calendar, Denial, Reason};
use crate::{
    campaign::{Campaign, Character, CharacterId},
    rules::{
        Harm, Tables,
        street::{Credential, Day, Eurobucks},
        upkeep::Job,
    },
};
use std::collections::BTreeMap;

/// What the passing days did for one character.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Passage {
    pub healed: Harm,
    pub earned: Eurobucks,
    /// Billed, whether or not they could pay it.
    pub upkeep: Eurobucks,
    pub repaid: Eurobucks,
    pub hospital_days: Day,
    pub hospital_bill: Eurobucks,
    /// The IP from study.
    pub studied: i32,
    pub aged: bool,
    pub issued: Vec<Credential>,
    /// Applications that a felony on the record has ended.
    pub voided: Vec<Credential>,
}

impl Passage {
    /// This one, and a later one.
    pub fn and(self, later: Self) -> Self {
        Self {
            healed: self.healed + later.healed,
            earned: self.earned.saturating_add(later.earned),
            upkeep: self.upkeep.saturating_add(later.upkeep),
            repaid: self.repaid.saturating_add(later.repaid),
            hospital_days: self.hospital_days + later.hospital_days,
            hospital_bill: self.hospital_bill.saturating_add(later.hospital_bill),
            studied: self.studied + later.studied,
            aged: self.aged || later.aged,
            issued: [self.issued, later.issued].concat(),
            voided: [self.voided, later.voided].concat(),
        }
    }
}

impl Character {
    /// What their work brings a month.
    pub fn wage(&self, tables: &Tables) -> Eurobucks {
        let level = |ability: &str| self.skill(ability);
        match self.job {
            Some(Job::Employed) => tables.income(level).unwrap_or_default().1,
            Some(Job::Unemployed) => Eurobucks::ZERO,
            None => {
                let earned = tables.street.incomes.earned(level).map(|(_, eb)| eb);
                earned.fold(Eurobucks::ZERO, Eurobucks::saturating_add)
            }
        }
    }

    pub fn has_work(&self, tables: &Tables) -> bool {
        self.job == Some(Job::Employed) || self.wage(tables) > Eurobucks::ZERO
    }

    /// With the income on their sheet.
    pub fn monthly_income(&self, tables: &Tables) -> Eurobucks {
        self.income.saturating_add(self.wage(tables))
    }
}

impl Campaign {
    /// Lets days pass. Returns those for whom that changed something.
    pub fn advance(
        &mut self,
        days: u16,
        tables: &Tables,
    ) -> Result<Vec<(CharacterId, Passage)>, Denial> {
        let end = self.calendar.today + Day::from(days);
        if end > Calendar::LAST_DAY {
            return Err(Denial::EndOfCalendar);
        }
        let everyone = self.ids_where(|_| true);
        let mut passages = BTreeMap::<_, Passage>::new();
        while self.calendar.today < end {
            // Each bill must meet the money of its own day, so no stretch runs past one.
            let from = self.calendar.today;
            let to_next_bill = match self.characters.values().any(Character::is_in_hospital) {
                true => 1,
                false => self.calendar.days_left_of(Calendar::MONTH),
            };
            self.calendar.today = end.min(from + to_next_bill);
            for &who in &everyone {
                let passage = self.live_since(who, from, tables);
                if passage != Passage::default() {
                    let sum = passages.entry(who).or_default();
                    *sum = std::mem::take(sum).and(passage);
                }
            }
        }
        Ok(passages.into_iter().collect())
    }

    /// The days from `from` to today, of which only the last can be a payday.
    fn live_since(&mut self, who: CharacterId, from: Day, tables: &Tables) -> Passage {
        let (today, settings) = (self.calendar.today, self.settings);
        let days = (today - from).cast_signed();
        let mut passage = Passage::default();
        let character = &mut self[who];
        character.book_edit(from);
        if character.is_in_hospital() {
            passage.hospital_days = 1;
            passage.hospital_bill = character.nurse(tables);
        }
        passage.healed = character.rest(days, &settings);
        if character.body.dead {
            return passage;
        }
        character.dealings.pass(days);
        if !character.is_in_danger(&settings) {
            character.deeds.wounded_by = None;
        }
        passage.studied = character.study(days, tables);
        let years = today / Calendar::YEAR - from / Calendar::YEAR;
        character.age = character.age.saturating_add_unsigned(years);
        passage.aged = years > 0;
        (passage.issued, passage.voided) = character.street.deliver(today);
        if today % Calendar::MONTH == 0 {
            let income = character.monthly_income(tables);
            passage.earned = self.credit(who, income, Reason::Income { months: 1 }, None);
            passage.repaid = self.repay(who);
            passage.upkeep = tables.prices.monthly(&self[who].upkeep);
            self.bill(who, passage.upkeep, Reason::Upkeep);
        }
        self.bill(who, passage.hospital_bill, Reason::Hospital);
        passage
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        campaign::street::Pending,
        rules::{
            Keyword,
            recovery::Treatment,
            street::Endorsement,
            testing::seeded,
            upkeep::{Food, Housing, Service, Upkeep},
        },
    };
    use proptest::{
        collection::vec,
        option,
        prelude::*,
        sample::{select, subsequence},
    };

    prop_compose! {
        fn character()(
            (money, income, level) in (0..9000_i64, 0..500_i64, 0..=10),
            job in option::of(select(Job::ALL)),
            (housing, food) in (select(Housing::ALL), select(Food::ALL)),
            services in subsequence(Service::ALL, 0..=5),
            (kill, bruise, stabilized) in (0..25, 0..40, any::<bool>()),
            treatment in option::of(select(Treatment::ALL)),
            studying in option::of(select(&["Handgun", "Stealth"][..])),
            dues in [0..90_u32, 0..90],
        ) -> Character {
            let mut character = Character {
                money: Eurobucks::whole(money),
                income: Eurobucks::whole(income),
                job,
                upkeep: Upkeep {
                    housing,
                    rooms: housing.has_rooms().into(),
                    food,
                    services: services.into_iter().collect(),
                    ..Upkeep::default()
                },
                ..Character::default()
            };
            character.learn("Combat Sense", level).unwrap();
            character.body.wounds = Harm::new(kill, bruise);
            character.status.stabilized = stabilized;
            character.care.treatment = treatment;
            character.ip.studying = studying.map(Into::into);
            let wanted = [Endorsement::Collector, Endorsement::Dealer];
            character.street.pending.extend(wanted.into_iter().zip(dues).map(|(it, due)| {
                Pending { credential: it.into(), wait: due, due: Some(due) }
            }));
            character
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn days_come_to_the_same_in_steps_as_at_once(
            cast in vec(character(), 1..4),
            steps in vec(0..120_u16, 1..8),
        ) {
            let (tables, mut at_once) = (Tables::built_in(), Campaign::default());
            for (number, character) in cast.into_iter().enumerate() {
                at_once.add(Character { name: number.to_string(), ..character }).unwrap();
            }
            let (start, mut in_steps) = (at_once.clone(), at_once.clone());
            let mut sums = BTreeMap::<_, Passage>::new();
            for &days in &steps {
                for (who, passage) in in_steps.advance(days, tables).unwrap() {
                    let sum = sums.remove(&who).unwrap_or_default();
                    sums.insert(who, sum.and(passage));
                }
            }
            let passages = at_once.advance(steps.iter().sum(), tables).unwrap();
            prop_assert_eq!(&in_steps, &at_once);
            prop_assert_eq!(&Vec::from_iter(sums), &passages);
            prop_assert_eq!(at_once.verify(), Ok(()));

            // The statement accounts for every eurobuck.
            let worth = |it: &Character| it.money.hundredths() - it.upkeep.debt.hundredths();
            for (who, passage) in passages {
                let [earned, upkeep, hospital] = [passage.earned, passage.upkeep, passage.hospital_bill]
                    .map(Eurobucks::hundredths);
                prop_assert_eq!(worth(&at_once[who]) - worth(&start[who]), earned - upkeep - hospital);
            }
        }
    }
}
