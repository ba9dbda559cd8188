//! The six tables, from the gentlest. A win at one opens the next.

use kyotai_kit::Medal;

use crate::computer::Manner;
use crate::computer::Rival::{self, Crow, Fox, Pig, Rabbit};
use crate::rules::{Open, Variants};
use crate::seating::{Player, Seating};

pub(crate) struct Table {
    pub(crate) seating: Seating,
    pub(crate) variants: Variants,
    pub(crate) manner: Manner,
    /// A win with this total is gold.
    pub(crate) gold_total: i32,
}

const JACK: Variants = Variants { jack_reverses: true, exchange: false };
const EXCHANGE: Variants = Variants { jack_reverses: false, exchange: true };
const BOTH: Variants = Variants { jack_reverses: true, exchange: true };

pub(crate) const TABLES: [Table; 6] = [
    table([Rabbit, Pig, Crow], Variants::NONE, Manner { careless: 100, open: 80 }, 85),
    table([Pig, Crow, Rabbit], Variants::NONE, Manner { careless: 70, open: 60 }, 80),
    table([Crow, Rabbit, Pig], JACK, Manner { careless: 45, open: 45 }, 70),
    table([Rabbit, Fox, Pig], EXCHANGE, Manner { careless: 30, open: 30 }, 75),
    table([Rabbit, Pig, Fox], Variants::NONE, Manner { careless: 10, open: 10 }, 75),
    table([Pig, Fox, Crow], BOTH, Manner::KEEN, 60),
];

/// So many tables, from the first, forecast each card's score and point out the rivals' tells.
pub(crate) const COACHED_TABLES: usize = 3;

const fn table(
    [a, b, c]: [Rival; 3],
    variants: Variants,
    manner: Manner,
    gold_total: i32,
) -> Table {
    let seats =
        [Player::Person { pad: 0 }, Player::Computer(a), Player::Computer(b), Player::Computer(c)];
    Table { seating: Seating(seats), variants, manner, gold_total }
}

impl Table {
    /// Rivals that the player has chosen play their best. People may take any seat.
    pub(crate) fn manner_for(&self, seating: &Seating) -> Manner {
        let mut seats = seating.0.iter().zip(&self.seating.0);
        let is_ours =
            seats.all(|(now, usual)| now == usual || matches!(now, Player::Person { .. }));
        if is_ours { self.manner } else { Manner::KEEN }
    }

    pub(crate) fn medal(&self, end: &Open) -> Option<Medal> {
        match end.place(0) {
            0 if end.totals[0] >= self.gold_total => Some(Medal::Gold),
            0 => Some(Medal::Silver),
            1 => Some(Medal::Bronze),
            _ => None,
        }
    }
}
