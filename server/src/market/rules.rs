use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::App;
use crate::extract::Json;

/// Defines the rules, each with its default and its range. The ranges keep every sum within 64 bits.
macro_rules! rules {
    ($($(#[$doc:meta])* $name:ident: $kind:ty = $default:expr, $range:expr;)*) => {
        /// The market's rules.
        #[derive(Clone, Debug, Deserialize, Serialize, ToSchema)]
        #[serde(default, deny_unknown_fields)]
        pub(crate) struct Rules {
            $($(#[$doc])* pub $name: $kind,)*
        }

        impl Default for Rules {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl Rules {
            fn check_ranges(&self) -> Result<(), String> {
                $(if !$range.contains(&self.$name) {
                    let (name, (least, most)) = (stringify!($name), $range.into_inner());
                    return Err(format!("market.{name} must be from {least} to {most}"));
                })*
                Ok(())
            }
        }
    };
}

const MOST: i64 = 1_000_000_000;

rules! {
    /// What a new account has.
    starting_coins: i64 = 200, 0..=MOST;
    /// New accounts from one address in a day. 0 closes the server to newcomers.
    accounts_per_day: i64 = 10, 0..=MOST;
    /// How long a token lasts.
    session_seconds: i64 = 90 * 86_400, 1..=MOST;
    /// The least that a seller may ask.
    min_price: i64 = 10, 1..=MOST;
    /// The most that a seller may ask.
    max_price: i64 = 9999, 1..=MOST;
    /// The share of the price that listing costs, rounded up.
    fee_percent: i64 = 10, 0..=100;
    /// The longest that a listing lasts.
    listing_seconds: i64 = 6 * 86_400, 1..=MOST;
    /// The price of a starter.
    starter_price: i64 = 10, 0..=MOST;
    /// Coins for growing something to an adult.
    harvest_coins: i64 = 5, 0..=MOST;
    /// Coins for watering a neighbour's dry pot, once a day for each neighbour.
    watering_coins: i64 = 2, 0..=MOST;
    /// The most that harvests and watering earn one account in a day.
    daily_coins: i64 = 200, 0..=MOST;
    /// Items that one account may breed, bring or buy as starters in a day.
    daily_items: i64 = 2000, 0..=MOST;
    /// Pots on a balcony.
    pots: i64 = 12, 1..=100;
    /// Places in an inventory.
    inventory: i64 = 200, 1..=1000;
    /// Seeds from one pollination or cloning.
    most_seedlings: i64 = 5, 1..=16;
    /// From seed to adult, at speed 1.
    grow_seconds: f64 = 60.0, 0.0..=1e9;
    /// How long the soil stays wet.
    wet_seconds: f64 = 15.0, 0.0..=1e9;
    /// The speed in wet soil.
    wet_speed: f64 = 2.0, 0.0..=1e3;
    /// The speed in dry soil.
    dry_speed: f64 = 1.0, 0.0..=1e3;
}

impl Rules {
    pub fn check(&self) -> Result<(), String> {
        self.check_ranges()?;
        if self.min_price > self.max_price {
            return Err("market.min_price must not be above market.max_price".into());
        }
        Ok(())
    }
}

impl App {
    pub(super) fn rules(&self) -> &Rules {
        &self.config.settings.market
    }
}

/// The rules that this server plays by.
#[utoipa::path(get, path = "/api/rules", responses((status = OK, body = Rules)))]
pub(super) async fn show_rules(State(app): State<App>) -> Json<Rules> {
    Json(app.rules().clone())
}
