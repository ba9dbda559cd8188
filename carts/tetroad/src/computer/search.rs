//! A beam search for the best ways to spend one turn's points.
//!
//! Plans are only compared with those that leave as many points, since one that has spent more
//! always looks better.

use super::judge::{Taste, WON, savings};
use super::options::Options;
use crate::rules::{Action, MAX_POINTS, MAX_PREVIEWS, Position};

/// Every action but holding costs a point, and each hold goes with a piece that can be seen.
const MAX_ACTIONS: usize = MAX_POINTS + MAX_PREVIEWS + 2;
const MAX_WIDTH: usize = 6;
/// Listing a position's options takes about as long as judging this many.
const LISTING_WORK: u32 = 5;

/// Actions for one turn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    actions: [Action; MAX_ACTIONS],
    len: u8,
}

impl Plan {
    pub(super) const PASS: Self = Self { actions: [Action::Hold; MAX_ACTIONS], len: 0 };

    pub(crate) fn actions(&self) -> &[Action] {
        &self.actions[..self.len.into()]
    }

    /// What it makes of the position that it was made for.
    pub(super) fn played_on(&self, mut position: Position) -> Position {
        for &action in self.actions() {
            let played = position.apply(action);
            debug_assert!(played.is_ok());
        }
        position
    }

    fn push(&mut self, action: Action) {
        self.actions[usize::from(self.len)] = action;
        self.len += 1;
    }
}

/// The best few plans so far, with their verdicts, best first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ranking {
    entries: [(i32, Plan); MAX_WIDTH],
    len: usize,
}

impl Ranking {
    pub(super) const EMPTY: Self = Self { entries: [(0, Plan::PASS); MAX_WIDTH], len: 0 };

    pub(super) fn entries(&self) -> &[(i32, Plan)] {
        &self.entries[..self.len]
    }

    /// An equal verdict is taken for the same position, reached in another order.
    fn offer(&mut self, verdict: i32, plan: &Plan, width: usize) {
        if let Err(place) = self.entries().binary_search_by(|(other, _)| verdict.cmp(other))
            && place < width
        {
            self.len = width.min(self.len + 1);
            self.entries.copy_within(place..self.len - 1, place + 1);
            self.entries[place] = (verdict, *plan);
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Search {
    root: Position,
    taste: Taste,
    width: usize,
    /// Plans to go on from, by the points that they leave.
    beams: [Ranking; MAX_POINTS + 1],
    /// The next of those: its beam, and its place there.
    next: (usize, usize),
    /// The one being gone on from, where it leads, and what is still to try there.
    plan: Plan,
    position: Position,
    options: Options,
    /// The best plans to end the turn on. Passing is always offered, so there is at least one.
    pub(super) best: Ranking,
}

impl Search {
    pub(super) const IDLE: Self = Self {
        root: Position::VOID,
        taste: Taste { spite: 0, noise: 1, salt: 0 },
        width: 0,
        beams: [Ranking::EMPTY; MAX_POINTS + 1],
        next: (0, 0),
        plan: Plan::PASS,
        position: Position::VOID,
        options: Options::NONE,
        best: Ranking::EMPTY,
    };

    pub(super) fn begin(&mut self, root: &Position, taste: Taste, width: usize) {
        (self.root, self.taste, self.width) = (*root, taste, width);
        (self.next, self.options) = ((root.points_left().into(), 0), Options::NONE);
        self.beams.iter_mut().chain([&mut self.best]).for_each(|ranking| ranking.len = 0);
        self.consider(root, &Plan::PASS);
    }

    /// Does a little more, and says how much in positions judged, or `None` when it is finished.
    pub(super) fn advance(&mut self) -> Option<u32> {
        if self.best.entries[0].0 >= WON {
            return None;
        }
        let Some((hold, action)) = self.options.pop() else { return self.go_on() };
        let (mut position, mut plan) = (self.position, self.plan);
        for action in hold.then_some(Action::Hold).into_iter().chain([action]) {
            if position.apply(action).is_err() {
                return Some(1);
            }
            plan.push(action);
        }
        self.consider(&position, &plan);
        Some(1)
    }

    fn consider(&mut self, position: &Position, plan: &Plan) {
        let verdict = self.taste.judge(position);
        self.best.offer(verdict + savings(position), plan, MAX_WIDTH);
        let beam = &mut self.beams[usize::from(position.points_left())];
        beam.offer(verdict + self.taste.promise(position), plan, self.width);
    }

    fn go_on(&mut self) -> Option<u32> {
        while self.next.1 >= self.beams[self.next.0].len {
            self.next = (self.next.0.checked_sub(1)?, 0);
        }
        let (points, place) = self.next;
        if points == 0 {
            return None;
        }
        self.next.1 += 1;
        self.plan = self.beams[points].entries[place].1;
        self.position = self.plan.played_on(self.root);
        // Two walks in a row are no better than one.
        let may_walk = !matches!(self.plan.actions().last(), Some(Action::Walk(_)));
        self.options = Options::of(&self.position, may_walk, self.taste.fights());
        Some(LISTING_WORK)
    }
}
