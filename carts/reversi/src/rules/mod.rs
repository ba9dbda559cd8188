//! The rules: whose turn it is, passes, the end of the game, and the record that undo reads.

mod board;
mod square;

pub use board::Board;
pub use square::Square;
pub(crate) use square::{CORNERS, around, squares};

/// The start, and a turn for each empty square.
pub(crate) const TURNS: usize = 61;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Black,
    White,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Black, Self::White];

    pub(crate) const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    FullBoard,
    Wipeout,
    BothPassed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) board: Board,
    pub(crate) side: Side,
    /// The move that led here.
    pub(crate) last_move: Option<Square>,
}

/// A game, with every position that it has been through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    turns: [Turn; TURNS],
    played: usize,
}

impl Game {
    /// The standard start, with Black to move.
    pub const START: Self = Self::from(Board::START, Side::Black);

    pub(crate) const fn from(board: Board, side: Side) -> Self {
        Self { turns: [Turn { board, side, last_move: None }; TURNS], played: 0 }
    }

    /// Plays a move for the side whose turn it is, and passes for the other if it then has no
    /// move. A move that flips nothing does nothing, and gives `false`.
    pub fn play(&mut self, square: Square) -> bool {
        if self.board().moves() & square.bit() == 0 {
            return false;
        }
        let (mut board, mut side) = (self.board().after(square), self.side().other());
        if board.moves() == 0 {
            (board, side) = (board.passed(), side.other());
        }
        self.played += 1;
        self.turns[self.played] = Turn { board, side, last_move: Some(square) };
        true
    }

    /// How many discs Black and White have.
    pub fn counts(&self) -> [u32; 2] {
        self.discs().map(u64::count_ones)
    }

    pub(crate) const fn board(&self) -> Board {
        self.turns[self.played].board
    }

    pub(crate) const fn played(&self) -> usize {
        self.played
    }

    /// The position after so many moves. Later ones are kept until another move is played.
    pub(crate) const fn turn(&self, played: usize) -> Turn {
        self.turns[played]
    }

    pub(crate) const fn seek(&mut self, played: usize) {
        self.played = played;
    }

    /// With the empty squares going to the winner.
    pub(crate) fn lead(&self, side: Side) -> i32 {
        if side == self.side() { self.board().margin() } else { -self.board().margin() }
    }

    /// Whose turn it is.
    pub(crate) const fn side(&self) -> Side {
        self.turns[self.played].side
    }

    pub(crate) const fn last_move(&self) -> Option<Square> {
        self.turns[self.played].last_move
    }

    /// The squares of Black and of White.
    pub(crate) const fn discs(&self) -> [u64; 2] {
        let Board { mover, waiter } = self.board();
        match self.side() {
            Side::Black => [mover, waiter],
            Side::White => [waiter, mover],
        }
    }

    /// Whether the other side had to pass after the last move.
    pub(crate) fn follows_a_pass(&self) -> bool {
        self.played > 0 && self.turns[self.played - 1].side == self.side()
    }

    pub(crate) fn end(&self) -> Option<End> {
        let board = self.board();
        if board.empty() == 0 {
            Some(End::FullBoard)
        } else if board.mover == 0 || board.waiter == 0 {
            Some(End::Wipeout)
        } else {
            (board.moves() | board.passed().moves() == 0).then_some(End::BothPassed)
        }
    }

    /// The side with more discs.
    pub(crate) fn leader(&self) -> Option<Side> {
        let counts = self.counts();
        Side::BOTH.into_iter().find(|&side| counts[side as usize] > counts[side.other() as usize])
    }

    /// Goes back to before the last move of a side that `wanted` accepts, and gives that move.
    pub(crate) fn take_back(&mut self, wanted: impl Fn(Side) -> bool) -> Option<Square> {
        self.played = self.turns[..self.played].iter().rposition(|turn| wanted(turn.side))?;
        self.turns[self.played + 1].last_move
    }
}
