//! What sets the four rivals apart.

use core::ops::RangeInclusive;

use crate::rules::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rival {
    Rabbit,
    Pig,
    Crow,
    Fox,
}

/// How hard a table's rivals try.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Manner {
    /// Times in 100 that one takes any card, unless the player has shown one.
    pub(crate) careless: u32,
    /// Times in 100 that one shows a card that it would not.
    pub(crate) open: u32,
}

impl Manner {
    pub(crate) const KEEN: Self = Self { careless: 0, open: 0 };
}

/// Worth is counted in sixteenths of a point, and a weight of 16 takes a thing at face value.
pub(super) struct Temperament {
    /// Worth of each step up in a card's number.
    pub(super) appetite: i32,
    /// Worth of being rid of a face card, for each turn past the middle of the game.
    pub(super) hurry: i32,
    /// The most worth that chance adds to a card.
    pub(super) whim: i32,
    /// Weight of its own losses.
    pub(super) caution: i32,
    /// Weight of each opponent's points.
    pub(super) envy: i32,
    /// More of that for the opponent with the highest total.
    pub(super) spite: i32,
    /// Weight of the better moment that may yet come for a card.
    pub(super) patience: i32,
    /// Weight of an opponent's habit of playing high or low.
    pub(super) insight: i32,
    /// The numbers that it may lay face up, and how many times in 100 it does.
    pub(super) shows: (RangeInclusive<i32>, u32),
}

impl Rival {
    pub(crate) const ALL: [Self; 4] = [Self::Rabbit, Self::Pig, Self::Crow, Self::Fox];

    /// Whether its face gives it away when it lays this card face down.
    pub(crate) const fn is_betrayed_by(self, card: Card) -> bool {
        match self {
            Self::Rabbit => card.number() >= 9,
            Self::Pig => card.number() >= 11,
            Self::Crow => card.number() <= 4,
            Self::Fox => false,
        }
    }

    /// Whether it is in its nature to show this card.
    pub(crate) fn likes_to_show(self, card: Card) -> bool {
        self.temperament().shows.0.contains(&card.number())
    }

    pub(super) const fn temperament(self) -> &'static Temperament {
        match self {
            Self::Rabbit => &Temperament {
                appetite: -6,
                hurry: 30,
                whim: 60,
                caution: 24,
                envy: 0,
                spite: 0,
                patience: 0,
                insight: 0,
                shows: (1..=6, 50),
            },
            Self::Pig => &Temperament {
                appetite: 7,
                hurry: 10,
                whim: 60,
                caution: 10,
                envy: 0,
                spite: 0,
                patience: 0,
                insight: 0,
                shows: (9..=13, 60),
            },
            Self::Crow => &Temperament {
                appetite: 0,
                hurry: 12,
                whim: 80,
                caution: 4,
                envy: 1,
                spite: 14,
                patience: 0,
                insight: 0,
                shows: (1..=9, 60),
            },
            Self::Fox => &Temperament {
                appetite: 0,
                hurry: 10,
                whim: 4,
                caution: 16,
                envy: 4,
                spite: 3,
                patience: 10,
                insight: 28,
                shows: (13..=13, 15),
            },
        }
    }
}
