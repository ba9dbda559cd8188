//! The result of a run, counted up a row at a time.

use kyotai::prelude::*;
use kyotai_kit::{CountUp, Medal, Menu, Panel, Rows, ease};

use super::heading;
use crate::rules::wave::WAVES;
use crate::rules::{Course, Formula, World};
use crate::view::{DIM, GOLD, MINT, PALE, PANEL, RED, TROUGH, ground, sky, write};
use crate::{assets, records, text};

const COUNT: CountUp = CountUp::new(14, 13).rows(5);
/// When the last row has been counted.
pub(super) const COUNTED: u32 = COUNT.end();
/// When the jingle has died away.
const QUIET: u32 = 200;
const MENU_WIDTH: i32 = 136;
const MENU_TOP: i32 = 188;
pub(super) const ROWS: Rows = Panel::rows(text::AFTER_A_RUN.len(), MENU_TOP, MENU_WIDTH);

pub(super) fn sound(io: &mut Io, age: u32) {
    COUNT.tick(io, age, assets::SFX_PICKUP);
    match age {
        COUNTED => drop(io.play(assets::SFX_FORMULA)),
        QUIET => io.music(assets::TITLE_THEME),
        _ => {}
    }
}

/// `best` is `None` when this run set the record.
pub(super) fn draw(
    screen: &mut Screen,
    world: &World,
    age: u32,
    ending: Ending,
    menu: Menu,
    best: Option<u32>,
) {
    let (field, won) = (&world.field, ending == Ending::Finished);
    sky::draw(screen, if won { 0 } else { WAVES - 1 }, false);
    heading(screen, if won { text::WON } else { text::LOST }, if won { MINT } else { RED });
    PANEL.draw(screen, (16, 34, WIDTH - 32, 150));
    screen.sprite(ground::reactor(field.reactor, age), (59, 42));
    let pose = if won { [0, 6][age as usize / 20 % 2] } else { 11 };
    screen.sprite(assets::MINER.frame(pose * 4), (26, 72));
    if field.is_pair() {
        screen.sprite(assets::PARTNER.frame(pose * 4 + 1), (88, 72));
    }

    let first_wave = if world.run.course == Course::Colossus { world.wave.number } else { 0 };
    let cleared = (world.wave.number - first_wave) as u32 + u32::from(won);
    let tally = field.tally;
    let figures = [cleared, tally.kills, tally.parts, tally.crushes, field.reactor as u32];
    for (row, (words, figure)) in text::TALLY.into_iter().zip(figures).enumerate() {
        let y = 41 + row as i32 * 14;
        write(screen, words, (124, y)).color(DIM);
        write(screen, COUNT.row(row).value(figure, age), (290, y)).right().color(PALE);
    }

    screen.rect((28, 114, WIDTH - 56, 1), TROUGH);
    write(screen, text::FORMULAS, (28, 120)).color(DIM);
    for place in 0..WAVES as i32 - 1 {
        screen.rect((28 + place * 42, 136, 40, 40), TROUGH).border(1);
    }
    let taken = Formula::ALL
        .into_iter()
        .flat_map(|formula| core::iter::repeat_n(formula, field.formulas.level(formula) as usize));
    for (place, formula) in (0..).zip(taken) {
        screen.sprite(assets::FORMULA.frame(formula as u32), (28 + place * 42, 136));
    }
    let score = COUNT.value(tally.score, age);
    draw_medal(screen, world, score);
    write(screen, score, (290, 117)).right().scale(2).color(GOLD);
    if let Some(best) = best {
        let label = text::BEST.get(screen.language());
        write(screen, format_args!("{label} {best}"), (290, 165)).right().color(DIM);
    } else if age >= COUNTED {
        write(screen, text::RECORD, (290, ease::sway(age, 30, 1) + 165)).right().color(MINT);
    }
    let top = HEIGHT - (ease::out(age, COUNTED - 1..COUNTED + 12) * (HEIGHT - MENU_TOP)).round();
    PANEL.menu(screen, menu, &text::AFTER_A_RUN, top, MENU_WIDTH);
}

/// The medal that the score has reached, and what the next one takes.
fn draw_medal(screen: &mut Screen, world: &World, score: u32) {
    let medals = records::medals(world.run.course, world.field.is_pair());
    match medals.earned(score) {
        Some(medal) => medal.draw(screen, (208, 153)),
        None => Medal::draw_missing(screen, (208, 153), TROUGH),
    }
    let language = screen.language();
    if let Some(next) = medals.next(score) {
        let (label, goal) = (text::NEXT.get(language), medals.goal(next));
        write(screen, format_args!("{label} {goal}"), (290, 147)).right();
    } else {
        write(screen, Medal::Gold.name(), (290, 147)).right().font(Font::Normal).color(GOLD);
    }
}
