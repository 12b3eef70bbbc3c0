//! The layout of the database. Postcard stores fields and variants by their order, so any change in a
//! type that a header, an account or an object holds needs a new [`FORMAT`], and a reader for the old.

use redb::{Database, ReadableDatabase, ReadableTable, TableDefinition, TableError};

use super::{Account, Contents, FORMAT, Unsaved};
use crate::protocol::{decode, encode};
use crate::{Id, Object, PlayerId, limits, text};

/// Holds `format` and `header`. Its name, types and `format` stay the same in every release.
const ABOUT: TableDefinition<&str, &[u8]> = TableDefinition::new("evoforge-world");
const OBJECTS: TableDefinition<Id, &[u8]> = TableDefinition::new("objects");
const ACCOUNTS: TableDefinition<PlayerId, &[u8]> = TableDefinition::new("accounts");

pub(super) enum Fault {
    Foreign,
    Newer(u32),
    Damaged(String),
}

impl<E: Into<redb::Error>> From<E> for Fault {
    fn from(error: E) -> Self {
        Self::Damaged(error.into().to_string())
    }
}

pub(super) fn read(database: &Database) -> Result<Contents, Fault> {
    let invalid = |what: &str| Fault::Damaged(format!("{what} is not valid"));
    let reading = database.begin_read()?;
    let about = match reading.open_table(ABOUT) {
        Err(TableError::Storage(error)) => return Err(error.into()),
        other => other.map_err(|_| Fault::Foreign)?,
    };
    match about.get("format")?.and_then(|bytes| decode(bytes.value())) {
        Some(FORMAT) => {}
        Some(format) if format > FORMAT => return Err(Fault::Newer(format)),
        _ => return Err(invalid("its format")),
    }
    let header = about.get("header")?.and_then(|bytes| decode(bytes.value()));
    let mut contents =
        Contents { header: header.ok_or_else(|| invalid("its header"))?, ..Contents::default() };
    let (last_id, last_player) = (contents.header.last_id, contents.header.last_player);

    for entry in reading.open_table(OBJECTS)?.iter()? {
        let (id, bytes) = entry?;
        let id = id.value();
        let object = decode::<Object>(bytes.value())
            .filter(|object| object.is_sound() && object.id() == id && id <= last_id)
            .ok_or_else(|| invalid(&format!("object {id}")))?;
        if !contents.world.has_room(1, object.genome_bytes()) {
            return Err(Fault::Damaged("it holds more than a world can".into()));
        }
        contents.world.insert(Object { carrier: None, ..object });
    }
    for entry in reading.open_table(ACCOUNTS)?.iter()? {
        let (player, bytes) = entry?;
        let player = player.value();
        let account = decode::<Account>(bytes.value())
            .filter(|account| (1..=last_player).contains(&player) && text::is_name(&account.name))
            .filter(|account| account.inventory.len() <= limits::INVENTORY)
            .filter(|account| account.inventory.iter().all(|seed| seed.is_sound()))
            .ok_or_else(|| invalid(&format!("player {player}")))?;
        contents.accounts.insert(player, account);
    }
    Ok(contents)
}

pub(super) fn write(
    database: &Database,
    contents: &Contents,
    unsaved: &Unsaved,
) -> Result<(), redb::Error> {
    let mut writing = database.begin_write()?;
    // Otherwise redb takes damage in the latest commit for a crash, and quietly goes back by one.
    writing.set_two_phase_commit(true);
    {
        let mut about = writing.open_table(ABOUT)?;
        about.insert("format", &*encode(&FORMAT))?;
        about.insert("header", &*encode(&contents.header))?;
        let mut objects = writing.open_table(OBJECTS)?;
        for &id in &unsaved.objects {
            match contents.world.get(id) {
                Some(object) => objects.insert(id, &*encode(object))?,
                None => objects.remove(id)?,
            };
        }
        let mut accounts = writing.open_table(ACCOUNTS)?;
        for &player in &unsaved.accounts {
            match contents.accounts.get(&player) {
                Some(account) => accounts.insert(player, &*encode(account))?,
                None => accounts.remove(player)?,
            };
        }
    }
    Ok(writing.commit()?)
}
