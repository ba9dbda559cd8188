//! The screens, and the ways from one to the next.

mod choice;
mod pause;
mod result;
mod title;

use kyotai::prelude::*;
use kyotai_kit::{Deaf, Menu, Rows};

use crate::rules::wave::{Event, Phase};
use crate::rules::{Course, Formula, Run};
use crate::{Saikairo, assets, view};

/// A screen that follows play ignores buttons for this long, as the player may still be mining.
const DEAF: Deaf = Deaf(29);
/// The land on the title screen.
const TITLE_SEED: u32 = 8;
/// A kiosk chooses the formula for a player who has walked away.
const KIOSK_CHOICE_FRAMES: u32 = 15 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scene {
    Title(Menu),
    /// The way into `Play` from outside a run.
    Start(Run),
    Play,
    Paused,
    Choice([Formula; 3], Menu),
    Result {
        ending: Ending,
        menu: Menu,
        is_record: bool,
    },
}

/// Whether any of the first so many players pressed it.
fn pressed(io: &Io, pads: usize, button: Button) -> bool {
    (0..pads).any(|pad| io.pad(pad).pressed(button))
}

fn run_menu(io: &mut Io, menu: &mut Menu, rows: Rows, pads: usize) -> Option<usize> {
    let chosen = menu.update_pointed(io, rows, pads, assets::SFX_MOVE)?;
    io.play(assets::SFX_CHOOSE);
    Some(chosen)
}

impl Saikairo {
    /// Changes the scene, behind the shut wipe.
    pub(crate) fn enter(&mut self, io: &mut Io, scene: Scene) {
        (self.scene, self.age) = (scene, 0);
        match &mut self.scene {
            Scene::Title(_) => {
                self.world.begin(Run::of(Course::FiveWaves), TITLE_SEED);
                io.music(assets::TITLE_THEME);
            }
            &mut Scene::Start(run) => {
                io.start_play();
                self.world.begin(Run { is_short: io.is_kiosk(), ..run }, io.rng().bits());
                self.scene = Scene::Play;
            }
            Scene::Result { ending, is_record, .. } => {
                let score = self.world.field.tally.score;
                io.end_play(*ending, score);
                let is_pair = self.world.field.is_pair();
                *is_record = self.records.offer(io, self.world.run.course, is_pair, score);
            }
            _ => {}
        }
    }

    /// Runs a frame of the present scene, and returns the scene to wipe to, if it is over.
    pub(crate) fn update_scene(&mut self, io: &mut Io) -> Option<Scene> {
        let age = self.age;
        // Counted first, so that the press that joins does nothing else.
        let pads = self.world.field.headcount();
        self.seat_partner(io);
        match &mut self.scene {
            Scene::Title(menu) => {
                if pressed(io, pads, Button::Y) {
                    io.play(assets::SFX_CHOOSE);
                    return Some(Scene::Start(Run { teaches: true, ..Run::of(Course::FiveWaves) }));
                }
                let course = Course::ALL[run_menu(io, menu, title::ROWS, pads)?];
                // At a kiosk, the save is somebody else's.
                let is_new = io.is_kiosk() || !self.records.is_taught;
                let teaches = is_new && course == Course::FiveWaves;
                Some(Scene::Start(Run { teaches, ..Run::of(course) }))
            }
            Scene::Start(_) | Scene::Play => self.play(io, pads),
            Scene::Paused if io.pad(0).pressed(Button::Select) => {
                Some(Scene::Result { ending: Ending::Lost, menu: Menu::TOP, is_record: false })
            }
            Scene::Paused => {
                let is_clicked = io.pointer().pressed(PointerButton::Primary);
                if is_clicked || pressed(io, pads, Button::A) || pressed(io, pads, Button::Start) {
                    io.play(assets::SFX_CHOOSE);
                    self.world.drop_presses();
                    self.scene = Scene::Play;
                }
                None
            }
            Scene::Choice(..) if !DEAF.is_over(age) => None,
            Scene::Choice(offer, menu) => {
                let is_late = io.is_kiosk() && age > KIOSK_CHOICE_FRAMES;
                let chosen = run_menu(io, menu, choice::ROWS, pads);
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
                if run_menu(io, menu, result::ROWS, pads)? > 0 {
                    return Some(Scene::Title(Menu::TOP));
                }
                Some(Scene::Start(Run::of(self.world.run.course)))
            }
        }
    }

    /// The second player may join at the title or in play, and leave only at the title.
    fn seat_partner(&mut self, io: &mut Io) {
        let (pad, field) = (io.pad(1), &mut self.world.field);
        let is_asked = match self.scene {
            Scene::Title(_) if field.is_pair() => pad.pressed(Button::Select),
            Scene::Title(_) | Scene::Play => {
                !field.is_pair() && (pad.pressed(Button::Start) || pad.pressed(Button::A))
            }
            _ => false,
        };
        if is_asked {
            field.seat_partner(!field.is_pair());
            io.play(assets::SFX_REBUILD);
        }
    }

    fn play(&mut self, io: &mut Io, pads: usize) -> Option<Scene> {
        if pressed(io, pads, Button::Start) {
            io.play(assets::SFX_MOVE);
            self.scene = Scene::Paused;
            return None;
        }
        let world = &mut self.world;
        let event = world.update(&self.devices.read(io, pads > 1));
        world.field.feedback.deliver(io);
        io.report_score(world.field.tally.score);
        io.music(match world.wave.phase {
            Phase::Over(Ending::Finished) => assets::JINGLE_WIN,
            Phase::Over(_) => assets::JINGLE_LOSE,
            Phase::Lesson => assets::TITLE_THEME,
            Phase::Cleared => assets::JINGLE_CLEAR,
            _ if world.wave.is_last() => assets::COLOSSUS_THEME,
            _ => assets::WAVE_THEME,
        });
        Some(match event? {
            Event::Offer(offer) => {
                if world.run.teaches {
                    self.records.note_lesson(io);
                }
                io.music(assets::TITLE_THEME);
                Scene::Choice(offer, Menu::TOP)
            }
            Event::End(ending) => Scene::Result { ending, menu: Menu::TOP, is_record: false },
        })
    }

    pub(crate) fn draw_scene(&self, screen: &mut Screen) {
        let (world, age) = (&self.world, self.age);
        match self.scene {
            Scene::Title(menu) => title::draw(screen, world, age, menu, &self.records),
            Scene::Paused => pause::draw(screen, world),
            Scene::Start(_) | Scene::Play => view::draw(screen, world),
            Scene::Choice(offer, menu) => {
                choice::draw(screen, world, age, offer, menu, self.curtain.is_shutting());
            }
            Scene::Result { ending, menu, is_record } => {
                let best = (!is_record)
                    .then(|| self.records.best(world.run.course, world.field.is_pair()));
                result::draw(screen, world, age, ending, menu, best);
            }
        }
    }
}

/// Large words at the top of a screen.
fn heading(screen: &mut Screen, words: Phrase, color: Color) {
    view::write(screen, words, (WIDTH / 2, 5)).center().scale(2).color(color).shadow(view::INK);
}
