//! The four plates in the corners that the board leaves free, and the banners.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::ground::reactor_stage;
use super::{CYAN, DIM, GOLD, INK, MINT, PALE, PANEL, RED, TROUGH, VIOLET};
use crate::rules::player::{FULL_CHARGE, FULL_HEAT, FULL_HP, OVERDRIVE_FRAMES, Player, STOCK_SIZE};
use crate::rules::wave::{LULL_FRAMES, Phase, WAVES};
use crate::rules::{Course, Focus, Formula, REACTOR_HP, Species, World};
use crate::{assets, text};

const LEFT: i32 = 2;
const RIGHT: i32 = WIDTH - 2 - assets::PLATE.width();
const TOP: i32 = 2;
const BOTTOM: i32 = HEIGHT - 2 - assets::PLATE.height();
const DIGIT_PITCH: i32 = 6;

#[derive(Clone, Copy)]
enum Icon {
    Reactor,
    Miner,
    Enemy,
    Pip,
    LostPip,
}

impl Icon {
    const fn sprite(self) -> Sprite {
        assets::ICON.frame(self as u32)
    }
}

pub(crate) fn draw(screen: &mut Screen, world: &World) {
    for at in [(LEFT, TOP), (RIGHT, TOP), (LEFT, BOTTOM), (RIGHT, BOTTOM)] {
        screen.sprite(assets::PLATE, at);
    }
    draw_health(screen, world);
    draw_progress(screen, world);
    draw_stock(screen, &world.field.player);
    draw_gauges(screen, world);
    draw_banner(screen, world);
    if let Some(at) = world.aim.pointer {
        screen.sprite(assets::CROSSHAIR, at).centered();
    }
}

/// The colours of the digits.
#[derive(Clone, Copy)]
pub(super) enum Ink {
    White,
    Gold,
    Red,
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

fn draw_health(screen: &mut Screen, world: &World) {
    let field = &world.field;
    let color = [MINT, GOLD, RED][reactor_stage(field.reactor)];
    let color = color.mix(Color::WHITE, field.alarm_frames.into());
    screen.sprite(Icon::Reactor.sprite(), (LEFT + 4, TOP + 3));
    bar(screen, (LEFT + 18, TOP + 5, 60, 8), (field.reactor, REACTOR_HP), color);
    digits(screen, field.reactor as u32, (LEFT + 99, TOP + 5), Ink::White);
    screen.sprite(Icon::Miner.sprite(), (LEFT + 4, TOP + 15));
    for pip in 0..FULL_HP {
        let icon = if pip < field.player.hp { Icon::Pip } else { Icon::LostPip };
        screen.sprite(icon.sprite(), (LEFT + 17 + i32::from(pip) * 12, TOP + 15));
    }
}

fn draw_progress(screen: &mut Screen, world: &World) {
    let (label, number) = (text::WAVE.get(screen.language()), world.wave.number + 1);
    screen.text(format_args!("{label} {number}/{WAVES}"), (RIGHT + 7, TOP + 3)).color(PALE);
    screen.sprite(Icon::Enemy.sprite(), (RIGHT + 6, TOP + 15));
    digits(screen, world.enemies_left() as u32, (RIGHT + 32, TOP + 17), Ink::White);
    digits(screen, world.field.tally.score, (RIGHT + 96, TOP + 17), Ink::White);
    let mut enemies = world.enemies.iter().map(|task| &task.kind);
    if let Some(boss) = enemies.find(|enemy| enemy.species == Species::Colossus && enemy.is_live())
    {
        screen.text(text::COLOSSUS, (WIDTH / 2, TOP)).center().color(RED).shadow(INK);
        outlined_bar(screen, Rect::pixels(116, TOP + 15, 88, 4), boss.toughness(), RED);
    }
}

fn draw_stock(screen: &mut Screen, player: &Player) {
    const ROW: i32 = STOCK_SIZE as i32 / 2;
    let voxels = player.stock.voxels();
    let ink = if voxels.is_empty() { Ink::Red } else { Ink::White };
    digits(screen, voxels.len() as u32, (LEFT + 18, BOTTOM + 11), ink);
    for row in 0..2 {
        screen.rect((LEFT + 21, BOTTOM + 6 + row * 10, ROW * 8 - 3, 8), TROUGH);
    }
    for (number, &material) in (0..).zip(voxels) {
        let at = (LEFT + 20 + number % ROW * 8, BOTTOM + 6 + number / ROW * 10);
        screen.sprite(assets::STOCK.frame(material as u32), at);
    }
}

fn draw_gauges(screen: &mut Screen, world: &World) {
    let (player, x) = (&world.field.player, RIGHT + 7);
    let has_cannon = world.field.formulas.has(Formula::TerminalFaultCannon);
    let name = if has_cannon { text::CANNON } else { text::FAULT };
    if player.charge == FULL_CHARGE {
        let color = VIOLET.mix(Color::WHITE, ease::sway(screen.frame(), 40, 16).floor() + 16);
        screen.text(name, (x, BOTTOM + 3)).color(color);
        screen.text("", (RIGHT + 98, BOTTOM + 3)).buttons(&[Button::A, Button::B]).right();
    } else {
        screen.text(name, (x, BOTTOM + 3)).color(DIM);
        let charge = (player.charge.into(), FULL_CHARGE.into());
        bar(screen, (x + 49, BOTTOM + 7, 42, 6), charge, VIOLET);
    }
    let (heat, color) = match player.overdrive_frames {
        0 => ((player.heat, FULL_HEAT), DIM),
        left => ((left.into(), OVERDRIVE_FRAMES.into()), GOLD),
    };
    screen.text(text::OVERDRIVE, (x, BOTTOM + 18)).font(Font::Small).color(color);
    bar(screen, (x + 49, BOTTOM + 19, 42, 5), heat, GOLD);

    let focus = player.focus as usize;
    let color = [RED, CYAN, GOLD, MINT][focus];
    screen.rect((WIDTH - 82, BOTTOM - 15, 80, 15), PANEL.paper);
    screen.text(text::FOCUSES[focus], (WIDTH - 80, BOTTOM - 13)).buttons(&[Button::Y]).color(color);
    for other in 0..Focus::ALL.len() {
        let pip = (WIDTH - 8, BOTTOM - 13 + other as i32 * 3, 4, 2);
        screen.rect(pip, if other == focus { color } else { TROUGH });
    }
}

fn draw_banner(screen: &mut Screen, world: &World) {
    let (wave, player) = (world.wave, &world.field.player);
    match wave.phase {
        Phase::Lull => {
            let seconds = (LULL_FRAMES - wave.age).div_ceil(60);
            screen.text(text::READY, (WIDTH / 2, TOP)).center().color(PALE).outline(INK);
            screen.text(seconds, (WIDTH / 2, TOP + 12)).center().scale(2).color(GOLD).outline(INK);
            if world.course == Course::FiveWaves {
                let (buttons, tip) = text::TIPS[wave.number];
                let top = 35;
                screen.rect((0, top, WIDTH, 17), PANEL.paper);
                screen.rect((0, top + 17, WIDTH, 1), TROUGH);
                screen.text(tip, (WIDTH / 2, top + 3)).center().buttons(buttons).color(MINT);
            }
        }
        Phase::Fight if wave.age < 66 => {
            let (label, number) = (text::WAVE.get(screen.language()), wave.number + 1);
            banner(screen, format_args!("{label} {number}"), RED, wave.age, 66);
        }
        Phase::Fight if !player.is_up() => {
            screen.text(text::REBUILDING, (WIDTH / 2, 60)).center().color(MINT).outline(INK);
        }
        Phase::Fight if player.overdrive_frames > OVERDRIVE_FRAMES - 50 => {
            let at = player.spot.pixel() - world.camera - (0, 48);
            screen.text(text::OVERDRIVE, at).center().font(Font::Small).color(GOLD).outline(INK);
        }
        Phase::Fight => {}
        Phase::Cleared => banner(screen, text::CLEARED, MINT, wave.age, 96),
        Phase::Over(Ending::Finished) => banner(screen, text::WON, MINT, wave.age, u32::MAX),
        Phase::Over(_) => banner(screen, text::LOST, RED, wave.age.saturating_sub(70), u32::MAX),
    }
}

/// A strip across the screen that opens, and shuts at `end`.
fn banner(screen: &mut Screen, words: impl Words, color: Color, age: u32, end: u32) {
    let half = ((ease::out(age, 0..10) - ease::linear(age, end - 8..end)) * 15).round();
    if half > 0 {
        screen.rect((0, 55 - half, WIDTH, 2 * half + 2), color);
        screen.rect((0, 56 - half, WIDTH, 2 * half), PANEL.paper);
        screen.set_clip((0, 56 - half, WIDTH, 2 * half));
        let x = ease::out(age, 0..18) * -WIDTH + WIDTH * 3 / 2;
        screen.text(words, (x, 44)).center().scale(2).color(color);
        screen.set_clip(Rect::SCREEN);
    }
}
