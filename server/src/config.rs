use std::fs;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use axum::http::{HeaderName, Uri};
use evoforge::internal::decode_text;
use serde::Deserialize;
use toml::{Table, Value};

use crate::clock::Clock;
use crate::error::StartError;
use crate::{market, rates, studio};

/// How to run a server. It has no `Debug`, since the database's URL may hold a password.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// Where to listen. Port 0 picks a free one.
    pub listen: SocketAddr,
    /// The folder for the SQLite database.
    pub data: PathBuf,
    /// A `postgres://` URL, to use in place of SQLite.
    pub database: Option<String>,
    /// Where visitors reach the server, if that is through a proxy.
    pub public_url: Option<String>,
    /// The header in which a trusted proxy passes the client's address.
    pub client_address_header: Option<String>,
    /// The rules.
    pub settings: Settings,
    /// The time.
    #[doc(hidden)]
    pub clock: Clock,
}

impl Config {
    /// SQLite in `data`, on a free port of the loopback address, with the default rules.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        Self {
            listen: ([127, 0, 0, 1], 0).into(),
            data: data.into(),
            database: None,
            public_url: None,
            client_address_header: None,
            settings: Settings::default(),
            clock: Clock::default(),
        }
    }

    /// The public URL's host, with its port if it names one.
    pub(crate) fn public_host(&self) -> Option<&str> {
        Some(self.public_url.as_ref()?.split_once("://")?.1.trim_end_matches('/'))
    }

    pub(crate) fn check(&self) -> Result<(), StartError> {
        let is_origin = |url: Uri| {
            matches!(url.scheme_str(), Some("http" | "https"))
                && url.path_and_query().is_none_or(|rest| rest == "/")
        };
        if self.public_url.as_ref().is_some_and(|url| !url.parse().is_ok_and(is_origin)) {
            let fault = "the public URL must look like https://example.org, with no path";
            return Err(StartError::Usage(fault.into()));
        }
        match &self.client_address_header {
            Some(name) if name.parse::<HeaderName>().is_err() => {
                Err(StartError::Usage(format!("{name:?} is not the name of a header")))
            }
            _ => Ok(()),
        }
    }
}

/// The rules that a host can change.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub(crate) market: market::Rules,
    pub(crate) rates: rates::Settings,
    pub(crate) studio: studio::Settings,
}

impl Settings {
    /// Reads a TOML file, and then assignments such as `market.fee_percent=5`.
    pub fn read(file: Option<&Path>, assignments: &[impl AsRef<str>]) -> Result<Self, StartError> {
        let mut table = file.map(read_table).transpose()?.unwrap_or_default();
        for assignment in assignments {
            assign(&mut table, assignment.as_ref())?;
        }
        let bad = |fault: &str| StartError::Usage(format!("bad setting: {}", fault.trim()));
        let settings: Self =
            table.try_into().map_err(|error| bad(&error.to_string().replace('\n', " ")))?;
        settings.market.check().map_err(|fault| bad(&fault))?;
        Ok(settings)
    }
}

fn read_table(file: &Path) -> Result<Table, StartError> {
    let failed = |cause| StartError::Failed(format!("cannot read {}: {cause}", file.display()));
    let bytes = fs::read(file).map_err(|error| failed(error.to_string()))?;
    decode_text(&bytes).parse::<Table>().map_err(|error| failed(error.to_string()))
}

fn assign(table: &mut Table, assignment: &str) -> Result<(), StartError> {
    let misspelt = || {
        StartError::Usage(format!(
            "{assignment:?} is not of the form SECTION.NAME=VALUE, such as market.fee_percent=5"
        ))
    };
    let (path, value) = assignment.split_once('=').ok_or_else(misspelt)?;
    let (section, name) = path.trim().split_once('.').ok_or_else(misspelt)?;
    let section = table.entry(section).or_insert_with(|| Table::new().into());
    let value = value.trim().parse().unwrap_or_else(|_| Value::from(value));
    section.as_table_mut().ok_or_else(misspelt)?.insert(name.into(), value);
    Ok(())
}
