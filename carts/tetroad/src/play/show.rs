//! Acts out what the rules have already done, on a copy of the field, with sound and spray.

use kyotai::prelude::*;
use kyotai_kit::Particle;

use super::Play;
use crate::assets;
use crate::rules::{Cell, Cells, Side};
use crate::view::Grid;

/// Frames that a flood takes to pass one row.
pub(crate) const FLOOD_ROW_FRAMES: u32 = 3;
/// Frames that a pawn takes to fly back to its start.
pub(crate) const FLIGHT_FRAMES: u32 = 40;
pub(crate) const BITE_FRAMES: u32 = 7;

/// What the field is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Show {
    /// Waiting for the mover.
    Ready,
    /// Saying whose turn it is.
    Banner,
    Drop,
    Flood,
    /// One step of a walk to this cell.
    Step(Cell),
    /// The beaver eats a piece, a cell at a time.
    Gnaw,
    /// A person's points are gone, and the turn is about to end unless something is undone.
    Spent,
    Over,
}

impl Play {
    /// How long the present show lasts.
    pub(crate) fn show_frames(&self) -> u32 {
        let swept = self.effect.flood.sent_back.contains(&true);
        match self.show {
            Show::Ready => u32::MAX,
            Show::Banner => 38,
            Show::Drop => 8,
            Show::Flood => 9 * FLOOD_ROW_FRAMES + if swept { FLIGHT_FRAMES } else { 8 },
            Show::Step(_) => 10,
            Show::Gnaw => self.effect.piece.len() as u32 * BITE_FRAMES + 6,
            Show::Spent => 45,
            Show::Over if self.lesson.is_some() => 260,
            Show::Over => 150,
        }
    }

    /// The frame of a flood in which it reaches a pawn.
    pub(crate) fn swept_at(&self, side: Side) -> u32 {
        (self.shown.pawn(side).y() as u32 + 1) * FLOOD_ROW_FRAMES
    }

    pub(super) fn start(&mut self, show: Show) {
        (self.show, self.age) = (show, 0);
    }

    pub(super) fn run_show(&mut self) {
        self.age = self.age.saturating_add(1);
        self.sparks.update(|spark, _| {
            if !spark.kind.update(&mut spark.at) {
                spark.destroy();
            }
        });
        match self.show {
            Show::Flood => self.wash(),
            Show::Gnaw if self.age.is_multiple_of(BITE_FRAMES) => self.bite(),
            Show::Over if self.age % 24 == 1 => self.celebrate(),
            _ => {}
        }
        if self.age < self.show_frames() || self.show == Show::Over {
            return;
        }
        match self.show {
            Show::Drop => self.land(),
            Show::Flood => self.come_home(),
            Show::Step(to) => {
                self.settle();
                // The walk is over if it has arrived or the points have run out.
                if self.show == Show::Ready && self.step_towards(to).is_ok() {
                    self.history.join_steps();
                }
            }
            Show::Spent => self.end_turn(),
            _ => self.settle(),
        }
    }

    fn land(&mut self) {
        self.shown.lay(self.position().mover, self.effect.piece);
        self.feedback.sound(assets::SFX_LAND);
        self.feedback.shake(4);
        self.feedback.pause(2);
        self.splash(self.effect.piece);
        if self.effect.flood.columns.is_empty() {
            return self.settle();
        }
        self.feedback.sound(assets::SFX_FLOOD);
        self.feedback.shake(20);
        self.start(Show::Flood);
    }

    fn wash(&mut self) {
        let passed = Cells::rows((self.age / FLOOD_ROW_FRAMES) as i32);
        for cell in (self.effect.flood.columns & passed).iter() {
            self.shatter(cell);
        }
        for side in Side::BOTH {
            if self.effect.flood.sent_back[side as usize] && self.age == self.swept_at(side) {
                self.feedback.sound(assets::SFX_SWEPT);
                self.feedback.pause(4);
            }
        }
    }

    fn come_home(&mut self) {
        for side in Side::BOTH {
            if self.effect.flood.sent_back[side as usize] {
                let field = &self.game.position.field;
                self.splash(field.piece_at(field.pawn(side)));
                self.feedback.sound(assets::SFX_LAND);
            }
        }
        self.settle();
    }

    fn bite(&mut self) {
        let left = self.effect.piece - self.shown.water();
        if let Some(cell) = left.first() {
            self.shatter(cell);
            self.feedback.pitched(assets::SFX_GNAW, 4 - left.len() as i8);
            self.feedback.shake(2);
        }
    }

    fn celebrate(&mut self) {
        if let Some(side) = self.position().outcome.and_then(|outcome| outcome.winner()) {
            for confetti in Particle::new(chips(side), 28).burst(10, fix!(3.5)) {
                self.spark(confetti, self.shown.pawn(side));
            }
        }
    }

    fn shatter(&mut self, cell: Cell) {
        let Some(owner) = self.shown.owner(cell) else { return };
        self.shown.remove(Cells::of(cell));
        let lift = fix!(-2) - Fix::ratio(cell.y() % 3, 2);
        for way in [fix!(-1.25), fix!(1.5)] {
            self.spark(Particle::new(chips(owner), 24).thrown((way, lift)), cell);
        }
    }

    fn splash(&mut self, piece: Cells) {
        for cell in piece.iter() {
            for drop in Particle::new(assets::SPRAY, 18).burst(5, fix!(2)) {
                self.spark(drop, cell);
            }
        }
    }

    pub(super) fn ripple(&mut self, cell: Cell) {
        self.spark(Particle::new(assets::RIPPLE, 15), cell);
    }

    /// Spray only decorates, so with many columns going at once some is left out.
    fn spark(&mut self, particle: Particle, cell: Cell) {
        if self.sparks.free() > 0 {
            self.sparks.spawn(Task::new(particle, Grid::of(&self.shown).center(cell)));
        }
    }
}

const fn chips(side: Side) -> Sheet {
    match side {
        Side::Left => assets::CHIP_KON,
        Side::Right => assets::CHIP_MIMI,
    }
}
