//! Moving through the menus, and carrying out what is chosen.

use kyotai::prelude::*;
use kyotai_kit::{Panel, confirmed};

use crate::assets;
use crate::data::Calling;
use crate::menu::{COLUMN_WIDTH, Go, LETTER_COLUMNS, Page, ROWS_SHOWN, Row};
use crate::play::Lesson;
use crate::rules::Command;
use crate::save::{Options, Slot};
use crate::state::{DoomsdayPrequel, Scene};

impl DoomsdayPrequel {
    /// Runs a frame of the open menu, and returns what was chosen if that changes the scene.
    pub(crate) fn update_menu(&mut self, io: &mut Io) -> Option<Go> {
        let (page, pad) = (self.menu.page()?, io.pad(0));
        let rows = self.rows(page);
        let cursor = self.menu.cursor(page, rows.len());
        let row = rows.get(cursor).copied();
        self.menu.age = self.menu.age.saturating_add(1);
        if let Some(top) = page.column_top(rows.len()) {
            return self
                .follow_column(io, page, top)
                .and_then(|place| self.choose(io, rows[place]));
        }
        let closes = pad.pressed(Button::X) || pad.pressed(Button::L) && page == Page::Arts;
        if closes && self.scene == Scene::Play {
            self.options.play(io, assets::SFX_BACK);
            self.menu.close();
        } else if pad.pressed(Button::X) && page == Page::Name {
            self.menu.script = self.menu.script.next();
            self.menu.point(page, 0);
            self.options.play(io, assets::SFX_OPEN);
        } else if let (true, Some(Row::Do(Command::Cast(place)))) = (pad.pressed(Button::Y), row) {
            self.stage.perform(io, &self.options, &mut self.game, Command::Favour(place));
            self.menu.point(page, 0);
            self.options.play(io, assets::SFX_EQUIP);
        } else if pad.pressed(Button::B) {
            self.back(io, page);
        } else if confirmed(io) {
            return self.choose(io, row.unwrap_or(Row::Back));
        } else if let (across @ (-1 | 1), 0) = pad.steps()
            && row.is_some_and(|row| self.adjust(io, row, across))
        {
            self.options.play(io, assets::SFX_TICK);
        } else if pad.steps() != (0, 0) && rows.len() > 1 {
            let ((across, down), count) = (pad.steps(), rows.len() as i32);
            let moved = match page {
                Page::Name if down == 0 => (cursor as i32 + across).rem_euclid(count),
                Page::Name => {
                    // The last row may be short.
                    let cells = (count + LETTER_COLUMNS - 1) / LETTER_COLUMNS * LETTER_COLUMNS;
                    (cursor as i32 + down * LETTER_COLUMNS).rem_euclid(cells).min(count - 1)
                }
                _ if down == 0 => (cursor as i32 + across * ROWS_SHOWN as i32).clamp(0, count - 1),
                _ => (cursor as i32 + down).rem_euclid(count),
            };
            self.menu.point(page, moved as usize);
            self.options.play(io, assets::SFX_MOVE);
        }
        None
    }

    /// The kit would tick at full volume, so it is given a silence and the tick is played here.
    fn follow_column(&mut self, io: &mut Io, page: Page, top: i32) -> Option<usize> {
        let count = self.rows(page).len();
        let before = self.menu.cursor(page, count);
        let mut column = kyotai_kit::Menu { row: before };
        let chosen =
            column.update_pointed(io, Panel::rows(count, top, COLUMN_WIDTH), 1, assets::SFX_HUSH);
        if column.row != before {
            self.menu.point(page, column.row);
            self.options.play(io, assets::SFX_MOVE);
        }
        chosen
    }

    fn back(&mut self, io: &mut Io, page: Page) {
        match page {
            Page::Name if self.menu.name[0] != b' ' => self.menu.spell(b' '),
            _ => self.menu.leave(),
        }
        self.options.play(io, assets::SFX_BACK);
    }

    /// Left or right on a row. Says whether it is a row that has a value.
    fn adjust(&mut self, io: &mut Io, row: Row, by: i32) -> bool {
        match row {
            Row::Setting(setting) => {
                let value = setting.of(&mut self.options);
                *value = (i32::from(*value) + by).clamp(0, Options::MOST.into()) as u8;
                self.save_profile(io);
            }
            Row::Calling => {
                let place = (self.menu.calling as i32 + by).rem_euclid(Calling::ALL.len() as i32);
                self.menu.calling = Calling::ALL[place as usize];
            }
            Row::Do(Command::Cast(place)) => {
                self.game.act(Command::Tune(place, by as i8));
            }
            _ => return false,
        }
        true
    }

    fn choose(&mut self, io: &mut Io, row: Row) -> Option<Go> {
        if let Row::Do(command) = row {
            self.command(io, command);
            return None;
        }
        self.options.play(io, assets::SFX_CHOOSE);
        match row {
            Row::Go(go) => return Some(go),
            Row::Open(page) => self.menu.open(page),
            Row::Back => self.menu.leave(),
            Row::Item(place) => {
                self.menu.item = place;
                self.menu.open(Page::Item);
            }
            Row::Slot(slot) => {
                self.menu.slot = slot.into();
                let is_empty = self.slots[self.menu.slot] == Slot::Empty;
                self.menu.open(if is_empty { Page::Create } else { Page::Slot });
            }
            Row::Letter(letter) => self.menu.spell(letter),
            Row::Calling => _ = self.adjust(io, row, 1),
            _ => {}
        }
        None
    }

    fn command(&mut self, io: &mut Io, command: Command) {
        if !self.stage.perform(io, &self.options, &mut self.game, command) {
            return;
        }
        self.learn(io, Lesson::of(command));
        if let Command::Enter(_) = command {
            self.options.play(io, assets::SFX_STAIRS);
            self.save(io);
        }
        if self.game.is_in_town() { self.menu.back_to(Page::Bag) } else { self.menu.close() }
    }
}
