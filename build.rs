//! Joins each language's Fluent files into one.

use std::{env, error::Error, fs, io, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/view/locales");
    let out = env::var_os("OUT_DIR").ok_or("no OUT_DIR")?;
    for language in fs::read_dir("src/view/locales")? {
        let language = language?;
        let joined = Path::new(&out).join(language.file_name());
        fs::write(joined.with_extension("ftl"), gather(&language.path())?)?;
    }
    Ok(())
}

fn gather(folder: &Path) -> io::Result<String> {
    let files = fs::read_dir(folder)?.map(|file| Ok(file?.path()));
    let mut files = files.collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();
    let texts = files.iter().map(fs::read_to_string);
    Ok(texts.collect::<io::Result<Vec<_>>>()?.join("\n"))
}
