//! Spending a new character's points and money.

use super::record::{Creation, Spread};
use crate::{
    campaign::{
        Campaign, Character, CharacterId, Goods, Ware,
        street::{Denial, Reason},
    },
    rules::{
        Implant, Settings, Tables,
        creation::{Funds, Step},
        names::Named,
        street::Eurobucks,
        upkeep::Job,
    },
};

impl Character {
    /// The record of their creation. If they have none, their sheet as it stands is what they bought.
    pub fn creation_mut(&mut self) -> &mut Creation {
        let bought = self.spread();
        self.creation.get_or_insert_with(|| {
            Box::new(Creation {
                bought,
                ..Creation::default()
            })
        })
    }

    pub fn is_being_built(&self) -> bool {
        self.creation.as_ref().is_some_and(|it| it.building)
    }

    /// What their patron still pays for cyberware, if they have one.
    pub fn patronage(&self) -> Option<Eurobucks> {
        self.creation.as_ref()?.patron
    }

    pub fn is_funded(&self) -> bool {
        self.creation.as_ref().is_some_and(|it| it.funded)
    }

    /// Counts as bought whatever has changed on their sheet since it was as `before`.
    pub fn count_changes(&mut self, before: &Spread) {
        let now = self.spread();
        if let Some(creation) = &mut self.creation {
            creation.bought = creation.bought.shifted(before, &now);
        }
    }

    fn set_spread(&mut self, spread: Spread) {
        (self.stats, self.skills) = (spread.stats, spread.skills);
    }

    /// Has `change` work on only the stats and skills that were bought. The rest is added again.
    pub fn respend<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let (sheet, bought) = (self.spread(), self.creation_mut().bought.clone());
        self.set_spread(bought.clone());
        let result = change(self);
        let changed = self.spread();
        self.set_spread(sheet.shifted(&bought, &changed));
        self.creation_mut().bought = changed;
        result
    }

    /// Takes back the points that are on a step's skills, but for the native language.
    pub fn refund(&mut self, step: Step, settings: &Settings, tables: &Tables) {
        let budgets = self.budgets(settings, tables);
        self.respend(|bought| {
            for (skill, _) in budgets.skills(step) {
                if budgets.native_language.as_deref() != Some(skill) {
                    bought.skills.remove(skill);
                }
            }
        });
    }

    /// Where a build is taken up again.
    pub fn next_step(&self, settings: &Settings, tables: &Tables) -> Step {
        match self.advice(settings, tables).first() {
            _ if self.is_funded() && !self.belongings().is_empty() => Step::Gear,
            Some(advice) => advice.step(),
            None if self.is_funded() => Step::Cyberware,
            None => Step::Funds,
        }
    }
}

impl Campaign {
    /// Gives them their savings from a monthly `income`, and their job. Returns the amount.
    pub fn fund(
        &mut self,
        who: CharacterId,
        income: Eurobucks,
        funds: Funds,
    ) -> Result<Eurobucks, Denial> {
        let amount = income.checked_mul(funds.months());
        let amount = amount.ok_or(Denial::TooRich(who))?;
        self.book(who, amount, Reason::Sheet, None)?;
        self[who].creation_mut().funded = true;
        self[who].job = Some(match funds.is_employed() {
            true => Job::Employed,
            false => Job::Unemployed,
        });
        Ok(amount)
    }

    /// At creation an implant takes no surgery. A patron pays for it first. Returns the price.
    pub fn pay_for(&mut self, who: CharacterId, implant: &Implant) -> Result<Eurobucks, Denial> {
        let mut own = implant.price;
        if let Some(left) = &mut self[who].creation_mut().patron {
            (own, *left) = (own.above(*left), left.above(own));
        }
        self.book(who, -own, Reason::Bought(implant.name.clone()), None)?;
        Ok(implant.price)
    }

    /// What a character starts with is paid for, but takes no licence (ours). Returns the price.
    pub fn outfit(&mut self, who: CharacterId, ware: Ware<'_>) -> Result<Eurobucks, Denial> {
        let price = ware.worth(ware.pack()).to_buy();
        self.book(who, -price, Reason::Bought(ware.name().into()), None)?;
        let character = &mut self[who];
        for goods in ware.goods(ware.pack()) {
            let is_armor = matches!(goods, Goods::Armor(_));
            character.receive(goods, false)?;
            if let Some(piece) = character.stowed.pop_if(|_| is_armor) {
                character.wear_or_stow(piece);
            }
        }
        Ok(price)
    }
}
