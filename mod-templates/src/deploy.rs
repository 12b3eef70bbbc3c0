//! Writing a mod's files to a folder, and removing them. This is all the writing that the crate does.
//!
//! Nothing that is not in our record is ever replaced or removed, and no link is followed. At every
//! moment the record lists all of our files that are there, so a killed run can be repeated or
//! uninstalled.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use crate::error::{Error, Result};
use crate::files::{Entry, Files, Inner};
use crate::record::{Condition, Record, is_behind_link};

const OWN_RECORD: &str = ".evoforge-mod.json";
const STAGE_PREFIX: &str = ".evoforge-stage";

#[derive(Clone, Debug)]
pub struct Destination {
    pub root: PathBuf,
    record_name: String,
    /// How the names of this mod's staging folders start.
    stage_prefix: String,
}

/// What uninstalling did.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Removal {
    /// Where the mod was.
    pub folder: PathBuf,
    /// How many files were removed.
    pub removed: usize,
    /// Files that were left, because they had been edited since.
    pub kept: Vec<PathBuf>,
}

impl Destination {
    /// A folder for one mod alone.
    pub fn own(root: PathBuf) -> Self {
        Self { root, record_name: OWN_RECORD.into(), stage_prefix: format!("{STAGE_PREFIX}.") }
    }

    /// A folder that also holds the game's files or other mods.
    pub fn shared(root: PathBuf, mod_name: &str) -> Self {
        let record_name = format!(".evoforge-{mod_name}.mod.json");
        Self { root, record_name, stage_prefix: format!("{STAGE_PREFIX}-{mod_name}.") }
    }

    /// Puts `files` in place of the same owner's earlier ones. On failure nothing has changed.
    pub fn deploy(&self, owner: &str, files: &Files) -> Result {
        let old = self.earlier_record(owner)?;
        self.remove_stages();
        let mut changes = Changes::default();
        let mut stage = None;
        let outcome = changes.make_root(&self.root).and_then(|made| {
            let folder = tempfile::Builder::new().prefix(&self.stage_prefix).tempdir_in(&self.root);
            let stage = stage.insert(folder.map_err(Error::io("write in", &self.root))?);
            let mut record = Record::of(owner, files);
            record.made_above = made;
            self.replace(old, record, files, stage.path(), &mut changes)
        });
        if outcome.is_err() {
            changes.undo(|| drop(stage.take()));
        }
        outcome
    }

    /// An error unless the place is free or `owner`'s.
    fn earlier_record(&self, owner: &str) -> Result<Option<Record>> {
        let refuse = |cause: String| Err(Error::failed(format!("{} {cause}", self.root.display())));
        if self.root.is_file() {
            return refuse("is a file; name a folder".into());
        }
        // An overlay's links lead into the game.
        let outer = self.root.ancestors().skip(1).find(|it| it.join(OWN_RECORD).is_file());
        if let Some(outer) =
            outer.filter(|_| !self.root.components().any(|it| it == Component::ParentDir))
        {
            return refuse(format!(
                "is inside the mod in {}; choose another folder",
                Path::new(".").join(outer).display()
            ));
        }
        let stray = || first_stray(&self.root).filter(|_| self.record_name == OWN_RECORD);
        match Record::read(&self.record_path())? {
            Some(old) if old.owner != owner => refuse(format!(
                "already holds the {}, which the {owner} would replace; remove that, or choose another place",
                old.owner
            )),
            None => stray().map_or(Ok(None), |name| refuse(format!(
                "holds {name:?}, which is edited or which Evoforge did not put there; move it, or choose another place"
            ))),
            old => Ok(old),
        }
    }

    fn replace(
        &self,
        old: Option<Record>,
        mut record: Record,
        files: &Files,
        stage: &Path,
        changes: &mut Changes,
    ) -> Result {
        let root = &self.root;
        // Whatever is slow or may fill the disk happens before anything is moved.
        let staged = |index: usize| stage.join(index.to_string());
        for (index, (path, entry)) in files.iter().enumerate() {
            create(&staged(index), entry).map_err(Error::io("write", &path.under(root)))?;
        }
        if let Some(old) = old {
            for (index, (path, condition)) in old.conditions(root).enumerate() {
                match condition {
                    Condition::AsWritten => {
                        changes.rename(path.under(root), stage.join(format!("old{index}")))?
                    }
                    Condition::Changed if record.files.contains_key(path) => {
                        return Err(Error::failed(format!(
                            "{} was edited since the mod was written; move or delete it first",
                            path.under(root).display()
                        )));
                    }
                    Condition::Changed | Condition::Gone => {}
                }
            }
            for folder in old.folders.iter().rev() {
                if !changes.remove_empty(folder, root) && folder.under(root).exists() {
                    record.folders.insert(folder.clone());
                }
            }
            record.made_above = old.made_above;
        }
        // The record must never claim a file that is someone else's.
        let mut places =
            files.iter().filter(|it| !is_behind_link(it.0, root)).map(|it| it.0.under(root));
        if let Some(taken) = places.find(|it| it.symlink_metadata().is_ok()) {
            return Err(in_the_way(&taken));
        }
        let folders = files.iter().flat_map(|(path, _)| path.folders());
        record.folders.extend(folders.filter(|it| it.under(root).symlink_metadata().is_err()));
        changes.put_record(&record, stage, self.record_path())?;
        for (index, (path, _)) in files.iter().enumerate() {
            for folder in path.folders() {
                changes.make_folder(folder.under(root))?;
            }
            changes.rename(staged(index), path.under(root))?;
        }
        Ok(())
    }

    /// Removes what was deployed here, if anything was. After a failure it can be called again.
    pub fn remove(&self) -> Result<Option<Removal>> {
        self.remove_stages();
        let Some(record) = Record::read(&self.record_path())? else { return Ok(None) };
        let mut removal = Removal { folder: self.root.clone(), ..Removal::default() };
        for (path, condition) in record.conditions(&self.root) {
            let path = path.under(&self.root);
            match condition {
                Condition::AsWritten => {
                    fs::remove_file(&path).map_err(Error::io("remove", &path))?;
                    removal.removed += 1;
                }
                Condition::Changed => removal.kept.push(path),
                Condition::Gone => {}
            }
        }
        let below = record.folders.iter().rev().filter(|it| !is_behind_link(it, &self.root));
        // One that has gained other files refuses to go, as it should.
        below.for_each(|it| drop(fs::remove_dir(it.under(&self.root))));
        fs::remove_file(self.record_path()).map_err(Error::io("remove", &self.record_path()))?;
        self.root.ancestors().take(record.made_above).for_each(|it| drop(fs::remove_dir(it)));
        Ok(Some(removal))
    }

    pub fn is_deployed(&self) -> bool {
        self.record_path().is_file()
    }

    /// Whether it is deployed by a call that reached its end.
    pub fn is_whole(&self) -> bool {
        self.is_deployed() && self.stages().next().is_none()
    }

    /// Whether an earlier call put a file at this path.
    pub fn has_written(&self, path: &Inner) -> bool {
        matches!(Record::read(&self.record_path()), Ok(Some(it)) if it.files.contains_key(path))
    }

    fn record_path(&self) -> PathBuf {
        self.root.join(&self.record_name)
    }

    /// What killed processes have left.
    fn stages(&self) -> impl Iterator<Item = PathBuf> {
        let entries = fs::read_dir(&self.root).into_iter().flatten().flatten();
        entries
            .filter(|it| it.file_name().to_string_lossy().starts_with(&self.stage_prefix))
            .map(|it| it.path())
    }

    fn remove_stages(&self) {
        self.stages().for_each(|stage| drop(fs::remove_dir_all(stage)));
    }
}

/// What a killed process or a file manager left behind does not make a folder someone else's.
fn first_stray(folder: &Path) -> Option<String> {
    let names = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|it| it.file_name().display().to_string());
    let litter = [".DS_Store", "Thumbs.db", "desktop.ini"];
    names.filter(|name| !name.starts_with(STAGE_PREFIX) && !litter.contains(&name.as_str())).min()
}

fn create(path: &Path, entry: &Entry) -> io::Result<()> {
    let mut options = File::options();
    options.write(true).create_new(true);
    match entry {
        Entry::File(bytes) => options.open(path)?.write_all(bytes),
        #[cfg(unix)]
        Entry::Program(bytes) => std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777)
            .open(path)?
            .write_all(bytes),
        #[cfg(not(unix))]
        Entry::Program(bytes) => options.open(path)?.write_all(bytes),
        #[cfg(unix)]
        Entry::Link(target) => std::os::unix::fs::symlink(target, path),
        #[cfg(not(unix))]
        Entry::Link(_) => Err(io::Error::other("this system's links need an administrator")),
    }
}

/// What was done so far, in order, so that it can be undone.
#[derive(Default)]
struct Changes {
    /// The root and its ancestors, which hold the stage.
    made_above: Vec<PathBuf>,
    below: Vec<Change>,
}

enum Change {
    Made(PathBuf),
    Removed(PathBuf),
    Renamed { from: PathBuf, to: PathBuf },
}

impl Changes {
    fn make_root(&mut self, root: &Path) -> Result<usize> {
        let is_missing = |it: &&Path| !it.as_os_str().is_empty() && !it.exists();
        let missing: Vec<&Path> = root.ancestors().take_while(is_missing).collect();
        for folder in missing.into_iter().rev() {
            fs::create_dir(folder).map_err(Error::io("make", folder))?;
            self.made_above.push(folder.into());
        }
        Ok(self.made_above.len())
    }

    fn make_folder(&mut self, folder: PathBuf) -> Result {
        match folder.symlink_metadata() {
            Ok(existing) if existing.is_dir() => Ok(()),
            Ok(_) => Err(in_the_way(&folder)),
            Err(_) => {
                fs::create_dir(&folder).map_err(Error::io("make", &folder))?;
                self.below.push(Change::Made(folder));
                Ok(())
            }
        }
    }

    fn remove_empty(&mut self, folder: &Inner, root: &Path) -> bool {
        let is_removed =
            !is_behind_link(folder, root) && fs::remove_dir(folder.under(root)).is_ok();
        self.below.extend(is_removed.then(|| Change::Removed(folder.under(root))));
        is_removed
    }

    fn rename(&mut self, from: PathBuf, to: PathBuf) -> Result {
        if to.symlink_metadata().is_ok() {
            return Err(in_the_way(&to));
        }
        let is_staged = |path: &Path| path.to_string_lossy().contains(STAGE_PREFIX);
        let (action, named) = if is_staged(&to) { ("replace", &from) } else { ("write", &to) };
        fs::rename(&from, &to).map_err(Error::io(action, named))?;
        self.below.push(Change::Renamed { from, to });
        Ok(())
    }

    /// In one step, so that there is no moment without a record.
    fn put_record(&mut self, record: &Record, stage: &Path, path: PathBuf) -> Result {
        let (draft, copy) = (stage.join("record"), stage.join("old record"));
        create(&draft, &Entry::File(record.to_bytes())).map_err(Error::io("write", &path))?;
        if !path.exists() {
            return self.rename(draft, path);
        }
        let replaced = fs::copy(&path, &copy).and_then(|_| fs::rename(&draft, &path));
        replaced.map_err(Error::io("replace", &path))?;
        self.below.push(Change::Renamed { from: path, to: copy });
        Ok(())
    }

    /// The first error is the one to report, so these go unreported.
    fn undo(self, remove_stage: impl FnOnce()) {
        for change in self.below.into_iter().rev() {
            let _ = match change {
                Change::Made(folder) => fs::remove_dir(folder),
                Change::Removed(folder) => fs::create_dir(folder),
                Change::Renamed { from, to } => fs::rename(to, from),
            };
        }
        remove_stage();
        self.made_above.into_iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

fn in_the_way(path: &Path) -> Error {
    Error::failed(format!(
        "{} is in the way, and is not this mod's; move it, or choose another folder or --name",
        path.display()
    ))
}
