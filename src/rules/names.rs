//! Finding a thing by what a player typed: exactly, then by a unique part, never by a guess.

use itertools::Itertools;

/// The longest name of a character, an item or a skill, in characters.
pub const MAX_LENGTH: usize = 60;
const SUGGESTIONS: usize = 5;

/// Something that players call by name.
pub trait Named {
    fn name(&self) -> &str;

    /// Translations and short forms.
    fn aliases(&self) -> &[String] {
        &[]
    }
}

impl<T: Named + ?Sized> Named for &T {
    fn name(&self) -> &str {
        (**self).name()
    }

    fn aliases(&self) -> &[String] {
        (**self).aliases()
    }
}

/// A thing together with its id or position.
impl<K, T: Named> Named for (K, T) {
    fn name(&self) -> &str {
        self.1.name()
    }

    fn aliases(&self) -> &[String] {
        self.1.aliases()
    }
}

impl Named for str {
    fn name(&self) -> &str {
        self
    }
}

impl Named for String {
    fn name(&self) -> &str {
        self
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Miss {
    Unknown { typed: String, similar: Vec<String> },
    Ambiguous { typed: String, matches: Vec<String> },
}

impl Miss {
    /// What was typed, and the names that it may have meant.
    pub fn into_guesses(self) -> (String, Vec<String>) {
        match self {
            Self::Unknown { typed, similar } => (typed, similar),
            Self::Ambiguous { typed, matches } => (typed, matches),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BadName {
    Empty,
    TooLong,
}

/// Drops case, accents, spaces and punctuation.
pub fn fold(text: &str) -> String {
    let plain = deunicode::deunicode_with_tofu_cow(text, "");
    let letters = plain.chars().filter(char::is_ascii_alphanumeric);
    letters.map(|c| c.to_ascii_lowercase()).collect()
}

pub fn same(a: &str, b: &str) -> bool {
    a == b || fold(a) == fold(b)
}

/// Puts text on one line, without control characters, marks that turn the writing direction, or
/// the zero-width spaces that come along with pasted text.
pub fn one_line(text: &str) -> String {
    let unruly = |c: char| {
        c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    let text = text.replace('\u{200b}', "");
    let words = text.split(|c: char| c.is_whitespace() || unruly(c));
    words.filter(|word| !word.is_empty()).join(" ")
}

/// Makes a new name out of typed text.
pub fn tidy(text: &str) -> Result<String, BadName> {
    let name = one_line(text);
    if name.chars().count() > MAX_LENGTH {
        Err(BadName::TooLong)
    } else if fold(&name).is_empty() {
        Err(BadName::Empty)
    } else {
        Ok(name)
    }
}

/// The name with the first number from `first` on that is not taken, within the length limit.
pub fn numbered(name: &str, first: usize, taken: impl Fn(&str) -> bool) -> String {
    let stem: String = name.chars().take(MAX_LENGTH - 5).collect();
    let mut candidates = (first..).map(|number| format!("{} {number}", stem.trim_end()));
    candidates.find(|name| !taken(name)).unwrap_or(stem)
}

/// Its name and its aliases, folded.
pub fn spellings(thing: &impl Named) -> impl Iterator<Item = String> {
    written(thing).map(fold)
}

/// A thing's name and then its aliases, as they are written.
pub fn written(thing: &impl Named) -> impl Iterator<Item = &str> {
    std::iter::once(thing.name()).chain(thing.aliases().iter().map(String::as_str))
}

pub fn exact<T: Named>(typed: &str, things: impl IntoIterator<Item = T>) -> Option<T> {
    let wanted = fold(typed);
    let mut things = things.into_iter();
    things.find(|thing| spellings(thing).any(|spelling| spelling == wanted))
}

pub fn find<T: Named>(typed: &str, things: impl IntoIterator<Item = T>) -> Result<T, Miss> {
    let wanted = fold(typed);
    let mut partial: Vec<T> = Vec::new();
    let mut others = Vec::new();
    for thing in things {
        let spellings = spellings(&thing).collect_vec();
        if spellings.contains(&wanted) {
            return Ok(thing);
        } else if wanted.is_empty() || !spellings.iter().any(|s| has_part(s, &wanted)) {
            others.push(thing);
        } else if partial.len() <= SUGGESTIONS && partial.iter().all(|p| p.name() != thing.name()) {
            partial.push(thing);
        }
    }
    let names = |things: Vec<T>| {
        let first = things.iter().take(SUGGESTIONS);
        first.map(|thing| thing.name().to_owned()).collect()
    };
    let typed = typed.chars().take(MAX_LENGTH).collect::<String>();
    match partial.len() {
        1 => Ok(partial.remove(0)),
        0 => Err(Miss::Unknown {
            similar: names(rank(&typed, others)),
            typed,
        }),
        _ => Err(Miss::Ambiguous {
            matches: names(partial),
            typed,
        }),
    }
}

/// A part may end inside a word but not inside a number: `Ganger 1` is no part of `Ganger 10`.
fn has_part(name: &str, part: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    name.match_indices(part).any(|(at, _)| {
        let cuts_front = part.starts_with(is_digit) && name[..at].ends_with(is_digit);
        let cuts_back = part.ends_with(is_digit) && name[at + part.len()..].starts_with(is_digit);
        !cuts_front && !cuts_back
    })
}

/// The things that could be meant, likeliest first: by their start, by a part, then despite a typo.
pub fn rank<T: Named>(typed: &str, things: impl IntoIterator<Item = T>) -> Vec<T> {
    let wanted = fold(typed);
    let distance = |thing: &T| {
        let whole = spellings(thing).map(|spelling| match spelling.find(&wanted) {
            Some(0) => Some(0),
            Some(_) => Some(1),
            None => typo_distance(&wanted, &spelling),
        });
        let words = thing.name().split(' ');
        let by_word = words.map(|word| typo_distance(&wanted, &fold(word)));
        whole.chain(by_word).flatten().min()
    };
    let scored = things.into_iter().filter_map(|t| Some((distance(&t)?, t)));
    let sorted = scored.sorted_by_key(|(distance, _)| *distance);
    sorted.map(|(_, thing)| thing).collect()
}

fn typo_distance(typed: &str, known: &str) -> Option<usize> {
    let allowed = typed.len().min(12) / 3;
    if typed.len().abs_diff(known.len()) > allowed {
        return None;
    }
    let edits = strsim::osa_distance(typed, known);
    (edits <= allowed).then_some(2 + edits)
}

#[cfg(test)]
mod tests {
    use super::*;

    const CAST: [&str; 4] = ["Ganger 10", "Ganger 1", "Zoë O'Neil", "Ripperjack"];

    #[test]
    fn an_exact_name_beats_a_part_of_another() {
        assert_eq!(find("ganger1", CAST), Ok("Ganger 1"));
        assert!(
            find("Ganger 1", ["Ganger 10"]).is_err(),
            "a number is matched whole"
        );
    }

    #[test]
    fn case_accents_and_punctuation_do_not_matter() {
        assert_eq!(find("ZOE oneil", CAST), Ok("Zoë O'Neil"));
        assert_eq!(find("jack", CAST), Ok("Ripperjack"));
    }

    #[test]
    fn typos_and_ambiguities_get_suggestions() {
        let Err(Miss::Unknown { similar, .. }) = find("Riperjack", CAST) else {
            panic!("a typo must not match");
        };
        assert_eq!(similar, ["Ripperjack"]);
        let Err(Miss::Ambiguous { matches, .. }) = find("gang", CAST) else {
            panic!("two names contain it");
        };
        assert_eq!(matches, ["Ganger 10", "Ganger 1"]);
        assert!(find("?!", ["Solo"]).is_err());
    }

    #[test]
    fn new_names_are_one_bounded_line() {
        assert_eq!(tidy("  Punk\n\u{202e}Boy "), Ok("Punk Boy".into()));
        assert_eq!(tidy("***"), Err(BadName::Empty));
        assert_eq!(tidy(&"x".repeat(61)), Err(BadName::TooLong));
    }
}
