//! A principal variation search that can stop after any node and go on in the next frame.
//!
//! Its stack is an array in the cart's state. Work is counted in units of about one move made or
//! one list of moves found, so where it stops is the same on every machine.

use super::judge::{DISC, Judge, WIPEOUT, promise};
use super::last_moves;
use super::memory::{Finding, Memory};
use crate::rules::{Board, CORNERS, Square, around, squares};

const JUDGING_WORK: u32 = 4;
const OPENING_WORK: u32 = 3;
const SORTING_WORK: u32 = 3;

/// A position whose moves are being tried.
#[derive(Clone, Copy)]
struct Node {
    board: Board,
    /// The side that should have moved had to pass, so `board` is seen by the other.
    after_pass: bool,
    plies: u8,
    alpha: i32,
    beta: i32,
    /// The best move so far, and its worth.
    best: Square,
    worth: i32,
    moves: [Square; 64],
    count: u8,
    tried: u8,
    /// The move in hand gets the whole window: it is the first, or has beaten a null window.
    in_earnest: bool,
}

impl Node {
    const UNUSED: Self = Self {
        board: Board::EMPTY,
        after_pass: false,
        plies: 0,
        alpha: 0,
        beta: 0,
        best: Square::A1,
        worth: 0,
        moves: [Square::A1; _],
        count: 0,
        tried: 0,
        in_earnest: false,
    };

    /// Takes in the worth of the move in hand.
    fn hear(&mut self, worth: i32) {
        let (square, floor) = (self.moves[usize::from(self.tried)], self.alpha.max(self.worth));
        // A leaf is judged exactly, whatever the window.
        let only_a_bound = !self.in_earnest && self.plies > 1;
        self.in_earnest = only_a_bound && floor < worth && worth < self.beta;
        if !self.in_earnest {
            self.tried += 1;
            if worth > self.worth {
                (self.best, self.worth) = (square, worth);
            }
        }
    }

    fn finding(&self) -> Finding {
        Finding {
            board: self.board,
            plies: self.plies,
            at_least: (if self.worth > self.alpha { self.worth } else { -WIPEOUT }) as i16,
            at_most: (if self.worth < self.beta { self.worth } else { WIPEOUT }) as i16,
            best: self.best,
        }
    }
}

#[derive(Clone)]
pub(super) struct Search {
    path: [Node; 64],
    height: usize,
    memory: Memory,
    judge: Judge,
    /// It looks to the end of the game, and so `plies` is also the number of empty squares.
    exact: bool,
    /// Units of work since it was cleared.
    pub(super) work: u32,
}

impl Search {
    pub(super) const IDLE: Self = Self {
        path: [Node::UNUSED; _],
        height: 0,
        memory: Memory::BLANK,
        judge: Judge::KEEN,
        exact: false,
        work: 0,
    };

    /// Forgets all that it found.
    pub(super) fn clear(&mut self, judge: Judge) {
        self.memory.clear();
        (self.judge, self.work) = (judge, 0);
    }

    /// Starts on a position where the mover has a move. A pass does not count as a ply.
    pub(super) fn begin(&mut self, board: Board, plies: u8) {
        let empties = board.empty().count_ones() as u8;
        (self.height, self.exact) = (0, plies >= empties);
        let hint = self.memory.recall(board).map(|finding| finding.best);
        self.open(board, board.moves(), plies.min(empties), (-WIPEOUT, WIPEOUT), hint);
    }

    /// The best move of those that have been searched to the full depth.
    pub(super) fn best_so_far(&self) -> Square {
        self.path[0].best
    }

    /// Goes on until it has done this much work in all, or knows the worth of the best move.
    pub(super) fn run_until(&mut self, work: u32) -> Option<i32> {
        while self.work < work {
            let node = &self.path[self.height - 1];
            let worth = if node.tried < node.count && node.worth < node.beta {
                let next = node.board.after(node.moves[usize::from(node.tried)]);
                let floor = node.alpha.max(node.worth);
                let ceiling = if node.in_earnest { node.beta } else { floor + 1 };
                self.work += 1;
                let Some(worth) = self.visit(next, node.plies - 1, -ceiling, -floor) else {
                    continue;
                };
                worth
            } else {
                self.memory.keep(node.finding());
                if self.height == 1 {
                    return Some(node.worth);
                }
                self.height -= 1;
                if node.after_pass { -node.worth } else { node.worth }
            };
            self.path[self.height - 1].hear(-worth);
        }
        None
    }

    /// Gives the position's worth if that is quickly found, and otherwise opens a node for it.
    fn visit(&mut self, board: Board, plies: u8, alpha: i32, beta: i32) -> Option<i32> {
        if self.exact && plies <= last_moves::EMPTIES {
            let odd = last_moves::odd_quarters(board);
            return Some(last_moves::worth(board, odd, alpha, beta, &mut self.work));
        }
        if plies == 0 {
            self.work += JUDGING_WORK;
            return Some(self.judge.worth(board));
        }
        self.work += OPENING_WORK;
        let finding = self.memory.recall(board);
        if let Some(known) = finding.filter(|finding| finding.plies == plies) {
            let (at_least, at_most) = (known.at_least.into(), known.at_most.into());
            if at_least >= beta || at_least == at_most {
                return Some(at_least);
            } else if at_most <= alpha {
                return Some(at_most);
            }
        }
        let moves = board.moves();
        if moves != 0 {
            self.open(board, moves, plies, (alpha, beta), finding.map(|finding| finding.best));
            return None;
        }
        let replies = board.passed().moves();
        if replies == 0 {
            return Some(board.margin() * DISC);
        }
        self.open(board.passed(), replies, plies, (-beta, -alpha), None).after_pass = true;
        None
    }

    fn open(
        &mut self,
        board: Board,
        moves: u64,
        plies: u8,
        (alpha, beta): (i32, i32),
        hint: Option<Square>,
    ) -> &mut Node {
        let node = &mut self.path[self.height];
        self.height += 1;
        (node.board, node.after_pass, node.plies) = (board, false, plies);
        (node.alpha, node.beta, node.worth) = (alpha, beta, -WIPEOUT - 1);
        (node.count, node.tried, node.in_earnest) = (0, 0, true);

        let odd = if self.exact { last_moves::odd_quarters(board) } else { 0 };
        let mut costs = [0; 64];
        for square in squares(moves) {
            let mut cost = -2 * promise(square) - if odd & square.bit() != 0 { 8 } else { 0 };
            if hint == Some(square) {
                cost = i16::MIN.into();
            } else if plies > 1 && moves != square.bit() {
                self.work += SORTING_WORK;
                cost += freedom(board.after(square));
            }
            let mut place = usize::from(node.count);
            while place > 0 && costs[place - 1] > cost as i16 {
                (costs[place], node.moves[place]) = (costs[place - 1], node.moves[place - 1]);
                place -= 1;
            }
            (costs[place], node.moves[place]) = (cost as i16, square);
            node.count += 1;
        }
        node.best = node.moves[0];
        node
    }
}

/// How much choice the mover has. A move that leaves little is often good, and is quick to search.
fn freedom(board: Board) -> i32 {
    let moves = board.moves();
    let prospects = around(board.waiter) & board.empty();
    let corner = u32::from(moves & CORNERS != 0);
    (16 * (moves.count_ones() + corner) + 4 * prospects.count_ones()) as i32
}
