//! Committing what a handler did.

use super::{
    Fault,
    control::StoredCalls,
    run::{Run, Task},
};
use crate::{
    campaign::{Campaign, CampaignId, UserId},
    commands::StoreAction,
    rules::Keyword,
    store::{Record, Snapshot, Store, Writer},
    view::{Language, Markup, Style, Text},
};
use itertools::Itertools;
use std::borrow::Cow;

pub enum Saved {
    /// With its number in the log.
    As(CampaignId, i64),
    Erased,
    Before,
}

/// Saves an ordinary command without taking the lock first. None if it is not one, or if its
/// snapshot turns out to be old; [`commit`] can do both.
pub async fn at_once(store: &Store, task: &Task, run: &Run) -> Result<Option<Saved>, Fault> {
    let (caller, base) = (&task.request.caller, &*task.snapshot);
    let (Some(id), None, None) = (base.id, &run.store_action, &run.other) else {
        return Ok(None);
    };
    let home = (caller.home(), caller.server.as_ref());
    let is_saved = store.save(home, &record(task, run, base, id)?).await?;
    Ok(is_saved.then(|| noted(store, task, run, base, id)))
}

/// `writer` has found the task's snapshot to be current.
pub async fn commit(
    store: &Store,
    mut writer: Writer<'_>,
    task: &Task,
    run: &Run,
) -> Result<Saved, Fault> {
    let caller = &task.request.caller;
    let here = &*task.snapshot;
    let (base, id) = match (&run.store_action, run.other.as_deref(), here.id) {
        (Some(StoreAction::DeleteCampaign | StoreAction::EraseCaller), ..) => {
            return erase(store, writer, task, run).await;
        }
        (Some(StoreAction::Link), Some(other @ Snapshot { id: Some(id), .. }), _) => {
            writer.link(caller.home(), here.id, *id).await?;
            (other, *id)
        }
        (_, _, Some(id)) => (here, id),
        (_, _, None) => (
            here,
            writer.found(caller.home(), caller.server.as_ref()).await?,
        ),
    };
    let record = record(task, run, base, id)?;
    if !writer.save(&record).await? {
        return Ok(Saved::Before);
    }
    match &run.store_action {
        Some(StoreAction::Undo(seqs)) => {
            writer
                .mark(id, seqs, Some((record.seq, &caller.user)))
                .await?
        }
        Some(StoreAction::Redo(seqs)) => writer.mark(id, seqs, None).await?,
        _ => {}
    }
    writer.commit().await?;
    Ok(noted(store, task, run, base, id))
}

fn noted(store: &Store, task: &Task, run: &Run, base: &Snapshot, id: CampaignId) -> Saved {
    let now = base.followed_by(id, run.campaign.clone(), &run.finished.difference);
    let saved = Saved::As(id, now.revision);
    store.note_saved(task.request.caller.home(), now);
    saved
}

async fn erase(
    store: &Store,
    mut writer: Writer<'_>,
    task: &Task,
    run: &Run,
) -> Result<Saved, Fault> {
    match task.snapshot.id {
        _ if run.store_action == Some(StoreAction::EraseCaller) => {
            writer.erase_user(&task.request.caller.user).await?
        }
        Some(id) => writer.delete_campaign(id).await?,
        None => {}
    }
    writer.commit().await?;
    // The erasure stands either way, and the next start scrubs the file if this could not.
    if let Err(error) = store.scrub().await {
        tracing::error!(%error, "erased data could not be scrubbed from the file yet");
    }
    Ok(Saved::Erased)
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
        seq: base.revision + 1,
        difference: &run.finished.difference,
        request: request.id,
        action: run.action.as_deref(),
        user: &request.caller.user,
        channel: &request.caller.channel,
        line: line.map(in_each_language),
        gm_only: run
            .message()
            .is_some_and(|message| message.private && message.log.is_none()),
        about: line.map_or_else(Vec::new, |line| {
            mentioned(line, [&base.campaign, &run.campaign])
        }),
        undoer: run.store_action.is_none().then_some(run.undoer),
        calls: (!calls.is_empty())
            .then(|| {
                serde_json::to_string(&StoredCalls {
                    nonce: task.nonce,
                    calls,
                })
            })
            .transpose()?,
    })
}

/// The users whom a log line names, or whose characters it does.
fn mentioned<'a>(line: &Text, campaigns: [&'a Campaign; 2]) -> Vec<&'a UserId> {
    let line = line.plain(Language::En);
    let line = unescaped(&line);
    let names = campaigns.into_iter().flat_map(|campaign| {
        let owners = campaign
            .characters
            .values()
            .filter_map(|c| Some((&c.name, c.owner.as_ref()?)));
        owners.chain(campaign.players.iter().map(|(user, _)| (&user.0, user)))
    });
    names
        .filter(|(name, _)| has_word(&line, &unescaped(name)))
        .map(|(_, user)| user)
        .unique()
        .collect()
}

/// A line may quote an earlier one, which is stored with its escapes.
fn unescaped(text: &str) -> Cow<'_, str> {
    const ESCAPES: [char; 2] = ['\\', '\u{200b}'];
    match text.contains(ESCAPES) {
        true => text.replace(ESCAPES, "").into(),
        false => text.into(),
    }
}

/// Otherwise a character called "e" would take the whole log along when erased.
fn has_word(line: &str, word: &str) -> bool {
    line.match_indices(word).any(|(at, _)| {
        !line[..at].ends_with(char::is_alphanumeric)
            && !line[at + word.len()..].starts_with(char::is_alphanumeric)
    })
}
