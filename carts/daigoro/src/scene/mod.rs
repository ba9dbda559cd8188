//! The screens, and the ways from one to the next.

mod card;
mod result;
mod story;
mod title;

use kyotai::prelude::*;
use kyotai_kit::{Deaf, Menu, confirmed};

pub(crate) use result::Outcome;

use crate::rules::{Controls, Course, Fate, Stage};
use crate::{Daigoro, assets, text, view};

/// A screen that follows play ignores buttons for this long, as the player may still be jumping.
const DEAF: Deaf = Deaf(40);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scene {
    Title(Menu),
    Opening(Course),
    Card(Course),
    Play,
    Paused,
    Reunion,
    WayHome,
    Result(Menu),
}

impl Daigoro {
    /// Runs a frame of the present scene, and returns the scene to wipe to, if it is over.
    pub(crate) fn update_scene(&mut self, io: &mut Io) -> Option<Scene> {
        let age = self.age;
        let skipped = DEAF.confirmed(io, age);
        match &mut self.scene {
            Scene::Title(menu) => {
                io.music(assets::TITLE_THEME);
                let row = menu.update(io, text::COURSES.len(), assets::SFX_MOVE)?;
                io.play(assets::VOICE_BARK);
                io.start_play();
                Some(Scene::Opening([Course::Whole, Course::Short][row]))
            }
            Scene::Opening(course) => {
                story::sound_opening(io, age);
                (confirmed(io) || age >= story::OPENING_FRAMES).then_some(Scene::Card(*course))
            }
            &mut Scene::Card(course) => {
                io.music(assets::TITLE_THEME);
                confirmed(io).then(|| self.set_out(io, course))
            }
            Scene::Play => self.play(io),
            Scene::Paused => {
                if confirmed(io) {
                    io.play(assets::SFX_CHOOSE);
                    self.scene = Scene::Play;
                }
                None
            }
            Scene::Reunion => {
                story::sound_reunion(io, age);
                (skipped || age >= story::REUNION_FRAMES).then_some(Scene::WayHome)
            }
            Scene::WayHome => {
                io.music(assets::HOME_THEME);
                let over = skipped || age >= story::WAY_HOME_FRAMES;
                over.then_some(Scene::Result(Menu::TOP))
            }
            Scene::Result(menu) => {
                self.outcome.sound(io, age);
                if age < result::COUNTED {
                    // A press finishes the counting, and only the next one chooses.
                    self.age = if skipped { result::COUNTED - 1 } else { age };
                    return None;
                }
                if menu.update(io, text::AFTER_A_GO.len(), assets::SFX_MOVE)? == 0 {
                    io.start_play();
                    return Some(self.set_out(io, self.world.field.course));
                }
                io.play(assets::SFX_CHOOSE);
                Some(Scene::Title(Menu::TOP))
            }
        }
    }

    fn set_out(&mut self, io: &mut Io, course: Course) -> Scene {
        io.play(assets::SFX_CHOOSE);
        io.stop_music(12);
        self.world.begin(course, io.rng().bits());
        Scene::Play
    }

    fn play(&mut self, io: &mut Io) -> Option<Scene> {
        let pad = io.pad(0);
        if pad.pressed(Button::Start) {
            io.play(assets::SFX_MOVE);
            self.scene = Scene::Paused;
            return None;
        }
        let ending = self.world.update(Controls {
            run: pad.dpad().0,
            jump: pad.held(Button::A),
            favourite: pad.held(Button::X) || pad.held(Button::Y),
            retweet: pad.held(Button::B) || pad.held(Button::R),
        });
        let field = &mut self.world.field;
        field.feedback.deliver(io);
        io.music(match (field.fate, field.stage) {
            (Fate::Cleared(_), _) => assets::JINGLE_CLEAR,
            (_, Stage::Meadow) => assets::MEADOW_THEME,
            (_, Stage::Candy) => assets::CANDY_THEME,
            (_, Stage::Castle) => assets::CASTLE_THEME,
            (_, Stage::Roof) => assets::WHALE_THEME,
        });
        let score = field.tally.score();
        io.report_score(score);
        let ending = ending?;
        io.end_play(ending, score);
        let record = self.best.offer(io, score);
        self.outcome = Outcome { ending, stage: field.stage, tally: field.tally, record };
        if ending == Ending::Finished {
            return Some(Scene::Reunion);
        }
        io.music(assets::JINGLE_LOSE);
        io.play(assets::VOICE_WHINE);
        Some(Scene::Result(Menu::TOP))
    }

    pub(crate) fn draw_scene(&self, screen: &mut Screen) {
        match self.scene {
            Scene::Title(menu) => title::draw(screen, self.age, menu, self.best.0),
            Scene::Opening(_) => story::draw_opening(screen, self.age),
            Scene::Card(_) => card::draw(screen, Stage::Meadow, text::CARD),
            Scene::Play => view::draw(screen, &self.world),
            Scene::Paused => card::draw(screen, self.world.field.stage, text::PAUSED),
            Scene::Reunion => story::draw_reunion(screen, self.age),
            Scene::WayHome => story::draw_way_home(screen, self.age),
            Scene::Result(menu) => self.outcome.draw(screen, self.age, menu, self.best.0),
        }
    }
}
