//! Cliffs that are too high give way, onto whatever is under them.

use kyotai::prelude::*;

use super::{Cell, MAX_HEIGHT, Material, Terrain, World, within};
use crate::assets;

/// The most by which two columns side by side can differ and stand.
pub(crate) const THRESHOLD: i32 = 2;
pub(crate) const MOVES_PER_STEP: usize = 4;
/// A step lasts as long as its voxels take to fall.
pub(crate) const STEP_FRAMES: u32 = 8;
/// How far from where it lands a voxel hits enemies, beyond their own size.
const CRUSH_RADIUS: Fix = fix!(0.8);
const STUN_FRAMES: u8 = 130;
const CRUSH_SCORE: u32 = 100;
const CRUSH_HEAT: i32 = 8;

/// A voxel on its way down. The terrain has it in its new place already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slide {
    pub(crate) from: Cell,
    pub(crate) to: Cell,
    pub(crate) material: Material,
}

/// The moves of one step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slides {
    pub(crate) moves: [Option<Slide>; MOVES_PER_STEP],
    age: u32,
}

impl Slides {
    pub(crate) const NONE: Self = Self { moves: [None; MOVES_PER_STEP], age: 0 };

    /// How much of their way they have come.
    pub(crate) const fn share(&self) -> Fix {
        Fix::ratio(self.age as i32, STEP_FRAMES as i32)
    }
}

/// Where the top voxel of `cell` would fall if the column were `height` high. Of neighbours that
/// are equally low, it takes one that is `wanted`.
fn downhill(
    terrain: &Terrain,
    cell: Cell,
    height: i32,
    wanted: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let too_low = |beside: &Cell| beside.is_open() && height - terrain.height(*beside) > THRESHOLD;
    let drops = cell.neighbours().into_iter().filter(too_low);
    drops.min_by_key(|&beside| (terrain.height(beside), !wanted(beside)))
}

/// Makes one step's moves. Each lowers the sum of the squared heights, so a collapse always ends.
pub(crate) fn step(terrain: &mut Terrain, wanted: impl Fn(Cell) -> bool) -> Slides {
    let (mut slides, mut count) = (Slides::NONE, 0);
    for from in Cell::all() {
        let height = terrain.height(from);
        if height <= THRESHOLD + 1 || count == MOVES_PER_STEP {
            continue;
        }
        let Some(to) = downhill(terrain, from, height, &wanted) else { continue };
        let ends = |slide: &Slide| [slide.from, slide.to];
        let is_busy =
            slides.moves.iter().flatten().flat_map(ends).any(|end| end == from || end == to);
        if !is_busy && let Some(material) = terrain.take(from) {
            terrain.stack(to, material);
            slides.moves[count] = Some(Slide { from, to, material });
            count += 1;
        }
    }
    slides
}

impl World {
    pub(super) fn collapse(&mut self) {
        self.slides.age += 1;
        if self.slides.age < STEP_FRAMES {
            return;
        }
        for slide in self.slides.moves.into_iter().flatten() {
            self.land(slide);
        }
        let enemies = &self.enemies;
        let wanted = |cell| enemies.iter().any(|enemy| Cell::of(enemy.at) == cell);
        self.slides = step(&mut self.field.terrain, wanted);
    }

    fn land(&mut self, slide: Slide) {
        let field = &mut self.field;
        let spot = field.terrain.surface(slide.to);
        field.effects.dust(spot);
        field.feedback.sound(assets::SFX_RUMBLE);
        let weight = if slide.material == Material::Stone { 27 } else { 18 };
        let damage = field.formulas.collapse_damage(weight, slide.material);
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.kind.is_live()) {
            if within(enemy.at, spot.at, CRUSH_RADIUS + enemy.kind.body().radius) {
                enemy.kind.smash(enemy.at, slide.from.center(), damage, field);
                enemy.kind.stun(STUN_FRAMES);
                field.effects.shock(spot);
                field.feedback.sound(assets::SFX_CRUSH);
                field.feedback.pause(4);
                field.feedback.shake(10);
                field.tally.crushes += 1;
                field.tally.score += CRUSH_SCORE;
                field.heat_up(CRUSH_HEAT);
            }
        }
    }

    /// The columns that one more voxel would topple onto an enemy, at most one for each.
    pub(crate) fn brinks(&self) -> impl Iterator<Item = Cell> {
        let terrain = &self.field.terrain;
        self.enemies.iter().filter(|enemy| enemy.kind.is_live()).filter_map(move |enemy| {
            let (under, reach) = (Cell::of(enemy.at), CRUSH_RADIUS + enemy.kind.body().radius);
            under.around(1).find(|&cell| {
                let height = terrain.height(cell);
                (THRESHOLD + 1..MAX_HEIGHT).contains(&height)
                    && cell != under
                    && downhill(terrain, cell, height + 1, |beside| beside == under)
                        .is_some_and(|to| within(enemy.at, to.center(), reach))
            })
        })
    }
}
