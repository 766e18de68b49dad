//! Replies and forms as Discord's embeds, rows and attachments.

use crate::{
    app::{Button, Menu, Reply},
    campaign,
    view::{self, File, Form, Tone},
};
use itertools::Itertools;
use serenity::all::{
    ButtonStyle, Colour, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateInputText, CreateInteractionResponseFollowup,
    CreateInteractionResponseMessage, CreateMessage, CreateModal, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, EditAttachments, EditInteractionResponse,
    InputTextStyle, Message, UserId,
};

const ROWS: usize = 5;
/// Discord takes one more, which a phone would wrap onto a line of its own.
const BUTTONS_IN_A_ROW: usize = 4;
/// More mentions than this might not fit a message's content.
const PINGS: usize = 75;
const DESCRIPTION: usize = 4096;
const STRUCK_OUT: Colour = Colour::new(0x80848e);

/// A message, ready for any of the four routes that take one.
#[derive(Clone, Default)]
pub struct Outgoing<'a> {
    pub private: bool,
    content: String,
    /// The only mentions that notify.
    pings: Vec<UserId>,
    embed: Option<CreateEmbed>,
    rows: Vec<CreateActionRow>,
    files: &'a [File],
}

/// serenity has a builder for each route, with the same methods but no trait in common. Every
/// field is set even when empty, since an edit keeps what it does not mention.
macro_rules! fill {
    ($builder:ty, $message:expr) => {
        <$builder>::new()
            .content(&$message.content)
            .allowed_mentions(CreateAllowedMentions::new().users(&$message.pings))
            .embeds($message.embed.iter().cloned().collect())
            .components($message.rows.clone())
    };
}

impl<'a> Outgoing<'a> {
    pub fn reply(reply: &'a Reply) -> Self {
        let mut embed = embed(&reply.title, &reply.body, colour(reply.tone));
        if let Some(picture) = reply.files.iter().find(|file| file.alt.is_some()) {
            embed = embed.attachment(file_name(picture));
        }
        let tightest = reply.buttons.len().div_ceil(ROWS - reply.menus.len());
        let buttons = reply.buttons.chunks(tightest.max(BUTTONS_IN_A_ROW));
        let buttons = buttons.map(|row| CreateActionRow::Buttons(row.iter().map(button).collect()));
        Self {
            private: reply.private,
            embed: Some(embed),
            rows: reply.menus.iter().map(menu).chain(buttons).collect(),
            files: &reply.files,
            ..Self::pinging(&reply.pings)
        }
    }

    /// A mention in an embed notifies nobody, so pings go in the content. An owner who came with a
    /// campaign from the console has a name instead of an id.
    pub fn pinging(users: &[campaign::UserId]) -> Self {
        let ids = users.iter().filter_map(|user| user.0.parse().ok());
        let pings: Vec<UserId> = ids.take(PINGS).collect();
        Self {
            content: pings.iter().map(|user| format!("<@{user}>")).join(" "),
            pings,
            ..Self::default()
        }
    }

    pub fn pings_anyone(&self) -> bool {
        !self.pings.is_empty()
    }

    /// Zero only without files.
    pub fn file_bytes(&self) -> usize {
        self.files.iter().map(|file| file.bytes.len().max(1)).sum()
    }

    /// A private line with nothing else that Discord could object to.
    pub fn notice(content: String) -> Self {
        Self {
            private: true,
            content,
            ..Self::default()
        }
    }

    /// What is left of a message that no longer holds: no picture, and nothing to press.
    pub fn struck_out(title: &str, body: &str) -> Self {
        Self {
            embed: Some(embed(&strike(title), &strike(body), STRUCK_OUT)),
            ..Self::default()
        }
    }

    /// None for a message that is no reply.
    pub fn struck_out_message(message: &Message) -> Option<Self> {
        let old = message.embeds.first()?;
        let [title, body] = [&old.title, &old.description].map(Option::as_deref);
        Some(Self::struck_out(title.unwrap_or(""), body.unwrap_or("")))
    }

    pub fn introduced(self, line: &str) -> Self {
        Self {
            content: format!("{line}\n{}", self.content),
            ..self
        }
    }

    pub fn response(&self) -> CreateInteractionResponseMessage {
        fill!(CreateInteractionResponseMessage, self).files(self.attachments())
    }

    pub fn follow_up(&self) -> CreateInteractionResponseFollowup {
        fill!(CreateInteractionResponseFollowup, self).files(self.attachments())
    }

    pub fn post(&self) -> CreateMessage {
        fill!(CreateMessage, self).files(self.attachments())
    }

    pub fn edit(&self) -> EditInteractionResponse {
        let attachments = self
            .attachments()
            .fold(EditAttachments::new(), EditAttachments::add);
        fill!(EditInteractionResponse, self).attachments(attachments)
    }

    fn attachments(&self) -> impl Iterator<Item = CreateAttachment> {
        self.files.iter().map(|file| {
            let mut attachment = CreateAttachment::bytes(file.bytes.clone(), file_name(file));
            attachment.description.clone_from(&file.alt);
            attachment
        })
    }
}

pub fn form(id: &str, form: &Form<String>) -> CreateModal {
    let rows = form.fields.iter().map(|field| {
        let style = if field.paragraph {
            InputTextStyle::Paragraph
        } else {
            InputTextStyle::Short
        };
        let mut input =
            CreateInputText::new(style, &field.label, field.option).required(field.required);
        if !field.placeholder.is_empty() {
            input = input.placeholder(&field.placeholder);
        }
        if !field.value.is_empty() {
            input = input.value(&field.value);
        }
        CreateActionRow::InputText(input)
    });
    CreateModal::new(id, &form.title).components(rows.collect())
}

fn embed(title: &str, body: &str, colour: Colour) -> CreateEmbed {
    let embed = CreateEmbed::new().colour(colour);
    match (title, body) {
        ("", _) => embed.description(body),
        (_, "") => embed.title(title),
        _ => embed.title(title).description(body),
    }
}

fn colour(tone: Tone) -> Colour {
    Colour::new(match tone {
        Tone::Neutral => 0x22b8cf,
        Tone::Good => 0x37b24d,
        Tone::Bad => 0xf03e5e,
        Tone::Warning => 0xf5b301,
    })
}

fn button(button: &Button) -> CreateButton {
    CreateButton::new(&button.id)
        .label(&button.label)
        .style(match button.style {
            view::ButtonStyle::Primary => ButtonStyle::Primary,
            view::ButtonStyle::Secondary => ButtonStyle::Secondary,
            view::ButtonStyle::Danger => ButtonStyle::Danger,
        })
}

fn menu(menu: &Menu) -> CreateActionRow {
    let options = menu.choices.iter().map(|choice| {
        CreateSelectMenuOption::new(&choice.label, &choice.value).default_selection(choice.chosen)
    });
    let kind = CreateSelectMenuKind::String {
        options: options.collect(),
    };
    CreateActionRow::SelectMenu(
        CreateSelectMenu::new(&menu.id, kind)
            .placeholder(&menu.placeholder)
            .max_values(menu.most.try_into().unwrap_or(1)),
    )
}

/// Discord renames a file with other characters, and an embed then cannot find its picture.
fn file_name(file: &File) -> String {
    let unfit = |c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c);
    deunicode::deunicode(&file.name).replace(unfit, "_")
}

/// Strikes out each line. A code block cannot be struck out, so it is left out.
fn strike(text: &str) -> String {
    let prose = text
        .split("```")
        .step_by(2)
        .flat_map(str::lines)
        .map(str::trim);
    let lines = prose
        .filter(|line| !line.is_empty())
        .map(|line| match line.split_once(' ') {
            Some((marker @ ("-" | "-#" | ">"), rest)) => format!("{marker} ~~{rest}~~"),
            _ => format!("~~{line}~~"),
        });
    let mut length = 0;
    let fitting = lines.take_while(|line| {
        length += line.encode_utf16().count() + 1;
        length <= DESCRIPTION
    });
    fitting.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn striking_out_keeps_markers_and_drops_blocks() {
        let text = "**Hit** for 3\n\n```\n[x][ ]\n```\n- torso\n-2 REF";
        assert_eq!(strike(text), "~~**Hit** for 3~~\n- ~~torso~~\n~~-2 REF~~");
        assert!((4080..=DESCRIPTION).contains(&strike(&"ab\n".repeat(1300)).len()));
    }

    #[test]
    fn a_picture_gets_a_name_that_an_embed_can_refer_to() {
        let file = File {
            name: "Jörg \"Ice\".png".into(),
            bytes: Vec::new(),
            alt: None,
        };
        assert_eq!(file_name(&file), "Jorg__Ice_.png");
    }
}
