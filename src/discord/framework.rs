//! poise's side: routing commands, autocompletes, presses and forms to the bot.
//!
//! The commands are built at run time from their declarations and share one action. Buttons have
//! no collectors, which would die with the process: a button's id says all that it does.

use super::{
    apps::{self, Entry},
    bot::Bot,
    incoming::Incoming,
    registration, unreadable,
};
use crate::view::Text;
use futures_util::{FutureExt, future::BoxFuture};
use poise::{
    ApplicationContext, Command, CommandParameter, ContextMenuCommandAction, FrameworkContext,
    FrameworkError,
};
use serenity::all::{
    AutocompleteChoice, CreateAllowedMentions, CreateAutocompleteResponse, FullEvent, Interaction,
};
use std::{convert::Infallible, sync::Arc};

type Data = Arc<Bot>;
type Invocation<'a> = ApplicationContext<'a, Data, Infallible>;
type Trouble<'a> = FrameworkError<'a, Data, Infallible>;

pub fn build(bot: Data) -> poise::Framework<Data, Infallible> {
    let declarations = registration::declarations();
    let commands = declarations.iter().map(command);
    let options = poise::FrameworkOptions {
        commands: commands.chain(apps::entries().map(apps_entry)).collect(),
        event_handler: |framework, event| on_event(framework, event).map(Ok).boxed(),
        on_error: |error| on_error(error).boxed(),
        allowed_mentions: Some(CreateAllowedMentions::new()),
        initialize_owners: false,
        manual_cooldowns: true,
        ..Default::default()
    };
    poise::Framework::new(options, |_, _, _| async { Ok(bot) }.boxed())
}

fn command(declared: &registration::Declaration) -> Command<Data, Infallible> {
    let completed = declared.options.iter().filter(|option| option.autocomplete);
    let subcommands = declared
        .options
        .iter()
        .filter(|option| option.is_subcommand());
    Command {
        name: declared.name.into(),
        qualified_name: declared.name.into(),
        // poise overlooks a parent that has no action.
        slash_action: Some(run),
        parameters: completed.map(|option| parameter(option.name)).collect(),
        subcommands: subcommands.map(command).collect(),
        ..Command::default()
    }
}

fn apps_entry((label, entry): (Text, Entry)) -> Command<Data, Infallible> {
    let name = entry.command();
    let action = match entry {
        Entry::Sheet => ContextMenuCommandAction::User(|it, _| run(it)),
        Entry::Message(_) => ContextMenuCommandAction::Message(|it, _| run(it)),
    };
    Command {
        name: name.into(),
        qualified_name: name.into(),
        context_menu_name: Some(apps::name(&label).into()),
        context_menu_action: Some(action),
        ..Command::default()
    }
}

/// poise needs to know only the options that autocomplete, since it registers nothing.
fn parameter(name: &'static str) -> CommandParameter<Data, Infallible> {
    CommandParameter {
        name: name.into(),
        autocomplete_callback: Some(|invocation, _| complete(invocation).boxed()),
        name_localizations: Default::default(),
        description: None,
        description_localizations: Default::default(),
        required: false,
        channel_types: None,
        choices: Default::default(),
        type_setter: None,
        __non_exhaustive: (),
    }
}

fn incoming<'a>(invocation: Invocation<'a>) -> Incoming<'a> {
    let name = &invocation.command().qualified_name;
    Incoming::command(invocation.interaction, name, invocation.args)
}

fn run(invocation: Invocation<'_>) -> BoxFuture<'_, Result<(), Trouble<'_>>> {
    handle(invocation.framework, incoming(invocation))
        .map(Ok)
        .boxed()
}

async fn handle(framework: FrameworkContext<'_, Data, Infallible>, incoming: Incoming<'_>) {
    framework
        .user_data
        .handle(&framework.serenity_context.http, incoming)
        .await;
}

async fn complete(invocation: Invocation<'_>) -> CreateAutocompleteResponse {
    let focused = invocation
        .interaction
        .data
        .autocomplete()
        .map_or("", |option| option.name);
    let found = invocation
        .data()
        .suggest(incoming(invocation), focused)
        .await;
    let choices = found
        .into_iter()
        .map(|found| AutocompleteChoice::new(found.label, found.value));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

async fn on_event(framework: FrameworkContext<'_, Data, Infallible>, event: &FullEvent) {
    match event {
        FullEvent::InteractionCreate {
            interaction: Interaction::Component(press),
        } => {
            handle(framework, Incoming::press(press)).await;
        }
        FullEvent::InteractionCreate {
            interaction: Interaction::Modal(form),
        } => {
            handle(framework, Incoming::form(form)).await;
        }
        FullEvent::Ready { data_about_bot } => {
            let shard = framework.serenity_context.shard_id.0;
            tracing::info!(shard, servers = data_about_bot.guilds.len(), "online");
        }
        FullEvent::Resume { .. } => tracing::info!("resumed"),
        _ => {}
    }
}

/// poise's own handler would show users raw errors.
async fn on_error(error: Trouble<'_>) {
    match error {
        // A client can offer a command for a while after it has gone.
        FrameworkError::UnknownInteraction {
            framework,
            interaction,
            ..
        } => {
            if interaction.data.autocomplete().is_none() {
                handle(framework, Incoming::command(interaction, "", &[])).await;
            } else {
                let api = &framework.serenity_context.http;
                unreadable::suggest_nothing(api, interaction.id, &interaction.token).await;
            }
        }
        other => tracing::error!(error = %other, "an interaction went unanswered"),
    }
}
