//! Imports point one way.

use std::{fs, path::Path};

/// Each layer with the layers that it may import, and the crates that are its alone.
const LAYERS: &[(&str, &[&str], &[&str])] = &[
    ("dice", &[], &[]),
    ("rules", &["dice"], &[]),
    ("campaign", &["rules", "dice"], &[]),
    ("odds", &["campaign", "rules", "dice"], &[]),
    (
        "view",
        &["odds", "campaign", "rules", "dice"],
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
        &["app", "commands", "view", "campaign", "rules", "dice"],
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

/// Below `app`, only the store touches the outside world.
const PURE: [&str; 7] = [
    "dice", "rules", "campaign", "odds", "view", "import", "commands",
];
const IMPURE: [&str; 5] = ["std::fs", "std::net", "std::env", "SystemTime", "tokio::"];

/// The code of every file in a folder, without comments and tests.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.extension() {
        None => sources(&path),
        Some(extension) if extension == "rs" && !path.ends_with("tests.rs") => {
            let text = fs::read_to_string(&path).unwrap();
            let code = text
                .split("#[cfg(test)]\nmod tests {")
                .next()
                .unwrap()
                .lines();
            vec![(
                path.display().to_string(),
                code.filter(|line| !line.trim_start().starts_with("//"))
                    .collect(),
            )]
        }
        Some(_) => Vec::new(),
    };
    entries
        .filter(|path| !path.ends_with("tests"))
        .flat_map(read)
        .collect()
}

/// The first segment of each path from the crate's root, as in `crate::a::b` or `crate::{a, b::c}`.
fn imports(code: &str) -> Vec<String> {
    let word = |text: &str| {
        text.trim_start()
            .chars()
            .take_while(|c| c.is_alphanumeric() || *c == '_')
            .collect()
    };
    let mut found = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let mut depth = 0;
        found.push(word(rest));
        for (at, c) in rest.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match c {
                _ if depth == 0 => break,
                '{' | ',' if depth == 1 => found.push(word(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    found.retain(|name: &String| !name.is_empty());
    found
}

#[test]
fn grouped_imports_are_seen() {
    assert_eq!(
        imports("use crate::{a::{b, c}, d}; crate::e::f();"),
        ["a", "d", "e"]
    );
}

#[test]
fn imports_point_downward() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut wrong = Vec::new();
    for &(layer, allowed, _) in LAYERS {
        let foreign = LAYERS
            .iter()
            .filter(|(other, ..)| *other != layer)
            .flat_map(|(_, _, crates)| crates.iter());
        let impure = IMPURE.iter().filter(|_| PURE.contains(&layer));
        let forbidden: Vec<_> = foreign
            .map(|name| format!("{name}::"))
            .chain(impure.map(ToString::to_string))
            .collect();
        for (file, code) in sources(&root.join(layer)) {
            let upward = imports(&code)
                .into_iter()
                .filter(|name| name != layer && !allowed.contains(&name.as_str()));
            let outside = forbidden.iter().filter(|path| {
                code.contains(&format!(" {path}")) || code.contains(&format!("({path}"))
            });
            wrong.extend(
                upward
                    .chain(outside.cloned())
                    .map(|name| format!("{file} uses {name}")),
            );
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_folder_is_a_layer() {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
        .unwrap()
        .map(Result::unwrap);
    for folder in folders
        .filter(|entry| entry.path().is_dir())
        .map(|entry| entry.file_name())
    {
        let known = LAYERS
            .iter()
            .map(|(layer, ..)| *layer)
            .chain(["internals", "tests"])
            .any(|name| folder == name);
        assert!(known, "{folder:?}");
    }
}
