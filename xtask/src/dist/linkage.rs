//! What an ELF file asks of the system that loads it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use elf::ElfBytes;
use elf::abi::{DT_NEEDED, PT_LOAD};
use elf::endian::AnyEndian;

use crate::files;

/// That of Debian 11, Ubuntu 20.04 and Steam's runtime.
pub const OLDEST_GLIBC: [u32; 2] = [2, 31];
pub const ANDROID_PAGE: u64 = 16 * 1024;
/// With its loader, the libraries of glibc.
pub const GLIBC: [&str; 7] = [
    "libc.so.6",
    "libdl.so.2",
    "libm.so.6",
    "libpthread.so.0",
    "libresolv.so.2",
    "librt.so.1",
    "libutil.so.1",
];

/// Fails unless `file` needs only glibc, and no version after `oldest`.
pub fn check_glibc(file: &Path, oldest: [u32; 2]) -> Result<()> {
    read(file, |elf| {
        let (symbols, names) = elf.dynamic_symbol_table()?.context("it is not dynamic")?;
        let versions = elf.symbol_version_table()?.context("its symbols have no versions")?;
        for (index, symbol) in symbols.iter().enumerate() {
            let Some(needed) = versions.get_requirement(index)? else { continue };
            let Some(version) = needed.name.strip_prefix("GLIBC_") else { continue };
            let numbers: Result<Vec<u32>, _> = version.split('.').map(str::parse).collect();
            ensure!(
                numbers.is_ok_and(|numbers| numbers[..] <= oldest[..]),
                "it needs glibc {version} for `{}`, and must load with {}.{}",
                names.get(symbol.st_name as usize)?,
                oldest[0],
                oldest[1]
            );
        }
        for entry in elf.dynamic()?.into_iter().flatten().filter(|it| it.d_tag == DT_NEEDED) {
            let library = names.get(entry.d_val() as usize)?;
            let is_glibc = GLIBC.contains(&library) || library.starts_with("ld-linux");
            ensure!(is_glibc, "it needs {library}, which is no part of glibc");
        }
        Ok(())
    })
}

/// Fails unless `file` can be loaded where memory has pages of this size.
pub fn check_pages(file: &Path, page: u64) -> Result<()> {
    read(file, |elf| {
        let segments = elf.segments().context("it has no segments")?;
        let alignments = segments.iter().filter(|it| it.p_type == PT_LOAD).map(|it| it.p_align);
        let least = alignments.min().unwrap_or_default();
        ensure!(least >= page, "it is aligned to {least} bytes, and pages may have {page}");
        Ok(())
    })
}

fn read(file: &Path, check: impl FnOnce(ElfBytes<AnyEndian>) -> Result<()>) -> Result<()> {
    let bytes = files::read(file)?;
    let outcome = ElfBytes::minimal_parse(&bytes).map_err(anyhow::Error::from).and_then(check);
    outcome.with_context(|| format!("{} cannot ship", file.display()))
}

#[cfg(all(test, target_os = "linux", target_env = "gnu"))]
mod tests {
    use super::*;

    fn complaint(outcome: Result<()>) -> String {
        format!("{:#}", outcome.unwrap_err())
    }

    #[test]
    fn a_newer_glibc_and_other_libraries_are_refused() {
        let this_program = std::env::current_exe().unwrap();
        assert!(complaint(check_glibc(&this_program, [2, 17])).contains("it needs glibc 2."));
        assert!(complaint(check_glibc(&this_program, [9, 0])).contains("it needs libgcc_s"));
    }

    #[test]
    fn pages_larger_than_the_alignment_are_refused() {
        let this_program = std::env::current_exe().unwrap();
        check_pages(&this_program, 4096).unwrap();
        assert!(complaint(check_pages(&this_program, 1 << 30)).contains("it is aligned to"));
    }
}
