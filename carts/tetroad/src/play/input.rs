//! What the buttons do.

use kyotai::prelude::*;

use super::lesson::Errand;
use super::{HURRY_SECONDS, Play, Remark, Show};
use crate::assets;
use crate::rules::{Action, Cell, Effect, Refusal};

pub(crate) mod buttons {
    use kyotai::Button;

    pub(crate) const ACT: Button = Button::A;
    pub(crate) const ROTATE: Button = Button::B;
    pub(crate) const ERASE: Button = Button::X;
    pub(crate) const HOLD: Button = Button::Y;
    pub(crate) const UNDO: Button = Button::L;
    pub(crate) const END_TURN: Button = Button::R;
}

impl Play {
    /// A person can aim and undo at any time, and act once the show is over.
    pub(super) fn listen(&mut self, pad: Pad) {
        use buttons::{ACT, END_TURN, ERASE, HOLD, ROTATE, UNDO};
        let moves = Control::DPAD.iter().copied().filter(|&button| pad.repeated(button));
        let others = [ROTATE, UNDO].into_iter().filter(|&button| pad.pressed(button));
        moves.chain(others).for_each(|button| self.press(button));

        if self.show == Show::Spent && pad.pressed(END_TURN) {
            return self.end_turn();
        }
        let pressed = [ACT, ERASE, HOLD, END_TURN].into_iter().find(|&button| pad.pressed(button));
        self.early.0 = pressed.unwrap_or(self.early.0);
        self.early.1.update(pressed.is_some());
        // It runs through the shows, or doing and undoing would hold it still.
        let is_running = self.show != Show::Banner;
        self.turn_clock = self.turn_clock.map(|frames| frames.saturating_sub(is_running.into()));
        if let Some(left @ 1..) = self.turn_clock
            && left <= HURRY_SECONDS * 60
            && left.is_multiple_of(60)
        {
            self.feedback.sound(assets::SFX_TICK);
        }
        match self.show {
            Show::Ready if self.turn_clock == Some(0) => self.end_turn(),
            Show::Ready if self.early.1.take() => self.press(self.early.0),
            _ => {}
        }
    }

    pub(super) fn press(&mut self, button: Button) {
        match button {
            Button::Up => self.shift_cursor(0, -1),
            Button::Down => self.shift_cursor(0, 1),
            Button::Left => self.shift_cursor(-1, 0),
            Button::Right => self.shift_cursor(1, 0),
            buttons::ROTATE => self.turn_piece(),
            buttons::ERASE => self.attempt(Errand::Do(Action::Erase(self.cursor.at))),
            buttons::HOLD => self.attempt(Errand::Do(Action::Hold)),
            buttons::UNDO if self.is_past_undoing() => {}
            buttons::UNDO => self.attempt(Errand::Undo),
            buttons::END_TURN => self.attempt(Errand::EndTurn),
            buttons::ACT => {
                let action = self.cursor.action(self.position());
                self.attempt(action.map_or(Errand::EndTurn, Errand::Do));
            }
            Button::Start | Button::Select => {}
        }
    }

    /// Whether the action button would do anything.
    pub(crate) fn can_act_here(&self) -> bool {
        let position = self.position();
        let action = self.cursor.action(position);
        let errand = action.map_or(Errand::EndTurn, Errand::Do);
        let is_allowed = match action.map(|action| (action, position.cost(action))) {
            Some((Action::Walk(_), Err(Refusal::TooDear))) => position.steps_left() > 0,
            Some((_, cost)) => cost.is_ok(),
            None => true,
        };
        is_allowed && self.lesson.is_none_or(|lesson| lesson.wants(errand, position))
    }

    /// Whether undoing would do anything.
    pub(crate) fn can_undo(&self) -> bool {
        !self.history.is_empty() && !self.is_past_undoing()
    }

    fn is_past_undoing(&self) -> bool {
        self.position().outcome.is_some() || self.turn_clock == Some(0)
    }

    fn shift_cursor(&mut self, x: i32, y: i32) {
        if self.cursor.shift(&self.shown, x, y) {
            self.feedback.sound(assets::SFX_MOVE);
            self.remark = self.remark.filter(|(remark, _)| !remark.is_complaint());
        }
    }

    fn turn_piece(&mut self) {
        self.cursor.turns = (self.cursor.turns + 1) % 4;
        self.feedback.pitched(assets::SFX_ROTATE, self.cursor.turns as i8);
    }

    fn attempt(&mut self, errand: Errand) {
        self.remark = None;
        let done = match errand {
            _ if self.lesson.is_some_and(|lesson| !lesson.wants(errand, self.position())) => {
                Err(Remark::NotAsked)
            }
            Errand::Do(Action::Walk(to)) => self.step_towards(to).map_err(Remark::Refused),
            Errand::Do(action) => self.perform(action).map_err(Remark::Refused),
            Errand::Undo => self.undo(),
            Errand::EndTurn => {
                self.end_turn();
                Ok(())
            }
        };
        if let Err(complaint) = done {
            self.say(complaint);
            self.feedback.sound(assets::SFX_REFUSE);
            self.feedback.shake(2);
        } else if let Some(lesson) = &mut self.lesson {
            lesson.advance();
        }
    }

    fn undo(&mut self) -> Result<(), Remark> {
        if self.history.is_empty() {
            return Err(Remark::NothingToUndo);
        }
        let (game, tally, cursor) = self.history.undo();
        self.tallies[game.position.mover as usize] = tally;
        self.game = game;
        self.cursor = cursor.unwrap_or(self.cursor);
        self.effect = Effect::NONE;
        self.feedback.sound(assets::SFX_UNDO);
        self.ripple(self.cursor.at);
        self.settle();
        Ok(())
    }

    /// A walk is played as single steps, so that one that is too long goes as far as it can.
    pub(super) fn step_towards(&mut self, to: Cell) -> Result<(), Refusal> {
        let (field, side) = (&self.position().field, self.position().mover);
        let next = field.step_towards(side, field.pawn(side), to).ok_or(Refusal::NoRoad)?;
        self.perform(Action::Walk(next))?;
        self.start(Show::Step(to));
        Ok(())
    }

    fn perform(&mut self, action: Action) -> Result<(), Refusal> {
        self.effect = self.game.apply(action)?;
        self.history.note(action, self.cursor);
        let side = self.position().mover;
        self.tallies[side as usize].count(side, action, self.effect);
        match action {
            Action::Place { .. } => {
                self.cursor.turns = 0;
                self.feedback.sound(assets::SFX_DROP);
                self.start(Show::Drop);
            }
            Action::Erase(cell) => {
                self.ripple(cell);
                self.start(Show::Gnaw);
            }
            Action::Walk(_) => {
                let progress = self.position().field.progress(side);
                self.feedback.pitched(assets::SFX_STEP, progress as i8);
            }
            Action::Hold => {
                self.feedback.sound(assets::SFX_HOLD);
                self.ripple(self.cursor.at);
            }
        }
        Ok(())
    }
}
