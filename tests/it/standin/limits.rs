//! What Discord's documentation says that it refuses, in commands, messages and forms.

use super::{
    Message,
    message::controls,
    world::{items, text},
};
use serde_json::Value;
use std::{collections::BTreeSet, ops::RangeInclusive};

pub type Verdict<T = ()> = Result<T, String>;

pub const SUBCOMMAND: u64 = 1;
const GROUP: u64 = 2;
pub const STRING: u64 = 3;
pub const INTEGER: u64 = 4;
pub const BOOLEAN: u64 = 5;
pub const USER: u64 = 6;
pub const CHANNEL: u64 = 7;
pub const ATTACHMENT: u64 = 11;

pub const USER_COMMAND: u64 = 2;
pub const MESSAGE_COMMAND: u64 = 3;

pub const BUTTON: u64 = 2;
pub const MENU: u64 = 3;
pub const INPUT: u64 = 4;

pub const FILE_BYTES: usize = 10 << 20;

pub fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise()) }
}

fn within(what: &str, size: usize, allowed: RangeInclusive<usize>) -> Verdict<usize> {
    require(allowed.contains(&size), || {
        format!("{what}: {size} is outside {allowed:?}")
    })?;
    Ok(size)
}

fn length(item: &Value, key: &str, allowed: RangeInclusive<usize>) -> Verdict<usize> {
    let value = text(&item[key]).trim();
    within(key, value.chars().count(), allowed).map_err(|why| format!("{why} in {value:?}"))
}

fn distinct<'a>(list: impl IntoIterator<Item = &'a Value>, key: &str) -> Verdict {
    let mut seen = BTreeSet::new();
    list.into_iter().try_for_each(|item| {
        require(seen.insert(text(&item[key])), || {
            format!("{key} {} is there twice", item[key])
        })
    })
}

/// Checks a text in every language. The longest is what counts towards a command's total.
fn localised(item: &Value, key: &str, most: usize) -> Verdict<usize> {
    let others = &item[format!("{key}_localizations")];
    let locales = others.as_object().into_iter().flat_map(|map| map.keys());
    locales.fold(length(item, key, 1..=most), |longest, locale| {
        Ok(longest?.max(length(others, locale, 1..=most)?))
    })
}

pub fn commands(list: &[Value]) -> Verdict {
    within("commands", list.len(), 0..=100)?;
    distinct(list, "name")?;
    list.iter().try_for_each(|command| {
        let checked = match command["type"].as_u64() {
            Some(USER_COMMAND | MESSAGE_COMMAND) => apps_entry(command),
            _ => declaration(command, None),
        };
        let checked = checked.and_then(|total| within("characters in all", total, 0..=8000));
        checked
            .map(drop)
            .map_err(|why| format!("/{}: {why}", text(&command["name"])))
    })
}

fn apps_entry(command: &Value) -> Verdict<usize> {
    length(command, "description", 0..=0)?;
    within("options", items(&command["options"]).len(), 0..=0)?;
    localised(command, "name", 32)
}

/// Checks a command (which has no `kind`) or an option, and counts its characters.
fn declaration(item: &Value, kind: Option<u64>) -> Verdict<usize> {
    let name = text(&item["name"]);
    let legal = |c: char| (c.is_alphanumeric() || "-_".contains(c)) && !c.is_uppercase();
    require(name.chars().all(legal), || format!("the name {name:?}"))?;
    let mut total = localised(item, "name", 32)? + localised(item, "description", 100)?;

    let listed = items(&item["choices"]);
    total += choices(listed)?;
    let fits = |choice: &Value| choice["value"].is_string() == (kind == Some(STRING));
    require(listed.iter().all(fits), || {
        format!("{name}: a choice of another type")
    })?;
    let can_complete = listed.is_empty() && matches!(kind, Some(STRING | INTEGER));
    require(item["autocomplete"] != true || can_complete, || {
        format!("{name} cannot autocomplete")
    })?;
    for (key, most) in [
        ("min_value", 1 << 53),
        ("max_value", 1 << 53),
        ("max_length", 6000),
    ] {
        let bound = item.get(key).map_or(Some(0), Value::as_i64);
        require(
            bound.is_some_and(|bound| bound.unsigned_abs() <= most),
            || format!("{name}: {key}"),
        )?;
    }

    let options = items(&item["options"]);
    within(name, options.len(), 0..=25)?;
    distinct(options, "name")?;
    let of_kind = |kind: u64| {
        options
            .iter()
            .filter(|option| option["type"] == kind)
            .count()
    };
    let nested = of_kind(SUBCOMMAND) + of_kind(GROUP);
    let well_nested = match kind {
        None => nested == 0 || nested == options.len(),
        Some(GROUP) => of_kind(SUBCOMMAND) == options.len(),
        Some(SUBCOMMAND) => nested == 0,
        Some(_) => options.is_empty(),
    };
    require(well_nested, || {
        format!("{name}: subcommands nested wrongly")
    })?;
    require(
        options.is_sorted_by_key(|option| option["required"] != true),
        || format!("{name}: a required option after an optional one"),
    )?;
    for option in options {
        total += declaration(option, option["type"].as_u64())?;
    }
    Ok(total)
}

/// Checks an option's choices or the answer to an autocomplete, and counts their characters.
pub fn choices(list: &[Value]) -> Verdict<usize> {
    within("choices", list.len(), 0..=25)?;
    let size = |choice| Ok(localised(choice, "name", 100)? + length(choice, "value", 0..=100)?);
    list.iter().map(size).sum()
}

pub fn message(message: &Message) -> Verdict {
    let Message { body, files, .. } = message;
    let embeds = items(&body["embeds"]);
    let parts = length(body, "content", 0..=2000)?
        + within("embeds", embeds.len(), 0..=10)?
        + within("files", files.len(), 0..=10)?
        + rows(body, &[BUTTON, MENU])?;
    require(parts > 0, || "an empty message".into())?;
    let sizes = embeds.iter().map(|item| embed(item, message));
    within(
        "the embeds' characters",
        sizes.sum::<Verdict<_>>()?,
        0..=6000,
    )?;
    for file in files {
        within(&file.name, file.bytes.len(), 0..=FILE_BYTES)?;
    }
    for attachment in items(&body["attachments"]) {
        length(attachment, "description", 0..=1024)?;
    }
    Ok(())
}

fn embed(embed: &Value, message: &Message) -> Verdict<usize> {
    let mut total = length(embed, "title", 0..=256)?
        + length(embed, "description", 0..=4096)?
        + length(&embed["footer"], "text", 0..=2048)?
        + length(&embed["author"], "name", 0..=256)?;
    within("fields", items(&embed["fields"]).len(), 0..=25)?;
    for field in items(&embed["fields"]) {
        total += length(field, "name", 0..=256)? + length(field, "value", 0..=1024)?;
    }
    let picture = text(&embed["image"]["url"]).strip_prefix("attachment://");
    require(total > 0 || picture.is_some(), || "an empty embed".into())?;
    if let Some(name) = picture {
        let plain = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
        let attached = message.files.iter().any(|file| file.name == name);
        require(attached && name.chars().all(plain), || {
            format!("an embed cannot show {name:?}")
        })?;
    }
    Ok(total)
}

pub fn form(form: &Value) -> Verdict {
    length(form, "custom_id", 1..=100)?;
    length(form, "title", 1..=45)?;
    within("inputs", rows(form, &[INPUT])?, 1..=5).map(drop)
}

/// Checks the rows of a message or a form, and counts them.
fn rows(body: &Value, kinds: &[u64]) -> Verdict<usize> {
    for row in items(&body["components"]) {
        let row = items(&row["components"]);
        let buttons = row.iter().all(|control| control["type"] == BUTTON);
        within("a row", row.len(), 1..=if buttons { 5 } else { 1 })?;
    }
    distinct(controls(body), "custom_id")?;
    for control in controls(body) {
        length(control, "custom_id", 1..=100)?;
        match control["type"].as_u64().filter(|kind| kinds.contains(kind)) {
            Some(BUTTON) => _ = length(control, "label", 1..=80)?,
            Some(MENU) => menu(control)?,
            Some(INPUT) => input(control)?,
            _ => return Err(format!("out of place: {control}")),
        }
    }
    within("rows", items(&body["components"]).len(), 0..=5)
}

fn menu(menu: &Value) -> Verdict {
    let options = items(&menu["options"]);
    length(menu, "placeholder", 0..=150)?;
    within("a menu's options", options.len(), 1..=25)?;
    let picks = menu["max_values"].as_u64().unwrap_or(1);
    within("max_values", picks as usize, 1..=options.len())?;
    let chosen = options.iter().filter(|option| option["default"] == true);
    within("default options", chosen.count(), 0..=picks as usize)?;
    for option in options {
        length(option, "label", 1..=100)?;
        length(option, "value", 1..=100)?;
        length(option, "description", 0..=100)?;
    }
    distinct(options, "value")
}

fn input(input: &Value) -> Verdict {
    let most = input["max_length"].as_u64().unwrap_or(4000) as usize;
    within("max_length", most, 1..=4000)?;
    length(input, "label", 1..=45)?;
    length(input, "placeholder", 0..=100)?;
    length(input, "value", 0..=most).map(drop)
}
