//! Every cart's high scores, as they are stored.

use std::collections::BTreeMap;

use kyotai_console::{Merge, Name, Score, Table};
use serde::{Deserialize, Serialize};

/// A [`Name`] as people type it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TypedName(pub Name);

impl From<TypedName> for String {
    fn from(name: TypedName) -> Self {
        name.0.to_string()
    }
}

impl TryFrom<String> for TypedName {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let letters: Vec<_> = super::fold(&text).to_uppercase().chars().collect();
        let name = letters.try_into().ok().and_then(Name::new);
        name.map(Self).ok_or("a name is three of A to Z, 0 to 9, `-`, `.` and `!`")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    name: TypedName,
    score: u32,
}

/// The contents of [`Scores::FILE`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scores {
    scores: BTreeMap<String, Vec<Row>>,
}

impl Scores {
    /// Its name in the data folder.
    pub const FILE: &str = "scores.toml";

    /// A cart's table.
    pub fn of(&self, cart: &str) -> Table {
        let rows = self.scores.get(cart).into_iter().flatten();
        rows.map(|row| Score { name: row.name.0, score: row.score }).collect()
    }

    pub(crate) fn set(&mut self, cart: &str, table: &Table) {
        let rows = table.iter().map(|row| Row { name: TypedName(row.name), score: row.score });
        self.scores.insert(cart.into(), rows.collect());
    }
}

impl Merge for Scores {
    fn merged(&self, base: &Self, mut theirs: Self) -> Self {
        for cart in self.scores.keys().filter(|cart| self.of(cart) != base.of(cart)) {
            theirs.set(cart, &self.of(cart).merged(&base.of(cart), theirs.of(cart)));
        }
        theirs
    }
}
