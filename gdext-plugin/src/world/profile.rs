//! The secret by which a server knows a returning player.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{fs, process};

use evoforge_world::Secret;

use crate::convert::file::writable;
use crate::report::Fallible;

const FOLDER: &str = "user://evoforge/profiles";

pub fn name_fault(profile: &str) -> Option<String> {
    let is_plain = |c: char| c.is_alphanumeric() || "-_ ".contains(c);
    (profile.is_empty() || profile.len() > 64 || !profile.chars().all(is_plain)).then(|| {
        format!("profile cannot be \"{profile}\"; use up to 64 letters, digits, spaces, - and _")
    })
}

/// The profile's secret, which is made on first use and never replaced.
pub fn secret(profile: &str) -> Fallible<Secret> {
    if let Some(fault) = name_fault(profile) {
        return Err(fault.into());
    }
    let folder = PathBuf::from(writable(&FOLDER.into())?);
    let file = folder.join(format!("{profile}.secret"));
    let shown = file.display();
    match fs::read(&file) {
        Ok(bytes) => Ok(Secret(bytes.try_into().map_err(|_| {
            format!("the secret {shown} is damaged; restore it, or use another profile")
        })?)),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let secret = Secret::generate()?;
            write_privately(&folder, &file, &secret.0)
                .map_err(|error| format!("cannot write the secret {shown}: {error}"))?;
            Ok(secret)
        }
        Err(error) => Err(format!("cannot read the secret {shown}: {error}").into()),
    }
}

fn write_privately(folder: &Path, file: &Path, bytes: &[u8]) -> std::io::Result<()> {
    fs::create_dir_all(folder)?;
    let draft = file.with_extension(process::id().to_string());
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut written = options.write(true).create(true).truncate(true).open(&draft)?;
    let outcome = written.write_all(bytes).and_then(|()| written.sync_all());
    drop(written);
    outcome.and_then(|()| fs::rename(&draft, file)).inspect_err(|_| drop(fs::remove_file(&draft)))
}
