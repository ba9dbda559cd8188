//! Draws each kind of task.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::dog;
use crate::assets;
use crate::rules::boss::{Boss, Mood};
use crate::rules::enemy::{Enemy, Species, WIND_UP_FRAMES};
use crate::rules::fixture::{CRUMBLE_FRAMES, Fixture, HOOP_REST_FRAMES, Part, REGROW_FRAMES};
use crate::rules::shot::{Blow, Shot};
use crate::rules::{Field, Kind, Villain};

/// A walker pulls a face when the dog is this close.
const GLARE_PIXELS: i32 = 56;

pub(super) fn is_submerged(task: &Task<Kind>) -> bool {
    matches!(&task.kind, Kind::Enemy(enemy) if enemy.species == Species::Flame)
}

pub(super) fn draw(screen: &mut Screen, task: &Task<Kind>, field: &Field) {
    match &task.kind {
        Kind::Fixture(fixture) => draw_fixture(screen, fixture, task.area(), field),
        Kind::Dog(dog) => dog::draw(screen, dog, task.area(), field.fate),
        Kind::Enemy(enemy) => draw_enemy(screen, enemy, task.area(), field),
        Kind::Boss(boss) => draw_boss(screen, boss, task.area()),
        Kind::Shot(shot) => draw_shot(screen, shot, task.at),
        Kind::Particle(particle) => particle.draw(screen, task.at),
    }
}

fn draw_fixture(screen: &mut Screen, fixture: &Fixture, area: Rect, field: &Field) {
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
        (Part::Ball { .. }, _) => {
            feet.y += ease::sway(age, 80, 2) + 2;
            assets::BALL.looped(age)
        }
        (Part::Flag, passed) => {
            feet.x += 10;
            assets::FLAG.frame(passed.map_or(0, |frames| 1 + frames / 5 % 6))
        }
        (Part::Hoop, used) => return draw_hoop(screen, area.center(), used, field),
        (Part::Pad { is_blue }, _) => {
            assets::PAD.frame(2 * u32::from(is_blue) + u32::from(is_blue == field.is_blue))
        }
        (Part::Vent, _) => {
            for bubble in 0..14 {
                let risen = (age * 2 + bubble * 43) % area.size.y.floor() as u32;
                let aside = ease::sway(risen + bubble * 17, 60, 10);
                let at = feet + (aside, -8 - risen as i32);
                screen.sprite(assets::BUBBLE.frame(bubble), at).centered();
            }
            assets::VENT
        }
        (Part::Blaze, _) => return draw_blaze(screen, feet.x, field),
        (Part::Goal, _) => assets::GOAL.looped(age),
    };
    screen.sprite(sprite, feet).origin((sprite.width() / 2, sprite.height()));
}

/// It lights up while a Retweet would reach it. The first one has the button in it.
fn draw_hoop(screen: &mut Screen, at: Vec2, used: Option<u32>, field: &Field) {
    if used.is_none() && Fixture::hoop_answers(at, field.dog.center(), field) {
        screen.circle(at, 20, Color::hex(0xd8f8a0)).alpha(18);
    }
    let size = used.map_or(Fix::ONE, |age| ease::overshoot(age, 12..HOOP_REST_FRAMES));
    screen.sprite(assets::HOOP.frame(screen.frame() / 4), at).centered().scale(size);
    if used.is_none() && field.is_before_first_flag() {
        super::letter(screen, "", at - (6, 6)).buttons(&[Button::B]);
    }
}

fn draw_blaze(screen: &mut Screen, front: Fix, field: &Field) {
    let flames = assets::BLAZE.frame(screen.frame() / 4);
    let left = front - 26;
    if left > field.camera - 4 {
        screen.rect((field.camera - 4, 0, left - field.camera + 5, HEIGHT), super::GOLD);
    }
    for top in (0..HEIGHT).step_by(flames.height() as usize) {
        screen.sprite(flames, (left, top));
    }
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
        Species::Crab => (walk(assets::CRAB_MOVE, assets::CRAB_ACT), 0),
        Species::Jelly => (walk(assets::JELLY_MOVE, assets::JELLY_ACT), 7),
        Species::Puffer => (shoot(assets::PUFFER_MOVE, assets::PUFFER_ACT), 8),
    };
    screen
        .sprite(sprite, (area.center().x, area.bottom() + overhang))
        .origin((sprite.width() / 2, sprite.height()))
        .flip_x_if(enemy.facing < 0)
        .tint(Color::WHITE, wound_up.map_or(0, |frames| frames as i32 * 2 / 3));
}

pub(crate) fn boss_sheet(boss: &Boss) -> Sheet {
    let [idle, open, hurt, defeated] = match (boss.villain, boss.phase) {
        (Villain::Whale, 0) => {
            [assets::WHALE_IDLE, assets::WHALE_OPEN, assets::WHALE_HURT, assets::WHALE_DEFEATED]
        }
        (Villain::Whale, _) => [
            assets::WHALE_ANGRY,
            assets::WHALE_ANGRY_OPEN,
            assets::WHALE_ANGRY_HURT,
            assets::WHALE_DEFEATED,
        ],
        (Villain::Angler, _) => {
            [assets::ANGLER_IDLE, assets::ANGLER_OPEN, assets::ANGLER_HURT, assets::ANGLER_DEFEATED]
        }
    };
    match boss.mood {
        Mood::Sinking => defeated,
        _ if boss.flinch > 0 => hurt,
        _ if boss.gapes() => open,
        _ => idle,
    }
}

fn draw_boss(screen: &mut Screen, boss: &Boss, area: Rect) {
    const WARNING: Color = Color::hex(0xf85450);
    let recoil = i32::from(boss.flinch.min(8)) / 2 * -boss.facing;
    let at = area.center() + (recoil, 0);
    if boss.is_poised() {
        screen.rect((0, area.top(), WIDTH, area.size.y), WARNING).alpha(10);
        for y in [area.top(), area.bottom() - 1] {
            screen.rect((0, y, WIDTH, 1), WARNING);
        }
    }
    if boss.villain == Villain::Angler && boss.mood != Mood::Sinking {
        screen.sprite(assets::GLOW, at + (boss.facing * 33, -33)).centered();
    }
    screen.sprite(boss_sheet(boss), at).origin((52, 50)).flip_x_if(boss.facing < 0);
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
