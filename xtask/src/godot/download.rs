//! Downloading a release's files and checking them against its `SHA512-SUMS.txt`.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha512};

use crate::unavailable::Unavailable;
use crate::{files, process};

pub const SUMS: &str = "SHA512-SUMS.txt";

/// Downloads `name` from the folder `base_url` into `folder`, and returns its path.
pub fn verified(base_url: &str, name: &str, folder: &Path) -> Result<PathBuf> {
    let sums_file = download(base_url, SUMS, folder)?;
    let sums = files::read_text(&sums_file)?;
    fs::remove_file(sums_file)?;
    let published = published_sum(&sums, name)
        .with_context(|| format!("{base_url}/{SUMS} has no checksum for {name}"))?;

    let file = download(base_url, name, folder)?;
    let actual = sha512(File::open(&file)?)?;
    ensure!(
        actual.eq_ignore_ascii_case(published),
        "{name} does not match its published checksum, so it was damaged or altered on the way"
    );
    Ok(file)
}

fn published_sum<'a>(sums: &'a str, name: &str) -> Option<&'a str> {
    let mut entries = sums.lines().filter_map(|line| line.split_once(' '));
    entries.find(|(_, file)| file.trim().trim_start_matches('*') == name).map(|(sum, _)| sum)
}

pub fn sha512(source: impl io::Read) -> io::Result<String> {
    let mut source = BufReader::with_capacity(1 << 20, source);
    let mut hasher = Sha512::new();
    while let chunk @ [_, ..] = source.fill_buf()? {
        hasher.update(chunk);
        let length = chunk.len();
        source.consume(length);
    }
    Ok(hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
}

/// Uses curl, which comes with Windows and macOS, knows the user's proxy and certificates, and
/// spares xtask compiling a TLS library.
fn download(base_url: &str, name: &str, folder: &Path) -> Result<PathBuf> {
    let curl = process::find_on_path("curl")
        .context(Unavailable::Program("downloading needs curl; install it".into()))?;
    let (url, file) = (format!("{base_url}/{name}"), folder.join(name));
    let mut curl = Command::new(curl);
    curl.args(["--fail", "--location", "--proto-redir", "=https", "--retry", "2"]);
    curl.args(["--connect-timeout", "30", "--speed-time", "60", "--speed-limit", "1000"]);
    curl.arg("--output").arg(&file).arg(&url);
    if url.starts_with("http://127.0.0.1:") {
        // A proxy cannot reach a server on this computer.
        curl.args(["--noproxy", "127.0.0.1"]);
    }
    let result = if io::stderr().is_terminal() && !cfg!(test) {
        process::run(curl.arg("--progress-bar"))
    } else {
        process::read(curl.args(["--silent", "--show-error"])).map(drop)
    };
    result.context(Unavailable::Program(format!("cannot download {url}")))?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_is_sha512() {
        let hash = sha512(&b"abc"[..]).unwrap();
        assert!(hash.starts_with("ddaf35a193617abacc417349ae204131") && hash.len() == 128);
    }

    #[test]
    fn a_checksum_is_found_by_the_whole_name() {
        let sums = "aa  mono_godot.zip\r\nbb  godot.zip\r\ncc *binary.zip\r\n";
        assert_eq!(published_sum(sums, "godot.zip"), Some("bb"));
        assert_eq!(published_sum(sums, "binary.zip"), Some("cc"));
        assert_eq!(published_sum(sums, "godot"), None);
    }
}
