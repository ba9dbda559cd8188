//! From the objects of a Tiled map to the things of a room.

use kyotai::prelude::*;

use super::boss::Boss;
use super::cargo::{Cargo, Load};
use super::cell::{Cell, Way};
use super::device::Device;
use super::enemy::{Enemy, Species};
use super::floor::{CHANNELS, Floor, Ground};
use super::skill::Skill;
use super::{Thing, Things};
use crate::assets::{Map, Object};

/// Places the map's objects, and returns where Gimmick starts.
pub(super) fn furnish(map: &Map, floor: &mut Floor, things: &mut Things) -> Cell {
    let mut start = Cell(0, 0);
    for object in map.objects {
        let cell = Cell::at(object.area.center());
        match object.kind {
            Object::Start => start = cell,
            Object::Pane => floor.set_ground(cell, Ground::Pane),
            Object::Bridge { channel } => floor.set_ground(cell, Ground::Bridge(wire(channel))),
            kind => {
                if let Some(thing) = mover(kind, cell).or(device(kind, map).map(Thing::Device)) {
                    things.spawn(thing.task(cell.center()));
                }
            }
        }
    }
    start
}

fn wire(channel: i32) -> u8 {
    channel.rem_euclid(CHANNELS as i32) as u8
}

fn mover(kind: Object, cell: Cell) -> Option<Thing> {
    let enemy = |species, way| Thing::Enemy(Enemy::new(species, cell, way));
    Some(match kind {
        Object::Thorn { way } => enemy(Species::Thorn, Way::named(way)),
        Object::Turret => enemy(Species::Turret, Way::South),
        Object::Crate { iron: true } => Thing::Cargo(Cargo::new(Load::Iron)),
        Object::Crate { iron: false } => Thing::Cargo(Cargo::new(Load::Wood)),
        Object::Pepper => Thing::Boss(Boss::NEW),
        _ => enemy(Species::Bearer(Skill::of(kind)?), Way::East),
    })
}

fn device(kind: Object, map: &Map) -> Option<Device> {
    let plate =
        |channel, heavy| Device::Plate { channel: wire(channel), heavy, down: false, stuck: false };
    let cell_of = |area: Rect| Cell::at(area.center());
    Some(match kind {
        Object::Prop => Device::Prop,
        Object::Cracked => Device::Cracked,
        Object::Post => Device::Post,
        Object::Terminal => Device::Terminal,
        Object::Healer => Device::Healer,
        Object::Charger => Device::Charger,
        Object::SavePoint => Device::SavePoint { lit: None },
        Object::Data => Device::Data,
        Object::Crystal => Device::Crystal,
        Object::Exit { secret } => Device::Exit { secret, lit: false },
        Object::Warp { to } => Device::Warp { to: cell_of(map.objects.get(to?)?.area) },
        Object::Plate { channel } => plate(channel, false),
        Object::HeavyPlate { channel } => plate(channel, true),
        Object::Socket { channel } => Device::Socket { channel: wire(channel), frames_left: 0 },
        Object::Gate { channel } => Device::Gate { channel: wire(channel), sunk: 0 },
        Object::Emitter { way } => Device::Emitter { way: Way::named(way), reach: 0 },
        Object::Fan { way } => Device::Fan { way: Way::named(way), reach: 0 },
        _ => return None,
    })
}
