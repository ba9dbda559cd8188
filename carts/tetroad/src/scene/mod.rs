//! The screens, and the ways from one to the next.

mod card;
mod result;
mod rivers;
mod settings;
mod title;

use kyotai::prelude::*;
use kyotai_kit::{Menu, confirmed};
use result::Report;
use settings::Workshop;

use crate::computer::Level;
use crate::play::{Lesson, Rival};
use crate::rules::{River, Side};
use crate::{Tetroad, assets, text, view};

const LESSONS_ROW: usize = 0;
/// The title menu's row for each level follows on from this.
const LEVELS_ROW: usize = 1;
const TWO_PLAYERS_ROW: usize = LEVELS_ROW + Level::ALL.len();
const SETTINGS_ROW: usize = TWO_PLAYERS_ROW + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scene {
    Title(Menu),
    Settings(Workshop),
    Rivers,
    Card,
    Lesson(Lesson),
    Play,
    Paused,
    Result(Report, Menu),
}

impl Scene {
    /// Those who meet over a network have come to play each other.
    pub(crate) const APART: Self = Self::Title(Menu { row: TWO_PLAYERS_ROW });
}

impl Tetroad {
    /// Changes the scene, while the wipe is shut.
    pub(crate) fn enter(&mut self, io: &mut Io, scene: Scene) {
        self.scene = scene;
        match scene {
            Scene::Play => {
                self.play.begin(io, self.record.rules, self.river, self.rival, self.first);
            }
            Scene::Lesson(lesson) => self.play.begin_lesson(lesson),
            Scene::Result(report, _) => io.end_play(report.ending, report.score.unwrap_or(0)),
            _ => {}
        }
    }

    /// Runs a frame of the present scene, and returns the scene to wipe to, if it is over.
    pub(crate) fn update_scene(&mut self, io: &mut Io) -> Option<Scene> {
        match &mut self.scene {
            Scene::Title(menu) => {
                io.music(assets::TITLE_THEME);
                let row = menu.update(io, text::TITLE_MENU.len(), assets::SFX_MOVE)?;
                io.play(assets::SFX_CHOOSE);
                Some(self.leave_title(io, row))
            }
            Scene::Settings(workshop) => workshop.update(io, &mut self.record.rules).then(|| {
                self.record.save(io);
                Scene::Title(Menu { row: SETTINGS_ROW })
            }),
            Scene::Rivers => self.choose_river(io),
            Scene::Card => (io.pad(0).pressed(Button::B) || confirmed(io)).then(|| {
                io.play(assets::SFX_BACK);
                Scene::Rivers
            }),
            Scene::Play | Scene::Lesson(_) if io.anyone_pressed(Button::Start) => {
                io.play(assets::SFX_BACK);
                self.scene = Scene::Paused;
                None
            }
            &mut Scene::Lesson(lesson) => {
                self.play.update(io)?;
                Some(lesson.next().map_or_else(|| self.graduate(io), Scene::Lesson))
            }
            Scene::Play => {
                io.report_score(result::score(&self.play).map_or(0, |(_, score)| score));
                self.play.update(io)?;
                let report = Report::file(&self.play, &mut self.record);
                self.record.save(io);
                Some(Scene::Result(report, Menu::TOP))
            }
            Scene::Paused if io.anyone_pressed(Button::X) => {
                io.end_play(Ending::Lost, 0);
                Some(self.back_to_title(io))
            }
            Scene::Paused => {
                if io.anyone_pressed(Button::A) || io.anyone_pressed(Button::Start) {
                    io.play(assets::SFX_CHOOSE);
                    self.scene = self.play.lesson.map_or(Scene::Play, Scene::Lesson);
                }
                None
            }
            Scene::Result(_, menu) => {
                // Someone may still be pressing A from the last move.
                if !result::count(io, self.age) {
                    return None;
                }
                io.music(assets::TITLE_THEME);
                match menu.update(io, text::RESULT_MENU.len(), assets::SFX_MOVE)? {
                    0 => {
                        self.first = self.first.other();
                        Some(set_out(io))
                    }
                    1 => {
                        io.play(assets::SFX_CHOOSE);
                        Some(Scene::Rivers)
                    }
                    _ => Some(self.back_to_title(io)),
                }
            }
        }
    }

    fn leave_title(&mut self, io: &mut Io, row: usize) -> Scene {
        match row {
            LESSONS_ROW => {
                io.start_play();
                return Scene::Lesson(Lesson::FIRST);
            }
            SETTINGS_ROW => return Scene::Settings(Workshop::OPEN),
            TWO_PLAYERS_ROW => self.rival = Rival::Person,
            _ => self.rival = Rival::Computer(Level::ALL[row - LEVELS_ROW]),
        }
        Scene::Rivers
    }

    fn choose_river(&mut self, io: &mut Io) -> Option<Scene> {
        if rivers::browse(io, &mut self.river) {
            self.age = 0;
        }
        if io.pad(0).pressed(Button::B) {
            return Some(self.back_to_title(io));
        }
        if io.pad(0).pressed(Button::X) {
            io.play(assets::SFX_CHOOSE);
            return Some(Scene::Card);
        }
        self.first = Side::Left;
        confirmed(io).then(|| set_out(io))
    }

    /// The last lesson leads into the easiest game, as part of the same play.
    fn graduate(&mut self, io: &mut Io) -> Scene {
        self.record.is_taught = true;
        self.record.save(io);
        self.rival = Rival::Computer(Level::Easy);
        self.river = River::Ford;
        self.first = Side::Left;
        Scene::Play
    }

    /// The title, with the last rival chosen.
    pub(crate) const fn title(&self) -> Scene {
        Scene::Title(Menu { row: row_of(self.rival) })
    }

    fn back_to_title(&self, io: &mut Io) -> Scene {
        io.play(assets::SFX_BACK);
        self.title()
    }

    pub(crate) fn draw_scene(&self, screen: &mut Screen) {
        match self.scene {
            Scene::Title(menu) => title::draw(screen, self.age, menu, &self.record),
            Scene::Settings(workshop) => workshop.draw(screen, self.record.rules),
            Scene::Rivers => rivers::draw(screen, self.river, self.rival, &self.record, self.age),
            Scene::Card => card::draw(screen, self.record.rules, false),
            Scene::Play | Scene::Lesson(_) => view::draw(screen, &self.play),
            Scene::Paused => card::draw(screen, self.play.position().rules, true),
            Scene::Result(report, menu) => report.draw(screen, &self.play, self.age, menu),
        }
    }
}

const fn row_of(rival: Rival) -> usize {
    match rival {
        Rival::Computer(level) => LEVELS_ROW + level as usize,
        Rival::Person => TWO_PLAYERS_ROW,
    }
}

fn set_out(io: &mut Io) -> Scene {
    io.play(assets::SFX_CHOOSE);
    io.stop_music(10);
    io.start_play();
    Scene::Play
}
