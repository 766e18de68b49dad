//! One request from start to end: load, run the command, commit, and only then reply.
//!
//! A handler first runs on a snapshot, holding no lock, and if it changes nothing that is all.
//! Otherwise the lock is taken to save it, and it runs again first if the snapshot is out of date.

mod control;
mod fault;
mod jobs;
mod mentions;
mod present;
mod protocol;
mod room;
mod run;
mod save;
mod turns;

pub use crate::store::{Location, OpenError};
pub use protocol::{Answer, Button, Input, Logged, Menu, Number, Reply, Request, Status};
pub use room::Quotas;
pub use turns::Turns;

use crate::{
    campaign::{Campaign, UserId},
    commands::{self, Caller, Facts, Job, Outcome, Suggestion, Unfinished, suggest},
    dice::Rng,
    rules::Tables,
    store::{self, Revision, Snapshot, Store, Writer},
    view::{Call, CommandIds, Markup, Refusal, t},
};
use control::Controls;
use fault::Fault;
use futures_util::FutureExt;
use jobs::Jobs;
use present::Audience;
use room::Growth;
use run::{Lookups, Run, Task, replaces_shared};
use save::Saved;
use std::{
    panic::AssertUnwindSafe,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};
use tokio::sync::Semaphore;

/// How often a slow handler is tried without the lock, before it is run holding it.
const TRIES_UNLOCKED: usize = 3;
/// Discord's limit on a suggestion's label and value.
const SUGGESTION: usize = 100;

pub struct App {
    store: Store,
    tables: Arc<Tables>,
    /// Each request gets a seed of its own from this.
    seeds: Mutex<Rng>,
    jobs: Jobs,
    /// Reading a file takes many times its size, so one is read at a time.
    reading: Semaphore,
    quotas: Quotas,
    commands: OnceLock<CommandIds>,
}

/// Runs a query on the writer if it is held, or else on a reader that is let go at once.
macro_rules! with_reader {
    ($app:expr, $writer:expr, |$reader:ident| $query:expr) => {
        match $writer.as_deref_mut() {
            Some($reader) => $query,
            None => {
                let $reader = &mut $app.store.read().await?;
                $query
            }
        }
    };
}

impl App {
    pub async fn open(location: &Location, tables: Tables, dice: Rng) -> Result<Self, OpenError> {
        Ok(Self {
            store: Store::open(location).await?,
            tables: Arc::new(tables),
            seeds: Mutex::new(dice),
            jobs: Jobs::new(),
            reading: Semaphore::new(1),
            quotas: Quotas::default(),
            commands: OnceLock::new(),
        })
    }

    pub fn with_quotas(self, quotas: Quotas) -> Self {
        Self { quotas, ..self }
    }

    /// From now on, replies mention commands by these ids, which last as long as the process.
    pub fn mention_commands(&self, ids: Vec<(String, u64)>) {
        self.commands.get_or_init(|| CommandIds(ids.leak()));
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    /// Never fails and never panics: a fault becomes a reply.
    pub async fn answer(&self, request: Request) -> Answer {
        let mut task = self.task(request);
        task.seed = self
            .seeds
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .next_seed();
        let answer = AssertUnwindSafe(self.try_answer(&mut task))
            .catch_unwind()
            .await;
        answer
            .unwrap_or(Err(Fault::Panic))
            .unwrap_or_else(|fault| failure(&fault, self.audience(&task)).into())
    }

    /// A front end's own refusal, in the language of the caller's campaign.
    pub async fn refuse(&self, caller: &Caller, markup: Markup, refusal: Refusal) -> Reply {
        let snapshot = self.snapshot(caller).await.unwrap_or_default();
        let audience = Audience {
            caller_is_gm: false,
            ..self.audience_in(&snapshot.campaign, caller, markup)
        };
        audience.refusal(refusal, Status::Refused, Controls::new(None))
    }

    /// Completes one option of a half-typed call.
    pub async fn suggest(&self, caller: Caller, call: Call, option: &str) -> Vec<Suggestion> {
        let found = commands::spec(&call.name).and_then(|spec| Some((spec, spec.option(option)?)));
        let (Some((command, spec)), Ok(task)) = (found, self.looking(caller).await) else {
            return Vec::new();
        };
        let typed = call
            .get(option)
            .filter(|typed| typed.len() <= 4 * SUGGESTION)
            .unwrap_or("");
        let facts = Facts::default();
        let others = command.without_labels(&task.context(&call, &facts));
        let found = spec.complete(&task.context(&others, &facts), typed);
        let fitting = found
            .into_iter()
            .filter(|found| found.value.encode_utf16().count() <= SUGGESTION);
        let clipped = |found: Suggestion| Suggestion {
            label: present::clip(found.label, SUGGESTION),
            ..found
        };
        fitting.take(suggest::MOST).map(clipped).collect()
    }

    /// A call as its handler would get it.
    #[cfg(test)]
    pub async fn without_labels(&self, caller: &Caller, call: Call) -> Call {
        let (task, spec) = (
            self.looking(caller.clone()).await.unwrap(),
            commands::spec(&call.name),
        );
        spec.unwrap()
            .without_labels(&task.context(&call, &Facts::default()))
    }

    /// For looking at a campaign without running a command.
    async fn looking(&self, caller: Caller) -> Result<Task, store::Error> {
        let input = Input::Command {
            call: Call::default(),
            upload: None,
        };
        Ok(Task {
            snapshot: self.snapshot(&caller).await?,
            ..self.task(Request {
                id: None,
                message: None,
                caller,
                markup: Markup::Plain,
                input,
            })
        })
    }

    fn task(&self, request: Request) -> Task {
        Task {
            request: Arc::new(request),
            tables: Arc::clone(&self.tables),
            seed: 0,
            nonce: control::nonce(),
            snapshot: Arc::default(),
        }
    }

    pub async fn snapshot(&self, caller: &Caller) -> Result<Arc<Snapshot>, store::Error> {
        self.store
            .read()
            .await?
            .snapshot(caller.home(), caller.server.as_ref())
            .await
    }

    /// Runs the handler until its result rests on the present state, and saves that if need be.
    async fn run_and_save(
        &self,
        task: &mut Task,
    ) -> Result<Result<(Run, Option<Saved>), Refusal>, Fault> {
        let request = Arc::clone(&task.request);
        let caller = &request.caller;
        let _reading = match task.has_upload() {
            true => Some(self.reading.acquire().await),
            false => None,
        };
        task.snapshot = self.snapshot(caller).await?;
        let mut tries = 0;
        loop {
            let mut run = match self.run(task, None).await? {
                Ok(run) if run.needs_saving() => run,
                unsaved => return Ok(unsaved.map(|run| (run, None))),
            };
            let mut writer = self.store.write().await?;
            let present = writer
                .snapshot(caller.home(), caller.server.as_ref())
                .await?;
            if task.move_to(present) || run.other.is_some() {
                tries += 1;
                if task.is_heavy() && tries < TRIES_UNLOCKED {
                    continue;
                }
                run = match self.run(task, Some(&mut writer)).await? {
                    Ok(run) if run.needs_saving() => run,
                    unsaved => return Ok(unsaved.map(|run| (run, None))),
                };
            }
            let growth = Growth::of(&run, run.base(&task.snapshot));
            if !run.erases()
                && let Err(refusal) = growth
                    .check_quotas(self.quotas, caller, &mut writer)
                    .await?
            {
                return Ok(Err(refusal));
            }
            let saved = save::commit(&self.store, writer, task, &run).await?;
            return Ok(Ok((run, Some(saved))));
        }
    }

    async fn try_answer(&self, task: &mut Task) -> Result<Answer, Fault> {
        let (run, saved) = match self.run_and_save(task).await? {
            Ok(settled) => settled,
            Err(refusal) => return self.refused(task, refusal).await,
        };
        let written = match saved {
            // The present state is written, and the journal has it again beside the old one.
            Some(Saved::As(..)) => run.finished.difference.bytes() * 3 / 2,
            Some(Saved::Erased(bytes)) => bytes,
            Some(Saved::Before) | None => 0,
        };
        let (status, controls, logged) = match saved {
            None => (Status::Shown, Controls::new(task.revision()), None),
            Some(Saved::As(revision, logged)) => (
                Status::Saved,
                Controls::saved(revision, task.nonce),
                Some(logged),
            ),
            Some(Saved::Erased(_)) => (Status::Saved, Controls::new(None), None),
            Some(Saved::Before) => return Ok(Answer::Duplicate),
        };
        let mut answer = self.present(task, run, status, controls).await;
        if let Answer::Reply(reply) = &mut answer {
            reply.logged = logged;
            reply.written = written.try_into().unwrap_or(0);
        }
        Ok(answer)
    }

    async fn run(
        &self,
        task: &Task,
        mut writer: Option<&mut Writer<'_>>,
    ) -> Result<Result<Run, Refusal>, Fault> {
        let resolved = match &task.request.input {
            Input::Command { call, .. } => Task::resolve_command(call),
            _ => with_reader!(self, writer, |reader| task.resolve(reader).await?),
        };
        let resolved = match resolved {
            Ok(resolved) => resolved,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let mut lookups = Lookups::default();
        loop {
            match task.execute(&resolved, &lookups).await? {
                Ok(run) => {
                    let base = run.base(&task.snapshot);
                    return Ok(Growth::of(&run, base).check_campaign(base).map(|()| run));
                }
                Err(Unfinished::Needs(query)) => with_reader!(self, writer, |reader| task
                    .look_up(query, reader, &mut lookups)
                    .await?),
                Err(Unfinished::Refused(refusal)) => return Ok(Err(refusal)),
                Err(Unfinished::Fault(error)) => return Err(error.into()),
            }
        }
    }

    /// A request that was saved before is often refused the second time, for what it did the first.
    async fn refused(&self, task: &Task, refusal: Refusal) -> Result<Answer, Fault> {
        if let Some(id) = task.request.id
            && self.store.read().await?.has_answered(id).await?
        {
            return Ok(Answer::Duplicate);
        }
        Ok(self
            .audience(task)
            .refusal(refusal, Status::Refused, Controls::new(task.revision()))
            .into())
    }

    async fn present(
        &self,
        task: &Task,
        run: Run,
        status: Status,
        mut controls: Controls,
    ) -> Answer {
        let language = task
            .request
            .caller
            .language
            .under(run.campaign.settings.language);
        let audience = Audience {
            language,
            ..self.audience(task)
        };
        match (run.finished.outcome, &task.request.input) {
            (Outcome::Message(mut message), _) => {
                // A shared message keeps one language, whoever presses it.
                let kept = task
                    .pressed_language()
                    .filter(|_| replaces_shared(&message));
                let kept = kept.map(|kept| kept.under(run.campaign.settings.language));
                message.language = message.language.or(kept);
                audience.message(*message, status, controls).await.into()
            }
            (Outcome::Later(job), _) => self.later(
                &task.request.caller.user,
                &run.call.name,
                job,
                audience,
                controls.revision,
            ),
            (Outcome::Form(form), Input::Press { id, picked: None }) => Answer::Form {
                id: id.clone(),
                form: audience.form(form),
            },
            // A menu's id lacks its pick, which the form has to bring back.
            (Outcome::Form(form), Input::Command { .. } | Input::Press { .. })
                if let Some(id) = controls.id(&run.call, language) =>
            {
                Answer::Form {
                    id,
                    form: audience.form(form),
                }
            }
            (Outcome::Form(_), _) => audience
                .refusal(t!("form-empty").into(), Status::Refused, controls)
                .into(),
        }
    }

    fn later(
        &self,
        user: &UserId,
        command: &str,
        job: Job,
        audience: Audience,
        revision: Option<Revision>,
    ) -> Answer {
        let (private, controls) = (job.private, Controls::new(revision));
        let work = match self.jobs.submit(user, command, job) {
            Ok(work) => work,
            Err(refusal) => return audience.refusal(refusal, Status::Refused, controls).into(),
        };
        let reply = async move {
            match work.await {
                Some(Ok(message)) => {
                    audience
                        .message(message.private_if(private), Status::Shown, controls)
                        .await
                }
                // The refusal may end up in public, so it gets the players' view.
                Some(Err(refusal)) => Audience {
                    caller_is_gm: private && audience.caller_is_gm,
                    ..audience
                }
                .refusal(refusal, Status::Refused, controls),
                None => failure(&Fault::Panic, audience),
            }
        };
        Answer::Later {
            private,
            reply: reply.boxed(),
        }
    }

    fn audience(&self, task: &Task) -> Audience {
        let request = &task.request;
        self.audience_in(&task.snapshot.campaign, &request.caller, request.markup)
    }

    fn audience_in(&self, campaign: &Campaign, caller: &Caller, markup: Markup) -> Audience {
        Audience {
            language: caller.language.under(campaign.settings.language),
            markup,
            caller_is_gm: caller.is_gm_of(campaign),
            commands: self.commands.get().copied().unwrap_or_default(),
        }
    }
}

fn failure(fault: &Fault, audience: Audience) -> Reply {
    tracing::error!(%fault, "a command failed");
    audience.refusal(fault.words().into(), Status::Failed, Controls::new(None))
}
