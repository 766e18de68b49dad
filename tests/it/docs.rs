//! The manual's examples and links.

use crate::table::transcript;
use std::{
    fs,
    path::{Path, PathBuf},
};

/// The dice of the examples: `firefight play --db :memory: --seed 1`.
const SEED: u64 = 1;

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let read = |path: PathBuf| (path.clone(), fs::read_to_string(path).unwrap());
    pages.chain([root.join("README.md")]).map(read).collect()
}

/// Each typed line, with the lines that are shown under it.
fn exchanges<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<(&'a str, Vec<&'a str>)> {
    let mut exchanges = Vec::new();
    for line in lines.map(str::trim_end).filter(|line| !line.is_empty()) {
        match (line.strip_prefix("> "), exchanges.last_mut()) {
            (Some(typed), _) => exchanges.push((typed, Vec::new())),
            (None, Some((_, shown))) => shown.push(line),
            (None, None) => {}
        }
    }
    exchanges
}

/// The `console` blocks of a page are one session. A page may leave out lines of a reply, but
/// those that it shows must be printed in that order, and a refusal must be shown.
fn check_examples(page: &str) -> Result<usize, String> {
    let blocks = page
        .split("```console")
        .skip(1)
        .filter_map(|rest| rest.split("```").next());
    let expected = exchanges(blocks.flat_map(str::lines));
    if expected.is_empty() {
        return Ok(0);
    }
    let script: Vec<_> = expected.iter().map(|&(typed, _)| typed).collect();
    let printed = transcript(SEED, &script.join("\n"));
    let replies = exchanges(printed.lines());
    assert_eq!(replies.len(), expected.len(), "{printed}");
    for ((typed, shown), (_, reply)) in expected.iter().zip(replies) {
        let mut unread = reply.iter();
        let in_order = shown
            .iter()
            .filter(|&&line| line != "...")
            .all(|line| unread.any(|printed| printed == line));
        let refusal = reply.first().filter(|line| line.starts_with("! "));
        if !in_order || refusal.is_some_and(|refusal| !shown.contains(refusal)) {
            return Err(format!("> {typed}\nprints\n{}", reply.join("\n")));
        }
    }
    Ok(expected.len())
}

#[test]
fn the_examples_print_what_the_pages_show() {
    for (path, page) in pages() {
        let checked =
            check_examples(&page).unwrap_or_else(|error| panic!("in {}:\n{error}", path.display()));
        assert!(
            checked > 0 || !path.ends_with("README.md"),
            "the README has no example"
        );
    }
}

#[test]
fn a_wrong_or_refused_example_is_noticed() {
    assert!(check_examples("```console\n> /roll 1d1\n7\n```").is_err());
    assert!(check_examples("```console\n> /roll 1d\n```").is_err());
}

#[test]
fn links_between_pages_lead_somewhere() {
    for (path, page) in pages() {
        let targets = page
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.contains("://")) {
            assert!(
                path.with_file_name(target).exists(),
                "{} links to {target}",
                path.display()
            );
        }
    }
}
