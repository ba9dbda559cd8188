//! No floor lasts: it trembles, and at last gives way under a hero who lingers.

use super::{Cue, Enemy, Game, Who};
use crate::assets;
use crate::text::log;

pub(crate) const FLOOR_TURNS: u16 = 600;
/// The turns left at which the floor gives a warning.
const TREMORS: [u16; 3] = [200, 80, 20];
/// A new enemy comes this often.
const SPAWN_TURNS: u16 = 45;

/// The hero's time on this floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stay {
    pub(crate) turns_left: u16,
    /// The last id given when the hero arrived.
    pub(crate) last_native: u32,
}

impl Stay {
    pub(crate) const fn new(last_native: u32) -> Self {
        Self { turns_left: FLOOR_TURNS, last_native }
    }

    pub(crate) const fn is_trembling(self) -> bool {
        self.turns_left <= TREMORS[0]
    }

    /// Those who come later carry nothing and score nothing, so waiting for them never pays.
    pub(crate) const fn is_native(self, enemy: &Enemy) -> bool {
        enemy.id <= self.last_native
    }
}

impl Game {
    pub(super) fn wear_floor(&mut self) {
        if self.is_lords_floor() || self.hero.body.life <= 0 {
            return;
        }
        self.stay.turns_left = self.stay.turns_left.saturating_sub(1);
        let left = self.stay.turns_left;
        if left == 0 {
            return self.fall_through();
        }
        if TREMORS.contains(&left) {
            self.note(fill!(log::TREMBLES, i32::from(left)));
            self.cue(Cue::Quake);
            self.sound(assets::SFX_RUMBLE);
        }
        if (FLOOR_TURNS - left).is_multiple_of(SPAWN_TURNS)
            && let Some(at) = self.hidden_spot(self.hero.body.at)
        {
            self.spawn_any(None, at);
        }
    }

    fn fall_through(&mut self) {
        self.trip.floor += 1;
        self.hero.body.life -= self.hero.body.life / 2;
        self.arrive();
        self.note(fill!(log::FALLS_THROUGH, self.name_of(Who::Hero)));
        self.cue(Cue::Quake);
        self.sound(assets::SFX_RUMBLE);
    }
}
