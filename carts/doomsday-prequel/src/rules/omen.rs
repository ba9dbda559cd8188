//! A great attack that is marked on the floor, and the way out of it.

use super::Game;
use crate::data::{GreatAttack, Pattern};
use crate::terrain::{Dir, Pos};

/// The longest warning.
const MOST_STEPS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Omen {
    pub(crate) is_second: bool,
    /// Where the lord and the hero stood as it was marked.
    pub(crate) origin: Pos,
    pub(crate) aim: Pos,
    /// The hero's turns before it lands.
    pub(crate) turns: u8,
}

impl Omen {
    fn covers(self, pattern: Pattern, at: Pos) -> bool {
        let (x, y) = self.aim.to(at);
        let (ring, aimed_ring) = (self.origin.distance(at), self.origin.distance(self.aim));
        let (is_straight, is_slanting) = (x == 0 || y == 0, x.abs() == y.abs());
        match pattern {
            Pattern::Cross => is_straight,
            Pattern::Saltire => is_slanting,
            Pattern::Star => is_straight || is_slanting,
            Pattern::Square => self.aim.distance(at) <= 1,
            Pattern::Cone => {
                let ((ahead_x, ahead_y), (x, y)) = (self.origin.to(self.aim), self.origin.to(at));
                ahead_x * x + ahead_y * y > (ahead_x * y - ahead_y * x).abs()
            }
            Pattern::Near if aimed_ring == 1 => ring == 1,
            Pattern::Near => ring == 2 || ring == 3,
            Pattern::Far if aimed_ring == 1 => ring != 2,
            Pattern::Far => ring >= aimed_ring,
            Pattern::Rings => (ring - aimed_ring) % 2 == 0,
            Pattern::Checker => (x + y) % 2 == 0,
            Pattern::Rows => y % 2 == 0,
            Pattern::Columns => x % 2 == 0,
            Pattern::Sieve => x.rem_euclid(4) != 2 || y % 2 == 0,
        }
    }
}

impl Game {
    pub(crate) const fn attack_of(&self, omen: Omen) -> &'static GreatAttack {
        &self.trip.place.lair().attacks[omen.is_second as usize]
    }

    pub(crate) fn is_under(&self, omen: Omen, at: Pos) -> bool {
        self.floor.is_open(at) && at != omen.origin && omen.covers(self.attack_of(omen).pattern, at)
    }

    pub(crate) fn is_marked(&self, at: Pos) -> bool {
        self.duel.omen.is_some_and(|omen| self.is_under(omen, at))
    }

    /// The first step of the shortest way off the marks, and the length of that way.
    pub(crate) fn way_out(&self) -> Option<(Dir, u8)> {
        let ways = [0, 2, 4, 6, 1, 3, 5, 7].map(|eighths| Dir::East.turned(eighths));
        (1..=MOST_STEPS).find_map(|steps| {
            let dir =
                ways.into_iter().find(|&dir| self.leads_out(self.hero.body.at, dir, steps))?;
            Some((dir, steps))
        })
    }

    fn leads_out(&self, from: Pos, dir: Dir, steps: u8) -> bool {
        let at = from.step(dir);
        if steps == 1 {
            return !self.is_marked(at) && self.is_free(from, dir);
        }
        self.is_free(from, dir) && Dir::ALL.into_iter().any(|on| self.leads_out(at, on, steps - 1))
    }

    /// Marks the floor, and allows as many turns as it takes to get away.
    pub(crate) fn mark(&mut self, origin: Pos, is_second: bool) -> Omen {
        let omen = Omen { is_second, origin, aim: self.hero.body.at, turns: MOST_STEPS };
        self.duel.omen = Some(omen);
        let turns = self.way_out().map_or(MOST_STEPS, |(_, steps)| steps);
        *self.duel.omen.insert(Omen { turns, ..omen })
    }
}
