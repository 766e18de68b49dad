//! The buttons that try an example: in private, away from the campaign, and saving nothing.

use crate::{
    campaign::Campaign,
    commands::{Outcome, areas::AREAS, prelude::*},
    rules::keywords,
    view::{Call, help},
};

keywords! {
    pub enum Example("help-try") {
        Roll = "roll",
        Layers = "layers",
        Shot = "shot",
        Tailor = "tailor",
    }
}

options! {
    pub struct Try {
        example: Example,
    }
}

impl Example {
    fn call(self) -> Call {
        Call::decode(match self {
            Self::Roll => "roll?dice=1d10!%2B14",
            Self::Layers => "layer?inner=Kevlar T-Shirt&middle=Light Armor Jacket",
            Self::Shot => "shoot?weapon=Uzi&mode=burst&base=14&sp=4&btm=2",
            Self::Tailor => "tailor?garment=jacket&leather=true&sp=14",
        })
    }
}

impl Command for Try {
    const NAME: &'static str = "help-try";
    const WHO: Who = Who::Anyone;
    const BUTTON: bool = true;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let call = self.example.call();
        let mut specs = AREAS.iter().flat_map(|(_, specs)| specs);
        let spec = specs.find(|spec| spec.name == call.name);
        let mut aside = Context {
            rolled: Vec::new(),
            campaign: Campaign {
                settings: cx.campaign.settings,
                ..Campaign::default()
            },
            call: &call,
            dice: cx.dice.clone(),
            store_action: None,
            ..*cx
        };
        match spec.map(|spec| spec.run(&mut aside)).transpose()? {
            Some(Outcome::Message(message)) => Ok(help::trial(&call, *message).into()),
            _ => refuse!("command-unknown"),
        }
    }
}
