//! Drawing a room. Whatever stands lower on the screen is on a higher layer.

pub(crate) mod actors;
mod devices;
mod effects;
pub(crate) mod gimmick;
pub(crate) mod hud;
pub(crate) mod speech;

use kyotai::prelude::*;
use kyotai_kit::{Panel, ease};

use crate::assets;
use crate::journey::Journey;
use crate::rules::cell::Cell;
use crate::rules::floor::{Floor, Ground};
use crate::rules::{Room, Thing};
use crate::world::Area;

pub(crate) const INK: Color = Color::hex(0x100c28);
pub(crate) const GOLD: Color = Color::hex(0xfce858);
const ICE: Color = Color::hex(0xb8f4fc);
pub(crate) const PANEL: Panel = Panel {
    frame: assets::PANEL,
    paper: Color::hex(0x1c1c48),
    ink: Color::WHITE,
    accent: Color::hex(0x60d8f8),
};

/// What lies flat on the floor, and what is cast on that.
const FLAT: u8 = 1;
const SHADOWS: u8 = 2;
/// Above everything that stands.
const AIR: u8 = 250;
const HUD: u8 = 255;

/// The layer of something that stands at a point.
fn depth(at: Vec2) -> u8 {
    at.y.floor().clamp(0, HEIGHT) as u8 + SHADOWS + 1
}

pub(crate) fn draw(screen: &mut Screen, room: &Room, journey: &Journey) {
    let place = journey.place();
    backdrop(screen, place.area);
    screen.shake(room.show.feedback.jolt());
    screen.map(place.map);
    draw_ground(screen, &room.floor);
    let aim = gimmick::aim(room);
    for task in room.things.iter() {
        screen.set_layer(depth(task.at));
        match &task.kind {
            Thing::Device(device) => {
                devices::draw(screen, *device, task.at, place.area, aim == Some(task.id()));
            }
            Thing::Cargo(cargo) => actors::draw_cargo(screen, cargo, task.at),
            Thing::Enemy(enemy) => actors::draw_enemy(screen, enemy, task.at, room.gimmick.at),
            Thing::Shot(shot) => actors::draw_shot(screen, shot, task.at),
            Thing::Boss(boss) => actors::draw_boss(screen, boss, task.at),
        }
    }
    gimmick::draw(screen, room);
    screen.set_layer(AIR);
    effects::draw(screen, &room.show);
    screen.set_camera((0, 0));
    screen.set_layer(HUD);
    hud::draw(screen, room, journey);
}

/// The void under an area, with loose blocks drifting over it.
pub(crate) fn backdrop(screen: &mut Screen, area: &Area) {
    let frame = screen.frame();
    screen.sprite(area.far, (0, 0));
    let slid = (frame / 4 % area.drift.width() as u32) as i32;
    screen.backdrop(area.drift, (-slid, ease::sway(frame, 300, 6) + 170));
}

/// The ground that can change, which the map's own tiles show as pit.
fn draw_ground(screen: &mut Screen, floor: &Floor) {
    for cell in Cell::all() {
        let sprite = match floor.ground(cell) {
            Ground::Pane if floor.is_solid(cell) => assets::PANE_LEDGE,
            Ground::Pane => assets::PANE,
            Ground::Filled { iron } => assets::SUNK_CRATE.frame(iron.into()),
            Ground::Bridge(channel) => {
                assets::BRIDGE.frame(u32::from(channel) * 2 + u32::from(floor.is_powered(channel)))
            }
            _ => continue,
        };
        screen.sprite(sprite, cell.center()).centered();
    }
}

fn shadow(screen: &mut Screen, at: Vec2, height: Fix) {
    let size = (height.floor() / 9).clamp(0, 3) as u32;
    screen.sprite(assets::FX_SHADOW.frame(size), at + (0, 3)).centered().alpha(16).layer(SHADOWS);
}

/// Large words on a plaque, across the middle of the screen.
pub(crate) fn heading(screen: &mut Screen, words: Phrase, top: i32) {
    let width = screen.text(words, (0, 0)).scale(2).measure().x.floor() + 24;
    let plaque = Panel { frame: assets::PANEL_GOLD, ..PANEL };
    plaque.draw(screen, ((WIDTH - width) / 2, top - 4, width, 32));
    screen.text(words, (WIDTH / 2, top)).center().scale(2).color(GOLD);
}
