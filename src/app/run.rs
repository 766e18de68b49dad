//! Running a request's handler on a snapshot, with whatever else it asks the database for.

use super::{
    Input, Request,
    control::{ButtonCall, Control, StoredCalls, fits_inline},
    fault::Fault,
    jobs::apart,
};
use crate::{
    campaign::{Campaign, UserId, journal::Undoer},
    commands::{
        self, Context, Dice, Facts, Finished, Outcome, Query, Spec, StoreAction, Unfinished, Via,
    },
    rules::Tables,
    store::{Connection, Reader, Revision, Snapshot},
    view::{Call, Language, Message, Panel, Refusal, Sealed, Source, Text, t},
};

use std::sync::Arc;

/// Everything that a handler's result depends on.
#[derive(Clone)]
pub struct Task {
    pub request: Arc<Request>,
    pub tables: Arc<Tables>,
    pub seed: u64,
    /// Goes into the ids of the reply's buttons.
    pub nonce: u64,
    pub snapshot: Arc<Snapshot>,
}

/// What a handler did, with nothing saved yet.
pub struct Run {
    pub finished: Finished,
    pub campaign: Campaign,
    pub call: Call,
    pub undoer: Undoer,
    pub store_action: Option<StoreAction>,
    /// The button that saving would spend.
    pub action: Option<String>,
    /// The other campaign that the handler looked at.
    pub other: Option<Arc<Snapshot>>,
}

impl Run {
    pub fn message(&self) -> Option<&Message> {
        match &self.finished.outcome {
            Outcome::Message(message) => Some(message),
            Outcome::Form(_) | Outcome::Later(_) => None,
        }
    }

    /// The calls that do not fit their buttons, in the order in which those get their ids.
    pub fn stored_calls(&self) -> impl Iterator<Item = &Call> {
        let panel = self.message().and_then(|message| match &message.panel {
            Panel::Follows(panel) => Some(&**panel),
            Panel::Stays | Panel::Ends => None,
        });
        let calls = self.message().into_iter().chain(panel).flat_map(|message| {
            let buttons = message.buttons.iter().map(|button| &button.call);
            buttons.chain(message.menus.iter().map(|menu| &menu.call))
        });
        calls.filter(|call| !fits_inline(call))
    }

    /// The campaign that the changes are to, of a command that was given `here`.
    pub fn base<'a>(&'a self, here: &'a Snapshot) -> &'a Snapshot {
        match (&self.store_action, &self.other) {
            (Some(StoreAction::Link), Some(other)) => other,
            _ => here,
        }
    }

    pub fn erases(&self) -> bool {
        use StoreAction::{DeleteCampaign, EraseCaller};
        matches!(self.store_action, Some(DeleteCampaign | EraseCaller))
    }

    pub fn needs_saving(&self) -> bool {
        !self.finished.difference.is_empty()
            || self.store_action.is_some()
            || self.message().is_some_and(|message| message.log.is_some())
            || self.stored_calls().next().is_some()
    }
}

/// Whether a reply takes the place of the message that was pressed, for all to see.
pub fn replaces_shared(reply: &Message) -> bool {
    !reply.private && matches!(reply.source, Source::Replace | Source::Panel)
}

impl Task {
    /// Takes the present snapshot, and returns whether it is another than before.
    pub fn move_to(&mut self, present: Arc<Snapshot>) -> bool {
        !std::mem::replace(&mut self.snapshot, present).is(&self.snapshot)
    }

    /// None until something is saved here.
    pub fn revision(&self) -> Option<Revision> {
        self.snapshot.id.map(|_| self.snapshot.revision)
    }

    /// That of the message whose control was used.
    pub fn pressed_language(&self) -> Option<Language> {
        let (Input::Press { id, .. } | Input::Submit { id, .. }) = &self.request.input else {
            return None;
        };
        Control::parse(id)?.language()
    }

    pub fn has_upload(&self) -> bool {
        matches!(&self.request.input, Input::Command { upload, .. } if upload.is_some())
    }

    /// A file or a pasted text can take long to read, and a large campaign to go through.
    pub fn is_heavy(&self) -> bool {
        let is_form = matches!(self.request.input, Input::Submit { .. });
        self.has_upload() || is_form || self.snapshot.is_large()
    }

    pub fn context<'a>(&'a self, call: &'a Call, facts: &'a Facts) -> Context<'a> {
        let (via, upload) = match &self.request.input {
            Input::Command { upload, .. } => (Via::Command, upload.as_ref()),
            Input::Press { .. } | Input::SheetOf(_) | Input::OnMessage { .. } => (Via::Press, None),
            Input::Submit { .. } => (Via::Form, None),
        };
        let seed = match call.sealed {
            Some(Sealed::Resume { seed, .. }) => seed,
            _ => self.seed,
        };
        Context {
            campaign: self.snapshot.campaign.clone(),
            id: self.snapshot.id,
            seq: self.snapshot.revision.seq + 1,
            tables: &self.tables,
            caller: &self.request.caller,
            call,
            via,
            upload,
            facts,
            dice: Dice::seeded(seed),
            undoer: Undoer::Caller,
            store_action: None,
            supposing: false,
            rolled: Vec::new(),
        }
    }

    pub fn resolve_command(call: &Call) -> Result<Resolved, Refusal> {
        let spec = commands::spec(&call.name)
            .filter(|spec| !spec.button)
            .ok_or_else(|| t!("command-unknown"))?;
        Ok(Resolved {
            spec,
            call: Call {
                sealed: None,
                ..call.clone()
            },
            action: None,
        })
    }

    fn resolve_sheet(&self, user: &UserId) -> Result<Resolved, Refusal> {
        let Some(id) = self.snapshot.campaign.active_character(user, false) else {
            let create = Text::command("character create");
            return Err(t!("apps-no-character", user = user, create = create).into());
        };
        Self::resolve_command(&Call::new("character show").with("name", commands::reference(id)))
    }

    fn resolve_entry(command: &str, seq: Option<i64>) -> Result<Resolved, Refusal> {
        let seq = seq.ok_or_else(|| t!("apps-not-logged", log = Text::command("log")))?;
        Ok(Resolved {
            spec: commands::spec(command).ok_or_else(|| t!("command-unknown"))?,
            call: Call::new(command).with("entry", seq),
            action: None,
        })
    }

    /// The call that the request stands for, and the button that it would spend.
    pub async fn resolve<C>(
        &self,
        reader: &mut Reader<'_, C>,
    ) -> Result<Result<Resolved, Refusal>, Fault>
    where
        C: Connection,
    {
        let (id, extra) = match &self.request.input {
            Input::Command { call, .. } => return Ok(Self::resolve_command(call)),
            Input::SheetOf(user) => return Ok(self.resolve_sheet(user)),
            Input::OnMessage {
                command,
                message,
                request,
            } => {
                let seq = match self.snapshot.id {
                    Some(id) => reader.shown_by(id, *message, *request).await?,
                    None => None,
                };
                return Ok(Self::resolve_entry(command, seq));
            }
            Input::Press { id, picked } => (
                id,
                picked
                    .as_deref()
                    .map(Call::decode)
                    .unwrap_or_default()
                    .values,
            ),
            Input::Submit { id, fields } => (id, fields.clone()),
        };
        let Some(control) = Control::parse(id) else {
            return Ok(Err(t!("button-unknown").into()));
        };
        // A control from before anything was saved belongs to no campaign, and works in any.
        let campaign = match (control.revision, self.snapshot.id) {
            (None, _) => None,
            (Some(revision), Some(id)) if reader.has_been_at(id, revision).await? => Some(id),
            (Some(_), _) => return Ok(Err(t!("button-other-campaign").into())),
        };
        let call = match (control.target, campaign) {
            (ButtonCall::Inline(call), _) => Some(call),
            (ButtonCall::Stored { seq, index }, Some(id)) => {
                let calls = reader
                    .calls(id, seq)
                    .await?
                    .map(|json| serde_json::from_str::<StoredCalls<Call>>(&json));
                calls
                    .transpose()?
                    .and_then(|stored| stored.take(&control.action, index))
            }
            (ButtonCall::Stored { .. }, None) => None,
        };
        let Some((spec, mut call)) =
            call.and_then(|call| Some((commands::spec(&call.name)?, call)))
        else {
            return Ok(Err(t!("button-expired").into()));
        };
        // The first value of an option counts, so a form cannot change what its button fixed.
        call.values.extend(extra);
        let action = match &self.request.input {
            _ if spec.reusable => None,
            Input::Press {
                picked: Some(picked),
                ..
            } => Some(control.action + picked),
            _ => Some(control.action),
        };
        if let Some((id, action)) = self.snapshot.id.zip(action.as_ref())
            && reader.is_spent(id, action).await?
        {
            return Ok(Err(t!("button-spent").into()));
        }
        Ok(Ok(Resolved { spec, call, action }))
    }

    pub async fn execute(
        &self,
        resolved: &Resolved,
        lookups: &Lookups,
    ) -> Result<Result<Run, Unfinished>, Fault> {
        if !self.is_heavy() {
            return Ok(self.execute_here(resolved, lookups));
        }
        let (task, resolved, lookups) = (self.clone(), resolved.clone(), lookups.clone());
        let work = apart(move || task.execute_here(&resolved, &lookups));
        work.await.ok_or(Fault::Panic)
    }

    fn execute_here(&self, resolved: &Resolved, lookups: &Lookups) -> Result<Run, Unfinished> {
        let mut call = resolved.call.clone();
        if let Input::Command { .. } = self.request.input {
            call = resolved
                .spec
                .without_labels(&self.context(&call, &lookups.facts));
        }
        let mut cx = self.context(&call, &lookups.facts);
        let finished = commands::execute(resolved.spec, &mut cx)?;
        #[cfg(debug_assertions)]
        panic_on_request(&call);
        Ok(Run {
            finished,
            campaign: cx.campaign,
            call: call.clone(),
            undoer: cx.undoer,
            store_action: cx.store_action,
            action: resolved.action.clone(),
            other: lookups.other.clone(),
        })
    }

    pub async fn look_up<C>(
        &self,
        query: Query,
        reader: &mut Reader<'_, C>,
        lookups: &mut Lookups,
    ) -> Result<(), Fault>
    where
        C: Connection,
    {
        let (facts, server) = (&mut lookups.facts, self.request.caller.server.as_ref());
        match (query, self.snapshot.id, server) {
            (Query::Journal, Some(id), _) => facts.journal = Some(reader.journal(id).await?),
            (Query::Journal, None, _) => facts.journal = Some(Vec::new()),
            (Query::Changes(seqs), id, _) => {
                for seq in seqs {
                    let changes = match id {
                        Some(id) => reader.changes(id, seq).await?,
                        None => None,
                    };
                    facts.changes.insert(seq, changes);
                }
            }
            (Query::Log { before, count, gm }, Some(id), _) => {
                facts.log = Some(reader.log(id, before, count, gm).await?)
            }
            (Query::Log { .. }, None, _) => facts.log = Some(Vec::new()),
            (Query::Details(seq), id, _) => {
                let stored = match id {
                    Some(id) => reader.calls(id, seq).await?,
                    None => None,
                };
                let stored = stored.map(|json| serde_json::from_str::<StoredCalls<Call>>(&json));
                facts.details = Some(stored.transpose()?.and_then(StoredCalls::details));
            }
            (Query::Neighbours, _, Some(server)) => {
                facts.neighbours = Some(reader.campaigns(server).await?)
            }
            (Query::Neighbours, _, None) => facts.neighbours = Some(Vec::new()),
            (Query::CampaignOf(channel), _, Some(server)) => {
                let other = reader.snapshot(&channel, Some(server)).await?;
                facts.other = Some(other.id.map(|id| (id, other.campaign.clone())));
                lookups.other = Some(other);
            }
            (Query::CampaignOf(_), _, None) => facts.other = Some(None),
        }
        Ok(())
    }
}

#[derive(Clone)]
pub struct Resolved {
    spec: &'static Spec,
    call: Call,
    action: Option<String>,
}

#[derive(Clone, Default)]
pub struct Lookups {
    facts: Facts,
    other: Option<Arc<Snapshot>>,
}

/// Lets the tests of a debug build show that a panic halfway through a command loses nothing.
#[cfg(debug_assertions)]
fn panic_on_request(call: &Call) {
    static TRIGGER: std::sync::LazyLock<Option<String>> =
        std::sync::LazyLock::new(|| std::env::var("FIREFIGHT_TEST_PANIC").ok());
    assert!(
        call.values
            .iter()
            .all(|(_, value)| TRIGGER.as_ref() != Some(value)),
        "a test asked for this panic"
    );
}
