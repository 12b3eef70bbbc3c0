//! How often each address may ask. Every instance counts for itself.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};
use serde::Deserialize;

use crate::clock::Clock;
use crate::error::{Error, Result};
use crate::extract::Client;
use crate::limits::{self, Pace};

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    enabled: bool,
    /// Multiplies every rate, for crowds that share an address.
    factor: NonZeroU32,
}

impl Default for Settings {
    fn default() -> Self {
        Self { enabled: true, factor: NonZeroU32::MIN }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Rate {
    Request,
    Grow,
    Upload,
    Vote,
    SignIn,
}

/// In the order of [`Rate`].
const PACES: [Pace; 5] =
    [limits::REQUESTS, limits::GROWTHS, limits::UPLOADS, limits::VOTES, limits::SIGN_INS];

type Limiter = RateLimiter<IpAddr, HashMapStateStore<IpAddr>, Clock, NoOpMiddleware<Duration>>;

pub(crate) struct Rates(Option<[Limiter; PACES.len()]>);

impl Rates {
    pub fn new(settings: &Settings, clock: &Clock) -> Self {
        let scaled =
            |count| NonZeroU32::new(count).expect("no pace is 0").saturating_mul(settings.factor);
        let limiter = |pace: Pace| {
            let quota = Quota::per_minute(scaled(pace.per_minute)).allow_burst(scaled(pace.burst));
            Limiter::new(quota, HashMapStateStore::default(), clock.clone())
        };
        Self(settings.enabled.then(|| PACES.map(limiter)))
    }

    pub fn check(&self, rate: Rate, client: Client) -> Result {
        let Some(limiters) = &self.0 else { return Ok(()) };
        let limiter = &limiters[rate as usize];
        limiter.check_key(&client.0).map_err(|until| {
            let now = governor::clock::Clock::now(limiter.clock());
            let seconds = until.wait_time_from(now).as_secs() + 1;
            Error::rate_limited(format!("too many requests; try again in {seconds} s"), seconds)
        })
    }

    pub fn forget_idle_clients(&self) {
        self.0.iter().flatten().for_each(Limiter::retain_recent);
    }
}
