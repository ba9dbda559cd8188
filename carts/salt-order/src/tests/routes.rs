//! The solution to every room. Cells are a column and a row of the screen.

use Step::{Fly, Go, Hop, Push, Settle, Stomp, Take, Throw, Use, Wait, Warp};

use crate::rules::cell::Way::{self, East, North, South, West};
use crate::rules::enemy::Species;
use crate::rules::skill::Skill::{self, Dash, Flight, Heavy, Magnet, Spark};

#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    Go(i32, i32),
    Hop(i32, i32),
    Fly(i32, i32),
    /// Walks onto a warp floor.
    Warp(i32, i32),
    Stomp(Species),
    /// Lifts the nearest husk with this skill, stomping an enemy if there is none.
    Take(Skill),
    Use(Way),
    Throw(Way),
    Push(Way, u32),
    /// Waits until nothing is on its way, and the skill has run out.
    Settle,
    Wait(usize),
}

#[rustfmt::skip]
pub(super) fn of(room: &str) -> &'static [Step] {
    match room {
        "1-1" => &[
            Go(5, 7), Hop(7, 7), Go(8, 7), Stomp(Species::Turret), Go(9, 10), Hop(12, 10),
            Go(13, 10), Push(East, 3), Go(17, 11), Push(North, 2), Wait(10), Warp(15, 4),
        ],
        "1-2" => &[Take(Flight), Go(7, 8), Fly(12, 8), Go(14, 8), Warp(16, 4)],
        "1-3" => &[
            Take(Flight), Go(3, 9), Fly(3, 5), Go(2, 4), Go(3, 5), Fly(3, 9), Go(4, 10), Wait(16),
            Go(7, 9), Fly(8, 5), Go(9, 4), Go(10, 5), Fly(15, 5), Go(17, 4), Warp(16, 5),
            Go(4, 10), Wait(16), Go(7, 11), Fly(13, 11), Warp(16, 11),
        ],
        "1-4" => &[
            Take(Flight), Go(4, 8), Fly(4, 12), Stomp(Species::Bearer(Flight)), Go(4, 12),
            Throw(North), Settle, Take(Flight), Go(3, 12), Fly(3, 8), Go(2, 8), Wait(16), Go(4, 7),
            Throw(North), Settle, Take(Flight), Go(10, 5), Fly(14, 6), Go(16, 5), Warp(16, 8),
        ],
        "1-5" => &[
            Take(Dash), Go(6, 8), Use(East), Go(11, 8), Use(North), Go(16, 9), Use(North),
            Warp(17, 4),
        ],
        "1-6" => &[
            Take(Dash), Go(6, 6), Use(East), Go(11, 5), Use(South), Go(12, 10), Use(West),
            Wait(10), Go(15, 5), Warp(15, 4),
        ],
        "1-7" => &[
            Take(Dash), Go(5, 5), Throw(East), Take(Flight), Go(7, 10), Fly(13, 10), Go(14, 7),
            Throw(East), Settle, Take(Dash), Go(17, 8), Use(South), Warp(16, 11),
        ],
        "2-1" => &[Take(Magnet), Go(6, 5), Use(East), Use(South), Use(East), Go(18, 10), Warp(18, 8)],
        "2-2" => &[
            Take(Magnet), Go(6, 6), Use(East), Go(7, 6), Use(East), Go(8, 6), Hop(11, 6),
            Stomp(Species::Turret), Go(16, 8), Use(South), Go(16, 9), Hop(16, 12), Go(14, 12),
            Go(16, 12), Hop(16, 9), Warp(17, 4),
        ],
        "2-3" => &[
            Take(Magnet), Go(6, 6), Use(East), Go(11, 6), Use(West), Go(10, 10), Use(North),
            Go(17, 9), Warp(17, 4),
        ],
        "2-4" => &[Take(Spark), Go(6, 6), Use(East), Go(16, 8), Use(South), Go(16, 12), Warp(14, 13)],
        "2-5" => &[
            Take(Spark), Go(9, 5), Go(12, 11), Go(17, 5), Use(East), Warp(18, 6), Use(North),
            Wait(8), Go(2, 5), Warp(2, 4),
        ],
        "2-6" => &[
            Take(Dash), Go(4, 9), Use(North), Go(3, 5), Use(East), Throw(South), Take(Spark),
            Go(8, 5), Use(East), Go(16, 10), Warp(17, 12),
        ],
        "3-1" => &[
            Take(Heavy), Go(7, 11), Use(East), Go(15, 6), Use(East), Go(17, 7), Warp(14, 12),
        ],
        "3-2" => &[
            Take(Heavy), Go(7, 4), Use(East), Go(9, 8), Settle, Hop(11, 8), Go(15, 5), Go(16, 6),
            Push(South, 3), Go(16, 10), Use(South), Warp(11, 13),
        ],
        "3-3" => &[
            Take(Flight), Go(4, 10), Throw(North), Take(Magnet), Go(5, 5), Use(East), Go(16, 6),
            Use(West), Throw(North), Take(Flight), Go(16, 6), Fly(16, 11), Warp(17, 12),
        ],
        "3-4" => &[
            Take(Heavy), Go(5, 6), Use(South), Throw(West), Take(Flight), Go(6, 10), Fly(17, 8),
            Warp(17, 4),
        ],
        "?-?" => &[
            Take(Magnet), Go(5, 7), Use(East), Throw(West), Take(Flight), Go(3, 6), Throw(North),
            Take(Magnet), Go(3, 12), Use(North), Throw(West), Take(Flight), Go(3, 13), Throw(South),
            Take(Magnet), Go(5, 12), Use(East), Throw(West), Take(Flight), Go(17, 7), Fly(17, 3),
            Go(16, 3), Warp(14, 3),
        ],
        "3-5" => &[
            Take(Spark), Go(5, 8), Use(North), Go(15, 8), Use(North), Throw(West), Take(Magnet),
            Go(10, 8), Use(North), Throw(East), Take(Dash), Go(10, 9), Use(North), Go(10, 9),
            Throw(West), Take(Flight), Go(10, 9), Fly(10, 6),
        ],
        "4-1" => &[
            Take(Spark), Go(4, 9), Use(East), Wait(10), Throw(East), Take(Dash), Go(13, 4),
            Use(West), Go(9, 4), Warp(3, 4),
        ],
        "4-2" => &[
            Take(Flight), Go(8, 5), Throw(South), Take(Dash), Go(2, 9), Use(East), Throw(North),
            Take(Flight), Go(11, 5), Throw(West), Take(Dash), Go(7, 10), Use(North), Throw(West),
            Take(Flight), Go(11, 8), Fly(16, 8), Go(17, 5), Warp(17, 4),
        ],
        "4-3" => &[
            Take(Flight), Go(6, 7), Fly(12, 7), Throw(West), Take(Heavy), Warp(13, 4), Go(5, 5),
            Use(North), Go(5, 11), Wait(16), Go(6, 8), Throw(East), Settle, Take(Flight), Go(6, 7),
            Fly(12, 7), Throw(North), Take(Heavy), Go(17, 8), Use(East), Wait(10), Go(17, 5),
            Warp(17, 4),
        ],
        "4-4" => &[
            Take(Magnet), Go(5, 9), Throw(North), Take(Spark), Go(5, 5), Use(West), Go(5, 7),
            Throw(East), Take(Magnet), Go(9, 5), Use(South), Go(9, 6), Use(East), Go(16, 7),
            Use(West), Throw(West), Take(Spark), Go(16, 7), Use(South), Wait(10), Go(16, 9),
            Warp(16, 10),
        ],
        "4-5" => &[
            Take(Dash), Go(2, 9), Use(North), Go(1, 5), Use(East), Throw(East), Take(Heavy),
            Go(3, 9), Hop(13, 8), Go(17, 6), Use(North), Go(17, 7), Warp(17, 11),
        ],
        "4-6" => &[
            Take(Magnet), Go(7, 6), Use(East), Throw(West), Take(Flight), Go(8, 7), Throw(East),
            Settle, Wait(10), Go(7, 4), Take(Magnet), Go(7, 6), Use(East), Throw(West),
            Take(Flight), Go(8, 11), Fly(13, 11), Throw(West), Settle, Wait(10), Warp(18, 11),
        ],
        "4-7" => &[
            Take(Magnet), Go(16, 8), Use(West), Go(9, 8), Use(East), Go(6, 8), Throw(North),
            Take(Heavy), Go(10, 6), Use(East), Settle, Go(7, 8), Hop(10, 8), Hop(13, 8), Go(17, 5),
            Warp(17, 4),
        ],
        "4-8" => &[
            Take(Magnet), Go(6, 11), Use(West), Go(5, 7), Use(South), Go(3, 9), Throw(North),
            Take(Dash), Go(4, 8), Use(East), Throw(South), Take(Spark), Go(9, 8), Use(East),
            Go(8, 4), Warp(2, 4),
        ],
        "4-9" => &[
            Take(Magnet), Go(5, 5), Use(West), Go(4, 9), Use(North), Throw(East), Take(Heavy),
            Go(10, 10), Throw(North), Take(Magnet), Go(11, 8), Use(West), Throw(South), Take(Heavy),
            Go(11, 7), Hop(14, 7), Go(17, 6), Use(North), Go(17, 7), Warp(17, 11),
        ],
        "4-10" => &[
            Take(Magnet), Go(4, 11), Use(East), Go(5, 4), Use(South), Throw(West), Take(Dash),
            Go(4, 5), Use(East), Throw(West), Take(Heavy), Go(7, 6), Use(East), Throw(West),
            Take(Flight), Go(3, 7), Throw(East), Take(Spark), Go(6, 7), Wait(16), Go(7, 5),
            Use(East), Throw(West), Take(Flight), Go(4, 8), Fly(17, 9), Go(18, 9), Warp(17, 7),
        ],
        _ => panic!("room {room} has no route"),
    }
}
