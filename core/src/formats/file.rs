use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use super::png;
use crate::error::{Error, Result};
use crate::limits;

/// Writes a file whole or not at all: on any failure, what was at `path` stays as it was.
///
/// Missing folders are made. An existing file keeps its permissions, and a link keeps its target.
pub fn write_file(path: impl AsRef<Path>, bytes: &[u8]) -> Result<()> {
    let path = path.as_ref();
    replace(path, bytes).map_err(|error| Error::io("write", path, error))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    match &existing {
        // Renaming over a device or a pipe would destroy it.
        Some(special) if !special.is_file() => return fs::write(path, bytes),
        Some(file) if file.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => {}
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    fs::create_dir_all(folder)?;
    let (draft_path, mut draft) = create_draft(folder)?;
    let written = draft.write_all(bytes).and_then(|()| {
        // Some file systems have no permissions to copy.
        let _ = existing.map(|existing| draft.set_permissions(existing.permissions()));
        draft.sync_all()
    });
    drop(draft);
    written
        .and_then(|()| fs::rename(&draft_path, &target))
        .inspect_err(|_| drop(fs::remove_file(&draft_path)))
}

/// The `tempfile` crate would leave a destructor on the calling thread, which crashes a host that
/// unloads the C library before that thread ends.
fn create_draft(folder: &Path) -> io::Result<(PathBuf, File)> {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    loop {
        let number = NEXT.fetch_add(1, Ordering::Relaxed);
        let path = folder.join(format!(".evoforge-{}-{number}.tmp", std::process::id()));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            file => return Ok((path, file?)),
        }
    }
}

/// Parses a genome's file, which may be a picture.
pub(super) fn read_with<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let limit = |start: &[u8]| match start {
        png::SIGNATURE => limits::IMAGE_BYTES,
        _ => limits::GENOME_BYTES,
    };
    read_up_to(path, limit, parse)
}

/// Parses a file, naming it in any error. Reading stops just past the limit for a file that starts
/// with those eight bytes, which `parse` reports.
pub fn read_up_to<T>(
    path: &Path,
    limit: impl FnOnce(&[u8]) -> usize,
    parse: impl FnOnce(&[u8]) -> Result<T>,
) -> Result<T> {
    let read = || -> io::Result<Vec<u8>> {
        let mut file = File::open(path)?.take(8);
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        file.set_limit((limit(&bytes) + 1 - bytes.len()) as u64);
        file.read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let bytes = read().map_err(|error| Error::io("read", path, error))?;
    parse(&bytes).map_err(|error| error.within(path.display()))
}
