//! Who sits where.

use kyotai::prelude::*;

use crate::computer::Rival;
use crate::rules::{Open, SEATS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Person { pad: usize },
    Computer(Rival),
}

/// The first seat is always a person on the first pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seating(pub(crate) [Player; SEATS]);

impl Seating {
    pub(crate) const ALONE: Self = Self([Player::Person { pad: 0 }; SEATS]);

    /// The first computer that plays after a seat in this turn.
    pub(crate) fn rival_after(&self, open: &Open, seat: usize) -> Option<(usize, Rival)> {
        let mut later = open.order().into_iter().skip_while(|&other| other != seat).skip(1);
        later.find_map(|other| match self.0[other] {
            Player::Computer(rival) => Some((other, rival)),
            Player::Person { .. } => None,
        })
    }

    /// The seats that people are in.
    pub(crate) fn people(&self) -> impl Iterator<Item = usize> {
        (0..SEATS).filter(|&seat| self.pad(seat).is_some())
    }

    /// People have someone to hide their cards from.
    pub(crate) fn is_shared(&self) -> bool {
        self.people().count() > 1
    }

    /// Two of them would see one screen, even if each pad had its own.
    pub(crate) fn shares_a_pad(&self) -> bool {
        self.people().filter(|&seat| self.pad(seat) == Some(0)).count() > 1
    }

    pub(crate) const fn pad(&self, seat: usize) -> Option<usize> {
        match self.0[seat] {
            Player::Person { pad } => Some(pad),
            Player::Computer(_) => None,
        }
    }

    /// Whether anyone who is seated pressed the button.
    pub(crate) fn pressed(&self, io: &Io, button: Button) -> bool {
        (0..SEATS).filter_map(|seat| self.pad(seat)).any(|pad| io.pad(pad).pressed(button))
    }

    /// Steps a seat through the rivals, a person on its own pad and one who shares the first.
    pub(crate) fn change(&mut self, seat: usize, step: i32) {
        let [a, b, c, d] = Rival::ALL.map(Player::Computer);
        let choices = [a, b, c, d, Player::Person { pad: seat }, Player::Person { pad: 0 }];
        let now = choices.iter().position(|&choice| choice == self.0[seat]).unwrap_or(0);
        self.0[seat] = choices[(now as i32 + step).rem_euclid(choices.len() as i32) as usize];
    }

    /// Seats whoever presses A on another pad, and lets them go with B. Returns a changed seat.
    pub(crate) fn admit(&mut self, io: &Io, usual: &Self) -> Option<usize> {
        let mut changed = None;
        for seat in 1..SEATS {
            let (pad, person) = (io.pad(seat), Player::Person { pad: seat });
            let seated = self.0[seat] == person;
            if pad.pressed(if seated { Button::B } else { Button::A }) {
                self.0[seat] = if seated { usual.0[seat] } else { person };
                changed = Some(seat);
            }
        }
        changed
    }
}
