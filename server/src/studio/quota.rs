//! Bounds on what anonymous visitors can store.

use super::visitor::Visitor;
use crate::app::App;
use crate::db::{Session, args};
use crate::error::{Error, Result};

const DAY_MS: i64 = 24 * 60 * 60 * 1000;
const ADDRESS_SHARES: u32 = 10;

#[derive(Clone, Copy)]
pub enum Stored {
    Benches,
    Photos,
    Rooms,
}

/// Makes room for one more, or refuses. Other callers wait until `db` commits.
///
/// Only what has long lain unused is cleared away, so a flood cannot push out anyone's work.
pub async fn admit(app: &App, db: &mut Session, stored: Stored, visitor: &Visitor) -> Result<()> {
    let settings = &app.config.settings.studio;
    let (what, most) = match stored {
        Stored::Benches => ("benches", settings.benches),
        Stored::Photos => ("photos", settings.photos),
        Stored::Rooms => ("rooms", settings.rooms),
    };
    let (share, days) = (most.div_ceil(ADDRESS_SHARES), settings.days);
    let count =
        format!("SELECT COUNT(*), COUNT(CASE WHEN address = $1 THEN 1 END) FROM studio_{what}");
    let fits = |(all, own): (i64, i64)| all < most.into() && own < share.into();
    db.execute("UPDATE studio_door SET turns = turns + 1", args![]).await?;
    if fits(db.one(&count, args![&visitor.address]).await?) {
        return Ok(());
    }
    let stale = app.now() - i64::from(days) * DAY_MS;
    db.execute(&format!("DELETE FROM studio_{what} WHERE used_at < $1"), args![stale]).await?;
    if fits(db.one(&count, args![&visitor.address]).await?) {
        return Ok(());
    }
    Err(Error::conflict(format!(
        "this studio has no space for more {what}: it keeps {most}, and {share} from one address, \
         until they have lain unused for {days} days"
    )))
}
