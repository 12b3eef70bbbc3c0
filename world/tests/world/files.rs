use std::fs;
use std::path::{Path, PathBuf};

use evoforge_world::{Action, Error, Mode, Server, Settings};
use redb::{Database, TableDefinition};
use tempfile::TempDir;

use crate::table::{ANN, GENOMES, Table, With, at, bare};

/// A closed world, and its digest.
fn saved() -> (TempDir, PathBuf, u128) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("new/world.redb");
    let mut table =
        Table::new(Server::open(&path, bare(Mode::Glued).with(|it| it.starter_seeds = 6)).unwrap());
    table.join(ANN, "Ann");
    let id = table.plant(ANN, at(2.0, 0.0));
    table.ask(ANN, Action::Grab { id, alone: false }).unwrap();
    table.ask(ANN, Action::Protect { id, on: true }).unwrap();
    table.pocket(ANN, &GENOMES[1]);
    (folder, path, table.server.world().digest())
}

#[track_caller]
fn refusal_of(path: &Path) -> Error {
    let before = fs::read(path).unwrap();
    let error = Server::open(path, bare(Mode::Free)).err().unwrap();
    assert!(fs::read(path).unwrap() == before, "the file was changed");
    error
}

fn overwrite(path: &Path, table: &str, key: &str, value: &[u8]) {
    let database = Database::create(path).unwrap();
    let writing = database.begin_write().unwrap();
    writing
        .open_table(TableDefinition::<&str, &[u8]>::new(table))
        .unwrap()
        .insert(key, value)
        .unwrap();
    writing.commit().unwrap();
}

#[test]
fn a_world_reopens_as_it_was() {
    let (_folder, path, digest) = saved();
    let mut table = Table::new(Server::open(&path, Settings::default()).unwrap());
    table.join(ANN, "Ann");
    assert_eq!((table.server.world().digest(), table.client(ANN).mode()), (digest, Mode::Glued));
    assert!(table.server.world().iter().all(|object| object.carrier.is_none()));
    assert_eq!(table.inventory(ANN)[0].genome().unwrap(), GENOMES[1]);
    assert_eq!((table.server.statistics().mutations, table.to_ground.len()), (1, 11));
    assert!(table.put(&GENOMES[0], at(0.0, 0.0), true) > table.inventory(ANN)[0].id);
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn a_world_in_use_is_left_alone() {
    let (_folder, path, _) = saved();
    let _first = Server::open(&path, bare(Mode::Free)).unwrap();
    // Windows does not let a locked file be read.
    let error = if cfg!(unix) {
        refusal_of(&path)
    } else {
        Server::open(&path, bare(Mode::Free)).err().unwrap()
    };
    assert_eq!(error, Error::InUse(path));
}

#[test]
fn foreign_and_newer_files_are_left_alone() {
    let (folder, path, _) = saved();
    overwrite(&path, "evoforge-world", "header", b"nonsense");
    assert_eq!(refusal_of(&path), Error::Damaged(path.clone(), "its header is not valid".into()));
    overwrite(&path, "evoforge-world", "format", &[7]);
    assert_eq!(refusal_of(&path), Error::Newer(path.clone(), 7));

    let mut later_redb = fs::read(&path).unwrap();
    [64, 192].into_iter().for_each(|version| later_redb[version] += 1);
    fs::write(&path, later_redb).unwrap();
    assert!(refusal_of(&path).to_string().contains("update Evoforge"));

    let other = folder.path().join("other");
    overwrite(&other, "recipes", "soup", b"water");
    assert_eq!(refusal_of(&other), Error::Foreign(other.clone()));
    for text in ["", "a shopping list"] {
        fs::write(&other, text).unwrap();
        assert_eq!(refusal_of(&other), Error::Foreign(other.clone()));
    }
    let error = Server::open(folder.path(), bare(Mode::Free)).err().unwrap();
    assert!(matches!(error, Error::Open(..)), "{error}");
}

#[test]
fn damage_anywhere_is_reported_or_harmless() {
    let (_folder, path, digest) = saved();
    let closed = fs::read(&path).unwrap();
    let mut sources = vec![(closed, digest)];
    if cfg!(unix) {
        // A file that is still open is what a kill leaves.
        let mut table = Table::new(Server::open(&path, bare(Mode::Free)).unwrap());
        table.put(&GENOMES[2], at(5.0, 0.0), true);
        sources.push((fs::read(&path).unwrap(), table.server.world().digest()));
    }
    for (whole, digest) in sources {
        let used =
            whole.chunks(4096).enumerate().filter(|(_, page)| page.iter().any(|&byte| byte > 0));
        let places = used.flat_map(|(page, _)| [2, 100].map(|offset| page * 4096 + offset));
        let flipped = (9..320).step_by(7).chain(places).map(|place| {
            let mut bytes = whole.clone();
            bytes[place] ^= 0x55;
            (place, bytes)
        });
        let cut = [4, 100, 4096, whole.len() / 2].map(|length| (length, whole[..length].to_vec()));
        let mut reported = 0;
        for (place, bytes) in flipped.chain(cut) {
            fs::write(&path, &bytes).unwrap();
            match Server::open(&path, bare(Mode::Free)) {
                Ok(server) => assert_eq!(server.world().digest(), digest, "damage at {place}"),
                Err(error) => {
                    assert!(
                        matches!(error, Error::Damaged(..) | Error::Foreign(_)),
                        "{place}: {error}"
                    );
                    assert!(fs::read(&path).unwrap() == bytes, "damage at {place}");
                    reported += 1;
                }
            }
        }
        assert!(reported > 15, "{reported}");
    }
}
