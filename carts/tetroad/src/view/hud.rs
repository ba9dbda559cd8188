//! The players' panels along the top, and the prompts along the bottom.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::{BAR, WOOD, banner, color, heading, letter, price, scenery, slate, tetra};
use crate::play::{HURRY_SECONDS, Play, Rival, Show, buttons};
use crate::rules::{Action, Setting, Shape, Side};
use crate::{assets, text};

pub(crate) const HEIGHT: i32 = 56;
pub(super) const PANEL_WIDTH: i32 = 136;
/// The side of a cell in the previews.
const MINI: i32 = 5;
const PROMPT_Y: i32 = scenery::PLANKS_TOP + 5;

pub(super) fn draw(screen: &mut Screen, play: &Play) {
    let offer = offer(play);
    draw_prompts(screen, play, offer);
    if let Some(news) = banner::news(play) {
        return banner::shout(screen, play, news);
    }
    screen.rect((0, 0, WIDTH, HEIGHT), color::INK);
    let mover = play.position().mover;
    draw_player(screen, play, mover, offer.1.filter(|_| play.show == Show::Ready));
    if let Some(lesson) = play.lesson {
        return tetra::teach(screen, play, lesson, offer.0);
    }
    draw_round(screen, play);
    match play.remark {
        Some((remark, _)) => {
            tetra::remark(screen, play, remark, panel_left(mover.other()), PANEL_WIDTH)
        }
        None => draw_player(screen, play, mover.other(), None),
    }
}

const fn panel_left(side: Side) -> i32 {
    side as i32 * (WIDTH - PANEL_WIDTH)
}

fn draw_player(screen: &mut Screen, play: &Play, side: Side, asked: Option<u8>) {
    let left = panel_left(side);
    let active = side == play.position().mover && play.show != Show::Over;
    slate(active.then_some(side)).draw(screen, (left, 0, PANEL_WIDTH, HEIGHT));
    draw_points(screen, play, side, left, asked.unwrap_or(0));
    draw_hand(screen, play, side, left);
}

/// What the action button would do, and its price if it has one.
fn offer(play: &Play) -> (Phrase, Option<u8>) {
    let position = play.position();
    let price = |cost| position.rules.get(cost);
    match play.cursor.action(position) {
        Some(Action::Place { .. }) => (text::PLACE, Some(price(Setting::PlaceCost))),
        Some(Action::Erase(_)) => (text::ERASE_IT, Some(price(Setting::EraseCost))),
        Some(_) => {
            let steps = play.cursor.route(position).len() as u8;
            (text::WALK, (steps > 0).then(|| steps * price(Setting::StepCost)))
        }
        None => (text::END, None),
    }
}

/// A coin for each point. Those that the action under the cursor would take are raised.
fn draw_points(screen: &mut Screen, play: &Play, side: Side, left: i32, asked: u8) {
    let name = match (side, play.rival) {
        (Side::Left, _) => "1P",
        (Side::Right, Rival::Person) => "2P",
        (Side::Right, Rival::Computer(_)) => "CPU",
    };
    letter(screen, name, (left + 9, 7)).color(color::light(side));
    let position = play.position();
    let points = position.points[side as usize];
    let slots = points.max(position.rules.get(Setting::Points));
    let pitch = (84 / i32::from(slots)).min(9);
    let kept = points.checked_sub(asked).unwrap_or(points);
    // The coins of a new turn are counted out one by one.
    let paying = play.show == Show::Banner && side == position.mover;
    let points = if paying { points.min((play.age / 3) as u8) } else { points };
    for slot in 0..slots {
        let frame = if slot >= points { 2 } else { u32::from(slot >= kept) };
        let y = if frame == 1 { 8 - (screen.frame() / 16 % 2) as i32 } else { 9 };
        screen.sprite(assets::POINT.frame(frame), (left + 30 + i32::from(slot) * pitch, y));
    }
    let ink = if points > 0 { color::GOLD } else { color::DIM };
    letter(screen, points, (left + 128, 7)).right().color(ink);
}

fn draw_hand(screen: &mut Screen, play: &Play, side: Side, left: i32) {
    let position = play.position();
    let hand = position.hands[side as usize];
    let mut label = |words, x: i32| {
        screen.text(words, (left + x, 22)).font(Font::Small).color(color::DIM);
    };
    label("HOLD", 9);
    if hand.queue[1].is_some() {
        label("NEXT", 65);
    }
    screen.rect((left + 7, 31, 24, 18), color::INK);
    screen.rect((left + 34, 22, 27, 27), color::INK);
    screen.rect((left + 34, 22, 27, 27), color::light(side)).border(1);

    let turns = if side == position.mover { play.cursor.turns } else { 0 };
    draw_mini(screen, side, hand.held, 0, (left + 19, 40));
    draw_mini(screen, side, hand.current(), turns, (left + 48, 36));
    for (shape, place) in hand.queue.into_iter().skip(1).zip(0..) {
        draw_mini(screen, side, shape, 0, (left + 75 + 22 * place, 40));
    }
}

fn draw_mini(screen: &mut Screen, side: Side, shape: Option<Shape>, turns: u8, middle: (i32, i32)) {
    let Some(cells) = shape.map(|shape| shape.offsets(turns)) else { return };
    let start = |middle: i32, places: [i32; 4]| {
        let (least, most) = places.into_iter().fold((0, 0), |(a, b), at| (at.min(a), at.max(b)));
        middle - (most - least + 1) * MINI / 2 - least * MINI
    };
    let left = start(middle.0, cells.map(|(x, _)| x));
    let top = start(middle.1, cells.map(|(_, y)| y));
    for (x, y) in cells {
        screen.sprite(assets::MINI.frame(side as u32), (left + x * MINI, top + y * MINI));
    }
}

fn draw_round(screen: &mut Screen, play: &Play) {
    let (position, middle) = (play.position(), WIDTH / 2);
    WOOD.draw(screen, (PANEL_WIDTH, 0, WIDTH - 2 * PANEL_WIDTH, HEIGHT));
    screen.text("ROUND", (middle, 7)).center().font(Font::Small).color(WOOD.accent);
    let ink = if position.turns_left() < 4 { color::RED } else { color::INK };
    let (round, rounds) = (position.round(), position.rounds);
    if let Some(frames) = play.turn_clock {
        letter(screen, format_args!("{round}/{rounds}"), (middle, 15)).center().color(ink);
        let seconds = frames.div_ceil(60);
        let ink = if seconds <= HURRY_SECONDS { color::RED } else { WOOD.accent };
        heading(screen, seconds, (middle, 26)).center().color(ink);
    } else {
        heading(screen, round, (middle + 1, 14)).center().color(ink);
        letter(screen, format_args!("/{rounds}"), (middle, 38)).center().color(WOOD.accent);
    }
}

fn draw_prompts(screen: &mut Screen, play: &Play, (verb, cost): (Phrase, Option<u8>)) {
    scenery::planks(screen);
    if let Some(outcome) = play.position().outcome {
        let words = outcome.winner().map_or(text::DRAW, |side| text::WINS[side as usize]);
        letter(screen, words, (WIDTH / 2, PROMPT_Y)).center().color(color::GOLD);
    } else if play.show == Show::Banner {
        banner::draw_turn(screen, play);
    } else if play.computer().is_some() {
        letter(screen, text::THINKING, (24, PROMPT_Y)).color(color::light(Side::Right));
        BAR.place(screen, &[buttons::ACT], text::HURRY, 190).color(Color::WHITE);
    } else if play.show == Show::Spent {
        draw_last_chance(screen, play);
    } else {
        let bar = BAR.player(play.pad());
        let ink = if play.can_act_here() { color::GOLD } else { color::DIM };
        bar.place(screen, &[buttons::ACT], verb, 3).color(ink);
        if let Some(cost) = cost {
            price(screen, cost, (49, PROMPT_Y), ink);
        }
        let column = usize::from(screen.language() == Language::Japanese);
        for (buttons, words, places) in text::PROMPTS {
            let is_idle = buttons == [buttons::UNDO] && !play.can_undo();
            let ink = if is_idle { color::DIM } else { Color::WHITE };
            bar.place(screen, buttons, words, places[column]).color(ink);
        }
    }
}

/// The two things left to do in a turn, over a fuse that burns down to its end.
fn draw_last_chance(screen: &mut Screen, play: &Play) {
    let left = (Fix::ONE - ease::linear(play.age, 0..play.show_frames())) * WIDTH;
    let fuse = ((WIDTH - left.floor()) / 2, scenery::PLANKS_TOP, left.floor(), 3);
    screen.rect(fuse, color::GOLD);
    BAR.player(play.pad()).draw(screen, text::LAST_CHANCE_PROMPTS);
}
