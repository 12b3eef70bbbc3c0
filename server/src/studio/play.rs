//! "Install and play", which writes files and starts a program on the server's own machine.
//!
//! The server's guard already refuses other sites and other host names, and the page cannot be
//! framed. But a reverse proxy can make anyone's request look local, so this also takes a key that
//! only the server's terminal shows.

use std::process::Stdio;
use std::thread;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};
use evoforge_mods::Mod;
use serde::Serialize;
use utoipa::ToSchema;

use super::mods::{ModOrder, Purpose};
use crate::app::App;
use crate::error::{Error, Result};
use crate::extract::Json;
use crate::secret;

const PROXY_HEADERS: [&str; 6] =
    ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

/// New at each start, and never stored.
struct Key(String);

impl Default for Key {
    fn default() -> Self {
        Self(secret::token())
    }
}

#[derive(Serialize, ToSchema)]
pub struct Installed {
    folder: String,
    /// What the player should know, ending with what to do next.
    notes: Vec<String>,
}

/// The studio's address, for the person who started the server. A browser never sends a fragment.
pub fn link(app: &App, url: &str) -> String {
    if app.is_private() {
        format!("{url}/#key={}", app.local::<Key>().0)
    } else {
        format!("{url}/")
    }
}

/// Whether nothing shows that a request came from another machine.
pub fn is_local(app: &App, headers: &HeaderMap) -> bool {
    app.is_private() && !PROXY_HEADERS.iter().any(|&name| headers.contains_key(name))
}

fn check(app: &App, headers: &HeaderMap) -> Result<()> {
    let header = |name: &str| headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or_default();
    if !is_local(app, headers) {
        return Err(Error::forbidden("only a server on loopback, with no proxy, installs mods"));
    }
    if header(ORIGIN.as_str()) != format!("http://{}", header(HOST.as_str())) {
        return Err(Error::forbidden("only the studio's own page installs mods"));
    }
    // Comparing hashes takes a time that says nothing about the key.
    if secret::hash(header("studio-key")) != secret::hash(&app.local::<Key>().0) {
        return Err(Error::forbidden(
            "to install and play, open the link that evoforge serve printed when it last started",
        ));
    }
    Ok(())
}

/// Installs a mod and starts its game. It takes the key from the printed link as `Studio-Key`.
#[utoipa::path(post, path = "/api/studio/play", tag = "studio", request_body = ModOrder,
    responses((status = 200, body = Installed)))]
pub async fn install_and_play(
    State(app): State<App>,
    headers: HeaderMap,
    Json(order): Json<ModOrder>,
) -> Result<Json<Installed>> {
    check(&app, &headers)?;
    order.build(&app, Purpose::Install, |built, _| play(built)).await.map(Json)
}

fn play(built: &Mod) -> Result<Installed> {
    let folder = built.install()?;
    let mut command = built.play_command(&folder)?;
    let started = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn();
    let mut game = started.map_err(|error| {
        let program = command.get_program().display();
        Error::conflict(format!("the mod is installed, but {program} cannot start: {error}"))
    })?;
    thread::spawn(move || game.wait());
    Ok(Installed { folder: folder.display().to_string(), notes: built.notes().to_vec() })
}
