//! Splits `item:Light Armor Jacket character:Nelly` into names and values.

use itertools::Itertools;

/// Options that take free text, in which a word before a colon is no attempt at an option.
const PROSE: [&str; 6] = ["dice", "label", "skills", "stake", "stats", "text"];

const QUOTES: [(char, &[char]); 4] = [
    ('"', &['"']),
    ('\'', &['\'']),
    ('“', &['”']),
    ('„', &['“', '”']),
];

pub type Values<'n> = Vec<(&'n str, String)>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mistake {
    /// Text after a command that has no options.
    Surplus(String),
    Unknown {
        typed: String,
        known: Vec<String>,
    },
    Twice(String),
    OpenQuote(String),
}

/// A value runs to the next of `names`, or is quoted. The first name may be left out.
pub fn split<'n>(text: &str, names: &[&'n str]) -> Result<Values<'n>, Mistake> {
    let mut values = Values::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let (name, after) = match (option_at(rest, names), names.first()) {
            (Some(found), _) => found,
            (None, Some(&first)) => (first, rest),
            (None, None) => return Err(Mistake::Surplus(rest.to_owned())),
        };
        if values.iter().any(|&(given, _)| given == name) {
            return Err(Mistake::Twice(name.to_owned()));
        }
        let after = after.trim_start();
        let (value, next) = match quoted(after, name, names)? {
            Some(parts) => parts,
            None => bare(after, name, names)?,
        };
        values.push((name, value.trim().to_owned()));
        rest = next.trim_start();
    }
    Ok(values)
}

/// The last option named in an unfinished line, and where its value starts.
pub fn last_option<'n>(text: &str, names: &[&'n str]) -> Option<(&'n str, usize)> {
    let (name, value) = word_starts(text)
        .filter_map(|at| option_at(&text[at..], names))
        .last()?;
    Some((name, text.len() - value.trim_start().len()))
}

/// Splits `name:` off the start of the text.
fn tag_at(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?;
    Some((&text[..end], text[end..].strip_prefix(':')?))
}

fn option_at<'n, 't>(text: &'t str, names: &[&'n str]) -> Option<(&'n str, &'t str)> {
    let (tag, value) = tag_at(text)?;
    Some((
        names.iter().find(|name| name.eq_ignore_ascii_case(tag))?,
        value,
    ))
}

pub fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    let spaces = text.char_indices().filter(|(_, c)| c.is_whitespace());
    std::iter::once(0).chain(spaces.map(|(at, c)| at + c.len_utf8()))
}

/// Quotes count only around a whole value, so `"Lucky" Jack` keeps its own.
fn quoted<'t>(
    text: &'t str,
    name: &str,
    names: &[&str],
) -> Result<Option<(&'t str, &'t str)>, Mistake> {
    let opened = QUOTES
        .iter()
        .find_map(|&(open, close)| Some((text.strip_prefix(open)?, close)));
    let Some((inside, close)) = opened else {
        return Ok(None);
    };
    if !inside.contains(close) && !text.starts_with('\'') {
        return Err(Mistake::OpenQuote(name.to_owned()));
    }
    let ends = inside.match_indices(close);
    let mut parts =
        ends.map(|(at, quote)| (&inside[..at], inside[at + quote.len()..].trim_start()));
    Ok(parts.find(|(_, next)| next.is_empty() || option_at(next, names).is_some()))
}

fn bare<'t>(text: &'t str, name: &str, names: &[&str]) -> Result<(&'t str, &'t str), Mistake> {
    for at in word_starts(text) {
        let word = &text[at..];
        if option_at(word, names).is_some() {
            return Ok((&text[..at], word));
        }
        if let Some((tag, _)) = tag_at(word)
            && meant_as_option(tag, name, names)
        {
            let known = names.iter().map(ToString::to_string).collect_vec();
            return Err(Mistake::Unknown {
                typed: tag.to_owned(),
                known,
            });
        }
    }
    Ok((text, ""))
}

/// A mistyped option must not slip into the value before it: `name:Bob stat:REF 8` is no name.
fn meant_as_option(tag: &str, inside: &str, names: &[&str]) -> bool {
    let typo = |name: &&str| strsim::osa_distance(tag, name) <= 1;
    let shaped_like_one = tag.len() > 1 && tag.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    shaped_like_one && (!PROSE.contains(&inside) || names.iter().any(typo))
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 4] = ["name", "stats", "skills", "npc"];

    fn read(text: &str) -> Result<String, Mistake> {
        let values = split(text, &NAMES)?;
        Ok(values
            .iter()
            .map(|(name, value)| format!("{name}={value}"))
            .join("|"))
    }

    #[test]
    fn values_are_read_as_people_type_them() {
        let cases = [
            ("", ""),
            (
                "name:Punk Boy stats:REF 7 npc:true",
                "name=Punk Boy|stats=REF 7|npc=true",
            ),
            ("Punk Boy npc:true", "name=Punk Boy|npc=true"),
            (
                "name: Punk Boy \t Stats: REF 7 ",
                "name=Punk Boy|stats=REF 7",
            ),
            ("npc:true\u{a0}name:Jörg", "npc=true|name=Jörg"),
            ("stats:ref:8 BODY: 9", "stats=ref:8 BODY: 9"),
            ("name:Unit B:7", "name=Unit B:7"),
            ("name: npc:true", "name=|npc=true"),
            (
                r#"name:"Mr npc:true" stats:REF 7"#,
                "name=Mr npc:true|stats=REF 7",
            ),
            ("„Der Hund“ npc:true", "name=Der Hund|npc=true"),
            (r#"name:"Lucky" Jack"#, r#"name="Lucky" Jack"#),
            (r#"name:"Jack "Lucky" Doe""#, r#"name=Jack "Lucky" Doe"#),
            ("name:'Lil Joe", "name='Lil Joe"),
        ];
        for (text, values) in cases {
            assert_eq!(read(text).as_deref(), Ok(values), "{text}");
        }
    }

    #[test]
    fn a_slip_is_refused_and_never_becomes_part_of_a_value() {
        for (text, tag) in [
            ("name:Bob stat:REF 8", "stat"),
            ("who:Bob", "who"),
            ("stats:REF 8 skill:Rifle 2", "skill"),
        ] {
            assert!(
                matches!(read(text), Err(Mistake::Unknown { typed, .. }) if typed == tag),
                "{text}"
            );
        }
        assert_eq!(read("Bob name:Rob"), Err(Mistake::Twice("name".into())));
        assert_eq!(
            read(r#"name:"Bob npc:true"#),
            Err(Mistake::OpenQuote("name".into()))
        );
        assert_eq!(split("now", &[]), Err(Mistake::Surplus("now".into())));
    }
}
