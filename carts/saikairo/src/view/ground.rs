//! The terrain and the reactor.
//!
//! The base layer is one picture. Above it, only voxels with a face in the open cost a command,
//! and each takes the smallest picture that holds those faces.

use kyotai::prelude::*;

use super::{BASE_LAYER, MINT, VIOLET, column_layer, figure_layer};
use crate::assets;
use crate::iso::{self, ORIGIN, Spot, TILE_HEIGHT, TILE_WIDTH, VOXEL_HEIGHT};
use crate::rules::collapse::Slides;
use crate::rules::wave::WAVES;
use crate::rules::{Cell, Material, REACTOR, REACTOR_CRITICAL, SIDE, Terrain};

const CUBES: [Sheet; 3] = [assets::SOIL_CUBE, assets::STONE_CUBE, assets::CRYSTAL_CUBE];
const TOPS: [Sheet; 3] = [assets::SOIL_TOP, assets::STONE_TOP, assets::CRYSTAL_TOP];
const SIDES: [Sheet; 3] = [assets::SOIL_SIDES, assets::STONE_SIDES, assets::CRYSTAL_SIDES];

/// The light on the floor in each wave: moss, sea, teal, plum and embers.
const CASTS: [Color; WAVES] = [
    Color::hex(0x20b860),
    Color::hex(0x1060f8),
    Color::hex(0x00b8c0),
    Color::hex(0xc008a0),
    Color::hex(0xe80818),
];

/// A whole voxel, for a screen that shows one by itself.
pub(crate) fn cube(material: Material) -> Sprite {
    CUBES[material as usize].frame(2)
}

pub(crate) fn draw(
    screen: &mut Screen,
    terrain: &Terrain,
    slides: &Slides,
    wave: usize,
    is_lit: bool,
) {
    let corner = (ORIGIN.0 - SIDE * TILE_WIDTH / 2, ORIGIN.1 - VOXEL_HEIGHT);
    let cast = if is_lit { VIOLET } else { CASTS[wave] };
    screen.sprite(assets::BASE, corner).tint(cast, 5).layer(BASE_LAYER);
    // A voxel that is still falling is drawn on its way, and not yet on its column.
    let is_falling = slides.moves[0].is_some();
    let height = |cell: Cell| {
        let is_awaited = is_falling && slides.moves.iter().flatten().any(|slide| slide.to == cell);
        terrain.height(cell) - i32::from(is_awaited && terrain.can_mine(cell))
    };
    for cell in Cell::all().filter(|&cell| terrain.can_mine(cell)) {
        let front = |x, y| height(cell.moved(x, y));
        let covered = front(1, 0).min(front(0, 1)).max(1);
        // The column straight ahead hides whatever is two lower than itself.
        let lowest_seen = front(1, 1) - 2;
        screen.set_layer(column_layer(cell));
        draw_column(
            screen,
            cell,
            &terrain.voxels(cell)[..height(cell) as usize - 1],
            covered,
            lowest_seen,
        );
    }
    let share = slides.share();
    for slide in slides.moves.iter().flatten() {
        let (from, to) = (terrain.surface(slide.from).raised(1), terrain.surface(slide.to));
        let at = from.at.lerp(to.at, (share * 2).min(Fix::ONE));
        let spot = Spot::new(at, from.z.lerp(to.z, share * share));
        let layer = column_layer(slide.from).max(column_layer(slide.to)) + 7;
        let top = (TILE_WIDTH / 2, TILE_HEIGHT / 2);
        screen.sprite(cube(slide.material), spot.pixel()).origin(top).layer(layer);
    }
}

/// The sides of levels under `covered` are behind the two neighbours in front.
fn draw_column(
    screen: &mut Screen,
    cell: Cell,
    voxels: &[Material],
    covered: i32,
    lowest_seen: i32,
) {
    let top = voxels.len() as i32;
    for level in covered.min(top).max(lowest_seen).max(1)..=top {
        let (x, y) = iso::middle(cell, level + 1);
        let (sheets, y) = match (level == top, level < covered) {
            (true, true) => (&TOPS, y - TILE_HEIGHT / 2),
            (true, false) => (&CUBES, y - TILE_HEIGHT / 2),
            (false, _) => (&SIDES, y),
        };
        let grain = (cell.x * cell.y + cell.x / 2 + level) & 1;
        let frame = (level - 1).min(2) * 2 + grain;
        let sheet = sheets[voxels[level as usize - 1] as usize];
        screen.sprite(sheet.frame(frame as u32), (x - TILE_WIDTH / 2, y));
    }
}

/// Green, yellow or red, as its bar is.
pub(super) const fn reactor_stage(hp: i32) -> usize {
    (hp <= 2 * REACTOR_CRITICAL) as usize + (hp <= REACTOR_CRITICAL) as usize
}

pub(crate) fn reactor(hp: i32, age: u32) -> Sprite {
    const BEATS: u32 = 6;
    let stage = reactor_stage(hp) as u32;
    match hp {
        0 => assets::REACTOR_WRECK,
        _ => assets::REACTOR.frame(stage * BEATS + age / (8 - 2 * stage) % BEATS),
    }
}

pub(crate) fn draw_reactor(screen: &mut Screen, hp: i32, alarm_frames: u8) {
    let flash = (i32::from(alarm_frames) - 12) * 3;
    screen
        .sprite(reactor(hp, screen.frame()), iso::middle(REACTOR, 2))
        .origin((16, 49))
        .tint(Color::WHITE, flash)
        .layer(figure_layer(REACTOR.center() - (fix!(0.3), fix!(0.3))));
}

/// The ring that shows that nothing can harm the reactor.
pub(super) fn draw_shield(screen: &mut Screen) {
    let (x, y) = iso::middle(REACTOR, 4);
    let layer = figure_layer(REACTOR.center());
    screen.ellipse((x, y), (21, 33), MINT).border(1).layer(layer);
}
