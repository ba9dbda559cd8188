//! Enemies, what is left of them, crates and the boss.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::devices::stand;
use super::{AIR, depth, shadow};
use crate::assets;
use crate::rules::boss::{Boss, COLLAPSE_FRAMES, Guard, VOLLEY_FRAMES};
use crate::rules::cargo::{Cargo, Load};
use crate::rules::cell::Way;
use crate::rules::enemy::{Enemy, RELOAD_FRAMES, Shot, Species};
use crate::rules::skill::Skill;

/// The point of an enemy's sprite that is over its place on the floor.
pub(crate) const FEET: (i32, i32) = (12, 18);

/// The rows of an enemy's sheet.
#[derive(Clone, Copy)]
pub(super) enum Pose {
    Idle,
    Move,
    Act,
    Hurt,
    Off,
}

impl Pose {
    pub(super) const fn of(self, sheet: Sheet, frame: u32) -> Sprite {
        let pace = if matches!(self, Self::Off) { 16 } else { 5 };
        sheet.frame(self as u32 * 4 + frame / pace % 4)
    }
}

pub(crate) const fn bearer(skill: Skill) -> Sheet {
    match skill {
        Skill::Flight => assets::ENEMY_FLIGHT,
        Skill::Dash => assets::ENEMY_DASH,
        Skill::Magnet => assets::ENEMY_MAGNET,
        Skill::Spark => assets::ENEMY_SPARK,
        Skill::Heavy => assets::ENEMY_HEAVY,
    }
}

pub(super) fn draw_enemy(screen: &mut Screen, enemy: &Enemy, at: Vec2, gimmick: Vec2) {
    let walking = match enemy.resting {
        _ if (gimmick - at).length() < 36 => Pose::Act,
        0 => Pose::Move,
        _ => Pose::Idle,
    };
    let (sheet, pose) = match enemy.species {
        Species::Bearer(skill) => (bearer(skill), walking),
        Species::Thorn => (assets::ENEMY_THORN, walking),
        Species::Turret if enemy.charge > RELOAD_FRAMES - 30 => (assets::ENEMY_TURRET, Pose::Act),
        Species::Turret if enemy.charge > 0 => (assets::ENEMY_TURRET, Pose::Move),
        Species::Turret => (assets::ENEMY_TURRET, Pose::Idle),
        Species::Wreck => (assets::ENEMY_TURRET, Pose::Off),
    };
    shadow(screen, at, Fix::ZERO);
    let sprite = pose.of(sheet, screen.frame());
    screen.sprite(sprite, at).origin(FEET).flip_x_if(enemy.way == Way::West);
}

pub(super) fn draw_cargo(screen: &mut Screen, cargo: &Cargo, at: Vec2) {
    match cargo.load {
        Load::Wood => stand(screen, assets::CRATE, at, false),
        Load::Iron => stand(screen, assets::IRON_CRATE, at, false),
        Load::Husk(husk) => {
            let sheet = bearer(husk.skill);
            let sprite = match cargo.age {
                age @ ..20 => Pose::Hurt.of(sheet, age),
                _ => Pose::Off.of(sheet, screen.frame()),
            };
            shadow(screen, at, cargo.height(at));
            screen.sprite(sprite, at - (0, cargo.height(at))).origin(FEET);
        }
    }
}

pub(super) fn draw_shot(screen: &mut Screen, shot: &Shot, at: Vec2) {
    shadow(screen, at, Fix::int(27));
    let sheet = if shot.peppercorn { assets::BOSS_SHOT } else { assets::FX_SHOT };
    screen.sprite(sheet, at - (0, 5)).centered();
}

pub(super) fn draw_boss(screen: &mut Screen, boss: &Boss, at: Vec2) {
    let (frame, beat) = (screen.frame(), boss.age % VOLLEY_FRAMES);
    // The rows of his sheet, and the frames of a hand's.
    let (row, hand) = match boss.guard {
        Guard::Beaten if boss.age >= COLLAPSE_FRAMES => (4, 3),
        Guard::Beaten => (2, 0),
        guard if guard != Guard::Shield && boss.age < 40 => (2, 0),
        Guard::Height => (3, 3),
        _ if beat > VOLLEY_FRAMES - 40 => (1, 1),
        _ if beat < 14 && boss.age > beat => (1, 2),
        _ => (0, 0),
    };
    screen.set_layer(depth(at + (0, 16)));
    screen.sprite(assets::BOSS.frame(row * 4 + frame / 7 % 4), at).origin((32, 56));
    if boss.guard <= Guard::Stone {
        let plate = assets::BOSS_ARMOUR.frame((boss.guard == Guard::Stone).into());
        screen.sprite(plate, at + (0, 4)).centered();
    }
    if boss.guard == Guard::Shield {
        screen.sprite(assets::BOSS_SHIELD, at - (0, 12)).centered().lighten(26);
    }
    if boss.guard == Guard::Height {
        let bob = ease::sway(frame, 30, 2);
        screen.sprite(assets::FX_BUBBLE.frame(0), at + (18, bob - 46)).centered().layer(AIR);
    }
    for side in [-1, 1] {
        let lift = match hand {
            1 => -ease::out(beat, VOLLEY_FRAMES - 40..VOLLEY_FRAMES - 20) * 18,
            2 | 3 => Fix::int(14),
            _ => ease::sway(frame, 100, 4 * side),
        };
        let place = at + (side * 52, lift - 8);
        screen.sprite(assets::BOSS_HAND.frame(hand), place).centered().flip_x_if(side > 0);
    }
}
