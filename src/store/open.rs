//! Opening the database: how it is synced, and what happens to one from another version.

use super::{
    Store,
    backup::{self, BackupError},
    schema::{MIGRATIONS, Schema},
};
use sqlx::{
    migrate::{MigrateError, Migrator},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use std::{
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

/// How long a command waits for another program's lock. sqlx's default outlasts Discord's patience.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
/// How long a command waits for its turn behind the others.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(20);

const READERS: u32 = 2;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Location {
    Memory,
    File(PathBuf),
}

impl Location {
    /// Where a database goes unless the user names one.
    pub fn in_data_folder(name: &str) -> io::Result<PathBuf> {
        let folders = directories::ProjectDirs::from("", "", "firefight");
        let missing =
            || io::Error::other("cannot find your data folder. Name a database with --db");
        Ok(folders.ok_or_else(missing)?.data_dir().join(name))
    }
}

impl From<PathBuf> for Location {
    fn from(path: PathBuf) -> Self {
        if path.as_os_str() == ":memory:" {
            Self::Memory
        } else {
            Self::File(path)
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("cannot open the database {path}: {problem}")]
pub struct OpenError {
    path: PathBuf,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
enum Problem {
    #[error("{0}. Choose a file in a folder that you can write to, with --db")]
    Unwritable(io::Error),
    #[error(
        "{0}. It must be a Firefight database that you can write to, in a folder that you can \
         write to. Choose another with --db, or put a backup back with `firefight restore`"
    )]
    Database(sqlx::Error),
    #[error(
        "it is from a newer version of Firefight. Upgrade, or use `firefight restore` with the \
         before-upgrade copy beside it"
    )]
    Newer,
    #[error("it belongs to another program. Choose another file with --db")]
    Foreign,
    #[error("it needs an upgrade, but no backup could be made first: {0}")]
    Backup(Box<BackupError>),
    #[error("upgrading it failed: {0}")]
    Migration(MigrateError),
}

impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}

impl Store {
    /// Creates the database and its folder if need be, and brings an older one up to date.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        Self::open_with(location, &MIGRATIONS)
            .await
            .map_err(|problem| OpenError {
                path: match location {
                    Location::Memory => "in memory".into(),
                    Location::File(path) => path.clone(),
                },
                problem,
            })
    }

    async fn open_with(location: &Location, migrations: &Migrator) -> Result<Self, Problem> {
        let options = match location {
            Location::Memory => SqliteConnectOptions::new().in_memory(true),
            Location::File(path) => {
                if path.metadata().is_ok_and(|file| file.len() == 0) {
                    tracing::warn!("the database file is empty, so a new one is started in it");
                }
                create(path).map_err(Problem::Unwritable)?;
                vet(path, migrations).await?;
                SqliteConnectOptions::new().filename(path)
            }
        };
        // With anything less than full sync, a power cut could lose commands that were answered.
        let options = options
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("fullfsync", "on")
            .pragma("secure_delete", "on")
            .busy_timeout(BUSY_TIMEOUT);
        let pool = |size| {
            let pool = SqlitePoolOptions::new()
                .max_connections(size)
                .acquire_timeout(QUEUE_TIMEOUT);
            pool.test_before_acquire(false)
                .idle_timeout(None)
                .max_lifetime(None)
        };
        let writer = pool(1).connect_with(options.clone()).await?;
        migrations.run(&writer).await.map_err(Problem::Migration)?;
        let readers = match location {
            Location::Memory => writer.clone(),
            Location::File(_) => pool(READERS).connect_lazy_with(options.read_only(true)),
        };
        let store = Self::new(writer, readers);
        // A rebuild needs room for a second copy. Without it the bot is still of use.
        if let Err(error) = store.rebuild_if_due().await {
            tracing::error!(%error, "erased data could not be scrubbed from the file yet");
        }
        Ok(store)
    }
}

/// Makes sure that the file is there and can be written, which SQLite would only notice at the
/// first change. A new one is for its owner's eyes, since it will hold the GMs' secrets.
fn create(path: &Path) -> io::Result<()> {
    fs::create_dir_all(backup::folder_of(path))?;
    let mut file = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    file.append(true).create(true).open(path).map(drop)
}

/// Looks at the database before anything changes it, and backs up one that is about to change.
async fn vet(path: &Path, migrations: &Migrator) -> Result<(), Problem> {
    match backup::inspect(path, async |file| Schema::against(migrations, file).await).await? {
        Schema::Empty | Schema::Current => Ok(()),
        Schema::Newer => Err(Problem::Newer),
        Schema::Foreign => Err(Problem::Foreign),
        Schema::Older(version) => {
            let copy = backup::before_upgrade(path, version).await;
            let copy = copy.map_err(|error| Problem::Backup(error.into()))?;
            tracing::info!(backup = %copy.display(), "upgrading the database");
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use sqlx::{
        SqlStr,
        migrate::{Migration, MigrationType},
    };

    /// This version's migrations and one more.
    fn next_version(sql: &'static str) -> Migrator {
        let sql = SqlStr::from_static(sql);
        let next = Migration::new(i64::MAX, "next".into(), MigrationType::Simple, sql, false);
        Migrator::with_migrations(MIGRATIONS.iter().cloned().chain([next]).collect())
    }

    async fn with_a_campaign(folder: &Path) -> Location {
        let location = Location::File(folder.join("new folder/test.db"));
        let store = Store::open(&location).await.unwrap();
        sqlx::query("INSERT INTO campaign DEFAULT VALUES")
            .execute(&store.writer)
            .await
            .unwrap();
        store.close().await;
        location
    }

    async fn campaigns(path: PathBuf) -> i64 {
        let store = Store::open(&Location::File(path)).await.unwrap();
        sqlx::query_scalar("SELECT count(*) FROM campaign")
            .fetch_one(&store.readers)
            .await
            .unwrap()
    }

    #[tokio::test]
    async fn the_writer_syncs_every_commit_and_zeroes_what_it_deletes() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&with_a_campaign(folder.path()).await)
            .await
            .unwrap();
        let pragmas = sqlx::query_as(
            "SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_secure_delete, pragma_foreign_keys",
        );
        let pragmas: (String, i64, bool, bool) = pragmas.fetch_one(&store.writer).await.unwrap();
        const FULL: i64 = 2;
        assert_eq!(pragmas, ("wal".into(), FULL, true, true));
    }

    #[tokio::test]
    async fn an_upgrade_is_backed_up_first_and_the_older_version_then_refuses_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let location = with_a_campaign(folder.path()).await;
        let upgrade = next_version("DELETE FROM campaign");
        Store::open_with(&location, &upgrade)
            .await
            .unwrap()
            .close()
            .await;

        let refusal = Store::open(&location).await.err().unwrap();
        assert!(matches!(refusal.problem, Problem::Newer), "{refusal}");
        let version = MIGRATIONS.iter().last().unwrap().version;
        let copy = format!("new folder/test.before-upgrade-from-{version}.db");
        assert_eq!(campaigns(folder.path().join(copy)).await, 1);
    }

    #[tokio::test]
    async fn a_failed_upgrade_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let location = with_a_campaign(folder.path()).await;
        let broken = next_version("DELETE FROM campaign; nonsense");
        let failed = Store::open_with(&location, &broken).await.err().unwrap();
        assert!(matches!(failed, Problem::Migration(_)), "{failed}");
        assert_eq!(campaigns(folder.path().join("new folder/test.db")).await, 1);
    }

    #[tokio::test]
    async fn a_file_that_is_not_ours_is_left_untouched() {
        let folder = tempfile::tempdir().unwrap();
        let (text, other) = (
            folder.path().join("notes.txt"),
            folder.path().join("other.db"),
        );
        fs::write(&text, "not a database, but long enough to have been one").unwrap();
        create(&other).unwrap();
        let table = sqlx::query("CREATE TABLE recipe (name TEXT)");
        backup::inspect(&other, async |other| table.execute(other).await)
            .await
            .unwrap();
        for (path, cause) in [(text, "not a database"), (other, "another program")] {
            let before = fs::read(&path).unwrap();
            let refusal = Store::open(&Location::File(path.clone()))
                .await
                .err()
                .unwrap();
            assert!(refusal.to_string().contains(cause), "{refusal}");
            assert_eq!(fs::read(&path).unwrap(), before);
        }
    }
}
