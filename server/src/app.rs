use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::ops::Deref;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use crate::config::Config;
use crate::db::Database;
use crate::rates::Rates;
use crate::workers::Workers;

/// What every request of one server shares.
#[derive(Clone)]
pub(crate) struct App(Arc<Shared>);

pub(crate) struct Shared {
    pub config: Config,
    pub db: Database,
    pub rates: Rates,
    /// For breeding and growing.
    pub workers: Workers,
    /// Apart from the others, so that signing in does not queue behind growing.
    pub password_workers: Workers,
    locals: Mutex<HashMap<TypeId, Arc<dyn Any + Send + Sync>>>,
}

impl App {
    pub fn new(config: Config, db: Database) -> Self {
        let cores = thread::available_parallelism().map_or(2, usize::from).max(2);
        Self(Arc::new(Shared {
            rates: Rates::new(&config.settings.rates, &config.clock),
            workers: Workers::new(cores),
            password_workers: Workers::new(2),
            locals: Mutex::default(),
            config,
            db,
        }))
    }

    /// Milliseconds since 1970.
    pub fn now(&self) -> i64 {
        self.config.clock.now()
    }

    /// Whether only programs on this machine can reach the server.
    pub fn is_private(&self) -> bool {
        let config = &self.config;
        config.listen.ip().is_loopback()
            && config.public_url.is_none()
            && config.client_address_header.is_none()
    }

    /// This server's one value of a type, such as a cache.
    pub fn local<T: Default + Send + Sync + 'static>(&self) -> Arc<T> {
        let mut locals = self.locals.lock().unwrap_or_else(PoisonError::into_inner);
        let local = locals.entry(TypeId::of::<T>()).or_insert_with(|| Arc::new(T::default()));
        local.clone().downcast().expect("the key is its type")
    }
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}
