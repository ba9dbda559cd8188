//! Makes the terrain of a run: one of three lands, round an open plaza.

use kyotai::prelude::*;

use super::collapse::THRESHOLD;
use super::{Cell, Material, REACTOR, SIDE, Terrain, within};

const MESAS: u16 = 11;
const PLAZA_RADIUS: Fix = fix!(3.3);
/// Passes that cut slopes back until nothing would collapse: one for each cliff of the tallest mesa.
const SETTLING_PASSES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Land {
    /// Two ridges, which enemies from those sides must dig through. The other sides lie open.
    Canyon,
    /// Lone columns, each one voxel short of toppling.
    Pillars,
    Mesas,
}

impl Land {
    pub(crate) const ALL: [Self; 3] = [Self::Canyon, Self::Pillars, Self::Mesas];
}

pub(super) fn raise(terrain: &mut Terrain, land: Land, rng: &mut Rng) {
    *terrain = Terrain::BARE;
    match land {
        Land::Canyon => raise_ridges(terrain, rng),
        Land::Pillars => raise_pillars(terrain, rng),
        Land::Mesas => raise_mesas(terrain, rng),
    }
    for _ in 0..SETTLING_PASSES {
        for cell in Cell::all() {
            for beside in cell.neighbours().into_iter().filter(|beside| beside.is_open()) {
                while terrain.height(cell) - terrain.height(beside) > THRESHOLD {
                    terrain.take(cell);
                }
            }
        }
    }
    for cell in Cell::all() {
        if terrain.height(cell) > 2 && rng.chance(1, 6) {
            terrain.take(cell);
            terrain.stack(cell, Material::Crystal);
        }
    }
}

fn pile(terrain: &mut Terrain, cell: Cell, height: i32, material: Material) {
    if !within(cell.center(), REACTOR.center(), PLAZA_RADIUS) {
        while terrain.height(cell) < height && terrain.stack(cell, material) {}
    }
}

fn raise_ridges(terrain: &mut Terrain, rng: &mut Rng) {
    let is_turned = rng.chance(1, 2);
    for crest in [2, SIDE - 3] {
        for along in 0..SIDE {
            let cell = |across| match is_turned {
                true => Cell::new(across, along),
                false => Cell::new(along, across),
            };
            pile(terrain, cell(crest), rng.range(3..=4), Material::Stone);
            for slope in [crest - 1, crest + 1] {
                pile(terrain, cell(slope), rng.range(2..=3), Material::Soil);
            }
        }
    }
}

fn raise_pillars(terrain: &mut Terrain, rng: &mut Rng) {
    for cell in Cell::all() {
        if cell.x % 2 == 1 && cell.y % 2 == 1 && rng.chance(5, 6) {
            pile(terrain, cell, 1 + THRESHOLD, Material::Stone);
        } else if rng.chance(1, 3) {
            pile(terrain, cell, 2, Material::Soil);
        }
    }
}

fn raise_mesas(terrain: &mut Terrain, rng: &mut Rng) {
    let first = rng.angle();
    for number in 0..MESAS {
        let way = (first + Angle::cycle(number.into(), MESAS)).direction();
        // The board reaches further towards its corners.
        let out = rng.between(fix!(4.6), fix!(7)) / way.x.abs().max(way.y.abs());
        raise_mesa(terrain, Cell::nearest(REACTOR.center() + way * out), rng);
    }
}

fn raise_mesa(terrain: &mut Terrain, peak: Cell, rng: &mut Rng) {
    // Tall ones stand at the back, where they hide nothing.
    let is_behind = peak.x + peak.y < REACTOR.x + REACTOR.y;
    let top = rng.range(3..=4) + i32::from(is_behind);
    let rock = if rng.chance(3, 5) { Material::Stone } else { Material::Soil };
    let shoulder = peak.neighbours()[rng.range(0..4) as usize];
    for cell in peak.around(3) {
        let out = cell.steps_to(peak).min(cell.steps_to(shoulder));
        let (height, material) = match out {
            0 => (top, rock),
            1 if top > 4 || rng.chance(1, 3) => (3, rock),
            1 if top > 3 => (2, Material::Soil),
            1 | 2 if rng.chance(1, 3) => (2, Material::Soil),
            _ => continue,
        };
        pile(terrain, cell, height, material);
    }
}
