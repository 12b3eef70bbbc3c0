//! Starting and stopping.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::app::App;
use crate::config::Config;
use crate::db::Database;
use crate::error::StartError;
use crate::{limits, market, routes, studio};

/// Logs each request and each failure. Libraries' logs stay off, since they may quote secrets.
pub fn log_to_stderr() {
    let own = Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::INFO);
    let lines = tracing_subscriber::fmt::layer().with_target(false).log_internal_errors(false);
    // It fails only where the program has a logger already.
    let _ = tracing_subscriber::registry().with(lines.with_writer(io::stderr)).with(own).try_init();
}

/// A running server, on threads of its own. Dropping it lets requests finish, and stops it.
pub struct Server {
    app: App,
    stop: watch::Sender<bool>,
    running: Option<(Runtime, JoinHandle<io::Result<()>>)>,
}

impl Server {
    /// Opens the database and starts to listen.
    pub fn start(mut config: Config) -> Result<Self, StartError> {
        config.check()?;
        let wanted = config.listen;
        let deaf = |error| StartError::Failed(format!("cannot listen on {wanted}: {error}"));
        let runtime = Runtime::new().map_err(deaf)?;
        let listener = runtime.block_on(TcpListener::bind(wanted)).map_err(deaf)?;
        config.listen = listener.local_addr().map_err(deaf)?;
        let db = runtime.block_on(Database::open(&config))?;
        let app = App::new(config, db);

        let stop = watch::Sender::new(false);
        let service = routes::router(&app).into_make_service_with_connect_info::<SocketAddr>();
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let serving = axum::serve(listener, service).with_graceful_shutdown(stopped(&stop));
        let serving = runtime.spawn(serving.into_future());
        runtime.spawn(tidy_forever(app.clone()));
        Ok(Self { app, stop, running: Some((runtime, serving)) })
    }

    /// Where it listens, such as `http://127.0.0.1:7878`.
    pub fn url(&self) -> String {
        format!("http://{}", self.app.config.listen)
    }

    /// The address of the studio's page, for whoever started the server.
    pub fn studio_link(&self) -> String {
        studio::link(&self.app, &self.url())
    }

    /// A function that ends [`wait`](Self::wait), from any thread.
    pub fn stopper(&self) -> impl FnOnce() + Send + use<> {
        let stop = self.stop.clone();
        move || _ = stop.send_replace(true)
    }

    /// Calls `ready`, serves until Ctrl+C or SIGTERM, and stops.
    pub fn wait(self, ready: impl FnOnce(&Self)) -> io::Result<()> {
        let (runtime, _) = self.running.as_ref().expect("it runs until it is dropped");
        runtime.block_on(async {
            let signal = stop_signal()?;
            ready(&self);
            tokio::select! {
                () = signal => {}
                () = stopped(&self.stop) => {}
            }
            Ok(())
        })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let Some((runtime, serving)) = self.running.take() else { return };
        self.stop.send_replace(true);
        let finished = async {
            let _ = serving.await;
            self.app.db.close().await;
        };
        let patience = Duration::from_secs(limits::STOP_SECONDS);
        match runtime.block_on(async { tokio::time::timeout(patience, finished).await }) {
            Ok(()) => tracing::info!("stopped"),
            Err(_) => tracing::warn!("stopped, with requests unfinished"),
        }
        runtime.shutdown_background();
    }
}

fn stopped(stop: &watch::Sender<bool>) -> impl Future<Output = ()> + use<> {
    let mut stop = stop.subscribe();
    async move { _ = stop.wait_for(|&stop| stop).await }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}

async fn tidy_forever(app: App) {
    loop {
        app.rates.forget_idle_clients();
        // A failure is in the log, and the next round tries again.
        let _ = market::tidy(&app).await;
        tokio::time::sleep(Duration::from_secs(10)).await;
    }
}
