//! The floor or the town, under the fog of war.

use kyotai::prelude::*;

use super::{CYAN, GOLD, INK, actors, arena, layer};
use crate::assets;
use crate::data::pictures::TILESETS;
use crate::menu::{Page, Row};
use crate::play::{CELL, VIEW_BOTTOM, VIEW_TOP, middle};
use crate::rules::{Command, Game, Who};
use crate::state::DoomsdayPrequel;
use crate::terrain::{Cell, Dir, Floor, Pos};

const VIEW_COLUMNS: usize = (WIDTH / CELL + 2) as usize;
const VIEW_ROWS: usize = (HEIGHT / CELL + 1) as usize;
/// Where the hero is on the screen, clear of a menu.
const ARTS_FOCUS: Vec2 = Vec2::pixels(218, 96);
const MENU_FOCUS: Vec2 = Vec2::pixels(82, 176);
const TORCH_SPACING: i8 = 4;
const TOWN_CAMERA: Vec2 = Vec2::pixels(-4, 0);

/// The frames of a tileset. The same again follow, as they look from memory.
mod frame {
    pub(super) const ROOM: u16 = 0;
    pub(super) const CORRIDOR: u16 = 4;
    pub(super) const SHADED_ROOM: u16 = 6;
    pub(super) const SHADED_CORRIDOR: u16 = 7;
    pub(super) const WALL_FACE: u16 = 8;
    pub(super) const ORE: u16 = 11;
    pub(super) const STAIRS: u16 = 13;
    pub(super) const SIGIL: u16 = 14;
    pub(super) const FISH: u16 = 16;
    pub(super) const WATER: u16 = 18;
    pub(super) const UNKNOWN: u16 = 19;
    /// Sixteen: a bit for a rim on the north, the east, the south and the west.
    pub(super) const WALL_TOP: u16 = 20;
    pub(super) const TORCH: u16 = 36;
    pub(super) const TORCHLIT_ROOM: u16 = 38;
    pub(super) const PROP: u16 = 40;
    pub(super) const REMEMBERED: u16 = 41;
}

pub(super) fn draw(screen: &mut Screen, cart: &DoomsdayPrequel) {
    let (game, stage) = (&cart.game, &cart.stage);
    if game.is_in_town() {
        screen.sprite(assets::TOWN, (0, 0));
        screen.set_camera(TOWN_CAMERA);
        for at in Pos::all().filter(|&at| game.floor.cell(at) == Cell::Fish) {
            screen
                .sprite(assets::FX_RIPPLE.frame(screen.frame() / 12 + at.x as u32), middle(at))
                .centered();
        }
    } else {
        if cart.menu.page().is_none() {
            screen.set_clip((0, VIEW_TOP, WIDTH, VIEW_BOTTOM - VIEW_TOP));
        }
        screen.set_camera(corner(cart));
        screen.shake(stage.feedback.jolt());
        floor(screen, game);
    }
    screen.set_layer(layer::GROUND);
    if game.is_lords_floor() {
        arena::draw(screen, game);
    }
    aim(screen, cart);
    actors::draw(screen, game, stage);
    screen.set_camera((0, 0));
    screen.set_clip(Rect::SCREEN);
    screen.set_layer(layer::HUD);
}

/// The point of a dungeon at the screen's top left.
pub(super) fn corner(cart: &DoomsdayPrequel) -> Vec2 {
    let hero = actors::place(&cart.game.hero.body, &cart.stage);
    match cart.menu.page() {
        None => cart.stage.camera.corner(hero),
        Some(Page::Arts) => hero - ARTS_FOCUS,
        Some(_) => hero - MENU_FOCUS,
    }
}

fn floor(screen: &mut Screen, game: &Game) {
    let (floor, sight) = (&game.floor, game.sight());
    let (left, top) = screen.camera().floor();
    let first = Pos::new(left.div_euclid(CELL), top.div_euclid(CELL));
    let corner = middle(first) - (CELL / 2, CELL / 2);
    let blink = (screen.frame() / 24 % 2) as u16;
    let mut tiles = [Tile::new(frame::UNKNOWN); VIEW_COLUMNS * VIEW_ROWS];
    for (place, tile) in tiles.iter_mut().enumerate() {
        let at = first.moved(((place % VIEW_COLUMNS) as i32, (place / VIEW_COLUMNS) as i32));
        if !floor.is_seen(at) {
            // The two drawings of unexplored rock, scattered.
            *tile = Tile::new(frame::UNKNOWN + if scatter(at) < 6 { frame::REMEMBERED } else { 0 });
            continue;
        }
        let dimming = if sight.covers(at) { 0 } else { frame::REMEMBERED };
        *tile = Tile::new(frame_of(floor, at, blink) + dimming);
        // Fog shows where a way goes on.
        for side in (0..4).filter(|_| floor.is_open(at)) {
            let dir = Dir::ALL[side * 2];
            if !floor.is_seen(at.step(dir)) {
                let edge = middle(at) + Vec2::from(dir.delta()) * (CELL / 2 - 4);
                let fringe =
                    if side % 2 == 0 { assets::UI_FOG_ACROSS } else { assets::UI_FOG_DOWN };
                screen.sprite(fringe.frame(side as u32 / 2), edge).centered().layer(layer::GROUND);
            }
        }
    }
    screen.grid(TILESETS[game.theme() as usize], &tiles, VIEW_COLUMNS).at(corner);
}

/// From 0 to 31, with no pattern to be seen.
const fn scatter(at: Pos) -> u16 {
    let hash = (at.x as u16).wrapping_mul(7919) ^ (at.y as u16).wrapping_mul(26_417);
    hash.wrapping_mul(40_503) >> 11
}

fn frame_of(floor: &Floor, at: Pos, blink: u16) -> u16 {
    let is_rock = |at: Pos| matches!(floor.cell(at), Cell::Wall | Cell::Ore);
    let is_top = |at: Pos| is_rock(at) && is_rock(at.step(Dir::South));
    let hash = scatter(at);
    let is_shaded = is_rock(at.step(Dir::North));
    // Pillars stay bare, for their braziers.
    let is_backed = |at: Pos| floor.cell(at) == Cell::Wall && is_rock(at.step(Dir::North));
    let has_torch = |at: Pos| at.x % TORCH_SPACING == 1 && is_backed(at);
    match floor.cell(at) {
        Cell::Room if is_shaded && has_torch(at.step(Dir::North)) => frame::TORCHLIT_ROOM + blink,
        Cell::Room if is_shaded => frame::SHADED_ROOM,
        Cell::Room => frame::ROOM + if hash < 25 { hash % 2 } else { 2 + hash % 2 },
        Cell::Corridor if is_shaded => frame::SHADED_CORRIDOR,
        Cell::Corridor => frame::CORRIDOR + hash % 2,
        Cell::Stairs => frame::STAIRS,
        Cell::Sigil => frame::SIGIL + blink,
        Cell::Ore => frame::ORE + blink,
        Cell::Fish => frame::FISH + blink,
        Cell::Water => frame::WATER,
        Cell::Wall if is_top(at) => {
            let rims = (0..4).map(|side| u16::from(!is_top(at.step(Dir::ALL[side * 2]))) << side);
            frame::WALL_TOP + rims.sum::<u16>()
        }
        Cell::Wall if has_torch(at) => frame::TORCH + blink,
        Cell::Wall if hash >= 25 && is_backed(at) => frame::PROP,
        Cell::Wall => frame::WALL_FACE + if hash < 6 { 2 } else { hash % 2 },
    }
}

/// Marks the cells that the chosen art would reach, or the line ahead of a hero who is turning.
fn aim(screen: &mut Screen, cart: &DoomsdayPrequel) {
    let (game, hero) = (&cart.game, cart.game.hero.body);
    let mut mark = |at: Pos, color: Color| {
        if game.floor.is_seen(at) {
            let cursor = assets::UI_TARGET.frame(screen.frame() / 16);
            screen
                .sprite(cursor, middle(at) + (1, 1))
                .centered()
                .tint(INK, 32)
                .layer(layer::SPARKS);
            screen.sprite(cursor, middle(at)).centered().tint(color, 32).layer(layer::SPARKS);
        }
    };
    if cart.controls.is_turning() {
        game.floor.ray(hero.at, hero.facing).take(6).for_each(|at| mark(at, CYAN));
    }
    if cart.menu.page() == Some(Page::Arts)
        && let Some(Row::Do(Command::Cast(place))) = cart.chosen(Page::Arts)
        && let Some((_, art)) = game.known(place)
    {
        let facing = art.shape.range().and_then(|cells| game.target(cells)).unwrap_or(hero.facing);
        game.reach(Who::Hero, facing, art.shape).into_iter().for_each(|at| mark(at, GOLD));
    }
}
