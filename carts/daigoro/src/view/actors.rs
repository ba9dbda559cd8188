//! Draws each kind of task.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::dog;
use crate::assets;
use crate::rules::enemy::{Enemy, Species, WIND_UP_FRAMES};
use crate::rules::fixture::{CRUMBLE_FRAMES, Fixture, Part, REGROW_FRAMES};
use crate::rules::shot::{Blow, Shot};
use crate::rules::whale::{Mood, Whale};
use crate::rules::{Field, Kind};

/// A walker pulls a face when the dog is this close.
const GLARE_PIXELS: i32 = 56;

pub(super) fn is_submerged(task: &Task<Kind>) -> bool {
    matches!(&task.kind, Kind::Enemy(enemy) if enemy.species == Species::Flame)
}

pub(super) fn draw(screen: &mut Screen, task: &Task<Kind>, field: &Field) {
    match &task.kind {
        Kind::Fixture(fixture) => draw_fixture(screen, fixture, task.area()),
        Kind::Dog(dog) => dog::draw(screen, dog, task.area(), field.fate),
        Kind::Enemy(enemy) => draw_enemy(screen, enemy, task.area(), field),
        Kind::Whale(whale) => draw_whale(screen, whale, task.at),
        Kind::Shot(shot) => draw_shot(screen, shot, task.at),
        Kind::Particle(particle) => particle.draw(screen, task.at),
    }
}

fn draw_fixture(screen: &mut Screen, fixture: &Fixture, area: Rect) {
    let mut feet = Vec2::new(area.center().x, area.bottom());
    // A ripple runs along a row of things.
    let age = screen.frame() + feet.x.floor() as u32 / 4;
    let sprite = match (fixture.part, fixture.touched) {
        (Part::Platform { .. }, _) => assets::PLATFORM,
        (Part::Biscuit, None) => assets::CRUMBLE.frame(0),
        (Part::Biscuit, Some(frames @ ..CRUMBLE_FRAMES)) => {
            feet.x += [1, -1][frames as usize / 2 % 2];
            assets::CRUMBLE.frame(1 + frames * 2 / CRUMBLE_FRAMES)
        }
        (Part::Biscuit, Some(frames)) => {
            let fallen = frames - CRUMBLE_FRAMES;
            if fallen >= 16 {
                let size = ease::overshoot(frames, REGROW_FRAMES - 12..REGROW_FRAMES);
                screen.sprite(assets::CRUMBLE.frame(0), area.center()).centered().scale(size);
                return;
            }
            feet.y += (fallen * fallen / 8) as i32;
            assets::CRUMBLE.frame(3 + fallen / 8)
        }
        (Part::Spring, Some(frames @ ..12)) => {
            assets::SPRING.frame([1, 2, 2, 3, 2, 3][frames as usize / 2])
        }
        (Part::Spring, _) => assets::SPRING.frame(0),
        (Part::Block, _) => assets::STAR_BLOCK.looped(age),
        (Part::Bone { .. }, _) => assets::BONE.looped(age),
        (Part::Heart { .. }, _) => {
            feet.y += ease::sway(age, 80, 2) + 4;
            assets::HEART.looped(age)
        }
        (Part::Flag, passed) => {
            feet.x += 10;
            assets::FLAG.frame(passed.map_or(0, |frames| 1 + frames / 5 % 6))
        }
        (Part::Goal, _) => assets::GOAL.looped(age),
    };
    screen.sprite(sprite, feet).origin((sprite.width() / 2, sprite.height()));
}

fn draw_enemy(screen: &mut Screen, enemy: &Enemy, area: Rect, field: &Field) {
    let close = (field.dog.center() - area.center()).x.abs() < GLARE_PIXELS;
    let wound_up = enemy.until_act().and_then(|left| WIND_UP_FRAMES.checked_sub(left + 1));
    let walk = |calm: Sheet, fierce: Sheet| if close { fierce } else { calm }.frame(enemy.age / 5);
    let shoot = |calm: Sheet, act: Sheet| match wound_up {
        Some(frames) => act.frame(frames * act.frames() / WIND_UP_FRAMES),
        None => calm.looped(enemy.age),
    };
    // How far the picture reaches below the box.
    let (sprite, overhang) = match enemy.species {
        Species::Egg => (walk(assets::EGG_MOVE, assets::EGG_ACT), 0),
        Species::Spiky => (walk(assets::SPIKY_MOVE, assets::SPIKY_ACT), 0),
        Species::Bird if close && enemy.velocity.x != 0 => (assets::BIRD_ACT.looped(enemy.age), 5),
        Species::Bird => (assets::BIRD_MOVE.frame(enemy.age / 4), 5),
        Species::Hopper if enemy.velocity.y != 0 => {
            (assets::HOPPER_ACT.frame(1 + u32::from(enemy.velocity.y > 0)), 0)
        }
        Species::Hopper if wound_up.is_some() => (assets::HOPPER_ACT.frame(0), 0),
        Species::Hopper => (assets::HOPPER_MOVE.looped(enemy.age), 0),
        Species::Flame if enemy.velocity.y < 0 => (assets::FLAME_ACT.frame(enemy.age / 3), 3),
        Species::Flame => (assets::FLAME_MOVE.frame(enemy.age / 3), 3),
        Species::Bot => (shoot(assets::BOT_MOVE, assets::BOT_ACT), 0),
        Species::Lock => (shoot(assets::SHIELD_MOVE, assets::SHIELD_ACT), 0),
    };
    screen
        .sprite(sprite, (area.center().x, area.bottom() + overhang))
        .origin((sprite.width() / 2, sprite.height()))
        .flip_x_if(enemy.facing < 0)
        .tint(Color::WHITE, wound_up.map_or(0, |frames| frames as i32 * 2 / 3));
}

fn draw_whale(screen: &mut Screen, whale: &Whale, at: Vec2) {
    let sheet = match (whale.mood, whale.phase > 0, whale.gapes()) {
        (Mood::Sinking, ..) => assets::WHALE_DEFEATED,
        _ if whale.flinch > 0 => assets::WHALE_HURT,
        (_, false, false) => assets::WHALE_IDLE,
        (_, false, true) => assets::WHALE_OPEN,
        (_, true, false) => assets::WHALE_ANGRY,
        (_, true, true) => assets::WHALE_ANGRY_OPEN,
    };
    let recoil = i32::from(whale.flinch.min(8)) / 2 * -whale.facing;
    screen.sprite(sheet, at + (recoil, 0)).origin((52, 50)).flip_x_if(whale.facing < 0);
}

fn draw_shot(screen: &mut Screen, shot: &Shot, at: Vec2) {
    let sheet = match shot.blow {
        None => assets::SHOT,
        Some(Blow::Star) => assets::STAR,
        Some(Blow::BigStar) => assets::STAR_BIG,
        Some(Blow::Returned) => assets::SHOT_RETURNED,
    };
    if shot.is_hostile() {
        screen.circle(at, 7, Color::hex(0xff98b8)).lighten(12);
    }
    screen.sprite(sheet.frame(shot.age / 2), at).centered().flip_x_if(shot.velocity.x < 0);
}
