//! One cart's high scores.

use core::fmt;
use core::ops::Deref;

use crate::{Blob, Merge};

/// Three letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name(pub [char; 3]);

impl Name {
    /// Stands in a table until a name is entered.
    pub const NOBODY: Self = Self(['-'; 3]);
    /// What a name can be made of.
    pub const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!";

    /// The name, if those letters make one.
    pub fn new(letters: [char; 3]) -> Option<Self> {
        letters.iter().all(|&letter| Self::LETTERS.contains(letter)).then_some(Self(letters))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|letter| write!(f, "{letter}"))
    }
}

/// A row of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// Who.
    pub name: Name,
    /// Points, or a time as `kyotai::Time` makes it a score. Either way, higher is better.
    pub score: u32,
}

/// The best plays, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table(heapless::Vec<Score, { Self::ROWS }>);

impl Table {
    /// How many it holds.
    pub const ROWS: usize = 10;

    /// Enters a score under [`Name::NOBODY`], and returns its row, if it earns one.
    pub fn add(&mut self, score: u32) -> Option<usize> {
        self.insert(Score { name: Name::NOBODY, score })
    }

    /// Of two equal scores the earlier stays ahead.
    fn insert(&mut self, new: Score) -> Option<usize> {
        let row = self.iter().take_while(|kept| kept.score >= new.score).count();
        (new.score > 0 && row < Self::ROWS).then_some(())?;
        self.0.truncate(Self::ROWS - 1);
        self.0.insert(row, new).ok().map(|()| row)
    }

    /// The row of a score that has no name yet. Another console's scores can move it.
    pub fn unsigned(&self, score: u32) -> Option<usize> {
        self.iter().rposition(|&row| row == Score { name: Name::NOBODY, score })
    }

    /// Puts a name to a score, if it is still in the table, and returns its row.
    pub fn sign(&mut self, score: u32, name: Name) -> Option<usize> {
        self.unsigned(score).inspect(|&row| self.0[row].name = name)
    }

    /// Deletes a row.
    pub fn delete(&mut self, row: usize) {
        if row < self.len() {
            self.0.remove(row);
        }
    }

    /// Each row of `others` takes away one equal row.
    fn without(&self, others: &Self) -> Self {
        let mut rest = self.clone();
        for other in others.iter() {
            rest.delete(rest.iter().position(|row| row == other).unwrap_or(Self::ROWS));
        }
        rest
    }
}

impl Deref for Table {
    type Target = [Score];

    fn deref(&self) -> &[Score] {
        &self.0
    }
}

impl FromIterator<Score> for Table {
    /// The first rows, as they come.
    fn from_iter<I: IntoIterator<Item = Score>>(rows: I) -> Self {
        Self(rows.into_iter().take(Self::ROWS).collect())
    }
}

impl Merge for Table {
    fn merged(&self, base: &Self, mut theirs: Self) -> Self {
        let mut added = self.without(base);
        for gone in base.without(self).iter() {
            let Some(row) = theirs.iter().rposition(|row| row == gone) else { continue };
            // A score that was signed keeps its place among equals.
            match added.iter().position(|new| new.score == gone.score) {
                Some(signed) => theirs.0[row] = added.0.remove(signed),
                None => theirs.delete(row),
            }
        }
        added.iter().for_each(|&new| _ = theirs.insert(new));
        theirs
    }
}

impl Blob for Table {
    fn write(&self, out: &mut dyn FnMut(&[u8])) {
        for row in self.iter() {
            out(&row.name.0.map(|letter| letter as u8));
            out(&row.score.to_le_bytes());
        }
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        let row = |&[a, b, c, score @ ..]: &[u8; 7]| {
            Some(Score {
                name: Name::new([a, b, c].map(char::from))?,
                score: u32::from_le_bytes(score),
            })
        };
        let (rows, []) = bytes.as_chunks() else { return None };
        rows.iter().map(row).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scores(table: &Table) -> heapless::Vec<u32, 10> {
        table.iter().map(|row| row.score).collect()
    }

    #[test]
    fn a_table_keeps_the_best_ten_and_the_earlier_of_equals() {
        let mut table = Table::default();
        assert_eq!(table.add(0), None);
        for score in 1..=10 {
            assert_eq!(table.add(score * 10), Some(0));
        }
        assert_eq!((table.add(10), table.add(100)), (None, Some(1)));
        assert_eq!(scores(&table), [100, 100, 90, 80, 70, 60, 50, 40, 30, 20]);
    }

    #[test]
    fn a_merge_keeps_both_sides_scores_names_and_deletions() {
        let mut base = Table::default();
        [5, 7, 9].into_iter().for_each(|score| _ = base.add(score));
        let (mut mine, mut theirs) = (base.clone(), base.clone());
        mine.delete(0);
        mine.sign(7, Name(['A'; 3]));
        mine.add(6);
        theirs.add(7);
        theirs.sign(7, Name(['B'; 3]));
        let merged = mine.merged(&base, theirs);
        assert_eq!(scores(&merged), [7, 7, 6, 5]);
        assert_eq!((merged[0].name.0[0], merged[1].name.0[0]), ('A', 'B'));
    }
}
