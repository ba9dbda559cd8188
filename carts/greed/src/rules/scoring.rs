//! What the four cards of a turn score.

use super::SEATS;

/// What three of a kind lose, and a king with an ace gains.
const STAKE: i32 = 20;
/// The numbers that let an ace score, a bit for each.
const SMALL_NUMBERS: u32 = 1 << 2 | 1 << 3 | 1 << 4;

/// A card. Suits play no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(pub(super) u8);

impl Card {
    pub(crate) const ACE: Self = Self(1);
    pub(crate) const TEN: Self = Self(10);
    pub(crate) const JACK: Self = Self(11);
    pub(crate) const KING: Self = Self(13);

    /// The card with this number, from 1 for A to 13 for K.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=13) { Some(Self(number)) } else { None }
    }

    /// Whether it is a J, a Q or a K.
    pub const fn is_face(self) -> bool {
        self.0 >= Self::JACK.0
    }

    pub(crate) const fn number(self) -> i32 {
        self.0 as i32
    }
}

/// The rule that gave a card its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    TooFewNumbers,
    ThreeHighest,
    ThreeKings,
    Between,
    Highest,
    Lowest,
    KingWithAce,
    AceWithSmall,
    HighestWithJack,
    LowestWithJack,
}

/// What one card scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// From -20 to 20.
    pub points: i32,
    pub(crate) reason: Reason,
}

/// The rules in force in a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scoring {
    /// Every J, Q and K has been played, so a 10 stands for a K.
    pub late: bool,
    /// The variant in which a J on the table makes the lowest card lose instead of the highest.
    pub jack_reverses: bool,
}

impl Scoring {
    /// The card that this one stands for.
    #[inline]
    pub(crate) fn rank(self, card: Card) -> Card {
        if self.late && card == Card::TEN { Card::KING } else { card }
    }

    /// Scores a table, seat by seat.
    #[inline]
    pub fn judge(self, table: [Card; SEATS]) -> [Verdict; SEATS] {
        let ranks = table.map(|card| self.rank(card));
        let numbers = ranks.iter().fold(0u32, |numbers, rank| numbers | 1 << rank.0);
        let (highest, lowest) = (Card(numbers.ilog2() as u8), Card(numbers.trailing_zeros() as u8));
        let king_with_ace = (highest, lowest) == (Card::KING, Card::ACE);
        let verdict = |points, reason| Verdict { points, reason };

        if numbers == 1 << highest.0 | 1 << lowest.0 {
            let three = ranks.iter().filter(|&&rank| rank == highest).count() == 3;
            return ranks.map(|rank| match (three && rank == highest, king_with_ace) {
                (true, true) => verdict(STAKE, Reason::ThreeKings),
                (true, false) => verdict(-STAKE, Reason::ThreeHighest),
                (false, _) => verdict(0, Reason::TooFewNumbers),
            });
        }
        let reversed = self.jack_reverses && numbers & 1 << Card::JACK.0 != 0;
        let top = match (king_with_ace, reversed) {
            (true, _) => verdict(STAKE, Reason::KingWithAce),
            (false, true) => verdict(0, Reason::HighestWithJack),
            (false, false) => verdict(-highest.number(), Reason::Highest),
        };
        let bottom = match (lowest == Card::ACE && numbers & SMALL_NUMBERS != 0, reversed) {
            (true, _) => verdict(highest.number(), Reason::AceWithSmall),
            (false, true) => verdict(-lowest.number(), Reason::LowestWithJack),
            (false, false) => verdict(0, Reason::Lowest),
        };
        ranks.map(|rank| match rank {
            _ if rank == highest => top,
            _ if rank == lowest => bottom,
            _ => verdict(rank.number(), Reason::Between),
        })
    }
}
