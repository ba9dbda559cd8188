//! The last few moves of a game, solved in one go: there are too few to sort or to pause between.

use super::judge::{DISC, WIPEOUT};
use crate::rules::{Board, Square, around, squares};

/// The most empty squares that are solved here.
pub(super) const EMPTIES: u8 = 5;

const QUARTERS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

fn quarter_of(square: Square) -> u64 {
    QUARTERS[(square.row() / 4 * 2 + square.column() / 4) as usize % 4]
}

/// The quarters of the board that have an odd number of empty squares. Whoever moves in one is
/// likely to have the last move there.
pub(super) fn odd_quarters(board: Board) -> u64 {
    squares(board.empty()).fold(0, |odd, square| odd ^ quarter_of(square))
}

/// The exact worth to the mover if it is inside the window, and otherwise a bound beyond it.
pub(super) fn worth(board: Board, odd: u64, mut alpha: i32, beta: i32, work: &mut u32) -> i32 {
    let empty = board.empty();
    if empty & empty.wrapping_sub(1) == 0 {
        return final_margin(board, work) * DISC;
    }
    let (near, mut best) = (empty & around(board.waiter), None);
    for set in [near & odd, near & !odd] {
        for square in squares(set) {
            *work += 1;
            let flips = board.flips(square);
            if flips == 0 {
                continue;
            }
            let next = board.flipped(square, flips);
            let found = -worth(next, odd ^ quarter_of(square), -beta, -alpha, work);
            if found >= beta || found == WIPEOUT {
                return found;
            }
            (best, alpha) = (best.max(Some(found)), alpha.max(found));
        }
    }
    best.unwrap_or_else(|| {
        *work += 1;
        match board.passed().moves() {
            0 => board.margin() * DISC,
            _ => -worth(board.passed(), odd, -beta, -alpha, work),
        }
    })
}

/// With one empty square or none.
fn final_margin(board: Board, work: &mut u32) -> i32 {
    if let Some(square) = squares(board.empty()).next() {
        for (board, sign) in [(board, 1), (board.passed(), -1)] {
            *work += 1;
            let flips = board.flips(square);
            if flips != 0 {
                return sign * (2 * (board.mover | flips).count_ones() as i32 - 62);
            }
        }
    }
    board.margin()
}
