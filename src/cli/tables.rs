//! A host's own tables: a folder whose files replace the built-in ones of the same names.

use super::text_file::read_text;
use crate::rules::Tables;
use anyhow::{Context, bail};
use itertools::Itertools;
use std::{
    cell::RefCell,
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

pub fn load(folder: Option<&Path>) -> anyhow::Result<Tables> {
    let Some(folder) = folder else {
        return Ok(Tables::load(&|_, built_in| built_in.to_owned())?);
    };
    let tables = replacements(folder).and_then(|own| {
        let pick = |name: &str, built_in| own.get(name).map_or(built_in, String::as_str).to_owned();
        Ok(Tables::load(&pick)?)
    });
    tables.with_context(|| format!("cannot use the tables in {}", folder.display()))
}

/// Writes each built-in table that `folder` lacks, and counts them.
pub fn write_out(folder: &Path) -> anyhow::Result<usize> {
    let mut missing = built_in()?;
    missing.retain(|name, _| !folder.join(name).exists());
    for (name, text) in &missing {
        let path = folder.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(folder));
        let written = written.and_then(|()| fs::write(&path, text));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(missing.len())
}

fn built_in() -> anyhow::Result<BTreeMap<String, &'static str>> {
    let files = RefCell::new(BTreeMap::new());
    Tables::load(&|name, text| {
        files.borrow_mut().insert(name.to_owned(), text);
        text.to_owned()
    })?;
    Ok(files.into_inner())
}

fn replacements(folder: &Path) -> anyhow::Result<BTreeMap<String, String>> {
    let known = built_in()?;
    let mut files = toml_files(folder, "")?;
    let subfolders = known
        .keys()
        .filter_map(|name| Some(name.split_once('/')?.0));
    for subfolder in subfolders
        .unique()
        .filter(|name| folder.join(name).is_dir())
    {
        files.extend(toml_files(
            &folder.join(subfolder),
            &format!("{subfolder}/"),
        )?);
    }
    let mut own = BTreeMap::new();
    for (name, path) in files {
        if !known.contains_key(&name) {
            bail!(
                "there is no table {name}. The tables are {}",
                known.keys().join(", ")
            );
        }
        let text = read_text(&path).with_context(|| name.clone())?;
        own.insert(name, text);
    }
    Ok(own)
}

/// The files in one folder that claim to be tables, each with its name after `prefix`.
fn toml_files(folder: &Path, prefix: &str) -> io::Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        // The config file and an editor's hidden files may lie among the tables.
        if name.ends_with(".toml") && !name.starts_with("firefight") && !name.starts_with('.') {
            files.push((format!("{prefix}{name}"), entry.path()));
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edited_table_replaces_the_built_in_one_and_is_never_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(write_out(folder.path()).unwrap(), built_in().unwrap().len());
        let armor = folder.path().join("armor.toml");
        let edited = fs::read_to_string(&armor)
            .unwrap()
            .replace("Flak Vest", "Lucky Vest");
        fs::write(&armor, edited).unwrap();
        fs::remove_file(folder.path().join("weapons.toml")).unwrap();

        let has_lucky_vest = |tables: Tables| tables.armor.iter().any(|a| a.name == "Lucky Vest");
        assert!(!has_lucky_vest(load(None).unwrap()));
        assert!(has_lucky_vest(load(Some(folder.path())).unwrap()));
        assert_eq!(write_out(folder.path()).unwrap(), 1);
        assert!(has_lucky_vest(load(Some(folder.path())).unwrap()));
    }

    #[test]
    fn every_table_that_is_written_out_is_read_back() {
        let folder = tempfile::tempdir().unwrap();
        write_out(folder.path()).unwrap();
        let read = replacements(folder.path()).unwrap();
        assert!(read.keys().eq(built_in().unwrap().keys()));
    }

    #[test]
    fn a_misnamed_or_broken_table_is_refused_by_name() {
        let cases = [
            ("weapon.toml", "weapons.toml"),
            ("Armor.toml", "armor.toml: "),
        ];
        for (file, expected) in cases {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join(file), "sp = [").unwrap();
            let refusal = format!("{:#}", load(Some(folder.path())).unwrap_err());
            assert!(refusal.contains(expected), "{refusal}");
        }
    }
}
