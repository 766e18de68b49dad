//! What every operation takes.

use crate::{
    campaign::{CharacterId, street::Operation},
    commands::{prelude::*, street::act::refusal},
    rules::{implant::Surgery, street::Eurobucks},
};

/// The options that are about the operation.
#[derive(Default)]
pub struct Booking<'a> {
    pub surgeon: Option<Readable>,
    pub damage: Option<&'a str>,
    pub roll: Option<i32>,
}

impl Booking<'_> {
    /// The operation, if it can go ahead with goods of this price.
    pub fn confirm(
        &self,
        cx: &mut Context<'_>,
        patient: CharacterId,
        (surgery, price): (Surgery, Eurobucks),
    ) -> Result<Operation, Abort> {
        if self.roll.is_some() && self.surgeon.is_none() {
            refuse!("surgery-no-roll");
        }
        let dice = [cx.tables.clinic.surgery[surgery].damage.clone()];
        let typed = input::typed_hits(cx, self.damage, None, &dice)?;
        if typed.damage.len() > 1 {
            refuse!("amount-not-alone", typed = self.damage);
        }
        let [dice] = dice;
        let operation = Operation {
            patient,
            surgery,
            surgeon: self.surgeon.map(Access::id),
            roll: input::die(cx, self.roll)?,
            damage: typed.damage.into_iter().next().unwrap_or(dice),
        };
        let allowed = cx.campaign.allows_operation(&operation, price, cx.tables);
        allowed.map_err(|why| refusal(cx, why))?;
        Ok(operation)
    }
}
