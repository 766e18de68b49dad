//! Makes vehicles and programs of their descriptions. What a file leaves out, or has as 0, comes
//! from the catalogue's row of that name, or else with a remark from one that is like it.

use super::{Field, Lookup, Spec, stack, update};
use crate::{
    import::note::{Guess, Remarks, Skip},
    rules::{
        Gear, Keyword, Weight,
        armor::MAX_SP,
        modifier::MAX_MODIFIER,
        names,
        net::{Class, Program},
        object::MAX_SDP,
        vehicle::MAX_SPEED,
    },
};

/// What a vehicle is taken to be like, unless its name says otherwise.
const USUAL_VEHICLE: &str = "Sedan";

fn stated(spec: &Spec, field: Field, most: i32, remarks: &mut Remarks) -> Option<i32> {
    remarks
        .optional(spec.get(field).map(|it| it.whole(0..=most)))
        .filter(|&number| number > 0)
}

pub fn vehicle(spec: &Spec, lookup: &Lookup, remarks: &mut Remarks) -> Result<Gear, Skip> {
    let mut gear = Gear {
        weight: Weight::ZERO,
        ..stack::read(spec, lookup, false, remarks)?
    };
    let mut vehicle = gear.vehicle.take().unwrap_or_else(|| {
        let models = || lookup.tables.gear.iter().filter(|it| it.vehicle.is_some());
        let named = models()
            .find(|it| names::spellings(it).any(|word| names::fold(&gear.name).contains(&word)));
        let like = named.or_else(|| names::exact(USUAL_VEHICLE, models()));
        remarks.add(Guess::Like {
            item: gear.name.clone(),
            like: like.map(|it| it.name.clone()),
        });
        like.and_then(|it| it.vehicle.clone()).unwrap_or_default()
    });
    let (sp, sdp) = (
        stated(spec, Field::Sp, MAX_SP, remarks),
        stated(spec, Field::Sdp, MAX_SDP, remarks),
    );
    // Beside a stated SDP, no SP means none.
    update(&mut vehicle.sp, sp.or(sdp.map(|_| 0)));
    update(&mut vehicle.sdp, sdp);
    update(
        &mut vehicle.top,
        stated(spec, Field::TopSpeed, MAX_SPEED, remarks),
    );
    update(
        &mut vehicle.seats,
        stated(spec, Field::Passengers, 999, remarks).map(|passengers| passengers + 1),
    );
    let left = stated(spec, Field::SdpLeft, vehicle.sdp, remarks);
    vehicle.damage = left.map_or(0, |left| vehicle.sdp - left);
    Ok(Gear {
        vehicle: Some(vehicle),
        ..gear
    })
}

fn class(text: &str) -> Option<Class> {
    let by_code = Class::ALL
        .iter()
        .copied()
        .find(|it| names::same(it.code(), text));
    by_code.or(match &*names::fold(text) {
        "antiice" | "antiprogram" => Some(Class::AntiIc),
        "evasion" | "evasionstealth" => Some(Class::Stealth),
        "alarm" | "detectionalarm" => Some(Class::Detection),
        _ => None,
    })
}

pub fn program(spec: &Spec, lookup: &Lookup, remarks: &mut Remarks) -> Result<Gear, Skip> {
    let mut gear = Gear {
        weight: Weight::ZERO,
        ..stack::read(spec, lookup, true, remarks)?
    };
    let mut program = gear.program.take().unwrap_or_else(|| {
        let class = class(spec.text(Field::Kind));
        let like = lookup.tables.gear.iter().find(|it| {
            it.program
                .as_ref()
                .is_some_and(|it| Some(it.class) == class)
        });
        if class != Some(Class::Utility) {
            remarks.add(Guess::Like {
                item: gear.name.clone(),
                like: like.map(|it| it.name.clone()),
            });
        }
        gear.mu = like.map_or(1, |it| it.mu);
        like.and_then(|it| it.program.clone()).unwrap_or_else(|| {
            Box::new(Program {
                strength: 1,
                ..Program::default()
            })
        })
    });
    update(
        &mut program.strength,
        stated(spec, Field::Strength, MAX_MODIFIER, remarks),
    );
    update(
        &mut gear.mu,
        stated(spec, Field::Memory, MAX_MODIFIER, remarks),
    );
    Ok(Gear {
        program: Some(program),
        ..gear
    })
}
