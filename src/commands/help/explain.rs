//! `/rules explain`.

use crate::{
    commands::{Suggestion, prelude::*},
    rules::{
        Keyword, Setting,
        names::{self, Named},
    },
    view::{
        Choice, Language, Menu,
        help::{
            self,
            topics::{TOPICS, Topic},
        },
    },
};

options! {
    pub struct Explain {
        topic: Option<String> = suggest(suggest_topic),
    }
}

impl Command for Explain {
    const NAME: &'static str = "rules explain";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Some(typed) = self.topic else {
            return Ok(index().into());
        };
        Ok(help::explanation(find(&typed, cx.language())?, &cx.campaign.settings).into())
    }
}

/// A topic under its title, and under every other name that it goes by.
struct Entry {
    topic: &'static Topic,
    title: String,
    aliases: Vec<String>,
}

impl Named for Entry {
    fn name(&self) -> &str {
        &self.title
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }
}

fn entries(language: Language) -> impl Iterator<Item = Entry> {
    TOPICS.iter().map(move |topic| {
        let titles = Language::ALL
            .iter()
            .map(|&language| topic.title().plain(language));
        let words = topic
            .words
            .split(", ")
            .chain([topic.code])
            .map(String::from);
        Entry {
            topic,
            title: topic.title().plain(language),
            aliases: titles.chain(words).collect(),
        }
    })
}

/// A setting's name leads to the first topic that it bears on.
fn find(typed: &str, language: Language) -> Result<&'static Topic, Refusal> {
    let is_typed = |setting: &Setting| names::same(setting.code(), typed);
    let by_setting = || {
        TOPICS
            .iter()
            .find(|topic| topic.settings.iter().any(is_typed))
    };
    let named = names::exact(typed, entries(language)).map(|entry| entry.topic);
    if let Some(topic) = named.or_else(by_setting) {
        return Ok(topic);
    }
    names::find(typed, entries(language))
        .map(|entry| entry.topic)
        .map_err(|miss| {
            let (typed, near) = miss.into_guesses();
            let offer = |title: String| {
                Explain {
                    topic: Some(title.clone()),
                }
                .button(title)
            };
            let all = Explain { topic: None }.button(t!("explain-all"));
            Refusal {
                text: t!("explain-unknown", typed = typed),
                buttons: near.into_iter().map(offer).chain([all]).collect(),
            }
        })
}

fn suggest_topic(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::named(typed, entries(cx.language()))
}

fn index() -> Message {
    let menu = |topics: &[Topic]| {
        let choices = topics.iter().map(|it| Choice::new(it.title(), it.code));
        let from = t!(
            "explain-pick-from",
            first = topics.first().map(Topic::title)
        );
        Menu::new(from, Explain { topic: None }.call(), "topic", choices)
    };
    let menus = TOPICS.len().div_ceil(suggest::MOST);
    Message {
        menus: TOPICS
            .chunks(TOPICS.len().div_ceil(menus))
            .map(menu)
            .collect(),
        ..help::topics_index()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_topic_has_all_its_parts_in_each_language_and_the_menus_hold_them() {
        assert!(index().menus.len() <= 4);
        for topic in TOPICS {
            for (author, language) in itertools::iproduct!(topic.authors, Language::ALL) {
                let key = format!("explain-{}-{}", topic.code, author.code());
                assert!(language.has(&key), "{language:?} lacks {key}");
            }
        }
    }

    #[test]
    fn every_name_leads_to_its_own_topic() {
        for entry in entries(Language::En) {
            for name in &entry.aliases {
                assert_eq!(
                    find(name, Language::En).unwrap().code,
                    entry.topic.code,
                    "{name}"
                );
            }
        }
    }
}
