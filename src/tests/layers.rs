//! Imports point one way.

mod source;

use itertools::Itertools;
use source::{Imports, Source};
use std::{collections::BTreeSet, fs, path::Path};

/// Each layer with the layers that it may import, and the crates that are its alone.
const LAYERS: &[(&str, &[&str], &[&str])] = &[
    ("dice", &[], &[]),
    ("rules", &["dice"], &[]),
    ("campaign", &["rules", "dice"], &[]),
    ("odds", &["campaign", "rules", "dice"], &[]),
    (
        "view",
        &["import", "odds", "campaign", "rules", "dice"],
        &["fluent_bundle", "resvg"],
    ),
    ("store", &["campaign", "rules"], &["sqlx"]),
    (
        "import",
        &["campaign", "rules", "dice"],
        &["calamine", "csv"],
    ),
    (
        "commands",
        &["view", "import", "odds", "campaign", "rules", "dice"],
        &[],
    ),
    (
        "app",
        &["commands", "store", "view", "campaign", "rules", "dice"],
        &[],
    ),
    (
        "console",
        &[
            "app", "commands", "view", "import", "campaign", "rules", "dice",
        ],
        &["rustyline"],
    ),
    (
        "discord",
        &["app", "commands", "view", "campaign", "rules", "dice"],
        &["poise", "serenity"],
    ),
    (
        "cli",
        &["discord", "console", "app", "store", "rules", "dice"],
        &[],
    ),
];

/// Below `app`, only the store waits for anything. `clippy.toml` bars the rest of the outside world.
const ASYNC: [&str; 5] = ["cli", "discord", "console", "app", "store"];

fn source() -> Source {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    Source::read(&|file| fs::read_to_string(root.join(file)).ok())
}

fn reachable<'a>(imports: &'a Imports, from: &'a str) -> BTreeSet<&'a str> {
    let (mut reached, mut next) = (BTreeSet::new(), vec![from]);
    while let Some(file) = next.pop() {
        let imported = imports[file].keys().map(String::as_str);
        next.extend(imported.filter(|&other| reached.insert(other)));
    }
    reached
}

/// Each import that is part of a circle.
fn circular(imports: &Imports) -> Vec<String> {
    let all = imports
        .iter()
        .flat_map(|(file, others)| others.iter().map(move |other| (file, other)));
    all.filter(|(file, (other, _))| reachable(imports, other).contains(file.as_str()))
        .map(|(file, (other, name))| format!("{file} uses {name} of {other}"))
        .collect()
}

#[test]
fn no_file_imports_another_in_a_circle() {
    let circular = circular(&source().imports());
    assert!(circular.is_empty(), "{}", circular.join("\n"));
}

#[test]
fn a_circle_is_seen_through_re_exports_globs_and_macros() {
    let circles = |c: &'static str| {
        let files = [
            ("lib.rs", "mod a; mod b; pub use b::c::Deep as Renamed;"),
            ("a.rs", "use crate::{Renamed}; made! { pub struct Made; }"),
            ("b/mod.rs", "pub mod c; pub use crate::a::*;"),
            ("b/c.rs", c),
        ];
        let find = |name: &str| files.iter().find(|(file, _)| *file == name);
        circular(&Source::read(&|name| Some(find(name)?.1.to_owned())).imports())
    };
    for closing in [
        "pub struct Deep(crate::a::Made);",
        "use super::Made; pub struct Deep;",
        "use super::*; pub struct Deep; fn f() { vec![(Made, 1)]; }",
    ] {
        let expected = ["a.rs uses Deep of b/c.rs", "b/c.rs uses Made of a.rs"];
        assert_eq!(circles(closing), expected, "{closing}");
    }
    let open = "use super::*; pub struct Deep; #[cfg(test)] mod tests { use crate::a::Made; }";
    assert_eq!(circles(open), [""; 0]);
}

#[test]
fn imports_point_downward() {
    let (source, mut wrong) = (source(), Vec::new());
    for (file, path) in source.paths() {
        let Some((folder, _)) = file.split_once('/').filter(|(f, _)| *f != "internals") else {
            continue;
        };
        let row = LAYERS.iter().find(|(layer, ..)| *layer == folder);
        let (_, below, own) = row.unwrap_or_else(|| panic!("{folder} is no layer"));
        let is_allowed = match path.iter().map(String::as_str).collect_vec()[..] {
            ["crate", layer, ..] => layer == folder || below.contains(&layer),
            ["tokio", _, ..] => ASYNC.contains(&folder),
            [name, _, ..] => {
                own.contains(&name) || !LAYERS.iter().any(|(.., crates)| crates.contains(&name))
            }
            _ => true,
        };
        if !is_allowed {
            wrong.push(format!("{file} uses {}", path.join("::")));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
