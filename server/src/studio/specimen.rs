//! Genomes on their way to the page and back.

use std::sync::Arc;

use evoforge::{Genome, Image, Species, Style, Value};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{limits, photos};
use crate::app::App;
use crate::error::{Error, Result};

/// A genome, with what the page says about it.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Specimen {
    id: String,
    species: String,
    /// Its share code.
    code: String,
    generation: u32,
    #[schema(value_type = Object)]
    traits: serde_json::Value,
}

impl Specimen {
    /// Measuring the traits is work for the pool.
    pub fn of(genome: &Genome) -> Self {
        Self {
            id: genome.id().to_string(),
            species: genome.species().name().into(),
            code: genome.to_code(),
            generation: genome.origin().generation,
            traits: serde_json::json!(genome.traits()),
        }
    }

    pub fn to_stored(&self) -> String {
        serde_json::json!(self).to_string()
    }

    pub fn from_stored(text: &str) -> Result<Self> {
        Ok(serde_json::from_str(text)?)
    }
}

/// Something to grow.
#[derive(Deserialize, ToSchema)]
pub struct Wanted {
    /// A share code.
    code: String,
    /// The id of an uploaded photo to grow a texture over.
    photo: Option<String>,
}

/// A [`Wanted`] with its photo fetched, and neither yet decoded.
pub struct Fetched {
    code: String,
    png: Option<Vec<u8>>,
}

impl Wanted {
    pub async fn fetch(self, app: &App) -> Result<Fetched> {
        if self.code.len() > limits::CODE_BYTES {
            let most = limits::CODE_BYTES >> 10;
            return Err(Error::too_large(format!("the studio takes codes of up to {most} KiB")));
        }
        let png = match &self.photo {
            Some(id) => Some(photos::load(app, id).await?),
            None => None,
        };
        Ok(Fetched { code: self.code, png })
    }
}

impl Fetched {
    pub fn has_photo(&self) -> bool {
        self.png.is_some()
    }

    pub fn decode(&self, size: u32) -> Result<(Genome, Style)> {
        let genome = Genome::from_code(&self.code)?;
        let mut style = Style::new().with("size", size)?;
        if let Some(png) = &self.png {
            if genome.species() != Species::TEXTURE {
                return Err(Error::invalid("only a texture grows over a photo"));
            }
            style.set("source", Value::Image(Some(Arc::new(Image::from_bytes(png)?))))?;
        }
        Ok((genome, style))
    }
}
