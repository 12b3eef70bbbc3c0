//! SQLite and PostgreSQL behind one type, so that each statement is written once.

mod migrations;
mod session;

use std::fs;
use std::path::Path;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyPool, Executor};

pub(crate) use session::{Arg, Session, args};

use crate::config::Config;
use crate::error::{Error, Result, StartError};
use crate::limits;

#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    Sqlite,
    Postgres,
}

pub(crate) struct Database {
    dialect: Dialect,
    readers: AnyPool,
    /// SQLite takes one writer at a time, and a queue for one connection is fairer than its lock.
    writers: AnyPool,
}

impl Database {
    /// Connects, and brings the tables up to date.
    pub async fn open(config: &Config) -> Result<Self, StartError> {
        sqlx::any::install_default_drivers();
        let database = match &config.database {
            Some(url) => Self::postgres(url).await?,
            None => Self::sqlite(&config.data).await?,
        };
        migrations::run(&database).await?;
        if database.dialect == Dialect::Sqlite {
            database.let_readers_pass_writers().await.map_err(cannot_open)?;
        }
        Ok(database)
    }

    async fn postgres(url: &str) -> Result<Self, StartError> {
        if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
            let fault = "the database's URL must start with postgres://; leave it out for SQLite";
            return Err(StartError::Usage(fault.into()));
        }
        // An instance that hangs or is cut off must not keep accounts locked for the others.
        let options = pool(limits::CONNECTIONS).after_connect(|connection, _| {
            let setting = "SET idle_in_transaction_session_timeout = '30s'";
            Box::pin(async move { connection.execute(setting).await.map(drop) })
        });
        let pool = options.connect(url).await.map_err(cannot_open)?;
        Ok(Self { dialect: Dialect::Postgres, readers: pool.clone(), writers: pool })
    }

    async fn sqlite(folder: &Path) -> Result<Self, StartError> {
        fs::create_dir_all(folder).map_err(|error| {
            StartError::Failed(format!("cannot make the folder {}: {error}", folder.display()))
        })?;
        let file = folder.join("evoforge.sqlite");
        let escaped = file.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}"));
        let url = format!("sqlite:{}?mode=rwc", escaped.collect::<String>());
        let writers = pool(1).connect(&url).await.map_err(|error| {
            StartError::Failed(format!("cannot open {}: {error}", file.display()))
        })?;
        let readers = pool(limits::CONNECTIONS - 1).connect_lazy(&url).map_err(cannot_open)?;
        Ok(Self { dialect: Dialect::Sqlite, readers, writers })
    }

    /// SQLite does not wait for this lock by itself, and another instance may be starting.
    async fn let_readers_pass_writers(&self) -> sqlx::Result<()> {
        let switch = || self.writers.execute("PRAGMA journal_mode = WAL");
        for _ in 0..100 {
            if switch().await.is_ok() {
                return Ok(());
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        switch().await.map(drop)
    }

    /// A connection for reading. Hold only one session at a time, or a busy pool locks up.
    pub async fn read(&self) -> Result<Session> {
        Ok(Session::Reading(self.readers.acquire().await?))
    }

    /// A transaction, which rolls back unless it is committed.
    ///
    /// On PostgreSQL others run beside it, so lock a row before relying on what it says.
    pub async fn write(&self) -> Result<Session> {
        let pool = self.writers.clone();
        let begin = match self.dialect {
            Dialect::Sqlite => "BEGIN IMMEDIATE",
            Dialect::Postgres => "BEGIN ISOLATION LEVEL READ COMMITTED",
        };
        // A request dropped in the middle of this would leave an open transaction in the pool.
        let begun = tokio::spawn(async move { pool.begin_with(begin).await });
        Ok(Session::Writing(begun.await.map_err(Error::internal)??))
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

fn pool(connections: u32) -> AnyPoolOptions {
    AnyPoolOptions::new().max_connections(connections).acquire_timeout(Duration::from_secs(10))
}

fn cannot_open(error: sqlx::Error) -> StartError {
    StartError::Failed(match error {
        sqlx::Error::PoolTimedOut => "cannot open the database: its server does not answer".into(),
        _ => format!("cannot open the database: {error}"),
    })
}
