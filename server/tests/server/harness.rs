//! A server inside the test's process.

use std::ops::Deref;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use evoforge_server::{Config, Settings};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

use crate::http::Client;
use crate::postgres;

/// Makes two tests of each function, one for each database. Settings may follow its argument.
macro_rules! on_both {
    ($(fn $name:ident($server:ident $(, $setting:expr)* $(,)?) $body:block)*) => {$(
        fn $name($server: &$crate::harness::Server) $body

        mod $name {
            use $crate::harness::Server;

            #[test]
            fn sqlite() {
                super::$name(&Server::sqlite(&[$($setting),*]));
            }

            #[test]
            fn postgres() {
                Server::postgres(&[$($setting),*]).iter().for_each(super::$name);
            }
        }
    )*};
}

pub(crate) use on_both;

pub struct Server {
    client: Client,
    pub config: Config,
    pub studio_link: String,
    _running: evoforge_server::Server,
    folder: Arc<TempDir>,
}

impl Server {
    pub fn sqlite(settings: &[&str]) -> Self {
        Self::start(settings, |_| ())
    }

    pub fn postgres(settings: &[&str]) -> Option<Self> {
        let url = postgres::new_database()?;
        Some(Self::start(settings, |config| config.database = Some(url)))
    }

    pub fn start(settings: &[&str], adjust: impl FnOnce(&mut Config)) -> Self {
        let folder = Arc::new(TempDir::new().unwrap());
        let mut config = Config::new(folder.path());
        let settings = [&["rates.enabled=false"], settings].concat();
        config.settings = Settings::read(None, &settings).unwrap();
        adjust(&mut config);
        Self::run(config, folder)
    }

    /// Another instance with the same database and clock.
    pub fn twin(&self) -> Self {
        Self::run(self.config.clone(), self.folder.clone())
    }

    fn run(config: Config, folder: Arc<TempDir>) -> Self {
        let running = evoforge_server::Server::start(config.clone()).unwrap();
        let (client, studio_link) = (Client::new(&running.url()), running.studio_link());
        Self { client, config, studio_link, _running: running, folder }
    }

    /// Closes the database, and gives its folder.
    pub fn stop(self) -> Arc<TempDir> {
        self.folder
    }

    pub fn advance(&self, seconds: u64) {
        self.config.clock.advance(Duration::from_secs(seconds));
    }

    /// Runs a statement behind the server's back, and gives its first column, which must be text.
    pub fn sql(&self, sql: &str) -> Vec<String> {
        let file = format!("sqlite:{}", self.data().join("evoforge.sqlite").display());
        let url = self.config.database.as_ref().unwrap_or(&file);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(async {
            let mut connection = AnyConnection::connect(url).await.unwrap();
            let rows = sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&mut connection).await;
            connection.close().await.unwrap();
            rows.unwrap()
        })
    }

    pub fn data(&self) -> &Path {
        self.folder.path()
    }
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}
