//! Each kind of interaction, read into one shape.

use crate::{
    app::Input,
    campaign::{ChannelId, ServerId, UserId},
    commands::Caller,
    view::{Call, Language},
};
use serenity::all::{
    self as discord, ActionRowComponent, Attachment, AuthorizingIntegrationOwner,
    AuthorizingIntegrationOwners, ChannelType, CommandInteraction, ComponentInteraction,
    ComponentInteractionDataKind, InteractionContext, Message, MessageFlags,
    MessageInteractionMetadata, ModalInteraction, PartialChannel, ResolvedOption, ResolvedTarget,
    ResolvedValue,
};

pub struct Incoming<'a> {
    pub origin: Origin<'a>,
    pub caller: Caller,
    pub input: Input,
    /// A command's file, which has not been downloaded yet.
    pub attachment: Option<&'a Attachment>,
    /// A form came in a shape from which serenity drops what was typed.
    pub lost_fields: bool,
}

/// Where the answer has to go.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub id: discord::InteractionId,
    pub token: &'a str,
    pub user: discord::UserId,
    pub channel: discord::ChannelId,
    /// The bot is not in the channel, so only the token reaches it.
    pub guest: bool,
    /// The message whose control was used.
    pub source: Option<&'a Message>,
    /// The message whose Apps menu was used.
    pub target: Option<&'a Message>,
}

impl<'a> Origin<'a> {
    /// The source, if everyone sees it.
    pub fn shared_source(&self) -> Option<&'a Message> {
        let flags = |message: &Message| message.flags.unwrap_or_default();
        self.source
            .filter(|source| !flags(source).contains(MessageFlags::EPHEMERAL))
    }
}

/// serenity's interactions have the same fields but no trait in common.
macro_rules! incoming {
    ($interaction:ident, $input:expr, $source:expr) => {{
        let owners = Some(&$interaction.authorizing_integration_owners);
        incoming!($interaction, $input, $source, $interaction.context, owners)
    }};
    ($interaction:ident, $input:expr, $source:expr, $context:expr, $owners:expr) => {{
        let guest = is_guest($context, $owners, $interaction.channel.as_ref());
        let user = UserId($interaction.user.id.to_string());
        let permissions = $interaction
            .member
            .as_ref()
            .and_then(|member| member.permissions);
        Incoming {
            origin: Origin {
                id: $interaction.id,
                token: &$interaction.token,
                user: $interaction.user.id,
                channel: $interaction.channel_id,
                guest,
                source: $source,
                target: None,
            },
            caller: Caller {
                server: $interaction
                    .guild_id
                    .map(|server| ServerId(server.to_string())),
                channel: ChannelId($interaction.channel_id.to_string()),
                parent: $interaction.channel.as_ref().and_then(parent_of_thread),
                manages_server: permissions
                    .is_some_and(|may| may.manage_guild() || may.administrator()),
                guest,
                default_gm: ($interaction.guild_id.is_none() && !guest).then(|| user.clone()),
                language: Language::of_locale(&$interaction.locale),
                scripted: false,
                user,
            },
            input: $input,
            attachment: None,
            lost_fields: false,
        }
    }};
}

impl<'a> Incoming<'a> {
    pub fn command(
        command: &'a CommandInteraction,
        name: &str,
        options: &[ResolvedOption<'a>],
    ) -> Self {
        match command.data.target() {
            Some(ResolvedTarget::User(user, _)) => {
                let input = Input::SheetOf(UserId(user.id.to_string()));
                incoming!(command, input, None)
            }
            Some(ResolvedTarget::Message(message)) => {
                let input = Input::OnMessage {
                    command: name.to_owned(),
                    message: message.id.get(),
                    request: interaction_of(message).map(|(id, _)| id.get()),
                };
                let mut incoming = incoming!(command, input, None);
                incoming.origin.target = Some(message);
                incoming
            }
            _ => Self::slash(command, name, options),
        }
    }

    fn slash(command: &'a CommandInteraction, name: &str, options: &[ResolvedOption<'a>]) -> Self {
        let (mut call, mut attachment) = (Call::new(name), None);
        for option in options {
            call = match option.value {
                ResolvedValue::String(value) | ResolvedValue::Autocomplete { value, .. } => {
                    call.with(option.name, value)
                }
                ResolvedValue::Integer(number) => call.with(option.name, number),
                ResolvedValue::Boolean(switch) => call.with(option.name, switch),
                ResolvedValue::User(user, _) => call.with(option.name, user.id),
                ResolvedValue::Channel(channel) => call.with(option.name, channel.id),
                ResolvedValue::Attachment(file) => {
                    attachment = Some(file);
                    call
                }
                _ => call,
            };
        }
        let input = Input::Command { call, upload: None };
        Self {
            attachment,
            ..incoming!(command, input, None)
        }
    }

    pub fn press(press: &'a ComponentInteraction) -> Self {
        let values = match &press.data.kind {
            ComponentInteractionDataKind::StringSelect { values } => &values[..],
            _ => &[],
        };
        let input = Input::pick(press.data.custom_id.clone(), values);
        incoming!(press, input, Some(&press.message))
    }

    pub fn form(form: &'a ModalInteraction) -> Self {
        let inputs = form.data.components.iter().flat_map(|row| &row.components);
        let fields = inputs.filter_map(|input| match input {
            ActionRowComponent::InputText(input) => Some((
                input.custom_id.clone(),
                input.value.clone().unwrap_or_default(),
            )),
            _ => None,
        });
        let (id, fields) = (form.data.custom_id.clone(), fields.collect::<Vec<_>>());
        // serenity does not read where a form was sent from, but its message tells.
        let source = form.message.as_deref();
        let owners = source.and_then(interaction_of).map(|(_, owners)| owners);
        Self {
            lost_fields: fields.len() < form.data.components.len().max(1),
            ..incoming!(form, Input::Submit { id, fields }, source, None, owners)
        }
    }

    /// What the log may say of it. Values stay out, so that there is nothing to erase there.
    pub fn name(&self) -> &str {
        match &self.input {
            Input::Command { call, .. } => &call.name,
            Input::Press { .. } => "(press)",
            Input::Submit { .. } => "(form)",
            Input::SheetOf(_) | Input::OnMessage { .. } => "(apps)",
        }
    }
}

/// The interaction that a message answered when it was posted, and whose installs allowed it.
fn interaction_of(
    message: &Message,
) -> Option<(discord::InteractionId, &AuthorizingIntegrationOwners)> {
    use MessageInteractionMetadata::{Command, Component, ModalSubmit};
    match message.interaction_metadata.as_deref()? {
        Command(command) => Some((command.id, &command.authorizing_integration_owners)),
        Component(press) => Some((press.id, &press.authorizing_integration_owners)),
        ModalSubmit(form) => Some((form.id, &form.authorizing_integration_owners)),
        _ => None,
    }
}

/// Whether this is neither a server that has added the bot nor a direct message with it.
fn is_guest(
    context: Option<InteractionContext>,
    owners: Option<&AuthorizingIntegrationOwners>,
    channel: Option<&PartialChannel>,
) -> bool {
    let is_user = |owner| matches!(owner, &AuthorizingIntegrationOwner::UserInstall(_));
    let owners = owners.map_or(&[][..], |owners| &owners.0);
    match context {
        Some(InteractionContext::BotDm) => false,
        Some(InteractionContext::PrivateChannel) => true,
        _ if channel.is_some_and(|channel| channel.kind == ChannelType::GroupDm) => true,
        _ => !owners.is_empty() && owners.iter().all(is_user),
    }
}

/// Any other channel's parent is its category, which shares nothing.
fn parent_of_thread(channel: &PartialChannel) -> Option<ChannelId> {
    let is_thread = matches!(
        channel.kind,
        ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
    );
    channel
        .parent_id
        .filter(|_| is_thread)
        .map(|parent| ChannelId(parent.to_string()))
}
