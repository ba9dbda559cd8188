//! The screens, and the ways from one to the next.

mod choosing;
mod rows;

use kyotai::prelude::*;
use kyotai_kit::{Deaf, confirmed};

use crate::data::{Place, Theme};
use crate::menu::{Go, Page};
use crate::play::Wish;
use crate::rules::Outcome;
use crate::state::{DoomsdayPrequel, Mode, Scene};
use crate::text::story;
use crate::assets;
use crate::save;

pub(crate) const DIVE_FRAMES: u32 = 3 * 60 * 60;
/// For each second left when a dive is cleared.
const TIME_SCORE: u32 = 30;
/// How long the end of a trip is watched before its result.
const LINGER_FRAMES: u32 = 70;
/// A screen or speech that follows play ignores buttons for this long.
const DEAF: Deaf = Deaf(20);
/// The result's numbers have all counted up by this frame.
pub(crate) const COUNTED_FRAMES: u32 = 90;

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
                    Mode::Dive { .. } => {
                        self.mode = Mode::Dive { frames_left: DIVE_FRAMES };
                        self.game.begin_dive(seed(io));
                    }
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
            Scene::Card | Scene::Opening(_) | Scene::Ending(_) => {}
        }
    }

    /// Runs a frame of the present scene, and returns the scene to wipe to, if it is over.
    pub(crate) fn update_scene(&mut self, io: &mut Io) -> Option<Scene> {
        let is_turned = confirmed(io) && (DEAF.is_over(self.age) || self.scene == Scene::Card);
        let next = match self.scene {
            Scene::Title if !self.game.library.is_ready() => return None,
            Scene::Result { .. } if self.age < COUNTED_FRAMES => {
                if self.age.is_multiple_of(6) {
                    self.options.play(io, assets::SFX_TICK);
                }
                self.age = if is_turned { COUNTED_FRAMES } else { self.age };
                return None;
            }
            Scene::Title | Scene::Result { .. } => return self.run_menu(io),
            Scene::Play | Scene::SetOut => return self.play(io),
            _ if !is_turned => return None,
            Scene::Card if matches!(self.mode, Mode::Dive { .. }) => Scene::SetOut,
            Scene::Card => Scene::Play,
            Scene::Opening(page) if page + 1 < story::OPENING.len() => Scene::Opening(page + 1),
            Scene::Opening(_) => Scene::Card,
            Scene::Ending(page) if page + 1 < story::ENDING.len() => Scene::Ending(page + 1),
            Scene::Ending(_) => Scene::Result { is_record: false },
        };
        self.options.play(io, assets::SFX_CHOOSE);
        Some(next)
    }

    fn run_menu(&mut self, io: &mut Io) -> Option<Scene> {
        let slot = self.menu.slot;
        let scene = match self.update_menu(io)? {
            Go::Dive if self.scene == Scene::Title => {
                self.mode = Mode::Dive { frames_left: DIVE_FRAMES };
                Scene::Card
            }
            Go::Dive => Scene::SetOut,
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
        stage.run(io, options, game, controls.is_hurried(), |game| match controls.wish(game)? {
            Wish::Do(command) => Some(command),
            Wish::Open(page) => {
                menu.open(page);
                None
            }
        });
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
        let Mode::Dive { frames_left } = &mut self.mode else { return };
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
            Mode::Dive { frames_left } if trip.is_lord_dead => {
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
        if is_dive && score > self.options.best {
            self.scene = Scene::Result { is_record: true };
            self.options.best = score;
            self.options.save(io);
        }
        self.save(io);
        self.menu.open(Page::Again);
    }

    pub(crate) fn save(&self, io: &mut Io) {
        if let Mode::Story { slot } = self.mode {
            save::store(io, slot, &self.game);
        }
    }

    pub(crate) fn music(&self) -> Sound {
        let trip = &self.game.trip;
        match (self.scene, trip.outcome) {
            (Scene::Title | Scene::Card | Scene::Opening(_), _) => assets::MUSIC_TITLE,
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
