use std::net::SocketAddr;
use std::path::PathBuf;
use std::{env, io, thread};

use evoforge_server::{Config, Server, Settings};

use crate::failure::{Failure, Result};
use crate::output;

#[derive(clap::Args)]
pub struct Serve {
    /// Where to listen; port 0 picks a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:7878")]
    listen: SocketAddr,
    /// The folder for the SQLite database
    #[arg(long, value_name = "FOLDER", default_value = "evoforge-data")]
    data: PathBuf,
    /// Use PostgreSQL, which several instances can share [env: EVOFORGE_DATABASE]
    #[arg(long, value_name = "postgres://…")]
    database: Option<String>,
    /// A TOML file of rules
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Change one rule, such as market.fee_percent=5
    #[arg(long, value_name = "SECTION.NAME=VALUE")]
    set: Vec<String>,
    /// Where visitors reach the server, if that is through a proxy
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
    /// The header in which your proxy passes the client's address, such as X-Forwarded-For
    #[arg(long, value_name = "NAME")]
    client_address_header: Option<String>,
    /// Stop when standard input closes, so as not to outlive the program that started it
    #[arg(long)]
    stop_with_stdin: bool,
}

impl Serve {
    pub fn run(&self) -> Result {
        let mut config = Config::new(&self.data);
        config.listen = self.listen;
        config.database = self.database.clone().or_else(|| env::var("EVOFORGE_DATABASE").ok());
        config.public_url = self.public_url.clone();
        config.client_address_header = self.client_address_header.clone();
        config.settings = Settings::read(self.config.as_deref(), &self.set)?;

        evoforge_server::log_to_stderr();
        let server = Server::start(config)?;
        if self.stop_with_stdin {
            let stop = server.stopper();
            thread::spawn(|| {
                let _ = io::copy(&mut io::stdin(), &mut io::sink());
                stop();
            });
        }
        // It is worth running even if nobody reads where.
        let announce = |server: &Server| {
            let (url, link) = (server.url(), server.studio_link());
            let _ = output::print(format!("listening on {url}\nopen the studio at {link}"));
        };
        server.wait(announce).map_err(|error| Failure::Failed(format!("cannot serve: {error}")))
    }
}
