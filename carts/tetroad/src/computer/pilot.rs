//! Turns the computer's plans into button presses, so that it plays with the same cursor as a
//! person, who can watch what it does.

use kyotai::prelude::*;

use super::{Computer, Level, Plan};
use crate::play::{Cursor, buttons};
use crate::rules::{Action, Position, Setting};

/// Frames of waiting. Each is at least 1, in which a pad's button comes up again.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    /// At the start of a turn, besides the thinking.
    pub(crate) looking: u16,
    /// After a press that moves or turns the cursor.
    pub(crate) aiming: u16,
    /// With the cursor in place, before an action.
    pub(crate) deciding: u16,
}

impl Pace {
    /// Brisk, but slow enough to follow.
    pub(crate) const COMPUTER: Self = Self { looking: 6, aiming: 3, deciding: 12 };
}

#[derive(Clone, Debug)]
pub(crate) struct Pilot {
    computer: Computer,
    pace: Pace,
    /// The turn that it is playing.
    turn: Option<u8>,
    /// `None` while it thinks.
    plan: Option<Plan>,
    /// The plan stops where the previews did, so there may be more to do after it.
    short_sighted: bool,
    done: usize,
    decided: bool,
    wait: u16,
}

impl Pilot {
    pub(crate) const fn new(pace: Pace) -> Self {
        Self {
            computer: Computer::IDLE,
            pace,
            turn: None,
            plan: None,
            short_sighted: false,
            done: 0,
            decided: false,
            wait: 0,
        }
    }

    /// Forgets the last game.
    pub(crate) const fn reset(&mut self) {
        self.turn = None;
    }

    pub(crate) fn hurry(&mut self) {
        self.wait = self.wait.min(1);
    }

    /// What to press in this frame. Call it only when the game is waiting for the mover.
    pub(crate) fn press(
        &mut self,
        position: &Position,
        cursor: Cursor,
        level: Level,
        rng: &mut Rng,
    ) -> Option<Button> {
        let spent = self.plan.is_some_and(|plan| self.done == plan.actions().len());
        let more = spent && self.short_sighted && position.affords(Setting::PlaceCost);
        if self.turn != Some(position.turn) || more {
            self.computer.begin(position, level, rng.bits());
            (self.turn, self.plan, self.wait) = (Some(position.turn), None, self.pace.looking);
            (self.done, self.decided) = (0, false);
        }
        let Some(plan) = self.plan else {
            self.plan = self.computer.think();
            self.short_sighted =
                self.plan.is_some_and(|plan| plan.played_on(*position).hand().current().is_none());
            return None;
        };
        if self.wait > 0 {
            self.wait -= 1;
            return None;
        }
        let action = plan.actions().get(self.done).copied();
        if let Some(button) = action.and_then(|action| cursor.aim(action, position)) {
            self.wait = self.pace.aiming;
            return Some(button);
        }
        self.decided = !self.decided;
        if self.decided {
            self.wait = self.pace.deciding;
            return None;
        }
        (self.done, self.wait) = (self.done + 1, self.pace.aiming);
        Some(match action {
            Some(Action::Place { .. } | Action::Walk(_)) => buttons::ACT,
            Some(Action::Erase(_)) => buttons::ERASE,
            Some(Action::Hold) => buttons::HOLD,
            None => buttons::END_TURN,
        })
    }
}
