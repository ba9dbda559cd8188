//! The players and their name plates.

use kyotai::prelude::*;

use super::{INK, IVORY, layout};
use crate::computer::Rival;
use crate::rules::SEATS;
use crate::seating::{Player, Seating};
use crate::{assets, text};

/// In the order of a character's frames.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mood {
    Idle,
    Blink,
    Think,
    Play,
    Glad,
    Hurt,
}

/// A player whose waist is at `floor`. It dips two pixels below that, and never rises clear of it.
pub(crate) fn player(screen: &mut Screen, seating: &Seating, seat: usize, mood: Mood, floor: i32) {
    let sheet = match seating.0[seat] {
        Player::Person { .. } => [assets::CAT_1, assets::CAT_2, assets::CAT_3, assets::CAT_4][seat],
        Player::Computer(Rival::Rabbit) => assets::RABBIT,
        Player::Computer(Rival::Pig) => assets::PIG,
        Player::Computer(Rival::Crow) => assets::CROW,
        Player::Computer(Rival::Fox) => assets::FOX,
    };
    // Each seat keeps its own time, or they would all blink together.
    let time = screen.frame().wrapping_add(seat as u32 * 83);
    let (mood, x, y) = match mood {
        Mood::Idle | Mood::Blink => {
            (if time % 210 < 7 { Mood::Blink } else { mood }, 0, time / 36 % 2)
        }
        Mood::Think => (mood, [0, 1, 0, -1][time as usize / 12 % 4], 0),
        Mood::Play => (mood, 0, 0),
        Mood::Glad => (mood, 0, [0, 1, 2, 1][time as usize / 5 % 4]),
        Mood::Hurt => (mood, [0, 1, 0, -1][time as usize / 4 % 4], 2),
    };
    let at = (layout::column(seat) + x, floor + y as i32);
    screen.sprite(sheet.frame(mood as u32), at).origin((28, 52));
}

/// A name, and four characters or fewer beside it.
pub(crate) fn plate(
    screen: &mut Screen,
    seating: &Seating,
    seat: usize,
    edge: i32,
    (note, color): (impl Words, Color),
) {
    let x = layout::column(seat);
    screen.sprite(assets::PLATE.frame(seat as u32), (x - 39, edge));
    super::letter(screen, text::name(seating, seat), (x - 14, edge + 3)).center().shadow(INK);
    super::letter(screen, note, (x + 24, edge + 3)).center().color(color);
}

/// Everyone at the table before a game, with what they play on.
pub(crate) fn line_up(screen: &mut Screen, seating: &Seating, edge: i32, waving: Option<usize>) {
    super::hall(screen, edge, false);
    for seat in 0..SEATS {
        let mood = if waving == Some(seat) { Mood::Play } else { Mood::Idle };
        player(screen, seating, seat, mood, edge);
    }
    screen.sprite(assets::TABLE, (0, edge));
    for seat in 0..SEATS {
        let note = seating.pad(seat).map_or("CPU", |pad| ["PAD1", "PAD2", "PAD3", "PAD4"][pad]);
        plate(screen, seating, seat, edge, (note, IVORY));
    }
}
