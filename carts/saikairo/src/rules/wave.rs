//! The five waves, and what happens before and after each.

use kyotai::prelude::*;

use super::field::REACTOR_HP;
use super::player::FULL_HP;
use super::raid::Front;
use super::{Cell, Course, Enemy, Focus, Formula, REACTOR, Raid, Run, SIDE, Species, World};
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
const REPAIR: i32 = 20;
const MELTDOWN_REPAIR: i32 = 10;
const WAVE_SCORE: u32 = 500;
pub(crate) const SCORE_PER_REACTOR_HP: u32 = 50;
/// Frames between the members of a squad.
const FILE_FRAMES: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Lesson,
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
    pub(crate) raid: Raid,
    /// Two players began it, so every squad is larger and sooner.
    is_for_two: bool,
    /// Enemies sent so far.
    sent: usize,
    /// The side of the board that the next enemy comes from.
    side: i32,
}

impl Wave {
    pub(super) const FIRST: Self = Self {
        number: 0,
        phase: Phase::Lull,
        age: 0,
        raid: Raid::Scouts,
        is_for_two: false,
        sent: 0,
        side: 0,
    };

    pub(crate) const fn is_last(&self) -> bool {
        self.number == WAVES - 1
    }

    /// Each enemy: the frame at which it is due, its place in its squad, and what it is.
    fn roster(&self, run: Run) -> impl Iterator<Item = (u32, u32, Species)> + use<> {
        let is_meltdown = run.course == Course::Meltdown;
        let frames_a_second = 60 - 8 * (u32::from(is_meltdown) + u32::from(self.is_for_two));
        let extras = usize::from(is_meltdown) + 2 * usize::from(self.is_for_two);
        let until = if run.is_short { KIOSK_SECONDS } else { u32::MAX };
        let squads = self.raid.squads().iter().filter(move |squad| squad.0 < until);
        squads.flat_map(move |&(second, members)| {
            let extras = if members == [Species::Colossus] { 0 } else { extras };
            let members = members.iter().chain(members.iter().rev().cycle().take(extras));
            let due = move |place| second * frames_a_second + place * FILE_FRAMES;
            (0..).zip(members).map(move |(place, &species)| (due(place), place, species))
        })
    }

    /// A cell on the side that the next enemy comes from.
    pub(crate) const fn rim(&self, along: i32) -> Cell {
        match self.side {
            0 => Cell::new(along, 0),
            1 => Cell::new(SIDE - 1, along),
            2 => Cell::new(along, SIDE - 1),
            _ => Cell::new(0, along),
        }
    }

    const fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, 0);
    }
}

impl World {
    /// Enemies of this wave that are alive or still to come.
    pub(crate) fn enemies_left(&self) -> usize {
        let to_come = match self.wave.phase {
            Phase::Lesson | Phase::Cleared => 0,
            _ => self.wave.roster(self.run).count() - self.wave.sent,
        };
        to_come + self.enemies.iter().count()
    }

    pub(super) fn prepare_wave(&mut self, number: usize) {
        let (rng, raids) = (&mut self.field.rng, Raid::CHOICES[number]);
        let raid = raids[rng.range(0..raids.len() as i32) as usize];
        let side = rng.range(0..4);
        // The colossus comes from one of the two far sides, and its retinue with it.
        let side = if raid == Raid::Retinue { side / 2 * 3 } else { side };
        self.wave = Wave { number, raid, side, ..Wave::FIRST };
    }

    /// Takes a formula, and goes on to the next wave.
    pub(crate) fn choose(&mut self, formula: Formula) {
        let field = &mut self.field;
        field.formulas.add(formula);
        let repair = if self.run.course == Course::Meltdown { MELTDOWN_REPAIR } else { REPAIR };
        field.reactor = (field.reactor + repair).min(REACTOR_HP);
        for player in &mut field.players {
            player.hp = FULL_HP;
        }
        self.prepare_wave(self.wave.number + 1);
        self.drop_presses();
    }

    pub(super) fn run_wave(&mut self) -> Option<Event> {
        self.wave.age += 1;
        let (age, field) = (self.wave.age, &mut self.field);
        match self.wave.phase {
            Phase::Lesson => {
                if self.teach() {
                    self.lesson = None;
                    self.field.is_shielded = false;
                    for player in &mut self.field.players {
                        player.focus = Focus::Core;
                    }
                    self.clear_wave();
                }
            }
            Phase::Lull if age < LULL_FRAMES => {
                self.wave.is_for_two = field.is_pair();
                field.peril =
                    i32::from(field.is_pair()) + i32::from(self.run.course == Course::Meltdown);
                self.regrow();
            }
            Phase::Lull => {
                self.wave.enter(Phase::Fight);
                field.feedback.sound(assets::SFX_WAVE);
            }
            Phase::Fight if field.reactor == 0 => {
                self.missiles.clear();
                self.beam = None;
                field.players.iter_mut().for_each(|player| player.band = None);
                self.wave.enter(Phase::Over(Ending::Lost));
            }
            Phase::Fight => self.fight(),
            Phase::Cleared if age >= CLEARED_FRAMES => {
                // Before the colossus, and after the lesson has shown it.
                let with_cannon =
                    self.wave.number + 2 == WAVES || self.run.teaches && self.wave.number == 0;
                return Some(Event::Offer(field.formulas.offer(&mut field.rng, with_cannon)));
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
        if self.wave.raid == Raid::Starfall {
            self.rain_stars();
        }
        match self.wave.roster(self.run).nth(self.wave.sent) {
            Some((due, _, species)) if due <= self.wave.age => self.send(species),
            None if self.enemies.iter().next().is_none() => self.clear_wave(),
            _ => {}
        }
    }

    fn clear_wave(&mut self) {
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

    /// Lands an enemy on the rim, unless the pool is full or the cell is taken: then it waits.
    fn send(&mut self, species: Species) {
        let cell = match (species, self.wave.side) {
            // From the back, where it hides nothing.
            (Species::Colossus, 0 | 1) => Cell::new(SIDE / 2 - 1, 1),
            (Species::Colossus, _) => Cell::new(1, SIDE / 2 - 1),
            _ => self.wave.rim(self.field.rng.range(2..SIDE - 2)),
        };
        if self.enemies.free() == 0 || self.enemies.iter().any(|other| other.kind.goal == cell) {
            return;
        }
        self.enemies.spawn(Enemy::task(species, cell, &self.field));
        self.wave.sent += 1;
        if self.wave.roster(self.run).nth(self.wave.sent).is_some_and(|(_, place, _)| place == 0) {
            let turn = match self.wave.raid.front() {
                Front::One => 0,
                Front::Opposite => 2,
                Front::Any => self.field.rng.range(1..4),
            };
            self.wave.side = (self.wave.side + turn) % 4;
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
