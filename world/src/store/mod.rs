//! The world's file. redb writes even as it opens one, so a copy in memory is opened and checked first.

mod contents;
mod tables;

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use redb::backends::InMemoryBackend;
use redb::{Builder, Database, DatabaseError, StorageBackend};

pub(crate) use contents::{Account, Contents, Header, Unsaved};
use tables::Fault;

use crate::Error;

/// The version of the world files that this release writes.
pub const FORMAT: u32 = 1;

/// redb's own file format, which its header holds twice. It would call a later one damaged.
const REDB_VERSION: u8 = 3;
const REDB_VERSION_PLACES: [usize; 2] = [64, 192];

/// The server has the whole world in memory, and reads the file only once.
const CACHE_BYTES: usize = 4 << 20;

pub(crate) struct Store {
    database: Database,
    path: PathBuf,
}

fn builder() -> Builder {
    let mut builder = Builder::new();
    builder.set_cache_size(CACHE_BYTES);
    builder
}

fn cannot_open(path: &Path, cause: impl Display) -> Error {
    Error::Open(path.into(), cause.to_string())
}

impl Store {
    /// Opens the file, or if there is none, makes it with what `new` gives.
    pub fn open(
        path: &Path,
        new: impl FnOnce() -> Result<Contents, Error>,
    ) -> Result<(Self, Contents), Error> {
        if !path.try_exists().map_err(|error| cannot_open(path, error))? {
            create(path, &new()?).map_err(|error| cannot_open(path, error))?;
        }
        check_copy(path)?;
        let database = builder().open(path).map_err(|error| match error {
            DatabaseError::DatabaseAlreadyOpen => Error::InUse(path.into()),
            error => cannot_open(path, error),
        })?;
        // Read again, since another server may have come and gone after the copy was made.
        let contents = tables::read(&database).map_err(|fault| fault.in_file(path))?;
        Ok((Self { database, path: path.into() }, contents))
    }

    /// Returns once the changes are on the disk.
    pub fn commit(&self, contents: &Contents, unsaved: &Unsaved) -> Result<(), Error> {
        tables::write(&self.database, contents, unsaved)
            .map_err(|error| Error::Save(self.path.clone(), error.to_string()))
    }
}

/// The file gets its name only once it is whole, or a kill could leave one that counts as damaged.
fn create(path: &Path, contents: &Contents) -> Result<(), redb::Error> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let draft = folder.join(format!(".{:032x}.new", u128::from_be_bytes(contents.header.world)));
    let write = || -> Result<(), redb::Error> {
        let database = builder().create(&draft)?;
        tables::write(&database, contents, &Unsaved::all_of(contents))?;
        database.close()?;
        // Unlike renaming, linking never replaces a world that another server has just made.
        if fs::hard_link(&draft, path).is_err() && !path.try_exists()? {
            fs::rename(&draft, path)?;
        }
        Ok(())
    };
    let written = write();
    let _ = fs::remove_file(&draft);
    // Not every system can flush a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    written
}

fn check_copy(path: &Path) -> Result<(), Error> {
    let copy = copy_of(path)?;
    let check =
        || tables::read(&builder().set_check_integrity_on_open(true).create_with_backend(copy)?);
    let panicked = |_| Err(Fault::Damaged("the database's structure is broken".into()));
    let checked = catch_unwind(AssertUnwindSafe(check)).unwrap_or_else(panicked);
    checked.map(drop).map_err(|fault| fault.in_file(path))
}

fn copy_of(path: &Path) -> Result<InMemoryBackend, Error> {
    let failed = |error: io::Error| cannot_open(path, error);
    let mut file = File::open(path).map_err(failed)?;
    // Where the system has no locks, redb decides.
    if let Err(TryLockError::WouldBlock) = file.try_lock_shared() {
        return Err(Error::InUse(path.into()));
    }
    let mut start = Vec::new();
    file.by_ref().take(4).read_to_end(&mut start).map_err(failed)?;
    if start != b"redb" {
        return Err(Error::Foreign(path.into()));
    }
    let mut bytes = Vec::new();
    file.rewind().and_then(|()| file.read_to_end(&mut bytes)).map_err(failed)?;
    // A child process that is just starting may share the handle, so closing alone would not do.
    let _ = file.unlock();
    if REDB_VERSION_PLACES.iter().all(|&place| bytes.get(place) > Some(&REDB_VERSION)) {
        return Err(cannot_open(path, "a later release wrote it; update Evoforge to open it"));
    }
    let copy = InMemoryBackend::new();
    let copied = copy.set_len(bytes.len() as u64).and_then(|()| copy.write(0, &bytes));
    copied.map(|()| copy).map_err(|error| cannot_open(path, error))
}

impl Fault {
    fn in_file(self, path: &Path) -> Error {
        match self {
            Self::Foreign => Error::Foreign(path.into()),
            Self::Newer(format) => Error::Newer(path.into(), format),
            Self::Damaged(cause) => Error::Damaged(path.into(), cause),
        }
    }
}
