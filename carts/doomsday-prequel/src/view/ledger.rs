//! The menus: a list on the left, and what its chosen row means on the right.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::labels::{Label, label};
use super::{
    CYAN, DUSK, GOLD, GREEN, INK, MIST, PANEL, PAPER, RED, Say, detail, hud, icon, map, naming,
    prompts, screens, world,
};
use crate::menu::{COLUMN_WIDTH, Page, ROWS_SHOWN};
use crate::rules::Game;
use crate::state::{DoomsdayPrequel, Scene};
use crate::text::{names, ui};

const TOP: i32 = 22;
const PITCH: i32 = 17;
/// A list's frame and heading.
const MARGINS: i32 = 32;
const TALL: i32 = MARGINS + ROWS_SHOWN as i32 * PITCH;

pub(super) fn draw(screen: &mut Screen, cart: &DoomsdayPrequel, page: Page) {
    let is_wide = matches!(page, Page::Map | Page::Log | Page::Name);
    let shown = if is_wide { ROWS_SHOWN } else { cart.rows(page).len().clamp(1, ROWS_SHOWN) };
    let height = MARGINS + shown as i32 * PITCH;
    backdrop(screen, cart, shown < ROWS_SHOWN);
    if is_wide {
        PANEL.draw(screen, (2, TOP, WIDTH - 4, TALL));
    } else {
        list(screen, cart, page, (2, TOP, 162), shown);
        detail::draw(screen, cart, page, (164, TOP, 154), height..=TALL);
    }
    match page {
        Page::Map => {
            map::draw(screen, &cart.game, (34, TOP + 9), 7);
            let mut x = 34;
            for (color, words) in [PAPER, RED, GOLD, GREEN, CYAN].into_iter().zip(ui::LEGEND) {
                screen.rect((x, TOP + 184, 6, 6), color);
                screen.say(words, (x + 9, TOP + 181)).color(MIST);
                x += screen.say(words, (0, 0)).measure().x.floor() + 27;
            }
        }
        Page::Log => {
            let count = cart.game.log.len();
            let skip = (count - cart.menu.cursor(page, count)) % count.max(1);
            log(screen, &cart.game, skip, TOP + 6, TOP + TALL - 7);
        }
        Page::Name => naming::draw(screen, cart, TOP),
        _ => {}
    }
    footer(screen, cart, page);
}

/// The bars above and below, and the scenery between them if the panels leave any in view.
fn backdrop(screen: &mut Screen, cart: &DoomsdayPrequel, is_in_view: bool) {
    let is_playing = cart.scene == Scene::Play;
    match (is_in_view, is_playing) {
        (false, _) => screen.clear(INK),
        (true, true) => world::draw(screen, cart),
        (true, false) => screens::dusk(screen, cart.age),
    }
    screen.rect((0, 0, WIDTH, TOP), INK);
    screen.rect((0, TOP + TALL, WIDTH, HEIGHT), INK);
    if is_playing {
        hud::gauges(screen, cart);
    } else {
        screen.say(t!("DOOMSDAY PREQUEL", "終末前日譚"), (WIDTH / 2, 5)).center().color(MIST);
    }
}

/// The news since the menu opened, or else its buttons.
pub(super) fn footer(screen: &mut Screen, cart: &DoomsdayPrequel, page: Page) {
    const Y: i32 = HEIGHT - 14;
    let is_news = cart.scene == Scene::Play && cart.game.logged != cart.menu.logged;
    if let Some(&line) = cart.game.log.back().filter(|_| is_news && cart.stage.log_frames < 150) {
        screen.say(line, (WIDTH / 2, Y)).center().color(GOLD);
        return;
    }
    let (choose, back) = ((&[Button::A][..], ui::CHOOSE), (&[Button::B][..], ui::BACK));
    let sideways = &[Button::Left, Button::Right][..];
    match page {
        Page::Name => {
            prompts(screen, Y, &[choose, (back.0, ui::DELETE), (&[Button::X], ui::SCRIPT)])
        }
        Page::Arts => prompts(
            screen,
            Y,
            &[
                (sideways, names::stat(crate::data::Stat::MaxEnergy)),
                (choose.0, ui::USE),
                (&[Button::Y], ui::FAVOURITE),
                back,
            ],
        ),
        Page::Options => prompts(screen, Y, &[(sideways, ui::CHANGE), back]),
        Page::Log => prompts(screen, Y, &[(&[Button::Up, Button::Down], ui::SCROLL), back]),
        Page::Map | Page::Status | Page::Skills | Page::Quests | Page::Files => {
            prompts(screen, Y, &[back])
        }
        _ if cart.scene == Scene::Play => {
            prompts(screen, Y, &[choose, back, (&[Button::X], ui::CLOSE)])
        }
        _ => prompts(screen, Y, &[choose, back]),
    }
}

/// A framed list of `shown` rows at a time.
pub(super) fn list(
    screen: &mut Screen,
    cart: &DoomsdayPrequel,
    page: Page,
    (left, top, width): (i32, i32, i32),
    shown: usize,
) {
    let rows = cart.rows(page);
    let cursor = cart.menu.cursor(page, rows.len());
    let right = left + width - 9;
    PANEL.draw(screen, (left, top, width, MARGINS + shown as i32 * PITCH));
    screen.say(page.title(), (left + 9, top + 7)).color(GOLD);
    screen.rect((left + 8, top + 21, width - 16, 1), DUSK);
    let bag = &cart.game.hero.bag;
    if matches!(page, Page::Bag | Page::Buy | Page::Sell) {
        screen
            .text(format_args!("{}/{}", bag.len(), bag.capacity()), (right, top + 10))
            .right()
            .font(Font::Small)
            .color(MIST);
    }
    if rows.is_empty() {
        screen.say(ui::NONE, (left + 12, top + 28)).color(MIST);
    }
    let first = cursor.saturating_sub(shown / 2).min(rows.len().saturating_sub(shown));
    if rows.len() > shown {
        let (track, count) = (shown as i32 * PITCH, rows.len() as i32);
        screen.rect(
            (right + 3, top + 24 + track * first as i32 / count, 2, track * shown as i32 / count),
            MIST,
        );
    }
    for (place, &row) in rows.iter().enumerate().skip(first).take(shown) {
        let y = top + 24 + (place - first) as i32 * PITCH;
        let Label { picture, words, tag } = label(cart, row);
        let mut x = left + 10;
        if place == cursor {
            highlight(screen, (left + 6, y, width - 13));
            x += (ease::out(cart.menu.age, 0..6) * 2).round();
        }
        if let Some(picture) = picture {
            icon(screen, picture, (x + 6, y + 8));
            x += 16;
        }
        let mut end = right;
        if let Some((tag, color)) = tag {
            end -= screen.say(tag, (0, 0)).font(Font::Small).measure().x.floor() + 1;
            screen.say(tag, (right, y + 5)).right().font(Font::Small).color(color);
        }
        screen.set_clip((x, y, end - x, PITCH));
        screen.say(words, (x, y + 2));
        screen.set_clip(Rect::SCREEN);
    }
}

fn highlight(screen: &mut Screen, (x, y, width): (i32, i32, i32)) {
    screen.rect((x, y + 1, width, PITCH - 2), DUSK);
    screen.rect((x + 1, y, width - 2, PITCH), DUSK);
    screen.rect((x, y + 1, 2, PITCH - 2), GOLD);
}

/// A short framed column in the middle of the screen.
pub(super) fn choices(screen: &mut Screen, cart: &DoomsdayPrequel, page: Page) {
    let rows = cart.rows(page);
    let words: heapless::Vec<Phrase, 5> =
        rows.iter().map(|&row| label(cart, row).words.template.phrase()).collect();
    let cursor = kyotai_kit::Menu { row: cart.menu.cursor(page, rows.len()) };
    if let Some(top) = page.column_top(rows.len()) {
        PANEL.menu(screen, cursor, &words, top, COLUMN_WIDTH);
    }
}

/// As many lines as fit between `top` and `bottom`, the newest lowest, leaving out the last `skip`.
fn log(screen: &mut Screen, game: &Game, skip: usize, top: i32, mut bottom: i32) {
    const WRAP: i32 = WIDTH - 20;
    for (age, &line) in game.log.iter().rev().skip(skip).enumerate() {
        bottom -= screen.say(line, (0, 0)).wrap(WRAP).line_gap(1).measure().y.floor() + 1;
        if bottom < top {
            break;
        }
        let color = if age == 0 { PAPER } else { MIST.mix(PAPER, 12) };
        screen.say(line, (10, bottom)).wrap(WRAP).line_gap(1).color(color);
    }
}
