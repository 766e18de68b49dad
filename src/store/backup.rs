//! Copies of the database: making one while it is in use, and putting one back.

use super::{Store, schema::Schema};
use crate::campaign::Campaign;
use futures_util::TryStreamExt;
use sqlx::{ConnectOptions, Connection, Row, SqliteConnection, sqlite::SqliteConnectOptions};
use std::{
    fs, io,
    path::{Path, PathBuf, is_separator},
    time::Duration,
};
use tempfile::TempPath;

// SQLite's primary result code for a file that another connection has locked.
const SQLITE_BUSY: &str = "5";

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("there is no database at {0}")]
    Missing(PathBuf),
    #[error("{0} is already there, and a backup never overwrites. Choose another name")]
    Exists(PathBuf),
    #[error("{0} is in use. Stop the bot, then restore")]
    InUse(PathBuf),
    #[error("{0} is damaged ({1}). Use an earlier backup")]
    Damaged(PathBuf, String),
    #[error("{0} is no Firefight database")]
    Foreign(PathBuf),
    #[error("cannot copy {0}: {1}")]
    Copy(PathBuf, sqlx::Error),
    #[error("cannot write {0}: {1}")]
    Write(PathBuf, io::Error),
    #[error("{0} is from a newer version of Firefight. Upgrade, then restore")]
    Newer(PathBuf),
}

impl Store {
    /// Copies the database to a new file, or to a dated one in a folder, by default its own.
    pub async fn backup(database: &Path, to: Option<&Path>) -> Result<PathBuf, BackupError> {
        let is_folder = |to: &Path| to.is_dir() || to.to_string_lossy().ends_with(is_separator);
        let to = match to {
            Some(file) if !is_folder(file) => file.to_owned(),
            folder => dated(database, folder.unwrap_or(folder_of(database)), "backup"),
        };
        if to.exists() {
            return Err(BackupError::Exists(to));
        }
        let copy = snapshot(database, &to).await?;
        vet(&copy, database).await?;
        publish(copy, &to)?;
        Ok(to)
    }

    /// Puts a copy of `from` in the database's place. Returns where the old one went, if any.
    pub async fn restore(from: &Path, database: &Path) -> Result<Option<PathBuf>, BackupError> {
        let copy = snapshot(from, database).await?;
        if vet(&copy, from).await? == Schema::Newer {
            return Err(BackupError::Newer(from.to_owned()));
        }
        if is_in_use(database).await {
            return Err(BackupError::InUse(database.to_owned()));
        }
        // A write-ahead log goes with its database. Left here, it would be replayed into the copy.
        let aside = dated(database, folder_of(database), "before-restore");
        for suffix in ["", "-wal", "-shm"] {
            let [old, new] = [database, &aside].map(|path| {
                let mut path = path.to_owned();
                path.as_mut_os_string().push(suffix);
                path
            });
            if old.exists() {
                fs::rename(&old, &new).map_err(|cause| BackupError::Write(new, cause))?;
            }
        }
        publish(copy, database)?;
        Ok(aside.exists().then_some(aside))
    }
}

/// Keeps the database as it is at schema `version`, before a migration changes it. A migration
/// that fails at every start leaves one such copy, not a disk full of them.
pub(super) async fn before_upgrade(database: &Path, version: i64) -> Result<PathBuf, BackupError> {
    let to = database.with_extension(format!("before-upgrade-from-{version}.db"));
    publish(snapshot(database, &to).await?, &to)?;
    Ok(to)
}

/// A checked copy of `source` at one moment, under a temporary name beside `destination`.
async fn snapshot(source: &Path, destination: &Path) -> Result<TempPath, BackupError> {
    if !source.is_file() {
        return Err(BackupError::Missing(source.to_owned()));
    }
    let folder = folder_of(destination);
    let copy = fs::create_dir_all(folder).and_then(|()| tempfile::NamedTempFile::new_in(folder));
    let copy = copy.map_err(|cause| BackupError::Write(destination.to_owned(), cause))?;
    let copy = copy.into_temp_path();

    let verdict = async {
        // This reads in one transaction, and in WAL mode a reader holds up no writer.
        let vacuum = sqlx::query("VACUUM INTO ?").bind(copy.to_string_lossy().into_owned());
        inspect(source, async |source| vacuum.execute(source).await).await?;
        let check = sqlx::query_scalar::<_, String>("PRAGMA integrity_check(1)");
        inspect(&copy, async |copy| check.fetch_one(copy).await).await
    };
    match verdict.await {
        Ok(verdict) if verdict == "ok" => Ok(copy),
        Ok(damage) => Err(BackupError::Damaged(source.to_owned(), damage)),
        Err(cause) => Err(BackupError::Copy(source.to_owned(), cause)),
    }
}

/// Checks that a copy of `source` is ours, and that this version can read its campaigns. SQLite's
/// own check passes a file whose last row has lost its end.
async fn vet(copy: &Path, source: &Path) -> Result<Schema, BackupError> {
    let verdict = inspect(copy, async |copy| {
        let schema = Schema::of(copy).await?;
        let damage = match schema {
            Schema::Older(_) | Schema::Current => first_unreadable(copy).await?,
            Schema::Empty | Schema::Foreign | Schema::Newer => None,
        };
        Ok((schema, damage))
    });
    match verdict.await {
        Ok((Schema::Empty | Schema::Foreign, _)) => Err(BackupError::Foreign(source.to_owned())),
        Ok((_, Some(damage))) => Err(BackupError::Damaged(source.to_owned(), damage)),
        Ok((schema, None)) => Ok(schema),
        Err(cause) => Err(BackupError::Copy(source.to_owned(), cause)),
    }
}

async fn first_unreadable(database: &mut SqliteConnection) -> sqlx::Result<Option<String>> {
    let mut rows = sqlx::query("SELECT campaign, key, json FROM entity").fetch(database);
    while let Some(row) = rows.try_next().await? {
        let read = || Ok(Campaign::default().put(row.try_get(1)?, row.try_get(2)?)?);
        if let Result::<(), super::Error>::Err(error) = read() {
            let campaign: i64 = row.try_get(0)?;
            return Ok(Some(format!("in campaign {campaign}, {error}")));
        }
    }
    Ok(None)
}

/// Gives the copy its name only once it is whole and on the disk.
fn publish(copy: TempPath, path: &Path) -> Result<(), BackupError> {
    let published = || {
        fs::OpenOptions::new().write(true).open(&copy)?.sync_all()?;
        copy.persist(path)?;
        if cfg!(unix) {
            fs::File::open(folder_of(path))?.sync_all()?;
        }
        Ok(())
    };
    published().map_err(|cause| BackupError::Write(path.to_owned(), cause))
}

/// Every connection to a database in WAL mode holds a lock on it, even while idle. A damaged
/// file fails in some other way, and must not stand in the way of its own restoring.
async fn is_in_use(database: &Path) -> bool {
    let lock = sqlx::raw_sql("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
    let locked = inspect(database, async |database| lock.execute(database).await).await;
    matches!(locked, Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some(SQLITE_BUSY))
}

/// Runs `work` on a connection of its own, which creates nothing and is closed afterwards.
pub(super) async fn inspect<T>(
    path: &Path,
    work: impl AsyncFnOnce(&mut SqliteConnection) -> sqlx::Result<T>,
) -> sqlx::Result<T> {
    let options = SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(Duration::from_secs(1));
    let mut connection = options.connect().await?;
    let result = work(&mut connection).await;
    connection.close().await?;
    result
}

/// A free name such as `firefight.backup-20200131-235959.db`, by the time in UTC.
fn dated(database: &Path, folder: &Path, purpose: &str) -> PathBuf {
    let stem = database.file_stem().unwrap_or_default().to_string_lossy();
    let time = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S");
    let mut path = folder.join(format!("{stem}.{purpose}-{time}.db"));
    let mut number = 1;
    while path.exists() {
        number += 1;
        path.set_file_name(format!("{stem}.{purpose}-{time}-{number}.db"));
    }
    path
}

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}
