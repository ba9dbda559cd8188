//! Drawing a room. Whatever stands lower on the screen is on a higher layer.

pub(crate) mod actors;
mod devices;
mod effects;
pub(crate) mod gimmick;
pub(crate) mod hud;
pub(crate) mod speech;

use kyotai::Draw;
use kyotai::drawing::TextShape;
use kyotai::prelude::*;
use kyotai_kit::slide::CELL;
use kyotai_kit::{Lettered, Panel, PromptBar, ease};

use crate::assets;
use crate::journey::Journey;
use crate::rules::cell::{COLUMNS, Cell};
use crate::rules::floor::{Floor, Ground};
use crate::rules::{Room, Thing};
use crate::world::{Area, FIRST_SKILL};

pub(crate) const INK: Color = Color::hex(0x100c28);
pub(crate) const GOLD: Color = Color::hex(0xfce858);
const ICE: Color = Color::hex(0xb8f4fc);
pub(crate) const PANEL: Lettered = Panel {
    frame: assets::PANEL,
    paper: Color::hex(0x1c1c48),
    ink: Color::WHITE,
    accent: Color::hex(0x60d8f8),
}
.in_font(assets::LETTERS);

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

/// Words in the game's own letters.
pub(crate) fn write<W: Words>(
    screen: &mut Screen,
    words: W,
    at: impl Into<Vec2>,
) -> Draw<'_, TextShape<W>> {
    screen.text(words, at).font(assets::LETTERS)
}

pub(crate) const fn prompts(top: i32) -> PromptBar<Typeface> {
    PromptBar::new(top).in_font(assets::LETTERS)
}

/// A room whose floor would reach under the comms strip is shown a row higher.
pub(crate) fn lift(floor: &Floor) -> i32 {
    let row = speech::STRIP_TOP / CELL;
    let is_deep = (0..COLUMNS).any(|column| floor.ground(Cell(column, row)) == Ground::Plain);
    if is_deep { CELL } else { 0 }
}

pub(crate) fn draw(screen: &mut Screen, room: &Room, journey: &Journey) {
    let place = journey.place();
    backdrop(screen, place.area);
    screen.set_camera((0, lift(&room.floor)));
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
    hud::draw_signs(screen, room);
    if journey.room <= FIRST_SKILL {
        gimmick::draw_stomp_cue(screen, room);
    }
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
    let width = screen.text(words, (0, 0)).font(assets::HEADINGS).measure().x.floor() + 24;
    let plaque = Panel { frame: assets::PANEL_GOLD, ..*PANEL };
    plaque.draw(screen, ((WIDTH - width) / 2, top - 4, width, 32));
    screen.text(words, (WIDTH / 2, top)).center().font(assets::HEADINGS).color(GOLD);
}
