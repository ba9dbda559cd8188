//! The end of a game: everyone rises on a tower of their winnings.

use core::ops::Range;

use kyotai::prelude::*;
use kyotai_kit::{Medal, Menu, ease};

use crate::ladder::TABLES;
use crate::play::{Effects, Play};
use crate::rules::{Open, SEATS};
use crate::seating::Player;
use crate::view::cast::{self, Mood};
use crate::view::{self, GOLD, INK, IVORY, PANEL, layout};
use crate::{Greed, assets, text};

const EDGE: i32 = 152;
const CHIP_HEIGHT: i32 = 5;
/// How far the winner rises above the last.
const TALLEST: i32 = 40;
const RISE: Range<u32> = 14..74;
pub(super) const MENU_APPEARS: u32 = RISE.end + 30;
/// When the jingle has died away.
const JINGLE_ENDS: u32 = RISE.end + 270;

/// Whether a person won, and the best total among the people.
pub(super) fn of(play: &Play) -> (Ending, u32) {
    let open = play.game.open();
    let best = play.seating.people().max_by_key(|&seat| open.totals[seat]).unwrap_or(0);
    let ending = if open.place(best) == 0 { Ending::Finished } else { Ending::Lost };
    (ending, open.totals[best].max(0) as u32)
}

fn winners(open: &Open) -> impl Iterator<Item = usize> {
    (0..SEATS).filter(|&seat| open.place(seat) == 0)
}

pub(super) fn celebrate(io: &mut Io, play: &Play, effects: &mut Effects, age: u32) {
    if RISE.contains(&age) && age.is_multiple_of(4) {
        io.play(assets::SFX_MOVE).pitch(age as i32 / 4 - 6);
    } else if age == RISE.end {
        let won = of(play).0 == Ending::Finished;
        io.music(if won { assets::JINGLE_WIN } else { assets::JINGLE_LOSE });
    } else if age == JINGLE_ENDS {
        io.music(assets::TITLE_THEME);
    }
    if (RISE.end..JINGLE_ENDS).contains(&age) && age.is_multiple_of(4) {
        for seat in winners(play.game.open()) {
            effects.scatter(1, Vec2::pixels(layout::column(seat), EDGE - TALLEST - 36), fix!(6));
        }
    }
}

pub(super) fn draw(screen: &mut Screen, greed: &Greed, menu: Menu) {
    let (play, age) = (&greed.play, greed.age);
    let open = play.game.open();
    view::hall(screen, EDGE, true);
    greed.effects.draw(screen);
    for seat in 0..SEATS {
        draw_tower(screen, play, seat, age);
    }
    screen.sprite(assets::TABLE, (0, EDGE));
    for (seat, total) in open.totals.into_iter().enumerate() {
        let counted = (ease::linear(age, RISE) * total).round();
        cast::plate(screen, &play.seating, seat, EDGE, (counted, view::tone(counted)));
    }
    if age < RISE.end {
        return;
    }
    let is_champion = greed.table == TABLES.len() - 1 && greed.medal >= Some(Medal::Silver);
    draw_verdict(screen, play, age, is_champion);
    let (label, best) = (text::BEST.get(screen.language()), greed.records.best);
    view::letter(screen, format_args!("{label} {best}"), (46, 201))
        .center()
        .color(IVORY)
        .shadow(INK);
    if let Some(medal) = greed.medal {
        let y = ease::overshoot(age, RISE.end..RISE.end + 20) * -44 + 250;
        medal.draw(screen, (WIDTH - 46, y));
        view::letter(screen, text::MEDALS[medal as usize], (WIDTH - 46, y + 10))
            .center()
            .color(GOLD)
            .shadow(INK);
    }
    if greed.record {
        let y = ease::sway(age, 30, 2) + 216;
        view::letter(screen, text::RECORD, (46, y)).center().color(GOLD).outline(INK);
    }
    let top = HEIGHT - (ease::out(age, MENU_APPEARS - 12..MENU_APPEARS) * 51).round();
    let onwards = if greed.next_table().is_some() { text::NEXT_TABLE } else { text::AGAIN };
    PANEL.menu(screen, menu, &[onwards, text::TO_TITLE], top, 136);
}

fn draw_tower(screen: &mut Screen, play: &Play, seat: usize, age: u32) {
    let (open, x) = (play.game.open(), layout::column(seat));
    let [least, most] =
        [i32::min, i32::max].map(|pick| open.totals.into_iter().fold(open.totals[0], pick));
    let height = TALLEST - TALLEST * (most - open.totals[seat]) / (most - least).max(1);
    let floor = EDGE - (ease::linear(age, RISE) * TALLEST).round().min(height);
    let place = open.place(seat);
    let mood = match place {
        _ if age < RISE.end => Mood::Think,
        0 => Mood::Glad,
        _ if open.totals[seat] == least => Mood::Hurt,
        _ => Mood::Idle,
    };
    cast::player(screen, &play.seating, seat, mood, floor);
    for (y, layer) in (floor - 1..EDGE).step_by(CHIP_HEIGHT as usize).zip(0..) {
        screen.sprite(assets::CHIP, (x - 29 + [0, 1, -1, 2, 0, -2][layer % 6], y));
    }
    if age >= RISE.end && place == 0 {
        screen.sprite(assets::CROWN, (x, ease::sway(age, 40, 2) + floor - 56)).centered();
    } else if age >= RISE.end {
        view::letter(screen, text::PLACES[place], (x, floor - 65))
            .center()
            .color(IVORY)
            .outline(INK);
    }
}

fn draw_verdict(screen: &mut Screen, play: &Play, age: u32, is_champion: bool) {
    let (open, language) = (play.game.open(), screen.language());
    let winner = winners(open).next().unwrap_or(0);
    let name = text::name(&play.seating, winner).get(language);
    let (who, what) = match winner {
        _ if is_champion => ("", text::CHAMPION),
        _ if winners(open).count() > 1 => ("", text::SHARED_WIN),
        0 if !play.seating.is_shared() => ("", text::YOU_WIN),
        _ => (name, text::WINS),
    };
    let y = ease::overshoot(age, RISE.end..RISE.end + 16) * 48 - 34;
    PANEL.draw(screen, (WIDTH / 2 - 96, y - 8, 192, 40));
    let what = what.get(language);
    view::letter(screen, format_args!("{who}{what}"), (WIDTH / 2, y))
        .center()
        .font(assets::HEADINGS)
        .color(GOLD)
        .outline(INK);
    match play.seating.0[winner] {
        Player::Computer(rival) => {
            let boast = text::lines(rival).winning.get(language);
            view::caption(screen, format_args!("{name}: {boast}"), EDGE + 22, IVORY);
        }
        Player::Person { .. } => view::caption(screen, text::WELL_PLAYED, EDGE + 22, IVORY),
    }
}
