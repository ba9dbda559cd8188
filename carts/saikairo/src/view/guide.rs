//! What tells the players what to do: the lesson, the warning before a wave, and the banners.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::{COLORS, DIM, GOLD, INK, MINT, PALE, PANEL, RED, TROUGH, prompts, write};
use crate::rules::lesson::{Lesson, Need, Step};
use crate::rules::wave::{LULL_FRAMES, Phase};
use crate::rules::{Course, SIDE, World};
use crate::{assets, text};

const STRIP_HEIGHT: i32 = 32;
/// The strip lies over the far hills, or over the near ones while a player is up there.
const FAR_STRIP: i32 = 34;
const NEAR_STRIP: i32 = 160;
const MINER_HEIGHT: i32 = 24;
/// How long the side of the next attack stays marked, once a wave has begun.
const WARNING_FRAMES: u32 = 60;

pub(super) fn draw(screen: &mut Screen, world: &World) {
    let wave = world.wave;
    draw_tags(screen, world);
    if let Some(lesson) = world.lesson {
        draw_lesson(screen, world, lesson);
    }
    match wave.phase {
        Phase::Lull => {
            draw_front(screen, world);
            draw_warning(screen, world);
        }
        Phase::Fight if wave.age < WARNING_FRAMES => draw_front(screen, world),
        Phase::Lesson | Phase::Fight => {}
        Phase::Cleared => banner(screen, text::CLEARED, MINT, wave.age, 96),
        Phase::Over(Ending::Finished) => banner(screen, text::WON, MINT, wave.age, u32::MAX),
        Phase::Over(_) => banner(screen, text::LOST, RED, wave.age.saturating_sub(70), u32::MAX),
    }
}

/// Returns the top of each of its two lines.
fn draw_strip(screen: &mut Screen, world: &World) -> [i32; 2] {
    let is_covered = world.field.players.iter().any(|player| {
        let head = player.spot.pixel().y - world.camera.y - MINER_HEIGHT;
        player.is_up() && head < FAR_STRIP + STRIP_HEIGHT - 8
    });
    let top = if is_covered { NEAR_STRIP } else { FAR_STRIP };
    screen.rect((0, top - 1, WIDTH, STRIP_HEIGHT + 2), TROUGH);
    screen.rect((0, top, WIDTH, STRIP_HEIGHT), PANEL.paper);
    [top + 2, top + 17]
}

fn is_on_the_way(world: &World) -> bool {
    world.lesson.is_some_and(|it| !it.is_done && world.need(it.step, 0) == Need::Approach)
}

/// Who is who, and who is being rebuilt.
fn draw_tags(screen: &mut Screen, world: &World) {
    let field = &world.field;
    for (who, player) in field.players.iter().enumerate().take(field.headcount()) {
        let over = player.spot.pixel() - world.camera - (0, 36);
        if !player.is_up() && world.wave.phase == Phase::Fight {
            let words = if field.players[1 - who].is_up() { text::HELP } else { text::REBUILDING };
            write(screen, words, over).center().color(COLORS[who]).outline(INK);
        } else if field.is_pair() || is_on_the_way(world) {
            screen
                .text(text::TAGS[who], over)
                .center()
                .font(Font::Small)
                .color(COLORS[who])
                .outline(INK);
        }
    }
}

fn draw_lesson(screen: &mut Screen, world: &World, lesson: Lesson) {
    let (why, action) = text::lesson(lesson.step);
    let [first, second] = draw_strip(screen, world);
    write(screen, why, (WIDTH / 2, first)).center();
    for step in Step::ALL {
        let is_done = (step as u8) < lesson.step as u8 + u8::from(lesson.is_done);
        screen.rect((119 + step as i32 * 12, 24, 10, 4), if is_done { MINT } else { DIM });
    }
    if lesson.is_done {
        return;
    }
    let bar = prompts(second).color(GOLD);
    match world.need(lesson.step, 0) {
        Need::Patience => return,
        Need::Act => bar.draw(screen, &[action]),
        Need::Approach => bar.draw(screen, &[text::APPROACH]),
        Need::Focus(focus) => bar.draw(screen, &[text::AIM_AT[focus as usize]]),
    }
    if let Some(subject) = world.subject(lesson.step) {
        let at = subject.pixel() - world.camera;
        let lift = if lesson.step == Step::Wall { 0 } else { 10 };
        let tip = at + (0, ease::sway(screen.frame(), 30, 2) - lift);
        screen.sprite(assets::ARROW.frame(1), tip).centered();
        if is_on_the_way(world) {
            write(screen, text::HERE, at - (0, lift + 19))
                .center()
                .color(Color::WHITE)
                .outline(INK);
        }
    }
}

fn draw_warning(screen: &mut Screen, world: &World) {
    let seconds = (LULL_FRAMES - world.wave.age).div_ceil(60);
    let (name, advice) = text::raid(world.wave.raid);
    let [first, second] = draw_strip(screen, world);
    write(screen, name, (WIDTH / 2, first)).center().color(RED);
    write(screen, advice, (WIDTH / 2, second)).center();
    write(screen, seconds, (WIDTH / 2, 10)).center().scale(2).color(GOLD).outline(INK);
    if !world.field.is_pair() && world.run.course != Course::Colossus {
        let join = write(screen, text::JOIN.action, (WIDTH - 4, HEIGHT - 16));
        join.buttons(text::JOIN.buttons).player(1).right().color(PALE).outline(INK);
    }
}

/// Marks the side that the attack comes from, so that a wall can go up in time.
fn draw_front(screen: &mut Screen, world: &World) {
    for along in (3..SIDE - 2).step_by(2) {
        let top = world.field.terrain.surface(world.wave.rim(along)).pixel() - world.camera;
        let bounce = ease::sway(screen.frame() + along as u32 * 3, 30, 2);
        let at = Vec2::new(top.x, (top.y - 8).max(Fix::int(FAR_STRIP + STRIP_HEIGHT + 8)) + bounce);
        screen.sprite(assets::ARROW.frame(2), at).centered();
    }
}

/// A strip across the screen that opens, and shuts at `end`.
fn banner(screen: &mut Screen, words: Phrase, color: Color, age: u32, end: u32) {
    let half = ((ease::out(age, 0..10) - ease::linear(age, end - 8..end)) * 15).round();
    if half > 0 {
        screen.rect((0, 55 - half, WIDTH, 2 * half + 2), color);
        screen.rect((0, 56 - half, WIDTH, 2 * half), PANEL.paper);
        screen.set_clip((0, 56 - half, WIDTH, 2 * half));
        let x = ease::out(age, 0..18) * -WIDTH + WIDTH * 3 / 2;
        write(screen, words, (x, 44)).center().scale(2).color(color);
        screen.set_clip(Rect::SCREEN);
    }
}
