//! All that passing days sets off.

use super::{Calendar, Denial, Reason};
use crate::{
    campaign::{Campaign, Character, CharacterId},
    rules::{
        Harm, Tables,
        street::{Credential, Day, Eurobucks},
    },
};

/// What the passing days did for one character.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Passage {
    pub healed: Harm,
    pub earned: Eurobucks,
    pub aged: bool,
    pub issued: Vec<Credential>,
    /// Applications that a felony on the record has ended.
    pub voided: Vec<Credential>,
}

impl Character {
    /// The sheet's income, and what special abilities earn.
    pub fn monthly_income(&self, tables: &Tables) -> Eurobucks {
        let earned = tables.street.incomes.earned(|ability| self.skill(ability));
        earned.fold(self.income, |sum, (_, more)| {
            sum.checked_add(more).unwrap_or(sum)
        })
    }
}

impl Campaign {
    /// Lets days pass. Returns those for whom that changed something.
    pub fn advance(
        &mut self,
        days: u16,
        tables: &Tables,
    ) -> Result<Vec<(CharacterId, Passage)>, Denial> {
        let (from, to) = (self.calendar.today, self.calendar.today + Day::from(days));
        if to > Calendar::LAST_DAY {
            return Err(Denial::EndOfCalendar);
        }
        self.calendar.today = to;
        let [months, years] =
            [Calendar::MONTH, Calendar::YEAR].map(|period| to / period - from / period);
        let settings = self.settings;
        let mut passages = Vec::new();
        for who in self.ids_where(|_| true) {
            let character = &mut self[who];
            character.book_edit(from);
            let mut passage = Passage {
                healed: character.rest(days.into(), &settings),
                ..Passage::default()
            };
            if character.body.dead {
                continue;
            }
            character.age = character.age.saturating_add_unsigned(years);
            passage.aged = years > 0;
            (passage.issued, passage.voided) = character.street.deliver(to);
            let income = character
                .monthly_income(tables)
                .checked_mul(months)
                .unwrap_or(Eurobucks::MAX);
            passage.earned = self.credit(who, income, Reason::Income { months }, None);
            if passage != Passage::default() {
                passages.push((who, passage));
            }
        }
        Ok(passages)
    }
}
