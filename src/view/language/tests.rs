//! Holds the language files to each other, to the code that uses them and to Discord's lengths.

use super::Language;
use crate::{
    commands::{self, Kind},
    rules::{Keyword, names},
    view::Text,
};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use itertools::{Itertools, iproduct};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
    sync::LazyLock,
};

/// Discord's limits, in characters. Choices and placeholders hold as much as a description.
const DESCRIPTION: usize = 100;
const BUTTON_LABEL: usize = 80;
const FORM_LABEL: usize = 45;

/// A message or one of its attributes.
#[derive(Default)]
struct Phrase {
    /// One for each way through its selectors, with `…` for a variable.
    wordings: Vec<String>,
    variables: BTreeSet<String>,
    references: BTreeSet<String>,
}

type Patterns<'a> = BTreeMap<String, &'a Pattern<&'a str>>;

impl Phrase {
    fn pattern(&mut self, pattern: &Pattern<&str>, all: &Patterns<'_>) -> Vec<String> {
        let mut wordings = vec![String::new()];
        for element in &pattern.elements {
            let endings = match element {
                PatternElement::TextElement { value } => vec![value.to_string()],
                PatternElement::Placeable { expression } => self.expression(expression, all),
            };
            wordings = iproduct!(wordings, &endings)
                .map(|(start, end)| start + end)
                .collect();
        }
        wordings
    }

    fn expression(&mut self, expression: &Expression<&str>, all: &Patterns<'_>) -> Vec<String> {
        match expression {
            Expression::Inline(inline) => self.inline(inline, all),
            Expression::Select { selector, variants } => {
                self.inline(selector, all);
                let variants = variants.iter().map(|variant| &variant.value);
                variants.flat_map(|way| self.pattern(way, all)).collect()
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>, all: &Patterns<'_>) -> Vec<String> {
        match inline {
            InlineExpression::StringLiteral { value } => vec![value.to_string()],
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
                vec!["…".to_owned()]
            }
            InlineExpression::MessageReference { id, attribute } => {
                let key = [id]
                    .into_iter()
                    .chain(attribute)
                    .map(|id| id.name)
                    .join(".");
                let pattern = all.get(&key);
                let wordings = self.pattern(pattern.unwrap_or_else(|| panic!("no {key}")), all);
                self.references.insert(key);
                wordings
            }
            other => panic!("these tests cannot read {other:?}"),
        }
    }
}

/// By key, as in `cmd-roll` and `cmd-roll.dice`.
fn phrases(language: Language) -> BTreeMap<String, Phrase> {
    let resource = fluent_syntax::parser::parse(language.source())
        .unwrap_or_else(|(_, errors)| panic!("{language:?} does not parse: {errors:?}"));
    let mut patterns = Patterns::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        let value = message.value.iter().map(|value| (id.to_owned(), value));
        let attributes = message.attributes.iter();
        let attributes = attributes.map(|part| (format!("{id}.{}", part.id.name), &part.value));
        for (key, pattern) in value.chain(attributes) {
            let earlier = patterns.insert(key.clone(), pattern);
            assert!(earlier.is_none(), "{language:?} has {key} twice");
        }
    }
    let read = |(key, pattern): (&String, &&Pattern<&str>)| {
        let mut phrase = Phrase::default();
        phrase.wordings = phrase.pattern(pattern, &patterns);
        (key.clone(), phrase)
    };
    patterns.iter().map(read).collect()
}

/// Every wording in every language, with its key.
fn wordings() -> impl Iterator<Item = (String, String)> {
    let all = Language::ALL.iter().copied().flat_map(phrases);
    all.flat_map(|(key, phrase)| iproduct!([key], phrase.wordings))
}

/// The text of each Rust file, without its comments and tests.
static SOURCES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut sources = Vec::new();
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")];
    while let Some(path) = paths.pop() {
        if path.file_stem().is_some_and(|stem| stem == "tests") {
            continue;
        } else if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|file| file.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(path).unwrap();
            let lines = text.lines().take_while(|&line| line != "mod tests {");
            let mut code = lines.filter(|line| !line.trim_start().starts_with("//"));
            sources.push(code.join("\n"));
        }
    }
    sources
});

/// What stands in the brackets of each call of `name`, which ends with its opening bracket.
fn calls<'a>(source: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    let in_a_word = |c: char| c.is_alphanumeric() || c == '_';
    let starts = source.match_indices(name).map(|(at, _)| at);
    let starts = starts.filter(move |&at| !source[..at].ends_with(in_a_word));
    starts.filter_map(move |at| {
        let rest = &source[at + name.len()..];
        let mut depth = 1;
        let end = rest.find(|c| {
            depth += i32::from("({".contains(c)) - i32::from(")}".contains(c));
            depth == 0
        })?;
        Some(rest[..end].trim())
    })
}

/// The string that a call's arguments begin with.
fn literal(arguments: &str) -> Option<&str> {
    Some(arguments.strip_prefix('"')?.split_once('"')?.0)
}

/// The key of each `t!` and `refuse!`.
fn messages(source: &str) -> impl Iterator<Item = &str> {
    let all = calls(source, "t!(").chain(calls(source, "refuse!("));
    all.filter_map(literal)
}

/// For each `keywords!` enum, the keys of its labels.
fn keyword_sets() -> impl Iterator<Item = Vec<String>> {
    let enums = SOURCES
        .iter()
        .flat_map(|source| calls(source, "keywords! {"))
        .flat_map(|block| block.split("enum ").skip(1));
    enums.map(|declaration| {
        let quoted = declaration.split('"').skip(1).step_by(2).collect_vec();
        let (topic, codes) = quoted.split_first().unwrap();
        codes.iter().map(|code| format!("{topic}-{code}")).collect()
    })
}

/// The descriptions of commands, groups and options, and the labels of choices.
fn declared_keys() -> BTreeSet<String> {
    let mut texts = Vec::new();
    for spec in commands::slash_commands() {
        let group = spec.name.split(' ').take(1);
        texts.extend(group.chain([spec.name]).map(commands::describe));
        for option in &spec.options {
            texts.push(spec.describe_option(option));
            if let Kind::Choice(choices) = &option.kind {
                texts.extend(choices.iter().map(|(_, label)| label.clone()));
            }
        }
    }
    let key = |text| match text {
        Text::Message(key, _) => key.into_owned(),
        other => panic!("{other:?} is not from the language files"),
    };
    texts.into_iter().map(key).collect()
}

/// Whether a template such as `explain-{}-{}` gives `key` when filled with some of `words`.
fn fills(template: &str, key: &str, words: &BTreeSet<String>) -> bool {
    let Some((start, hole)) = template.split_once('{') else {
        return template == key;
    };
    let (Some(key), Some((_, rest))) = (key.strip_prefix(start), hole.split_once('}')) else {
        return false;
    };
    (1..=key.len()).any(|end| words.contains(&key[..end]) && fills(rest, &key[end..], words))
}

#[track_caller]
fn assert_none(what: &str, faults: impl IntoIterator<Item = String>) {
    let faults = faults.into_iter().unique().join("\n");
    assert!(faults.is_empty(), "{what}:\n{faults}");
}

#[track_caller]
fn assert_fit(most: usize, is_held_to_it: impl Fn(&str, &str) -> bool) {
    let held = wordings().filter(|(key, wording)| is_held_to_it(key, wording));
    let held = held.collect_vec();
    assert!(!held.is_empty(), "nothing was measured");
    let misfits = held
        .into_iter()
        .filter(|(_, wording)| !(1..=most).contains(&wording.chars().count()));
    assert_none(
        &format!("not 1 to {most} characters"),
        misfits.map(|(key, wording)| format!("{key} = {wording}")),
    );
}

#[test]
fn the_languages_have_the_same_keys_and_variables() {
    let outline = |language| -> BTreeSet<_> {
        let line = |(key, phrase): (_, Phrase)| format!("{key} {:?}", phrase.variables);
        // The tables' names are English already, so only other languages list them.
        let shared = phrases(language).into_iter();
        let shared = shared.filter(|(key, _)| !key.starts_with("term-"));
        shared.map(line).collect()
    };
    let english = outline(Language::En);
    for &language in Language::ALL {
        let other = outline(language);
        let missing = english.difference(&other).map(|line| format!("- {line}"));
        let extra = other.difference(&english).map(|line| format!("+ {line}"));
        assert_none(&format!("{language:?} differs"), missing.chain(extra));
    }
}

#[test]
fn every_message_in_the_code_exists_and_is_given_its_variables() {
    let english = phrases(Language::En);
    let additions = SOURCES.iter().flat_map(|source| calls(source, "with("));
    let additions = additions.filter_map(literal).collect_vec();
    let mut faults = Vec::new();
    // `Text::with` can add to what `t!` made, but a `refuse!` is final.
    for (maker, added_later) in [("t!(", &additions[..]), ("refuse!(", &[])] {
        for arguments in SOURCES.iter().flat_map(|source| calls(source, maker)) {
            let Some(key) = literal(arguments) else {
                continue;
            };
            let Some(phrase) = english.get(key) else {
                faults.push(format!("{key} does not exist"));
                continue;
            };
            let words = arguments.split_whitespace().tuple_windows();
            let given = words.filter_map(|(name, next)| (next == "=").then_some(name));
            let given = given.chain(added_later.iter().copied()).collect_vec();
            let variables = phrase.variables.iter();
            let lacking = variables.filter(|name| !given.contains(&name.as_str()));
            faults.extend(lacking.map(|name| format!("{key} is not given ${name}")));
        }
    }
    assert_none("broken messages", faults);
}

#[test]
fn every_message_is_used() {
    let english = phrases(Language::En);
    let written = SOURCES.iter().flat_map(|source| messages(source));
    let mut used = declared_keys();
    used.extend(written.map(str::to_owned));
    used.extend(keyword_sets().flatten());
    let retired = include_str!("../locales/en/retired.ftl").lines();
    used.extend(retired.filter_map(|line| Some(line.split_once(" =")?.0.to_owned())));
    used.extend(
        english
            .values()
            .flat_map(|phrase| phrase.references.clone()),
    );

    // Other keys are put together at run time, from a template and a word that is in the code too.
    let words = SOURCES.iter().flat_map(|source| source.split('"'));
    let groups = commands::slash_commands().filter_map(|spec| spec.name.split(' ').next());
    let words = words.chain(groups).map(|word| word.replace(' ', "-"));
    let words: BTreeSet<_> = words.collect();
    let formats = SOURCES.iter().flat_map(|source| calls(source, "format!("));
    let templates = formats
        .filter_map(literal)
        .filter(|template| template.starts_with(char::is_lowercase) && template.contains("-{"))
        .filter(|template| !["cmd-{}", "opt-{}"].contains(template))
        .collect_vec();
    let is_built = |key: &str| templates.iter().any(|form| fills(form, key, &words));
    let is_appended = |key: &str| {
        key.find('.')
            .is_some_and(|dot| is_built(&key[..dot]) && words.contains(&key[dot..]))
    };
    let unused = english
        .into_keys()
        .filter(|key| !used.contains(key) && !is_built(key) && !is_appended(key));
    assert_none("unused messages", unused);
}

/// The values of settings are only ever shown as their codes, and have none.
#[test]
fn a_set_of_keywords_has_all_its_labels_or_none() {
    let is_labelled = |key: &String| Language::En.has(key);
    let sets = keyword_sets().filter(|keys| keys.iter().any(is_labelled));
    let keys = sets.flatten().collect_vec();
    assert!(keys.iter().any(|key| key == "location-left_leg"));
    assert_none("no label", keys.into_iter().filter(|key| !is_labelled(key)));
}

#[test]
fn every_command_option_and_choice_is_described_within_discords_length() {
    let keys = declared_keys();
    let missing = iproduct!(Language::ALL, &keys).filter(|(language, key)| !language.has(key));
    assert_none(
        "not described",
        missing.map(|(language, key)| format!("{key} in {language:?}")),
    );
    assert_fit(DESCRIPTION, |key, _| keys.contains(key));
}

/// A choice can be typed as its label in any language.
#[test]
fn no_two_choices_of_an_option_share_a_name() {
    let mut shared = Vec::new();
    for option in commands::slash_commands().flat_map(|spec| &spec.options) {
        let Kind::Choice(choices) = &option.kind else {
            continue;
        };
        let spellings = choices.iter().flat_map(|(code, label)| {
            let labels = Language::ALL.iter().map(|&language| label.plain(language));
            let spellings = labels.chain([code.to_string()]);
            spellings.map(|name| names::fold(&name)).unique()
        });
        let twice = spellings.duplicates();
        shared.extend(twice.map(|name| format!("{}: {name}", option.name)));
    }
    assert_none("ambiguous choices", shared);
}

#[test]
fn button_labels_fit() {
    let makers = iproduct!(SOURCES.iter(), ["button(", "Button::new("]);
    let labels = makers
        .flat_map(|(source, maker)| calls(source, maker))
        .filter_map(|arguments| literal(arguments.strip_prefix("t!(")?))
        .collect_vec();
    // A sentence under `button-` is a refusal of a press.
    assert_fit(BUTTON_LABEL, |key, wording| {
        labels.contains(&key) || key.contains("button-") && !wording.ends_with('.')
    });
}

#[test]
fn the_titles_labels_and_hints_of_forms_fit() {
    let nth_message_of = |maker, nth| {
        let made = SOURCES.iter().flat_map(move |source| calls(source, maker));
        made.filter_map(move |arguments| messages(arguments).nth(nth))
    };
    let titles = nth_message_of("Form {", 0).filter(|key| key.ends_with("-form"));
    let labels = titles.chain(nth_message_of("Field::new(", 0)).collect_vec();
    let hints = nth_message_of("Field::new(", 1).collect_vec();
    assert_fit(FORM_LABEL, |key, _| labels.contains(&key));
    assert_fit(DESCRIPTION, |key, _| hints.contains(&key));
}

/// What is wrong with a line such as `/shoot mode:burst`.
fn fault_in(line: &str) -> Option<String> {
    let begins_with = |name: &str| format!("{line} ").starts_with(&format!("/{name} "));
    let Some(spec) = commands::slash_commands().find(|spec| begins_with(spec.name)) else {
        let is_group = |spec: &commands::Spec| spec.name.starts_with(&format!("{} ", &line[1..]));
        return (!commands::slash_commands().any(is_group)).then(|| "no such command".to_owned());
    };
    let mut given = line.split(' ').filter_map(|word| word.split_once(':'));
    given.find_map(|(name, value)| match spec.option(name).map(|o| &o.kind) {
        None => Some(format!("no option {name}")),
        Some(Kind::Choice(choices)) if value != "…" => {
            let is_a_code = choices.iter().any(|(code, _)| *code == value);
            (!is_a_code).then(|| format!("no choice {value}"))
        }
        Some(_) => None,
    })
}

#[test]
fn the_commands_that_messages_recommend_exist() {
    let mut faults = Vec::new();
    for (key, wording) in wordings() {
        let quoted = wording.split('`').skip(1).step_by(2);
        let lines = quoted.filter(|line| {
            line.strip_prefix('/')
                .is_some_and(|name| name.starts_with(char::is_alphabetic))
        });
        faults.extend(lines.filter_map(|line| Some(format!("{key}: {line}: {}", fault_in(line)?))));
    }
    assert_none("wrong advice", faults);
    assert!(fault_in("/shoot mode:Salve").is_some() && fault_in("/armor don").is_some());
}
