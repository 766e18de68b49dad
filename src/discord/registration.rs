//! The commands' declarations in the shape that Discord registers.
//!
//! These are our own types because serenity's builders cannot say a negative integer bound, and
//! poise turns every choice into an index, which a later version could not reorder.

use super::{
    apps::{self, Entry},
    retry::{Failure, persist},
};
use crate::{
    commands::{self, DETAILS, Kind, OptionSpec, Spec},
    rules::{Keyword, names},
    view::{Language, Text},
};
use serde::{Deserialize, Serialize};
use serenity::{
    all::{
        ApplicationId, ChannelType, CommandId, CommandOptionType, CommandType, Http,
        InstallationContext, InteractionContext,
    },
    http::{LightMethod, Request, Route},
};
use std::collections::BTreeMap;

/// Discord's limit on an option's choices.
const CHOICES: usize = 25;

/// The channels that can have a campaign. A thread shares its parent's.
const HOMES: &[ChannelType] = &[
    ChannelType::Text,
    ChannelType::News,
    ChannelType::Forum,
    ChannelType::Voice,
    ChannelType::Stage,
    MEDIA,
];
/// serenity has no name for it.
const MEDIA: ChannelType = ChannelType::Unknown(16);

/// The commands that are of use without a campaign, which a user's own install takes anywhere.
const FOR_GUESTS: &[&str] = &[
    "again", "catalog", "damage", "help", "layer", "license", "me", "odds", "recoil", "roll",
    "rules", "shield", "shoot", "tailor", DETAILS,
];

/// Where a command is offered. Left out, Discord would take it from the portal for all alike.
#[derive(Serialize)]
struct Reach {
    integration_types: &'static [InstallationContext],
    contexts: &'static [InteractionContext],
}

impl Reach {
    /// Discord refuses a command for user installs while the portal has those off.
    fn of(command: &str, user_installs: bool) -> Self {
        use InteractionContext::{BotDm, Guild, PrivateChannel};
        if user_installs && FOR_GUESTS.contains(&command) {
            Self {
                integration_types: &[InstallationContext::Guild, InstallationContext::User],
                contexts: &[Guild, BotDm, PrivateChannel],
            }
        } else {
            Self {
                integration_types: &[InstallationContext::Guild],
                contexts: &[Guild, BotDm],
            }
        }
    }
}

/// A command, a subcommand or an option.
#[derive(Serialize)]
pub struct Declaration {
    pub name: &'static str,
    /// None for a command.
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    kind: Option<CommandOptionType>,
    description: String,
    description_localizations: Translations,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    required: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub autocomplete: bool,
    #[serde(flatten)]
    values: Option<Values>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<Declaration>,
}

/// What an option's value is limited to.
#[derive(Serialize)]
#[serde(untagged)]
enum Values {
    Choices {
        choices: Vec<Choice>,
    },
    Range {
        min_value: i32,
        max_value: i32,
    },
    Channels {
        channel_types: &'static [ChannelType],
    },
}

#[derive(Serialize)]
struct Choice {
    name: String,
    name_localizations: Translations,
    value: &'static str,
}

impl Choice {
    /// A client shows and searches only the label, while the manual and the errors use the code.
    fn new((code, label): &(&'static str, Text)) -> Self {
        let name = |language| match label.plain(language) {
            label if names::fold(&label).contains(&names::fold(code)) => label,
            label => format!("{label} ({code})"),
        };
        Self {
            name: name(Language::En),
            name_localizations: translations(name),
            value: code,
        }
    }
}

/// By Discord's locale.
type Translations = BTreeMap<&'static str, String>;

fn translations(render: impl Fn(Language) -> String) -> Translations {
    let others = Language::ALL
        .iter()
        .filter(|&&language| language != Language::En);
    others
        .map(|&language| (language.code(), render(language)))
        .collect()
}

impl Declaration {
    fn new(name: &'static str, kind: Option<CommandOptionType>, description: Text) -> Self {
        Self {
            name,
            kind,
            description: description.plain(Language::En),
            description_localizations: translations(|language| description.plain(language)),
            required: false,
            autocomplete: false,
            values: None,
            options: Vec::new(),
        }
    }

    fn option(spec: &Spec, option: &OptionSpec) -> Self {
        let autocomplete = option.suggest.is_some();
        let (kind, values) = match &option.kind {
            Kind::Choice(choices) if choices.len() <= CHOICES && !autocomplete => {
                let choices = choices.iter().map(Choice::new).collect();
                (CommandOptionType::String, Some(Values::Choices { choices }))
            }
            Kind::Text | Kind::Choice(_) => (CommandOptionType::String, None),
            Kind::Integer(range) => {
                let (min_value, max_value) = range.clone().into_inner();
                (
                    CommandOptionType::Integer,
                    Some(Values::Range {
                        min_value,
                        max_value,
                    }),
                )
            }
            Kind::Boolean => (CommandOptionType::Boolean, None),
            Kind::User => (CommandOptionType::User, None),
            Kind::Channel => (
                CommandOptionType::Channel,
                Some(Values::Channels {
                    channel_types: HOMES,
                }),
            ),
            Kind::File => (CommandOptionType::Attachment, None),
        };
        Self {
            required: option.required,
            autocomplete,
            values,
            ..Self::new(option.name, Some(kind), spec.describe_option(option))
        }
    }

    pub fn is_subcommand(&self) -> bool {
        self.kind == Some(CommandOptionType::SubCommand)
    }
}

/// Every command that users can type, with `armor wear` as a subcommand of `armor`.
pub fn declarations() -> Vec<Declaration> {
    let mut top = BTreeMap::new();
    for spec in commands::slash_commands() {
        let options = spec
            .options
            .iter()
            .map(|option| Declaration::option(spec, option));
        let (name, subcommand) = spec.name.split_once(' ').unwrap_or((spec.name, ""));
        let command = top
            .entry(name)
            .or_insert_with(|| Declaration::new(name, None, commands::describe(name)));
        if subcommand.is_empty() {
            command.options.extend(options);
        } else {
            let kind = Some(CommandOptionType::SubCommand);
            command.options.push(Declaration {
                options: options.collect(),
                ..Declaration::new(subcommand, kind, commands::describe(spec.name))
            });
        }
    }
    top.into_values().collect()
}

#[derive(Serialize)]
#[serde(untagged)]
enum Command {
    Slash {
        #[serde(flatten)]
        reach: Reach,
        #[serde(flatten)]
        declaration: Declaration,
    },
    Apps {
        name: String,
        name_localizations: Translations,
        #[serde(rename = "type")]
        kind: CommandType,
        #[serde(flatten)]
        reach: Reach,
    },
}

fn all_commands(user_installs: bool) -> Vec<Command> {
    let entries = apps::entries().map(|(label, entry)| Command::Apps {
        name: apps::name(&label),
        name_localizations: translations(|language| label.plain(language)),
        kind: match entry {
            Entry::Sheet => CommandType::User,
            Entry::Message(_) => CommandType::Message,
        },
        reach: Reach::of(entry.command(), user_installs),
    });
    let slash = declarations()
        .into_iter()
        .map(|declaration| Command::Slash {
            reach: Reach::of(declaration.name, user_installs),
            declaration,
        });
    slash.chain(entries).collect()
}

/// What is read of a command in Discord's answer.
#[derive(Deserialize)]
struct Registered {
    name: String,
    id: CommandId,
}

/// Replaces the application's commands, and gives their names and ids. Those that have not changed
/// cost nothing of Discord's daily allowance.
pub async fn register(
    api: &Http,
    application_id: ApplicationId,
    user_installs: bool,
) -> Result<Vec<(String, u64)>, Failure> {
    let body = serde_json::to_vec(&all_commands(user_installs)).map_err(serenity::Error::from)?;
    let request =
        Request::new(Route::Commands { application_id }, LightMethod::Put).body(Some(body));
    let registered: Vec<Registered> = persist(|| api.fire(request.clone())).await?;
    let ids = registered.into_iter().map(|it| (it.name, it.id.get()));
    Ok(ids.collect())
}
