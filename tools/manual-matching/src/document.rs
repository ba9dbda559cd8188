//! The matches, which of them are checked, and the history of changes.

use std::mem;

/// A pixel of the upright picture: its column and row, from 0 at the top left.
pub(crate) type Point = [u32; 2];

/// A point in each picture. A `side` anywhere in this program is an index into it.
pub(crate) type Match = [Option<Point>; 2];

/// What a match file holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Work {
    /// Empty where no picture has been chosen.
    pub(crate) pictures: [String; 2],
    pub(crate) matches: Vec<Match>,
}

/// A column of check boxes, and the delete tool of its colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Column {
    Both,
    First,
    Second,
}

impl Column {
    pub(crate) const ALL: [Self; 3] = [Self::Both, Self::First, Self::Second];

    fn has(self, side: usize) -> bool {
        self == Self::Both || self == [Self::First, Self::Second][side]
    }
}

/// Puts `matches` in place of `length` rows from `start`.
struct Step {
    pictures: [String; 2],
    start: usize,
    length: usize,
    matches: Vec<Match>,
    current: usize,
}

#[derive(Default)]
pub(crate) struct Document {
    work: Work,
    saved: Work,
    checks: Vec<[bool; 3]>,
    /// A row, or 0 while there are none. Its id is one more.
    current: usize,
    undo: Vec<Step>,
    redo: Vec<Step>,
}

impl Document {
    pub(crate) fn new(work: Work) -> Self {
        let checks = vec![[false; 3]; work.matches.len()];
        Self { saved: work.clone(), work, checks, ..Self::default() }
    }

    pub(crate) fn work(&self) -> &Work {
        &self.work
    }

    pub(crate) fn matches(&self) -> &[Match] {
        &self.work.matches
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.work != self.saved
    }

    pub(crate) fn mark_saved(&mut self) {
        self.saved.clone_from(&self.work);
    }

    pub(crate) fn current(&self) -> usize {
        self.current
    }

    pub(crate) fn current_match(&self) -> Match {
        self.matches().get(self.current).copied().unwrap_or_default()
    }

    pub(crate) fn go_to(&mut self, row: usize) {
        self.current = row.min(self.matches().len().saturating_sub(1));
    }

    pub(crate) fn is_checked(&self, row: usize, column: Column) -> bool {
        self.checks[row][column as usize]
    }

    /// Whether a box that would delete this point is checked.
    pub(crate) fn is_point_checked(&self, row: usize, side: usize) -> bool {
        Column::ALL.into_iter().any(|column| column.has(side) && self.is_checked(row, column))
    }

    pub(crate) fn count_checked(&self, column: Column) -> usize {
        self.checks.iter().filter(|checks| checks[column as usize]).count()
    }

    pub(crate) fn toggle(&mut self, row: usize, column: Column) {
        self.checks[row][column as usize] ^= true;
    }

    pub(crate) fn check_all(&mut self, column: Column, is_checked: bool) {
        self.checks.iter_mut().for_each(|checks| checks[column as usize] = is_checked);
    }

    /// Inverts the boxes of the matches whose point on `side` is inside, and counts them.
    pub(crate) fn invert(&mut self, side: usize, is_inside: impl Fn(Point) -> bool) -> usize {
        let mut count = 0;
        for (pair, checks) in self.work.matches.iter().zip(&mut self.checks) {
            if pair[side].is_some_and(&is_inside) {
                *checks = checks.map(|is_checked| !is_checked);
                count += 1;
            }
        }
        count
    }

    pub(crate) fn set_pictures(&mut self, pictures: [String; 2]) {
        self.change(Work { pictures, matches: self.work.matches.clone() });
    }

    /// Sets a point of the current match. The first point of new work makes the first id.
    pub(crate) fn place(&mut self, side: usize, point: Point) {
        let mut work = self.work.clone();
        if work.matches.is_empty() {
            work.matches.push([None; 2]);
        }
        work.matches[self.current][side] = Some(point);
        self.change(work);
    }

    pub(crate) fn add_id(&mut self) {
        let mut work = self.work.clone();
        work.matches.push([None; 2]);
        self.change(work);
        self.go_to(usize::MAX);
    }

    /// Resets what is checked in `column`, or the whole column if no box of any colour is checked.
    /// Returns how many matches changed. Ids stay as they are, and so do the checks, so that
    /// a double click does not go on to reset everything.
    pub(crate) fn reset(&mut self, column: Column) -> usize {
        let is_all = !self.checks.as_flattened().contains(&true);
        let mut work = self.work.clone();
        for (row, pair) in work.matches.iter_mut().enumerate() {
            if is_all || self.is_checked(row, column) {
                *pair = [0, 1].map(|side| pair[side].filter(|_| !column.has(side)));
            }
        }
        let count = work.matches.iter().zip(self.matches()).filter(|(new, old)| new != old).count();
        self.change(work);
        count
    }

    /// Removes the ids that have neither point, and counts them.
    pub(crate) fn remove_empty(&mut self) -> usize {
        let is_used = |pair: &&Match| **pair != [None; 2];
        let matches: Vec<_> = self.matches().iter().filter(is_used).copied().collect();
        let current = self.matches()[..self.current].iter().filter(is_used).count();
        let count = self.matches().len() - matches.len();
        self.change(Work { pictures: self.work.pictures.clone(), matches });
        self.go_to(current);
        count
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        let back = self.undo.pop().map(|step| self.take(step));
        self.redo.extend(back);
    }

    pub(crate) fn redo(&mut self) {
        let back = self.redo.pop().map(|step| self.take(step));
        self.undo.extend(back);
    }

    /// The history keeps only the rows that differ, so it needs no limit.
    fn change(&mut self, work: Work) {
        if work == self.work {
            return;
        }
        let (old, new) = (self.matches(), &work.matches);
        let is_same = |(old, new): &(&Match, &Match)| old == new;
        let start = old.iter().zip(new).take_while(is_same).count();
        let (old, new) = (&old[start..], &new[start..]);
        let tail = old.iter().rev().zip(new.iter().rev()).take_while(is_same).count();
        let (length, matches) = (old.len() - tail, new[..new.len() - tail].to_vec());
        let current = self.current;
        let back = self.take(Step { pictures: work.pictures, start, length, matches, current });
        self.undo.push(back);
        self.redo.clear();
    }

    /// Takes a step, and returns the step back.
    fn take(&mut self, step: Step) -> Step {
        let (start, length) = (step.start, step.matches.len());
        let rows = start..start + step.length;
        if length != step.length {
            self.checks.splice(rows.clone(), vec![[false; 3]; length]);
        }
        let back = Step {
            pictures: mem::replace(&mut self.work.pictures, step.pictures),
            start,
            length,
            matches: self.work.matches.splice(rows, step.matches).collect(),
            current: self.current,
        };
        self.go_to(step.current);
        back
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn full(at: u32) -> Match {
        [Some([at, 0]), Some([0, at])]
    }

    fn three() -> Document {
        Document::new(Work { matches: vec![full(1), full(2), full(3)], ..Work::default() })
    }

    #[test]
    fn each_colour_resets_what_it_has_checked() {
        let mut document = three();
        for (row, column) in Column::ALL.into_iter().enumerate() {
            document.toggle(row, column);
        }
        assert_eq!(Column::ALL.map(|column| document.reset(column)), [1; 3]);
        assert_eq!(document.matches(), [[None, None], [None, Some([0, 2])], [Some([3, 0]), None]]);
        assert_eq!(document.reset(Column::Both), 0);
    }

    #[test]
    fn everything_is_reset_only_when_nothing_is_checked() {
        let mut document = three();
        document.toggle(0, Column::First);
        assert_eq!(document.reset(Column::Both), 0);
        assert!(!document.can_undo());
        document.toggle(0, Column::First);
        assert_eq!(document.reset(Column::Second), 3);
        assert_eq!(document.matches(), [1, 2, 3].map(|x| [Some([x, 0]), None]));
    }

    #[test]
    fn a_selection_inverts_the_boxes() {
        let mut document = three();
        document.toggle(1, Column::First);
        assert_eq!(document.invert(0, |[x, _]| x >= 2), 2);
        assert_eq!(document.checks, [[false; 3], [true, false, true], [true; 3]]);
    }

    #[test]
    fn removing_empty_ids_keeps_the_current_match() {
        let matches = vec![[None; 2], full(1), [None; 2], full(2), full(3)];
        let mut document = Document::new(Work { matches, ..Work::default() });
        document.go_to(3);
        assert_eq!(document.remove_empty(), 2);
        assert_eq!(document.matches(), three().matches());
        assert_eq!(document.current_match(), full(2));
    }

    #[test]
    fn any_run_of_changes_is_undone_and_redone() {
        for seed in 0..50 {
            let mut random = fastrand::Rng::with_seed(seed);
            let mut document = Document::default();
            let mut states = vec![Work::default()];
            for _ in 0..100 {
                let side = random.usize(..2);
                match random.u8(..12) {
                    0..3 => document.add_id(),
                    3 => _ = document.reset(Column::ALL[random.usize(..3)]),
                    4 => _ = document.remove_empty(),
                    5 => _ = document.invert(side, |[x, _]| x == 0),
                    6 => document.go_to(random.usize(..20)),
                    7 => document.set_pictures([side.to_string(), String::new()]),
                    _ => document.place(side, [random.u32(..3), 0]),
                }
                states.push(document.work.clone());
            }
            states.dedup();
            for state in states.iter().rev().skip(1) {
                document.undo();
                assert_eq!(&document.work, state, "seed {seed}");
                assert_eq!(document.checks.len(), state.matches.len());
            }
            assert!(!document.can_undo() && !document.is_unsaved());
            for state in &states[1..] {
                document.redo();
                assert_eq!(&document.work, state, "seed {seed}");
            }
            document.undo();
            document.add_id();
            assert!(!document.can_redo());
        }
    }
}
