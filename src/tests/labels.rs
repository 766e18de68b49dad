//! Whatever autocomplete offers, its label means the same as its value.

use super::{call, manual::Manual};
use crate::{
    commands::{self, Caller},
    rules::Keyword,
    view::{Call, Language},
};
use std::collections::BTreeSet;

fn with(call: &Call, option: &str, value: &str) -> Call {
    let mut call = call.clone();
    call.values.retain(|(name, _)| name != option);
    call.with(option, value)
}

/// Each option is tried where the manual gives an example of its command.
#[tokio::test]
async fn every_label_is_read_as_its_value_in_every_language() {
    let mut manual = Manual::new(1).await;
    let (mut walked, mut tried, mut wrong) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for line in Manual::lines() {
        let example = line.starts_with('/').then(|| call(line));
        let spec = example.as_ref().and_then(|call| commands::spec(&call.name));
        let options = spec.iter().flat_map(|spec| &spec.options);
        for option in options.filter(|option| option.suggest.is_some()) {
            let (app, example, option) = (&manual.app, example.as_ref().unwrap(), option.name);
            walked.insert((example.name.clone(), option));
            for &language in Language::ALL {
                let caller = Caller {
                    language,
                    ..manual.caller.clone()
                };
                let offer =
                    |typed: &str| app.suggest(caller.clone(), with(example, option, typed), option);
                let mut offers = offer("").await;
                offers.extend(offer(example.get(option).unwrap_or("s")).await);
                // A list goes on after its first entry.
                if let Some(first) = offers.first().cloned() {
                    offers.extend(
                        offer(&format!("{}, ", first.label))
                            .await
                            .into_iter()
                            .take(2),
                    );
                }
                for offer in offers.iter().filter(|offer| offer.label != offer.value) {
                    if tried.insert((option, offer.label.clone())) {
                        let read = app
                            .without_labels(&caller, with(example, option, &offer.label))
                            .await;
                        if read.get(option) != Some(&offer.value) {
                            wrong.push(format!(
                                "{line}: {offer:?} is read as {:?}",
                                read.get(option)
                            ));
                        }
                    }
                }
            }
        }
        manual.play(line).await;
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    let completed = commands::slash_commands().flat_map(|spec| {
        let options = spec
            .options
            .iter()
            .filter(|option| option.suggest.is_some());
        options.map(|option| (spec.name.to_owned(), option.name))
    });
    assert_eq!(walked, completed.collect());
    assert!(tried.len() > 500, "{}", tried.len());
}
