//! File operations whose errors name the file.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

/// Bytes that are not UTF-8 become replacement characters.
pub fn read_text(file: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(file)?).into_owned())
}

/// Writes `file` by renaming a new one over it, so a program that has it loaded is unharmed.
/// A file that already holds `contents` is left alone, which spares Godot a reimport.
pub fn replace(file: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let contents = contents.as_ref();
    if fs::read(file).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    if let Some(folder) = file.parent() {
        create_folder(folder)?;
    }
    let new = file.with_added_extension("new");
    fs::write(&new, contents).with_context(|| format!("cannot write {}", new.display()))?;
    fs::rename(&new, file)
        .or_else(|error| {
            if !cfg!(windows) {
                return Err(error);
            }
            // Windows refuses to overwrite a loaded library, but lets it be moved aside.
            fs::rename(file, file.with_added_extension("old"))?;
            fs::rename(&new, file)
        })
        .with_context(|| format!("cannot replace {}; close what is using it", file.display()))
}

/// Like [`replace`], with the contents and permissions of `source`.
pub fn copy(source: &Path, copy: &Path) -> Result<()> {
    replace(copy, read(source)?)?;
    fs::set_permissions(copy, fs::metadata(source)?.permissions())
        .with_context(|| format!("cannot set the permissions of {}", copy.display()))
}

/// Copies what [`walk`] finds.
pub fn copy_folder(source: &Path, folder: &Path, enter: fn(&Path) -> bool) -> Result<()> {
    walk(source, enter)?
        .iter()
        .try_for_each(|file| copy(file, &folder.join(file.strip_prefix(source)?)))
}

pub fn create_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}

pub fn remove_folder(folder: &Path) -> Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result.with_context(|| format!("cannot remove {}", folder.display())),
    }
}

pub fn create_empty_folder(folder: &Path) -> Result<()> {
    remove_folder(folder)?;
    create_folder(folder)
}

/// What `folder` holds, sorted.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .with_context(|| format!("cannot list {}", folder.display()))?;
    paths.sort();
    Ok(paths)
}

/// The files below `folder`, sorted, looking only in the subfolders that `enter` accepts.
pub fn walk(folder: &Path, enter: fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in list(folder)? {
        if !path.is_dir() {
            found.push(path);
        } else if !path.is_symlink() && enter(&path) {
            found.extend(walk(&path, enter)?);
        }
    }
    Ok(found)
}

/// The last part of `path`, or nothing if that is not Unicode.
pub fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replacing_a_file_does_not_change_it_under_a_reader() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("bin/library.so");
        replace(&file, "old").unwrap();
        let reader = fs::File::open(&file).unwrap();

        replace(&file, "new").unwrap();

        assert_eq!(std::io::read_to_string(reader).unwrap(), "old");
        assert_eq!(read(&file).unwrap(), b"new");
    }
}
