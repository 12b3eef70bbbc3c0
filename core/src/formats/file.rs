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
    write_together(&[(path.as_ref(), bytes)])
}

/// Replaces none of the files until all are on the disk, and then each in turn.
pub(super) fn write_together(files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Result<()> {
    let mut drafts = Vec::new();
    for (path, bytes) in files {
        let path = path.as_ref();
        let draft = Draft::write(path, bytes.as_ref());
        drafts.extend(draft.map_err(|error| Error::io("write", path, error))?.map(|it| (it, path)));
    }
    drafts.into_iter().try_for_each(|(draft, path)| {
        fs::rename(&draft.path, &draft.target).map_err(|error| Error::io("write", path, error))
    })
}

/// A file's next contents, beside it. Unless it has been renamed, dropping it removes it.
struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// A device or a pipe is written at once, since renaming over it would destroy it.
    fn write(path: &Path, bytes: &[u8]) -> io::Result<Option<Self>> {
        let existing = fs::metadata(path).ok();
        match &existing {
            Some(special) if !special.is_file() => return fs::write(path, bytes).map(|()| None),
            Some(file) if file.permissions().readonly() => {
                let kind = io::ErrorKind::PermissionDenied;
                return Err(io::Error::new(kind, "the file is read-only"));
            }
            _ => {}
        }
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        fs::create_dir_all(folder)?;
        let (path, mut file) = create_draft(folder)?;
        let draft = Self { path, target };
        let written = file.write_all(bytes).and_then(|()| {
            // Some file systems have no permissions to copy.
            let _ = existing.map(|existing| file.set_permissions(existing.permissions()));
            file.sync_all()
        });
        drop(file);
        written.map(|()| Some(draft))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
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
