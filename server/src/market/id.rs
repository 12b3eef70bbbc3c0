use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::db::Arg;

/// Names an account, an item or a listing. It is text, since many JSON readers round large numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(into = "String", try_from = "String")]
#[schema(value_type = String)]
pub(super) struct Id(pub i64);

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self).map_err(|_| "an id is a whole number, written as text")
    }
}

impl From<Id> for Arg {
    fn from(id: Id) -> Self {
        id.0.into()
    }
}

/// For SQL's `IN (…)`. They are numbers, so no text can slip in.
pub(super) fn sql_list(ids: impl IntoIterator<Item = Id>) -> String {
    ids.into_iter().map(String::from).collect::<Vec<_>>().join(", ")
}
