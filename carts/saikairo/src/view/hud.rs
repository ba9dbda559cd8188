//! The plates in the corners that the board leaves free: shared ones above, and each player's below.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::ground::reactor_stage;
use super::guide::{STRIP_HEIGHT, has_strip};
use super::{COLORS, CYAN, GOLD, HUD_LAYER, INK, MINT, PALE, RED, TROUGH, VIOLET, write};
use crate::rules::lesson::Step;
use crate::rules::player::{FULL_HP, Player, STOCK_SIZE};
use crate::rules::wave::{Phase, WAVES};
use crate::rules::{
    FULL_CHARGE, FULL_HEAT, Field, Focus, REACTOR_CRITICAL, REACTOR_HP, Species, World,
};
use crate::{assets, text};

const LEFT: i32 = 2;
const RIGHT: i32 = WIDTH - 2 - assets::PLATE.width();
const TOP: i32 = 2;
const BOTTOM: i32 = HEIGHT - 2 - assets::PLATE.height();
const DIGIT_PITCH: i32 = 6;

#[derive(Clone, Copy)]
enum Icon {
    Reactor,
    Enemy,
    LostHeart,
    /// These two have a frame for each player.
    Head,
    Heart = 5,
}

impl Icon {
    const fn sprite(self) -> Sprite {
        self.of(0)
    }

    const fn of(self, who: usize) -> Sprite {
        assets::ICON.frame(self as u32 + who as u32)
    }
}

pub(super) fn draw(screen: &mut Screen, world: &World) {
    let step = world.lesson.map(|lesson| lesson.step);
    if !has_strip(world) {
        draw_reactor(screen, &world.field);
        draw_charge(screen, world, TOP + 15);
        draw_progress(screen, world);
        draw_overdrive(screen, &world.field);
    } else if step == Some(Step::Beam) {
        screen.rect((0, STRIP_HEIGHT + 1, assets::PLATE.width(), 15), INK);
        draw_charge(screen, world, STRIP_HEIGHT + 2);
    }
    let knows_targets = step.is_none_or(|step| step as u8 >= Step::Disarm as u8);
    for (who, player) in world.field.players.iter().enumerate().take(world.field.headcount()) {
        draw_player(screen, player, who);
        if knows_targets || player.focus != Focus::Core {
            draw_focus(screen, player, who);
        }
    }
    if world.wave.phase == Phase::Fight && world.field.reactor <= REACTOR_CRITICAL {
        draw_danger(screen);
    }
}

/// The screen's edge beats, slower than anything that counts as flashing.
fn draw_danger(screen: &mut Screen) {
    let beat = ease::sway(screen.frame(), 48, 2).round() + 3;
    let (side, inside) = (HEIGHT - 2 * beat, WIDTH - beat);
    for edge in [
        (0, 0, WIDTH, beat),
        (0, HEIGHT - beat, WIDTH, beat),
        (0, beat, beat, side),
        (inside, beat, beat, side),
    ] {
        screen.rect(edge, RED).layer(HUD_LAYER - 1);
    }
    screen.rect((LEFT, TOP + 31, assets::PLATE.width(), 15), RED);
    let middle = LEFT + assets::PLATE.width() / 2;
    write(screen, text::DANGER, (middle, TOP + 33)).center().color(Color::WHITE);
}

/// The colours of the digits.
#[derive(Clone, Copy)]
pub(super) enum Ink {
    White,
    Gold,
}

/// A number whose top right corner is `at`.
pub(super) fn digits(screen: &mut Screen, mut value: u32, at: impl Into<Vec2>, ink: Ink) {
    let mut at = at.into();
    loop {
        at.x -= DIGIT_PITCH;
        screen.sprite(assets::DIGIT.frame(ink as u32 * 10 + value % 10), at);
        value /= 10;
        if value == 0 {
            return;
        }
    }
}

/// Anything above nothing shows.
fn bar(screen: &mut Screen, area: impl Into<Rect>, (value, full): (i32, i32), color: Color) {
    let area: Rect = area.into();
    let filled = (area.size.x.floor() * value.clamp(0, full) + full - 1) / full;
    screen.rect(area, TROUGH);
    screen.rect((area.left(), area.top(), filled, area.size.y), color);
    if area.size.y > 3 {
        screen.rect((area.left(), area.top(), filled, 1), color.mix(Color::WHITE, 20));
    }
}

pub(super) fn outlined_bar(screen: &mut Screen, area: Rect, share: (i32, i32), color: Color) {
    screen.rect(area.grown(1), INK);
    bar(screen, area, share, color);
}

fn draw_reactor(screen: &mut Screen, field: &Field) {
    let color = [MINT, GOLD, RED][reactor_stage(field.reactor)];
    let color = color.mix(Color::WHITE, field.alarm_frames.into());
    screen.sprite(assets::PLATE, (LEFT, TOP));
    screen.sprite(Icon::Reactor.sprite(), (LEFT + 4, TOP + 3));
    bar(screen, (LEFT + 18, TOP + 5, 60, 8), (field.reactor, REACTOR_HP), color);
    digits(screen, field.reactor as u32, (LEFT + 99, TOP + 5), Ink::White);
}

fn draw_charge(screen: &mut Screen, world: &World, y: i32) {
    let x = LEFT + 7;
    let name = if world.has_cannon() { text::CANNON } else { text::FAULT };
    if world.field.charge == FULL_CHARGE {
        let color = VIOLET.mix(Color::WHITE, ease::sway(screen.frame(), 40, 16).floor() + 16);
        write(screen, name, (x - 2, y)).color(color);
        screen.text("", (x + 94, y)).buttons(&[Button::A, Button::B]).right();
    } else {
        write(screen, text::CHARGE, (x, y));
        bar(
            screen,
            (x + 49, y + 3, 42, 6),
            (world.field.charge.into(), FULL_CHARGE.into()),
            VIOLET,
        );
    }
}

fn draw_progress(screen: &mut Screen, world: &World) {
    let (label, number) = (text::WAVE, world.wave.number + 1);
    screen.sprite(assets::PLATE, (RIGHT, TOP));
    write(screen, format_args!("{label} {number}/{WAVES}"), (RIGHT + 7, TOP + 3));
    screen.sprite(Icon::Enemy.sprite(), (RIGHT + 72, TOP + 3));
    digits(screen, world.enemies_left() as u32, (RIGHT + 97, TOP + 5), Ink::White);
    let score = world.field.tally.score;
    let half_width = (score.max(1).ilog10() as i32 + 1) * DIGIT_PITCH / 2;
    digits(screen, score, (WIDTH / 2 + half_width, TOP), Ink::White);
    let mut enemies = world.enemies.iter().map(|task| &task.kind);
    if let Some(boss) = enemies.find(|enemy| enemy.species == Species::Colossus && enemy.is_live())
    {
        outlined_bar(screen, Rect::pixels(116, TOP + 12, 88, 4), boss.toughness(), RED);
    }
}

fn draw_overdrive(screen: &mut Screen, field: &Field) {
    let heat = match field.overdrive_frames {
        0 => {
            write(screen, text::KILLS, (RIGHT + 7, TOP + 15));
            (field.heat, FULL_HEAT)
        }
        left => {
            screen.text(text::OVERDRIVE, (RIGHT + 7, TOP + 18)).font(Font::Small).color(GOLD);
            (left.into(), field.formulas.overdrive_frames().into())
        }
    };
    bar(screen, (RIGHT + 56, TOP + 18, 42, 6), heat, GOLD);
}

fn draw_player(screen: &mut Screen, player: &Player, who: usize) {
    let left = [LEFT, RIGHT][who];
    screen.sprite(assets::PLATE, (left, BOTTOM));
    screen.sprite(Icon::Head.of(who), (left + 5, BOTTOM + 3));
    for heart in 0..FULL_HP {
        let icon = if heart < player.hp { Icon::Heart.of(who) } else { Icon::LostHeart.sprite() };
        screen.sprite(icon, (left + 19 + i32::from(heart) * 11, BOTTOM + 3));
    }
    screen
        .text(text::TAGS[who], (left + 97, BOTTOM + 6))
        .font(Font::Small)
        .right()
        .color(COLORS[who]);

    let voxels = player.stock.voxels();
    if voxels.is_empty() {
        write(screen, text::EMPTY, (left + 7, BOTTOM + 15)).color(GOLD);
        return;
    }
    digits(screen, voxels.len() as u32, (left + 16, BOTTOM + 17), Ink::White);
    screen.rect((left + 19, BOTTOM + 18, STOCK_SIZE as i32 * 4, 6), TROUGH);
    let mut x = left + 19;
    for run in voxels.chunk_by(|one, next| one == next) {
        let width = run.len() as i32 * 4;
        screen.sprite(assets::RACK.frame(run[0] as u32).part((0, 0, width, 6)), (x, BOTTOM + 18));
        x += width;
    }
}

fn draw_focus(screen: &mut Screen, player: &Player, who: usize) {
    let focus = player.focus as usize;
    let label = write(screen, text::FOCUSES[focus], ([LEFT + 2, WIDTH - 4][who], BOTTOM - 14));
    let label = label.buttons(&[Button::Y]).player(who).color([RED, CYAN, GOLD, PALE][focus]);
    if who == 0 { label } else { label.right() }.outline(INK);
}
