//! The game's files, as it sees them through its `.pk3` archives.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use crate::error::{Error, Result};
use crate::limits::PACKED_BYTES;

/// A file that only our own packs hold.
pub const OUR_MARK: &str = "evoforge.map";
const BASE: &str = "baseoa";

type Archive = ZipArchive<BufReader<File>>;

#[derive(Default)]
pub struct Paks {
    archives: Vec<(PathBuf, Archive)>,
    /// The archive and entry of each path, in lower case.
    files: BTreeMap<String, [usize; 2]>,
}

impl Paks {
    /// A later folder overrules an earlier one, as does a later name within a folder.
    pub fn open(folders: &[&Path], notes: &mut Vec<String>) -> Result<Self> {
        let mut paks = Self::default();
        for folder in folders {
            for path in archives_in(&folder.join(BASE))? {
                let open = || ZipArchive::new(BufReader::new(File::open(&path)?));
                match open() {
                    Ok(archive) if archive.index_for_name(OUR_MARK).is_some() => {}
                    Ok(archive) => paks.add(path, archive),
                    // The game skips it too, and a broken download is common.
                    Err(cause) => notes.push(format!("skipped {}: {cause}", path.display())),
                }
            }
        }
        if paks.archives.is_empty() {
            let folder = folders[0].join(BASE);
            return Err(Error::failed(format!(
                "every .pk3 in {} is damaged; install the game again",
                folder.display()
            )));
        }
        Ok(paks)
    }

    fn add(&mut self, path: PathBuf, archive: Archive) {
        for entry in 0..archive.len() {
            if let Some(Ok(name)) = archive.name_for_index(entry) {
                self.files.insert(plain_path(&name), [self.archives.len(), entry]);
            }
        }
        self.archives.push((path, archive));
    }

    /// What lies between `start` and `end` in each path that has both.
    pub fn names<'a>(&'a self, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
        self.files.keys().filter_map(move |path| path.strip_prefix(start)?.strip_suffix(end))
    }

    pub fn has(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// The most that reading `path` gives. It must be one that it [has](Self::has).
    pub fn size(&mut self, path: &str) -> u64 {
        let [archive, entry] = self.files[path];
        self.archives[archive].1.by_index_raw(entry).map_or(0, |file| file.size())
    }

    /// `path` must be one that it [has](Self::has).
    pub fn read(&mut self, path: &str) -> Result<Vec<u8>> {
        let [archive, entry] = self.files[path];
        let (place, archive) = &mut self.archives[archive];
        let mut bytes = Vec::new();
        let mut read = || {
            let file = archive.by_index(entry)?;
            let size = file.size();
            if size > PACKED_BYTES {
                return Err(io::Error::other(format!("it is over {} MiB", PACKED_BYTES >> 20)));
            }
            match file.take(size + 1).read_to_end(&mut bytes)? as u64 {
                length if length > size => Err(io::Error::other("it is longer than it says")),
                _ => Ok(()),
            }
        };
        read().map_err(|cause| {
            Error::failed(format!(
                "cannot unpack {path} from {} ({cause}); install that file again, or remove it",
                place.display()
            ))
        })?;
        Ok(bytes)
    }
}

/// The game ignores letter case, and takes either slash.
pub fn plain_path(path: &str) -> String {
    path.to_ascii_lowercase().replace('\\', "/")
}

fn archives_in(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let paths = fs::read_dir(folder).and_then(|all| all.map(|it| Ok(it?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(Error::io("read", folder))?;
    paths.retain(|it| {
        it.is_file() && it.extension().is_some_and(|it| it.eq_ignore_ascii_case("pk3"))
    });
    // The game compares in upper case, which puts `_` after the letters.
    paths.sort_by_key(|path| path.as_os_str().to_ascii_uppercase());
    Ok(paths)
}
