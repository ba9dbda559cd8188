//! The screens, and the ways from one to the next.

mod card;
mod result;
mod setup;
mod tables;
mod title;

use kyotai::prelude::*;
use kyotai_kit::{Medal, Menu};

use crate::ladder::{COACHED_TABLES, TABLES};
use crate::play::{LESSON_TURNS, Phase, Play};
use crate::view::layout;
use crate::{Greed, assets, text, view};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scene {
    Title(Menu),
    Setup(Menu),
    Tables(Menu),
    Play,
    Paused,
    Result(Menu),
}

impl Greed {
    /// Begins a scene, while the wipe hides the screen.
    pub(crate) fn enter(&mut self, io: &mut Io, scene: Scene) {
        if let (Scene::Result(_), Some(table)) = (self.scene, self.next_table()) {
            self.move_to(table);
        }
        (self.scene, self.age) = (scene, 0);
        self.effects.particles.clear();
        match scene {
            Scene::Play => {
                let manner = TABLES[self.table].manner_for(&self.seating);
                let mut play = Play::deal(io, self.seating, self.variants, manner);
                play.is_coached = self.table < COACHED_TABLES;
                let is_new = !self.records.is_taught && self.table == 0 && self.is_on_the_ladder();
                self.play = if is_new { play.guided() } else { play };
            }
            Scene::Result(_) => {
                let (ending, score) = result::of(&self.play);
                io.end_play(ending, score);
                self.record = score > self.records.best;
                self.medal = TABLES[self.table]
                    .medal(self.play.game.open())
                    .filter(|_| self.is_on_the_ladder());
                self.records.change(io, |records| {
                    records.best = records.best.max(score);
                    records.medals[self.table] = records.medals[self.table].max(self.medal);
                });
            }
            _ => {}
        }
    }

    /// Takes a table's rivals and rules. People keep their seats.
    pub(crate) fn move_to(&mut self, table: usize) {
        let before = core::mem::replace(&mut self.seating, TABLES[table].seating);
        before.people().for_each(|seat| self.seating.0[seat] = before.0[seat]);
        self.variants = TABLES[table].variants;
        self.table = table;
    }

    /// Only a table as it was laid gives a medal.
    fn is_on_the_ladder(&self) -> bool {
        (self.seating, self.variants) == (TABLES[self.table].seating, TABLES[self.table].variants)
    }

    /// The one that the last game has led to.
    fn next_table(&self) -> Option<usize> {
        Some(self.table + 1)
            .filter(|&next| next < TABLES.len() && self.medal >= Some(Medal::Silver))
    }

    /// Runs a frame of the present scene, and returns the scene to wipe to, if it is over.
    pub(crate) fn update_scene(&mut self, io: &mut Io) -> Option<Scene> {
        let paused = self.seating.pressed(io, Button::Start);
        let confirmed = paused || self.seating.pressed(io, Button::A);
        let usual = &TABLES[self.table].seating;
        match &mut self.scene {
            Scene::Title(menu) => {
                io.music(assets::TITLE_THEME);
                if let Some(seat) = self.seating.admit(io, usual) {
                    io.play(assets::SFX_SHOW);
                    self.effects.sparkle(Vec2::pixels(layout::column(seat), title::EDGE - 24));
                }
                match menu.update(io, text::TITLE_MENU.len(), assets::SFX_MOVE)? {
                    0 => deal(io),
                    1 => leave_for(io, Scene::Tables(Menu { row: self.table })),
                    _ => leave_for(io, Scene::Setup(Menu::TOP)),
                }
            }
            Scene::Tables(_) if io.pad(0).pressed(Button::B) => {
                leave_for(io, Scene::Title(Menu::TOP))
            }
            Scene::Tables(menu) => {
                let table = tables::update(io, menu, &self.records)?;
                self.move_to(table);
                deal(io)
            }
            Scene::Setup(menu) => {
                let done = setup::update(io, menu, &mut self.seating, &mut self.variants, usual);
                done.then(|| leave_for(io, Scene::Title(Menu::TOP)))?
            }
            Scene::Play if self.play.phase == Phase::Over => {
                io.stop_music(12);
                Some(Scene::Result(Menu::TOP))
            }
            Scene::Play if paused => {
                io.play(assets::SFX_BACK);
                self.scene = Scene::Paused;
                None
            }
            Scene::Play => {
                self.play.update(io, &mut self.effects);
                io.report_score(result::of(&self.play).1);
                if self.play.is_guided && self.play.game.open().turn == LESSON_TURNS {
                    self.records.change(io, |records| records.is_taught = true);
                }
                None
            }
            Scene::Paused if confirmed => {
                io.play(assets::SFX_CHOOSE);
                self.scene = Scene::Play;
                None
            }
            Scene::Paused => {
                let left = io.pad(0).pressed(Button::Select);
                left.then(|| leave_for(io, Scene::Title(Menu::TOP)))?
            }
            Scene::Result(menu) => {
                result::celebrate(io, &self.play, &mut self.effects, self.age);
                if self.age < result::MENU_APPEARS {
                    return None;
                }
                if menu.update(io, 2, assets::SFX_MOVE)? == 0 {
                    return deal(io);
                }
                leave_for(io, Scene::Title(Menu::TOP))
            }
        }
    }

    pub(crate) fn draw_scene(&self, screen: &mut Screen) {
        match self.scene {
            Scene::Title(menu) => title::draw(screen, self, menu),
            Scene::Setup(menu) => setup::draw(screen, menu, &self.seating, self.variants),
            Scene::Tables(menu) => tables::draw(screen, menu, &self.records),
            Scene::Play => view::draw(screen, &self.play, &self.effects),
            Scene::Paused => card::draw(screen, self),
            Scene::Result(menu) => result::draw(screen, self, menu),
        }
    }
}

fn deal(io: &mut Io) -> Option<Scene> {
    io.start_play();
    leave_for(io, Scene::Play)
}

fn leave_for(io: &mut Io, scene: Scene) -> Option<Scene> {
    io.play(assets::SFX_CHOOSE);
    Some(scene)
}
