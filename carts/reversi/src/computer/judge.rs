//! What a position is worth to the side to move, where the search goes no deeper.

use crate::rules::{Board, CORNERS, Square, around};

/// The worth of each disc of the margin in a finished game.
pub(crate) const DISC: i32 = 400;
/// The worth of winning by every square. No position is worth more.
pub(super) const WIPEOUT: i32 = 64 * DISC;

const CORNER: i32 = 700;
/// The cost of the diagonal neighbour of an empty corner, and of a neighbour on the edge.
const X_SQUARE: i32 = 380;
const C_SQUARE: i32 = 130;
/// An edge disc that is joined to a corner of its own colour can never be flipped.
const ANCHORED: i32 = 130;
const EDGE: i32 = 20;
/// The cost of each empty square beside a side's discs: the other side may come to play there.
const OPENING: i32 = 28;
/// The worth of having all the moves that there are.
const MOBILITY: i32 = 1500;

const TOP_AND_BOTTOM: u64 = 0xff00_0000_0000_00ff;
const SIDES: u64 = 0x8181_8181_8181_8181;
const EDGES: u64 = TOP_AND_BOTTOM | SIDES;

#[derive(Clone, Copy, Debug)]
pub(super) struct Judge {
    /// Counts discs and nothing else, as a beginner does.
    pub(super) greedy: bool,
    /// How far off a judgement may be, either way.
    pub(super) blur: i32,
    /// Chooses the errors, so that one position can get different replies.
    pub(super) salt: u32,
}

impl Judge {
    pub(super) const KEEN: Self = Self { greedy: false, blur: 0, salt: 0 };

    pub(super) fn worth(self, board: Board) -> i32 {
        let own_moves = board.moves().count_ones() as i32;
        let other_moves = board.passed().moves().count_ones() as i32;
        if own_moves + other_moves == 0 {
            return board.margin() * DISC;
        }
        let worth = if self.greedy {
            (board.mover.count_ones() as i32 - board.waiter.count_ones() as i32) * DISC / 8
        } else {
            MOBILITY * (own_moves - other_moves) / (own_moves + other_moves + 4) + standing(board)
        };
        let error = (scramble(board, self.salt) >> 24) as i32 - 128;
        worth + error * self.blur / 128
    }
}

/// What the places of the mover's discs are worth, less the same for the waiter.
fn standing(board: Board) -> i32 {
    let empty = board.empty();
    let risky = around(empty & CORNERS);
    let held = |discs: u64| {
        weigh(discs & CORNERS, CORNER)
            + weigh(anchored(discs), ANCHORED)
            + weigh(discs & EDGES, EDGE)
            - weigh(discs & risky & !EDGES, X_SQUARE)
            - weigh(discs & risky & EDGES, C_SQUARE)
            - weigh(around(discs) & empty, OPENING)
    };
    held(board.mover) - held(board.waiter)
}

/// Most of the sets are empty, and a board has no instruction to count bits.
#[inline]
fn weigh(set: u64, each: i32) -> i32 {
    if set == 0 { 0 } else { set.count_ones() as i32 * each }
}

fn anchored(discs: u64) -> u64 {
    let (mut joined, mut before) = (discs & CORNERS, 0);
    while joined != before {
        before = joined;
        // A step that wraps round the board leaves the top or bottom row, and so is masked off.
        let along = (joined << 1 | joined >> 1) & TOP_AND_BOTTOM & !CORNERS;
        joined |= discs & (along | (joined << 8 | joined >> 8) & SIDES);
    }
    joined
}

/// A hash whose top bits are the good ones.
#[inline]
pub(super) fn scramble(board: Board, salt: u32) -> u32 {
    let halves = [board.mover, board.mover >> 32, board.waiter, board.waiter >> 32];
    halves
        .iter()
        .fold(salt, |hash, &half| (hash.rotate_left(13) ^ half as u32).wrapping_mul(0x9e37_79b1))
}

/// How likely a move is to be good, from its square alone: 0 to 9.
#[inline]
pub(super) fn promise(square: Square) -> i32 {
    #[rustfmt::skip]
    static PROMISE: [u8; 64] = [
        9, 2, 8, 6, 6, 8, 2, 9,
        2, 0, 3, 4, 4, 3, 0, 2,
        8, 3, 7, 5, 5, 7, 3, 8,
        6, 4, 5, 5, 5, 5, 4, 6,
        6, 4, 5, 5, 5, 5, 4, 6,
        8, 3, 7, 5, 5, 7, 3, 8,
        2, 0, 3, 4, 4, 3, 0, 2,
        9, 2, 8, 6, 6, 8, 2, 9,
    ];
    PROMISE[square.index()].into()
}
