//! A blocking client, which the command's tests and the benchmark use too.

#![allow(dead_code, reason = "each of them needs a part")]

use std::time::Duration;

use serde_json::Value;
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

#[derive(Clone)]
pub struct Client {
    pub url: String,
    headers: Vec<(String, String)>,
    agent: Agent,
}

impl Client {
    pub fn new(url: &str) -> Self {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .max_redirects(0)
            .timeout_global(Some(Duration::from_secs(120)));
        Self { url: url.into(), headers: Vec::new(), agent: config.build().into() }
    }

    /// The same, sending this header with every request.
    pub fn with(&self, name: &str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((name.into(), value.into()));
        client
    }

    pub fn with_token(&self, token: &str) -> Self {
        self.with("authorization", &format!("Bearer {token}"))
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], &[])
    }

    pub fn delete(&self, path: &str) -> Reply {
        self.send("DELETE", path, &[], &[])
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.try_json("POST", path, &body).unwrap()
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        self.try_send(method, path, headers, body).unwrap()
    }

    pub fn try_json(&self, method: &str, path: &str, body: &Value) -> Result<Reply, ureq::Error> {
        match method {
            "GET" | "DELETE" => self.try_send(method, path, &[], &[]),
            _ => {
                let json = [("content-type", "application/json")];
                self.try_send(method, path, &json, body.to_string().as_bytes())
            }
        }
    }

    fn try_send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Result<Reply, ureq::Error> {
        let own = self.headers.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = own.chain(headers.iter().copied()).fold(request, |r, (k, v)| r.header(k, v));
        let response = match (method, body) {
            ("GET" | "DELETE", []) => self.agent.run(request.body(())?)?,
            _ => self.agent.run(request.body(body)?)?,
        };
        let (parts, mut body) = response.into_parts();
        let bytes = body.with_config().limit(u64::MAX).read_to_vec()?;
        Ok(Reply { status: parts.status.as_u16(), bytes, headers: parts.headers })
    }
}

pub struct Reply {
    pub status: u16,
    pub bytes: Vec<u8>,
    headers: HeaderMap,
}

impl Reply {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    /// Empty if there is none.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_slice(&self.bytes).unwrap()
    }

    /// Gives the message.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        assert_eq!(self.status, status, "{}", self.text());
        let error = &serde_json::from_slice::<Value>(&self.bytes).unwrap()["error"];
        assert_eq!(error["code"], code, "{error}");
        error["message"].as_str().unwrap().into()
    }
}
