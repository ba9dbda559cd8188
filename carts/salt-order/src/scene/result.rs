//! Game over, and the result of a go, counted up a row at a time.

use kyotai::prelude::*;
use kyotai_kit::{CountUp, Menu, ease};

use crate::comms::Mood;
use crate::journey::{Journey, Route};
use crate::text::headings;
use crate::view::hud::{Clock, Icon};
use crate::view::{self, GOLD, INK, PANEL, write};
use crate::{assets, text};

const COUNT: CountUp = CountUp::new(16, 20).rows(4);
/// When the last row has been counted.
pub(super) const COUNTED: u32 = COUNT.end();
/// When the jingle for a lost go has died away.
const MOURNED: u32 = 260;

/// How a go went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub(crate) won: bool,
    /// It set a new best score.
    pub(crate) record: bool,
}

impl Outcome {
    pub(super) fn sound(self, io: &mut Io, age: u32) {
        if self.won || age >= MOURNED {
            io.music(assets::MUSIC_HOME);
        }
        if age == COUNTED {
            io.play(assets::SFX_DATA);
        }
        COUNT.tick(io, age, assets::SFX_TICK);
    }

    pub(super) fn draw(
        self,
        screen: &mut Screen,
        journey: &Journey,
        age: u32,
        menu: Menu,
        best: u32,
    ) {
        view::backdrop(screen, journey.place().area);
        let (heading, mood) = match (self.won, journey.seconds_left()) {
            (true, _) => (headings::WON, Mood::Glad),
            (false, Some(0)) => (headings::TIME_UP, Mood::Worried),
            (false, _) => (headings::LOGGED_OUT, Mood::Calm),
        };
        view::heading(screen, heading, 13);
        let hop = ease::sway(age, 50, 4).abs() * i32::from(self.won);
        screen.sprite(assets::GIMMICK_LARGE.frame(mood as u32), (2, -hop + 68));
        PANEL.draw(screen, (100, 46, 212, 136));

        let score = draw_rows(screen, journey, self.won, age);
        screen.rect((112, 139, 188, 1), PANEL.accent);
        write(screen, text::SCORE, (112, 145));
        write(screen, score, (300, 147)).right().font(assets::HEADINGS).color(GOLD).outline(INK);
        if !self.record {
            let label = text::BEST.get(screen.language());
            write(screen, format_args!("{label} {best}"), (112, 161)).color(PANEL.accent);
        } else if age >= COUNTED {
            write(screen, text::RECORD, (112, ease::sway(age, 30, 1) + 161)).color(Color::PINK);
        }
        let top = HEIGHT - (ease::out(age, COUNTED - 1..COUNTED + 12) * 53).round();
        PANEL.menu(screen, menu, &text::AFTER_A_GO, top, 140);
    }
}

/// Returns the score as far as it has been counted.
fn draw_rows(screen: &mut Screen, journey: &Journey, won: bool, age: u32) -> u32 {
    // The course has no crystal.
    let rows = if journey.route == Route::Story { 4 } else { 3 };
    let icons = [Icon::Data, Icon::Crown, Icon::Clock, Icon::Crystal];
    let mut score = 0;
    for (row, points) in journey.points(won).into_iter().enumerate().take(rows) {
        let y = 58 + (4 - rows as i32) * 4 + row as i32 * 80 / rows as i32;
        let start = COUNT.row(row).start();
        screen.sprite(icons[row].sprite(), (111, y - 2));
        write(screen, text::TALLY[row], (132, y));
        if icons[row] == Icon::Data {
            let (found, all) = (journey.chips, journey.chips_to_find());
            write(screen, format_args!("{found}/{all}"), (238, y)).right();
        } else if icons[row] == Icon::Clock {
            write(screen, Clock(journey.frames / 60), (238, y)).right();
        }
        let counted = COUNT.row(row).value(points, age);
        if age >= start {
            write(screen, format_args!("+{counted}"), (300, y)).right().color(GOLD);
        }
        score += counted;
    }
    score
}

pub(super) fn draw_game_over(screen: &mut Screen, journey: &Journey, age: u32, menu: Menu) {
    view::backdrop(screen, journey.place().area);
    view::heading(screen, headings::GAME_OVER, (ease::out(age, 0..30) * 50).round() - 28);
    let sigh = ease::sway(age, 120, 2);
    screen
        .sprite(assets::GIMMICK_LARGE.frame(Mood::Worried as u32), (WIDTH / 2, sigh + 114))
        .centered();
    let rows =
        if journey.order().is_some() { text::WHEN_DOWN_ON_AN_ORDER } else { text::WHEN_DOWN };
    PANEL.menu(screen, menu, &rows, 178, 200);
}
