//! Rendering a message for its readers, inside Discord's limits.

use super::{Button, Menu, Reply, Status, control::Controls};
use crate::view::{
    Call, Choice, CommandIds, Field, File, Form, Language, Markup, Message, Panel, Refusal, Style,
    Text, Tone, t,
};
use itertools::Itertools;
use tokio::sync::Semaphore;
use unicode_segmentation::UnicodeSegmentation;

const TITLE: usize = 256;
const BODY: usize = 4096;
const LABEL: usize = 80;
const CHOICE: usize = 100;
const FORM_LABEL: usize = 45;
const FORM_VALUE: usize = 4000;
const ALT_TEXT: usize = 1024;
const ROWS: usize = 5;
const ROW: usize = 5;
/// Kept free at the end of a body, for the note that it was cut and for striking it out.
const RESERVE: usize = 200;

/// The longest that Discord might take this text to be.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

pub fn clip(text: String, most: usize) -> String {
    if length(&text) <= most {
        return text;
    }
    let mut room = most - 1;
    let fitting = text.graphemes(true).take_while(|grapheme| {
        room.checked_sub(length(grapheme))
            .map(|left| room = left)
            .is_some()
    });
    fitting.chain(["…"]).collect()
}

/// Who reads a reply.
#[derive(Debug, Clone, Copy)]
pub struct Audience {
    pub language: Language,
    pub markup: Markup,
    pub caller_is_gm: bool,
    pub commands: CommandIds,
}

impl Audience {
    /// Every public reply is the players' view, whoever asked.
    fn style(self, private: bool) -> Style {
        Style {
            language: self.language,
            markup: self.markup,
            secrets: private && self.caller_is_gm,
            details: false,
            commands: self.commands,
        }
    }

    fn label(self, text: &Text, most: usize) -> String {
        clip(text.plain(self.language), most)
    }

    pub async fn message(
        self,
        mut message: Message,
        status: Status,
        mut controls: Controls,
    ) -> Reply {
        if let Some(picture) = message.picture.take() {
            // One at a time, since each takes megabytes that the allocator keeps for its thread.
            static EASEL: Semaphore = Semaphore::const_new(1);
            let _turn = EASEL.acquire().await;
            let drawing = tokio::task::spawn_blocking(move || {
                let bytes = picture
                    .png()
                    .inspect_err(|error| tracing::error!(%error, "a picture failed"));
                Some(File {
                    bytes: bytes.ok()?,
                    alt: Some(clip(picture.alt, ALT_TEXT)),
                    name: picture.name,
                })
            });
            // The picture's facts are in the text too, so the reply is worth sending without it.
            message.files.splice(..0, drawing.await.ok().flatten());
        }
        self.reply(message, status, &mut controls)
    }

    pub fn refusal(self, refusal: Refusal, status: Status, mut controls: Controls) -> Reply {
        let message = Message::default()
            .line(refusal.text)
            .buttons(refusal.buttons);
        self.reply(message.private().tone(Tone::Warning), status, &mut controls)
    }

    fn reply(mut self, mut message: Message, status: Status, controls: &mut Controls) -> Reply {
        self.language = message.language.unwrap_or(self.language);
        let style = Style {
            details: message.detailed,
            ..self.style(message.private)
        };
        let lines = Text::lines(std::mem::take(&mut message.lines));
        let mut body = lines.render(style);
        if self.markup == Markup::Markdown && length(&body) > BODY - RESERVE {
            let whole = lines.render(Style {
                markup: Markup::Plain,
                ..style
            });
            message.files.push(File {
                name: "firefight.txt".into(),
                bytes: whole.into_bytes(),
                alt: None,
            });
            body = format!("{}\n{}", shorten(body), t!("reply-continues").render(style));
        }
        let mut buttons: Vec<_> = message
            .buttons
            .iter()
            .filter_map(|button| {
                Some(Button {
                    id: controls.id(&button.call, self.language)?,
                    label: self.label(&button.label, LABEL),
                    style: button.style,
                    spare: button.spare,
                })
            })
            .collect();
        let mut menus: Vec<_> = message
            .menus
            .iter()
            .filter_map(|menu| {
                let choice = |choice: &Choice| Choice {
                    label: self.label(&choice.label, CHOICE),
                    value: Call::default().with(menu.option, &choice.value).encode(),
                    chosen: choice.chosen,
                };
                // Discord refuses a menu that has a value twice.
                let choices = menu.choices.iter().unique_by(|it| &it.value);
                let choices = choices.map(choice).collect_vec();
                Some(Menu {
                    id: controls.id(&menu.call, self.language)?,
                    placeholder: self.label(&menu.placeholder, CHOICE),
                    most: menu.most.min(choices.len()),
                    choices,
                    spare: menu.spare,
                })
            })
            .collect();
        menus.truncate(ROWS - 1);
        // Details and Undo come last, and matter most.
        let excess = buttons.len().saturating_sub(ROW * (ROWS - menus.len()));
        let end = buttons.len().saturating_sub(2);
        buttons.drain(end - excess..end);
        // Discord shows no mentions in a title.
        let title = message.title.render(Style {
            commands: CommandIds::default(),
            ..style
        });
        Reply {
            status,
            private: message.private,
            tone: message.tone,
            title: clip(title, TITLE - 4),
            body,
            pings: message.pings,
            buttons,
            menus,
            files: message.files,
            data: message.data,
            source: message.source,
            redundant: message.redundant,
            logged: None,
            written: 0,
            panel: match message.panel {
                Panel::Stays => Panel::Stays,
                Panel::Follows(panel) => {
                    Panel::Follows(Box::new(self.reply(*panel, status, controls)))
                }
                Panel::Ends => Panel::Ends,
            },
        }
    }

    pub fn form(self, form: Form) -> Form<String> {
        let field = |field: Field| Field {
            option: field.option,
            label: self.label(&field.label, FORM_LABEL),
            placeholder: self.label(&field.placeholder, CHOICE),
            value: clip(field.value, FORM_VALUE),
            paragraph: field.paragraph,
            required: field.required,
        };
        Form {
            title: self.label(&form.title, FORM_LABEL),
            fields: form.fields.into_iter().map(field).collect(),
        }
    }
}

/// Cuts a body at the end of a line, and closes a code block that the cut leaves open.
fn shorten(body: String) -> String {
    let mut body = clip(body, BODY - RESERVE);
    body.truncate(body.rfind('\n').unwrap_or(body.len()));
    if body.matches("```").count() % 2 == 1 {
        body.push_str("\n```");
    }
    body
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clipping_keeps_whole_characters() {
        assert_eq!(clip("abcd".into(), 4), "abcd");
        assert_eq!(clip("ab🎲🎲".into(), 5), "ab🎲…");
    }

    #[test]
    fn a_long_reply_goes_on_in_a_file() {
        let audience = Audience {
            language: Language::En,
            markup: Markup::Markdown,
            caller_is_gm: false,
            commands: CommandIds::default(),
        };
        let message = Message::new("title").line(Text::block("a line\n".repeat(1000)));
        let reply = audience.reply(message, Status::Shown, &mut Controls::new(None));
        assert!(length(&reply.body) <= BODY);
        assert_eq!(reply.body.matches("```").count(), 2);
        assert_eq!(reply.files[0].bytes.len(), 7000);
    }
}
