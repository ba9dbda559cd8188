//! One game as it is played: whose turn it is, whose buttons count, and the clocks.

mod cursor;
mod history;
mod input;
mod lesson;
mod remark;
mod show;

pub(crate) use cursor::Cursor;
use history::History;
pub(crate) use input::buttons;
use kyotai::prelude::*;
use kyotai_kit::{Feedback, Grace, Particle};
pub(crate) use lesson::Lesson;
pub(crate) use remark::Remark;
pub(crate) use show::{BITE_FRAMES, FLIGHT_FRAMES, FLOOD_ROW_FRAMES, Show};

use crate::assets;
use crate::computer::{Level, Pace, Pilot};
use crate::rules::{Action, Cell, Effect, Field, Game, Outcome, Position, River, Rules, Side};

/// On a kiosk, the first round to begin after this is the last.
const KIOSK_FRAMES: u32 = 150 * 60;
/// On a kiosk, a person's turn ends by itself after this long.
const KIOSK_TURN_FRAMES: u32 = 20 * 60;
/// A turn's clock ticks aloud for its last seconds.
pub(crate) const HURRY_SECONDS: u32 = 5;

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

    fn count(&mut self, side: Side, action: Action, effect: Effect) {
        self.placed += u16::from(matches!(action, Action::Place { .. }));
        self.erased += u16::from(matches!(action, Action::Erase(_)));
        self.swept += u16::from(effect.flood.sent_back[side.other() as usize]);
    }
}

#[derive(Clone)]
pub(crate) struct Play {
    pub(crate) game: Game,
    pub(crate) rival: Rival,
    pub(crate) river: River,
    pub(crate) lesson: Option<Lesson>,
    pub(crate) cursor: Cursor,
    pub(crate) tallies: [Tally; 2],
    /// What Tetra is saying, and for how many more frames.
    pub(crate) remark: Option<(Remark, u16)>,
    /// Frames left of a person's turn, on a kiosk.
    pub(crate) turn_clock: Option<u32>,

    pub(crate) show: Show,
    /// Frames since the show began.
    pub(crate) age: u32,
    /// The field as drawn, which catches up with the game's as the show goes on.
    pub(crate) shown: Field,
    /// The lesson as Tetra speaks of it, which catches up when the show is over.
    pub(crate) spoken: Lesson,
    /// What the show is about.
    pub(crate) effect: Effect,
    pub(crate) sparks: Tasks<Particle, 64>,
    pub(crate) feedback: Feedback,

    history: History,
    pilot: Pilot,
    /// Until the second pad is touched, two people at one screen share the first.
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
        river: River::Ford,
        lesson: None,
        cursor: Cursor { at: Cell::new(0, 0), turns: 0 },
        tallies: [Tally::ZERO; 2],
        remark: None,
        turn_clock: None,
        show: Show::Ready,
        age: 0,
        shown: Field::VOID,
        spoken: Lesson::FIRST,
        effect: Effect::NONE,
        sparks: Tasks::EMPTY,
        feedback: Feedback::CALM,
        history: History::new(Game::VOID, Tally::ZERO),
        pilot: Pilot::new(Pace::COMPUTER),
        second_pad: false,
        early: (buttons::ACT, Grace::OVER),
        kiosk_clock: None,
    };

    pub(crate) fn begin(
        &mut self,
        io: &mut Io,
        rules: Rules,
        river: River,
        rival: Rival,
        first: Side,
    ) {
        self.game = Game::new(rules, river, first, io.rng().bits().into());
        self.river = river;
        self.rival = rival;
        self.lesson = None;
        self.kiosk_clock = io.is_kiosk().then_some(0);
        self.set_out();
    }

    pub(crate) fn begin_lesson(&mut self, lesson: Lesson) {
        self.game = lesson.game();
        self.river = River::Ford;
        self.rival = Rival::Computer(Level::Easy);
        self.lesson = Some(lesson);
        self.kiosk_clock = None;
        self.set_out();
    }

    fn set_out(&mut self) {
        self.shown = self.game.position.field;
        self.tallies = [Tally::ZERO; 2];
        self.feedback = Feedback::CALM;
        self.second_pad = false;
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
        self.second_pad |= io.pad(1).any_pressed() || io.is_apart();
        self.kiosk_clock = self.kiosk_clock.map(|frames| frames.saturating_add(1));
        self.remark = self.remark.and_then(|(remark, left)| Some((remark, left.checked_sub(1)?)));
        if self.feedback.tick() {
            self.run_show();
        }
        if self.computer().is_some() && io.pad(0).held(buttons::ACT) {
            self.hurry();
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
        if matches!(self.show, Show::Ready | Show::Banner | Show::Over) {
            self.spoken = self.lesson.unwrap_or(self.spoken);
        }
        self.feedback.deliver(io);
        io.music(self.music());
        self.position()
            .outcome
            .filter(|_| self.show == Show::Over && self.age >= self.show_frames())
    }

    /// Cuts the computer's pauses and speeds its shows. It thinks no faster.
    fn hurry(&mut self) {
        self.pilot.hurry();
        if !matches!(self.show, Show::Ready | Show::Flood | Show::Over) {
            self.run_show();
        }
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
            None if self.lesson.is_some() => assets::TITLE_THEME,
            None => {
                let near = |side| self.shown.progress(side) >= self.shown.width() - 3;
                let tense = self.position().turns_left() < 4 || Side::BOTH.into_iter().any(near);
                if tense { assets::RUSH_THEME } else { assets::PLAY_THEME }
            }
        }
    }

    const fn say(&mut self, remark: Remark) {
        self.remark = Some((remark, remark.frames()));
    }

    /// Ends a show, and goes on to whatever the game needs next.
    fn settle(&mut self) {
        self.shown = self.position().field;
        if self.position().outcome.is_some() {
            self.start(Show::Over);
        } else if self.position().can_act() {
            self.start(Show::Ready);
        } else if self.computer().is_none() && self.lesson.is_none() {
            self.start(Show::Spent);
        } else {
            self.end_turn();
        }
    }

    fn end_turn(&mut self) {
        self.game.position.end_turn();
        if self.lesson.is_some() {
            // Mimi only watches.
            self.game.position.end_turn();
        }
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
        self.cursor = Cursor::ahead(position);
        self.history =
            History::new(self.game.clone(), self.tallies[self.position().mover as usize]);
        self.remark = None;
        if let Some(news) = Remark::at_start_of(self.position())
            && self.computer().is_none()
        {
            self.say(news);
        }
        let timed = self.kiosk_clock.is_some() && self.computer().is_none();
        self.turn_clock = timed.then_some(KIOSK_TURN_FRAMES);
        self.start(Show::Banner);
    }
}
