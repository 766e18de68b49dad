//! Installs and runs the libraries that we compare ourselves with. They are kept under `target`.

use anyhow::{Context, Result, ensure};
use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers");
const INSTALLED: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/peers");

/// Figures by name.
pub struct Peers(HashMap<String, f64>);

impl Peers {
    /// The seconds that each dice library takes for `text`.
    pub fn rolling(text: &str) -> Result<Self> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([
            "run",
            "--quiet",
            "--release",
            "--locked",
            "--target-dir",
            INSTALLED,
            "--",
            text,
        ]);
        let mut figures = Self::python(&["roll", text])?;
        figures.0.extend(Self::read(&mut cargo)?.0);
        Ok(figures)
    }

    pub fn python(arguments: &[&str]) -> Result<Self> {
        Self::read(Command::new(python()?).arg("peers.py").args(arguments))
    }

    pub fn get(&self, name: &str) -> Result<f64> {
        self.0
            .get(name)
            .copied()
            .with_context(|| format!("the peers gave no figure for {name}"))
    }

    fn read(command: &mut Command) -> Result<Self> {
        let output = run(command)?;
        let lines = output.lines().filter_map(|line| line.split_once(' '));
        let figures = lines.map(|(name, figure)| Ok((name.to_owned(), figure.parse()?)));
        figures.collect::<Result<_>>().map(Self)
    }
}

/// An interpreter that has the pinned packages.
fn python() -> Result<PathBuf> {
    let venv = Path::new(INSTALLED).join("venv");
    let (python, stamp) = (venv.join("bin/python"), venv.join("requirements.txt"));
    let wanted = std::fs::read(Path::new(SOURCES).join("requirements.txt"))?;
    if std::fs::read(&stamp).ok().as_ref() != Some(&wanted) {
        run(Command::new("python3").args(["-m", "venv"]).arg(&venv))?;
        run(Command::new(&python).args([
            "-m",
            "pip",
            "install",
            "--quiet",
            "-r",
            "requirements.txt",
        ]))?;
        std::fs::write(stamp, wanted)?;
    }
    Ok(python)
}

fn run(command: &mut Command) -> Result<String> {
    let output = command
        .current_dir(SOURCES)
        .stderr(Stdio::inherit())
        .output();
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}
