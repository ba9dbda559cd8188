//! Draws the world.
//!
//! Nothing is sorted here: each diagonal of the board has its own layers, and the chip does the rest.

mod effects;
mod enemy;
pub(crate) mod ground;
mod guide;
pub(crate) mod hud;
mod marks;
mod miner;
pub(crate) mod sky;

use kyotai::Draw;
use kyotai::drawing::TextShape;
use kyotai::prelude::*;
use kyotai_kit::{Lettered, Panel, PromptBar};

use crate::assets;
use crate::iso::Spot;
use crate::rules::player::FOOTING;
use crate::rules::{Cell, Enemy, PLAYERS, SIDE, Terrain, World, within};
use enemy::Light;

pub(crate) const INK: Color = Color::hex(0x100820);
pub(crate) const PALE: Color = Color::hex(0xd0e4f4);
pub(crate) const DIM: Color = Color::hex(0x8498c4);
pub(crate) const MINT: Color = Color::hex(0x68f8a0);
pub(crate) const GOLD: Color = Color::hex(0xf8e030);
pub(crate) const RED: Color = Color::hex(0xf85050);
pub(crate) const CYAN: Color = Color::hex(0x48e8f8);
pub(crate) const VIOLET: Color = Color::hex(0xd488f8);
pub(crate) const TROUGH: Color = Color::hex(0x183c44);
/// Each player's own, which nothing else on the board has.
pub(crate) const COLORS: [Color; PLAYERS] = [Color::hex(0x78b0f8), Color::hex(0xf890d8)];
pub(crate) const PANEL: Lettered =
    Panel { frame: assets::PANEL, paper: Color::hex(0x0c1828), ink: PALE, accent: MINT }
        .in_font(assets::LETTERS);

const SHADE_RADIUS: Fix = fix!(2.6);

const BASE_LAYER: u8 = 1;
const FIRST_DIAGONAL_LAYER: i32 = 2;
/// One for its columns, one for marks on them, and the rest for what stands there.
const LAYERS_PER_DIAGONAL: i32 = 8;
const BEAM_LAYER: u8 = 236;
/// For the ring of the player who fires the beam, and the enemies in it, which it would hide.
const OVER_BEAM_LAYER: u8 = 238;
/// The enemy that is aimed at stands in front of the rest.
const TARGET_LAYER: u8 = 239;
/// What is behind a column is drawn again here, half seen.
const GHOST_LAYER: u8 = 240;
const GHOST_ALPHA: i32 = 22;
/// Nothing that stands on the board hides a player.
const PLAYER_LAYER: u8 = 241;
const EFFECT_LAYER: u8 = 242;
pub(crate) const HUD_LAYER: u8 = 250;

pub(crate) fn draw(screen: &mut Screen, world: &World) {
    let is_lit = world.beam.is_some();
    sky::draw(screen, world.wave.number, is_lit);
    screen.set_camera(world.camera);
    screen.shake(world.field.feedback.jolt());
    ground::draw(screen, &world.field.terrain, &world.slides, world.wave.number, is_lit);
    ground::draw_reactor(screen, world.field.reactor, world.field.alarm_frames);
    if world.field.is_shielded {
        ground::draw_shield(screen);
    }
    for enemy in world.enemies.iter() {
        let light = light_on(world, enemy);
        enemy::draw(screen, enemy, &world.field.terrain, light, world.is_in_beam(enemy));
    }
    for who in 0..world.field.headcount() {
        miner::draw(screen, world, who);
    }
    effects::draw(screen, world);
    marks::draw(screen, world);
    screen.set_camera(Vec2::ZERO);
    screen.set_layer(HUD_LAYER);
    hud::draw(screen, world);
    guide::draw(screen, world);
    if let Some(at) = world.field.players[0].aim.pointer {
        screen.sprite(assets::CROSSHAIR, at).centered();
    }
}

/// Enemies beside a target are in shade, so that it can be picked out of a crowd.
fn light_on(world: &World, enemy: &Task<Enemy>) -> Light {
    let players = world.field.players.iter().filter(|player| player.is_up());
    let targets = players.filter_map(|player| world.enemies.get(player.aim.part?.enemy));
    let lights = targets.map(|target| match target.id() == enemy.id() {
        true => Light::Target,
        false if within(target.at, enemy.at, SHADE_RADIUS) => Light::Shade,
        false => Light::Plain,
    });
    lights.max().unwrap_or(Light::Plain)
}

/// How far sideways to move something so that it is `width` from `other`, which moves as far.
fn elbow_room(at: Vec2, other: Vec2, width: i32, is_first: bool) -> Vec2 {
    let off = at - other;
    let closeness = ((-off.y.abs() + 20) / 8).clamp(Fix::ZERO, Fix::ONE);
    let push = (-off.x.abs() + width).max(Fix::ZERO) * closeness / 2;
    let is_left = off.x < 0 || off.x == 0 && is_first;
    Vec2::new(if is_left { -push } else { push }, Fix::ZERO)
}

/// Words in the game's own letters.
pub(crate) fn write<W: Words>(
    screen: &mut Screen,
    words: W,
    at: impl Into<Vec2>,
) -> Draw<'_, TextShape<W>> {
    screen.text(words, at).font(assets::LETTERS).color(PALE)
}

pub(crate) const fn prompts(top: i32) -> PromptBar<Typeface> {
    PromptBar::new(top).in_font(assets::LETTERS).color(PALE)
}

const fn column_layer(cell: Cell) -> u8 {
    (FIRST_DIAGONAL_LAYER + (cell.x + cell.y) * LAYERS_PER_DIAGONAL) as u8
}

/// Goes by the front corner of its footing, so that the next tile does not cut off its feet.
fn figure_layer(at: Vec2) -> u8 {
    let [x, y] = [at.x, at.y].map(|along| (along + FOOTING).clamp(Fix::ZERO, fix!(-0.01) + SIDE));
    column_layer(Cell::new(x.floor(), y.floor())) + 2 + ((x.fract() + y.fract()) * 3).floor() as u8
}

/// Whether a column, or the reactor, stands between a spot and the eye.
fn is_hidden(terrain: &Terrain, spot: Spot) -> bool {
    (1..=6).any(|step| {
        let nearer = fix!(0.5) * step;
        let height = terrain.solid_height(Cell::of(spot.at + (nearer, nearer)));
        spot.z + fix!(0.6) * step < height
    })
}

/// Which of a sheet's four facings is nearest to a way: +x, +y, -x or -y.
fn facing(way: Vec2) -> u32 {
    match way.x.abs() > way.y.abs() {
        true => 2 * u32::from(way.x < 0),
        false => 1 + 2 * u32::from(way.y < 0),
    }
}

/// A sprite centred on a spot, which shows through whatever hides it.
fn draw_always_seen(screen: &mut Screen, terrain: &Terrain, sprite: Sprite, spot: Spot) {
    let layer = figure_layer(spot.at);
    screen.sprite(sprite, spot.pixel()).centered().layer(layer);
    if is_hidden(terrain, spot) {
        screen.sprite(sprite, spot.pixel()).centered().layer(GHOST_LAYER).alpha(GHOST_ALPHA);
    }
}

/// On the ground under a place.
fn draw_shadow(screen: &mut Screen, terrain: &Terrain, at: Vec2) {
    let ground = Spot::new(at, terrain.height(Cell::of(at)));
    screen.sprite(assets::SHADOW, ground.pixel()).centered().alpha(14).layer(figure_layer(at));
}
