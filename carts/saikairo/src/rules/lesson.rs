//! A newcomer's first wave: seven things to do, while nothing can be lost.

use super::Species::{self, Beetle, Gunner, Mite};
use super::collapse::THRESHOLD;
use super::field::FULL_CHARGE;
use super::{CORE, Cell, Enemy, Focus, Material, REACTOR, World};
use crate::assets;
use crate::iso::Spot;

/// A step that is not done by then is passed over, so that nobody is stuck on it.
const PATIENCE_FRAMES: u32 = 25 * 60;
/// From doing a step to the next.
const PRAISE_FRAMES: u32 = 60;
const VOXELS_TO_MINE: usize = 4;
/// Enough for a throw and a cross.
const PROVISIONS: usize = 6;
/// In front of the first player.
const HILL: [Cell; 3] = [REACTOR.moved(0, 3), REACTOR.moved(-1, 3), REACTOR.moved(1, 3)];
const CLIFF: Cell = REACTOR.moved(2, -2);
const CLIFF_FOOT: Cell = CLIFF.moved(0, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Mine,
    Strike,
    Throw,
    Wall,
    Disarm,
    Crush,
    Beam,
}

impl Step {
    pub(crate) const ALL: [Self; 7] =
        [Self::Mine, Self::Strike, Self::Throw, Self::Wall, Self::Disarm, Self::Crush, Self::Beam];

    /// Who lands, and where from the reactor.
    const fn enemies(self) -> &'static [(Species, i32, i32)] {
        match self {
            Self::Mine | Self::Wall => &[],
            Self::Strike => &[(Mite, -3, 1)],
            Self::Throw => &[(Mite, 4, 0)],
            Self::Disarm => &[(Gunner, -3, 0)],
            Self::Crush => &[(Mite, CLIFF_FOOT.x - REACTOR.x, CLIFF_FOOT.y - REACTOR.y)],
            Self::Beam => {
                &[(Mite, -3, 0), (Gunner, -4, 1), (Gunner, -4, -1), (Beetle, -5, 0), (Mite, -6, 1)]
            }
        }
    }

    const fn focus(self) -> Option<Focus> {
        match self {
            Self::Disarm => Some(Focus::Weapons),
            Self::Crush => Some(Focus::Terrain),
            _ => None,
        }
    }
}

/// What stands between a player and doing the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// The enemy has not landed.
    Patience,
    Focus(Focus),
    Approach,
    Act,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lesson {
    pub(crate) step: Step,
    /// Frames since the step began, or was done.
    pub(crate) age: u32,
    pub(crate) is_done: bool,
}

impl Lesson {
    pub(super) const fn at(step: Step) -> Self {
        Self { step, age: 0, is_done: false }
    }
}

impl World {
    /// Runs a frame of it, and says whether it is over.
    pub(super) fn teach(&mut self) -> bool {
        let Some(mut lesson) = self.lesson else { return true };
        if lesson.age == 0 && !lesson.is_done {
            self.set_up(lesson.step);
        }
        lesson.age += 1;
        if lesson.is_done {
            if lesson.age >= PRAISE_FRAMES && self.beam.is_none() {
                let Some(&next) = Step::ALL.get(lesson.step as usize + 1) else { return true };
                lesson = Lesson::at(next);
            }
        } else if self.has_done(lesson.step) || lesson.age > PATIENCE_FRAMES {
            lesson = Lesson { age: 0, is_done: true, ..lesson };
            self.field.feedback.pitched(assets::SFX_FORMULA, lesson.step as i8);
            for enemy in self.enemies.iter_mut() {
                enemy.kind.hp[CORE] = 0;
            }
        } else {
            self.keep_possible(lesson.step);
        }
        self.lesson = Some(lesson);
        false
    }

    fn set_up(&mut self, step: Step) {
        match step {
            Step::Mine => HILL.into_iter().for_each(|cell| self.level(cell, 1 + THRESHOLD)),
            // What has been thrown there so far would pass for the wall.
            Step::Wall => REACTOR.neighbours().into_iter().for_each(|cell| self.level(cell, 1)),
            _ => {}
        }
        for &(species, x, y) in step.enemies() {
            let cell = REACTOR.moved(x, y);
            self.level(cell, 1);
            self.enemies.spawn(Enemy::task(species, cell, &self.field));
        }
        for player in &mut self.field.players {
            player.focus = Focus::Core;
        }
    }

    /// Puts back whatever the step needs and a player has used up.
    fn keep_possible(&mut self, step: Step) {
        if matches!(step, Step::Throw | Step::Crush | Step::Beam) {
            for enemy in self.enemies.iter_mut().filter(|enemy| enemy.kind.is_live()) {
                enemy.kind.stun(2);
            }
        }
        if !matches!(step, Step::Mine | Step::Strike) {
            for player in &mut self.field.players {
                while player.stock.voxels().len() < PROVISIONS {
                    player.stock.push(Material::Stone);
                }
            }
        }
        if step == Step::Crush
            && self.field.terrain.height(CLIFF) <= 1 + THRESHOLD
            && self.slides.moves[0].is_none()
        {
            self.level(CLIFF_FOOT, 1);
            self.level(CLIFF, 1 + THRESHOLD);
        }
        let has_charge = step == Step::Beam && self.beam.is_none();
        self.field.charge =
            if has_charge { FULL_CHARGE } else { self.field.charge.min(FULL_CHARGE - 2) };
    }

    fn level(&mut self, cell: Cell, height: i32) {
        let terrain = &mut self.field.terrain;
        while terrain.height(cell) > height && terrain.take(cell).is_some() {}
        while terrain.height(cell) < height && terrain.stack(cell, Material::Soil) {}
    }

    fn has_done(&self, step: Step) -> bool {
        let field = &self.field;
        match step {
            Step::Mine => field.players.iter().any(|it| it.stock.voxels().len() >= VOXELS_TO_MINE),
            Step::Wall => REACTOR.neighbours().into_iter().all(|it| field.terrain.can_mine(it)),
            _ => self.enemies.iter().next().is_none(),
        }
    }

    /// What the arrow points at.
    pub(crate) fn subject(&self, step: Step) -> Option<Spot> {
        let terrain = &self.field.terrain;
        match step {
            Step::Mine => {
                HILL.into_iter().find(|&it| terrain.can_mine(it)).map(|it| terrain.surface(it))
            }
            Step::Wall => Some(Spot::new(REACTOR.center(), 2)),
            Step::Crush => Some(terrain.surface(CLIFF)),
            _ => self.enemies.iter().next().map(|it| Spot::new(it.at, it.kind.z + 2)),
        }
    }

    pub(crate) fn need(&self, step: Step, who: usize) -> Need {
        let player = &self.field.players[who];
        if !step.enemies().is_empty() && !self.enemies.iter().any(|enemy| enemy.kind.is_live()) {
            return Need::Patience;
        }
        let is_blind = player.focus == Focus::Terrain && !step.enemies().is_empty();
        let wanted = step.focus().or(is_blind.then_some(Focus::Core));
        if let Some(focus) = wanted.filter(|&focus| focus != player.focus) {
            return Need::Focus(focus);
        }
        let is_ready = match step {
            Step::Mine => player.aim.dig.is_some(),
            Step::Strike | Step::Disarm => self.part_in_reach(who).is_some(),
            Step::Throw | Step::Beam => player.aim.part.is_some(),
            Step::Wall => player.aim.cell == REACTOR,
            Step::Crush => player.aim.cell == CLIFF,
        };
        if is_ready { Need::Act } else { Need::Approach }
    }
}
