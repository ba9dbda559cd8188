//! The computer player: four levels, each thinking a slice at a time.

mod judge;
mod last_moves;
mod memory;
mod search;

pub(crate) use judge::DISC;
use judge::Judge;
use search::Search;

use crate::rules::{Board, Square};

/// Units of work in one frame.
const SLICE: u32 = 2100;
/// Frames after which a search that does not reach the end of the game gives its best so far.
pub(crate) const PATIENCE: u32 = 70;
/// The extra work in each frame after those, so that the hardest endings are solved in three seconds
/// too. It is more than a microcontroller's frame holds, but few endings get this far.
const HASTE: u32 = 9900;

/// The top level plays perfectly with this many empty squares.
pub(crate) const SOLVED_EMPTIES: u8 = 12;

/// The rivals, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Frog,
    Tanuki,
    Fox,
    Owl,
}

struct Skill {
    judge: Judge,
    /// The furthest that it looks ahead.
    plies: u8,
    /// With this many empty squares or fewer, it plays perfectly, however long that takes.
    solves: u8,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Frog, Self::Tanuki, Self::Fox, Self::Owl];

    pub(crate) fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    const fn skill(self, salt: u32) -> Skill {
        let (greedy, blur, plies, solves) = match self {
            Self::Frog => (true, 160, 1, 0),
            Self::Tanuki => (false, 340, 1, 0),
            Self::Fox => (false, 260, 3, 6),
            Self::Owl => (false, 12, 60, SOLVED_EMPTIES),
        };
        Skill { judge: Judge { greedy, blur, salt }, plies, solves }
    }
}

/// The thinking about one move.
#[derive(Clone)]
pub(crate) struct Thinker {
    search: Search,
    board: Board,
    /// The depth of the search in hand, which goes up a ply at a time to `last_plies`.
    plies: u8,
    last_plies: u8,
    patience: u32,
    slices: u32,
    choice: Option<Square>,
}

impl Thinker {
    pub(crate) const IDLE: Self = Self {
        search: Search::IDLE,
        board: Board::EMPTY,
        plies: 0,
        last_plies: 0,
        patience: 0,
        slices: 0,
        choice: None,
    };

    /// Starts on a position where the mover has a move.
    pub(crate) fn begin(&mut self, board: Board, level: Level, salt: u32) {
        let (skill, empties) = (level.skill(salt), board.empty().count_ones() as u8);
        (self.plies, self.last_plies, self.patience) = if board.moves().count_ones() == 1 {
            (1, 1, PATIENCE)
        } else if empties <= skill.solves {
            (empties, empties, u32::MAX)
        } else {
            (1, skill.plies.min(empties), PATIENCE)
        };
        (self.board, self.slices, self.choice) = (board, 0, None);
        self.search.clear(skill.judge);
        self.search.begin(board, self.plies);
    }

    /// Thinks for a frame, and gives the move once it is chosen.
    pub(crate) fn think(&mut self) -> Option<Square> {
        if self.choice.is_none() {
            self.slices += 1;
            if self.run_slice() || self.slices == self.patience {
                self.choice = Some(self.leaning());
            }
        }
        self.choice
    }

    /// Starts on the worth of a position where the mover has a move, looking so far ahead.
    pub(crate) fn appraise(&mut self, board: Board, plies: u8) {
        self.slices = 0;
        self.search.clear(Judge::KEEN);
        self.search.begin(board, plies);
    }

    /// Goes on with that for a frame, and gives it once it is known.
    pub(crate) fn weigh(&mut self) -> Option<i32> {
        self.slices += 1;
        self.search.run_until(self.slices * SLICE)
    }

    /// The move that it likes best so far.
    pub(crate) fn leaning(&self) -> Square {
        self.search.best_so_far()
    }

    /// Says whether the last search is over.
    fn run_slice(&mut self) -> bool {
        let allowance = self.slices * SLICE + self.slices.saturating_sub(PATIENCE) * HASTE;
        while self.search.run_until(allowance).is_some() {
            // A deeper search takes longer than all before it, so half the time would not do.
            if self.plies == self.last_plies || self.slices > self.patience / 2 {
                return true;
            }
            // The next search starts from this one's best move, however soon it is cut short.
            self.plies += 1;
            self.search.begin(self.board, self.plies);
        }
        false
    }
}

/// A best move, or `None` if the mover has no move, and the mover's final lead with perfect play on
/// both sides. Empty squares go to the winner.
///
/// This is the top level's search, run to the end without a pause. It keeps 32 KiB on the stack.
pub fn solve(board: Board) -> (Option<Square>, i32) {
    if board.moves() == 0 {
        let over = board.passed().moves() == 0;
        return (None, if over { board.margin() } else { -solve(board.passed()).1 });
    }
    let mut search = Search::IDLE;
    search.begin(board, u8::MAX);
    loop {
        // A long solve would overflow the count.
        search.work = 0;
        if let Some(worth) = search.run_until(SLICE) {
            return (Some(search.best_so_far()), worth / DISC);
        }
    }
}
