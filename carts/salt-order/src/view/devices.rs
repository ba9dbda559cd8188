//! Switches, gates, lasers and the rest of a room's fittings.

use kyotai::prelude::*;

use super::{FLAT, GOLD, INK, depth, shadow};
use crate::assets;
use crate::rules::cell::{Cell, Way};
use crate::rules::device::{Device, GATE_DEPTH};
use crate::rules::skill::SPARK_FRAMES;
use crate::world::Area;

// The rows of the warp floor's sheet.
const DARK: u32 = 0;
const BLUE: u32 = 1;
const PURPLE: u32 = 2;
const BRASS: u32 = 3;

/// A sprite whose lowest 16 rows fill the cell about `at`.
pub(super) fn stand(screen: &mut Screen, sprite: Sprite, at: Vec2, mirrored: bool) {
    screen.sprite(sprite, at).origin((8, sprite.height() - 8)).flip_x_if(mirrored);
}

fn lay(screen: &mut Screen, sprite: Sprite, at: Vec2) {
    screen.sprite(sprite, at).centered().layer(FLAT);
}

/// `aimed_at` is whether the magnet would take hold of it.
pub(super) fn draw(screen: &mut Screen, device: Device, at: Vec2, area: &Area, aimed_at: bool) {
    let (cell, tick) = (Cell::at(at), screen.frame() / 6);
    let warp = |row: u32| assets::WARP.frame(row * 4 + if row == DARK { 0 } else { tick % 4 });
    let upright = match device {
        Device::Prop => area.props.frame((cell.0 * 3 + cell.0 / 4 + cell.1) as u32),
        Device::Cracked => assets::CRACKED_BLOCK,
        Device::Post => assets::MAGNET_POST.frame(aimed_at.into()),
        Device::Terminal => assets::TERMINAL.frame(tick / 5),
        Device::Healer => assets::HEALER.frame(tick / 2),
        Device::SavePoint { lit } => {
            assets::SAVE_POINT.frame(u32::from(lit.is_some()) * 6 + tick % 6)
        }
        Device::Charger => return lay(screen, assets::CHARGER.frame(tick), at),
        Device::Exit { lit: false, secret: true } => {
            screen.sprite(assets::WARP.frame(BRASS * 4), at).centered().tint(INK, 12).layer(FLAT);
            return;
        }
        Device::Exit { lit: false, .. } => return lay(screen, warp(DARK), at),
        Device::Exit { secret, .. } => {
            screen.sprite(assets::MORE.frame(tick / 3), at - (0, 15)).centered();
            return lay(screen, warp(if secret { BRASS } else { BLUE }), at);
        }
        Device::Warp { .. } => return lay(screen, warp(PURPLE), at),
        Device::Data | Device::Crystal => {
            let sheet =
                if device == Device::Data { assets::PICKUP_DATA } else { assets::PICKUP_CRYSTAL };
            shadow(screen, at, Fix::int(9));
            screen.sprite(sheet, at - (0, 6)).centered();
            return;
        }
        Device::Plate { channel, heavy, down, .. } => {
            let sheet = if heavy { assets::HEAVY_PLATE } else { assets::PLATE };
            return lay(screen, sheet.frame(u32::from(channel) * 2 + u32::from(down)), at);
        }
        Device::Gate { channel, sunk } => {
            let sprite = assets::GATE.frame((channel * 4 + sunk * 3 / GATE_DEPTH).into());
            if sunk == GATE_DEPTH {
                return lay(screen, sprite, at - (0, 4));
            }
            sprite
        }
        Device::Socket { channel, frames_left } => {
            draw_charge(screen, at, frames_left);
            let glow = if frames_left > 0 { 1 + screen.frame() / 3 % 2 } else { 0 };
            assets::SOCKET.frame(u32::from(channel) * 3 + glow)
        }
        Device::Emitter { way, reach } => {
            cell.ray(way).take(reach).for_each(|cell| draw_beam(screen, cell, way));
            let row = [2, 1, 0, 1][way as usize];
            return stand(screen, assets::EMITTER.frame(row * 2 + 1), at, way == Way::West);
        }
        Device::Fan { way, reach } => {
            for cell in cell.ray(way).take(reach) {
                stream(screen, assets::FX_WIND, cell.center() - (0, 4), way);
            }
            assets::FAN.frame(screen.frame() / 2)
        }
    };
    stand(screen, upright, at, false);
}

/// What is left of a socket's time.
fn draw_charge(screen: &mut Screen, at: Vec2, frames_left: u16) {
    if frames_left > 0 {
        let width = i32::from(frames_left) * 14 / i32::from(SPARK_FRAMES) + 1;
        screen.rect((at.x - 8, at.y - 21, 17, 4), INK);
        screen.rect((at.x - 7, at.y - 20, width, 2), GOLD);
    }
}

/// Seen from the side it is three beams, one over another: plainly too tall to jump.
fn draw_beam(screen: &mut Screen, cell: Cell, way: Way) {
    let sprite = assets::BEAM.frame(u32::from(way.is_upright()) * 4 + screen.frame() / 3 % 4);
    let places: &[(i32, i32)] =
        if way.is_upright() { &[(0, -4)] } else { &[(0, 2), (0, -4), (0, -10)] };
    for &place in places {
        screen.sprite(sprite, cell.center() + place).centered().layer(depth(cell.center()));
    }
}

/// One cell of a sheet that has a row pointing east and a row pointing south.
pub(super) fn stream(screen: &mut Screen, sheet: Sheet, at: Vec2, way: Way) {
    let sprite = sheet.frame(u32::from(way.is_upright()) * 4 + screen.frame() / 2 % 4);
    let flipped = screen.sprite(sprite, at).centered().flip_x_if(way == Way::West);
    flipped.flip_y_if(way == Way::North).layer(depth(at));
}
