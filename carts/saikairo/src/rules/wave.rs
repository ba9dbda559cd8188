//! The five waves, and what happens before and after each.

use kyotai::prelude::*;

use super::Species::{self, Beetle, Colossus, Gunner, Mite, Strider};
use super::field::REACTOR_HP;
use super::player::FULL_HP;
use super::{Cell, Enemy, Formula, REACTOR, SIDE, World};
use crate::assets;
use crate::iso::Spot;

pub(crate) const WAVES: usize = 5;
/// The quiet before a wave, for mining and building.
pub(crate) const LULL_FRAMES: u32 = 8 * 60;
const CLEARED_FRAMES: u32 = 100;
const ENDING_FRAMES: u32 = 170;
/// On a kiosk, squads that come later than this stay away.
const KIOSK_SECONDS: u32 = 18;
/// What the reactor mends after a wave.
const REPAIR: i32 = 15;
const WAVE_SCORE: u32 = 500;
pub(crate) const SCORE_PER_REACTOR_HP: u32 = 50;
/// Frames between the members of a squad.
const FILE_FRAMES: u32 = 20;

/// The second at which it comes, from one side of the board, and who is in it.
type Squad = (u32, &'static [Species]);

const SQUADS: [&[Squad]; WAVES] = [
    &[
        (0, &[Mite, Mite]),
        (6, &[Mite, Mite]),
        (12, &[Gunner]),
        (17, &[Mite, Mite, Mite]),
        (24, &[Gunner, Mite]),
        (28, &[Mite, Mite]),
    ],
    &[
        (0, &[Gunner, Mite, Mite]),
        (6, &[Gunner, Gunner]),
        (13, &[Beetle]),
        (17, &[Mite, Mite, Mite]),
        (24, &[Gunner, Gunner]),
        (30, &[Beetle, Mite]),
        (35, &[Gunner, Mite, Mite]),
    ],
    &[
        (0, &[Beetle, Mite, Mite]),
        (5, &[Strider]),
        (11, &[Gunner, Gunner, Mite]),
        (17, &[Beetle, Beetle]),
        (25, &[Strider, Gunner]),
        (31, &[Mite, Mite, Mite, Mite]),
        (38, &[Beetle, Gunner, Gunner]),
    ],
    &[
        (0, &[Strider, Strider]),
        (4, &[Mite, Mite, Mite, Mite]),
        (10, &[Beetle, Beetle, Gunner]),
        (17, &[Strider, Gunner, Gunner]),
        (25, &[Beetle, Mite, Mite, Mite]),
        (31, &[Strider, Strider]),
        (37, &[Beetle, Beetle]),
        (42, &[Gunner, Gunner, Mite, Mite]),
    ],
    &[
        (0, &[Colossus]),
        (2, &[Gunner, Mite, Mite, Gunner]),
        (8, &[Beetle, Strider]),
        (15, &[Mite, Mite, Mite, Gunner]),
        (22, &[Strider, Strider]),
        (29, &[Beetle, Beetle, Mite]),
        (36, &[Gunner, Gunner, Mite, Mite]),
        (42, &[Strider, Beetle]),
    ],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Lull,
    Fight,
    Cleared,
    Over(Ending),
}

/// What the world needs a screen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Offer([Formula; 3]),
    End(Ending),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wave {
    /// From 0.
    pub(crate) number: usize,
    pub(crate) phase: Phase,
    /// Frames since the phase began.
    pub(crate) age: u32,
    pub(super) is_short: bool,
    /// Enemies sent so far.
    sent: usize,
    /// The side of the board that the present squad comes from.
    side: i32,
}

impl Wave {
    pub(super) const FIRST: Self =
        Self { number: 0, phase: Phase::Lull, age: 0, is_short: false, sent: 0, side: 0 };

    pub(crate) const fn is_last(&self) -> bool {
        self.number == WAVES - 1
    }

    /// Each enemy: the frame at which it is due, its place in its squad, and what it is.
    fn roster(&self) -> impl Iterator<Item = (u32, u32, Species)> + use<> {
        let until = if self.is_short { KIOSK_SECONDS } else { u32::MAX };
        let squads = SQUADS[self.number].iter().filter(move |squad| squad.0 < until);
        squads.flat_map(|&(second, members)| {
            let due = move |place| second * 60 + place * FILE_FRAMES;
            (0..).zip(members).map(move |(place, &species)| (due(place), place, species))
        })
    }

    const fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, 0);
    }
}

impl World {
    /// Enemies of this wave that are alive or still to come.
    pub(crate) fn enemies_left(&self) -> usize {
        self.wave.roster().count() - self.wave.sent + self.enemies.iter().count()
    }

    /// Takes a formula, and goes on to the next wave.
    pub(crate) fn choose(&mut self, formula: Formula) {
        let field = &mut self.field;
        field.formulas.add(formula);
        field.reactor = (field.reactor + REPAIR).min(REACTOR_HP);
        field.player.hp = FULL_HP;
        self.wave = Wave { number: self.wave.number + 1, sent: 0, ..self.wave };
        self.wave.enter(Phase::Lull);
        self.drop_presses();
    }

    pub(super) fn run_wave(&mut self) -> Option<Event> {
        self.wave.age += 1;
        let (age, field) = (self.wave.age, &mut self.field);
        match self.wave.phase {
            Phase::Lull if age < LULL_FRAMES => self.regrow(),
            Phase::Lull => {
                self.wave.enter(Phase::Fight);
                field.feedback.sound(assets::SFX_WAVE);
            }
            Phase::Fight if field.reactor == 0 => {
                self.missiles.clear();
                (self.beam, self.band) = (None, None);
                self.wave.enter(Phase::Over(Ending::Lost));
            }
            Phase::Fight => self.fight(),
            Phase::Cleared if age >= CLEARED_FRAMES => {
                let is_last = self.wave.number + 2 == WAVES;
                return Some(Event::Offer(field.formulas.offer(&mut field.rng, is_last)));
            }
            Phase::Over(ending) if age >= ENDING_FRAMES => return Some(Event::End(ending)),
            Phase::Over(Ending::Lost) if age % 9 == 1 && age < 100 => {
                let at = REACTOR.center() + field.rng.angle().direction() * age as i32 / 50;
                field.effects.blast(Spot::new(at, field.rng.range(2..5)));
                field.effects.shock(Spot::new(REACTOR.center(), 2));
                field.feedback.sound(assets::SFX_BLAST);
                field.feedback.shake(14);
            }
            Phase::Cleared | Phase::Over(_) => {}
        }
        None
    }

    fn fight(&mut self) {
        let next = self.wave.roster().nth(self.wave.sent);
        match next {
            Some((due, place, species)) if due <= self.wave.age => self.send(place, species),
            None if self.enemies.iter().next().is_none() => {
                self.missiles.iter_mut().filter(|one| one.kind.is_shot()).for_each(Task::destroy);
                let tally = &mut self.field.tally;
                tally.score += WAVE_SCORE;
                if self.wave.is_last() {
                    tally.score += self.field.reactor as u32 * SCORE_PER_REACTOR_HP;
                    self.wave.enter(Phase::Over(Ending::Finished));
                } else {
                    self.wave.enter(Phase::Cleared);
                }
            }
            _ => {}
        }
    }

    /// Lands an enemy on the rim, unless the pool is full or the cell is taken: then it waits.
    fn send(&mut self, place: u32, species: Species) {
        let rng = &mut self.field.rng;
        let side = if place == 0 { (self.wave.side + rng.range(1..4)) % 4 } else { self.wave.side };
        let along = rng.range(2..SIDE - 2);
        let cell = match (species, side) {
            // From the back, where it hides nothing.
            (Colossus, 0 | 1) => Cell::new(1, SIDE / 2 - 1),
            (Colossus, _) => Cell::new(SIDE / 2 - 1, 1),
            (_, 0) => Cell::new(along, 0),
            (_, 1) => Cell::new(SIDE - 1, along),
            (_, 2) => Cell::new(along, SIDE - 1),
            _ => Cell::new(0, along),
        };
        if self.enemies.free() > 0 && self.enemies.iter().all(|other| other.kind.goal != cell) {
            self.enemies.spawn(Enemy::task(species, cell, &self.field));
            (self.wave.sent, self.wave.side) = (self.wave.sent + 1, side);
        }
    }

    /// Between waves, the land grows back to its first shape, a layer at a time.
    fn regrow(&mut self) {
        const CELLS_A_FRAME: u32 = 5;
        const LAYERS: u32 = 4;
        let (cells, field) = ((SIDE * SIDE) as u32, &mut self.field);
        let first = self.wave.age * CELLS_A_FRAME;
        if self.wave.number == 0 {
            return;
        }
        for number in (first..first + CELLS_A_FRAME).filter(|&number| number < cells * LAYERS) {
            let cell = Cell::numbered((number % cells) as i32);
            if let Some(&material) = self.land.voxels(cell).get(field.terrain.voxels(cell).len()) {
                field.effects.dust(field.terrain.surface(cell));
                field.terrain.stack(cell, material);
                field.feedback.sound(assets::SFX_RUMBLE);
            }
        }
    }
}
