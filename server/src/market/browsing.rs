//! Pages. Each begins after the last one's final entry, so a deep page costs what the first does.

use axum::extract::State;
use evoforge::Species;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::id::Id;
use super::item::Item;
use super::listings::Listing;
use crate::app::App;
use crate::db::{Arg, args};
use crate::error::{Error, Result};
use crate::extract::{Json, Query};
use crate::limits;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Page {
    /// The last page's `next`.
    after: Option<Id>,
    /// 24 unless given.
    limit: Option<i64>,
}

impl Page {
    fn size(&self) -> i64 {
        self.limit.unwrap_or(24)
    }

    pub fn below(&self) -> Id {
        self.after.unwrap_or(Id(i64::MAX))
    }

    /// One more than fit, to learn whether another page follows.
    pub fn rows_to_fetch(&self) -> Result<i64> {
        if !(1..=limits::PAGE).contains(&self.size()) {
            return Err(Error::invalid(format!("a page holds 1 to {} entries", limits::PAGE)));
        }
        Ok(self.size() + 1)
    }

    /// Drops the extra row, and gives the page's last if another page follows.
    pub fn cut<'a, T>(&self, rows: &'a mut Vec<T>) -> Option<&'a T> {
        let has_more = rows.len() > self.size() as usize;
        rows.truncate(self.size() as usize);
        rows.last().filter(|_| has_more)
    }
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Sort {
    #[default]
    Newest,
    Oldest,
    Cheapest,
    Dearest,
    Likes,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Browsing {
    #[serde(default)]
    #[param(inline)]
    sort: Sort,
    seller: Option<Id>,
    species: Option<String>,
    /// The last page's `next`.
    after: Option<String>,
    /// 24 unless given.
    limit: Option<i64>,
}

/// The sort's key, the listing, its item, price, likes and expiry, the seller, their name, and its date.
type Offer = (i64, i64, i64, i64, i64, i64, i64, String, i64);

impl Browsing {
    /// The statement for a page's offers, which reads one stretch of one index.
    fn statement(&self, now: i64, rows: i64) -> Result<(String, Vec<Arg>)> {
        let (column, direction, beyond) = match self.sort {
            Sort::Newest => ("listing", "DESC", '<'),
            Sort::Oldest => ("listing", "ASC", '>'),
            Sort::Cheapest => ("price", "ASC", '>'),
            Sort::Dearest => ("price", "DESC", '<'),
            Sort::Likes => ("likes", "DESC", '<'),
        };
        let mut args = args![now, rows];
        let mut bind = |arg: Arg| {
            args.push(arg);
            format!("${}", args.len())
        };
        // The sum keeps the planner from the index by expiry, which would have it sort everything.
        let mut test = String::from("expires_at + 0 > $1");
        if let Some(seller) = self.seller {
            test += &format!(" AND seller = {}", bind(seller.into()));
        }
        if let Some(species) = &self.species {
            // A seller has few offers and a species may have all, so the seller's index must win.
            let name = if self.seller.is_some() { "species || ''" } else { "species" };
            test += &format!(" AND {name} = {}", bind(Species::find(species)?.name().into()));
        }
        if let Some(after) = &self.after {
            let (key, id) = read_place(after)
                .ok_or_else(|| Error::invalid("`after` must be the `next` of an earlier page"))?;
            let id = bind(id.into());
            test += &match column {
                "listing" => format!(" AND listing {beyond} {id}"),
                _ => format!(" AND ({column}, listing) {beyond} ({}, {id})", bind(key.into())),
            };
        }
        let order = match column {
            "listing" => format!("o.listing {direction}"),
            _ => format!("o.{column} {direction}, o.listing {direction}"),
        };
        let sql = format!(
            "SELECT o.{column}, o.listing, o.item, o.price, o.likes, o.expires_at, o.seller,
                (SELECT name FROM accounts WHERE id = o.seller),
                (SELECT listed_at FROM listings WHERE id = o.listing)
            FROM offers o WHERE {test} ORDER BY {order} LIMIT $2"
        );
        Ok((sql, args))
    }
}

fn read_place(text: &str) -> Option<(i64, i64)> {
    let (key, id) = text.split_once('.')?;
    Some((key.parse().ok()?, id.parse().ok()?))
}

#[derive(Serialize, ToSchema)]
pub(super) struct Listings {
    listings: Vec<Listing>,
    next: Option<String>,
}

/// A page of what is for sale.
#[utoipa::path(get, path = "/api/listings", params(Browsing),
    responses((status = OK, body = Listings)))]
pub(super) async fn browse(
    State(app): State<App>,
    Query(browsing): Query<Browsing>,
) -> Result<Json<Listings>> {
    let page = Page { after: None, limit: browsing.limit };
    let (sql, args) = browsing.statement(app.now(), page.rows_to_fetch()?)?;
    let mut db = app.db.read().await?;
    let mut rows: Vec<Offer> = db.all(&sql, args).await?;
    let next = page.cut(&mut rows).map(|(key, id, ..)| format!("{key}.{id}"));
    let ids: Vec<Id> = rows.iter().map(|(_, _, item, ..)| Id(*item)).collect();
    let mut items = Item::among(&app, &mut db, &ids).await?;
    let listing = |(_, id, item, price, likes, expires_at, seller, name, listed_at)| {
        let item = items.swap_remove(items.iter().position(|it| it.id == Id(item))?);
        let seller = (seller, name).into();
        Some(Listing { id: Id(id), price, seller, listed_at, expires_at, likes, item })
    };
    Ok(Json(Listings { listings: rows.into_iter().filter_map(listing).collect(), next }))
}
