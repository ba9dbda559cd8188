//! Sugar's help, which comes in two steps and only when it is asked for.

use core::slice;

use crate::comms::Line;
use crate::text::rooms::Script;

/// How much has been told about the present room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hints {
    Untold,
    Nudged,
    Answered,
}

impl Hints {
    /// The first step, however often it is asked for: a terminal can be bumped by accident.
    pub(crate) fn nudge(&mut self, script: &'static Script) -> &'static [Line] {
        *self = Self::Nudged.max(*self);
        slice::from_ref(&script.nudge)
    }

    /// The next step.
    pub(crate) fn ask(&mut self, script: &'static Script) -> &'static [Line] {
        if *self == Self::Untold {
            return self.nudge(script);
        }
        *self = Self::Answered;
        script.answer
    }
}
