//! The prompt, with history and completion.

use super::{complete, session::Session};
use crate::commands::Suggestion;
use rustyline::{
    CompletionType, Config, Context, DefaultEditor, Editor, Helper, Highlighter, Hinter, Validator,
    completion::{Completer, Pair},
    error::ReadlineError,
    history::{FileHistory, History},
};
use std::{fs, path::PathBuf};
use tokio::{runtime::Handle, task};

const HISTORY: usize = 1000;

#[derive(Helper, Highlighter, Hinter, Validator)]
struct Completion<'a>(&'a Session);

impl Completer for Completion<'_> {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let typed = &line[..cursor];
        let (start, mut found) = Handle::current().block_on(self.0.complete(typed));
        // Tab fills in what all candidates share, which loose matches would spoil.
        let goes_on = |found: &Suggestion| complete::begins(&found.value, &typed[start..]);
        if found.iter().any(goes_on) {
            found.retain(goes_on);
        }
        Ok((
            start,
            found
                .into_iter()
                .map(|found| Pair {
                    display: found.label,
                    replacement: found.value,
                })
                .collect(),
        ))
    }
}

pub struct Terminal {
    config: Config,
    history: FileHistory,
    /// Where the history is kept, if it is. Trouble with it is no reason to stop a game.
    file: Option<PathBuf>,
}

impl Terminal {
    pub fn new(file: Option<PathBuf>) -> rustyline::Result<Self> {
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .max_history_size(HISTORY)?
            .build();
        let mut history = FileHistory::with_config(&config);
        if let Some(file) = &file {
            _ = file.parent().map(fs::create_dir_all);
            _ = history.load(file);
        }
        Ok(Self {
            config,
            history,
            file,
        })
    }

    /// The next line, or None after Ctrl-D. Ctrl-C drops what was typed so far.
    pub fn read(&mut self, session: &Session) -> rustyline::Result<Option<String>> {
        // The editor borrows the session for completion, so it lasts for one line only.
        let mut editor =
            Editor::with_history(self.config.clone(), std::mem::take(&mut self.history))?;
        editor.set_helper(Some(Completion(session)));
        let line = task::block_in_place(|| editor.readline(&session.seat.prompt()));
        self.history = std::mem::take(editor.history_mut());
        match line {
            Ok(line) => {
                if let (true, Some(file)) = (self.history.add(&line)?, &self.file) {
                    _ = self.history.append(file);
                }
                Ok(Some(line))
            }
            Err(ReadlineError::Interrupted) => Ok(Some(String::new())),
            Err(ReadlineError::Eof) => Ok(None),
            Err(error) => Err(error),
        }
    }
}

/// Whether the user goes on with Enter or a yes.
pub fn confirm(question: &str) -> rustyline::Result<bool> {
    match task::block_in_place(|| DefaultEditor::new()?.readline(&format!("{question} "))) {
        Ok(answer) => Ok(matches!(
            answer.trim().to_lowercase().as_str(),
            "" | "y" | "yes" | "j" | "ja"
        )),
        Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(false),
        Err(error) => Err(error),
    }
}
