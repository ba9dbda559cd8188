//! Axes that may be resting off centre.
//!
//! Some keyboards, mice and lamps pass for joysticks, with axes that sit at one end. A first
//! reading from there looks just like a push, so it counts only once the axis has come back.

use super::binding::Code;

/// More axes than any device has.
const AXES: usize = 64;

pub(super) struct Doubt {
    /// Something on it has been pressed, so somebody has it in hand.
    is_touched: bool,
    /// Each axis that has been read, and its first reading if it has never been at rest.
    axes: Vec<(Code, Option<f32>)>,
}

pub(super) enum Verdict {
    Believed,
    Ignored,
    /// It has come to rest, so this earlier reading was a push after all.
    WasPushed(f32),
}

impl Doubt {
    pub(super) fn new() -> Self {
        Self { is_touched: false, axes: Vec::with_capacity(AXES) }
    }

    pub(super) fn touch(&mut self) {
        self.is_touched = true;
    }

    pub(super) fn judge(&mut self, code: Code, value: f32, is_at_rest: bool) -> Verdict {
        let Some((_, stuck)) = self.axes.iter_mut().find(|(read, _)| *read == code) else {
            let is_believed = is_at_rest || self.is_touched;
            self.axes.push((code, (!is_believed).then_some(value)));
            return if is_believed { Verdict::Believed } else { Verdict::Ignored };
        };
        match *stuck {
            None => Verdict::Believed,
            Some(pushed) if is_at_rest => {
                *stuck = None;
                Verdict::WasPushed(pushed)
            }
            Some(_) => Verdict::Ignored,
        }
    }

    pub(super) fn has_stuck_axis(&self) -> bool {
        self.axes.iter().any(|(_, stuck)| stuck.is_some())
    }
}
