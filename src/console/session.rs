//! Carrying out one line after another.

use super::{
    board::{Board, Place},
    complete::{self, Sources},
    line::{self, Directive, Line},
    output::Output,
    seat::Seat,
    values,
};
use crate::{
    app::{Answer, App, Button, Input, Reply, Request},
    commands::{self, Caller, Kind, MAX_UPLOAD, Suggestion, Upload},
    rules::Keyword,
    view::{Call, Form, Panel, Refusal, Text, t},
};
use itertools::Itertools;
use serde_json::json;
use std::{fs, io::Read, path::PathBuf};

/// What is left for the session's owner to do after a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Continue,
    Demo,
    Quit,
}

pub struct Session {
    pub app: App,
    pub seat: Seat,
    pub board: Board,
    /// The open form, with its id.
    pub form: Option<(String, Form<String>)>,
    /// Whether any line so far was refused.
    pub failed: bool,
}

impl Session {
    pub fn new(app: App, seat: Seat) -> Self {
        Self {
            app,
            seat,
            board: Board::default(),
            form: None,
            failed: false,
        }
    }

    /// Fails only if the reply cannot be printed or its files cannot be written.
    pub async fn run(&mut self, line: &str, output: &mut Output) -> anyhow::Result<Next> {
        let reply = match line::parse(line) {
            Ok(Line::Nothing) => Ok(None),
            Ok(Line::Directive(Directive::Demo, _)) => return Ok(Next::Demo),
            Ok(Line::Directive(Directive::Quit, _)) => return Ok(Next::Quit),
            Ok(Line::Directive(directive, argument)) => {
                self.direct(directive, argument, output).await
            }
            Ok(Line::Command(call)) => self.command(call, output).await,
            Err(refusal) => Err(refusal),
        };
        let reply = match reply {
            Ok(reply) => reply,
            Err(refusal) => Some(
                self.app
                    .refuse(&self.seat.caller(), output.markup(), refusal)
                    .await,
            ),
        };
        if let Some(reply) = reply {
            self.failed |= !reply.ok();
            output.show(&reply, self.seat.language)?;
        }
        Ok(Next::Continue)
    }

    /// The suggestions, and where in the line the text that they replace begins.
    pub async fn complete(&self, line: &str) -> (usize, Vec<Suggestion>) {
        let sources = Sources {
            app: &self.app,
            caller: self.seat.caller(),
            board: &self.board,
            form: self.form.as_ref().map(|(_, form)| form),
        };
        complete::complete(&sources, line).await
    }

    async fn command(&mut self, call: Call, output: &Output) -> Result<Option<Reply>, Refusal> {
        let mut options = commands::spec(&call.name)
            .into_iter()
            .flat_map(|spec| &spec.options);
        let path = options
            .find(|option| option.kind == Kind::File)
            .and_then(|option| call.get(option.name));
        let upload = path.map(read_upload).transpose()?;
        Ok(self
            .ask(
                Input::Command { call, upload },
                self.seat.caller(),
                None,
                output,
            )
            .await)
    }

    async fn direct(
        &mut self,
        directive: Directive,
        argument: &str,
        output: &Output,
    ) -> Result<Option<Reply>, Refusal> {
        Ok(match directive {
            Directive::Press => {
                let (input, caller, place) = self
                    .board
                    .press(argument.trim_matches('"'), self.seat.caller())?;
                self.ask(input, caller, Some(place), output).await
            }
            Directive::Submit => {
                let (id, form) = self.form.clone().ok_or_else(|| t!("console-no-form"))?;
                let input = Input::Submit {
                    id: id.clone(),
                    fields: filled_in(&form, argument)?,
                };
                let reply = self.ask(input, self.seat.caller(), None, output).await;
                // A refused form stays open for another try.
                self.form
                    .take_if(|(open, _)| *open == id && reply.as_ref().is_some_and(Reply::ok));
                reply
            }
            Directive::Complete => {
                let (_, found) = self.complete(argument).await;
                let body = Text::lines(found.iter().map(|found| &found.label));
                let values = found.iter().map(|found| &found.value).collect_vec();
                Some(Reply {
                    data: json!({ "values": values }),
                    ..self.notice(&t!("console-completions"), &body, output)
                })
            }
            Directive::Help => {
                let explained = |&directive: &Directive| {
                    Text::join("  ", [directive.usage(), directive.into()])
                };
                let body = Text::lines(
                    [t!("console-help")]
                        .into_iter()
                        .chain(Directive::ALL.iter().map(explained)),
                );
                Some(self.notice(&t!("console-help-title"), &body, output))
            }
            _ => self.seat.change(directive, argument).map(|()| None)?,
        })
    }

    async fn ask(
        &mut self,
        input: Input,
        caller: Caller,
        pressed: Option<Place>,
        output: &Output,
    ) -> Option<Reply> {
        let request = Request {
            id: None,
            message: None,
            caller: caller.clone(),
            markup: output.markup(),
            input,
        };
        let mut reply = match self.app.answer(request).await {
            Answer::Reply(reply) => *reply,
            Answer::Later { reply, .. } => reply.await,
            Answer::Form { id, form } => {
                let reply = self.blank(&form, output);
                self.form = Some((id, form));
                reply
            }
            Answer::Duplicate => return None,
        };
        let panel = take_panel(&mut reply);
        self.board.post(&reply, caller.clone(), pressed);
        if let Some(panel) = panel.filter(|_| reply.private) {
            self.board.post(&panel, caller, None);
        }
        Some(reply)
    }

    fn notice(&self, title: &Text, body: &Text, output: &Output) -> Reply {
        let [title, body] = [title, body].map(|text| output.render(text, self.seat.language));
        Reply {
            title,
            body,
            private: true,
            ..Reply::default()
        }
    }

    /// A form as it waits to be filled in.
    fn blank(&self, form: &Form<String>, output: &Output) -> Reply {
        let fields = form.fields.iter().map(|field| {
            let hint = match (field.value.as_str(), field.placeholder.as_str()) {
                ("", "") => Text::EMPTY,
                ("", example) => t!("console-field-example", example = example),
                (value, _) => t!("console-field-value", value = value),
            };
            Text::join(
                " ",
                [
                    Text::code(format!("{}:", field.option)),
                    Text::from(&field.label),
                    hint,
                ],
            )
        });
        let body =
            Text::lines(fields.chain([t!("console-form", usage = Directive::Submit.usage())]));
        let names = form.fields.iter().map(|field| field.option).collect_vec();
        Reply {
            data: json!({ "fields": names }),
            ..self.notice(&Text::from(&form.title), &body, output)
        }
    }
}

/// A terminal has no panel that stays in view, so each reply gets its controls. Undo and Details
/// are on the replies that they belong to.
fn take_panel(reply: &mut Reply) -> Option<Reply> {
    let Panel::Follows(mut panel) = std::mem::take(&mut reply.panel) else {
        return None;
    };
    panel.buttons.retain(|button| !button.spare);
    let is_new = |new: &&Button| reply.buttons.iter().all(|own| own.label != new.label);
    let buttons = panel.buttons.iter().filter(is_new).cloned().collect_vec();
    reply.buttons.extend(buttons);
    reply.menus.extend_from_slice(&panel.menus);
    Some(*panel)
}

/// Fields that are left out keep what the form came with.
fn filled_in(form: &Form<String>, typed: &str) -> Result<Vec<(String, String)>, Refusal> {
    let names = form.fields.iter().map(|field| field.option).collect_vec();
    let given = values::split(typed, &names)?;
    let fields = form.fields.iter().map(|field| {
        let value = match given.iter().find(|(name, _)| *name == field.option) {
            Some((_, value)) if field.paragraph => value.replace("\\n", "\n"),
            Some((_, value)) => value.clone(),
            None => field.value.clone(),
        };
        if field.required && value.trim().is_empty() {
            return Err(t!("console-field-missing", option = Text::code(field.option)).into());
        }
        Ok((field.option.to_owned(), value))
    });
    fields.collect()
}

fn read_upload(typed: &str) -> Result<Upload, Refusal> {
    let path = match typed.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => PathBuf::from(typed),
    };
    let mut bytes = Vec::new();
    let read = fs::File::open(&path)
        .and_then(|file| file.take(MAX_UPLOAD as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|cause| {
        t!(
            "console-unreadable",
            path = typed,
            cause = Text::shown(cause)
        )
    })?;
    if bytes.len() > MAX_UPLOAD {
        return Err(t!("upload-too-large", name = typed, most = MAX_UPLOAD >> 20).into());
    }
    let name = path.file_name().unwrap_or_default().display().to_string();
    Ok(Upload {
        name,
        bytes: bytes.into(),
    })
}
