//! Who is asking, where nobody has an account.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use crate::app::App;
use crate::error::{Error, Result};
use crate::extract::Client;
use crate::rates::Rate;
use crate::secret;

/// The holder of a secret that the page made up, and sends as `Studio-Visitor`.
pub struct Visitor {
    /// The secret's hash.
    pub id: String,
    /// The hash of their address. A new secret costs nothing, so quotas go by this.
    pub address: String,
    client: Client,
}

impl Visitor {
    pub fn spend(&self, app: &App, rate: Rate) -> Result<()> {
        app.rates.check(rate, self.client)
    }
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let client = Client::from_request_parts(parts, app).await?;
        let token = parts.headers.get("studio-visitor").and_then(|value| value.to_str().ok());
        let token = token.filter(|token| (32..=128).contains(&token.len())).ok_or_else(|| {
            Error::invalid("send a Studio-Visitor header: a secret of 32 to 128 characters")
        })?;
        Ok(Self { id: secret::hash(token), address: secret::hash(&client.0.to_string()), client })
    }
}
