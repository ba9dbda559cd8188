//! A game as it is played: turns, the cursor, the rival's thinking, undo and the final count.

mod clock;
mod seats;
mod show;
pub(crate) mod wave;

use kyotai::prelude::*;
use kyotai_kit::{Deaf, Grace};

use clock::Clock;
use seats::Controls;
pub(crate) use seats::Seats;
use show::Show;
pub(crate) use show::{Mood, Remark};

use crate::assets;
use crate::computer::{Level, Thinker};
use crate::layout::center_of;
use crate::puzzles::Puzzle;
use crate::rules::{Game, Side, Square, squares};

/// A rival's cursor is seen for this long at least, so that a quick answer can be followed.
const PONDER_FRAMES: u32 = 12;
/// It rests for this long on the chosen square.
pub(crate) const AIM_FRAMES: u32 = 8;
pub(crate) const PASS_FRAMES: u32 = 60;
/// The last position stays for this long before it is counted.
const FINAL_LOOK_FRAMES: u32 = 100;
const COUNT_FRAMES_PER_DISC: u32 = 2;
const COUNTED_FRAMES: u32 = 36;
/// A press that was meant for the last move does not skip the count.
const DEAF: Deaf = Deaf(30);
/// The clock is heard from this many seconds down.
const HURRY_SECONDS: u32 = 2;

const DISC_POINTS: u32 = 10;
const WIN_POINTS: u32 = 360;
const HELP_POINTS: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// Discs are moving.
    Settling,
    /// The side that is not to move has just passed.
    Passing,
    Choosing,
    /// The rival has chosen this square.
    Aiming(Square),
    FinalLook,
    Counting,
    Counted,
    /// An earlier position is being looked at.
    Reviewing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// The only one with a score, a crown and a clock.
    Match,
    /// It goes on from a position of the review.
    Practice,
    Puzzle(Puzzle),
}

#[derive(Clone, Copy, PartialEq)]
enum Hint {
    Unasked,
    Sought,
    Found(Square),
}

#[derive(Clone)]
pub(crate) struct Table {
    pub(crate) seats: Seats,
    pub(crate) mode: Mode,
    pub(crate) game: Game,
    pub(crate) phase: Phase,
    /// Frames since the phase began.
    pub(crate) age: u32,
    pub(crate) cursor: Square,
    pub(crate) clock: Option<Clock>,
    pub(crate) show: Show,
    /// The side that has lost on time.
    pub(crate) forfeit: Option<Side>,
    pub(crate) thinker: Thinker,
    hint: Hint,
    early_press: Grace,
    /// The position was reached by undo, so a pass that led to it is old news.
    revisited: bool,
    /// Undos, hints, and moves that the clock made.
    helps: u32,
    has_moved: bool,
}

impl Table {
    pub(crate) const BARE: Self = Self {
        seats: Seats::OnePad,
        mode: Mode::Match,
        game: Game::START,
        phase: Phase::Settling,
        age: 0,
        cursor: Square::A1,
        clock: None,
        show: Show::QUIET,
        forfeit: None,
        thinker: Thinker::IDLE,
        hint: Hint::Unasked,
        early_press: Grace::OVER,
        revisited: false,
        helps: 0,
        has_moved: false,
    };

    pub(crate) fn begin(&mut self, io: &mut Io, seats: Seats, mode: Mode) {
        match mode {
            Mode::Match => self.game = Game::START,
            Mode::Practice => {}
            Mode::Puzzle(puzzle) => self.game = puzzle.game(),
        }
        self.seats = seats;
        self.mode = mode;
        self.cursor = match mode {
            Mode::Match => Square::at(5, 4),
            _ => squares(self.game.board().moves()).next().unwrap_or(self.cursor),
        };
        self.clock = (io.is_kiosk() && mode == Mode::Match).then(|| Clock::new(seats));
        self.early_press = Grace::OVER;
        self.forfeit = None;
        self.helps = 0;
        self.has_moved = false;
        self.show.open(&self.game, mode == Mode::Match);
        self.begin_turn(io);
    }

    /// The level that is to move, unless a person is or the game is over.
    pub(crate) fn rival_to_move(&self) -> Option<Level> {
        self.seats.computer(self.game.side()).filter(|_| self.game.end().is_none())
    }

    /// The squares that have red dots.
    pub(crate) fn dots(&self) -> u64 {
        let invited = self.phase == Phase::Choosing && self.rival_to_move().is_none();
        if invited { self.game.board().moves() } else { 0 }
    }

    /// Whether the cursor is on a dot.
    pub(crate) fn can_place(&self) -> bool {
        self.dots() & self.cursor.bit() != 0
    }

    /// With no time left, undo would let a go last for ever.
    pub(crate) fn allows_undo(&self) -> bool {
        self.clock.is_none_or(|clock| !Side::BOTH.into_iter().any(|side| clock.is_low(side)))
    }

    /// Whether the game is over and its last disc has come to rest.
    pub(crate) const fn is_over(&self) -> bool {
        matches!(self.phase, Phase::FinalLook | Phase::Counting | Phase::Counted | Phase::Reviewing)
    }

    pub(crate) fn winner(&self) -> Option<Side> {
        self.forfeit.map(Side::other).or(self.game.leader())
    }

    /// A draw fails a puzzle.
    pub(crate) fn has_lost(&self, side: Side) -> bool {
        let is_solver = matches!(self.mode, Mode::Puzzle(_)) && side == Side::Black;
        self.winner().map_or(is_solver, |winner| winner != side)
    }

    pub(crate) const fn was_helped(&self) -> bool {
        self.helps > 0
    }

    pub(crate) const fn hint(&self) -> Option<Square> {
        if let Hint::Found(square) = self.hint { Some(square) } else { None }
    }

    pub(crate) fn look_back(&mut self, played: usize) {
        self.game.seek(played);
        self.show.look_back(&self.game);
        self.enter(Phase::Reviewing);
    }

    /// Goes on from the position that is being looked at.
    pub(crate) fn resume_with_help(&mut self, io: &mut Io) {
        self.helps += 1;
        self.revisited = true;
        self.begin_turn(io);
    }

    /// Goes to the end of the game, as it was played.
    pub(crate) fn conclude(&mut self, played: usize) {
        self.look_back(played);
        self.enter(Phase::Counted);
    }

    /// Only a game against a rival has a score.
    pub(crate) fn score(&self) -> u32 {
        self.points(true)
    }

    /// A lead earns nothing until the game is over.
    pub(crate) fn score_so_far(&self) -> u32 {
        self.points(self.is_over())
    }

    fn points(&self, with_bonus: bool) -> u32 {
        let Seats::Solo(side, level) = self.seats else { return 0 };
        if self.mode != Mode::Match || self.forfeit.is_some() || !self.has_moved {
            return 0;
        }
        let bonus = self
            .game
            .leader()
            .map_or(WIN_POINTS / 2, |winner| WIN_POINTS * u32::from(winner == side));
        let bonus = bonus * u32::from(with_bonus);
        let points = self.game.counts()[side as usize] * DISC_POINTS + bonus;
        points.saturating_sub(self.helps.saturating_mul(HELP_POINTS)) * (level as u32 + 1)
    }

    pub(crate) fn update(&mut self, io: &mut Io) {
        self.age = self.age.saturating_add(1);
        if self.is_over() {
            self.count(io);
        } else {
            self.play(io);
        }
        let targets = [self.cursor, self.thinker.leaning()];
        for (at, target) in self.show.cursors.iter_mut().zip(targets) {
            *at = at.lerp(center_of(target), fix!(0.45));
        }
        self.show.update(io);
    }

    fn play(&mut self, io: &mut Io) {
        let controls = Controls::read(io, self.seats, &self.game);
        self.move_cursor(controls);
        self.early_press.update(controls.place);
        if controls.undo {
            return self.undo(io);
        }
        self.seek_hint(controls.hint);
        // The rival thinks from the moment of the last move, while its discs are still turning.
        let rival = self.rival_to_move();
        let choice = rival.and_then(|_| self.thinker.think());
        match (self.phase, choice) {
            (Phase::Settling, _) if self.show.wave.changing() == 0 => self.settle(),
            (Phase::Passing, _) if self.age >= PASS_FRAMES => self.invite(),
            (Phase::Choosing, _) if rival.is_none() => self.await_person(io),
            (Phase::Choosing, Some(square)) if self.age >= PONDER_FRAMES => {
                self.enter(Phase::Aiming(square));
            }
            (Phase::Aiming(square), _) if self.age >= AIM_FRAMES => self.place(io, square),
            _ => {}
        }
    }

    const fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, 0);
    }

    fn begin_turn(&mut self, io: &mut Io) {
        self.enter(Phase::Settling);
        self.hint = Hint::Unasked;
        self.show.is_wrong_square = false;
        if let Some(clock) = &mut self.clock {
            clock.begin_turn(self.game.side());
        }
        if let Some(level) = self.rival_to_move() {
            let level = if matches!(self.mode, Mode::Puzzle(_)) { Level::Owl } else { level };
            self.thinker.begin(self.game.board(), level, io.rng().bits());
        }
    }

    fn seek_hint(&mut self, is_asked: bool) {
        match self.hint {
            Hint::Unasked
                if is_asked && self.dots() != 0 && matches!(self.mode, Mode::Puzzle(_)) =>
            {
                self.thinker.appraise(self.game.board(), u8::MAX);
                self.hint = Hint::Sought;
                self.helps += 1;
            }
            Hint::Sought if self.thinker.weigh().is_some() => {
                self.hint = Hint::Found(self.thinker.leaning());
                self.show.feedback.sound(assets::SFX_HURRY);
            }
            _ => {}
        }
    }

    fn settle(&mut self) {
        if self.game.end().is_some() {
            self.show.feedback.sound(assets::SFX_GONG);
            self.enter(Phase::FinalLook);
        } else if self.game.follows_a_pass() && !self.revisited {
            self.show.pass(self.game.side().other());
            self.enter(Phase::Passing);
        } else {
            self.invite();
        }
    }

    /// After a rival's move, a cursor that is left on a disc, or with no choice, goes to a dot.
    fn invite(&mut self) {
        self.enter(Phase::Choosing);
        let is_on_a_disc = self.game.board().empty() & self.cursor.bit() == 0;
        let is_astray = (is_on_a_disc || self.dots().count_ones() == 1) && !self.can_place();
        if is_astray && self.seats.rival().is_some() && self.dots() != 0 {
            self.cursor = self.nearest_dot();
            // That press was not aimed at this square.
            self.early_press = Grace::OVER;
        }
    }

    fn nearest_dot(&self) -> Square {
        squares(self.dots()).min_by_key(|dot| dot.distance(self.cursor)).unwrap_or(self.cursor)
    }

    fn move_cursor(&mut self, controls: Controls) {
        let from = self.cursor;
        let mut to = Square::at(from.column() + controls.step.0, from.row() + controls.step.1);
        if controls.hop != 0 {
            let hop = controls.hop.signum();
            let ahead =
                |dot: &Square| ((dot.index() as i32 - to.index() as i32) * hop - 1).rem_euclid(64);
            to = squares(self.dots()).min_by_key(ahead).unwrap_or(to);
        }
        self.cursor = controls.point.unwrap_or(to);
        if self.cursor != from {
            let pitch = if self.can_place() { 7 } else { 0 };
            self.show.feedback.pitched(assets::SFX_STEP, pitch);
        }
    }

    fn await_person(&mut self, io: &mut Io) {
        let side = self.game.side();
        let seconds = self.clock.as_mut().and_then(|clock| clock.tick(side));
        let is_missed = seconds == Some(0);
        if is_missed {
            self.cursor = self.nearest_dot();
            self.helps += 1;
        } else if matches!(seconds, Some(..=HURRY_SECONDS)) {
            self.show.feedback.sound(assets::SFX_HURRY);
        }
        if !self.early_press.take() && !is_missed {
            return;
        }
        if self.can_place() {
            self.has_moved |= !is_missed;
            if self.clock.as_mut().is_some_and(|clock| clock.has_left(side, is_missed)) {
                self.forfeit = Some(side);
                self.show.feedback.sound(assets::SFX_GONG);
                return self.enter(Phase::FinalLook);
            }
        }
        self.place(io, self.cursor);
    }

    fn place(&mut self, io: &mut Io, square: Square) {
        let (side, by_rival) = (self.game.side(), self.rival_to_move().is_some());
        if !self.game.play(square) {
            self.show.is_wrong_square = true;
            return self.show.refuse();
        }
        self.show.place(&self.game, side, square, by_rival);
        self.revisited = false;
        self.begin_turn(io);
    }

    fn undo(&mut self, io: &mut Io) {
        let (seats, allowed) = (self.seats, self.allows_undo());
        let Some(square) = self.game.take_back(|side| allowed && seats.computer(side).is_none())
        else {
            return self.show.refuse();
        };
        self.show.take_back(&self.game, square);
        self.cursor = square;
        self.revisited = true;
        self.helps = self.helps.saturating_add(1);
        self.begin_turn(io);
    }

    fn count(&mut self, io: &Io) {
        let [black, white] = self.game.counts();
        let last_disc = black.max(white) * COUNT_FRAMES_PER_DISC;
        let pressed = self.seats.pressed(io, Button::A) || crate::layout::click(io).is_some();
        let skipped = pressed && DEAF.is_over(self.age);
        match self.phase {
            Phase::FinalLook if skipped || self.age >= FINAL_LOOK_FRAMES => {
                self.enter(Phase::Counting);
            }
            Phase::Counting if skipped || self.age >= last_disc + COUNTED_FRAMES => {
                self.show.stack(&self.game, black.max(white));
                self.enter(Phase::Counted);
            }
            Phase::Counting
                if self.age <= last_disc && self.age.is_multiple_of(COUNT_FRAMES_PER_DISC) =>
            {
                self.show.stack(&self.game, self.age / COUNT_FRAMES_PER_DISC);
            }
            _ => {}
        }
    }
}
