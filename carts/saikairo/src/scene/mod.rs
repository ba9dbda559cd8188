//! The screens, and the ways from one to the next.

mod card;
mod choice;
mod result;
mod title;

use kyotai::prelude::*;
use kyotai_kit::{Deaf, Menu, Rows};

use crate::rules::wave::{Event, Phase};
use crate::rules::{Course, Formula};
use crate::{Saikairo, assets, text, view};

/// A screen that follows play ignores buttons for this long, as the player may still be mining.
const DEAF: Deaf = Deaf(29);
/// The land on the title screen.
const TITLE_SEED: u32 = 8;
/// A kiosk chooses the formula for a player who has walked away.
const KIOSK_CHOICE_FRAMES: u32 = 15 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scene {
    Title(Menu),
    Card(Course),
    /// The way into `Play` from outside a run.
    Start(Course),
    Play,
    Paused,
    Choice([Formula; 3], Menu),
    Result {
        ending: Ending,
        menu: Menu,
        is_record: bool,
    },
}

fn confirmed(io: &Io) -> bool {
    kyotai_kit::confirmed(io) || io.pointer().pressed(PointerButton::Primary)
}

fn run_menu(io: &mut Io, menu: &mut Menu, rows: Rows) -> Option<usize> {
    let chosen = menu.update_pointed(io, rows, 1, assets::SFX_MOVE)?;
    io.play(assets::SFX_CHOOSE);
    Some(chosen)
}

impl Saikairo {
    /// Changes the scene, behind the shut wipe.
    pub(crate) fn enter(&mut self, io: &mut Io, scene: Scene) {
        (self.scene, self.age) = (scene, 0);
        match &mut self.scene {
            Scene::Title(_) => {
                self.world.begin(Course::FiveWaves, false, TITLE_SEED);
                io.music(assets::TITLE_THEME);
            }
            &mut Scene::Start(course) => {
                self.world.begin(course, io.is_kiosk(), io.rng().bits());
                self.scene = Scene::Play;
            }
            Scene::Result { ending, is_record, .. } => {
                let score = self.world.field.tally.score;
                io.end_play(*ending, score);
                *is_record = self.best.offer(io, score);
            }
            _ => {}
        }
    }

    /// Runs a frame of the present scene, and returns the scene to wipe to, if it is over.
    pub(crate) fn update_scene(&mut self, io: &mut Io) -> Option<Scene> {
        let age = self.age;
        match &mut self.scene {
            Scene::Title(menu) => {
                let row = run_menu(io, menu, title::ROWS)?;
                io.start_play();
                Some(Scene::Card([Course::FiveWaves, Course::Colossus][row]))
            }
            &mut Scene::Card(course) => confirmed(io).then(|| {
                io.play(assets::SFX_CHOOSE);
                Scene::Start(course)
            }),
            Scene::Start(_) | Scene::Play => self.play(io),
            Scene::Paused => {
                if confirmed(io) {
                    io.play(assets::SFX_CHOOSE);
                    self.world.drop_presses();
                    self.scene = Scene::Play;
                }
                None
            }
            Scene::Choice(..) if !DEAF.is_over(age) => None,
            Scene::Choice(offer, menu) => {
                let is_late = io.is_kiosk() && age > KIOSK_CHOICE_FRAMES;
                let chosen = run_menu(io, menu, choice::ROWS);
                let row = chosen.or(is_late.then_some(menu.row))?;
                io.play(assets::SFX_FORMULA);
                self.world.choose(offer[row]);
                Some(Scene::Play)
            }
            Scene::Result { menu, .. } => {
                result::sound(io, age);
                if age < result::COUNTED {
                    return None;
                }
                if run_menu(io, menu, result::ROWS)? > 0 {
                    return Some(Scene::Title(Menu::TOP));
                }
                io.start_play();
                Some(Scene::Start(self.world.course))
            }
        }
    }

    fn play(&mut self, io: &mut Io) -> Option<Scene> {
        if io.pad(0).pressed(Button::Start) {
            io.play(assets::SFX_MOVE);
            self.scene = Scene::Paused;
            return None;
        }
        let world = &mut self.world;
        let event = world.update(&self.devices.read(io));
        world.field.feedback.deliver(io);
        io.report_score(world.field.tally.score);
        io.music(match world.wave.phase {
            Phase::Over(Ending::Finished) => assets::JINGLE_WIN,
            Phase::Over(_) => assets::JINGLE_LOSE,
            Phase::Cleared => assets::JINGLE_CLEAR,
            _ if world.wave.is_last() => assets::COLOSSUS_THEME,
            _ => assets::WAVE_THEME,
        });
        Some(match event? {
            Event::Offer(offer) => {
                io.music(assets::TITLE_THEME);
                Scene::Choice(offer, Menu::TOP)
            }
            Event::End(ending) => Scene::Result { ending, menu: Menu::TOP, is_record: false },
        })
    }

    pub(crate) fn draw_scene(&self, screen: &mut Screen) {
        let (world, age) = (&self.world, self.age);
        match self.scene {
            Scene::Title(menu) => title::draw(screen, world, age, menu, self.best.0),
            Scene::Card(_) => card::draw(screen, world, text::CARD),
            Scene::Paused => card::draw(screen, world, text::PAUSED),
            Scene::Start(_) | Scene::Play => {
                view::draw(screen, world);
                view::hud::draw(screen, world);
            }
            Scene::Choice(offer, menu) => {
                choice::draw(screen, world, age, offer, menu, self.curtain.is_shutting());
            }
            Scene::Result { ending, menu, is_record } => {
                let best = (!is_record).then_some(self.best.0);
                result::draw(screen, world, age, ending, menu, best);
            }
        }
    }
}

/// Large words at the top of a screen.
fn heading(screen: &mut Screen, words: Phrase, color: Color) {
    screen.text(words, (WIDTH / 2, 5)).center().scale(2).color(color).shadow(view::INK);
}
