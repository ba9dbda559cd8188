//! The computer player. It thinks in slices that are counted in positions, never in time.

mod judge;
mod options;
mod pilot;
mod search;

use judge::{Taste, WON};
pub(crate) use pilot::{Pace, Pilot};
use search::{Plan, Ranking, Search};

use crate::rules::Position;

/// Positions judged in one frame, which keeps a board within its budget.
const WORK_PER_FRAME: u32 = 50;
/// The width of the beam in which the other player's reply is looked for.
const REPLY_WIDTH: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    /// Races for its goal, carelessly, and picks a fight in about one turn of three.
    Easy,
    /// Blocks, erases and floods, but looks no further than its own turn.
    Normal,
    /// Looks wider, and tries the best reply to each of its six best plans.
    Hard,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    const fn taste(self, salt: u32) -> Taste {
        match self {
            Self::Easy if salt.is_multiple_of(3) => Taste { spite: 9, noise: 46, salt },
            Self::Easy => Taste { spite: 0, noise: 46, salt },
            Self::Normal => Taste { spite: 6, noise: 6, salt },
            Self::Hard => Taste { spite: 8, noise: 1, salt },
        }
    }

    const fn width(self) -> usize {
        match self {
            Self::Easy => 1,
            Self::Normal => 2,
            Self::Hard => 5,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Computer {
    level: Level,
    salt: u32,
    root: Position,
    search: Search,
    /// Its own best plans, once it has gone on to the replies.
    shortlist: Ranking,
    /// How many of those have met their reply.
    answered: usize,
    /// The best of those, and its verdict less the reply's.
    choice: (i32, Plan),
}

impl Computer {
    pub(crate) const IDLE: Self = Self {
        level: Level::Easy,
        salt: 0,
        root: Position::VOID,
        search: Search::IDLE,
        shortlist: Ranking::EMPTY,
        answered: 0,
        choice: (i32::MIN, Plan::PASS),
    };

    /// Starts on the mover's turn.
    pub(crate) fn begin(&mut self, position: &Position, level: Level, salt: u32) {
        (self.root, self.level, self.salt) = (*position, level, salt);
        (self.shortlist, self.answered) = (Ranking::EMPTY, 0);
        self.choice = (i32::MIN, Plan::PASS);
        self.search.begin(position, level.taste(salt), level.width());
    }

    /// Thinks for one frame, and gives the plan once it is made.
    pub(crate) fn think(&mut self) -> Option<Plan> {
        let mut work = 0;
        while work < WORK_PER_FRAME {
            match self.search.advance() {
                Some(done) => work += done,
                None => return self.conclude(),
            }
        }
        None
    }

    /// Takes in a finished search, and begins the next if there is one.
    fn conclude(&mut self) -> Option<Plan> {
        let (found, plan) = self.search.best.entries()[0];
        if let Some(&(verdict, own)) = self.shortlist.entries().get(self.answered) {
            if verdict - found > self.choice.0 {
                self.choice = (verdict - found, own);
            }
            self.answered += 1;
        } else if self.level == Level::Hard && found < WON && self.root.turns_left() > 0 {
            self.shortlist = self.search.best;
        } else {
            return Some(plan);
        }
        let Some((_, own)) = self.shortlist.entries().get(self.answered) else {
            return Some(self.choice.1);
        };
        let mut after = own.played_on(self.root);
        after.end_turn();
        self.search.begin(&after, self.level.taste(self.salt), REPLY_WIDTH);
        None
    }
}
