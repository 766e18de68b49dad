//! Gathers each language's Fluent files into one, and makes Cargo notice new migrations.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=src/view/locales");
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    for language in fs::read_dir("src/view/locales")? {
        let language = language?;
        let files = fs::read_dir(language.path())?.map(|file| Ok(file?.path()));
        let mut files = files.collect::<io::Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
        files.sort();
        let texts = files
            .iter()
            .map(fs::read_to_string)
            .collect::<io::Result<Vec<_>>>()?;
        let gathered = Path::new(&out)
            .join(language.file_name())
            .with_extension("ftl");
        fs::write(gathered, texts.join("\n"))?;
    }
    Ok(())
}
