//! What has been done in this turn, so that it can be taken back.

use super::{Cursor, Tally};
use crate::rules::{Action, Game, MAX_POINTS};

/// An action that cost points, with the holds that led up to it.
#[derive(Clone, Copy, Debug)]
struct Deed {
    holds: u8,
    action: Action,
    cursor: Cursor,
}

/// The turn's beginning and the deeds since. Playing them again takes far less room than a copy of
/// the game for each.
#[derive(Clone, Debug)]
pub(super) struct History {
    start: Game,
    tally: Tally,
    deeds: [Option<Deed>; MAX_POINTS],
    /// Holds since the last deed.
    holds: u8,
}

impl History {
    pub(super) const fn new(start: Game, tally: Tally) -> Self {
        Self { start, tally, deeds: [None; MAX_POINTS], holds: 0 }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.deeds[0].is_none() && self.holds == 0
    }

    pub(super) fn note(&mut self, action: Action, cursor: Cursor) {
        if action == Action::Hold {
            // After the first, holds only swap two pieces: three come to the same as one.
            self.holds = self.holds % 2 + 1;
        } else if let Some(free) = self.deeds.iter_mut().find(|deed| deed.is_none()) {
            *free = Some(Deed { holds: core::mem::take(&mut self.holds), action, cursor });
        }
    }

    /// Counts the step just noted as part of the walk before it.
    pub(super) fn join_steps(&mut self) {
        if let Some(step) = self.pop()
            && let Some(walk) = self.deeds.iter_mut().flatten().last()
        {
            walk.action = step.action;
        }
    }

    /// Takes back the last deed, or the holds if there is none. Gives the game and the mover's
    /// tally as they were before it, and where the cursor was.
    pub(super) fn undo(&mut self) -> (Game, Tally, Option<Cursor>) {
        let undone = self.pop();
        self.holds = undone.map_or(0, |deed| deed.holds);
        let holds = |count: u8| core::iter::repeat_n(Action::Hold, count.into());
        let kept = self.deeds.iter().flatten().flat_map(|it| holds(it.holds).chain([it.action]));
        let mut game = self.start.clone();
        let mut tally = self.tally;
        for action in kept.chain(holds(self.holds)) {
            let effect = game.apply(action);
            debug_assert!(effect.is_ok());
            if let Ok(effect) = effect {
                tally.count(game.position.mover, action, effect);
            }
        }
        (game, tally, undone.map(|deed| deed.cursor))
    }

    fn pop(&mut self) -> Option<Deed> {
        self.deeds.iter_mut().rev().find_map(Option::take)
    }
}
