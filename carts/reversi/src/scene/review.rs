//! The review: the game's moves to step through, and the one that lost it.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::prompt::{self, Prompt};
use crate::layout::{self, center_of, column_of};
use crate::review::{Review, chance};
use crate::rules::Side;
use crate::table::{Seats, Table};
use crate::view::{self, GOLD, INK, PANEL, RED, slip};
use crate::{assets, text};

const STEP: Prompt = Prompt::new(text::STEP, 0, 66);
const WORST: Prompt = Prompt::new(text::WORST, 66, 88);
const REPLAY: Prompt = Prompt::new(text::REPLAY, 154, 102);
const BACK: Prompt = Prompt::new(text::BACK, 256, 64);

/// A bar for each move, downwards. Black's lead goes left, and White's right.
const GRAPH: Rect = Rect::pixels(column_of(Side::White) - 22, 104, 44, 120);
const GRAPH_PANEL: Rect = Rect::pixels(column_of(Side::White) - 28, 86, 56, 144);
const GRAPH_GREEN: Color = Color::hex(0x288858);

pub(super) enum Leaving {
    Back,
    PlayOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Browser {
    /// The side whose losing move is looked for.
    side: Side,
    has_lost: bool,
    /// It goes to that move when it is found, unless the player has gone elsewhere.
    is_waiting: bool,
}

impl Browser {
    pub(super) fn open(table: &mut Table, review: &mut Review) -> Self {
        let loser = table.winner().map(Side::other);
        let side = match table.seats {
            Seats::Solo(side, _) => side,
            _ => loser.unwrap_or(Side::Black),
        };
        let has_lost = table.winner() != Some(side);
        review.begin(&table.game);
        table.look_back(review.length.saturating_sub(1));
        Self { side, has_lost, is_waiting: true }
    }

    pub(super) fn update(
        &mut self,
        io: &mut Io,
        table: &mut Table,
        review: &mut Review,
    ) -> Option<Leaving> {
        review.work(&table.game, &mut table.thinker);
        table.show.update(io);
        let (seats, now) = (table.seats, table.game.played());
        let step: i32 = seats.all_pads().map(|pad| io.pad(pad).steps()).map(|(x, y)| x + y).sum();
        let pointed = layout::pointed(io).filter(|&at| GRAPH.contains(at));
        let mut wanted =
            pointed.map_or(now as i32 + step, |at| (at.y - GRAPH.top()).floor() / pitch(review));
        self.is_waiting = self.is_waiting && wanted == now as i32 || WORST.is_asked(io, seats);
        if let Some(turn) = review.losing_move(&table.game, self.side).filter(|_| self.is_waiting) {
            wanted = turn as i32;
            self.is_waiting = false;
            io.play(assets::SFX_PASS);
        }
        let wanted = (wanted.max(0) as usize).min(review.length.saturating_sub(1));
        if wanted != now {
            table.look_back(wanted);
        }
        if BACK.is_asked(io, seats) || seats.pressed(io, Button::Start) {
            return Some(Leaving::Back);
        }
        REPLAY.is_asked(io, seats).then_some(Leaving::PlayOn)
    }

    pub(super) fn draw(self, screen: &mut Screen, table: &Table, review: &Review) {
        view::draw(screen, table);
        let losing = review.losing_move(&table.game, self.side);
        draw_graph(screen, table, review, losing);
        prompt::draw_all(screen, &[&STEP, &WORST, &REPLAY, &BACK]);

        let turn = table.game.played();
        let (Some(found), Some(played)) =
            (review.appraisal(turn), table.game.turn(turn + 1).last_move)
        else {
            return slip::say(screen, text::LOOKING, INK);
        };
        let is_losing = losing == Some(turn);
        let is_slip = is_losing || found.is_a_slip();
        let disc = assets::DISC.frame(table.game.side() as u32);
        screen.sprite(disc, center_of(played)).centered().alpha(20);
        if is_slip {
            screen.sprite(assets::CROSS, center_of(played)).centered();
            let bob = ease::sway(screen.frame(), 40, 1);
            screen.sprite(assets::STAR, center_of(found.best) + (0, bob)).centered();
        }
        let verdict = match (is_losing, self.has_lost) {
            _ if self.is_waiting && !review.is_done() => text::LOOKING,
            (true, true) if found.is_exact && found.played_worth == 0 => text::DRAWN_HERE,
            (true, true) if found.is_exact => text::LOST_HERE,
            (true, true) => text::TURNED_HERE,
            (true, false) => text::WEAKEST,
            _ if is_slip => text::A_SLIP,
            _ if played == found.best => text::BEST_MOVE,
            _ => text::FAIR_MOVE,
        };
        let (verdict, color) = (verdict.get(screen.language()), if is_slip { RED } else { INK });
        slip::say(screen, format_args!("{}. {played}  {verdict}", turn + 1), color);

        if is_slip {
            let x = column_of(Side::Black);
            PANEL.draw(screen, (x - 28, 94, 56, 58));
            let rows = [(assets::CROSS, played), (assets::STAR, found.best)];
            for (((mark, square), margin), y) in
                rows.into_iter().zip(found.margins()).zip([99, 123])
            {
                screen.sprite(mark, (x - 13, y + 12)).centered();
                let y = if found.is_exact { y } else { y + 6 };
                view::letter(screen, format_args!("{square}"), (x + 9, y)).center().color(INK);
                if found.is_exact {
                    let color = if margin == found.margins()[1] { GRAPH_GREEN } else { RED };
                    let sign = if margin > 0 { "+" } else { "" };
                    view::letter(screen, format_args!("{sign}{margin}"), (x + 9, y + 11))
                        .center()
                        .color(color);
                }
            }
        }
    }
}

/// The height of a move in the graph.
fn pitch(review: &Review) -> i32 {
    GRAPH.size.y.floor() / review.length.max(1) as i32
}

fn draw_graph(screen: &mut Screen, table: &Table, review: &Review, losing: Option<usize>) {
    PANEL.draw(screen, GRAPH_PANEL);
    screen.rect(GRAPH, GRAPH_GREEN);
    let (middle, left, width) =
        (GRAPH.center().x.floor(), GRAPH.left().floor(), GRAPH.size.x.floor());
    view::letter(screen, text::LEAD, (middle, 91)).center().color(INK);
    for (side, x) in [(Side::Black, middle - 23), (Side::White, middle + 13)] {
        screen.sprite(assets::BEAD.frame(side as u32), (x, 92));
    }
    let pitch = pitch(review);
    let top = |turn: usize| GRAPH.top().floor() + pitch * turn as i32;
    for turn in 0..review.length {
        let Some(found) = review.appraisal(turn) else { continue };
        let own = chance(found.played_worth) * width / 200;
        match if table.game.turn(turn).side == Side::Black { own } else { -own } {
            lead @ 1.. => screen.rect((middle - lead, top(turn), lead, pitch), INK),
            lead => screen.rect((middle, top(turn), 1 - lead, pitch), Color::WHITE),
        };
    }
    if !review.is_done() {
        view::letter(screen, format_args!("{}%", review.percent_done()), (middle, 108)).center();
    }
    if let Some(turn) = losing {
        screen.rect((left, top(turn) + pitch / 2 - 1, width, 2), RED);
    }
    screen.rect((left - 2, top(table.game.played()) - 2, width + 4, pitch + 4), GOLD).border(1);
}
