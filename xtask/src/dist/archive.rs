//! Making, joining and unpacking zips.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::files;

/// Zips what `folder` holds, with its links and which files may run. Dates are left out.
pub fn pack(folder: &Path, archive: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files::walk(folder, |_| true)? {
        let name = file.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        let options = SimpleFileOptions::default();
        if file.is_symlink() {
            zip.add_symlink(name, fs::read_link(&file)?.to_string_lossy(), options)?;
        } else {
            zip.start_file(name, options.unix_permissions(mode(&file)?))?;
            zip.write_all(&files::read(&file)?)?;
        }
    }
    files::replace(archive, zip.finish()?.into_inner())
}

/// Makes one zip of all that `parts` hold. A file that several have must be the same in each.
pub fn join(parts: &[PathBuf], archive: &Path) -> Result<()> {
    let mut joined = ZipWriter::new(Cursor::new(Vec::new()));
    let mut seen = BTreeMap::new();
    for part in parts {
        let mut zip = open(part)?;
        for index in 0..zip.len() {
            let (name, mut contents) = (zip.by_index(index)?.name()?.into_owned(), Vec::new());
            io::copy(&mut zip.by_index(index)?, &mut contents)
                .with_context(|| format!("{name} is damaged in {}", part.display()))?;
            if let Some((first, known)) = seen.get(&name) {
                ensure!(
                    *known == contents,
                    "{name} differs between {first} and {}; join one build of each platform, \
                     all from one commit",
                    part.display()
                );
            } else {
                joined.raw_copy_file(zip.by_index_raw(index)?)?;
                seen.insert(name, (part.display(), contents));
            }
        }
    }
    files::replace(archive, joined.finish()?.into_inner())
}

pub fn unpack(archive: &Path, folder: &Path) -> Result<()> {
    open(archive)?.extract(folder).with_context(|| format!("cannot unpack {}", archive.display()))
}

fn open(archive: &Path) -> Result<ZipArchive<File>> {
    let opened = File::open(archive).map_err(Into::into).and_then(ZipArchive::new);
    opened.with_context(|| format!("cannot read {} as a zip", archive.display()))
}

#[cfg(unix)]
fn mode(file: &Path) -> io::Result<u32> {
    use std::os::unix::fs::PermissionsExt;
    Ok(if fs::metadata(file)?.permissions().mode() & 0o100 == 0 { 0o644 } else { 0o755 })
}

#[cfg(not(unix))]
fn mode(_: &Path) -> io::Result<u32> {
    Ok(0o644)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn zip_of(folder: &Path, name: &str, entries: &[(&str, &str)]) -> PathBuf {
        for (file, text) in entries {
            files::replace(&folder.join(name).join(file), text).unwrap();
        }
        let archive = folder.join(name).with_extension("zip");
        pack(&folder.join(name), &archive).unwrap();
        archive
    }

    #[test]
    fn joined_zips_hold_each_file_once() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, joined) = (folder.path(), folder.path().join("joined.zip"));
        let linux = zip_of(folder, "linux", &[("a/manifest", "same"), ("a/bin/l.so", "l")]);
        let windows = zip_of(folder, "windows", &[("a/manifest", "same"), ("a/bin/w.dll", "w")]);

        join(&[linux, windows], &joined).unwrap();

        assert_eq!(open(&joined).unwrap().len(), 3);
        unpack(&joined, &folder.join("out")).unwrap();
        for (file, text) in [("manifest", "same"), ("bin/l.so", "l"), ("bin/w.dll", "w")] {
            assert_eq!(files::read_text(&folder.join("out/a").join(file)).unwrap(), text);
        }
    }

    #[test]
    fn zips_that_disagree_are_not_joined() {
        let folder = tempfile::tempdir().unwrap();
        let parts = ["old", "new"].map(|name| zip_of(folder.path(), name, &[("manifest", name)]));
        let error = join(&parts, &folder.path().join("joined.zip")).unwrap_err().to_string();
        assert!(error.starts_with("manifest differs between"), "{error}");
        assert!(!folder.path().join("joined.zip").exists());
    }
}
