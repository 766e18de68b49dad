//! Gathers each language's Fluent files, and makes Cargo notice new migrations.
//!
//! Parsed, a message takes ten times the room of its text. So those that always read the same,
//! which is most, are written out as a table, and only the others are left for Fluent.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource,
};
use std::{collections::BTreeMap, env, error::Error, fs, io, path::Path};

/// By key, as in `cmd-roll` and `cmd-roll.dice`.
type Patterns<'a> = BTreeMap<String, &'a Pattern<&'a str>>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=src/view/locales");
    let out = env::var_os("OUT_DIR").ok_or("no OUT_DIR")?;
    for language in fs::read_dir("src/view/locales")? {
        let language = language?;
        let source = gather(&language.path())?;
        let resource = fluent_syntax::parser::parse_runtime(source.as_str())
            .map_err(|(_, errors)| format!("{:?} does not parse: {errors:?}", language.path()))?;
        let (table, varying) = divide(&resource);
        let stem = Path::new(&out).join(language.file_name());
        fs::write(stem.with_extension("ftl"), &source)?;
        fs::write(stem.with_extension("table"), table)?;
        fs::write(stem.with_extension("varying"), varying)?;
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

/// A table of each key and its text, both ended by a NUL, and the Fluent source of the messages
/// that vary. Those have no text in the table.
fn divide(resource: &Resource<&str>) -> (String, String) {
    let messages = resource.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    });
    let all: Patterns<'_> = messages.clone().flat_map(patterns).collect();
    let row = |(key, pattern): (&String, &&Pattern<&str>)| {
        format!("{key}\0{}\0", fixed_text(pattern, &all).unwrap_or_default())
    };
    let varying = messages.filter(|message| {
        patterns(message).any(|(_, pattern)| fixed_text(pattern, &all).is_none())
    });
    let varying = Resource {
        body: varying.cloned().map(Entry::Message).collect(),
    };
    (
        all.iter().map(row).collect(),
        fluent_syntax::serializer::serialize(&varying),
    )
}

fn patterns<'a>(
    message: &'a Message<&'a str>,
) -> impl Iterator<Item = (String, &'a Pattern<&'a str>)> {
    let id = message.id.name;
    let value = message
        .value
        .iter()
        .map(move |value| (id.to_owned(), value));
    let attributes = message.attributes.iter();
    value.chain(attributes.map(move |part| (format!("{id}.{}", part.id.name), &part.value)))
}

fn fixed_text(pattern: &Pattern<&str>, all: &Patterns<'_>) -> Option<String> {
    let text = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some((*value).to_owned()),
        PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::MessageReference { id, attribute }),
        } => {
            let key: Vec<_> = [id]
                .into_iter()
                .chain(attribute)
                .map(|id| id.name)
                .collect();
            fixed_text(all.get(&key.join("."))?, all)
        }
        PatternElement::Placeable { .. } => None,
    };
    pattern.elements.iter().map(text).collect()
}
