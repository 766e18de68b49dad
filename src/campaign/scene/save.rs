//! Stun and death saves, and what failing them does.

use super::{Event, Impossible, Note, Scene};
use crate::{
    campaign::{Campaign, CharacterId, Condition, Hold, Owed, Situation, Status},
    rules::{
        DamageModel, SaveKind, Saves, Stat, Tables, Term,
        effect::{RollKind, Until},
        save::Save,
        wounds::MORTAL,
    },
};

impl Campaign {
    /// The save as it would be rolled now, if the wounds call for one.
    pub fn save(&self, who: CharacterId, owed: Owed, tables: &Tables) -> Option<Save> {
        let settings = &self.settings;
        let least = match (owed.kind, settings.damage) {
            _ if owed.limb => MORTAL,
            (kind, model) if owed.forced => kind.threshold(model),
            // Stun damage forces a save from the unhurt too.
            (SaveKind::Stun, DamageModel::Book) => 1,
            _ => 0,
        };
        Some(Save {
            kind: owed.kind,
            model: settings.damage,
            modifier: owed
                .kind
                .modifier(self[who].body.points().max(least), settings.damage)?,
            penalty: owed.penalty,
            terms: self.terms(
                &Situation::new(who, RollKind::Save(owed.kind), Stat::Body),
                tables,
            ),
        })
    }
}

impl Scene<'_> {
    /// Rolls a save at once or leaves it to the owner, as the campaign plays it.
    pub(super) fn call_for(&mut self, who: CharacterId, owed: Owed) {
        let settings = self.campaign.settings;
        // A stand-in has no BODY to save with.
        let Some(save) = self
            .campaign
            .save(who, owed, self.tables)
            .filter(|_| !who.is_stand_in())
        else {
            return;
        };
        match settings.saves {
            Saves::Auto => drop(self.roll_save(who, save, None)),
            Saves::Ask => {
                let owing = &mut self.campaign[who].status.owed;
                if owing.len() < Status::MOST_OWED {
                    owing.push(owed);
                }
                self.events.push(Event::SaveOwed(who, owed.kind));
            }
        }
    }

    /// A save that a player makes: the oldest one owed, or else a plain one. Positive `modifiers`
    /// make it easier.
    pub fn save(
        &mut self,
        who: CharacterId,
        kind: SaveKind,
        modifiers: Vec<Term>,
        typed: Option<i32>,
    ) -> Result<bool, Impossible> {
        self.campaign.alive(who)?;
        let character = &mut self.campaign[who];
        character.hidden = false;
        let oldest = character
            .status
            .owed
            .iter()
            .position(|owed| owed.kind == kind);
        let owed = oldest.map(|index| character.status.owed.remove(index));
        let safe = kind == SaveKind::Death && owed.is_none() && character.status.stabilized;
        let save = self
            .campaign
            .save(who, owed.unwrap_or(kind.into()), self.tables)
            .filter(|_| !safe);
        let mut save = save.ok_or(Impossible::NoSaveDue(who))?;
        save.terms.extend(modifiers);
        Ok(self.roll_save(who, save, typed))
    }

    fn roll_save(&mut self, who: CharacterId, save: Save, typed: Option<i32>) -> bool {
        self.campaign.rolled(who, &save.terms);
        let roll = save.roll(typed, self.dice);
        let passed = roll.passed();
        self.events.push(Event::Save(who, roll));
        match (save.kind, passed) {
            (SaveKind::Death, true) => {}
            (SaveKind::Death, false) => self.die(who),
            (SaveKind::Stun, true) => self.come_round(who),
            (SaveKind::Stun, false) => self.knock_out(who),
        }
        passed
    }

    pub(super) fn come_round(&mut self, who: CharacterId) {
        if std::mem::take(&mut self.campaign[who].status.stunned) {
            self.note(who, Note::Recovered);
        }
    }

    pub fn knock_out(&mut self, who: CharacterId) {
        let status = &mut self.campaign[who].status;
        status.stunned = true;
        status.owed.retain(|owed| owed.kind != SaveKind::Stun);
        self.go_down(who);
    }

    pub(super) fn go_down(&mut self, who: CharacterId) {
        self.campaign[who].status.stance = None;
        self.dump(who);
        self.release(who);
        self.beaten(who);
    }

    pub fn die(&mut self, who: CharacterId) {
        self.note(who, Note::Died);
        self.dump(who);
        self.release(who);
        self.beaten(who);
        let character = &mut self.campaign[who];
        character.body.dead = true;
        let mut conditions = std::mem::take(&mut character.status).conditions;
        conditions.retain(Condition::is_for_good);
        character.status.conditions = conditions;
        // A corpse goes on shielding, but there is no more point in any other hold.
        if let Some((holder, hold)) = self.campaign.holder_of(who)
            && hold != Hold::Shield
        {
            self.campaign[holder].status.grapple = None;
        }
    }

    /// Nobody stays in awe of someone who has gone down.
    fn beaten(&mut self, who: CharacterId) {
        self.campaign.lift_from_all(|condition| {
            condition.other == Some(who) && condition.row.until.contains(&Until::OtherFalls)
        });
    }
}
