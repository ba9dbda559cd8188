//! What tells the players what to do: the lesson, the warning before a wave, and the banners.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::{
    COLORS, DIM, GOLD, INK, MINT, PALE, PANEL, RED, TROUGH, elbow_room, miner, prompts, write,
};
use crate::rules::lesson::{Lesson, Need, Step};
use crate::rules::wave::{LULL_FRAMES, Phase};
use crate::rules::{Course, SIDE, World};
use crate::{assets, text};

/// The strip takes the place of the upper plates, so it hides none of the board.
pub(super) const STRIP_HEIGHT: i32 = 32;
const STRIP_LINES: [i32; 2] = [2, 17];
/// How long it names the coming raid.
const BRIEFING_FRAMES: u32 = 270;
/// How long OVERDRIVE says what it does.
const BOAST_FRAMES: u16 = 80;
/// Pixels between the middles of a player's tag and the lesson's "here".
const LABEL_GAP: i32 = 26;
/// How long the side of the next attack stays marked, once a wave has begun.
const WARNING_FRAMES: u32 = 60;

pub(super) fn draw(screen: &mut Screen, world: &World) {
    let wave = world.wave;
    draw_tags(screen, world);
    if let Some(lesson) = world.lesson {
        draw_lesson(screen, world, lesson);
    }
    if world.field.overdrive_frames + BOAST_FRAMES > world.field.formulas.overdrive_frames() {
        write(screen, text::BOAST, (WIDTH - 4, STRIP_HEIGHT + 3)).right().color(GOLD).outline(INK);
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

pub(super) fn has_strip(world: &World) -> bool {
    let is_briefing = world.wave.age < BRIEFING_FRAMES || world.run.course == Course::Colossus;
    world.lesson.is_some() || world.wave.phase == Phase::Lull && is_briefing
}

fn draw_strip(screen: &mut Screen) {
    screen.rect((0, 0, WIDTH, STRIP_HEIGHT), PANEL.paper);
    screen.rect((0, STRIP_HEIGHT, WIDTH, 1), TROUGH);
}

fn tag_place(world: &World, who: usize) -> Vec2 {
    miner::feet(world, who) - world.camera - (0, 36)
}

/// The place of the lesson's arrow.
fn arrow_place(world: &World) -> Option<Vec2> {
    Some(world.subject(world.lesson?.step)?.pixel() - world.camera - (0, 10))
}

/// Where it says "here", while the first player has still to go there.
fn here_place(world: &World) -> Option<Vec2> {
    arrow_place(world).filter(|_| is_on_the_way(world)).map(|at| at - (0, 19))
}

fn is_on_the_way(world: &World) -> bool {
    world.lesson.is_some_and(|it| !it.is_done && world.need(it.step, 0) == Need::Approach)
}

/// Who is who, and who is being rebuilt.
fn draw_tags(screen: &mut Screen, world: &World) {
    let field = &world.field;
    for (who, player) in field.players.iter().enumerate().take(field.headcount()) {
        let over = tag_place(world, who);
        let over = here_place(world)
            .map_or(over, |here| over + elbow_room(over, here, LABEL_GAP, true) * 2);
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
    let [first, second] = STRIP_LINES;
    draw_strip(screen);
    write(screen, why, (WIDTH / 2, first)).center();
    for step in Step::ALL {
        let is_done = (step as u8) < lesson.step as u8 + u8::from(lesson.is_done);
        screen.rect(
            (119 + step as i32 * 12, STRIP_HEIGHT - 1, 10, 3),
            if is_done { MINT } else { DIM },
        );
    }
    if lesson.is_done {
        return;
    }
    let bar = prompts(second).color(GOLD);
    match world.need(lesson.step, 0) {
        Need::Patience => return,
        Need::Act => bar.draw(screen, &[action]),
        Need::Approach if lesson.step == Step::Wall => bar.draw(screen, &[text::TO_REACTOR]),
        Need::Approach => bar.draw(screen, &[text::APPROACH]),
        Need::Focus(focus) => bar.draw(screen, &[text::AIM_AT[focus as usize]]),
    }
    if let Some(at) =
        arrow_place(world).filter(|_| lesson.step != Step::Wall || is_on_the_way(world))
    {
        screen
            .sprite(assets::ARROW.frame(1), at + (0, ease::sway(screen.frame(), 30, 2)))
            .centered();
    }
    if let Some(at) = here_place(world) {
        write(screen, text::HERE, at).center().color(Color::WHITE).outline(INK);
    }
}

fn draw_warning(screen: &mut Screen, world: &World) {
    let seconds = (LULL_FRAMES - world.wave.age).div_ceil(60);
    let (name, advice) = text::raid(world.wave.raid);
    if has_strip(world) {
        let [first, second] = STRIP_LINES;
        draw_strip(screen);
        write(screen, name, (WIDTH / 2, first)).center().color(RED);
        write(screen, advice, (WIDTH / 2, second)).center();
    } else {
        write(screen, seconds, (WIDTH / 2, 10)).center().scale(2).color(GOLD).outline(INK);
    }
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
        let at = Vec2::new(top.x, (top.y - 8).max(Fix::int(STRIP_HEIGHT + 8)) + bounce);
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
