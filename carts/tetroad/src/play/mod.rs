//! One game as it is played: whose buttons count, what they do, and the clocks.

mod cursor;
mod show;

pub(crate) use cursor::Cursor;
use kyotai::prelude::*;
use kyotai_kit::{Feedback, Grace, Particle};
pub(crate) use show::{BITE_FRAMES, FLIGHT_FRAMES, FLOOD_ROW_FRAMES, Show};

use crate::assets;
use crate::computer::{Level, Pace, Pilot};
use crate::rules::{Action, Cell, Effect, Field, Game, Outcome, Position, Refusal, Rules, Side};

pub(crate) mod buttons {
    use kyotai::Button;

    pub(crate) const ACT: Button = Button::A;
    pub(crate) const ROTATE: Button = Button::B;
    pub(crate) const ROTATE_BACK: Button = Button::L;
    pub(crate) const ERASE: Button = Button::X;
    pub(crate) const HOLD: Button = Button::Y;
    pub(crate) const END_TURN: Button = Button::R;
}

/// On a kiosk, the first round to begin after this is the last.
const KIOSK_FRAMES: u32 = 150 * 60;
/// On a kiosk, a person's turn ends by itself after this long.
const KIOSK_TURN_FRAMES: u32 = 20 * 60;
/// A turn's clock ticks aloud for its last seconds.
pub(crate) const HURRY_SECONDS: u32 = 5;
const COMPLAINT_FRAMES: u8 = 80;

/// Who plays on the right. A person always plays on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rival {
    Computer(Level),
    Person,
}

/// What one player has done in this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) placed: u16,
    pub(crate) erased: u16,
    /// Times that the other pawn was sent back.
    pub(crate) swept: u16,
}

impl Tally {
    const ZERO: Self = Self { placed: 0, erased: 0, swept: 0 };
}

#[derive(Clone)]
pub(crate) struct Play {
    pub(crate) game: Game,
    pub(crate) rival: Rival,
    pub(crate) cursor: Cursor,
    pub(crate) tallies: [Tally; 2],
    /// Why the last press did nothing, and for how many more frames to say so.
    pub(crate) complaint: Option<(Refusal, u8)>,
    /// Frames left of a person's turn, on a kiosk.
    pub(crate) turn_clock: Option<u32>,

    pub(crate) show: Show,
    /// Frames since the show began.
    pub(crate) age: u32,
    /// The field as drawn, which catches up with the game's as the show goes on.
    pub(crate) shown: Field,
    /// What the show is about.
    pub(crate) effect: Effect,
    pub(crate) sparks: Tasks<Particle, 64>,
    pub(crate) feedback: Feedback,

    pilot: Pilot,
    /// Until the second pad is touched, two people share the first.
    second_pad: bool,
    /// A press that came a little before the show ended.
    early: (Button, Grace),
    /// Frames played, on a kiosk.
    kiosk_clock: Option<u32>,
}

impl Play {
    pub(crate) const VOID: Self = Self {
        game: Game::VOID,
        rival: Rival::Person,
        cursor: Cursor { at: Cell::new(0, 0), turns: 0 },
        tallies: [Tally::ZERO; 2],
        complaint: None,
        turn_clock: None,
        show: Show::Ready,
        age: 0,
        shown: Field::VOID,
        effect: Effect::NONE,
        sparks: Tasks::EMPTY,
        feedback: Feedback::CALM,
        pilot: Pilot::new(Pace::COMPUTER),
        second_pad: false,
        early: (buttons::ACT, Grace::OVER),
        kiosk_clock: None,
    };

    pub(crate) fn begin(&mut self, io: &mut Io, rules: Rules, rival: Rival, first: Side) {
        self.game = Game::new(rules, first, io.rng().bits().into());
        (self.rival, self.shown) = (rival, self.game.position.field);
        (self.tallies, self.feedback) = ([Tally::ZERO; 2], Feedback::CALM);
        (self.second_pad, self.kiosk_clock) = (false, io.is_kiosk().then_some(0));
        self.sparks.clear();
        self.pilot.reset();
        self.begin_turn();
    }

    pub(crate) const fn position(&self) -> &Position {
        &self.game.position
    }

    /// The level of the computer, if it is its turn.
    pub(crate) const fn computer(&self) -> Option<Level> {
        match (self.position().mover, self.rival) {
            (Side::Right, Rival::Computer(level)) => Some(level),
            _ => None,
        }
    }

    /// The pad of the person whose turn it is.
    pub(crate) fn pad(&self) -> usize {
        usize::from(self.second_pad && self.position().mover == Side::Right)
    }

    /// Runs a frame, and gives the outcome once that has been shown.
    pub(crate) fn update(&mut self, io: &mut Io) -> Option<Outcome> {
        self.second_pad |= io.pad(1).any_pressed();
        self.kiosk_clock = self.kiosk_clock.map(|frames| frames.saturating_add(1));
        self.complaint =
            self.complaint.and_then(|(refusal, frames)| Some((refusal, frames.checked_sub(1)?)));
        if self.feedback.tick() {
            self.run_show();
        }
        match self.computer() {
            _ if self.show == Show::Over => {}
            None => self.listen(io.pad(self.pad())),
            Some(level) if self.show == Show::Ready => {
                let position = &self.game.position;
                if let Some(button) = self.pilot.press(position, self.cursor, level, io.rng()) {
                    self.press(button);
                }
            }
            Some(_) => {}
        }
        self.feedback.deliver(io);
        io.music(self.music());
        self.position()
            .outcome
            .filter(|_| self.show == Show::Over && self.age >= self.show_frames())
    }

    /// Whether the computer has won.
    pub(crate) fn is_lost(&self) -> bool {
        let winner = self.position().outcome.and_then(Outcome::winner);
        self.rival != Rival::Person && winner == Some(Side::Right)
    }

    fn music(&self) -> Sound {
        match self.position().outcome.filter(|_| self.show == Show::Over) {
            Some(Outcome::Level) => assets::JINGLE_DRAW,
            Some(_) if self.is_lost() => assets::JINGLE_LOSE,
            Some(_) => assets::JINGLE_WIN,
            None => {
                let near = |side| self.shown.progress(side) >= self.shown.width() - 3;
                let tense = self.position().turns_left() < 4 || Side::BOTH.into_iter().any(near);
                if tense { assets::RUSH_THEME } else { assets::PLAY_THEME }
            }
        }
    }

    /// A person can aim at any time, and act once the show is over.
    fn listen(&mut self, pad: Pad) {
        use buttons::{ACT, END_TURN, ERASE, HOLD, ROTATE, ROTATE_BACK};
        let moves = Control::DPAD.iter().copied().filter(|&button| pad.repeated(button));
        let turns = [ROTATE, ROTATE_BACK].into_iter().filter(|&button| pad.pressed(button));
        moves.chain(turns).for_each(|button| self.press(button));

        let pressed = [ACT, ERASE, HOLD, END_TURN].into_iter().find(|&button| pad.pressed(button));
        self.early.0 = pressed.unwrap_or(self.early.0);
        self.early.1.update(pressed.is_some());
        if self.show != Show::Ready {
            return;
        }
        self.turn_clock = self.turn_clock.map(|frames| frames.saturating_sub(1));
        match self.turn_clock {
            Some(0) => return self.end_turn(),
            Some(left) if left <= HURRY_SECONDS * 60 && left.is_multiple_of(60) => {
                self.feedback.sound(assets::SFX_TICK);
            }
            _ => {}
        }
        if self.early.1.take() {
            self.press(self.early.0);
        }
    }

    fn press(&mut self, button: Button) {
        match button {
            Button::Up => self.shift_cursor(0, -1),
            Button::Down => self.shift_cursor(0, 1),
            Button::Left => self.shift_cursor(-1, 0),
            Button::Right => self.shift_cursor(1, 0),
            buttons::ROTATE => self.turn_piece(1),
            buttons::ROTATE_BACK => self.turn_piece(3),
            buttons::ERASE => self.attempt(Action::Erase(self.cursor.at)),
            buttons::HOLD => self.attempt(Action::Hold),
            buttons::END_TURN => self.end_turn(),
            buttons::ACT => match self.cursor.action(self.position()) {
                Some(action) => self.attempt(action),
                None => self.end_turn(),
            },
            Button::Start | Button::Select => {}
        }
    }

    fn shift_cursor(&mut self, x: i32, y: i32) {
        if self.cursor.shift(&self.shown, x, y) {
            self.feedback.sound(assets::SFX_MOVE);
            self.complaint = None;
        }
    }

    fn turn_piece(&mut self, turns: u8) {
        self.cursor.turns = (self.cursor.turns + turns) % 4;
        self.feedback.pitched(assets::SFX_ROTATE, self.cursor.turns as i8);
    }

    fn attempt(&mut self, action: Action) {
        let done = match action {
            Action::Walk(to) => self.step_towards(to),
            _ => self.perform(action),
        };
        self.complaint = done.err().map(|refusal| (refusal, COMPLAINT_FRAMES));
        if done.is_err() {
            self.feedback.sound(assets::SFX_REFUSE);
            self.feedback.shake(2);
        }
    }

    /// A walk is played as single steps, so that one that is too long goes as far as it can.
    fn step_towards(&mut self, to: Cell) -> Result<(), Refusal> {
        let (field, side) = (&self.position().field, self.position().mover);
        let next = field.step_towards(side, field.pawn(side), to).ok_or(Refusal::NoRoad)?;
        self.perform(Action::Walk(next))?;
        self.start(Show::Step(to));
        Ok(())
    }

    fn perform(&mut self, action: Action) -> Result<(), Refusal> {
        self.effect = self.game.apply(action)?;
        let side = self.position().mover;
        let tally = &mut self.tallies[side as usize];
        match action {
            Action::Place { .. } => {
                tally.placed += 1;
                tally.swept += u16::from(self.effect.flood.sent_back[side.other() as usize]);
                self.cursor.turns = 0;
                self.feedback.sound(assets::SFX_DROP);
                self.start(Show::Drop);
            }
            Action::Erase(cell) => {
                tally.erased += 1;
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

    /// Ends a show, and goes on to whatever the game needs next.
    fn settle(&mut self) {
        self.shown = self.position().field;
        if self.position().outcome.is_some() {
            self.start(Show::Over);
        } else if self.position().can_act() {
            self.start(Show::Ready);
        } else {
            self.end_turn();
        }
    }

    fn end_turn(&mut self) {
        self.game.position.end_turn();
        if self.position().outcome.is_some() {
            self.start(Show::Over);
        } else {
            self.begin_turn();
        }
    }

    fn begin_turn(&mut self) {
        let position = &mut self.game.position;
        let late = self.kiosk_clock.is_some_and(|frames| frames >= KIOSK_FRAMES);
        if late && position.turn.is_multiple_of(2) {
            position.rounds = position.round();
        }
        let last = position.turns_left() < 2;
        self.feedback.sound(if last { assets::SFX_LAST_ROUND } else { assets::SFX_TURN });
        (self.cursor, self.complaint) = (Cursor::ahead(position), None);
        let timed = self.kiosk_clock.is_some() && self.computer().is_none();
        self.turn_clock = timed.then_some(KIOSK_TURN_FRAMES);
        self.start(Show::Banner);
    }
}
