//! High score tables.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Merge;

/// Three letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name(pub [char; 3]);

impl Name {
    /// Stands in a table until a name is entered.
    pub const NOBODY: Self = Self(['-'; 3]);
    /// What a name can be made of.
    pub const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!";
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|letter| write!(f, "{letter}"))
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.to_string()
    }
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let letters: Vec<_> = super::fold(&text).to_uppercase().chars().collect();
        let typeable = |letters: &[char; 3]| letters.iter().all(|&c| Self::LETTERS.contains(c));
        let letters = letters.try_into().ok().filter(typeable);
        letters.map(Self).ok_or("a name is three of A to Z, 0 to 9, `-`, `.` and `!`")
    }
}

/// A row of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    /// Who.
    pub name: Name,
    /// How many points.
    pub score: u32,
}

/// The contents of [`Scores::FILE`]: the best plays of each cart, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scores {
    scores: BTreeMap<String, Vec<Score>>,
}

impl Scores {
    /// Its name in the data folder.
    pub const FILE: &str = "scores.toml";
    /// Rows in a table.
    pub const ROWS: usize = 10;

    /// A cart's table.
    pub fn of(&self, cart: &str) -> &[Score] {
        self.scores.get(cart).map_or(&[], |table| &table[..table.len().min(Self::ROWS)])
    }

    /// Enters a score under [`Name::NOBODY`], and returns its row, if it earns one. Of two equal
    /// scores the earlier stays ahead.
    pub fn add(&mut self, cart: &str, score: u32) -> Option<usize> {
        let row = self.of(cart).iter().take_while(|kept| kept.score >= score).count();
        (score > 0 && row < Self::ROWS).then(|| {
            let table = self.scores.entry(cart.to_owned()).or_default();
            table.insert(row, Score { name: Name::NOBODY, score });
            table.truncate(Self::ROWS);
            row
        })
    }

    /// The row of a score that has no name yet. Another console's scores can move it.
    pub fn unsigned(&self, cart: &str, score: u32) -> Option<usize> {
        self.of(cart).iter().rposition(|&row| row == Score { name: Name::NOBODY, score })
    }

    /// Puts a name to a score, if it is still in the table, and returns its row.
    pub fn sign(&mut self, cart: &str, score: u32, name: Name) -> Option<usize> {
        let row = self.unsigned(cart, score)?;
        self.scores.get_mut(cart)?[row].name = name;
        Some(row)
    }

    /// Deletes a row.
    pub fn delete(&mut self, cart: &str, row: usize) {
        if let Some(table) = self.scores.get_mut(cart).filter(|table| row < table.len()) {
            table.remove(row);
        }
    }
}

impl Merge for Scores {
    fn merged(&self, base: &Self, mut theirs: Self) -> Self {
        for (cart, mine) in &self.scores {
            let before = base.scores.get(cart).map_or(&[][..], Vec::as_slice);
            let table = theirs.scores.entry(cart.clone()).or_default();
            let mut added = without(mine, before);
            for gone in without(before, mine) {
                let Some(row) = table.iter().rposition(|&row| row == gone) else { continue };
                // A score that was signed keeps its place among equals.
                match added.iter().position(|new| new.score == gone.score) {
                    Some(signed) => table[row] = added.remove(signed),
                    None => _ = table.remove(row),
                }
            }
            if !added.is_empty() {
                table.append(&mut added);
                table.sort_by_key(|row| Reverse(row.score));
                table.truncate(Self::ROWS);
            }
        }
        theirs
    }
}

/// Each of `others` takes away one equal row.
fn without(rows: &[Score], others: &[Score]) -> Vec<Score> {
    let mut rest = rows.to_vec();
    for other in others {
        if let Some(row) = rest.iter().position(|row| row == other) {
            rest.remove(row);
        }
    }
    rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_keeps_the_best_ten_and_the_earlier_of_equals() {
        let mut scores = Scores::default();
        assert_eq!(scores.add("a", 0), None);
        for score in 1..=10 {
            assert_eq!(scores.add("a", score * 10), Some(0));
        }
        assert_eq!(scores.add("a", 10), None);
        assert_eq!(scores.add("a", 100), Some(1));
        let kept: Vec<_> = scores.of("a").iter().map(|row| row.score).collect();
        assert_eq!(kept, [100, 100, 90, 80, 70, 60, 50, 40, 30, 20]);
        assert!(scores.of("b").is_empty());
    }
}
