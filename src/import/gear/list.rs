//! Gear as a stat block lists it: `Kevlar T-Shirt, Hand Cannon (4d6+1, ROF 1, 6 shots)`.

use super::{
    damage,
    mention::{is_detail, is_dice, is_labelled_number, is_number, names_locations},
    spec::Field,
};
use crate::{
    import::value::{self},
    rules::names,
};
use itertools::Itertools;

pub use super::mention::{List, Mention};

/// The most words in a name.
const MAX_NAME: usize = 8;

/// Splits at commas, semicolons and line ends, but not within brackets, a decimal number or a
/// quoted name.
pub fn split(text: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    let mut quote_ends = 0;
    for (at, c) in text.char_indices() {
        let after = at + c.len_utf8();
        let digit = |c: char| c.is_ascii_digit();
        let decimal = c == ',' && text[..at].ends_with(digit) && text[after..].starts_with(digit);
        match c {
            _ if at < quote_ends => {}
            '"' if at - start <= 1
                && let Some((_, rest)) = quoted(&text[at..]) =>
            {
                quote_ends = text.len() - rest.len()
            }
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            ',' | ';' | '|' | '•' | '·' | '\n' if c == '\n' || depth == 0 && !decimal => {
                parts.push(&text[start..at]);
                (start, depth) = (after, 0);
            }
            _ => {}
        }
    }
    parts.push(&text[start..]);
    let trimmed = parts
        .into_iter()
        .map(|part| part.trim().trim_end_matches(['.', '/']).trim_end());
    trimmed.filter(|part| !value::is_blank(part)).collect()
}

/// Reads a list. `known` tells the names that must stay whole, such as `Armalite 44`.
pub fn read(text: &str, list: List, known: &dyn Fn(&str) -> bool) -> Vec<Mention> {
    let mut mentions: Vec<Mention> = Vec::new();
    for part in split(text)
        .into_iter()
        .flat_map(|part| conjuncts(part, known))
    {
        let part = joined(part);
        let (count, part) = counted(&part);
        let (name, details) = match quoted(part) {
            Some((name, rest)) => (name.to_owned(), details(rest).map(str::to_owned).collect()),
            None => name_and_details(part, list, known),
        };
        let mut mention = Mention {
            name,
            count,
            ..Mention::default()
        };
        mention.describe(&details, list);
        let restates = |last: &Mention| {
            let both = |field| mention.spec.has(field) && last.spec.has(field);
            both(Field::Damage) || last.spec.has_sp() && mention.spec.has(Field::Sp)
        };
        match mentions.last_mut() {
            // In `Uzi, 2d6+1, ROF 30` the commas divide the details of one gun.
            Some(last) if mention.name.is_empty() && !restates(last) => {
                last.describe(&details, list)
            }
            _ => mentions.push(mention),
        }
    }
    mentions
}

/// The numbers of something whose name is known already.
pub fn described(text: &str, list: List) -> Mention {
    let mut mention = Mention::default();
    let text = unslashed(text);
    mention.describe(&details(&text).map(str::to_owned).collect_vec(), list);
    mention
}

/// Splits `Uzi and knife` where the right side is known, which leaves `Smith and Wesson` alone.
fn conjuncts<'a>(part: &'a str, known: &dyn Fn(&str) -> bool) -> Vec<&'a str> {
    let (mut rest, mut found) = (part, Vec::new());
    while let Some((left, right)) = [" and ", " und ", " & ", " + ", " / "]
        .into_iter()
        .filter_map(|joint| rest.rsplit_once(joint))
        .find(|(_, right)| known(right) && !known(rest))
    {
        found.push(right);
        rest = left;
    }
    found.push(rest);
    found.into_iter().rev().collect()
}

/// Reads `3x Grenade`, `3 grenades` and `Grenade x3`.
pub fn counted(part: &str) -> (usize, &str) {
    let count = |text: &str| text.parse().ok().filter(|count| (1..=99).contains(count));
    let leading = part.split_once(' ').and_then(|(first, rest)| {
        let rest = rest.strip_prefix("x ").unwrap_or(rest);
        let named = rest.starts_with(char::is_alphabetic) && !is_detail(rest.split(' ').next()?);
        Some((count(first.trim_end_matches(['x', '×']))?, rest)).filter(|_| named)
    });
    let trailing = || {
        let (rest, last) = part.rsplit_once(' ')?;
        Some((
            count(last.trim_matches(['(', ')']).strip_prefix(['x', '×'])?)?,
            rest,
        ))
    };
    leading.or_else(trailing).unwrap_or((1, part))
}

/// `"3 Section Staff" (2d6)`: nothing within the quotes is a count or a detail.
pub fn quoted(part: &str) -> Option<(&str, &str)> {
    let inner = part.strip_prefix('"')?;
    let mut line = inner
        .char_indices()
        .take(names::MAX_LENGTH + 1)
        .take_while(|&(_, c)| c != '\n');
    let (end, _) = line.find(|&(at, _)| inner[at..].starts_with("\" ("))?;
    Some((&inner[..end], &inner[end + 1..]))
}

fn details(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || "()[]:;=".contains(c));
    words
        .map(|word| word.trim_end_matches(','))
        .filter(|word| !word.is_empty())
}

/// Joins what belongs together before a list's brackets are lost: `2d6 x3` and `10 m`. The `(2)` of
/// `4d10 (2)` gets a mark, so that it is not taken for the shots.
fn joined(part: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    let details = quoted(part).map_or(part, |(_, details)| details);
    let (mut text, mut words) = (
        part[..part.len() - details.len()].to_owned(),
        details.split(' '),
    );
    text.extend(words.next());
    for word in words {
        let last = text
            .rsplit([' ', '('])
            .next()
            .filter(|it| it.ends_with(is_digit));
        let follows_dice = last.is_some_and(damage::has_dice);
        let bare = word.trim_end_matches([')', ']', ',']);
        let is_count = |it: &str| !it.is_empty() && it.chars().all(is_digit);
        if follows_dice && bare.strip_prefix(['x', '×']).is_some_and(is_count)
            || !follows_dice && last.is_some() && bare == "m"
        {
            text += word;
        } else if follows_dice && bare != word && bare.strip_prefix('(').is_some_and(is_count) {
            text += &format!(" (#{}", &word[1..]);
        } else {
            text.extend([" ", word]);
        }
    }
    text
}

/// Turns the weapon code `(P/+1/J/C/2d6+3/12/2/VR)` into the form with spaces. Slashes stay in
/// `1d6/2`, and between the modes of a ROF.
fn unslashed(part: &str) -> String {
    let (name, code) = part.split_at(part.find(['(', '[', ':']).unwrap_or(0));
    let mut fields = code.split('/').map(str::trim).collect_vec();
    let opens = fields[0].trim_start_matches(['(', '[', ':', ' ']);
    if fields.len() < 6 || opens.contains(' ') || !opens.starts_with(char::is_alphabetic) {
        return part.to_owned();
    }
    let dice = fields.iter().position(|it| damage::has_dice(it));
    let mut after = fields.split_off(dice.map_or(fields.len(), |at| at + 1));
    let numbers = after
        .iter()
        .take_while(|it| is_number(it) || value::is_blank(it))
        .count();
    let (mut code, mut skipped) = (fields.join(" "), 0);
    if numbers > 2 && code.to_lowercase().ends_with(" 1d6") && ["2", "3"].contains(&after[0]) {
        (code, skipped) = (format!("{code}/{}", after[0]), 1);
    }
    let rest = after.split_off(numbers).join(" ");
    let (shots, modes) = after[skipped..].split_at(usize::from(numbers > skipped));
    format!("{name}{code} {} {} {rest}", shots.concat(), modes.join("/"))
}

fn name_and_details(part: &str, list: List, known: &dyn Fn(&str) -> bool) -> (String, Vec<String>) {
    if known(part) {
        return (part.to_owned(), Vec::new());
    }
    let part = unslashed(part)
        .replace(" + ", "+")
        .replace(" * ", "*")
        .replace(", ", " ");
    let (head, tail) = part.split_at(part.find(['(', '[', ':']).unwrap_or(part.len()));
    let mut words = head.split_whitespace().collect_vec();
    let in_head = words.len();
    words.extend(details(tail));
    // With the SP in its brackets, the 2 of `Mark 2 Vest (SP 12)` is part of the name.
    let rated = words[in_head..]
        .iter()
        .any(|word| word.contains(|c: char| c.is_ascii_digit()));
    let ends_name = |&at: &usize| match list {
        _ if is_labelled_number(&words[at..]) => true,
        List::Weapons if at == 0 => is_dice(words[0]) || words.iter().all(|word| is_detail(word)),
        List::Weapons => is_dice(words[at]) || ["w/", "with", "mit"].contains(&words[at]),
        List::Armor if at == 0 && names_locations(&words[..in_head]) => true,
        List::Armor => is_number(words[at]) && !rated,
    };
    let known_length = (1..=in_head.min(MAX_NAME)).rfind(|&n| known(&words[..n].join(" ")));
    let length = (known_length.unwrap_or(0)..in_head)
        .find(ends_name)
        .unwrap_or(in_head);
    let name = words[..length]
        .join(" ")
        .trim_end_matches([' ', '-', '–'])
        .to_owned();
    (
        name,
        words[length..]
            .iter()
            .map(|&word| word.to_owned())
            .collect(),
    )
}
