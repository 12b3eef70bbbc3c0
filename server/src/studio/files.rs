//! Growing one genome into a file, for the page to show or the visitor to keep.

use axum::extract::State;
use evoforge::Format;
use serde::Deserialize;
use utoipa::ToSchema;

use super::archive::Download;
use super::specimen::Wanted;
use crate::app::App;
use crate::error::{Error, Result};
use crate::extract::{Client, Json};
use crate::limits::PICTURE_SIDE;
use crate::rates::Rate;

#[derive(Deserialize, ToSchema)]
pub struct FileOrder {
    #[serde(flatten)]
    wanted: Wanted,
    /// One of the extensions that the catalogue lists for the species.
    format: String,
    /// Pixels along the longer side of a picture.
    size: u32,
}

/// Grows a genome. An OBJ or AC3D model that has textures comes as a zip.
#[utoipa::path(post, path = "/api/studio/files", tag = "studio", request_body = FileOrder,
    responses((status = 200, description = "The file")))]
pub async fn grow_file(
    State(app): State<App>,
    client: Client,
    Json(order): Json<FileOrder>,
) -> Result<Download> {
    app.rates.check(Rate::Grow, client)?;
    let FileOrder { wanted, format, size } = order;
    let format = Format::of_path(format!("file.{format}"))?;
    if !(1..=PICTURE_SIDE).contains(&size) {
        return Err(Error::invalid(format!("a size is from 1 to {PICTURE_SIDE}, not {size}")));
    }
    let fetched = wanted.fetch(&app).await?;
    let grow = move || {
        let (genome, style) = fetched.decode(size)?;
        let stem = format!("{}-{:.8}", genome.species(), genome.id().to_string());
        let name = format!("{stem}.{}", format.extension());
        if !matches!(format, Format::Obj | Format::Ac3d) {
            return Ok(Download { name, bytes: genome.to_bytes(format, &style)? });
        }
        let folder = tempfile::tempdir()?;
        genome.export_to(folder.path().join(name), &style)?;
        Download::of_folder(folder.path(), &stem)
    };
    app.workers.run(grow).await
}
