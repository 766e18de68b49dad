//! What a random player types and presses. The values come from the options themselves, from
//! autocomplete and from the manual's examples, so a new command needs nothing here.

use crate::{
    app::{App, Input, Menu},
    commands::{Caller, Kind, OptionSpec, Spec},
    dice::{Rng, Source},
    tests::{call, manual::Manual, undo::attachment},
    view::{Call, Form},
};
use itertools::Itertools;

/// What nobody should type, and someone will.
const ODD: &[&str] = &[
    "0",
    "-1",
    "1",
    "99999999999",
    "0.5",
    "1d6",
    ",",
    "all",
    "party",
    "enemies",
    "none",
    "#1",
    "#0",
    "<@1> @everyone",
    "**`",
    "Zoë 🎲",
    "=1+2",
    "REF +2",
    "a · b",
];

pub enum Offer {
    Button(String),
    Menu(Menu),
}

pub struct Moves {
    dice: Rng,
    examples: Vec<(&'static str, Call)>,
}

impl Moves {
    pub fn new(seed: u64) -> Self {
        let lines = Manual::lines().filter(|line| line.starts_with('/'));
        Self {
            dice: Rng::seeded(seed),
            examples: lines.map(|line| (line, call(line))).collect(),
        }
    }

    pub fn below(&mut self, end: usize) -> usize {
        self.dice.roll(end.try_into().unwrap()) as usize - 1
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<'a, T>(&mut self, all: &'a [T]) -> Option<&'a T> {
        all.get(self.below(all.len().max(1)))
    }

    /// One of the command's examples, with some options changed, added or left out.
    pub async fn command(&mut self, app: &App, caller: &Caller, spec: &Spec) -> Input {
        let own = self
            .examples
            .iter()
            .filter(|(_, call)| call.name == spec.name);
        let own = own.cloned().collect_vec();
        let (line, example) = self.pick(&own).expect("every command has an example");
        let mut call = Call::new(spec.name);
        for option in spec
            .options
            .iter()
            .filter(|option| option.kind != Kind::File)
        {
            let value = match example.get(option.name) {
                // The example's characters and gear may not be here.
                Some(_) if option.suggest.is_some() && !self.one_in(4) => None,
                Some(value) if !self.one_in(5) => Some(value.to_owned()),
                None if !option.required && !self.one_in(2 + spec.options.len()) => continue,
                _ => None,
            };
            let value = match value {
                Some(value) => value,
                None => self.value(app, caller, &call, option).await,
            };
            call = call.with(option.name, value);
        }
        let upload = attachment(line);
        Input::Command { call, upload }
    }

    async fn value(
        &mut self,
        app: &App,
        caller: &Caller,
        call: &Call,
        option: &OptionSpec,
    ) -> String {
        match &option.kind {
            Kind::Choice(choices) => self.pick(choices).unwrap().0.to_owned(),
            Kind::Integer(range) => {
                let (least, most) = range.clone().into_inner();
                let small = self.dice.d(12).clamp(least, most);
                // Ten thousand simulated fights would find nothing that a hundred do not.
                let most = if option.name == "fights" { least } else { most };
                self.pick(&[small, small, small, small, least, most])
                    .unwrap()
                    .to_string()
            }
            Kind::Boolean => (!self.one_in(4)).to_string(),
            Kind::User => (*self.pick(&["gm", "alice", "bob"]).unwrap()).to_owned(),
            Kind::Channel => (*self.pick(&["table", "nowhere"]).unwrap()).to_owned(),
            Kind::Text | Kind::File => {
                let offered = app.suggest(caller.clone(), call.clone(), option.name).await;
                match self.pick(&offered).filter(|_| !self.one_in(10)) {
                    Some(one) if self.one_in(4) => one.label.clone(),
                    Some(one) => one.value.clone(),
                    None => self.text(option.name),
                }
            }
        }
    }

    /// What any example gives an option of this name, or something odd.
    fn text(&mut self, option: &str) -> String {
        let given = self
            .examples
            .iter()
            .filter_map(|(_, call)| call.get(option));
        let given = given.map(str::to_owned).collect_vec();
        let usual = self.pick(&given).filter(|_| !self.one_in(4)).cloned();
        usual.unwrap_or_else(|| (*self.pick(ODD).unwrap()).to_owned())
    }

    pub fn take(&mut self, offer: Offer) -> Input {
        match offer {
            Offer::Button(id) => Input::Press { id, picked: None },
            Offer::Menu(menu) => {
                let picks = 0..=self.below(menu.most.min(3));
                let picks = picks.map(|_| self.pick(&menu.choices).unwrap().value.clone());
                Input::pick(menu.id.clone(), &picks.unique().collect_vec())
            }
        }
    }

    pub fn fill_in(&mut self, id: String, form: &Form<String>) -> Input {
        let fields = form.fields.iter().map(|field| {
            let is_enough = !(field.required && field.value.is_empty());
            let value = match self.below(3) {
                0 if is_enough => field.value.clone(),
                0 | 1 if !field.placeholder.is_empty() => field.placeholder.clone(),
                _ => self.text(field.option),
            };
            (field.option.to_owned(), value)
        });
        let fields = fields.collect();
        Input::Submit { id, fields }
    }
}

pub fn describe(input: &Input) -> String {
    match input {
        Input::Command { call, .. } => format!("/{} {:?}", call.name, call.values),
        other => format!("{other:?}"),
    }
}
