//! Signing up, signing in, and knowing who asks.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use axum::extract::{FromRequestParts, State};
use axum::http::header;
use axum::http::request::Parts;
use serde::{Deserialize, Serialize};
use unicode_security::GeneralSecurityProfile;
use utoipa::ToSchema;

use super::id::Id;
use super::{DAY, Empty, coins};
use crate::app::App;
use crate::db::{Session, args};
use crate::error::{Error, Result};
use crate::extract::{Client, Json};
use crate::rates::Rate;
use crate::{limits, secret};

#[derive(Clone, Serialize, ToSchema)]
pub(super) struct Player {
    pub id: Id,
    pub name: String,
}

impl From<(i64, String)> for Player {
    fn from((id, name): (i64, String)) -> Self {
        Self { id: Id(id), name }
    }
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Credentials {
    pub name: String,
    pub password: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Session)]
pub(super) struct SignedIn {
    /// To send as `Authorization: Bearer TOKEN`.
    token: String,
    pub player: Player,
}

/// The account whose token came with the request.
pub(super) struct Caller {
    pub id: Id,
    pub name: String,
    session: i64,
}

impl FromRequestParts<App> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let line = parts.headers.get(header::AUTHORIZATION).and_then(|line| line.to_str().ok());
        let (_, token) = line
            .and_then(|line| line.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .ok_or_else(|| Error::unauthorized("sign in first"))?;
        let sql = "SELECT a.id, a.name, s.id FROM sessions s JOIN accounts a ON a.id = s.account
            WHERE s.token_hash = $1 AND s.expires_at > $2";
        let found =
            app.db.read().await?.optional(sql, args![secret::hash(token), app.now()]).await?;
        let (id, name, session) =
            found.ok_or_else(|| Error::unauthorized("the session has ended; sign in again"))?;
        Ok(Self { id: Id(id), name, session })
    }
}

fn check_name(name: &str) -> Result {
    let is_shown = |c: char| c == ' ' || c.is_ascii_graphic() || c.identifier_allowed();
    if !(1..=limits::NAME_CHARS).contains(&name.chars().count()) {
        return Err(Error::invalid(format!("a name has 1 to {} characters", limits::NAME_CHARS)));
    }
    match name.chars().find(|&c| !is_shown(c)) {
        Some(c) => Err(Error::invalid(format!(
            "a name holds letters, digits, spaces and plain punctuation, and not U+{:04X}",
            u32::from(c)
        ))),
        None => Ok(()),
    }
}

/// The same for names that differ only in case, in spaces, or by letters that look alike.
fn name_key(name: &str) -> String {
    let lower = name.to_lowercase().replace(' ', "");
    unicode_security::skeleton(&lower).collect::<String>().to_lowercase()
}

fn check_password(password: &str) -> Result {
    if limits::PASSWORD_BYTES.contains(&password.len()) {
        return Ok(());
    }
    let (least, most) = limits::PASSWORD_BYTES.into_inner();
    Err(Error::invalid(format!("a password has {least} to {most} bytes")))
}

async fn open_session(app: &App, mut db: Session, player: Player) -> Result<SignedIn> {
    let token = secret::token();
    let expires_at = app.now() + app.rules().session_seconds * 1000;
    let sql = "INSERT INTO sessions (token_hash, account, expires_at) VALUES ($1, $2, $3)";
    db.execute(sql, args![secret::hash(&token), player.id, expires_at]).await?;
    let sql = "DELETE FROM sessions WHERE account = $1 AND id NOT IN
        (SELECT id FROM sessions WHERE account = $1 ORDER BY id DESC LIMIT $2)";
    db.execute(sql, args![player.id, limits::SESSIONS]).await?;
    db.commit().await?;
    Ok(SignedIn { token, player })
}

/// Makes an account, and signs it in.
#[utoipa::path(post, path = "/api/accounts", request_body = Credentials,
    responses((status = OK, body = SignedIn)))]
pub(super) async fn sign_up(
    State(app): State<App>,
    client: Client,
    Json(Credentials { name, password }): Json<Credentials>,
) -> Result<Json<SignedIn>> {
    let (name, rules, now) = (name.trim(), app.rules(), app.now());
    if rules.accounts_per_day == 0 {
        return Err(Error::forbidden("this server takes no new accounts"));
    }
    check_name(name)?;
    check_password(&password)?;
    app.rates.check(Rate::SignIn, client)?;
    let hashing = app.password_workers.run(move || {
        let salt = secret::bytes::<16>();
        let hash = Argon2::default().hash_password_with_salt(password.as_bytes(), &salt);
        Ok(hash.map_err(Error::internal)?.to_string())
    });
    let hash = hashing.await?;

    let mut db = app.db.write().await?;
    let allowance = format!("accounts {}", client.0);
    if !coins::allow(&mut db, now, &allowance, 1, rules.accounts_per_day).await? {
        let message = "this address has made enough accounts for today";
        return Err(Error::rate_limited(message, ((DAY - now % DAY) / 1000 + 1) as u64));
    }
    let sql = "INSERT INTO accounts (name, name_key, password_hash, coins) VALUES ($1, $2, $3, 0)
        ON CONFLICT (name_key) DO NOTHING RETURNING id, name";
    let made: Option<(i64, String)> = db.optional(sql, args![name, name_key(name), hash]).await?;
    let taken = || Error::state("name_taken", "someone has that name, or one that looks like it");
    let player = Player::from(made.ok_or_else(taken)?);
    coins::pay(&mut db, now, player.id, rules.starting_coins, "welcome").await?;
    open_session(&app, db, player).await.map(Json)
}

/// Gives a new token for an account.
#[utoipa::path(post, path = "/api/sessions", request_body = Credentials,
    responses((status = OK, body = SignedIn)))]
pub(super) async fn sign_in(
    State(app): State<App>,
    client: Client,
    Json(Credentials { name, password }): Json<Credentials>,
) -> Result<Json<SignedIn>> {
    app.rates.check(Rate::SignIn, client)?;
    let wrong = || Error::unauthorized("the name or the password is wrong");
    check_name(name.trim()).and(check_password(&password)).map_err(|_| wrong())?;
    let sql = "SELECT id, name, password_hash FROM accounts WHERE name_key = $1";
    let mut found = app.db.read().await?.optional(sql, args![name_key(name.trim())]).await?;
    if found.is_none() {
        // Unicode revises its look-alikes, so an earlier release may have stored another key.
        let sql = "SELECT id, name, password_hash FROM accounts WHERE name = $1";
        found = app.db.read().await?.optional(sql, args![name.trim()]).await?;
    }
    // Names are public, so a quick refusal of an unknown one gives nothing away.
    let (id, name, hash): (i64, String, String) = found.ok_or_else(wrong)?;
    let checking = app.password_workers.run(move || {
        let hash = PasswordHash::new(&hash).map_err(Error::internal)?;
        Argon2::default().verify_password(password.as_bytes(), &hash).map_err(|_| wrong())
    });
    checking.await?;
    open_session(&app, app.db.write().await?, (id, name).into()).await.map(Json)
}

/// Ends the token that asks.
#[utoipa::path(delete, path = "/api/sessions", security(("token" = [])),
    responses((status = OK, body = Empty)))]
pub(super) async fn sign_out(State(app): State<App>, caller: Caller) -> Result<Json<Empty>> {
    let mut db = app.db.write().await?;
    db.execute("DELETE FROM sessions WHERE id = $1", args![caller.session]).await?;
    db.commit().await?;
    Ok(Json(Empty {}))
}
