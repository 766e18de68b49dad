//! The migrations, and which of them a database has had.

use sqlx::{
    SqlStr, SqliteConnection,
    migrate::{Migration, MigrationType, Migrator},
};
use std::{cmp::Ordering, sync::LazyLock};

/// In order. A database keeps each one's checksum, so a released file never changes.
pub static MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| {
    let files = [
        (
            "campaigns",
            include_str!("../../migrations/0001_campaigns.sql"),
        ),
        ("saving", include_str!("../../migrations/0002_saving.sql")),
        ("journal", include_str!("../../migrations/0003_journal.sql")),
        ("usage", include_str!("../../migrations/0004_usage.sql")),
    ];
    let migrations = files.into_iter().zip(1..).map(|((name, sql), version)| {
        let sql = SqlStr::from_static(sql);
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    });
    Migrator::with_migrations(migrations.collect())
});

/// How a database's layout stands to this version's.
#[derive(Debug, PartialEq)]
pub enum Schema {
    Empty,
    Older(i64),
    Current,
    Newer,
    Foreign,
}

impl Schema {
    pub async fn of(database: &mut SqliteConnection) -> sqlx::Result<Self> {
        Self::against(&MIGRATIONS, database).await
    }

    pub async fn against(
        migrations: &Migrator,
        database: &mut SqliteConnection,
    ) -> sqlx::Result<Self> {
        let tables = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
        let tables: Vec<String> = tables.fetch_all(&mut *database).await?;
        let has = |name| tables.iter().any(|table| table == name);
        if tables.iter().all(|table| table == "_sqlx_migrations") {
            return Ok(Self::Empty);
        }
        if !has("_sqlx_migrations") || !has("campaign") {
            return Ok(Self::Foreign);
        }
        let applied = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
        let applied: Option<i64> = applied.fetch_one(database).await?;
        Ok(
            match applied.cmp(&migrations.iter().map(|migration| migration.version).max()) {
                Ordering::Less => Self::Older(applied.unwrap_or(0)),
                Ordering::Equal => Self::Current,
                Ordering::Greater => Self::Newer,
            },
        )
    }
}
