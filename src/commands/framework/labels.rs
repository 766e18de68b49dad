//! Turning autocomplete's labels back into their values. Discord sends the label once a line has
//! been edited, pasted or brought back. Any option that suggests is asked what it would offer, so
//! none has to know of this.

use super::{
    Context, Spec, Suggestion,
    suggestion::{NOTE, name_in},
};
use crate::{
    campaign::Limit,
    view::{Call, Language},
};
use itertools::Itertools;

/// Ends a label that was too long for Discord.
const CUT: char = '…';

impl Spec {
    /// The context's call, with a value in the place of each label.
    pub fn without_labels(&self, cx: &Context<'_>) -> Call {
        let mut call = cx.call.clone();
        // What one option offers can depend on another, such as a weapon on its attacker.
        for _ in 0..2 {
            let known = call.clone();
            let cx = Context {
                campaign: cx.campaign.clone(),
                call: &known,
                dice: cx.dice.clone(),
                store_action: None,
                rolled: Vec::new(),
                ..*cx
            };
            for (name, text) in &mut call.values {
                if let Some(suggest) = self.option(name).and_then(|option| option.suggest) {
                    *text = values_of(text, cx.language(), |name| suggest(&cx, name));
                }
            }
            if call == known {
                break;
            }
        }
        call
    }
}

fn values_of(text: &str, language: Language, suggest: impl Fn(&str) -> Vec<Suggestion>) -> String {
    // In English, only notes or a cut make a label differ from its value.
    let may_be_label =
        |text: &str| language != Language::En || text.contains(NOTE) || text.ends_with(CUT);
    // An option may not find a thing by its translated name, but will list it among others.
    let offers = |label: &str| {
        let name = name_in(label).trim_end_matches([CUT, ' ', '·']);
        let searches = [name, name.split(' ').next().unwrap_or(name), ""];
        let mut found = searches.into_iter().dedup().map(&suggest);
        found.find(|all| !all.is_empty()).unwrap_or_default()
    };
    let parts = parts(text);
    if !may_be_label(text) || parts.len() > Limit::Combatants.most() {
        return text.to_owned();
    }
    // A name may have a comma in it.
    if parts.len() > 1
        && let Some(value) = as_offered(text.trim(), &offers(text.trim()))
    {
        return value;
    }
    let value = |part: &str| {
        let label = part.trim_end_matches([',', ';']).trim();
        let offered = (!label.is_empty() && may_be_label(label)).then(|| offers(label));
        let value =
            offered.and_then(|all| as_offered(label, &all).or_else(|| changed(label, &all)));
        value.map_or_else(|| part.to_owned(), |value| part.replacen(label, &value, 1))
    };
    parts.into_iter().map(value).collect()
}

/// A list's parts, each with its separator. A decimal comma in a note ends none.
fn parts(text: &str) -> Vec<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, _) in text.match_indices([',', ';']) {
        let (before, after) = (&text[start..at], &text[at + 1..]);
        if !(before.contains(NOTE) && before.ends_with(is_digit) && after.starts_with(is_digit)) {
            parts.push(&text[start..=at]);
            start = at + 1;
        }
    }
    parts.push(&text[start..]);
    parts
}

/// The value of a label that is still offered. Text that is a value itself stays as it is.
fn as_offered(label: &str, offered: &[Suggestion]) -> Option<String> {
    let cut = label.strip_suffix(CUT).filter(|cut| !cut.is_empty());
    let is_cut = |one: &&Suggestion| cut.is_some_and(|cut| one.label.starts_with(cut));
    let found = offered.iter().find(|one| one.value == label);
    let found = found.or_else(|| offered.iter().find(|one| one.label == label));
    let found = found.or_else(|| offered.iter().filter(is_cut).exactly_one().ok());
    found.map(|one| one.value.clone())
}

/// The value of a label whose notes are out of date, or with what was typed after it.
fn changed(label: &str, offered: &[Suggestion]) -> Option<String> {
    let (name, _) = label.split_once(NOTE)?;
    let one = offered.iter().find(|one| name_in(&one.label) == name)?;
    let added = label.strip_prefix(&one.label);
    let added = added.filter(|rest| rest.starts_with(' ') && !rest.starts_with(NOTE));
    Some(format!("{}{}", one.value, added.unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_become_values_however_they_come_back() {
        let offers = [
            ("Ganger 1 · 20 m", "Ganger 1"),
            ("Smith, John · stunned", "Smith, John"),
            ("Seil · 0,5 kg", "Rope"),
            ("Messer", "Knife"),
            ("A", "A"),
            ("A · B", "A · B"),
        ];
        let suggest = |typed: &str| {
            let found = offers.iter().filter(|(label, _)| label.starts_with(typed));
            let suggestion = |&(label, value): &(&str, &str)| Suggestion {
                label: label.into(),
                value: value.into(),
            };
            found.map(suggestion).collect()
        };
        for (sent, meant) in [
            ("Ganger 1 · 20 m", "Ganger 1"),
            ("Ganger 1 · 5 m · stunned", "Ganger 1"),
            ("Ganger 1 · 2…", "Ganger 1"),
            ("Ganger 1 · 20 m at 5", "Ganger 1 at 5"),
            ("Smith, John · stunned", "Smith, John"),
            ("Seil · 0,5 kg; Messer, Axt", "Rope; Knife, Axt"),
            ("A · B", "A · B"),
            ("Nobody · 20 m", "Nobody · 20 m"),
        ] {
            assert_eq!(values_of(sent, Language::De, suggest), meant);
        }
    }
}
