//! Visitors' photos, over which textures grow.

use axum::extract::State;
use evoforge::{Image, Species};

use super::benches::{self, Bench};
use super::limits::{OWN_PHOTOS, PHOTO_SIDE};
use super::quota::{self, Stored};
use super::visitor::Visitor;
use crate::app::App;
use crate::db::args;
use crate::error::{Error, Result};
use crate::extract::{Bytes, Json};
use crate::rates::Rate;
use crate::secret;

const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR";

/// Puts a photo on the visitor's texture bench. The page converts other kinds of image to PNG.
#[utoipa::path(put, path = "/api/studio/photo", tag = "studio",
    request_body(content_type = "image/png"), responses((status = 200, body = Bench)))]
pub async fn upload_photo(
    State(app): State<App>,
    visitor: Visitor,
    Bytes(upload): Bytes,
) -> Result<Json<Bench>> {
    visitor.spend(&app, Rate::Upload)?;
    check_header(&upload)?;
    // Writing it anew leaves nothing but the pixels.
    let png = app.workers.run(move || Ok(Image::from_bytes(&upload)?.to_png())).await?;
    benches::open(&app, &visitor, Species::TEXTURE).await?;

    let (id, mut db) = (secret::token(), app.db.write().await?);
    db.execute(
        "UPDATE studio_benches SET photo = $3, version = version + 1 WHERE visitor = $1 AND species = $2",
        args![&visitor.id, Species::TEXTURE.name(), &id],
    )
    .await?;
    db.execute(
        "DELETE FROM studio_photos WHERE visitor = $1 AND id NOT IN
         (SELECT id FROM studio_photos WHERE visitor = $1 ORDER BY used_at DESC LIMIT $2)",
        args![&visitor.id, OWN_PHOTOS - 1],
    )
    .await?;
    quota::admit(&app, &mut db, Stored::Photos, &visitor).await?;
    db.execute(
        "INSERT INTO studio_photos (id, visitor, address, png, used_at) VALUES ($1, $2, $3, $4, $5)",
        args![&id, &visitor.id, &visitor.address, png, app.now()],
    )
    .await?;
    db.commit().await?;
    benches::open(&app, &visitor, Species::TEXTURE).await.map(Json)
}

/// A small file can unpack to hundreds of megabytes, so its size is read before it is decoded.
fn check_header(png: &[u8]) -> Result<()> {
    let Some(sides) = png.strip_prefix(PNG_START).and_then(|rest| rest.first_chunk::<8>()) else {
        return Err(Error::invalid("a photo must be sent as a PNG"));
    };
    if sides.as_chunks().0.iter().any(|&side| u32::from_be_bytes(side) > PHOTO_SIDE) {
        let message = format!("a photo has up to {PHOTO_SIDE}×{PHOTO_SIDE} pixels; scale it down");
        return Err(Error::too_large(message));
    }
    Ok(())
}

/// A photo's PNG, which then counts as used.
pub async fn load(app: &App, id: &str) -> Result<Vec<u8>> {
    const HOUR_MS: i64 = 60 * 60 * 1000;
    let missing = || Error::not_found("that photo is no longer kept; upload it again");
    let sql = "SELECT png, used_at FROM studio_photos WHERE id = $1";
    let row: Option<(Vec<u8>, i64)> = app.db.read().await?.optional(sql, args![id]).await?;
    let (png, used_at) = row.ok_or_else(missing)?;
    if app.now() - used_at > HOUR_MS {
        let mut db = app.db.write().await?;
        let touch = "UPDATE studio_photos SET used_at = $2 WHERE id = $1";
        db.execute(touch, args![id, app.now()]).await?;
        db.commit().await?;
    }
    Ok(png)
}
