//! The screens, and the ways from one to the next.

mod pause;
mod result;
mod story;
mod title;
mod trials;

use kyotai::prelude::*;
use kyotai_kit::{Deaf, Menu, confirmed};

pub(crate) use result::Outcome;

use crate::rules::{Controls, Course, Fate, Stage};
use crate::{Daigoro, assets, music, text, view};

/// A screen that follows play ignores buttons for this long, as the player may still be jumping.
const DEAF: Deaf = Deaf(40);
/// The list of races waits only until the wipe is open.
const DEAF_TO_PLAY: Deaf = Deaf(12);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scene {
    Title(Menu),
    Opening(Course),
    Trials(Menu),
    Play,
    Paused(Menu),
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
                music::open_air(io);
                let row = menu.update(io, title::rows(self.is_kiosk).len(), assets::SFX_MOVE)?;
                io.play(assets::VOICE_BARK);
                let Some(&course) = title::COURSES.get(row) else {
                    return Some(Scene::Trials(Menu::TOP));
                };
                io.start_play();
                Some(Scene::Opening(course))
            }
            &mut Scene::Opening(course) => {
                story::sound_opening(io, course.villain(), age);
                (confirmed(io) || age >= story::OPENING_FRAMES).then(|| self.set_out(io, course))
            }
            Scene::Trials(menu) => {
                io.music(assets::TITLE_THEME);
                music::open_air(io);
                if DEAF_TO_PLAY.is_over(age) && io.pad(0).pressed(Button::B) {
                    io.play(assets::SFX_MOVE);
                    return Some(Scene::Title(Menu { row: title::COURSES.len() }));
                }
                let row = menu.update(io, Stage::ALL.len(), assets::SFX_MOVE);
                let stage = Stage::ALL[row.filter(|_| DEAF_TO_PLAY.is_over(age))?];
                if self.records.is_open(stage) {
                    return Some(self.set_out(io, Course::Trial(stage)));
                }
                io.play(assets::SFX_CLINK);
                None
            }
            Scene::Play => self.play(io),
            Scene::Paused(menu) => {
                let course = self.world.field.course;
                let rows = pause::rows(course).len();
                let row = menu.update(io, rows, assets::SFX_MOVE)?;
                io.play(assets::SFX_CHOOSE);
                match row {
                    0 => self.scene = Scene::Play,
                    _ if row + 1 < rows => return Some(self.set_out(io, course)),
                    _ => return Some(self.finish(io, Ending::Lost)),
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
        self.race.follow(io, &self.world, &mut self.records);
        Scene::Play
    }

    fn play(&mut self, io: &mut Io) -> Option<Scene> {
        let pad = io.pad(0);
        if pad.pressed(Button::Start) {
            io.play(assets::SFX_MOVE);
            self.scene = Scene::Paused(Menu::TOP);
            return None;
        }
        let ending = self.world.update(Controls {
            run: pad.dpad().0,
            jump: pad.held(Button::A),
            favourite: pad.held(Button::X) || pad.held(Button::Y),
            retweet: pad.held(Button::B) || pad.held(Button::R),
        });
        self.race.follow(io, &self.world, &mut self.records);
        let field = &mut self.world.field;
        field.feedback.deliver(io);
        music::in_stage(io, field);
        if field.fate == Fate::Cleared(view::banners::MEDAL_FRAME) {
            io.play(assets::SFX_STAMP);
        }
        if !field.course.is_trial() {
            io.report_score(field.tally.score());
        }
        ending.map(|ending| self.finish(io, ending))
    }

    /// Ends the go. A race has no score, and leads back to the list.
    fn finish(&mut self, io: &mut Io, ending: Ending) -> Scene {
        let field = &self.world.field;
        music::open_air(io);
        if let Course::Trial(stage) = field.course {
            return Scene::Trials(Menu { row: stage as usize });
        }
        let score = field.tally.score();
        io.end_play(ending, score);
        let record = self.records.offer_score(io, field.stage.villain(), score);
        self.outcome = Outcome { ending, stage: field.stage, tally: field.tally, record };
        if ending == Ending::Finished {
            return Scene::Reunion;
        }
        io.music(assets::JINGLE_LOSE);
        io.play(assets::VOICE_WHINE);
        Scene::Result(Menu::TOP)
    }

    pub(crate) fn draw_scene(&self, screen: &mut Screen) {
        let (age, records, villain) = (self.age, &self.records, self.outcome.stage.villain());
        match self.scene {
            Scene::Title(menu) => title::draw(screen, age, menu, records, self.is_kiosk),
            Scene::Opening(course) => story::draw_opening(screen, course.villain(), age),
            Scene::Trials(menu) => trials::draw(screen, menu, records),
            Scene::Play => view::draw(screen, &self.world, &self.race),
            Scene::Paused(menu) => pause::draw(screen, &self.world.field, menu),
            Scene::Reunion => story::draw_reunion(screen, villain, age),
            Scene::WayHome => story::draw_way_home(screen, age),
            Scene::Result(menu) => self.outcome.draw(screen, age, menu, records.score(villain)),
        }
    }
}
