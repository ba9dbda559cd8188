//! Looks back through a finished game for the move that lost it, a slice of work in each frame.

use crate::computer::{DISC, SOLVED_EMPTIES, Thinker};
use crate::rules::{Game, Side, Square, TURNS};

/// How far it looks from a position that it cannot solve.
const PLIES: u8 = 3;

/// A position, for the side to move.
#[derive(Clone, Copy)]
pub(crate) struct Appraisal {
    pub(crate) best: Square,
    /// The worth of that move, and of the one that was played.
    pub(crate) worth: i32,
    pub(crate) played_worth: i32,
    /// They are the final margins with perfect play, and not guesses.
    pub(crate) is_exact: bool,
}

impl Appraisal {
    /// In discs.
    pub(crate) const fn margins(self) -> [i32; 2] {
        [self.played_worth / DISC, self.worth / DISC]
    }

    pub(crate) const fn is_a_slip(self) -> bool {
        self.worth - self.played_worth >= if self.is_exact { 1 } else { DISC }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Begin,
    Best,
    Played,
}

#[derive(Clone)]
pub(crate) struct Review {
    /// The moves of the game.
    pub(crate) length: usize,
    /// It works backwards, and has done the turns from this one on.
    done_from: usize,
    step: Step,
    appraisals: [Appraisal; TURNS],
}

impl Review {
    pub(crate) const NONE: Self = Self {
        length: 0,
        done_from: 0,
        step: Step::Begin,
        appraisals: [Appraisal { best: Square::A1, worth: 0, played_worth: 0, is_exact: false }; _],
    };

    pub(crate) const fn begin(&mut self, game: &Game) {
        self.length = game.played();
        self.done_from = self.length;
        self.step = Step::Begin;
    }

    pub(crate) const fn is_done(&self) -> bool {
        self.done_from == 0
    }

    pub(crate) fn percent_done(&self) -> usize {
        100 - 100 * self.done_from / self.length.max(1)
    }

    /// Of the position before this move, counted from 0.
    pub(crate) fn appraisal(&self, turn: usize) -> Option<Appraisal> {
        (self.done_from..self.length).contains(&turn).then(|| self.appraisals[turn])
    }

    pub(crate) fn work(&mut self, game: &Game, thinker: &mut Thinker) {
        let Some(turn) = self.done_from.checked_sub(1) else { return };
        let (before, after) = (game.turn(turn), game.turn(turn + 1));
        let is_exact = before.board.empty().count_ones() <= SOLVED_EMPTIES.into();
        // After a pass, the same side moves again.
        let sign = if before.side == after.side { 1 } else { -1 };
        if self.step == Step::Begin {
            thinker.appraise(before.board, if is_exact { u8::MAX } else { PLIES });
            self.step = Step::Best;
        }
        let Some(worth) = thinker.weigh() else { return };
        let next = self.appraisal(turn + 1);
        let found = &mut self.appraisals[turn];
        if self.step == Step::Played {
            found.played_worth = sign * worth;
        } else {
            *found = Appraisal { best: thinker.leaning(), worth, played_worth: worth, is_exact };
            match next {
                _ if after.last_move == Some(found.best) => {}
                None => found.played_worth = sign * after.board.margin() * DISC,
                Some(next) if is_exact => found.played_worth = sign * next.worth,
                Some(_) => {
                    thinker.appraise(after.board, PLIES - 1);
                    self.step = Step::Played;
                    return;
                }
            }
        }
        self.done_from = turn;
        self.step = Step::Begin;
    }

    /// The last move that threw a certain win or draw away, or else the one that seems to have cost
    /// the most while the game was still open. It is `None` until that is known.
    pub(crate) fn losing_move(&self, game: &Game, loser: Side) -> Option<usize> {
        let own = (self.done_from..self.length).filter(|&turn| game.turn(turn).side == loser);
        let own = own.map(|turn| (turn, self.appraisals[turn]));
        let is_fatal = |it: Appraisal| it.is_exact && it.worth.signum() > it.played_worth.signum();
        let cost = |it: Appraisal| chance(it.worth) - chance(it.played_worth);
        let costliest = || {
            let open =
                own.clone().filter(|&(_, it)| self.is_done() && !it.is_exact && cost(it) > 0);
            open.max_by_key(|&(_, it)| cost(it))
        };
        own.clone().rfind(|&(_, it)| is_fatal(it)).or_else(costliest).map(|(turn, _)| turn)
    }
}

/// From -100 to 100. A lead counts for less as it grows.
pub(crate) const fn chance(worth: i32) -> i32 {
    100 * worth / (worth.abs() + 3 * DISC)
}
