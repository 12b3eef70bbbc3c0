//! Keeping genomes in a folder without losing what is there.

use std::path::{Path, PathBuf};

use evoforge::{Genome, Style};

use crate::failure::Result;

/// Writes `01.png`, `02.png` and so on.
pub fn save(genomes: &[Genome], style: &Style, folder: &Path) -> Result<Vec<PathBuf>> {
    let files: Vec<_> = (1..).zip(genomes).map(|(cell, it)| (format!("{cell:02}"), it)).collect();
    save_as(&files, style, folder)
}

/// Writes each genome as a PNG under its name. If one of those names holds something else, all move
/// on to `NAME-2.png`, then `NAME-3.png`, so that the files stay recognisable as one batch.
pub fn save_as(files: &[(String, &Genome)], style: &Style, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut batch = 1;
    let paths = loop {
        let paths: Vec<PathBuf> =
            files.iter().map(|(name, _)| folder.join(file_name(name, batch))).collect();
        if paths.iter().zip(files).all(|(path, (_, genome))| is_free_for(path, genome)) {
            break paths;
        }
        batch += 1;
    };
    for (path, (_, genome)) in paths.iter().zip(files) {
        genome.export_to(path, style)?;
    }
    Ok(paths)
}

/// Writes a picture that carries no genome, under the first name that holds nothing else.
pub fn save_picture(name: &str, png: &[u8], folder: &Path) -> Result<PathBuf> {
    let is_free = |path: &PathBuf| {
        path.symlink_metadata().is_err() || std::fs::read(path).is_ok_and(|saved| saved == png)
    };
    let mut paths = (1..).map(|batch| folder.join(file_name(name, batch)));
    let path = paths.find(is_free).expect("a folder has only so many files");
    evoforge::internal::write_file(&path, png)?;
    Ok(path)
}

fn file_name(name: &str, batch: usize) -> String {
    if batch == 1 { format!("{name}.png") } else { format!("{name}-{batch}.png") }
}

fn is_free_for(path: &Path, genome: &Genome) -> bool {
    path.symlink_metadata().is_err() || Genome::load(path).is_ok_and(|saved| saved == *genome)
}
