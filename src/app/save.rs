//! Committing what a handler did.

use super::{
    Logged, Number,
    control::StoredCalls,
    fault::Fault,
    mentions::mentioned,
    run::{Run, Task, replaces_shared},
};
use crate::{
    campaign::CampaignId,
    commands::StoreAction,
    rules::Keyword,
    store::{Record, Revision, Snapshot, Store, Writer},
    view::{Language, Markup, Style, Text},
};
use itertools::Itertools;

pub enum Saved {
    As(Revision, Logged),
    /// With how many bytes that went through.
    Erased(i64),
    /// By an earlier delivery of the same request.
    Before,
}

/// `writer` has found the task's snapshot to be current.
pub async fn commit(
    store: &Store,
    mut writer: Writer<'_>,
    task: &Task,
    run: &Run,
) -> Result<Saved, Fault> {
    if let Some(request) = task.request.id
        && writer.has_answered(request).await?
    {
        return Ok(Saved::Before);
    }
    let caller = &task.request.caller;
    let here = &*task.snapshot;
    if run.erases() {
        return erase(store, writer, task, run).await;
    }
    let (base, id) = match (&run.store_action, run.other.as_deref(), here.id) {
        (Some(StoreAction::Link), Some(other @ Snapshot { id: Some(id), .. }), _) => {
            writer.link(caller.home(), here.id, *id).await?;
            (other, *id)
        }
        (_, _, Some(id)) => (here, id),
        (_, _, None) => (
            here,
            writer
                .create_campaign(caller.home(), caller.server.as_ref())
                .await?,
        ),
    };
    let record = record(task, run, base, id)?;
    writer.save(&record).await?;
    match &run.store_action {
        Some(StoreAction::Undo(seqs)) => {
            let by = (record.revision.seq, &caller.user);
            writer.mark_undone(id, seqs, by).await?
        }
        Some(StoreAction::Redo(seqs)) => writer.mark_redone(id, seqs).await?,
        _ => {}
    }
    let now = record.snapshot(run.campaign.clone());
    writer.commit(Some(now)).await?;
    Ok(Saved::As(record.revision, logged(&record, run, base)))
}

fn logged(record: &Record<'_>, run: &Run, base: &Snapshot) -> Logged {
    let number = |seq| Number {
        campaign: record.campaign,
        seq,
    };
    let own = record.revision.seq;
    let (rests_on, undid) = match &run.store_action {
        None if !record.difference.journalled.is_empty() => (Some(own), &[][..]),
        Some(StoreAction::Redo(seqs)) => (seqs.iter().copied().exactly_one().ok(), &[][..]),
        Some(StoreAction::Undo(seqs)) => (None, &seqs[..]),
        _ => (None, &[][..]),
    };
    let old_panel = base.campaign.panels.get(record.channel);
    Logged {
        number: number(own),
        rests_on: rests_on.map(number),
        undid: undid.iter().copied().map(number).collect(),
        old_panel: old_panel.map(|panel| number(panel.number)),
    }
}

async fn erase(
    store: &Store,
    mut writer: Writer<'_>,
    task: &Task,
    run: &Run,
) -> Result<Saved, Fault> {
    let bytes = match task.snapshot.id {
        _ if run.store_action == Some(StoreAction::EraseCaller) => {
            writer.erase_user(&task.request.caller.user).await?
        }
        Some(id) => writer.delete_campaign(id).await?,
        None => 0,
    };
    writer.commit(None).await?;
    // The erasure stands either way, and the next start scrubs the file if this could not.
    if let Err(error) = store.scrub().await {
        tracing::error!(%error, "erased data could not be scrubbed from the file yet");
    }
    Ok(Saved::Erased(bytes))
}

fn record<'a>(
    task: &'a Task,
    run: &'a Run,
    base: &'a Snapshot,
    campaign: CampaignId,
) -> Result<Record<'a>, Fault> {
    let request = &task.request;
    let changed = !run.finished.difference.journalled.is_empty() || run.store_action.is_some();
    let line = run
        .message()
        .and_then(|message| message.log.as_ref().or(changed.then_some(&message.title)));
    let markup = if request.markup == Markup::Markdown {
        Markup::Markdown
    } else {
        Markup::Plain
    };
    let in_each_language = |line: &Text| {
        let rendered = |&language: &Language| {
            (
                language.code(),
                line.render(Style {
                    language,
                    markup,
                    ..Style::default()
                }),
            )
        };
        Language::ALL.iter().map(rendered).collect()
    };
    let calls = run.stored_calls().collect_vec();
    Ok(Record {
        campaign,
        revision: base.revision.next(),
        difference: &run.finished.difference,
        bytes_before: base.bytes,
        request: request.id,
        message: request
            .message
            .filter(|_| line.is_some() && run.message().is_some_and(replaces_shared)),
        action: run.action.as_deref(),
        user: &request.caller.user,
        channel: &request.caller.channel,
        line: line.map(in_each_language),
        gm_only: run
            .message()
            .is_some_and(|message| message.private && message.log.is_none()),
        about: line
            .map(|line| mentioned(line, [&base.campaign, &run.campaign]))
            .unwrap_or_default(),
        undoer: run.store_action.is_none().then_some(run.undoer),
        calls: (!calls.is_empty())
            .then(|| {
                serde_json::to_string(&StoredCalls {
                    nonce: task.nonce,
                    public: run.message().is_some_and(|message| !message.private),
                    calls,
                })
            })
            .transpose()?,
    })
}
