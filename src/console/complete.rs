//! What could come next on a half-typed line.

use super::{
    board::Board,
    line::{self, Directive},
    values,
};
use crate::{
    app::App,
    commands::{self, Caller, Kind, OptionSpec, Spec, Suggestion},
    rules::Keyword,
    view::{Call, Form},
};
use rustyline::completion::FilenameCompleter;

/// What suggestions depend on.
pub struct Sources<'a> {
    pub app: &'a App,
    pub caller: Caller,
    pub board: &'a Board,
    pub form: Option<&'a Form<String>>,
}

pub async fn complete(sources: &Sources<'_>, line: &str) -> (usize, Vec<Suggestion>) {
    let last_word = values::word_starts(line).last().unwrap_or(0);
    if let Some(label) = line.strip_prefix(":press ") {
        return (
            line.len() - label.len(),
            starting_with(label, sources.board.labels(&sources.caller)),
        );
    }
    if line.starts_with(":submit ") {
        let fields = sources.form.iter().flat_map(|form| &form.fields);
        return (
            last_word,
            starting_with(
                &line[last_word..],
                fields.map(|field| format!("{}:", field.option)),
            ),
        );
    }
    if line.starts_with(':') {
        return (
            0,
            starting_with(
                line,
                Directive::ALL
                    .iter()
                    .map(|directive| format!(":{} ", directive.code())),
            ),
        );
    }
    match line::command(line) {
        Some((spec, rest)) if !rest.is_empty() => {
            let (start, found) = options(sources, spec, rest).await;
            (line.len() - rest.len() + start, found)
        }
        _ => {
            let typed = format!("/{}", line.trim_start().trim_start_matches('/'));
            (
                0,
                starting_with(
                    &typed,
                    commands::slash_commands().map(|spec| format!("/{} ", spec.name)),
                ),
            )
        }
    }
}

/// An option's name if the last word begins one, or else the value that is being typed.
async fn options(sources: &Sources<'_>, spec: &Spec, text: &str) -> (usize, Vec<Suggestion>) {
    let names = line::option_names(spec);
    let last_word = values::word_starts(text).last().unwrap_or(0);
    let unnamed = names
        .first()
        .map(|&first| (first, text.len() - text.trim_start().len()));
    let named = values::last_option(text, &names);
    let Some((name, start)) = named.or(unnamed) else {
        return (0, Vec::new());
    };
    let given = values::split(&text[..start], &names).unwrap_or_default();
    let others = given.iter().filter(|(option, _)| *option != name);
    let call = others.fold(Call::new(spec.name), |call, (option, value)| {
        call.with(option, value)
    });

    let typed = &text[start..];
    let values = match spec.option(name) {
        Some(option) => values_of(sources, option, call.clone(), typed).await,
        None => Vec::new(),
    };
    let in_value = last_word <= start;
    let unused = names
        .iter()
        .filter(|&&option| call.get(option).is_none() && (option != name || in_value));
    let options = starting_with(
        &text[last_word..],
        unused.map(|option| format!("{option}:")),
    );
    // `item:Light Ar` goes on to `Light Armor Jacket`, and not to an option that begins with `ar`.
    let goes_on = values.iter().any(|found| begins(&found.value, typed));
    match named {
        None if in_value && goes_on => (start, [values, options].concat()),
        Some(_) if in_value => (start, values),
        _ if goes_on || options.is_empty() => (start, values),
        _ => (last_word, options),
    }
}

pub fn begins(word: &str, typed: &str) -> bool {
    word.to_lowercase().starts_with(&typed.to_lowercase())
}

async fn values_of(
    sources: &Sources<'_>,
    option: &OptionSpec,
    call: Call,
    typed: &str,
) -> Vec<Suggestion> {
    match &option.kind {
        Kind::Choice(choices) => starting_with(typed, choices.iter().map(|&(code, _)| code)),
        Kind::Boolean => starting_with(typed, ["true", "false"]),
        Kind::File => {
            // An opening quote keeps the completer from splitting the path at spaces.
            let quoted = format!("\"{typed}");
            let (_, paths) = FilenameCompleter::new()
                .complete_path(&quoted, quoted.len())
                .unwrap_or_default();
            paths
                .into_iter()
                .map(|path| Suggestion {
                    label: path.display,
                    value: path.replacement,
                })
                .collect()
        }
        _ => {
            sources
                .app
                .suggest(
                    sources.caller.clone(),
                    call.with(option.name, typed),
                    option.name,
                )
                .await
        }
    }
}

fn starting_with<T: ToString>(typed: &str, words: impl IntoIterator<Item = T>) -> Vec<Suggestion> {
    let words = words.into_iter().map(|word| word.to_string());
    let fitting = words.filter(|word| begins(word, typed));
    fitting
        .map(|value| Suggestion {
            label: value.trim().to_owned(),
            value,
        })
        .collect()
}
