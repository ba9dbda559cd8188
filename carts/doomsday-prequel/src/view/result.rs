//! The end of a trip: its tallies, its score, and for a dive its medal.

use kyotai::prelude::*;
use kyotai_kit::{Medal, ease};

use super::{DUSK, GOLD, INK, MIST, PANEL, RED, Say, ledger, screens};
use crate::assets;
use crate::menu::Page;
use crate::rules::Outcome;
use crate::save::DIVE_MEDALS;
use crate::scene::COUNT;
use crate::state::{DoomsdayPrequel, Mode};
use crate::text::{headings, ui};
use crate::words::{Filler, Line};

pub(super) fn draw(screen: &mut Screen, cart: &DoomsdayPrequel, is_record: bool) {
    let (trip, age) = (&cart.game.trip, cart.age);
    let outcome = trip.outcome.unwrap_or(Outcome::Escaped);
    let is_good = matches!(outcome, Outcome::Cleared | Outcome::Escaped);
    let is_counted = age >= COUNT.end();
    screens::sky(
        screen,
        if is_good { assets::SKY_DAWN } else { assets::SKY_DUSK },
        cart.game.hero.calling,
        age,
    );
    let y = (ease::overshoot(age, 6..30) * 50).round() - 36;
    screen.rect((0, y - 4, WIDTH, 32), INK);
    let heading =
        screen.say(headings::OUTCOMES[outcome as usize], (WIDTH / 2, y)).font(assets::HEADINGS);
    heading.center().color(if is_good { GOLD } else { RED });

    PANEL.draw(screen, (76, 50, 168, 116));
    let time = match cart.mode {
        Mode::Dive { frames_left, .. } => (ui::SECONDS, frames_left / 60),
        Mode::Story { .. } => (ui::TURNS, trip.turns),
    };
    let tallies =
        [(ui::FLOORS, trip.floor.into()), (ui::KILLS, trip.kills), (ui::GOLD, trip.gold), time];
    for (row, (words, total)) in tallies.into_iter().enumerate() {
        let y = 60 + 16 * row as i32;
        screen.say(words, (88, y)).color(MIST);
        screen.say(Filler::Number(COUNT.row(row).value(total, age) as i32), (232, y)).right();
    }
    screen.rect((86, 125, 148, 1), DUSK);
    screen.say(if is_record && is_counted { ui::RECORD } else { ui::SCORE }, (88, 138)).color(GOLD);
    let score = COUNT.row(tallies.len()).value(cart.score(), age);
    screen.text(score, (232, 132)).font(assets::HEADINGS).right().color(GOLD);

    let note: Line = match cart.mode {
        Mode::Dive { .. } => {
            medals(screen, score);
            let next = DIVE_MEDALS.next(score).map(|medal| DIVE_MEDALS.goal(medal));
            next.map_or(ui::TOP_MEDAL.into(), |goal| fill!(ui::NEXT_MEDAL, goal as i32))
        }
        Mode::Story { .. } if outcome == Outcome::Fell => ui::LOSSES.into(),
        Mode::Story { .. } => ui::SCORE_NOTE.into(),
    };
    screen.rect((0, 169, WIDTH, 16), INK);
    screen.say(note, (WIDTH / 2, 171)).center();
    if is_counted {
        ledger::choices(screen, cart, Page::Again);
    }
}

fn medals(screen: &mut Screen, score: u32) {
    PANEL.draw(screen, (246, 80, 34, 86));
    for medal in Medal::ALL {
        let at = (263, 150 - 24 * medal as i32);
        if score >= DIVE_MEDALS.goal(medal) {
            medal.draw(screen, at);
        } else {
            Medal::draw_missing(screen, at, DUSK);
        }
    }
}
