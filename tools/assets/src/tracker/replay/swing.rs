//! The slow waves of vibrato, tremolo and panbrello.

use crate::curves::sine;
use crate::tracker::song::{Shape, Style};

/// Chance that is the same in every build.
#[derive(Default)]
pub(super) struct Dice(u32);

impl Dice {
    /// From -1 to 1.
    pub(super) fn throw(&mut self) -> f64 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        f64::from((self.0 >> 24) as i8) / 128.0
    }
}

impl Shape {
    /// From -1 to 1.
    pub(super) fn at(self, phase: u8, style: Style, dice: &mut Dice) -> f64 {
        let rising = f64::from(phase as i8) / 128.0;
        match self {
            Self::Sine => sine(phase),
            Self::Falling if style == Style::It => 1.0 - f64::from(phase) / 128.0,
            Self::Falling => -rising,
            Self::Rising => rising,
            Self::Square if phase < 128 => 1.0,
            Self::Square if style == Style::It => 0.0,
            Self::Square => -1.0,
            Self::Random => dice.throw(),
        }
    }
}

#[derive(Default)]
pub(super) struct Swing {
    pub(super) speed: u8,
    depth: u8,
    phase: u8,
    shape: Shape,
    /// A new note does not restart it.
    runs_on: bool,
}

impl Swing {
    /// A half that is 0 stays as it was.
    pub(super) fn set(&mut self, value: u8) {
        if value >> 4 != 0 {
            self.speed = value >> 4;
        }
        if value & 15 != 0 {
            self.depth = value & 15;
        }
    }

    pub(super) fn set_shape(&mut self, number: u8) {
        self.shape = Shape::numbered(number);
        self.runs_on = number & 4 != 0;
    }

    pub(super) fn restart(&mut self) {
        if !self.runs_on {
            self.phase = 0;
        }
    }

    /// `pace` is in 256ths of a cycle for each unit of speed.
    pub(super) fn advance(&mut self, pace: u8) {
        self.phase = self.phase.wrapping_add(self.speed * pace);
    }

    /// Up to its depth, either way.
    pub(super) fn value(&self, style: Style, dice: &mut Dice) -> f64 {
        // ProTracker's ramp is of the period, which rises as the pitch falls.
        let is_turned = matches!(self.shape, Shape::Falling) && !style.is_lettered();
        let shape = if is_turned { Shape::Rising } else { self.shape };
        shape.at(self.phase, style, dice) * f64::from(self.depth)
    }
}
