//! A position, as two sets of squares, and what a move does to it.

use super::{Square, squares};

/// A run of discs that is not upright cannot pass through file A or H.
const INNER_FILES: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// For each square and each of the four lines through it, the squares after it and those before.
static RAYS: [[[u64; 2]; 4]; 64] = {
    let mut rays = [[[0; 2]; 4]; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (square, line) = (index / 4, index % 4);
        let (across, down) = [(1, 0), (-1, 1), (0, 1), (1, 1)][line];
        rays[square][line] = [ray(square as i32, across, down), ray(square as i32, -across, -down)];
        index += 1;
    }
    rays
};

const fn ray(from: i32, across: i32, down: i32) -> u64 {
    let (mut column, mut row, mut set) = (from % 8 + across, from / 8 + down, 0);
    while matches!((column, row), (0..8, 0..8)) {
        set |= Square::at(column, row).bit();
        (column, row) = (column + across, row + down);
    }
    set
}

/// The discs on the board, seen by the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) mover: u64,
    pub(crate) waiter: u64,
}

impl Board {
    /// The standard start: the mover, Black, has D5 and E4, and White has D4 and E5.
    pub const START: Self = Self { mover: 0x0008_1000_0000, waiter: 0x0010_0800_0000 };

    pub(crate) const EMPTY: Self = Self { mover: 0, waiter: 0 };

    /// From 64 squares by rows, each `X`, `O` or `-`, and then the side to move, `X` or `O`.
    /// White space is passed over.
    pub fn parse(text: &str) -> Option<Self> {
        let mut marks = text.chars().filter(|mark| !mark.is_whitespace());
        let mut board = Self::EMPTY;
        for square in squares(u64::MAX) {
            match marks.next()? {
                'X' => board.mover |= square.bit(),
                'O' => board.waiter |= square.bit(),
                '-' => {}
                _ => return None,
            }
        }
        match (marks.next()?, marks.next()) {
            ('X', None) => Some(board),
            ('O', None) => Some(board.passed()),
            _ => None,
        }
    }

    /// How many leaves the game tree has at this depth. A pass is a ply, and a finished game is
    /// one leaf.
    pub fn leaves(self, depth: u32) -> u64 {
        match (depth, self.moves()) {
            (0, _) => 1,
            (_, 0) if self.passed().moves() == 0 => 1,
            (_, 0) => self.passed().leaves(depth - 1),
            (1, moves) => moves.count_ones().into(),
            (_, moves) => squares(moves).map(|square| self.after(square).leaves(depth - 1)).sum(),
        }
    }

    #[inline]
    pub(crate) const fn empty(self) -> u64 {
        !(self.mover | self.waiter)
    }

    /// The squares where a disc of the mover's would flip something.
    pub(crate) fn moves(self) -> u64 {
        let inner = self.waiter & INNER_FILES;
        let ends = run_ends::<1>(self.mover, inner)
            | run_ends::<7>(self.mover, inner)
            | run_ends::<8>(self.mover, self.waiter)
            | run_ends::<9>(self.mover, inner);
        ends & self.empty()
    }

    /// The discs that the mover would bracket from an empty square.
    pub(crate) fn flips(self, square: Square) -> u64 {
        let mut flips = 0;
        // A run stops at the nearest square of its ray that is not the waiter's.
        for &[after, before] in &RAYS[square.index()] {
            let stops = after & !self.waiter;
            let bracket = stops & stops.wrapping_neg() & self.mover;
            flips |= bracket.saturating_sub(1) & after;
            let stops = before & !self.waiter;
            let bracket = 1 << (stops | 1).ilog2() & stops & self.mover;
            flips |= (bracket << 1).wrapping_neg() & before;
        }
        flips
    }

    /// The position after a legal move, seen by the other side.
    #[inline]
    pub(crate) fn after(self, square: Square) -> Self {
        self.flipped(square, self.flips(square))
    }

    /// As [`after`](Self::after), where the flips are known.
    #[inline]
    pub(crate) const fn flipped(self, square: Square, flips: u64) -> Self {
        Self { mover: self.waiter ^ flips, waiter: self.mover | flips | square.bit() }
    }

    /// The same discs, seen by the other side.
    #[inline]
    pub(crate) const fn passed(self) -> Self {
        Self { mover: self.waiter, waiter: self.mover }
    }

    /// The mover's lead if the game ends here, with the empty squares going to the winner.
    pub(crate) const fn margin(self) -> i32 {
        let lead = self.mover.count_ones() as i32 - self.waiter.count_ones() as i32;
        lead + lead.signum() * self.empty().count_ones() as i32
    }
}

/// The squares just beyond each run of `over` that starts beside one of `from`, both ways along
/// the line whose squares are `STEP` apart. A run is six discs at most.
#[inline]
fn run_ends<const STEP: u32>(from: u64, over: u64) -> u64 {
    let (mut up, mut down) = (over & from << STEP, over & from >> STEP);
    up |= over & up << STEP;
    down |= over & down >> STEP;
    let pairs = over & over << STEP;
    for _ in 0..2 {
        up |= pairs & up << (2 * STEP);
        down |= pairs >> STEP & down >> (2 * STEP);
    }
    up << STEP | down >> STEP
}
