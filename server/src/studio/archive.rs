//! Answering with files.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::error::{Error, Result};

pub struct Download {
    /// Plain ASCII, and never a visitor's own text.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Download {
    /// The one file in `folder`, or else a zip that holds them all in a folder called `name`.
    pub fn of_folder(folder: &Path, name: &str) -> Result<Self> {
        let files = files_in(folder)?;
        if let [file] = &files[..] {
            let name = file.file_name().unwrap_or_default().to_string_lossy().into();
            return Ok(Self { name, bytes: fs::read(file)? });
        }
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for file in &files {
            let inner = Path::new(name).join(file.strip_prefix(folder).map_err(Error::internal)?);
            zip.start_file_from_path(inner, SimpleFileOptions::DEFAULT).map_err(Error::internal)?;
            zip.write_all(&fs::read(file)?)?;
        }
        let bytes = zip.finish().map_err(Error::internal)?.into_inner();
        Ok(Self { name: format!("{name}.zip"), bytes })
    }
}

/// In order of name, without links, or the hidden record that a written mod has.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let kind = entry.file_type()?;
        if kind.is_dir() {
            files.extend(files_in(&entry.path())?);
        } else if kind.is_file() && !entry.file_name().to_string_lossy().starts_with(".evoforge") {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

impl IntoResponse for Download {
    fn into_response(self) -> Response {
        let kind = match self.name.rsplit('.').next() {
            Some("png") => "image/png",
            Some("glb") => "model/gltf-binary",
            Some("zip") => "application/zip",
            _ => "application/octet-stream",
        };
        let disposition = format!("attachment; filename=\"{}\"", self.name);
        ([(CONTENT_TYPE, kind.into()), (CONTENT_DISPOSITION, disposition)], self.bytes)
            .into_response()
    }
}
