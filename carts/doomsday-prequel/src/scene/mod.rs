//! The screens, and the ways from one to the next.

mod choosing;
mod rows;

use kyotai::prelude::*;
use kyotai_kit::{CountUp, Deaf, confirmed};

use crate::assets;
use crate::data::{Calling, Place, Theme};
use crate::menu::{Go, Page};
use crate::play::{Lesson, Wish};
use crate::rules::Outcome;
use crate::save;
use crate::state::{Dive, DoomsdayPrequel, Mode, Scene};
use crate::text::story;

pub(crate) const DIVE_FRAMES: u32 = 3 * 60 * 60;
/// For each second left when a dive is cleared.
const TIME_SCORE: u32 = 30;
/// How long the end of a trip is watched before its result.
const LINGER_FRAMES: u32 = 70;
/// A screen or speech that follows play ignores buttons for this long.
const DEAF: Deaf = Deaf(20);
/// The result's four tallies, and then its score.
pub(crate) const COUNT: CountUp = CountUp::new(10, 16).rows(5);

impl DoomsdayPrequel {
    /// Changes the scene, while the wipe hides it.
    pub(crate) fn begin(&mut self, io: &mut Io, scene: Scene) {
        (self.scene, self.age) = (scene, 0);
        self.menu.close();
        match scene {
            Scene::Title => {
                self.slots = save::slots(io);
                self.menu.open(Page::Title);
            }
            Scene::SetOut => {
                match self.mode {
                    Mode::Dive { kind, .. } => self.begin_dive(io, kind),
                    Mode::Story { .. } => self.game.go_home(),
                }
                self.save(io);
                self.begin(io, Scene::Play);
            }
            Scene::Play => {
                self.stage.reset(&self.game);
                self.controls.forget();
            }
            Scene::Result { .. } => self.show_result(io),
            Scene::Opening(_) | Scene::Ending(_) => {}
        }
    }

    fn begin_dive(&mut self, io: &mut Io, kind: Dive) {
        if self.is_kiosk {
            // Each go may be somebody's first.
            self.records.lessons = 0;
        }
        let kind = match kind {
            Dive::Daily(_) => kind,
            _ if Lesson::Stairs.is_among(self.records.lessons) => Dive::Quick,
            _ => Dive::First,
        };
        self.mode = Mode::Dive { frames_left: DIVE_FRAMES, kind };
        match kind {
            Dive::Daily(date) => self.game.begin_daily_dive(date),
            Dive::First | Dive::Quick => self.game.begin_dive(seed(io), Calling::Fighter),
        }
        if kind == Dive::First {
            self.game.lay_lesson();
        }
    }

    fn learn(&mut self, io: &mut Io, lesson: Option<Lesson>) {
        if let Some(lesson) = lesson.filter(|lesson| !lesson.is_among(self.records.lessons)) {
            self.records.lessons |= 1 << lesson as u8;
            // A board pauses to write, so the others wait for the end of the floor.
            if matches!(lesson, Lesson::Stairs | Lesson::Dodge) {
                self.save_profile(io);
            }
        }
    }

    fn save_profile(&self, io: &mut Io) {
        save::store_profile(io, self.options, self.records);
    }

    /// Runs a frame of the present scene, and returns the scene to wipe to, if it is over.
    pub(crate) fn update_scene(&mut self, io: &mut Io) -> Option<Scene> {
        let is_turned = DEAF.confirmed(io, self.age);
        if self.scene == Scene::Title {
            self.today = io.today();
        }
        let next = match self.scene {
            Scene::Title if !self.game.library.is_ready() => return None,
            Scene::Result { .. } if self.age < COUNT.end() => {
                if self.age.is_multiple_of(6) {
                    self.options.play(io, assets::SFX_TICK);
                }
                self.age = if is_turned { COUNT.end() } else { self.age };
                return None;
            }
            Scene::Title | Scene::Result { .. } => return self.run_menu(io),
            Scene::Play | Scene::SetOut => return self.play(io),
            _ if !is_turned => return None,

            Scene::Opening(page) if page + 1 < story::OPENING.len() => Scene::Opening(page + 1),
            Scene::Opening(_) => Scene::Play,
            Scene::Ending(page) if page + 1 < story::ENDING.len() => Scene::Ending(page + 1),
            Scene::Ending(_) => Scene::Result { is_record: false },
        };
        self.options.play(io, assets::SFX_CHOOSE);
        Some(next)
    }

    fn run_menu(&mut self, io: &mut Io) -> Option<Scene> {
        let slot = self.menu.slot;
        let scene = match self.update_menu(io)? {
            Go::Dive => {
                self.mode = Mode::Dive { frames_left: DIVE_FRAMES, kind: Dive::Quick };
                Scene::SetOut
            }
            Go::DailyDive => {
                self.mode = Mode::Dive { frames_left: DIVE_FRAMES, kind: Dive::Daily(self.today?) };
                Scene::SetOut
            }
            Go::DiveAgain => Scene::SetOut,
            Go::Begin => {
                self.mode = Mode::Story { slot };
                self.game.begin_story(seed(io), self.menu.name, self.menu.calling);
                self.save(io);
                Scene::Opening(0)
            }
            Go::Load => {
                save::load(io, slot, &mut self.game)?;
                self.mode = Mode::Story { slot };
                Scene::Play
            }
            Go::Erase => {
                save::erase(io, slot);
                self.slots = save::slots(io);
                self.menu.back_to(Page::Slots);
                return None;
            }
            Go::GiveUp => {
                self.game.finish(Outcome::Fell);
                self.menu.close();
                return None;
            }
            Go::Title => {
                self.save(io);
                return Some(Scene::Title);
            }
            Go::Home if self.has_won() => Scene::SetOut,
            Go::Home => return Some(Scene::SetOut),
        };
        io.start_play();
        Some(scene)
    }

    fn play(&mut self, io: &mut Io) -> Option<Scene> {
        self.count_down(io);
        self.stage.age(io);
        self.stage.camera.settle();
        if self.menu.is_open() {
            self.controls.forget();
            return self.run_menu(io);
        }
        if self.game.speech.is_some() && self.stage.is_idle() {
            self.controls.forget();
            let is_dismissed = confirmed(io) || io.pad(0).pressed(Button::B);
            if is_dismissed && DEAF.is_over(self.stage.idle_frames) {
                self.game.speech = None;
                self.options.play(io, assets::SFX_MOVE);
            }
            return None;
        }
        let Self { game, stage, controls, menu, options, .. } = self;
        let floor = (game.trip.place, game.trip.floor);
        controls.watch(io.pad(0), options.sensitivity);
        let mut lesson = None;
        stage.run(io, options, game, controls.is_hurried(), |game| match controls.wish(game)? {
            Wish::Do(command) => {
                lesson = Lesson::of(command);
                Some(command)
            }
            Wish::Open(page) => {
                menu.open(page);
                None
            }
        });
        self.learn(io, lesson);
        if self.stage.is_warning(&self.game) {
            // What was pressed or held before the marks appeared must not be the answer to them.
            self.controls.forget();
        }
        if self.menu.is_open() {
            self.menu.logged = self.game.logged;
            self.options.play(io, assets::SFX_OPEN);
        }
        if floor != (self.game.trip.place, self.game.trip.floor) {
            self.save(io);
        }
        self.game.trip.outcome.filter(|_| self.stage.idle_frames >= LINGER_FRAMES)?;
        Some(if self.has_won() { Scene::Ending(0) } else { Scene::Result { is_record: false } })
    }

    /// A dive's clock stops for menus and speech, except on a kiosk, where others are waiting.
    fn count_down(&mut self, io: &mut Io) {
        let is_reading = self.menu.is_open() || self.game.speech.is_some();
        let Mode::Dive { frames_left, .. } = &mut self.mode else { return };
        if self.game.trip.outcome.is_some() || is_reading && !self.is_kiosk {
            return;
        }
        *frames_left = frames_left.saturating_sub(1);
        if *frames_left <= 10 * 60 && frames_left.is_multiple_of(60) {
            self.options.play(io, assets::SFX_ALARM);
        }
        if *frames_left == 0 {
            self.game.finish(Outcome::TimeUp);
            (self.game.speech, self.stage.idle_frames) = (None, 0);
            self.menu.close();
        }
    }

    pub(crate) fn has_won(&self) -> bool {
        self.game.trip.place == Place::Rift && self.game.trip.is_lord_dead
    }

    pub(crate) fn score(&self) -> u32 {
        let trip = &self.game.trip;
        match self.mode {
            Mode::Dive { frames_left, .. } if trip.is_lord_dead => {
                trip.score + frames_left / 60 * TIME_SCORE
            }
            Mode::Story { .. } if self.has_won() => self.game.town.score.saturating_add(trip.score),
            _ => trip.score,
        }
    }

    /// The story goes on after a fall, so only its ending, or a dive, is the end of a play.
    fn show_result(&mut self, io: &mut Io) {
        let (is_dive, score) = (matches!(self.mode, Mode::Dive { .. }), self.score());
        if is_dive || self.has_won() {
            let is_clear = self.game.trip.is_lord_dead;
            io.end_play(if is_clear { Ending::Finished } else { Ending::Lost }, score);
        }
        if let Mode::Dive { kind, .. } = self.mode {
            let date = if let Dive::Daily(date) = kind { Some(date) } else { None };
            self.scene = Scene::Result { is_record: self.records.enter(date, score) };
            self.save_profile(io);
        }
        if self.game.trip.is_lord_dead {
            self.learn(io, Some(Lesson::Dodge));
        }
        self.save(io);
        self.menu.open(Page::Again);
    }

    pub(crate) fn save(&self, io: &mut Io) {
        if let Mode::Story { slot } = self.mode {
            save::store(io, slot, &self.game);
            self.save_profile(io);
        }
    }

    pub(crate) fn music(&self) -> Sound {
        let trip = &self.game.trip;
        match (self.scene, trip.outcome) {
            (Scene::Title | Scene::Opening(_), _) => assets::MUSIC_TITLE,
            (Scene::Ending(_), _) => assets::MUSIC_TOWN,
            (_, Some(Outcome::Fell | Outcome::TimeUp)) => assets::JINGLE_LOSE,
            (_, Some(_)) => assets::JINGLE_WIN,
            _ if self.game.is_in_town() => assets::MUSIC_TOWN,
            _ if self.game.is_lords_floor() && !trip.is_lord_dead => assets::MUSIC_LORD,
            _ => match self.game.theme() {
                Theme::Forest => assets::MUSIC_FOREST,
                Theme::Mine => assets::MUSIC_MINE,
                Theme::Spire => assets::MUSIC_SPIRE,
                Theme::Phantom | Theme::Zero => assets::MUSIC_PHANTOM,
            },
        }
    }
}

fn seed(io: &mut Io) -> u64 {
    u64::from(io.rng().bits()) << 32
}
