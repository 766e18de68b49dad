//! Writes `docs/commands.md` from the same declarations and words as `/help`.

use super::{MANUAL, manual::examples};
use crate::{
    commands::{Kind, OptionSpec, Spec, describe},
    view::{Language, Text, help::note},
};
use itertools::Itertools;
use std::{env, fs};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md");
const REWRITE: &str = "UPDATE_DOCS";

fn english(text: impl Into<Text>) -> String {
    text.into().plain(Language::En)
}

/// A note's lines as Markdown, where a bullet would not start a line of its own.
fn paragraphs(name: &str) -> Option<String> {
    let text = english(note(name)?);
    let blocks = text.lines().chunk_by(|line| line.starts_with('•'));
    Some(
        blocks
            .into_iter()
            .map(|(_, mut lines)| lines.join("\n").replace('•', "-"))
            .join("\n\n"),
    )
}

fn takes(option: &OptionSpec) -> String {
    match &option.kind {
        Kind::Text => "text".into(),
        Kind::Choice(choices) => choices
            .iter()
            .map(|(code, _)| format!("`{code}`"))
            .join(", "),
        Kind::Integer(range) if *range.end() >= 1_000_000_000 => "a whole number".into(),
        Kind::Integer(range) => format!("{} to {}", range.start(), range.end()),
        Kind::Boolean => "`true`, `false`".into(),
        Kind::User => "a user".into(),
        Kind::Channel => "a channel".into(),
        Kind::File => "a file".into(),
    }
}

fn command(spec: &Spec) -> Vec<String> {
    let row = |option: &OptionSpec| {
        let required = if option.required { " (required)" } else { "" };
        format!(
            "| `{}`{required} | {} | {} |",
            option.name,
            takes(option),
            english(spec.describe_option(option))
        )
    };
    let rows = spec.options.iter().map(row).join("\n");
    let level = if spec.name.contains(' ') { "###" } else { "##" };
    let blocks = [
        Some(format!("{level} /{}", spec.name)),
        Some(format!(
            "{}. For {}.",
            english(describe(spec.name)),
            english(spec.who)
        )),
        paragraphs(spec.name),
        Some(format!("```\n{}\n```", examples(spec).join("\n"))),
        (!rows.is_empty()).then(|| format!("| Option | Takes | Meaning |\n|---|---|---|\n{rows}")),
    ];
    blocks.into_iter().flatten().collect()
}

fn page() -> String {
    let contents = MANUAL
        .groups()
        .map(|name| format!("| [/{name}](#{name}) | {} |", english(describe(name))))
        .join("\n");
    let mut blocks = vec![
        format!("<!-- Generated. To rewrite it: {REWRITE}=1 cargo test --lib reference -->"),
        include_str!("preface.md").trim().to_owned(),
        format!("| Command | Does |\n|---|---|\n{contents}"),
    ];
    for group in MANUAL.groups() {
        if MANUAL.members(group).all(|spec| spec.name != group) {
            blocks.extend([
                format!("## /{group}"),
                format!("{}.", english(describe(group))),
            ]);
            blocks.extend(paragraphs(group));
        }
        blocks.extend(MANUAL.members(group).flat_map(command));
    }
    blocks.join("\n\n") + "\n"
}

#[test]
fn the_command_reference_is_up_to_date() {
    if env::var_os(REWRITE).is_some() {
        fs::write(PAGE, page()).unwrap();
    }
    let saved = fs::read_to_string(PAGE).unwrap();
    assert!(
        saved.lines().eq(page().lines()),
        "docs/commands.md is stale: run `{REWRITE}=1 cargo test --lib reference`"
    );
}
