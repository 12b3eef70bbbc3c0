use sqlx::any::{AnyArguments, AnyRow};
use sqlx::pool::PoolConnection;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe, FromRow, Transaction};

use crate::error::{Error, Result};

/// The values for a statement's `$1`, `$2` and so on. Users' text reaches SQL only this way.
macro_rules! args {
    ($($value:expr),* $(,)?) => { vec![$($crate::db::Arg::from($value)),*] };
}

pub(crate) use args;

/// Even a NULL has its type, which PostgreSQL needs.
pub(crate) enum Arg {
    Integer(Option<i64>),
    Number(Option<f64>),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
}

macro_rules! arg_from {
    ($variant:ident: $($source:ty),*) => {$(
        impl From<$source> for Arg {
            fn from(value: $source) -> Self {
                Some(value).into()
            }
        }

        impl From<Option<$source>> for Arg {
            fn from(value: Option<$source>) -> Self {
                Self::$variant(value.map(|value| value.to_owned().into()))
            }
        }
    )*};
}

arg_from!(Integer: i64, i32, u32, bool);
arg_from!(Number: f64);
arg_from!(Text: String, &String, &str);
arg_from!(Bytes: Vec<u8>, &Vec<u8>, &[u8]);

pub(crate) enum Session {
    Reading(PoolConnection<Any>),
    Writing(Transaction<'static, Any>),
}

/// What a row can be read as: usually a tuple.
pub(crate) trait Record: for<'r> FromRow<'r, AnyRow> {}

impl<T: for<'r> FromRow<'r, AnyRow>> Record for T {}

impl Session {
    /// Gives the number of rows that changed.
    pub async fn execute(&mut self, sql: &str, args: Vec<Arg>) -> Result<u64> {
        Ok(query(sql, args)?.execute(self.connection()).await?.rows_affected())
    }

    pub async fn all<T: Record>(&mut self, sql: &str, args: Vec<Arg>) -> Result<Vec<T>> {
        self.rows(sql, args).await?.iter().map(|row| Ok(T::from_row(row)?)).collect()
    }

    pub async fn optional<T: Record>(&mut self, sql: &str, args: Vec<Arg>) -> Result<Option<T>> {
        Ok(self.rows(sql, args).await?.first().map(T::from_row).transpose()?)
    }

    pub async fn one<T: Record>(&mut self, sql: &str, args: Vec<Arg>) -> Result<T> {
        self.optional(sql, args).await?.ok_or_else(|| Error::internal(format!("no row: {sql}")))
    }

    pub async fn commit(self) -> Result {
        match self {
            Self::Reading(_) => Ok(()),
            Self::Writing(transaction) => Ok(transaction.commit().await?),
        }
    }

    async fn rows(&mut self, sql: &str, args: Vec<Arg>) -> Result<Vec<AnyRow>> {
        Ok(query(sql, args)?.fetch_all(self.connection()).await?)
    }

    fn connection(&mut self) -> &mut AnyConnection {
        match self {
            Self::Reading(connection) => connection,
            Self::Writing(transaction) => transaction,
        }
    }
}

fn query(sql: &str, args: Vec<Arg>) -> Result<Query<'static, Any, AnyArguments>> {
    args.into_iter().try_fold(sqlx::query(AssertSqlSafe(sql)), |query, arg| match arg {
        // PostgreSQL cannot store it, and both must behave alike.
        Arg::Text(Some(text)) if text.contains('\0') => {
            Err(Error::invalid("text cannot hold the character U+0000"))
        }
        Arg::Integer(value) => Ok(query.bind(value)),
        Arg::Number(value) => Ok(query.bind(value)),
        Arg::Text(value) => Ok(query.bind(value)),
        Arg::Bytes(value) => Ok(query.bind(value)),
    })
}
